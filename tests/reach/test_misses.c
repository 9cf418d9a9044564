// How often the search misses a goal that random play has touched.
//
//     test_reach_misses [FIRST_SEED COUNT COUNT_OF_TIGHT_ROOMS]
//
// In each level, two goals are any tiles that the play touched, and two are those that it touched
// least. Alone it tries the first few levels, and `make check-reach` tries many.
#include "puzzles.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>

enum {
    PLAYS = 40,
    TICKS_A_PLAY = 5000,
    // In a tight room a life is short, so play goes on from states that it has come to before.
    RESUMED_PLAYS = 2000,
    TICKS_A_RESUMED_PLAY = 100,
    GOALS_OF_A_SORT = 2,
    MAX_TILES = 512,
    STEPS_BETWEEN_LOOKS = 1000
};

// The shares of goals that may be missed.
#define ORDINARY_SHARE 0.001
#define RAREST_SHARE 0.005

// A body touches a tile when it is this many px into it.
#define DEPTH 0.01

static long first_seed = 0;
static long open_count = 8;
static long tight_count = 2;

typedef struct Touches {
    long counts[MAX_TILES];
    int tiles[MAX_TILES]; // those with a count, in the order of their first touch
    int tile_count;
    SureGame firsts[MAX_TILES]; // the state at each of those touches
} Touches;

typedef struct Tally {
    long goals, missed;
    double steps;
} Tally;

static SureRect tile_area(const Puzzle *puzzle, int tile)
{
    int row = tile / puzzle->columns;
    return (SureRect){tile % puzzle->columns * puzzle->tile, row * puzzle->tile, puzzle->tile,
                      puzzle->tile};
}

static bool touches_area(SureRect body, const SureRules *rules, SureRect area)
{
    double radius = DEPTH;
    if (rules->tuning.body.shape == SURE_BODY_CAPSULE) {
        radius = fmin(body.width, body.height) / 2;
    }
    double x = fmax(area.x - (body.x + body.width), body.x - (area.x + area.width)) + radius;
    double y = fmax(area.y - (body.y + body.height), body.y - (area.y + area.height)) + radius;
    x = x > 0 ? x : 0;
    y = y > 0 ? y : 0;
    return x * x + y * y <= (radius - DEPTH) * (radius - DEPTH);
}

static void count_touches(Touches *touches, const Puzzle *puzzle, const SureGame *game)
{
    SureRect body = sure_character_bounds(&game->hero, &puzzle->scene.rules);
    double size = puzzle->tile;
    for (int row = (int)fmax(body.y / size, 0);
         row < puzzle->rows && row * size < body.y + body.height; row++) {
        for (int column = (int)fmax(body.x / size, 0);
             column < puzzle->columns && column * size < body.x + body.width; column++) {
            int tile = row * puzzle->columns + column;
            if (touches_area(body, &puzzle->scene.rules, tile_area(puzzle, tile)) &&
                touches->counts[tile]++ == 0) {
                touches->firsts[touches->tile_count] = *game;
                touches->tiles[touches->tile_count++] = tile;
            }
        }
    }
}

static void play_at_random(Touches *touches, const Puzzle *puzzle, bool resumes, uint64_t *random)
{
    SureGameDef def = game_of(&puzzle->scene);
    for (int play = 0; play < (resumes ? RESUMED_PLAYS : PLAYS); play++) {
        SureGame game;
        sure_game_init(&game, &def);
        if (resumes && play > 0) {
            game = touches->firsts[roll(random, touches->tile_count)];
        }
        Hand hand = {0};
        for (int tick = 0; tick < (resumes ? TICKS_A_RESUMED_PLAY : TICKS_A_PLAY); tick++) {
            sure_game_step(&game, &def, random_buttons(&hand, def.rules, random), NULL);
            count_touches(touches, puzzle, &game);
        }
    }
}

