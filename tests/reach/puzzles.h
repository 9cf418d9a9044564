// Random levels, each with a random hero.
#ifndef TESTS_REACH_PUZZLES_H
#define TESTS_REACH_PUZZLES_H

#include "rooms.h"

typedef struct Puzzle {
    Scene scene;
    double tile;       // px
    int columns, rows; // of tiles
    char tuning[512];
    char picture[512];
} Puzzle;

// A room of any size, which may have platforms and things. The hero has any acceleration, size and
// moves, at 30 to 120 Hz.
Puzzle open_puzzle(uint64_t *random);

// A room of 8 px tiles, lined with spikes, where a hero with an eight-way dash has mostly refills,
// springs and crumbles to keep it in the air.
Puzzle tight_puzzle(uint64_t *random);

#endif
