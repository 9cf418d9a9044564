// A line on standard error that says how a long job is going. It shows only on a terminal.
#ifndef APP_REACH_PROGRESS_H
#define APP_REACH_PROGRESS_H

#include "cli/report.h"

// Replaces the line.
void progress_show(const char *format, ...) APP_PRINTF(1, 2);
void progress_clear(void);

#endif
