// Errors, warnings and exit statuses.
#ifndef APP_CLI_REPORT_H
#define APP_CLI_REPORT_H

#include "surefoot/base.h"

#if defined(__GNUC__) && !defined(_WIN32)
#define APP_PRINTF(string, first) __attribute__((format(printf, string, first)))
#else
#define APP_PRINTF(string, first)
#endif

#define COUNT_OF(array) ((int)(sizeof(array) / sizeof((array)[0])))

enum {
    STATUS_DONE = 0,
    STATUS_CHECK_FAILED = 1,
    STATUS_BAD_INPUT = 2
};

// Fills `error`, unless it is NULL. The arguments may include the error's own message.
void app_set_error(SureError *error, const char *format, ...) APP_PRINTF(2, 3);

// Fills `error` and is false, for `return app_fail(...)`.
#define app_fail(error, ...) (app_set_error((error), __VA_ARGS__), false)

// Prints an error to standard error, and returns STATUS_BAD_INPUT.
int report_error(const SureError *error);

// Prints one line to standard error, after the program's name.
void report_note(const char *format, ...) APP_PRINTF(1, 2);

#endif
