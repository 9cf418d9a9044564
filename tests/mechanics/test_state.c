// What has become of the things: views of it, respawns, saves, snapshots and edits.
#include "base/bytes.h"
#include "support/heap.h"
#include "support/things.h"

#include <string.h>

// Running right and jumping now and then meets every kind that changes.
#define COURSE                                                                                     \
    "#..........bbbbbb..........#\n"                                                               \
    "#..........................#\n"                                                               \
    "#.....D.rrrrrrrrrrrrrrrr...#\n"                                                               \
    "#@okooD.....o......s...e..o#\n"                                                               \
    "#######%%%%%%%%%%###########\n"                                                               \
    "############################\n"
#define COURSE_INPUT "50 right; 12 right jump; 4 right dash; 30 right; 12 right jump; 60 right"

static SureId first_of(const SureWorld *world, SureThingKind kind)
{
    SureId id = {0, 0};
    do {
        id = sure_world_next(world, id);
        assert_true(id.generation);
    } while (!sure_world_thing(world, id) || sure_world_thing(world, id)->kind != kind);
    return id;
}

THING_TEST(a_respawn_puts_back_some_things_and_a_restart_all, FLAT, "agile")
{
    SureId stays[] = {put(scene, SURE_THING_PICKUP, {50, 150, 4, 4}),
                      put(scene, SURE_THING_KEY, {50, 150, 4, 4}),
                      put(scene, SURE_THING_BREAKABLE, {80, 140, 4, 20}, .settings = "by=dash"),
                      put(scene, SURE_THING_DOOR, {0, 0, 4, 4}, .settings = "until=switch")};
    SureId returns[] = {
        put(scene, SURE_THING_CRUMBLE, {30, 120, 20, 4}, .settings = "delay=0 time=0"),
        put(scene, SURE_THING_ENEMY, {200, 144, 16, 16}, .settings = "speed=0"),
        put(scene, SURE_THING_REFILL, {300, 0, 50, 50}, .settings = "time=60"),
        put(scene, SURE_THING_DOOR, {0, 0, 4, 4}, .settings = "until=timed")};
    put(scene, SURE_THING_SWITCH, {60, 150, 4, 4});
    put(scene, SURE_THING_SWITCH, {60, 150, 4, 4}, .settings = "sets=timed time=60");
    play_until_thing(scene, "dash", SURE_THING_EVENT_BREAK);
    const SureVec2 visits[] = {{40, 119}, {208, 100}, {325, 40}};
    for (int i = 0; i < 3; i++) {
        SureVec2 feet = {scene->mirrored ? scene->width - visits[i].x : visits[i].x, visits[i].y};
        sure_character_init(&scene->game.hero, &scene->rules, scene->world, 0, feet);
        play_for(scene, 0.5, i == 2 ? "dash" : "");
    }
    for (int i = 0; i < 4; i++) {
        assert_false(is_there(scene, stays[i]) || is_there(scene, returns[i]));
    }
    scene_respawn(scene);
    assert_int_equal(scene->game.level.pickups, 1);
    assert_int_equal(scene->game.level.timer_count, 0);
    for (int i = 0; i < 4; i++) {
        assert_true(!is_there(scene, stays[i]) && is_there(scene, returns[i]));
    }
    place(scene, 40, FLAT_Y);
    assert_memory_equal(&scene->game.level, &(SureLevelState){0}, sizeof(SureLevelState));
}

static void count_outline(const SurePiece *piece, const SureGeometry *geometry, SureVec2 offset,
                          void *count)
{
    (void)piece;
    (void)geometry;
    (void)offset;
    ++*(int *)count;
}

// How many kinds of query find a door at 100,100.
static int queries_that_find(const SureWorld *world, const SureBody *body)
{
    SureFilter all = sure_filter_default();
    SureRect area = {90, 90, 30, 30};
    SureVec2 inside = {108, 116};
    SureVec2 before = {60, 110};
    SureVec2 across = {100, 0};
    int found = !sure_body_fits(body, world, 0, inside) +
                sure_world_cast_ray(world, 0, before, across, all, NULL) +
                sure_world_cast_body(world, 0, body, before, across, all, NULL) +
                sure_world_overlap_rect(world, 0, area, all, NULL, 0) +
                sure_world_overlap_body(world, 0, body, inside, all, NULL, 0);
    sure_world_outlines(world, 0, area, count_outline, &found);
    return found;
}

