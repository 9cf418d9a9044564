#include "export/writer.h"

#include "setup/builtin.h"
#include "surefoot/number.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

void write_raw(Writer *out, const char *text, size_t length)
{
    if (!out->failed && length > out->capacity - out->length) {
        size_t capacity = 2 * out->length + length;
        char *grown = realloc(out->text, capacity);
        out->failed = !grown;
        out->text = grown ? grown : out->text;
        out->capacity = capacity;
    }
    if (!out->failed && length > 0) {
        memcpy(out->text + out->length, text, length);
        out->length += length;
    }
}

// With no `<` in it, no name from a level can end the script element or open a comment.
static void write_quoted(Writer *out, const char *text)
{
    write_raw(out, "\"", 1);
    for (; *text; text++) {
        if ((unsigned char)*text < ' ' || strchr("\"\\<", *text)) {
            char escape[8];
            snprintf(escape, sizeof escape, "\\u%04x", (unsigned char)*text);
            write_raw(out, escape, strlen(escape));
        } else {
            write_raw(out, text, 1);
        }
    }
    write_raw(out, "\"", 1);
}

static void begin_value(Writer *out, const char *key)
{
    write_raw(out, ",", out->after_value);
    if (key) {
        write_quoted(out, key);
        write_raw(out, ":", 1);
    }
    out->after_value = true;
}

static void write_word(Writer *out, const char *key, const char *word)
{
    begin_value(out, key);
    write_raw(out, word, strlen(word));
}

void write_number(Writer *out, const char *key, double value)
{
    char text[SURE_NUMBER_SIZE];
    // A level is mostly whole numbers, and they need no search for their shortest form.
    if (fabs(value) < 1e15 && value == floor(value)) {
        snprintf(text, sizeof text, "%lld", (long long)value);
    } else {
        sure_number_format(isfinite(value) ? value : 0, text);
    }
    write_word(out, key, text);
}

void write_bool(Writer *out, const char *key, bool value)
{
    write_word(out, key, value ? "true" : "false");
}

void write_null(Writer *out, const char *key)
{
    write_word(out, key, "null");
}

void write_text(Writer *out, const char *key, const char *text)
{
    begin_value(out, key);
    write_quoted(out, text);
}

void write_base64(Writer *out, const char *key, const void *bytes, size_t size)
{
    static const char DIGITS[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    const unsigned char *in = bytes;
    write_word(out, key, "\"");
    for (size_t at = 0; at < size; at += 3) {
        size_t count = size - at < 3 ? size - at : 3;
        uint32_t bits = 0;
        char group[] = "====";
        for (size_t i = 0; i < count; i++) {
            bits |= (uint32_t)in[at + i] << (16 - 8 * i);
        }
        for (size_t i = 0; i <= count; i++) {
            group[i] = DIGITS[bits >> (18 - 6 * i) & 63];
        }
        write_raw(out, group, 4);
    }
    write_raw(out, "\"", 1);
}

void write_file(Writer *out, const char *key, const char *path)
{
    SureFiles files = builtin_files(path);
    SureFileData data;
    if (sure_files_read(&files, path, &data, NULL)) {
        write_base64(out, key, data.bytes, data.size);
        sure_files_release(&files, &data);
    } else {
        write_null(out, key);
    }
}

void write_open(Writer *out, const char *key, char bracket)
{
    begin_value(out, key);
    write_raw(out, &bracket, 1);
    out->after_value = false;
}

void write_close(Writer *out, char bracket)
{
    write_raw(out, &bracket, 1);
    out->after_value = true;
}

void write_point(Writer *out, const char *key, SureVec2 point)
{
    write_open(out, key, '{');
    write_number(out, "x", point.x);
    write_number(out, "y", point.y);
    write_close(out, '}');
}

void write_rect(Writer *out, const char *key, SureRect rect)
{
    write_open(out, key, '{');
    write_number(out, "x", rect.x);
    write_number(out, "y", rect.y);
    write_number(out, "width", rect.width);
    write_number(out, "height", rect.height);
    write_close(out, '}');
}
