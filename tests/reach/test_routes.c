// Routes to goals: both sides of each limit, each kind of move, and slack.
#include "search.h"
#include "surefoot/stages.h"

#include <math.h>

// A floor at y = 160 from x = 0 to 160 with a wall on its left, under open sky.
static Scene yard(int tick_rate, const char *settings)
{
    Scene scene = scene_with(".\n", tick_rate, false);
    add_block(&scene, -16, 0, 16, 176);
    add_block(&scene, 0, 160, 160, 16);
    tune(&scene, settings);
    place(&scene, 40, 160);
    return scene;
}

// The goal is far enough along the top that only a hero who gets onto it can touch it.
static bool climbs(int tick_rate, const char *settings, double height)
{
    Scene scene = yard(tick_rate, settings);
    add_block(&scene, 160, 160 - height, 64, height + 16);
    bool reached = reaches(&scene, 200, 152 - height);
    scene_free(&scene);
    return reached;
}

static Scene gap_scene(const char *settings, double width)
{
    Scene scene = yard(60, settings);
    add_block(&scene, 160 + width, 160, 96, 16);
    return scene;
}

static bool crosses(const char *settings, double width)
{
    Scene scene = gap_scene(settings, width);
    bool reached = reaches(&scene, 240 + width, 152);
    scene_free(&scene);
    return reached;
}

static void a_box_climbs_76_px_and_not_78(void **state)
{
    (void)state;
    assert_true(climbs(60, "body.shape=box", 76));
    assert_true(climbs(60, "body.shape=box", 76.6));
    assert_false(climbs(60, "body.shape=box", 78));
}

static void a_gap_of_152_px_needs_coyote_time(void **state)
{
    (void)state;
    assert_true(crosses("body.shape=box", 152));
    assert_false(crosses("body.shape=box jump.coyote=0", 152));
    assert_true(crosses("snappy", 152));
    assert_false(crosses("jump.coyote=0", 152));
}

static void other_tunings_and_rates_have_their_own_limits(void **state)
{
    (void)state;
    assert_true(climbs(60, "momentum body.shape=box", 131));
    assert_false(climbs(60, "momentum body.shape=box", 133));
    assert_true(climbs(60, "body.shape=box jump.air_jumps=1", 152));
    assert_false(climbs(60, "body.shape=box jump.air_jumps=1", 155));
    // The arc depends on the rate: 73.3 px at 30 Hz, and 79.3 px at 240 Hz.
    assert_true(climbs(30, "body.shape=box", 73));
    assert_false(climbs(30, "body.shape=box", 74));
    assert_true(climbs(240, "body.shape=box", 79));
}

static void a_miss_gives_the_nearest_approach(void **state)
{
    (void)state;
    Scene scene = yard(60, "body.shape=box");
    SureTarget target = square_at(80, 40);
    SureReachDef def = def_for(&scene, &target);
    SureReach *reach = searched(&def);
    SureReachResult result = sure_reach_result(reach);
    assert_false(result.routes[0].reached);
    assert_near(result.routes[0].distance, 160 - 76.694 - 24 - 48, 0.01);
    assert_near(result.air_cell, 2.0 / result.effort, 0);
    sure_reach_destroy(reach);
    scene_free(&scene);
}

// Whether the picture's goal is reached, with no death and with one of `buttons` held on the way.
static bool finishes(const char *picture, const char *settings, unsigned buttons)
{
    Scene scene = scene_from(picture);
    tune(&scene, settings);
    SureTarget target = {sure_world_bounds(scene.world), SURE_TARGET_ZONE};
    SureReachDef def = def_for(&scene, &target);
    SureReach *reach = searched_as_asked(&def);
    const SureRoute *route = sure_reach_result(reach).routes;
    bool reached = route->reached;
    assert_true(!reached || (ticks_holding(route, buttons) > 0 && route->respawns == 0));
    sure_reach_destroy(reach);
    scene_free(&scene);
    return reached;
}

static void each_move_is_found_only_when_it_is_on(void **state)
{
    (void)state;
    const char *cellar = "#####\n#...#\n#.@.#\n#===#\n#...#\n#...#\n#..*#\n#####\n";
    assert_true(finishes(cellar, "snappy", SURE_BUTTON_DOWN));
    assert_false(finishes(cellar, "fall.drop_through=false", 0));

    const char *shaft = "#####\n#.*.#\n#...#\n#...#\n#.H.#\n#.H.#\n#.H.#\n#.H.#\n#.H.#\n#.H.#\n"
                        "#.H.#\n#.H.#\n#@H.#\n#####\n";
    assert_false(finishes(shaft, "snappy", 0));
    assert_true(finishes(shaft, "ladder.speed=90", SURE_BUTTON_UP));
    assert_true(finishes(shaft, "agile ladder.speed=0", SURE_BUTTON_JUMP));

    const char *crawl = "########\n#..##..#\n#@....*#\n########\n";
    assert_false(finishes(crawl, "snappy", 0));
    assert_true(finishes(crawl, "agile", SURE_BUTTON_DOWN));

    const char *spikes = "###########\n#.........#\n#@.......*#\n###^^^^####\n###########\n";
    assert_false(finishes(spikes, "agile dash.speed=0 jump.speed=50", 0));
    assert_true(finishes(spikes, "agile jump.speed=50", SURE_BUTTON_DASH));
}

