// Scripts and replays of several players, in the program.
#include "commands/commands.h"
#include "output/film.h"
#include "process.h"

#define SKY "............................................................\n"
#define FLOOR "############################################################\n"

// The two part, and end 720 px from each other.
static int record_two(void **state)
{
    (void)state;
    write_text("yard.txt",
               SKY SKY SKY "..............................@.............................\n" FLOOR);
    write_text("two.txt", "120 left | right\n");
    return run(SUREFOOT " sim yard.txt --input two.txt --record two.replay > two.csv").status;
}

static void sim_traces_and_confirms_every_player(void **state)
{
    (void)state;
    assert_string_equal(run("head -1 two.csv").out,
                        "tick,x,y,vx,vy,on_floor,state,events,player\n");
    assert_string_equal(run("tail -2 two.csv | cut -d, -f1,2,9").out,
                        "120,128.0000,1\n120,848.0000,2\n");
    assert_int_equal(run(SUREFOOT " sim yard.txt --input two.replay > again.csv").status, 0);
    assert_int_equal(run("cmp two.csv again.csv").status, 0);

    run("sed 's/| right/| right jump/' two.replay > altered.replay");
    assert_int_equal(run(SUREFOOT " sim yard.txt --input altered.replay").status, 1);
    assert_int_equal(run(SUREFOOT " render yard.txt --input altered.replay --output a.png").status,
                     1);
}

static void each_player_of_a_replay_has_its_own_settings(void **state)
{
    (void)state;
    SureLevel *level = sure_level_load("yard.txt", NULL, NULL);
    SureRules rules[2];
    SureGameDef defs[2];
    for (int i = 0; i < 2; i++) {
        SureTuning tuning = sure_tuning_default();
        tuning.run.speed = 60 + 60 * i;
        assert_true(sure_rules_prepare(&rules[i], &tuning, 60, NULL));
        defs[i] = sure_game_def_default(&rules[i], level->world, (SureVec2){100 + 50 * i, 64});
    }
    SureReplayHeader header = sure_replay_header_default(&defs[0]);
    SureReplay *replay = sure_replay_create(&header, NULL, NULL);
    assert_true(sure_replay_add_player(replay, &defs[1], NULL));
    SureCrowd *crowd = sure_crowd_create(2, NULL, NULL);
    SureGame games[2];
    SureButtons buttons[2] = {{SURE_BUTTON_RIGHT, 0}, {SURE_BUTTON_RIGHT, 0}};
    assert_true(sure_crowd_init(crowd, games, defs, NULL));
    while (games[0].tick < 60) {
        sure_crowd_step(crowd, games, defs, buttons);
        assert_true(sure_replay_record_crowd(replay, buttons, games, 2, NULL));
    }
    assert_true(replay_save(replay, "unlike.replay", NULL));
    sure_crowd_destroy(crowd);
    sure_replay_destroy(replay);
    sure_level_destroy(level);

    assert_int_equal(run(SUREFOOT " sim yard.txt --input unlike.replay > unlike.csv").status, 0);
    assert_string_equal(run("tail -2 unlike.csv | cut -d, -f2").out, "160.0000\n270.0000\n");
}

static void a_picture_has_every_player(void **state)
{
    (void)state;
    const char *render = SUREFOOT " render yard.txt --zoom 1";
    assert_int_equal(run("%s --input two.replay --output two.png", render).status, 0);
    assert_int_equal(run("%s --output none.png", render).status, 0);
    Picture two = {0};
    Picture none = {0};
    assert_true(picture_load(&two, "two.png", 0, NULL));
    assert_true(picture_load(&none, "none.png", 0, NULL));
    const int bodies[] = {128, 848};
    for (int i = 0; i < COUNT_OF(bodies); i++) {
        int at = 52 * two.image.width + bodies[i];
        assert_int_not_equal(two.image.pixels[at], none.image.pixels[at]);
    }
    picture_free(&two);
    picture_free(&none);
}

static void a_film_keeps_every_player_in_view(void **state)
{
    (void)state;
    Arguments arguments;
    char level[] = "yard.txt";
    assert_true(arguments_parse(&arguments, &PLAY_COMMAND, 1, (char *[]){level}, NULL));
    SureReplay *input = replay_load("two.replay", NULL);
    Setup *setup = setup_open(&arguments, input);
    Scene *scene = scene_create(setup, NULL);
    Run both;
    assert_true(run_open(&both, setup, NULL));
    FilmOptions options = {.path = "two.gif", .to = 120, .fps = 2};
    assert_true(film_save_gif(scene, &both, &options, NULL));
    SureRect seen = sure_camera_view(&scene->camera, 1);
    assert_true(seen.x < 128 - 6 && seen.x + seen.width > 848 + 6);
    run_close(&both);
    scene_destroy(scene);
    setup_destroy(setup);
    sure_replay_destroy(input);
    arguments_free(&arguments);
}

static void play_refuses_and_says_what_to_use(void **state)
{
    (void)state;
    Outcome outcome =
        run("SDL_VIDEODRIVER=dummy " SUREFOOT " play yard.txt --input two.replay --quit");
    assert_int_equal(outcome.status, 2);
    assert_contains(outcome.err, "2 players");
    assert_contains(outcome.err, "render");
}

int main(void)
{
    enter_folder("players");
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(sim_traces_and_confirms_every_player),
        cmocka_unit_test(each_player_of_a_replay_has_its_own_settings),
        cmocka_unit_test(a_picture_has_every_player),
        cmocka_unit_test(a_film_keeps_every_player_in_view),
        cmocka_unit_test(play_refuses_and_says_what_to_use),
    };
    return cmocka_run_group_tests(tests, record_two, NULL);
}
