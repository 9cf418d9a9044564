// Joins the pointer to the game's loop.
#include "pointer/pointer.h"

#include "base/rect.h"
#include "inspector/inspector.h"
#include "inspector/style.h"
#include "pointer/answer.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

// How long words stay over the level once the mouse is still, or the level has been loaded.
#define POINTING_SECONDS 10.0
#define LISTING_SECONDS 8.0

// In pixels of the font.
enum {
    TIP_WIDTH = 220,
    LIST_TOP = 34, // below a notice of two lines
    SCROLL_STEP = 24
};

enum {
    LEFT_BUTTON = 1,
    CLICK_SLIP = 2 // pixels
};

static void follow_change(void *self, Play *play, PlayChange change)
{
    Pointer *pointer = self;
    if (change == PLAY_RELOADED) {
        pointer->menu.is_open = false;
        pointer->listing = LISTING_SECONDS;
        marks_find(&pointer->marks, play);
    }
}

// The inspector does the loading, since it holds the tuning that is not saved yet.
static void *open_pointer(Play *play)
{
    Pointer *pointer = play_overlay(play, &INSPECTOR_OVERLAY) ? calloc(1, sizeof *pointer) : NULL;
    if (pointer) {
        follow_change(pointer, play, PLAY_RELOADED);
    }
    return pointer;
}

static void close_pointer(void *self, Play *play)
{
    (void)play;
    Pointer *pointer = self;
    marks_free(&pointer->marks);
    journal_free(&pointer->journal);
    free(pointer);
}

static bool inspector_has_mouse(const Play *play)
{
    const Inspector *inspector = play_overlay(play, &INSPECTOR_OVERLAY);
    return inspector->is_asking || inspector->drag != DRAG_NOTHING;
}

static bool is_over_level(const Pointer *pointer, const Play *play)
{
    return pointer->view.zoom > 0 && !inspector_has_mouse(play) &&
           box_contains(play->stage, pointer->mouse_x, pointer->mouse_y);
}

static SureVec2 mouse_in_level(const Pointer *pointer)
{
    const View *view = &pointer->view;
    return (SureVec2){view->area.x + (pointer->mouse_x + 0.5) / view->zoom,
                      view->area.y + (pointer->mouse_y + 0.5) / view->zoom};
}

static void refill_menu(Pointer *pointer, const Play *play)
{
    menu_fill(&pointer->menu, play);
    menu_arrange(&pointer->menu, play->stage, play->text_size);
}

static void open_menu(Pointer *pointer, const Play *play)
{
    Menu *menu = &pointer->menu;
    const Journal *journal = &pointer->journal;
    *menu =
        (Menu){.is_open = true,
               .x = pointer->mouse_x,
               .y = pointer->mouse_y,
               .point = mouse_in_level(pointer),
               .doubt = marks_at(&pointer->marks, pointer->mouse_x, pointer->mouse_y),
               .to_undo = journal->count > 0 ? journal->entries[journal->count - 1].rule : NULL};
    menu->is_from_list = menu->doubt != NO_DOUBT;
    if (!menu->is_from_list) {
        menu->picked = parts_pick(play, pointer->view.ticks, menu->point);
        menu->doubt = menu->picked.count > 0 ? menu->picked.items[0].part.doubt : NO_DOUBT;
    } else if (pointer->marks.items[menu->doubt].has_place) {
        menu->point = rect_middle(pointer->marks.items[menu->doubt].place);
        menu->stands_aside = true;
    }
    refill_menu(pointer, play);
}

// A flag, or a rule that is more specific, may overrule the one that was just saved.
typedef struct Outcome {
    char layer[128], subject[128];
    SureMeaning wanted;
    Play *play;
} Outcome;

static void warn_if_overruled(const SureLevelPart *part, void *context)
{
    const Outcome *outcome = context;
    if (part->meaning != outcome->wanted && strcmp(part->layer, outcome->layer) == 0 &&
        strcmp(part->subject, outcome->subject) == 0) {
        play_notice(outcome->play, "The rule is saved, but %s is %s: %s", part->subject,
                    sure_meaning_name(part->meaning), part->reason);
    }
}

static void give_answer(Pointer *pointer, Play *play, const MenuItem *item)
{
    const Menu *menu = &pointer->menu;
    char rule[RULE_SIZE];
    menu_write_rule(menu, play, item, rule);
    Outcome outcome = {.wanted = (SureMeaning)item->number, .play = play};
    const SureLevelPart *part = &menu->picked.items[menu->part].part;
    SureRect home = rect_around(rect_middle(part->bounds), 0);
    if (item->kind == ITEM_MEANING) {
        snprintf(outcome.layer, sizeof outcome.layer, "%s", part->layer);
        snprintf(outcome.subject, sizeof outcome.subject, "%s", part->subject);
    }
    if (answer_give(&pointer->journal, play, rule) && item->kind == ITEM_MEANING) {
        sure_level_parts(play->setup->level, home, warn_if_overruled, &outcome);
    }
}

