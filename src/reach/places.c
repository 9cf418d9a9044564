#include "base/exact.h"

#include "reach/gap.h"
#include "reach/places.h"
#include "world/store.h"

// The most cells looked at on each side of a point.
#define MAX_NEARBY_CELLS 16

// The most places on one edge of a shape. A floor longer than that is listed where it is reached.
#define LONGEST_EDGE 1e6

#define PLACES_A_BODY_WIDTH 3

// A body is lowered onto an edge from this fraction of the spacing above it, so that it starts
// clear.
#define CLEARANCE_DIVISOR 100

// A circle's chords lie inside it, so they are raised by this factor to stay near its surface.
#define CHORD_RAISE 1.001

// A stand gets a place of its own when the nearest is further than this share of `cover`. The rest
// of the cover is a margin for the states that were merged with the stand.
#define LISTED_SHARE 0.76

// A look for the places of one gravity. Its points are in that gravity's frame, as its view is.
typedef struct Survey {
    Places *places;
    SureGravity gravity;
    SureWorld view;
    bool in_advance; // of the search, so no hero need have been there
    const SureRect *rooms;
    int room_count; // 0 for anywhere
    bool failed;
    bool overdue;
    uint64_t work; // outlines and points so far
} Survey;

// The places in the cells round a point, one at a time.
typedef struct Nearby {
    const Places *places;
    SureId platform;
    SureGravity gravity;
    int64_t left, top;
    int width, next;
} Nearby;

static Key cell_key(int64_t column, int64_t row, SureId platform, SureGravity gravity)
{
    uint64_t which = 0;
    if (platform.generation) {
        which = (uint64_t)platform.index + 1;
    }
    return key_add(key_add(key_add(1, which * GRAVITY_COUNT + (uint64_t)gravity), (uint64_t)column),
                   (uint64_t)row);
}

// Cells are centred on multiples of the spacing, where floors and places tend to be.
static int64_t place_cell(const Places *places, double value)
{
    return cell_of(value / places->spacing + 0.5);
}

static Nearby places_near(const Places *places, SureVec2 point, SureId platform,
                          SureGravity gravity)
{
    int cells = (int)smaller(ceil(places->cover / places->spacing), MAX_NEARBY_CELLS);
    return (Nearby){places,
                    platform,
                    gravity,
                    place_cell(places, point.x) - cells,
                    place_cell(places, point.y) - cells,
                    2 * cells + 1,
                    0};
}

static Nearby places_under(const Places *places, const Stand *stand)
{
    return places_near(places, stand->position, stand->platform, stand->gravity);
}

static SurePlace *next_near(Nearby *nearby)
{
    while (nearby->next < nearby->width * nearby->width) {
        int at = nearby->next++;
        Key key = cell_key(nearby->left + at % nearby->width, nearby->top + at / nearby->width,
                           nearby->platform, nearby->gravity);
        uint32_t index = table_find(&nearby->places->cells, key);
        if (index != NONE) {
            return (SurePlace *)nearby->places->items.items + index;
        }
    }
    return NULL;
}

static const SurePlace *nearest_of(Nearby nearby, SureVec2 position)
{
    const SurePlace *nearest = NULL;
    double least = nearby.places->cover;
    for (const SurePlace *place = next_near(&nearby); place; place = next_near(&nearby)) {
        double gap = point_gap(place->position, position);
        if (gap <= least) {
            nearest = place;
            least = gap;
        }
    }
    return nearest;
}

static bool add_place(Places *places, SureVec2 position, SureId platform, SureGravity gravity)
{
    Key key =
        cell_key(place_cell(places, position.x), place_cell(places, position.y), platform, gravity);
    if (table_find(&places->cells, key) != NONE) {
        return true;
    }
    SurePlace *place = sure_list_add(&places->items, places->memory, sizeof *place);
    if (!place) {
        return false;
    }
    *place = (SurePlace){position, platform, SURE_PLACE_NOT_REACHED, gravity};
    places->gravities |= 1U << gravity;
    return sure_keytable_add(&places->cells, places->memory, key,
                             (uint32_t)places->items.count - 1);
}

