// The findings for a person to read.
#include "reach/findings.h"

#include "cli/print.h"
#include "reach/proofs.h"
#include "reach/story.h"
#include "reach/what_if.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum {
    MOST_LISTED = 20
};

static const char *plural(int count)
{
    return count == 1 ? "" : "s";
}

static void print_target(const Survey *survey, int target)
{
    SureVec2 point = survey_point(survey, target);
    if (!survey_has_place(survey, target)) {
        print_text("%s", survey_name(survey, target));
        return;
    }
    print_text("%s at %.10g,%.10g", survey_name(survey, target), round(point.x * 10) / 10,
               round(point.y * 10) / 10);
}

static void print_slack(int ticks, int limit)
{
    if (ticks < 0) {
        print_text("%6s ", "?");
        return;
    }
    print_text("%6d%c", ticks, ticks >= limit ? '+' : ' ');
}

static void print_jumps(const SureRoute *route, int limit)
{
    if (route->jump_count > 0) {
        print_text("  %6s  %-15s %-15s %6s %6s\n", "tick", "jump from", "to", "early", "late");
    }
    for (int i = 0; i < route->jump_count; i++) {
        const SureJump *jump = &route->jumps[i];
        char from[64];
        char to[64];
        snprintf(from, sizeof from, "%.0f,%.0f", jump->from.x, jump->from.y);
        snprintf(to, sizeof to, "%.0f,%.0f", jump->to.x, jump->to.y);
        print_text("  %6lld  %-15s %-15s ", (long long)jump->tick, from, to);
        print_slack(jump->early, limit);
        print_slack(jump->late, limit);
        print_text("%s\n", needs_perfect_frame(jump) ? " needs a perfect frame" : "");
    }
}

static void print_pickups_left(const Survey *survey, const Story *story)
{
    print_text("  The best route takes %u of %d pickups, and leaves", story->end.level.pickups,
               sure_world_pickup_count(survey->game.world));
    SureVec2 point;
    SureId id = story_next_left(story, survey, (SureId){0}, &point);
    for (int i = 0; id.generation && i < MOST_LISTED / 4; i++) {
        print_text(" %.0f,%.0f", point.x, point.y);
        id = story_next_left(story, survey, id, &point);
    }
    print_text("%s.\n", id.generation ? " and more" : "");
}

static void print_story(const Survey *survey, const Story *story)
{
    char words[STORY_WORDS_SIZE];
    story_words(story, words);
    if (*words) {
        print_text("  On the way: %s.\n", words);
    }
    story_moves(story, words);
    if (*words) {
        print_text("  Moves: %s.\n", words);
    }
    if (story->end.level.pickups > 0) {
        int pickups = sure_world_pickup_count(survey->game.world);
        print_text("  It takes %u of %d pickup%s.\n", story->end.level.pickups, pickups,
                   plural(pickups));
    }
}

static void print_not_found(const SureRoute *route)
{
    if (!isfinite(route->distance)) {
        print_text(": not found.\n");
        return;
    }
    print_text(": not found. The nearest approach was %.1f px away, with the feet at %.1f,%.1f.\n",
               route->distance, route->position.x, route->position.y);
}

static void print_vias(const Survey *survey)
{
    int missed = first_missed_via(survey);
    for (int i = survey->goal_count; i < survey_first_ignored(survey); i++) {
        SureVec2 point = survey_point(survey, i);
        print_text("via %d at %.10g,%.10g", i - survey->goal_count + 1, point.x, point.y);
        if (i == missed) {
            print_not_found(&survey->result.routes[i]);
        } else if (survey->result.routes[i].reached) {
            print_text(": reached.\n");
        } else {
            print_text(": not tried, as it comes after via %d.\n", missed - survey->goal_count + 1);
        }
    }
}

static void print_reached(const Findings *findings, int goal)
{
    const Survey *survey = findings->survey;
    const SureRoute *route = &survey->result.routes[goal];
    print_text(": reached in %d tick%s (%.1f s), with %d jump%s", route->tick_count,
               plural(route->tick_count), route->tick_count * survey->rules.dt, route->jump_count,
               plural(route->jump_count));
    if (route->respawns > 0) {
        print_text(" and %d respawn%s", route->respawns, plural(route->respawns));
    }
    char path[SURE_MAX_PATH];
    if (proof_path_of_goal(findings, goal, path)) {
        print_text(". Replay: %s\n", path);
    } else {
        print_text(".\n");
    }
}

// Fails only for lack of memory.
static bool print_route(const Survey *survey, const SureRoute *route)
{
    Story story;
    bool told = story_tell(&story, survey, route);
    if (told && route->reached) {
        print_story(survey, &story);
        print_jumps(route, survey->result.slack_limit);
    } else if (told) {
        print_pickups_left(survey, &story);
    }
    story_free(&story);
    return told;
}

