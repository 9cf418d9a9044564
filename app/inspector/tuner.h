// The tuning as it is being edited: what differs from the file, undo, and saving.
#ifndef APP_INSPECTOR_TUNER_H
#define APP_INSPECTOR_TUNER_H

#include "inspector/tunings.h"
#include "play/play.h"

enum {
    UNDO_DEPTH = 64
};

typedef struct Draft {
    SureTuning tuning; // unscaled
    const char *preset;
} Draft;

// The values in use are the setup's `unscaled`.
typedef struct Tuner {
    const char *preset;
    SureTuning saved;   // as last loaded or saved, with --set
    SureTuning in_file; // what the character file alone gave then
    Draft undo[UNDO_DEPTH];
    int undo_count;
    bool is_new_gesture; // the next change is a step of its own to undo
} Tuner;

// Takes the setup's tuning as saved. What can be undone stays.
void tuner_adopt(Tuner *tuner, const Setup *setup);

int tuner_unsaved_count(const Tuner *tuner, const Play *play);

// These say on screen why a value is refused.
void tuner_set(Tuner *tuner, Play *play, const SureTunable *tunable, double value);
void tuner_set_text(Tuner *tuner, Play *play, const SureTunable *tunable, const char *text);
void tuner_reset(Tuner *tuner, Play *play, const SureTunable *tunable);
void tuner_use_preset(Tuner *tuner, Play *play, const char *preset);
void tuner_undo(Tuner *tuner, Play *play);

// Loads a setup. With the same character file, a value that has changed in it is taken and every
// other stays as it is, saved or not. Another character file replaces them all, which can be
// undone.
bool tuner_load(Tuner *tuner, Play *play, const SetupRequest *request, bool keep_hero,
                SureError *error);

// Loads the setup again once a rule has been saved or undone. The tuning stays as it is, even when
// that made the character file or removed it.
bool tuner_take_rules(Tuner *tuner, Play *play, bool keep_hero, SureError *error);

// Writes the character file, or a new one in the current folder, and says on screen how it went.
bool tuner_save(Tuner *tuner, Play *play);

// Prints what is not saved as --set options, so that it outlives the window.
void tuner_print_unsaved(const Tuner *tuner, const Play *play);

#endif
