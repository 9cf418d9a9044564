// A move that has speed from a platform or a ladder.
#ifndef SURE_MOVER_BORNE_H
#define SURE_MOVER_BORNE_H

#include "surefoot/mover.h"

// sure_move for a body in the air, `borne` px/s of whose sideways velocity ends at the instant of
// landing. Returns `borne`, or 0 when it has ended. `result` is required.
double sure_move_borne(SureMover *mover, const SureBody *body, const SureWorld *world,
                       SureTick tick, unsigned options, double borne, SureMoveResult *result);

#endif
