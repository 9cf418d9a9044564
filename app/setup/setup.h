// Turns the options that every command shares into a level, a hero and a game to run.
#ifndef APP_SETUP_SETUP_H
#define APP_SETUP_SETUP_H

#include "cli/command.h"
#include "setup/characters.h"
#include "surefoot/project.h"
#include "surefoot/replay.h"

// The tiles and the body that the presets and the built-in art were made for, in px.
#define USUAL_TILE 16.0
#define USUAL_HEIGHT 24.0

// The stage that is the whole file, as one world.
#define ALL_STAGES "all"

// What to load. The arguments, the input and the rules must outlive the setup; the paths are
// copied.
typedef struct SetupRequest {
    const Arguments *arguments;
    const char *level;       // a path, or a built-in level's name; NULL is forest
    const char *character;   // a path; NULL to look for one near the level
    bool character_is_found; // it came from looking, so the next load looks again
    bool has_no_character;   // so none is looked for
    const char *sheet;       // a sheet's file, in place of the character file's sprite; may be NULL
    const SureReplay *input; // may be NULL. A replay's header takes the place of the options.
    const SureCharacterFile *level_rules; // for when the character file has none; may be NULL
    bool allow_no_ground;                 // as in SureLevelOptions
    const char *stage;                    // in place of --stage and --level; may be NULL
    const SureProject *project; // from setup_open_project, to save parsing the level; may be NULL
    CharacterCache *characters; // which must outlive the setup; may be NULL
} SetupRequest;

// How the hero looks, sounds and is steered: from the character file, or else the built-in hero's.
typedef struct Look {
    const SureSheet *sheet;
    double sprite_scale;
    SureCameraDef camera;
    SureBindings bindings;
} Look;

typedef struct Setup {
    SetupRequest request;   // load it again to pick up changed files; `level` is never NULL
    const char *level_path; // where that was found; see builtin_holds
    SureLevel *level;
    SureProject *stages;          // of a file of several, when nothing chose among them; else NULL
    SureCharacterFile *character; // NULL without one
    SureCharacterFile *builtin_hero;
    SureSheet *sheet;   // the request's, or NULL
    const char *preset; // that the tuning started from
    double scale;
    SureTuning unscaled; // before `scale`, with --set applied: what to edit and save
    SureRules rules;     // scaled, and prepared for the tick rate
    SureGameDef game;
    int players;            // more than 1 only when the input says so
    SureGameDef *defs;      // of each player; the first is a copy of `game`
    SureRules *other_rules; // behind the others' `defs`, by player
    Look look;
    char level_name[SURE_MAX_PATH], character_name[SURE_MAX_PATH]; // behind `request`
    char stage_name[SURE_MAX_PATH]; // the stage that is loaded; "" for a whole file or a --level
    char sheet_name[SURE_MAX_PATH], builtin_path[SURE_MAX_PATH];
    SureError passed_over;  // why a character file that was found, but not needed, is not used
    struct Setup *original; // for a snapshot, the setup that owns the level and the files
    int sharers;            // of an original: how many more than one hold it
} Setup;

// The level and the character file that the command line names, and no input.
SetupRequest setup_request(const Arguments *arguments);

// The character file that a request would load: the one that it names, or one near its level, which
// is put in `found`. NULL for none.
const char *setup_choose_character(const SetupRequest *request, char found[SURE_MAX_PATH]);

// Prints nothing, and returns NULL on failure.
Setup *setup_load(const SetupRequest *request, SureError *error);
void setup_destroy(Setup *setup);

// Fails for a mistake in --preset, --set, --hz, --scale, --spawn or --character, whatever the
// level.
bool setup_check_options(const Arguments *arguments, SureError *error);

// Parses a request's level and lists its stages, under the rules that setup_load would use. Prints
// nothing, and returns NULL on failure. Free it with sure_project_destroy.
SureProject *setup_open_project(const SetupRequest *request, SureError *error);

// A copy for another thread to read, whose tuning stays as it is now. It shares the level and the
// files, which last until the setup and its snapshots are all destroyed, in any order but on the
// thread that made them.
Setup *setup_snapshot(Setup *setup, SureError *error);

// Says what in a setup that loaded may not be what was meant.
void setup_print_warnings(const Setup *setup);

// Loads what the command line names and prints the warnings, or prints the error and returns NULL.
// `input` may be NULL.
Setup *setup_open(const Arguments *arguments, const SureReplay *input);

// Loads a level that setup_load refuses only because nothing in it is solid. Its first doubt says
// what the ground may be. NULL for any other level.
Setup *setup_load_groundless(const Arguments *arguments);

// Fails, saying what to use instead, when there are several players.
bool setup_check_solo(const Setup *setup, SureError *error);

// Scales and prepares another tuning, in place. A failure changes nothing.
bool setup_set_tuning(Setup *setup, const SureTuning *unscaled, SureError *error);

// The sound file for one of the numbers of scene/stirs.h, or NULL for silence.
const char *setup_sound(const Setup *setup, int number);

// The --scale that suits the level's tiles, or 0 when the present one does or was chosen.
double setup_suggested_scale(const Setup *setup);

enum {
    SETUP_HINT_SIZE = 128
};

// A sentence on each move that the level's things need and the hero lacks. False past the last.
bool setup_missing_move(const Setup *setup, int index, char hint[SETUP_HINT_SIZE]);

// The same as the tunable that switches the move on, and the kind of thing. NULL past the last.
const char *setup_missing_key(const Setup *setup, int index, SureThingKind *kind);

#define SETUP_LADDER_HINT                                                                          \
    "The level has ladders, and this tuning does not climb: --set ladder.speed=90."

bool setup_has_unusable_ladders(const Setup *setup);

// A tunable's value for a hero who has every move.
double setup_able_value(const char *key);

// The --scale of the picture that marks a level's spawn, or 0 without one.
double setup_marker_scale(const SureLevel *level);

#endif
