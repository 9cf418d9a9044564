// `init --editor`, and the extension that it installs, in the real Tiled.
#include "process.h"

#include <stdlib.h>
#include <string.h>

#define PRIVATE_HOME                                                                               \
    "env -u SUREFOOT HOME=\"$PWD/home\" XDG_CONFIG_HOME=\"$PWD/home/config\" "                     \
    "XDG_DATA_HOME=\"$PWD/home/data\" XDG_CACHE_HOME=\"$PWD/home/cache\" "                         \
    "XDG_RUNTIME_DIR=\"$PWD/home\" TMPDIR=\"$PWD/home/tmp\" "
#define INSTALL PRIVATE_HOME SUREFOOT " init --editor"
#define EXTENSIONS "home/config/tiled/extensions"
#define EXTENSION EXTENSIONS "/surefoot.js"

#define MAP "mes niveaux/forêt 1.tmx"

static const char MAP_TEXT[] =
    "<map orientation='orthogonal' width='12' height='6' tilewidth='16' tileheight='16'>"
    "<objectgroup name='Collision'><object id='1' x='0' y='80' width='192' height='16'/>"
    "<object id='2' x='96' y='64' width='16' height='16'/></objectgroup>"
    "<objectgroup name='Objects'><object id='3' name='Player' x='24' y='80'><point/></object>"
    "<object id='4' name='Goal' x='160' y='48' width='16' height='32'/></objectgroup></map>";

static int start_afresh(void **state)
{
    (void)state;
    int status = run("rm -rf home mes* && mkdir -p -m 700 home home/tmp home/config/mapeditor.org "
                     "'mes niveaux'")
                     .status;
    write_text("home/config/mapeditor.org/tiled.conf",
               "[Install]\nCheckForUpdates=false\nDisplayNews=false\n");
    write_text(MAP, MAP_TEXT);
    return status;
}

// Runs the body of a function in Tiled, beside the installed extension, and returns its result.
// With no display, Tiled runs scripts only to convert a map, so it poses as a format.
static const char *in_tiled(const char *environment, const char *body)
{
    if (run("command -v tiled").status != 0) {
        print_message("skipped: Tiled is not installed\n");
        skip();
    }
    assert_int_equal(run(INSTALL).status, 0);
    char script[2048];
    snprintf(script, sizeof script,
             "function test(file, map) { %s }\n"
             "tiled.registerMapFormat('test', {name: 'Test', extension: 'out', write(_, path) {\n"
             "  const file = '" MAP "', out = new TextFile(path, TextFile.WriteOnly);\n"
             "  try { out.write(test(file, tiled.mapFormat('tmx').read(file))); }\n"
             "  catch (error) { out.write('thrown: ' + error.message); }\n"
             "  out.commit(); }});\n",
             body);
    write_text(EXTENSIONS "/test.js", script);
    Outcome outcome = run(PRIVATE_HOME "LC_ALL=C.UTF-8 QT_QPA_PLATFORM=offscreen %s "
                                       "tiled --export-map test '" MAP "' home/out && cat home/out",
                          environment);
    if (outcome.status != 0 || strstr(outcome.err, "Error")) {
        fail_msg("Tiled ended with %d: %s", outcome.status, outcome.err);
    }
    return outcome.out;
}

static void the_route_replaces_the_last_and_is_no_part_of_the_level(void **state)
{
    (void)state;
    char *before = strdup(run(SUREFOOT " info '" MAP "' --json | grep -v '\"version\"'").out);
    const char *result = in_tiled(
        "", "Surefoot.check(map, file); const status = Surefoot.check(map, file).status;"
            "const line = map.layerAt(2).objectAt(0), points = line.polygon;"
            "const end = line.x + points[points.length - 1].x;"
            "const rise = -Math.min(...points.map(point => point.y));"
            "map.layerAt(2).name = 'Solid'; tiled.mapFormat('tmx').write(map, file);"
            "return `status ${status}, ${map.layerCount} layers, starts ${line.x < 30 && line.y}, "
            "jumps ${rise >= 16}, arrives ${end >= 154}`;");
    assert_string_equal(result, "status 0, 3 layers, starts 80, jumps true, arrives true");
    assert_int_equal(run("grep -q polyline '" MAP "'").status, 0);
    assert_string_equal(run(SUREFOOT " info '" MAP "' --json | grep -v '\"version\"'").out, before);
    assert_string_equal(run("ls home/tmp | grep surefoot").out, "");
    free(before);
}

