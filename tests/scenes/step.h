// One step of a character as the rules of always.h see it, and what those rules share.
//
// A rule is a function and a row in the table at the end of its file. A new file of rules is
// declared here and listed in always.c.
#ifndef TESTS_SCENES_STEP_H
#define TESTS_SCENES_STEP_H

#include "scenes/always.h"

// The mover's skin: a solid that reaches less far into the body does not count. In px.
#define STEP_SKIN (1.0 / 2048)

// Between contacts and the ends of a tick, a solid that turns may be this far from its true place,
// in px.
#define STEP_TURNING_SLACK 0.125

// The two reports that allow a body to overlap a solid.
#define STEP_TRAPPED (SURE_MOVER_STUCK | SURE_MOVER_CRUSHED)

#define STEP_JUMP_BUTTONS (SURE_BUTTON_JUMP | SURE_BUTTON_UP_JUMP)

// Solids squeeze a body out at most this many times as fast as they close.
#define STEP_MOST_SQUEEZE 4

// All in the frame of the character's gravity.
typedef struct Step {
    const Watch *watch; // Its `hero` is the character before the step.
    const Oracle *oracle;
    const SureRules *rules;
    const SureCharacter *hero; // After the step.
    const SureMover *before, *after;
    const SureBodyDef *old_body, *body; // They differ when the step crouched or stood up.
    const SureStepResult *result;
    SureButtons buttons;
} Step;

typedef struct StepRule {
    bool (*holds)(const Step *step);
    const char *fault; // What to report when it does not.
} StepRule;

// Each table ends with a row of NULL.
extern const StepRule number_rules[];
extern const StepRule solid_rules[];
extern const StepRule one_way_rules[];
extern const StepRule contact_rules[];
extern const StepRule speed_rules[];
extern const StepRule state_rules[];
extern const StepRule move_rules[];
extern const StepRule further_move_rules[];

// Adds a step to the count that the rule against shaking reads.
void twitches_count(Twitches *twitches, const Step *step);

// These keep what the rules of the further moves read, before and after those have judged a step.
void further_moves_count(Watch *watch, const Step *step);
void further_moves_remember(Watch *watch, const Step *step);

// Judges a step's flip, if it has one, and turns the watch over to where the move then began.
const char *watch_flip(Watch *watch, const SureCharacter *seen, const SureStepResult *result);

// The furthest that the character's own speed and its assists can take it in the step, in px.
double step_own_reach(const Step *step);

// The buttons that went down in this step.
unsigned step_pressed(const Step *step);

// Whether the body was in calm air throughout, and nothing touched, carried or helped it.
bool step_flew_freely(const Step *step);

// How far the feet are from where they started, in px.
double step_distance(const Step *step);

// Whether the body was stuck or crushed at either end of the step.
bool step_is_trapped(const Step *step);

// The furthest that any part of a piece goes in the step, of those that come within `margin` px of
// where the body started.
double step_piece_travel(const Step *step, const OraclePiece *piece, double margin);

// Whether a piece moves, and can have come within `margin` px of where the body started.
bool step_platform_is_near(const Step *step, const OraclePiece *piece, double margin);
bool step_any_platform_is_near(const Step *step, double margin);

// Whether a thing came or went within `margin` px of where the body started.
bool step_any_change_is_near(const Step *step, double margin);

// The body's `max_slope`, as px up for each px across.
double step_steepest_floor(const Step *step);

#endif
