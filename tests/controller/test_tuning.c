// The table of tunables, preparing rules, and numbers as text.
#include "support/check.h"
#include "surefoot/surefoot.h"

#include <locale.h>
#include <stdlib.h>
#include <string.h>

static SureTuning preset(const char *name)
{
    SureTuning tuning;
    assert_true(sure_tuning_preset(&tuning, name, NULL));
    return tuning;
}

static void assert_text(const SureTuning *tuning, const char *key, const char *expected)
{
    char text[SURE_TUNING_TEXT_SIZE];
    assert_string_equal(sure_tuning_get_text(tuning, key, text), expected);
}

static void assert_same_tuning(const SureTuning *a, const SureTuning *b)
{
    for (int i = 0; i < sure_tunable_count(); i++) {
        char text[SURE_TUNING_TEXT_SIZE];
        assert_text(a, sure_tunable_at(i)->key,
                    sure_tuning_get_text(b, sure_tunable_at(i)->key, text));
    }
}

static void assert_reads(const char *key, const char *text, double expected)
{
    SureTuning tuning = preset("snappy");
    assert_true(sure_tuning_set_text(&tuning, key, text, NULL));
    assert_true(sure_tuning_get(&tuning, key) == expected);
}

static void assert_refuses(const char *key, const char *text, const char *reason)
{
    SureTuning tuning = preset("agile");
    SureTuning before = tuning;
    SureError error;
    assert_false(sure_tuning_set_text(&tuning, key, text, &error));
    if (!strstr(error.message, reason)) {
        fail_msg("'%s' does not say '%s'", error.message, reason);
    }
    assert_same_tuning(&tuning, &before);
}

static void every_row_is_complete_and_has_a_field_of_its_own(void **state)
{
    (void)state;
    for (int i = 0; i < sure_tunable_count(); i++) {
        const SureTunable *row = sure_tunable_at(i);
        assert_ptr_equal(sure_tunable_find(row->key, NULL), row);
        assert_true(row->min <= row->slider_min && row->slider_min < row->slider_max &&
                    row->slider_max <= row->max);
        assert_true(!row->scales || row->slider_max * 8 < row->max);
        assert_int_equal(row->scales, strncmp(row->unit, "px", 2) == 0);
        assert_true(!row->needs || sure_tunable_find(row->needs, NULL));
        for (int j = 0; j < i; j++) {
            assert_int_not_equal(sure_tunable_at(j)->internal, row->internal);
        }
        for (int end = 0; end < 2; end++) {
            SureTuning tuning = preset("agile");
            SureRules rules;
            double value = end ? row->slider_max : row->slider_min;
            assert_true(sure_tuning_set(&tuning, row->key, value, NULL));
            assert_true(sure_tuning_get(&tuning, row->key) == value);
            assert_true(sure_rules_prepare(&rules, &tuning, 60, NULL));
        }
    }
    assert_null(sure_tunable_at(sure_tunable_count()));
}

static void snappy_has_the_default_body(void **state)
{
    (void)state;
    SureTuning snappy = preset("snappy");
    SureTuning other = snappy;
    other.body = sure_body_def_default();
    assert_same_tuning(&snappy, &other);
}

static void values_are_read_as_people_type_them(void **state)
{
    (void)state;
    assert_reads(" Jump.Air-Jumps ", " \"2\" ", 2);
    assert_reads("jump.cut", "0,125", 0.125);
    assert_reads("jump.speed", "420,5", 420.5);
    assert_reads("body.shape", "BOX", SURE_BODY_BOX);
    assert_reads("run.turning", "Instant", SURE_UNLIMITED);
    assert_reads("fall.max_speed", "none", SURE_UNLIMITED);
    assert_reads("body.constant_speed", "yes", 1);
    assert_reads("crouch.height", "0", 0);
}