static Survey begin_survey(Places *places, SureGravity gravity)
{
    Survey survey = {
        .places = places, .gravity = gravity, .view = *places->problem->play.game.world};
    survey.view.situation.gravity = gravity;
    return survey;
}

static bool in_a_room(const Survey *survey, SureVec2 point)
{
    for (int i = 0; i < survey->room_count; i++) {
        if (rect_holds(survey->rooms[i], vec_from_frame(point, survey->gravity))) {
            return true;
        }
    }
    return survey->room_count == 0;
}

// Counts a piece of work, and returns whether the survey should go on.
static bool goes_on(Survey *survey)
{
    if (survey->in_advance && !survey->overdue && survey->work++ % WORK_BETWEEN_LOOKS == 0) {
        survey->overdue = is_overdue(survey->places->problem);
    }
    return !survey->overdue && !survey->failed;
}

// An enemy does not count, since it walks away or is stomped.
static bool is_in_hazard(const SureWorld *world, const SureBody *body, SureVec2 feet)
{
    enum {
        LOOKED_AT = 8
    };
    SureFilter filter = {body->def.mask, SURE_ROLE_BIT(SURE_ROLE_HAZARD)};
    SureOverlap found[LOOKED_AT];
    int count = sure_world_overlap_body(world, 0, body, feet, filter, found, LOOKED_AT);
    for (int i = 0; i < min_int(count, LOOKED_AT); i++) {
        const SureThing *thing = sure_world_thing(world, found[i].piece.id);
        if (!thing || thing->kind != SURE_THING_ENEMY) {
            return true;
        }
    }
    return false;
}

// Whether a hero would have the survey's gravity there, by the zones that it touches. One who has
// brought it from elsewhere gets a place when it comes.
static bool has_own_gravity(const Survey *survey, const SureBody *body, SureVec2 feet)
{
    const Problem *problem = survey->places->problem;
    SureRect bounds = rect_from_frame(body_rect(&body->def, feet), survey->gravity);
    unsigned gravities = 0;
    for (size_t i = 0; problem->gravities != ONLY_DOWN && i < problem->inventory.things.count;
         i++) {
        const Listed *listed = listed_at(&problem->inventory, i);
        if (rect_gap(bounds, listed->placed) < 0) {
            gravities |= gravity_given(listed->thing);
        }
    }
    gravities = with_flips(&problem->play.game.rules->tuning, gravities ? gravities : ONLY_DOWN);
    return gravities >> survey->gravity & 1;
}

// Lowers the smallest body onto the point of an edge from `lift` px above, and lists where it
// rests.
static void survey_point(Survey *survey, SureVec2 point, double lift)
{
    const Problem *problem = survey->places->problem;
    const SureWorld *world = &survey->view;
    const SureBody *body = &problem->play.game.rules->crouched;
    SureFilter filter = sure_filter_default();
    filter.mask = body->def.mask;
    SureVec2 above = {point.x, point.y - lift};
    SureHit hit;
    if (!sure_body_fits(body, world, 0, above) ||
        !sure_world_cast_body(world, 0, body, above, (SureVec2){0, 2 * lift}, filter, &hit) ||
        -hit.normal.y < body->internal.floor_cosine || is_crate(problem, hit.piece.id)) {
        return;
    }
    if (is_in_hazard(world, body, hit.position) ||
        (survey->in_advance && !has_own_gravity(survey, body, hit.position))) {
        return;
    }
    Places *places = survey->places;
    SureVec2 feet = vec_from_frame(hit.position, survey->gravity);
    if (in_a_room(survey, (SureVec2){above.x, above.y - body->def.height / 2})) {
        SureId platform = sure_problem_platform_id(problem, hit.piece.id);
        survey->failed |= !add_place(places, feet, platform, survey->gravity);
        return;
    }
    SureVec2 *outside = sure_list_add(&places->outside, places->memory, sizeof *outside);
    survey->failed |= !outside;
    if (outside) {
        *outside = feet;
    }
}

