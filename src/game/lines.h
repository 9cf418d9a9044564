// Reading a script or a replay line by line and word by word.
#ifndef SURE_GAME_LINES_H
#define SURE_GAME_LINES_H

#include "base/error.h"
#include "base/words.h"
#include "game/recording.h"

typedef struct ScriptReader {
    TextSpan rest; // the text after this line
    TextSpan line; // what is left of this line, without its comment
    int number;    // of this line, from 1
    SureReplay *replay;
    SureError fault; // without the place, which is added at the end
} ScriptReader;

#define script_fail(reader, ...) sure_fail(&(reader)->fault, SURE_ERROR_FORMAT, __VA_ARGS__)

// Moves to the next line that has anything on it.
bool sure_script_next_line(ScriptReader *reader);
// Takes the next word of the line; it is empty at the end. `=` ends a word, and is one.
TextSpan sure_script_word(ScriptReader *reader);
// Takes a whole number from 0 to `max`. `what` names it in the error.
bool sure_script_count(ScriptReader *reader, const char *what, SureTick max, SureTick *count);

// replay_header.c: reads from the first line to the one that says `input`.
bool sure_script_read_header(ScriptReader *reader);

#endif
