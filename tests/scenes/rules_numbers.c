// The numbers that a step gives back are usable.
#include "scenes/step.h"

#include <math.h>

// How far a normal's length may be from 1. Rounding alone stays well within it.
#define UNIT_TOLERANCE 1e-6

static bool finite_pair(SureVec2 pair)
{
    return isfinite(pair.x) && isfinite(pair.y);
}

static bool all_finite(const Step *step)
{
    const SureMoveResult *move = &step->result->move;
    bool finite = finite_pair(step->after->position) && finite_pair(step->after->velocity) &&
                  finite_pair(step->after->floor_normal) && finite_pair(step->hero->impulse) &&
                  isfinite(step->hero->inherited) && isfinite(move->landing_speed);
    for (int i = 0; i < move->contact_count; i++) {
        const SureContact *contact = &move->contacts[i];
        finite = finite && finite_pair(contact->position) && isfinite(contact->speed) &&
                 fabs(hypot(contact->normal.x, contact->normal.y) - 1) < UNIT_TOLERANCE;
    }
    return finite;
}

const StepRule number_rules[] = {
    {all_finite, "a number is not finite, or a normal is not a unit"},
    {NULL, NULL},
};
