// Saving and restoring a world that is being changed, and packing a whole one.
#include "scenes/jumble.h"
#include "support/yard.h"
#include "surefoot/character.h"
#include "surefoot/snapshot.h"

#include <string.h>

enum {
    TICKS = 150,
    SLOTS = 12,
    ROOM = 1 << 15
};

typedef struct Bytes {
    size_t size;
    unsigned char data[ROOM];
} Bytes;

// All of a game but its world.
typedef struct Game {
    Dice dice;
    SureTick tick;
    SureCharacter hero;
    SureId grid, ids[SLOTS];
} Game;

static const SureRect room = {16, 16, 160, 64};

static void save(const SureWorld *world, Bytes *bytes)
{
    bytes->size = sure_world_save(world, bytes->data, ROOM);
    assert_in_range(bytes->size, 1, ROOM);
    assert_int_equal(sure_world_save(world, NULL, 0), bytes->size);
}

static void restore(SureWorld *world, const Bytes *bytes)
{
    SureError error;
    if (!sure_world_restore(world, bytes->data, bytes->size, &error)) {
        fail_msg("%s", error.message);
    }
}

static SureRules snappy(void)
{
    SureTuning tuning = sure_tuning_default();
    SureRules rules;
    assert_true(sure_rules_prepare(&rules, &tuning, 60, NULL));
    return rules;
}

static SureId add_any(SureWorld *world, Dice *dice)
{
    if (dice_one_in(dice, 6)) {
        return sure_world_add_picture(world, "..\n.=\n", NULL, NULL);
    }
    PlanShape shape = jumble_shape(dice, room);
    shape = dice_one_in(dice, 4) ? plan_moving(shape, (SureVec2){30, -20}, 50) : shape;
    SureShapeDef def = plan_shape_def(&shape);
    def.surface.role = dice_one_in(dice, 4) ? SURE_ROLE_SOLID : SURE_ROLE_ONE_WAY;
    return sure_world_add_shape(world, &def, NULL);
}

// Some of these edits are refused, such as driving a grid. That too must be the same each time.
static void edit(SureWorld *world, Game *game)
{
    Dice *dice = &game->dice;
    SureId *id = &game->ids[dice_int(dice, 0, SLOTS - 1)];
    int cell = dice_int(dice, 0, 71);
    SureGeometry half = sure_box(0, 8, 16, 8);
    switch (dice_int(dice, 0, 9)) {
    case 0:
        *id = sure_world_remove(world, *id, NULL) ? (SureId){0, 0} : add_any(world, dice);
        break;
    case 1:
    case 2:
        (void)sure_world_move_shape(world, *id, game->tick,
                                    dice_point(dice, (SureRect){-9, -9, 18, 18}), NULL);
        break;
    case 3:
        (void)sure_world_set_tile(world, game->grid, cell % 12, cell / 12,
                                  (SureTile)dice_int(dice, 0, 10), NULL);
        break;
    case 4:
        (void)sure_world_set_tile(world, *id, cell % 2, 1, (SureTile)dice_int(dice, 0, 9), NULL);
        break;
    case 5:
        (void)sure_world_define_tile(world, cell < 9 ? game->grid : *id,
                                     &(SureTileDef){sure_surface_default(), &half, 1}, NULL);
        break;
    default:
        break;
    }
}

static Game begin(Yard *yard, uint64_t seed)
{
    Game game = {.dice = {seed}};
    game.grid = yard_picture(yard, "############\n"
                                   "#..........#\n"
                                   "#..........#\n"
                                   "#...==.....#\n"
                                   "#......./#.#\n"
                                   "############\n");
    for (int i = 0; i < SLOTS / 2; i++) {
        game.ids[i] = add_any(yard->world, &game.dice);
    }
    sure_world_seal(yard->world);
    SureRules rules = snappy();
    (void)sure_character_init(&game.hero, &rules, yard->world, 0, (SureVec2){40, 80});
    return game;
}

