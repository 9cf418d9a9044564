// A block that breaks when bumped from below, and a patrolling enemy to stomp.
#include <surefoot/surefoot.h>

#include <stdio.h>

enum {
    TAG_BRICK = 1
};

typedef struct Enemy {
    SureBody body;
    SureMover mover;
    double direction;
    bool alive;
} Enemy;

static void add_brick(SureWorld *world, SureId grid, int column, int row)
{
    SureTileDef def = sure_tile_def_default();
    def.surface.tag = TAG_BRICK;
    SureTile brick = sure_world_define_tile(world, grid, &def, NULL);
    sure_world_set_tile(world, grid, column, row, brick, NULL);
}

// Contacts name the cell that was hit. The step is over, so the world may change now.
static void break_bricks(uint32_t event, const SureCharacter *hero, const SureStepResult *result,
                         void *world)
{
    (void)event;
    (void)hero;
    for (int i = 0; i < result->move.contact_count; i++) {
        const SureContact *contact = &result->move.contacts[i];
        SurePiece piece = contact->piece;
        if (contact->side == SURE_SIDE_CEILING && piece.tag == TAG_BRICK) {
            sure_world_set_tile(world, piece.id, piece.column, piece.row, SURE_TILE_EMPTY, NULL);
            printf("the block broke at %.0f px/s\n", contact->speed);
        }
    }
}

// An enemy needs no controller: the bare mover walks it, and it turns at walls and ledges.
static void patrol(Enemy *enemy, const SureWorld *world, SureTick tick)
{
    SureMover *mover = &enemy->mover;
    if ((mover->flags & SURE_MOVER_ON_WALL) ||
        sure_mover_ledge_ahead(mover, &enemy->body, world, tick - 1, enemy->direction * 8, 4)) {
        enemy->direction = -enemy->direction;
        printf("the enemy turned at x = %.0f\n", mover->position.x);
    }
    mover->velocity.x = enemy->direction * 40;
    mover->velocity.y += 1100 * enemy->body.dt;
    sure_move(mover, &enemy->body, world, tick, 0, NULL);
}

static SureVec2 motion_since(SureVec2 from, const SureMover *mover)
{
    return (SureVec2){mover->position.x - from.x, mover->position.y - from.y};
}

// Both paths are swept, so no speed lets the two pass through each other.
static void clash(SureCharacter *hero, const SureRules *rules, SureVec2 hero_from, Enemy *enemy,
                  SureVec2 enemy_from)
{
    SureHit hit;
    if (!sure_body_sweep(sure_character_body(hero, rules), hero_from,
                         motion_since(hero_from, &hero->mover), &enemy->body, enemy_from,
                         motion_since(enemy_from, &enemy->mover), &hit)) {
        return;
    }
    if (hit.normal.y < -0.5) {
        enemy->alive = false;
        sure_character_impulse(hero, (SureVec2){0, -300});
        printf("the enemy was stomped\n");
    } else {
        sure_character_launch(hero, (SureVec2){hit.normal.x * 250, -150});
        printf("the hero was knocked back\n");
    }
}

int main(void)
{
    SureVec2 spawn;
    SureWorld *world = sure_world_create(NULL, NULL);
    SureId grid = sure_world_add_picture(world,
                                         "............\n"
                                         "............\n"
                                         "............\n"
                                         ".@..........\n"
                                         "###...#####.\n",
                                         &spawn, NULL);
    add_brick(world, grid, 1, 0);
    SureSubscription on_bump = {SURE_EVENT_CEILING, break_bricks, world};

    SureRules rules;
    SureTuning tuning = sure_tuning_default();
    sure_rules_prepare(&rules, &tuning, 60, NULL);
    SureCharacter hero;
    sure_character_init(&hero, &rules, world, 0, spawn);

    Enemy enemy = {.direction = 1, .alive = true};
    SureBodyDef def = sure_body_def_default();
    def.shape = SURE_BODY_BOX;
    def.width = def.height = 14;
    sure_body_prepare(&enemy.body, &def, 60, NULL);
    sure_mover_init(&enemy.mover, &enemy.body, world, 0, (SureVec2){150, 64});

    static const char script[] = "10 jump\n 20\n 40 right jump\n 60";
    SureReplay *input = sure_replay_parse(script, sizeof script - 1, NULL, NULL, NULL);
    for (SureTick tick = 1; tick <= sure_replay_length(input); tick++) {
        SureVec2 hero_from = hero.mover.position;
        SureVec2 enemy_from = enemy.mover.position;
        SureStepResult result;
        sure_character_step(&hero, &rules, world, tick, sure_replay_buttons(input, tick), &result);
        sure_events_dispatch(&hero, &result, &on_bump, 1);
        if (enemy.alive) {
            patrol(&enemy, world, tick);
            clash(&hero, &rules, hero_from, &enemy, enemy_from);
        }
    }
    sure_replay_destroy(input);
    sure_world_destroy(world);
    return 0;
}
