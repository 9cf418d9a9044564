// On random levels, every place where long random play comes to stand is marked as reached.
//
//     test_reach_random [FIRST_SEED COUNT COUNT_WITH_THINGS]
//
// A level is tried bare, and with things, which takes longer. Alone it tries the first few levels.
// `make check-reach` tries 500 bare and 50 with things.
#include "search.h"
#include "support/things.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum {
    COLUMNS = 22,
    ROWS = 14,
    LINE = COLUMNS + 1,
    PLAYS = 40,
    TICKS_A_PLAY = 5000
};

static long first_seed = 0;
static long bare_count = 6;
static long count_with_things = 6;

static int roll(uint64_t *random, int sides)
{
    *random = *random * 6364136223846793005U + 1442695040888963407U;
    return (int)((*random >> 33) % (uint64_t)sides);
}

static void draw_run(char *picture, uint64_t *random)
{
    static const char kinds[] = "#######===^H/\\";
    char kind = kinds[roll(random, (int)strlen(kinds))];
    bool upright = kind == 'H' || (kind == '#' && roll(random, 3) == 0);
    int column = 1 + roll(random, COLUMNS - 2);
    int row = 1 + roll(random, ROWS - 1);
    for (int left = 1 + roll(random, 5); left > 0 && column < COLUMNS - 1 && row > 0; left--) {
        picture[(ptrdiff_t)row * LINE + column] = kind;
        column += upright ? 0 : kind == '\\' ? -(column > 1) : 1;
        row -= upright || kind == '/' || kind == '\\';
    }
}

// A walled room of ledges, pillars, slopes, ladders and spikes, with the spawn near its floor.
static void draw_level(char *picture, uint64_t *random)
{
    for (int i = 0; i < ROWS * LINE; i++) {
        int column = i % LINE;
        bool wall = column == 0 || column == COLUMNS - 1 || i < LINE || i / LINE == ROWS - 1;
        picture[i] = (char)(column == COLUMNS ? '\n' : wall ? '#' : '.');
    }
    picture[(ptrdiff_t)ROWS * LINE] = '\0';
    for (int runs = 8 + roll(random, 16); runs > 0; runs--) {
        draw_run(picture, random);
    }
    char *spawn = &picture[(ROWS - 2) * LINE + 1 + roll(random, COLUMNS - 2)];
    spawn[-LINE] = '.';
    spawn[0] = '@';
    spawn[LINE] = '#';
}

// Puts things in some of the empty cells, of every kind that can change where a hero gets to.
static void add_things(Scene *scene, const char *picture, uint64_t *random)
{
    static const struct {
        SureThingKind kind;
        const char *settings;
        int height; // in cells
    } choices[] = {
        {SURE_THING_KEY, "", 1},
        {SURE_THING_DOOR, "", 3},
        {SURE_THING_SWITCH, "", 1},
        {SURE_THING_SWITCH, "time=1.5", 1},
        {SURE_THING_DOOR, "until=switch", 3},
        {SURE_THING_PLAIN, "while=switch", 1},
        {SURE_THING_PLAIN, "on=1 off=1", 1},
        {SURE_THING_SPRING, "", 1},
        {SURE_THING_SPRING, "direction=45", 1},
        {SURE_THING_CRUMBLE, "", 1},
        {SURE_THING_CRUMBLE, "time=0", 1},
        {SURE_THING_BREAKABLE, "by=head,dash", 1},
        {SURE_THING_REFILL, "", 1},
        {SURE_THING_WIND, "x=120", 3},
        {SURE_THING_GRAVITY, "scale=0.5", 3},
        {SURE_THING_PORTAL, "target=168,64", 1},
        {SURE_THING_ENEMY, "", 1},
    };
    for (int left = 4 + roll(random, 6); left > 0; left--) {
        int choice = roll(random, (int)(sizeof choices / sizeof *choices));
        int column = 1 + roll(random, COLUMNS - 2);
        int row = 3 + roll(random, ROWS - 4);
        double height = 16.0 * choices[choice].height;
        if (picture[(ptrdiff_t)row * LINE + column] == '.' &&
            picture[(ROWS - 2) * LINE + column] != '@') {
            put(scene, choices[choice].kind, {16.0 * column, 16.0 * (row + 1) - height, 16, height},
                .settings = choices[choice].settings);
        }
    }
}

