// What holds under random tunings and random input.
#include "support/moves.h"

static const char course[] = "######################\n"
                             "#....................#\n"
                             "#..===....##H##......#\n"
                             "#...........H.....#..#\n"
                             "#.===.......H.....#..#\n"
                             "#...###.../\\H.....#..#\n"
                             "#.@....../##H.......^#\n"
                             "######################\n";

static uint32_t roll(uint64_t *seed, uint32_t sides)
{
    *seed = *seed * 6364136223846793005ULL + 1442695040888963407ULL;
    return (uint32_t)(*seed >> 33) % sides;
}

static SureButtons fidget(SureButtons buttons, uint64_t *seed)
{
    uint32_t choice = roll(seed, 40);
    if (choice < 7) { // up and down are held less often than the rest
        unsigned bit = 1U << choice;
        bool rare = bit & (SURE_BUTTON_UP | SURE_BUTTON_DOWN | SURE_BUTTON_UP_JUMP);
        buttons.held = (uint16_t)((buttons.held & ~bit) | (roll(seed, rare ? 4 : 2) ? 0 : bit));
    }
    if (choice == 8) {
        buttons.held ^= SURE_BUTTON_SPRINT;
    }
    return choice == 7 ? sure_buttons(buttons.held, (roll(seed, 9) - 4.0) / 4) : buttons;
}

// Mostly within the slider, and now and then a word or a hard limit.
static double random_value(const SureTunable *row, uint64_t *seed)
{
    uint32_t choice = roll(seed, 14);
    if (choice == 11 && row->words[0].text) {
        return row->words[0].value;
    }
    if (choice > 10) {
        return choice == 12 ? row->max : row->min;
    }
    double value = row->slider_min + (row->slider_max - row->slider_min) * choice / 10;
    return row->type == SURE_TUNABLE_NUMBER ? value : (int)value;
}

static Scene random_scene(uint64_t *seed)
{
    Scene scene = scene_with(course, roll(seed, 3) ? 60 : 20 + (int)roll(seed, 200), roll(seed, 2));
    SureSurface odd = sure_surface_default();
    add_platform(&scene, (SureRect){230, 100, 40, 6}, odd, (SureVec2){10, -60}, 50);
    odd.friction = 0.2;
    odd.conveyor = 40;
    add_platform(&scene, (SureRect){16, 110, 12, 4}, odd, (SureVec2){0, 0}, 0);
    put(&scene, SURE_THING_WATER, {100, 70, 90, 60});
    SureTuning tuning;
    sure_tuning_preset(&tuning, sure_preset_name((int)roll(seed, 4)), NULL);
    for (uint32_t changes = roll(seed, 12); changes > 0; changes--) {
        const SureTunable *row = sure_tunable_at((int)roll(seed, (uint32_t)sure_tunable_count()));
        SureTuning changed = tuning;
        sure_tuning_set(&changed, row->key, random_value(row, seed), NULL);
        tuning = sure_rules_prepare(&scene.rules, &changed, scene.rules.tick_rate, NULL) ? changed
                                                                                         : tuning;
    }
    assert_true(sure_rules_prepare(&scene.rules, &tuning, scene.rules.tick_rate, NULL));
    tune(&scene, "");
    return scene;
}

static void every_stage(SureCharacter *hero, const SureRules *rules, const SureWorld *world,
                        SureTick tick, SureButtons buttons, SureStepResult *result, void *context)
{
    static void (*const stages[])(SureStep *) = {
        sure_step_climb,      sure_step_crouch, sure_step_dash, sure_step_run,   sure_step_jump,
        sure_step_wall_slide, sure_step_fall,   sure_step_move, sure_step_settle};
    (void)context;
    SureStep step = sure_step_begin(hero, rules, world, tick, buttons, result);
    for (size_t i = 0; i < sizeof stages / sizeof stages[0]; i++) {
        stages[i](&step);
    }
}

static void assert_sound(const SureCharacter *hero, const SureRules *rules)
{
    unsigned char bytes[SURE_CHARACTER_SAVE_SIZE];
    SureCharacter copy;
    size_t size = sure_character_save(hero, bytes, sizeof bytes);
    assert_true(sure_character_restore(&copy, bytes, size, NULL)); // so every number is finite
    if (hero->mover.flags & SURE_MOVER_ON_FLOOR) {
        assert_true(hero->inherited == 0);
        assert_int_equal(hero->coyote | hero->wall_coyote | hero->air_jumps_used, 0);
    }
    assert_true(hero->air_jumps_used <= rules->tuning.jump.air_jumps);
    assert_int_equal(hero->impulse.x != 0 || hero->impulse.y != 0 || hero->inherited != 0,
                     !!(hero->flags & SURE_CHARACTER_PUSHED));
}

static void the_plain_step_gives_the_same_bits_as_the_public_stages(void **state)
{
    (void)state;
    for (uint64_t run = 1; run <= 120; run++) {
        uint64_t seed = run;
        Scene scene = random_scene(&seed);
        SureGameDef built_in = scene_def(&scene);
        SureGameDef composed = built_in;
        composed.step = every_stage;
        SureButtons buttons = {0};
        for (int tick = 0; tick < 600; tick++) {
            if (roll(&seed, 200) == 0) {
                double x = roll(&seed, 600) - 300.0;
                sure_character_impulse(&scene.game.hero, (SureVec2){x, roll(&seed, 900) - 500.0});
            }
            if (roll(&seed, 150) == 0) {
                sure_character_turn(&scene.game.hero, &scene.rules, scene.world, scene.game.tick,
                                    (SureGravity)roll(&seed, 4));
            }
            SureGame twin = scene.game;
            SureStepResult result;
            buttons = fidget(buttons, &seed);
            sure_game_step(&scene.game, &built_in, buttons, &scene.result);
            sure_game_step(&twin, &composed, buttons, &result);
            if (sure_game_hash(&twin) != sure_game_hash(&scene.game) ||
                result.events != scene.result.events || result.helped != scene.result.helped) {
                fail_msg("seed %d differs at tick %d", (int)run, (int)twin.tick);
            }
            assert_int_equal(result.move_events, scene.result.move_events);
            assert_sound(&scene.game.hero, &scene.rules);
        }
        scene_free(&scene);
    }
}