static void survey_edge(Survey *survey, SureVec2 a, SureVec2 b)
{
    const Places *places = survey->places;
    const SureBody *body = &places->problem->play.game.rules->crouched;
    if (a.x == b.x) {
        return;
    }
    double slope = (b.y - a.y) / (b.x - a.x);
    if (fabs(slope) > body->internal.floor_tangent ||
        fabs(b.x - a.x) > LONGEST_EDGE * places->spacing) {
        return;
    }
    double lift = places->spacing / CLEARANCE_DIVISOR + fabs(slope) * body->def.width / 2;
    int64_t first = -cell_of(-smaller(a.x, b.x) / places->spacing); // rounded up
    int64_t last = cell_of(larger(a.x, b.x) / places->spacing);
    for (int64_t i = first; i <= last && goes_on(survey); i++) {
        double x = (double)i * places->spacing;
        survey_point(survey, (SureVec2){x, a.y + (x - a.x) * slope}, lift);
    }
}

// A point of a shape, in the survey's frame.
static SureVec2 seen(const Survey *survey, SureVec2 point, SureVec2 offset)
{
    return vec_to_frame(vec_add(point, offset), survey->gravity);
}

// The top of a circle, as chords.
static void survey_circle(Survey *survey, SureVec2 center, double radius)
{
    enum {
        CHORDS = 64
    };
    SureVec2 previous = {center.x - radius, center.y};
    for (int i = 1; i <= CHORDS; i++) {
        double x = 2.0 * i / CHORDS - 1;
        SureVec2 next =
            vec_add(center, (SureVec2){x * radius, -sqrt(1 - x * x) * radius * CHORD_RAISE});
        survey_edge(survey, previous, next);
        previous = next;
    }
}

static void survey_outline(const SurePiece *piece, const SureGeometry *geometry, SureVec2 offset,
                           void *context)
{
    Survey *survey = context;
    bool has_floor = piece->role == SURE_ROLE_SOLID || piece->role == SURE_ROLE_ONE_WAY ||
                     piece->role == SURE_ROLE_LADDER;
    if (!has_floor || !goes_on(survey)) {
        return;
    }
    if (geometry->type == SURE_GEOMETRY_BOX) {
        SureRect box = geometry->box;
        box = rect_to_frame((SureRect){box.x + offset.x, box.y + offset.y, box.width, box.height},
                            survey->gravity);
        survey_edge(survey, (SureVec2){box.x, box.y}, (SureVec2){box.x + box.width, box.y});
    } else if (geometry->type == SURE_GEOMETRY_CIRCLE) {
        survey_circle(survey, seen(survey, geometry->center, offset), geometry->radius);
    } else {
        // Edge i ends at point i. A polyline lacks edge 0, which closes a polygon.
        int count = geometry->point_count;
        for (int i = geometry->type == SURE_GEOMETRY_POLYLINE; i < count; i++) {
            survey_edge(survey, seen(survey, geometry->points[(i + count - 1) % count], offset),
                        seen(survey, geometry->points[i], offset));
        }
    }
}

