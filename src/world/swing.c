#include "base/exact.h"

#include "world/swing.h"

enum {
    SWING_MAX_MENDS = 8,    // times that a stand-in is moved off the body
    SWING_MAX_CYCLES = 3600 // of a path, among which a whole number of turns is looked for
};

// Two faces that are nearer to opposite than this, as the square of the sine between them, leave no
// way out from between them.
#define SWING_LEAST_OPENING 0.01

// A number of turns that is this near to a whole one is whole but for rounding.
#define SWING_WHOLE_TURN 1e-9

static double nearest_whole(double value)
{
    return fabs(value) < 0x1p52 ? (double)(int64_t)(value + (value < 0 ? -0.5 : 0.5)) : value;
}

// The same angle, from -180 to 180 degrees.
static double short_way_round(double degrees)
{
    return fabs(degrees) <= 180 ? degrees : degrees - 360 * nearest_whole(degrees / 360);
}

Swing sure_item_swing(const SureWorld *world, const Item *item, SureTick tick)
{
    const Drive *drive = &item->drive;
    double angle = item_angle(world, item, tick);
    double degrees = item->spin.rate / world->tick_rate;
    if (tick == drive->tick) {
        degrees += short_way_round(drive->to_degrees - drive->from_degrees);
    }
    const Slice *slice = world->situation.slice;
    if (slice) {
        angle += degrees * (slice->end - 1);
        degrees *= slice->end - slice->start;
    }
    return (Swing){item_travel(world, item, tick), turn_make(item->spin.pivot, angle), angle,
                   degrees};
}

// The straight line from where a point of the shape starts a swing to where it ends it.
static SureVec2 swing_chord(const Swing *swing, SureVec2 point)
{
    SureVec2 arm = vec_sub(vec_sub(point, swing_offset_at(swing, 0)), swing->turn.pivot);
    SureVec2 turned = vec_rotate(arm, sure_direction(swing->degrees));
    return vec_add(swing->travel.motion, vec_sub(turned, arm));
}

// A way to move a body against a stand-in, and how far.
typedef struct Mend {
    SureVec2 away;
    double distance;
} Mend;

// The gaps round a body at the start of a slice: to a shape as it really is, and to its stand-in.
typedef struct GapSurvey {
    const Hull *hull;
    Turn real_turn, stand_in_turn;
    SureVec2 real_center, stand_in_center; // the body's, less the shape's offset
    bool tops_only;
    SureGravity gravity;

    double real_gap; // the least of each kind
    Mend stand_in_gap;
    Mend overlap; // the deepest cut of an edge that the body is really clear of
} GapSurvey;

// The gap that a stand-in should leave, given the real one. What is only skin deep is eased out.
static double gap_to_keep(double real_gap)
{
    return real_gap > -SURE_SKIN_SLACK ? real_max(real_gap, -SURE_SKIN / 2) : real_gap;
}

static void survey_edge(const Edge *edge, void *context)
{
    GapSurvey *survey = context;
    Edge real = sure_turn_edge(&survey->real_turn, edge);
    Edge stand_in = sure_turn_edge(&survey->stand_in_turn, edge);
    if (survey->tops_only && edge_to_frame(&stand_in, survey->gravity).normal.y >= 0) {
        return;
    }
    SureVec2 away = {0, 0};
    double real_gap = sure_edge_gap(&real, survey->hull, survey->real_center, &away);
    double gap = sure_edge_gap(&stand_in, survey->hull, survey->stand_in_center, &away);
    survey->real_gap = real_min(survey->real_gap, real_gap);
    if (gap < survey->stand_in_gap.distance) {
        survey->stand_in_gap = (Mend){away, gap};
    }
    // A little of a real gap is kept, so that a contact at the very start of a slice is a real one.
    double depth = real_min(gap_to_keep(real_gap), SURE_SKIN / 4) - gap;
    if (real_gap > -SURE_SKIN_SLACK && depth > survey->overlap.distance) {
        survey->overlap = (Mend){away, depth};
    }
}

static void survey_gaps(GapSurvey *survey, const Outline *outline, Bounds area, SureVec2 center)
{
    survey->stand_in_center = center;
    survey->real_gap = survey->stand_in_gap.distance = INFINITY;
    survey->overlap.distance = 0;
    sure_outline_edges(outline, area, survey_edge, survey);
}

// A shift that undoes an overlap. In a corner it goes along the face that the last one cleared.
static SureVec2 shift_for(Mend overlap, SureVec2 last_away)
{
    double against = real_min(vec_dot(overlap.away, last_away), 0);
    double opening = 1 - against * against;
    if (opening < SWING_LEAST_OPENING) {
        return vec_make(0, 0);
    }
    return vec_scale(vec_along(overlap.away, last_away, -against), overlap.distance / opening);
}

