// Draws the panel: a row for each tunable, and help for the one in focus.
#include "base/path.h"
#include "inspector/inspector.h"
#include "inspector/style.h"

#include <stdio.h>
#include <string.h>

static void with_spaces(char *text)
{
    for (; (text = strchr(text, '_')) != NULL; text++) {
        *text = ' ';
    }
}

// A value for people: a word, or a short number with its unit. Returns false when it is not the
// tunable's own but follows from its rival.
static bool describe(const SureTuning *tuning, const SureTunable *tunable, char *text, size_t room)
{
    char exact[SURE_TUNING_TEXT_SIZE];
    double value = sure_tuning_get(tuning, tunable->key);
    const char *word = dial_word(tunable, value);
    bool is_own = strcmp(sure_tuning_get_text(tuning, tunable->key, exact), "auto") != 0;
    if (word) {
        snprintf(text, room, "%s", word);
        with_spaces(text);
    } else {
        const char *space = *tunable->unit ? " " : "";
        snprintf(text, room, value < 1e4 ? "%.4g%s%s" : "%.0f%s%s", value, space, tunable->unit);
        char *square = strstr(text, "^2");
        if (square) {
            square[0] = '\xC2';
            square[1] = '\xB2';
        }
    }
    return is_own;
}

static void draw_slider(const Inspector *inspector, const Play *play, Canvas *screen, Box box,
                        int index, bool matters)
{
    const SureTunable *tunable = sure_tunable_at(index);
    int unit = inspector->layout.unit;
    bool is_focused = index == inspector->focus;
    bool is_dragged = inspector->drag == DRAG_SLIDER && inspector->dragged.tunable == tunable;
    Dial dial = is_dragged ? inspector->dragged : inspector_dial(inspector, play, tunable);
    double share = dial_share(&dial, sure_tuning_get(&play->setup->unscaled, tunable->key));
    double saved = dial_share(&dial, sure_tuning_get(&inspector->tuner.saved, tunable->key));
    int x = pixel_round(share * (box.width - unit));
    Color fill = is_focused ? INK_FILL_FOCUSED : INK_FILL;
    canvas_fill(screen, (Box){box.x, box.y, x, box.height}, color_fade(fill, matters ? 1 : 0.35));
    inspector_shade_margin(inspector, screen, box, &dial);
    if (is_focused) {
        canvas_fill(screen, (Box){box.x + x, box.y, unit, box.height}, INK_HANDLE);
    }
    if (saved != share) {
        int mark = box.x + pixel_round(saved * (box.width - unit));
        canvas_fill(screen, (Box){mark, box.y + box.height - 2 * unit, unit, 2 * unit},
                    TEXT_ACCENT);
    }
}

// A dash along the foot of the row for each choice, with the chosen one lit.
static void draw_choices(Canvas *screen, Box box, int unit, int chosen, int count)
{
    for (int i = 0; i < count; i++) {
        Box dash = {box.x + box.width * i / count, box.y + box.height - unit,
                    box.width / count - unit, unit};
        canvas_fill(screen, dash, i == chosen ? INK_HANDLE : INK_FILL);
    }
}

static void draw_switch(Canvas *screen, Box box, int unit, bool is_on, Color color)
{
    Box slot = {box.x + box.width - 15 * unit, box.y + 2 * unit, 15 * unit, 7 * unit};
    canvas_panel(screen, slot, unit, is_on ? INK_FILL_FOCUSED : INK_WELL);
    canvas_panel(screen, (Box){slot.x + (is_on ? 8 * unit : 0), slot.y, 7 * unit, 7 * unit}, unit,
                 color);
}

static void draw_row(const Inspector *inspector, const Play *play, Canvas *screen, Box box,
                     int index)
{
    const SureTunable *tunable = sure_tunable_at(index);
    const SureTuning *tuning = &play->setup->unscaled;
    int unit = inspector->layout.unit;
    bool is_focused = index == inspector->focus;
    char value[64];
    bool matters = describe(tuning, tunable, value, sizeof value) &&
                   sure_tuning_in_effect(tuning, tunable->key);
    box.height -= unit;
    canvas_fill(screen, box, is_focused ? INK_HOVER : INK_CONTROL);
    if (is_focused && inspector->is_typing) {
        snprintf(value, sizeof value, "%s_", inspector->typed);
        canvas_fill(screen, box, INK_WELL);
    } else if (dial_is_slider(tunable)) {
        draw_slider(inspector, play, screen, box, index, matters);
    } else if (tunable->type == SURE_TUNABLE_CHOICE) {
        draw_choices(screen, box, unit,
                     dial_choice_of(tunable, sure_tuning_get(tuning, tunable->key)),
                     dial_choice_count(tunable));
    }

    char label[64];
    snprintf(label, sizeof label, "%s", tunable->name);
    with_spaces(label);
    Box inside = {box.x + 3 * unit, box.y, box.width - 6 * unit, box.height};
    Color plain = matters ? TEXT_DIM : INK_FAINT;
    if (is_focused) {
        plain = TEXT_BRIGHT;
    }
    Color ink = matters ? TEXT_BRIGHT : plain;
    if (tunings_differ_in(tuning, &inspector->tuner.saved, tunable)) {
        ink = TEXT_ACCENT;
    }
    text_in_box(screen, inside, ALIGN_LEFT, unit, plain, label);
    if (tunable->type == SURE_TUNABLE_SWITCH) {
        draw_switch(screen, inside, unit, sure_tuning_get(tuning, tunable->key) != 0, ink);
    } else {
        text_in_box(screen, inside, ALIGN_RIGHT, unit, ink, value);
    }
}

