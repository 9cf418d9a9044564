#include "playtests/map.h"

#include "base/rect.h"
#include "cli/texts.h"
#include "playtests/playtest.h"

#include <stdlib.h>
#include <string.h>

enum {
    KEY_SHARE = 4 // one part in this many of the height of --size is kept for the key
};

typedef struct Map {
    const FilmOptions *options;
    Setup *setup; // of the input whose level is the one drawn
    SureReplay *input;
    bool is_level_settled;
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
    if (run->verdict.differs && playtest->trusted <= options->from) {
        track_free(track); // even its start may be another level's
        track->area = run->setup->level->bounds;
    } else if (run->verdict.differs) {
        track_cut(track, playtest->trusted);
    }
    return true;
}

// Each replay loads the level in its own way. One that differs may have another level's rules, and
// one of version 1 has no things, so theirs is drawn only for want of a better.
static void offer_level(Map *map, Playtest *playtest)
{
    bool is_good = !playtest->run.verdict.differs && sure_replay_version(playtest->input) != 1;
    if (map->is_level_settled || (map->setup && !is_good)) {
        return;
    }
    setup_destroy(map->setup);
    sure_replay_destroy(map->input);
    map->setup = playtest->setup;
    map->input = playtest->input;
    map->is_level_settled = is_good;
    playtest->setup = NULL;
    playtest->input = NULL;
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
    tester.has_finished = playtest->goal_tick && !playtest->run.verdict.differs;
    map->testers[map->count++] = tester;
    offer_level(map, playtest);
    return true;
}

// The level is drawn as it starts, with every thing in its place.
static bool save(const Map *map, SureError *error)
{
    SureRect area = map->testers[0].track.area;
    for (int i = 1; i < map->count; i++) {
        area = rect_union(area, map->testers[i].track.area);
    }
    FilmOptions for_level = *map->options;
    int most_width = CANVAS_MAX_SIDE;
    int most_height = CANVAS_MAX_SIDE;
    if (for_level.width && !for_level.zoom) {
        most_width = for_level.width;
        most_height = for_level.height;
        for_level.height -= for_level.height / KEY_SHARE;
    }
    Scene *scene = scene_create(map->setup, error);
    Run run = {0};
    Canvas canvas = {0};
    View view;
    bool ok = scene && run_open(&run, map->setup, error);
    if (ok) {
        playback_start(scene, &run, 0);
    }
    ok = ok && still_draw_level(&view, &canvas, scene, area, &for_level, error) &&
         playtests_draw(&view, map->testers, map->count, map->setup->level->tile_size.y, error) &&
         playtests_add_key(&canvas, map->testers, map->count, most_width, most_height, error) &&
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
