// A benchmark cannot go on after a failure, so these print the reason and end the program.
#ifndef BENCH_SUPPORT_REQUIRE_H
#define BENCH_SUPPORT_REQUIRE_H

#include "surefoot/tuning.h"

#include <stdio.h>
#include <stdlib.h>

#ifdef __cplusplus
extern "C" {
#endif

#ifndef COUNT_OF // the program has it too
#define COUNT_OF(array) ((int)(sizeof(array) / sizeof *(array)))
#endif

enum {
    TICK_RATE = 60
};

// Inline, so that a static analyser sees that it does not return after a failure.
static inline void require(bool ok, const char *reason)
{
    if (!ok) {
        (void)fprintf(stderr, "%s\n", reason);
        exit(EXIT_FAILURE);
    }
}

// Returns `block`, which came from malloc or its kin.
void *require_memory(void *block);

// A preset, prepared for TICK_RATE.
SureRules require_preset(const char *name);

#ifdef __cplusplus
}
#endif

#endif
