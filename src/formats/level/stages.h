// Which rooms of a file make up each of its stages.
#ifndef SURE_FORMATS_STAGES_H
#define SURE_FORMATS_STAGES_H

#include "formats/level/loader.h"
#include "surefoot/project.h"

// An LDtk level, or a map of a Tiled world. A reader fills in all up to `fault`.
typedef struct SurveyedRoom {
    const char *name, *own_name; // with and without its world, in a file of several
    SureRect bounds;
    int world, depth;
    int spawn_rank;       // of its best spawn, or 0
    bool is_listed;       // its world is a list, which gives it an order and no place
    const char *fault;    // why it cannot be read, or NULL
    bool is_ignored;      // by a rule, so that its `stage` is -1
    bool has_typed_spawn; // a rule gives it one
    bool is_stacked;      // it overlaps a room that is nearer to depth 0
    int stage;
    const struct SurveyedRoom *neighbour; // the start of another stage that could have had it
} SurveyedRoom;

// What one look at all the rooms of a file found. It lives in the scratch memory of its loader.
typedef struct Survey {
    LIST(SurveyedRoom) rooms; // in the order of the file
    LIST(SureProjectStage) stages;
    LIST(size_t) starts;           // the first room of each stage
    SureTable documents;           // that were parsed, by path
    const char *const *references; // every path that those name
    size_t reference_count;
    const struct WorldMaps *maps; // of a Tiled world
    const char *const *warnings;  // that listing those gave
    size_t warning_count;
    bool ignores_rooms;
} Survey;

// Reads one room with `read`, in an empty world, and notes its spawn or its fault. A fault does
// not fail the survey.
typedef void RoomReader(void *context);
void sure_probe_room(Loader *loader, SurveyedRoom *room, RoomReader *read, void *context);

// Gives every room its stage.
void sure_group_stages(Loader *loader, Survey *survey);

// Notes that each rule `ignore = level:NAME` for one of the loader's rooms has its use.
void sure_match_ignored_rooms(Loader *loader);

// The stage that the options ask for, or -1 for the whole file. An unknown name fails the load.
int sure_wanted_stage(Loader *loader);

// Marks the rooms of the loader's stage as loaded, and moves all so that its first is at 0,0.
void sure_mark_stage(Loader *loader);

#endif
