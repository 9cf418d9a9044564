// The tables of state fields cover the state, and saving, hashing and the search do as they say.
#define STATE_NOTE(text) text

#include "reach/gap.h"
#include "reach/thing_keys.h"
#include "search.h"
#include "support/things.h"

enum {
    SITUATIONS = 2
};

// A search with a step function and a rule of the game's own, in a level with a platform.
typedef struct Fixture {
    Scene scene;
    Memory memory;
    Problem problem;
    SureGame situations[SITUATIONS]; // between them, every rule of the key comes into play
} Fixture;

static void own_step(SureCharacter *hero, const SureRules *rules, const SureWorld *world,
                     SureTick tick, SureButtons buttons, SureStepResult *result, void *context)
{
    (void)context;
    sure_character_step(hero, rules, world, tick, buttons, result);
}

static void own_rule(SureGame *game, const SureGameDef *def, SureButtons buttons,
                     SureStepResult *result)
{
    (void)def;
    (void)result;
    game->own[0] = buttons.held;
}

static int set_up(void **state)
{
    static Fixture fixture;
    fixture.scene = scene_from("..@..\n#####\n");
    tune(&fixture.scene, "dash.speed=400");
    SureId ferry = add_ferry(&fixture.scene, (SureRect){0, 0, 32, 8}, (SureVec2){200, 0}, 60);
    SureGameDef game = scene_def(&fixture.scene);
    game.step = own_step;
    game.rule = own_rule;
    SurePlayDef play = sure_play_def_default(&game);
    assert_true(sure_problem_init(&fixture.problem, &play, &fixture.memory, (SureRect){0}));
    fixture.situations[0].hero.flags = SURE_CHARACTER_PUSHED;
    fixture.situations[1].hero.mover =
        (SureMover){.floor = ferry, .flags = SURE_MOVER_ON_FLOOR | SURE_MOVER_RIDING};
    *state = &fixture;
    return 0;
}

static int tear_down(void **state)
{
    Fixture *fixture = *state;
    sure_problem_free(&fixture->problem, &fixture->memory);
    scene_free(&fixture->scene);
    return 0;
}

static Key key_of(const Fixture *fixture, const SureGame *game)
{
    Resolution resolution = sure_resolution(&fixture->problem, 1);
    NearThings things = sure_things_near(&fixture->problem, point_rect(game->hero.mover.position));
    Surroundings near = {sure_platforms_near(&fixture->problem, (SureRect){0}), &things};
    Keys keys;
    sure_keys(&keys, &fixture->problem, &resolution, &near, game, respawn_key(game));
    return key_add(key_add(0, keys.untimed), keys.timed_sum);
}

// The hero comes first in a game, so the offsets of both tables are also offsets into a game.
_Static_assert(offsetof(SureGame, hero) == 0, "the hero comes first");
static const StateField *const tables[] = {character_fields, game_fields};

// Changes one number of a field by enough for any rule of the key to see.
static SureGame with_change(SureGame game, const StateField *field, size_t index)
{
    unsigned char *at = (unsigned char *)&game + field->offset + index * number_size(field->type);
    if (field->type == NUMBER_DOUBLE) {
        double value;
        memcpy(&value, at, sizeof value);
        value += 100;
        memcpy(at, &value, sizeof value);
    } else {
        *at ^= SURE_MOVER_ON_FLOOR | SURE_BUTTON_JUMP | SURE_STATE_USER;
    }
    return game;
}

static void check_each_number(const Fixture *fixture,
                              void (*check)(const Fixture *, const StateField *, size_t))
{
    for (size_t table = 0; table < sizeof tables / sizeof tables[0]; table++) {
        for (const StateField *field = tables[table]; field->name; field++) {
            for (size_t i = 0; i < field_length(field); i++) {
                check(fixture, field, i);
            }
        }
    }
}

