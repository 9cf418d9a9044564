// Files as people save them, bad files, limits, failed allocations and the disk.
#ifndef _WIN32
// NOLINTNEXTLINE(bugprone-reserved-identifier): the name is POSIX's
#define _XOPEN_SOURCE 700
#include <sys/stat.h>
#include <unistd.h>
#endif

#include "maps.h"

#include "support/heap.h"
#include "surefoot/snapshot.h"

#include <locale.h>

// One small level in each format. None of them ends in white space.
static const char *const levels[] = {
    "<?xml version='1.0' encoding='UTF-8'?>\n<map width='2' height='1' tilewidth='16' "
    "tileheight='16'>\n"
    "<tileset firstgid='1' source='set.tsj'/>\n"
    "<layer name='Café ground'><data encoding='csv'>\n1,\n2\n</data></layer>\n"
    "<objectgroup name='collision'><object x='40.5' y='1e1'><polygon points='0,0 8.25,0 "
    "0,8'/></object>\n"
    "<object gid='2' name='goal' x='90'/><object name='player' x='1.5'/></objectgroup>\n</map>",

    "{'layers':[{'name':'Café ground', 'width':2, 'height':1, 'offsety':0.5,\n"
    "'chunks':[{'width':2, 'height':1, 'data':[1,\n2]}]}],\n"
    "'tilesets':[{'firstgid':1, 'source':'set.tsj'}]}",

    "{'levels':[{'identifier':'Café', 'pxWid':32, 'pxHei':16, 'layerInstances':[\n"
    "{'entityInstances':[{'__identifier':'Platform', 'px':[50,0], '__pivot':[0.5,0.25],\n"
    "'fieldInstances':[{'__identifier':'path', '__value':[{'cx':9, 'cy':0}]},\n"
    "{'__identifier':'speed', '__value':12.5}]}]},\n"
    "{'__identifier':'Walls', '__cWid':2, '__cHei':1, 'intGridCsv':[1,\n0]}]}]}",

    "; Café\n.@.*\n#=/H"};

static void put_tileset(void)
{
    put_file("maps/set.tsj", "{'image':'a.png', 'columns':2, 'tiles':[{'id':1, 'objectgroup':"
                             "{'objects':[{'y':2.5, 'width':16, 'height':4}]}}]}");
}

static const char *replaced(const char *in, const char *old, const char *new)
{
    const char *at = strstr(in, old);
    return at ? text("%.*s%s%s", (int)(at - in), in, new, replaced(at + strlen(old), old, new))
              : in;
}

static const char *summary(const SureLevel *level)
{
    assert_non_null(level);
    return text("%llx %d %d %s %s", (unsigned long long)sure_world_hash(level->world),
                (int)(level->spawn.x * 100), (int)level->bounds.height, level->rooms[0].name,
                level->decisions[0].layer);
}

static void put_utf16(const char *latin1, bool big_endian)
{
    unsigned char bytes[2048] = {big_endian ? 0xFE : 0xFF, big_endian ? 0xFF : 0xFE};
    size_t length = strlen(latin1);
    for (size_t i = 0; i < length; i++) {
        bytes[2 + 2 * i + big_endian] = latin1[i] == '\'' ? '"' : (unsigned char)latin1[i];
    }
    put_bytes("maps/level", bytes, 2 + 2 * length);
}

static void ordinary_variants_load_like_the_clean_file(void **state)
{
    (void)state;
    put_tileset();
    for (int i = 0; i < COUNT(levels); i++) {
        const char *clean = summary(load(levels[i]));
        const char *latin1 = replaced(levels[i], "é", "\xE9");
        const char *variants[] = {
            text("\xEF\xBB\xBF%s", levels[i]),    text("\n\n%s\n\n", levels[i]),
            replaced(levels[i], "\n", "\r\n"),    replaced(levels[i], "\n", "\r"),
            replaced(levels[i], "\n", " \t\n\n"), latin1};
        for (int j = 0; j < COUNT(variants); j++) {
            assert_string_equal(summary(load(variants[j])), clean);
        }
        for (int big_endian = 0; big_endian < 2; big_endian++) {
            put_utf16(latin1, big_endian);
            assert_string_equal(summary(try_path("maps/level")), clean);
        }
    }
}

static void a_decimal_comma_locale_changes_nothing(void **state)
{
    (void)state;
    put_tileset();
    for (int i = 0; i < COUNT(levels); i++) {
        const char *clean = summary(load(levels[i]));
        if (!setlocale(LC_ALL, "de_DE.UTF-8")) {
            print_message("the locale de_DE.UTF-8 is not installed\n");
            skip();
        }
        const SureLevel *level = try_load(levels[i]);
        setlocale(LC_ALL, "C");
        assert_string_equal(summary(level), clean);
    }
}

