// Depenetration: getting a body out of a solid. Motion is always swept, so only a body that starts
// inside one needs it.
#include "base/exact.h"

#include "mover/mover.h"

// Overlapping solids that a way out may pass before it is given up.
enum {
    DEPENETRATE_MAX_SOLIDS = 32
};

typedef struct ClearSearch {
    const Shell *shell;
    SureVec2 center, direction;
    double time;
    double far;      // a distance that is too far
    double distance; // the furthest that any edge has asked for
} ClearSearch;

// Where the body leaves an edge is where it would first touch it, coming back from far away.
static void leave_facet(const Facet *facet, void *context)
{
    ClearSearch *search = context;
    SureVec2 center = source_relative(&facet->source, search->center, search->time);
    if (facet->one_way || !sure_edge_overlaps(&facet->edge, &search->shell->inner, center)) {
        return;
    }
    SureVec2 away = vec_along(center, search->direction, search->far);
    Impact impact;
    bool leaves = !sure_edge_overlaps(&facet->edge, &search->shell->inner, away) &&
                  sure_edge_entry(&facet->edge, &search->shell->outer, away,
                                  vec_scale(search->direction, -1), &impact);
    search->distance = real_max(search->distance, search->far - (leaves ? impact.time : 0));
}

double sure_distance_to_clear(Scan *scan, SureVec2 feet, double time, SureVec2 direction,
                              double limit)
{
    double distance = 0;
    for (int solid = 0; solid < DEPENETRATE_MAX_SOLIDS && distance <= limit + SURE_SKIN; solid++) {
        SureVec2 at = vec_along(feet, direction, distance);
        ClearSearch search = {
            &scan->shell, shell_center(&scan->shell, at), direction, time, limit + 1, 0};
        sure_scan_facets(scan, shell_path_bounds(&scan->shell, at, at), leave_facet, &search);
        if (search.distance == 0 && !sure_scan_blocked(scan, at, time)) {
            return distance;
        }
        // Wholly inside a solid it has no edge to go by, and takes a step too short to come out.
        distance += search.distance > 0 ? search.distance
                                        : real_min(scan->shell.half.x, scan->shell.half.y);
    }
    return -1;
}

// Whether the middle of the body would go through the face of a solid on its way out.
static bool way_crosses_solid(const Scan *scan, SureVec2 feet, double time, SureVec2 offset)
{
    Scan ray;
    SureFilter solids = {scan->search.filter.mask, SURE_ROLE_BIT(SURE_ROLE_SOLID)};
    scan_begin(&ray, scan->search.world, scan->search.tick, solids, shell_make(vec_make(0, 0), 0),
               0);
    Sweep sweep = {shell_center(&scan->shell, feet), offset, time, 1, true};
    SureVec2 end = vec_add(sweep.from, offset);
    SureVec2 hair = vec_scale(offset, SURE_SKIN / real_max(vec_length(offset), SURE_SKIN));
    ScanHit hit;
    for (int solid = 0; solid < DEPENETRATE_MAX_SOLIDS; solid++) {
        if (vec_dot(sweep.motion, offset) <= 0 || !sure_scan_sweep(&ray, &sweep, &hit)) {
            return false;
        }
        // A face that is reached from inside another solid is only a seam.
        SureVec2 at = vec_along(sweep.from, sweep.motion, hit.impact.time);
        if (hit.impact.time > 0 && !sure_scan_blocked(&ray, vec_sub(at, hair), time)) {
            return true;
        }
        sweep.from = vec_add(at, hair);
        sweep.motion = vec_sub(end, sweep.from);
    }
    return true;
}

typedef struct WayOut {
    const Shell *shell;
    SureVec2 center, offset;
    double time;
    SureVec2 local; // `center`, in the coordinates of the piece that is being tested
    bool crosses;
} WayOut;

static void cross_edge(const Edge *edge, void *context)
{
    WayOut *way = context;
    Hull dot = {{0, 0}, SURE_SKIN};
    Impact impact;
    if (sure_edge_entry(edge, &dot, way->local, way->offset, &impact) && impact.time <= 1) {
        way->crosses = true;
    }
}

