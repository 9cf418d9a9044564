// The last stage: what a move means for the state and the events.
#include "base/exact.h"

#include "controller/moves.h"

static uint32_t contact_events(unsigned before, unsigned now)
{
    static const struct {
        unsigned flags;
        uint32_t event;
    } first_contacts[] = {
        {SURE_MOVER_ON_FLOOR, SURE_EVENT_LAND},      {SURE_MOVER_ON_WALL, SURE_EVENT_WALL},
        {SURE_MOVER_ON_CEILING, SURE_EVENT_CEILING}, {SURE_MOVER_STUCK, SURE_EVENT_STUCK},
        {SURE_MOVER_CRUSHED, SURE_EVENT_CRUSH},
    };
    uint32_t events = 0;
    for (size_t i = 0; i < sizeof first_contacts / sizeof *first_contacts; i++) {
        if (now & ~before & first_contacts[i].flags) {
            events |= first_contacts[i].event;
        }
    }
    if (before & ~now & SURE_MOVER_ON_FLOOR) {
        events |= SURE_EVENT_LEAVE;
    }
    return events;
}

static void report_zones_and_assists(SureStepResult *result)
{
    const SureMoveResult *move = &result->move;
    for (int i = 0; i < move->zone_count; i++) {
        if (move->zones[i].entered) {
            result->events |= SURE_EVENT_ZONE_ENTER;
        }
        if (move->zones[i].left) {
            result->events |= SURE_EVENT_ZONE_EXIT;
        }
    }
    if (move->flags & SURE_MOVED_ROUND_CORNER) {
        result->helped |= SURE_HELPED_CORNER;
    }
    if (move->flags & SURE_MOVED_ONTO_LEDGE) {
        result->helped |= SURE_HELPED_LEDGE;
    }
}

static bool is_running(const SureStep *step)
{
    double least = step->rules->tuning.run.idle_below;
    if (least > 0) {
        return fabs(step->hero->mover.velocity.x) >= least;
    }
    return step->axis != 0;
}

// A fall that the next tick would turn into a slide, a climb or a hang is not shown for its one
// tick.
SURE_NOINLINE static int state_as_fall_begins(const SureStep *step)
{
    if ((step->internal.asked & ASKED_CLIMB) && step->hero->state == SURE_STATE_JUMP &&
        sure_ladder_is_next(step)) {
        return SURE_STATE_JUMP;
    }
    if (step->rules->tuning.ledge.reach > 0 && step->hero->state == SURE_STATE_JUMP &&
        sure_ledge_is_next(step)) {
        return SURE_STATE_JUMP;
    }
    if ((step->internal.asked & ASKED_WALL_SLIDE) && sure_wall_holds(step)) {
        return SURE_STATE_WALL_SLIDE;
    }
    return SURE_STATE_FALL;
}

static int state_of_move(const SureCharacter *hero)
{
    if (hero->flags & SURE_CHARACTER_DASHING) {
        return SURE_STATE_DASH;
    }
    if (hero->flags & SURE_CHARACTER_CLIMBING) {
        return SURE_STATE_CLIMB;
    }
    if (hero->flags & SURE_CHARACTER_CROUCHED) {
        return SURE_STATE_CROUCH;
    }
    if (hero->doing & SURE_DOING_HANG) {
        return SURE_STATE_HANG;
    }
    return hero->doing & SURE_DOING_DIVE ? SURE_STATE_DIVE : SURE_STATE_SWIM;
}

// The first of these that holds is the state.
SURE_INLINE int choose_state(const SureStep *step)
{
    const SureCharacter *hero = step->hero;
    bool slide_is_over = step->state == SURE_STATE_WALL_SLIDE &&
                         (hero_on_floor(hero) || !(hero->mover.flags & SURE_MOVER_ON_WALL));
    if (step->state >= 0 && !slide_is_over) {
        return step->state;
    }
    const unsigned moves =
        SURE_CHARACTER_DASHING | SURE_CHARACTER_CLIMBING | SURE_CHARACTER_CROUCHED;
    if ((hero->flags & moves) ||
        (hero->doing & (SURE_DOING_HANG | SURE_DOING_DIVE | SURE_DOING_SWIM))) {
        return state_of_move(hero);
    }
    if (!hero_on_floor(hero)) {
        if (hero->mover.velocity.y < 0) {
            return SURE_STATE_JUMP;
        }
        int state = hero->state == SURE_STATE_FALL ? SURE_STATE_FALL : state_as_fall_begins(step);
        return state == SURE_STATE_FALL && (step->internal.asked & ASKED_GLIDE) ? SURE_STATE_GLIDE
                                                                                : state;
    }
    if ((step->internal.asked & ASKED_CROUCH) && sure_crouch_is_next(step)) {
        return SURE_STATE_CROUCH; // a landing with down held is not shown standing for one tick
    }
    return is_running(step) ? SURE_STATE_RUN : SURE_STATE_IDLE;
}

