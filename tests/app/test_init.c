// `surefoot init`, and the file that it writes.
#include "process.h"

#include "platform/new_file.h"
#include "surefoot/character_file.h"

#include <string.h>

#define INIT SUREFOOT " init game/level.tmx"
#define INI "game/surefoot.ini"

#define GROUND "<object x='0' y='160' width='640' height='32'/>"
#define PLAYER "<object name='Player' x='64' y='112' width='28' height='48'/>"
#define GOAL "<object name='Goal' x='320' y='128' width='32' height='32'/>"

static const char TWO_STAGES[] = "{\"maps\": [{\"fileName\": \"level.tmx\", \"x\": 0, \"y\": 0},"
                                 "{\"fileName\": \"next.tmx\", \"x\": 2000, \"y\": 0}]}";

static void write_map(const char *ground_layer, const char *ground, const char *objects)
{
    char text[2048];
    snprintf(text, sizeof text,
             "<map orientation='orthogonal' width='20' height='6' tilewidth='32' tileheight='32'>"
             "<objectgroup name='%s'>%s</objectgroup><objectgroup name='Objects'>%s</objectgroup>"
             "</map>",
             ground_layer, ground, objects);
    write_text("game/level.tmx", text);
}

static int start_afresh(void **state)
{
    (void)state;
    int status = run("rm -rf game surefoot.ini && mkdir game").status;
    write_map("Collision", GROUND, PLAYER GOAL);
    return status;
}

// As the file gives it after a script for sed has edited it.
static SureTuning tuning_after(const char *edit)
{
    assert_int_equal(run("sed '%s' " INI " > edited.ini", edit).status, 0);
    SureError error;
    SureCharacterFile *file = sure_character_file_load("edited.ini", NULL, &error);
    if (!file) {
        fail_msg("%s", error.message);
        return sure_tuning_default();
    }
    assert_int_equal(file->warning_count, 0);
    SureTuning tuning = file->tuning;
    sure_character_file_destroy(file);
    return tuning;
}

static void the_hero_suits_the_tiles_and_the_spawn(void **state)
{
    (void)state;
    assert_contains(run(INIT).out, "Then run:\n  surefoot check game/level.tmx\n");
    SureTuning tuning = tuning_after("");
    assert_true(tuning.body.width == 28 && tuning.body.height == 48);
    assert_true(tuning.run.speed == 2 * sure_tuning_default().run.speed);
    assert_true(tuning.ladder.speed == 0);
    assert_string_equal(run(SUREFOOT " info game/level.tmx").err, "surefoot: using " INI "\n");
}

static void the_body_shrinks_to_fit_the_level(void **state)
{
    (void)state;
    write_map("Collision", GROUND "<object x='0' y='0' width='640' height='120'/>", PLAYER GOAL);
    assert_int_equal(run(INIT).status, 0);
    assert_true(tuning_after("").body.height == 36);
}

static void a_games_own_figures_are_not_scaled(void **state)
{
    (void)state;
    assert_int_equal(run(INIT).status, 0);
    SureTuning tuning = tuning_after("s/^# //; s/speed = 360 /speed = 125 /");
    assert_true(tuning.run.speed == 125);
    assert_true(tuning.fall.gravity == 2 * sure_tuning_default().fall.gravity);
    assert_true(tuning.wall.jump_speed > 0);
    write_text(INI, "[run]\nspeed = 125 / 0\n");
    assert_contains(run(SUREFOOT " info game/level.tmx").err, "surefoot.ini:2");
}

static void a_move_that_the_level_needs_is_on(void **state)
{
    (void)state;
    write_map("Collision", GROUND,
              PLAYER GOAL "<object name='Ladder' x='128' y='32' width='32' height='128'/>"
                          "<object name='Water' x='192' y='96' width='64' height='64'/>");
    assert_contains(run(INIT).out, "It switches on ladder.speed");
    SureTuning tuning = tuning_after("");
    assert_true(tuning.ladder.speed > 0 && tuning.swim.speed > 0 && tuning.dash.speed == 0);
}

static void the_scale_and_rules_that_are_given_are_kept(void **state)
{
    (void)state;
    write_map("Rock #2; wet", GROUND, PLAYER GOAL);
    assert_contains(run(INIT " --scale 3 --solid 'Rock #2; wet'").out, "a scale of 3,");
    assert_string_equal(run(SUREFOOT " info game/level.tmx").err, "surefoot: using " INI "\n");
    assert_contains(run(INIT " --set run.speed=1").err, "init does not take --set");
}

static void a_doubt_of_many_stages_is_asked_once(void **state)
{
    (void)state;
    write_map("Collision", GROUND, PLAYER);
    write_text("game/all.world", TWO_STAGES);
    assert_int_equal(
        run("cp game/level.tmx game/next.tmx && " SUREFOOT " init game/all.world").status, 0);
    assert_string_equal(run("grep -c '^# goal = edge:right' " INI).out, "1\n");
    assert_contains(run("cat " INI).out, " and 1 more)");
}

