#include "reach/chart.h"

#include "reach/story.h"
#include "reach/stretch.h"

#include <stdio.h>
#include <stdlib.h>

static bool add_mark(Chart *chart, Mark mark)
{
    if (chart->count == chart->capacity) {
        int capacity = 2 * chart->capacity + 256;
        Mark *marks = realloc(chart->marks, (size_t)capacity * sizeof *marks);
        if (!marks) {
            return false;
        }
        chart->marks = marks;
        chart->capacity = capacity;
    }
    chart->marks[chart->count++] = mark;
    chart->inks |= 1U << mark.ink;
    return true;
}

static bool add_dot(Chart *chart, Ink ink, SureVec2 at)
{
    return add_mark(chart, (Mark){.ink = ink, .from = at});
}

static bool add_place(Chart *chart, Ink ink, const SurePlace *place)
{
    return add_mark(chart,
                    (Mark){ink, place->position, place->position, place->platform, place->gravity});
}

static bool add_places(Chart *chart, const Survey *survey, const Survey *other)
{
    bool ok = true;
    for (int i = 0; ok && i < survey->result.place_count; i++) {
        const SurePlace *place = &survey->result.places[i];
        Ink ink = other && place_only_in(place, other) ? INK_LOST : (Ink)place->status;
        ok = add_place(chart, ink, place);
    }
    for (int i = 0; ok && other && i < other->result.place_count; i++) {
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

static bool add_goals(Chart *chart, const Survey *survey)
{
    bool ok = true;
    for (int i = 0; ok && i < survey->goal_count; i++) {
        const SureRoute *route = &survey->result.routes[i];
        SureRect area = survey->targets[i].area;
        bool missed = !route->reached && survey->result.status != SURE_REACH_SEARCHING;
        Mark frame = {.ink = missed ? INK_MISSED_GOAL : INK_GOAL,
                      .from = {area.x, area.y},
                      .to = {area.x + area.width, area.y + area.height}};
        ok = (!(route->reached || missed) ||
              (add_route(chart, survey, route) && add_things(chart, survey, route))) &&
             (!survey_has_place(survey, i) || add_mark(chart, frame));
    }
    return ok;
}

static void summarise(Chart *chart, const SureReachResult *result)
{
    char goals[48] = "";
    if (result->goal_count > 0) {
        snprintf(goals, sizeof goals, "%d of %d goal%s and ", result->goals_reached,
                 result->goal_count, result->goal_count == 1 ? "" : "s");
    }
    int share =
        result->place_count ? (int)(100LL * result->places_reached / result->place_count) : 0;
    const char *state = " (partial search)";
    if (result->status == SURE_REACH_FINISHED) {
        state = "";
    } else if (result->status == SURE_REACH_SEARCHING) {
        state = " so far";
    }
    snprintf(chart->summary, sizeof chart->summary, "%s%d%% of the floor reached%s", goals, share,
             state);
}

bool chart_fill(Chart *chart, const Survey *survey, const Survey *other, SureError *error)
{
    chart->count = 0;
    chart->inks = 1U << INK_NOT_REACHED | 1U << INK_REACHED | 1U << INK_TRAP;
    chart->place_width = survey->result.place_spacing;
    summarise(chart, &survey->result);
    return (add_places(chart, survey, other) && add_goals(chart, survey) &&
            add_dot(chart, INK_START,
                    waist(survey, &(SureCharacter){.mover.position = survey->game.spawn}))) ||
           app_fail(error, "out of memory");
}

void chart_free(Chart *chart)
{
    free(chart->marks);
    *chart = (Chart){0};
}
