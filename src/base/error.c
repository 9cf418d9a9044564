#include "base/exact.h"

#include "base/error.h"

#include <stdarg.h>
#include <stdio.h>

// Drops the last character of a full buffer when it has several bytes, since it may be incomplete.
static void drop_cut_character(char *text, size_t length)
{
    while (length > 0 && ((unsigned char)text[length - 1] & 0xC0) == 0x80) {
        length--;
    }
    if (length > 0 && (unsigned char)text[length - 1] >= 0xC0) {
        text[length - 1] = '\0';
    }
}

void sure_set_error(SureError *error, SureStatus status, const char *format, ...)
{
    if (!error) {
        return;
    }
    error->status = status;
    error->line = 0;
    error->column = 0;
    va_list arguments;
    va_start(arguments, format);
    int length = vsnprintf(error->message, sizeof error->message, format, arguments);
    va_end(arguments);
    if (length >= (int)sizeof error->message) {
        drop_cut_character(error->message, sizeof error->message - 1);
    }
}

bool sure_check_tick_rate(int tick_rate, SureError *error)
{
    if (tick_rate < 1 || tick_rate > SURE_MAX_TICK_RATE) {
        return sure_fail(error, SURE_ERROR_ARGUMENT, "the tick rate must be from 1 to %d, not %d",
                         SURE_MAX_TICK_RATE, tick_rate);
    }
    return true;
}
