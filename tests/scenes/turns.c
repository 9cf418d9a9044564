// A watch follows a character's gravity: it keeps the character and the oracle in the frame in
// which that points down, so no rule of a step needs to know.
#include "scenes/step.h"

SureCharacter watch_view(const SureCharacter *hero)
{
    SureCharacter seen = *hero;
    if (hero->gravity != SURE_GRAVITY_DOWN) {
        Frame frame = frame_inverse(frame_of(hero->gravity));
        seen.mover.position = frame_apply(frame, hero->mover.position);
        seen.mover.velocity = frame_apply(frame, hero->mover.velocity);
        seen.mover.floor_normal = frame_apply(frame, hero->mover.floor_normal);
        seen.impulse = frame_apply(frame, hero->impulse);
    }
    return seen;
}

Figure watch_figure(const Watch *watch, const SureCharacter *seen, double shrink)
{
    const SureBodyDef *body = &sure_character_body(seen, watch->rules)->def;
    return figure_framed(figure_at(body, seen->mover.position, shrink),
                         frame_between(seen->gravity, watch->hero.gravity));
}

// The character as it would be after a turn about its middle, with nothing else changed.
static SureCharacter turned_in_place(const SureCharacter *seen, double height, int gravity)
{
    Frame frame = frame_between(seen->gravity, gravity);
    SureCharacter turned = *seen;
    SureVec2 feet = seen->mover.position;
    turned.gravity = (uint8_t)gravity;
    turned.mover.position = frame_apply(frame, (SureVec2){feet.x, feet.y - height / 2});
    turned.mover.position.y += height / 2;
    turned.mover.velocity = frame_apply(frame, seen->mover.velocity);
    turned.impulse = frame_apply(frame, seen->impulse);
    turned.inherited *= frame.right.x;
    turned.mover.flags &= STEP_TRAPPED;
    return turned;
}

void watch_place(Watch *watch, const SureCharacter *seen)
{
    if (seen->gravity != watch->hero.gravity) {
        Frame frame = frame_between(watch->hero.gravity, seen->gravity);
        oracle_reframe(&watch->oracle, frame);
        watch->weather.wind = figure_framed((Figure){watch->weather.wind, 0}, frame).core;
    }
    watch->hero = *seen;
    watch->twitches = (Twitches){0};
    watch->quiet_ticks = watch->hanging_ticks = watch->held_jump_ticks = watch->kicked_toward = 0;
}

const char *watch_flip(Watch *watch, const SureCharacter *seen, const SureStepResult *result)
{
    const SureCharacter *was = &watch->hero;
    bool flipped = result->move_events & SURE_MOVE_EVENT_FLIP;
    if (!flipped) {
        return seen->gravity == was->gravity ? NULL : "gravity turned in a step with no flip";
    }
    bool had_floor = (was->mover.flags & SURE_MOVER_ON_FLOOR) || was->coyote > 0;
    if (!watch->rules->tuning.jump.flips || !had_floor ||
        frame_between(was->gravity, seen->gravity).down.y != -1) {
        return "a flip is off, has no floor, or does not turn gravity over";
    }
    // The body crouches or stands before it flips.
    const uint16_t crouched = SURE_CHARACTER_CROUCHED;
    SureCharacter turned =
        turned_in_place(was, sure_character_body(seen, watch->rules)->def.height, seen->gravity);
    turned.flags = (uint16_t)((was->flags & ~crouched) | (seen->flags & crouched));
    watch_place(watch, &turned);
    return NULL;
}

bool watch_has_room_to_turn(const Watch *watch, int gravity)
{
    const SureCharacter *was = &watch->hero;
    double height = sure_character_body(was, watch->rules)->def.height;
    SureCharacter turned = turned_in_place(was, height, gravity);
    return !(was->mover.flags & STEP_TRAPPED) && !watch->in_company &&
           !oracle_meets(&watch->oracle, ORACLE_SOLIDS,
                         watch_figure(watch, &turned, STEP_SKIN / 2));
}

const char *watch_turn(Watch *watch, const SureCharacter *seen)
{
    const SureBodyDef *body = &sure_character_body(seen, watch->rules)->def;
    SureVec2 feet = turned_in_place(&watch->hero, body->height, seen->gravity).mover.position;
    // A quarter turn may shift the body along its length, as long as it still covers the square
    // that was at its middle.
    bool quarter = frame_between(watch->hero.gravity, seen->gravity).down.y == 0;
    double spare = quarter && !watch_has_room_to_turn(watch, seen->gravity)
                       ? (body->height - body->width) / 2
                       : 0;
    watch_place(watch, seen);
    if (fabs(seen->mover.position.x - feet.x) > fmax(-spare, 0) + ALWAYS_TOLERANCE ||
        fabs(seen->mover.position.y - feet.y) > fmax(spare, 0) + ALWAYS_TOLERANCE) {
        return "did not turn about its middle";
    }
    return oracle_meets(&watch->oracle, ORACLE_SOLIDS, watch_figure(watch, seen, ALWAYS_TOLERANCE))
               ? "turned into a solid"
               : NULL;
}

const char *watch_turn_by_code(Watch *watch, const SureCharacter *before,
                               const SureCharacter *after, SureGravity wanted)
{
    if (after->gravity == before->gravity) {
        if (sure_character_hash(before) != sure_character_hash(after)) {
            return "a turn that did not happen changed the character";
        }
        return before->gravity == wanted || !watch_has_room_to_turn(watch, wanted)
                   ? NULL
                   : "a turn was refused where there is room";
    }
    // A dash ends, a moving floor is left, and a floor may be met.
    bool is_free = !(before->flags & SURE_CHARACTER_DASHING) &&
                   !(before->mover.flags & SURE_MOVER_RIDING) &&
                   !(after->mover.flags & SURE_MOVER_ON_FLOOR);
    if (after->gravity != wanted ||
        (is_free && (after->mover.velocity.x != before->mover.velocity.x ||
                     after->mover.velocity.y != before->mover.velocity.y))) {
        return "a turn went the wrong way, or changed the velocity";
    }
    SureCharacter seen = watch_view(after);
    return watch_turn(watch, &seen);
}
