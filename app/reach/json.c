// The findings for a script to read. docs/reach.md describes the fields.
#include "reach/findings.h"

#include "output/info.h"
#include "reach/proofs.h"
#include "reach/story.h"
#include "reach/what_if.h"

#include <math.h>
#include <stdlib.h>

// The allocator's overhead and the printed text make a tree take about this many times its bytes.
static const size_t TREE_OVERHEAD = 2;

static bool has_room_for(Allowance *allowance, Part part)
{
    allowance->bytes_held = TREE_OVERHEAD * json_bytes();
    return allowance_permits(allowance, part);
}

static void add_point(cJSON *object, const char *key, SureVec2 point)
{
    json_add_xy(cJSON_AddObjectToObject(object, key), point);
}

static cJSON *add_target(cJSON *array, const Survey *survey, int target)
{
    cJSON *object = json_add_element(array);
    cJSON_AddStringToObject(object, "name", survey_name(survey, target));
    if (survey->entities[target]) {
        cJSON_AddStringToObject(object, "id", survey->entities[target]->id);
    }
    json_add_xy(object, survey_point(survey, target));
    return object;
}

void add_nearest(cJSON *target, const SureRoute *route)
{
    if (!route->reached && isfinite(route->distance)) {
        cJSON *nearest = cJSON_AddObjectToObject(target, "nearest");
        json_add_xy(nearest, route->position);
        cJSON_AddNumberToObject(nearest, "distance", json_rounded(route->distance));
    }
}

static void add_vias(cJSON *root, const Survey *survey)
{
    cJSON *vias = cJSON_AddArrayToObject(root, "vias");
    for (int i = survey->goal_count; i < survey_first_ignored(survey); i++) {
        cJSON *via = json_add_element(vias);
        json_add_xy(via, survey_point(survey, i));
        cJSON_AddBoolToObject(via, "reached", survey->result.routes[i].reached);
        add_nearest(via, &survey->result.routes[i]);
    }
}

static void add_jumps(cJSON *goal, const SureRoute *route)
{
    cJSON *jumps = cJSON_AddArrayToObject(goal, "jumps");
    for (int i = 0; i < route->jump_count; i++) {
        const SureJump *jump = &route->jumps[i];
        cJSON *object = json_add_element(jumps);
        cJSON_AddNumberToObject(object, "tick", (double)jump->tick);
        add_point(object, "from", jump->from);
        add_point(object, "to", jump->to);
        cJSON_AddNumberToObject(object, "early", jump->early);
        cJSON_AddNumberToObject(object, "late", jump->late);
        cJSON_AddBoolToObject(object, "perfect_frame", needs_perfect_frame(jump));
    }
}

static void add_deeds(cJSON *goal, const Story *story)
{
    char words[STORY_WORDS_SIZE];
    story_words(story, words);
    cJSON_AddStringToObject(goal, "way", words);
    cJSON *things = cJSON_AddArrayToObject(goal, "things");
    for (int i = 0; i < story->count; i++) {
        cJSON *thing = json_add_element(things);
        cJSON_AddStringToObject(thing, "kind", sure_thing_kind_name((int)story->deeds[i].kind));
        cJSON_AddNumberToObject(thing, "tick", (double)story->deeds[i].tick);
        json_add_xy(thing, story->deeds[i].point);
    }
    cJSON *moves = cJSON_AddObjectToObject(goal, "moves");
    for (int i = 0; i < STORY_MOVES; i++) {
        if (story->moves[i] > 0) {
            cJSON_AddNumberToObject(moves, story_move_name(i), story->moves[i]);
        }
    }
}

static void add_pickups_left(cJSON *goal, const Survey *survey, const Story *story)
{
    cJSON *left = cJSON_AddArrayToObject(goal, "pickups_left");
    SureVec2 point;
    for (SureId id = story_next_left(story, survey, (SureId){0}, &point); id.generation;
         id = story_next_left(story, survey, id, &point)) {
        json_add_xy(json_add_element(left), point);
    }
}

