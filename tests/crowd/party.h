// Players and crates in a level drawn as a picture. Every tick that is played here checks that no
// body has gone into a solid or into another, and that nothing was allocated.
#ifndef TESTS_CROWD_PARTY_H
#define TESTS_CROWD_PARTY_H

#include "support/check.h"
#include "support/heap.h"
#include "surefoot/surefoot.h"

enum {
    PARTY_MOST = 12,
    HARM = SURE_EVENT_CRUSH | SURE_EVENT_STUCK | SURE_EVENT_RESPAWN
};

// It points into itself, so it stays where it was opened.
typedef struct Party {
    Heap heap;
    SureWorld *world;
    SureCrowd *crowd;
    int count;
    SureRules rules[PARTY_MOST];
    SureGameDef defs[PARTY_MOST];
    SureGame games[PARTY_MOST];
    bool alone; // one player is stepped by sure_game_step
    // These cover the last call of party_play.
    uint32_t events[PARTY_MOST];
    unsigned things;
} Party;

// A floor at y = 160 from x = 0 to 640.
#define GROUND "\n\n\n\n\n\n\n\n\n\n########################################\n"

void party_open(Party *party, const char *picture);
void party_close(Party *party);

// A solid box that goes `travel` and back at `speed`, or stays if that is 0.
SureId party_solid(Party *party, SureRect box, SureVec2 travel, double speed);
// A thing with one setting, or with none when `key` is NULL.
SureId party_thing(Party *party, SureThingKind kind, SureRect box, const char *key,
                   const char *value);
// A crate of 16 px with its feet at x,y.
SureId party_crate(Party *party, double x, double y);

// Adds a `snappy` player who pushes at 60 px/s, with settings such as "body.shape=box" or a preset.
void party_join(Party *party, double x, double y, const char *settings);
// Seals the world, and starts the games.
void party_start(Party *party);

void party_step(Party *party, const SureButtons *buttons);
// Plays a script, in which `;` also ends a line.
void party_play(Party *party, const char *script);

SureVec2 feet_of(const Party *party, int player);
SureVec2 crate_feet(const Party *party, SureId crate);
bool is_present(const Party *party, SureId thing);

#define assert_at(point, expected_x, expected_y)                                                   \
    do {                                                                                           \
        assert_near((point).x, expected_x, 0.01);                                                  \
        assert_near((point).y, expected_y, 0.01);                                                  \
    } while (0)

// Defines a test whose body is given an open party, once for each shape of body.
#define PARTY_TEST(name, picture)                                                                  \
    static void name##_as(Party *party, const char *shape);                                        \
    static void name(void **state)                                                                 \
    {                                                                                              \
        (void)state;                                                                               \
        static Party party;                                                                        \
        for (int box = 0; box < 2; box++) {                                                        \
            party_open(&party, picture);                                                           \
            name##_as(&party, box ? "body.shape=box" : "body.shape=capsule");                      \
            party_close(&party);                                                                   \
        }                                                                                          \
    }                                                                                              \
    static void name##_as(Party *party, const char *shape)

#endif
