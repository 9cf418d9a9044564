// The zones that a move passed through, worked out from its path.
#include "base/exact.h"

#include "mover/mover.h"

// What the list needs to know of each of its zones, beyond what it shows.
typedef struct ZoneKey {
    double when; // the leg of the path on which it was first met, plus the share of that leg
    SureTile tile;
} ZoneKey;

typedef struct ZoneList {
    const Move *move;
    ZoneKey keys[SURE_MAX_ZONES];
} ZoneList;

typedef struct ZoneLeg {
    const Hull *hull;
    SureVec2 center, motion;
    double share;
} ZoneLeg;

static void enter_zone_edge(const Edge *edge, void *context)
{
    ZoneLeg *leg = context;
    Impact impact;
    if (sure_edge_entry(edge, leg->hull, leg->center, leg->motion, &impact)) {
        leg->share = real_min(leg->share, impact.time);
    }
}

// The feet at a waypoint, in the coordinates of a piece's outlines.
static SureVec2 waypoint_in_piece(const Waypoint *waypoint, const Piece *piece)
{
    return vec_sub(source_relative(&piece->source, waypoint->feet, waypoint->time), piece->offset);
}

// When a body that starts outside a piece first enters it, or infinity.
static double when_zone_entered(const Move *move, const Piece *piece)
{
    const Shell *shell = &move->scan.shell;
    for (int i = 1; i < move->waypoint_count; i++) {
        SureVec2 from = waypoint_in_piece(&move->path[i - 1], piece);
        SureVec2 to = waypoint_in_piece(&move->path[i], piece);
        ZoneLeg leg = {&shell->inner, shell_center(shell, from), vec_sub(to, from), INFINITY};
        for (int part = 0; part < piece->part_count && !vec_is_zero(leg.motion); part++) {
            sure_outline_edges(&piece->parts[part], shell_path_bounds(shell, from, to),
                               enter_zone_edge, &leg);
        }
        if (leg.share < 1) {
            return i + leg.share;
        }
    }
    return INFINITY;
}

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
    SureMoveResult *result = list->move->result;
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

static void test_zone(const Piece *piece, void *context)
{
    ZoneList *list = context;
    const Move *move = list->move;
    const Shell *shell = &move->scan.shell;
    bool at_start = sure_piece_overlaps(piece, shell, shell_center(shell, move->path[0].feet), 0);
    bool at_end = sure_piece_overlaps(piece, shell, shell_center(shell, move->after.position), 1);
    double when = at_start ? 0 : when_zone_entered(move, piece);
    if (when == INFINITY && !at_end) {
        return;
    }
    move->result->zone_roles |= SURE_ROLE_BIT(piece->source.surface->role);
    SureZoneTouch touch = {source_piece(&piece->source), bounds_to_rect(piece->bounds), !at_start,
                           !at_end};
    list_zone(list, touch, (ZoneKey){when, piece->source.tile});
}

void sure_report_zones(Move *move)
{
    PieceSearch search = move->scan.search;
    search.filter.roles = ROLES_ZONES;
    search.area = shell_path_bounds(&move->scan.shell, move->path[0].feet, move->after.position);
    for (int i = 1; i < move->waypoint_count; i++) {
        SureVec2 feet = move->path[i].feet;
        search.area = bounds_union(search.area, shell_path_bounds(&move->scan.shell, feet, feet));
    }
    ZoneList list = {.move = move};
    sure_find_pieces(&search, test_zone, &list);
    if (move->result->flags & SURE_MOVED_MORE_ZONES) {
        // A zone that was pushed off the list and came back has lost what its other cells said.
        sure_find_pieces(&search, test_zone, &list);
    }
}
