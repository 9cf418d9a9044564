#include "base/exact.h"

#include "mechanics/kinds.h"

// clang-format off
static const Kind kind_table[] = {
    [SURE_THING_PLAIN] = {"plain", 0, BODY_AS_GIVEN, LIFE_NEVER_GOES,
        .help = "Ground, a hazard or another role, with the settings of anything."},
    [SURE_THING_PICKUP] = {"pickup", 'o', BODY_ZONE, LIFE_STAYS_GONE,
        .touch = sure_touch_pickup,
        .help = "Goes when touched, and is counted."},
    [SURE_THING_KEY] = {"key", 'k', BODY_ZONE, LIFE_STAYS_GONE, {{"sets", "key"}},
        .touch = sure_touch_pickup,
        .help = "Goes when touched, and sets a flag. It is not counted."},
    [SURE_THING_DOOR] = {"door", 'D', BODY_SOLID, LIFE_NEVER_GOES, {{"until", "key"}},
        .help = "A solid that opens."},
    [SURE_THING_SWITCH] = {"switch", 0, BODY_ZONE, LIFE_NEVER_GOES, {{"sets", "switch"}},
        .touch = sure_touch_switch,
        .help = "Flips a flag each time the hero enters it. With a time, it sets the flag for that long."},
    [SURE_THING_SPRING] = {"spring", 's', BODY_ZONE, LIFE_NEVER_GOES, {{"height", "96"}, {"direction", "up"}},
        .touch = sure_touch_spring,
        .help = "Launches a hero who is not already moving away, and gives back dashes and air jumps."},
    [SURE_THING_CRUMBLE] = {"crumble", '%', BODY_SOLID, LIFE_COMES_BACK, {{"delay", "0.5"}, {"time", "2"}},
        .contact = sure_contact_crumble, .time_up = sure_time_up_crumble,
        .help = "A solid that goes a while after the hero stands on it, slides down it or hangs from it, and later returns."},
    [SURE_THING_BREAKABLE] = {"breakable", 'b', BODY_SOLID, LIFE_STAYS_GONE, {{"by", "head"}},
        .contact = sure_contact_breakable,
        .help = "A solid that goes for good when struck."},
    [SURE_THING_REFILL] = {"refill", 'r', BODY_ZONE, LIFE_COMES_BACK, {{"time", "2"}},
        .touch = sure_touch_refill, .time_up = sure_time_up_refill,
        .help = "Gives back dashes and air jumps, if any are spent, and later returns."},
    [SURE_THING_WATER] = {"water", '~', BODY_ZONE, LIFE_NEVER_GOES,
        .help = "The hero swims in it. With `swim.speed` at 0, it does nothing."},
    [SURE_THING_WIND] = {"wind", 0, BODY_ZONE, LIFE_NEVER_GOES,
        .touch = sure_touch_wind,
        .help = "Adds a drift while the hero is in it."},
    [SURE_THING_GRAVITY] = {"gravity", 0, BODY_ZONE, LIFE_NEVER_GOES, {{"direction", "down"}},
        .touch = sure_touch_gravity,
        .help = "Scales or turns gravity while the hero is in it."},
    [SURE_THING_PORTAL] = {"portal", 0, BODY_ZONE, LIFE_NEVER_GOES,
        .touch = sure_touch_portal,
        .help = "Moves a hero who enters it to its target, with the same velocity."},
    [SURE_THING_ENEMY] = {"enemy", 'e', BODY_HAZARD, LIFE_COMES_BACK, {{"speed", "40"}, {"bounce", "48"}},
        .touch = sure_touch_enemy,
        .help = "A hazard that goes when the hero comes down on it. It follows its path, or walks its floor."},
    [SURE_THING_CRATE] = {"crate", 'c', BODY_LOOSE, LIFE_NEVER_GOES,
        .help = "A box that falls, rides platforms, is pushed, is stood on and holds a switch down."},
};
// clang-format on

const Kind *sure_kind_at(int kind)
{
    return (unsigned)kind < sizeof kind_table / sizeof *kind_table ? &kind_table[kind] : NULL;
}

const char *sure_thing_kind_name(int kind)
{
    return sure_kind_at(kind) ? kind_table[kind].name : NULL;
}

const char *sure_thing_kind_help(int kind)
{
    return sure_kind_at(kind) ? kind_table[kind].help : NULL;
}

const char *sure_thing_event_name(int event)
{
    static const char *const names[] = {"pickup", "switch", "spring", "crumble",
                                        "break",  "refill", "portal", "stomp"};
    return (unsigned)event < sizeof names / sizeof *names ? names[event] : NULL;
}

bool sure_kind_of_symbol(char symbol, SureRect cell, SureThingKind *kind, SureRect *box)
{
    for (int i = 0; symbol && sure_kind_at(i); i++) {
        if (kind_table[i].symbol != symbol) {
            continue;
        }
        *kind = (SureThingKind)i;
        *box = cell;
        if (i == SURE_THING_SPRING) {
            box->height = cell.height / 4;
            box->y += cell.height - box->height;
        }
        return true;
    }
    return false;
}
