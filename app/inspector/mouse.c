// The inspector by mouse.
#include "inspector/inspector.h"

enum {
    LEFT_BUTTON = 1,
    LINES_A_NOTCH = 3
};

static double share_along(int position, int start, int length)
{
    return length > 1 ? (double)(position - start) / (length - 1) : 0;
}

// The tunable under the mouse, or -1.
static int row_at(const Inspector *inspector, const Event *event)
{
    const Layout *layout = &inspector->layout;
    for (int i = 0; box_contains(layout->list, event->x, event->y) && i < sure_tunable_count();
         i++) {
        if (box_contains(layout_row(layout, inspector->scroll, i), event->x, event->y)) {
            return i;
        }
    }
    return -1;
}

static void drag(Inspector *inspector, Play *play, const Event *event)
{
    const Layout *layout = &inspector->layout;
    const History *history = &inspector->history;
    if (inspector->drag == DRAG_SLIDER) {
        double share = share_along(event->x, layout->list.x, layout->list.width);
        tuner_set(&inspector->tuner, play, inspector->dragged.tunable,
                  dial_value_at(&inspector->dragged, share));
    } else if (inspector->drag == DRAG_SCROLLBAR) {
        double share = share_along(event->y, layout->scrollbar.y, layout->scrollbar.height);
        inspector_scroll_to(inspector,
                            pixel_round(share * layout_line_count() - layout->visible_lines / 2.0));
    } else if (inspector->drag == DRAG_TIMELINE) {
        double share = share_along(event->x, layout->track.x, layout->track.width);
        double span = (double)(history->last - history->first);
        inspector_seek(inspector, play, history->first + pixel_round(share * span));
    }
}

static void press_row(Inspector *inspector, Play *play, int row, int button)
{
    const SureTunable *tunable = sure_tunable_at(row);
    inspector->focus = row;
    if (button != LEFT_BUTTON) {
        inspector_do(inspector, play, (Action){DO_RESET, 0});
    } else if (dial_is_slider(tunable)) {
        inspector->drag = DRAG_SLIDER;
        inspector->dragged = inspector_dial(inspector, play, tunable);
    } else {
        inspector_do(inspector, play, (Action){DO_ENTER, 0});
    }
}

static void press(Inspector *inspector, Play *play, const Event *event)
{
    const Layout *layout = &inspector->layout;
    inspector->is_typing = false;
    inspector->tuner.is_new_gesture = true;
    play->used_pad = false;
    for (int i = 0; i < layout->button_count && event->code == LEFT_BUTTON; i++) {
        if (box_contains(layout->buttons[i].box, event->x, event->y)) {
            inspector_do(inspector, play, layout->buttons[i].action);
            return;
        }
    }
    if (inspector->is_asking) {
        return;
    }
    int row = row_at(inspector, event);
    if (row >= 0) {
        press_row(inspector, play, row, event->code);
    } else if (box_contains(box_inset(layout->scrollbar, -2 * layout->unit), event->x, event->y)) {
        inspector->drag = DRAG_SCROLLBAR;
    } else if (box_contains(box_inset(layout->track, -2 * layout->unit), event->x, event->y)) {
        inspector->drag = DRAG_TIMELINE;
    }
    drag(inspector, play, event);
}

static void turn_wheel(Inspector *inspector, Play *play, const Event *event)
{
    inspector->wheel += event->value * LINES_A_NOTCH;
    int lines = (int)inspector->wheel;
    inspector->wheel -= lines;
    if (box_contains(inspector->layout.bar, event->x, event->y)) {
        inspector_seek(inspector, play, play->game.tick - lines);
    } else {
        inspector_scroll_to(inspector, inspector->scroll - lines);
    }
}

bool inspector_take_mouse(Inspector *inspector, Play *play, const Event *event)
{
    inspector->mouse_x = event->x;
    inspector->mouse_y = event->y;
    if (!inspector->is_open && !inspector->is_asking) {
        return false;
    }
    if (event->type == EVENT_MOUSE_BUTTON) {
        inspector->drag = DRAG_NOTHING;
        if (event->down) {
            press(inspector, play, event);
        }
    } else if (inspector->drag != DRAG_NOTHING) {
        drag(inspector, play, event);
    } else if (!inspector->is_asking && !inspector->is_typing) {
        if (event->type == EVENT_WHEEL) {
            turn_wheel(inspector, play, event);
        }
        int row = row_at(inspector, event);
        inspector->focus = row >= 0 ? row : inspector->focus;
    }
    return true;
}