static void note_what_is_seen(SureCharacter *hero, const SureRules *rules, const SureWorld *world,
                              SureTick tick, SureButtons buttons, SureStepResult *result,
                              void *context)
{
    (void)context;
    sure_character_step(hero, rules, world, tick, buttons, result);
    hero->user[0] = queries_that_find(world, &rules->body);
}

static void queries_and_a_step_function_see_the_view(void **state)
{
    (void)state;
    Scene scene = scene_from(FLAT);
    put(&scene, SURE_THING_DOOR, {100, 100, 16, 16});
    scene.step = note_what_is_seen;
    SureGameDef def = scene_def(&scene);
    for (int open = 0; open < 2; open++) {
        set_flag(&scene, "key", open);
        play(&scene, "1");
        SureWorldView view;
        const SureWorld *seen = sure_game_view(&scene.game, &def, &view);
        assert_int_equal(queries_that_find(seen, &scene.rules.body), open ? 0 : 6);
        assert_int_equal(scene.game.hero.user[0], open ? 0 : 6);
        assert_int_equal(queries_that_find(scene.world, &scene.rules.body), 6);
    }
    scene_free(&scene);
}

static void a_gate_from_code_opens_for_the_last_pickup(void **state)
{
    (void)state;
    Scene scene = scene_from(FLAT);
    SureWorld *world = scene.world;
    SureShapeDef shape = sure_shape_def_default(sure_box(96, 128, 16, 32));
    SureThing gate = sure_thing_default(SURE_THING_DOOR, 1);
    sure_thing_set_text(&gate, "until", "all", NULL);
    SureId id = sure_world_add_thing(world, &shape, &gate, NULL);
    put(&scene, SURE_THING_PICKUP, {60, 150, 4, 4});
    assert_true(is_there(&scene, id));
    play(&scene, "40 right");
    assert_standing_at(&scene, 160, FLAT_Y);
    scene_free(&scene);
}

static void three_coins_open_the_door(SureGame *game, const SureGameDef *def, SureButtons buttons,
                                      SureStepResult *result)
{
    (void)buttons;
    sure_game_set_flag(game, def, "key", game->level.pickups >= 3);
    if (++game->own[0] == 100) {
        result->events |= SURE_EVENT_HAZARD;
    }
}

static void a_rule_of_the_game_sets_flags_and_hurts(void **state)
{
    (void)state;
    Scene scene = scene_from(".....D.........................\n"
                             "@ooo.D.........................\n"
                             "###############################\n");
    SureGameDef def = scene_def(&scene);
    def.rule = three_coins_open_the_door;
    for (int tick = 1; tick <= 100; tick++) {
        assert_true(tick < 50 || hero_x(&scene) > 100);
        sure_game_step(&scene.game, &def, sure_buttons(SURE_BUTTON_RIGHT, 0), NULL);
    }
    assert_standing_at(&scene, 8, 32);
    SureGame other = scene.game;
    other.own[SURE_OWN_NUMBERS - 1] = 1;
    assert_int_not_equal(sure_game_hash(&other), sure_game_hash(&scene.game));
    scene_free(&scene);
}

static Scene course(void)
{
    Scene scene = scene_from(COURSE);
    tune(&scene, "agile");
    put(&scene, SURE_THING_WIND, {100, 0, 60, 64}, .settings = "x=-20.1 y=-0.3");
    put(&scene, SURE_THING_SPRING, {260, 0, 8, 64}, .settings = "height=5");
    put(&scene, SURE_THING_GRAVITY, {120, 0, 8, 64}, .settings = "scale=0.9 keep=true");
    put(&scene, SURE_THING_SWITCH, {140, 0, 8, 64}, .settings = "sets=Far-Gate time=9");
    put(&scene, SURE_THING_PORTAL, {400, 0, 8, 64}, .settings = "target=24.1,64 on=1 off=0.1");
    put(&scene, SURE_THING_PLAIN, {0, -50, 8, 8}, .settings = "wrap=true while=far_gate",
        .travel = {9, 9}, .speed = 9);
    return scene;
}

