// The sentences of `check`, for the terminal, JSON and the page alike. Each is added to `texts`.
#ifndef APP_CHECK_WORDS_H
#define APP_CHECK_WORDS_H

#include "check/game_margin.h"

// Its file, and its own name if the file has several.
const char *stage_label(Texts *texts, const Stage *stage);

// What a row says after its verdict: the length of the route, or what stands in the way.
const char *stage_words(Texts *texts, const Stage *stage);

// The command that tells more of a stage that is not finished, or "".
const char *stage_next_step(Texts *texts, const Stage *stage);

// Such as "3 of 5 stages finished: 1 doubtful, 1 not_found."
const char *game_words(Texts *texts, const Game *game);

// Adds a line for each side of each margin, and nothing else.
void margin_lines(Texts *lines, const Game *game, const GameMargins *margins);

#endif
