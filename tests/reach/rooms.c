#include "rooms.h"

#include "support/things.h"

#include <assert.h>
#include <string.h>

uint64_t dice_for(long seed)
{
    return (uint64_t)seed * 0x9E3779B97F4A7C15U + 1;
}

int roll(uint64_t *random, int sides)
{
    *random = *random * 6364136223846793005U + 1442695040888963407U;
    return (int)((*random >> 33) % (uint64_t)sides);
}

static ptrdiff_t cell_at(const Room *room, int column, int row)
{
    return (ptrdiff_t)row * (room->columns + 1) + column;
}

static void draw_run(Room *room, uint64_t *random)
{
    static const char kinds[] = "#######===^H/\\";
    char kind = kinds[roll(random, (int)strlen(kinds))];
    bool upright = kind == 'H' || (kind == '#' && roll(random, 3) == 0);
    int column = 1 + roll(random, room->columns - 2);
    int row = 1 + roll(random, room->rows - 1);
    for (int left = 1 + roll(random, 5); left > 0 && column < room->columns - 1 && row > 0;
         left--) {
        room->picture[cell_at(room, column, row)] = kind;
        column += upright ? 0 : kind == '\\' ? -(column > 1) : 1;
        row -= upright || kind == '/' || kind == '\\';
    }
}

Room random_room(int columns, int rows, uint64_t *random)
{
    assert(columns > 2 && columns <= MAX_COLUMNS && rows > 2 && rows <= MAX_ROWS);
    Room room = {.columns = columns, .rows = rows};
    for (int row = 0; row < rows; row++) {
        for (int column = 0; column < columns; column++) {
            bool wall = column == 0 || column == columns - 1 || row == 0 || row == rows - 1;
            room.picture[cell_at(&room, column, row)] = wall ? '#' : '.';
        }
        room.picture[cell_at(&room, columns, row)] = '\n';
    }
    int runs = (8 + roll(random, 16)) * columns * rows / (MAX_COLUMNS * MAX_ROWS);
    for (; runs > 0; runs--) {
        draw_run(&room, random);
    }
    int spawn = 1 + roll(random, columns - 2);
    room.picture[cell_at(&room, spawn, rows - 3)] = '.';
    room.picture[cell_at(&room, spawn, rows - 2)] = '@';
    room.picture[cell_at(&room, spawn, rows - 1)] = '#';
    return room;
}

typedef struct Choice {
    SureThingKind kind;
    const char *settings;
    int height; // in cells
} Choice;

static const Choice THINGS[] = {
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

static const Choice FURTHER_THINGS[] = {
    {SURE_THING_WATER, "", 3},
    {SURE_THING_WATER, "", 3},
    {SURE_THING_CRATE, "", 1},
    {SURE_THING_CRATE, "", 1},
    {SURE_THING_BREAKABLE, "by=dive,dash", 1},
    {SURE_THING_GRAVITY, "direction=up", 3},
    {SURE_THING_GRAVITY, "direction=left", 3},
    {SURE_THING_GRAVITY, "direction=right keep=true", 1},
    {SURE_THING_PLAIN, "spin=60", 2},
};

static void add_things(Scene *scene, const Room *room, uint64_t *random, const Choice *choices,
                       int choice_count, int tries)
{
    for (int left = tries; left > 0; left--) {
        int choice = roll(random, choice_count);
        int column = 1 + roll(random, room->columns - 2);
        int row = 3 + roll(random, room->rows - 4);
        double height = 16.0 * choices[choice].height;
        if (room->picture[cell_at(room, column, row)] == '.' &&
            room->picture[cell_at(room, column, room->rows - 2)] != '@') {
            put(scene, choices[choice].kind, {16.0 * column, 16.0 * (row + 1) - height, 16, height},
                .settings = choices[choice].settings);
        }
    }
}

void add_random_things(Scene *scene, const Room *room, uint64_t *random, int tries)
{
    add_things(scene, room, random, THINGS, sizeof THINGS / sizeof(Choice), tries);
}

void add_further_things(Scene *scene, const Room *room, uint64_t *random, int tries)
{
    add_things(scene, room, random, FURTHER_THINGS, sizeof FURTHER_THINGS / sizeof(Choice), tries);
}

static unsigned choose_buttons(uint64_t *random, bool sprints)
{
    static const unsigned directions[] = {0, SURE_BUTTON_LEFT, SURE_BUTTON_LEFT, SURE_BUTTON_RIGHT,
                                          SURE_BUTTON_RIGHT};
    unsigned held = directions[roll(random, 5)];
    held |= roll(random, 2) ? SURE_BUTTON_JUMP : 0;
    held |= roll(random, 12) == 0 ? SURE_BUTTON_DOWN : 0;
    held |= roll(random, 8) == 0 ? SURE_BUTTON_UP : 0;
    held |= sprints && roll(random, 2) ? SURE_BUTTON_SPRINT : 0;
    return held | (roll(random, 8) == 0 ? SURE_BUTTON_DASH : 0);
}

SureButtons random_buttons(Hand *hand, const SureRules *rules, uint64_t *random)
{
    if (hand->ticks_left == 0) {
        hand->buttons = sure_buttons(choose_buttons(random, rules->tuning.run.sprint_speed > 0), 0);
        hand->ticks_left = 1 + roll(random, (roll(random, 2) ? 8 : 36) * rules->tick_rate / 60);
    }
    hand->ticks_left--;
    return hand->buttons;
}
