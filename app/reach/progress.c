#include "reach/progress.h"

#include "platform/terminal.h"

#include <stdarg.h>
#include <stdio.h>

enum {
    LINE_WIDTH = 79
};

void progress_show(const char *format, ...)
{
    if (!terminal_is_watching()) {
        return;
    }
    char line[LINE_WIDTH + 1];
    va_list values;
    va_start(values, format);
    vsnprintf(line, sizeof line, format, values);
    va_end(values);
    // In one write, or the line flickers: MinGW's fprintf writes a byte at a time.
    char padded[LINE_WIDTH + sizeof "\r\r"];
    snprintf(padded, sizeof padded, "\r%-*s\r", LINE_WIDTH, line);
    fputs(padded, stderr);
    fflush(stderr);
}

void progress_clear(void)
{
    progress_show("%s", "");
}
