// A move with speed that is not the body's own.
#ifndef SURE_MOVER_DRIFT_H
#define SURE_MOVER_DRIFT_H

#include "surefoot/mover.h"

// sure_move, with two additions. `result` is required.
//
// `drift` px/s of wind is added to the motion and not to the velocity. On a floor it acts as a belt
// does, unless it points up.
//
// `borne` px/s of the sideways velocity of a body in the air, which it has from a platform or a
// ladder, ends at the instant of landing. Returns `borne`, or 0 when it has ended.
double sure_move_adrift(SureMover *mover, const SureBody *body, const SureWorld *world,
                        SureTick tick, unsigned options, SureVec2 drift, double borne,
                        SureMoveResult *result);

#endif
