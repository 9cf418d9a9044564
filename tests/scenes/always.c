#include "scenes/always.h"

#include "scenes/step.h"

// The first rule that fails is the one reported, and later tables rely on finite numbers.
static const StepRule *const tables[] = {number_rules, solid_rules, one_way_rules, contact_rules,
                                         speed_rules,  state_rules, move_rules};

// A fall that covers less than this in a tick has not moved, in px.
#define LEAST_FALL 1e-6

// Under weaker gravity a real fall could be slower than that, in px/s^2.
#define LEAST_GRAVITY 10

static bool is_hanging(const Step *step)
{
    const SureTuning *tuning = &step->rules->tuning;
    double gravity = step->watch->gravity * tuning->fall.multiplier * tuning->jump.hang_gravity *
                     step->watch->weather.least_gravity;
    bool in_updraught = step->watch->weather.wind.top < 0;
    return step->hero->state == SURE_STATE_FALL && !in_updraught &&
           !(step->after->flags & STEP_TRAPPED) && step_distance(step) < LEAST_FALL &&
           gravity >= LEAST_GRAVITY;
}

// Counts the ticks for which a condition has held without a break.
static void count_streak(int *ticks, bool holds)
{
    if (holds) {
        ++*ticks;
    } else {
        *ticks = 0;
    }
}

static const char *first_fault(const Step *step)
{
    for (size_t i = 0; i < sizeof tables / sizeof(const StepRule *); i++) {
        for (const StepRule *rule = tables[i]; rule->holds; rule++) {
            if (!rule->holds(step)) {
                return rule->fault;
            }
        }
    }
    return NULL;
}

const char *watch_start(Watch *watch, const Plan *plan, const SureRules *rules,
                        const SureCharacter *hero, bool placed)
{
    watch->rules = rules;
    watch->hero = *hero;
    watch->tick = watch->placed_tick = 0;
    watch->quiet_ticks = 0;
    watch->hanging_ticks = 0;
    watch->twitches = (Twitches){0};
    watch->weather = (Weather){.least_gravity = 1, .most_gravity = 1};
    watch->jump_speed = sure_tuning_get(&rules->tuning, "jump.speed");
    watch->gravity = sure_tuning_get(&rules->tuning, "fall.gravity");
    oracle_init(&watch->oracle, plan);
    if (!placed) {
        watch->hero.mover.flags |= SURE_MOVER_STUCK;
        return NULL;
    }
    const SureBodyDef *body = &sure_character_body(hero, rules)->def;
    Figure figure = figure_at(body, hero->mover.position, ALWAYS_TOLERANCE);
    if (oracle_meets(&watch->oracle, ORACLE_SOLIDS, figure)) {
        return "buried without a report";
    }
    return NULL;
}

const char *watch_step(Watch *watch, SureButtons buttons, const SureCharacter *hero,
                       const SureStepResult *result)
{
    watch->tick++;
    oracle_advance(&watch->oracle, (double)watch->tick / watch->rules->tick_rate);
    Step step = {.watch = watch,
                 .oracle = &watch->oracle,
                 .rules = watch->rules,
                 .hero = hero,
                 .before = &watch->hero.mover,
                 .after = &hero->mover,
                 .old_body = &sure_character_body(&watch->hero, watch->rules)->def,
                 .body = &sure_character_body(hero, watch->rules)->def,
                 .result = result,
                 .buttons = buttons};
    count_streak(&watch->quiet_ticks, buttons.held == 0 && buttons.axis == 0);
    count_streak(&watch->hanging_ticks, is_hanging(&step));
    twitches_count(&watch->twitches, &step);
    const char *fault = first_fault(&step);
    watch->hero = *hero;
    return fault;
}

void watch_velocity(Watch *watch, const SureCharacter *hero)
{
    watch->hero.mover.velocity = hero->mover.velocity;
    watch->hero.impulse = hero->impulse;
}
