// The part of report.h that prints nothing, and so is in the exported page too.
#include "cli/report.h"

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
