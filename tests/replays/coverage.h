// What the replays did between them, so that a new recording cannot quietly stop covering a move.
#ifndef TESTS_REPLAYS_COVERAGE_H
#define TESTS_REPLAYS_COVERAGE_H

#include <surefoot/surefoot.h>

#include <stdio.h>

enum {
    MOST_SIGHTS = 48
};

// Something that has no event of its own, and whether it has been seen.
typedef struct Sight {
    const char *what;
    bool seen;
} Sight;

typedef struct Coverage {
    uint32_t events, move_events;
    unsigned things;
    unsigned footing; // a bit for each gravity in which a hero has stood
    Sight sights[MOST_SIGHTS];
} Coverage;

static inline bool is_against_player(const SureMoveResult *move, SureSide side)
{
    for (int i = 0; i < move->contact_count; i++) {
        if (move->contacts[i].side == side && sure_crowd_player(move->contacts[i].piece.id) >= 0) {
            return true;
        }
    }
    return false;
}

static inline bool has_crate_moved(const SureCrates *crates, bool sideways)
{
    for (int i = 0; i < SURE_MAX_CRATES; i++) {
        if (sideways ? crates->offset[i].x != 0 : crates->velocity[i].y > 0) {
            return true;
        }
    }
    return false;
}

static inline void note_coverage(Coverage *coverage, const SureGame *game, const SureGameDef *def,
                                 const SureStepResult *result)
{
    const SureCharacter *hero = &game->hero;
    const SureMover *mover = &hero->mover;
    const SureTuning *tuning = &def->rules->tuning;
    const SureThing *floor = sure_world_thing(def->world, mover->floor);
    bool upright = hero->gravity == SURE_GRAVITY_DOWN;
    bool on_floor = mover->flags & SURE_MOVER_ON_FLOOR;
    bool on_slope = upright && mover->floor_normal.x != 0;
    bool rises = upright && hero->state == SURE_STATE_JUMP;
    bool lets_go = rises && !(hero->held & SURE_BUTTON_JUMP);
    bool runs = upright && hero->state == SURE_STATE_RUN;
    bool too_fast = runs && fabs(mover->velocity.x) > tuning->run.speed;
    bool sprints = hero->held & SURE_BUTTON_SPRINT;
    const Sight sights[] = {
        {"a wind", game->level.internal.drift.x != 0},
        {"a gravity zone", game->level.internal.gravity != 0},
        {"a coyote jump", result->helped & SURE_HELPED_COYOTE},
        {"a buffered jump", result->helped & SURE_HELPED_BUFFER},
        {"a corner correction", result->helped & SURE_HELPED_CORNER},
        {"a ledge assist", result->helped & SURE_HELPED_LEDGE},
        {"a step up", result->move.flags & SURE_MOVED_UP_STEP},
        {"a moving platform", mover->flags & SURE_MOVER_RIDING},
        {"a one-way", mover->flags & SURE_MOVER_ON_ONE_WAY},
        {"a slope", on_slope},
        {"a held take-off speed", hero->jump_hold > 0},
        {"a heavier release", lets_go && tuning->jump.release_gravity > 1},
        {"a capped release",
         lets_go && tuning->jump.cut_speed > 0 && -mover->velocity.y <= tuning->jump.cut_speed},
        {"a running jump's bonus",
         rises && tuning->jump.run_bonus > 0 && -mover->velocity.y > tuning->jump.speed},
        {"a sprint", too_fast && sprints && tuning->run.sprint_speed > 0},
        {"speed that wears off", too_fast && !sprints && tuning->run.sprint_speed > 0},
        {"a slope's pull", on_slope && tuning->run.slope_pull > 0},
        {"a diagonal dash", hero->dash_y != 0 && !(hero->doing & SURE_DOING_STRAIGHT_DASH)},
        {"a dash straight up or down", hero->doing & SURE_DOING_STRAIGHT_DASH},
        {"a wall that is spent", hero->spent_wall != 0},
        {"a lift's boost", hero->boost != 0},
        {"a ride on a turning platform",
         sure_world_angle(def->world, mover->floor, game->tick) != 0},
        {"a crate that falls", has_crate_moved(&game->crates, false)},
        {"a crate that has gone sideways", has_crate_moved(&game->crates, true)},
        {"a crate that is stood on", floor && floor->kind == SURE_THING_CRATE},
        {"a crate on a switch", game->crates.held != 0},
        {"a player on a head", sure_crowd_player(mover->floor) >= 0},
        {"a player against another", is_against_player(&result->move, SURE_SIDE_WALL)},
        {"a player under another", is_against_player(&result->move, SURE_SIDE_CEILING)},
    };
    _Static_assert(sizeof sights < sizeof coverage->sights, "the list has room, and an end");
    for (size_t i = 0; i < sizeof sights / sizeof *sights; i++) {
        coverage->sights[i] = (Sight){sights[i].what, coverage->sights[i].seen || sights[i].seen};
    }
    coverage->events |= result->events;
    coverage->move_events |= result->move_events;
    coverage->things |= result->things.events;
    coverage->footing |= (unsigned)on_floor << hero->gravity;
}

static inline bool covered(bool happened, const char *kind, const char *what)
{
    if (!happened) {
        printf("FAILED: no replay has %s%s\n", kind, what);
    }
    return happened;
}

static inline bool check_coverage(const Coverage *coverage)
{
    const uint32_t needs_a_game = SURE_EVENT_IMPULSE | SURE_EVENT_STUCK;
    bool all = true;
    for (uint32_t event = 1; event <= SURE_EVENT_RESPAWN; event <<= 1) {
        all &= covered((coverage->events | needs_a_game) & event, "", sure_event_name(event));
    }
    for (uint32_t event = 1; sure_move_event_name(event); event <<= 1) {
        all &= covered(coverage->move_events & event, "", sure_move_event_name(event));
    }
    for (int event = 0; sure_thing_event_name(event); event++) {
        all &= covered(coverage->things >> event & 1, "", sure_thing_event_name(event));
    }
    for (int gravity = 0; sure_gravity_name(gravity); gravity++) {
        all &= covered(coverage->footing >> gravity & 1, "a floor under gravity ",
                       sure_gravity_name(gravity));
    }
    for (const Sight *sight = coverage->sights; sight->what; sight++) {
        all &= covered(sight->seen, "", sight->what);
    }
    return all;
}

#endif
