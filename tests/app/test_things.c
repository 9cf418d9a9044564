// Things in the program: its options, the trace, info and replays.
#include "process.h"

#include <cJSON.h>
#include <string.h>

// A walk to the right meets a coin, a key and the door that it opens.
#define HALL "#....D...#\n#@.okD..*#\n##########\n"

#define OBJECT(name, x) "<object name='" name "' x='" #x "' y='176' width='16' height='16'/>"
#define YARD(objects)                                                                              \
    "<map width='20' height='13' tilewidth='16' tileheight='16'>"                                  \
    "<objectgroup name='Walls'><object y='192' width='320' height='16'/></objectgroup>"            \
    "<objectgroup name='Stuff'><object name='hero' x='24' y='192'/>" objects                       \
    "</objectgroup></map>"

static int write_fixtures(void **state)
{
    (void)state;
    run("mkdir -p .git game && rm -f game/*");
    write_text("hall.txt", HALL);
    write_text("yard.tmx", YARD(OBJECT("Gizmo", 64) OBJECT("Widget", 128)));
    write_text("walk.txt", "60 right\n");
    return 0;
}

static const char *trace_of(const char *arguments)
{
    Outcome outcome = run(SUREFOOT " sim --input walk.txt %s", arguments);
    assert_int_equal(outcome.status, 0);
    return outcome.out;
}

static void mechanics_are_on_unless_plain(void **state)
{
    (void)state;
    const char *trace = trace_of("yard.tmx --rule 'spring = Gizmo'");
    assert_contains(trace, "tick,x,y,vx,vy,on_floor,state,events\n");
    assert_contains(trace, "spring\n");
    assert_null(strstr(trace, "thing"));
    assert_null(strstr(trace_of("yard.tmx --rule 'spring = Gizmo' --plain"), "spring"));
}

static void the_trace_names_what_happens_to_things(void **state)
{
    (void)state;
    static const char *const cases[][3] = {
        {"pickup = Gizmo", "60 right", "pickup\n"},
        {"key = Gizmo", "60 right", "pickup\n"},
        {"switch = Gizmo", "60 right", "switch\n"},
        {"portal = Gizmo with target=250,192", "60 right", "portal\n"},
        {"crumble = Gizmo' --spawn '72,176", "60", "crumble\n"},
        {"breakable = Gizmo with by=dash' --preset 'agile", "1\n20 right dash", "break\n"},
        {"refill = Gizmo with box=-60,-64,60,16' --set 'jump.air_jumps=1", "1\n1 jump\n1\n40 jump",
         "refill\n"},
        {"enemy = Gizmo with speed=0' --spawn '72,100", "60", "stomp\n"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        write_text("script.txt", cases[i][1]);
        Outcome outcome = run(SUREFOOT " sim yard.tmx --input script.txt --rule '%s'", cases[i][0]);
        assert_int_equal(outcome.status, 0);
        assert_contains(outcome.out, cases[i][2]);
    }
}

static void options_come_after_the_file_and_keep_their_order(void **state)
{
    (void)state;
    write_text("rules.ini", "[level]\npickup = Gizmo\n");
    assert_contains(trace_of("yard.tmx --character rules.ini"), "pickup");
    assert_contains(trace_of("yard.tmx --character rules.ini --hazard Gizmo"), "hazard");
    assert_contains(trace_of("yard.tmx --hazard Gizmo --rule 'pickup = Gizmo'"), "pickup");
    assert_contains(trace_of("yard.tmx --rule 'pickup = Gizmo' --goal Gizmo"), "goal");
}

static void a_bad_rule_says_where_it_came_from(void **state)
{
    (void)state;
    Outcome outcome = run(SUREFOOT " info yard.tmx --rule 'spring = Gizmo with hight=3'");
    assert_int_equal(outcome.status, 2);
    assert_contains(outcome.err, "yard.tmx: --rule \"spring = Gizmo with hight=3\"");
    assert_contains(outcome.err, "no setting 'hight'");
    write_text("bad.ini", "[level]\n\nspring = Gizmo with hight=3\n");
    assert_contains(run(SUREFOOT " info yard.tmx --character bad.ini").err, "bad.ini:3");
}

static void info_credits_a_rule_as_it_was_given(void **state)
{
    (void)state;
    write_text("credit.ini", "[level]\nsolid = Gizmo\n");
    static const char *const cases[][2] = {
        {"--character credit.ini", ": the rule \"solid = Gizmo\" says so"},
        {"--rule 'solid = Gizmo'", ": --rule \"solid = Gizmo\" says so"},
        {"--one-way Gizmo", ": --one-way \"Gizmo\" says so"},
        {"--goal Gizmo", ": --goal \"Gizmo\" says so"}};
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        assert_contains(run(SUREFOOT " info yard.tmx %s", cases[i][0]).out, cases[i][1]);
    }
}

static void info_says_that_a_pickup_finishes_only_when_it_does(void **state)
{
    (void)state;
    write_text("coin.txt", "@.o\n###\n");
    assert_null(strstr(run(SUREFOOT " info coin.txt").out, "finishes"));
    assert_contains(run(SUREFOOT " info coin.txt --goal all").out, "finishes=true");
}

