#include "cli/print.h"

#include "base/utf8.h"

#include <stdlib.h>
#include <string.h>

enum {
    REPLACEMENT_CHARACTER = 0xFFFD
};

static const struct {
    uint32_t first, last;
} CONTROLS[] = {
    {0x00, 0x1F},     // C0
    {0x7F, 0x9F},     // DEL and C1
    {0x061C, 0x061C}, // the Arabic letter mark
    {0x200E, 0x200F}, // marks of direction
    {0x2028, 0x202E}, // separators of lines and paragraphs, embeddings and overrides
    {0x2066, 0x2069}, // isolates
};

typedef struct Character {
    uint32_t code; // REPLACEMENT_CHARACTER for a byte that is not UTF-8
    size_t length;
    bool is_safe;
} Character;

static Character read_character(const char *text, const char *end)
{
    Character read = {.is_safe = true};
    read.length = utf8_decode((const unsigned char *)text, (size_t)(end - text), &read.code);
    if (read.length == 0) {
        return (Character){REPLACEMENT_CHARACTER, 1, false};
    }
    for (int i = 0; i < COUNT_OF(CONTROLS) && read.code >= CONTROLS[i].first; i++) {
        read.is_safe = read.code > CONTROLS[i].last;
    }
    return read;
}

size_t print_next_character(const char *text, const char *end, bool *is_safe)
{
    Character character = read_character(text, end);
    *is_safe = character.is_safe;
    return character.length;
}

static void write_filtered(FILE *stream, const char *text, const char *end)
{
    const char *unwritten = text;
    while (text < end) {
        Character character = read_character(text, end);
        if (!character.is_safe) {
            fwrite(unwritten, 1, (size_t)(text - unwritten), stream);
            fputs(character.code < ' ' ? " " : "\xEF\xBF\xBD", stream);
            unwritten = text + character.length;
        }
        text += character.length;
    }
    fwrite(unwritten, 1, (size_t)(end - unwritten), stream);
}

void print_text_to(FILE *stream, const char *format, va_list values)
{
    // Most text fits here, so that "out of memory" can be said without any.
    char line[2 * sizeof(SureError)];
    va_list again;
    va_copy(again, values);
    int needed = vsnprintf(line, sizeof line, format, values);
    char *longer = needed >= (int)sizeof line ? malloc((size_t)needed + 1) : NULL;
    if (longer) {
        vsnprintf(longer, (size_t)needed + 1, format, again);
    }
    va_end(again);
    if (needed < 0) {
        return;
    }
    const char *text = longer ? longer : line;
    size_t leading = strspn(format, "\n");
    const char *trailing = strchr(format, '\0');
    const char *end = strchr(text, '\0');
    while (trailing > format + leading && trailing[-1] == '\n') {
        trailing--;
        end--;
    }
    fwrite(format, 1, leading, stream);
    write_filtered(stream, text + leading, end);
    fputs(trailing, stream);
    free(longer);
}

void print_text(const char *format, ...)
{
    va_list values;
    va_start(values, format);
    print_text_to(stdout, format, values);
    va_end(values);
}

size_t escape_json(const char *json, char *out)
{
    size_t length = 0;
    for (const char *end = strchr(json, '\0'); json < end;) {
        Character character = read_character(json, end);
        char escape[sizeof "\\u00000000"];
        const char *bytes = json;
        size_t count = character.length;
        // Inside a string C0 is escaped already, so any that is left is the layout.
        if (!character.is_safe && character.code >= ' ') {
            count = (size_t)snprintf(escape, sizeof escape, "\\u%04x", (unsigned)character.code);
            bytes = escape;
        }
        if (out) {
            memcpy(out + length, bytes, count);
        }
        length += count;
        json += character.length;
    }
    if (out) {
        out[length] = '\0';
    }
    return length;
}
