// The character's state and events agree with how it moves.
#include "scenes/step.h"

// Long enough for any fall to pick up speed.
#define MOST_HANGING_TICKS 30

static bool same_pair(SureVec2 a, SureVec2 b)
{
    return a.x == b.x && a.y == b.y;
}

// A body that is caught off the floor can neither jump nor fall, so the game would be over.
static bool does_not_hang(const Step *step)
{
    return step->watch->hanging_ticks < MOST_HANGING_TICKS;
}

static bool land_follows_air(const Step *step)
{
    return !(step->result->events & SURE_EVENT_LAND) ||
           !(step->before->flags & SURE_MOVER_ON_FLOOR);
}

static bool is_on_belt(const Step *step)
{
    Figure figure = figure_at(step->old_body, step->before->position, -ALWAYS_TOLERANCE);
    for (int i = 0; i < step->oracle->count; i++) {
        const OraclePiece *piece = &step->oracle->pieces[i];
        if (piece->shape.conveyor != 0 && oracle_piece_meets(piece, figure)) {
            return true;
        }
    }
    return false;
}

// Whether the character stood still before the step, with nothing to make it move.
static bool was_at_rest(const Step *step)
{
    const SureCharacter *was = &step->watch->hero;
    Extent wind = step->watch->weather.wind;
    bool calm = wind.left == 0 && wind.right == 0 && wind.top == 0;
    const SureTuning *tuning = &step->rules->tuning;
    bool is_pulled = (tuning->run.slope_pull > 0 && was->mover.floor_normal.x != 0) ||
                     (tuning->swim.gravity < 0 && (was->doing & SURE_DOING_SWIM));
    return calm && !is_pulled && !step->watch->in_company &&
           !step_any_change_is_near(step, ALWAYS_TOLERANCE) && step->watch->quiet_ticks > 1 &&
           (was->mover.flags & SURE_MOVER_ON_FLOOR) &&
           same_pair(was->mover.velocity, (SureVec2){0, 0}) && was->buffer == 0 &&
           !(was->flags &
             (SURE_CHARACTER_PUSHED | SURE_CHARACTER_DASHING | SURE_CHARACTER_CLIMBING)) &&
           !(was->mover.flags & STEP_TRAPPED) && step->body == step->old_body &&
           !is_on_belt(step) && !step_any_platform_is_near(step, ALWAYS_TOLERANCE);
}

static bool rest_lasts(const Step *step)
{
    if (!was_at_rest(step)) {
        return true;
    }
    return same_pair(step->before->position, step->after->position) &&
           same_pair(step->before->velocity, step->after->velocity) &&
           (step->after->flags & SURE_MOVER_ON_FLOOR) &&
           !(step->result->events & ~(uint32_t)SURE_EVENT_STAND);
}

const StepRule state_rules[] = {
    {does_not_hang, "hangs in the air"},
    {land_follows_air, "landed without time in the air"},
    {rest_lasts, "did not stay at rest"},
    {NULL, NULL},
};
