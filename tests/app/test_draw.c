// The canvas, text, the view, the GIF encoder and the mixer.
#include "audio/mixer.h"
#include "draw/picture.h"
#include "draw/text.h"
#include "draw/view.h"
#include "output/gif.h"
#include "process.h"
#include "scene/actor.h"

#include <gif_lib.h>
#include <math.h>
#include <string.h>

static Canvas blank(int width, int height)
{
    Canvas canvas = {0};
    assert_true(canvas_resize(&canvas, width, height, NULL));
    return canvas;
}

// Each letter is an opaque pixel whose blue is that letter; a dot is transparent.
static Canvas lettered(int width, const char *letters)
{
    Canvas canvas = blank(width, (int)strlen(letters) / width);
    for (int i = 0; letters[i]; i++) {
        canvas.pixels[i] = letters[i] == '.' ? 0 : 0xff000000U | (uint8_t)letters[i];
    }
    return canvas;
}

// Also frees the canvas.
static void assert_letters(Canvas *canvas, const char *expected)
{
    char letters[64] = "";
    for (int i = 0; i < canvas->width * canvas->height; i++) {
        letters[i] = (char)(canvas->pixels[i] ? canvas->pixels[i] & 255 : '.');
    }
    canvas_free(canvas);
    assert_string_equal(letters, expected);
}

static void blits_flip_turn_enlarge_and_clip(void **state)
{
    (void)state;
    const struct {
        Box target;
        unsigned flips;
        double angle;
        const char *expected;
    } cases[] = {
        {{0, 0, 2, 2}, 0, 0, "ab.cd...."},
        {{0, 0, 2, 2}, FLIP_X, 0, "ba.dc...."},
        {{0, 0, 2, 2}, FLIP_Y, 0, "cd.ab...."},
        {{0, 0, 2, 2}, FLIP_DIAGONAL, 0, "ac.bd...."},
        {{0, 0, 2, 2}, FLIP_DIAGONAL | FLIP_X, 0, "ca.db...."},
        {{0, 0, 2, 2}, 0, 90, "ca.db...."},
        {{-1, -1, 4, 4}, 0, 0, "abbcddcdd"},
        {{2, 2, 2, 2}, 0, 0, "........a"},
        {{1 << 28, 0, 2, 2}, 0, 0, "........."},
    };
    Canvas image = lettered(2, "abcd");
    for (int i = 0; i < COUNT_OF(cases); i++) {
        Canvas canvas = blank(3, 3);
        Blit blit = blit_of(canvas_bounds(&image), cases[i].target);
        blit.flips = cases[i].flips;
        blit.angle = cases[i].angle;
        blit.pivot = (SureVec2){1, 1};
        canvas_blit(&canvas, &image, &blit);
        assert_letters(&canvas, cases[i].expected);
    }
    canvas_free(&image);
}

static void alpha_blends_and_reduction_averages(void **state)
{
    (void)state;
    Canvas canvas = blank(1, 1);
    canvas_fill(&canvas, (Box){0, 0, 1, 1}, 0xff0000ffU);
    canvas_fill(&canvas, (Box){0, 0, 1, 1}, 0x80ff0000U);
    assert_int_equal(canvas.pixels[0], 0xff80007fU);

    Picture stripes = {.image = blank(2, 2)};
    canvas_fill(&stripes.image, (Box){0, 0, 1, 2}, 0xffffffffU);
    canvas_fill(&stripes.image, (Box){1, 0, 1, 2}, 0xff000000U);
    Blit blit = blit_of((Box){0, 0, 2, 2}, (Box){0, 0, 1, 1});
    picture_draw(&stripes, &canvas, &blit);
    assert_int_equal(canvas.pixels[0], 0xff808080U);
    picture_free(&stripes);
    canvas_free(&canvas);
}

static void shapes_cover_the_pixels_whose_centres_are_inside(void **state)
{
    (void)state;
    Canvas canvas = blank(4, 3);
    SureVec2 notched[] = {{0, 0}, {1, 0}, {1, 2}, {3, 2}, {3, 0}, {4, 0}, {4, 3}, {0, 3}};
    canvas_polygon(&canvas, notched, COUNT_OF(notched), 0xff000000U | 'p');
    canvas_line(&canvas, (SureVec2){-1e12, 0.5}, (SureVec2){1.5, 0.5}, 1, 0xff000000U | 'l');
    canvas_disc(&canvas, (SureVec2){NAN, NAN}, 5, 0xffffffffU);
    assert_letters(&canvas, "ll.pp..ppppp");

    canvas = blank(1, 3); // two boxes that meet on the centre of a row leave no seam
    canvas_polygon(&canvas, (SureVec2[]){{0, 0}, {1, 0}, {1, 1.5}, {0, 1.5}}, 4, 0xff000000U | 'a');
    canvas_polygon(&canvas, (SureVec2[]){{0, 1.5}, {1, 1.5}, {1, 3}, {0, 3}}, 4, 0xff000000U | 'b');
    assert_letters(&canvas, "abb");
}

