// Printing text that may come from a file or a command line. It must not steer the terminal, break
// a line or reorder one, and what comes out is always valid UTF-8.
#ifndef APP_CLI_PRINT_H
#define APP_CLI_PRINT_H

#include "cli/report.h"

#include <stdarg.h>
#include <stdio.h>

// Like printf. Only the line breaks at the start and the end of `format` itself are kept.
void print_text(const char *format, ...) APP_PRINTF(1, 2);
void print_text_to(FILE *stream, const char *format, va_list values) APP_PRINTF(2, 0);

// The length of the character that `text` starts with, or of its first byte if that is not UTF-8.
// `is_safe` says whether it may be shown as it is.
size_t print_next_character(const char *text, const char *end, bool *is_safe);

// Copies JSON with the same characters escaped, and returns the length. `out` may be NULL.
size_t escape_json(const char *json, char *out);

#endif
