// The inspector: a panel of tunables, a timeline, and paths drawn over the level.
//
// Keys, the gamepad and the mouse all become Actions, which actions.c carries out. Drawing only
// reads.
#ifndef APP_INSPECTOR_INSPECTOR_H
#define APP_INSPECTOR_INSPECTOR_H

#include "inspector/dial.h"
#include "inspector/history.h"
#include "inspector/margin_watch.h"
#include "inspector/measure.h"
#include "inspector/reload.h"

extern const Overlay INSPECTOR_OVERLAY;

typedef enum Verb {
    DO_NOTHING,
    DO_TOGGLE,       // the inspector itself
    DO_MOVE,         // the focus, by `amount` rows
    DO_TURN_PAGE,    // by `amount` sections
    DO_SHOW_SECTION, // that of the tunable `amount`
    DO_NUDGE,        // the focused value, by `amount` notches
    DO_ENTER,        // type the focused number, or take its next choice
    DO_RESET,        // the focused value, to the saved one
    DO_PRESET,       // number `amount`
    DO_UNDO,
    DO_SAVE,
    DO_PAUSE,
    DO_STEP, // by `amount` ticks
    DO_SKIP, // by `amount` seconds
    DO_SLOW,
    DO_SAVE_AND_QUIT,
    DO_QUIT,
    DO_STAY
} Verb;

typedef struct Action {
    Verb verb;
    int amount;
} Action;

typedef struct Button {
    Box box;
    Action action;
} Button;

enum {
    MAX_BUTTONS = 48,
    FOCUS_PRESETS = -1, // the row above the first tunable
    ROW_HEIGHT = 12     // in units
};

// Where everything is, in pixels of the screen.
typedef struct Layout {
    int unit; // pixels to one of the font's
    Box panel, title, list, scrollbar, help;
    Box bar, figures, track, keys;
    Box margin; // above the bar, and used only while the map is shown
    Box question;
    Button buttons[MAX_BUTTONS];
    int button_count;
    int visible_lines;
} Layout;

typedef enum Drag {
    DRAG_NOTHING,
    DRAG_SLIDER,
    DRAG_SCROLLBAR,
    DRAG_TIMELINE
} Drag;

// A key or a button that repeats, ever faster, while it is held.
typedef struct Repeat {
    Action action;
    EventType type;
    int code;
    double held, next; // seconds
} Repeat;

typedef struct Inspector {
    bool is_open;
    bool is_asking; // whether to save before quitting
    bool has_asked;
    bool had_help; // the game's line of help was on show before the panel opened
    Tuner tuner;
    Reloader reloader;
    History history;
    Figures figures;
    bool figures_are_stale;
    MarginWatch margin;

    Layout layout;
    int focus;    // a tunable's index, or FOCUS_PRESETS
    int scroll;   // the list's first line; each section has one for its heading
    double wheel; // a part of a line that a touchpad has scrolled
    int mouse_x, mouse_y;
    Drag drag;
    Dial dragged; // kept, so that the range does not shift under the mouse
    Repeat repeat;
    bool is_typing;
    char typed[16];
} Inspector;

// actions.c
void inspector_do(Inspector *inspector, Play *play, Action action);
void inspector_seek(Inspector *inspector, Play *play, SureTick tick);
bool inspector_is_rewound(const Inspector *inspector, const Play *play);
Dial inspector_dial(const Inspector *inspector, const Play *play, const SureTunable *tunable);

// keys.c and mouse.c. They return true for an event that they have used.
bool inspector_take_button(Inspector *inspector, Play *play, const Event *event);
void inspector_repeat(Inspector *inspector, Play *play, double seconds);
bool inspector_take_mouse(Inspector *inspector, Play *play, const Event *event);

// layout.c
void layout_arrange(Layout *layout, Box screen, int unit, bool is_asking);
int layout_line_of(int tunable);
int layout_line_count(void);
bool layout_starts_section(int tunable);
Box layout_row(const Layout *layout, int scroll, int tunable);
void inspector_scroll_to(Inspector *inspector, int line);

// margin_draw.c
bool inspector_shows_margin(const Play *play);
void inspector_draw_margin_words(const Inspector *inspector, const Play *play, Canvas *screen);
void inspector_shade_margin(const Inspector *inspector, Canvas *screen, Box slider,
                            const Dial *dial);

// panel.c, bar.c, paths.c and widgets.c
void inspector_draw_panel(const Inspector *inspector, const Play *play, Canvas *screen);
void inspector_draw_bar(const Inspector *inspector, const Play *play, Canvas *screen);
void inspector_draw_paths(const Inspector *inspector, const Play *play, const View *view);
void inspector_draw_buttons(const Inspector *inspector, const Play *play, Canvas *screen);
void inspector_draw_question(const Inspector *inspector, const Play *play, Canvas *screen);
void inspector_draw_problem(const Inspector *inspector, const Play *play, Canvas *screen);

#endif