// It stops the search at the first route, which needs no easing to be a proof.
static void seek(const Puzzle *puzzle, long seed, int tile, Tally *tally)
{
    SureTarget goal = {tile_area(puzzle, tile), SURE_TARGET_TOUCH};
    SureReachDef def = def_for(&puzzle->scene, &goal);
    SureReach *reach = sure_reach_create(&def, NULL);
    assert_non_null(reach);
    while (sure_reach_advance(reach, STEPS_BETWEEN_LOOKS) &&
           sure_reach_result(reach).goals_reached == 0) {
    }
    SureReachResult result = sure_reach_result(reach);
    check_route(&def, &goal, &result.routes[0]);
    tally->goals++;
    tally->steps += (double)result.steps;
    if (!result.routes[0].reached) {
        tally->missed++;
        printf("seed %ld, from %g,%g, misses the tile at %g,%g by %.2f px in %.1f million steps, "
               "at %d Hz with "
               "%s\n%s",
               seed, puzzle->scene.spawn.x, puzzle->scene.spawn.y, goal.area.x, goal.area.y,
               result.routes[0].distance, (double)result.steps / 1e6, puzzle->scene.rules.tick_rate,
               puzzle->tuning, puzzle->picture);
    }
    sure_reach_destroy(reach);
}

// Takes the least touched tile off the list.
static int take_rarest(Touches *touches)
{
    int *rarest = touches->tiles;
    for (int *tile = touches->tiles; tile < touches->tiles + touches->tile_count; tile++) {
        rarest = touches->counts[*tile] < touches->counts[*rarest] ? tile : rarest;
    }
    int taken = *rarest;
    *rarest = touches->tiles[--touches->tile_count];
    return taken;
}

// Prints a tally, and returns whether it is within a share.
static bool has_few_misses(bool tight, const char *sort, Tally tally, double share)
{
    printf("%s rooms, %s goals: %ld of %ld missed, in a mean of %.0f steps\n",
           tight ? "Tight" : "Open", sort, tally.missed, tally.goals,
           tally.steps / fmax((double)tally.goals, 1));
    return (double)tally.missed <= share * (double)tally.goals;
}

static void try_levels(long count, bool tight)
{
    if (count == 0) {
        skip();
    }
    Tally ordinary = {0};
    Tally rarest = {0};
    for (long seed = first_seed; seed < first_seed + count; seed++) {
        uint64_t random = dice_for(seed);
        Puzzle puzzle = tight ? tight_puzzle(&random) : open_puzzle(&random);
        Touches *touches = test_calloc(1, sizeof *touches);
        play_at_random(touches, &puzzle, tight, &random);
        for (int i = 0; i < GOALS_OF_A_SORT && touches->tile_count > 0; i++) {
            seek(&puzzle, seed, touches->tiles[roll(&random, touches->tile_count)], &ordinary);
        }
        for (int i = 0; i < GOALS_OF_A_SORT && touches->tile_count > 0; i++) {
            seek(&puzzle, seed, take_rarest(touches), &rarest);
        }
        test_free(touches);
        scene_free(&puzzle.scene);
    }
    assert_true(rarest.goals >= count);
    bool few_ordinary = has_few_misses(tight, "ordinary", ordinary, ORDINARY_SHARE);
    bool few_rarest = has_few_misses(tight, "rarest", rarest, RAREST_SHARE);
    assert_true(few_ordinary && few_rarest);
}

static void few_goals_are_missed_with_any_hero(void **state)
{
    (void)state;
    try_levels(open_count, false);
}

static void few_are_missed_in_tight_rooms(void **state)
{
    (void)state;
    try_levels(tight_count, true);
}

int main(int argc, char **argv)
{
    if (argc != 1 && argc != 4) {
        puts("give three numbers, or none");
        return 2;
    }
    if (argc == 4) {
        first_seed = strtol(argv[1], NULL, 10);
        open_count = strtol(argv[2], NULL, 10);
        tight_count = strtol(argv[3], NULL, 10);
    }
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(few_goals_are_missed_with_any_hero),
        cmocka_unit_test(few_are_missed_in_tight_rooms),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
