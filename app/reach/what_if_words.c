#include "reach/what_if.h"

#include "cli/print.h"
#include "reach/proofs.h"

#include <math.h>
#include <string.h>

// When a near miss runs out of steps, this many times as many are suggested.
static const double MORE_STEPS = 4;

static void print_side(const Findings *findings, const Margin *margin, int side)
{
    const Survey *survey = findings->survey;
    const MarginSide *end = &margin_result(margin)->sides[side];
    char words[MARGIN_WORDS_SIZE];
    margin_words(margin_result(margin), side, words);
    print_text("  %s", words);
    if (end->limit == LIMIT_LOST && survey->goal_count > 1) {
        print_text(", for goal %d", end->lost_goal + 1);
    }
    char path[SURE_MAX_PATH];
    if (proof_path_of_margin(findings, margin, side, 0, path)) {
        print_text(". Replay: %s\n", path);
    } else {
        print_text(".\n");
    }
}

void print_margins(const Findings *findings)
{
    const SureReachResult *result = &findings->survey->result;
    if (findings->margin_count == 0) {
        return;
    }
    if (result->goals_reached == 0) {
        print_text("There are no margins, as no goal was reached.\n");
        return;
    }
    bool has_all = result->goals_reached == result->goal_count;
    print_text("Margins%s:\n", has_all ? "" : ", for the goals that were reached");
    for (int i = 0; i < findings->margin_count; i++) {
        const MarginResult *margin = margin_result(findings->margins[i]);
        for (int side = 0; side < margin->side_count; side++) {
            print_side(findings, findings->margins[i], side);
        }
        if (margin->status != SURE_REACH_FINISHED) {
            print_text("  The margin of %s %s.\n", margin->tunable->key,
                       ending_words(margin->ending));
        }
    }
    if (!findings->replay) {
        print_text("  --replay OUT saves the route at each end.\n");
    }
}

static void print_change(const Remedy *remedy)
{
    const Notches *notches = &remedy->suspect.notches;
    const SureTunable *tunable = notches->dial.tunable;
    double value = notches_value(notches, remedy->notch);
    char text[SURE_TUNING_TEXT_SIZE];
    print_text("with --set %s=%s", tunable->key, value_text(tunable, value, text));
    if (remedy->suspect.kind == SUSPECT_UNUSED) {
        print_text(", which puts the level's %s to use", remedy->suspect.name);
        return;
    }
    print_text(", in place of %s", value_text(tunable, notches->start, text));
    if (notches->direction != 0 && tunable->type == SURE_TUNABLE_NUMBER) {
        print_text(" (%+.1f%%)", 100 * (value / notches->start - 1));
    }
}

static void print_remedy(const Findings *findings, const Remedy *remedy)
{
    const Suspect *suspect = &remedy->suspect;
    if (!remedy->is_found) {
        return;
    }
    print_text("  There is a route ");
    if (suspect->kind == SUSPECT_ENTITY) {
        print_text("if the ignored %s is a %s%s: --rule '%s'", suspect->name,
                   sure_meaning_name(suspect->meaning),
                   suspect->meaning == SURE_MEANS_ONE_WAY ? " platform" : "", suspect->rule);
    } else if (suspect->kind == SUSPECT_MECHANICS) {
        print_text("with the level's things, which --plain switches off");
    } else {
        print_change(remedy);
    }
    char path[SURE_MAX_PATH];
    if (proof_path_of_remedy(findings, remedy, path)) {
        print_text(". Replay: %s\n", path);
    } else {
        print_text(".\n");
    }
}

void print_near_miss(const Findings *findings)
{
    const NearMiss *miss = findings->near_miss;
    print_remedy(findings, &miss->thing);
    print_remedy(findings, &miss->tuning);
    bool is_found = miss->thing.is_found || miss->tuning.is_found;
    if (!is_found) {
        print_text("  No change of one tunable or ignored thing was found to give a route.\n");
    }
    if (strcmp(miss->ending, "step_limit") == 0) {
        print_text("  The look for %s ran out of steps; --near-miss-steps %.0f gives it more.\n",
                   miss->tuning.is_found ? "a smaller change" : "changes",
                   ceil(MORE_STEPS * (double)miss->steps / 1e6));
    } else if (strcmp(miss->ending, "finished") != 0) {
        print_text("  The look for changes %s.\n", ending_words(miss->ending));
    }
}
