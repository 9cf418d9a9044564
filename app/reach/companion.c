// The companion is a second game in the same world, with a follower in the place of a player.
#include "reach/overlays.h"
#include "setup/builtin.h"
#include "surefoot/follow.h"
#include "surefoot/sheet.h"

#include <stdlib.h>
#include <string.h>

// How near it keeps to the hero, in widths of the body.
static const double COMPANY = 2;

enum {
    STEPS_A_SECOND = 600000
};

typedef struct Companion {
    SureSheet *sheet;
    Picture picture;
    SureFollower *follower; // NULL outside the forest
    SureGame game;
    Actor actor;
} Companion;

static bool is_forest(const Setup *setup)
{
    return strcmp(setup->level->name, "forest.ldtk") == 0;
}

static void enter_level(Companion *companion, const Play *play)
{
    const Setup *setup = play->setup;
    SureFollowerDef def = sure_follower_def_default(&setup->game);
    def.steps_per_tick = STEPS_A_SECOND / setup->rules.tick_rate;
    sure_follower_destroy(companion->follower);
    companion->follower = is_forest(setup) ? sure_follower_create(&def, NULL) : NULL;
}

// It starts a little behind the hero, where there is floor for it.
static void start(Companion *companion, const Play *play)
{
    SureGameDef def = play->setup->game;
    def.spawn.x -= COMPANY * def.rules->tuning.body.width;
    if (!sure_game_init(&companion->game, &def) ||
        !(companion->game.hero.mover.flags & SURE_MOVER_ON_FLOOR)) {
        sure_game_init(&companion->game, &play->setup->game);
    }
    companion->actor = actor_of(&companion->game.hero, companion->sheet);
}

static void close_companion(void *self, Play *play)
{
    (void)play;
    Companion *companion = self;
    sure_follower_destroy(companion->follower);
    picture_free(&companion->picture);
    sure_sheet_destroy(companion->sheet);
    free(companion);
}

static void *open_companion(Play *play)
{
    const char *path = BUILTIN_FOLDER "companion.json";
    SureFiles files = builtin_files(path);
    Companion *companion = calloc(1, sizeof *companion);
    if (!companion) {
        return NULL;
    }
    companion->sheet = sure_sheet_load(path, &files, NULL, NULL);
    if (!companion->sheet || !picture_load_sheet(&companion->picture, companion->sheet, NULL)) {
        close_companion(companion, play);
        return NULL;
    }
    enter_level(companion, play);
    start(companion, play);
    return companion;
}

static void note_change(void *self, Play *play, PlayChange change)
{
    if (change == PLAY_RELOADED) {
        enter_level(self, play);
    } else if (change == PLAY_RESTARTED) {
        start(self, play);
    }
}

static void run_tick(void *self, Play *play)
{
    Companion *companion = self;
    const SureRules *rules = &play->setup->rules;
    const SureCharacter *hero = &play->game.hero;
    if (!companion->follower) {
        return;
    }
    // It heads for where the hero last stood, and not for the middle of a jump.
    if ((hero->mover.flags & SURE_MOVER_ON_FLOOR) || (hero->flags & SURE_CHARACTER_CLIMBING)) {
        double near = COMPANY * rules->tuning.body.width;
        SureCharacter crouched = *hero;
        crouched.flags |= SURE_CHARACTER_CROUCHED;
        SureRect area = sure_character_bounds(&crouched, rules);
        area.x += area.width / 2 - near;
        area.width = 2 * near;
        sure_follower_go(companion->follower, area, NULL);
    }
    // After a rewind too, it has to see the platforms where the hero does.
    companion->game.tick = play->game.tick - 1;
    SureButtons buttons = sure_follower_buttons(companion->follower, &companion->game, NULL);
    SureStepResult result;
    sure_game_step(&companion->game, &play->setup->game, buttons, &result);
    actor_tick(&companion->actor, companion->sheet, &companion->game.hero, &result, rules);
}

static void draw_companion(void *self, Play *play, const View *view)
{
    Companion *companion = self;
    if (companion->follower) {
        scene_draw_actor(view, &companion->actor, companion->sheet, &companion->picture,
                         play->setup->rules.tuning.body.height / 24, 0);
    }
}

const SureGame *companion_game(const void *self)
{
    return &((const Companion *)self)->game;
}

const Overlay COMPANION_OVERLAY = {.open = open_companion,
                                   .close = close_companion,
                                   .tick = run_tick,
                                   .changed = note_change,
                                   .draw_behind = draw_companion};
