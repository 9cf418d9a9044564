#include "base/exact.h"

#include "mover/slices.h"

#include <string.h>

enum {
    SLICES_MOST = 128, // past it a stand-in is further off in mid-slice, and as exact at the ends
    SLICE_UNITS = 32   // in a slice that has not been halved
};

// A rider's anchor is the point of its core that is nearest to its floor, so that it keeps its
// place there. Any other body's is its middle.
static SureVec2 slice_anchor(const Move *move, SureVec2 center)
{
    const SureMover *mover = &move->before;
    const Item *floor = mover->flags & SURE_MOVER_ON_FLOOR
                            ? world_item(move->scan.search.world, mover->floor)
                            : NULL;
    if (!floor || !item_turns(floor)) {
        return center;
    }
    SureVec2 core = move->scan.shell.outer.core;
    return vec_make(center.x - real_sign(mover->floor_normal.x) * core.x, center.y + core.y);
}

static double slice_share(const Slicer *slicer)
{
    return (double)slicer->length / slicer->total;
}

static void begin_slice(Slicer *slicer, Move *move, int length)
{
    slicer->length = length;
    double share = slice_share(slicer);
    slicer->slice_body.dt = slicer->body->dt * share;
    slicer->slice_body.internal.rate = slicer->body->internal.rate / share;
    move->before = slicer->mover;
    move->drift = vec_scale(slicer->drift, share);
    move->carry = vec_scale(slicer->carry, share);
    move->borne = slicer->borne;
    result_clear(move->result);
    move->result->flags = slicer->result->flags & SURE_MOVED_ROUND_CORNER; // once in a move
    move->time = 0;
    move->waypoint_count = 0;
    move_go_to(move, move->before.position);

    SureGravity gravity = slicer->world->situation.gravity;
    const Shell *shell = &move->scan.shell;
    SureVec2 center = shell_center(shell, move->before.position);
    slicer->slice = (Slice){(double)slicer->done / slicer->total,
                            (double)(slicer->done + length) / slicer->total,
                            {size_in_frame(shell->outer.core, gravity), shell->outer.radius},
                            vec_from_frame(center, gravity),
                            vec_from_frame(slice_anchor(move, center), gravity),
                            move->scan.floor_cosine};
}

// Cuts the move from its start, and readies the first slice.
static void begin_first_slice(Slicer *slicer, Move *move)
{
    double needed = sure_slices_needed(slicer, &move->scan);
    int count = 1 + (int)real_min(needed, SLICES_MOST - 1);
    slicer->total = count * SLICE_UNITS;
    slicer->done = 0;
    slicer->short_enough =
        needed * SLICE_UNITS <= count ? SLICE_UNITS : (int)real_max(count / needed, 1);
    slicer->near_turning = needed > 0;
    slicer->mover = slicer->start;
    slicer->carry = slicer->drift;
    slicer->borne = slicer->start_borne;
    slicer->lead = 0;
    slicer->near_zone = slicer->had_floor = false;
    slicer->slice_body = *slicer->body;
    result_clear(slicer->result);
    slicer->result->flags = slicer->start_flags;
    slicer->waypoint_count = 1;
    if (slicer->start_flags & SURE_MOVED_OUT) {
        slicer->path[slicer->waypoint_count++] = (Waypoint){slicer->start.position, 0};
    }
    move->earlier_flags = 0;
    move->snapped = slicer->may_step_down ? 0 : body_snap_depth(slicer->body);
    begin_slice(slicer, move, SLICE_UNITS);
}

SURE_NOINLINE void sure_slices_begin(Slicer *slicer, Move *move)
{
    slicer->world = move->scan.search.world;
    slicer->body = move->body;
    slicer->result = move->result;
    slicer->start = move->before;
    slicer->drift = move->drift;
    slicer->start_borne = move->borne;
    slicer->start_flags = move->result->flags;
    slicer->start_checked = false;
    slicer->may_step_down = true;
    slicer->path[0] = move->path[0];

    slicer->view = *slicer->world;
    slicer->view.situation.slice = &slicer->slice;
    move->scan.search.world = &slicer->view;
    move->body = &slicer->slice_body;
    move->result = &slicer->slice_result;
    begin_first_slice(slicer, move);
}

