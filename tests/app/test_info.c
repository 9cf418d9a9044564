// What `surefoot info` prints.
#include "process.h"

#include <cJSON.h>
#include <stdio.h>
#include <string.h>

static int write_fixtures(void **state)
{
    (void)state;
    write_text("yard.tmx",
               "<map width='4' height='4' tilewidth='32' tileheight='32'>"
               "<objectgroup name='Walls'><object y='96' width='128' height='32'/></objectgroup>"
               "<objectgroup name='Things'><object name='hero' x='8.5' y='96'/>"
               "<object name='a &quot;big&quot;&#10;vase' x='64' width='9' height='9'><properties>"
               "<property name='weight' type='float' value='2.5'/></properties></object>"
               "</objectgroup></map>");
    write_text("bare.txt", "....\n....\n####\n");
    return 0;
}

static void each_decision_has_its_reason(void **state)
{
    (void)state;
    Outcome outcome = run(SUREFOOT " info yard.tmx");
    assert_int_equal(outcome.status, 0);
    assert_string_equal(outcome.err, "");
    assert_contains(outcome.out, "Spawn   8.5,96: object \"hero\"");
    assert_contains(outcome.out, "--scale 2\n");
    assert_contains(outcome.out, "Solid\n  in layer \"Walls\"\n"
                                 "        1 x unnamed object: it is in a layer called \"Walls\"\n");
    assert_contains(outcome.out, "1 x object \"a \"big\" vase\": nothing gives it a role\n");
    assert_contains(run(SUREFOOT " info yard.tmx --hazard weight").out,
                    "vase\": --hazard \"weight\" says so\n");
}

static void the_json_keeps_names_and_properties(void **state)
{
    (void)state;
    cJSON *root = cJSON_Parse(run(SUREFOOT " info yard.tmx --json").out);
    const cJSON *spawn = cJSON_GetObjectItem(root, "spawn");
    assert_near(cJSON_GetNumberValue(cJSON_GetObjectItem(spawn, "x")), 8.5, 0);
    const cJSON *vase = cJSON_GetArrayItem(cJSON_GetObjectItem(root, "entities"), 2);
    assert_string_equal(cJSON_GetStringValue(cJSON_GetObjectItem(vase, "name")), "a \"big\"\nvase");
    const cJSON *properties = cJSON_GetObjectItem(vase, "properties");
    assert_near(cJSON_GetNumberValue(cJSON_GetObjectItem(properties, "weight")), 2.5, 0);
    cJSON_Delete(root);
}

static void doubts_come_first_and_other_commands_count_them(void **state)
{
    (void)state;
    Outcome outcome = run(SUREFOOT " info yard.tmx");
    assert_ptr_equal(strstr(outcome.out, "Doubts."), outcome.out);
    cJSON *root = cJSON_Parse(run(SUREFOOT " info yard.tmx --json").out);
    const cJSON *doubt = cJSON_GetArrayItem(cJSON_GetObjectItem(root, "doubts"), 0);
    assert_string_equal(cJSON_GetStringValue(cJSON_GetObjectItem(doubt, "layer")), "Things");
    assert_string_equal(cJSON_GetStringValue(cJSON_GetObjectItem(doubt, "rule")),
                        "goal = a _big__vase");
    cJSON_Delete(root);
    assert_contains(run(SUREFOOT " render yard.tmx --output yard.png").err, "1 doubt about");
    assert_null(strstr(run(SUREFOOT " info yard.tmx --goal 'a _big__vase'").out, "Doubts."));
    assert_null(strstr(run(SUREFOOT " info forest").out, "Doubts."));
    assert_null(strstr(run(SUREFOOT " info cavern").out, "Doubts."));
}

static void a_level_with_no_ground_is_refused_with_choices(void **state)
{
    (void)state;
    write_text("air.tmx", "<map width='4' height='4'><objectgroup name='Zork'>"
                          "<object y='48' width='64' height='16'/></objectgroup></map>");
    Outcome outcome = run(SUREFOOT " info air.tmx");
    assert_int_equal(outcome.status, 2);
    assert_contains(outcome.err, "try --rule 'solid = Zork'");
}

// The picture is a TGA of 2 x 2 px, whose lower row is opaque.
static void a_hazard_is_measured_by_its_pixels(void **state)
{
    (void)state;
    static const unsigned char tga[34] = {
        [2] = 2, [12] = 2, [14] = 2, [16] = 32, [17] = 8, [21] = 255, [25] = 255};
    FILE *file = fopen("thorns.tga", "wb");
    assert_int_equal(fwrite(tga, 1, sizeof tga, file), sizeof tga);
    assert_int_equal(fclose(file), 0);
    write_text("thorns.tmx",
               "<map width='4' height='4'><tileset firstgid='1'><tile id='0'>"
               "<image source='thorns.tga' width='2' height='2'/></tile></tileset>"
               "<objectgroup name='Walls'><object y='48' width='64' height='16'/></objectgroup>"
               "<objectgroup name='Spikes'><object gid='1' x='48' y='48' width='16' height='16'/>"
               "</objectgroup></map>");
    assert_contains(run(SUREFOOT " info thorns.tmx").out, "hazard = Spikes with box=0,8,16,8");
}

static void a_guessed_spawn_is_a_warning_until_one_is_given(void **state)
{
    (void)state;
    assert_contains(run(SUREFOOT " info bare.txt").err, "the hero starts at 8,32");
    Outcome outcome = run(SUREFOOT " info bare.txt --spawn 40,32");
    assert_string_equal(outcome.err, "");
    assert_contains(outcome.out, "Spawn   40,32: --spawn says so\n");
}

static void a_move_that_the_level_needs_is_suggested(void **state)
{
    (void)state;
    static const char swim[] = "has water, but the hero cannot swim. Try --set swim.speed=100\n";
    static const char push[] = "has a crate, but the hero cannot push. Try --set body.push_speed";
    write_text("pool.txt", "########\n#...#..#\n#@c~b.*#\n########\n");
    Outcome outcome = run(SUREFOOT " info pool.txt");
    assert_contains(outcome.out, swim);
    assert_contains(outcome.out, push);
    assert_null(strstr(outcome.out, "a block for"));
    assert_null(strstr(run(SUREFOOT " info pool.txt --preset acrobat").out, "Try --set"));
    assert_contains(run(SUREFOOT " reach pool.txt").out, push);

    write_text("lid.tmx", "<map width='4' height='4' tilewidth='16' tileheight='16'>"
                          "<objectgroup name='Things'><object name='breakable' width='9' "
                          "height='9'><properties><property name='by' value='dash,dive'/>"
                          "</properties></object></objectgroup></map>");
    assert_contains(run(SUREFOOT " info lid.tmx").out, "Try --set dive.speed=700\n");
    assert_null(strstr(run(SUREFOOT " info lid.tmx --preset agile").out, "Try --set"));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_decision_has_its_reason),
        cmocka_unit_test(the_json_keeps_names_and_properties),
        cmocka_unit_test(doubts_come_first_and_other_commands_count_them),
        cmocka_unit_test(a_level_with_no_ground_is_refused_with_choices),
        cmocka_unit_test(a_hazard_is_measured_by_its_pixels),
        cmocka_unit_test(a_guessed_spawn_is_a_warning_until_one_is_given),
        cmocka_unit_test(a_move_that_the_level_needs_is_suggested),
    };
    enter_folder("info");
    return cmocka_run_group_tests(tests, write_fixtures, NULL);
}