static void every_byte_is_in_one_row(void **state)
{
    (void)state;
    int rows[sizeof(SureGame)] = {0};
    for (size_t table = 0; table < sizeof tables / sizeof tables[0]; table++) {
        for (const StateField *field = tables[table]; field->name; field++) {
            for (size_t i = 0; i < field_length(field) * number_size(field->type); i++) {
                rows[field->offset + i]++;
            }
            if (!field_is_always_keyed(field) && !field->note) {
                fail_msg("%s needs a note on its key", field->name);
            }
        }
    }
    for (size_t i = 0; i < sizeof(SureGame); i++) {
        if (rows[i] != 1) {
            fail_msg("byte %zu of a game is in %d rows; see src/controller/state.h", i, rows[i]);
        }
    }
}

static void check_key(const Fixture *fixture, const StateField *field, size_t index)
{
    if (field->key == KEY_BY_RULE && field->offset >= offsetof(SureGame, level)) {
        return; // These mean nothing without things, and have the next test.
    }
    bool keyed = false;
    for (int i = 0; i < SITUATIONS; i++) {
        SureGame changed = with_change(fixture->situations[i], field, index);
        keyed |= key_of(fixture, &changed) != key_of(fixture, &fixture->situations[i]);
    }
    if (keyed == (field->key == KEY_IGNORED)) {
        fail_msg("number %zu of %s is not keyed as its row says", index, field->name);
    }
}

static void every_field_is_keyed_or_ignored_as_its_row_says(void **state)
{
    check_each_number(*state, check_key);
}

static bool changes_key(const Fixture *fixture, SureLevelState level)
{
    SureGame game = fixture->scene.game;
    Key before = key_of(fixture, &game);
    game.level = level;
    return key_of(fixture, &game) != before;
}

static void things_are_keyed_only_where_they_can_change_the_way_on(void **state)
{
    (void)state;
    enum {
        COIN,
        KEY,
        FAR_BLOCK,
        NEAR_CRUMBLE,
        FAR_CRUMBLE,
        NEAR_ENEMY
    };
    Fixture fixture = {.scene = scene_from("ok.@....................b..D\n"
                                           "##%#######################%#\n")};
    put(&fixture.scene, SURE_THING_ENEMY, {80, 0, 16, 16});
    SureGameDef game = scene_def(&fixture.scene);
    SurePlayDef play = sure_play_def_default(&game);
    assert_true(sure_problem_init(&fixture.problem, &play, &fixture.memory, (SureRect){0}));

    assert_false(changes_key(&fixture, (SureLevelState){1, .internal.gone = {1 << COIN}}));
    assert_false(changes_key(&fixture, (SureLevelState){.internal.gone = {1 << KEY}}));
    assert_true(changes_key(&fixture, (SureLevelState){.internal.flags = 1}));
    assert_true(changes_key(&fixture, (SureLevelState){.internal.kept_gravity = 1}));
    assert_true(changes_key(&fixture, (SureLevelState){.internal.gone = {1 << NEAR_ENEMY}}));
    assert_true(changes_key(&fixture, (SureLevelState){.internal.gone = {1 << FAR_BLOCK}}));
    SureLevelState crumbled = {.timer_count = 1};
    crumbled.internal.timers[0] = (struct SureTimer){NEAR_CRUMBLE, 10};
    assert_true(changes_key(&fixture, crumbled));
    crumbled.internal.timers[0].subject = FAR_CRUMBLE;
    crumbled.internal.gone[0] = 1 << FAR_CRUMBLE;
    assert_false(changes_key(&fixture, crumbled));
    void *made = &fixture;
    tear_down(&made);
}

// This includes the bits that have no meaning yet, with every button held.
static void every_flag_but_struck_is_keyed(void **state)
{
    SureGame game = {.hero.held = UINT16_MAX};
    Key unflagged = key_of(*state, &game);
    for (unsigned flag = 1; flag <= UINT16_MAX; flag <<= 1) {
        game.hero.flags = (uint16_t)flag;
        assert_int_equal(key_of(*state, &game) == unflagged, flag == SURE_CHARACTER_STRUCK);
    }
}

static void check_hash(const Fixture *fixture, const StateField *field, size_t index)
{
    const SureGame *game = &fixture->situations[0];
    SureGame changed = with_change(*game, field, index);
    bool hashed = sure_game_hash(&changed) != sure_game_hash(game);
    if (hashed == ((field->storage & STORE_ID) != 0)) {
        fail_msg("number %zu of %s is not hashed as its row says", index, field->name);
    }
}

