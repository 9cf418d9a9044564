// What must hold of bodies that meet: players and crates, all in the world's coordinates.
#ifndef TESTS_SCENES_COMPANY_H
#define TESTS_SCENES_COMPANY_H

#include "scenes/oracle.h"

enum {
    COMPANY_MEMBERS = 12
};

// One body in one tick.
typedef struct Member {
    Figure from, to;       // As the tick began and as its move ended, before any respawn or portal.
    uint32_t layers, mask; // Two meet when each one's mask has the other's layers.
    double own_reach;      // The furthest that it can go in the tick by itself, in px.
    double steepest;       // Its steepest floor, in px up for each px across.
    bool is_crate;
    bool absent;     // A crate that is lost, or waits for its place.
    bool placed;     // It was put at `from`: at the start, or by a respawn or a portal.
    bool trapped;    // Stuck or crushed, at either end of the tick.
    bool crushed;    // In this tick.
    int still_ticks; // The company's own count.
} Member;

typedef struct Company {
    const Oracle *oracle;
    Frame frame; // From the world to the oracle's coordinates.
    double dt;
    bool weightless; // Crates may hang in the air.
    int count;
    Member members[COMPANY_MEMBERS];
    bool passing[COMPANY_MEMBERS][COMPANY_MEMBERS]; // Put inside each other, and not yet apart.
} Company;

// Whether a body that it meets can have touched a member during the tick.
bool company_is_near(const Company *company, int member);

// Whether a member ends the tick touching the top of one that it meets, by a gravity.
bool company_holds_up(const Company *company, int member, SureGravity gravity);

// Judges a tick, once the members are filled in and the oracle is at its end. Returns NULL, or the
// rule that was broken.
const char *company_judge(Company *company);

#endif
