// `surefoot check`: its verdicts, what it finds in a folder, proofs, the report, margins and
// limits.
#include "check/files.h"
#include "process.h"
#include "surefoot/files.h"

#include <cJSON.h>
#include <signal.h>
#include <string.h>

#define CHECK SUREFOOT " check --effort 0 "

static const char FLAT[] = "#.....#\n#@...*#\n#######\n";
static const char WALLED[] = "#######\n#..#..#\n#@.#.*#\n#######\n";
static const char LOW_STEP[] = "#######\n#.....#\n#....*#\n#...###\n#@..###\n#######\n";
static const char HIGH_STEP[] = "#######\n#.....#\n#....*#\n#...###\n#...###\n#...###\n#@..###\n"
                                "#######\n";

// A corridor from a spawn to a goal, with more objects in it.
#define CORRIDOR(objects)                                                                          \
    "<map orientation='orthogonal' width='10' height='4' tilewidth='16' tileheight='16'>"          \
    "<objectgroup name='things'><object type='solid' y='48' width='160' height='16'/>"             \
    "<object type='solid' width='160' height='16'/><object type='solid' width='4' height='48'/>"   \
    "<object type='spawn' x='16' y='48'><point/></object>"                                         \
    "<object type='goal' x='140' y='32' width='16' height='16'/>" objects "</objectgroup></map>\n"

#define THING(type, x) "<object type='" type "' x='" #x "' y='24' width='12' height='24'/>"

#define ENTITY(name, x)                                                                            \
    "{\"__identifier\":\"" name "\",\"__pivot\":[0,0],\"width\":16,\"height\":16,\"px\":[" #x      \
    ",16]}"

#define ROOM(name, x, entities)                                                                    \
    "{\"identifier\":\"" name "\",\"worldX\":" #x ",\"worldY\":0,\"pxWid\":64,\"pxHei\":48,"       \
    "\"layerInstances\":[{\"__identifier\":\"Things\",\"entityInstances\":[" entities "]},"        \
    "{\"__identifier\":\"Collisions\",\"__type\":\"IntGrid\",\"__cWid\":4,\"__cHei\":3,"           \
    "\"__gridSize\":16,\"intGridCsv\":[0,0,0,0,0,0,0,0,1,1,1,1]}]}"

#define BOTH_ENDS ENTITY("Player", 0) "," ENTITY("Exit", 48)
#define PROJECT(rooms) "{\"worldLayout\":\"Free\",\"defs\":{},\"levels\":[" rooms "]}"

// Writes a file, and the folders above it.
static void put(const char *path, const char *text)
{
    assert_int_equal(run("mkdir -p \"$(dirname '%s')\"", path).status, 0);
    write_text(path, text);
}

static const char *text_of(const cJSON *object, const char *key)
{
    const char *text = cJSON_GetStringValue(cJSON_GetObjectItem(object, key));
    return text ? text : "(no text)";
}

// Expects the stages as words such as `a.txt:a=finished`, each followed by a space.
static void expect(const char *words, int status, const char *stages)
{
    Outcome outcome = run(CHECK "--json %s", words);
    cJSON *root = cJSON_Parse(outcome.out);
    assert_non_null(root);
    char found[1024] = "";
    const cJSON *stage;
    cJSON_ArrayForEach(stage, cJSON_GetObjectItem(root, "stages"))
    {
        size_t used = strlen(found);
        snprintf(found + used, sizeof found - used, "%s:%s=%s ", text_of(stage, "file"),
                 text_of(stage, "level"), text_of(stage, "verdict"));
        if (strcmp(text_of(stage, "verdict"), "finished") == 0) {
            assert_true(cJSON_GetNumberValue(cJSON_GetObjectItem(stage, "ticks")) > 0);
        }
    }
    cJSON_Delete(root);
    assert_string_equal(found, stages);
    assert_int_equal(outcome.status, status);
}

static void each_stage_gets_the_first_verdict_that_applies(void **state)
{
    (void)state;
    put("v/1.txt", FLAT);
    put("v/2.txt", "#.....#\n#.....#\n#######\n");
    put("v/3.txt", "#.....#\n#@....#\n#######\n");
    put("v/4.tmx", CORRIDOR(THING("Gizmo", 70)));
    put("v/10.txt", WALLED);
    expect("v", 1,
           "v/1.txt:1=finished v/2.txt:2=no_spawn v/3.txt:3=no_goal v/4.tmx:4=doubtful "
           "v/10.txt:10=not_found ");
    expect("v/1.txt ./v/1.txt", 0, "v/1.txt:1=finished ");
    expect("v/2.txt --spawn 24,32", 1, "v/2.txt:2=no_goal ");
    Outcome outcome = run(CHECK "v");
    assert_contains(outcome.out, "the nearest approach was 32.0 px away");
    assert_contains(outcome.out, "'ignore = Gizmo'");
    assert_contains(outcome.out, "surefoot reach v/10.txt");
}

