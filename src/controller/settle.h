// The last stage: what a move means for the state and the events.
#ifndef SURE_CONTROLLER_SETTLE_H
#define SURE_CONTROLLER_SETTLE_H

#include "controller/moves.h"

static inline uint32_t contact_events(unsigned before, unsigned now)
{
    unsigned gained = now & ~before;
    return (gained & SURE_MOVER_ON_FLOOR ? SURE_EVENT_LAND : 0U) |
           (before & ~now & SURE_MOVER_ON_FLOOR ? SURE_EVENT_LEAVE : 0U) |
           (gained & SURE_MOVER_ON_WALL ? SURE_EVENT_WALL : 0U) |
           (gained & SURE_MOVER_ON_CEILING ? SURE_EVENT_CEILING : 0U) |
           (gained & SURE_MOVER_STUCK ? SURE_EVENT_STUCK : 0U) |
           (gained & SURE_MOVER_CRUSHED ? SURE_EVENT_CRUSH : 0U);
}

static inline void report_zones_and_helps(SureStepResult *result)
{
    const SureMoveResult *move = &result->move;
    for (int i = 0; i < move->zone_count; i++) {
        result->events |= (move->zones[i].entered ? SURE_EVENT_ZONE_ENTER : 0U) |
                          (move->zones[i].left ? SURE_EVENT_ZONE_EXIT : 0U);
    }
    result->helped |= (move->flags & SURE_MOVED_ROUND_CORNER ? SURE_HELPED_CORNER : 0) |
                      (move->flags & SURE_MOVED_ONTO_LEDGE ? SURE_HELPED_LEDGE : 0);
}

SURE_INLINE int basic_state(const SureStep *step)
{
    const SureCharacter *hero = step->hero;
    if (!hero_on_floor(hero)) {
        return hero->mover.velocity.y < 0 ? SURE_STATE_JUMP : SURE_STATE_FALL;
    }
    double least = step->rules->tuning.run.idle_below;
    bool running = least > 0 ? fabs(hero->mover.velocity.x) >= least : step->axis != 0;
    return running ? SURE_STATE_RUN : SURE_STATE_IDLE;
}

static inline int state_among_moves(const SureStep *step)
{
    const SureCharacter *hero = step->hero;
    bool slide_is_over = step->state == SURE_STATE_WALL_SLIDE &&
                         (hero_on_floor(hero) || !(hero->mover.flags & SURE_MOVER_ON_WALL));
    if (step->state >= 0 && !slide_is_over) {
        return step->state;
    }
    if (hero->flags & SURE_CHARACTER_DASHING) {
        return SURE_STATE_DASH;
    }
    if (hero->flags & SURE_CHARACTER_CLIMBING) {
        return SURE_STATE_CLIMB;
    }
    return hero->flags & SURE_CHARACTER_CROUCHED ? SURE_STATE_CROUCH : basic_state(step);
}

// Ends are found by comparing with the last step's state, so that a move which an impulse or a
// teleport ended between steps is reported too.
static inline uint32_t move_events(const SureStep *step, int state)
{
    unsigned now = step->hero->flags;
    int before = step->hero->state;
    bool began_slide = state == SURE_STATE_WALL_SLIDE && before != SURE_STATE_WALL_SLIDE;
    return (began_slide ? SURE_EVENT_WALL_SLIDE : 0U) |
           (before == SURE_STATE_DASH && state != before ? SURE_EVENT_DASH_END : 0U) |
           (before == SURE_STATE_CLIMB && state != before ? SURE_EVENT_CLIMB_END : 0U) |
           (now & SURE_CHARACTER_STRUCK ? SURE_EVENT_IMPULSE : 0U);
}

static inline int settle_moves(SureStep *step)
{
    SureCharacter *hero = step->hero;
    sure_wall_remember(step);
    if (hero->flags & SURE_CHARACTER_PUSHED) {
        sure_pushes_settle(hero);
    }
    int state = state_among_moves(step);
    step->result->events |= move_events(step, state);
    hero_clear_flags(hero, SURE_CHARACTER_STRUCK |
                               (hero->mover.velocity.y < 0 ? 0 : SURE_CHARACTER_CAN_CUT));
    return state;
}

SURE_INLINE void stage_settle(SureStep *step, bool plain)
{
    SureCharacter *hero = step->hero;
    SureStepResult *result = step->result;
    if (hero->mover.flags != step->internal.contacts) {
        result->events |= contact_events(step->internal.contacts, hero->mover.flags);
    }
    if (result->move.flags | result->move.zone_roles) {
        report_zones_and_helps(result);
    }
    if (hero_on_floor(hero)) {
        hero->coyote = 0;
        hero_refill(hero);
    }
    int state = plain ? basic_state(step) : settle_moves(step);
    result->previous_state = hero->state;
    result->state_changed = state != hero->state;
    hero->state = (uint8_t)state;
}

#endif
