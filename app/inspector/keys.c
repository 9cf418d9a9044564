// The inspector by keyboard and gamepad. While it is open it takes the arrows and the d-pad, and
// leaves the letters and the stick to the hero.
#include "inspector/inspector.h"

#include <string.h>

// How a held key repeats, in seconds. Nudges and steps are fine, and they speed up.
static const double REPEAT_DELAY = 0.35;
static const double FINE_REPEAT = 0.03;
static const double COARSE_REPEAT = 0.07;
static const double FASTER_AFTER = 1.2;
static const double FASTEST_AFTER = 2.5;
static const double LONGEST_FRAME = 0.05;

enum {
    FASTER_FACTOR = 3,
    FASTEST_FACTOR = 8
};

enum {
    KEY_KEYPAD_ENTER = 88,
    KEY_KEYPAD_ONE, // likewise, then the point
    PAD_LEFT_TRIGGER = 4,
    PAD_RIGHT_TRIGGER
};

typedef enum When {
    WHEN_ALWAYS,
    WHEN_CONTROL, // at any time, with Ctrl
    WHEN_OPEN,
    WHEN_ASKING
} When;

typedef struct Shortcut {
    When when;
    EventType type;
    int code;
    Action action;
} Shortcut;

static const Shortcut SHORTCUTS[] = {
    {WHEN_ALWAYS, EVENT_KEY, KEY_TAB, {DO_TOGGLE, 0}},
    {WHEN_ALWAYS, EVENT_KEY, KEY_FUNCTION(2), {DO_TOGGLE, 0}},
    {WHEN_ALWAYS, EVENT_PAD_BUTTON, PAD_BACK, {DO_TOGGLE, 0}},
    {WHEN_CONTROL, EVENT_KEY, KEY_LETTER('S'), {DO_SAVE, 0}},
    {WHEN_CONTROL, EVENT_KEY, KEY_LETTER('Z'), {DO_UNDO, 0}},

    {WHEN_OPEN, EVENT_KEY, KEY_ESCAPE, {DO_TOGGLE, 0}},
    {WHEN_OPEN, EVENT_KEY, KEY_UP, {DO_MOVE, -1}},
    {WHEN_OPEN, EVENT_KEY, KEY_DOWN, {DO_MOVE, 1}},
    {WHEN_OPEN, EVENT_KEY, KEY_LEFT, {DO_NUDGE, -1}},
    {WHEN_OPEN, EVENT_KEY, KEY_RIGHT, {DO_NUDGE, 1}},
    {WHEN_OPEN, EVENT_KEY, KEY_PAGE_UP, {DO_TURN_PAGE, -1}},
    {WHEN_OPEN, EVENT_KEY, KEY_PAGE_DOWN, {DO_TURN_PAGE, 1}},
    {WHEN_OPEN, EVENT_KEY, KEY_ENTER, {DO_ENTER, 0}},
    {WHEN_OPEN, EVENT_KEY, KEY_KEYPAD_ENTER, {DO_ENTER, 0}},
    {WHEN_OPEN, EVENT_KEY, KEY_BACKSPACE, {DO_RESET, 0}},
    {WHEN_OPEN, EVENT_KEY, KEY_DELETE, {DO_RESET, 0}},
    {WHEN_OPEN, EVENT_KEY, KEY_ONE, {DO_PRESET, 0}},
    {WHEN_OPEN, EVENT_KEY, KEY_ONE + 1, {DO_PRESET, 1}},
    {WHEN_OPEN, EVENT_KEY, KEY_ONE + 2, {DO_PRESET, 2}},
    {WHEN_OPEN, EVENT_KEY, KEY_ONE + 3, {DO_PRESET, 3}},
    {WHEN_OPEN, EVENT_KEY, KEY_COMMA, {DO_STEP, -1}},
    {WHEN_OPEN, EVENT_KEY, KEY_PERIOD, {DO_STEP, 1}},
    {WHEN_OPEN, EVENT_KEY, KEY_LEFT_BRACKET, {DO_SKIP, -1}},
    {WHEN_OPEN, EVENT_KEY, KEY_RIGHT_BRACKET, {DO_SKIP, 1}},
    {WHEN_OPEN, EVENT_KEY, KEY_MINUS, {DO_SLOW, 0}},

    {WHEN_OPEN, EVENT_PAD_BUTTON, PAD_UP, {DO_MOVE, -1}},
    {WHEN_OPEN, EVENT_PAD_BUTTON, PAD_DOWN, {DO_MOVE, 1}},
    {WHEN_OPEN, EVENT_PAD_BUTTON, PAD_LEFT, {DO_NUDGE, -1}},
    {WHEN_OPEN, EVENT_PAD_BUTTON, PAD_RIGHT, {DO_NUDGE, 1}},
    {WHEN_OPEN, EVENT_PAD_BUTTON, PAD_LEFT_SHOULDER, {DO_TURN_PAGE, -1}},
    {WHEN_OPEN, EVENT_PAD_BUTTON, PAD_RIGHT_SHOULDER, {DO_TURN_PAGE, 1}},
    {WHEN_OPEN, EVENT_PAD_BUTTON, PAD_EAST, {DO_RESET, 0}},
    {WHEN_OPEN, EVENT_PAD_BUTTON, PAD_NORTH, {DO_SAVE, 0}},
    {WHEN_OPEN, EVENT_PAD_BUTTON, PAD_RIGHT_STICK, {DO_SLOW, 0}},
    {WHEN_OPEN, EVENT_PAD_AXIS, PAD_LEFT_TRIGGER, {DO_STEP, -1}},
    {WHEN_OPEN, EVENT_PAD_AXIS, PAD_RIGHT_TRIGGER, {DO_STEP, 1}},

    {WHEN_ASKING, EVENT_KEY, KEY_ENTER, {DO_SAVE_AND_QUIT, 0}},
    {WHEN_ASKING, EVENT_KEY, KEY_LETTER('Q'), {DO_QUIT, 0}},
    {WHEN_ASKING, EVENT_KEY, KEY_ESCAPE, {DO_STAY, 0}},
    {WHEN_ASKING, EVENT_PAD_BUTTON, PAD_NORTH, {DO_SAVE_AND_QUIT, 0}},
    {WHEN_ASKING, EVENT_PAD_BUTTON, PAD_WEST, {DO_QUIT, 0}},
    {WHEN_ASKING, EVENT_PAD_BUTTON, PAD_EAST, {DO_STAY, 0}},
};

