// Regular expressions for file names, in the part of Perl's syntax that people use for them:
// . [a-z] [^a] \d \w \s (a) (?:a) (?<name>a) a|b * + ? {2,3} ^ $, lazy repeats, and (?i) first.
// Windows has no regex.h, and that of POSIX lacks \d. A match takes time in line with the name.
#ifndef SURE_FORMATS_PATTERN_H
#define SURE_FORMATS_PATTERN_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

enum {
    PATTERN_MAX_STEPS = 256,
    PATTERN_GROUPS = 2 // whose places are kept
};

typedef enum PatternAction {
    PATTERN_BYTE,  // takes one of `bytes`
    PATTERN_FORK,  // tries `first`, and then `second`
    PATTERN_JUMP,  // to `first`
    PATTERN_MARK,  // notes the place as mark number `first`
    PATTERN_START, // of the name
    PATTERN_END,
    PATTERN_ACCEPT
} PatternAction;

// Jumps count from the step itself, so that steps can be moved and copied.
typedef struct PatternStep {
    PatternAction action;
    int first, second;
    uint8_t bytes[32]; // a bit for each
} PatternStep;

typedef struct Pattern {
    PatternStep steps[PATTERN_MAX_STEPS];
    int step_count, group_count;
} Pattern;

// The offsets at which each group starts and ends.
typedef struct PatternMarks {
    size_t at[2 * PATTERN_GROUPS];
} PatternMarks;

// Returns NULL, or what is wrong with the text.
const char *sure_pattern_compile(Pattern *pattern, const char *text);

// Finds the first match anywhere in a name.
bool sure_pattern_find(const Pattern *pattern, const char *name, PatternMarks *marks);

#endif
