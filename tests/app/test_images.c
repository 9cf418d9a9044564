// Images of every format, as `play` and `render` load them and as `export` puts them in the page.
#include "draw/picture.h"
#include "export/bake.h"
#include "process.h"

#include <stb_image_write.h>

#define HERO SUREFOOT_SOURCE_DIR "/fuzz/seeds/aseprite/hero.aseprite"

enum {
    PNG_WIDTH_AT = 16
};

// What the page is given must be a PNG of the same picture.
static void assert_baked_as_png(const char *path, ImageUse use, int width)
{
    cJSON *page = cJSON_CreateObject();
    assert_true(bake_image(page, "image", path, use, NULL));
    write_text("baked.txt", cJSON_GetStringValue(cJSON_GetObjectItem(page, "image")));
    cJSON_Delete(page);
    assert_int_equal(run("base64 -d <baked.txt >baked.png && grep -q IHDR baked.png").status, 0);
    Image original, baked;
    assert_true(image_read(&original, path, use, NULL));
    assert_true(image_read(&baked, "baked.png", use, NULL));
    assert_int_equal(baked.width, width);
    assert_int_equal(baked.height, original.height);
    assert_memory_equal(baked.rgba, original.rgba, 4 * (size_t)width * (size_t)baked.height);
    image_free(&original);
    image_free(&baked);
}

static void the_page_gets_every_format_as_one_that_it_reads(void **state)
{
    (void)state;
    const uint8_t rgba[] = {255, 0, 0, 255, 10, 20, 30, 40};
    assert_true(stbi_write_tga("a.tga", 2, 1, 4, rgba));
    assert_true(stbi_write_bmp("a.bmp", 2, 1, 4, rgba));
    write_text("a.ppm", "P6 1 1 255 abc");
    assert_baked_as_png("a.tga", IMAGE_OF_LEVEL, 2);
    assert_baked_as_png("a.bmp", IMAGE_OF_LEVEL, 2);
    assert_baked_as_png("a.ppm", IMAGE_OF_LEVEL, 1);
    assert_baked_as_png(HERO, IMAGE_OF_LEVEL, 8);
    assert_baked_as_png(HERO, IMAGE_OF_SHEET, 16);
}

static int count_pixels(const char *path, Color color)
{
    Picture picture;
    assert_true(picture_load(&picture, path, 0, NULL));
    int count = 0;
    for (int i = 0; i < picture.image.width * picture.image.height; i++) {
        count += picture.image.pixels[i] == color;
    }
    picture_free(&picture);
    return count;
}

static void render(const char *character)
{
    write_text("hero.ini", character);
    write_text("wait.txt", "30\n");
    write_text("map.tmx",
               "<map orientation='orthogonal' width='4' height='4' tilewidth='8' tileheight='8'>"
               "<tileset firstgid='1' name='t' tilewidth='8' tileheight='8'>"
               "<image source='" HERO "'/></tileset><layer name='ground' width='4' height='4'>"
               "<data encoding='csv'>0,0,0,0,0,0,0,0,0,0,0,0,1,1,1,1</data></layer></map>");
    Outcome outcome = run(SUREFOOT " render map.tmx --spawn 16,24 --character hero.ini"
                                   " --input wait.txt --output out.png");
    assert_int_equal(outcome.status, 0);
}

static void an_aseprite_file_is_a_tileset_and_a_hero(void **state)
{
    (void)state;
    // The tile is the red first frame, and the hero idles in the blue third.
    render("[sprite]\nsheet = " HERO);
    assert_true(count_pixels("out.png", 0xffff0000U) > 0);
    assert_true(count_pixels("out.png", 0xff0000ffU) > 0);
    assert_int_equal(count_pixels("out.png", 0xff00ff00U), 0);
}

static void split_layers_are_all_drawn(void **state)
{
    (void)state;
    write_text("layers.json",
               "{\"frames\":{\"h (a).ase\":{\"frame\":{\"x\":0,\"y\":8,\"w\":8,\"h\":8}},"
               "\"h (b).ase\":{\"frame\":{\"x\":8,\"y\":0,\"w\":4,\"h\":8}}}}");
    render("[sprite]\nsheet = layers.json\nimage = " HERO);
    assert_true(count_pixels("out.png", 0xff0000ffU) > 0);
    assert_true(count_pixels("out.png", 0xff00ff00U) > 0);
}

// A PNG of one pixel whose header says that it is a square of `side`.
static void write_png_header(const char *path, int side)
{
    assert_true(stbi_write_png(path, 1, 1, 4, "rgba", 0));
    FILE *file = fopen(path, "r+b");
    assert_non_null(file);
    const uint8_t size[] = {0, 0, (uint8_t)(side >> 8), (uint8_t)side};
    assert_int_equal(fseek(file, PNG_WIDTH_AT, SEEK_SET), 0);
    assert_int_equal(fwrite(size, 4, 1, file) + fwrite(size, 4, 1, file), 2);
    assert_int_equal(fclose(file), 0);
}

static void a_huge_image_is_not_called_damaged(void **state)
{
    (void)state;
    write_png_header("huge.png", 60000);
    Picture picture;
    SureError error;
    assert_false(picture_load(&picture, "huge.png", 0, &error));
    assert_contains(error.message, "huge.png: too large: 60000 x 60000 px");

    write_png_header("short.png", 100);
    assert_false(picture_load(&picture, "short.png", 0, &error));
    assert_contains(error.message, "damaged");
}

static void an_image_that_memory_cannot_hold_says_so(void **state)
{
    (void)state;
    if (run("ulimit -v 800000 && " SUREFOOT " --version").status != 0) {
        print_message("this build cannot start with a limit on its memory\n");
        skip();
    }
    write_png_header("large.png", 16000);
    write_text("large.ini", "[sprite]\nimage = large.png");
    write_text("wait.txt", "1\n");
    Outcome outcome = run("ulimit -v 800000 && " SUREFOOT
                          " render --character large.ini --input wait.txt --output out.png");
    assert_contains(outcome.err, "large.png: out of memory for 16000 x 16000 px");
}

static void a_jpeg_with_too_many_codes_is_damaged(void **state)
{
    (void)state;
    static const char bytes[] = "\xFF\xD8\xFF\xC0\0\x0B\x08\0\x20\0\x60\x01\x01\x11\0"
                                "\xFF\xC4\0\x20\0\xFF\xFF\xFF\xFF\xFF\xFF\xFF\xFF";
    FILE *file = fopen("crowded.jpg", "wb");
    assert_non_null(file);
    assert_int_equal(fwrite(bytes, sizeof bytes, 1, file), 1);
    assert_int_equal(fclose(file), 0);
    Picture picture;
    SureError error;
    assert_false(picture_load(&picture, "crowded.jpg", 0, &error));
    assert_contains(error.message, "crowded.jpg: the image is damaged: a Huffman table");
}

int main(void)
{
    enter_folder("images");
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_page_gets_every_format_as_one_that_it_reads),
        cmocka_unit_test(an_aseprite_file_is_a_tileset_and_a_hero),
        cmocka_unit_test(split_layers_are_all_drawn),
        cmocka_unit_test(a_huge_image_is_not_called_damaged),
        cmocka_unit_test(an_image_that_memory_cannot_hold_says_so),
        cmocka_unit_test(a_jpeg_with_too_many_codes_is_damaged),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