static void a_failed_check_takes_the_old_route_away(void **state)
{
    (void)state;
    const char *result = in_tiled(
        "", "Surefoot.check(map, file); const drawn = map.layerCount;"
            "map.layerAt(1).removeObjectAt(1); tiled.mapFormat('tmx').write(map, file);"
            "const outcome = Surefoot.check(map, file);"
            "return `${drawn} then ${map.layerCount}, ${outcome.status}: ${outcome.out}`;");
    assert_contains(result, "3 then 2, 1: ");
    assert_contains(result, "no_goal");
}

// This game ends only when Tiled does, so a call that waited for it would never return.
static void play_does_not_wait_for_the_game(void **state)
{
    (void)state;
    write_text("home/game", "#!/bin/sh\n[ \"$1\" = info ] && exit\n"
                            "echo \"$1 <$2>\" > home/a && mv home/a home/started && exec cat\n");
    assert_int_equal(run("chmod +x home/game").status, 0);
    const char *result =
        in_tiled("SUREFOOT=home/game", "Surefoot.play(file); while (!File.exists('home/started'));"
                                       "return new TextFile('home/started').readAll();");
    assert_string_equal(result, "play <" MAP ">\n");
}

static void what_goes_wrong_is_said(void **state)
{
    (void)state;
    assert_contains(in_tiled("SUREFOOT=/no/such/program", "Surefoot.check(map, file);"),
                    "thrown: The program surefoot was not found. Tried: /no/such/program");
    write_text("mes niveaux/surefoot.ini", "[jump]\nsped = 3\n");
    assert_contains(in_tiled("", "Surefoot.play(file);"), "surefoot.ini:2");
}

static void only_an_unedited_extension_is_replaced(void **state)
{
    (void)state;
    assert_int_equal(run(INSTALL " && sed -i 's/$/\\r/' " EXTENSION " && " INSTALL).status, 0);
    Outcome outcome = run("sed -i s/F6/F9/ " EXTENSION " && " INSTALL);
    assert_int_equal(outcome.status, STATUS_BAD_INPUT);
    assert_contains(outcome.err, "surefoot.js has been edited, so it is kept");
    assert_contains(run("cat " EXTENSION).out, "\"F9\"");
    assert_string_equal(run("ls " EXTENSIONS).out, "surefoot.js\n");
}

static void a_project_can_have_it_and_ldtk_gets_its_commands(void **state)
{
    (void)state;
    Outcome outcome = run("cp '" SUREFOOT_SOURCE_DIR "/assets/forest.ldtk' 'mes niveaux/a b.ldtk' "
                          "&& " INSTALL " 'mes niveaux/a b.ldtk' --extensions 'mes extensions'");
    assert_int_equal(outcome.status, 0);
    assert_contains(outcome.out, " play \"a b.ldtk\"\n");
    assert_contains(outcome.out, " check \"a b.ldtk\"\n");
    assert_int_equal(run("test -s 'mes extensions/surefoot.js' -a ! -e " EXTENSIONS).status, 0);
}

int main(void)
{
    enter_folder("editor");
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_setup(the_route_replaces_the_last_and_is_no_part_of_the_level,
                               start_afresh),
        cmocka_unit_test_setup(a_failed_check_takes_the_old_route_away, start_afresh),
        cmocka_unit_test_setup(play_does_not_wait_for_the_game, start_afresh),
        cmocka_unit_test_setup(what_goes_wrong_is_said, start_afresh),
        cmocka_unit_test_setup(only_an_unedited_extension_is_replaced, start_afresh),
        cmocka_unit_test_setup(a_project_can_have_it_and_ldtk_gets_its_commands, start_afresh),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
