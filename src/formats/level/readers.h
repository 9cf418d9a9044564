// The formats. Each fills a loader with the level's rooms, contents and draw list.
#ifndef SURE_FORMATS_READERS_H
#define SURE_FORMATS_READERS_H

#include "formats/level/document.h"

void sure_read_text_level(Loader *loader, const SureSource *source);
void sure_read_ldtk(const Document *document);
void sure_read_tiled(const Document *document);
void sure_read_tiled_world(const Document *world);

// Reads a map with its 0,0 at the corner of `room`, which then gets its bounds and properties.
void sure_read_tiled_room(const Document *document, SureRoom *room);

// Lists the rooms of a file in the loader's new survey, as sure_survey_level does for any format.
void sure_survey_ldtk(const Document *document);
void sure_survey_tiled_world(const Document *world);
void sure_survey_level(Loader *loader, const void *bytes, size_t size);

// sure_level_load_memory, with a survey of the file or NULL. A stage needs one.
SureLevel *sure_load_level(SureFileData file, const char *path, const SureLevelOptions *options,
                           const struct Survey *survey, SureError *error);

// Surveys a file for the one load of a stage.
SureLevel *sure_load_stage(SureFileData file, const char *path, const SureLevelOptions *options,
                           SureError *error);

// Fails the load, saying what the document is, unless it is a Tiled map.
bool sure_check_tiled_map(const Document *document);

// The name of a file without its folder or its extension, kept in the level.
const char *sure_room_name(Loader *loader, const char *path);

// Makes the whole level one room, named after its file, for a format that has no others.
void sure_add_only_room(Loader *loader, SureRect bounds, const SureProperty *properties, int count);

// A file's name without its folder or its extension.
const char *sure_file_stem(SureArena *arena, const char *path);

// What sure_level_options_write gives, or "" when the arena has run out.
const char *sure_options_text(SureArena *arena, const SureLevelOptions *options);

// packed.c. A pack needs no Loader, and `options` may be NULL.
SureLevel *sure_load_packed(SureFileData file, const char *path, const SureLevelOptions *options,
                            SureError *error);
// The name of the one stage that a pack is.
const char *sure_packed_stage(const SureLevel *level, SureArena *arena);

#endif
