// The play in Surefoot: the whole game step, with its result filled in.
#include "step/engine.h"
#include "support/require.h"
#include "surefoot/game.h"

typedef struct Hero {
    const Player *player;
    SureGameDef def;
    SureGame game;
    SureStepResult result;
} Hero;

static void *create(const Play *play, const Player *players)
{
    Hero *heroes = require_memory(calloc(CROWD_SIZE, sizeof *heroes));
    for (int i = 0; i < CROWD_SIZE; i++) {
        Hero *hero = &heroes[i];
        hero->player = &players[i];
        hero->def = sure_game_def_default(&play->rules, play->level->world, players[i].start);
        hero->def.bottom = play->bottom;
        require(sure_game_init(&hero->game, &hero->def), "a hero starts inside a solid");
    }
    return heroes;
}

static void step(void *simulation, int tick)
{
    Hero *heroes = simulation;
    for (Hero *hero = heroes; hero < heroes + CROWD_SIZE; hero++) {
        sure_game_step(&hero->game, &hero->def, hero->player->buttons[tick], &hero->result);
    }
}

static Outcome outcome(const void *simulation, int index)
{
    const Hero *hero = (const Hero *)simulation + index;
    const SureMover *mover = &hero->game.hero.mover;
    return (Outcome){.feet = mover->position,
                     .on_floor = mover->flags & SURE_MOVER_ON_FLOOR,
                     .on_wall = mover->flags & SURE_MOVER_ON_WALL,
                     .respawned = hero->result.events & SURE_EVENT_RESPAWN};
}

const Engine surefoot_engine = {"surefoot", "sure_game_step", create, step, outcome, free};