// Returns a digest of everything.
static uint64_t advance(SureWorld *world, Game *game, int ticks)
{
    SureRules rules = snappy();
    for (int i = 0; i < ticks; i++) {
        game->tick++;
        edit(world, game);
        unsigned held = (game->tick / 40 % 2 ? SURE_BUTTON_LEFT : SURE_BUTTON_RIGHT) |
                        (game->tick % 30 < 9 ? SURE_BUTTON_JUMP : 0);
        sure_character_step(&game->hero, &rules, world, game->tick, sure_buttons(held, 0), NULL);
    }
    uint64_t digest = sure_world_hash(world) ^ sure_character_hash(&game->hero);
    for (int i = 0; i < SLOTS; i++) {
        digest = digest * 31 + game->ids[i].index + ((uint64_t)game->ids[i].generation << 16);
    }
    return digest;
}

static void restart(void **state)
{
    assert_int_equal(yard_teardown(state), 0);
    assert_int_equal(yard_setup(state), 0);
}

static void every_later_tick_repeats_after_a_restore(void **state)
{
    static Bytes snapshots[TICKS];
    static Game games[TICKS];
    uint64_t digests[TICKS];
    Yard *yard = *state;
    for (uint64_t seed = 1; seed <= 12; seed++) {
        restart(state);
        Game game = begin(yard, seed);
        for (int tick = 0; tick < TICKS; tick++) {
            games[tick] = game;
            save(yard->world, &snapshots[tick]);
            digests[tick] = advance(yard->world, &game, 1);
        }
        // Backward and forward; and in a second copy of the level, as a peer would have.
        Dice dice = {seed};
        for (int round = 0; round < 8; round++) {
            if (round % 4 == 3) {
                restart(state);
                (void)begin(yard, seed);
            }
            int from = dice_int(&dice, 0, TICKS - 1);
            restore(yard->world, &snapshots[from]);
            game = games[from];
            for (int tick = from; tick < (round % 2 ? TICKS : (from + TICKS) / 2); tick++) {
                assert_int_equal(advance(yard->world, &game, 1), digests[tick]);
            }
        }
    }
}

static void a_snapshot_leaves_the_level_out(void **state)
{
    static Bytes bytes;
    Yard *yard = *state;
    SureGridDef def = sure_grid_def_default(500, 500);
    SureId grid = sure_world_add_grid(yard->world, &def, NULL);
    for (int i = 0; i < 500; i++) {
        assert_true(sure_world_set_tile(yard->world, grid, i, i, SURE_TILE_SOLID, NULL));
        yard_solid(yard, sure_box(i * 20.0, 0, 8, 8));
    }
    sure_world_seal(yard->world);
    for (int i = 0; i < 1000; i++) {
        assert_true(sure_world_set_tile(yard->world, grid, 7, 9, (SureTile)(i % 3 + 1), NULL));
        assert_true(sure_world_remove(yard->world, yard_solid(yard, sure_box(0, 0, 1, 1)), NULL));
    }
    save(yard->world, &bytes);
    assert_in_range(bytes.size, 1, 200);

    size_t size = bytes.size;
    memset(bytes.data, 7, ROOM);
    assert_int_equal(sure_world_save(yard->world, bytes.data, size - 1), size);
    assert_int_equal(bytes.data[size - 1], 7);
}

static void damaged_and_foreign_snapshots_change_nothing(void **state)
{
    static Bytes bytes;
    Yard *yard = *state;
    Game game = begin(yard, 1);
    (void)advance(yard->world, &game, 60);
    save(yard->world, &bytes);
    (void)advance(yard->world, &game, 60);
    uint64_t hash = sure_world_hash(yard->world);
    SureError error;
    for (size_t i = 0; i < bytes.size; i++) {
        assert_false(sure_world_restore(yard->world, bytes.data, i, &error));
        assert_int_equal(error.status, SURE_ERROR_FORMAT);
        bytes.data[i] ^= 1U << i % 8;
        assert_false(sure_world_restore(yard->world, bytes.data, bytes.size, NULL));
        bytes.data[i] ^= 1U << i % 8;
    }
    assert_false(sure_world_restore(yard->world, bytes.data, bytes.size + 1, NULL));
    assert_null(sure_world_unpack(bytes.data, bytes.size, NULL, NULL));
    assert_int_equal(sure_world_hash(yard->world), hash);

    restart(state);
    (void)begin(yard, 2);
    hash = sure_world_hash(yard->world);
    assert_false(sure_world_restore(yard->world, bytes.data, bytes.size, &error));
    assert_int_equal(error.status, SURE_ERROR_MISMATCH);
    assert_int_equal(sure_world_hash(yard->world), hash);
}

