/// The stages of a level file: the parts of an LDtk project or a Tiled world that are played apart.
///
/// A room with a spawn of its own starts a stage, and rooms with none belong to a stage that they
/// join. Any other level file is one stage.
#ifndef SURE_PROJECT_H
#define SURE_PROJECT_H

#include "surefoot/level.h"

#ifdef __cplusplus
extern "C" {
#endif

/// One stage.
typedef struct SureProjectStage {
    const char *name; ///< For SureLevelOptions.stage: that of its first room, made unique.
    bool is_stray;    ///< It has no spawn, though another stage has: a title screen, or a draft.
} SureProjectStage;

/// A level file that has been parsed. It is read-only, and only the library makes one.
typedef struct SureProject {
    const SureProjectStage *stages; ///< In the order of the file.
    int stage_count;                ///< At least 1.
} SureProject;

/// Parses a level file and lists its stages. `options` may be NULL; their rules can say what a
/// spawn is, and their `level` and `stage` do not count. A room that cannot be read is a stage of
/// its own, which fails to load. The options' `files` and `allocator` are used until the project is
/// destroyed.
SURE_API SureProject *sure_project_open(const char *path, const SureLevelOptions *options,
                                        SureError *error);

/// As sure_level_load, without parsing the file again; `options->stage` chooses the stage. The
/// level may outlast the project. Any number of threads may load from one project at once.
SURE_API SureLevel *sure_project_load(const SureProject *project, const SureLevelOptions *options,
                                      SureError *error);

/// Frees a project. NULL is allowed.
SURE_API void sure_project_destroy(SureProject *project);

#ifdef __cplusplus
}
#endif

#endif