static bool applies(When when, const Inspector *inspector, const Play *play, const Event *event)
{
    if (inspector->is_asking) {
        return when == WHEN_ASKING;
    }
    if (when == WHEN_ALWAYS) {
        return !play_is_bound(play, event);
    }
    if (when == WHEN_CONTROL) {
        return event->control;
    }
    return when == WHEN_OPEN && inspector->is_open;
}

static Action action_for(const Inspector *inspector, const Play *play, const Event *event)
{
    for (int i = 0; i < COUNT_OF(SHORTCUTS); i++) {
        const Shortcut *shortcut = &SHORTCUTS[i];
        if (shortcut->type == event->type && shortcut->code == event_shortcut(event) &&
            applies(shortcut->when, inspector, play, event)) {
            return shortcut->action;
        }
    }
    return (Action){DO_NOTHING, 0};
}

static char character_of(int key)
{
    if (key >= KEY_ONE && key < KEY_ONE + 10) {
        return "1234567890"[key - KEY_ONE];
    }
    if (key >= KEY_KEYPAD_ONE && key < KEY_KEYPAD_ONE + 11) {
        return "1234567890."[key - KEY_KEYPAD_ONE];
    }
    return key == KEY_PERIOD || key == KEY_COMMA ? '.' : '\0';
}

static void type(Inspector *inspector, Play *play, int key)
{
    size_t length = strlen(inspector->typed);
    if (character_of(key) && length + 1 < sizeof inspector->typed) {
        inspector->typed[length] = character_of(key);
        inspector->typed[length + 1] = '\0';
    } else if (key == KEY_BACKSPACE && length > 0) {
        inspector->typed[length - 1] = '\0';
    }
    bool is_entered = key == KEY_ENTER || key == KEY_KEYPAD_ENTER;
    inspector->is_typing = !is_entered && key != KEY_ESCAPE;
    if (is_entered && length > 0) {
        inspector->tuner.is_new_gesture = true;
        tuner_set_text(&inspector->tuner, play, sure_tunable_at(inspector->focus),
                       inspector->typed);
    }
}

bool inspector_take_button(Inspector *inspector, Play *play, const Event *event)
{
    Repeat *repeat = &inspector->repeat;
    bool is_repeating =
        repeat->action.verb && repeat->type == event->type && repeat->code == event->code;
    bool is_down = event->down;
    if (event->type == EVENT_PAD_AXIS) {
        is_down =
            event->value >= SURE_PAD_PRESS || (is_repeating && event->value >= SURE_PAD_RELEASE);
    }
    if (!is_down) {
        *repeat = is_repeating ? (Repeat){0} : *repeat;
        return false;
    }
    if (inspector->is_typing && event->type == EVENT_KEY) {
        if (!event->repeat) {
            type(inspector, play, event_shortcut(event));
        }
        return true;
    }
    Action action = action_for(inspector, play, event);
    if (action.verb && !is_repeating && !event->repeat) {
        action.amount *= event->shift && action.verb == DO_NUDGE ? 10 : 1;
        bool repeats = action.verb == DO_MOVE || action.verb == DO_NUDGE ||
                       action.verb == DO_STEP || action.verb == DO_SKIP;
        *repeat =
            (Repeat){repeats ? action : (Action){0}, event->type, event->code, 0, REPEAT_DELAY};
        play->used_pad = event->type != EVENT_KEY;
        inspector->is_typing = false;
        inspector->drag = DRAG_NOTHING;
        inspector->tuner.is_new_gesture = true;
        inspector_do(inspector, play, action);
    }
    return action.verb || inspector->is_asking;
}

void inspector_repeat(Inspector *inspector, Play *play, double seconds)
{
    Repeat *repeat = &inspector->repeat;
    // A frame that hangs must not turn a tap into a hold.
    repeat->held += seconds < LONGEST_FRAME ? seconds : LONGEST_FRAME;
    if (!repeat->action.verb || repeat->held < repeat->next) {
        return;
    }
    Action action = repeat->action;
    bool is_fine = action.verb == DO_NUDGE || action.verb == DO_STEP;
    repeat->next = repeat->held + (is_fine ? FINE_REPEAT : COARSE_REPEAT);
    if (is_fine && repeat->held > FASTEST_AFTER) {
        action.amount *= FASTEST_FACTOR;
    } else if (is_fine && repeat->held > FASTER_AFTER) {
        action.amount *= FASTER_FACTOR;
    }
    inspector_do(inspector, play, action);
}
