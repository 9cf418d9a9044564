/// Showing a game's things, for any renderer: where a thing's own art goes, and plain shapes for
/// those that have none. Nothing here allocates or changes the game.
///
/// `ticks` is the moment shown, which may have a fraction: `game.tick - 1 + alpha` for a clock's
/// alpha. It moves things along. Whether they are there is as the game stands.
#ifndef SURE_SHOW_H
#define SURE_SHOW_H

#include "surefoot/animation.h"
#include "surefoot/game.h"

#ifdef __cplusplus
extern "C" {
#endif

/// Takes a thing's picture from where it was placed to where it is, and returns false when the
/// thing is not there. A crumble shakes, a switch that is on is mirrored, and an enemy faces its
/// way. An enemy's unflipped picture is taken to face left, unless its `direction` is left or
/// right: then that is how it faces as placed. `thing` may also be any other shape that moves or
/// turns. With `game` NULL, only the def's world is read, and every shape is there.
SURE_API bool sure_thing_pose(const SureGame *game, const SureGameDef *def, SureId thing,
                              double ticks, SurePose *pose);

/// Receives one rectangle to fill, in world pixels, with its colour as 0xRRGGBBAA.
typedef void SureFillFn(SureRect rect, uint32_t color, void *context);

/// Says whether the caller draws a thing from art of its own.
typedef bool SureHasArtFn(SureId thing, void *context);

/// Gives the rectangles that draw the things in `area`, from back to front. They are pixel art, at
/// 16 pixels to `tile_size`. A thing that has art gets nothing but a switch's lamp. `has_art` may
/// be NULL for none. It looks at every item of the world.
SURE_API void sure_things_draw(const SureGame *game, const SureGameDef *def, SureRect area,
                               double ticks, double tile_size, SureHasArtFn *has_art,
                               SureFillFn *fill, void *context);

#ifdef __cplusplus
}
#endif

#endif
