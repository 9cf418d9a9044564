// Runs programs for the tests, through the shell, in the test's own folder.
#ifndef TESTS_APP_PROCESS_H
#define TESTS_APP_PROCESS_H

#include "cli/report.h"
#include "support/check.h"

#include <stdio.h>
#include <sys/types.h>

// The program, quoted for a shell.
#define SUREFOOT "'" SUREFOOT_PROGRAM "'"

#define TYPICAL_SAMPLE SUREFOOT_SAMPLES_DIR "/ldtk/samples/Typical_2D_platformer_example.ldtk"

// Makes a folder and works in it from now on, so that tests can run side by side.
void enter_folder(const char *name);

void write_text(const char *path, const char *text);

// Skips the test, saying why, unless the file is there.
void need_sample(const char *path);

// The texts last until the next run.
typedef struct Outcome {
    int status; // -1 after a signal
    const char *out, *err;
} Outcome;

Outcome run(const char *format, ...) APP_PRINTF(1, 2);

// A program that runs beside the test.
typedef struct Child {
    pid_t id;
    FILE *out;
} Child;

Child child_start(const char *format, ...) APP_PRINTF(1, 2);

// Waits for a line that contains `text`, and returns it. It lasts until the next call.
const char *child_await(Child *child, const char *text);

// Waits for it to end, after sending `signal` unless that is 0. Returns its exit status.
int child_finish(Child *child, int signal);

#define assert_contains(text, part) check_contains((text), (part), __FILE__, __LINE__)
void check_contains(const char *text, const char *part, const char *file, int line);

#endif
