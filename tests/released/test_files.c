// A character file and a text level mean what they meant to the first release.
#include "released/released.h"

#include <string.h>

static int load_hero(void **state)
{
    *state = sure_character_file_load(RELEASED("files/hero.ini"), NULL, NULL);
    return *state == NULL;
}

static int destroy_hero(void **state)
{
    sure_character_file_destroy(*state);
    return 0;
}

static void assert_ends_with(const char *text, const char *end)
{
    assert_true(strlen(text) >= strlen(end));
    assert_string_equal(text + strlen(text) - strlen(end), end);
}

static void a_character_file_gives_its_tuning_and_camera(void **state)
{
    const SureCharacterFile *file = *state;
    assert_string_equal(file->preset, "agile");
    assert_exactly(file->scale, 2);
    const SureTuning *tuning = &file->tuning;
    assert_int_equal(tuning->body.shape, SURE_BODY_BOX);
    assert_exactly(tuning->body.width, 10);
    assert_exactly(tuning->body.height, 15);
    assert_exactly(file->unscaled_tuning.run.speed, 75);
    assert_exactly(tuning->run.speed, 150);
    assert_exactly(tuning->jump.speed, 300);
    assert_exactly(tuning->jump.air_jumps, 2);
    assert_exactly(tuning->dash.count, 3);
    assert_exactly(sure_tuning_get(tuning, "ladder.speed"), 180); // the preset's, scaled
    char text[SURE_TUNING_TEXT_SIZE];
    assert_string_equal(sure_tuning_get_text(tuning, "run.acceleration", text), "instant");

    assert_point(file->camera.offset, 2, -20);
    assert_point(file->camera.dead_zone, 12, 16);
    assert_exactly(file->camera.smoothing, 0.25);
    assert_exactly(file->camera.look_ahead, 40);
    assert_exactly(file->camera.margin, 60);
    assert_exactly(file->camera.min_zoom, 0.75);
}

static const SureClip *clip_named(const SureSheet *sheet, const char *name)
{
    int i = 0;
    while (strcmp(sheet->clips[i].name, name) != 0) {
        assert_true(++i < sheet->clip_count);
    }
    return &sheet->clips[i];
}

static void a_character_file_gives_its_sprite(void **state)
{
    const SureCharacterFile *file = *state;
    const SureSheet *sheet = file->sheet;
    assert_exactly(file->sprite_scale, 0.5);
    assert_ends_with(sheet->image, "files/art/hero.png");

    const SureClip *idle = clip_named(sheet, "idle");
    assert_int_equal(idle->count, 4);
    assert_rect(sheet->frames[idle->first + 3].source, 53, 1, 24, 32);
    assert_point(sheet->frames[idle->first].offset, -12, -30);
    assert_exactly(sheet->frames[idle->first].duration, 0.25);
    const SureClip *run = clip_named(sheet, "run");
    assert_int_equal(run->order, SURE_CLIP_PING_PONG);
    assert_rect(sheet->frames[run->first].source, 1, 35, 24, 32);
    assert_exactly(sheet->frames[run->first].duration, 0.1);
    assert_int_equal(clip_named(sheet, "jump")->repeat, 1);
}

static void a_character_file_gives_its_sounds_controls_and_overrides(void **state)
{
    const SureCharacterFile *file = *state;
    assert_int_equal(file->sound_count, 2);
    assert_int_equal(file->sounds[0].event, SURE_EVENT_JUMP);
    assert_ends_with(file->sounds[0].path, "files/sounds/jump.ogg");
    assert_int_equal(file->sounds[1].event, SURE_EVENT_LAND);
    assert_string_equal(file->sounds[1].path, "");

    assert_string_equal(sure_bindings_get(&file->bindings, "jump", 0), "Z");
    assert_string_equal(sure_bindings_get(&file->bindings, "jump", 1), "pad_east");
    assert_null(sure_bindings_get(&file->bindings, "jump", 2));
    assert_null(sure_bindings_get(&file->bindings, "dash", 0));
    assert_exactly(file->bindings.dead_zone, 0.5);

    assert_int_equal(file->override_count, 2);
    assert_int_equal(file->overrides[0].meaning, SURE_MEANS_ONE_WAY);
    assert_string_equal(file->overrides[0].what, "Bridges");
    assert_int_equal(file->overrides[1].meaning, SURE_MEANS_SOLID);
    assert_string_equal(file->overrides[1].what, "Tiles:3,7-9");
}

enum {
    NOTHING = -1
};

// The role of what is at a point, or NOTHING.
static int role_at(const SureWorld *world, double x, double y)
{
    SureFilter filter = {UINT32_MAX, ~0U};
    SureOverlap found;
    if (sure_world_overlap_rect(world, 0, (SureRect){x - 1, y - 1, 2, 2}, filter, &found, 1) == 0) {
        return NOTHING;
    }
    return (int)found.piece.role;
}

static void a_text_level_has_its_tiles_and_takes_its_snapshot(void **state)
{
    (void)state;
    SureLevel *level = sure_level_load(RELEASED("files/level.txt"), NULL, NULL);
    assert_non_null(level);
    assert_int_equal(level->warning_count, 0);
    assert_rect(level->bounds, 0, 0, 256, 80);
    assert_point(level->spawn, 24, 64);
    assert_int_equal(level->goal_count, 1);
    assert_rect(level->goals[0], 224, 0, 16, 16);
    assert_int_equal(role_at(level->world, 168, 24), SURE_ROLE_LADDER);
    assert_int_equal(role_at(level->world, 168, 40), SURE_ROLE_LADDER);
    assert_int_equal(role_at(level->world, 56, 32), SURE_ROLE_ONE_WAY);
    assert_int_equal(role_at(level->world, 200, 60), SURE_ROLE_HAZARD);
    assert_int_equal(role_at(level->world, 100, 52), NOTHING); // over each slope, then in it
    assert_int_equal(role_at(level->world, 108, 60), SURE_ROLE_SOLID);
    assert_int_equal(role_at(level->world, 140, 52), NOTHING);
    assert_int_equal(role_at(level->world, 132, 60), SURE_ROLE_SOLID);

    assert_int_equal(role_at(level->world, 24, 72), SURE_ROLE_SOLID);
    restore_world(level->world, RELEASED("files/level.snapshot"));
    assert_int_equal(role_at(level->world, 24, 72), NOTHING);
    assert_int_equal(role_at(level->world, 40, 72), SURE_ROLE_SOLID);
    sure_level_destroy(level);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_character_file_gives_its_tuning_and_camera),
        cmocka_unit_test(a_character_file_gives_its_sprite),
        cmocka_unit_test(a_character_file_gives_its_sounds_controls_and_overrides),
        cmocka_unit_test(a_text_level_has_its_tiles_and_takes_its_snapshot),
    };
    return cmocka_run_group_tests(tests, load_hero, destroy_hero);
}
