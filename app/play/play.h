// The game in a window, and the overlays that plug into it.
#ifndef APP_PLAY_PLAY_H
#define APP_PLAY_PLAY_H

#include "platform/speaker.h"
#include "platform/window.h"
#include "scene/scene.h"
#include "setup/replays.h"
#include "surefoot/clock.h"

typedef struct Play Play;

// What changed under the overlays, other than by a tick.
typedef enum PlayChange {
    PLAY_RESTARTED, // the game is back at tick 0
    PLAY_JUMPED,    // play_jump_to put another moment in its place
    PLAY_RETUNED,   // the rules changed in place
    PLAY_RELOADED   // there is another setup. The old one is let go once every overlay has heard.
} PlayChange;

// A feature on top of the game. overlays.c lists them. Any function but `open` may be NULL.
typedef struct Overlay {
    const char *hint; // for the line of help, such as "Tab tune"; may be NULL
    // Returns the `self` that the others get, or NULL to stay out of this game.
    void *(*open)(Play *play);
    void (*close)(void *self, Play *play);
    // Returns true to keep the event from the game and from the overlays drawn beneath. Escape
    // comes first as a key and then as EVENT_QUIT, which an overlay may refuse in this way.
    bool (*event)(void *self, Play *play, const Event *event);
    void (*frame)(void *self, Play *play, double seconds); // before its ticks, even when paused
    void (*steer)(void *self, Play *play);                 // before each step; may change `buttons`
    void (*tick)(void *self, Play *play);                  // after each step
    void (*changed)(void *self, Play *play, PlayChange change);
    void (*draw_behind)(void *self, Play *play, const View *view); // just behind the hero
    void (*draw_world)(void *self, Play *play, const View *view);  // over the level
    void (*draw_screen)(void *self, Play *play, Canvas *screen);   // over everything
} Overlay;

enum {
    MAX_OVERLAYS = 8
};

// In the order of drawing, ending with NULL.
extern const Overlay *const OVERLAYS[MAX_OVERLAYS + 1];

struct Play {
    Setup *setup;
    Scene *scene;
    const SureWorld *old_world; // that of the last setup, while overlays hear of PLAY_RELOADED
    SureGame game;
    SureButtons buttons;   // of the last step
    SureStepResult result; // of the last step
    SureClock clock;       // overlays may pause it, step it and change its speed
    SureInput input;
    bool following; // the buttons come from --input
    bool altered;   // the level or the tuning is no longer the one that --input was for
    bool quit;

    Window *window;
    Canvas screen;
    Box stage; // the part of the screen for the camera and the help. It is reset to the whole
               // before each `frame`, in which an overlay with a panel makes it smaller.
    // These two are reset likewise, for an overlay to set.
    bool is_held;    // no time passes, though the game is not paused
    bool looks_away; // the middle of the stage shows `look_at`, whatever the camera does
    SureVec2 look_at;
    int text_size; // that is easy to read on this screen

    bool show_help, show_collision;
    bool used_pad; // the last press was on a gamepad
    char notice[512];
    double notice_seconds;

    Verdict verdict;
    SureReplay *recording; // NULL without --record
    bool recording_ended;  // it holds a run up to a change that a replay cannot describe
    Speaker *speaker;
    Sound sounds[SOUND_COUNT];
    void *overlays[MAX_OVERLAYS];
};

// Takes over the setup, unless it fails.
Play *play_open(Setup *setup, SureError *error);

// Returns the setup that was in use, for the caller to free.
Setup *play_close(Play *play);

// Takes the waiting events, lets `seconds` pass and draws the screen.
bool play_frame(Play *play, double seconds, SureError *error);

void play_restart(Play *play);

// Carries on from another moment. Unless that is an earlier one of this same run, say so with
// play_end_recording first.
void play_jump_to(Play *play, const SureGame *game);

// Takes effect on the next tick. A failure changes nothing.
bool play_set_tuning(Play *play, const SureTuning *unscaled, SureError *error);

// Loads another setup, or `play->setup->request` again. The hero stays in place if that is asked
// for and there is room; otherwise the game restarts. A failure changes nothing.
bool play_load(Play *play, const SetupRequest *request, bool keep_hero, SureError *error);

// Keeps the recording as it stands and adds nothing to it until a restart; and stops --input.
void play_end_recording(Play *play);

// The `self` of one of OVERLAYS, or NULL if it is not open.
void *play_overlay(const Play *play, const Overlay *overlay);

// Shows a line for a few seconds.
void play_notice(Play *play, const char *format, ...) APP_PRINTF(2, 3);

// Whether the player's bindings use this key or gamepad button, which then is no one's shortcut.
bool play_is_bound(const Play *play, const Event *event);

// The rest is between the files of play/.

// Calls one function of every open overlay that has it, with its `self` and the arguments given.
#define FOR_EACH_OVERLAY(game, function, ...)                                                      \
    for (int each = 0; each < MAX_OVERLAYS; each++) {                                              \
        if ((game)->overlays[each] && OVERLAYS[each]->function) {                                  \
            OVERLAYS[each]->function((game)->overlays[each], __VA_ARGS__);                         \
        }                                                                                          \
    }

void play_handle_event(Play *play, const Event *event);
void play_draw(Play *play);
void play_load_sounds(Play *play);
void play_free_sounds(Play *play);
SoundSet play_due_sounds(const Play *play);
void play_sound_news(Play *play);

#endif