static bool is_held_fast(const SureMover *mover)
{
    return mover->flags & (SURE_MOVER_CRUSHED | SURE_MOVER_STUCK);
}

// Whether the first slice gave cause to think that the body starts inside a solid.
static bool may_start_inside(const Slicer *slicer, const Move *move)
{
    return slicer->done == 0 && slicer->near_turning && !slicer->start_checked &&
           (is_held_fast(&slicer->start) || (move->after.flags & SURE_MOVER_STUCK) ||
            (move->result->flags & SURE_MOVED_OUT));
}

// Stand-ins are true only round a body that is clear of them. So a body is lifted out in a slice of
// no length, which has every solid as it really is. False when it has to stay inside.
static bool start_outside(Slicer *slicer, Move *move)
{
    begin_slice(slicer, move, slicer->length);
    slicer->slice.end = 0;
    scan_forget(&move->scan);
    if (sure_scan_blocked(&move->scan, move->before.position, 0) && !sure_lift_out(move)) {
        return false;
    }
    slicer->start = move->before;
    slicer->start_flags |= move->result->flags;
    return true;
}

// Whether the slice met something part of the way through, where the stand-ins are not exact.
static bool met_something_new(const Move *move)
{
    for (int i = 0; i < move->waypoint_count; i++) {
        if (move->path[i].time > 0 && move->path[i].time < 1) {
            return true;
        }
    }
    return false;
}

// Whether a waypoint is where a steady motion between two others would have been anyway.
static bool is_on_steady_way(const Waypoint *from, const Waypoint *middle, const Waypoint *to)
{
    double share =
        to->time > from->time ? (middle->time - from->time) / (to->time - from->time) : 0;
    SureVec2 expected = vec_along(from->feet, vec_sub(to->feet, from->feet), share);
    return vec_length(vec_sub(middle->feet, expected)) <= SURE_TOUCH;
}

// Adds to the whole path, which keeps only its turns. One that is full loses every other point.
static void add_waypoint(Slicer *slicer, SureVec2 feet, double time)
{
    Waypoint *last = &slicer->path[slicer->waypoint_count - 1];
    if (slicer->near_turning && last > slicer->path &&
        is_on_steady_way(last - 1, last, &(Waypoint){feet, time})) {
        slicer->waypoint_count--;
    }
    if (slicer->waypoint_count == MOVE_MAX_WAYPOINTS) {
        slicer->waypoint_count /= 2;
        for (size_t i = 1; i < (size_t)slicer->waypoint_count; i++) {
            slicer->path[i] = slicer->path[2 * i];
        }
    }
    slicer->path[slicer->waypoint_count++] = (Waypoint){feet, time};
}

// A hollow that turns may have no room for a body that stays upright. The body then starts a slice
// inside the stand-in, though it was never put inside anything. This is whether it had no way out
// of that, or only one through a one-way.
static bool is_caught_by_turning(const Slicer *slicer, Move *move)
{
    if (slicer->done == 0 || !(move->result->flags & SURE_MOVED_OUT)) {
        return (move->after.flags & SURE_MOVER_STUCK) && slicer->near_turning;
    }
    SureVec2 feet = slicer->mover.position;
    ScanHit hit;
    return sure_scan_probe(&move->scan, &feet, vec_sub(move->before.position, feet), 0, &hit) &&
           hit.facet.one_way;
}

// Makes the slice one in which the body is crushed from the start.
static void crush_in_slice(Slicer *slicer, Move *move)
{
    begin_slice(slicer, move, slicer->length);
    move->time = 1;
    move_go_to(move, move->before.position);
    sure_stop_crushed(move);
}