static void bad_values_are_refused_with_a_reason(void **state)
{
    (void)state;
    assert_refuses("jump.sped", "1", "did you mean 'jump.speed'");
    assert_refuses("gravity", "1", "did you mean 'fall.gravity'");
    assert_refuses("fall.gravity", "1,100", "decimal comma");
    assert_refuses("jump.speed", "420px", "not a number");
    assert_refuses("jump.speed", "", "not a number");
    assert_refuses("jump.speed", "nan", "not a number");
    assert_refuses("jump.cut", "1.5", "from 0 to 1");
    assert_refuses("run.turning", "-1", "out of range");
    assert_refuses("jump.air_jumps", "1.5", "whole number");
    assert_refuses("body.shape", "ball", "capsule or box");
    SureTuning tuning = preset("snappy");
    assert_false(sure_tuning_set(&tuning, "jump.speed", HUGE_VAL, NULL));
    assert_false(sure_tuning_preset(&tuning, "floaty", NULL));
    assert_true(isnan(sure_tuning_get(&tuning, NULL)));
}

static void preparing_checks_fields_that_were_written_directly(void **state)
{
    (void)state;
    SureRules rules;
    SureError error;
    SureTuning tuning = preset("snappy");
    assert_false(sure_rules_prepare(&rules, &tuning, 0, NULL));
    tuning.dash.time = NAN;
    assert_false(sure_rules_prepare(&rules, &tuning, 60, &error));
    assert_non_null(strstr(error.message, "dash.time"));
    tuning = preset("snappy");
    tuning.jump.height = 40;
    tuning.fall.gravity = 0;
    assert_false(sure_rules_prepare(&rules, &tuning, 60, NULL));
}

static void windows_are_counted_as_in_exact_arithmetic(void **state)
{
    (void)state;
    static const int rates[] = {30, 50, 60, 100, 144, 1000};
    SureTuning tuning = preset("snappy");
    for (int i = 0; i < 6; i++) {
        for (int ms = 0; ms <= 1200; ms++) {
            SureRules rules;
            tuning.jump.coyote = ms / 1000.0;
            assert_true(sure_rules_prepare(&rules, &tuning, rates[i], NULL));
            assert_int_equal(rules.internal.coyote, ms * rates[i] / 1000);
        }
    }
}

static void of_two_rivals_the_last_one_set_wins(void **state)
{
    (void)state;
    SureTuning tuning = preset("snappy");
    sure_tuning_set(&tuning, "jump.height", 64, NULL);
    sure_tuning_set(&tuning, "jump.time_to_apex", 0.4, NULL);
    assert_near(sure_tuning_get(&tuning, "jump.speed"), 320, 1e-9);
    assert_near(sure_tuning_get(&tuning, "fall.gravity"), 800, 1e-9);
    assert_text(&tuning, "jump.speed", "auto");
    sure_tuning_set(&tuning, "fall.gravity", 200, NULL);
    assert_text(&tuning, "jump.time_to_apex", "none");
    assert_near(sure_tuning_get(&tuning, "jump.speed"), 160, 1e-9);
    sure_tuning_set(&tuning, "jump.speed", 500, NULL);
    assert_text(&tuning, "jump.height", "none");

    tuning = preset("agile");
    sure_tuning_set_text(&tuning, "run.ground_friction", "instant", NULL);
    assert_text(&tuning, "run.braking", "none");
    assert_true(sure_tuning_in_effect(&tuning, "dash.time"));
    sure_tuning_set_text(&tuning, "dash.speed", "off", NULL);
    assert_false(sure_tuning_in_effect(&tuning, "dash.time"));
}

static void a_tuning_copies_key_by_key_onto_any_preset(void **state)
{
    (void)state;
    for (int i = 0; i < 18; i++) {
        SureTuning from = preset(sure_preset_name(i % 3));
        sure_tuning_set(&from, "jump.height", i < 9 ? 0 : 70.1, NULL);
        sure_tuning_set(&from, "jump.time_to_apex", i < 9 ? 0 : 1 / 3.0, NULL);
        SureTuning by_number = preset(sure_preset_name(i / 3 % 3));
        SureTuning by_text = by_number;
        for (int k = 0, last = sure_tunable_count() - 1; k <= last; k++) {
            const char *key = sure_tunable_at(k)->key;
            assert_true(sure_tuning_set(&by_number, key, sure_tuning_get(&from, key), NULL));
            char text[SURE_TUNING_TEXT_SIZE];
            key = sure_tunable_at(last - k)->key; // text may come in any order
            assert_true(
                sure_tuning_set_text(&by_text, key, sure_tuning_get_text(&from, key, text), NULL));
        }
        assert_same_tuning(&by_number, &from);
        assert_same_tuning(&by_text, &from);
    }
}

