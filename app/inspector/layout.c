// Where the inspector's parts go. Lengths here are in units, which are pixels of the font.
#include "inspector/inspector.h"

#include "draw/text.h"

#include <string.h>

enum {
    PANEL_WIDTH = 184,
    BAR_HEIGHT = 46,
    EDGE = 4,
    BUTTON_HEIGHT = 13,
    TAB_HEIGHT = 11,
    TAB_PADDING = 4,
    HELP_HEIGHT = 46,
    MARGIN_WIDTH = 420, // of a long sentence on a margin
    QUESTION_WIDTH = 250,
    QUESTION_HEIGHT = 64
};

bool layout_starts_section(int tunable)
{
    return tunable == 0 ||
           strcmp(sure_tunable_at(tunable)->section, sure_tunable_at(tunable - 1)->section) != 0;
}

int layout_line_of(int tunable)
{
    int line = tunable;
    for (int i = 0; i <= tunable; i++) {
        line += layout_starts_section(i);
    }
    return line;
}

int layout_line_count(void)
{
    return layout_line_of(sure_tunable_count() - 1) + 1;
}

Box layout_row(const Layout *layout, int scroll, int tunable)
{
    int height = ROW_HEIGHT * layout->unit;
    return (Box){layout->list.x, layout->list.y + (layout_line_of(tunable) - scroll) * height,
                 layout->list.width, height};
}

void inspector_scroll_to(Inspector *inspector, int line)
{
    int last = layout_line_count() - inspector->layout.visible_lines;
    line = line < last ? line : last;
    inspector->scroll = line > 0 ? line : 0;
}

// These cut a strip off `room`, and a gap after it.
static Box cut_top(const Layout *layout, Box *room, int height, int gap)
{
    Box strip = {room->x, room->y, room->width, height * layout->unit};
    room->y += (height + gap) * layout->unit;
    room->height -= (height + gap) * layout->unit;
    return strip;
}

static Box cut_bottom(const Layout *layout, Box *room, int height, int gap)
{
    room->height -= (height + gap) * layout->unit;
    return (Box){room->x, room->y + room->height + gap * layout->unit, room->width,
                 height * layout->unit};
}

static Box cut_left(const Layout *layout, Box *room, int width, int gap)
{
    Box strip = {room->x, room->y, width * layout->unit, room->height};
    room->x += (width + gap) * layout->unit;
    room->width -= (width + gap) * layout->unit;
    return strip;
}

static Box cut_right(const Layout *layout, Box *room, int width, int gap)
{
    room->width -= (width + gap) * layout->unit;
    return (Box){room->x + room->width + gap * layout->unit, room->y, width * layout->unit,
                 room->height};
}

// One of `count` equal parts of a strip.
static Box share_of(const Layout *layout, Box strip, int index, int count, int gap)
{
    int units = strip.width / layout->unit + gap;
    int start = units * index / count;
    int width = units * (index + 1) / count - start - gap;
    return (Box){strip.x + start * layout->unit, strip.y, width * layout->unit, strip.height};
}

static void add_button(Layout *layout, Box box, Verb verb, int amount)
{
    if (layout->button_count < MAX_BUTTONS) {
        layout->buttons[layout->button_count++] = (Button){box, {verb, amount}};
    }
}

typedef struct Labelled {
    const char *label;
    Action action;
} Labelled;

static int width_of(const Labelled *items, int count)
{
    int width = 0;
    for (int i = 0; i < count; i++) {
        width += text_width(items[i].label, 1);
    }
    return width;
}

// Each button is as wide as its label and an equal share of the room that is left.
static void arrange_row(Layout *layout, Box strip, const Labelled *items, int count)
{
    int spare = strip.width / layout->unit - width_of(items, count) - (count - 1);
    for (int i = 0; i < count; i++) {
        int padding = spare * (i + 1) / count - spare * i / count;
        Box box = cut_left(layout, &strip, width_of(&items[i], 1) + padding, 1);
        add_button(layout, box, items[i].action.verb, items[i].action.amount);
    }
}

static void arrange_presets(Layout *layout, Box *room)
{
    Labelled presets[MAX_BUTTONS];
    int count = 0;
    for (; count < MAX_BUTTONS && sure_preset_name(count); count++) {
        presets[count] = (Labelled){sure_preset_name(count), {DO_PRESET, count}};
    }
    arrange_row(layout, cut_top(layout, room, BUTTON_HEIGHT, 3), presets, count);
}