static void cross_piece(const Piece *piece, void *context)
{
    WayOut *way = context;
    if (sure_piece_overlaps(piece, way->shell, way->center, way->time)) {
        return;
    }
    way->local = vec_sub(source_relative(&piece->source, way->center, way->time), piece->offset);
    Bounds area = bounds_between(way->local, vec_add(way->local, way->offset));
    sure_piece_edges(piece, area, cross_edge, way);
}

// Whether the middle of the body would go through a solid that the body is not in. From inside a
// tile, the wall beside that tile looks like a seam, but the body has never been on its far side.
static bool way_crosses_neighbour(const Scan *scan, SureVec2 feet, double time, SureVec2 offset)
{
    WayOut way = {&scan->shell, shell_center(&scan->shell, feet), offset, time, {0, 0}, false};
    PieceSearch search = scan->search;
    search.filter.roles = SURE_ROLE_BIT(SURE_ROLE_SOLID);
    search.area = shell_path_bounds(&scan->shell, feet, vec_add(feet, offset));
    sure_find_pieces(&search, cross_piece, &way);
    return way.crosses;
}

bool sure_depenetrate(Scan *scan, SureVec2 *feet, double time, double limit, Origin origin)
{
    // The cheapest way wins, at its cost for each px. Up is favoured, so that a body sunk into a
    // slope keeps its x. The costs just over 1 only break ties.
    static const struct {
        SureVec2 direction;
        double cost;
    } ways[] = {
        {{0, -1}, 0.5},      {{1, 0}, 1},          {{-1, 0}, 1},       {{0, 1}, 1.01},
        {{0.6, -0.8}, 1.02}, {{-0.6, -0.8}, 1.02}, {{0.6, 0.8}, 1.03}, {{-0.6, 0.8}, 1.03},
    };
    enum {
        WAYS = sizeof ways / sizeof *ways,
        FIRST_SLANT = 4
    };
    SureVec2 offsets[WAYS];
    double costs[WAYS];
    for (int i = 0; i < WAYS; i++) {
        double distance = sure_distance_to_clear(scan, *feet, time, ways[i].direction, limit);
        offsets[i] = vec_scale(ways[i].direction, distance);
        bool open =
            distance >= 0 && !way_crosses_solid(scan, *feet, time, offsets[i]) &&
            !(origin == ORIGIN_CAUGHT && way_crosses_neighbour(scan, *feet, time, offsets[i]));
        costs[i] = open ? distance * ways[i].cost : INFINITY;
    }
    double best = INFINITY;
    SureVec2 shift = {0, 0};
    for (int i = 0; i < WAYS; i++) {
        // A level face makes a slant and its mirror image tie, and to pick one would favour a side.
        bool tied = i >= FIRST_SLANT && fabs(costs[i] - costs[i ^ 1]) <= SURE_TOUCH;
        if (!tied && costs[i] < best - SURE_TOUCH) {
            best = costs[i];
            shift = offsets[i];
        }
    }
    *feet = vec_add(*feet, shift);
    return best < INFINITY;
}

SURE_NOINLINE bool sure_lift_out(Move *move)
{
    SureMover *mover = &move->before;
    // A crushed body waits for the solids to part: lifting it out could put it through one.
    if (!(mover->flags & SURE_MOVER_CRUSHED) &&
        sure_depenetrate(&move->scan, &mover->position, 0, body_depenetration_limit(move->body),
                         ORIGIN_CAUGHT)) {
        move->result->flags |= SURE_MOVED_OUT;
        move_go_to(move, mover->position);
        return true;
    }
    move->after = *mover;
    move->after.velocity = vec_make(0, 0);
    if (!(mover->flags & SURE_MOVER_CRUSHED)) {
        mover_leave_floor(&move->after);
        move->after.flags = SURE_MOVER_STUCK;
    }
    move->time = 1;
    move_go_to(move, mover->position);
    return false;
}