static void ignoring_one_stages_door_keeps_the_lock_of_another(void **state)
{
    (void)state;
    write_map("Collision", GROUND,
              PLAYER GOAL "<object name='Key' x='0' y='128' width='16' height='16'/>"
                          "<object name='Door' x='200' y='0' width='32' height='160'><properties>"
                          "<property name='locked' type='bool' value='true'/></properties></object>"
                          "<object name='Urn' x='100' y='128' width='16' height='32'/>");
    assert_int_equal(run("mv game/level.tmx game/next.tmx").status, 0);
    write_map("Collision", GROUND,
              PLAYER GOAL "<object name='Door' x='200' y='96' width='32' height='64'/>"
                          "<object name='Urn' x='100' y='128' width='16' height='32'/>");
    write_text("game/all.world", TWO_STAGES);
    Outcome outcome =
        run(SUREFOOT " init game/all.world > /dev/null && sed -i 's/^# ignore/ignore/' " INI
                     " && grep ^ignore " INI " | sed 's/  .*//'");
    assert_string_equal(outcome.out, "ignore = Urn\nignore = Door where level=level\n");
    assert_contains(run(SUREFOOT " info game/all.world --stage next").out, "Read as door");
}

static void nothing_solid_is_a_doubt_whose_name_stays_text(void **state)
{
    (void)state;
    write_map("Moss&#10;[run]&#10;speed = 1 # \xC3\xA9", GROUND, PLAYER GOAL);
    assert_contains(run(SUREFOOT " info game/level.tmx").err, "nothing in it is solid");
    assert_int_equal(run(INIT).status, 0);
    assert_true(tuning_after("").run.speed > 2);
    Outcome outcome =
        run("sed -i 's/^# solid/solid/' " INI " && " SUREFOOT " check game/level.tmx --threads 1");
    assert_contains(outcome.out, "finished");
    assert_int_equal(outcome.status, 0);
}

static void no_file_is_replaced(void **state)
{
    (void)state;
    write_text(INI, "mine");
    Outcome outcome = run(INIT);
    assert_int_equal(outcome.status, STATUS_BAD_INPUT);
    assert_contains(outcome.err, INI " already exists");
    assert_int_equal(run("rm " INI " && ln -s elsewhere " INI " && " INIT).status,
                     STATUS_BAD_INPUT);
    assert_string_equal(run("rm " INI " && ls game").out, "level.tmx\n");
}

static void nor_is_one_that_appears_meanwhile(void **state)
{
    (void)state;
    NewFile file;
    assert_true(new_file_begin(&file, INI, NULL));
    fputs("ours", file.stream);
    write_text(INI, "theirs\n");
    assert_false(new_file_finish(&file, NULL));
    assert_string_equal(run("cat " INI " && ls game").out, "theirs\nlevel.tmx\nsurefoot.ini\n");
}

static void a_file_further_up_is_named_and_not_read(void **state)
{
    (void)state;
    write_text("surefoot.ini", "scale = 5\n");
    Outcome outcome = run(INIT);
    assert_contains(outcome.err, "warning: surefoot.ini was in use here");
    assert_contains(outcome.out, "a scale of 2,");
}

static void bad_input_writes_nothing(void **state)
{
    (void)state;
    assert_contains(run(SUREFOOT " init").err, "init needs a LEVEL");
    assert_contains(run(SUREFOOT " init forest").err, "forest: there is no such file");
    write_text("game/level.tmx", "<map><layer");
    Outcome outcome = run(INIT);
    assert_int_equal(outcome.status, STATUS_BAD_INPUT);
    assert_contains(outcome.err, "game/level.tmx:1");
    assert_string_equal(run("ls . game | grep surefoot").out, "");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_setup(the_hero_suits_the_tiles_and_the_spawn, start_afresh),
        cmocka_unit_test_setup(the_body_shrinks_to_fit_the_level, start_afresh),
        cmocka_unit_test_setup(a_games_own_figures_are_not_scaled, start_afresh),
        cmocka_unit_test_setup(a_move_that_the_level_needs_is_on, start_afresh),
        cmocka_unit_test_setup(the_scale_and_rules_that_are_given_are_kept, start_afresh),
        cmocka_unit_test_setup(a_doubt_of_many_stages_is_asked_once, start_afresh),
        cmocka_unit_test_setup(ignoring_one_stages_door_keeps_the_lock_of_another, start_afresh),
        cmocka_unit_test_setup(nothing_solid_is_a_doubt_whose_name_stays_text, start_afresh),
        cmocka_unit_test_setup(no_file_is_replaced, start_afresh),
        cmocka_unit_test_setup(nor_is_one_that_appears_meanwhile, start_afresh),
        cmocka_unit_test_setup(a_file_further_up_is_named_and_not_read, start_afresh),
        cmocka_unit_test_setup(bad_input_writes_nothing, start_afresh),
    };
    enter_folder("init");
    return cmocka_run_group_tests(tests, NULL, NULL);
}
