/// Debug drawing: the world, a body and its contacts as lines, for any renderer.
#ifndef SURE_DEBUG_H
#define SURE_DEBUG_H

#include "surefoot/character.h"

#ifdef __cplusplus
extern "C" {
#endif

/// Receives one line in world pixels, with a suggested colour as 0xRRGGBBAA.
typedef void SureLineFn(SureVec2 from, SureVec2 to, uint32_t color, void *context);

/// Draws the outlines that meet `area`, coloured by role, and the paths of scripted platforms.
/// Edges that solid tiles share are left out, as they are in collision.
SURE_API void sure_debug_draw_world(const SureWorld *world, SureTick tick, SureRect area,
                                    SureLineFn *line, void *context);

/// Draws a mover's body, and each contact of `result` with its normal. `result` may be NULL.
SURE_API void sure_debug_draw_mover(const SureMover *mover, const SureBody *body,
                                    const SureMoveResult *result, SureLineFn *line, void *context);

/// The same for a character between steps, as it is crouched or turned by its gravity.
SURE_API void sure_debug_draw_character(const SureCharacter *hero, const SureRules *rules,
                                        const SureMoveResult *result, SureLineFn *line,
                                        void *context);

#ifdef __cplusplus
}
#endif

#endif
