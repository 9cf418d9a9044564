// Several replays at once, in sim and render.
#include "draw/picture.h"
#include "draw/text.h"
#include "playtests/map.h"
#include "process.h"

#define SKY "..............................\n"
#define YARD                                                                                       \
    SKY SKY SKY SKY SKY SKY SKY "...@....^...........*.........\n##############################\n"
#define SIM SUREFOOT " sim yard.txt"
#define RENDER SUREFOOT " render yard.txt --zoom 1"

static const Color DEATH = 0xffff3b3bU;

// Ann runs into the spikes twice. Bob, who is faster, jumps them and finishes.
static int record_runs(void **state)
{
    (void)state;
    write_text("yard.txt", YARD);
    write_text("ann.txt", "60 right\n");
    write_text("bob.txt", "8 right\n30 right jump\n52 right\n");
    return run("rm -rf runs && mkdir runs && echo hello > runs/note.txt && " SIM
               " --input ann.txt --record runs/ann.replay > ann.csv && " SIM
               " --input bob.txt --set run.speed=200 --record runs/bob.replay > bob.csv")
        .status;
}

static int count_pixels(const char *path, Box box, Color color)
{
    Picture picture = {0};
    assert_true(picture_load(&picture, path, 0, NULL));
    const Canvas *image = &picture.image;
    int count = 0;
    for (int i = 0; i < image->width * image->height; i++) {
        count += box_contains(box, i % image->width, i / image->width) && image->pixels[i] == color;
    }
    picture_free(&picture);
    return count;
}

static Box size_of(const char *path)
{
    Picture picture = {0};
    assert_true(picture_load(&picture, path, 0, NULL));
    Box size = canvas_bounds(&picture.image);
    picture_free(&picture);
    return size;
}

static void sim_gives_each_replay_its_own_trace_and_outcome(void **state)
{
    (void)state;
    Outcome outcome = run(SIM " --input runs > all.csv");
    assert_int_equal(outcome.status, 0);
    assert_contains(outcome.err, "runs/ann.replay: stopped after 1.00 s, 2 deaths\n");
    assert_contains(outcome.err, "runs/bob.replay: finished in 1.30 s, 0 deaths\n");
    assert_int_equal(run("(echo tick,x,y,vx,vy,on_floor,state,events,player,input; "
                         "for name in ann bob; do "
                         "sed \"1d; s|\\$|,1,\\\"runs/$name.replay\\\"|\" $name.csv; "
                         "done) | cmp - all.csv")
                         .status,
                     0);
}

static void a_folder_a_wildcard_and_repeats_are_the_same(void **state)
{
    (void)state;
    assert_int_equal(run(SIM " --input runs/ > folder.csv").status, 0);
    assert_int_equal(run(SIM " --input runs/*.replay | cmp - folder.csv").status, 0);
    assert_int_equal(run(SUREFOOT " sim --input runs/*.replay yard.txt | cmp - folder.csv").status,
                     0);
    assert_int_equal(
        run(SIM " --input runs/ann.replay --input runs/bob.replay | cmp - folder.csv").status, 0);
}

static void a_name_stays_text_in_the_trace(void **state)
{
    (void)state;
    run("cp runs/ann.replay '=a,\"b\033.replay'");
    assert_string_equal(run(SIM " --input ann.txt =a* | tail -1 | cut -d, -f9-").out,
                        "1,\"'=a,\"\"b .replay\"\n");
}

static void one_bad_replay_does_not_stop_the_rest(void **state)
{
    (void)state;
    run("sed 's/^60 right/60 left/' runs/ann.replay > altered.replay; echo 5 rihgt > typo.replay");
    Outcome outcome = run(SIM " --input altered.replay runs/bob.replay > some.csv");
    assert_int_equal(outcome.status, 1);
    assert_contains(outcome.err, "altered.replay: the run first differs");
    assert_contains(outcome.err, "bob.replay: finished");

    outcome =
        run("rm -f some.png; " RENDER " --input typo.replay runs/bob.replay --output some.png");
    assert_int_equal(outcome.status, 2);
    assert_contains(outcome.err, "typo.replay:1");
    assert_true(count_pixels("some.png", (Box){0, 0, 480, 144}, playtests_color(0)) > 0);
}

static void the_map_has_each_path_and_the_deaths(void **state)
{
    (void)state;
    assert_int_equal(run(RENDER " --input runs --output map.png").status, 0);
    Box before_spikes = {70, 0, 50, 144};
    Box at_spikes = {110, 108, 40, 36};
    Box beyond = {170, 0, 310, 144};
    Box key = {0, 144, 480, 100};
    assert_true(count_pixels("map.png", before_spikes, playtests_color(0)) > 0);
    assert_int_equal(count_pixels("map.png", beyond, playtests_color(0)), 0);
    assert_true(count_pixels("map.png", beyond, playtests_color(1)) > 0);
    assert_true(count_pixels("map.png", at_spikes, DEATH) > 0);
    assert_int_equal(count_pixels("map.png", beyond, DEATH), 0);
    assert_true(count_pixels("map.png", key, playtests_color(0)) > 0);
    assert_true(count_pixels("map.png", key, playtests_color(1)) > 0);
}

