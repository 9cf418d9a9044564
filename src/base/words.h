// Pieces of text as people type them.
#ifndef SURE_BASE_WORDS_H
#define SURE_BASE_WORDS_H

#include "surefoot/base.h"

// Part of a text, with no terminator.
typedef struct TextSpan {
    const char *at;
    size_t length;
} TextSpan;

// All of a string; empty for NULL.
TextSpan sure_span(const char *text);
// The bytes of the white space character at `index`, or 0. A no-break space, which comes with text
// copied from a web page, counts.
size_t sure_span_space_at(TextSpan span, size_t index);
// Without the white space at either end.
TextSpan sure_span_trim(TextSpan span);
// Without white space, and then without a pair of quotes.
TextSpan sure_span_unquote(TextSpan span);
// A letter as `word` below must have it: in lower case, with `_` for `-`.
char sure_word_letter(char c);

// Whether it is `word`, whatever the case, with `-` for `_`.
bool sure_span_is(TextSpan span, const char *word);
// How many letters must change to make it `word`.
int sure_span_distance(TextSpan span, const char *word);
// Reads a number with a decimal point or comma. Returns NULL, or why it cannot be read.
const char *sure_span_number(TextSpan span, double *value);

// A span made fit for a message: short, terminated, and with no control codes.
typedef struct ShownText {
    char text[64];
} ShownText;

ShownText sure_span_shown(TextSpan span);

#endif
