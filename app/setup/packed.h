// What changes when the level is a pack, which can no longer be read in another way. The library
// refuses the options that it was not packed with.
#ifndef APP_SETUP_PACKED_H
#define APP_SETUP_PACKED_H

#include "setup/setup.h"
#include "surefoot/pack.h"

// What `pack` bakes of a setup besides its level, but for the paths of the images.
SurePackDef packed_def(const Setup *setup);

// A level's pack, from malloc; or NULL.
void *packed_bytes(const SureLevel *level, const SurePackDef *def, size_t *size, SureError *error);

// Whether packing the same part of `source` with these options would give `pack` again, wherever
// its images are.
bool packed_is_copy(const SureLevel *pack, const char *source, const Arguments *arguments);

// The level at `path` if that is a sound pack, for sure_level_destroy; otherwise NULL.
SureLevel *packed_open(const char *path);

// The scale that a pack's things were made for.
double packed_scale(const SureLevel *pack);

// Fails for --plain or --stage all, when the setup's level is a pack that is not so.
bool packed_check_switches(const Setup *setup, SureError *error);

// Leaves the choice of how a level is read to the pack.
void packed_leave_reading(SureLevelOptions *options);

enum {
    PACKED_WARNING_SIZE = 1024
};

// A sentence on each thing that was asked for, and that the setup's level has not got since it is a
// pack. False past the last.
bool packed_warning(const Setup *setup, int index, char warning[PACKED_WARNING_SIZE]);

#endif
