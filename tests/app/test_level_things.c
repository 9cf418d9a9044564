// Levels whose answer depends on a rule or a thing, from the file to the route.
#include "process.h"

#define THINGS "'" SUREFOOT_SOURCE_DIR "/tests/level/things'/"

static void a_hazard_hurts_only_in_its_box(void **state)
{
    (void)state;
    assert_int_equal(run(SUREFOOT " reach " THINGS "hazard-box.tmx").status, 1);
    assert_int_equal(
        run(SUREFOOT " reach " THINGS "hazard-box.tmx --rule 'hazard = spike with box=0,12,16,4'")
            .status,
        0);
}

static void a_door_stays_shut_when_its_key_is_behind_it(void **state)
{
    (void)state;
    assert_int_equal(run(SUREFOOT " reach " THINGS "locked-door.tmx").status, 1);
    assert_int_equal(run(SUREFOOT " reach " THINGS "locked-door.tmx --plain").status, 0);
    assert_int_equal(
        run(SUREFOOT " reach " THINGS "locked-door.tmx --rule 'key = Key with box=-160,0,16,16'")
            .status,
        0);
}

static void a_spring_reaches_a_high_exit(void **state)
{
    (void)state;
    assert_int_equal(run(SUREFOOT " reach " THINGS "spring.tmx").status, 0);
    assert_int_equal(run(SUREFOOT " reach " THINGS "spring.tmx --plain").status, 1);
}

int main(void)
{
    enter_folder("level_things");
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_hazard_hurts_only_in_its_box),
        cmocka_unit_test(a_door_stays_shut_when_its_key_is_behind_it),
        cmocka_unit_test(a_spring_reaches_a_high_exit),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
