// What must hold of bodies that meet: players and crates, all in the world's coordinates. Each
// player also has a watch, which judges it against the level.
#ifndef TESTS_SCENES_COMPANY_H
#define TESTS_SCENES_COMPANY_H

#include "scenes/always.h"
#include "surefoot/game.h"

enum {
    COMPANY_MEMBERS = 16
};

// One body in one tick.
typedef struct Member {
    Figure from, to;       // As the tick began and as its move ended, before any respawn or portal.
    uint32_t layers, mask; // Two meet when each one's mask has the other's layers.
    double own_reach;      // The furthest that it can go in the tick by itself, in px.
    double steepest;       // Its steepest floor, in px up for each px across.
    double speed;          // Of a player after the move, in px/s.
    bool on_floor, met_nothing;
    bool absent;  // A crate that is lost, or waits for its place.
    bool unseen;  // A crate that went or was put back in this tick, so that `to` is only a guess.
    bool placed;  // It was put at `from`: at the start, or by a respawn or a portal.
    bool trapped; // Stuck or crushed, at either end of the tick.
    bool crushed; // In this tick.
    bool was_near, floated; // In the tick before.
} Member;

// A crate between ticks.
typedef struct Crate {
    SureId id;
    const SureThing *thing;
    Extent home, now;
    bool lasts; // No flag or clock takes it away.
    bool present, placed;
    int hanging_ticks;
    // Switches are pressed last in a tick. A crate that one of them takes away is no longer shown,
    // but keeps its place until the next.
    bool weighs;
} Crate;

typedef struct Company {
    Watch *watches; // One for each player.
    int players, count;
    Member members[COMPANY_MEMBERS];                // The players, and then the crates.
    Crate crates[COMPANY_MEMBERS];                  // At the same places.
    bool passing[COMPANY_MEMBERS][COMPANY_MEMBERS]; // Put inside each other, and not yet apart.
} Company;

// The watches have been started. `game` is the first.
void company_start(Company *company, Watch *watches, int players, const Plan *plan,
                   const SureId *ids, const SureGame *game, const SureGameDef *defs);

// After a step, call these two; then watch_step for each player; and then company_judge. `moved`
// and `result` are as for watch_step, and `put_back` says that someone respawned.
void company_follow_player(Company *company, int player, SureButtons buttons,
                           const SureCharacter *moved, const SureStepResult *result);
void company_follow_crates(Company *company, const SureGame *game, const SureGameDef *def,
                           bool put_back);

// Returns NULL, or the rule that was broken.
const char *company_judge(Company *company);

// Whether a piece of the first watch's oracle meets a crate where that is between ticks, with a
// skin taken off it or added as for figure_at.
bool company_has_crate_in(const Company *company, const OraclePiece *piece, double shrink);

#endif
