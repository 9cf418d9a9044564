#include "puzzles.h"

#include "support/things.h"

#include <stdio.h>
#include <string.h>

#define COUNT(array) (int)(sizeof(array) / sizeof *(array))
#define ONE_OF(random, array) (array)[roll(random, COUNT(array))]

enum {
    TIGHT_TILE = 8,
    TIGHT_COLUMNS = 26,
    TIGHT_ROWS = 16,
    ONE_MOVE_IN = 5
};

static const int TICK_RATES[] = {30, 50, 60, 90, 120};

static const char *const BODIES[] = {"",
                                     "",
                                     "body.width=6 body.height=8",
                                     "body.width=10 body.height=14",
                                     "body.width=14 body.height=30",
                                     "body.width=22 body.height=28"};
static const char *const SHAPES[] = {"body.shape=capsule", "body.shape=box"};
static const char *const SPEEDS[] = {"run.speed=90", "run.speed=140", "run.speed=180",
                                     "run.speed=250"};
static const char *const JUMPS[] = {"jump.speed=260", "jump.speed=300", "jump.speed=340",
                                    "jump.speed=420"};
static const char *const STEERINGS[] = {
    "",
    "run.acceleration=200",
    "run.acceleration=600",
    "run.acceleration=400 run.air_acceleration=400 run.air_turning=400",
    "run.acceleration=250 run.ground_friction=4 run.air_friction=0.5",
    "run.acceleration=600 run.ground_friction=20 run.air_friction=0",
    "run.acceleration=1500 run.air_acceleration=300 run.braking=1500 run.air_braking=100",
    "run.acceleration=instant run.air_acceleration=instant"};
static const char *const MOVES[] = {"jump.air_jumps=1",
                                    "dash.speed=360",
                                    "dash.speed=300 dash.directions=8",
                                    "wall.jump_speed=300 wall.slide_speed=70",
                                    "ladder.speed=90",
                                    "run.sprint_speed=280",
                                    "jump.hold_time=0.1",
                                    "jump.run_bonus=60 run.slope_pull=300",
                                    "ledge.reach=6",
                                    "glide.speed=60",
                                    "dive.speed=600",
                                    "swim.speed=100",
                                    "body.push_speed=60"};

static void append(Puzzle *puzzle, const char *settings)
{
    size_t used = strlen(puzzle->tuning);
    int added = snprintf(puzzle->tuning + used, sizeof puzzle->tuning - used, "%s ", settings);
    assert_true(used + (size_t)added < sizeof puzzle->tuning);
}

static void choose_hero(Puzzle *puzzle, uint64_t *random)
{
    static const char *const presets[] = {"snappy",   "snappy", "snappy", "momentum",
                                          "momentum", "agile",  "agile",  "acrobat"};
    append(puzzle, ONE_OF(random, presets));
    const char *body = ONE_OF(random, BODIES);
    append(puzzle, body);
    append(puzzle, *body ? "crouch.height=none" : "");
    append(puzzle, ONE_OF(random, SHAPES));
    append(puzzle, ONE_OF(random, SPEEDS));
    append(puzzle, ONE_OF(random, JUMPS));
    append(puzzle, ONE_OF(random, STEERINGS));
    for (int i = 0; i < COUNT(MOVES); i++) {
        append(puzzle, roll(random, ONE_MOVE_IN) == 0 ? MOVES[i] : "");
    }
    if (roll(random, 4 * ONE_MOVE_IN) == 0) {
        append(puzzle, "jump.hold_time=none jump.run_bonus=none jump.air_jumps=0 jump.flips=true");
    }
}

static void add_random_ferry(Scene *scene, const Room *room, uint64_t *random)
{
    SureRect box = {16.0 * (1 + roll(random, room->columns - 4)), 0, 32, 8};
    box.y = 16.0 * (4 + roll(random, room->rows - 7));
    SureVec2 travel = {16.0 * roll(random, 5), 0};
    travel.y = -16.0 * ((travel.x == 0) + roll(random, 3));
    add_ferry(scene, box, travel, 30 + 15 * roll(random, 4));
}

// Moves the spawn to an empty cell, if the one that it picks is.
static void drop_in_anywhere(Puzzle *puzzle, uint64_t *random)
{
    int column = 1 + roll(random, puzzle->columns - 2);
    int row = 2 + roll(random, puzzle->rows / 2);
    const char *cell = &puzzle->picture[row * (puzzle->columns + 1) + column];
    if (*cell == '.' && cell[-(puzzle->columns + 1)] == '.') {
        place(&puzzle->scene, (column + 0.5) * puzzle->tile, (row + 1) * puzzle->tile);
    }
}

