// A world on a counting heap with one bare mover in it. Whatever goes wrong here fails the test.
#ifndef TESTS_SUPPORT_YARD_H
#define TESTS_SUPPORT_YARD_H

#include "support/check.h"
#include "support/heap.h"
#include "surefoot/mover.h"

typedef struct Yard {
    Heap heap;
    SureWorld *world;
    SureBody body; // The default one, to begin with.
    SureMover mover;
    SureMoveResult result;
    SureTick tick;
} Yard;

// An entry for cmocka's list of tests. The test finds its Yard in `*state`, and must not leak.
#define yard_test(test) cmocka_unit_test_setup_teardown(test, yard_setup, yard_teardown)
int yard_setup(void **state);
int yard_teardown(void **state);

SureBody body_of(SureBodyShape shape, double width, double height);
SureSurface surface_of(SureRole role, uint32_t tag);
SureFilter filter_of(SureRole role);

SureId yard_add(Yard *yard, SureGeometry geometry, SureSurface surface);
SureId yard_solid(Yard *yard, SureGeometry geometry);
SureId yard_platform(Yard *yard, SureGeometry geometry, SureRole role, SurePath path);
SureId yard_picture(Yard *yard, const char *picture);

// Starts the mover at rest.
void yard_place(Yard *yard, double x, double y);

// Moves at that velocity for a number of ticks, without allocating.
void yard_move(Yard *yard, int ticks, double x, double y);

#define assert_point(point, expected_x, expected_y)                                                \
    do {                                                                                           \
        assert_near((point).x, expected_x, 1e-5);                                                  \
        assert_near((point).y, expected_y, 1e-5);                                                  \
    } while (0)

#define assert_same_id(a, b)                                                                       \
    do {                                                                                           \
        assert_int_equal((a).index, (b).index);                                                    \
        assert_int_equal((a).generation, (b).generation);                                          \
    } while (0)

#define assert_cell(piece, expected_column, expected_row)                                          \
    do {                                                                                           \
        assert_int_equal((piece).column, expected_column);                                         \
        assert_int_equal((piece).row, expected_row);                                               \
    } while (0)

#endif
