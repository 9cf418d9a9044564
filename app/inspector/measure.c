#include "inspector/measure.h"

#include <math.h>

// The practice ground is a floor at y = 0 that ends at x = 0, and for a gap a second one.
#define GROUND_LENGTH 1e8
#define LONGEST_FLIGHT 20
#define RUN_UP_SECONDS 4
#define ARC_SECONDS 4

// How far a run has got within a tick when it meets the edge depends on where it began.
#define STARTING_PLACES 4
#define MOST_TAKE_OFFS 32

#define RUNNING (SURE_BUTTON_RIGHT | SURE_BUTTON_SPRINT)

typedef struct Ground {
    const SureRules *rules;
    SureWorld *world;
} Ground;

static SureId add_floor(const Ground *ground, double x)
{
    SureShapeDef floor = sure_shape_def_default(sure_box(x, 0, GROUND_LENGTH, 1e6));
    floor.surface.layers = UINT32_MAX;
    return sure_world_add_shape(ground->world, &floor, NULL);
}

// Nothing on the practice ground moves, so every tick is like the first.
static uint32_t step(const Ground *ground, SureCharacter *hero, unsigned held)
{
    SureStepResult result;
    sure_character_step(hero, ground->rules, ground->world, 1, sure_buttons(held, 0), &result);
    return result.events;
}

static bool is_on_floor(const SureCharacter *hero)
{
    return (hero->mover.flags & SURE_MOVER_ON_FLOOR) != 0;
}

typedef struct Flight {
    bool lands;
    double height, seconds;
} Flight;

// A jump with these buttons held as well.
static Flight measure_jump(const Ground *ground, SureCharacter hero, unsigned held)
{
    Flight flight = {0};
    double floor = hero.mover.position.y;
    int ticks = 0;
    while (!flight.lands && ticks < LONGEST_FLIGHT * ground->rules->tick_rate) {
        step(ground, &hero, held | SURE_BUTTON_JUMP);
        ticks++;
        flight.height = fmax(flight.height, floor - hero.mover.position.y);
        flight.lands = is_on_floor(&hero);
    }
    flight.seconds = flight.height > 0 ? ticks * ground->rules->dt : 0;
    return flight;
}

// Jumps to the right, and returns the hero once it has landed or dropped `depth` below the floor.
// Its x is -infinity when the press came too late for a jump off the ground.
static SureCharacter leap(const Ground *ground, SureCharacter hero, double depth)
{
    const unsigned held = RUNNING | SURE_BUTTON_JUMP;
    const unsigned kinds = SURE_EVENT_JUMP | SURE_EVENT_AIR_JUMP | SURE_EVENT_WALL_JUMP;
    if ((step(ground, &hero, held) & kinds) != SURE_EVENT_JUMP) {
        hero.mover.position.x = -INFINITY;
        return hero;
    }
    for (int tick = 0; tick < LONGEST_FLIGHT * ground->rules->tick_rate; tick++) {
        bool has_dropped = hero.mover.velocity.y > 0 && hero.mover.position.y > depth;
        if (is_on_floor(&hero) || has_dropped) {
            break;
        }
        step(ground, &hero, held);
    }
    return hero;
}

// Runs over the edge, tries a jump all along the way, and keeps the take-off that gets furthest
// at the height of the floor.
static void find_take_off(const Ground *ground, SureCharacter hero, SureCharacter *best,
                          double *furthest)
{
    const SureRules *rules = ground->rules;
    int stride = 1 + (int)(rules->tuning.jump.coyote * rules->tick_rate / MOST_TAKE_OFFS);
    for (int tick = 0; tick < LONGEST_FLIGHT * rules->tick_rate; tick++) {
        SureCharacter before = hero;
        step(ground, &hero, RUNNING);
        if (is_on_floor(&hero) || (tick % stride != 0 && !is_on_floor(&before))) {
            continue;
        }
        SureMover end = leap(ground, before, 0).mover;
        double overshoot = end.velocity.y > 0 ? end.position.y / end.velocity.y : 0;
        double x = end.position.x - overshoot * end.velocity.x;
        if (x > *furthest) {
            *furthest = x;
            *best = before;
        }
        if (isinf(x)) {
            return;
        }
    }
}

