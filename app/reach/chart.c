#include "reach/chart.h"

#include "base/assert.h"
#include "base/rect.h"
#include "platform/terminal.h"
#include "reach/story.h"
#include "reach/stretch.h"

#include <stdio.h>
#include <stdlib.h>

enum {
    DASH_TICKS = 3 // of each dash of an old route, and of each gap
};

static bool grow(Chart *chart)
{
    int capacity = 2 * chart->capacity + MARKS_A_GROUP;
    Mark *marks = realloc(chart->marks, (size_t)capacity * sizeof *marks);
    if (!marks) {
        return false;
    }
    chart->marks = marks;
    MarkGroup *groups = realloc(chart->groups, (size_t)(capacity / MARKS_A_GROUP) * sizeof *groups);
    if (!groups) {
        return false;
    }
    chart->groups = groups;
    chart->capacity = capacity;
    return true;
}

static void append(Chart *chart, Mark mark)
{
    SURE_ASSERT(chart->count < chart->capacity);
    SureRect bounds = rect_union(rect_around(mark.from, 0), rect_around(mark.to, 0));
    MarkGroup *group = &chart->groups[chart->count / MARKS_A_GROUP];
    if (chart->count % MARKS_A_GROUP == 0) {
        *group = (MarkGroup){.bounds = bounds};
    }
    group->bounds = rect_union(group->bounds, bounds);
    group->moves |= mark.platform.generation != 0;
    chart->marks[chart->count++] = mark;
    chart->inks |= 1U << mark.ink;
}

static bool add_mark(Chart *chart, Mark mark)
{
    if (chart->count == chart->capacity && !grow(chart)) {
        return false;
    }
    append(chart, mark);
    return true;
}

static bool add_dot(Chart *chart, Ink ink, SureVec2 at)
{
    return add_mark(chart, (Mark){.ink = ink, .from = at, .to = at});
}

static bool add_place(Chart *chart, Ink ink, const SurePlace *place)
{
    return add_mark(chart, (Mark){.ink = ink,
                                  .from = place->position,
                                  .to = place->position,
                                  .platform = place->platform,
                                  .gravity = place->gravity});
}

bool chart_add_floor(Chart *chart, const Survey *survey, const Survey *other, int stride)
{
    chart->inks |= PLACE_INKS;
    chart->place_width = survey->result.place_spacing;
    bool ok = true;
    for (int i = 0; ok && i < survey->result.place_count; i += stride) {
        const SurePlace *place = &survey->result.places[i];
        Ink ink = other && place_only_in(place, other) ? INK_LOST : (Ink)place->status;
        ok = add_place(chart, ink, place);
    }
    for (int i = 0; ok && other && i < other->result.place_count; i += stride) {
        const SurePlace *place = &other->result.places[i];
        ok = !place_only_in(place, survey) || add_place(chart, INK_GAINED, place);
    }
    return ok;
}

// The line follows the middle of the body, to leave the floor's own colour in sight.
static SureVec2 waist(const Survey *survey, const SureCharacter *hero)
{
    SureCharacter crouched = *hero;
    crouched.flags |= SURE_CHARACTER_CROUCHED;
    SureRect body = sure_character_bounds(&crouched, &survey->rules);
    return (SureVec2){body.x + body.width / 2, body.y + body.height / 2};
}

static bool add_route(Chart *chart, const Survey *survey, const SureRoute *route)
{
    SureGame game;
    sure_game_init(&game, &survey->game);
    const SureJump *jump = route->jumps;
    int jumps_left = route->jump_count;
    bool ok = true;
    for (int i = 0; ok && i < route->tick_count; i++) {
        Mark line = {.ink = route->reached ? INK_ROUTE : INK_APPROACH,
                     .from = waist(survey, &game.hero)};
        SureStepResult result;
        sure_game_step(&game, &survey->game, route->buttons[i], &result);
        line.to = waist(survey, &game.hero);
        bool leapt = (result.events & SURE_EVENT_RESPAWN) ||
                     (result.things.events & 1U << SURE_THING_EVENT_PORTAL);
        ok = leapt || add_mark(chart, line);
        if (ok && jumps_left > 0 && jump->tick == game.tick) {
            ok = add_dot(chart, needs_perfect_frame(jump) ? INK_PERFECT_JUMP : INK_JUMP, line.from);
            jump++;
            jumps_left--;
        }
    }
    return ok;
}

static bool add_frame_round(Chart *chart, Ink ink, const Survey *survey, SureVec2 point)
{
    double half = survey->rules.body.def.width / 2;
    return add_mark(chart, (Mark){.ink = ink,
                                  .from = {point.x - half, point.y - half},
                                  .to = {point.x + half, point.y + half}});
}

static bool add_things(Chart *chart, const Survey *survey, const SureRoute *route)
{
    Story story;
    bool ok = story_tell(&story, survey, route);
    for (int i = 0; ok && i < story.count; i++) {
        ok = add_frame_round(chart, INK_THING, survey, story.deeds[i].point);
    }
    SureVec2 point;
    SureId id = {0};
    while (ok && lacks_pickups(route) &&
           (id = story_next_left(&story, survey, id, &point)).generation) {
        ok = add_frame_round(chart, INK_LEFT_PICKUP, survey, point);
    }
    story_free(&story);
    return ok;
}

