// The map in `play` and the margin in its inspector, run a frame at a time on SDL's dummy display.
#include "game.h"
#include "inspector/inspector.h"
#include "inspector/style.h"
#include "process.h"
#include "reach/overlays.h"

#include <stdlib.h>
#include <time.h>

#define AIR "#..........#\n"
#define STEP(top) AIR AIR top "#.......####\n#.@.....####\n############\n"
#define WITH_GOAL STEP("#.........*#\n")

static const Color ROUTE = 0xffffd35cU;
static const Color OLD_ROUTE = 0xffc2a878U;
static const Color REACHED = 0xff7dffb0U;

enum {
    MOST_FRAMES = 30000,
    LEGEND_HEIGHT = 45
};

static Play *play;
static Inspector *inspector;

static void frame(double seconds)
{
    assert_true(play_frame(play, seconds, NULL));
}

// Runs frames of so many seconds each, with the game paused, until a condition holds.
#define AWAIT_BY(seconds, condition)                                                               \
    for (int frames = 0; !(condition); frames++) {                                                 \
        assert_true(frames < MOST_FRAMES);                                                         \
        nanosleep(&(struct timespec){.tv_nsec = 4000000}, NULL);                                   \
        frame(seconds);                                                                            \
    }

#define AWAIT(condition) AWAIT_BY(0.02, condition)

static void tap(int key)
{
    play_handle_event(play, &(Event){.type = EVENT_KEY, .code = key, .down = true});
    play_handle_event(play, &(Event){.type = EVENT_KEY, .code = key});
}

static void set(const char *key, double value)
{
    tuner_set(&inspector->tuner, play, sure_tunable_find(key, NULL), value);
}

static bool box_shows(Box box, Color color)
{
    for (int y = box.y; y < box.y + box.height; y++) {
        for (int x = box.x; x < box.x + box.width; x++) {
            if (play->screen.pixels[y * play->screen.width + x] == color) {
                return true;
            }
        }
    }
    return false;
}

// In the level, and not the legend.
static bool shows(Color color)
{
    return box_shows((Box){0, 0, play->stage.width, play->stage.height - LEGEND_HEIGHT}, color);
}

static void open_level(const char *text)
{
    write_text("level.txt", text);
    play = game_open("level.txt --size 480x270");
    inspector = play_overlay(play, &INSPECTOR_OVERLAY);
    inspector->has_asked = true; // so that it does not print the unsaved values
    play->clock.paused = true;
    play->show_collision = true; // which keeps a pause from dimming the screen
    frame(0);
}

static int close_game(void **state)
{
    (void)state;
    game_close(play);
    play = NULL;
    return 0;
}

static void a_route_from_before_a_change_is_drawn_as_old(void **state)
{
    (void)state;
    open_level(WITH_GOAL);
    tap(KEY_LETTER('M'));
    AWAIT_BY(0, shows(ROUTE));
    assert_false(shows(REACHED)); // the floor is begun only now
    AWAIT(shows(REACHED));

    set("jump.speed", 100);
    frame(0);
    assert_int_equal(reach_overlay_routes(play), ROUTES_SEARCHING);
    assert_false(shows(ROUTE) || shows(REACHED));
    assert_true(shows(OLD_ROUTE));
    assert_true(shows(color_mix(REACHED, CHART_SHADOW, 0.4)));
    AWAIT(reach_overlay_routes(play) == ROUTES_NOT_FOUND);
    assert_false(shows(ROUTE) || shows(OLD_ROUTE));
}

static void a_slider_that_never_rests_gets_routes(void **state)
{
    (void)state;
    open_level(WITH_GOAL);
    tap(KEY_LETTER('M'));
    for (int i = 0; !shows(OLD_ROUTE); i++) {
        assert_true(i < MOST_FRAMES);
        nanosleep(&(struct timespec){.tv_nsec = 4000000}, NULL);
        set("jump.speed", 400 + i % 2);
        frame(0);
        assert_false(shows(ROUTE));
    }
    AWAIT(shows(ROUTE));
}