// A body does not turn with the shape, so only its anchor keeps its place against the chord. This
// mends the chord for the rest of it.
static SureVec2 stand_in_motion(const SureWorld *world, const Item *item, const Swing *swing)
{
    const Slice *slice = world->situation.slice;
    SureVec2 motion = swing_chord(swing, slice->anchor);
    GapSurvey survey = {.hull = &slice->hull,
                        .real_turn = swing_turn_at(swing, 0),
                        .stand_in_turn = swing->turn,
                        .real_center = vec_sub(slice->center, swing_offset_at(swing, 0)),
                        .tops_only = item->surface.role != SURE_ROLE_SOLID,
                        .gravity = world->situation.gravity};
    double core = vec_length(slice->hull.core);
    double reach = core + slice->hull.radius + 4 * core * swing_radians(swing) + SWING_TOLERANCE;
    SureVec2 local = turn_point_back(&survey.real_turn, survey.real_center);
    Bounds area = bounds_grow((Bounds){local, local}, vec_make(reach, reach));
    SureVec2 center = vec_sub(slice->center, swing->travel.offset);

    survey_gaps(&survey, &item->outline, area, vec_add(center, motion));
    if (survey.real_gap <= SURE_SKIN) {
        double missing = gap_to_keep(survey.real_gap) - survey.stand_in_gap.distance;
        if (fabs(missing) > SURE_STILL) {
            motion = vec_along(motion, survey.stand_in_gap.away, missing);
            survey_gaps(&survey, &item->outline, area, vec_add(center, motion));
        }
    }
    SureVec2 last_away = {0, 0};
    for (int i = 0; i < SWING_MAX_MENDS && survey.overlap.distance > SURE_STILL; i++) {
        motion = vec_add(motion, shift_for(survey.overlap, last_away));
        last_away = survey.overlap.away;
        survey_gaps(&survey, &item->outline, area, vec_add(center, motion));
    }
    return motion;
}

// A wheel's outline stays where it is, so its turning matters only to a body that it can carry. To
// any other it is a plain circle, which a body can come to rest against.
static bool is_wheel_beside_body(const SureWorld *world, const Item *item, const Swing *swing)
{
    const SureGeometry *geometry = &item->outline.geometry;
    if (geometry->type != SURE_GEOMETRY_CIRCLE ||
        vec_length(vec_sub(geometry->center, item->spin.pivot)) > SURE_TOUCH) {
        return false;
    }
    const Slice *slice = world->situation.slice;
    Edge rim = {geometry->center, geometry->center, {0, -1}, geometry->radius, true};
    SureVec2 away = {0, 0};
    sure_edge_gap(&rim, &slice->hull, vec_sub(slice->center, swing_offset_at(swing, 0)), &away);
    return -vec_to_frame(away, world->situation.gravity).y < slice->floor_cosine;
}

SureVec2 sure_swing_motion(const SureWorld *world, const Item *item, const Swing *swing,
                           SureVec2 point)
{
    if (swing->degrees == 0) {
        return swing->travel.motion;
    }
    if (!world->situation.slice) {
        return swing_chord(swing, point);
    }
    return is_wheel_beside_body(world, item, swing) ? swing->travel.motion
                                                    : stand_in_motion(world, item, swing);
}

SURE_NOINLINE static SureVec2 turning_carry(const SureWorld *world, const Item *item, SureTick tick,
                                            SureVec2 point)
{
    if (item_wraps(world, item, tick)) {
        return vec_make(0, 0); // it has left what was on it behind
    }
    Swing swing = sure_item_swing(world, item, tick);
    return sure_swing_motion(world, item, &swing, vec_from_frame(point, world->situation.gravity));
}

SureVec2 sure_item_carry(const SureWorld *world, const Item *item, SureTick tick, SureVec2 point)
{
    SureVec2 motion = item_turns(item) ? turning_carry(world, item, tick, point)
                                       : item_travel(world, item, tick).motion;
    return vec_to_frame(motion, world->situation.gravity);
}

double sure_item_period(const Item *item, int tick_rate)
{
    const Route *route = &item->route;
    double path = route->leg_count ? route->cycle * tick_rate / route->path.speed : 0;
    if (item->spin.rate == 0) {
        return path;
    }
    double turn = 360 * tick_rate / fabs(item->spin.rate);
    if (path == 0) {
        return turn;
    }
    // A path and a spin may never agree exactly. Then it is when they come nearest to it.
    int best = 1;
    double least = INFINITY;
    for (int cycles = 1; cycles <= SWING_MAX_CYCLES && least > SWING_WHOLE_TURN; cycles++) {
        double turns = cycles * path / turn;
        double miss = fabs(turns - real_max(nearest_whole(turns), 1));
        if (miss < least) {
            least = miss;
            best = cycles;
        }
    }
    return best * path;
}
