#include "cli/report.h"

#include "cli/print.h"

#include <stdarg.h>
#include <stdio.h>

void app_set_error(SureError *error, const char *format, ...)
{
    SureError filled = {.status = SURE_ERROR_ARGUMENT};
    va_list values;
    va_start(values, format);
    vsnprintf(filled.message, sizeof filled.message, format, values);
    va_end(values);
    if (error) {
        *error = filled;
    }
}

int report_error(const SureError *error)
{
    report_note("%s", error->message);
    return STATUS_BAD_INPUT;
}

void report_note(const char *format, ...)
{
    va_list values;
    va_start(values, format);
    fputs("surefoot: ", stderr);
    print_text_to(stderr, format, values);
    fputc('\n', stderr);
    va_end(values);
}
