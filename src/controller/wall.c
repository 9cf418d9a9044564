// Sliding down walls, and jumping off them.
#include "base/exact.h"

#include "controller/moves.h"

// A wall to slide on or jump off is within 15 degrees of upright. A slope that is merely too steep
// to walk on, or the corner of a ledge, gives nothing to push on.
#define WALL_UPRIGHT_COSINE 0.965

enum {
    WALL_LIMITS = SURE_CHARACTER_NO_SLIDE | SURE_CHARACTER_NO_WALL_JUMP
};

// The WALL_LIMITS that a piece has.
static unsigned wall_limits(const SureStep *step, const SurePiece *piece)
{
    if (is_player_id(piece->id)) {
        return WALL_LIMITS; // two players could climb the air on each other
    }
    const SureThing *thing = piece_thing(step->world, piece);
    if (!thing) {
        return 0;
    }
    return (thing->slide ? 0U : SURE_CHARACTER_NO_SLIDE) |
           (thing->wall_jump ? 0U : SURE_CHARACTER_NO_WALL_JUMP);
}

// The side of the hero that an upright surface is on: -1 or 1. For any other surface, 0.
static int upright_side(SureVec2 normal)
{
    if (fabs(normal.x) < WALL_UPRIGHT_COSINE) {
        return 0;
    }
    return normal.x < 0 ? 1 : -1;
}

void sure_wall_forget(SureCharacter *hero)
{
    hero->wall = 0;
    hero->wall_coyote = 0;
    hero_clear_flags(hero, WALL_LIMITS);
}

// The last upright wall that the move touched, or NULL.
static const SureContact *touched_wall(const SureStep *step)
{
    const SureTuning *tuning = &step->rules->tuning;
    const SureMoveResult *move = &step->result->move;
    if (!(step->hero->mover.flags & SURE_MOVER_ON_WALL) ||
        (tuning->wall.jump_speed == 0 && tuning->wall.slide_speed == SURE_UNLIMITED)) {
        return NULL;
    }
    for (int i = move->contact_count - 1; i >= 0; i--) {
        if (move->contacts[i].side == SURE_SIDE_WALL && upright_side(move->contacts[i].normal)) {
            return &move->contacts[i];
        }
    }
    return NULL;
}

SURE_EXTERN_INLINE void sure_wall_remember(SureStep *step)
{
    SureCharacter *hero = step->hero;
    if (hero_on_floor(hero) || (hero->flags & SURE_CHARACTER_CLIMBING) ||
        (hero->doing & SURE_DOING_HANG)) {
        sure_wall_forget(hero);
        hero->spent_wall = 0;
        hero->wall_lock = 0;
        return;
    }
    const SureContact *wall = touched_wall(step);
    if (wall) {
        hero->wall = (int8_t)upright_side(wall->normal);
        if (hero->wall != hero->spent_wall) {
            hero->spent_wall = 0;
        }
        hero_clear_flags(hero, WALL_LIMITS);
        hero->flags |= (uint16_t)wall_limits(step, &wall->piece);
        // One more than the window, which is how touches_wall knows that it has not left yet.
        hero->wall_coyote = (uint16_t)(step->rules->internal.wall_coyote + 1);
    } else if (hero->wall_coyote > 1) {
        hero->wall_coyote--;
    } else {
        sure_wall_forget(hero);
    }
}

static bool touches_wall(const SureStep *step)
{
    return step->hero->wall_coyote > step->rules->internal.wall_coyote;
}

SURE_EXTERN_INLINE bool sure_wall_holds(const SureStep *step)
{
    const SureCharacter *hero = step->hero;
    return touches_wall(step) && step->axis * hero->wall > 0 && hero->mover.velocity.y >= 0 &&
           !(hero->flags & SURE_CHARACTER_NO_SLIDE);
}

SURE_EXTERN_INLINE void sure_wall_slide(SureStep *step)
{
    double speed = step->rules->tuning.wall.slide_speed;
    if (speed == SURE_UNLIMITED) {
        return;
    }
    step->internal.asked |= ASKED_WALL_SLIDE;
    if (sure_wall_holds(step)) {
        step->max_fall_speed = real_min(speed, step->max_fall_speed);
        step->state = SURE_STATE_WALL_SLIDE;
    }
}

static bool wall_within_reach(const SureStep *step, int side)
{
    const SureBody *body = hero_body(step->hero, step->rules);
    SureVec2 reach = {side * step->rules->tuning.wall.reach, 0};
    SureHit hit;
    // From inside a solid a cast meets its seams, and a hero that has only just been buried is not
    // yet marked as trapped.
    return side != step->hero->spent_wall && !hero_is_trapped(step->hero) &&
           sure_world_cast_body(step->world, step->tick - 1, body, step->hero->mover.position,
                                reach, solids_of(body), &hit) &&
           upright_side(hit.normal) == side && -hit.normal.y < body->internal.floor_cosine &&
           !(wall_limits(step, &hit.piece) & SURE_CHARACTER_NO_WALL_JUMP) &&
           sure_body_fits(body, step->world, step->tick - 1, step->hero->mover.position);
}

// `late` is set when the wall has been left already.
static int wall_to_jump_off(const SureStep *step, bool *late)
{
    const SureCharacter *hero = step->hero;
    bool barred = (hero->flags & SURE_CHARACTER_NO_WALL_JUMP) || hero->wall == hero->spent_wall;
    int remembered = barred ? 0 : hero->wall;
    if (remembered != 0 && touches_wall(step)) {
        return remembered;
    }
    if (wall_within_reach(step, hero->facing)) {
        return hero->facing;
    }
    if (wall_within_reach(step, -hero->facing)) {
        return -hero->facing;
    }
    *late = true;
    return remembered;
}

WallJump sure_wall_jump(SureStep *step)
{
    SureCharacter *hero = step->hero;
    const SureRules *rules = step->rules;
    // Holding jump hops along a floor, but must not kick off every wall that comes near.
    bool only_held =
        rules->tuning.jump.buffer_mode == SURE_BUFFER_HELD && !(step->pressed & ANY_JUMP_BUTTON);
    if (rules->tuning.wall.jump_speed == 0 || only_held) {
        return WALL_JUMP_NONE;
    }
    bool late = false;
    int side = wall_to_jump_off(step, &late);
    if (side == 0) {
        return WALL_JUMP_NONE;
    }
    if (rules->tuning.jump.prefer_floor && step->axis == 0 && !step->steered &&
        sure_lands_in_time_to_jump(step)) {
        return WALL_JUMP_WAITS;
    }
    if (late) {
        step->result->helped |= SURE_HELPED_COYOTE;
    }
    hero->spent_wall = (int8_t)(rules->tuning.wall.same_wall ? 0 : side);
    sure_dash_end(hero, rules);
    sure_wall_forget(hero);
    hero->impulse.x = hero->forced = 0;
    hero->inherited = 0;
    hero->facing = (int8_t)-side;
    hero->mover.velocity.x = -side * rules->tuning.wall.jump_push;
    hero->wall_lock = rules->internal.wall_lock;
    return WALL_JUMP_MADE;
}