static bool print_goal(const Findings *findings, int goal, SureError *error)
{
    const Survey *survey = findings->survey;
    const SureRoute *route = &survey->result.routes[goal];
    int via = first_missed_via(survey);
    print_target(survey, goal);
    if (route->reached) {
        print_reached(findings, goal);
    } else if (via >= 0) {
        print_text(": not found, as it comes after via %d.\n", via - survey->goal_count + 1);
    } else {
        print_not_found(route);
    }
    if ((route->reached || lacks_pickups(route)) &&
        allowance_permits(findings->allowance, PART_STORIES) && !print_route(survey, route)) {
        return app_fail(error, "out of memory");
    }
    if (findings->near_miss && findings->near_miss->goal == goal) {
        print_near_miss(findings);
    }
    return true;
}

static void print_crossings(const DoubtList *crossings)
{
    Texts texts = {0};
    for (int i = 0; i < crossings->count; i++) {
        print_text("Doubt about %s\n", doubt_words(&texts, &crossings->items[i]));
    }
    texts_free(&texts);
}

static void print_stretches(Stretches stretches, const char *what)
{
    static const char *const sides[] = {[SURE_GRAVITY_DOWN] = "",
                                        [SURE_GRAVITY_UP] = ", upside down",
                                        [SURE_GRAVITY_LEFT] = ", on a wall",
                                        [SURE_GRAVITY_RIGHT] = ", on a wall"};
    for (int i = 0; i < stretches.count && i < MOST_LISTED; i++) {
        const Stretch *stretch = &stretches.items[i];
        print_text("  %s from %.0f,%.0f to %.0f,%.0f%s%s\n", what, stretch->left.x, stretch->left.y,
                   stretch->right.x, stretch->right.y, sides[stretch->gravity],
                   stretch->platform.generation ? ", on a moving platform" : "");
    }
    if (stretches.count > MOST_LISTED) {
        print_text("  and %d more, which --json lists\n", stretches.count - MOST_LISTED);
    }
    free(stretches.items);
}

static void print_coverage(const Survey *survey, Allowance *allowance)
{
    const SureReachResult *result = &survey->result;
    if (!survey_is_finished(survey) && result->place_count == 0) {
        print_text("Coverage: not known, as the places to stand were still being listed.\n");
        return;
    }
    double share = result->place_count ? (double)result->places_reached / result->place_count : 0;
    print_text("Coverage: %d of %d places to stand reached (%.1f%%)", result->places_reached,
               result->place_count, floor(1000 * share) / 10);
    if (result->traps > 0 && result->traps == result->places_reached) {
        if (result->goals_reached > 0) {
            print_text("; all are traps for a hero who has locked itself out.\n");
            return;
        }
        print_text("; from none was a way found to a goal or a respawn, so all are traps.\n");
        return;
    }
    if (result->traps > 0) {
        print_text("; %d in traps, with no way found to a goal or a respawn", result->traps);
    }
    print_text(".\n");
    if (result->traps > 0 && allowance_permits_floors(allowance, survey)) {
        print_stretches(stretches_with(survey, SURE_PLACE_TRAP), "trap");
    }
}

// An entity that the search took no account of.
typedef struct Named {
    const char *name;
    int target;
} Named;

// The entities with one name, in the level's order.
typedef struct Kind {
    const Named *members;
    int count;
} Kind;

static int compare_names(const void *a, const void *b)
{
    const Named *first = a;
    const Named *second = b;
    int order = strcmp(first->name, second->name);
    if (order != 0) {
        return order;
    }
    return first->target - second->target;
}

static void print_untouched(const Survey *survey, Kind kind)
{
    int listed = 0;
    for (int i = 0; i < kind.count && listed <= MOST_LISTED / 4; i++) {
        int target = kind.members[i].target;
        if (!survey->result.routes[target].reached) {
            SureVec2 point = survey_point(survey, target);
            if (listed++ == MOST_LISTED / 4) {
                print_text(" and more");
            } else {
                print_text("%s %.0f,%.0f", listed == 1 ? "; not found at" : "", point.x, point.y);
            }
        }
    }
}

static void print_kind(const Survey *survey, Kind kind)
{
    if (!survey->map) {
        print_text("  %s: %d\n", kind.members->name, kind.count);
        return;
    }
    int touched = 0;
    for (int i = 0; i < kind.count; i++) {
        touched += survey->result.routes[kind.members[i].target].reached;
    }
    print_text("  %s: %d of %d can be touched", kind.members->name, touched, kind.count);
    print_untouched(survey, kind);
    print_text("\n");
}

