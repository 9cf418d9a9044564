// What `check` prints.
#ifndef APP_CHECK_ROWS_H
#define APP_CHECK_ROWS_H

#include "check/game_margin.h"

// These fail only for lack of memory.
bool rows_print(const Game *game, const GameMargins *margins, SureError *error);
bool rows_print_json(const Game *game, const GameMargins *margins, SureError *error);

// A few lines on standard error, however many stages there are: the character files that were
// found, the levels that are no stages, and the first warnings.
void notes_print(const Game *game);

#endif