static void a_short_hop_keeps_clear_of_spikes_above(void **state)
{
    (void)state;
    const char *tunnel = "##########\n#^^^^^^^^#\n#........#\n#........#\n#........#\n"
                         "#........#\n#@..^...*#\n##########\n";
    assert_true(finishes(tunnel, "snappy", SURE_BUTTON_JUMP));
    assert_false(finishes(tunnel, "jump.cut=1", 0));
}

static void it_waits_for_moving_platforms(void **state)
{
    (void)state;
    // Each ferry starts far away. Their periods differ, so they meet only after some laps.
    Scene scene = gap_scene("snappy", 900);
    const SureRect ferries[] = {{500, 160, 40, 8}, {950, 160, 40, 8}};
    SureTarget target = square_at(1140, 152);
    SureReachDef def = def_for(&scene, &target);
    def.effort = 0;
    for (int i = 0; i < 2; i++) {
        add_ferry(&scene, ferries[i], (SureVec2){-260 - 40 * i, 0}, 50 + 20 * i);
        SureReach *reach = searched(&def);
        assert_int_equal(sure_reach_result(reach).goals_reached, i);
        sure_reach_destroy(reach);
    }
    scene_free(&scene);
}

static SureJump only_jump_across(double width)
{
    Scene scene = gap_scene("body.shape=box", width);
    SureTarget target = square_at(240 + width, 152);
    SureReachDef def = def_for(&scene, &target);
    SureReach *reach = searched(&def);
    const SureRoute *route = sure_reach_result(reach).routes;
    assert_true(route->reached);
    assert_int_equal(route->jump_count, 1);
    SureJump jump = route->jumps[0];
    sure_reach_destroy(reach);
    scene_free(&scene);
    return jump;
}

// Counts the ticks on which a held jump, out of a run from the spawn, gets across.
static int presses_that_cross(double width)
{
    Scene scene = gap_scene("body.shape=box", width);
    SureGameDef def = game_of(&scene);
    int count = 0;
    for (int press = 1; press < 80; press++) {
        SureGame game;
        sure_game_init(&game, &def);
        while (game.tick < press + 50) {
            unsigned jump = game.tick + 1 >= press ? SURE_BUTTON_JUMP : 0;
            sure_game_step(&game, &def, sure_buttons(SURE_BUTTON_RIGHT | jump, 0), NULL);
        }
        count += game.hero.mover.position.x > 200 && (game.hero.mover.flags & SURE_MOVER_ON_FLOOR);
    }
    scene_free(&scene);
    return count;
}

static void slack_is_the_presses_that_work(void **state)
{
    (void)state;
    SureJump easy = only_jump_across(140);
    assert_int_equal(easy.early + 1 + easy.late, presses_that_cross(140));
    assert_true(easy.early >= 3 && easy.late >= 3);

    double widest = 152;
    while (presses_that_cross(widest + 1) > 0) {
        widest++;
    }
    SureJump perfect = only_jump_across(widest);
    assert_int_equal(perfect.early + perfect.late, 0);
}

static void a_longer_way_beats_a_perfect_frame(void **state)
{
    (void)state;
    // The gap can just be jumped. Stepping stones above it start from behind the spawn.
    Scene scene = gap_scene("body.shape=box", 158);
    add_block(&scene, 0, 100, 24, 4);
    add_block(&scene, 60, 40, 240, 4);
    SureTarget target = square_at(398, 152);
    SureReachDef def = def_for(&scene, &target);
    SureReach *reach = searched(&def);
    const SureRoute *route = sure_reach_result(reach).routes;
    assert_true(route->jump_count >= 2);
    for (int i = 0; i < route->jump_count; i++) {
        assert_true(route->jumps[i].early + route->jumps[i].late >= 3);
    }
    sure_reach_destroy(reach);
    scene_free(&scene);
}

static void a_route_over_flat_ground_is_one_run(void **state)
{
    (void)state;
    Scene scene = yard(60, "snappy");
    SureTarget target = square_at(150, 152);
    SureReachDef def = def_for(&scene, &target);
    SureReach *reach = searched(&def);
    const SureRoute *route = sure_reach_result(reach).routes;
    assert_int_equal(ticks_holding(route, SURE_BUTTON_RIGHT), route->tick_count);
    assert_int_equal(ticks_holding(route, ~(unsigned)SURE_BUTTON_RIGHT), 0);
    sure_reach_destroy(reach);
    scene_free(&scene);
}

