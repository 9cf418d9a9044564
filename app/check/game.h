// All the stages that `check` was given, and the passes that it makes over them.
#ifndef APP_CHECK_GAME_H
#define APP_CHECK_GAME_H

#include "check/files.h"
#include "check/stage.h"

typedef struct GameFile GameFile;

// Start from zero, with the options.
typedef struct Game {
    CheckOptions options;
    char proofs_path[SURE_MAX_PATH], report_path[SURE_MAX_PATH]; // those folders, from the root
    CharacterCache characters;
    LevelFiles paths;
    GameFile *files;
    Stage **stages; // in the order of their rows
    int stage_count;
    Stage **strays; // levels with no spawn and no goal beside a file's stages, which get no row
    int stray_count;
} Game;

// Finds the stages, loads each, and tries its proofs. Fails only for lack of memory.
bool game_load(Game *game, SureError *error);

// Searches for the routes that are still missing. Fails only for lack of memory.
bool game_search(Game *game, SureError *error);

// Writes the proofs that are new, and the maps of the report.
bool game_save(Game *game, SureError *error);

void game_free(Game *game);

int game_count(const Game *game, StageVerdict verdict);

// Whether there are stages, and all are finished.
bool game_is_finished(const Game *game);

#endif
