// What a long-running command needs to know of its surroundings.
#ifndef APP_PLATFORM_TERMINAL_H
#define APP_PLATFORM_TERMINAL_H

#include <stdbool.h>

// Whether standard error is a terminal.
bool terminal_is_watching(void);

// Real time since some fixed moment.
double terminal_seconds(void);

// From now on Ctrl-C is only noted.
void terminal_catch_interrupt(void);

// Lets Ctrl-C end the program again, unless one has been noted: the result is then on its way.
void terminal_release_interrupt(void);

// The terminal_seconds at which Ctrl-C was first noted, or HUGE_VAL.
double terminal_interrupt_time(void);

#endif
