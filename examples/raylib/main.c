// A hero in raylib: arrows run and climb, Space jumps, Shift dashes. To build it:
//
//     cc main.c -o game $(pkg-config --cflags --libs surefoot raylib)
#include <raylib.h>
#include <stdio.h>
#include <surefoot/surefoot.h>

static const char level[] = "#..............................#\n"
                            "#.........====H................#\n"
                            "#.............H................#\n"
                            "#....===......H......./####\\...#\n"
                            "#..@..........H....../######\\..#\n"
                            "################################\n";

static unsigned keys_held(void)
{
    return IsKeyDown(KEY_LEFT) * SURE_BUTTON_LEFT | IsKeyDown(KEY_RIGHT) * SURE_BUTTON_RIGHT |
           IsKeyDown(KEY_UP) * SURE_BUTTON_UP | IsKeyDown(KEY_DOWN) * SURE_BUTTON_DOWN |
           IsKeyDown(KEY_SPACE) * SURE_BUTTON_JUMP | IsKeyDown(KEY_LEFT_SHIFT) * SURE_BUTTON_DASH;
}

static Vector2 vector(SureVec2 v)
{
    return (Vector2){(float)v.x, (float)v.y};
}

static void draw_line(SureVec2 from, SureVec2 to, uint32_t rgba, void *context)
{
    (void)context;
    Color color = {rgba >> 24, rgba >> 16 & 255, rgba >> 8 & 255, rgba & 255};
    DrawLineV(vector(from), vector(to), color);
}

static void draw(const SureWorld *world, SureTick tick, const SureBody *body, Vector2 feet)
{
    float width = (float)body->def.width;
    float height = (float)body->def.height;
    BeginDrawing();
    ClearBackground(BLACK);
    BeginMode2D((Camera2D){.offset = {480, 360}, .target = {feet.x, 80}, .zoom = 3});
    sure_debug_draw_world(world, tick, (SureRect){feet.x - 160, -40, 320, 180}, draw_line, NULL);
    DrawRectangleRounded((Rectangle){feet.x - width / 2, feet.y - height, width, height}, 1, 8,
                         ORANGE);
    EndMode2D();
    EndDrawing();
}

static void play(const SureWorld *world, const SureRules *rules, SureVec2 spawn)
{
    SureCharacter hero;
    sure_character_init(&hero, rules, world, 0, spawn);
    SureVec2 previous = hero.mover.position;
    SureClock clock = sure_clock_default(60);
    SureTick tick = 0;
    unsigned waiting = 0; // Keys seen since the last tick, since a frame may have none.
    while (!WindowShouldClose()) {
        waiting |= keys_held();
        sure_clock_advance(&clock, GetFrameTime());
        while (sure_clock_tick(&clock)) {
            SureButtons buttons = sure_buttons(waiting | keys_held(), 0);
            waiting = 0;
            previous = hero.mover.position;
            sure_character_step(&hero, rules, world, ++tick, buttons, NULL);
        }
        SureVec2 feet = sure_clock_blend(&clock, previous, hero.mover.position);
        draw(world, tick, sure_character_body(&hero, rules), vector(feet));
    }
}

int main(void)
{
    SureError error;
    SureTuning tuning;
    SureRules rules;
    SureVec2 spawn;
    SureWorld *world = sure_world_create(NULL, &error);
    bool ready = world && sure_world_add_picture(world, level, &spawn, &error).generation &&
                 sure_tuning_preset(&tuning, "agile", &error) &&
                 sure_rules_prepare(&rules, &tuning, 60, &error);
    if (ready) {
        InitWindow(960, 540, "Surefoot in raylib");
        SetTargetFPS(144);
        play(world, &rules, spawn);
        CloseWindow();
    } else {
        fprintf(stderr, "%s\n", error.message);
    }
    sure_world_destroy(world);
    return ready ? 0 : 1;
}
