// Seeded random numbers (SplitMix64), the same on every machine.
//
// C leaves the order of a call's arguments and of an initialiser's members open. So that a seed
// means one thing under every compiler, roll at most once in an expression.
#ifndef TESTS_SCENES_DICE_H
#define TESTS_SCENES_DICE_H

#include "surefoot/base.h"

typedef struct Dice {
    uint64_t state;
} Dice;

static inline uint64_t dice_bits(Dice *dice)
{
    uint64_t bits = dice->state += 0x9E3779B97F4A7C15U;
    bits = (bits ^ (bits >> 30)) * 0xBF58476D1CE4E5B9U;
    bits = (bits ^ (bits >> 27)) * 0x94D049BB133111EBU;
    return bits ^ (bits >> 31);
}

// From `low` to `high`, both included.
static inline int dice_int(Dice *dice, int low, int high)
{
    return low + (int)(dice_bits(dice) % (uint64_t)(high - low + 1));
}

static inline double dice_real(Dice *dice, double low, double high)
{
    return low + (high - low) * ((double)(dice_bits(dice) >> 11) * 0x1p-53);
}

static inline SureVec2 dice_point(Dice *dice, SureRect area)
{
    double x = dice_real(dice, area.x, area.x + area.width);
    return (SureVec2){x, dice_real(dice, area.y, area.y + area.height)};
}

static inline bool dice_one_in(Dice *dice, int odds)
{
    return dice_int(dice, 1, odds) == 1;
}

#endif
