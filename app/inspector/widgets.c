// Draws the buttons, the question before quitting, and the error of a file that does not load.
#include "base/path.h"
#include "inspector/inspector.h"
#include "inspector/style.h"

#include <stdio.h>
#include <string.h>

typedef struct Face {
    const char *label; // NULL for a symbol
    bool is_lit, is_idle;
    char text[16];
} Face;

static void choose_face(const Inspector *inspector, const Play *play, Action action, Face *face)
{
    const SureTunable *focused = sure_tunable_at(inspector->focus);
    switch (action.verb) {
    case DO_SHOW_SECTION:
        face->label = sure_tunable_at(action.amount)->section;
        face->is_lit = focused && strcmp(focused->section, face->label) == 0;
        break;
    case DO_PRESET:
        face->label = sure_preset_name(action.amount);
        face->is_lit = face->label == inspector->tuner.preset;
        break;
    case DO_UNDO:
        *face = (Face){.label = "Undo", .is_idle = inspector->tuner.undo_count == 0};
        break;
    case DO_SAVE:
        *face = (Face){.label = "Save", .is_lit = tuner_unsaved_count(&inspector->tuner, play) > 0};
        break;
    case DO_SLOW:
        snprintf(face->text, sizeof face->text, "1/%.0f", 1 / play->clock.speed);
        face->is_lit = play->clock.speed != 1;
        face->label = face->is_lit ? face->text : "slow";
        break;
    case DO_SAVE_AND_QUIT:
        *face = (Face){.label = play->used_pad ? "Save: North" : "Save: Enter", .is_lit = true};
        break;
    case DO_QUIT:
        face->label = play->used_pad ? "Discard: West" : "Discard: Q";
        break;
    case DO_STAY:
        face->label = play->used_pad ? "Stay: East" : "Stay: Esc";
        break;
    default:
        face->is_lit = action.verb == DO_PAUSE && play->clock.paused;
    }
}

// Play, pause or a step, from columns of the font's pixels about the middle of the box.
static void draw_symbol(Canvas *screen, Box box, int unit, Action action, bool is_paused, Color ink)
{
    // Each digit is the height of one column.
    const char *heights = action.amount > 0 ? "0753170" : "0713570";
    if (action.verb == DO_PAUSE) {
        heights = is_paused ? "0775310" : "0770770";
    }
    for (int i = 0; heights[i]; i++) {
        int height = (heights[i] - '0') * unit;
        canvas_fill(screen,
                    (Box){box.x + (box.width - 7 * unit) / 2 + i * unit,
                          box.y + (box.height - height) / 2, unit, height},
                    ink);
    }
}

void inspector_draw_buttons(const Inspector *inspector, const Play *play, Canvas *screen)
{
    const Layout *layout = &inspector->layout;
    for (int i = 0; i < layout->button_count; i++) {
        const Button *button = &layout->buttons[i];
        Face face = {0};
        choose_face(inspector, play, button->action, &face);
        Verb verb = button->action.verb;
        bool is_near = box_contains(button->box, inspector->mouse_x, inspector->mouse_y) ||
                       (verb == DO_PRESET && inspector->focus == FOCUS_PRESETS);
        bool is_urgent = face.is_lit && (verb == DO_SAVE || verb == DO_SAVE_AND_QUIT);
        Color back = verb == DO_SHOW_SECTION ? INK_WELL : INK_CONTROL;
        if (face.is_lit) {
            back = INK_FILL_FOCUSED;
        } else if (is_near && !face.is_idle) {
            back = INK_HOVER;
        }
        Color ink = TEXT_DIM;
        if (face.is_idle) {
            ink = INK_FAINT;
        } else if (face.is_lit || is_near) {
            ink = TEXT_BRIGHT;
        }
        canvas_panel(screen, button->box, layout->unit, is_urgent ? TEXT_ACCENT : back);
        if (face.label) {
            text_in_box(screen, button->box, ALIGN_CENTER, layout->unit,
                        is_urgent ? INK_PANEL : ink, face.label);
        } else {
            draw_symbol(screen, button->box, layout->unit, button->action, play->clock.paused, ink);
        }
    }
}

void inspector_draw_question(const Inspector *inspector, const Play *play, Canvas *screen)
{
    int unit = inspector->layout.unit;
    Box box = inspector->layout.question;
    int count = tuner_unsaved_count(&inspector->tuner, play);
    const char *path = play->setup->request.character;
    char text[256];
    const char *file = path ? file_name_of(path) : "a new character file";
    snprintf(text, sizeof text, "Save %d changed value%s to %.60s before quitting?", count,
             count == 1 ? "" : "s", file);
    canvas_fill(screen, canvas_bounds(screen), 0xa011121eU);
    canvas_panel(screen, box_inset(box, -unit), 2 * unit, INK_HOVER);
    canvas_panel(screen, box, 2 * unit, INK_PANEL);
    text_draw_wrapped(screen, box_inset(box, 10 * unit), unit, TEXT_BRIGHT, true, text);
}

void inspector_draw_problem(const Inspector *inspector, const Play *play, Canvas *screen)
{
    const char *title = "Not reloaded. The last good version is still playing.";
    const char *problem = inspector->reloader.problem;
    int unit = inspector->layout.unit;
    Box inside = box_inset(play->stage, 10 * unit);
    int title_height = text_measure(title, unit, inside.width).height + 4 * unit;
    inside.height = title_height + text_measure(problem, unit, inside.width).height;
    // At the foot of the level, above the line of help, since notices come at its head.
    inside.y = play->stage.y + play->stage.height - inside.height - 24 * unit;
    canvas_panel(screen, box_inset(inside, -6 * unit), 2 * unit, INK_PROBLEM);
    canvas_panel(screen, box_inset(inside, -5 * unit), 2 * unit, 0xff33161cU);
    text_draw_wrapped(screen, inside, unit, INK_PROBLEM, false, title);
    inside.y += title_height;
    text_draw_wrapped(screen, inside, unit, TEXT_BRIGHT, false, problem);
}
