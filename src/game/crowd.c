// One tick of several bodies: they all move, and then each player meets the level's things.
#include "base/exact.h"

#include "base/bytes.h"
#include "base/error.h"
#include "base/memory.h"
#include "game/tick.h"
#include "surefoot/crowd.h"

#include <string.h>

// With no more players than this, it is quicker to look at each than to look one up.
enum {
    CROWD_FEW_PLAYERS = 8
};

// It is one block, which starts with this and goes on with the meeting's arrays.
struct SureCrowd {
    SureAllocator allocator;
    size_t size;
    Meeting meeting;
};

// Copies all that the players of a level share.
static void share_level(SureGame *to, const SureGame *from, const SureWorld *world)
{
    if (to == from) {
        return;
    }
    to->tick = from->tick;
    memcpy(to->own, from->own, sizeof to->own);
    if (!world->roster) {
        return;
    }
    SureLevelState *level = &to->level;
    level->pickups = from->level.pickups;
    level->timer_count = from->level.timer_count;
    level->internal.flags = from->level.internal.flags;
    memcpy(level->internal.timers, from->level.internal.timers, sizeof level->internal.timers);
    memcpy(level->internal.gone, from->level.internal.gone, sizeof level->internal.gone);
    if (world_crates(world) > 0) {
        to->crates = from->crates;
    }
}

static void share_with_all(SureGame *games, int players, const SureGame *from,
                           const SureWorld *world)
{
    for (int i = 0; i < players; i++) {
        share_level(&games[i], from, world);
    }
}

// Runs the things for one player, in the level as `latest` has it. Returns whether they hurt.
static bool meet_things_in_turn(Meeting *meeting, int member, const SureGame *latest)
{
    int player = meeting->members[member].number;
    SureGame *game = &meeting->games[player];
    SureStepResult *result = &meeting->results[player];
    if (!meeting->world->roster) {
        share_level(game, latest, meeting->world);
        return result->move.zone_roles & SURE_ROLE_BIT(SURE_ROLE_HAZARD);
    }
    SureWorld view;
    sure_view_for_things(meeting, member, &view); // with the flags that the moves had
    view.situation.timers_counted = member > 0;
    share_level(game, latest, meeting->world);
    return sure_meet_things(game, meeting->defs[player].rules, &view,
                            &meeting->before[player].mover, result);
}

// The level's state is handed from player to player, in the meeting's order. What happens to
// nobody in particular, such as a timer's running out, is in the result of the first.
static void step_together(Meeting *meeting)
{
    SureGame *games = meeting->games;
    const SureGameDef *defs = meeting->defs;
    Players players = {games, defs, meeting->players};
    share_with_all(games, players.count, games, defs->world);
    sure_meeting_seat(meeting);
    sure_meeting_move(meeting);
    games->tick++;

    SureGame *latest = games;
    uint32_t events = 0;
    for (int member = 0; member < players.count; member++) {
        int i = meeting->members[member].number;
        bool hurt = meet_things_in_turn(meeting, member, latest);
        latest = &games[i];
        sure_judge_step(latest, &defs[i], meeting->buttons[i], hurt, &meeting->results[i]);
        events |= meeting->results[i].events;
        if (defs->world->roster) {
            sure_meeting_follow(meeting, member);
        }
    }
    for (int member = 0; (events & DEADLY_EVENTS) && member < players.count; member++) {
        int i = meeting->members[member].number;
        if (meeting->results[i].events & DEADLY_EVENTS) {
            share_level(&games[i], latest, defs->world);
            latest = &games[i];
            sure_respawn_player(latest, &defs[i]);
            report_respawn(&latest->hero, &meeting->results[i]);
        }
    }
    if (events & DEADLY_EVENTS) {
        sure_crates_put_back(latest, &players);
    } else if (world_crates(defs->world) > 0) {
        sure_crates_end_tick(latest, &players, &meeting->crates_before,
                             sure_meeting_resting(meeting),
                             &meeting->results[meeting->members->number]);
    }
    share_with_all(games, players.count, latest, defs->world);
}

SURE_NOINLINE void sure_step_among_crates(SureGame *game, const SureGameDef *def,
                                          SureButtons buttons, SureStepResult *result)
{
    enum {
        MOST = 1 + SURE_MAX_CRATES
    };
    SureCharacter before;
    Seat seats[2][MOST];
    Member members[MOST];
    Neighbour near[MOST];
    Guest guests[MOST];
    Meeting meeting = {.players = 1,
                       .games = game,
                       .defs = def,
                       .buttons = &buttons,
                       .results = result,
                       .before = &before,
                       .seats = seats[0],
                       .spare_seats = seats[1],
                       .members = members,
                       .near = near,
                       .guests = guests};
    step_together(&meeting);
}

// Takes the room for an array from a block, which is NULL while it is only being measured.
static void *carve(char *block, size_t *used, int count, size_t size)
{
    void *array = block ? block + *used : NULL;
    *used += ((size_t)count * size + sizeof(double) - 1) / sizeof(double) * sizeof(double);
    return array;
}

