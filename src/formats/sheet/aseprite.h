// Reads Aseprite's JSON into an arena, for a sheet of its own or as part of a character file.
#ifndef SURE_FORMATS_ASEPRITE_H
#define SURE_FORMATS_ASEPRITE_H

#include "formats/common/arena.h"
#include "formats/common/source.h"
#include "surefoot/sheet.h"

// `origin` is the feet within an untrimmed frame; a coordinate that is NaN is left to the file.
bool sure_aseprite_read(SureSheet *sheet, const SureSource *source, const SureFiles *files,
                        SureVec2 origin, SureArena *arena, SureError *error);

// The order that a tag's direction names. False for any other word.
bool sure_clip_order_named(const char *name, SureClipOrder *order);

#endif
