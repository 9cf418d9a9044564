// Plays the raylib example with no window: two seconds of Right, and a one-frame tap of Space.
// It fails unless the hero is drawn running and jumping, inside a level and in view.
#include "raylib.h"

#include <stdio.h>
#include <stdlib.h>

static int frame, frames_a_second, lines, open_scopes;
static float view_x;
static Rectangle first, last;
static float highest;

static void require(bool holds, const char *what)
{
    if (!holds) {
        fprintf(stderr, "frame %d: %s\n", frame, what);
        exit(1);
    }
}

void InitWindow(int width, int height, const char *title)
{
    require(width > 0 && height > 0 && *title, "the window needs a size and a title");
}

void SetTargetFPS(int fps)
{
    frames_a_second = fps;
}

bool WindowShouldClose(void)
{
    require(open_scopes == 0, "a Begin has no End");
    return ++frame > 2 * frames_a_second;
}

void CloseWindow(void)
{
    require(last.x > first.x + 100, "the hero did not run");
    require(highest < first.y - 4, "the tap was lost");
    require(lines > frame, "the level was not drawn");
    printf("The hero ran %.0f px.\n", (double)(last.x - first.x));
}

float GetFrameTime(void)
{
    return 1 / (float)frames_a_second;
}

bool IsKeyDown(int key)
{
    return key == KEY_RIGHT || (key == KEY_SPACE && frame == 1); // No tick falls in frame 1.
}

void BeginDrawing(void)
{
    open_scopes++;
}

void EndDrawing(void)
{
    open_scopes--;
}

void ClearBackground(Color color)
{
    require(open_scopes == 1 && color.a == 255, "the background was not cleared");
}

void BeginMode2D(Camera2D camera)
{
    require(++open_scopes == 2 && camera.zoom > 0, "the camera shows nothing");
    view_x = camera.target.x;
}

void EndMode2D(void)
{
    open_scopes--;
}

void DrawLineV(Vector2 from, Vector2 to, Color color)
{
    lines += (from.x != to.x || from.y != to.y) && color.a == 255;
}

void DrawRectangleRounded(Rectangle rectangle, float roundness, int segments, Color color)
{
    require(roundness <= 1 && segments > 0 && color.a == 255, "the hero cannot be seen");
    require(rectangle.x < view_x && view_x < rectangle.x + rectangle.width, "the camera strayed");
    if (frame == 1) {
        first = rectangle;
        highest = rectangle.y;
    }
    if (frame < frames_a_second / 4 && rectangle.y < highest) { // Before it reaches the slope.
        highest = rectangle.y;
    }
    last = rectangle;
}