static void carve_lookup(Lookup *lookup, char *block, size_t *used, int members)
{
    lookup->bucket_count = 1;
    while (lookup->bucket_count < 2 * members) {
        lookup->bucket_count *= 2;
    }
    lookup->buckets = carve(block, used, lookup->bucket_count, sizeof *lookup->buckets);
    lookup->entries = carve(block, used, members, sizeof *lookup->entries);
}

// Returns the size of a crowd's block.
static size_t lay_out_meeting(Meeting *meeting, char *block, int players)
{
    int members = players + SURE_MAX_CRATES;
    size_t used = 0;
    carve(block, &used, 1, sizeof(SureCrowd));
    meeting->players = players;
    meeting->results = carve(block, &used, players, sizeof *meeting->results);
    meeting->before = carve(block, &used, players, sizeof *meeting->before);
    meeting->seats = carve(block, &used, members, sizeof *meeting->seats);
    meeting->spare_seats = carve(block, &used, members, sizeof *meeting->spare_seats);
    meeting->members = carve(block, &used, members, sizeof *meeting->members);
    meeting->near = carve(block, &used, members, sizeof *meeting->near);
    meeting->guests = carve(block, &used, members, sizeof *meeting->guests);
    if (players > CROWD_FEW_PLAYERS) {
        carve_lookup(&meeting->starts, block, &used, members);
        carve_lookup(&meeting->places, block, &used, members);
    }
    return used;
}

SureCrowd *sure_crowd_create(int players, const SureAllocator *allocator, SureError *error)
{
    if (players < 1 || players > SURE_MAX_CROWD_PLAYERS) {
        sure_set_error(error, SURE_ERROR_ARGUMENT, "a crowd has from 1 to %d players, not %d",
                       SURE_MAX_CROWD_PLAYERS, players);
        return NULL;
    }
    SureAllocator chosen = allocator ? *allocator : (SureAllocator){0};
    size_t size = lay_out_meeting(&(Meeting){0}, NULL, players);
    SureCrowd *crowd = sure_allocate(&chosen, 1, size, error);
    if (crowd) {
        crowd->allocator = chosen;
        crowd->size = size;
        lay_out_meeting(&crowd->meeting, (char *)crowd, players);
    }
    return crowd;
}

void sure_crowd_destroy(SureCrowd *crowd)
{
    if (crowd) {
        SureAllocator allocator = crowd->allocator;
        sure_release(&allocator, crowd, 1, crowd->size);
    }
}

static bool start_in_crowd(SureGame *games, const SureGameDef *defs, int player, SureError *error)
{
    const SureGameDef *def = &defs[player];
    bool has_room = sure_start_player(&games[player], def);
    if (def->world != defs->world) {
        return sure_fail(error, SURE_ERROR_ARGUMENT, "player %d is in another world than player 1",
                         player + 1);
    }
    if (def->rules->tick_rate != def->world->tick_rate) {
        return sure_fail(error, SURE_ERROR_ARGUMENT,
                         "player %d has rules for %d ticks a second, and the world has %d",
                         player + 1, def->rules->tick_rate, def->world->tick_rate);
    }
    return has_room ||
           sure_fail(error, SURE_ERROR_ARGUMENT,
                     "the spawn of player %d is inside a solid, or out of range", player + 1);
}

bool sure_crowd_init(SureCrowd *crowd, SureGame *games, const SureGameDef *defs, SureError *error)
{
    int players = crowd->meeting.players;
    bool good = true;
    for (int i = 0; i < players; i++) {
        good &= start_in_crowd(games, defs, i, good ? error : NULL);
    }
    sure_crates_put_back(games, &(Players){games, defs, players});
    share_with_all(games, players, games, defs->world);
    return good;
}

const SureStepResult *sure_crowd_step(SureCrowd *crowd, SureGame *games, const SureGameDef *defs,
                                      const SureButtons *buttons)
{
    Meeting *meeting = &crowd->meeting;
    meeting->games = games;
    meeting->defs = defs;
    meeting->buttons = buttons;
    step_together(meeting);
    return meeting->results;
}

bool sure_crowd_respawn(SureCrowd *crowd, SureGame *games, const SureGameDef *defs, int player)
{
    int players = crowd->meeting.players;
    if (player < 0 || player >= players) {
        return false;
    }
    share_level(&games[player], games, defs->world);
    sure_respawn_player(&games[player], &defs[player]);
    sure_crates_put_back(&games[player], &(Players){games, defs, players});
    share_with_all(games, players, &games[player], defs->world);
    return true;
}

uint64_t sure_crowd_hash(const SureGame *games, int players)
{
    if (players == 1) {
        return sure_game_hash(games);
    }
    ByteWriter writer = sure_writer(NULL, 0);
    for (int i = 0; i < players; i++) {
        sure_write_uint(&writer, sure_game_hash(&games[i]), 8);
    }
    return writer.hash;
}

int sure_crowd_player(SureId id)
{
    return is_player_id(id) && id.index - PLAYER_SLOT < SURE_MAX_CROWD_PLAYERS
               ? (int)(id.index - PLAYER_SLOT)
               : -1;
}
