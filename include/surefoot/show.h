/// Showing a game's things, for any renderer: where a thing's own art goes, and plain shapes for
/// those that have none. Nothing here allocates or changes the game.
///
/// `ticks` is the moment shown, which may have a fraction: `game.tick - 1 + alpha` for a clock's
/// alpha. It decides only where things are; `game` decides whether they are there.
#ifndef SURE_SHOW_H
#define SURE_SHOW_H

#include "surefoot/animation.h"
#include "surefoot/game.h"

#ifdef __cplusplus
extern "C" {
#endif

/// Changes `pose` from where a thing's picture was placed to where it is now, and returns false
/// when the thing is not there. A crumble shakes, a switch that is on is mirrored, and an enemy
/// faces the way that it walks. An enemy's picture is assumed to face left, unless its `direction`
/// says how it faces as placed. `thing` may also be any other shape that moves or turns. With
/// `game` NULL, only the def's world is read, and every shape is there.
SURE_API bool sure_thing_pose(const SureGame *game, const SureGameDef *def, SureId thing,
                              double ticks, SurePose *pose);

/// Receives one rectangle to fill, in world pixels, with its colour as 0xRRGGBBAA.
typedef void SureFillFn(SureRect rect, uint32_t color, void *context);

/// Says whether the caller draws a thing from art of its own.
typedef bool SureHasArtFn(SureId thing, void *context);

/// Gives the rectangles that draw the things in `area`, from back to front. They are pixel art,
/// whose pixels are 1/16 of `tile_size` px. Things for which `has_art` is true are skipped, except
/// for a switch's lamp; it may be NULL. The cost grows with the number of items in the world.
SURE_API void sure_things_draw(const SureGame *game, const SureGameDef *def, SureRect area,
                               double ticks, double tile_size, SureHasArtFn *has_art,
                               SureFillFn *fill, void *context);

#ifdef __cplusplus
}
#endif

#endif
