// What a long-running command needs to know of its surroundings.
#ifndef APP_PLATFORM_TERMINAL_H
#define APP_PLATFORM_TERMINAL_H

#include <stdbool.h>

// Whether standard error is a terminal.
bool terminal_is_watching(void);

// Real time since some fixed moment.
double terminal_seconds(void);

// From now on Ctrl-C only sets the flag that terminal_interrupted reads.
void terminal_catch_interrupt(void);
bool terminal_interrupted(void);

#endif