static SureCharacter run_up(const Ground *ground, SureCharacter hero)
{
    for (int tick = 0; tick < RUN_UP_SECONDS * ground->rules->tick_rate; tick++) {
        step(ground, &hero, RUNNING);
    }
    return hero;
}

static bool measure_gap(const Ground *ground, SureCharacter runner, Figures *figures)
{
    const SureRules *rules = ground->rules;
    SureCharacter best = runner;
    double furthest = 0;
    double stride = runner.mover.velocity.x * rules->dt;
    for (int i = 0; i < STARTING_PLACES && stride > 0; i++) {
        SureVec2 start = {-stride * (2 + (double)i / STARTING_PLACES), runner.mover.position.y};
        sure_character_teleport(&runner, rules, ground->world, 1, start);
        find_take_off(ground, runner, &best, &furthest);
    }
    // The body's shape and a ledge assist decide the last pixels, so try a real far side.
    double height = rules->tuning.body.height;
    double missed = furthest > 0 ? 2 * furthest + rules->tuning.body.width : 0;
    for (int i = 0; i < 14 && missed > 0; i++) {
        double gap = (figures->gap + missed) / 2;
        SureId far_side = add_floor(ground, gap);
        if (!far_side.generation) {
            return false;
        }
        SureCharacter end = leap(ground, best, height);
        *(is_on_floor(&end) ? &figures->gap : &missed) = gap;
        sure_world_remove(ground->world, far_side, NULL);
    }
    return true;
}

// A move is off by default, and turning it off cannot make a tuning wrong.
static SureRules rules_without(const SureRules *rules, const char *key)
{
    SureRules plain = *rules;
    SureTuning tuning = rules->tuning;
    sure_tuning_set(&tuning, key, sure_tunable_find(key, NULL)->default_value, NULL);
    sure_rules_prepare(&plain, &tuning, rules->tick_rate, NULL);
    return plain;
}

SureRules rules_without_glide(const SureRules *rules)
{
    return rules_without(rules, "glide.speed");
}

bool measure_figures(const SureRules *rules, Figures *figures)
{
    *figures = (Figures){.flips = rules->tuning.jump.flips};
    if (figures->flips) {
        return true;
    }
    SureRules plain = rules_without_glide(rules);
    plain = rules_without(&plain, "ledge.reach");
    SureWorldDef def = sure_world_def_default();
    def.tick_rate = rules->tick_rate;
    Ground ground = {&plain, sure_world_create(&def, NULL)};
    bool done = ground.world && add_floor(&ground, -GROUND_LENGTH).generation;
    if (done) {
        SureCharacter hero;
        sure_character_init(&hero, &plain, ground.world, 0, (SureVec2){-GROUND_LENGTH / 16, 0});
        SureCharacter runner = run_up(&ground, hero);
        Flight standing = measure_jump(&ground, hero, 0);
        figures->lands = standing.lands;
        figures->height = standing.height;
        figures->air_time = standing.seconds;
        figures->running_height = measure_jump(&ground, runner, RUNNING).height;
        done = !figures->lands || measure_gap(&ground, runner, figures);
    }
    sure_world_destroy(ground.world);
    return done;
}

void measure_arc(const SureGame *game, const SureGameDef *def, bool full, Arc *arc)
{
    SureGame copy = *game;
    copy.hero.held &= SURE_BUTTON_SPRINT; // so that the jump is a fresh press
    unsigned held = copy.hero.held | (copy.hero.facing < 0 ? SURE_BUTTON_LEFT : SURE_BUTTON_RIGHT);
    int ticks = ARC_SECONDS * def->rules->tick_rate;
    int stride = 1 + ticks / (ARC_POINTS - 2);
    arc->points[0] = copy.hero.mover.position;
    arc->count = 1;
    for (int tick = 1; tick <= ticks; tick++) {
        SureStepResult result;
        unsigned jump = full || tick == 1 ? SURE_BUTTON_JUMP : 0;
        sure_game_step(&copy, def, sure_buttons(held | jump, 0), &result);
        if (result.events & SURE_EVENT_RESPAWN) {
            return;
        }
        bool has_ended = is_on_floor(&copy.hero) || copy.hero.state == SURE_STATE_HANG;
        if (has_ended || tick % stride == 0) {
            arc->points[arc->count++] = copy.hero.mover.position;
        }
        if (has_ended) {
            return;
        }
    }
}