static void a_saved_level_is_searched_again(void **state)
{
    (void)state;
    open_level(WITH_GOAL);
    tap(KEY_LETTER('M'));
    AWAIT(shows(ROUTE));
    write_text("level.txt",
               "############\n#.......#..#\n#.......#.*#\n#.@.....####\n############\n");
    AWAIT(reach_overlay_routes(play) == ROUTES_NOT_FOUND);
    assert_false(shows(ROUTE));
}

// The job is left holding the only reference to its level.
static void a_cancelled_job_ends_with_no_news(void **state)
{
    (void)state;
    play = game_open("forest --size 480x270");
    OverlayJob job = {0};
    Progress progress = {0};
    overlay_job_start(&job, JOB_FLOOR, NULL, play->setup);
    assert_true(play_load(play, &play->setup->request, true, NULL));
    AWAIT(overlay_job_poll(&job, &progress));
    assert_true(progress.count > 0);
    overlay_job_cancel(&job);
    AWAIT(overlay_job_poll(&job, &progress) || !job.worker);
    assert_null(job.worker);
    assert_int_equal(progress.status, SURE_REACH_SEARCHING);
    chart_free(&progress.chart);
}

static const MarginResult *margin(void)
{
    return margin_watch_result(&inspector->margin, sure_tunable_at(inspector->focus));
}

static bool slider_shows(Color color)
{
    return box_shows(layout_row(&inspector->layout, inspector->scroll, inspector->focus), color);
}

static void the_slider_is_shaded_as_far_as_the_goal_is_reached(void **state)
{
    (void)state;
    open_level(WITH_GOAL);
    tap(KEY_TAB);
    frame(1);
    frame(1);
    assert_null(inspector->margin.tunable); // nobody has asked yet
    tap(KEY_LETTER('M'));
    AWAIT(margin() && inspector->margin.progress.status == SURE_REACH_FINISHED);
    assert_string_equal(margin()->tunable->key, "jump.speed");
    assert_true(slider_shows(INK_MARGIN) && slider_shows(INK_PROBLEM));
    MarginSide down = margin()->sides[0];
    assert_int_equal(down.limit, LIMIT_LOST);

    // Its own slider leaves it standing, and its end is where the route goes.
    set("jump.speed", down.next);
    AWAIT(reach_overlay_routes(play) == ROUTES_NOT_FOUND);
    assert_true(slider_shows(INK_MARGIN));
    set("jump.speed", down.holds);
    AWAIT(reach_overlay_routes(play) == ROUTES_FOUND);
    frame(1);
    assert_true(margin()->sides[0].holds == down.holds);

    set("fall.gravity", 1000);
    frame(0);
    assert_false(slider_shows(INK_MARGIN));
    AWAIT(margin() && margin()->sides[0].holds < down.holds);
}

static void with_no_goal_there_is_a_map_and_no_margin(void **state)
{
    (void)state;
    open_level(STEP(AIR));
    tap(KEY_LETTER('M'));
    AWAIT(shows(REACHED));
    tap(KEY_TAB);
    frame(1);
    frame(1);
    assert_null(inspector->margin.tunable);
    assert_int_equal(play->stage.height, inspector->layout.bar.y);
}

int main(void)
{
    enter_folder("overlay");
    setenv("SDL_VIDEODRIVER", "dummy", 1);
    setenv("SDL_AUDIODRIVER", "dummy", 1);
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_teardown(a_route_from_before_a_change_is_drawn_as_old, close_game),
        cmocka_unit_test_teardown(a_slider_that_never_rests_gets_routes, close_game),
        cmocka_unit_test_teardown(a_saved_level_is_searched_again, close_game),
        cmocka_unit_test_teardown(a_cancelled_job_ends_with_no_news, close_game),
        cmocka_unit_test_teardown(the_slider_is_shaded_as_far_as_the_goal_is_reached, close_game),
        cmocka_unit_test_teardown(with_no_goal_there_is_a_map_and_no_margin, close_game),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