static void click_menu(Pointer *pointer, Play *play)
{
    Menu *menu = &pointer->menu;
    const MenuItem *item = menu_item_at(menu, pointer->mouse_x, pointer->mouse_y);
    // The second half of a double click chooses nothing, even where the menu lies under it.
    if (abs(pointer->mouse_x - menu->x) + abs(pointer->mouse_y - menu->y) <= CLICK_SLIP) {
        return;
    }
    if (!item) {
        menu->is_open = box_contains(menu->box, pointer->mouse_x, pointer->mouse_y);
    } else if (item->kind == ITEM_PART || item->kind == ITEM_LAYER) {
        menu->is_for_layer = item->kind == ITEM_LAYER;
        menu->part = menu->is_for_layer ? menu->part : item->number;
        menu->doubt = menu->picked.items[menu->part].part.doubt;
        refill_menu(pointer, play);
    } else if (item->kind == ITEM_MORE) {
        menu->doubt = NO_DOUBT;
        refill_menu(pointer, play);
    } else if (item->kind == ITEM_UNDO) {
        menu->is_open = false;
        answer_undo(&pointer->journal, play);
    } else {
        menu->is_open = false;
        give_answer(pointer, play, item);
    }
}

static bool take_mouse(Pointer *pointer, Play *play, const Event *event)
{
    pointer->mouse_x = event->x;
    pointer->mouse_y = event->y;
    pointer->pointing = POINTING_SECONDS;
    Menu *menu = &pointer->menu;
    if (event->type == EVENT_WHEEL && menu->is_open) {
        menu->scroll -= pixel_round(event->value * SCROLL_STEP);
        return true;
    }
    if (event->type != EVENT_MOUSE_BUTTON || !event->down) {
        return false;
    }
    if (!is_over_level(pointer, play) || event->code != LEFT_BUTTON) {
        menu->is_open = false;
        return false;
    }
    if (menu->is_open) {
        click_menu(pointer, play);
    } else {
        open_menu(pointer, play);
    }
    return true;
}

// Any press puts the menu and the words away, so that a stray click never stops a player.
static bool take_press(Pointer *pointer, Play *play, const Event *event)
{
    const Inspector *inspector = play_overlay(play, &INSPECTOR_OVERLAY);
    bool had_menu = pointer->menu.is_open;
    pointer->menu.is_open = false;
    pointer->pointing = pointer->listing = 0;
    if (event->type != EVENT_KEY || inspector->is_asking || inspector->is_typing) {
        return false;
    }
    int key = event_shortcut(event);
    if (key == KEY_LETTER('Z') && event->control && !inspector->is_open &&
        pointer->journal.count > 0) {
        answer_undo(&pointer->journal, play);
        return true;
    }
    if (key == KEY_LETTER('Q') && !play_is_bound(play, event)) {
        pointer->hides_doubts = !pointer->hides_doubts;
        pointer->listing = LISTING_SECONDS;
        if (pointer->marks.count == 0) {
            pointer->hides_doubts = false;
            play_notice(play,
                        "There are no doubts. Point at anything to see what it was taken for.");
        }
        return true;
    }
    return had_menu && key == KEY_ESCAPE;
}

static bool take_event(void *self, Play *play, const Event *event)
{
    Pointer *pointer = self;
    switch (event->type) {
    case EVENT_MOUSE_MOVE:
    case EVENT_MOUSE_BUTTON:
    case EVENT_WHEEL:
        return take_mouse(pointer, play, event);
    case EVENT_KEY:
    case EVENT_PAD_BUTTON:
        return event->down && !event->repeat && take_press(pointer, play, event);
    case EVENT_QUIT:
    case EVENT_FOCUS_LOST:
        pointer->menu.is_open = false;
        pointer->pointing = 0;
        return false;
    default:
        return false;
    }
}

static void start_frame(void *self, Play *play, double seconds)
{
    Pointer *pointer = self;
    Menu *menu = &pointer->menu;
    pointer->pointing -= seconds;
    pointer->listing -= seconds;
    if (!menu->is_open) {
        return;
    }
    play->is_held = true;
    menu_arrange(menu, play->stage, play->text_size);
    if (menu->stands_aside) {
        // The doubt goes in the middle of what the menu leaves free.
        play->looks_away = true;
        play->look_at = menu->point;
        play->look_at.x -= menu->box.width / 2.0 / pointer->view.zoom;
    }
}

