// The settings that a rule's `with` takes: those of things, and those of a shape.
#ifndef SURE_FORMATS_SETTING_KEYS_H
#define SURE_FORMATS_SETTING_KEYS_H

#include "base/arena.h"
#include "surefoot/level.h"

// The kind of thing that a meaning is. A role is a plain one.
static inline SureThingKind sure_kind_of(SureMeaning meaning)
{
    return meaning > SURE_MEANS_SPAWN ? (SureThingKind)(meaning - SURE_MEANS_SPAWN)
                                      : SURE_THING_PLAIN;
}

static inline bool sure_may_move(SureMeaning meaning)
{
    return meaning != SURE_MEANS_GOAL && meaning != SURE_MEANS_CHECKPOINT;
}

// Whether a kind may name the doors that it opens, as its `target`.
static inline bool sure_kind_opens(SureThingKind kind)
{
    return sure_thing_setting_find(kind, "sets", NULL) != NULL;
}

// The row of the table of settings that a kind has under a name, however that is spelled; or NULL.
const SureThingSetting *sure_find_thing_setting(SureThingKind kind, const char *name);

// Sets one as a level may: only a spring takes its direction in degrees.
bool sure_set_thing_setting(SureThing *thing, const SureThingSetting *setting, const char *text,
                            SureError *error);

// Checks that a meaning has the setting `*name`, which gets its usual spelling, and that `value`
// suits it unless that is NULL. Returns NULL, or what is wrong.
const char *sure_check_setting(SureArena *arena, SureMeaning meaning, const char **name,
                               const char *value);

// Whether the first word of a text is the key of any setting.
bool sure_starts_as_setting(const char *text);

// Reads up to `most` numbers with commas between. Returns how many, or 0 for any other text.
int sure_parse_numbers(const char *text, double *numbers, int most);

// Reads X,Y,W,H, with a width and a height above 0.
bool sure_parse_box(const char *text, SureRect *box);

#endif
