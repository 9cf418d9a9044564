// Options that would suit the hero to the level, for a command that is about to have it played.
#ifndef APP_PLAY_HINTS_H
#define APP_PLAY_HINTS_H

#include "setup/setup.h"

// Gives a sentence on each. The one that matters most comes last, as a window shows only that.
void hints_give(const Setup *setup, void (*take)(const char *hint, void *context), void *context);

#endif
