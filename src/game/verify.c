// Comparing a run with its recording.
#include "base/exact.h"

#include "base/error.h"
#include "base/memory.h"
#include "game/recording.h"
#include "surefoot/snapshot.h"
#include "world/store.h"

bool sure_replay_check_level(const SureReplay *replay, const SureWorld *world, SureError *error)
{
    if (!replay->has_header || replay->header.level_hash == sure_world_hash(world)) {
        return true;
    }
    if (replay->version == REPLAY_VERSION_WITHOUT_THINGS && world->roster) {
        return sure_fail(error, SURE_ERROR_MISMATCH,
                         "a version 1 replay needs its level loaded without mechanics");
    }
    const char *name = replay->header.level;
    return sure_fail(error, SURE_ERROR_MISMATCH,
                     "the level has changed since the replay was recorded%s%.200s",
                     name[0] ? " in " : "", name);
}

static bool fail_in_second(const SureReplay *replay, SureTick tick, const char *detail,
                           SureError *error)
{
    long long rate = replay->header.tick_rate;
    long long second = tick > 0 ? (tick - 1) / rate + 1 : 1;
    return sure_fail(error, SURE_ERROR_MISMATCH,
                     "the run first differs from the replay in second %lld (ticks %lld to %lld)%s",
                     second, (second - 1) * rate + 1, second * rate, detail);
}

bool sure_replay_check_crowd(const SureReplay *replay, const SureGame *games, int players,
                             SureError *error)
{
    if (!replay->has_header) {
        return true;
    }
    if (!sure_recording_has_players(replay, players, error)) {
        return false;
    }
    const ReplayTrack *hashes = &replay->hashes;
    size_t at = sure_recording_seek(hashes, games->tick);
    if (at < hashes->count && hashes->entries[at].tick == games->tick &&
        hashes->entries[at].hash != sure_crowd_hash(games, players)) {
        return fail_in_second(replay, games->tick, "", error);
    }
    if (games->tick != sure_replay_length(replay)) {
        return true;
    }
    ReplayEntry end = sure_recording_end(replay);
    if (end.tick != games->tick) {
        bool cut = games->tick < end.tick;
        if (cut) {
            return fail_in_second(replay, games->tick + 1,
                                  ": its input stops early, so it was cut off or edited", error);
        }
        return fail_in_second(replay, end.tick + 1, ": its input goes on past the recorded end",
                              error);
    }
    return end.tick == 0 || end.hash == sure_crowd_hash(games, players) ||
           fail_in_second(replay, games->tick, ", where it ends", error);
}

bool sure_replay_check(const SureReplay *replay, const SureGame *game, SureError *error)
{
    return sure_replay_check_crowd(replay, game, 1, error);
}

// Room to run a replay's players. With one there is no crowd.
typedef struct Rerun {
    SureCrowd *crowd;
    SureRules *rules;
    SureGameDef *defs;
    SureGame *games;
} Rerun;

static void rerun_tick(const SureReplay *replay, const Rerun *run)
{
    SureButtons buttons[SURE_MAX_REPLAY_PLAYERS] = {{0}};
    for (int i = 0; i < replay->players; i++) {
        buttons[i] = sure_replay_player_buttons(replay, i, run->games->tick + 1);
    }
    if (run->crowd) {
        sure_crowd_step(run->crowd, run->games, run->defs, buttons);
    } else {
        sure_game_step(run->games, run->defs, buttons[0], NULL);
    }
}

static bool rerun(const SureReplay *replay, const SureGameDef *def, const Rerun *run,
                  SureError *error)
{
    for (int i = 0; i < replay->players; i++) {
        const SureReplayPlayer *player = &replay->cast[i];
        if (!sure_rules_prepare(&run->rules[i], &player->tuning, replay->header.tick_rate, error)) {
            return false;
        }
        run->defs[i] = *def;
        run->defs[i].rules = &run->rules[i];
        run->defs[i].spawn = player->spawn;
        run->defs[i].layers = player->layers;
    }
    if (run->crowd) {
        sure_crowd_init(run->crowd, run->games, run->defs, NULL);
    } else {
        sure_game_init(run->games, run->defs);
    }
    SureError mismatch;
    while (sure_replay_check_crowd(replay, run->games, replay->players, &mismatch)) {
        if (run->games->tick == sure_replay_length(replay)) {
            return true;
        }
        rerun_tick(replay, run);
    }
    SureError level;
    if (sure_replay_check_level(replay, def->world, &level)) {
        return sure_fail(error, SURE_ERROR_MISMATCH, "%s", mismatch.message);
    }
    return sure_fail(error, SURE_ERROR_MISMATCH, "%s, and %s", level.message, mismatch.message);
}

static bool rerun_crowd(const SureReplay *replay, const SureGameDef *def, SureError *error)
{
    struct {
        SureRules rules[SURE_MAX_REPLAY_PLAYERS];
        SureGameDef defs[SURE_MAX_REPLAY_PLAYERS];
        SureGame games[SURE_MAX_REPLAY_PLAYERS];
    } *room = sure_allocate(&replay->allocator, 1, sizeof *room, error);
    SureCrowd *crowd = room ? sure_crowd_create(replay->players, &replay->allocator, error) : NULL;
    bool same =
        crowd && rerun(replay, def, &(Rerun){crowd, room->rules, room->defs, room->games}, error);
    sure_crowd_destroy(crowd);
    sure_release(&replay->allocator, room, 1, sizeof *room);
    return same;
}

bool sure_replay_verify(const SureReplay *replay, const SureGameDef *def, SureError *error)
{
    if (!replay->has_header) {
        return sure_fail(error, SURE_ERROR_ARGUMENT, "a script has no hashes to verify");
    }
    const SureReplayHeader *header = &replay->header;
    if (header->tick_rate != sure_world_tick_rate(def->world)) {
        return sure_fail(error, SURE_ERROR_ARGUMENT,
                         "the replay needs a world of %d ticks a second, not %d", header->tick_rate,
                         sure_world_tick_rate(def->world));
    }
    if (replay->players > 1) {
        return rerun_crowd(replay, def, error);
    }
    SureRules rules;
    SureGameDef recorded;
    SureGame game;
    return rerun(replay, def, &(Rerun){NULL, &rules, &recorded, &game}, error);
}
