#include "base/exact.h"

#include "reach/gap.h"
#include "reach/lift.h"
#include "world/store.h"

#include <stdio.h>

// How far above and beside the level a hero is followed, in units. Any side can be above when
// gravity turns.
#define UNITS_ABOVE 256
#define UNITS_BESIDE 32

// The side of a cell of the terrain, in units.
#define TERRAIN_UNITS 4

// The default hero's width, run speed and jump speed, each in its units of 2 px.
#define BODY_UNITS 6
#define RUN_UNITS_A_SECOND 90
#define JUMP_UNITS_A_SECOND 210

// A unit suits a hero when it is within this factor of the ideal. That is more than the square root
// of 2, so a unit that has been doubled is never halved again.
#define UNIT_TOLERANCE 1.6
#define MAX_UNIT_DOUBLINGS 8
#define MAX_UNIT_HALVINGS 2

// Estimates divide by the run speed, so a hero who hardly runs is taken to be this fast.
#define MIN_RUN_UNITS_A_SECOND 10

SurePlayDef sure_play_def_default(const SureGameDef *game)
{
    return (SurePlayDef){.game = *game,
                         .buttons = STEERING | SURE_BUTTON_UP | SURE_BUTTON_DOWN |
                                    SURE_BUTTON_JUMP | SURE_BUTTON_DASH | SURE_BUTTON_SPRINT |
                                    USER_BUTTONS};
}

bool sure_reach_fail(SureError *error, SureStatus status, const char *message)
{
    if (error) {
        *error = (SureError){.status = status};
        snprintf(error->message, sizeof error->message, "%s", message);
    }
    return false;
}

bool sure_play_check(const SurePlayDef *play, SureError *error)
{
    const SureGameDef *game = &play->game;
    if (!game->rules || !game->world) {
        return sure_reach_fail(error, SURE_ERROR_ARGUMENT, "a search needs rules and a world");
    }
    if (game->rules->tick_rate != sure_world_tick_rate(game->world)) {
        return sure_reach_fail(error, SURE_ERROR_ARGUMENT,
                               "the rules and the world have different tick rates");
    }
    if (play->extra_size > SURE_MAX_EXTRA_SIZE) {
        return sure_reach_fail(error, SURE_ERROR_LIMIT, "extra_size is past SURE_MAX_EXTRA_SIZE");
    }
    return sure_area_check(point_rect(game->spawn), error);
}

bool sure_area_check(SureRect area, SureError *error)
{
    const double most = SURE_MAX_COORDINATE;
    if (fabs(area.x) <= most && fabs(area.y) <= most && area.width >= 0 && area.height >= 0 &&
        area.width <= 2 * most && area.height <= 2 * most) {
        return true;
    }
    return sure_reach_fail(error, SURE_ERROR_ARGUMENT,
                           "a position or an area is not finite, is out of range or has a negative "
                           "size");
}

// A sixth of the body's width, doubled or halved until it suits the hero's speeds. It scales with
// the hero, and stays put through small changes of tuning.
static double choose_unit(const SureTuning *tuning)
{
    double unit = smaller(tuning->body.width, tuning->body.height) / BODY_UNITS;
    double run = tuning->run.speed / RUN_UNITS_A_SECOND;
    double jump = sure_tuning_get(tuning, "jump.speed") / JUMP_UNITS_A_SECOND;
    double median = larger(smaller(run, jump), smaller(larger(run, jump), unit));
    for (int i = 0; i < MAX_UNIT_DOUBLINGS && unit * UNIT_TOLERANCE < median; i++) {
        unit *= 2;
    }
    for (int i = 0; i < MAX_UNIT_HALVINGS && unit > median * UNIT_TOLERANCE; i++) {
        unit /= 2;
    }
    return unit;
}

static SureRect followed_area(const Problem *problem, SureRect wanted)
{
    SureRect level = sure_world_bounds(problem->play.game.world);
    level = rect_union(level, wanted);
    double top = level.y;
    double bottom = level.y + level.height;
    if (problem->play.game.bottom < SURE_MAX_COORDINATE) {
        bottom = larger(bottom, problem->play.game.bottom);
    }
    const SureBodyDef *body = &problem->play.game.rules->body.def;
    double headroom = (UNITS_ABOVE - UNITS_BESIDE) * problem->unit;
    SureRect area = {level.x, top - headroom, level.width, bottom - (top - headroom)};
    if (problem->gravities != ONLY_DOWN) {
        area = rect_grown((SureRect){level.x, top, level.width, bottom - top}, headroom);
    }
    return rect_grown(area, UNITS_BESIDE * problem->unit + larger(body->width, body->height));
}

// Whether sideways speed carries over to the next tick. It steps a still hero and one that is past
// its top speed in the empty corner of the followed area, with no steering and then each way, and
// compares them.
static bool has_inertia(const Problem *problem, unsigned mover_flags)
{
    const SureGameDef *game = &problem->play.game;
    SureCharacter still = {.facing = 1};
    still.mover.position = (SureVec2){problem->area.x, problem->area.y};
    still.mover.flags = (uint16_t)mover_flags;
    if (mover_flags & SURE_MOVER_ON_FLOOR) {
        still.mover.floor_normal.y = -1;
    }
    for (unsigned held = 0; held <= SURE_BUTTON_RIGHT; held++) {
        SureCharacter slow = still;
        SureCharacter fast = still;
        fast.mover.velocity.x = 2 * problem->run_speed;
        SureButtons buttons = {.held = (uint16_t)held};
        sure_character_step(&slow, game->rules, game->world, 1, buttons, NULL);
        sure_character_step(&fast, game->rules, game->world, 1, buttons, NULL);
        if (slow.mover.velocity.x != fast.mover.velocity.x) {
            return true;
        }
    }
    return false;
}