// A move's end is found from the change of state, so that one which an impulse or a teleport ended
// between steps is reported too.
static void report_state_change(const SureStep *step, int before, int now)
{
    static const struct {
        uint16_t begins, ends, move_begins, move_ends;
    } events[SURE_STATE_SWIM + 1] = {
        [SURE_STATE_WALL_SLIDE] = {.begins = SURE_EVENT_WALL_SLIDE},
        [SURE_STATE_DASH] = {.ends = SURE_EVENT_DASH_END},
        [SURE_STATE_CLIMB] = {.ends = SURE_EVENT_CLIMB_END},
        [SURE_STATE_HANG] = {.move_begins = SURE_MOVE_EVENT_HANG,
                             .move_ends = SURE_MOVE_EVENT_HANG_END},
        [SURE_STATE_GLIDE] = {.move_begins = SURE_MOVE_EVENT_GLIDE,
                              .move_ends = SURE_MOVE_EVENT_GLIDE_END},
        [SURE_STATE_DIVE] = {.move_ends = SURE_MOVE_EVENT_DIVE_END},
    };
    before = before > SURE_STATE_SWIM ? SURE_STATE_IDLE : before; // a game's own have none
    now = now > SURE_STATE_SWIM ? SURE_STATE_IDLE : now;
    step->result->events |= (uint32_t)(events[before].ends | events[now].begins);
    uint32_t move_events = (uint32_t)(events[before].move_ends | events[now].move_begins);
    if (move_events) {
        report_move_event(step, move_events);
    }
}

// What the move's end means for swimming, diving and pushing.
SURE_INLINE void settle_doing(const SureStep *step)
{
    SureCharacter *hero = step->hero;
    const SureTuning *tuning = &step->rules->tuning;
    bool in_zone = step->result->move.zone_roles & SURE_ROLE_BIT(SURE_ROLE_ZONE);
    if ((in_zone && tuning->swim.speed > 0) ||
        (hero->doing & (SURE_DOING_SWIM | SURE_DOING_SURFACE))) {
        sure_swim_settle(step);
    }
    if (hero->doing & SURE_DOING_DIVE) {
        sure_dive_settle(step);
    }
    if (((hero->mover.flags & SURE_MOVER_ON_WALL) && tuning->body.push_speed > 0) ||
        (hero->doing & SURE_DOING_PUSH)) {
        sure_crate_push_settle(step);
    }
    if ((hero->doing & SURE_DOING_LADDER_DROP) && vertical_direction(step) == 0) {
        hero_stop_doing(hero, SURE_DOING_LADDER_DROP);
    }
}

SURE_EXTERN_INLINE void sure_step_settle(SureStep *step)
{
    SureCharacter *hero = step->hero;
    SureStepResult *result = step->result;
    if (hero->mover.flags != step->internal.contacts) {
        result->events |= contact_events(step->internal.contacts, hero->mover.flags);
        result->internal.air_jumps_used = hero->air_jumps_used;
        result->internal.dashes_used = hero->dashes_used;
    }
    if (result->move.flags | result->move.zone_roles) {
        report_zones_and_assists(result);
    }
    if (hero_on_floor(hero)) {
        hero_end_coyote_time(hero);
        hero_refill(hero);
    }
    if (hero->doing || step->rules->internal.swims_or_pushes) {
        settle_doing(step);
    }
    sure_wall_remember(step);
    if (hero->flags & SURE_CHARACTER_PUSHED) {
        sure_pushes_after_move(step);
    }
    if (hero->flags & SURE_CHARACTER_STRUCK) {
        hero_clear_flags(hero, SURE_CHARACTER_STRUCK);
        result->events |= SURE_EVENT_IMPULSE;
    }
    if (!(hero->mover.velocity.y < 0)) {
        hero_clear_flags(hero, SURE_CHARACTER_CAN_CUT | SURE_CHARACTER_THROWN);
    }

    int state = choose_state(step);
    result->previous_state = hero->state;
    result->state_changed = state != hero->state;
    if (result->state_changed) {
        report_state_change(step, hero->state, state);
        hero->state = (uint8_t)state;
    }
    if (step->internal.gravity != SURE_GRAVITY_DOWN) {
        sure_frame_leave_step(step);
    }
}