static void a_file_cut_off_anywhere_is_refused_with_its_place(void **state)
{
    (void)state;
    put_tileset();
    for (int i = 0; i + 1 < COUNT(levels); i++) {
        for (int length = 0; length < (int)strlen(levels[i]); length++) {
            assert_refused(text("%.*s", length, levels[i]), SURE_ERROR_FORMAT, "maps/level:");
            assert_true(error.line > 0);
        }
    }
}

static void an_error_names_the_line_the_column_and_the_cause(void **state)
{
    (void)state;
    const SureStatus bad = SURE_ERROR_FORMAT;
    assert_refused(" \n", bad, "the file is empty");
    assert_refused("{'levels':[\n  {'é':1 2}]}", bad, "level:2:10: this is not valid JSON");
    assert_refused("{'levels':[]} x", bad, "level:1:15:");
    assert_refused("{'levels':[]}", bad, "has no levels");
    assert_refused("{'frames':{}}", bad, "sprite sheet");
    assert_refused("<tileset/>", bad, "tileset");
    assert_refused("<map>\n<a></b></map>", bad, "level:2:6: this is not valid XML");
    assert_refused("..\n.é", bad, "level:2:2: \"é\" is not a tile");
    assert_refused("<map tilewidth='0'/>", bad, "tilewidth");
    // The cells before the fault are never shown to expat, but still count as lines.
    const char *cells = text("1,\n1,\n1,\n1%400s", "");
    assert_refused(
        tmx("", text("%s\n<objectgroup><object x='1,5'/></objectgroup>", csv_layer("a", cells))),
        bad, "level:7:14: x is \"1,5\", which is not a number");
    assert_int_equal(error.line, 7);
    put_bytes("maps/a.png", "\x89PNG\0", 5);
    assert_null(try_path("maps/a.png"));
    assert_non_null(strstr(error.message, "maps/a.png: this is not a text file"));
    assert_null(try_path("maps/none"));
    assert_int_equal(error.status, SURE_ERROR_FILE);
}

static const char *repeated(const char *piece, int count)
{
    const char *half = count > 1 ? repeated(piece, count / 2) : "";
    return text("%s%s%s", half, half, count % 2 ? piece : "");
}

static void the_limits_are_refused_in_little_memory(void **state)
{
    (void)state;
    static Heap heap;
    options.allocator = heap_allocator(&heap);
    const SureStatus limit = SURE_ERROR_LIMIT;
    assert_refused("<map width='8193' height='8192'><layer><data>1</data></layer></map>", limit,
                   "64 million cells");
    assert_refused(
        "{'levels':[{'layerInstances':[{'__cWid':1e9, '__cHei':1e9, 'intGridCsv':[1]}]}]}", limit,
        "64 million cells");
    assert_refused(text("%s%s", repeated("#", 9000), repeated("\n#", 9000)), limit,
                   "64 million cells");
    assert_refused("<map><objectgroup><object x='1e300'/></objectgroup></map>", limit, "x is past");
    assert_refused("<!DOCTYPE map [<!ENTITY a 'aaaa'><!ENTITY b '&a;&a;'>]><map a='&b;'/>", limit,
                   "entities");
    assert_refused(repeated("[", 100000), limit, "level:1:257: the nesting");
    assert_refused(text("%s%s", repeated("[", 257), repeated("]", 257)), limit, "nesting");
    assert_refused(text("<map>%s", repeated("<group>", 100000)), limit, "nesting");
    assert_true(heap.peak < 1 << 20);
    load(text("<map>%s" FLOOR "%s</map>", repeated("<group>", 253), repeated("</group>", 253)));
    load("<!DOCTYPE map SYSTEM 'map.dtd'><map>" FLOOR "</map>");
    assert_null(sure_level_load_memory("", SURE_MAX_FILE_SIZE + 1, "big", NULL, &error));
    assert_string_equal(error.message, "big: the file is larger than the limit of 256 MB");
}

// Each of these once broke a rule of C, as the sanitizers would show.
static void what_fuzzing_found_is_refused(void **state)
{
    (void)state;
    static const char *const names[] = {"unclosed_data_tag", "garbled_data_tag"};
    options.files = sure_files_default();
    for (int i = 0; i < COUNT(names); i++) {
        assert_null(try_path(text("%s/tests/level/found/%s", SUREFOOT_SOURCE_DIR, names[i])));
        assert_int_equal(error.status, SURE_ERROR_FORMAT);
    }
}

static void every_allocation_can_fail(void **state)
{
    (void)state;
    static Heap heap;
    options.allocator = heap_allocator(&heap);
    put_tileset();
    for (int i = 0; i < COUNT(levels); i++) {
        const char *clean = summary(load(levels[i]));
        const SureLevel *level = NULL;
        for (long n = 1; !level || heap.calls >= heap.fail_at; n++) {
            heap.fail_at = heap.calls + n;
            level = try_path("maps/level");
            if (level) {
                assert_string_equal(summary(level), clean);
            } else {
                assert_int_equal(error.status, SURE_ERROR_MEMORY);
                assert_int_equal(heap.blocks, 0);
            }
        }
        heap.fail_at = 0;
    }
}

