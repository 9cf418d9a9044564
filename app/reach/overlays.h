// What the search adds to `play`.
#ifndef APP_REACH_OVERLAYS_H
#define APP_REACH_OVERLAYS_H

#include "play/play.h"

// The map of `surefoot reach`, on a key, searched again whenever the tuning or the level changes.
extern const Overlay REACH_OVERLAY;

// What that overlay knows of the tuning and the level as they are now.
typedef enum RouteState {
    ROUTES_NO_GOAL,
    ROUTES_HIDDEN, // it does not search while the map is not shown
    ROUTES_SEARCHING,
    ROUTES_FOUND, // to every goal
    ROUTES_NOT_FOUND
} RouteState;

RouteState reach_overlay_routes(const Play *play);

// The forest's companion, who follows the hero.
extern const Overlay COMPANION_OVERLAY;

// The companion's own game, given the `self` of its overlay.
const SureGame *companion_game(const void *self);

#endif