static void a_restore_can_run_out_of_memory(void **state)
{
    static Bytes bytes;
    Yard *yard = *state;
    Game game = begin(yard, 3);
    (void)advance(yard->world, &game, 300);
    save(yard->world, &bytes);
    uint64_t saved = sure_world_hash(yard->world);
    long failures = 0;
    for (bool done = false; !done; failures += !done) {
        restart(state);
        game = begin(yard, 3);
        (void)advance(yard->world, &game, 30);
        uint64_t hash = sure_world_hash(yard->world);
        yard->heap.fail_at = yard->heap.calls + failures + 1;
        SureError error;
        done = sure_world_restore(yard->world, bytes.data, bytes.size, &error);
        assert_true(done || error.status == SURE_ERROR_MEMORY);
        assert_int_equal(sure_world_hash(yard->world), done ? saved : hash);
        yard->heap.fail_at = 0;
        restore(yard->world, &bytes);
        assert_int_equal(sure_world_hash(yard->world), saved);
    }
    assert_true(failures > 0);
}

static void a_packed_world_plays_the_same(void **state)
{
    static Bytes bytes;
    Yard *yard = *state;
    Game game = begin(yard, 4);
    (void)advance(yard->world, &game, 100);
    bytes.size = sure_world_pack(yard->world, bytes.data, ROOM);
    assert_in_range(bytes.size, 1, ROOM);
    for (size_t i = 0; i < bytes.size; i++) {
        assert_null(sure_world_unpack(bytes.data, i, NULL, NULL));
        bytes.data[i] ^= 0x10;
        assert_null(sure_world_unpack(bytes.data, bytes.size, NULL, NULL));
        bytes.data[i] ^= 0x10;
    }
    Heap heap = {0};
    SureAllocator allocator = heap_allocator(&heap);
    SureWorld *copy = NULL;
    while (!copy) {
        assert_int_equal(heap.blocks, 0);
        heap = (Heap){.fail_at = heap.fail_at + 1};
        SureError error;
        copy = sure_world_unpack(bytes.data, bytes.size, &allocator, &error);
        assert_true(copy || error.status == SURE_ERROR_MEMORY);
    }
    heap.fail_at = 0;
    sure_world_seal(yard->world); // As the copy is, so that both give out the same ids.
    Game twin = game;
    for (int tick = 0; tick < 200; tick++) {
        assert_int_equal(advance(copy, &twin, 1), advance(yard->world, &game, 1));
    }
    sure_world_destroy(copy);
    assert_int_equal(heap.blocks, 0);
}

static void the_hash_sees_each_change(void **state)
{
    Yard *yard = *state;
    SureId grid = yard_picture(yard, "#.\n");
    uint64_t hashes[5] = {sure_world_hash(yard->world)};
    assert_true(sure_world_set_tile(yard->world, grid, 1, 0, SURE_TILE_SOLID, NULL));
    hashes[1] = sure_world_hash(yard->world);
    SureId shape = yard_solid(yard, sure_box(0, 0, 1, 1));
    hashes[2] = sure_world_hash(yard->world);
    assert_true(sure_world_move_shape(yard->world, shape, 1, (SureVec2){1e-9, 0}, NULL));
    hashes[3] = sure_world_hash(yard->world);
    assert_true(sure_world_remove(yard->world, grid, NULL));
    hashes[4] = sure_world_hash(yard->world);
    for (int i = 0; i < 25; i++) {
        assert_int_equal(hashes[i / 5] == hashes[i % 5], i / 5 == i % 5);
    }
    sure_world_seal(yard->world);
    assert_int_equal(sure_world_hash(yard->world), hashes[4]);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        yard_test(every_later_tick_repeats_after_a_restore),
        yard_test(a_snapshot_leaves_the_level_out),
        yard_test(damaged_and_foreign_snapshots_change_nothing),
        yard_test(a_restore_can_run_out_of_memory),
        yard_test(a_packed_world_plays_the_same),
        yard_test(the_hash_sees_each_change),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
