// Placing a character, and making its buttons.
#include "base/exact.h"

#include "controller/moves.h"

_Static_assert(sizeof(SureCharacter) == sizeof(SureMover) + 120, "a character has no padding");

SureButtons sure_buttons(unsigned held, double stick)
{
    double steps = stick > 0 || stick < 0 ? within_limit(stick, 1) * SURE_AXIS_MAX : 0;
    return (SureButtons){(uint16_t)held, (int16_t)(steps + (steps < 0 ? -0.5 : 0.5))};
}

double sure_buttons_axis(SureButtons buttons)
{
    return stick_direction(buttons);
}

bool sure_character_init(SureCharacter *hero, const SureRules *rules, const SureWorld *world,
                         SureTick tick, SureVec2 position)
{
    *hero = (SureCharacter){.facing = 1, .launch_lock = rules->internal.launch_lock};
    bool free = sure_mover_init(&hero->mover, &rules->body, world, tick, position);
    // The first step finds a buried body again, and so reports it with an event.
    hero->mover.flags &= (uint16_t)~SURE_MOVER_STUCK;
    hero->state = hero_on_floor(hero) ? SURE_STATE_IDLE : SURE_STATE_FALL;
    sure_swim_begin(hero, rules, world, tick);
    return free;
}

const SureBody *sure_character_body(const SureCharacter *hero, const SureRules *rules)
{
    return hero_body(hero, rules);
}

bool sure_character_ledge_ahead(const SureCharacter *hero, const SureRules *rules,
                                const SureWorld *world, SureTick tick, double ahead, double drop)
{
    SureWorld view;
    SureWorld unturned;
    SureCharacter upright = *hero;
    world = sure_frame_unturned(&unturned, world, sure_frame_pause(&upright));
    world = sure_frame_view(&view, world, sure_frame_enter(&upright));
    return sure_mover_ledge_ahead(&upright.mover, hero_body(hero, rules), world, tick, ahead, drop);
}

bool sure_character_teleport(SureCharacter *hero, const SureRules *rules, const SureWorld *world,
                             SureTick tick, SureVec2 position)
{
    SureWorld view;
    SureWorld unturned;
    SureGravity frame = sure_frame_pause(hero);
    SureGravity gravity = sure_frame_enter(hero);
    world = sure_frame_view(&view, sure_frame_unturned(&unturned, world, frame), gravity);
    position = between_frames(position, frame, gravity);
    bool fits = sure_mover_teleport(&hero->mover, hero_body(hero, rules), world, tick, position);
    sure_frame_leave(hero, gravity);
    sure_frame_resume(hero, frame);
    if (!fits) {
        return false;
    }
    hero_interrupt(hero);
    hero_clear_flags(hero, SURE_CHARACTER_CLIMBING);
    sure_wall_forget(hero);
    hero_end_coyote_time(hero);
    if (hero_on_floor(hero)) {
        hero_refill(hero);
    }
    return true;
}
