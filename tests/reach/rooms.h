// Random rooms and random play, which the search is checked against.
#ifndef TESTS_REACH_ROOMS_H
#define TESTS_REACH_ROOMS_H

#include "search.h"

enum {
    MAX_COLUMNS = 22,
    MAX_ROWS = 14
};

// A walled room of 16 px cells.
typedef struct Room {
    int columns, rows;
    char picture[MAX_ROWS * (MAX_COLUMNS + 1) + 1];
} Room;

// The state of the dice for a seed.
uint64_t dice_for(long seed);

// A number from 0 to `sides` - 1.
int roll(uint64_t *random, int sides);

// Ledges, pillars, slopes, ladders and spikes, with the spawn near the floor.
Room random_room(int columns, int rows, uint64_t *random);

// Each puts things in some of the empty cells: of every kind that can change where a hero gets to,
// or those that go with the further moves.
void add_random_things(Scene *scene, const Room *room, uint64_t *random, int tries);
void add_further_things(Scene *scene, const Room *room, uint64_t *random, int tries);

// A hand that holds random buttons for random times.
typedef struct Hand {
    SureButtons buttons;
    int ticks_left;
} Hand;

SureButtons random_buttons(Hand *hand, const SureRules *rules, uint64_t *random);

#endif
