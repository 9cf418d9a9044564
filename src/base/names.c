// The names of buttons, roles, sides and gravities, as files and the bindings spell them.
#include "base/exact.h"

#include "surefoot/buttons.h"
#include "surefoot/mover.h"
#include "surefoot/world.h"

const char *sure_button_name(unsigned button)
{
    // In the order of their bits.
    static const char *const names[SURE_BUTTON_BITS] = {
        "left",  "right", "up",    "down",  "jump",  "up_jump", "dash",  "sprint",
        "user1", "user2", "user3", "user4", "user5", "user6",   "user7", "user8"};
    for (unsigned bit = 0; bit < SURE_BUTTON_BITS; bit++) {
        if (button == 1U << bit) {
            return names[bit];
        }
    }
    return NULL;
}

const char *sure_role_name(int role)
{
    static const char *const names[] = {
        [SURE_ROLE_SOLID] = "solid",   [SURE_ROLE_ONE_WAY] = "one_way",
        [SURE_ROLE_LADDER] = "ladder", [SURE_ROLE_HAZARD] = "hazard",
        [SURE_ROLE_GOAL] = "goal",     [SURE_ROLE_CHECKPOINT] = "checkpoint",
        [SURE_ROLE_ZONE] = "zone"};
    if ((size_t)role >= sizeof names / sizeof *names) {
        return NULL;
    }
    return names[role];
}

const char *sure_side_name(int side)
{
    static const char *const names[] = {
        [SURE_SIDE_FLOOR] = "floor", [SURE_SIDE_WALL] = "wall", [SURE_SIDE_CEILING] = "ceiling"};
    if ((size_t)side >= sizeof names / sizeof *names) {
        return NULL;
    }
    return names[side];
}

const char *sure_gravity_name(int gravity)
{
    static const char *const names[] = {[SURE_GRAVITY_DOWN] = "down",
                                        [SURE_GRAVITY_UP] = "up",
                                        [SURE_GRAVITY_LEFT] = "left",
                                        [SURE_GRAVITY_RIGHT] = "right"};
    if ((size_t)gravity >= sizeof names / sizeof *names) {
        return NULL;
    }
    return names[gravity];
}
