// A move of your own: a jetpack, with a second of fuel between landings.
#include <surefoot/surefoot.h>

#include <stdio.h>

enum {
    BUTTON_JET = SURE_BUTTON_USER,
    STATE_JET = SURE_STATE_USER,
    EVENT_JET = SURE_EVENT_USER
};

static void jetpack(SureStep *step, void *context)
{
    const double *thrust = context;
    SureCharacter *hero = step->hero;
    int32_t *ticks_burnt = &hero->user[0];
    if (hero->mover.flags & SURE_MOVER_ON_FLOOR) {
        *ticks_burnt = 0;
    }
    if ((step->held & BUTTON_JET) && *ticks_burnt < step->rules->tick_rate) {
        ++*ticks_burnt;
        sure_step_let_go(step);
        sure_step_force(step, (SureVec2){0, -*thrust});
        step->state = STATE_JET;
        step->result->events |= hero->state == STATE_JET ? 0 : EVENT_JET;
    }
}

// Runs at the gap, and prints how that ends.
static void attempt(const char *title, const SureGameDef *def)
{
    SureGame game;
    sure_game_init(&game, def);
    SureStepResult result = {0};
    SureButtons buttons = sure_buttons(SURE_BUTTON_RIGHT | SURE_BUTTON_JUMP | BUTTON_JET, 0);
    while (!(result.events & (SURE_EVENT_GOAL | SURE_EVENT_PIT)) && game.tick < 600) {
        sure_game_step(&game, def, buttons, &result);
        if (result.events & EVENT_JET) {
            printf("tick %d: the jetpack fires\n", (int)game.tick);
        }
    }
    printf("%s: %s\n", title, result.events & SURE_EVENT_GOAL ? "goal" : "pit");
}

int main(void)
{
    SureVec2 spawn;
    SureWorld *world = sure_world_create(NULL, NULL);
    sure_world_add_picture(world,
                           ".........................*\n"
                           ".@.......................*\n"
                           "###...............########\n",
                           &spawn, NULL);
    SureTuning tuning;
    sure_tuning_preset(&tuning, "agile", NULL);
    SureRules rules;
    sure_rules_prepare(&rules, &tuning, 60, NULL);

    SureGameDef def = sure_game_def_default(&rules, world, spawn);
    attempt("without the jetpack", &def);
    double thrust = 1000; // px/s^2
    def.move = jetpack;
    def.context = &thrust;
    attempt("with the jetpack", &def);
    sure_world_destroy(world);
    return 0;
}