static int lit_doubt(const Pointer *pointer)
{
    if (pointer->menu.is_open) {
        return pointer->menu.doubt;
    }
    return pointer->pointing > 0 ? marks_at(&pointer->marks, pointer->mouse_x, pointer->mouse_y)
                                 : NO_DOUBT;
}

static void draw_doubts(Pointer *pointer, const Play *play, const View *view)
{
    int lit = lit_doubt(pointer);
    bool is_in_use = pointer->pointing > 0 || pointer->menu.is_open;
    marks_clear(&pointer->marks);
    if (pointer->hides_doubts || (play->following && !is_in_use)) {
        return;
    }
    bool in_full = is_in_use || pointer->listing > 0;
    Box room = box_inset(play->stage, 2 * play->text_size);
    room.y += LIST_TOP * play->text_size;
    marks_draw_outlines(&pointer->marks, play, view, lit);
    if (!pointer->menu.is_open) {
        marks_draw_list(&pointer->marks, play, view->canvas, room, in_full, lit);
    }
    marks_draw_badges(&pointer->marks, play, view, in_full);
}

static void frame_part(const View *view, const ShownPart *shown)
{
    Box box = box_inset(view_box(view, shown->place), -view->pen);
    canvas_frame(view->canvas, box_inset(box, -1), view->pen + 3, INK_PANEL);
    canvas_frame(view->canvas, box, view->pen + 1, TEXT_BRIGHT);
}

// Writes what is under the mouse, and frames it. False when there is nothing.
static bool write_tip(const Pointer *pointer, const Play *play, char *tip, size_t size)
{
    const SureDoubt *doubts = play->setup->level->doubts;
    int doubt = marks_at(&pointer->marks, pointer->mouse_x, pointer->mouse_y);
    if (doubt != NO_DOUBT) {
        snprintf(tip, size, "%s: %s", doubts[doubt].subject, doubts[doubt].why);
        return true;
    }
    Picked picked = parts_pick(play, pointer->view.ticks, mouse_in_level(pointer));
    if (picked.count == 0) {
        return false;
    }
    const SureLevelPart *part = &picked.items[0].part;
    frame_part(&pointer->view, &picked.items[0]);
    char title[256];
    char more[32] = "";
    part_describe(part, title, sizeof title);
    if (picked.count > 1) {
        snprintf(more, sizeof more, "\nand %d more here", picked.count - 1);
    }
    bool is_doubted = part->doubt != NO_DOUBT;
    snprintf(tip, size, "%s\nWhy: %.200s%s%.400s%s", title, part->reason,
             is_doubted ? "\nDoubt: " : "", is_doubted ? doubts[part->doubt].why : "", more);
    return true;
}

// Above the mouse, or below it where there is no room.
static void draw_tip(const Pointer *pointer, const Play *play, Canvas *screen)
{
    char tip[1024];
    if (!write_tip(pointer, play, tip, sizeof tip)) {
        return;
    }
    int size = play->text_size;
    int clearance = TEXT_LINE * size;
    int height = text_measure(tip, size, TIP_WIDTH * size).height + clearance;
    int bottom = pointer->mouse_y - clearance;
    if (bottom - height < play->stage.y) {
        bottom = pointer->mouse_y + clearance + height;
    }
    text_draw_bubble(screen, play->stage, pointer->mouse_x, bottom, TIP_WIDTH * size, size,
                     TEXT_BRIGHT, tip);
}

static void draw_world(void *self, Play *play, const View *view)
{
    Pointer *pointer = self;
    const Menu *menu = &pointer->menu;
    pointer->view = *view;
    draw_doubts(pointer, play, view);
    if (menu->is_open && menu->picked.count > 0) {
        frame_part(view, &menu->picked.items[menu->part]);
    }
}

static void draw_screen(void *self, Play *play, Canvas *screen)
{
    const Pointer *pointer = self;
    if (pointer->menu.is_open) {
        menu_draw(&pointer->menu, screen, pointer->mouse_x, pointer->mouse_y);
    } else if (pointer->pointing > 0 && is_over_level(pointer, play)) {
        Box clip = canvas_clip(screen, play->stage);
        draw_tip(pointer, play, screen);
        canvas_clip(screen, clip);
    }
}

const Overlay POINTER_OVERLAY = {.open = open_pointer,
                                 .close = close_pointer,
                                 .event = take_event,
                                 .frame = start_frame,
                                 .changed = follow_change,
                                 .draw_world = draw_world,
                                 .draw_screen = draw_screen};
