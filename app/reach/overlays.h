// What the search adds to `play`.
#ifndef APP_REACH_OVERLAYS_H
#define APP_REACH_OVERLAYS_H

#include "play/play.h"

// The map of `surefoot reach`, on a key, searched again whenever the tuning or the level changes.
extern const Overlay REACH_OVERLAY;

// The forest's companion, who follows the hero.
extern const Overlay COMPANION_OVERLAY;

// The companion's own game, given the `self` of its overlay.
const SureGame *companion_game(const void *self);

#endif