// Two heroes in a world whose tiles and driven platform change as they play.
typedef struct Moment {
    SureGame games[2];
    SureButtons buttons[2];
    uint64_t seed;
} Moment;

static uint64_t advance(Moment *moment, Scene *scene, SureId driven)
{
    SureGameDef def = scene_def(scene);
    SureTick tick = moment->games[0].tick + 1;
    SureVec2 offset = sure_world_offset(scene->world, driven, tick - 1);
    offset.x += roll(&moment->seed, 3) - 1.0;
    assert_true(sure_world_move_shape(scene->world, driven, tick, offset, NULL));
    if (roll(&moment->seed, 20) == 0) {
        int column = 1 + (int)roll(&moment->seed, 20);
        assert_true(sure_world_set_tile(scene->world, scene->grid, column, 4,
                                        (SureTile)roll(&moment->seed, 3), NULL));
    }
    uint64_t hash = sure_world_hash(scene->world);
    for (int i = 0; i < 2; i++) {
        moment->buttons[i] = fidget(moment->buttons[i], &moment->seed);
        sure_game_step(&moment->games[i], &def, moment->buttons[i], NULL);
        hash = hash * 31 + sure_game_hash(&moment->games[i]);
    }
    return hash;
}

enum {
    RUN_TICKS = 300
};

static void assert_restores_at(int saved_tick, Moment moment, Scene *scene, SureId driven)
{
    static unsigned char world[8192];
    unsigned char heroes[2][SURE_CHARACTER_SAVE_SIZE];
    uint64_t hashes[RUN_TICKS];
    for (int tick = 0; tick < saved_tick; tick++) {
        advance(&moment, scene, driven);
    }
    Moment saved = moment;
    size_t size = sure_world_save(scene->world, world, sizeof world);
    assert_true(size <= sizeof world);
    for (int i = 0; i < 2; i++) {
        sure_character_save(&moment.games[i].hero, heroes[i], sizeof heroes[i]);
        saved.games[i].hero = (SureCharacter){0};
    }
    for (int tick = saved_tick; tick < RUN_TICKS; tick++) {
        hashes[tick] = advance(&moment, scene, driven);
    }
    assert_true(sure_world_restore(scene->world, world, size, NULL));
    for (int i = 0; i < 2; i++) {
        assert_true(
            sure_character_restore(&saved.games[i].hero, heroes[i], sizeof heroes[i], NULL));
    }
    for (int tick = saved_tick; tick < RUN_TICKS; tick++) {
        assert_int_equal(advance(&saved, scene, driven), hashes[tick]);
    }
}

static void a_run_restored_at_any_tick_goes_on_the_same(void **state)
{
    (void)state;
    for (uint64_t run = 1; run <= 40; run++) {
        uint64_t seed = run;
        Scene scene = random_scene(&seed);
        SureId driven = add_platform(&scene, (SureRect){24, 106, 40, 6}, sure_surface_default(),
                                     (SureVec2){0, 0}, 0);
        sure_world_seal(scene.world);
        place(&scene, 40, 106);
        Moment start = {.games = {scene.game, scene.game}, .seed = seed};
        assert_restores_at((int)roll(&seed, RUN_TICKS), start, &scene, driven);
        scene_free(&scene);
    }
}

static void every_byte_of_a_character_is_saved_and_guarded(void **state)
{
    (void)state;
    SureCharacter hero = {.facing = 1};
    unsigned char bytes[SURE_CHARACTER_SAVE_SIZE + 1] = {0};
    size_t size = sure_character_save(&hero, NULL, 0);
    assert_int_equal(size, 144);
    for (size_t i = 0; i < sizeof hero; i++) {
        SureCharacter changed = hero;
        SureCharacter read;
        bool is_small =
            i == offsetof(SureCharacter, gravity) || i == offsetof(SureCharacter, dash_y);
        unsigned char flipped = is_small ? 0x01 : 0x11;
        ((unsigned char *)&changed)[i] ^= i == offsetof(SureCharacter, facing) ? 0xFE : flipped;
        assert_int_not_equal(sure_character_hash(&changed), sure_character_hash(&hero));
        size = sure_character_save(&changed, bytes, SURE_CHARACTER_SAVE_SIZE);
        assert_true(sure_character_restore(&read, bytes, size, NULL));
        assert_memory_equal(&read, &changed, sizeof read);
        assert_true(sure_character_restore(&read, bytes, SURE_CHARACTER_SAVE_SIZE, NULL));
        assert_memory_equal(&read, &changed, sizeof read);
    }
    SureCharacter untouched = hero;
    assert_false(sure_character_restore(&untouched, bytes, size + 1, NULL));
    for (size_t i = 0; i < size; i++) {
        assert_false(sure_character_restore(&untouched, bytes, i, NULL));
        bytes[i] ^= 4;
        assert_false(sure_character_restore(&untouched, bytes, size, NULL));
        bytes[i] ^= 4;
    }
    assert_memory_equal(&untouched, &hero, sizeof hero);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_plain_step_gives_the_same_bits_as_the_public_stages),
        cmocka_unit_test(a_run_restored_at_any_tick_goes_on_the_same),
        cmocka_unit_test(every_byte_of_a_character_is_saved_and_guarded),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