// Prints a line for each name, in the order in which the names first appear.
static bool print_entities(const Survey *survey, Allowance *allowance, SureError *error)
{
    int count = survey->target_count - survey_first_ignored(survey);
    if (count == 0 || !allowance_permits(allowance, PART_ENTITIES)) {
        return true;
    }
    Named *sorted = calloc((size_t)count, sizeof *sorted);
    Kind *kinds = calloc((size_t)count, sizeof *kinds); // each at the index of its first member
    if (!sorted || !kinds) {
        free(sorted);
        free(kinds);
        return app_fail(error, "out of memory");
    }
    for (int i = 0; i < count; i++) {
        int target = survey_first_ignored(survey) + i;
        sorted[i] = (Named){survey_name(survey, target), target};
    }
    qsort(sorted, (size_t)count, sizeof *sorted, compare_names);
    Kind *kind = NULL;
    for (int i = 0; i < count; i++) {
        if (!kind || strcmp(kind->members->name, sorted[i].name) != 0) {
            kind = &kinds[sorted[i].target - survey_first_ignored(survey)];
            kind->members = &sorted[i];
        }
        kind->count++;
    }
    print_text("Entities that the search took no account of:\n");
    for (int i = 0; i < count; i++) {
        if (kinds[i].members) {
            print_kind(survey, kinds[i]);
        }
    }
    free(sorted);
    free(kinds);
    return true;
}

static void print_search(const Survey *survey)
{
    const SureReachResult *result = &survey->result;
    print_text(
        "The search %s: %llu steps, with cells of %.3g px on floors and %.3g px in the air.\n",
        ending_words(survey->ending), (unsigned long long)result->steps, result->floor_cell,
        result->air_cell);
    if (result->goals_reached < result->goal_count && setup_has_unusable_ladders(survey->setup)) {
        print_text(SETUP_LADDER_HINT "\n");
    }
    char hint[SETUP_HINT_SIZE];
    for (int i = 0;
         result->goals_reached < result->goal_count && setup_missing_move(survey->setup, i, hint);
         i++) {
        print_text("%s\n", hint);
    }
    if (result->status == SURE_REACH_FINISHED && result->goals_reached < result->goal_count &&
        result->effort < SURE_MAX_EFFORT) {
        print_text("A finer search may find more: --effort %d.\n", result->effort + 1);
    }
}

static void print_only_in(const Survey *survey, const Survey *other, const char *verb,
                          Allowance *allowance)
{
    if (!survey_is_finished(other)) {
        print_text("What it %s is not known, as a search was cut short.\n", verb);
        return;
    }
    Stretches stretches = {0};
    bool has_floors = allowance_permits_floors(allowance, survey);
    if (has_floors) {
        stretches = stretches_only_in(survey, other);
    }
    int targets = 0;
    for (int i = 0; i < survey->target_count; i++) {
        targets += target_only_in(survey, i, other);
    }
    if (targets + stretches.places > 0) {
        print_text("It %s these:\n", verb);
    } else if (has_floors && survey_is_finished(survey)) {
        print_text("It %s nothing.\n", verb);
    } else {
        print_text("It %s nothing that was looked at.\n", verb);
    }
    for (int i = 0; i < survey->target_count; i++) {
        if (target_only_in(survey, i, other)) {
            print_text("  ");
            print_target(survey, i);
            print_text("\n");
        }
    }
    print_stretches(stretches, "floor");
}

static void print_comparison(const Findings *findings)
{
    const Survey *other = findings->other;
    print_text("\nCompared with %s:\n", other->setup->request.character);
    for (int i = 0; i < sure_tunable_count(); i++) {
        char before[SURE_TUNING_TEXT_SIZE];
        char after[SURE_TUNING_TEXT_SIZE];
        if (tunable_differs(findings, sure_tunable_at(i)->key, before, after)) {
            print_text("  %s goes from %s to %s\n", sure_tunable_at(i)->key, before, after);
        }
    }
    print_only_in(other, findings->survey, "gains", findings->allowance);
    print_only_in(findings->survey, other, "loses", findings->allowance);
    print_coverage(other, findings->allowance);
    print_search(other);
}

static void print_left_out(const Allowance *allowance)
{
    bool has_begun = false;
    for (int part = 0; part < PART_COUNT; part++) {
        if (!allowance->left_out[part]) {
            continue;
        }
        if (!has_begun) {
            print_text("The report %s. It leaves out some", ending_words(allowance->ending));
        }
        print_text("%s %s", has_begun ? "," : "", part_name((Part)part));
        has_begun = true;
    }
    if (has_begun) {
        print_text(".\n");
    }
}

bool findings_print(const Findings *findings, SureError *error)
{
    const Survey *survey = findings->survey;
    int goals = survey->goal_count;
    if (goals > 0) {
        print_text("Reached %d of %d goal%s.\n", survey->result.goals_reached, goals,
                   plural(goals));
    } else {
        print_text("The level has no goal. --to X,Y gives it one.\n");
    }
    print_vias(survey);
    for (int i = 0; i < goals; i++) {
        if (!print_goal(findings, i, error)) {
            return false;
        }
    }
    print_crossings(&findings->crossings);
    if (survey->map) {
        print_coverage(survey, findings->allowance);
    }
    if (!print_entities(survey, findings->allowance, error)) {
        return false;
    }
    print_search(survey);
    print_margins(findings);
    if (findings->other) {
        print_comparison(findings);
    }
    print_left_out(findings->allowance);
    return true;
}
