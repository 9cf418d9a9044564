#include "output/track.h"

#include "base/rect.h"
#include "geometry/frame.h"
#include "scene/actor.h"

#include <stdlib.h>

static const Color START = 0xff6ee787U;
static const Color PORTAL = 0xffc89cffU;

static void note_players(Track *track, const Run *run)
{
    for (int i = 0; i < track->players; i++) {
        const SureCharacter *hero = &run->games[i].hero;
        double half = run->setup->defs[i].rules->tuning.body.height / 2;
        SureVec2 middle = vec_along(hero->mover.position, gravity_direction(hero->gravity), -half);
        track->area = rect_union(track->area, rect_around(middle, half));
        track->ends[i] = hero->mover.position;
    }
}

void track_start(Track *track, const Run *run)
{
    *track = (Track){.players = run->setup->players, .area = run->setup->level->bounds};
    note_players(track, run);
    for (int i = 0; i < track->players; i++) {
        track->starts[i] = track->ends[i];
    }
}

void track_free(Track *track)
{
    free(track->legs);
    *track = (Track){0};
}

static LegKind kind_of_step(const SureMover *mover, const SureStepResult *result)
{
    if (result->events & SURE_EVENT_RESPAWN) {
        return LEG_DEATH;
    }
    if (took_portal(result)) {
        return LEG_PORTAL;
    }
    return mover->flags & SURE_MOVER_ON_FLOOR ? LEG_ON_FLOOR : LEG_IN_AIR;
}

static bool is_line(const Leg *leg)
{
    return leg->kind == LEG_ON_FLOOR || leg->kind == LEG_IN_AIR;
}

bool track_follow(Track *track, const Run *run, SureError *error)
{
    if (track->capacity - track->count < (size_t)track->players) {
        size_t capacity = 2 * track->capacity + SURE_MAX_REPLAY_PLAYERS;
        Leg *legs = realloc(track->legs, capacity * sizeof *legs);
        if (!legs) {
            return app_fail(error, "out of memory");
        }
        track->legs = legs;
        track->capacity = capacity;
    }
    for (int i = 0; i < track->players; i++) {
        const SureMover *mover = &run->games[i].hero.mover;
        Leg leg = {track->ends[i], mover->position, run_tick_of(run),
                   kind_of_step(mover, &run->results[i]), i};
        if (!is_line(&leg) || leg.from.x != leg.to.x || leg.from.y != leg.to.y) {
            track->legs[track->count++] = leg;
        }
    }
    note_players(track, run);
    return true;
}

void track_cut(Track *track, SureTick tick)
{
    while (track->count > 0 && track->legs[track->count - 1].tick > tick) {
        const Leg *leg = &track->legs[--track->count];
        track->ends[leg->player] = leg->from;
    }
}

void track_draw_dot(const View *view, SureVec2 at, Color color)
{
    double radius = 2.5 * view->pen;
    canvas_disc(view->canvas, view_point(view, at), radius + 1, TRACK_SHADOW);
    canvas_disc(view->canvas, view_point(view, at), radius, color);
}

void track_draw(const Track *track, const View *view, const TrackPen *pen)
{
    for (size_t i = 0; i < track->count; i++) {
        const Leg *leg = &track->legs[i];
        if (is_line(leg)) {
            canvas_line(view->canvas, view_point(view, leg->from), view_point(view, leg->to),
                        pen->thickness, leg->kind == LEG_ON_FLOOR ? pen->on_floor : pen->in_air);
        } else if (leg->kind == LEG_PORTAL) {
            track_draw_dot(view, leg->from, PORTAL);
            track_draw_dot(view, leg->to, PORTAL);
        } else if (pen->death) {
            track_draw_dot(view, leg->from, pen->death);
        }
    }
}

void track_draw_shadow(const Track *track, const View *view, int thickness)
{
    track_draw(track, view, &(TrackPen){TRACK_SHADOW, TRACK_SHADOW, thickness + 2, 0});
}

void track_draw_starts(const Track *track, const View *view)
{
    for (int i = 0; i < track->players; i++) {
        track_draw_dot(view, track->starts[i], START);
    }
}
