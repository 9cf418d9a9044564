// Names that match whatever their case, spacing, hyphens or camel case.
#ifndef SURE_FORMATS_NAMES_H
#define SURE_FORMATS_NAMES_H

#include "base/spelling.h"

#include <stdbool.h>
#include <stddef.h>

// Whether a name is one of `choices`, which are in lower case and separated by spaces.
bool sure_name_is(const char *name, const char *choices);

// Whether a word of a name, or several in a row, is one of `choices`, perhaps with a plural s.
// Words end at punctuation, at a change to a capital, and between letters and digits, so
// "mainPlayer2" has "player" and "OneWay tiles" has "oneway", but "display" has no "play".
bool sure_name_has(const char *name, const char *choices);

// Where the word after the one at `word` starts, or NULL.
const char *sure_name_next_word(const char *word);

// The rest of a name whose first word, or words, is one of `choices`; otherwise NULL.
const char *sure_name_after(const char *name, const char *choices);

#endif
