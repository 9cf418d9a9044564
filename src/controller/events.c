// The names of states and events, and handing events to subscribers.
#include "base/exact.h"

#include "surefoot/character.h"

const char *sure_state_name(int state)
{
    static const char *const names[] = {"idle",  "run",    "jump", "fall",  "wall_slide", "dash",
                                        "climb", "crouch", "hang", "glide", "dive",       "swim"};
    return state >= 0 && state <= SURE_STATE_SWIM ? names[state] : "user";
}

static const char *name_of_bit(const char *const names[32], uint32_t event)
{
    for (unsigned bit = 0; bit < 32; bit++) {
        if (event == 1U << bit) {
            return names[bit];
        }
    }
    return NULL;
}

const char *sure_event_name(uint32_t event)
{
    static const char *const names[32] = {
        "jump",   "air_jump", "wall_jump",  "land",       "leave",     "wall",       "ceiling",
        "stuck",  "crush",    "wall_slide", "dash",       "dash_end",  "climb",      "climb_end",
        "crouch", "stand",    "impulse",    "zone_enter", "zone_exit", "checkpoint", "goal",
        "hazard", "pit",      "respawn",    "thing",      "move",      NULL,         NULL,
        "user1",  "user2",    "user3",      "user4"};
    return name_of_bit(names, event);
}

const char *sure_move_event_name(uint32_t event)
{
    static const char *const names[32] = {"hang",      "hang_end", "ledge_climb", "glide",
                                          "glide_end", "dive",     "dive_end",    "swim",
                                          "swim_end",  "stroke",   "flip",        "push"};
    return name_of_bit(names, event);
}

void sure_events_dispatch(const SureCharacter *hero, const SureStepResult *result,
                          const SureSubscription *subscriptions, int count)
{
    for (uint32_t left = result->events; left != 0; left &= left - 1) {
        uint32_t event = left & (0 - left);
        for (int i = 0; i < count; i++) {
            if ((subscriptions[i].events & event) && subscriptions[i].callback) {
                subscriptions[i].callback(event, hero, result, subscriptions[i].context);
            }
        }
    }
}