static void a_path_is_found_from_the_file_that_names_it(void **state)
{
    (void)state;
    static const char *const cases[][3] = {{"a/b/map.tmx", "..\\c/./d.png", "a/c/d.png"},
                                           {"map.tmx", "../../d.png", "../../d.png"},
                                           {"/a/map.tmx", "d.png", "/a/d.png"},
                                           {"C:\\a\\map.tmx", "..\\d.png", "C:/d.png"},
                                           {"a/map.tmx", "G:\\art\\d.png", "G:/art/d.png"},
                                           {"a/map.tmx", "/d.png", "/d.png"},
                                           {"../a/map.tmx", "../../d.png", "../../d.png"}};
    char resolved[16];
    for (int i = 0; i < COUNT(cases); i++) {
        assert_true(sure_path_resolve(cases[i][0], cases[i][1], resolved, sizeof resolved, NULL));
        assert_string_equal(resolved, cases[i][2]);
    }
    assert_true(sure_path_resolve("a/b", "0123456789012", resolved, sizeof resolved, NULL));
    assert_false(sure_path_resolve("a/b", "01234567890123", resolved, sizeof resolved, &error));
    assert_int_equal(error.status, SURE_ERROR_LIMIT);
}

static void an_image_from_another_machine_is_looked_for_beside_the_map(void **state)
{
    (void)state;
    put_bytes("maps/sky.png", "\x89PNG\r\n\x1A\n\0\0\0\rIHDR\0\0\1\0\0\0\0\x20\x08\x06\0\0\0", 29);
    const SureLevel *level =
        load(tmx("", "<imagelayer><image source='C:\\art\\sky.png'/></imagelayer>" FLOOR));
    SureSprite sky = sprites_of(level, 0).items[0];
    assert_string_equal(level->images[sky.image].path, "maps/sky.png");
    assert_rect(sky.destination, 0, 0, 256, 32);
}

static void assert_holds(const char *path, const char *expected)
{
    SureFileData data;
    assert_true(sure_files_read(NULL, path, &data, NULL));
    assert_string_equal(data.bytes, expected);
    sure_files_release(NULL, &data);
}

static void a_file_is_replaced_whole_and_its_stamp_changes(void **state)
{
    (void)state;
    assert_true(sure_file_write("nivå.txt", "@\n#", 3, NULL));
    uint64_t stamp = sure_file_stamp("nivå.txt");
    assert_true(stamp != 0 && stamp == sure_file_stamp("nivå.txt"));
    assert_true(sure_file_write("nivå.txt", "@\n=", 3, NULL));
    assert_true(stamp != sure_file_stamp("nivå.txt"));
    assert_holds("nivå.txt", "@\n=");
    assert_int_equal(sure_file_stamp("nivå.txt.0.tmp"), 0);
    assert_false(sure_file_write("no/such/folder", "", 0, &error));
    assert_non_null(strstr(error.message, "no/such/folder: cannot write"));
    assert_null(sure_level_load(".", NULL, &error));
    assert_non_null(strstr(error.message, "folder"));
}

static void writing_keeps_permissions_and_links(void **state)
{
    (void)state;
#ifdef _WIN32
    skip();
#else
    (void)remove("link");
    (void)remove("target");
    assert_int_equal(symlink("target", "link"), 0);
    assert_true(sure_file_write("link", "old", 3, NULL));
    assert_int_equal(chmod("target", 0662), 0);
    assert_true(sure_file_write("link", "new", 3, NULL));
    assert_holds("target", "new");
    struct stat status;
    assert_true(lstat("link", &status) == 0 && S_ISLNK(status.st_mode));
    assert_true(stat("target", &status) == 0 && (status.st_mode & 0777) == 0662);
#endif
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        LEVEL_TEST(ordinary_variants_load_like_the_clean_file),
        LEVEL_TEST(a_decimal_comma_locale_changes_nothing),
        LEVEL_TEST(a_file_cut_off_anywhere_is_refused_with_its_place),
        LEVEL_TEST(an_error_names_the_line_the_column_and_the_cause),
        LEVEL_TEST(the_limits_are_refused_in_little_memory),
        LEVEL_TEST(what_fuzzing_found_is_refused),
        LEVEL_TEST(every_allocation_can_fail),
        LEVEL_TEST(a_path_is_found_from_the_file_that_names_it),
        LEVEL_TEST(an_image_from_another_machine_is_looked_for_beside_the_map),
        LEVEL_TEST(a_file_is_replaced_whole_and_its_stamp_changes),
        LEVEL_TEST(writing_keeps_permissions_and_links),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