static void no_stage_is_no_pass(void **state)
{
    (void)state;
    put("none/README.txt", "Levels\n======\nThey go here. * One day.\n");
    expect("none", 1, "");
    expect("nowhere", 2, "nowhere:=broken ");
    assert_int_equal(run(CHECK).status, 2);
    Outcome outcome = run(CHECK "none --set jump.sped=1");
    assert_int_equal(outcome.status, 2);
    assert_contains(outcome.err, "--set jump.sped=1");
}

static void other_files_are_passed_over_and_broken_levels_are_not(void **state)
{
    (void)state;
    put("f/good.txt", FLAT);
    put("f/package.json", "{\"name\":\"game\",\"levels\":[1,2]}");
    put("f/tiles.json", "{\"type\":\"tileset\",\"tilewidth\":16,\"tilecount\":4}");
    put("f/hero.json", "{\"frames\":[],\"meta\":{\"layers\":[],\"tilewidth\":1}}");
    put("f/tiles.xml", "<?xml version='1.0'?><tileset tilewidth='16'/>");
    put("f/run.txt", "12 right jump\n");
    put("f/world/Level_0.ldtkl", "{}");
    put("f/world/backups/world.ldtk", "{");
    put("f/.hidden/a.tmx", "");
    assert_int_equal(run("ln -s .. f/world/up && mkfifo f/pipe.tmx").status, 0);
    expect("f --proofs f/proofs --report f/report", 0, "f/good.txt:good=finished ");
    expect("f", 0, "f/good.txt:good=finished ");

    put("f/a.tmx", "");
    put("f/b.json", "{\"height\":4,\"layers\":[{\"data\":[1,1,");
    put("f/c.tmx", "<map width='1' height='1' tilewidth='16' tileheight='16'>"
                   "<tileset firstgid='1' source='gone.tsx'/></map>");
    put("f/d.txt", "#.....#\n#@.?.*#\n#######\n");
    put("f/e.txt", "");
    expect("f", 2,
           "f/a.tmx:=broken f/b.json:=broken f/c.tmx:c=broken f/d.txt:d=broken f/e.txt:=broken "
           "f/good.txt:good=finished ");
    assert_contains(run(CHECK "f").out, "gone.tsx");
}

static void a_level_that_is_damaged_past_telling_still_fails_the_game(void **state)
{
    (void)state;
    put("x/good.txt", FLAT);
    put("x/merged.txt", "<<<<<<< HEAD\n#@...*#\n=======\n#@..*.#\n>>>>>>> wider\n#######\n");
    put("x/no_floor.txt", "@.........................*\n");
    put("x/good.xml", CORRIDOR(""));
    put("x/short.xml", "<?xml version='1.0'?>\n<map version='1.");
    put("x/settings.json", "{\"volume\":"); // no level is in JSON
    expect("x", 2,
           "x/good.txt:good=finished x/good.xml:good=finished x/merged.txt:=broken "
           "x/no_floor.txt:no_floor=not_found x/short.xml:=broken ");
}

static void a_report_replaces_no_page_but_its_own(void **state)
{
    (void)state;
    put("web/a.txt", FLAT);
    put("web/index.html", "<title>My game</title>");
    Outcome outcome = run(CHECK "web --report web");
    assert_int_equal(outcome.status, 2);
    assert_contains(outcome.err, "web/index.html, which is not a report");
    assert_string_equal(run("cat web/index.html").out, "<title>My game</title>");
    assert_int_equal(run(CHECK "web --report web/r && " CHECK "web --report web/r").status, 0);
}

static void names_are_in_natural_order(void **state)
{
    (void)state;
    static const char *const NAMES[] = {"1", "02", "2", "10", "A", "a", "a9b", "A10", "b"};
    for (int i = 0; i < COUNT_OF(NAMES); i++) {
        for (int j = 0; j < COUNT_OF(NAMES); j++) {
            int order = natural_order(NAMES[i], NAMES[j]);
            assert_int_equal((order > 0) - (order < 0), (i > j) - (i < j));
        }
    }
}

