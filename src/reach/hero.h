// What the search asks about a hero, whichever way its gravity points.
#ifndef SURE_REACH_HERO_H
#define SURE_REACH_HERO_H

#include "geometry/frame.h"
#include "reach/gap.h"
#include "surefoot/game.h"

enum {
    GRAVITY_COUNT = SURE_GRAVITY_RIGHT + 1,
    ONLY_DOWN = 1 << SURE_GRAVITY_DOWN // as a set of gravities
};

static inline bool can_glide(const SureTuning *tuning)
{
    return tuning->glide.speed < SURE_UNLIMITED;
}

static inline bool can_aim_dash(const SureTuning *tuning)
{
    return tuning->dash.speed > 0 && tuning->dash.directions > 2;
}

// Adds to a set of gravities those that a jump can turn them into.
static inline unsigned with_flips(const SureTuning *tuning, unsigned gravities)
{
    const unsigned upright = 1 << SURE_GRAVITY_DOWN | 1 << SURE_GRAVITY_UP;
    const unsigned sideways = 1 << SURE_GRAVITY_LEFT | 1 << SURE_GRAVITY_RIGHT;
    if (!tuning->jump.flips) {
        return gravities;
    }
    return (gravities & upright ? upright : 0) | (gravities & sideways ? sideways : 0);
}

// The velocity in the hero's own frame: x is along its floor, and y is down.
static inline SureVec2 own_velocity(const SureCharacter *hero)
{
    return vec_to_frame(hero->mover.velocity, hero->gravity);
}

// The bounds of a body whose feet point along `gravity`.
static inline SureRect turned_body_rect(const SureBodyDef *body, SureVec2 feet, SureGravity gravity)
{
    if (gravity == SURE_GRAVITY_DOWN) {
        return body_rect(body, feet);
    }
    return rect_from_frame(body_rect(body, vec_to_frame(feet, gravity)), gravity);
}

// The bounds that the hero has when it stands up.
static inline SureRect standing_rect(const SureRules *rules, const SureCharacter *hero)
{
    return turned_body_rect(&rules->body.def, hero->mover.position, hero->gravity);
}

static inline bool is_on_floor(const SureGame *state)
{
    return state->hero.mover.flags & SURE_MOVER_ON_FLOOR;
}

static inline bool hero_is_on_floor_or_ladder(const SureCharacter *hero)
{
    return (hero->mover.flags & SURE_MOVER_ON_FLOOR) || (hero->flags & SURE_CHARACTER_CLIMBING);
}

static inline bool hero_is_swimming(const SureCharacter *hero)
{
    return hero->doing & SURE_DOING_SWIM;
}

// From a ledge, and not yet pulling up.
static inline bool hero_is_hanging(const SureCharacter *hero)
{
    return (hero->doing & (SURE_DOING_HANG | SURE_DOING_LEDGE_CLIMB)) == SURE_DOING_HANG;
}

// On a floor, a ladder or a ledge, or in water: somewhere that the hero can stay.
static inline bool hero_has_footing(const SureCharacter *hero)
{
    return hero_is_on_floor_or_ladder(hero) || hero_is_swimming(hero) || hero_is_hanging(hero);
}

static inline bool has_footing(const SureGame *state)
{
    return hero_has_footing(&state->hero);
}

// Whether a flight is over. It goes on through a hang, and up out of water.
static inline bool hero_has_landed(const SureCharacter *hero)
{
    return hero_is_on_floor_or_ladder(hero) ||
           (hero_is_swimming(hero) && own_velocity(hero).y >= 0);
}

#endif