static Mark frame_of(Ink ink, SureRect area)
{
    return (Mark){
        .ink = ink, .from = {area.x, area.y}, .to = {area.x + area.width, area.y + area.height}};
}

static bool is_in_budget(const Chart *chart, const SureRoute *route, RouteBudget *budget)
{
    if (!budget || route->tick_count == 0) {
        return true;
    }
    bool fits = route->tick_count <= budget->most_marks - chart->count &&
                terminal_seconds() < budget->deadline;
    budget->left_out += !fits;
    return fits;
}

static bool add_goal(Chart *chart, const Survey *survey, int goal, RouteBudget *budget)
{
    const SureRoute *route = &survey->result.routes[goal];
    bool missed = !route->reached && survey->result.status != SURE_REACH_SEARCHING;
    // Once the coarse pass has failed there is a nearest approach, while a finer one goes on.
    bool has_way = route->reached || missed || (survey->result.effort > 0 && route->tick_count > 0);
    if (has_way && is_in_budget(chart, route, budget) &&
        !(add_route(chart, survey, route) && add_things(chart, survey, route))) {
        return false;
    }
    Ink ink = missed ? INK_MISSED_GOAL : INK_GOAL;
    return !survey_has_place(survey, goal) ||
           add_mark(chart, frame_of(ink, survey->targets[goal].area));
}

// The first that is missed gets its nearest approach. Those after it never had their turn.
static bool add_vias(Chart *chart, const Survey *survey, RouteBudget *budget)
{
    bool ok = true;
    bool has_turn = survey->result.status != SURE_REACH_SEARCHING;
    for (int i = 0; ok && i < survey->via_count; i++) {
        int target = survey->goal_count + i;
        const SureRoute *route = &survey->result.routes[target];
        Mark frame = frame_of(INK_VIA, survey->targets[target].area);
        frame.number = i + 1;
        if (has_turn && !route->reached) {
            has_turn = false;
            frame.ink = INK_MISSED_VIA;
            ok = !is_in_budget(chart, route, budget) || add_route(chart, survey, route);
        }
        ok = ok && add_mark(chart, frame);
    }
    return ok;
}

bool chart_add_routes(Chart *chart, const Survey *survey, RouteBudget *budget)
{
    bool ok = true;
    for (int i = 0; ok && i < survey->goal_count; i++) {
        ok = add_goal(chart, survey, i, budget);
    }
    for (int i = 0; ok && i < survey->doubt_count; i++) {
        const SureDoubt *doubt = &survey->doubts[i];
        if (doubt->is_crucial && doubt->bounds.width + doubt->bounds.height > 0) {
            ok = add_mark(chart, frame_of(INK_DOUBT, doubt->bounds));
        }
    }
    SureCharacter start = {.mover.position = survey->game.spawn};
    return ok && add_vias(chart, survey, budget) &&
           add_dot(chart, INK_START, waist(survey, &start));
}

// What an ink becomes in an old chart; INK_COUNT for nothing.
static Ink old_ink(Ink ink)
{
    switch (ink) {
    case INK_ROUTE:
        return INK_OLD_ROUTE;
    case INK_MISSED_GOAL:
        return INK_GOAL;
    case INK_APPROACH:
    case INK_JUMP:
    case INK_PERFECT_JUMP:
    case INK_THING:
    case INK_LEFT_PICKUP:
        return INK_COUNT;
    default:
        return ink;
    }
}

void chart_make_old(Chart *chart)
{
    bool has_only_places = (chart->inks & ~PLACE_INKS) == 0;
    bool was_old = chart->is_old;
    chart->is_old = true;
    if (was_old || has_only_places) {
        return;
    }
    int count = chart->count;
    chart->count = 0;
    chart->inks = 0;
    for (int i = 0; i < count; i++) {
        Mark mark = chart->marks[i];
        mark.ink = old_ink(mark.ink);
        bool is_gap = mark.ink == INK_OLD_ROUTE && i / DASH_TICKS % 2 == 1;
        if (mark.ink != INK_COUNT && !is_gap) {
            append(chart, mark);
        }
    }
}

int chart_percent(int part, int whole)
{
    return whole > 0 ? (int)(100LL * part / whole) : 0;
}

const char *chart_state_words(SureReachStatus status)
{
    if (status == SURE_REACH_FINISHED) {
        return "";
    }
    return status == SURE_REACH_SEARCHING ? " so far" : " (partial search)";
}

void chart_summarise(Chart *chart, const SureReachResult *result)
{
    char goals[48] = "";
    if (result->goal_count > 0) {
        snprintf(goals, sizeof goals, "%d of %d goal%s and ", result->goals_reached,
                 result->goal_count, result->goal_count == 1 ? "" : "s");
    }
    snprintf(chart->summary, sizeof chart->summary, "%s%d%% of the floor reached%s", goals,
             chart_percent(result->places_reached, result->place_count),
             chart_state_words(result->status));
}

void chart_free(Chart *chart)
{
    free(chart->marks);
    free(chart->groups);
    *chart = (Chart){0};
}
