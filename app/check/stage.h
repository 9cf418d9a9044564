// One stage of a game, and what is known of it. Its level is loaded only while it is worked on, so
// a game of any size fits in memory. Different stages may be worked on at once.
#ifndef APP_CHECK_STAGE_H
#define APP_CHECK_STAGE_H

#include "reach/crossings.h"

// The first that applies is a stage's.
typedef enum StageVerdict {
    STAGE_BROKEN,
    STAGE_NO_SPAWN,
    STAGE_NO_GOAL,
    STAGE_DOUBTFUL,
    STAGE_NOT_FOUND,
    STAGE_FINISHED,
    STAGE_VERDICT_COUNT
} StageVerdict;

// What the command line says for all stages.
typedef struct CheckOptions {
    const Arguments *arguments;
    CharacterCache *characters;
    SurveyOptions survey;        // with the number of threads filled in, and no time limit
    double deadline;             // in terminal_seconds
    const char *proofs, *report; // folders, or NULL
} CheckOptions;

typedef struct StageGoal {
    const char *name;
    SureVec2 point;
    bool has_place;
    bool is_saved; // its proof on the disk is its route, as today's game plays it
} StageGoal;

// The strings that it points to are in `texts`, or outlast it.
typedef struct Stage {
    const char *file, *name;
    const SureProject *project; // may be NULL
    bool is_one_of_several;     // in its file, so that its name is needed to load it
    bool is_stray;              // as in SureProjectStage

    const char *error; // why it is broken, or NULL
    bool is_loaded;    // false too when Ctrl-C came first
    bool lacks_spawn;
    const char *spawn_reason;
    const char *character; // the file with its tuning and rules, or NULL
    const char *hint;      // for when no route is found, or NULL
    SureTuning unscaled;
    int tick_rate;
    DoubtList doubts;
    Texts warnings;
    Texts files; // for a Tiled world: all that it reads or names

    StageGoal *goals;
    SureRoute *routes; // to each goal, or its nearest approach; it owns their buttons
    int goal_count;
    bool is_searched;   // or else any routes are from proofs
    const char *ending; // as a survey's, once no more will be searched; NULL until then

    const char *proof_name, *map_name; // of its files, or NULL
    Texts texts;
} Stage;

// What to load for a file.
SetupRequest check_request(const CheckOptions *options, const char *file);

// Loads a stage and notes all that needs no route. Returns its idle survey, for stage_close; or
// NULL, when it is broken.
Survey *stage_open_first(Stage *stage, const CheckOptions *options);

// Loads it again, as an idle survey that shows its routes.
Survey *stage_open(Stage *stage, const CheckOptions *options);
void stage_close(Survey *survey);

void stage_break(Stage *stage, const char *cause);

// A message of the loader's, less the name of the stage's file if it starts with that alone.
const char *without_file(const Stage *stage, const char *message);

// Makes a run the route to a goal, if it gets there, and raises the doubts on its way.
bool stage_try_run(Stage *stage, const Survey *survey, int goal, const SureButtons *buttons,
                   int ticks, SureGame *end);

// Keeps a route that did not reach its goal.
void stage_keep_approach(Stage *stage, int goal, const SureRoute *approach);

StageVerdict stage_verdict(const Stage *stage);

// Such as `not_found`.
const char *verdict_name(StageVerdict verdict);

// The first goal with no route, or -1.
int stage_missed_goal(const Stage *stage);

// The ticks of the longest of its routes, or 0 unless every goal has one.
int stage_ticks(const Stage *stage);

// Whether a doubt is one that makes a stage doubtful.
bool doubt_is_decisive(const SureDoubt *doubt);

// Whether a search was cut short before it found every goal.
bool stage_is_cut_short(const Stage *stage);

void stage_free(Stage *stage);

#endif
