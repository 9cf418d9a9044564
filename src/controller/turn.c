// Turning a hero's gravity.
#include "base/exact.h"

#include "controller/moves.h"

// How far a body can go along `way`, up to `most` px.
static double room_along(const SureBody *body, const SureWorld *world, SureTick tick, SureVec2 feet,
                         SureVec2 way, double most)
{
    SureHit hit;
    bool stopped =
        sure_world_cast_body(world, tick, body, feet, vec_scale(way, most), solids_of(body), &hit);
    return stopped ? most * hit.fraction : most;
}

// The square or circle at a body's middle is the same after a quarter turn, so it is free. The body
// grows out of it toward both ends, and what one end has no room for goes to the other. So it never
// passes through a solid.
static SureVec2 shift_for_quarter_turn(const SureBody *body, const SureWorld *world, SureTick tick,
                                       SureVec2 middle)
{
    SureBodyDef def = body->def;
    double spare = fabs(def.height - def.width) / 2;
    SureVec2 along = def.height > def.width ? vec_make(0, 1) : vec_make(1, 0);
    def.width = def.height = real_min(def.width, def.height);
    SureBody core;
    if (!sure_body_prepare(&core, &def, world->tick_rate, NULL)) {
        return vec_make(0, 0);
    }
    SureVec2 feet = {middle.x, middle.y + def.height / 2};
    double ahead = room_along(&core, world, tick, feet, along, spare);
    double behind = room_along(&core, world, tick, feet, vec_scale(along, -1), spare);
    return vec_scale(along, ahead - behind);
}

// Takes a hero, in its own frame, off whatever it stands on or holds.
static void cut_loose(SureCharacter *hero, const SureRules *rules, const SureWorld *world,
                      SureTick tick)
{
    SureFloor floor;
    sure_dash_end(hero, rules);
    if ((hero->mover.flags & SURE_MOVER_RIDING) &&
        sure_mover_floor(&hero->mover, world, tick + 1, &floor)) {
        sure_pushes_inherit(hero, sure_pushes_kept(rules, floor.velocity, false));
    }
    hero_interrupt(hero);
    hero_stop_doing(hero, SURE_DOING_PUSH | SURE_DOING_LEDGE_DROP);
    hero_clear_flags(hero,
                     SURE_CHARACTER_CLIMBING | SURE_CHARACTER_CAN_CUT | SURE_CHARACTER_REACHING);
    hero_end_coyote_time(hero);
    sure_wall_forget(hero);
    hero->spent_wall = 0;
    hero->jump_hold = 0;
    hero->forced = 0;
    hero->mover.lead = 0;
}

static bool turn_between_steps(SureCharacter *hero, const SureRules *rules, const SureWorld *world,
                               SureTick tick, SureGravity gravity)
{
    if ((unsigned)gravity == hero->gravity) {
        return true;
    }
    if ((unsigned)gravity > SURE_GRAVITY_RIGHT || hero_is_trapped(hero)) {
        return false;
    }
    SureWorld view;
    SureCharacter turned = *hero;
    const SureBody *body = hero_body(hero, rules);
    SureVec2 to_feet = {0, body->def.height / 2};
    SureGravity old = sure_frame_enter(&turned);
    cut_loose(&turned, rules, sure_frame_view(&view, world, old), tick);

    const SureWorld *seen = sure_frame_view(&view, world, gravity);
    SureVec2 middle = between_frames(vec_sub(turned.mover.position, to_feet), old, gravity);
    SureVec2 feet = vec_add(middle, to_feet);
    if (gravity_is_sideways(old) != gravity_is_sideways(gravity) &&
        !sure_body_fits(body, seen, tick, feet)) {
        feet = vec_add(feet, shift_for_quarter_turn(body, seen, tick, middle));
    }
    if (!sure_mover_teleport(&turned.mover, body, seen, tick, feet)) {
        return false;
    }
    turned.mover.velocity = between_frames(turned.mover.velocity, old, gravity);
    turned.impulse = vec_make(between_frames(turned.impulse, old, gravity).x, 0);
    turned.inherited = between_frames(vec_make(turned.inherited, 0), old, gravity).x;
    if (between_frames(vec_make(1, 0), old, gravity).x < 0) {
        turned.facing = (int8_t)-turned.facing;
    }
    hero_protect_rise(&turned);
    sure_frame_leave(&turned, gravity);
    *hero = turned;
    return true;
}

SURE_NOINLINE bool sure_character_turn(SureCharacter *hero, const SureRules *rules,
                                       const SureWorld *world, SureTick tick, SureGravity gravity)
{
    SureWorld view;
    SureGravity frame = sure_frame_pause(hero);
    bool turned =
        turn_between_steps(hero, rules, sure_frame_unturned(&view, world, frame), tick, gravity);
    sure_frame_resume(hero, frame);
    return turned;
}
