// How the cost of bodies that meet grows with their number, and what crates at rest cost one hero.
#include "support/require.h"
#include "support/timing.h"
#include "surefoot/surefoot.h"

enum {
    ROUNDS = 3,
    FEW = 100,
    MANY = 1000,
    TICKS = 240, // of the larger crowd; the smaller is run as many times over as it is smaller
    STACK = 10,  // players high
    ALONE_TICKS = 200000
};

typedef enum Layout {
    SPREAD, // running and jumping, with room to meet only now and then
    STACKS, // shoulder to shoulder, on a lift
    JOSTLE, // the same while the bottom ones jump, which makes one heap of them all
    ROW,    // one row, which the first pushes
    LAYOUTS
} Layout;

static const char *const layout_names[LAYOUTS] = {
    "Spread out", "Touching stacks on a lift", "The same, jumping into a heap", "One row, pushed"};

static bool is_stacked(Layout layout)
{
    return layout == STACKS || layout == JOSTLE;
}

static SureVec2 place_of(Layout layout, int i)
{
    int column = is_stacked(layout) ? i / STACK : i;
    return (SureVec2){100 + column * (layout == SPREAD ? 120 : 12),
                      is_stacked(layout) ? -24 * (i % STACK) : 0};
}

static SureButtons buttons_of(Layout layout, int i, int tick)
{
    int beat = tick + i * 37;
    unsigned jump = beat % 50 < 15 ? SURE_BUTTON_JUMP : 0;
    if (layout == SPREAD) {
        return sure_buttons(jump | (beat % 80 < 40 ? SURE_BUTTON_LEFT : SURE_BUTTON_RIGHT), 0);
    }
    if (is_stacked(layout)) {
        return sure_buttons(layout == JOSTLE && i % STACK == 0 ? jump : 0, 0);
    }
    return sure_buttons(i == 0 ? SURE_BUTTON_RIGHT : 0, 0);
}

// A floor at y = 0, long enough for the larger crowd.
static SureWorld *floor_world(bool is_lift)
{
    SureWorld *world = require_memory(sure_world_create(NULL, NULL));
    SureShapeDef floor = sure_shape_def_default(sure_box(-1000, 0, 2000 + 120 * MANY, 16));
    SureVec2 top = {30, -100};
    floor.path = (SurePath){.stops = &top, .stop_count = is_lift, .speed = 60};
    require(sure_world_add_shape(world, &floor, NULL).generation, "cannot add the floor");
    return world;
}

static void *count_allocate(size_t size, void *bytes)
{
    *(size_t *)bytes += size;
    return malloc(size);
}

static void count_release(void *block, size_t size, void *bytes)
{
    *(size_t *)bytes -= size;
    free(block);
}

typedef struct Cost {
    double seconds; // for one step of one body
    double bytes;   // for one body: its game, its definition and the crowd's working memory
} Cost;

static Cost crowd_cost(Layout layout, int count, const SureRules *rules)
{
    SureWorld *world = floor_world(is_stacked(layout));
    size_t bytes = (size_t)count * (sizeof(SureGame) + sizeof(SureGameDef));
    SureAllocator counter = {count_allocate, count_release, &bytes};
    SureCrowd *crowd = require_memory(sure_crowd_create(count, &counter, NULL));
    SureGame *games = require_memory(calloc((size_t)count, sizeof *games));
    SureGameDef *defs = require_memory(calloc((size_t)count, sizeof *defs));
    SureButtons *buttons = require_memory(calloc((size_t)count, sizeof *buttons));
    for (int i = 0; i < count; i++) {
        defs[i] = sure_game_def_default(rules, world, place_of(layout, i));
    }
    Cost cost = {0, (double)bytes / count};
    for (int again = 0; again < MANY / count; again++) {
        require(sure_crowd_init(crowd, games, defs, NULL), "a player is buried");
        double start = cpu_seconds();
        for (int tick = 1; tick <= TICKS; tick++) {
            for (int i = 0; i < count; i++) {
                buttons[i] = buttons_of(layout, i, tick);
            }
            const SureStepResult *results = sure_crowd_step(crowd, games, defs, buttons);
            for (int i = 0; i < count; i++) {
                require(!(results[i].events & SURE_EVENT_RESPAWN), "a player came to harm");
            }
        }
        cost.seconds += (cpu_seconds() - start) / TICKS / MANY;
    }
    double last_moved = games[count - 1].hero.mover.position.x - defs[count - 1].spawn.x;
    require(layout != ROW || last_moved > TICKS / 2.0, "the push did not reach the end of the row");
    free(buttons);
    free(defs);
    free(games);
    sure_crowd_destroy(crowd);
    sure_world_destroy(world);
    return cost;
}

// Each round gives a ratio of its own, so that a slow spell of the machine cancels out.
static void report_layout(Layout layout, const SureRules *rules)
{
    double few[ROUNDS];
    double many[ROUNDS];
    double ratios[ROUNDS];
    for (int i = 0; i < ROUNDS; i++) {
        few[i] = crowd_cost(layout, FEW, rules).seconds;
        many[i] = crowd_cost(layout, MANY, rules).seconds;
        ratios[i] = many[i] / few[i];
    }
    printf("%-36s %8.0f %8.0f %8.2f\n", layout_names[layout], median(few, ROUNDS) * 1e9,
           median(many, ROUNDS) * 1e9, median(ratios, ROUNDS));
}

// Seconds for a step of one hero, in a level whose far side has some things of a kind.
static double step_beside(SureThingKind kind, int count, const SureRules *rules)
{
    SureWorld *world = floor_world(false);
    SureThing thing = sure_thing_default(kind, 1);
    for (int i = 0; i < count; i++) {
        SureShapeDef box = sure_shape_def_default(sure_box(1000 + 20 * i, -16, 16, 16));
        require(sure_world_add_thing(world, &box, &thing, NULL).generation, "cannot add a thing");
    }
    sure_world_seal(world);
    SureGameDef def = sure_game_def_default(rules, world, place_of(SPREAD, 0));
    SureGame game;
    require(sure_game_init(&game, &def), "the hero is buried");
    double start = cpu_seconds();
    for (int tick = 1; tick <= ALONE_TICKS; tick++) {
        sure_game_step(&game, &def, buttons_of(SPREAD, 0, tick), NULL);
    }
    double seconds = (cpu_seconds() - start) / ALONE_TICKS;
    sure_world_destroy(world);
    return seconds;
}

static double cost_of_resting_crates(const SureRules *rules)
{
    double ratios[ROUNDS];
    for (int i = 0; i < ROUNDS; i++) {
        ratios[i] = step_beside(SURE_THING_CRATE, SURE_MAX_CRATES, rules) /
                    step_beside(SURE_THING_DOOR, SURE_MAX_CRATES, rules);
    }
    return median(ratios, ROUNDS);
}

int main(void)
{
    SureRules rules = require_preset("acrobat");
    printf("\n%-36s %8d %8d %8s\n", "Bodies that meet, ns a body a tick", FEW, MANY, "Ratio");
    for (int layout = 0; layout < LAYOUTS; layout++) {
        report_layout((Layout)layout, &rules);
    }
    double few = crowd_cost(SPREAD, FEW, &rules).bytes;
    double many = crowd_cost(SPREAD, MANY, &rules).bytes;
    printf("%-36s %8.0f %8.0f %8.2f\n", "Bytes a body", few, many, many / few);
    printf("One hero's step with %d crates at rest, against as many doors: %.2f\n", SURE_MAX_CRATES,
           cost_of_resting_crates(&rules));
    return 0;
}
