#include "cli/texts.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

char *text_copy(const char *text)
{
    size_t size = strlen(text) + 1;
    char *copy = malloc(size);
    return copy ? memcpy(copy, text, size) : NULL;
}

char *text_format(const char *format, ...)
{
    va_list values;
    va_start(values, format);
    int length = vsnprintf(NULL, 0, format, values);
    va_end(values);
    char *text = length >= 0 ? malloc((size_t)length + 1) : NULL;
    if (text) {
        va_start(values, format);
        vsnprintf(text, (size_t)length + 1, format, values);
        va_end(values);
    }
    return text;
}

const char *texts_take(Texts *texts, char *text)
{
    if (texts->count == texts->capacity) {
        int capacity = 2 * texts->capacity + 16;
        char **items = realloc(texts->items, (size_t)capacity * sizeof *items);
        if (items) {
            texts->items = items;
            texts->capacity = capacity;
        }
    }
    if (!text || texts->count == texts->capacity) {
        free(text);
        texts->lacks_memory = true;
        return "";
    }
    texts->items[texts->count++] = text;
    return text;
}

const char *texts_add(Texts *texts, const char *text)
{
    return texts_take(texts, text_copy(text));
}

bool texts_have(const Texts *texts, const char *text)
{
    for (int i = 0; i < texts->count; i++) {
        if (strcmp(texts->items[i], text) == 0) {
            return true;
        }
    }
    return false;
}

void texts_free(Texts *texts)
{
    for (int i = 0; i < texts->count; i++) {
        free(texts->items[i]);
    }
    free(texts->items);
    *texts = (Texts){0};
}
