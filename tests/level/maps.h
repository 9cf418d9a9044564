// Levels written in a test, and questions about what they load to.
//
// In every text here ' stands for ", which keeps JSON and XML readable inside C.
#ifndef TESTS_LEVEL_MAPS_H
#define TESTS_LEVEL_MAPS_H

#include "support/check.h"
#include "surefoot/level.h"
#include "surefoot/query.h"

#include <stdio.h>
#include <string.h>

#define COUNT(array) ((int)(sizeof(array) / sizeof((array)[0])))

// A test that starts with no files and default options, and frees what it made.
#define LEVEL_TEST(name) cmocka_unit_test_setup_teardown(name, start_afresh, start_afresh)
int start_afresh(void **state);

// What the next load uses. Its files are those of put_file.
extern SureLevelOptions options;

// Why the last load failed.
extern SureError error;

// Formats a text that lasts until the end of the test.
const char *text(const char *format, ...);

void put_file(const char *path, const char *contents);
void put_bytes(const char *path, const void *bytes, size_t size);

// Adds an override for the loads that follow.
void overrule(SureMeaning meaning, const char *what);

// Turns mechanics on for the loads that follow, and gives them these rules in place of any earlier
// ones. Each line is one, and they come from game.ini. Here ' stays as it is.
void set_rules(const char *lines);

// Each of these frees the level before it. `contents` becomes the file maps/level.
const SureLevel *try_path(const char *path);
const SureLevel *try_load(const char *contents);
const SureLevel *load(const char *contents);

// Fails unless the level is refused with that status, and with `cause` in the message.
void assert_refused(const char *contents, SureStatus status, const char *cause);

// A TMX map of 4 x 1 cells of 16 px round `body`, with a tileset of 4 x 4 round `tiles`.
const char *tmx(const char *tiles, const char *body);

// A tile layer of that size, and a floor well out of the way for tests that need one.
const char *csv_layer(const char *name, const char *cells);
#define FLOOR "<objectgroup name='collision'><object y='900' width='64' height='9'/></objectgroup>"

// A map with that floor and a layer of objects.
const char *objects(const char *list);

// An object of 16 x 16 px, whose id is also its column. `properties` may be "".
const char *object(int id, const char *name, const char *properties);
#define TEXT(name, value) "<property name='" name "' value='" value "'/>"
#define TYPED(type, name, value) "<property name='" name "' type='" type "' value='" value "'/>"

// What is at a point, as in a text level: # = H ^ *, c for a checkpoint, or a dot.
char role_at(const SureLevel *level, double x, double y);

// The same for the top of each of the first `count` cells of 16 px in a row.
const char *row_of(const SureLevel *level, int row, int count);

// The height of the first floor below y = -1000 at `x`, or NAN.
double floor_at(const SureLevel *level, double x);

bool has_warning(const SureLevel *level, const char *part);
const SureEntity *entity_named(const SureLevel *level, const char *name);

// The things of a level's world, in its order.
typedef struct Things {
    SureId ids[32];
    const SureThing *items[32];
    SureItem shapes[32];
    int count; // may be more than fit
} Things;

Things things_of(const SureLevel *level);

// The names of their kinds, with spaces between.
const char *kinds_of(const SureLevel *level);

// The thing that the entity of a name is, which has to be one.
const SureThing *thing_named(const SureLevel *level, const char *name);

typedef struct Sprites {
    SureSprite items[64];
    int count; // may be more than fit
} Sprites;

void collect_sprite(const SureSprite *sprite, void *sprites);
Sprites sprites_of(const SureLevel *level, int layer);
Sprites sprites_in(const SureLevel *level, int layer, SureRect view, double ticks);

#define assert_point(point, expected_x, expected_y)                                                \
    (assert_near((point).x, expected_x, 1e-9), assert_near((point).y, expected_y, 1e-9))
#define assert_rect(rect, left, top, expected_width, expected_height)                              \
    (assert_point(rect, left, top), assert_near((rect).width, expected_width, 1e-9),               \
     assert_near((rect).height, expected_height, 1e-9))

#endif
