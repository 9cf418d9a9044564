// The files are written by make_aseprite_files.py.
#include "support/check.h"
#include "support/heap.h"

#include "surefoot/character_file.h"
#include "surefoot/sheet.h"

#include <stdio.h>
#include <string.h>

#define FOLDER SUREFOOT_SOURCE_DIR "/fuzz/seeds/aseprite/"

typedef struct File {
    uint8_t bytes[2048];
    size_t size;
} File;

static const char *const NAMES[] = {"layers",      "groups",  "grey", "indexed",
                                    "old_palette", "tilemap", "hero"};

static File file_named(const char *name)
{
    char path[SURE_MAX_PATH];
    (void)snprintf(path, sizeof path, "%s%s.aseprite", FOLDER, name);
    SureFileData data;
    assert_true(sure_files_read(NULL, path, &data, NULL));
    File file = {.size = data.size};
    assert_true(data.size <= sizeof file.bytes);
    memcpy(file.bytes, data.bytes, data.size);
    sure_files_release(NULL, &data);
    return file;
}

static SurePixels *draw(const File *file, bool all_frames, SureError *error)
{
    return sure_aseprite_pixels(file->bytes, file->size, "a.ase", all_frames, NULL, error);
}

// The p is half of blue over red.
static char letter_of(const uint8_t *rgba)
{
    static const uint8_t colors[][4] = {{0, 0, 0, 0},      {255, 0, 0, 255},     {0, 255, 0, 255},
                                        {0, 0, 255, 255},  {255, 255, 255, 255}, {255, 255, 0, 255},
                                        {127, 0, 128, 255}};
    for (size_t i = 0; i < sizeof colors / sizeof *colors; i++) {
        if (memcmp(rgba, colors[i], 4) == 0) {
            return ".rgbwyp"[i];
        }
    }
    return '?';
}

static void assert_picture(const File *file, bool all_frames, const char *expected)
{
    SurePixels *pixels = draw(file, all_frames, NULL);
    assert_non_null(pixels);
    char letters[128] = "";
    for (size_t i = 0; i < (size_t)pixels->width * (size_t)pixels->height; i++) {
        letters[i] = letter_of(pixels->rgba + 4 * i);
    }
    sure_pixels_destroy(pixels);
    assert_string_equal(letters, expected);
}

static void every_kind_of_layer_and_cel_is_drawn(void **state)
{
    (void)state;
    const char *cases[][2] = {{"layers", "grp.yy"
                                         "rrr.w."},
                              {"groups", "pr"},
                              {"grey", "w."},
                              {"indexed", "gbr"
                                          "gyy"},
                              {"old_palette", ".y"},
                              {"tilemap", "..rggrbyrbbr"
                                          "..byybrggyyg"}};
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        File file = file_named(cases[i][0]);
        assert_picture(&file, true, cases[i][1]);
    }
    File file = file_named("layers");
    assert_picture(&file, false, "grp.yy");
}

static void blend_modes_follow_their_formulas(void **state)
{
    (void)state;
    // (204, 102, 51) under (51, 153, 255), in the order of the file's numbers.
    const uint8_t expected[][3] = {
        {51, 153, 255},  {41, 61, 51},    {214, 194, 255}, {173, 122, 102}, {51, 102, 51},
        {204, 153, 255}, {255, 255, 255}, {0, 0, 51},      {82, 133, 255},  {180, 114, 114},
        {153, 51, 204},  {173, 133, 204}, {65, 142, 218},  {230, 94, 26},   {44, 146, 248},
        {211, 109, 58},  {255, 255, 255}, {153, 0, 0},     {255, 170, 51}};
    File file = file_named("blend");
    SurePixels *pixels = draw(&file, false, NULL);
    assert_int_equal(pixels->width, sizeof expected / sizeof *expected);
    for (int mode = 0; mode < pixels->width; mode++) {
        for (int channel = 0; channel < 3; channel++) {
            assert_near(pixels->rgba[4 * mode + channel], expected[mode][channel], 1);
        }
    }
    sure_pixels_destroy(pixels);
}

static void a_file_is_a_sheet_and_its_own_image(void **state)
{
    (void)state;
    SureSheet *sheet = sure_sheet_load(FOLDER "hero.aseprite", NULL, NULL, NULL);
    assert_string_equal(sheet->image, FOLDER "hero.aseprite");
    assert_int_equal(sheet->frame_count, 3);
    assert_int_equal(sheet->clip_count, 2);
    assert_string_equal(sheet->clips[0].name, "run");
    assert_int_equal(sheet->clips[0].order, SURE_CLIP_PING_PONG_REVERSE);
    assert_int_equal(sheet->clips[0].repeat, 2);
    assert_int_equal(sheet->clips[1].first, 2);
    assert_int_equal(sheet->clips[1].count, 1);
    assert_near(sheet->frames[0].duration, 0.1, 0);
    assert_near(sheet->frames[1].duration, 0.05, 0);
    assert_near(sheet->frames[2].offset.x, -3, 0);
    assert_near(sheet->frames[2].offset.y, -8, 0);
    File file = file_named("hero");
    SurePixels *pixels = draw(&file, true, NULL);
    for (int i = 0; i < 3; i++) {
        SureRect source = sheet->frames[i].source;
        size_t corner = (size_t)(source.y * pixels->width + source.x);
        assert_int_equal(letter_of(pixels->rgba + 4 * corner), "rgb"[i]);
    }
    sure_pixels_destroy(pixels);
    sure_sheet_destroy(sheet);
}