enum {
    BUTTON_GLIDE = SURE_BUTTON_USER << 2
};

// It works only together with a direction, to show that nothing is assumed about a new button.
static void step_with_glide(SureCharacter *hero, const SureRules *rules, const SureWorld *world,
                            SureTick tick, SureButtons buttons, SureStepResult *result,
                            void *context)
{
    (void)context;
    SureStep step = sure_step_begin(hero, rules, world, tick, buttons, result);
    sure_step_run(&step);
    sure_step_jump(&step);
    if ((step.held & BUTTON_GLIDE) && step.axis != 0) {
        step.max_fall_speed = 40;
    }
    sure_step_fall(&step);
    sure_step_move(&step);
    sure_step_settle(&step);
}

static void a_move_of_the_users_is_found(void **state)
{
    (void)state;
    Scene scene = gap_scene("snappy", 320);
    assert_false(reaches(&scene, 560, 152));
    scene.step = step_with_glide;
    assert_true(reaches(&scene, 560, 152));
    scene_free(&scene);
}

enum {
    TAG_KEY = 1,
    TAG_SPRING
};

typedef struct Quest {
    int32_t has_key;
    int32_t ticks_played;
} Quest;

// The door is on layer 2, which the rules in `context` leave out of the body's mask.
static void step_with_door(SureGame *game, void *extra, const SureGameDef *def, SureButtons buttons,
                           SureStepResult *result, void *context)
{
    Quest *quest = extra;
    SureGameDef now = *def;
    now.rules = quest->has_key ? context : def->rules;
    sure_game_step(game, &now, buttons, result);
    quest->ticks_played++;
    for (int i = 0; i < result->move.zone_count; i++) {
        quest->has_key |= result->move.zones[i].piece.tag == TAG_KEY;
        if (result->move.zones[i].piece.tag == TAG_SPRING && result->move.zones[i].entered) {
            sure_character_launch(&game->hero, (SureVec2){0, -560});
        }
    }
}

static uint64_t key_of_quest(const SureGame *game, const void *extra, void *context)
{
    (void)game;
    (void)context;
    return (uint64_t)((const Quest *)extra)->has_key;
}

static void add_thing(Scene *scene, SureRect box, SureRole role, uint32_t layers, uint32_t tag)
{
    SureShapeDef shape = sure_shape_def_default(sure_box(box.x, box.y, box.width, box.height));
    shape.surface.role = role;
    shape.surface.layers = layers;
    shape.surface.tag = tag;
    assert_true(sure_world_add_shape(scene->world, &shape, NULL).generation);
}

static void a_spring_leads_to_the_key_of_a_door(void **state)
{
    (void)state;
    Scene scene = yard(60, "snappy");
    add_block(&scene, 0, -16, 160, 16);
    add_thing(&scene, (SureRect){100, 0, 16, 160}, SURE_ROLE_SOLID, 2, 0);
    add_thing(&scene, (SureRect){8, 16, 8, 8}, SURE_ROLE_ZONE, 1, TAG_KEY);
    SureRules unlocked;
    SureTuning tuning = scene.rules.tuning;
    tuning.body.mask = 1;
    assert_true(sure_rules_prepare(&unlocked, &tuning, 60, NULL));
    SureTarget target = square_at(140, 152);
    for (int springs = 0; springs < 2; springs++) {
        SureReachDef def = def_for(&scene, &target);
        def.play.step = step_with_door;
        def.play.key = key_of_quest;
        def.play.context = &unlocked;
        def.play.extra_size = sizeof(Quest);
        def.play.buttons = SURE_BUTTON_LEFT | SURE_BUTTON_RIGHT | SURE_BUTTON_JUMP;
        SureReach *reach = searched(&def);
        assert_int_equal(sure_reach_result(reach).goals_reached, springs);
        sure_reach_destroy(reach);
        add_thing(&scene, (SureRect){0, 156, 16, 4}, SURE_ROLE_ZONE, 1, TAG_SPRING);
    }
    scene_free(&scene);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_box_climbs_76_px_and_not_78),
        cmocka_unit_test(a_gap_of_152_px_needs_coyote_time),
        cmocka_unit_test(other_tunings_and_rates_have_their_own_limits),
        cmocka_unit_test(a_miss_gives_the_nearest_approach),
        cmocka_unit_test(each_move_is_found_only_when_it_is_on),
        cmocka_unit_test(a_short_hop_keeps_clear_of_spikes_above),
        cmocka_unit_test(it_waits_for_moving_platforms),
        cmocka_unit_test(slack_is_the_presses_that_work),
        cmocka_unit_test(a_longer_way_beats_a_perfect_frame),
        cmocka_unit_test(a_route_over_flat_ground_is_one_run),
        cmocka_unit_test(a_move_of_the_users_is_found),
        cmocka_unit_test(a_spring_leads_to_the_key_of_a_door),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