static void take_in_slice(Slicer *slicer, Move *move)
{
    const SureMoveResult *part = move->result;
    unsigned assists = SURE_MOVED_ONTO_LEDGE | (SURE_MOVED_ROUND_CORNER & ~slicer->result->flags);
    if (part->flags & assists) {
        slicer->lead += move->after.lead;
        move->after.lead = 0;
    }
    move->snapped += sure_snap_depth_used(move);
    sure_report_slice(slicer->result, part);
    if (!slicer->had_floor) {
        slicer->result->landing_speed = part->landing_speed;
    }
    slicer->had_floor |= part->landing_speed > 0 || (move->after.flags & SURE_MOVER_ON_FLOOR);
    slicer->near_zone |= move->scan.kept.near_zone;
    if (part->flags & SURE_MOVED_CLEAR) {
        double *escape = &slicer->slice_body.def.crush_escape;
        *escape = real_max(*escape - move->escaped, 0);
    }
    move->earlier_flags |= move->after.flags & (SURE_MOVER_ON_WALL | SURE_MOVER_ON_CEILING);
    for (int i = 1; i < move->waypoint_count; i++) {
        double time = (slicer->done + move->path[i].time * slicer->length) / slicer->total;
        add_waypoint(slicer, move->path[i].feet, time);
    }
    slicer->mover = move->after;
    slicer->borne = move->borne;
    // A body that has left its floor is carried by it for the rest of the tick, as in a whole move.
    bool on_floor = move->after.flags & SURE_MOVER_ON_FLOOR;
    slicer->carry = on_floor ? slicer->drift : vec_scale(move->carry, 1 / slice_share(slicer));
    slicer->done += slicer->length;
}

// The longest slice that can start where the last one ended: the other half of what was halved.
static int next_length(const Slicer *slicer)
{
    int length = SLICE_UNITS;
    while (slicer->done % length != 0) {
        length /= 2;
    }
    return length;
}

// Leaves the move as the whole of its slices.
static void end_slices(Slicer *slicer, Move *move)
{
    if (slicer->done < slicer->total) {
        add_waypoint(slicer, move->after.position, 1);
    }
    if (!is_held_fast(&move->after)) {
        move->after.flags |= (uint16_t)move->earlier_flags;
    }
    move->after.lead += slicer->lead;
    move->scan.search.world = slicer->world;
    move->body = slicer->body;
    move->result = slicer->result;
    move->scan.kept.near_zone = slicer->near_zone;
    move->waypoint_count = slicer->waypoint_count;
    memcpy(move->path, slicer->path, (size_t)slicer->waypoint_count * sizeof *move->path);
}

SURE_NOINLINE bool sure_slices_next(Slicer *slicer, Move *move)
{
    if (may_start_inside(slicer, move)) {
        slicer->start_checked = true;
        if (start_outside(slicer, move)) {
            begin_first_slice(slicer, move);
            return true;
        }
        move->scan.kept.near_zone = true; // the gathering may have been only of part of the body
    } else if (slicer->length > slicer->short_enough && met_something_new(move)) {
        begin_slice(slicer, move, slicer->length / 2);
        return true;
    } else if (is_caught_by_turning(slicer, move)) {
        crush_in_slice(slicer, move);
    }
    take_in_slice(slicer, move);
    bool trapped = is_held_fast(&move->after);
    if (!trapped && slicer->done < slicer->total) {
        begin_slice(slicer, move, next_length(slicer));
        return true;
    }
    // As in a whole move, a body steps down only to a floor that it ends the tick on.
    if (!trapped && !(move->after.flags & SURE_MOVER_ON_FLOOR) && slicer->may_step_down &&
        move->snapped > 0) {
        slicer->may_step_down = false;
        begin_first_slice(slicer, move);
        return true;
    }
    end_slices(slicer, move);
    return false;
}