Puzzle open_puzzle(uint64_t *random)
{
    Puzzle puzzle = {.tile = 16};
    puzzle.columns = 10 + roll(random, MAX_COLUMNS - 9);
    puzzle.rows = 9 + roll(random, MAX_ROWS - 8);
    Room room = random_room(puzzle.columns, puzzle.rows, random);
    (void)snprintf(puzzle.picture, sizeof puzzle.picture, "%s", room.picture);
    puzzle.scene = scene_with(room.picture, ONE_OF(random, TICK_RATES), false);
    choose_hero(&puzzle, random);
    tune(&puzzle.scene, puzzle.tuning);
    if (roll(random, 2)) {
        drop_in_anywhere(&puzzle, random);
    }
    for (int ferries = roll(random, 5) - 2; ferries > 0; ferries--) {
        add_random_ferry(&puzzle.scene, &room, random);
    }
    if (roll(random, 2)) {
        add_random_things(&puzzle.scene, &room, random, 2 + roll(random, 6));
    }
    if (roll(random, 4) == 0) {
        add_further_things(&puzzle.scene, &room, random, 2);
    }
    return puzzle;
}

// Walls, a floor of spikes with a ledge to start from, and bars of rock and of spikes.
static void draw_tight_room(SureTile cells[TIGHT_ROWS][TIGHT_COLUMNS], uint64_t *random)
{
    for (int row = 0; row < TIGHT_ROWS; row++) {
        for (int column = 0; column < TIGHT_COLUMNS; column++) {
            bool wall = column == 0 || column == TIGHT_COLUMNS - 1 || row == 0;
            cells[row][column] = row == TIGHT_ROWS - 1 ? SURE_TILE_HAZARD : SURE_TILE_EMPTY;
            if (wall || (row == TIGHT_ROWS - 1 && column < 4)) {
                cells[row][column] = SURE_TILE_SOLID;
            }
        }
    }
    for (int bars = 6 + roll(random, 8); bars > 0; bars--) {
        SureTile tile = roll(random, 4) == 0 ? SURE_TILE_SOLID : SURE_TILE_HAZARD;
        bool upright = roll(random, 2);
        int column = 4 + roll(random, TIGHT_COLUMNS - 5);
        int row = 1 + roll(random, TIGHT_ROWS - 2);
        for (int left = 2 + roll(random, 5); left > 0 && column < TIGHT_COLUMNS - 1 && row > 0;
             left--) {
            cells[row][column] = tile;
            column += !upright;
            row -= upright;
        }
    }
}

static void add_tight_things(Puzzle *puzzle, uint64_t *random)
{
    static const struct {
        SureThingKind kind;
        const char *settings;
        char letter;
    } choices[] = {{SURE_THING_REFILL, "", 'r'},
                   {SURE_THING_REFILL, "", 'r'},
                   {SURE_THING_SPRING, "speed=220", 's'},
                   {SURE_THING_CRUMBLE, "", 'c'}};
    for (int left = 5 + roll(random, 6); left > 0; left--) {
        int choice = roll(random, COUNT(choices));
        int column = 4 + roll(random, TIGHT_COLUMNS - 5);
        int row = 2 + roll(random, TIGHT_ROWS - 3);
        char *letter = &puzzle->picture[row * (TIGHT_COLUMNS + 1) + column];
        if (*letter == '.') {
            *letter = choices[choice].letter;
            put(&puzzle->scene, choices[choice].kind,
                {column * puzzle->tile, row * puzzle->tile, puzzle->tile, puzzle->tile},
                .settings = choices[choice].settings);
        }
    }
}

Puzzle tight_puzzle(uint64_t *random)
{
    Puzzle puzzle = {.tile = TIGHT_TILE, .columns = TIGHT_COLUMNS, .rows = TIGHT_ROWS};
    SureTile cells[TIGHT_ROWS][TIGHT_COLUMNS];
    draw_tight_room(cells, random);
    char *letter = puzzle.picture;
    for (int row = 0; row < TIGHT_ROWS; row++) {
        for (int column = 0; column < TIGHT_COLUMNS; column++) {
            SureTile tile = cells[row][column];
            *letter++ = (char)(tile == SURE_TILE_SOLID    ? '#'
                               : tile == SURE_TILE_HAZARD ? '^'
                                                          : '.');
        }
        *letter++ = '\n';
    }
    SureGridDef grid = sure_grid_def_default(TIGHT_COLUMNS, TIGHT_ROWS);
    grid.cell_size = (SureVec2){TIGHT_TILE, TIGHT_TILE};
    grid.cells = &cells[0][0];
    puzzle.scene = scene_from("@");
    assert_true(sure_world_add_grid(puzzle.scene.world, &grid, NULL).generation);
    place(&puzzle.scene, 2 * puzzle.tile, (TIGHT_ROWS - 1) * puzzle.tile);
    // The recipe air-dash.ini, with a small body.
    append(&puzzle, "body.shape=box body.width=8 body.height=11 run.speed=90 run.acceleration=1000 "
                    "run.braking=1000 run.air_acceleration=650 run.air_braking=650 "
                    "run.overspeed_braking=400 jump.speed=105 jump.hold_time=0.2 jump.cut=1 "
                    "jump.hang_speed=40 fall.gravity=900 fall.max_speed=160 fall.integration=exact "
                    "dash.speed=240 dash.directions=8 dash.end_speed=160");
    append(&puzzle, roll(random, 2) ? "wall.jump_speed=160 wall.jump_push=130" : "");
    tune(&puzzle.scene, puzzle.tuning);
    add_tight_things(&puzzle, random);
    return puzzle;
}
