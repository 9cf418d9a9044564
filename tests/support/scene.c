#include "support/scene.h"

#include <stdlib.h>
#include <string.h>

static size_t widest_row(const char *picture, size_t *rows)
{
    size_t widest = 0;
    for (*rows = 0; *picture; ++*rows) {
        size_t length = strcspn(picture, "\n");
        widest = length > widest ? length : widest;
        picture += length + (picture[length] == '\n');
    }
    return widest;
}

static char *flipped(const char *picture, size_t columns, size_t rows)
{
    char *copy = test_calloc(rows * (columns + 1) + 1, 1);
    for (char *row = copy; *picture; row += columns + 1) {
        size_t length = strcspn(picture, "\n");
        memset(row, '.', columns);
        row[columns] = '\n';
        for (size_t i = 0; i < length; i++) {
            char c = picture[i];
            row[columns - 1 - i] = (char)(c == '/' ? '\\' : c == '\\' ? '/' : c);
        }
        picture += length + (picture[length] == '\n');
    }
    return copy;
}

static void require(bool success, const SureError *error)
{
    if (!success) {
        fail_msg("%s", error->message);
    }
}

static void restart(Scene *scene)
{
    SureGameDef def = scene_def(scene);
    sure_game_init(&scene->game, &def);
    scene->game.hero.facing = scene->mirrored ? -1 : 1;
}

Scene scene_with(const char *picture, int tick_rate, bool mirrored)
{
    SureError error;
    SureWorldDef def = sure_world_def_default();
    def.tick_rate = tick_rate;
    size_t rows = 0;
    size_t columns = widest_row(picture, &rows);
    Scene scene = {.world = sure_world_create(&def, &error),
                   .mirrored = mirrored,
                   .width = 16.0 * (double)columns};
    require(scene.world, &error);
    char *copy = flipped(picture, columns, rows);
    scene.grid =
        sure_world_add_picture(scene.world, mirrored ? copy : picture, &scene.spawn, &error);
    test_free(copy);
    require(scene.grid.generation, &error);
    SureTuning tuning = sure_tuning_default();
    require(sure_rules_prepare(&scene.rules, &tuning, tick_rate, &error), &error);
    restart(&scene);
    return scene;
}

Scene scene_from(const char *picture)
{
    return scene_with(picture, 60, false);
}

void scene_free(Scene *scene)
{
    sure_world_destroy(scene->world);
    scene->world = NULL;
}

SureGameDef scene_def(const Scene *scene)
{
    return (SureGameDef){.rules = &scene->rules,
                         .world = scene->world,
                         .spawn = scene->spawn,
                         .bottom = SURE_UNLIMITED,
                         .step = scene->step,
                         .top = -SURE_UNLIMITED,
                         .left = -SURE_UNLIMITED,
                         .right = SURE_UNLIMITED};
}

void tune(Scene *scene, const char *settings)
{
    SureError error;
    SureTuning tuning = scene->rules.tuning;
    while (*(settings += strspn(settings, " "))) {
        char word[96] = "";
        size_t length = strcspn(settings, " ");
        assert_true(length < sizeof word);
        memcpy(word, settings, length);
        settings += length;
        char *equals = strchr(word, '=');
        if (equals) {
            *equals = '\0';
        }
        require(equals ? sure_tuning_set_text(&tuning, word, equals + 1, &error)
                       : sure_tuning_preset(&tuning, word, &error),
                &error);
    }
    require(sure_rules_prepare(&scene->rules, &tuning, scene->rules.tick_rate, &error), &error);
    if (scene->game.tick == 0) {
        restart(scene);
    }
}

void place(Scene *scene, double x, double y)
{
    scene->spawn = (SureVec2){scene->mirrored ? scene->width - x : x, y};
    restart(scene);
}

static SureReplay *parse_script(const char *script)
{
    size_t length = strlen(script);
    char *lines = test_malloc(length + 1);
    for (size_t i = 0; i < length; i++) {
        lines[i] = (char)(script[i] == ';' ? '\n' : script[i]);
    }
    SureError error;
    SureReplay *input = sure_replay_parse(lines, length, NULL, NULL, &error);
    test_free(lines);
    require(input, &error);
    return input;
}

static void start_counting(Scene *scene)
{
    scene->events = 0;
    scene->move_events = 0;
    scene->helped = 0;
    memset(scene->event_counts, 0, sizeof scene->event_counts);
    memset(scene->happenings, 0, sizeof scene->happenings);
    scene->top = hero_y(scene);
    scene->air_ticks = 0;
}

static void play_tick(Scene *scene, SureButtons buttons)
{
    if (scene->mirrored) {
        unsigned sides = buttons.held & (SURE_BUTTON_LEFT | SURE_BUTTON_RIGHT);
        buttons.held =
            (uint16_t)((buttons.held ^ sides) | (sides >> 1) | (sides << 1 & SURE_BUTTON_RIGHT));
        buttons.axis = (int16_t)-buttons.axis;
    }
    SureGameDef def = scene_def(scene);
    sure_game_step(&scene->game, &def, buttons, &scene->result);
    scene->events |= scene->result.events;
    scene->move_events |= scene->result.move_events;
    scene->helped |= scene->result.helped;
    for (int bit = 0; bit < 32; bit++) {
        scene->event_counts[bit] += (int)(scene->result.events >> bit & 1);
    }
    for (int i = 0; i < scene->result.things.count; i++) {
        scene->happenings[scene->result.things.list[i].event]++;
    }
    scene->top = hero_y(scene) < scene->top ? hero_y(scene) : scene->top;
    scene->air_ticks += !on_floor(scene);
}

void play(Scene *scene, const char *script)
{
    SureReplay *input = parse_script(script);
    start_counting(scene);
    for (SureTick tick = 1; tick <= sure_replay_length(input); tick++) {
        play_tick(scene, sure_replay_buttons(input, tick));
    }
    sure_replay_destroy(input);
}

int play_until(Scene *scene, const char *script, uint32_t events)
{
    SureReplay *input = parse_script(script);
    start_counting(scene);
    int ticks = 0;
    for (; ticks < 10000 && !(scene->events & events); ticks++) {
        play_tick(scene, sure_replay_buttons(input, ticks % sure_replay_length(input) + 1));
    }
    sure_replay_destroy(input);
    if (!(scene->events & events)) {
        fail_msg("'%s' never led to the event; the hero is at %g,%g", script, hero_x(scene),
                 hero_y(scene));
    }
    return ticks;
}

int count_of(const Scene *scene, uint32_t event)
{
    int count = 0;
    for (int bit = 0; bit < 32; bit++) {
        count += event >> bit & 1 ? scene->event_counts[bit] : 0;
    }
    return count;
}

double hero_x(const Scene *scene)
{
    double x = scene->game.hero.mover.position.x;
    return scene->mirrored ? scene->width - x : x;
}

double hero_vx(const Scene *scene)
{
    return scene->game.hero.mover.velocity.x * (scene->mirrored ? -1 : 1);
}

double hero_y(const Scene *scene)
{
    return scene->game.hero.mover.position.y;
}

double hero_vy(const Scene *scene)
{
    return scene->game.hero.mover.velocity.y;
}

bool on_floor(const Scene *scene)
{
    return scene->game.hero.mover.flags & SURE_MOVER_ON_FLOOR;
}