// A game that was saved at any tick, and is restored in an unpacked copy of its world, goes on to
// the same bytes as the original.
static void a_saved_game_goes_on_the_same_in_a_packed_world(void **state)
{
    (void)state;
    Scene scene = course();
    static unsigned char bytes[1 << 15];
    size_t size = sure_world_pack(scene.world, bytes, sizeof bytes);
    Scene copy = scene;
    copy.world = sure_world_unpack(bytes, size, NULL, NULL);
    assert_non_null(copy.world);
    assert_int_equal(sure_world_hash(copy.world), sure_world_hash(scene.world));
    unsigned events = 0;
    for (int tick = 0; tick < 300; tick++) {
        size = sure_game_save(&scene.game, bytes, SURE_GAME_SAVE_SIZE);
        assert_true(sure_game_restore(&copy.game, bytes, size, NULL));
        Scene original = scene;
        play(&original, COURSE_INPUT);
        play(&copy, COURSE_INPUT);
        assert_int_equal(sure_game_hash(&copy.game), sure_game_hash(&original.game));
        assert_memory_equal(&copy.game.level, &original.game.level, sizeof copy.game.level);
        play(&scene, tick % 50 == 45  ? "1 right dash"
                     : tick % 50 > 39 ? "1 right jump"
                                      : "1 right");
        events |= scene.result.things.events;
    }
    assert_int_equal(events | 1U << SURE_THING_EVENT_STOMP, 0xFF);
    scene_free(&copy);
    scene_free(&scene);
}

static void assert_refused(const unsigned char *bytes, size_t size)
{
    SureGame game = {.tick = 7};
    SureError error;
    assert_false(sure_game_restore(&game, bytes, size, &error));
    assert_int_equal(error.status, SURE_ERROR_FORMAT);
    assert_memory_equal(&game, &(SureGame){.tick = 7}, sizeof game);
}

static void a_damaged_save_is_refused(void **state)
{
    (void)state;
    Scene scene = course();
    play(&scene, "60 right");
    unsigned char bytes[SURE_GAME_SAVE_SIZE];
    size_t size = sure_game_save(&scene.game, bytes, sizeof bytes);
    for (size_t i = 0; i < size; i++) {
        assert_refused(bytes, i);
        bytes[i] ^= 0x10;
        assert_refused(bytes, size);
        bytes[i] ^= 0x10;
    }
    SureGame bad[] = {scene.game, scene.game, scene.game, scene.game};
    bad[0].level.timer_count = SURE_MAX_TIMERS + 1;
    bad[1].level.internal.timers[0].ticks = 0;
    bad[2].level.internal.timers[scene.game.level.timer_count - 1].subject = UINT16_MAX;
    bad[3].level.internal.drift.x = 1e300;
    for (int i = 0; i < 4; i++) {
        assert_refused(bytes, sure_game_save(&bad[i], bytes, sizeof bytes));
    }
    SureGame full;
    memset(&full, 1, sizeof full);
    assert_true(sure_game_save(&full, NULL, 0) <= SURE_GAME_SAVE_SIZE);
    scene_free(&scene);
}

// With the checksum mended, a changed byte may describe another world, which must then be usable.
static void a_damaged_packed_world_is_refused_or_whole(void **state)
{
    (void)state;
    Scene scene = scene_from("@e\n##\n");
    put(&scene, SURE_THING_PORTAL, {0, 0, 8, 8}, .settings = "target=1,2 until=a on=1");
    unsigned char bytes[2048];
    size_t size = sure_world_pack(scene.world, bytes, sizeof bytes);
    for (size_t i = 0; i < size - 8; i++) {
        unsigned char changed[sizeof bytes];
        memcpy(changed, bytes, size);
        changed[i] ^= 0x05;
        assert_null(sure_world_unpack(bytes, i, NULL, NULL));
        assert_null(sure_world_unpack(changed, size, NULL, NULL));
        ByteWriter writer = sure_writer(changed, size);
        for (size_t at = 0; at < size - 8; at++) {
            sure_write_uint(&writer, changed[at], 1);
        }
        Scene other = scene;
        other.world = sure_world_unpack(changed, sure_write_checksum(&writer), NULL, NULL);
        if (other.world) {
            play(&other, "5 right");
            assert_int_equal(other.game.tick, 5);
            scene_free(&other);
        }
    }
    scene_free(&scene);
}

