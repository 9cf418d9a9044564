#include "game.h"

#include "commands/commands.h"
#include "support/check.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

// The game points into these until it is closed.
static char line[256];
static char *words[16];
static Arguments arguments;
static SureReplay *input;

Play *game_open(const char *format, ...)
{
    va_list values;
    va_start(values, format);
    vsnprintf(line, sizeof line, format, values);
    va_end(values);
    int count = 0;
    for (char *word = strtok(line, " "); word; word = strtok(NULL, " ")) {
        assert_true(count < COUNT_OF(words));
        words[count++] = word;
    }
    assert_true(arguments_parse(&arguments, &PLAY_COMMAND, count, words, NULL));
    const char *path = arguments_text(&arguments, "input");
    input = path ? replay_load(path, NULL) : NULL;
    Setup *setup = setup_open(&arguments, input);
    assert_non_null(setup);
    Play *play = play_open(setup, NULL);
    assert_non_null(play);
    return play;
}

void game_close(Play *play)
{
    if (play) {
        setup_destroy(play_close(play));
    }
    arguments_free(&arguments);
    sure_replay_destroy(input);
    input = NULL;
}
