// An image is measured, whatever its format and whatever size a map has saved for it.
#include "maps.h"

#include "surefoot/formats.h"

typedef struct Header {
    const char *bytes;
    size_t size;
} Header;

#define HEADER(bytes)                                                                              \
    {                                                                                              \
        bytes, sizeof(bytes) - 1                                                                   \
    }

// Each starts an image of 96 x 32.
static const Header headers[] = {
    HEADER("\x89PNG\r\n\x1A\n\0\0\0\rIHDR\0\0\0\x60\0\0\0\x20\x08\x06\0\0\0"),
    HEADER("GIF89a\x60\0\x20\0\0\0\0"),
    HEADER("\xFF\xD8\xFF\xC0\0\x0B\x08\0\x20\0\x60\x01\x01\x11\0"),                          // JPEG
    HEADER("\0\0\x02\0\0\0\0\0\0\0\0\0\x60\0\x20\0\x20\x08"),                                // TGA
    HEADER("BM\0\0\0\0\0\0\0\0\x36\0\0\0\x28\0\0\0\x60\0\0\0\x20\0\0\0\x01\0\x18\0"),        // BMP
    HEADER("BM\0\0\0\0\0\0\0\0\x36\0\0\0\x28\0\0\0\x60\0\0\0\xE0\xFF\xFF\xFF\x01\0\x18\0")}; // top
                                                                                             // down

static void put_image(int format)
{
    put_bytes("maps/art", headers[format].bytes, headers[format].size);
}

static const SureLevel *load_tiles(const char *attributes, const char *cells)
{
    return load(text("<map width='4' height='1'><tileset firstgid='1' name='set' %s>"
                     "<image source='art' width='64' height='16'/></tileset>%s</map>",
                     attributes, csv_layer("ground", cells)));
}

static void a_tileset_is_cut_by_the_size_of_its_image(void **state)
{
    (void)state;
    put_image(0);
    const SureLevel *level = load_tiles("columns='4' tilecount='4'", "5,7,12,0");
    Sprites sprites = sprites_of(level, 0);
    assert_int_equal(sprites.count, 3);
    assert_rect(sprites.items[0].source, 64, 0, 16, 16);
    assert_rect(sprites.items[1].source, 0, 16, 16, 16);
    assert_rect(sprites.items[2].source, 80, 16, 16, 16);
    assert_false(has_warning(level, "no picture"));

    level = load_tiles("columns='4' tilecount='4' margin='1' spacing='2'", "5,6,0,0");
    assert_int_equal(sprites_of(level, 0).count, 1);
    assert_rect(sprites_of(level, 0).items[0].source, 73, 1, 16, 16);
}

static void tiles_that_an_image_has_lost_get_a_warning(void **state)
{
    (void)state;
    put_image(0);
    const SureLevel *level = load_tiles("columns='8' tilecount='64'", "12,13,0,0");
    assert_int_equal(sprites_of(level, 0).count, 1);
    assert_true(has_warning(level, "no picture"));
    level = load_tiles("columns='1' tilecount='1' tilewidth='16' tileheight='48'", "1,0,0,0");
    assert_int_equal(level->layer_count, 0);
    assert_true(has_warning(level, "no picture"));
}

static void the_saved_size_serves_when_the_image_cannot_be_read(void **state)
{
    (void)state;
    put_file("maps/art", "not an image");
    assert_rect(sprites_of(load_tiles("columns='2' tilecount='4'", "3,0,0,0"), 0).items[0].source,
                0, 16, 16, 16);
    assert_rect(sprites_of(load_tiles("", "4,0,0,0"), 0).items[0].source, 48, 0, 16, 16);
}

static void layers_and_collections_are_measured_in_every_format(void **state)
{
    (void)state;
    for (int format = 0; format < COUNT(headers); format++) {
        put_image(format);
        const SureLevel *level =
            load(text("<map width='4' height='1'><tileset firstgid='1'><tile id='0'>"
                      "<image source='art' width='8' height='8'/></tile></tileset>"
                      "<imagelayer repeatx='1'><image source='art' width='24' height='16'/>"
                      "</imagelayer>%s</map>",
                      csv_layer("ground", "1,0,0,0")));
        assert_rect(sprites_of(level, 0).items[0].source, 0, 0, 96, 32);
        assert_point(level->layers[0].repeat, 96, 0);
        assert_rect(sprites_of(level, 1).items[0].destination, 0, -16, 96, 32);
        assert_int_equal(role_at(level, 90, -10), '#');
    }
}

static void a_heros_grid_is_measured_in_every_format(void **state)
{
    (void)state;
    put_file("maps/hero.ini", "[sprite]\nimage = art\nframe_width = 16\n[clips]\nidle = 7\n");
    SureCharacterFileOptions reading = sure_character_file_options_default();
    reading.files = options.files;
    for (int format = 0; format < COUNT(headers); format++) {
        put_image(format);
        SureCharacterFile *file = sure_character_file_load("maps/hero.ini", &reading, &error);
        assert_non_null(file);
        const SureSheet *sheet = file->sheet;
        assert_rect(sheet->frames[sheet->clips[0].first].source, 16, 16, 16, 16);
        sure_character_file_destroy(file);
    }
}

static void each_use_of_an_image_has_its_own_transparent_colour(void **state)
{
    (void)state;
    const SureLevel *level =
        load(tmx("", "<imagelayer><image source='tiles.png' trans='ff00ff'/></imagelayer>"
                     "<imagelayer><image source='tiles.png'/></imagelayer>"
                     "<imagelayer><image source='tiles.png' trans='000000'/></imagelayer>"
                     "<imagelayer><image source='tiles.png' trans='#FF00FF'/></imagelayer>" FLOOR));
    const uint32_t keys[] = {0xFF00FFFFU, 0, 0x000000FFU, 0xFF00FFFFU};
    for (int i = 0; i < COUNT(keys); i++) {
        assert_int_equal(level->images[sprites_of(level, i).items[0].image].key, keys[i]);
    }
    assert_int_equal(level->image_count, 3);
}

// The sanitizers would show a write past the decoder's table.
static void a_jpeg_with_too_many_codes_is_no_image(void **state)
{
    (void)state;
    static const Header crowded =
        HEADER("\xFF\xD8\xFF\xC4\0\x20\0\xFF\xFF\xFF\xFF\xFF\xFF\xFF\xFF");
    put_bytes("maps/art", crowded.bytes, crowded.size);
    assert_int_equal(sprites_of(load_tiles("", "4,0,0,0"), 0).count, 1);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        LEVEL_TEST(a_tileset_is_cut_by_the_size_of_its_image),
        LEVEL_TEST(tiles_that_an_image_has_lost_get_a_warning),
        LEVEL_TEST(the_saved_size_serves_when_the_image_cannot_be_read),
        LEVEL_TEST(layers_and_collections_are_measured_in_every_format),
        LEVEL_TEST(a_heros_grid_is_measured_in_every_format),
        LEVEL_TEST(each_use_of_an_image_has_its_own_transparent_colour),
        cmocka_unit_test(a_jpeg_with_too_many_codes_is_no_image),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
