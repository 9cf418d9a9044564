// The largest of the C library's functions on text, handed over to lib/bridge/libc.js.
// These do only as much as the core asks of them.
#include "import.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

FROM_JS(format) int js_format(char *text, size_t size, const char *pattern, va_list arguments);
FROM_JS(parse) double js_parse(const char *text);
FROM_JS(find) char *js_find(const char *text, const char *wanted);

// NOLINTBEGIN(readability-inconsistent-declaration-parameter-name): each C library has its own

int vsnprintf(char *text, size_t size, const char *pattern, va_list arguments)
{
    return js_format(text, size, pattern, arguments);
}

int snprintf(char *text, size_t size, const char *pattern, ...)
{
    va_list arguments;
    va_start(arguments, pattern);
    int length = js_format(text, size, pattern, arguments);
    va_end(arguments);
    return length;
}

double strtod(const char *text, char **end)
{
    if (end) {
        abort();
    }
    return js_parse(text);
}

long strtol(const char *text, char **end, int base)
{
    if (end || base != 10) {
        abort();
    }
    return (long)js_parse(text);
}

char *strstr(const char *text, const char *wanted)
{
    return js_find(text, wanted);
}

// NOLINTEND(readability-inconsistent-declaration-parameter-name)
