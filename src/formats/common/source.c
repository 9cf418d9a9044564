#include "formats/common/source.h"

#include "base/assert.h"
#include "base/utf8.h"
#include "formats/common/disk.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static char *put_utf8(char *out, uint32_t code)
{
    static const unsigned char lead[] = {0, 0xC0, 0xE0, 0xF0};
    int more = (code >= 0x80) + (code >= 0x800) + (code >= 0x10000);
    *out++ = (char)(lead[more] | code >> (6 * more));
    while (more-- > 0) {
        *out++ = (char)(0x80 | (code >> (6 * more) & 0x3F));
    }
    return out;
}

static char *from_utf16(const unsigned char *in, size_t size, char *out)
{
    size_t high = in[0] == 0xFF;
    for (size_t i = 2; i + 1 < size; i += 2) {
        uint32_t code = (uint32_t)in[i + high] << 8 | in[i + 1 - high];
        if ((code & 0xFC00) == 0xD800 && i + 3 < size && (in[i + 2 + high] & 0xFC) == 0xDC) {
            i += 2;
            code = 0x10000 + ((code & 0x3FF) << 10 | (in[i + high] & 3U) << 8 | in[i + 1 - high]);
        }
        out = put_utf8(out, code >= 0xD800 && code < 0xE000 ? 0xFFFD : code);
    }
    return out;
}

static char *from_latin1(const unsigned char *in, size_t size, char *out)
{
    for (size_t i = 0; i < size; i++) {
        out = put_utf8(out, in[i]);
    }
    return out;
}

static bool is_utf8(const unsigned char *in, size_t size)
{
    for (size_t i = 0; i < size;) {
        uint32_t code;
        size_t length = utf8_decode(in + i, size - i, &code);
        if (length == 0) {
            return false;
        }
        i += length;
    }
    return true;
}

static bool refuse_binary(const SureSource *source, SureError *error)
{
    return !memchr(source->text, 0, source->length) ||
           sure_fail_at(error, SURE_ERROR_FORMAT, source->path, 0, 0,
                        "this is not a text file: it holds zero bytes");
}

static bool decode(SureSource *source, const unsigned char *in, size_t size, SureError *error)
{
    bool is_utf16 = size >= 2 && (!memcmp(in, "\xFF\xFE", 2) || !memcmp(in, "\xFE\xFF", 2));
    size_t mark = size >= 3 && !memcmp(in, "\xEF\xBB\xBF", 3) ? 3 : 0;
    source->text = size > 0 ? (const char *)in + mark : "";
    source->length = size - mark;
    if (!is_utf16 && !refuse_binary(source, error)) {
        return false;
    }
    if (!is_utf16 && is_utf8(in, size)) {
        return true;
    }
    source->converted = malloc(size * 2);
    if (!source->converted) {
        return sure_fail_at(error, SURE_ERROR_MEMORY, source->path, 0, 0, "out of memory");
    }
    const char *end;
    if (is_utf16) {
        end = from_utf16(in, size, source->converted);
    } else {
        end = from_latin1(in + mark, size - mark, source->converted);
    }
    SURE_ASSERT((size_t)(end - source->converted) <= size * 2);
    source->text = source->converted;
    source->length = (size_t)(end - source->converted);
    return refuse_binary(source, error);
}

bool sure_source_from_memory(SureSource *source, const void *bytes, size_t size, const char *path,
                             SureError *error)
{
    *source = (SureSource){.path = path};
    if (size > SURE_MAX_FILE_SIZE) {
        return sure_refuse_size(path, error);
    }
    if (!decode(source, bytes, size, error)) {
        sure_source_close(source);
        return false;
    }
    return true;
}

bool sure_source_open(SureSource *source, const SureFiles *files, const char *path,
                      SureError *error)
{
    *source = (SureSource){.path = path};
    SureFileData data;
    if (!sure_files_read(files, path, &data, error)) {
        return false;
    }
    if (!sure_source_from_memory(source, data.bytes, data.size, path, error)) {
        sure_files_release(files, &data);
        return false;
    }
    source->files = files ? *files : sure_files_default();
    source->data = data;
    return true;
}

void sure_source_close(SureSource *source)
{
    free(source->converted);
    sure_files_release(&source->files, &source->data);
    *source = (SureSource){.path = source->path};
}

size_t sure_source_start(const SureSource *source)
{
    size_t at = 0;
    while (at < source->length && (unsigned char)source->text[at] <= ' ') {
        at++;
    }
    return at;
}

void sure_source_locate(const SureSource *source, size_t offset, int *line, int *column)
{
    *line = 1;
    *column = 1;
    for (size_t i = 0; i < offset && i < source->length; i++) {
        if (source->text[i] == '\n') {
            ++*line;
            *column = 1;
        } else if ((source->text[i] & 0xC0) != 0x80) {
            ++*column;
        }
    }
}

void sure_set_error_at(SureError *error, SureStatus status, const char *path, int line, int column,
                       const char *format, ...)
{
    if (!error) {
        return;
    }
    char cause[sizeof error->message];
    va_list arguments;
    va_start(arguments, format);
    (void)vsnprintf(cause, sizeof cause, format, arguments);
    va_end(arguments);
    if (line > 0 && column > 0) {
        sure_set_error(error, status, "%s:%d:%d: %s", path, line, column, cause);
    } else if (line > 0) {
        sure_set_error(error, status, "%s:%d: %s", path, line, cause);
    } else {
        sure_set_error(error, status, "%s: %s", path, cause);
    }
    error->line = line;
    error->column = line > 0 ? column : 0;
}
