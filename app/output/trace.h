// The trace: CSV on standard output, with one row a tick.
#ifndef APP_OUTPUT_TRACE_H
#define APP_OUTPUT_TRACE_H

#include "surefoot/game.h"

void trace_print_header(void);
void trace_print_row(const SureGame *game, const SureStepResult *result);

#endif
