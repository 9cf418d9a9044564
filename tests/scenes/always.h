// What must hold after every step, in any world and under any input. The rules are in the
// rules_*.c files, and step.h says how to add one.
//
// What is not judged, besides the cases that each rule notes:
//
// - Round one-ways and the tops of ladders.
// - Contacts, speed, rest, shaking, the further moves and room to turn, for a player near another
//   body. The oracle cannot know how that body moved within the tick, so company.c has only a
//   looser limit on speed.
// - Things, once a switch that a crate is in takes a switch or that crate away. The order within
//   that tick cannot be seen.
// - Which of several gravity zones wins, and when one lets go.
#ifndef TESTS_SCENES_ALWAYS_H
#define TESTS_SCENES_ALWAYS_H

#include "scenes/oracle.h"
#include "surefoot/character.h"

// How far a body may be inside a solid, and how far two paths that should be one may differ, in
// px. It is well over the mover's skin, and well under what a player can see.
#define ALWAYS_TOLERANCE 0.01

// Events, changes of state and turns that follow closely on each other, in one place and under one
// input.
typedef struct Twitches {
    SureButtons buttons;
    SureVec2 anchor, motion; // Where they began, and how far the last step went.
    int count, calm_ticks;
} Twitches;

// The most and the least that things can be doing to a character in one step.
typedef struct Weather {
    Extent wind;                        // The drift each way, in px/s.
    double least_gravity, most_gravity; // Scales.
} Weather;

// A character that is being watched. All of it is in the frame of that character's gravity.
typedef struct Watch {
    const SureRules *rules;
    Oracle oracle;
    SureCharacter hero;         // After the last step.
    SureTick tick, placed_tick; // The second is of its start, or its last respawn.
    int quiet_ticks;            // How long nothing has been held.
    int hanging_ticks;          // How long it has been falling without moving.
    int held_jump_ticks;        // How long it has risen freely with jump held, from its take-off.
    bool released_jump;         // This step let go of such a jump.
    int kicked_toward; // The way of its last wall jump, until a floor or another wall; or 0.
    bool in_company;   // Another body is near in this step, so only some of the rules apply.
    double jump_speed, gravity; // As the tuning works them out.
    Twitches twitches;
    Weather weather; // Calm, unless a ledger sets it.
} Watch;

// Each returns NULL, or the rule that was broken. `placed` is what sure_character_init returned.
const char *watch_start(Watch *watch, const Plan *plan, const SureRules *rules,
                        const SureCharacter *hero, bool placed);
const char *watch_step(Watch *watch, SureButtons buttons, const SureCharacter *hero,
                       const SureStepResult *result);

// Tells the watch of a velocity that was given to the character since the last step.
void watch_velocity(Watch *watch, const SureCharacter *hero);

// The same for a call of sure_character_turn, which it judges.
const char *watch_turn_by_code(Watch *watch, const SureCharacter *before,
                               const SureCharacter *after, SureGravity wanted);

// A character in the frame of its own gravity, as the functions below take it.
SureCharacter watch_view(const SureCharacter *hero);

// Its body in the oracle's coordinates, as for figure_at.
Figure watch_figure(const Watch *watch, const SureCharacter *seen, double shrink);

// Tells the watch that the character has been put somewhere, thrown or turned since the last step.
// The second judges that as a turn.
void watch_place(Watch *watch, const SureCharacter *seen);
const char *watch_turn(Watch *watch, const SureCharacter *seen);

// The furthest that its own speed and its assists can have taken it in a step that the watch has
// yet to be told of, in px.
double watch_own_reach(const Watch *watch, SureButtons buttons, const SureCharacter *seen,
                       const SureStepResult *result);

// Whether the character surely could turn about its middle, with no shift.
bool watch_has_room_to_turn(const Watch *watch, int gravity);

#endif
