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
        .layers = def->layers,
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

bool sure_recording_add_header(SureReplay *replay, SureError *error)
{
    replay->cast =
        sure_allocate(&replay->allocator, SURE_MAX_REPLAY_PLAYERS, sizeof *replay->cast, error);
    replay->has_header = replay->cast != NULL;
    return replay->has_header;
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
    if (!sure_recording_add_header(replay, error)) {
        return false;
    }
    replay->version = REPLAY_VERSION;
    replay->header = *header;
    replay->cast[0] = header_player(header);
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
    replay->players = 1;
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
    for (const ReplayTrack *runs = replay->runs; runs < replay->runs + replay->players; runs++) {
        sure_release(&allocator, runs->entries, runs->capacity, sizeof(ReplayEntry));
    }
    sure_release(&allocator, replay->hashes.entries, replay->hashes.capacity, sizeof(ReplayEntry));
    sure_release(&allocator, replay->cast, SURE_MAX_REPLAY_PLAYERS, sizeof *replay->cast);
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
    const ReplayTrack *runs = &replay->runs[0];
    return runs->count ? runs->entries[runs->count - 1].tick : 0;
}

int sure_replay_player_count(const SureReplay *replay)
{
    return replay->players;
}

const SureReplayPlayer *sure_replay_player(const SureReplay *replay, int player)
{
    bool exists = replay->has_header && player >= 0 && player < replay->players;
    return exists ? &replay->cast[player] : NULL;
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

SureButtons sure_replay_player_buttons(const SureReplay *replay, int player, SureTick tick)
{
    if (player < 0 || player >= replay->players || tick < 1 || tick > sure_replay_length(replay)) {
        return (SureButtons){0};
    }
    const ReplayTrack *runs = &replay->runs[player];
    return runs->entries[sure_recording_seek(runs, tick)].buttons;
}

SureButtons sure_replay_buttons(const SureReplay *replay, SureTick tick)
{
    return sure_replay_player_buttons(replay, 0, tick);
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

bool sure_recording_add_player(SureReplay *replay, SureError *error)
{
    if (replay->players == SURE_MAX_REPLAY_PLAYERS) {
        return sure_fail(error, SURE_ERROR_LIMIT, "a script or a replay has at most %d players",
                         SURE_MAX_REPLAY_PLAYERS);
    }
    ReplayEntry nothing = {.tick = sure_replay_length(replay)};
    if (nothing.tick > 0 &&
        !sure_recording_push(replay, &replay->runs[replay->players], nothing, error)) {
        return false;
    }
    replay->players++;
    return true;
}

bool sure_replay_add_player(SureReplay *replay, const SureGameDef *def, SureError *error)
{
    if (sure_replay_length(replay) > 0) {
        return sure_fail(error, SURE_ERROR_ARGUMENT, "a player must be added before any input");
    }
    if (!replay->has_header) {
        return sure_recording_add_player(replay, error);
    }
    if (!def || !vec_in_range(def->spawn) || def->rules->tick_rate != replay->header.tick_rate ||
        replay->version == REPLAY_VERSION_WITHOUT_THINGS) {
        return sure_fail(error, SURE_ERROR_ARGUMENT,
                         "a player needs a spawn within range and rules for %d ticks a second, in "
                         "a replay of version %d",
                         replay->header.tick_rate, REPLAY_VERSION);
    }
    if (!sure_recording_add_player(replay, error)) {
        return false;
    }
    replay->cast[replay->players - 1] =
        (SureReplayPlayer){def->spawn, def->layers, def->rules->tuning};
    return true;
}

bool sure_recording_has_players(const SureReplay *replay, int players, SureError *error)
{
    return players == replay->players ||
           sure_fail(error, SURE_ERROR_ARGUMENT, "the replay has %d player%s, not %d",
                     replay->players, replay->players == 1 ? "" : "s", players);
}

static bool make_room_for_input(SureReplay *replay, SureError *error)
{
    bool has_room = true;
    for (int i = 0; has_room && i < replay->players; i++) {
        has_room = make_track_room(replay, &replay->runs[i], error);
    }
    return has_room;
}

static void hold_until(ReplayTrack *runs, SureButtons buttons, SureTick tick)
{
    SURE_ASSERT(runs->entries && runs->count < runs->capacity);
    // Clamp the axis as a step does, since a script cannot hold a value past the limit.
    buttons = sure_buttons(buttons.held, (double)buttons.axis / SURE_AXIS_MAX);
    const ReplayEntry *last = runs->count > 0 ? &runs->entries[runs->count - 1] : NULL;
    if (!last || last->buttons.held != buttons.held || last->buttons.axis != buttons.axis) {
        runs->count++;
    }
    runs->entries[runs->count - 1] = (ReplayEntry){tick, .buttons = buttons};
}

bool sure_recording_add_input(SureReplay *replay, const SureButtons *buttons, SureTick ticks,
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
    if (!make_room_for_input(replay, error)) {
        return false;
    }
    for (int i = 0; i < replay->players; i++) {
        hold_until(&replay->runs[i], buttons[i], length + ticks);
    }
    return true;
}

bool sure_replay_append(SureReplay *replay, SureButtons buttons, SureTick ticks, SureError *error)
{
    if (replay->has_header) {
        return sure_fail(error, SURE_ERROR_ARGUMENT,
                         "a replay needs the game after each tick: use sure_replay_record");
    }
    const SureButtons all[SURE_MAX_REPLAY_PLAYERS] = {buttons};
    return sure_recording_add_input(replay, all, ticks, error);
}

static void drop_ticks_after(SureReplay *replay, SureTick tick)
{
    bool drops_input = tick < sure_replay_length(replay);
    for (int i = 0; drops_input && i < replay->players; i++) {
        ReplayTrack *runs = &replay->runs[i];
        size_t run = sure_recording_seek(runs, tick);
        runs->entries[run].tick = tick;
        runs->count = tick > 0 ? run + 1 : 0;
    }
    replay->hashes.count = sure_recording_seek(&replay->hashes, tick + 1);
}

static void end_recording_at(SureReplay *replay, const SureGame *games)
{
    replay->recording = replay->players == 1;
    if (replay->recording) {
        replay->last = *games;
    } else {
        replay->end = (ReplayEntry){games->tick, .hash = sure_crowd_hash(games, replay->players)};
    }
}

void sure_replay_truncate(SureReplay *replay, const SureGame *game)
{
    if (replay->players == 1 && game->tick >= 0 && game->tick <= sure_replay_length(replay)) {
        drop_ticks_after(replay, game->tick);
        end_recording_at(replay, game);
    }
}

bool sure_replay_record_crowd(SureReplay *replay, const SureButtons *buttons, const SureGame *games,
                              int players, SureError *error)
{
    if (!sure_recording_has_players(replay, players, error)) {
        return false;
    }
    SureTick tick = games->tick;
    SureTick length = sure_replay_length(replay);
    if (tick < 1 || tick > length + 1) {
        return sure_fail(error, SURE_ERROR_ARGUMENT, "tick %lld cannot be recorded after tick %lld",
                         (long long)tick, (long long)length);
    }
    // Reserve all the memory first, so that a failure changes nothing.
    if (!make_room_for_input(replay, error) || !make_track_room(replay, &replay->hashes, error)) {
        return false;
    }
    drop_ticks_after(replay, tick - 1);
    if (!sure_recording_add_input(replay, buttons, 1, error)) {
        return false;
    }
    if (replay->has_header && tick % replay->header.tick_rate == 0) {
        replay->hashes.entries[replay->hashes.count++] =
            (ReplayEntry){tick, .hash = sure_crowd_hash(games, players)};
    }
    end_recording_at(replay, games);
    return true;
}

bool sure_replay_record(SureReplay *replay, SureButtons buttons, const SureGame *game,
                        SureError *error)
{
    return sure_replay_record_crowd(replay, &buttons, game, 1, error);
}

ReplayEntry sure_recording_end(const SureReplay *replay)
{
    if (replay->recording) {
        return (ReplayEntry){replay->last.tick, .hash = sure_game_hash(&replay->last)};
    }
    return replay->end;
}
