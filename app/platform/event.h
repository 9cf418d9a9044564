// What the player does to the window, in terms that name no window system.
#ifndef APP_PLATFORM_EVENT_H
#define APP_PLATFORM_EVENT_H

#include <stdbool.h>

typedef enum EventType {
    EVENT_QUIT,       // code is the signal that asked for it, or 0
    EVENT_KEY,        // code, label, down, repeat, shift, control
    EVENT_PAD_BUTTON, // code, down
    EVENT_PAD_AXIS,   // code, value from -1 to 1
    EVENT_PAD_ADDED,
    EVENT_PAD_REMOVED,
    EVENT_MOUSE_MOVE,   // x, y
    EVENT_MOUSE_BUTTON, // code (1 is the left), down, x, y
    EVENT_WHEEL,        // value (above 0 is away from the player), x, y
    EVENT_FOCUS_LOST,
    EVENT_DROP // path, which lasts until the next event
} EventType;

typedef struct Event {
    EventType type;
    int code;  // numbered as in surefoot/input.h
    int label; // the key that has this one's label on a US keyboard; 0 when that is `code`
    bool down, repeat, shift, control;
    double value;
    int x, y; // in pixels of the screen's canvas
    const char *path;
} Event;

// Movement goes by a key's place, which is its `code`. Shortcuts go by what is printed on it.
static inline int event_shortcut(const Event *event)
{
    if (event->label) {
        return event->label;
    }
    return event->code;
}

// Keys are named by their place on a US keyboard.
#define KEY_LETTER(capital) (4 + (capital) - 'A')
#define KEY_FUNCTION(number) (57 + (number))

enum {
    KEY_UNNAMED = -1, // a label that no shortcut uses
    KEY_ONE = 30,     // 1 to 9, then 0
    KEY_ENTER = 40,
    KEY_ESCAPE,
    KEY_BACKSPACE,
    KEY_TAB,
    KEY_SPACE,
    KEY_MINUS,
    KEY_EQUALS,
    KEY_LEFT_BRACKET,
    KEY_RIGHT_BRACKET,
    KEY_COMMA = 54,
    KEY_PERIOD,
    KEY_PAUSE = 72,
    KEY_HOME = 74,
    KEY_PAGE_UP,
    KEY_DELETE,
    KEY_END,
    KEY_PAGE_DOWN,
    KEY_RIGHT,
    KEY_LEFT,
    KEY_DOWN,
    KEY_UP,
    KEY_RIGHT_SHIFT = 229
};

enum {
    PAD_SOUTH,
    PAD_EAST,
    PAD_WEST,
    PAD_NORTH,
    PAD_BACK,
    PAD_GUIDE,
    PAD_START,
    PAD_LEFT_STICK,
    PAD_RIGHT_STICK,
    PAD_LEFT_SHOULDER,
    PAD_RIGHT_SHOULDER,
    PAD_UP,
    PAD_DOWN,
    PAD_LEFT,
    PAD_RIGHT
};

#endif
