// How near a typed name is to a known one. Inline so that the other libraries and the program
// can use it too.
#ifndef SURE_BASE_SPELLING_H
#define SURE_BASE_SPELLING_H

#include "base/ascii.h"

#include <stddef.h>

// Whether a character only parts the words of a name.
static inline bool name_is_gap(char c)
{
    return c && !ascii_is_word_part(c);
}

static inline const char *name_skip_gaps(const char *name)
{
    while (name_is_gap(*name)) {
        name++;
    }
    return name;
}

// Whether two names have the same letters and digits: "One-Way" is "one_way" and "oneway".
static inline bool sure_name_equals(const char *a, const char *b)
{
    for (;; a++, b++) {
        a = name_skip_gaps(a);
        b = name_skip_gaps(b);
        if (ascii_to_lower(*a) != ascii_to_lower(*b)) {
            return false;
        }
        if (!*a) {
            return true;
        }
    }
}

// Names are compared by no more than this many letters.
#define SPELLING_LETTERS 48

// Keeps the first letters and digits of a text, in lower case, and returns how many.
static inline int sure_spelling_letters(const char *text, size_t length,
                                        char letters[SPELLING_LETTERS])
{
    int count = 0;
    for (size_t i = 0; i < length && text[i] && count < SPELLING_LETTERS; i++) {
        if (ascii_is_word_part(text[i])) {
            letters[count++] = ascii_to_lower(text[i]);
        }
    }
    return count;
}

// How many letters must be added, dropped, changed or swapped to turn up to `length` bytes of
// `typed` into `known`. Case and punctuation do not count, so 0 is a match. This is the optimal
// string alignment form of the Damerau-Levenshtein distance.
static inline int sure_spelling_distance(const char *typed, size_t length, const char *known)
{
    char a[SPELLING_LETTERS];
    char b[SPELLING_LETTERS];
    int rows = sure_spelling_letters(typed, length, a);
    int columns = sure_spelling_letters(known, SPELLING_LETTERS * (size_t)2, b);
    int cost[3][SPELLING_LETTERS + 1] = {{0}}; // the last three rows of the table
    for (int i = 0; i <= rows; i++) {
        int *row = cost[i % 3];
        const int *above = cost[(i + 2) % 3];
        for (int j = 0; j <= columns; j++) {
            if (i == 0 || j == 0) {
                row[j] = i + j;
                continue;
            }
            int best = above[j - 1] + (a[i - 1] != b[j - 1]);
            int gap = 1 + (above[j] < row[j - 1] ? above[j] : row[j - 1]);
            best = gap < best ? gap : best;
            if (i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1] &&
                cost[(i + 1) % 3][j - 2] < best) {
                best = cost[(i + 1) % 3][j - 2] + 1;
            }
            row[j] = best;
        }
    }
    return cost[rows % 3][columns];
}

#endif
