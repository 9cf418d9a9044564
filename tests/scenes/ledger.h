// The oracle's own account of a plan's things: its flags, timers and clocks, and so which solids
// are there. It reads none of a game's state of things but to compare. What a step reports is taken
// as a claim, and checked against the shapes before it is entered.
#ifndef TESTS_SCENES_LEDGER_H
#define TESTS_SCENES_LEDGER_H

#include "scenes/company.h"

// A plan's flags have one-letter names from `a`, besides `all`.
enum {
    LEDGER_FLAGS = 4
};

typedef struct LedgerEntry {
    const SureThing *thing;
    OraclePiece *piece;
    SureId id;
    bool gone;
    SureTick due; // When it goes or returns; 0 for never.
    bool pressed; // A switch that a crate is in.
} LedgerEntry;

typedef struct Ledger {
    Watch *watch;
    const SureGameDef *def;
    LedgerEntry entries[PLAN_THINGS];
    int count;
    bool flags[LEDGER_FLAGS];
    SureTick flag_ends[LEDGER_FLAGS];
    bool held[LEDGER_FLAGS]; // By a crate in a switch.
    Company company;         // The hero and the crates.
    bool unsure;             // There is no telling whether a crate holds a switch.
    SureCharacter start;     // The hero as the step began.
    SureCharacter end;       // And as it ended, after the things. Each is in its own frame.
    unsigned gravities;     // A bit for each that it has had, or come near a zone of, in this life.
    unsigned pulls_entered; // The same for the zones that it has been in.
    bool placed;            // It was put there, and may be inside a solid thing.
    int appeared, waiting;  // Solids, in the last step.
} Ledger;

// Also starts the watch. Returns NULL, or the rule that was broken. It keeps the pointers.
const char *ledger_start(Ledger *ledger, Watch *watch, const Plan *plan, const SureGameDef *def,
                         const SureId *ids, const SureGame *game, bool placed);

// As watch_turn_by_code. It comes before ledger_prepare.
const char *ledger_turn_by_code(Ledger *ledger, const SureCharacter *before,
                                const SureCharacter *after, SureGravity wanted);

// Tells the watch what is there in the coming step. False when there is no telling, since a body
// is in a solid that is due by just the mover's skin.
bool ledger_prepare(Ledger *ledger);

// Judges a step's move, with the hero and the result as they were before the things had their turn.
const char *ledger_move(Ledger *ledger, SureButtons buttons, const SureCharacter *moved,
                        const SureStepResult *move_result, const SureGame *game,
                        const SureStepResult *result);

// Follows ledger_move, and judges what the things did.
const char *ledger_enter(Ledger *ledger, const SureGame *game, const SureStepResult *result);

#endif
