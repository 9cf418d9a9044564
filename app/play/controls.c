// Where an event goes: to the overlays, then to a shortcut or to the hero.
#include "play/play.h"

static void toggle_pause(Play *play)
{
    play->clock.paused = !play->clock.paused;
}

static void toggle_collision(Play *play)
{
    play->show_collision = !play->show_collision;
}

static void toggle_help(Play *play)
{
    play->show_help = !play->show_help;
}

static void toggle_fullscreen(Play *play)
{
    window_toggle_fullscreen(play->window);
}

static void ask_to_quit(Play *play)
{
    play_handle_event(play, &(Event){.type = EVENT_QUIT});
}

// Each has a second key, for the player who has bound its letter to a move.
static const struct Shortcut {
    EventType type;
    int code;
    void (*act)(Play *play);
} SHORTCUTS[] = {
    {EVENT_KEY, KEY_LETTER('P'), toggle_pause},
    {EVENT_KEY, KEY_PAUSE, toggle_pause},
    {EVENT_PAD_BUTTON, PAD_START, toggle_pause},
    {EVENT_KEY, KEY_LETTER('R'), play_restart},
    {EVENT_KEY, KEY_FUNCTION(5), play_restart},
    {EVENT_KEY, KEY_LETTER('C'), toggle_collision},
    {EVENT_KEY, KEY_FUNCTION(3), toggle_collision},
    {EVENT_KEY, KEY_LETTER('H'), toggle_help},
    {EVENT_KEY, KEY_FUNCTION(1), toggle_help},
    {EVENT_KEY, KEY_FUNCTION(11), toggle_fullscreen},
    {EVENT_KEY, KEY_ESCAPE, ask_to_quit},
};

static void steer(SureInput *input, const Event *event)
{
    if (event->type == EVENT_KEY) {
        sure_input_key(input, event->code, event->down);
    } else if (event->type == EVENT_PAD_BUTTON) {
        sure_input_pad_button(input, event->code, event->down);
    } else if (event->type == EVENT_PAD_AXIS) {
        sure_input_pad_axis(input, event->code, event->value);
    } else if (event->type == EVENT_PAD_REMOVED) {
        sure_input_release_pad(input);
    } else if (event->type == EVENT_FOCUS_LOST) {
        sure_input_release_all(input);
    }
}

bool play_is_bound(const Play *play, const Event *event)
{
    SureInput trial = sure_input_default();
    trial.bindings = play->input.bindings;
    Event press = *event;
    press.down = true;
    steer(&trial, &press);
    return sure_input_tick(&trial).held != 0;
}

static bool offer_to_overlays(Play *play, const Event *event)
{
    for (int i = MAX_OVERLAYS - 1; i >= 0; i--) {
        if (play->overlays[i] && OVERLAYS[i]->event &&
            OVERLAYS[i]->event(play->overlays[i], play, event)) {
            return true;
        }
    }
    return false;
}

static void take_press(Play *play, const Event *event)
{
    play->used_pad = event->type == EVENT_PAD_BUTTON;
    if (play_is_bound(play, event)) {
        return;
    }
    for (int i = 0; i < COUNT_OF(SHORTCUTS); i++) {
        if (SHORTCUTS[i].type == event->type && SHORTCUTS[i].code == event_shortcut(event)) {
            SHORTCUTS[i].act(play);
        }
    }
    // Only from the pause, where a slip of the thumb cannot throw a run away.
    if (play->used_pad && event->code == PAD_NORTH && play->clock.paused) {
        play_restart(play);
    }
}

void play_handle_event(Play *play, const Event *event)
{
    bool is_button = event->type == EVENT_KEY || event->type == EVENT_PAD_BUTTON;
    bool lets_go = (is_button && !event->down) || event->type == EVENT_PAD_REMOVED ||
                   event->type == EVENT_FOCUS_LOST;
    // A release always reaches the hero, or a key would stick when an overlay opened.
    if ((offer_to_overlays(play, event) && !lets_go) || event->repeat) {
        return;
    }
    steer(&play->input, event);
    if (is_button && event->down) {
        take_press(play, event);
    } else if (event->type == EVENT_PAD_ADDED) {
        play_notice(play, "Gamepad connected");
    } else if (event->type == EVENT_PAD_REMOVED) {
        play->used_pad = false;
        play_notice(play, "Gamepad disconnected");
    } else if (event->type == EVENT_QUIT) {
        play->quit = true;
    }
}
