// How values cross between C and JavaScript; lib/bridge.js is the other half.
//
// Arguments are numbers, strings and byte arrays, which JavaScript copies in and back out. Results
// are built field by field with the give_ functions, so JavaScript knows no struct's layout.
#ifndef WEB_BRIDGE_H
#define WEB_BRIDGE_H

#include "surefoot/surefoot.h"

#ifdef __wasm__
#define FROM_JS(name) __attribute__((import_module("js"), import_name(#name))) name
#define TO_JS(name) __attribute__((export_name(#name))) web_##name
#else // for editors and linters
#define FROM_JS(name) name
#define TO_JS(name) web_##name
#endif

// For a function that the exported page never calls, and so is the smaller without.
#ifdef WEB_PAGE
#define TO_PACKAGE(name) web_##name
#else
#define TO_PACKAGE(name) TO_JS(name)
#endif

// Each sets a field of the object that is open. A NULL key adds to the open list instead, or with
// nothing open gives the call's result. Keys must be string literals.
void FROM_JS(give_number)(const char *key, double value);
void FROM_JS(give_bool)(const char *key, bool value);
void FROM_JS(give_text)(const char *key, const char *text); // NULL becomes null
void FROM_JS(give_hash)(const char *key, uint64_t hash);
void FROM_JS(give_bytes)(const char *key, const void *bytes, size_t size);
void FROM_JS(open_object)(const char *key);
void FROM_JS(open_list)(const char *key);
void FROM_JS(close_value)(void);

// A number from the options that came with the call, or `fallback` when it was left out.
double FROM_JS(option)(const char *key, double fallback);

// Makes the call throw once it has returned.
void FROM_JS(fail)(const char *message, SureStatus status, int line);

// For the library's calls to fill. WebAssembly instances have one thread.
extern SureError failure;

// Throws `failure` unless `ok`, which it returns.
bool check(bool ok);

// Like malloc, but a failure throws.
void *allocate(size_t size);

void give_point(const char *key, SureVec2 point);
void give_rect(const char *key, SureRect rect);

// These give fields to the object that is open.
void give_piece(const SurePiece *piece);
void give_hero(const SureCharacter *hero, const SureRules *rules);

void give_step(const SureStepResult *result);
void give_buttons(SureButtons buttons);
SureFillFn give_fill;

// Ids travel as one number.
double id_to_number(SureId id);
SureId id_from_number(double number);

// A hero in a level, as JavaScript keeps it. The def's pointers are stale between calls.
typedef struct WebGame {
    SureGame game;
    SureGameDef def;
    SureRules rules;
} WebGame;

// Mends the def's pointers, and returns it.
const SureGameDef *game_def(WebGame *state, const SureWorld *world);

// Of the last step of any game.
extern SureStepResult last_step;

// One block: this, then the frames, the clips and the clips' names. Only durations are kept of the
// frames, since JavaScript has the rest.
typedef struct WebAnimator {
    SureAnimator animator;
    SureSheet sheet;
} WebAnimator;

#endif
