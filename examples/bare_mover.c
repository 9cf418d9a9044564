// Movement rules of your own, on the mover alone. These are `snappy`, so the example can run the
// controller beside them and show that the two traces are the same to the last bit.
#include <surefoot/surefoot.h>

#include <stdio.h>

typedef struct Player {
    SureMover mover;
    int coyote, buffer; // ticks left, this one included
    bool jump_was_held;
} Player;

static void player_step(Player *player, const SureBody *body, const SureWorld *world, SureTick tick,
                        SureButtons buttons)
{
    SureVec2 *velocity = &player->mover.velocity;
    bool jump_held = buttons.held & SURE_BUTTON_JUMP;
    bool on_floor = player->mover.flags & SURE_MOVER_ON_FLOOR;

    velocity->x = sure_buttons_axis(buttons) * 180;

    player->coyote = on_floor ? 7 : player->coyote - (player->coyote > 0);
    player->buffer =
        jump_held && !player->jump_was_held ? 8 : player->buffer - (player->buffer > 0);
    if (player->coyote > 0 && player->buffer > 0) {
        velocity->y = -420;
        player->coyote = player->buffer = 0;
    }
    if (!jump_held && player->jump_was_held && velocity->y < 0) {
        velocity->y *= 0.45;
    }
    player->jump_was_held = jump_held;

    velocity->y += 1100 * body->dt;
    velocity->y = velocity->y > 600 ? 600 : velocity->y;

    unsigned options = buttons.held & SURE_BUTTON_DOWN ? SURE_MOVE_DROP : 0;
    sure_move(&player->mover, body, world, tick, options, NULL);
}

// A restless player, who changes one thing every few ticks.
static SureButtons fidget(SureButtons buttons, uint32_t *seed)
{
    *seed = *seed * 1664525 + 1013904223;
    unsigned roll = *seed >> 26;
    if (roll < 3) {
        return sure_buttons(buttons.held, ((*seed >> 16) % 9 - 4.0) / 4);
    }
    if (roll < 9) {
        buttons.held ^= SURE_BUTTON_JUMP;
    } else if (roll == 9) {
        buttons.held ^= SURE_BUTTON_DOWN;
    }
    return buttons;
}

static bool same_vector(SureVec2 a, SureVec2 b)
{
    return a.x == b.x && a.y == b.y;
}

int main(void)
{
    SureVec2 spawn;
    SureWorld *world = sure_world_create(NULL, NULL);
    sure_world_add_picture(world,
                           "##################\n"
                           "#................#\n"
                           "#................#\n"
                           "#..===....##.....#\n"
                           "#................#\n"
                           "#.===............#\n"
                           "#......./##\\..#..#\n"
                           "#.@..../####\\....#\n"
                           "##################\n",
                           &spawn, NULL);
    SureBody body;
    SureBodyDef def = sure_body_def_default();
    sure_body_prepare(&body, &def, 60, NULL);
    Player player = {0};
    sure_mover_init(&player.mover, &body, world, 0, spawn);

    SureRules rules;
    SureTuning snappy = sure_tuning_default();
    sure_rules_prepare(&rules, &snappy, 60, NULL);
    SureCharacter hero;
    sure_character_init(&hero, &rules, world, 0, spawn);

    SureButtons buttons = {0};
    uint32_t seed = 1;
    int tick = 0;
    bool same = true;
    while (same && tick < 20000) {
        buttons = fidget(buttons, &seed);
        player_step(&player, &body, world, ++tick, buttons);
        sure_character_step(&hero, &rules, world, tick, buttons, NULL);
        same = same_vector(player.mover.position, hero.mover.position) &&
               same_vector(player.mover.velocity, hero.mover.velocity) &&
               player.mover.flags == hero.mover.flags;
    }
    printf(same ? "the same trace for %d ticks\n" : "the traces part at tick %d\n", tick);
    sure_world_destroy(world);
    return same ? 0 : 1;
}
