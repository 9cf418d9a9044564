#include "playtests/map.h"

#include "base/rect.h"
#include "cli/texts.h"
#include "playtests/playtest.h"

#include <stdlib.h>
#include <string.h>

typedef struct Map {
    const FilmOptions *options;
    Setup *setup; // of the first input, whose level is the one drawn
    SureReplay *input;
    Tester *testers;
    int count;
} Map;

static bool same_rect(SureRect a, SureRect b)
{
    return a.x == b.x && a.y == b.y && a.width == b.width && a.height == b.height;
}

// A replay says which stage of a file it is in, and each stage has its own coordinates.
static bool same_rooms(const SureLevel *a, const SureLevel *b)
{
    bool same = a->room_count == b->room_count && same_rect(a->bounds, b->bounds);
    for (int i = 0; same && i < a->room_count; i++) {
        same = a->rooms[i].loaded == b->rooms[i].loaded &&
               strcmp(a->rooms[i].name, b->rooms[i].name) == 0;
    }
    return same;
}

// What follows a difference from the recording is not what the tester did, so it is left out.
static bool follow(Track *track, Playtest *playtest, const FilmOptions *options, SureError *error)
{
    const Run *run = &playtest->run;
    track_start(track, run);
    while (!run->verdict.differs && run_tick_of(run) < options->to && playtest_step(playtest)) {
        if (run_tick_of(run) <= options->from) {
            track_start(track, run);
        } else if (!track_follow(track, run, error)) {
            return false;
        }
    }
    if (run->verdict.differs) {
        track_cut(track, playtest->trusted);
    }
    return true;
}

static bool add_tester(Playtest *playtest, void *context, SureError *error)
{
    Map *map = context;
    if (map->setup && !same_rooms(map->setup->level, playtest->setup->level)) {
        return app_fail(error, "%s: this is a run of another stage than the first, and is left out",
                        playtest->path);
    }
    Tester *testers = realloc(map->testers, ((size_t)map->count + 1) * sizeof *testers);
    if (!testers) {
        return app_fail(error, "out of memory");
    }
    map->testers = testers;

    Tester tester = {.color = playtests_color(map->count)};
    char outcome[OUTCOME_SIZE];
    if (follow(&tester.track, playtest, map->options, error)) {
        tester.label = text_format("%s: %s", playtest->path, playtest_outcome(playtest, outcome));
    }
    if (!tester.label) {
        track_free(&tester.track);
        return app_fail(error, "%s: out of memory", playtest->path);
    }
    map->testers[map->count++] = tester;
    if (!map->setup) {
        map->setup = playtest->setup;
        map->input = playtest->input;
        playtest->setup = NULL;
        playtest->input = NULL;
    }
    return true;
}

// The level is drawn as it starts, with every thing in its place.
static bool save(const Map *map, SureError *error)
{
    SureRect area = map->testers[0].track.area;
    for (int i = 1; i < map->count; i++) {
        area = rect_union(area, map->testers[i].track.area);
    }
    Scene *scene = scene_create(map->setup, error);
    Run run = {0};
    Canvas canvas = {0};
    View view;
    bool ok = scene && run_open(&run, map->setup, error);
    if (ok) {
        playback_start(scene, &run, 0);
    }
    ok = ok && still_draw_level(&view, &canvas, scene, area, map->options, error) &&
         playtests_draw(&view, map->testers, map->count, map->setup->level->tile_size.y, error) &&
         png_save(&canvas, map->options->path, error);
    canvas_free(&canvas);
    run_close(&run);
    scene_destroy(scene);
    return ok;
}

int playtests_save_map(const Arguments *arguments, const FilmOptions *options)
{
    Map map = {.options = options};
    int status = playtests_visit(arguments, add_tester, &map);
    SureError error;
    if (map.count > 0 && !save(&map, &error)) {
        status = report_error(&error);
    }
    for (int i = 0; i < map.count; i++) {
        track_free(&map.testers[i].track);
        free(map.testers[i].label);
    }
    free(map.testers);
    setup_destroy(map.setup);
    sure_replay_destroy(map.input);
    return status;
}
