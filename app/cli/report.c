#include "cli/report.h"

#include "cli/print.h"

#include <stdarg.h>
#include <stdio.h>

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