bool sure_places_init(Places *places, const Problem *problem, Memory *memory, const SureRect *rooms,
                      int room_count)
{
    const SureGameDef *game = &problem->play.game;
    double spacing = game->rules->body.def.width / PLACES_A_BODY_WIDTH;
    double stride = problem->run_speed * game->rules->dt;
    *places = (Places){.problem = problem,
                       .memory = memory,
                       .spacing = spacing,
                       .cover = larger(2 * spacing, larger(stride, 2 * problem->unit))};
    SureRect bounds = sure_world_bounds(game->world);
    for (SureGravity gravity = 0; gravity <= SURE_GRAVITY_RIGHT; gravity++) {
        if (!(problem->gravities >> gravity & 1)) {
            continue;
        }
        Survey survey = begin_survey(places, gravity);
        survey.in_advance = true;
        survey.rooms = room_count > 0 ? rooms : &bounds;
        survey.room_count = max_int(room_count, 1);
        sure_world_outlines(game->world, 0, bounds, survey_outline, &survey);
        if (survey.overdue) {
            places->abandoned = true;
            sure_places_free(places); // Some of the places would pass for all of them.
        }
        if (survey.overdue || survey.failed) {
            return !survey.failed;
        }
    }
    return true;
}

bool sure_stand_of(const Problem *problem, const SureGame *state, Stand *stand)
{
    const SureMover *mover = &state->hero.mover;
    if (!is_on_floor(state) || is_crate(problem, mover->floor)) {
        return false;
    }
    *stand = (Stand){.position = mover->position, .gravity = state->hero.gravity % GRAVITY_COUNT};
    const Platform *platform = sure_problem_platform(problem, mover->floor);
    if (platform) {
        stand->position =
            sure_platform_unpose(platform, problem->play.game.world, state->tick, mover->position);
        stand->platform = mover->floor;
    }
    return true;
}

// Whether a place is on the stretch of floor that a stand covers. On a platform that turns, that
// may lie any way.
static bool covers(const Places *places, const Stand *stand, const SurePlace *place)
{
    if (stand->platform.generation &&
        sure_problem_platform(places->problem, stand->platform)->spin.period > 0) {
        return point_gap(place->position, stand->position) <= places->cover;
    }
    SureVec2 gap = vec_to_frame(vec_sub(place->position, stand->position), stand->gravity);
    return fabs(gap.x) <= places->cover && fabs(gap.y) <= fabs(gap.x) + places->spacing / 2;
}

// Changes the status of the places under a stand from one to another, and returns how many it did.
static int change_status(Places *places, const Stand *stand, SurePlaceStatus from,
                         SurePlaceStatus to)
{
    int count = 0;
    Nearby nearby = places_under(places, stand);
    for (SurePlace *place = next_near(&nearby); place; place = next_near(&nearby)) {
        if (place->status == from && covers(places, stand, place)) {
            place->status = to;
            count++;
        }
    }
    return count;
}

// Lists the floor under a stand that is outside the rooms, such as a roof.
static bool survey_beside(Places *places, const Stand *stand)
{
    SureVec2 feet = vec_to_frame(stand->position, stand->gravity);
    Survey survey = begin_survey(places, stand->gravity);
    survey_edge(&survey, (SureVec2){feet.x - places->cover, feet.y},
                (SureVec2){feet.x + places->cover, feet.y});
    return !survey.failed;
}

bool sure_places_mark(Places *places, const Stand *stand)
{
    if (places->abandoned) {
        return true;
    }
    const SurePlace *nearest = nearest_of(places_under(places, stand), stand->position);
    if (!nearest || point_gap(nearest->position, stand->position) > places->spacing) {
        if (!survey_beside(places, stand)) {
            return false;
        }
        nearest = nearest_of(places_under(places, stand), stand->position);
    }
    // With still no place near, it is not on an edge: it is on a corner, or between two faces.
    bool listed = nearest && covers(places, stand, nearest) &&
                  point_gap(nearest->position, stand->position) <= LISTED_SHARE * places->cover;
    if (!listed && !add_place(places, stand->position, stand->platform, stand->gravity)) {
        return false;
    }
    places->reached += change_status(places, stand, SURE_PLACE_NOT_REACHED, SURE_PLACE_REACHED);
    return true;
}

void sure_places_forget_traps(Places *places)
{
    SurePlace *items = places->items.items;
    for (size_t i = 0; i < places->items.count; i++) {
        if (items[i].status == SURE_PLACE_TRAP) {
            items[i].status = SURE_PLACE_REACHED;
        }
    }
    places->traps = 0;
}