static void tiles_keep_their_size_and_meet_wherever_the_camera_is(void **state)
{
    (void)state;
    const double zooms[] = {3, 1, 0.37, 1.0 / 32};
    Canvas canvas = blank(8, 8);
    for (int i = 0; i < COUNT_OF(zooms); i++) {
        View first = view_of(&canvas, (SureVec2){0, 0}, zooms[i]);
        int width = view_box(&first, (SureRect){1e6, 0, 16, 16}).width;
        for (int step = 0; step < 500; step++) {
            View view = view_of(&canvas, (SureVec2){1e6 - step * 0.173, 0}, zooms[i]);
            Box tile = view_box(&view, (SureRect){1e6, 0, 16, 16});
            assert_int_equal(tile.width, width);
            assert_int_equal(view_box(&view, (SureRect){1e6 + 16, 0, 16, 16}).x, tile.x + width);
        }
    }
    canvas_free(&canvas);
}

static void text_takes_any_bytes_and_breaks_at_spaces(void **state)
{
    (void)state;
    assert_int_equal(text_width("1111", 2), text_width("8080", 2));
    assert_int_equal(text_width("\xc3\x89t\xc3\xa9", 1), text_width("Ete", 1));
    assert_int_equal(text_width("\xe6\xa3\xae", 1), text_width("\xff", 1));
    assert_int_equal(text_width("a\xe2\x82", 1), text_width("a\xff", 1));

    Box room = text_measure("jump over it", 1, text_width("jump ov", 1));
    assert_int_equal(room.height, TEXT_LINE + TEXT_HEIGHT);
    assert_int_equal(room.width, text_width("over it", 1));
    assert_int_equal(text_measure("abc", 1, 0).height, 2 * TEXT_LINE + TEXT_HEIGHT);

    Canvas canvas = blank(5, 2);
    text_draw(&canvas, 0, 0, 1, 0xff000000U | '#', "T");
    assert_letters(&canvas, "#####..#..");
}

static void a_gif_keeps_its_colours_and_time_and_stores_only_changes(void **state)
{
    (void)state;
    Canvas frames[2] = {blank(40, 30), blank(40, 30)};
    Palette *palette = palette_create();
    for (int i = 0; i < 2; i++) {
        canvas_fill(&frames[i], canvas_bounds(&frames[i]), 0xff123457U);
        canvas_fill(&frames[i], (Box){7, 9, 3 * i, 2}, 0xfffe8001U);
        palette_study(palette, &frames[i]);
    }
    Gif *gif = gif_create(40, 30, palette, NULL);
    assert_true(gif_add(gif, &frames[0], 3, NULL) && gif_add(gif, &frames[0], 3, NULL) &&
                gif_add(gif, &frames[1], 4, NULL) && gif_save(gif, "two.gif", NULL));
    gif_destroy(gif);
    palette_destroy(palette);
    canvas_free(&frames[0]);
    canvas_free(&frames[1]);

    GifFileType *file = DGifOpenFileName("two.gif", NULL);
    assert_int_equal(DGifSlurp(file), GIF_OK);
    assert_int_equal(file->ImageCount, 2);
    GraphicsControlBlock control;
    DGifSavedExtensionToGCB(file, 0, &control);
    assert_int_equal(control.DelayTime, 6);
    const SavedImage *change = &file->SavedImages[1];
    GifImageDesc place = change->ImageDesc;
    assert_memory_equal(&((Box){place.Left, place.Top, place.Width, place.Height}),
                        &((Box){7, 9, 3, 2}), sizeof(Box));
    assert_memory_equal(&file->SColorMap->Colors[change->RasterBits[0]], "\xfe\x80\x01", 3);
    DGifCloseFile(file, NULL);
}

static void sounds_overlap_at_their_own_rates_and_clip(void **state)
{
    (void)state;
    int16_t slow[] = {0, 1000};
    int16_t loud[] = {100, -100, 32767, -32768};
    Mixer mixer = {0};
    mixer_play(&mixer, &(Sound){slow, 2, 1, MIXER_RATE / 2});
    mixer_play(&mixer, &(Sound){loud, 2, 2, MIXER_RATE});
    int16_t out[10];
    mixer_render(&mixer, out, 5);
    const int16_t expected[] = {100, -100, 32767, -32268, 1000, 1000, 1000, 1000, 0, 0};
    assert_memory_equal(out, expected, sizeof out);
}

static void the_most_specific_sound_is_the_one_heard(void **state)
{
    (void)state;
    uint32_t both = SURE_EVENT_JUMP | SURE_EVENT_AIR_JUMP;
    assert_int_equal(audible_events(both, both), SURE_EVENT_AIR_JUMP);
    assert_int_equal(audible_events(both, SURE_EVENT_JUMP), SURE_EVENT_JUMP);
    assert_int_equal(audible_events(SURE_EVENT_PIT, SURE_EVENT_HAZARD), SURE_EVENT_HAZARD);
}

int main(void)
{
    enter_folder("draw");
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(blits_flip_turn_enlarge_and_clip),
        cmocka_unit_test(alpha_blends_and_reduction_averages),
        cmocka_unit_test(shapes_cover_the_pixels_whose_centres_are_inside),
        cmocka_unit_test(tiles_keep_their_size_and_meet_wherever_the_camera_is),
        cmocka_unit_test(text_takes_any_bytes_and_breaks_at_spaces),
        cmocka_unit_test(a_gif_keeps_its_colours_and_time_and_stores_only_changes),
        cmocka_unit_test(sounds_overlap_at_their_own_rates_and_clip),
        cmocka_unit_test(the_most_specific_sound_is_the_one_heard),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