static void scaling_leaves_times_and_words_alone(void **state)
{
    (void)state;
    SureTuning tuning = preset("momentum");
    assert_true(sure_tuning_scale(&tuning, 8, NULL));
    assert_text(&tuning, "body.height", "192");
    assert_text(&tuning, "run.acceleration", "12000");
    assert_text(&tuning, "run.ground_friction", "8");
    assert_text(&tuning, "jump.coyote", "0.1");
    assert_text(&tuning, "run.turning", "same");
    assert_text(&tuning, "fall.max_speed", "none");
    assert_false(sure_tuning_scale(&tuning, 0, NULL));
    assert_false(sure_tuning_scale(&tuning, NAN, NULL));
    assert_false(sure_tuning_scale(&tuning, 1e5, NULL));
    assert_text(&tuning, "body.height", "192");
}

static void numbers_are_written_short(void **state)
{
    (void)state;
    static const char *const texts[] = {"0",        "0.1",
                                        "-12.5",    "1200",
                                        "0.000001", "1e-7",
                                        "1e21",     "0.30000000000000004",
                                        "5e-324",   "1.7976931348623157e308"};
    for (size_t i = 0; i < sizeof texts / sizeof texts[0]; i++) {
        char text[SURE_NUMBER_SIZE];
        double value = 0;
        assert_true(sure_number_parse(texts[i], strlen(texts[i]), &value));
        assert_string_equal(sure_number_format(value, text), texts[i]);
    }
    static const char *const bad[] = {"",      "-",  ".",    "1e",  "1e+",
                                      "1.2.3", " 1", "0x10", "inf", "1e999"};
    for (size_t i = 0; i < sizeof bad / sizeof bad[0]; i++) {
        double value = 0;
        assert_false(sure_number_parse(bad[i], strlen(bad[i]), &value));
    }
}

static void a_digit_far_out_decides_a_tie(void **state)
{
    (void)state;
    char text[1000] = "9007199254740993.";
    memset(text + 17, '0', sizeof text - 17);
    double value = 0;
    assert_true(sure_number_parse(text, sizeof text, &value) && value == 9007199254740992.0);
    text[sizeof text - 1] = '1';
    assert_true(sure_number_parse(text, sizeof text, &value) && value == 9007199254740994.0);
}

static void any_double_survives_text_in_any_locale(void **state)
{
    (void)state;
    uint64_t bits = 1;
    for (int i = 0; i < 4000; i++) {
        bits = bits * 6364136223846793005ULL + 1442695040888963407ULL;
        double value = (double)(bits >> 40) / 1000;
        if (i % 2) {
            memcpy(&value, &bits, sizeof value);
        }
        char text[SURE_NUMBER_SIZE];
        double read = 0;
        setlocale(LC_NUMERIC, "de_DE.UTF-8"); // a decimal comma, where it is installed
        sure_number_format(value, text);
        bool parsed = sure_number_parse(text, strlen(text), &read);
        setlocale(LC_NUMERIC, "C");
        assert_int_equal(parsed, isfinite(value) != 0);
        assert_true(!parsed || (read == value && strtod(text, NULL) == value));
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_row_is_complete_and_has_a_field_of_its_own),
        cmocka_unit_test(snappy_has_the_default_body),
        cmocka_unit_test(values_are_read_as_people_type_them),
        cmocka_unit_test(bad_values_are_refused_with_a_reason),
        cmocka_unit_test(preparing_checks_fields_that_were_written_directly),
        cmocka_unit_test(windows_are_counted_as_in_exact_arithmetic),
        cmocka_unit_test(of_two_rivals_the_last_one_set_wins),
        cmocka_unit_test(a_tuning_copies_key_by_key_onto_any_preset),
        cmocka_unit_test(scaling_leaves_times_and_words_alone),
        cmocka_unit_test(numbers_are_written_short),
        cmocka_unit_test(a_digit_far_out_decides_a_tie),
        cmocka_unit_test(any_double_survives_text_in_any_locale),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
