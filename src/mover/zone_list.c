// The zones of a move's result: the short list in order of time, and the whole one.
#include "base/exact.h"

#include "base/assert.h"
#include "mover/zones.h"

// What the list needs to know of each of its zones, beyond what it shows.
typedef struct ZoneKey {
    double when;
    SureTile tile;
} ZoneKey;

typedef struct ZoneList {
    SureMoveResult *result;
    ZoneKey keys[SURE_MAX_ZONES];
} ZoneList;

static bool zone_precedes(const SureZoneTouch *a, ZoneKey a_key, const SureZoneTouch *b,
                          ZoneKey b_key)
{
    if (a_key.when != b_key.when) {
        return a_key.when < b_key.when;
    }
    return piece_compare(&a->piece, &b->piece) < 0;
}

// Adds a touch in order of time. Another cell of a zone that is listed is merged with it.
static void list_zone(ZoneList *list, SureZoneTouch touch, ZoneKey key)
{
    SureMoveResult *result = list->result;
    SureZoneTouch *zones = result->zones;
    int at = 0;
    while (at < result->zone_count &&
           (zones[at].piece.id.index != touch.piece.id.index || list->keys[at].tile != key.tile)) {
        at++;
    }
    if (at < result->zone_count) {
        touch.entered = zones[at].entered = touch.entered && zones[at].entered;
        touch.left = zones[at].left = touch.left && zones[at].left;
        if (!zone_precedes(&touch, key, &zones[at], list->keys[at])) {
            return;
        }
    } else if (at == SURE_MAX_ZONES) {
        result->flags |= SURE_MOVED_MORE_ZONES;
        at--;
        if (!zone_precedes(&touch, key, &zones[at], list->keys[at])) {
            return;
        }
    } else {
        result->zone_count++;
    }
    for (; at > 0 && zone_precedes(&touch, key, &zones[at - 1], list->keys[at - 1]); at--) {
        zones[at] = zones[at - 1];
        list->keys[at] = list->keys[at - 1];
    }
    SURE_ASSERT(at < result->zone_count);
    zones[at] = touch;
    list->keys[at] = key;
}

static void note_zone(const Piece *piece, const SureZoneTouch *touch, double when, void *context)
{
    ZoneList *list = context;
    list->result->zone_roles |= SURE_ROLE_BIT(touch->piece.role);
    list_zone(list, *touch, (ZoneKey){when, piece->source.tile});
}

// A path with more turns than the result holds is kept as evenly spaced ones of them.
static void keep_path(SureMoveResult *result, const ZonePath *path)
{
    int room = (int)(sizeof result->internal.path / sizeof *result->internal.path);
    int count = path->waypoint_count < room ? path->waypoint_count : room;
    SURE_ASSERT(count >= 2);
    for (int i = 0; i < count; i++) {
        result->internal.path[i] = path->waypoints[i * (path->waypoint_count - 1) / (count - 1)];
    }
    result->internal.waypoint_count = count;
    result->internal.half = path->shell.half;
    result->internal.radius = path->shell.outer.radius;
    result->internal.mask = path->mask;
    result->internal.gravity = path->world->situation.gravity;
}

void sure_list_zones(const ZonePath *path, SureMoveResult *result)
{
    ZoneList list = {.result = result};
    sure_each_zone(path, note_zone, &list);
    if (result->flags & SURE_MOVED_MORE_ZONES) {
        // A zone that was pushed off the list and came back has lost what its other cells said.
        sure_each_zone(path, note_zone, &list);
    }
    if (result->zone_roles) {
        keep_path(result, path);
    }
}

typedef struct Reframing {
    SureGravity from, to;
    ZoneFn *visit;
    void *context;
} Reframing;

static void visit_reframed_zone(const Piece *piece, const SureZoneTouch *touch, double when,
                                void *context)
{
    const Reframing *call = context;
    SureZoneTouch reframed = *touch;
    if (call->from != call->to) {
        reframed.bounds = rect_to_frame(rect_from_frame(touch->bounds, call->from), call->to);
    }
    call->visit(piece, &reframed, when, call->context);
}

void sure_each_zone_of(const SureMoveResult *result, const SureWorld *world, SureTick tick,
                       ZoneFn *visit, void *context)
{
    SureWorld view = *world;
    view.situation.gravity = result->internal.gravity;
    ZonePath path = {&view,
                     tick,
                     result->internal.mask,
                     shell_make(result->internal.half, result->internal.radius),
                     result->internal.path,
                     result->internal.waypoint_count};
    Reframing call = {result->internal.gravity, world->situation.gravity, visit, context};
    sure_each_zone(&path, visit_reframed_zone, &call);
}

static void collect_zone(const Piece *piece, const SureZoneTouch *touch, double when, void *list)
{
    (void)piece;
    (void)when;
    sure_piece_list_add(list, touch);
}

int sure_move_zones(const SureMoveResult *result, const SureWorld *world, SureTick tick,
                    SureZoneTouch *found, int capacity)
{
    PieceList list = piece_list(found, sizeof *found, capacity);
    if (result->zone_roles) {
        sure_each_zone_of(result, world, tick, collect_zone, &list);
    }
    return list.count;
}
