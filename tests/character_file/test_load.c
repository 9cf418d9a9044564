#include "support/check.h"
#include "support/heap.h"

#include "surefoot/character.h"
#include "surefoot/character_file.h"

#include <stdio.h>
#include <string.h>

#define HERE SUREFOOT_SOURCE_DIR "/tests/character_file/"

// Any PNG is 96 by 128, and any JSON is one small sheet.
static bool read_fixture(const char *path, SureFileData *data, void *context)
{
    (void)context;
    static const char png[] = "\x89PNG\r\n\x1A\n\0\0\0\rIHDR\0\0\0\x60\0\0\0\x80\x08\x06\0\0\0";
    static const char json[] =
        "{\"frames\":[{\"frame\":{\"x\":0,\"y\":0,\"w\":8,\"h\":8}},"
        "{\"frame\":{\"x\":8,\"y\":0,\"w\":8,\"h\":8},\"duration\":70}],\"meta\":{\"frameTags\":["
        "{\"name\":\"run\",\"from\":0,\"to\":0},{\"name\":\"Big Hop\",\"from\":1,\"to\":1}]}}";
    *data = strstr(path, ".png") ? (SureFileData){png, sizeof png}
                                 : (SureFileData){json, sizeof json - 1};
    return (strstr(path, ".png") || strstr(path, ".json")) && !strstr(path, "missing");
}

static SureCharacterFile *load_with(const char *text, size_t size, Heap *heap, SureError *error)
{
    SureCharacterFileOptions options = sure_character_file_options_default();
    options.files.read = read_fixture;
    options.allocator = heap ? heap_allocator(heap) : options.allocator;
    return sure_character_file_load_memory(text, size, "game/hero.ini", &options, error);
}

static SureCharacterFile *load(const char *text)
{
    SureError error;
    SureCharacterFile *file = load_with(text, strlen(text), NULL, &error);
    if (!file) {
        fail_msg("%s", error.message);
    }
    return file;
}

static SureCharacterFile *load_example(const char *path, Heap *heap, SureError *error)
{
    SureFileData data;
    assert_true(sure_files_read(NULL, path, &data, NULL));
    SureCharacterFile *file = load_with(data.bytes, data.size, heap, error);
    sure_files_release(NULL, &data);
    return file;
}

static void the_first_keys_may_have_a_heading(void **state)
{
    (void)state;
    SureCharacterFile *file = load("[jump]\nspeed = 300\n[Character]\npreset = agile\nscale = 2\n");
    assert_string_equal(file->preset, "agile");
    assert_near(file->scale, 2, 0);
    sure_character_file_destroy(file);
}

static void the_example_gives_every_part(void **state)
{
    (void)state;
    SureCharacterFile *file = load_example(HERE "example.ini", NULL, NULL);
    assert_string_equal(file->preset, "agile");
    assert_int_equal(file->tuning.jump.air_jumps, 1);
    assert_true(file->tuning.dash.speed > 0);
    assert_near(file->camera.look_ahead, 32, 0);
    assert_string_equal(file->sheet->image, "game/art/hero.png");
    assert_int_equal(file->sounds[1].event, SURE_EVENT_LAND);
    assert_string_equal(file->sounds[1].path, "game/sounds/land.wav");
    assert_string_equal(sure_bindings_get(&file->bindings, "jump", 1), "Z");
    assert_int_equal(file->overrides[0].meaning, SURE_MEANS_ONE_WAY);
    assert_string_equal(file->overrides[0].what, "Bridges");
    assert_int_equal(file->file_count, 5);
    assert_string_equal(file->warnings[0],
                        "game/hero.ini: the sound game/sounds/jump.ogg is missing");
    sure_character_file_destroy(file);
}

