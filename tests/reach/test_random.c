// On random levels, every place where long random play comes to stand is marked as reached.
//
//     test_reach_random [FIRST_SEED COUNT COUNT_WITH_THINGS COUNT_WITH_MOVES]
//
// A level is tried bare; with things; and with the further moves, water, crates and what turns. The
// last two take longer. Alone it tries the first few levels, and `make check-reach` tries many.
#include "rooms.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>

enum {
    PLAYS = 40,
    TICKS_A_PLAY = 5000
};

static long first_seed = 5; // these are quick, and have places out of reach
static long bare_count = 2;
static long count_with_things = 2;
static long first_with_moves = 12; // most of those before it are slow
static long count_with_moves = 1;

typedef enum Variety {
    BARE,
    WITH_THINGS,
    WITH_MOVES
} Variety;

// Where feet on a floor would have been at tick 0.
static SureVec2 feet_at_start(const SureWorld *world, const SureMover *mover, SureTick tick)
{
    SureVec2 offset = sure_world_offset(world, mover->floor, tick);
    SureVec2 feet = {mover->position.x - offset.x, mover->position.y - offset.y};
    double angle = -sure_world_angle(world, mover->floor, tick) * acos(-1) / 180;
    SureItem item;
    if (angle == 0 || !sure_world_item(world, mover->floor, &item, NULL)) {
        return feet;
    }
    SureVec2 pivot = item.shape.pivot;
    SureVec2 arm = {feet.x - pivot.x, feet.y - pivot.y};
    return (SureVec2){pivot.x + arm.x * cos(angle) - arm.y * sin(angle),
                      pivot.y + arm.x * sin(angle) + arm.y * cos(angle)};
}

// Returns whether every stand of one play was at a reached place.
static bool play_agrees(const SureReach *reach, const SureGameDef *def, uint64_t *random,
                        long *stands)
{
    SureGame game;
    sure_game_init(&game, def);
    Hand hand = {0};
    while (game.tick < TICKS_A_PLAY) {
        sure_game_step(&game, def, random_buttons(&hand, def->rules, random), NULL);
        const SureMover *mover = &game.hero.mover;
        const SureThing *floor = sure_world_thing(def->world, mover->floor);
        if (!(mover->flags & SURE_MOVER_ON_FLOOR) || (floor && floor->kind == SURE_THING_CRATE)) {
            continue; // The top of a crate is no place.
        }
        SureVec2 feet = feet_at_start(def->world, mover, game.tick);
        const SurePlace *place = sure_reach_place_at(reach, feet, mover->floor);
        if (!place && (mover->flags & SURE_MOVER_ON_WALL)) {
            // Wedged between a platform's side and a still corner, it stands on the corner too.
            place = sure_reach_place_at(reach, mover->position, (SureId){0});
        }
        if (!place || place->status == SURE_PLACE_NOT_REACHED) {
            printf("stood at %.2f,%.2f, which is %s\n", feet.x, feet.y,
                   place ? "not reached" : "no place");
            return false;
        }
        ++*stands;
    }
    return true;
}

static bool level_agrees(long seed, Variety variety, long *unreached)
{
    static const char *const tunings[] = {"snappy",
                                          "snappy body.shape=box",
                                          "momentum",
                                          "snappy",
                                          "agile",
                                          "snappy",
                                          "snappy jump.speed=300 jump.air_jumps=1"};
    static const char *const further_tunings[] = {
        "snappy run.sprint_speed=260 jump.speed=300 jump.hold_time=0.1 body.push_speed=60",
        "snappy jump.speed=300 ledge.reach=6 swim.speed=100 dive.speed=700",
        "snappy jump.flips=true body.push_speed=60",
        "snappy jump.speed=250 dash.speed=400 dash.directions=8 dash.end_speed=120",
        "snappy jump.speed=300 glide.speed=60 swim.speed=80 swim.gravity=-0.3",
        "snappy jump.speed=300 wall.jump_speed=300 wall.same_wall=false body.push_speed=90",
        "momentum run.slope_pull=450 jump.run_bonus=60 jump.cut_speed=200",
        "acrobat"};
    const char *tuning = variety == WITH_MOVES ? further_tunings[seed % 8] : tunings[seed % 7];
    uint64_t random = dice_for(seed);
    Room room = random_room(MAX_COLUMNS, MAX_ROWS, &random);
    Scene scene = scene_from(room.picture);
    tune(&scene, tuning);
    if (seed % 10 == 3) {
        SureRect box = {32 + 16.0 * roll(&random, 10), 112 + 16.0 * roll(&random, 4), 32, 8};
        add_ferry(&scene, box, (SureVec2){16.0 * roll(&random, 6), -48}, 60);
    }
    if (variety == WITH_THINGS) {
        add_random_things(&scene, &room, &random, 4 + roll(&random, 6));
    } else if (variety == WITH_MOVES) {
        add_further_things(&scene, &room, &random, 3);
    }
    SureReachDef def = def_for(&scene, NULL);
    def.map = true;
    SureReach *reach = searched(&def);
    SureReachResult result = sure_reach_result(reach);
    assert_int_equal(result.status, SURE_REACH_FINISHED);
    *unreached += result.place_count - result.places_reached;
    bool agrees = true;
    long stands = 0;
    for (int i = 0; agrees && i < PLAYS; i++) {
        agrees = play_agrees(reach, &def.play.game, &random, &stands);
    }
    if (!agrees) {
        printf("on seed %ld, with %s:\n%s", seed, tuning, room.picture);
    }
    assert_true(!agrees || stands > 1000);
    sure_reach_destroy(reach);
    scene_free(&scene);
    return agrees;
}

static void assert_levels_agree(long first, long seed_count, Variety variety)
{
    int disagreements = 0;
    long unreached = 0;
    for (long seed = first; seed < first + seed_count; seed++) {
        disagreements += !level_agrees(seed, variety, &unreached);
    }
    assert_int_equal(disagreements, 0);
    // A map that marked everything would agree too.
    assert_true(unreached > 0 || seed_count == 0);
}

static void random_play_stands_only_where_the_map_says(void **state)
{
    (void)state;
    assert_levels_agree(first_seed, bare_count, BARE);
}

static void so_does_random_play_among_things(void **state)
{
    (void)state;
    assert_levels_agree(first_seed, count_with_things, WITH_THINGS);
}

static void and_with_the_further_moves(void **state)
{
    (void)state;
    assert_levels_agree(first_with_moves, count_with_moves, WITH_MOVES);
}

int main(int argc, char **argv)
{
    if (argc != 1 && argc != 5) {
        puts("give four numbers, or none");
        return 2;
    }
    if (argc == 5) {
        first_seed = first_with_moves = strtol(argv[1], NULL, 10);
        bare_count = strtol(argv[2], NULL, 10);
        count_with_things = strtol(argv[3], NULL, 10);
        count_with_moves = strtol(argv[4], NULL, 10);
    }
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(random_play_stands_only_where_the_map_says),
        cmocka_unit_test(so_does_random_play_among_things),
        cmocka_unit_test(and_with_the_further_moves),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
