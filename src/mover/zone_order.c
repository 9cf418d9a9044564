// All the zones of a move, in order of time. A step has no memory to sort them in, so it takes them
// a batch at a time.
#include "base/exact.h"

#include "base/inline.h"
#include "mover/zones.h"

enum {
    ZONE_BATCH_SIZE = 32
};

typedef struct TimedTouch {
    SureZoneTouch touch;
    double when;
} TimedTouch;

// The earliest touches that come after `last`.
typedef struct ZoneBatch {
    TimedTouch last;
    TimedTouch touches[ZONE_BATCH_SIZE + 1]; // the spare one takes what is pushed off the end
    int count;
} ZoneBatch;

static bool touch_precedes(const TimedTouch *a, const TimedTouch *b)
{
    if (a->when != b->when) {
        return a->when < b->when;
    }
    return piece_compare(&a->touch.piece, &b->touch.piece) < 0;
}

static void add_to_batch(const Piece *piece, const SureZoneTouch *touch, double when, void *context)
{
    (void)piece;
    ZoneBatch *batch = context;
    TimedTouch timed = {*touch, when};
    if (!touch_precedes(&batch->last, &timed)) {
        return;
    }
    int at = batch->count;
    for (; at > 0 && touch_precedes(&timed, &batch->touches[at - 1]); at--) {
        batch->touches[at] = batch->touches[at - 1];
    }
    batch->touches[at] = timed;
    batch->count += batch->count < ZONE_BATCH_SIZE;
}

SURE_NOINLINE static void visit_in_batches(const SureMoveResult *result, const SureWorld *world,
                                           SureTick tick, TouchVisitFn *visit, void *context)
{
    ZoneBatch batch = {.last.when = -1};
    do {
        batch.count = 0;
        sure_each_zone_of(result, world, tick, add_to_batch, &batch);
        for (int i = 0; i < batch.count; i++) {
            batch.last = batch.touches[i];
            if (!visit(&batch.last.touch, context)) {
                return;
            }
        }
    } while (batch.count == ZONE_BATCH_SIZE);
}

void sure_visit_zones(const SureMoveResult *result, const SureWorld *world, SureTick tick,
                      TouchVisitFn *visit, void *context)
{
    if (result->flags & SURE_MOVED_MORE_ZONES) {
        visit_in_batches(result, world, tick, visit, context);
        return;
    }
    for (int i = 0; i < result->zone_count; i++) {
        if (!visit(&result->zones[i], context)) {
            return;
        }
    }
}
