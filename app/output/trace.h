// The trace: CSV on standard output, with one row a tick.
#ifndef APP_OUTPUT_TRACE_H
#define APP_OUTPUT_TRACE_H

#include "surefoot/game.h"

// Several players have a row each, and a last column that counts them from 1.
void trace_print_header(int players);
void trace_print_rows(const SureGame *games, const SureStepResult *results, int players);

// The same for a trace of several inputs, which always has the columns `player` and `input`.
void trace_print_header_of_inputs(void);
void trace_print_rows_of_input(const SureGame *games, const SureStepResult *results, int players,
                               const char *input);

#endif
