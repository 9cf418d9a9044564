// Strings from malloc, and lists of them.
#ifndef APP_CLI_TEXTS_H
#define APP_CLI_TEXTS_H

#include "cli/report.h"

// These return NULL when memory runs out.
char *text_copy(const char *text);
char *text_format(const char *format, ...) APP_PRINTF(1, 2);

// A zeroed one is empty.
typedef struct Texts {
    char **items;
    int count, capacity;
    bool lacks_memory; // a text was left out
} Texts;

// Adds a copy, and returns it. When memory runs out it notes that, and returns "".
const char *texts_add(Texts *texts, const char *text);

// The same for a text from malloc, which may be NULL, and which the list then owns.
const char *texts_take(Texts *texts, char *text);

// The same for a text that is made as printf makes it.
#define texts_format(texts, ...) texts_take((texts), text_format(__VA_ARGS__))

// Whether the list holds a text.
bool texts_have(const Texts *texts, const char *text);

void texts_free(Texts *texts);

#endif
