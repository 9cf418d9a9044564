// A margin: how far one tunable can move each way before a goal is lost, and what gives out first.
//
// It works in slices and prints nothing. Values are before the hero's scale, as --set and the
// inspector have them. One thread at a time may use it.
#ifndef APP_REACH_MARGIN_H
#define APP_REACH_MARGIN_H

#include "reach/obstacle.h"

typedef struct Margin Margin;

// What lies beyond the value that holds.
typedef enum MarginLimit {
    LIMIT_UNKNOWN, // the work is not done, or was cut short
    LIMIT_RANGE,   // nothing: it is the last on the slider
    LIMIT_LOST,    // a whole search at the next value did not find a goal
    LIMIT_REFUSED  // the next value makes no game
} MarginLimit;

// One way to move: down, up, or to one other word of a switch or a choice.
typedef struct MarginSide {
    int direction; // -1, 1, or 0 for a word
    double holds;  // the furthest value so far with a route to every goal
    int notch;     // of that value, counted from the present one
    Runs runs;     // those routes, in the order of margin_course
    MarginLimit limit;
    double next;       // the value after `holds`, unless the limit is LIMIT_RANGE
    int lost_goal;     // for LIMIT_LOST: its index in the survey
    Obstacle obstacle; // for LIMIT_LOST
    SureError refusal; // for LIMIT_REFUSED
} MarginSide;

enum {
    MARGIN_MOST_SIDES = 3,
    MARGIN_WORDS_SIZE = 1280
};

typedef struct MarginResult {
    const SureTunable *tunable;
    double value; // as it is
    // For a number, down and then up. There are none when the survey reached no goal.
    MarginSide sides[MARGIN_MOST_SIDES];
    int side_count;
    SureReachStatus status;
    const char *ending; // as a survey's, once there is no more to do
    uint64_t steps;
} MarginResult;

// The tunable for a key. Fails, saying why, when there is none or it can have no margin in this
// tuning.
const SureTunable *margin_tunable(const SureTuning *unscaled, const char *key, SureError *error);

// Starts a margin for the goals that a survey has reached, by its `result`. It copies the tuning,
// the routes, the options and the deadline, so only the level's world must outlive it.
Margin *margin_create(const Survey *survey, const char *key, SureError *error);
void margin_destroy(Margin *margin);

// A part of a margin's work.
typedef struct MarginScope {
    int side;
    int last;      // the furthest notch to try, which then counts as the end of the range
    bool leaps;    // to that notch first, as it is likely to hold
    bool is_rough; // makes no whole search, and so ends at LIMIT_UNKNOWN where a goal may be lost
} MarginScope;

// Limits a margin, before it has advanced, to a part of one side.
void margin_narrow(Margin *margin, MarginScope scope);

// Works for about `steps` game steps, and returns whether there is more to do. The deadline, Ctrl-C
// or a cancellation ends it within a slice. How the work is divided does not change the answer.
bool margin_advance(Margin *margin, uint64_t steps);

// All that is known so far. It lasts as long as the margin, and changes as that advances.
const MarginResult *margin_result(const Margin *margin);

// The goals that it is about.
const Course *margin_course(const Margin *margin);

// A side in a sentence with no full stop, such as "jump.speed can fall from 410 to 385; then the
// ledge at 1130,160".
void margin_words(const MarginResult *result, int side, char words[MARGIN_WORDS_SIZE]);

#endif