static void a_snapshot_takes_back_and_gives_back_added_things(void **state)
{
    (void)state;
    Scene scene = course();
    sure_world_seal(scene.world);
    unsigned char before[256];
    unsigned char after[1024];
    size_t before_size = sure_world_save(scene.world, before, sizeof before);
    uint64_t hash = sure_world_hash(scene.world);
    put(&scene, SURE_THING_PICKUP, {30, 50, 4, 4}, .settings = "sets=late");
    size_t after_size = sure_world_save(scene.world, after, sizeof after);
    Scene first = scene;
    play(&first, COURSE_INPUT);
    assert_true(flag_of(&first, "late"));

    assert_true(sure_world_restore(scene.world, before, before_size, NULL));
    assert_int_equal(sure_world_hash(scene.world), hash);
    assert_int_equal(sure_world_pickup_count(scene.world), 5);
    assert_false(sure_world_restore(scene.world, after, after_size - 1, NULL));
    assert_true(sure_world_restore(scene.world, after, after_size, NULL));
    play(&scene, COURSE_INPUT);
    assert_memory_equal(&scene.game, &first.game, sizeof scene.game);
    scene_free(&scene);
}

static void a_step_allocates_nothing(void **state)
{
    (void)state;
    Scene scene = course();
    static unsigned char bytes[1 << 15];
    size_t size = sure_world_pack(scene.world, bytes, sizeof bytes);
    scene_free(&scene);
    Heap heap = {0};
    SureAllocator allocator = heap_allocator(&heap);
    scene.world = sure_world_unpack(bytes, size, &allocator, NULL);
    long calls = heap.calls;
    play(&scene, COURSE_INPUT);
    scene_respawn(&scene);
    assert_true(calls > 0 && happened(&scene, PICKUP) > 0);
    assert_int_equal(heap.calls, calls);
    scene_free(&scene);
}

static void an_edit_keeps_what_has_become_of_the_things(void **state)
{
    (void)state;
    Scene scene = scene_from("@ok....D\n#%%#####\n");
    Scene edited = scene_from("@ok..o.D\n#%%#####\n");
    for (int i = 0; i < 2; i++) {
        put(&scene, SURE_THING_PICKUP, {20, 8, 4, 4});
        put(&edited, SURE_THING_PICKUP, {20, 8, 4, 4}, .settings = "sets=new");
    }
    play(&scene, "14 right");
    edited.game = scene.game;
    sure_game_carry_over(&edited.game, scene.world, edited.world);
    assert_int_equal(edited.game.level.pickups, 3);
    assert_true(flag_of(&edited, "key") && !flag_of(&edited, "all") && !flag_of(&edited, "new"));
    assert_false(is_there(&edited, first_of(edited.world, SURE_THING_PICKUP)));
    assert_int_equal(edited.game.level.timer_count, 2);
    play(&edited, "30");
    assert_int_equal(happened(&edited, CRUMBLE), 2);
    scene_free(&scene);
    scene_free(&edited);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_respawn_puts_back_some_things_and_a_restart_all),
        cmocka_unit_test(queries_and_a_step_function_see_the_view),
        cmocka_unit_test(a_gate_from_code_opens_for_the_last_pickup),
        cmocka_unit_test(a_rule_of_the_game_sets_flags_and_hurts),
        cmocka_unit_test(a_saved_game_goes_on_the_same_in_a_packed_world),
        cmocka_unit_test(a_damaged_save_is_refused),
        cmocka_unit_test(a_damaged_packed_world_is_refused_or_whole),
        cmocka_unit_test(a_snapshot_takes_back_and_gives_back_added_things),
        cmocka_unit_test(a_step_allocates_nothing),
        cmocka_unit_test(an_edit_keeps_what_has_become_of_the_things),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