// Fails only for lack of memory.
static bool add_story(cJSON *goal, const Survey *survey, const SureRoute *route)
{
    Story story;
    bool ok = story_tell(&story, survey, route);
    if (route->reached) {
        add_jumps(goal, route);
        add_deeds(goal, &story);
    } else {
        add_pickups_left(goal, survey, &story);
    }
    cJSON_AddNumberToObject(goal, "pickups", story.end.level.pickups);
    story_free(&story);
    return ok;
}

static bool add_goals(cJSON *root, const Findings *findings)
{
    const Survey *survey = findings->survey;
    cJSON *goals = cJSON_AddArrayToObject(root, "goals");
    for (int i = 0; i < survey->goal_count; i++) {
        const SureRoute *route = &survey->result.routes[i];
        cJSON *goal = add_target(goals, survey, i);
        cJSON_AddBoolToObject(goal, "reached", route->reached);
        char path[SURE_MAX_PATH];
        if (proof_path_of_goal(findings, i, path)) {
            cJSON_AddStringToObject(goal, "replay", path);
        }
        if (route->reached) {
            cJSON_AddNumberToObject(goal, "ticks", route->tick_count);
            cJSON_AddNumberToObject(goal, "respawns", route->respawns);
        }
        add_nearest(goal, route);
        if (findings->near_miss && findings->near_miss->goal == i) {
            add_near_miss(goal, findings);
        }
        if ((route->reached || lacks_pickups(route)) &&
            has_room_for(findings->allowance, PART_STORIES) && !add_story(goal, survey, route)) {
            return false;
        }
    }
    return true;
}

static void add_stretches(cJSON *object, const char *key, Stretches stretches, Allowance *allowance)
{
    cJSON *array = cJSON_AddArrayToObject(object, key);
    for (int i = 0; i < stretches.count && has_room_for(allowance, PART_FLOORS); i++) {
        cJSON *stretch = json_add_element(array);
        add_point(stretch, "from", stretches.items[i].left);
        add_point(stretch, "to", stretches.items[i].right);
        cJSON_AddBoolToObject(stretch, "moving", stretches.items[i].platform.generation != 0);
        cJSON_AddStringToObject(stretch, "gravity",
                                sure_gravity_name((int)stretches.items[i].gravity));
    }
    free(stretches.items);
}

static void add_floors(cJSON *coverage, const char *key, const Survey *survey,
                       SurePlaceStatus status, Allowance *allowance)
{
    Stretches stretches = {0};
    if (allowance_permits_floors(allowance, survey)) {
        stretches = stretches_with(survey, status);
    }
    add_stretches(coverage, key, stretches, allowance);
}

static void add_coverage(cJSON *root, const Survey *survey, Allowance *allowance)
{
    cJSON *coverage = cJSON_AddObjectToObject(root, "coverage");
    cJSON_AddNumberToObject(coverage, "places", survey->result.place_count);
    cJSON_AddNumberToObject(coverage, "reached", survey->result.places_reached);
    cJSON_AddNumberToObject(coverage, "trapped", survey->result.traps);
    add_floors(coverage, "not_reached", survey, SURE_PLACE_NOT_REACHED, allowance);
    add_floors(coverage, "traps", survey, SURE_PLACE_TRAP, allowance);
}

// It holds no time and no memory, so that a finished search always prints the same bytes.
static void add_search(cJSON *root, const Survey *survey)
{
    const SureReachResult *result = &survey->result;
    cJSON *search = cJSON_AddObjectToObject(root, "search");
    cJSON_AddBoolToObject(search, "finished", result->status == SURE_REACH_FINISHED);
    cJSON_AddStringToObject(search, "ending", survey->ending);
    cJSON_AddNumberToObject(search, "floor_cell", json_rounded(result->floor_cell));
    cJSON_AddNumberToObject(search, "air_cell", json_rounded(result->air_cell));
    cJSON_AddNumberToObject(search, "slack_limit", result->slack_limit);
    cJSON_AddNumberToObject(search, "steps", (double)result->steps);
    cJSON_AddNumberToObject(search, "states", (double)result->states);
}