static void arrange_tabs(Layout *layout, Box *room)
{
    Labelled tabs[MAX_BUTTONS];
    int count = 0;
    for (int i = 0; i < sure_tunable_count() && count < MAX_BUTTONS; i++) {
        if (layout_starts_section(i)) {
            tabs[count++] = (Labelled){sure_tunable_at(i)->section, {DO_SHOW_SECTION, i}};
        }
    }
    for (int first = 0, in_row = 0; first < count; first += in_row) {
        in_row = 1;
        while (first + in_row < count &&
               width_of(&tabs[first], in_row + 1) + (in_row + 1) * TAB_PADDING <=
                   room->width / layout->unit) {
            in_row++;
        }
        arrange_row(layout, cut_top(layout, room, TAB_HEIGHT, 1), &tabs[first], in_row);
    }
}

static void arrange_panel(Layout *layout)
{
    Box room = box_inset(layout->panel, EDGE * layout->unit);
    layout->title = cut_top(layout, &room, BUTTON_HEIGHT, 2);
    add_button(layout, cut_right(layout, &layout->title, 32, 2), DO_SAVE, 0);
    add_button(layout, cut_right(layout, &layout->title, 32, 2), DO_UNDO, 0);

    arrange_presets(layout, &room);
    arrange_tabs(layout, &room);

    // In a very small window the sliders matter more than their help.
    bool is_cramped = room.height < (HELP_HEIGHT + 5 * ROW_HEIGHT) * layout->unit;
    layout->help = cut_bottom(layout, &room, is_cramped ? 0 : HELP_HEIGHT, 1);
    int lines = room.height / (ROW_HEIGHT * layout->unit);
    layout->visible_lines = lines > 1 ? lines : 1;
    room.height = layout->visible_lines * ROW_HEIGHT * layout->unit;
    layout->scrollbar = cut_right(layout, &room, 4, 2);
    layout->list = room;
}

static void arrange_bar(Layout *layout)
{
    Box room = box_inset(layout->bar, 3 * layout->unit);
    layout->figures = cut_top(layout, &room, 12, 1);
    layout->track = cut_top(layout, &room, BUTTON_HEIGHT, 2);
    layout->keys = cut_top(layout, &room, 12, 0);
    add_button(layout, cut_left(layout, &layout->track, 15, 1), DO_STEP, -1);
    add_button(layout, cut_left(layout, &layout->track, 15, 1), DO_PAUSE, 0);
    add_button(layout, cut_left(layout, &layout->track, 15, 1), DO_STEP, 1);
    add_button(layout, cut_left(layout, &layout->track, 26, 4), DO_SLOW, 0);
}

static void arrange_question(Layout *layout, Box screen)
{
    static const Verb answers[] = {DO_SAVE_AND_QUIT, DO_QUIT, DO_STAY};
    int width = QUESTION_WIDTH * layout->unit;
    int height = QUESTION_HEIGHT * layout->unit;
    layout->question =
        (Box){(screen.width - width) / 2, (screen.height - height) / 2, width, height};
    Box room = box_inset(layout->question, 8 * layout->unit);
    Box strip = cut_bottom(layout, &room, 15, 0);
    layout->button_count = 0;
    for (int i = 0; i < COUNT_OF(answers); i++) {
        add_button(layout, share_of(layout, strip, i, COUNT_OF(answers), 4), answers[i], 0);
    }
}

void layout_arrange(Layout *layout, Box screen, int unit, bool is_asking)
{
    // The level keeps more than half of the window.
    while (unit > 1 && screen.width < 5 * PANEL_WIDTH * unit / 2) {
        unit--;
    }
    *layout = (Layout){.unit = unit};
    Box room = screen;
    layout->panel = cut_right(layout, &room, PANEL_WIDTH, 0);
    layout->bar = cut_bottom(layout, &room, BAR_HEIGHT, 0);
    // There is a sentence for each end.
    int lines = room.width >= MARGIN_WIDTH * unit ? 2 : 4;
    layout->margin = cut_bottom(layout, &room, lines * TEXT_LINE + EDGE, 0);
    arrange_panel(layout);
    arrange_bar(layout);
    if (is_asking) {
        arrange_question(layout, screen);
    }
}
