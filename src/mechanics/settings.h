// A thing's settings, reached through the table.
#ifndef SURE_MECHANICS_SETTINGS_H
#define SURE_MECHANICS_SETTINGS_H

#include "mechanics/kinds.h"

// Degrees clockwise from up.
enum {
    DEGREES_UP = 0,
    DEGREES_RIGHT = 90,
    DEGREES_DOWN = 180,
    DEGREES_LEFT = 270,
    DEGREES_ROUND = 360
};

// A thing before its kind's defaults.
SureThing sure_blank_thing(SureThingKind kind);

// setting_text.c: one setting from text, and to text that reads back the same.
bool sure_thing_setting_read(SureThing *thing, const SureThingSetting *setting, const char *text,
                             SureError *error);
const char *sure_thing_setting_write(const SureThing *thing, const SureThingSetting *setting,
                                     char text[SURE_SETTING_TEXT_SIZE]);

static inline bool kind_has_setting(SureThingKind kind, const SureThingSetting *setting)
{
    return setting->kinds >> (unsigned)kind & 1;
}

#endif