static void info_lists_things_with_the_scale_in_their_defaults(void **state)
{
    (void)state;
    const char *options = "yard.tmx --scale 2 --rule 'spring = Gizmo' "
                          "--rule 'solid = Widget with on=1 slide=false'";
    const char *text = run(SUREFOOT " info %s", options).out;
    assert_contains(text, "\nThings\n  spring     16 x 16 px at 64,176, \"Gizmo\": direction=up ");
    assert_contains(text, "height=192");
    assert_contains(text, "\n  solid      16 x 16 px at 128,176, \"Widget\": on=1 slide=false\n");

    cJSON *root = cJSON_Parse(run(SUREFOOT " info %s --json", options).out);
    const cJSON *things = cJSON_GetObjectItem(root, "things");
    assert_int_equal(cJSON_GetArraySize(things), 2);
    const cJSON *spring = cJSON_GetArrayItem(things, 0);
    assert_string_equal(cJSON_GetStringValue(cJSON_GetObjectItem(spring, "kind")), "spring");
    assert_near(cJSON_GetNumberValue(cJSON_GetObjectItem(spring, "x")), 64, 0);
    const cJSON *settings = cJSON_GetObjectItem(spring, "settings");
    assert_near(cJSON_GetNumberValue(cJSON_GetObjectItem(settings, "height")), 192, 0);
    settings = cJSON_GetObjectItem(cJSON_GetArrayItem(things, 1), "settings");
    assert_true(cJSON_IsFalse(cJSON_GetObjectItem(settings, "slide")));
    cJSON_Delete(root);
    assert_null(strstr(run(SUREFOOT " info %s --plain", options).out, "\nThings\n"));
}

static void taking_every_pickup_can_be_the_goal(void **state)
{
    (void)state;
    const char *options = "yard.tmx --rule 'pickup = Gizmo' --rule 'pickup = Widget' --goal all";
    const char *trace = trace_of(options);
    assert_true(strstr(trace, "pickup\n") < strstr(trace, "goal"));
    assert_contains(strstr(trace, "goal"), "pickup\n");
    assert_contains(run(SUREFOOT " info %s", options).out,
                    "Goal    every pickup, of which there are 2\n");
    cJSON *root = cJSON_Parse(run(SUREFOOT " info %s --json", options).out);
    assert_true(cJSON_IsTrue(cJSON_GetObjectItem(root, "goal_is_all")));
    cJSON_Delete(root);
}

static void a_replay_needs_only_its_level(void **state)
{
    (void)state;
    run("cp yard.tmx game/");
    write_text("game/surefoot.ini", "scale = 0.75\n[level]\nspring = Gizmo\n");
    const char *options[] = {"--rule 'solid = Widget with box=0,-170,16,186'", "--plain"};
    for (int i = 0; i < COUNT_OF(options); i++) {
        Outcome outcome = run(SUREFOOT " sim game/yard.tmx --input walk.txt --record run.replay "
                                       "%s >first.csv && head -1 run.replay",
                              options[i]);
        assert_string_equal(outcome.out, "surefoot replay 2\n");
        outcome = run(SUREFOOT " sim yard.tmx --input run.replay >again.csv && "
                               "cmp first.csv again.csv && grep -c spring again.csv");
        assert_string_equal(outcome.out, i == 0 ? "1\n" : "0\n");
        assert_string_equal(outcome.err, "");
    }
}

// With mechanics the trampoline would throw the hero, and with the file the Gizmo would stop it.
static void a_version_1_replay_has_no_mechanics_and_no_surefoot_ini(void **state)
{
    (void)state;
    write_text("game/old.tmx", YARD(OBJECT("Trampoline", 64) OBJECT("Gizmo", 128)));
    assert_contains(trace_of("game/old.tmx"), "spring");
    run("rm -f game/surefoot.ini");
    trace_of("game/old.tmx --plain --record new.replay");
    run("sed '1s/2/1/' new.replay >old.replay");
    write_text("game/surefoot.ini", "[level]\nsolid = Gizmo\n");
    const char *commands[] = {"sim --record renewed.replay", "render --output old.png",
                              "play --quit"};
    for (int i = 0; i < COUNT_OF(commands); i++) {
        Outcome outcome = run("SDL_VIDEODRIVER=dummy SDL_AUDIODRIVER=dummy " SUREFOOT
                              " %s game/old.tmx --input old.replay",
                              commands[i]);
        assert_int_equal(outcome.status, 0);
        assert_string_equal(outcome.err, "");
    }
    assert_int_equal(run("cmp new.replay renewed.replay").status, 0);
}

static void a_text_level_has_things_too(void **state)
{
    (void)state;
    assert_contains(trace_of("hall.txt"), "goal");
    write_text("locked.txt", "#....D...#\n#k.@.D..*#\n##########\n");
    assert_null(strstr(trace_of("locked.txt"), "goal"));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(mechanics_are_on_unless_plain),
        cmocka_unit_test(the_trace_names_what_happens_to_things),
        cmocka_unit_test(options_come_after_the_file_and_keep_their_order),
        cmocka_unit_test(a_bad_rule_says_where_it_came_from),
        cmocka_unit_test(info_credits_a_rule_as_it_was_given),
        cmocka_unit_test(info_says_that_a_pickup_finishes_only_when_it_does),
        cmocka_unit_test(info_lists_things_with_the_scale_in_their_defaults),
        cmocka_unit_test(taking_every_pickup_can_be_the_goal),
        cmocka_unit_test(a_replay_needs_only_its_level),
        cmocka_unit_test_setup(a_version_1_replay_has_no_mechanics_and_no_surefoot_ini,
                               write_fixtures),
        cmocka_unit_test(a_text_level_has_things_too),
    };
    enter_folder("things");
    return cmocka_run_group_tests(tests, write_fixtures, NULL);
}
