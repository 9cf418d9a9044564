#include "step/play.h"

#include "scenes/dice.h"
#include "support/require.h"
#include "surefoot/mover.h"
#include "surefoot/snapshot.h"

enum {
    BUTTON_SEED = 1,
    START_SEED = 2,
    START_ATTEMPTS = 10000,
    ELSEWHERE_GAP = 32, // tiles from the level
    ELSEWHERE_ROWS = 64
};

// A finger holds one of its buttons for a while, rests for a while, and so on. Times are in ticks.
typedef struct Finger {
    unsigned buttons[2];
    int shortest_hold, longest_hold;
    int shortest_rest, longest_rest;
} Finger;

static const Finger fingers[] = {
    {{SURE_BUTTON_LEFT, SURE_BUTTON_RIGHT}, 20, 120, 0, 20},
    {{SURE_BUTTON_UP, SURE_BUTTON_DOWN}, 10, 40, 30, 120},
    {{SURE_BUTTON_JUMP, SURE_BUTTON_JUMP}, 3, 30, 5, 120},
    {{SURE_BUTTON_UP_JUMP, SURE_BUTTON_UP_JUMP}, 3, 30, 200, 600},
    {{SURE_BUTTON_DASH, SURE_BUTTON_DASH}, 2, 8, 40, 200},
};

static const Finger sprint_finger = {{SURE_BUTTON_SPRINT, SURE_BUTTON_SPRINT}, 30, 150, 30, 150};

static void press_buttons(Player *player, const Finger *finger, Dice *dice)
{
    int tick = dice_int(dice, 0, finger->longest_rest);
    while (tick < PLAY_TICKS) {
        unsigned button = finger->buttons[dice_int(dice, 0, 1)];
        int release = tick + dice_int(dice, finger->shortest_hold, finger->longest_hold);
        for (; tick < release && tick < PLAY_TICKS; tick++) {
            player->buttons[tick].held |= (uint16_t)button;
        }
        tick += dice_int(dice, finger->shortest_rest, finger->longest_rest);
    }
}

// Drops the body from `from`. True when it lands on a floor within the level, clear of hazards.
static bool find_floor_below(const Play *play, SureVec2 from, SureVec2 *feet)
{
    const SureWorld *world = play->level->world;
    const SureBody *body = &play->rules.body;
    SureVec2 drop = {0, play->bottom - from.y};
    SureHit hit;
    if (!sure_body_fits(body, world, 0, from) ||
        !sure_world_cast_body(world, 0, body, from, drop, sure_filter_default(), &hit)) {
        return false;
    }
    *feet = hit.position;
    SureFilter hazards = {UINT32_MAX, SURE_ROLE_BIT(SURE_ROLE_HAZARD)};
    SureMover mover;
    return sure_world_overlap_body(world, 0, body, *feet, hazards, NULL, 0) == 0 &&
           sure_mover_init(&mover, body, world, 0, *feet) && (mover.flags & SURE_MOVER_ON_FLOOR);
}

static bool rect_holds(SureRect rect, SureVec2 point)
{
    return point.x >= rect.x && point.x <= rect.x + rect.width && point.y >= rect.y &&
           point.y <= rect.y + rect.height;
}

// The whole body must be in a room, or it could start on the level's roof.
static SureVec2 choose_start(const Play *play, Dice *dice)
{
    const SureLevel *level = play->level;
    for (int attempt = 0; attempt < START_ATTEMPTS; attempt++) {
        const SureRoom *room = &level->rooms[dice_int(dice, 0, level->room_count - 1)];
        SureVec2 feet;
        if (room->loaded && find_floor_below(play, dice_point(dice, room->bounds), &feet)) {
            SureVec2 head = {feet.x, feet.y - play->rules.body.def.height};
            if (rect_holds(room->bounds, feet) && rect_holds(room->bounds, head)) {
                return feet;
            }
        }
    }
    require(false, "the level has no floor to start on");
    return level->spawn;
}

// Every tenth is a pickup, and the rest are springs, of which a level may have any number.
static void add_things_elsewhere(const SureLevel *level, int count)
{
    for (int i = 0; i < count; i++) {
        int column = ELSEWHERE_GAP + i / ELSEWHERE_ROWS;
        double x = level->bounds.x + level->bounds.width + 16.0 * column;
        double y = level->bounds.y + 16.0 * (i % ELSEWHERE_ROWS);
        SureShapeDef shape = sure_shape_def_default(sure_box(x, y, 8, 8));
        SureThing thing = sure_thing_default(i % 10 ? SURE_THING_SPRING : SURE_THING_PICKUP, 1);
        SureError error;
        require(sure_world_add_thing(level->world, &shape, &thing, &error).generation,
                error.message);
    }
    sure_world_seal(level->world); // As a loader does. Crates sleep only in a sealed world.
}

Play *play_create(const PlayLevel *level, const char *preset)
{
    Play *play = require_memory(calloc(1, sizeof *play));
    play->rules = require_preset(preset);

    SureError error;
    SureLevelOptions options = sure_level_options_default();
    options.body = play->rules.tuning.body;
    options.mechanics = level->mechanics;
    play->level = sure_level_load(level->path, &options, &error);
    require(play->level != NULL, error.message);
    add_things_elsewhere(play->level, level->things_elsewhere);
    play->bottom = play->level->bounds.y + play->level->bounds.height;

    Dice start_dice = {START_SEED};
    play->players[0].start = play->level->spawn;
    for (int i = 1; i < PLAY_PLAYERS; i++) {
        play->players[i].start = choose_start(play, &start_dice);
    }
    Dice button_dice = {BUTTON_SEED};
    for (int i = 0; i < PLAY_PLAYERS; i++) {
        for (int finger = 0; finger < COUNT_OF(fingers); finger++) {
            press_buttons(&play->players[i], &fingers[finger], &button_dice);
        }
    }
    // After the others, so that presets with no sprint are measured on the input they always had.
    for (int i = 0; i < PLAY_PLAYERS; i++) {
        press_buttons(&play->players[i], &sprint_finger, &button_dice);
    }
    return play;
}

void play_destroy(Play *play)
{
    sure_level_destroy(play->level);
    free(play);
}
