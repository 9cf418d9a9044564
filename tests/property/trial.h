// A trial: a random level, tuning and input, all from one seed, and the verdict on it.
//
// The oracle judges each step (scenes/always.h). The trial is then compared with its twins
// (twins.c), and some are played on a moving deck (carried.c) or with hazards (respawns.c). Some
// seeds have a second trial, with things (make_things.c) or several players (crowds.c).
//
// A failure is saved as a Tiled map and a script. One that needs a real grid, posed platforms, a
// turn by code or a crowd shows only in `soak --seed N`. Keep each fault that you fix as a scene in
// tests/collision/test_regressions.c.
#ifndef TESTS_PROPERTY_TRIAL_H
#define TESTS_PROPERTY_TRIAL_H

#include "scenes/dice.h"
#include "scenes/ledger.h"

enum {
    TRIAL_TICKS = 400,
    TRIAL_PLAYERS = 5
};

// A player besides the first.
typedef struct Friend {
    SureTuning tuning;
    SureVec2 spawn;
    uint32_t layers;
    SureButtons input[TRIAL_TICKS];
} Friend;

typedef struct Trial {
    uint64_t seed;
    Plan plan;
    SureRect room; // The inside of it.
    bool driven;   // The caller poses the platforms each tick, as their scripts would.
    SureTuning tuning;
    int tick_rate;
    SureVec2 spawn;
    int ticks;
    SureButtons input[TRIAL_TICKS];
    // 1 more than the gravity that code turns the hero to before each step; or 0.
    uint8_t turns[TRIAL_TICKS];
    bool teleported; // The hero starts in the open, is turned to `gravity`, and put at the spawn.
    SureGravity gravity;
    int friend_count;
    Friend friends[TRIAL_PLAYERS - 1];
} Trial;

// How much was tried, to show that the trials reach what they are meant to.
typedef enum Count {
    COUNT_TRIALS,
    COUNT_STEPS, // Those that the oracle judged.
    COUNT_ON_FLOOR,
    COUNT_ON_SLOPE,
    COUNT_AT_WALL,
    COUNT_RIDING,
    COUNT_HELPED,
    COUNT_CRUSHED,
    COUNT_STUCK,
    COUNT_BY_TURNING, // On or against a shape that turns.
    COUNT_RIDING_TURNING,
    COUNT_TURNED, // With gravity other than down.
    COUNT_CUT_SHORT,
    COUNT_TWINS, // Paths compared with a mirrored, shifted or split twin.
    COUNT_TURNED_TWINS,
    COUNT_EXCUSED,
    COUNT_CARRIED, // Steps compared between a still deck and a moving one.
    COUNT_RESPAWNS,
    COUNT_THING_STEPS, // Those judged in trials with things, which the counts above leave out.
    COUNT_HAPPENINGS,  // One count for each SureThingEvent.
    COUNT_APPEARED = COUNT_HAPPENINGS + SURE_THING_EVENT_STOMP + 1,
    COUNT_WAITED,
    COUNT_BLOWN,
    COUNT_MOVES, // One count for each SURE_MOVE_EVENT_ bit that begins a move, in any trial.
    COUNT_AIMED_DASHES = COUNT_MOVES + 7,
    COUNT_SPRINTING,
    COUNT_HELD_JUMPS,
    COUNT_CODE_TURNS,
    COUNT_REFUSED_TURNS,
    COUNT_ZONE_TURNS,
    COUNT_CROWD_STEPS, // Of each player, in trials with several.
    COUNT_ON_BODY,     // This and the rest count in any trial.
    COUNT_AGAINST_BODY,
    COUNT_STACK_RIDES,
    COUNT_PUSHING,
    COUNT_HELD_SWITCHES,
    COUNT_CROWD_RESPAWNS,
    COUNT_RENUMBERED,
    COUNT_FAILED,
    COUNTS
} Count;

typedef struct Tally {
    long long of[COUNTS];
} Tally;

typedef struct Verdict {
    const char *fault; // NULL when all held.
    int tick;
} Verdict;

// A trial that is being played.
typedef struct Play {
    SureWorld *world;
    SureId ids[PLAN_SHAPES + 1];
    SureRules rules;
    SureCharacter hero;
    SureStepResult result;
    SureGame game;       // Only a trial with things is played as a game.
    SureCharacter moved; // The hero after its move, before the things had their turn.
    SureStepResult move_result;
    SureCharacter unturned,
        turned;  // The hero before and after a turn by code, if the step had one.
    bool placed; // It did not start buried.
} Play;

void trial_make(Trial *trial, uint64_t seed);

void trial_add_turning_shapes(Trial *trial, Dice *dice);

// Leaves the platforms to their scripts, in which none sways.
void trial_stop_driving(Trial *trial);

// Turns a trial into its seed's second one, which has things. False for a seed with none.
bool trial_add_things(Trial *trial);

// The same for a seed whose second trial has several players and crates.
bool trial_add_friends(Trial *trial);

// The parts of a trial, for those who make more of one.
void trial_any_tuning(SureTuning *tuning, Dice *dice, int tick_rate);
void trial_any_input(SureButtons input[TRIAL_TICKS], Dice *dice);
void trial_add_crate(Trial *trial, Dice *dice, SureThing crate);

// Makes a seed's second trial, of either kind, out of its first. False when it has none.
bool trial_make_second(Trial *trial);

// Aborts, with the seed and the reason, when the library refuses the trial.
void play_start(Play *play, const Trial *trial);
void play_step(Play *play, const Trial *trial, int tick);

// Plays it before the oracle, and then compares its first second with its twins'.
Verdict trial_judge(const Trial *trial, Tally *tally);
Verdict trial_compare_twins(const Trial *trial, int most_ticks, Tally *tally);

// For a trial with friends. The second prints each tick.
Verdict trial_judge_crowd(const Trial *trial, Tally *tally);
void trial_trace_crowd(const Trial *trial);

// Prints a character after a tick, with its contacts; and the crates that have moved.
void print_character(const SureCharacter *hero, const SureStepResult *result, int tick);
void print_crates(const SureGame *game);

// These use its tuning and input on a moving deck, and its level with hazards added.
Verdict trial_carry(const Trial *trial, Tally *tally);
Verdict trial_respawn(const Trial *trial, Tally *tally);

// Takes out all that the fault does not need.
void trial_shrink(Trial *trial, Verdict verdict);

// Prints the seed and the fault, saves a map and a script in the current folder, and prints the
// `surefoot sim` command that runs them.
void trial_report(const Trial *trial, Verdict verdict);

// Makes and judges a seed's trials. A failure is named; and with `shrinks` it is shrunk and
// reported, unless `tally` has had many.
void trial_run(uint64_t seed, bool shrinks, Tally *tally);

void tally_step(Tally *tally, const Trial *trial, const Play *play, int tick);
void tally_step_among_things(Tally *tally, const Trial *trial, const Play *play,
                             const Ledger *ledger);
void tally_meeting(Tally *tally, const Company *company, int player, const SureCharacter *hero,
                   const SureStepResult *result);
void tally_print(const Tally *tally);

#endif