static void it_reads_the_same_however_it_is_typed(void **state)
{
    (void)state;
    const char *texts[] = {
        "preset=momentum\n[jump]\nspeed=400.5\nair_jumps=2",
        "\xEF\xBB\xBFpreset = momentum\r\n\r\n[jump]\r\nspeed = 400.5\r\nair_jumps = 2\r\n",
        "preset = momentum\r[jump]\rspeed = 400.5\rair_jumps = 2\r",
        "PRESET = Momentum\n[ Jump ]\nSpeed : 400,5\nAir-Jumps = 2\n",
        "  preset = 'momentum'\n  [jump]\n    speed = \"400.5\"\n\tair jumps\t=\t2  \n",
        "; a\n# b = c\n// d\npreset=momentum # e\n[jump] ; f=g\nspeed=400.5;h\nair_jumps=2 // i",
        "jump.speed = 400.5\n[fall]\njump.airJumps = 2\npreset = momentum\n",
        "preset\xC2\xA0=\xC2\xA0\xE2\x80\x9Cmomentum\xE2\x80\x9D\n[jump]\nspeed=400.5\nair_jumps=2",
    };
    for (size_t i = 0; i < sizeof texts / sizeof *texts; i++) {
        SureCharacterFile *file = load(texts[i]);
        assert_near(file->tuning.jump.speed, 400.5, 0);
        assert_int_equal(file->tuning.jump.air_jumps, 2);
        assert_near(file->tuning.fall.gravity, 980, 0);
        sure_character_file_destroy(file);
    }
}

static void lines_of_any_length_are_read_whole(void **state)
{
    (void)state;
    for (int width = 180; width < 1000; width += width < 220 ? 1 : 390) {
        char text[4096];
        (void)snprintf(text, sizeof text, "# %0*d\n[sounds]\njump = %0*d#2.ogg\nland = é.ogg\n",
                       width, 0, width, 0);
        SureCharacterFile *file = load(text);
        assert_int_equal(strlen(file->sounds[0].path), strlen("game/#2.ogg") + (size_t)width);
        assert_string_equal(file->sounds[1].path, "game/é.ogg");
        sure_character_file_destroy(file);
    }
}

static void scale_reaches_the_tuning_the_camera_and_the_sprite(void **state)
{
    (void)state;
    SureCharacterFile *file = load("scale = 2\n[run]\nspeed = 100\n[sprite]\nscale = 0,25\n");
    assert_near(file->tuning.run.speed, 200, 0);
    assert_near(file->unscaled_tuning.run.speed, 100, 0);
    assert_near(file->camera.offset.y, -48, 0);
    assert_near(file->sprite_scale, 0.5, 0);
    sure_character_file_destroy(file);
}

static void overrides_add_up_and_other_keys_replace(void **state)
{
    (void)state;
    SureCharacterFile *file = load("[level]\nsolid = Tiles:3,7-9\nsolid = \"Rock ; wet\"\n"
                                   "ignore = Sky\n[run]\nspeed = 1\nspeed = 2\n");
    assert_string_equal(file->overrides[0].what, "Tiles:3,7-9");
    assert_string_equal(file->overrides[1].what, "Rock ; wet");
    assert_int_equal(file->overrides[2].meaning, SURE_MEANS_NOTHING);
    assert_near(file->tuning.run.speed, 2, 0);
    assert_string_equal(file->warnings[0],
                        "game/hero.ini:6: speed is set again on line 7, which wins");
    sure_character_file_destroy(file);
}

static const SureClip *clip_of(const SureCharacterFile *file, const char *name)
{
    return &file->sheet->clips[sure_sheet_find_clip(file->sheet, name)];
}

static void a_grid_is_cut_into_clips(void **state)
{
    (void)state;
    SureCharacterFile *file = load_example(HERE "grid.ini", NULL, NULL);
    const SureFrame *idle = &file->sheet->frames[clip_of(file, "idle")->first];
    assert_near(idle[3].source.x, 48, 0);
    assert_near(idle[3].duration, 0.25, 0);
    assert_near(idle[3].offset.x, -12, 0);
    const SureFrame *run = &file->sheet->frames[clip_of(file, "run")->first];
    assert_int_equal(clip_of(file, "run")->count, 6);
    assert_near(run[5].source.x, 24, 0);
    assert_near(run[5].source.y, 64, 0);
    assert_near(run[5].duration, 1.0 / 12, 0);
    assert_int_equal(clip_of(file, "fall")->repeat, 1);
    assert_int_equal(clip_of(file, "climb")->order, SURE_CLIP_PING_PONG);
    sure_character_file_destroy(file);

    file =
        load("[sprite]\nimage = a.png\nframe_width = 30\nmargin = 1\nspacing = 2\norigin_y = 28\n"
             "[clips]\nidle = 4\n");
    idle = &file->sheet->frames[clip_of(file, "idle")->first];
    assert_near(idle->source.x, 33, 0);
    assert_near(idle->source.y, 33, 0);
    assert_near(idle->offset.y, -28, 0);
    sure_character_file_destroy(file);
}

