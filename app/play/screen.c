// Draws a frame of the game, with the line of help and the notices.
#include "draw/text.h"
#include "play/play.h"
#include "setup/playlist.h"

#include <stdio.h>
#include <string.h>

// Hints such as "P pause", each a key and what it does.
typedef struct Hints {
    Prompt items[12 + MAX_OVERLAYS];
    int count;
} Hints;

// A hint with no key is left out.
static void add_hint(Hints *hints, const char *key, const char *action)
{
    if (*key) {
        snprintf(hints->items[hints->count].control, sizeof hints->items[0].control, "%s", key);
        hints->items[hints->count++].action = action;
    }
}

static Device device_in_use(const Play *play)
{
    return play->used_pad ? DEVICE_GAMEPAD : DEVICE_KEYBOARD;
}

static void add_shortcut_hint(Hints *hints, const Play *play, const char *letter, const char *spare,
                              const char *action)
{
    Event press = {.type = EVENT_KEY, .code = window_key_of_letter(*letter)};
    const char *key = play_is_bound(play, &press) ? spare : letter;
    add_hint(hints, key, action);
}

static void gather_hints(Hints *hints, const Play *play)
{
    hints->count = prompts_for_moves(play->setup, device_in_use(play), hints->items);
    if (play->used_pad) {
        add_hint(hints, "start", "pause");
        add_hint(hints, play->clock.paused ? "north" : "", "restart");
    } else {
        add_shortcut_hint(hints, play, "P", "Pause", "pause");
        add_shortcut_hint(hints, play, "R", "F5", "restart");
        if (playlist_is_likely(play->setup)) {
            add_shortcut_hint(hints, play, "N/Shift+N", "PgDn/PgUp", "stage");
        }
    }
    for (int i = MAX_OVERLAYS - 1; i >= 0; i--) {
        const char *hint = play->overlays[i] ? OVERLAYS[i]->hint : NULL;
        if (hint) {
            int length = (int)strcspn(hint, " ");
            char key[16];
            snprintf(key, sizeof key, "%.*s", length, hint);
            add_hint(hints, key, hint + length + (hint[length] != '\0'));
        }
    }
    add_shortcut_hint(hints, play, "C", "F3", "collision");
    add_shortcut_hint(hints, play, "H", "F1", "hide");
}

// Draws as many hints as fit on one line, centred.
static void draw_help(Play *play)
{
    Hints hints = {0};
    gather_hints(&hints, play);
    int size = play->text_size;
    int space = 4 * size;
    int gap = 10 * size;
    int width = -gap;
    int fitting = 0;
    for (; fitting < hints.count; fitting++) {
        int more = gap + text_width(hints.items[fitting].control, size) + space +
                   text_width(hints.items[fitting].action, size);
        if (width + more > play->stage.width - 2 * space) {
            break;
        }
        width += more;
    }
    Box bar = {play->stage.x, play->stage.y + play->stage.height - 14 * size, play->stage.width,
               14 * size};
    canvas_fill(&play->screen, bar, color_fade(TEXT_BACKING, 0.85));
    for (int i = 0, x = bar.x + (bar.width - width) / 2, y = bar.y + 3 * size; i < fitting; i++) {
        x += text_draw(&play->screen, x, y, size, TEXT_ACCENT, hints.items[i].control) + space;
        x += text_draw(&play->screen, x, y, size, TEXT_DIM, hints.items[i].action) + gap;
    }
}

static void draw_status(Play *play)
{
    Box stage = play->stage;
    int size = play->text_size;
    int middle = stage.x + stage.width / 2;
    if (play->notice_seconds > 0) {
        text_draw_bubble(&play->screen, stage, middle, stage.y, stage.width * 2 / 3, size,
                         color_fade(TEXT_BRIGHT, play->notice_seconds * 4), play->notice);
    }
    bool recording = play->recording && !play->recording_ended;
    if (play->following || recording) {
        text_draw_bubble(&play->screen, stage, stage.x, stage.y, stage.width, size,
                         play->following ? TEXT_ACCENT : 0xffff7a6cU,
                         play->following ? "Replay" : "Rec");
    }
    // With a panel open, a pause is for looking at the game, and the panel tells of it.
    if (play->clock.paused && stage.width == play->screen.width &&
        stage.height == play->screen.height) {
        canvas_fill(&play->screen, stage, play->show_collision ? 0 : 0x501a1c2cU);
        text_draw_bubble(&play->screen, stage, middle, stage.y + stage.height / 3, stage.width,
                         2 * size, TEXT_BRIGHT, "Paused");
    }
}

static void look_away(const Play *play, View *view)
{
    Box stage = play->stage;
    SureVec2 corner = {play->look_at.x - (stage.x + stage.width / 2.0) / view->zoom,
                       play->look_at.y - (stage.y + stage.height / 2.0) / view->zoom};
    view->area = view_of(view->canvas, corner, view->zoom).area;
}

void play_draw(Play *play)
{
    Scene *scene = play->scene;
    Canvas *screen = &play->screen;
    double zoom = scene_zoom(scene, screen->width, screen->height);
    View view = scene_view(scene, screen, play->stage, zoom, sure_clock_alpha(&play->clock));
    if (play->looks_away) {
        look_away(play, &view);
    }
    scene_draw_back(scene, &view);
    FOR_EACH_OVERLAY(play, draw_behind, play, &view);
    scene_draw_front(scene, &view);
    if (play->show_collision) {
        scene_draw_collision(scene, &view, &play->result);
    }
    scene_use_device(scene, device_in_use(play));
    scene_draw_captions(scene, &view, play->stage, play->text_size);
    FOR_EACH_OVERLAY(play, draw_world, play, &view);
    draw_status(play);
    if (play->show_help) {
        draw_help(play);
    }
    FOR_EACH_OVERLAY(play, draw_screen, play, screen);
}
