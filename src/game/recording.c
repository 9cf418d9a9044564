// Holding and recording input.
#include "base/exact.h"

#include "base/assert.h"
#include "base/error.h"
#include "base/memory.h"
#include "game/recording.h"
#include "surefoot/snapshot.h"
#include "world/store.h"

#include <string.h>

const char *sure_recording_button_name(unsigned bit)
{
    SURE_ASSERT(bit < SURE_BUTTON_BITS);
    const char *name = sure_button_name(1U << bit);
    if (!name) {
        return "spare"; // no button has this bit, but a replay keeps whatever was held
    }
    return name;
}

SureReplayHeader sure_replay_header_default(const SureGameDef *def)
{
    return (SureReplayHeader){
        .level = "",
        .options = def->world->roster ? "mechanics on\n" : "",
        .level_hash = sure_world_hash(def->world),
        .spawn = def->spawn,
        .tick_rate = def->rules->tick_rate,
        .tuning = def->rules->tuning,
    };
}

bool sure_recording_add_text(SureReplay *replay, ReplayString *string, const char *text,
                             size_t length, SureError *error)
{
    char *grown = sure_reserve(&replay->allocator, string->text, &string->capacity,
                               string->length + length + 1, 1, error);
    if (!grown) {
        return false;
    }
    memcpy(grown + string->length, text, length);
    string->text = grown;
    string->length += length;
    grown[string->length] = '\0';
    if (string == &replay->level) {
        replay->header.level = grown;
    } else {
        SURE_ASSERT(string == &replay->options);
        replay->header.options = grown;
    }
    return true;
}

static bool copy_replay_header(SureReplay *replay, const SureReplayHeader *header, SureError *error)
{
    SureRules rules;
    if (!sure_rules_prepare(&rules, &header->tuning, header->tick_rate, error)) {
        return false;
    }
    if (!header->level || !header->options || !(fabs(header->spawn.x) <= SURE_MAX_COORDINATE) ||
        !(fabs(header->spawn.y) <= SURE_MAX_COORDINATE)) {
        return sure_fail(error, SURE_ERROR_ARGUMENT,
                         "a replay needs a level name, options and a spawn within range");
    }
    replay->has_header = true;
    replay->version = REPLAY_VERSION;
    replay->header = *header;
    return sure_recording_add_text(replay, &replay->level, header->level, strlen(header->level),
                                   error) &&
           sure_recording_add_text(replay, &replay->options, header->options,
                                   strlen(header->options), error);
}

SureReplay *sure_replay_create(const SureReplayHeader *header, const SureAllocator *allocator,
                               SureError *error)
{
    SureAllocator chosen = allocator ? *allocator : (SureAllocator){0};
    SureReplay *replay = sure_allocate(&chosen, 1, sizeof *replay, error);
    if (!replay) {
        return NULL;
    }
    replay->allocator = chosen;
    if (header && !copy_replay_header(replay, header, error)) {
        sure_replay_destroy(replay);
        return NULL;
    }
    return replay;
}

void sure_replay_destroy(SureReplay *replay)
{
    if (!replay) {
        return;
    }
    SureAllocator allocator = replay->allocator;
    sure_release(&allocator, replay->level.text, replay->level.capacity, 1);
    sure_release(&allocator, replay->options.text, replay->options.capacity, 1);
    sure_release(&allocator, replay->runs.entries, replay->runs.capacity, sizeof(ReplayEntry));
    sure_release(&allocator, replay->hashes.entries, replay->hashes.capacity, sizeof(ReplayEntry));
    sure_release(&allocator, replay, 1, sizeof *replay);
}

const SureReplayHeader *sure_replay_header(const SureReplay *replay)
{
    return replay->has_header ? &replay->header : NULL;
}

int sure_replay_version(const SureReplay *replay)
{
    return replay->version;
}

SureTick sure_replay_length(const SureReplay *replay)
{
    if (replay->runs.count) {
        return replay->runs.entries[replay->runs.count - 1].tick;
    }
    return 0;
}