static unsigned random_buttons(uint64_t *random)
{
    static const unsigned directions[] = {0, SURE_BUTTON_LEFT, SURE_BUTTON_LEFT, SURE_BUTTON_RIGHT,
                                          SURE_BUTTON_RIGHT};
    unsigned held = directions[roll(random, 5)];
    held |= roll(random, 2) ? SURE_BUTTON_JUMP : 0;
    held |= roll(random, 12) == 0 ? SURE_BUTTON_DOWN : 0;
    held |= roll(random, 8) == 0 ? SURE_BUTTON_UP : 0;
    return held | (roll(random, 8) == 0 ? SURE_BUTTON_DASH : 0);
}

// Returns whether every stand of one play was at a reached place.
static bool play_agrees(const SureReach *reach, const SureGameDef *def, uint64_t *random,
                        long *stands)
{
    SureGame game;
    sure_game_init(&game, def);
    SureButtons buttons = {0};
    for (int left = 0; game.tick < TICKS_A_PLAY; left--) {
        if (left == 0) {
            buttons = sure_buttons(random_buttons(random), 0);
            left = 1 + roll(random, roll(random, 2) ? 8 : 36);
        }
        sure_game_step(&game, def, buttons, NULL);
        const SureMover *mover = &game.hero.mover;
        if (!(mover->flags & SURE_MOVER_ON_FLOOR)) {
            continue;
        }
        SureVec2 offset = sure_world_offset(def->world, mover->floor, game.tick);
        SureVec2 feet = {mover->position.x - offset.x, mover->position.y - offset.y};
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

static bool level_agrees(long seed, bool with_things, long *unreached)
{
    static const char *const tunings[] = {"snappy",
                                          "snappy body.shape=box",
                                          "momentum",
                                          "snappy",
                                          "agile",
                                          "snappy",
                                          "snappy jump.speed=300 jump.air_jumps=1"};
    const char *tuning = tunings[seed % 7];
    uint64_t random = (uint64_t)seed * 0x9E3779B97F4A7C15U + 1;
    char picture[ROWS * LINE + 1];
    draw_level(picture, &random);
    Scene scene = scene_from(picture);
    tune(&scene, tuning);
    if (seed % 10 == 3) {
        SureRect box = {32 + 16.0 * roll(&random, 10), 112 + 16.0 * roll(&random, 4), 32, 8};
        add_ferry(&scene, box, (SureVec2){16.0 * roll(&random, 6), -48}, 60);
    }
    if (with_things) {
        add_things(&scene, picture, &random);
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
        printf("on seed %ld, with %s:\n%s", seed, tuning, picture);
    }
    assert_true(!agrees || stands > 1000);
    sure_reach_destroy(reach);
    scene_free(&scene);
    return agrees;
}

static void assert_levels_agree(long seed_count, bool with_things)
{
    int disagreements = 0;
    long unreached = 0;
    for (long seed = first_seed; seed < first_seed + seed_count; seed++) {
        disagreements += !level_agrees(seed, with_things, &unreached);
    }
    assert_int_equal(disagreements, 0);
    // A map that marked everything would agree too.
    assert_true(unreached > 0);
}

static void random_play_stands_only_where_the_map_says(void **state)
{
    (void)state;
    assert_levels_agree(bare_count, false);
}

static void so_does_random_play_among_things(void **state)
{
    (void)state;
    assert_levels_agree(count_with_things, true);
}

int main(int argc, char **argv)
{
    if (argc == 4) {
        first_seed = strtol(argv[1], NULL, 10);
        bare_count = strtol(argv[2], NULL, 10);
        count_with_things = strtol(argv[3], NULL, 10);
    }
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(random_play_stands_only_where_the_map_says),
        cmocka_unit_test(so_does_random_play_among_things),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
