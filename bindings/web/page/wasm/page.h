// The part of the exported page that is C. It runs the program's own setup, scene and drawing, and
// JavaScript keeps the devices, the document, the sound and the downloads. ../core.js is the other
// side of every TO_JS and FROM_JS.
#ifndef PAGE_PAGE_H
#define PAGE_PAGE_H

#include "scene/scene.h"
#include "surefoot/clock.h"

#define FROM_JS(name) __attribute__((import_module("js"), import_name(#name))) js_##name
#define TO_JS(name) __attribute__((export_name(#name))) page_##name

// One go at the level, which one replay holds.
typedef struct Attempt {
    SureGame game;
    SureReplay *recording;
    SureVec2 footing; // where the hero last stood, upright and on still ground
    bool is_whole;    // it began at the level's spawn, so its time means something
    bool has_input;   // the player has pressed something
    SureTick finish;  // when it first reached a goal; 0 for not yet
} Attempt;

typedef struct Page {
    Setup setup;
    Scene *scene;
    SureClock clock;
    Attempt attempt;
    SoundSet sounds; // those that there are
    SureError error;
} Page;

// A page has one game, and one thread.
extern Page page;

// What a TO_JS function that can fail returns: NULL, or the message of `page.error`.
const char *page_outcome(bool ok);

// baked.c: what `surefoot export` wrote into the page, by a path such as "frames/3/x".

// 0 where there is nothing.
double baked_number(const char *format, ...) APP_PRINTF(1, 2);

// For the caller to free. NULL where there is nothing.
char *baked_text(const char *format, ...) APP_PRINTF(1, 2);

// The preset and the unscaled tuning under a path. The preset is for the caller to free.
bool baked_tuning(const char *path, SureTuning *tuning, char **preset);

// attempt.c

// Begins a new attempt at the level's spawn.
bool attempt_restart(void);

// Begins a new one for a tuning that has changed, as near as is safe to where the hero last stood.
bool attempt_retune(void);

// devices.c

void devices_open(void);
SureButtons devices_tick(void);

#endif
