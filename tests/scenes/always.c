#include "scenes/always.h"

#include "scenes/step.h"

// The first rule that fails is the one reported, and later tables rely on finite numbers.
static const struct {
    const StepRule *rules;
    bool holds_in_company; // The others would take another body for a surface that is not there.
} tables[] = {{number_rules, true},   {solid_rules, true},        {one_way_rules, true},
              {contact_rules, false}, {speed_rules, false},       {state_rules, true},
              {move_rules, true},     {further_move_rules, false}};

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
    bool falls = step->hero->state == SURE_STATE_FALL || step->hero->state == SURE_STATE_DIVE ||
                 (step->hero->state == SURE_STATE_GLIDE && tuning->glide.speed > 0);
    // A held jump at the water's surface is made again on each tick, even under a ceiling.
    return falls && !(step->result->events & SURE_EVENT_JUMP) && !in_updraught &&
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
    for (size_t i = 0; i < sizeof tables / sizeof *tables; i++) {
        bool applies = tables[i].holds_in_company || !step->watch->in_company;
        for (const StepRule *rule = tables[i].rules; applies && rule->holds; rule++) {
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
    watch->tick = watch->placed_tick = 0;
    watch->in_company = false;
    watch->weather = (Weather){.least_gravity = 1, .most_gravity = 1};
    watch->jump_speed = sure_tuning_get(&rules->tuning, "jump.speed");
    watch->gravity = sure_tuning_get(&rules->tuning, "fall.gravity");
    oracle_init(&watch->oracle, plan);
    SureCharacter seen = watch_view(hero);
    watch->hero.gravity = SURE_GRAVITY_DOWN; // As the plan is.
    watch_place(watch, &seen);
    if (!placed) {
        watch->hero.mover.flags |= SURE_MOVER_STUCK;
        return NULL;
    }
    Figure figure = watch_figure(watch, &seen, ALWAYS_TOLERANCE);
    if (oracle_meets(&watch->oracle, ORACLE_SOLIDS, figure)) {
        return "buried without a report";
    }
    return NULL;
}

static Step step_of(const Watch *watch, SureButtons buttons, const SureCharacter *hero,
                    const SureStepResult *result)
{
    return (Step){.watch = watch,
                  .oracle = &watch->oracle,
                  .rules = watch->rules,
                  .hero = hero,
                  .before = &watch->hero.mover,
                  .after = &hero->mover,
                  .old_body = &sure_character_body(&watch->hero, watch->rules)->def,
                  .body = &sure_character_body(hero, watch->rules)->def,
                  .result = result,
                  .buttons = buttons};
}

double watch_own_reach(const Watch *watch, SureButtons buttons, const SureCharacter *seen,
                       const SureStepResult *result)
{
    Step step = step_of(watch, buttons, seen, result);
    return step_own_reach(&step);
}

static const char *judge_in_frame(Watch *watch, SureButtons buttons, const SureCharacter *hero,
                                  const SureStepResult *result)
{
    Step step = step_of(watch, buttons, hero, result);
    count_streak(&watch->quiet_ticks, buttons.held == 0 && buttons.axis == 0);
    count_streak(&watch->hanging_ticks, is_hanging(&step));
    twitches_count(&watch->twitches, &step);
    further_moves_count(watch, &step);
    const char *fault = first_fault(&step);
    further_moves_remember(watch, &step);
    watch->hero = *hero;
    return fault;
}

const char *watch_step(Watch *watch, SureButtons buttons, const SureCharacter *hero,
                       const SureStepResult *result)
{
    watch->tick++;
    oracle_advance(&watch->oracle, (double)watch->tick / watch->rules->tick_rate);
    SureCharacter seen = watch_view(hero);
    const char *fault = watch_flip(watch, &seen, result);
    if (fault || hero->gravity == SURE_GRAVITY_DOWN) {
        return fault ? fault : judge_in_frame(watch, buttons, hero, result);
    }
    SureStepResult framed = *result;
    Frame frame = frame_inverse(frame_of(hero->gravity));
    for (int i = 0; i < framed.move.contact_count; i++) {
        SureContact *contact = &framed.move.contacts[i];
        contact->position = frame_apply(frame, contact->position);
        contact->normal = frame_apply(frame, contact->normal);
    }
    return judge_in_frame(watch, buttons, &seen, &framed);
}

void watch_velocity(Watch *watch, const SureCharacter *hero)
{
    SureCharacter seen = watch_view(hero);
    watch->hero.mover.velocity = seen.mover.velocity;
    watch->hero.impulse = seen.impulse;
    watch->held_jump_ticks = 0;
}
