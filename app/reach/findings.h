// What `surefoot reach` has to say, in words or as JSON.
#ifndef APP_REACH_FINDINGS_H
#define APP_REACH_FINDINGS_H

#include "output/json.h"
#include "reach/allowance.h"
#include "reach/doubt_list.h"
#include "reach/margin.h"
#include "reach/near_miss.h"
#include "reach/stretch.h"

typedef struct Findings {
    const Survey *survey;
    const Survey *other; // with the tuning of --compare, or NULL
    Margin *const *margins;
    int margin_count;
    const NearMiss *near_miss; // or NULL
    DoubtList crossings;       // what the routes pass through
    const char *replay;        // as --replay has it, or NULL
    int goals_saved;           // the goals before this one have their replays
    Allowance *allowance;
} Findings;

// These fail only for lack of memory.
bool findings_print(const Findings *findings, SureError *error);
bool findings_print_json(const Findings *findings, SureError *error);

// Adds `nearest` to a target's JSON, if its route is a nearest approach.
void add_nearest(cJSON *target, const SureRoute *route);

// Whether `survey` reached one of its targets and `other`, which finished, did not.
bool target_only_in(const Survey *survey, int target, const Survey *other);

// Whether a tunable differs between the two tunings, and its texts in each.
bool tunable_differs(const Findings *findings, const char *key, char before[SURE_TUNING_TEXT_SIZE],
                     char after[SURE_TUNING_TEXT_SIZE]);

// What an ending says of a search, such as "was interrupted, so this result is partial".
const char *ending_words(const char *ending);

// The first via that was not found, as a target; or -1.
int first_missed_via(const Survey *survey);

#endif
