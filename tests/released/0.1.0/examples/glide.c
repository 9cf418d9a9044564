// A move of your own: hold jump while falling to glide, for up to two seconds between landings.
#include <surefoot/surefoot.h>

#include <stdio.h>

enum {
    STATE_GLIDE = SURE_STATE_USER,
    EVENT_GLIDE = SURE_EVENT_USER
};

static void glide(SureStep *step)
{
    SureCharacter *hero = step->hero;
    int32_t *ticks_used = &hero->user[0];
    if (hero->mover.flags & SURE_MOVER_ON_FLOOR) {
        *ticks_used = 0;
    } else if ((step->held & SURE_BUTTON_JUMP) && hero->mover.velocity.y > 0 &&
               *ticks_used < 2 * step->rules->tick_rate) {
        ++*ticks_used;
        step->max_fall_speed = 30;
        step->state = STATE_GLIDE;
        step->result->events |= hero->state == STATE_GLIDE ? 0 : EVENT_GLIDE;
    }
}

static void step_with_glide(SureCharacter *hero, const SureRules *rules, const SureWorld *world,
                            SureTick tick, SureButtons buttons, SureStepResult *result,
                            void *context)
{
    (void)context;
    SureStep step = sure_step_begin(hero, rules, world, tick, buttons, result);
    sure_step_climb(&step);
    sure_step_crouch(&step);
    sure_step_dash(&step);
    sure_step_run(&step);
    sure_step_jump(&step);
    glide(&step);
    sure_step_wall_slide(&step);
    sure_step_fall(&step);
    sure_step_move(&step);
    sure_step_settle(&step);
}

// Leaps at the gap, and prints how that ends.
static void attempt(const char *title, const SureGameDef *def)
{
    SureGame game;
    sure_game_init(&game, def);
    SureStepResult result = {0};
    while (!(result.events & (SURE_EVENT_GOAL | SURE_EVENT_PIT)) && game.tick < 600) {
        sure_game_step(&game, def, sure_buttons(SURE_BUTTON_RIGHT | SURE_BUTTON_JUMP, 0), &result);
        if (result.events & EVENT_GLIDE) {
            printf("tick %d: the wings open\n", (int)game.tick);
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
                           "###...................####\n",
                           &spawn, NULL);
    SureTuning tuning;
    sure_tuning_preset(&tuning, "agile", NULL);
    SureRules rules;
    sure_rules_prepare(&rules, &tuning, 60, NULL);

    SureGameDef def = sure_game_def_default(&rules, world, spawn);
    attempt("without the glide", &def);
    def.step = step_with_glide;
    attempt("with the glide", &def);
    sure_world_destroy(world);
    return 0;
}
