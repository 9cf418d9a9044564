// One member's move: a player's step, or a crate's fall and slide.
#include "base/exact.h"

#include "crowd/meeting.h"
#include "mover/drift.h"
#include "mover/mover.h"

// How far below its bottom a crate feels for the side of a hole, in px.
#define CRATE_HOLE_DEPTH 0.25

static double floor_carry(const SureMover *mover, const SureWorld *view, SureTick tick)
{
    SureFloor floor;
    if (!(mover->flags & SURE_MOVER_RIDING) || !sure_mover_floor(mover, view, tick, &floor)) {
        return 0;
    }
    return floor.velocity.x / view->tick_rate;
}

double sure_player_carry(const Meeting *meeting, const Member *player, const SureWorld *view)
{
    SureMover mover = meeting->before[player->number].mover;
    if (player->gravity == SURE_GRAVITY_DOWN) {
        return floor_carry(&mover, view, meeting->tick);
    }
    SureWorld turned;
    sure_frame_view(&turned, view, player->gravity);
    mover.position = vec_to_frame(mover.position, player->gravity);
    mover.floor_normal = vec_to_frame(mover.floor_normal, player->gravity);
    return floor_carry(&mover, &turned, meeting->tick);
}

// A push acts as a wind does, and makes up only what the body would not go anyway: `unaided` px to
// its own right. The result is in px/s, in the world.
static SureVec2 push_drift(const Meeting *meeting, const Member *member, double unaided)
{
    const Push *push = &member->attempt.push;
    double side = vec_to_frame(push->way, member->gravity).x;
    double distance = real_clamp(push->distance - unaided * side, 0, push->most);
    return vec_scale(push->way, distance * meeting->world->tick_rate);
}

// px that a velocity in the world takes a member to its own right in a tick.
static double px_across(const Meeting *meeting, const Member *member, SureVec2 velocity)
{
    return vec_to_frame(velocity, member->gravity).x * meeting->defs->rules->dt;
}

// A belt is no platform, and neither is a player or a crate.
static bool is_on_platform(const SureMover *mover, const SureWorld *world)
{
    const Item *floor = mover->flags & SURE_MOVER_RIDING ? world_item(world, mover->floor) : NULL;
    return floor && item_moves(floor);
}

static void move_player(Meeting *meeting, const Member *member, SureWorld *view, Outcome *outcome)
{
    int player = member->number;
    const SureGameDef *def = &meeting->defs[player];
    SureCharacter *hero = &meeting->games[player].hero;
    *hero = meeting->before[player];
    outcome->from = hero->mover.position;
    outcome->is_borne = meeting->near_count > 0 && is_on_platform(&hero->mover, meeting->world);
    outcome->carry = meeting->near_count > 0 ? sure_player_carry(meeting, member, view) : 0;
    double own = px_across(meeting, member, hero->mover.velocity);
    if (!vec_is_zero(member->attempt.push.way)) {
        view->situation.drift =
            vec_add(view->situation.drift, push_drift(meeting, member, outcome->carry + own));
    }
    step_hero(hero, def, view, meeting->tick, meeting->buttons[player], &meeting->results[player]);
    outcome->stride = real_max(fabs(own), fabs(px_across(meeting, member, hero->mover.velocity))) +
                      fabs(px_across(meeting, member, view->situation.drift));
    outcome->move = &meeting->results[player].move;
    outcome->flags = hero->mover.flags;
    outcome->figure = hero_figure(hero, def->rules);
}

// A game keeps only a crate's place and velocity. One that is not falling finds its floor again.
static void find_crate_floor(SureMover *mover, const SureBody *body, const SureWorld *view,
                             SureTick tick)
{
    Scan scan;
    scan_begin_body(&scan, body, view, tick - 1); // a floor that turns is exact as a step ends
    SureVec2 feet = mover->position;
    ScanHit hit;
    if (sure_scan_probe(&scan, &feet, vec_make(0, FIGURE_TOUCH), 1, &hit) &&
        body_side(body, hit.impact.normal) == SURE_SIDE_FLOOR) {
        sure_stand_on(mover, &hit.facet, hit.impact.normal);
    }
}

