// Opens `play` inside the test's own process, one game at a time.
#ifndef TESTS_APP_GAME_H
#define TESTS_APP_GAME_H

#include "cli/report.h"
#include "play/play.h"

// Takes what would follow `surefoot play`, as words with spaces between them.
Play *game_open(const char *format, ...) APP_PRINTF(1, 2);

// NULL is allowed.
void game_close(Play *play);

#endif