static void a_file_may_have_several_stages(void **state)
{
    (void)state;
    put("s/game.ldtk", PROJECT(ROOM("Title", -500, "") "," ROOM("One", 0, BOTH_ENDS) "," ROOM(
                           "Two", 500, BOTH_ENDS) "," ROOM("Lost", 1000, ENTITY("Exit", 48))));
    expect("s", 1, "s/game.ldtk:One=finished s/game.ldtk:Two=finished s/game.ldtk:Lost=no_spawn ");
    assert_contains(run(CHECK "s").err, "Title is no stage");
    expect("s --stage Two", 0, "s/game.ldtk:Two=finished ");

    put("w/a.tmx", CORRIDOR(""));
    put("w/b.tmx", CORRIDOR(""));
    put("w/c.tmx", CORRIDOR(""));
    put("w/z.world", "{\"type\":\"world\",\"maps\":[{\"fileName\":\"a.tmx\",\"x\":0,\"y\":0},"
                     "{\"fileName\":\"b.tmx\",\"x\":900,\"y\":0}]}");
    expect("w", 0, "w/c.tmx:c=finished w/z.world:a=finished w/z.world:b=finished ");
}

static void each_level_has_its_own_nearest_character_file(void **state)
{
    (void)state;
    put("n/surefoot.ini", "[jump]\nspeed = 100\n[level]\nignore = Gizmo\nignore = Nothing\n");
    put("n/a.txt", LOW_STEP);
    put("n/b.tmx", CORRIDOR(THING("Gizmo", 70)));
    put("n/strong/surefoot.ini", "[jump]\nspeed = 400\n");
    put("n/strong/a.txt", LOW_STEP);
    expect("n", 1, "n/a.txt:a=not_found n/b.tmx:b=finished n/strong/a.txt:a=finished ");
    // One warning for the rule that no stage needs, and none for the rule that one does.
    Outcome outcome = run(CHECK "n --set jump.speed=400");
    assert_int_equal(outcome.status, 0);
    assert_contains(outcome.err,
                    "n/a.txt and 1 more: the rule \"ignore = Nothing\" matches nothing");
    assert_null(strstr(outcome.err, "Gizmo"));
}

static void a_rule_for_one_level_is_missed_only_there(void **state)
{
    (void)state;
    put("u/game.ldtk", PROJECT(ROOM("One", 0, BOTH_ENDS) "," ROOM("Two", 500, BOTH_ENDS)));
    put("u/surefoot.ini", "[level]\nignore = A where level=Two\nignore = B where level=Twoo\n");
    Outcome outcome = run(SUREFOOT " info u/game.ldtk --stage One");
    assert_null(strstr(outcome.err, "ignore = A"));
    assert_contains(outcome.err, "level=Twoo\" matches nothing");
    assert_contains(run(CHECK "u").err, "level=Two\" matches nothing");
}

#define LOCK(key)                                                                                  \
    "<object type='Door' x='100' y='16' width='8' height='32'><properties>"                        \
    "<property name='requiredItem' value='" key "'/></properties></object>"

static void a_lock_that_has_lost_its_key_is_a_doubt(void **state)
{
    (void)state;
    put("k/surefoot.ini", "[level]\nignore = Door where level=open\n");
    put("k/a.tmx", CORRIDOR(THING("Key", 50) LOCK("Key")));
    expect("k", 0, "k/a.tmx:a=finished ");
    put("k/a.tmx", CORRIDOR(LOCK("Key")));
    expect("k", 1, "k/a.tmx:a=doubtful ");
    put("k/a.tmx", CORRIDOR(THING("Key", 50) LOCK("Key") LOCK("Red card")));
    assert_contains(run(CHECK "k").out, "'ignore = Door where requiredItem=\"Red card\"'");
    expect("k --rule 'ignore = Door where requiredItem=\"Red card\"'", 0, "k/a.tmx:a=finished ");
}

static int count_of(const char *text, const char *part)
{
    int count = 0;
    for (text = strstr(text, part); text; text = strstr(text + 1, part)) {
        count++;
    }
    return count;
}

static void a_route_through_something_with_no_role_is_a_doubt(void **state)
{
    (void)state;
    put("d/a.tmx", CORRIDOR(""));
    expect("d --proofs dp", 0, "d/a.tmx:a=finished ");
    put("d/a.tmx", CORRIDOR(THING("Gizmo", 60) THING("Gizmo", 100) THING("Widget", 10)
                                THING("Widget", 80) THING("Gold", 120) THING("Bush", 40)));
    Outcome outcome = run(CHECK "d --proofs dp --json");
    assert_int_equal(outcome.status, 1);
    assert_null(strstr(outcome.out, "\"search\""));
    assert_int_equal(count_of(outcome.out, "\"crossed\""), 1);
    assert_contains(outcome.out, "ignore = Gizmo");
    expect("d --proofs dp --ignore Gizmo", 0, "d/a.tmx:a=finished ");
    expect("d --proofs dp --solid Gizmo", 1, "d/a.tmx:a=not_found ");

    put("e/a.tmx",
        CORRIDOR(THING(
            "Gizmo",
            60) "<object type='Gizmo' x='80' y='-40' width='8' height='8'><properties><property "
                "name='hot' value='yes'/></properties></object>"));
    expect("e --rule 'hazard = Gizmo where hot=yes'", 0, "e/a.tmx:a=finished ");

    outcome = run(SUREFOOT " reach d/a.tmx --effort 0 --threads 1");
    assert_int_equal(outcome.status, 0);
    assert_int_equal(count_of(outcome.out, "the route passes through it"), 1);
}

