// Where the players of a run went, for drawing on a picture of the level.
#ifndef APP_OUTPUT_TRACK_H
#define APP_OUTPUT_TRACK_H

#include "draw/view.h"
#include "setup/run.h"

// What stands behind a path or a mark, so that it shows on any art.
#define TRACK_SHADOW 0xff1a1c2cU

typedef enum LegKind {
    LEG_ON_FLOOR,
    LEG_IN_AIR,
    LEG_PORTAL,
    LEG_DEATH // `to` is the respawn
} LegKind;

// One player's feet over one tick. A tick at rest has none.
typedef struct Leg {
    SureVec2 from, to;
    SureTick tick;
    LegKind kind;
    int player;
} Leg;

typedef struct Track {
    Leg *legs; // in order of time
    size_t count, capacity;
    int players;
    SureVec2 starts[SURE_MAX_REPLAY_PLAYERS], ends[SURE_MAX_REPLAY_PLAYERS];
    SureRect area; // round the level and the bodies, since a level's edges are open
} Track;

// Starts a track where a run stands.
void track_start(Track *track, const Run *run);
void track_free(Track *track);

// Adds the step that the run has just made.
bool track_follow(Track *track, const Run *run, SureError *error);

// Drops the legs after a tick, and takes the ends back with them.
void track_cut(Track *track, SureTick tick);

typedef struct TrackPen {
    Color on_floor, in_air;
    int thickness;
    Color death; // 0 for no mark
} TrackPen;

// Draw the shadows first, or each leg's would cover the end of the leg before.
void track_draw_shadow(const Track *track, const View *view, int thickness);
void track_draw(const Track *track, const View *view, const TrackPen *pen);

void track_draw_starts(const Track *track, const View *view);
void track_draw_dot(const View *view, SureVec2 at, Color color);

#endif
