// Filling in a SureError.
#ifndef SURE_BASE_ERROR_H
#define SURE_BASE_ERROR_H

#include "surefoot/base.h"

#if defined(__GNUC__) && !defined(_WIN32)
#define SURE_PRINTF(string, first) __attribute__((format(printf, string, first)))
#else
#define SURE_PRINTF(string, first)
#endif

// Fills `error`, unless it is NULL. A message that is too long is cut between characters.
void sure_set_error(SureError *error, SureStatus status, const char *format, ...) SURE_PRINTF(3, 4);

// Whether a tick rate is in range. If not, it fills `error`.
bool sure_check_tick_rate(int tick_rate, SureError *error);

// Fills `error` and is false, for `return sure_fail(...)`.
#define sure_fail(error, status, ...) (sure_set_error((error), (status), __VA_ARGS__), false)

#endif
