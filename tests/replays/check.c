// Runs every committed replay, prints the hash that it ends with, and exits 1 if any differs.
// It needs only the core and opens no file, so it runs wherever the core compiles.
#include "coverage.h"
#include "run.h"

#include <stdio.h>
#include <string.h>

typedef struct ReplayFile {
    const char *name;
    const unsigned char *bytes; // with a terminator after them
    size_t size;
} ReplayFile;

#include "replay_files.h" // made by Embed.cmake

static const ReplayFile *find_file(const char *name, const char *suffix)
{
    char wanted[128];
    snprintf(wanted, sizeof wanted, "%s%s", name, suffix);
    const ReplayFile *file = replay_files;
    while (file->name && strcmp(file->name, wanted) != 0) {
        file++;
    }
    return file->name ? file : NULL;
}

// A level is a picture, or else was packed beside its file when the replays were recorded.
static SureWorld *make_world(const SureReplayHeader *header, SureError *error)
{
    const ReplayFile *packed = find_file(header->level, ".world");
    if (packed) {
        return sure_world_unpack(packed->bytes, packed->size, NULL, error);
    }
    const ReplayFile *picture = find_file(header->level, "");
    SureWorldDef def = sure_world_def_default();
    def.tick_rate = header->tick_rate;
    SureWorld *world = sure_world_create(&def, error);
    if (world &&
        !sure_world_add_picture(world, picture ? (const char *)picture->bytes : NULL, NULL, error)
             .generation) {
        sure_world_destroy(world);
        return NULL;
    }
    return world;
}

static bool run_replay(Run *run, const SureReplay *replay, const SureWorld *world,
                       Coverage *coverage, SureError *error)
{
    bool same =
        sure_replay_check_level(replay, world, error) && run_start(run, replay, world, error);
    while (same && run->games->tick < sure_replay_length(replay)) {
        const SureStepResult *results = run_step(run, replay);
        same = sure_replay_check_crowd(replay, run->games, run->players, error);
        for (int i = 0; i < run->players; i++) {
            note_coverage(coverage, &run->games[i], &run->defs[i], &results[i]);
        }
    }
    run_stop(run);
    return same;
}

static bool check_file(const ReplayFile *file, Coverage *coverage)
{
    static Run run;
    SureError error = {.message = "it has no header"};
    SureReplay *replay =
        sure_replay_parse((const char *)file->bytes, file->size, file->name, NULL, &error);
    const SureReplayHeader *header = replay ? sure_replay_header(replay) : NULL;
    SureWorld *world = header ? make_world(header, &error) : NULL;
    bool same = world && run_replay(&run, replay, world, coverage, &error);
    if (same) {
        printf("%016llx %s\n", (unsigned long long)sure_crowd_hash(run.games, run.players),
               file->name);
    } else {
        printf("FAILED %s: %s\n", file->name, error.message);
    }
    sure_world_destroy(world);
    sure_replay_destroy(replay);
    return same;
}

int main(void)
{
    Coverage coverage = {0};
    bool same = true;
    for (const ReplayFile *file = replay_files; file->name; file++) {
        if (strstr(file->name, ".replay")) {
            same &= check_file(file, &coverage);
        }
    }
    return same && check_coverage(&coverage) ? 0 : 1;
}
