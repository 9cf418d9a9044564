// Signs name the controls of the device in use.
#include "process.h"
#include "scene/prompts.h"

#include <string.h>

static void assert_reworded(const SureBindings *bindings, Device device, const char *text,
                            const char *expected)
{
    char room[SIGN_SIZE];
    assert_string_equal(prompts_reword(text, bindings, device, room), expected);
}

static void keys_become_the_controls_of_the_device(void **state)
{
    (void)state;
    static const char *const CASES[][3] = {
        {"Arrows or A and D to run", "Left and Right to run", "Left and Right to run"},
        {"Space to jump. Hold it", "The south button to jump. Hold it",
         "The jump button to jump. Hold it"},
        {"W or SPACE to jump", "The south button to jump", "The jump button to jump"},
        {"W to climb", "Up to climb", "Up to climb"},
        {"Go! press space, then tap Shift", "Go! press the south button, then tap the west button",
         "Go! press the jump button, then tap the dash button"},
        {"Hold S and D and X", "Hold Down and Right and the right trigger",
         "Hold Down and Right and the sprint button"}};
    SureBindings usual = sure_bindings_default();
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        assert_reworded(&usual, DEVICE_KEYBOARD, CASES[i][0], CASES[i][0]);
        assert_reworded(&usual, DEVICE_GAMEPAD, CASES[i][0], CASES[i][1]);
        assert_reworded(&usual, DEVICE_TOUCH, CASES[i][0], CASES[i][2]);
    }
}

static void other_words_stay(void **state)
{
    (void)state;
    static const char *const TEXTS[] = {"A crab lives here",
                                        "Get from A to B",
                                        "Space is short",
                                        "Hold a key",
                                        "Press A to jump",
                                        "Press E to talk",
                                        "Hold Down to drop through",
                                        "Tap S\xc3\xb8ren",
                                        "\xe8\xb7\xb3\xe3\x81\xb9",
                                        ""};
    SureBindings usual = sure_bindings_default();
    for (int i = 0; i < COUNT_OF(TEXTS); i++) {
        assert_reworded(&usual, DEVICE_TOUCH, TEXTS[i], TEXTS[i]);
    }
    char too_long[SIGN_SIZE + 1] = "Space to jump";
    memset(too_long + strlen(too_long), '!', SIGN_SIZE - strlen(too_long));
    assert_reworded(&usual, DEVICE_TOUCH, too_long, too_long);
}

static void the_hero_has_bindings_of_its_own(void **state)
{
    (void)state;
    SureBindings own = sure_bindings_default();
    assert_true(sure_bindings_set(&own, "jump", "X, pad_east", NULL));
    assert_true(sure_bindings_set(&own, "dash", "C", NULL));
    assert_reworded(&own, DEVICE_GAMEPAD, "Tap X", "Tap the east button");
    assert_reworded(&own, DEVICE_GAMEPAD, "Tap Space", "Tap the east button");
    assert_reworded(&own, DEVICE_GAMEPAD, "Tap C", "Tap C");
    assert_reworded(&own, DEVICE_TOUCH, "Tap C", "Tap the dash button");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(keys_become_the_controls_of_the_device),
        cmocka_unit_test(other_words_stay),
        cmocka_unit_test(the_hero_has_bindings_of_its_own),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
