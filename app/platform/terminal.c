#ifndef _WIN32
#define _POSIX_C_SOURCE 200809L // NOLINT(bugprone-reserved-identifier)
#endif

#include "platform/terminal.h"

#include <math.h>
#include <signal.h>
#include <time.h>

#ifdef _WIN32
#include <io.h>
#else
#include <unistd.h>
#endif

static volatile sig_atomic_t interrupted;
static volatile double interrupted_at; // set before `interrupted`, and only once

bool terminal_is_watching(void)
{
#ifdef _WIN32
    return _isatty(2);
#else
    return isatty(STDERR_FILENO);
#endif
}

double terminal_seconds(void)
{
#ifdef _WIN32
    return (double)clock() / CLOCKS_PER_SEC; // which is real time on Windows
#else
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (double)now.tv_sec + (double)now.tv_nsec / 1e9;
#endif
}

// It stays the handler, since `timeout` sends its signal twice.
static void note_interrupt(int number)
{
    if (!interrupted) {
        interrupted_at = terminal_seconds();
    }
    interrupted = 1;
#ifdef _WIN32
    signal(number, note_interrupt);
#else
    (void)number;
#endif
}

void terminal_catch_interrupt(void)
{
    interrupted = 0;
#ifdef _WIN32
    signal(SIGINT, note_interrupt);
#else
    struct sigaction action = {.sa_handler = note_interrupt, .sa_flags = SA_RESTART};
    sigaction(SIGINT, &action, NULL);
#endif
}

void terminal_release_interrupt(void)
{
    if (!interrupted) {
        signal(SIGINT, SIG_DFL);
    }
}

double terminal_interrupt_time(void)
{
    if (!interrupted) {
        return HUGE_VAL;
    }
    return interrupted_at;
}
