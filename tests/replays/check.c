// Runs every committed replay, prints the hash that it ends with, and exits 1 if any differs.
// It needs only the core and opens no file, so it runs wherever the core compiles.
#include <surefoot/surefoot.h>

#include <stdio.h>
#include <string.h>

typedef struct ReplayFile {
    const char *name;
    const unsigned char *bytes; // with a terminator after them
    size_t size;
} ReplayFile;

#include "replay_files.h" // made by Embed.cmake

// What the replays did between them, so that a new recording cannot quietly stop covering a move.
typedef struct Coverage {
    uint32_t events;
    unsigned helped, contacts, moved, things;
    bool slope, wind, gravity;
} Coverage;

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

static bool run_replay(const SureReplay *replay, const SureWorld *world, SureGame *game,
                       Coverage *coverage, SureError *error)
{
    const SureReplayHeader *header = sure_replay_header(replay);
    SureRules rules;
    if (!sure_replay_check_level(replay, world, error) ||
        !sure_rules_prepare(&rules, &header->tuning, header->tick_rate, error)) {
        return false;
    }
    SureGameDef def = sure_game_def_default(&rules, world, header->spawn);
    sure_game_init(game, &def);
    while (game->tick < sure_replay_length(replay)) {
        SureStepResult result;
        sure_game_step(game, &def, sure_replay_buttons(replay, game->tick + 1), &result);
        if (!sure_replay_check(replay, game, error)) {
            return false;
        }
        coverage->events |= result.events;
        coverage->helped |= result.helped;
        coverage->things |= result.things.events;
        coverage->wind |= game->level.internal.drift.x != 0;
        coverage->gravity |= game->level.internal.gravity != 0;
        coverage->moved |= result.move.flags;
        coverage->contacts |= game->hero.mover.flags;
        coverage->slope |= game->hero.mover.floor_normal.x != 0;
    }
    return true;
}

static bool check_file(const ReplayFile *file, Coverage *coverage)
{
    SureError error = {.message = "it has no header"};
    SureGame game;
    SureReplay *replay =
        sure_replay_parse((const char *)file->bytes, file->size, file->name, NULL, &error);
    const SureReplayHeader *header = replay ? sure_replay_header(replay) : NULL;
    SureWorld *world = header ? make_world(header, &error) : NULL;
    bool same = world && run_replay(replay, world, &game, coverage, &error);
    if (same) {
        printf("%016llx %s\n", (unsigned long long)sure_game_hash(&game), file->name);
    } else {
        printf("FAILED %s: %s\n", file->name, error.message);
    }
    sure_world_destroy(world);
    sure_replay_destroy(replay);
    return same;
}

static bool covered(bool happened, const char *what)
{
    if (!happened) {
        printf("FAILED: no replay has %s\n", what);
    }
    return happened;
}

static bool check_coverage(const Coverage *coverage)
{
    const uint32_t needs_a_game = SURE_EVENT_IMPULSE | SURE_EVENT_STUCK;
    bool all = true;
    for (uint32_t event = 1; event <= SURE_EVENT_RESPAWN; event <<= 1) {
        all &= covered((coverage->events | needs_a_game) & event, sure_event_name(event));
    }
    for (int event = 0; sure_thing_event_name(event); event++) {
        all &= covered(coverage->things >> event & 1, sure_thing_event_name(event));
    }
    all &= covered(coverage->wind, "a wind");
    all &= covered(coverage->gravity, "a gravity zone");
    all &= covered(coverage->helped & SURE_HELPED_COYOTE, "a coyote jump");
    all &= covered(coverage->helped & SURE_HELPED_BUFFER, "a buffered jump");
    all &= covered(coverage->helped & SURE_HELPED_CORNER, "a corner correction");
    all &= covered(coverage->helped & SURE_HELPED_LEDGE, "a ledge assist");
    all &= covered(coverage->moved & SURE_MOVED_UP_STEP, "a step up");
    all &= covered(coverage->contacts & SURE_MOVER_RIDING, "a moving platform");
    all &= covered(coverage->contacts & SURE_MOVER_ON_ONE_WAY, "a one-way");
    return covered(coverage->slope, "a slope") && all;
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
