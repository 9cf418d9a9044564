// Declares the little of raylib that examples/raylib uses, for stand_in.c. It is not raylib.
#ifndef TESTS_RAYLIB_H
#define TESTS_RAYLIB_H

#include <stdbool.h>

typedef struct {
    float x, y;
} Vector2;

typedef struct {
    float x, y, width, height;
} Rectangle;

typedef struct {
    unsigned char r, g, b, a;
} Color;

typedef struct {
    Vector2 offset, target;
    float rotation, zoom;
} Camera2D;

#define BLACK ((Color){0, 0, 0, 255})
#define ORANGE ((Color){255, 161, 0, 255})

enum {
    KEY_SPACE,
    KEY_RIGHT,
    KEY_LEFT,
    KEY_DOWN,
    KEY_UP,
    KEY_LEFT_SHIFT
};

void InitWindow(int width, int height, const char *title);
void SetTargetFPS(int fps);
bool WindowShouldClose(void);
void CloseWindow(void);
float GetFrameTime(void);
bool IsKeyDown(int key);
void BeginDrawing(void);
void EndDrawing(void);
void ClearBackground(Color color);
void BeginMode2D(Camera2D camera);
void EndMode2D(void);
void DrawLineV(Vector2 from, Vector2 to, Color color);
void DrawRectangleRounded(Rectangle rectangle, float roundness, int segments, Color color);

#endif
