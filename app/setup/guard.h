// Keeps a command from writing over a file that it read, or that its level or character names.
//
// Loading notes those files. A command then checks all of its outputs, before it does any work.
// Files are compared by identity, so links and other spellings of a path make no difference.
#ifndef APP_SETUP_GUARD_H
#define APP_SETUP_GUARD_H

#include "setup/setup.h"

// These note files to keep, until guard_forget. They fail only for lack of memory. Several
// threads may call guard_setup at once.
bool guard_input(const char *path, SureError *error);
bool guard_setup(const Setup *setup, SureError *error);

void guard_forget(void);

typedef struct Output {
    const char *option; // that asks for it, without its dashes
    const char *path;   // NULL when it was not asked for
} Output;

// The output that an option names.
Output output_of_option(const Arguments *arguments, const char *option);

// Fails when an output is a file to keep, or when two are one file. Standard output and standard
// error always count among them.
bool guard_check(const Output *outputs, int count, SureError *error);

#endif