static bool add_survey(cJSON *root, const Findings *findings)
{
    const Survey *survey = findings->survey;
    cJSON_AddBoolToObject(root, "all_reached", survey->result.goals_reached == survey->goal_count);
    bool ok = add_goals(root, findings);
    if (survey->via_count > 0) {
        add_vias(root, survey);
    }
    if (survey->map) {
        add_coverage(root, survey, findings->allowance);
    }
    cJSON *entities = cJSON_AddArrayToObject(root, "ignored_entities");
    for (int i = survey_first_ignored(survey);
         i < survey->target_count && has_room_for(findings->allowance, PART_ENTITIES); i++) {
        cJSON *entity = add_target(entities, survey, i);
        if (survey->map) {
            cJSON_AddBoolToObject(entity, "touched", survey->result.routes[i].reached);
        }
    }
    add_search(root, survey);
    return ok;
}

static void add_only_in(cJSON *object, const Survey *survey, const Survey *other,
                        Allowance *allowance)
{
    cJSON_AddBoolToObject(object, "known", survey_is_finished(other));
    cJSON *goals = cJSON_AddArrayToObject(object, "goals");
    for (int i = 0; i < survey->goal_count; i++) {
        if (target_only_in(survey, i, other)) {
            add_target(goals, survey, i);
        }
    }
    cJSON *entities = cJSON_AddArrayToObject(object, "entities");
    for (int i = survey_first_ignored(survey);
         i < survey->target_count && has_room_for(allowance, PART_ENTITIES); i++) {
        if (target_only_in(survey, i, other)) {
            add_target(entities, survey, i);
        }
    }
    Stretches stretches = {0};
    if (survey_is_finished(other) && allowance_permits_floors(allowance, survey)) {
        stretches = stretches_only_in(survey, other);
    }
    add_stretches(object, "floors", stretches, allowance);
}

static bool add_comparison(cJSON *root, const Findings *findings)
{
    const Survey *other = findings->other;
    cJSON *compare = cJSON_AddObjectToObject(root, "compare");
    cJSON_AddStringToObject(compare, "file", other->setup->request.character);
    cJSON *changes = cJSON_AddArrayToObject(compare, "changes");
    for (int i = 0; i < sure_tunable_count(); i++) {
        char before[SURE_TUNING_TEXT_SIZE];
        char after[SURE_TUNING_TEXT_SIZE];
        if (tunable_differs(findings, sure_tunable_at(i)->key, before, after)) {
            cJSON *change = json_add_element(changes);
            cJSON_AddStringToObject(change, "key", sure_tunable_at(i)->key);
            cJSON_AddStringToObject(change, "from", before);
            cJSON_AddStringToObject(change, "to", after);
        }
    }
    add_only_in(cJSON_AddObjectToObject(compare, "gains"), other, findings->survey,
                findings->allowance);
    add_only_in(cJSON_AddObjectToObject(compare, "loses"), findings->survey, other,
                findings->allowance);
    return add_survey(compare, &(Findings){.survey = other, .allowance = findings->allowance});
}

static void add_report(cJSON *root, const Allowance *allowance)
{
    cJSON *report = cJSON_AddObjectToObject(root, "report");
    cJSON_AddStringToObject(report, "ending", allowance->ending);
    cJSON *left_out = cJSON_AddArrayToObject(report, "left_out");
    for (int part = 0; part < PART_COUNT; part++) {
        if (allowance->left_out[part]) {
            json_add(left_out, NULL, cJSON_CreateString(part_name((Part)part)));
        }
    }
}

bool findings_print_json(const Findings *findings, SureError *error)
{
    cJSON *root = json_create();
    cJSON_AddStringToObject(root, "level", findings->survey->setup->request.level);
    if (!add_survey(root, findings) || (findings->other && !add_comparison(root, findings))) {
        cJSON_Delete(root);
        return app_fail(error, "out of memory");
    }
    if (findings->crossings.count > 0) {
        json_add_doubts(root, findings->crossings.items, findings->crossings.count);
    }
    if (findings->margin_count > 0) {
        add_margins(root, findings);
    }
    add_report(root, findings->allowance);
    return json_print(root, error);
}