// At this size the two deaths are 4 px apart, and must give the mark that two in one place give.
static void marks_do_not_hide_each_other_on_a_small_map(void **state)
{
    (void)state;
    write_text("step.txt", "30 right\n");
    write_text("back.txt", "30 left\n");
    run(SIM " --input step.txt --record near.replay > near.csv && " SIM
            " --input back.txt --spawn 216,128 --record far.replay > far.csv");
    const char *render = SUREFOOT " render yard.txt --size 64x64 --input near.replay";
    assert_contains(run("%s far.replay --output two.png", render).err,
                    "far.replay: stopped after 0.50 s, 1 death");
    run("%s near.replay --output one.png", render);
    Box all = {0, 0, 64, 64};
    assert_true(count_pixels("one.png", all, DEATH) > 0);
    assert_int_equal(count_pixels("two.png", all, DEATH), count_pixels("one.png", all, DEATH));
}

static void deaths_that_never_happened_are_not_drawn(void **state)
{
    (void)state;
    run("sed 's/right jump/right/' runs/bob.replay > walks.replay");
    assert_int_equal(run(RENDER " --input walks.replay runs/bob.replay --output true.png").status,
                     1);
    assert_int_equal(count_pixels("true.png", (Box){0, 0, 480, 144}, DEATH), 0);
}

static void a_run_of_another_level_changes_nothing_on_the_map(void **state)
{
    (void)state;
    run(SIM " --input ann.txt --spawn 900,0 --ignore ^ --record run.replay > stray.csv && "
            "sed '/^spawn/s/900/901/' run.replay > stray.replay");
    assert_int_equal(run(RENDER " --input stray.replay --input ann.txt --output stray.png").status,
                     1);
    assert_int_equal(run(RENDER " --input ann.txt stray.replay --output last.png").status, 1);
    assert_int_equal(size_of("stray.png").width, 480);
    Picture first = {0};
    Picture last = {0};
    assert_true(picture_load(&first, "stray.png", 0, NULL));
    assert_true(picture_load(&last, "last.png", 0, NULL));
    for (int y = 0; y < 144; y++) {
        int spikes = y * 480 + 138; // a column through them, which no path reaches
        assert_int_equal(first.image.pixels[spikes], last.image.pixels[spikes]);
    }
    picture_free(&first);
    picture_free(&last);
}

static void the_key_fits_the_size_and_widens_a_narrow_map(void **state)
{
    (void)state;
    assert_int_equal(run(SUREFOOT " render yard.txt --input runs --input runs --size 480x144 "
                                  "--output small.png")
                         .status,
                     0);
    Box size = size_of("small.png");
    assert_true(size.width <= 480 && size.height <= 144);

    write_text("cell.txt", "@\n#\n");
    write_text("wait.txt", "1\n");
    assert_int_equal(
        run(SUREFOOT
            " render cell.txt --zoom 1 --input wait.txt --input wait.txt --output cell.png")
            .status,
        0);
    assert_true(size_of("cell.png").width > text_width("wait.txt: stopped after 0.02 s", 1));
}

static void a_run_that_is_cut_short_has_not_stopped(void **state)
{
    (void)state;
    assert_contains(run(RENDER " --input runs --to 30 --output half.png").err,
                    "bob.replay: still going at 0.50 s");
}

static void a_run_of_another_stage_is_left_out(void **state)
{
    (void)state;
    need_sample(TYPICAL_SAMPLE);
    const char *sim = SUREFOOT " sim '" TYPICAL_SAMPLE "' --input ann.txt";
    assert_int_equal(run("%s --level Top --record top.replay", sim).status, 0);
    assert_int_equal(run("%s --level Bottom --record bottom.replay", sim).status, 0);
    Outcome outcome = run(SUREFOOT " render '" TYPICAL_SAMPLE
                                   "' --input top.replay bottom.replay --output top.png --zoom 1");
    assert_int_equal(outcome.status, 2);
    assert_contains(outcome.err, "bottom.replay: this is a run of another stage");
}

static void what_needs_one_run_is_refused(void **state)
{
    (void)state;
    assert_contains(run(SIM " --input runs --record all.replay").err, "takes one --input");
    assert_contains(run(RENDER " --input runs --output all.gif").err, "Several go on a .png");
    assert_contains(run("mkdir -p empty; " SIM " --input empty").err, "no .replay files");
}

static void no_input_is_written_over(void **state)
{
    (void)state;
    run("cp runs/bob.replay last.png");
    assert_int_equal(run(RENDER " --input runs --input last.png --output last.png").status, 2);
    assert_int_equal(run(SIM " --input runs --input last.png >> last.png").status, 2);
    assert_int_equal(run("cmp runs/bob.replay last.png").status, 0);
}

int main(void)
{
    enter_folder("playtests");
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(sim_gives_each_replay_its_own_trace_and_outcome),
        cmocka_unit_test(a_folder_a_wildcard_and_repeats_are_the_same),
        cmocka_unit_test(a_name_stays_text_in_the_trace),
        cmocka_unit_test(one_bad_replay_does_not_stop_the_rest),
        cmocka_unit_test(the_map_has_each_path_and_the_deaths),
        cmocka_unit_test(marks_do_not_hide_each_other_on_a_small_map),
        cmocka_unit_test(deaths_that_never_happened_are_not_drawn),
        cmocka_unit_test(a_run_of_another_level_changes_nothing_on_the_map),
        cmocka_unit_test(the_key_fits_the_size_and_widens_a_narrow_map),
        cmocka_unit_test(a_run_that_is_cut_short_has_not_stopped),
        cmocka_unit_test(a_run_of_another_stage_is_left_out),
        cmocka_unit_test(what_needs_one_run_is_refused),
        cmocka_unit_test(no_input_is_written_over),
    };
    return cmocka_run_group_tests(tests, record_runs, NULL);
}
