// Reads a sheet into an arena, for a sheet of its own or as part of a character file.
#ifndef SURE_FORMATS_SHEET_H
#define SURE_FORMATS_SHEET_H

#include "base/arena.h"
#include "formats/common/source.h"
#include "surefoot/sheet.h"

// Every sheet that the library hands out is the start of one of these.
typedef struct SureLoadedSheet {
    SureSheet sheet;
    // For each frame, the index of the one that is drawn over it, or 0 for none. NULL when the
    // layers are not apart.
    const int *above;
} SureLoadedSheet;

typedef struct SureSheetRequest {
    const char *path;
    const SureFiles *files;
    SureVec2 origin; // the feet within an untrimmed frame; a NaN coordinate is left to the file
    SureArena *arena;
    SureError *error;
} SureSheetRequest;

// Reads either format.
bool sure_sheet_read(SureLoadedSheet *loaded, SureFileData data, const SureSheetRequest *request);

bool sure_sheet_read_json(SureLoadedSheet *loaded, const SureSource *source,
                          const SureSheetRequest *request);
bool sure_sheet_read_aseprite(SureSheet *sheet, SureFileData data, const SureSheetRequest *request);

// How well a slice's name says that the feet are there. It is 0 for not at all.
int sure_slice_rank(const char *name);

// `origin`, with each coordinate that is NaN taken from `fallback`.
SureVec2 sure_origin_or(SureVec2 origin, SureVec2 fallback);

// The order that a tag's direction names. False for any other word.
bool sure_clip_order_named(const char *name, SureClipOrder *order);

#endif