static void draw_heading(Canvas *screen, Box box, int unit, const char *section)
{
    int width = text_in_box(screen, box, ALIGN_LEFT, unit, TEXT_ACCENT, section) + 4 * unit;
    canvas_fill(screen, (Box){box.x + width, box.y + 6 * unit, box.width - width, unit},
                INK_CONTROL);
}

static void draw_list(const Inspector *inspector, const Play *play, Canvas *screen)
{
    const Layout *layout = &inspector->layout;
    Box clip = canvas_clip(screen, layout->list);
    for (int i = 0; i < sure_tunable_count(); i++) {
        Box row = layout_row(layout, inspector->scroll, i);
        if (layout_starts_section(i)) {
            draw_heading(screen, (Box){row.x, row.y - row.height, row.width, row.height},
                         layout->unit, sure_tunable_at(i)->section);
        }
        if (box_contains(layout->list, row.x, row.y)) {
            draw_row(inspector, play, screen, row, i);
        }
    }
    canvas_clip(screen, clip);

    Box well = layout->scrollbar;
    int lines = layout_line_count();
    Box thumb = {well.x, well.y + well.height * inspector->scroll / lines, well.width,
                 well.height * layout->visible_lines / lines};
    canvas_panel(screen, well, layout->unit, INK_WELL);
    canvas_panel(screen, box_intersect(thumb, well), layout->unit, INK_HOVER);
}

// What most needs saying about a tunable, beside its key.
static void remark_on(const Inspector *inspector, const Play *play, const SureTunable *tunable,
                      char *text, size_t room)
{
    const SureTuning *tuning = &play->setup->unscaled;
    char value[64];
    if (tunings_differ_in(tuning, &inspector->tuner.saved, tunable)) {
        describe(&inspector->tuner.saved, tunable, value, sizeof value);
        snprintf(text, room, "was %s", value);
    } else if (!describe(tuning, tunable, value, sizeof value)) {
        snprintf(text, room, "set by %s", tunable->rival);
    } else if (!sure_tuning_in_effect(tuning, tunable->key)) {
        snprintf(text, room, "needs %s", tunable->needs);
    } else if (tunable->scales && play->setup->scale != 1) {
        snprintf(text, room, "times %g in play", play->setup->scale);
    }
}

static void draw_help(const Inspector *inspector, const Play *play, Canvas *screen)
{
    const SureTunable *tunable = sure_tunable_at(inspector->focus);
    int unit = inspector->layout.unit;
    Box box = inspector->layout.help;
    Box clip = canvas_clip(screen, box);
    Box line = {box.x, box.y, box.width, TEXT_LINE * unit};
    char remark[128] = "";
    if (tunable) {
        remark_on(inspector, play, tunable, remark, sizeof remark);
    }
    const char *key = tunable ? tunable->key : "Presets";
    if (text_width(key, unit) + text_width(remark, unit) + 6 * unit <= line.width) {
        text_in_box(screen, line, ALIGN_LEFT, unit, TEXT_BRIGHT, key);
    }
    text_in_box(screen, line, ALIGN_RIGHT, unit, INK_FAINT, remark);
    box.y += (TEXT_LINE + 2) * unit;
    const char *help = "Each replaces every value but the body's shape and size.";
    if (tunable) {
        help = tunable->help;
    }
    text_draw_wrapped(screen, box, unit, TEXT_DIM, false, help);
    canvas_clip(screen, clip);
}

void inspector_draw_panel(const Inspector *inspector, const Play *play, Canvas *screen)
{
    const Layout *layout = &inspector->layout;
    const char *path = play->setup->request.character;
    canvas_fill(screen, layout->panel, INK_PANEL);
    const char *title = path ? file_name_of(path) : "No character file";
    text_in_box(screen, layout->title, ALIGN_LEFT, layout->unit, path ? TEXT_BRIGHT : TEXT_DIM,
                title);
    draw_list(inspector, play, screen);
    draw_help(inspector, play, screen);
}