static SureCharacterFile *character_of(const char *text)
{
    SureCharacterFile *file =
        sure_character_file_load_memory(text, strlen(text), FOLDER "hero.ini", NULL, NULL);
    assert_non_null(file);
    return file;
}

static void a_character_file_takes_it_as_a_sheet_or_a_grid(void **state)
{
    (void)state;
    const struct {
        const char *text;
        int frames;
    } cases[] = {{"[sprite]\nsheet = hero.aseprite", 3},
                 {"[sprite]\nimage = hero.aseprite", 3},
                 {"[sprite]\nimage = hero.aseprite\nframe_width = 4", 4}};
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        SureCharacterFile *file = character_of(cases[i].text);
        assert_int_equal(file->sheet->frame_count, cases[i].frames);
        sure_character_file_destroy(file);
    }
}

static void clips_keep_split_layers_unless_they_number_them(void **state)
{
    (void)state;
    const char *texts[] = {"[sprite]\nsheet = ../sheet/split_layers.json\n[clips]\nrun = 3",
                           "[sprite]\nsheet = ../sheet/split_layers.json\n[clips]\nrun = 3, 8"};
    for (int i = 0; i < 2; i++) {
        SureCharacterFile *file = character_of(texts[i]);
        const SureSheet *sheet = file->sheet;
        const SureFrame *above =
            sure_sheet_frame_above(sheet, &sheet->frames[sheet->clips[0].first]);
        if (i == 0) {
            assert_ptr_equal(above, &sheet->frames[11]);
        } else {
            assert_null(above);
        }
        sure_character_file_destroy(file);
    }
}

static void mistakes_are_named_with_their_place(void **state)
{
    (void)state;
    // In grey.aseprite the frame is at byte 128, the layer at 144 and the cel at 169.
    const struct {
        size_t at;
        uint8_t value;
        const char *message;
    } cases[] = {{4, 0, "a.ase: this is not an .aseprite file"},
                 {6, 0, "a.ase: at byte 0: it has no frames"},
                 {6, 2, "a.ase: at byte 199: the file is damaged or cut off"},
                 {9, 255, "a.ase: too large: it makes a picture of 65282 x 1 px"},
                 {12, 24, "a.ase: at byte 0: it has 24 bits a pixel"},
                 {132, 0, "a.ase: at byte 128: frame 1 is damaged"},
                 {154, 1, "a.ase: at byte 144: the layer 'a' is in a group that is not there"},
                 {160, 19, "a.ase: at byte 144: the layer 'a' has the unknown blend mode 19"},
                 {175, 1, "a.ase: at byte 169: frame 1 has a cel for layer 2"},
                 {182, 1, "a.ase: at byte 169: in frame 1, the layer 'a' links to a cel"},
                 {182, 2, "a.ase: frame 1, layer 'a': its pixels are damaged"},
                 {182, 4, "a.ase: at byte 169: a cel has the unknown type 4"},
                 {191, 3, "a.ase: frame 1, layer 'a': its pixels are cut off"}};
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        File file = file_named("grey");
        file.bytes[cases[i].at] = cases[i].value;
        SureError error;
        assert_null(draw(&file, true, &error));
        if (!strstr(error.message, cases[i].message)) {
            fail_msg("%s", error.message);
        }
    }
    File file = file_named("grey");
    memset(file.bytes + 191, 255, 4);
    SureError error;
    assert_null(draw(&file, true, &error));
    assert_int_equal(error.status, SURE_ERROR_LIMIT);
}

static void a_file_that_is_cut_anywhere_is_refused(void **state)
{
    (void)state;
    for (size_t i = 0; i < sizeof NAMES / sizeof *NAMES; i++) {
        File file = file_named(NAMES[i]);
        while (file.size-- > 0) {
            SureError error;
            assert_null(draw(&file, true, &error));
            assert_int_equal(error.status, SURE_ERROR_FORMAT);
        }
    }
}

static void every_allocation_may_fail(void **state)
{
    (void)state;
    for (size_t i = 0; i < sizeof NAMES / sizeof *NAMES; i++) {
        File file = file_named(NAMES[i]);
        bool done = false;
        for (long call = 1; !done; call++) {
            Heap heap = {.fail_at = call};
            SureAllocator allocator = heap_allocator(&heap);
            SureError error;
            SureSheet *sheet =
                sure_sheet_load_memory(file.bytes, file.size, "a", NULL, &allocator, &error);
            SurePixels *pixels =
                sure_aseprite_pixels(file.bytes, file.size, "a", true, &allocator, &error);
            done = sheet && pixels;
            assert_true(done ? heap.calls < call : error.status == SURE_ERROR_MEMORY);
            sure_sheet_destroy(sheet);
            sure_pixels_destroy(pixels);
            assert_int_equal(heap.blocks, 0);
        }
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_kind_of_layer_and_cel_is_drawn),
        cmocka_unit_test(blend_modes_follow_their_formulas),
        cmocka_unit_test(a_file_is_a_sheet_and_its_own_image),
        cmocka_unit_test(a_character_file_takes_it_as_a_sheet_or_a_grid),
        cmocka_unit_test(clips_keep_split_layers_unless_they_number_them),
        cmocka_unit_test(mistakes_are_named_with_their_place),
        cmocka_unit_test(a_file_that_is_cut_anywhere_is_refused),
        cmocka_unit_test(every_allocation_may_fail),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