static void water_is_a_doubt_only_on_the_route(void **state)
{
    (void)state;
    put("wet/a.tmx", CORRIDOR(THING("Water", 60)));
    expect("wet", 1, "wet/a.tmx:a=doubtful ");
    expect("wet --rule 'water = Water'", 0, "wet/a.tmx:a=finished ");
    put("dry/a.tmx", CORRIDOR("<object type='Water' x='80' y='-400' width='8' height='8'/>"));
    expect("dry", 0, "dry/a.tmx:a=finished ");
}

static bool is_proved_without_a_search(const char *words)
{
    Outcome outcome = run(CHECK "p --proofs pp %s", words);
    assert_int_equal(outcome.status, 0);
    return strstr(outcome.out, "by its proof") != NULL;
}

static void a_proof_is_played_and_never_trusted(void **state)
{
    (void)state;
    put("p/a.txt", LOW_STEP);
    assert_false(is_proved_without_a_search(""));
    char proof[SURE_MAX_PATH];
    snprintf(proof, sizeof proof, "%s", run("printf %%s pp/*").out);
    uint64_t stamp = sure_file_stamp(proof);
    assert_true(is_proved_without_a_search(""));
    assert_contains(run("cd p && " CHECK ". --proofs ../pp").out, "by its proof");
    assert_int_equal(sure_file_stamp(proof), stamp);

    expect("p --proofs pp --set jump.speed=100", 1, "p/a.txt:a=not_found ");
    put("p/a.txt", WALLED);
    expect("p --proofs pp", 1, "p/a.txt:a=not_found ");
    assert_int_equal(sure_file_stamp(proof), stamp);

    // It outlasts an edit off its way, and is then a true replay of the new level.
    put("p/a.txt", "#######\n#.....#\n#....*#\n#...###\n#@..###\n#######\n###....\n");
    assert_true(is_proved_without_a_search(""));
    Outcome outcome = run(SUREFOOT " sim p/a.txt --input %s", proof);
    assert_int_equal(outcome.status, 0);
    assert_string_equal(outcome.err, "");

    static const char *const USELESS[] = {"", "surefoot replay 2\nlev", "\xff\xfe", "5 left\n"};
    for (int i = 0; i < COUNT_OF(USELESS); i++) {
        write_text(proof, USELESS[i]);
        assert_false(is_proved_without_a_search(""));
        assert_true(is_proved_without_a_search(""));
    }
}

static void each_goal_of_each_stage_has_its_own_proof(void **state)
{
    (void)state;
    put("o/a/1.txt", "#.......#\n#*..@..*#\n#########\n");
    put("o/b/1.txt", FLAT);
    put("o/g.ldtk", PROJECT(ROOM("../x", 0, BOTH_ENDS) "," ROOM("..?x", 500, BOTH_ENDS)));
    assert_int_equal(run(CHECK "o --proofs op/in").status, 0);
    assert_int_equal(count_of(run("find op -type f").out, "op/"), 5);
    assert_int_equal(count_of(run("ls op/in").out, ".txt"), 5);
    assert_int_equal(count_of(run(CHECK "o --proofs op/in").out, "by its proof"), 4);

    Outcome outcome = run("for proof in op/in/*; do ln -sf ../../o/b/1.txt $proof; done; " CHECK
                          "o/b --proofs op/in");
    assert_int_equal(outcome.status, 2);
    assert_contains(outcome.err, "that would replace a level's file");
    assert_contains(run(CHECK "o --proofs o/g.ldtk").err, "that is not a folder");
}