NearPlatforms sure_platforms_near(const Problem *problem, SureRect region)
{
    NearPlatforms near = {0};
    double gaps[MAX_NEAR_PLATFORMS]; // sorted by insertion; the furthest drops off a full list
    const Platform *platforms = problem->platforms.items;
    for (size_t i = 0; i < problem->platforms.count; i++) {
        double gap = rect_gap(region, platforms[i].swept);
        if (gap > timing_range(problem)) {
            continue;
        }
        int at = near.count;
        near.count = min_int(near.count + 1, MAX_NEAR_PLATFORMS);
        for (; at > 0 && gaps[at - 1] > gap; at--) {
            if (at < MAX_NEAR_PLATFORMS) {
                gaps[at] = gaps[at - 1];
                near.items[at] = near.items[at - 1];
            }
        }
        if (at < MAX_NEAR_PLATFORMS) {
            gaps[at] = gap;
            near.items[at] = &platforms[i];
        }
    }
    return near;
}

// An enemy has keys of its own, and a pickup that nothing heeds needs none.
static bool is_platform(const Problem *problem, SureId id)
{
    const Thing *thing = world_item(problem->play.game.world, id)->thing;
    return !thing ||
           (thing->def.kind != SURE_THING_ENEMY && !sure_thing_is_idle(&problem->inventory, thing));
}

static bool list_platforms(Problem *problem, Memory *memory)
{
    const SureWorld *world = problem->play.game.world;
    for (SureId id = sure_world_next(world, (SureId){0}); id.generation;
         id = sure_world_next(world, id)) {
        SureItem item;
        if (!sure_world_item(world, id, &item, NULL) || !(item.period > 0) ||
            !is_platform(problem, id)) {
            continue;
        }
        Platform *platform = sure_list_add(&problem->platforms, memory, sizeof *platform);
        if (!platform) {
            return false;
        }
        *platform = sure_describe_platform(world, id, &item);
    }
    Platform *platforms = problem->platforms.items;
    for (size_t i = 0; i < problem->platforms.count; i++) {
        platforms[i].near = sure_platforms_near(problem, platforms[i].swept);
    }
    return true;
}

// A button that the controller would not heed is left for the caller's own moves, if there are any.
static void choose_buttons(Problem *problem)
{
    const SureTuning *tuning = &problem->play.game.rules->tuning;
    if (tuning->run.sprint_speed > tuning->run.speed) {
        problem->sprint = problem->play.buttons & SURE_BUTTON_SPRINT;
    }
    if (!problem->custom) {
        problem->play.buttons &= ~(unsigned)(USER_BUTTONS | SURE_BUTTON_SPRINT) | problem->sprint;
    }
}

bool sure_problem_init(Problem *problem, const SurePlayDef *play, Memory *memory, SureRect wanted)
{
    const SureTuning *tuning = &play->game.rules->tuning;
    *problem =
        (Problem){.play = *play,
                  .state_size = play_state_size(play),
                  .layout = sure_state_layout(play),
                  .custom = play->step || play->game.step || play->game.rule || play->game.move,
                  .unit = choose_unit(tuning)};
    const Inventory *inventory = &problem->inventory;
    choose_buttons(problem);
    problem->run_speed = larger(problem->sprint ? tuning->run.sprint_speed : tuning->run.speed,
                                problem->unit * MIN_RUN_UNITS_A_SECOND);
    if (!sure_inventory_init(&problem->inventory, play, memory) ||
        !list_platforms(problem, memory)) {
        return false;
    }
    problem->gravities = with_flips(tuning, ONLY_DOWN | inventory->gravities);
    problem->area = followed_area(problem, wanted);
    problem->floor_inertia =
        tuning->run.slope_pull != 0 || has_inertia(problem, SURE_MOVER_ON_FLOOR);
    problem->air_inertia = has_inertia(problem, 0);
    problem->roams = can_glide(tuning) || can_aim_dash(tuning);
    return true;
}

bool sure_problem_add_terrain(Problem *problem, Memory *memory)
{
    return sure_terrain_init(&problem->terrain, &problem->play.game, TERRAIN_UNITS * problem->unit,
                             memory) &&
           sure_mark_lift(problem, memory);
}

void sure_problem_free(Problem *problem, Memory *memory)
{
    sure_list_free(&problem->platforms, memory, sizeof(Platform));
    sure_list_free(&problem->vias, memory, sizeof(SureTarget *));
    sure_inventory_free(&problem->inventory, memory);
    sure_terrain_free(&problem->terrain, memory);
}

const Platform *sure_problem_platform(const Problem *problem, SureId id)
{
    const Platform *platforms = problem->platforms.items;
    for (size_t i = 0; i < problem->platforms.count; i++) {
        if (same_id(platforms[i].id, id)) {
            return &platforms[i];
        }
    }
    return NULL;
}

SureId sure_problem_platform_id(const Problem *problem, SureId id)
{
    if (sure_problem_platform(problem, id)) {
        return id;
    }
    return (SureId){0};
}
