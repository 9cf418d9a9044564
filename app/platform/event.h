// What the player does to the window, in terms that name no window system.
#ifndef APP_PLATFORM_EVENT_H
#define APP_PLATFORM_EVENT_H

#include <stdbool.h>

typedef enum EventType {
    EVENT_QUIT,       // code is the signal that asked for it, or 0
    EVENT_KEY,        // code, down, repeat, shift, control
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
    int code; // numbered as in surefoot/input.h
    bool down, repeat, shift, control;
    double value;
    int x, y; // in pixels of the screen's canvas
    const char *path;
} Event;

// Keys go by their place on the keyboard.
#define KEY_LETTER(capital) (4 + (capital) - 'A')
#define KEY_FUNCTION(number) (57 + (number))

enum {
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