static void names_stay_text_in_the_report(void **state)
{
    (void)state;
    put("r/<i>.tmx", CORRIDOR(THING("&lt;script&gt;x&amp;", 70)));
    put("r/cut.ldtk", "{");
    assert_int_equal(run(CHECK "r --report rr").status, 2);
    Outcome page = run("cat rr/index.html");
    assert_contains(page.out, "r/&lt;i&gt;.tmx");
    assert_contains(page.out, "&lt;script&gt;x&amp;");
    assert_contains(page.out, ">doubtful<");
    assert_contains(page.out, ">broken<");
    assert_null(strstr(page.out, "<script"));
    assert_null(strstr(page.out, "<i>"));
    Outcome map =
        run("grep -c PNG rr/$(sed -n 's/.*img src=\"\\([^\"]*\\).*/\\1/p' rr/index.html)");
    assert_int_equal(map.status, 0);
}

static void the_margin_is_that_of_the_tightest_stage_on_any_number_of_threads(void **state)
{
    (void)state;
    put("m/1.txt", FLAT);
    put("m/2.txt", HIGH_STEP);
    put("m/3.txt", LOW_STEP);
    assert_contains(run(SUREFOOT " reach m/2.txt --effort 0 --threads 1 --margin jump.speed").out,
                    "can fall from 420 to 380; then");
    Outcome outcome = run(CHECK "m --margin jump.speed --threads 1 --json > one; " CHECK
                                "m --margin jump.speed --threads 3 --json | cmp - one && cat one");
    assert_int_equal(outcome.status, 0);
    cJSON *root = cJSON_Parse(outcome.out);
    const cJSON *margin = cJSON_GetArrayItem(cJSON_GetObjectItem(root, "margins"), 0);
    const cJSON *down = cJSON_GetArrayItem(cJSON_GetObjectItem(margin, "sides"), 0);
    assert_contains(text_of(down, "words"), "can fall from 420 to 380; then");
    assert_string_equal(text_of(cJSON_GetObjectItem(down, "stage"), "file"), "m/2.txt");
    assert_contains(text_of(down->next, "words"), "to 1000, the end of its range");
    cJSON_Delete(root);
    assert_int_equal(run(CHECK "m --margin jump.sped").status, 2);
}

static void a_search_that_is_cut_short_says_so(void **state)
{
    (void)state;
    // Open air, where a hero with air jumps has very many states, and a goal that is shut in.
    assert_int_equal(run("mkdir l; (for i in $(seq 60); do printf '%%0200d\\n' 0; done; "
                         "printf '@%%0199d\\n' 0; printf '%%0200d\\n' 0 | tr 0 '#'; "
                         "printf '#*#\\n###\\n') | tr 0 . > l/1.txt")
                         .status,
                     0);
    put("l/2.txt", FLAT);
    static const char HARD[] = "l --preset acrobat --effort 8 --threads 1";
    Outcome outcome = run(CHECK "%s --time-limit 0.05", HARD);
    assert_int_equal(outcome.status, 1);
    assert_contains(outcome.out, "at its time limit");

    outcome = run(CHECK "%s --memory-limit 1 --json", HARD);
    assert_int_equal(outcome.status, 1);
    assert_contains(outcome.out, "\"memory_limit\"");

    // The folder is made once Ctrl-C is caught.
    Child child = child_start(CHECK "%s --proofs lp > rows", HARD);
    run("timeout 40 sh -c 'until test -d lp; do sleep 0.01; done'");
    assert_int_equal(child_finish(&child, SIGINT), 1);
    assert_contains(run("cat rows").out, "was interrupted");
}

int main(void)
{
    enter_folder("check");
    run("rm -rf game");
    enter_folder("game");
    run("mkdir .git"); // so that no surefoot.ini above counts
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_stage_gets_the_first_verdict_that_applies),
        cmocka_unit_test(no_stage_is_no_pass),
        cmocka_unit_test(other_files_are_passed_over_and_broken_levels_are_not),
        cmocka_unit_test(a_level_that_is_damaged_past_telling_still_fails_the_game),
        cmocka_unit_test(a_report_replaces_no_page_but_its_own),
        cmocka_unit_test(names_are_in_natural_order),
        cmocka_unit_test(a_file_may_have_several_stages),
        cmocka_unit_test(each_level_has_its_own_nearest_character_file),
        cmocka_unit_test(a_rule_for_one_level_is_missed_only_there),
        cmocka_unit_test(a_lock_that_has_lost_its_key_is_a_doubt),
        cmocka_unit_test(a_route_through_something_with_no_role_is_a_doubt),
        cmocka_unit_test(water_is_a_doubt_only_on_the_route),
        cmocka_unit_test(a_proof_is_played_and_never_trusted),
        cmocka_unit_test(each_goal_of_each_stage_has_its_own_proof),
        cmocka_unit_test(names_stay_text_in_the_report),
        cmocka_unit_test(the_margin_is_that_of_the_tightest_stage_on_any_number_of_threads),
        cmocka_unit_test(a_search_that_is_cut_short_says_so),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
