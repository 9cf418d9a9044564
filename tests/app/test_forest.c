// The built-in forest: it can be played through, and exported.
#include "process.h"
#include "setup/builtin.h"

#include <string.h>

extern const BuiltinFile WEB_FILES[];

static void the_tour_uses_every_move_and_never_dies(void **state)
{
    (void)state;
    const char *tour = BUILTIN_FOLDER "forest-tour.txt";
    SureFiles files = builtin_files(tour);
    SureFileData data;
    assert_true(sure_files_read(&files, tour, &data, NULL));
    write_text("tour.txt", data.bytes);

    Outcome outcome = run(SUREFOOT " sim forest --input tour.txt");
    assert_int_equal(outcome.status, 0);
    assert_string_equal(outcome.err, "");
    const char *events[] = {"checkpoint", "climb", "crouch", "wall_slide", "wall_jump", "dash"};
    for (int i = 0; i < COUNT_OF(events); i++) {
        assert_contains(outcome.out, events[i]);
    }
    assert_contains(outcome.out, "goal");
    assert_null(strstr(outcome.out, "respawn"));
}

// Returns whether the hero came to harm on the way over the pit that has thorns above it too.
static bool hop_hurts(int ticks_held)
{
    Outcome outcome = run("printf '16 right\\n%d right jump\\n30 right\\n' | " SUREFOOT
                          " sim forest --spawn 560,352 --input -",
                          ticks_held);
    assert_int_equal(outcome.status, 0);
    assert_string_equal(outcome.err, "");
    return strstr(outcome.out, "hazard") != NULL;
}

static void any_tap_makes_the_short_hop_and_a_full_jump_does_not(void **state)
{
    (void)state;
    assert_false(hop_hurts(1));
    assert_false(hop_hurts(10));
    assert_true(hop_hurts(20));
}

// What the page does is tested in a browser, by bindings/web/check.sh.
static void export_writes_a_page_or_names_the_packages(void **state)
{
    (void)state;
    Outcome outcome = run("rm -rf site && " SUREFOOT " export forest --output site/a/");
    if (!WEB_FILES[0].name) {
        assert_int_equal(outcome.status, 2);
        assert_contains(outcome.err, "wasi-libc");
        return;
    }
    assert_int_equal(outcome.status, 0);
    assert_string_equal(outcome.out, "site/a/index.html\n");
    assert_contains(run("cat site/a/index.html").out, "\"name\":\"forest\"");
}

int main(void)
{
    enter_folder("forest");
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_tour_uses_every_move_and_never_dies),
        cmocka_unit_test(any_tap_makes_the_short_hop_and_a_full_jump_does_not),
        cmocka_unit_test(export_writes_a_page_or_names_the_packages),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