// A crate that slides along a level floor would skip a hole of its own width, which it fits for
// only an instant. So it stops where its back has just cleared the hole's near side.
static void stop_over_hole(SureMover *mover, SureVec2 from, const SureBody *body,
                           const SureWorld *view, SureTick tick)
{
    double way = mover->position.x - from.x;
    if (way == 0 || fabs(mover->position.y - from.y) > SURE_SKIN) {
        return;
    }
    double half = copysign(body->internal.half_width, way);
    SureVec2 below = {from.x, from.y + CRATE_HOLE_DEPTH};
    SureHit side;
    if (!sure_world_cast_ray(view, tick, below, vec_make(-half, 0), sure_filter_default(), &side)) {
        return;
    }
    SureVec2 over = {side.position.x + half, mover->position.y};
    if ((mover->position.x - over.x) * way > 0 && sure_body_fits(body, view, tick, over) &&
        !sure_world_cast_body(view, tick, body, over, vec_make(0, CRATE_HOLE_DEPTH),
                              sure_filter_default(), NULL)) {
        *mover = (SureMover){.position = over};
    }
}

static void move_crate(const Meeting *meeting, const Member *member, const SureWorld *view,
                       Outcome *outcome)
{
    SureBody body = sure_crate_body(meeting->world, member->number);
    SureMover *mover = &outcome->crate;
    outcome->from = box_feet(member->start.box);
    *mover = (SureMover){.position = outcome->from,
                         .velocity = meeting->crates_before.velocity[member->number]};
    if (member->on_floor) {
        find_crate_floor(mover, &body, view, meeting->tick);
    }
    outcome->is_borne = is_on_platform(mover, meeting->world);
    outcome->carry = floor_carry(mover, view, meeting->tick);
    SureVec2 drift = {0, 0};
    if (mover->flags & SURE_MOVER_ON_FLOOR) {
        drift = push_drift(meeting, member, outcome->carry);
    }
    outcome->stride =
        fabs(px_across(meeting, member, mover->velocity)) + fabs(px_across(meeting, member, drift));
    mover->velocity.y =
        real_min(mover->velocity.y + meeting->gravity * body.dt, meeting->max_fall_speed);
    (void)sure_move_adrift(mover, &body, view, meeting->tick, 0, drift, 0, &outcome->crate_move);
    if ((mover->flags & (SURE_MOVER_ON_FLOOR | MOVER_TRAPPED)) == SURE_MOVER_ON_FLOOR) {
        mover->velocity = vec_make(0, 0);
        stop_over_hole(mover, outcome->from, &body, view, meeting->tick);
    }
    outcome->move = &outcome->crate_move;
    outcome->flags = mover->flags;
    outcome->figure = member->start;
    outcome->figure.box = bounds_shift(member->start.box, vec_sub(mover->position, outcome->from));
}

void sure_member_move(Meeting *meeting, int member, Outcome *outcome)
{
    SureWorld view;
    sure_view_for_move(meeting, member, &view);
    if (meeting->members[member].kind == MEMBER_CRATE) {
        move_crate(meeting, &meeting->members[member], &view, outcome);
    } else {
        move_player(meeting, &meeting->members[member], &view, outcome);
    }
}

// Whether a crate that has not moved would also stay if no player were there.
static bool stays_by_itself(const Meeting *meeting, const Member *crate, const SureMover *mover)
{
    const SureThing *floor = sure_world_thing(meeting->world, mover->floor);
    bool is_carried = (mover->flags & SURE_MOVER_RIDING) &&
                      !(floor && floor->kind == SURE_THING_CRATE &&
                        world_item(meeting->world, mover->floor)->surface.conveyor == 0);
    for (int i = 0; i < meeting->near_count; i++) {
        const Member *other = &meeting->members[meeting->near[i].member];
        if (other->kind != MEMBER_CRATE && figures_touch(&other->now, &crate->now) &&
            !sure_rests_on(other, crate)) {
            return false;
        }
    }
    return (mover->flags & SURE_MOVER_ON_FLOOR) && !is_carried;
}

void sure_crate_commit(Meeting *meeting, int member, const Outcome *outcome)
{
    Member *crate = &meeting->members[member];
    SureCrates *crates = &meeting->games->crates;
    const SureMover *mover = &outcome->crate;
    if ((mover->flags & MOVER_TRAPPED) || crate->now.box.min.y > meeting->bottom) {
        sure_crate_remove(crates, crate->number, &crates->lost);
        return;
    }
    crates->velocity[crate->number] = mover->velocity;
    if (vec_length(vec_sub(mover->position, outcome->from)) > SURE_TOUCH) {
        SureVec2 home = box_feet(crate_item(meeting->world, crate->number)->outline.bounds);
        crates->offset[crate->number] = vec_sub(mover->position, home);
    } else { // so that rounding cannot stir a crate at rest
        crate->attempt.rests = crate->on_floor && stays_by_itself(meeting, crate, mover);
    }
}
