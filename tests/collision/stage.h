// A small scene that is played as a capsule and as a box, facing each way, from several sub-pixel
// starts. A case is written once, unmirrored, and the oracle watches each of its ticks.
#ifndef TESTS_COLLISION_STAGE_H
#define TESTS_COLLISION_STAGE_H

#include "scenes/always.h"
#include "support/check.h"

enum {
    LEFT = SURE_BUTTON_LEFT,
    RIGHT = SURE_BUTTON_RIGHT,
    DOWN = SURE_BUTTON_DOWN,
    JUMP = SURE_BUTTON_JUMP
};

// What `snappy` adds to the fall each tick, its speed after the tick of a jump, and the height.
#define GRAVITY_STEP (1100.0 / 60)
#define TAKE_OFF (GRAVITY_STEP - 420)
#define JUMP_HEIGHT 76.694

typedef struct Stage {
    // Set these, then start.
    Plan plan;
    SureTuning tuning;
    bool unwatched; // For a world that changes in ways that the plan does not say.

    // Which playing this is.
    bool capsule;
    double sign, offset;

    // After the last tick, as if not mirrored.
    double x, y, vx, vy, dx, dy;
    bool on_floor;

    // Since the start.
    int tick, air_ticks, event_counts[32];
    unsigned moved; // SURE_MOVED_ bits
    double top;     // The least y.

    SureWorld *world;
    SureId ids[PLAN_SHAPES + 1];
    SureRules rules;
    SureCharacter hero;
    SureStepResult result;
    Watch watch;
} Stage;

typedef struct Case {
    void (*play)(Stage *stage);
} Case;

// An entry for cmocka's list of tests.
#define stage_test(play)                                                                           \
    {                                                                                              \
#play, stage_play_all, NULL, stage_teardown, &(Case)                                       \
        {                                                                                          \
            play                                                                                   \
        }                                                                                          \
    }
void stage_play_all(void **state);
int stage_teardown(void **state);

int add(Stage *stage, PlanShape shape);

// A long floor with its top at y = 0.
void add_ground(Stage *stage);

// Builds the plan and puts the hero in it at tick 0. `start` adds the sub-pixel offset to x.
void start(Stage *stage, double x, double y);
void start_exactly(Stage *stage, double x, double y);

// Empties the plan.
void clear(Stage *stage);

void step(Stage *stage, unsigned held);
void hold(Stage *stage, int ticks, unsigned held);

// How often an event has happened since the start.
int seen(const Stage *stage, uint32_t event);

// Drives a shape to an offset during the next tick.
void drive(Stage *stage, int shape, double x, double y);

// The offset of a shape now.
SureVec2 offset_of(const Stage *stage, int shape);

#define assert_exactly(actual, expected) assert_near(actual, expected, 0)
#define assert_close(actual, expected) assert_near(actual, expected, ALWAYS_TOLERANCE)
#define assert_on_floor_at(stage, height)                                                          \
    do {                                                                                           \
        assert_close((stage)->y, height);                                                          \
        assert_true((stage)->on_floor);                                                            \
    } while (0)

#endif