size_t sure_recording_seek(const ReplayTrack *track, SureTick tick)
{
    size_t low = 0;
    size_t high = track->count;
    while (low < high) {
        size_t middle = low + (high - low) / 2;
        if (track->entries[middle].tick < tick) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    return low;
}

SureButtons sure_replay_buttons(const SureReplay *replay, SureTick tick)
{
    size_t run = sure_recording_seek(&replay->runs, tick);
    if (tick >= 1 && run < replay->runs.count) {
        return replay->runs.entries[run].buttons;
    }
    return (SureButtons){0};
}

static bool make_track_room(SureReplay *replay, ReplayTrack *track, SureError *error)
{
    ReplayEntry *grown = sure_reserve(&replay->allocator, track->entries, &track->capacity,
                                      track->count + 1, sizeof *grown, error);
    if (grown) {
        track->entries = grown;
    }
    return grown != NULL;
}

bool sure_recording_push(SureReplay *replay, ReplayTrack *track, ReplayEntry entry,
                         SureError *error)
{
    if (!make_track_room(replay, track, error)) {
        return false;
    }
    track->entries[track->count++] = entry;
    return true;
}

bool sure_recording_add_input(SureReplay *replay, SureButtons buttons, SureTick ticks,
                              SureError *error)
{
    SureTick length = sure_replay_length(replay);
    if (ticks < 0 || ticks > SURE_MAX_REPLAY_TICKS - length) {
        return sure_fail(error, SURE_ERROR_LIMIT, "a script holds from 0 to %d ticks",
                         SURE_MAX_REPLAY_TICKS);
    }
    if (ticks == 0) {
        return true;
    }
    // Clamp the axis as a step does, since a script cannot hold a value past the limit.
    buttons = sure_buttons(buttons.held, (double)buttons.axis / SURE_AXIS_MAX);
    SureButtons last = sure_replay_buttons(replay, length);
    if (length > 0 && last.held == buttons.held && last.axis == buttons.axis) {
        replay->runs.entries[replay->runs.count - 1].tick += ticks;
        return true;
    }
    return sure_recording_push(replay, &replay->runs,
                               (ReplayEntry){length + ticks, .buttons = buttons}, error);
}

bool sure_replay_append(SureReplay *replay, SureButtons buttons, SureTick ticks, SureError *error)
{
    if (replay->has_header) {
        return sure_fail(error, SURE_ERROR_ARGUMENT,
                         "a replay needs the game after each tick: use sure_replay_record");
    }
    return sure_recording_add_input(replay, buttons, ticks, error);
}

static void drop_ticks_after(SureReplay *replay, SureTick tick)
{
    if (tick < sure_replay_length(replay)) {
        size_t run = sure_recording_seek(&replay->runs, tick);
        replay->runs.entries[run].tick = tick;
        replay->runs.count = tick > 0 ? run + 1 : 0;
    }
    replay->hashes.count = sure_recording_seek(&replay->hashes, tick + 1);
}

void sure_replay_truncate(SureReplay *replay, const SureGame *game)
{
    if (game->tick >= 0 && game->tick <= sure_replay_length(replay)) {
        drop_ticks_after(replay, game->tick);
        replay->recording = true;
        replay->last = *game;
    }
}

bool sure_replay_record(SureReplay *replay, SureButtons buttons, const SureGame *game,
                        SureError *error)
{
    SureTick length = sure_replay_length(replay);
    if (game->tick < 1 || game->tick > length + 1) {
        return sure_fail(error, SURE_ERROR_ARGUMENT, "tick %lld cannot be recorded after tick %lld",
                         (long long)game->tick, (long long)length);
    }
    // Reserve all the memory first, so that a failure changes nothing.
    if (!make_track_room(replay, &replay->runs, error) ||
        !make_track_room(replay, &replay->hashes, error)) {
        return false;
    }
    drop_ticks_after(replay, game->tick - 1);
    if (!sure_recording_add_input(replay, buttons, 1, error)) {
        return false;
    }
    if (replay->has_header && game->tick % replay->header.tick_rate == 0) {
        replay->hashes.entries[replay->hashes.count++] =
            (ReplayEntry){game->tick, .hash = sure_game_hash(game)};
    }
    replay->recording = true;
    replay->last = *game;
    return true;
}

ReplayEntry sure_recording_end(const SureReplay *replay)
{
    if (replay->recording) {
        return (ReplayEntry){replay->last.tick, .hash = sure_game_hash(&replay->last)};
    }
    return replay->end;
}