static void a_clip_can_rename_a_tag(void **state)
{
    (void)state;
    SureCharacterFile *file =
        load("[sprite]\nsheet = a.json\n[clips]\nRun = big_hop, 2\xC2\xA0times\n");
    assert_near(file->sheet->frames[clip_of(file, "run")->first].duration, 0.07, 0);
    assert_int_equal(clip_of(file, "run")->repeat, 2);
    sure_character_file_destroy(file);
}

static void mistakes_are_named_with_their_line(void **state)
{
    (void)state;
    const char *cases[][2] = {
        {"[jump]\n\nsped = 4", ":3: unknown key 'jump.sped'; did you mean 'jump.speed'?"},
        {"[jump]\ngravity = 4", ":2: unknown key 'jump.gravity'; did you mean 'fall.gravity'?"},
        {"[camrea]\n", ":1: unknown section [camrea]; did you mean [camera]?"},
        {"[sounds]\nlnad = a.ogg", "did you mean 'sounds.land'?"},
        {"[input]\njump = Spcae", ":2: unknown key or button 'Spcae'"},
        {"\npreset = snapy", ":2: "},
        {"[jump]\nspeed 400\n[oops", ":2: expected `key = value`"},
        {"[jump] speed = 400", ":1: a section is"},
        {"[jump", ":1: a section is"},
        {"[jump]\nspeed = -4", ":2: "},
        {"[jump]\nspeed =", ":2: "},
        {"[fall]\ngravity = 1,100", "1,100"},
        {"[camera]\nlook_ahead = 1,100", ":2: look_ahead: the comma in '1,100'"},
        {"[camera]\nsmoothing = slow", ":2: smoothing needs a number, not 'slow'"},
        {"scale = 0", ":1: scale must be from 0.001 to 1000, not 0"},
        {"[sprite]\nsheet = missing.json", "game/missing.json"},
        {"[sprite]\nsheet = a.png", "write `image = a.png`"},
        {"[sprite]\nimage = a.png\nframe_width = 200", "the image is 96 by 128"},
        {"[sprite]\nsheet = a.json\n[clips]\nrun = 0-2", ":4: the clip 'run' has frame 2"},
        {"[sprite]\nsheet = a.json\n[clips]\nrun = Dash", "has 'Dash', which is not a tag"},
        {"[sprite]\nsheet = a.json\n[clips]\nrun = 0, 1,5 fps", "decimal comma"},
        {"[clips]\nrun = 1", ":2: run needs a sheet or an image"},
        {"{\"frames\": []}", "looks like JSON"},
        {"# nothing\n", "game/hero.ini: this file is empty"},
        {"", "game/hero.ini: this file is empty"},
    };
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        SureError error;
        assert_null(load_with(cases[i][0], strlen(cases[i][0]), NULL, &error));
        if (!strstr(error.message, cases[i][1]) ||
            strncmp(error.message, "game/hero.ini:", 14) != 0) {
            fail_msg("'%s' gave: %s", cases[i][0], error.message);
        }
    }
}

static void every_allocation_may_fail(void **state)
{
    (void)state;
    const char *paths[] = {HERE "example.ini", HERE "grid.ini"};
    for (int i = 0; i < 2; i++) {
        SureCharacterFile *file = NULL;
        for (long call = 1; !file; call++) {
            Heap heap = {.fail_at = call};
            SureError error;
            file = load_example(paths[i], &heap, &error);
            assert_true(file ? call > heap.calls : error.status == SURE_ERROR_MEMORY);
            sure_character_file_destroy(file);
            assert_int_equal(heap.blocks, 0);
        }
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_example_gives_every_part),
        cmocka_unit_test(the_first_keys_may_have_a_heading),
        cmocka_unit_test(it_reads_the_same_however_it_is_typed),
        cmocka_unit_test(lines_of_any_length_are_read_whole),
        cmocka_unit_test(scale_reaches_the_tuning_the_camera_and_the_sprite),
        cmocka_unit_test(overrides_add_up_and_other_keys_replace),
        cmocka_unit_test(a_grid_is_cut_into_clips),
        cmocka_unit_test(a_clip_can_rename_a_tag),
        cmocka_unit_test(mistakes_are_named_with_their_line),
        cmocka_unit_test(every_allocation_may_fail),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