static void every_field_but_an_id_is_in_a_games_hash(void **state)
{
    check_each_number(*state, check_hash);
}

static void a_character_with_every_field_set_is_saved_whole(void **state)
{
    (void)state;
    SureCharacter hero;
    memset(&hero, 1, sizeof hero);
    unsigned char bytes[SURE_CHARACTER_SAVE_SIZE];
    size_t size = sure_character_save(&hero, bytes, sizeof bytes);
    assert_in_range(size, 1, sizeof bytes);
    SureCharacter restored;
    assert_true(sure_character_restore(&restored, bytes, size, NULL));
    assert_memory_equal(&restored, &hero, sizeof hero);
}

// A state in a later release, and its tables before and after it grew.
typedef struct Grown {
    double old, charge;
    uint16_t timer;
} Grown;

static const StateField before[] = {
    {STATE_FIELD(Grown, old), NUMBER_DOUBLE, STORE_ALWAYS, KEY_EXACT, NULL}, {0}};
static const StateField after[] = {
    {STATE_FIELD(Grown, old), NUMBER_DOUBLE, STORE_ALWAYS, KEY_EXACT, NULL},
    {STATE_FIELD(Grown, charge), NUMBER_DOUBLE, STORE_UNLESS_ZERO, KEY_EXACT, NULL},
    {STATE_FIELD(Grown, timer), NUMBER_16, STORE_UNLESS_ZERO, KEY_TIMER, NULL},
    {0}};

static ByteWriter written(const StateField *fields, Grown grown)
{
    static unsigned char bytes[64];
    ByteWriter writer = sure_writer(bytes, sizeof bytes);
    sure_state_write(&writer, fields, &grown);
    return writer;
}

static Key grown_key(Grown grown)
{
    Cells four_ticks = {.timer = 0.25};
    return key_add_fields(0, after, FIELD_COUNT(after), &grown, &four_ticks);
}

static void a_new_field_that_is_zero_changes_nothing(void **state)
{
    (void)state;
    Grown grown = {.old = 3, .charge = -0.0};
    assert_int_equal(written(after, grown).hash, written(before, grown).hash);
    assert_int_equal(grown_key(grown),
                     key_add_fields(0, before, FIELD_COUNT(before), &grown, &(Cells){0}));
}

static void a_new_field_is_read_back_and_an_earlier_table_refuses_it(void **state)
{
    (void)state;
    const Grown cases[] = {{3, 0, 0}, {3, 0.5, 0}, {3, 0, 300}, {3, 0.5, 300}};
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        ByteWriter writer = written(after, cases[i]);
        ByteReader reader = {.bytes = writer.bytes, .size = writer.size};
        Grown read = {0};
        assert_true(sure_state_read(&reader, after, &read) && !reader.failed);
        assert_near(read.old, 3, 0);
        assert_near(read.charge, cases[i].charge, 0);
        assert_int_equal(read.timer, cases[i].timer);
        reader.at = 0;
        assert_int_equal(sure_state_read(&reader, before, &read), i == 0);
    }
}

static void a_new_timer_is_keyed_by_its_cell(void **state)
{
    (void)state;
    Key one_tick = grown_key((Grown){.timer = 1});
    assert_int_not_equal(grown_key((Grown){.timer = 0}), one_tick);
    assert_int_equal(grown_key((Grown){.timer = 4}), one_tick);
    assert_int_not_equal(grown_key((Grown){.timer = 5}), one_tick);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_byte_is_in_one_row),
        cmocka_unit_test(every_field_is_keyed_or_ignored_as_its_row_says),
        cmocka_unit_test(things_are_keyed_only_where_they_can_change_the_way_on),
        cmocka_unit_test(every_flag_but_struck_is_keyed),
        cmocka_unit_test(every_field_but_an_id_is_in_a_games_hash),
        cmocka_unit_test(a_character_with_every_field_set_is_saved_whole),
        cmocka_unit_test(a_new_field_that_is_zero_changes_nothing),
        cmocka_unit_test(a_new_field_is_read_back_and_an_earlier_table_refuses_it),
        cmocka_unit_test(a_new_timer_is_keyed_by_its_cell),
    };
    return cmocka_run_group_tests(tests, set_up, tear_down);
}
