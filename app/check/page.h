// The page of `check --report`. It has no script, and needs nothing but the maps beside it.
#ifndef APP_CHECK_PAGE_H
#define APP_CHECK_PAGE_H

#include "check/game_margin.h"

// From malloc; NULL when memory runs out.
char *page_path(const char *folder);

// Call it after game_save, which draws the maps.
bool page_save(const Game *game, const GameMargins *margins, SureError *error);

// Fails when the folder has an index.html that is not a report, such as that of a web game.
bool page_check_folder(const char *folder, SureError *error);

#endif
