// Loads files again when they change on the disk, and opens those dropped on the window.
#ifndef APP_INSPECTOR_RELOAD_H
#define APP_INSPECTOR_RELOAD_H

#include "inspector/tuner.h"
#include "surefoot/watch.h"

typedef struct Watched {
    char *path;
    SureWatch watch;
    bool is_image;
    bool changed; // since the last good load
} Watched;

// Start from zero, and call reloader_watch.
typedef struct Reloader {
    Watched *files;
    int count;
    double wait; // seconds until the next look
    bool is_due; // something has changed, and is loaded once it is still
    int retry;   // looks until a failed load is tried again
    char problem[sizeof((SureError){0}).message]; // why the last load failed, or empty

    Arguments arguments; // the command line without what was meant for a file since replaced
    SureReplay *input;   // a dropped one
} Reloader;

void reloader_free(Reloader *reloader);

// Watches the files of the setup in use.
void reloader_watch(Reloader *reloader, const Setup *setup);

void reloader_frame(Reloader *reloader, Tuner *tuner, Play *play, double seconds);

// Saves, after taking in any change on the disk, and without then reloading for its own write.
bool reloader_save(Reloader *reloader, Tuner *tuner, Play *play);

// tuner_take_rules, without then reloading again for the same change.
bool reloader_take_rules(Reloader *reloader, Tuner *tuner, Play *play, bool keep_hero,
                         SureError *error);

// Goes to the next stage that loads, or with a `step` of -1 to the one before. It wraps round.
void reloader_change_stage(Reloader *reloader, Tuner *tuner, Play *play, int step);

// Opens a level, a character file, a sheet or a replay.
void reloader_open(Reloader *reloader, Tuner *tuner, Play *play, const char *path);

#endif
