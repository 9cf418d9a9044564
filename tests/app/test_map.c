// The picture of `reach --map`, under limits.
#include "draw/picture.h"
#include "game.h"
#include "process.h"
#include "reach/chart.h"
#include "reach/chart_limits.h"

#include <math.h>
#include <stdlib.h>

// An empty hall with a floor, and a goal beside the hero.
static void write_hall(int side)
{
    FILE *file = fopen("hall.txt", "w");
    assert_non_null(file);
    for (int y = 0; y < side; y++) {
        for (int x = 0; x < side; x++) {
            int cell = y == side - 1 ? '#' : '.';
            fputc(y == side - 2 && x < 4 ? ".@.*"[x] : cell, file);
        }
        fputc('\n', file);
    }
    fclose(file);
}

static int pixels_in(const char *path)
{
    Picture picture;
    assert_true(picture_load(&picture, path, 0, NULL));
    int count = picture.image.width * picture.image.height;
    picture_free(&picture);
    return count;
}

static void a_memory_limit_makes_the_picture_smaller(void **state)
{
    (void)state;
    write_hall(256); // 4096 px a side, which is 64 MB as a canvas
    Outcome outcome = run(SUREFOOT " reach hall.txt --effort 0 --memory-limit 4 --map small.png");
    assert_contains(outcome.err, "of its usual width, to save memory");
    assert_in_range(pixels_in("small.png"), 256 * 256, (4 << 20) / 16);
}

static void a_time_limit_leaves_out_the_art_of_a_huge_level(void **state)
{
    (void)state;
    write_hall(1000);
    Outcome outcome =
        run(SUREFOOT " reach hall.txt --time-limit 0.001 --memory-limit 4 --map plain.png");
    assert_contains(outcome.err, "art is left out, to save time");
    assert_true(pixels_in("plain.png") > 0);
}

static void the_forest_keeps_its_art_unless_its_images_do_not_fit(void **state)
{
    (void)state;
    Play *play = game_open("forest");
    const SureLevel *level = play->setup->level;
    MapLimits limits = map_limits(level, 1, HUGE_VAL);
    assert_true(limits.has_art);
    assert_true(limits.most_pixels < 4096.0 * 4096);
    assert_string_equal(limits.pixels_cause, "time");
    limits = map_limits(level, HUGE_VAL, 1000);
    assert_false(limits.has_art);
    assert_string_equal(limits.art_cause, "memory");
    game_close(play);
}

static void a_route_past_the_budget_is_left_out(void **state)
{
    (void)state;
    write_hall(8);
    Play *play = game_open("hall.txt");
    Survey *survey = survey_create(play->setup, &(SurveyOptions){.threads = 1}, NULL);
    assert_non_null(survey);
    survey_run(survey, "Searching");
    RouteBudget budgets[] = {{.deadline = HUGE_VAL, .most_marks = 1000},
                             {.deadline = 0, .most_marks = 1000},
                             {.deadline = HUGE_VAL, .most_marks = 1}};
    for (int i = 0; i < COUNT_OF(budgets); i++) {
        Chart chart = {0};
        assert_true(chart_add_routes(&chart, survey, &budgets[i]));
        assert_int_equal(budgets[i].left_out, i > 0);
        assert_int_equal(chart.inks >> INK_ROUTE & 1, i == 0);
        chart_free(&chart);
    }
    survey_destroy(survey);
    game_close(play);
}

static void places_on_the_way_are_framed_and_numbered(void **state)
{
    (void)state;
    SureTarget targets[] = {{{90, 8, 16, 16}, SURE_TARGET_VIA},
                            {{70, 8, 16, 16}, SURE_TARGET_VIA},
                            {{20, 8, 16, 16}, SURE_TARGET_VIA},
                            {{50, 8, 16, 16}, SURE_TARGET_NOTE}};
    const SureRoute routes[COUNT_OF(targets)] = {{.reached = true}};
    const Ink inks[] = {INK_VIA, INK_MISSED_VIA, INK_VIA};
    write_hall(8);
    Play *play = game_open("hall.txt");
    Survey survey = {.game = play->setup->game,
                     .rules = play->setup->rules,
                     .targets = targets,
                     .via_count = COUNT_OF(inks),
                     .target_count = COUNT_OF(targets),
                     .result = {.status = SURE_REACH_FINISHED, .routes = routes}};
    Chart chart = {0};
    assert_true(chart_add_routes(&chart, &survey, NULL));
    assert_int_equal(chart.count, 4); // with the start
    for (int i = 0; i < COUNT_OF(inks); i++) {
        assert_int_equal(chart.marks[i].ink, inks[i]);
        assert_int_equal(chart.marks[i].number, i + 1);
        assert_true(chart.marks[i].from.x == targets[i].area.x);
    }
    chart_free(&chart);
    game_close(play);
}

int main(void)
{
    enter_folder("map");
    setenv("SDL_VIDEODRIVER", "dummy", 1);
    setenv("SDL_AUDIODRIVER", "dummy", 1);
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_memory_limit_makes_the_picture_smaller),
        cmocka_unit_test(a_time_limit_leaves_out_the_art_of_a_huge_level),
        cmocka_unit_test(the_forest_keeps_its_art_unless_its_images_do_not_fit),
        cmocka_unit_test(a_route_past_the_budget_is_left_out),
        cmocka_unit_test(places_on_the_way_are_framed_and_numbered),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
