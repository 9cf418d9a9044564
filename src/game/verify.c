// Comparing a run with its recording.
#include "base/exact.h"

#include "base/error.h"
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

bool sure_replay_check(const SureReplay *replay, const SureGame *game, SureError *error)
{
    if (!replay->has_header) {
        return true;
    }
    const ReplayTrack *hashes = &replay->hashes;
    size_t at = sure_recording_seek(hashes, game->tick);
    if (at < hashes->count && hashes->entries[at].tick == game->tick &&
        hashes->entries[at].hash != sure_game_hash(game)) {
        return fail_in_second(replay, game->tick, "", error);
    }
    if (game->tick != sure_replay_length(replay)) {
        return true;
    }
    ReplayEntry end = sure_recording_end(replay);
    if (end.tick != game->tick) {
        bool cut = game->tick < end.tick;
        if (cut) {
            return fail_in_second(replay, game->tick + 1,
                                  ": its input stops early, so it was cut off or edited", error);
        }
        return fail_in_second(replay, end.tick + 1, ": its input goes on past the recorded end",
                              error);
    }
    return end.tick == 0 || end.hash == sure_game_hash(game) ||
           fail_in_second(replay, game->tick, ", where it ends", error);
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
    SureRules rules;
    if (!sure_rules_prepare(&rules, &header->tuning, header->tick_rate, error)) {
        return false;
    }
    SureGameDef recorded = *def;
    recorded.rules = &rules;
    recorded.spawn = header->spawn;
    SureGame game;
    sure_game_init(&game, &recorded);
    SureError mismatch;
    while (sure_replay_check(replay, &game, &mismatch)) {
        if (game.tick == sure_replay_length(replay)) {
            return true;
        }
        sure_game_step(&game, &recorded, sure_replay_buttons(replay, game.tick + 1), NULL);
    }
    SureError level;
    if (sure_replay_check_level(replay, def->world, &level)) {
        return sure_fail(error, SURE_ERROR_MISMATCH, "%s", mismatch.message);
    }
    return sure_fail(error, SURE_ERROR_MISMATCH, "%s, and %s", level.message, mismatch.message);
}