static bool has_way_out(const Stand *stand, const uint16_t *needs)
{
    return needs[stand->node] <= stand->progress;
}

static Key situated_key(const Places *places, const SurePlace *place, const Stand *stand)
{
    return key_of_two((uint64_t)(place - (SurePlace *)places->items.items), stand->situation);
}

// Notes that the places under a stand have a way out in its situation.
static bool note_safe(Places *places, const Stand *stand, Table *safe)
{
    Nearby nearby = places_under(places, stand);
    for (SurePlace *place = next_near(&nearby); place; place = next_near(&nearby)) {
        Key key = situated_key(places, place, stand);
        if (covers(places, stand, place) && table_find(safe, key) == NONE &&
            !sure_keytable_add(safe, places->memory, key, 0)) {
            return false;
        }
    }
    return true;
}

// Marks as traps the places under a stand that are not safe in its situation.
static void judge_places(Places *places, const Stand *stand, const Table *safe)
{
    Nearby nearby = places_under(places, stand);
    for (SurePlace *place = next_near(&nearby); place; place = next_near(&nearby)) {
        if (place->status == SURE_PLACE_REACHED && covers(places, stand, place) &&
            table_find(safe, situated_key(places, place, stand)) == NONE) {
            place->status = SURE_PLACE_TRAP;
            places->traps++;
        }
    }
}

bool sure_places_find_traps(Places *places, const PagedArray *stands, const uint16_t *needs)
{
    Table safe = {0};
    bool ok = true;
    bool overdue = false;
    for (uint32_t i = 0; i < stands->count && ok && !overdue; i++) {
        const Stand *stand = paged_at(stands, i);
        if (has_way_out(stand, needs)) {
            ok = note_safe(places, stand, &safe);
            if (places->traps > 0) { // of an earlier pass
                places->traps -= change_status(places, stand, SURE_PLACE_TRAP, SURE_PLACE_REACHED);
            }
        }
        overdue = i % WORK_BETWEEN_LOOKS == 0 && is_overdue(places->problem);
    }
    for (uint32_t i = 0; i < stands->count && ok && !overdue; i++) {
        const Stand *stand = paged_at(stands, i);
        if (!has_way_out(stand, needs)) {
            judge_places(places, stand, &safe);
        }
        overdue = i % WORK_BETWEEN_LOOKS == 0 && is_overdue(places->problem);
    }
    if (overdue || !ok) {
        sure_places_forget_traps(places); // Half of this work would leave false ones.
    }
    sure_keytable_free(&safe, places->memory);
    return ok;
}

// A slope can be a floor for two gravities, and has been reached if it has been with either.
static bool is_better(const SurePlace *place, const SurePlace *other, SureVec2 position)
{
    bool reached = place->status != SURE_PLACE_NOT_REACHED;
    if (reached != (other->status != SURE_PLACE_NOT_REACHED)) {
        return reached;
    }
    return point_gap(place->position, position) < point_gap(other->position, position);
}

const SurePlace *sure_places_nearest(const Places *places, SureVec2 position, SureId platform)
{
    const SurePlace *best = NULL;
    for (SureGravity gravity = 0; gravity <= SURE_GRAVITY_RIGHT; gravity++) {
        const SurePlace *place =
            places->gravities >> gravity & 1
                ? nearest_of(places_near(places, position, platform, gravity), position)
                : NULL;
        if (place && (!best || is_better(place, best, position))) {
            best = place;
        }
    }
    return best;
}

void sure_places_free(Places *places)
{
    if (places->memory) {
        sure_list_free(&places->items, places->memory, sizeof(SurePlace));
        sure_list_free(&places->outside, places->memory, sizeof(SureVec2));
        sure_keytable_free(&places->cells, places->memory);
    }
}
