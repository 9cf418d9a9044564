// The table of tunables. Files, flags, validation, the inspector and the reference all read it.
#include "base/exact.h"

#include "base/error.h"
#include "base/words.h"
#include "surefoot/tuning.h"

#include <limits.h>

// Where several words share a value, the first is the one that is written.
static const SureTunableWord no_words[] = {{NULL, 0}};
static const SureTunableWord off_words[] = {{"none", 0}, {"off", 0}, {NULL, 0}};
static const SureTunableWord all_words[] = {{"all", UINT32_MAX}, {NULL, 0}};
static const SureTunableWord no_limit_words[] = {
    {"none", SURE_UNLIMITED}, {"off", SURE_UNLIMITED}, {NULL, 0}};
static const SureTunableWord instant_words[] = {{"instant", SURE_UNLIMITED}, {NULL, 0}};
static const SureTunableWord instant_same_words[] = {
    {"instant", SURE_UNLIMITED}, {"same", SURE_UNSET}, {NULL, 0}};
static const SureTunableWord instant_none_words[] = {
    {"instant", SURE_UNLIMITED}, {"none", SURE_UNSET}, {NULL, 0}};
static const SureTunableWord unset_words[] = {{"none", SURE_UNSET}, {"off", SURE_UNSET}, {NULL, 0}};
static const SureTunableWord dash_direction_words[] = {{"2", 2}, {"4", 4}, {"8", 8}, {NULL, 0}};
static const SureTunableWord switch_words[] = {{"false", 0}, {"true", 1}, {NULL, 0}};
static const SureTunableWord shape_words[] = {
    {"capsule", SURE_BODY_CAPSULE}, {"box", SURE_BODY_BOX}, {NULL, 0}};
static const SureTunableWord cut_words[] = {{"on_release", SURE_CUT_ON_RELEASE},
                                            {"every_tick", SURE_CUT_EVERY_TICK},
                                            {"once", SURE_CUT_ONCE},
                                            {NULL, 0}};
static const SureTunableWord buffer_words[] = {
    {"press", SURE_BUFFER_PRESS}, {"held", SURE_BUFFER_HELD}, {NULL, 0}};
static const SureTunableWord inherit_words[] = {{"all", SURE_INHERIT_ALL},
                                                {"upward", SURE_INHERIT_UPWARD},
                                                {"not_downward", SURE_INHERIT_NOT_DOWNWARD},
                                                {"none", SURE_INHERIT_NONE},
                                                {NULL, 0}};
static const SureTunableWord integration_words[] = {{"gravity_last", SURE_GRAVITY_LAST},
                                                    {"gravity_first", SURE_GRAVITY_FIRST},
                                                    {"exact", SURE_GRAVITY_EXACT},
                                                    {NULL, 0}};

// NOLINTNEXTLINE(bugprone-macro-parentheses): a member's name cannot be put in parentheses
#define KEY(s, n) #s "." #n, #s, #n, .internal = offsetof(SureTuning, s.n)
#define SLIDER(low, high) .slider_min = (low), .slider_max = (high)
#define PLAIN(text, low, high) .unit = (text), .min = (low), .max = (high)
#define LENGTH(low) PLAIN("px", low, 1e5), .scales = true
#define SPEED PLAIN("px/s", 0, 1e6), .scales = true
#define ACCELERATION PLAIN("px/s^2", 0, 1e9), .scales = true
// A minute at the highest tick rate still fits a character's 16-bit timers.
#define TIME PLAIN("s", 0, 60)
#define COUNT(low, high) .type = SURE_TUNABLE_INTEGER, PLAIN("", low, high)
#define CHOICE(list, last)                                                                         \
    .type = SURE_TUNABLE_CHOICE, PLAIN("", 0, last), SLIDER(0, last), .words = (list)
#define SWITCH .type = SURE_TUNABLE_SWITCH, PLAIN("", 0, 1), SLIDER(0, 1), .words = switch_words

// A new tunable's default must leave behaviour as it was, since older replays get it.
static const SureTunable tunable_table[] = {
    {KEY(body, shape), CHOICE(shape_words, 1), .default_value = SURE_BODY_CAPSULE,
     .help = "The outline: a capsule rounds ledges, and a box stands level on them."},
    {KEY(body, width), LENGTH(0.1), .default_value = 12, SLIDER(4, 64), .words = no_words,
     .help = "How wide the body is."},
    {KEY(body, height), LENGTH(0.1), .default_value = 24, SLIDER(4, 96), .words = no_words,
     .help = "How tall the body is."},
    {KEY(body, max_slope), PLAIN("degrees", 0, 89), .default_value = 45.5, SLIDER(0, 80),
     .words = no_words, .help = "The steepest slope that is a floor."},
    {KEY(body, snap), LENGTH(0), .default_value = 2, SLIDER(0, 16), .words = no_words,
     .help = "A walking body stays on the floor over a drop this deep."},
    {KEY(body, step_up), LENGTH(0), .default_value = 0, SLIDER(0, 16), .words = off_words,
     .help = "A walking body takes steps this high, up and down."},
    {KEY(body, corner_correction), LENGTH(0), .default_value = 0, SLIDER(0, 12), .words = off_words,
     .help = "A rising head slips this far sideways round a corner."},
    {KEY(body, ledge_assist), LENGTH(0), .default_value = 0, SLIDER(0, 12), .words = off_words,
     .help = "Feet that just miss a ledge are lifted this far onto it."},
    {KEY(body, crush_escape), LENGTH(0), .default_value = 4, SLIDER(0, 12), .words = off_words,
     .help = "A body about to be crushed moves this far to get clear."},
    {KEY(body, constant_speed), SWITCH, .default_value = 0,
     .help = "On a slope, speed is measured along the surface and not horizontally."},
    {KEY(body, mask), COUNT(0, UINT32_MAX), .default_value = UINT32_MAX, SLIDER(0, 255),
     .words = all_words, .help = "The collision layers that the body meets, one bit each."},
    {KEY(body, push_speed), SPEED, .default_value = 0, SLIDER(0, 300), .words = off_words,
     .help = "Top speed while pushing a crate; with none, a crate is a wall."},
    {KEY(run, speed), SPEED, .default_value = 180, SLIDER(20, 600), .words = no_words,
     .help = "Top speed with the stick fully over."},
    {KEY(run, acceleration), ACCELERATION, .default_value = SURE_UNLIMITED, SLIDER(100, 6000),
     .words = instant_words, .help = "How quickly the hero gets up to speed."},
    {KEY(run, turning), ACCELERATION, .default_value = SURE_UNSET, SLIDER(100, 8000),
     .words = instant_same_words,
     .help = "Acceleration against the present motion; same follows run.acceleration."},
    {KEY(run, air_acceleration), ACCELERATION, .default_value = SURE_UNSET, SLIDER(0, 6000),
     .words = instant_same_words,
     .help = "Acceleration in the air; same follows run.acceleration."},
    {KEY(run, air_turning), ACCELERATION, .default_value = SURE_UNSET, SLIDER(0, 8000),
     .words = instant_same_words,
     .help = "Turning in the air; same follows run.air_acceleration if given, else run.turning."},
    {KEY(run, ground_friction), PLAIN("1/s", 0, 1e6), .default_value = SURE_UNLIMITED,
     SLIDER(0, 30), .words = instant_words, .rival = "run.braking",
     .help = "With no direction held, the share of speed lost each second on a floor."},
    {KEY(run, air_friction), PLAIN("1/s", 0, 1e6), .default_value = SURE_UNLIMITED, SLIDER(0, 30),
     .words = instant_words, .rival = "run.air_braking", .help = "The same in the air."},
    {KEY(run, braking), ACCELERATION, .default_value = SURE_UNSET, SLIDER(0, 8000),
     .words = instant_none_words,
     .help = "Slows at a steady rate on a floor, in place of run.ground_friction."},
    {KEY(run, air_braking), ACCELERATION, .default_value = SURE_UNSET, SLIDER(0, 8000),
     .words = instant_none_words,
     .help = "Slows at a steady rate in the air, in place of run.air_friction."},
    {KEY(run, stop_speed), SPEED, .default_value = 5, SLIDER(0, 50), .words = no_words,
     .help = "With no direction held, a hero slower than this stops."},
    {KEY(run, idle_below), SPEED, .default_value = 0, SLIDER(0, 50), .words = off_words,
     .help = "The state is idle below this speed; none goes by whether a direction is held."},
    {KEY(run, slippery_grip), ACCELERATION, .default_value = 2400, SLIDER(100, 8000),
     .words = no_words,
     .help = "What an instant start or stop counts as on a slippery floor, before its friction."},
    {KEY(run, sprint_speed), SPEED, .default_value = 0, SLIDER(0, 800), .words = off_words,
     .help = "Top speed while sprint is held."},
    {KEY(run, overspeed_braking), ACCELERATION, .default_value = SURE_UNLIMITED, SLIDER(0, 6000),
     .words = instant_words,
     .help = "With a direction held, how quickly speed above the top speed wears off."},
    {KEY(run, slope_pull), ACCELERATION, .default_value = 0, SLIDER(0, 2000), .words = off_words,
     .help = "Acceleration down a slope, times the sine of its angle. It can pass the top speed."},
    {KEY(jump, speed), SPEED, .default_value = 420, SLIDER(50, 1000), .words = no_words,
     .rival = "jump.height", .help = "Upward speed at take-off."},
    {KEY(jump, height), LENGTH(0), .default_value = 0, SLIDER(8, 200), .words = off_words,
     .help = "The height of a full jump, in place of jump.speed."},
    {KEY(jump, time_to_apex), PLAIN("s", 0.01, 60), .default_value = 0, SLIDER(0.1, 1),
     .words = off_words, .help = "The time to the top of a full jump, in place of fall.gravity."},
    {KEY(jump, cut), PLAIN("", 0, 1), .default_value = 0.45, SLIDER(0, 1), .words = no_words,
     .help = "Letting go of jump multiplies the upward speed by this; 1 is no short hop."},
    {KEY(jump, cut_mode), CHOICE(cut_words, 2), .default_value = SURE_CUT_ON_RELEASE,
     .help =
         "When the cut acts: on a release, on every tick not held, or once as soon as not held."},
    {KEY(jump, coyote), TIME, .default_value = 0.1, SLIDER(0, 0.5), .words = no_words,
     .help = "A jump may start this long after leaving a floor."},
    {KEY(jump, buffer), TIME, .default_value = 0.12, SLIDER(0, 0.5), .words = no_words,
     .help = "A jump pressed this long before landing still happens."},
    {KEY(jump, buffer_mode), CHOICE(buffer_words, 1), .default_value = SURE_BUFFER_PRESS,
     .help = "What fills the buffer; with held, holding jump hops again on landing."},
    {KEY(jump, air_jumps), COUNT(0, 255), .default_value = 0, SLIDER(0, 5), .words = no_words,
     .help = "Further jumps before the next landing."},
    {KEY(jump, hang_speed), SPEED, .default_value = 0, SLIDER(0, 150), .words = off_words,
     .help = "While jump is held, gravity is lighter below this vertical speed."},
    {KEY(jump, hang_gravity), PLAIN("", 0.05, 1), .default_value = 0.5, SLIDER(0.05, 1),
     .words = no_words, .needs = "jump.hang_speed",
     .help = "Multiplies gravity in the hang at the top of a jump."},
    {KEY(jump, inherit), CHOICE(inherit_words, 3), .default_value = SURE_INHERIT_ALL,
     .help = "How much of a moving floor's velocity the hero keeps on leaving it."},
    {KEY(jump, hold_time), TIME, .default_value = 0, SLIDER(0, 0.5), .words = off_words,
     .help = "While jump is held, the hero keeps its take-off speed for up to this long."},
    {KEY(jump, release_gravity), PLAIN("", 0.01, 100), .default_value = 1, SLIDER(1, 6),
     .words = no_words, .help = "Multiplies gravity while rising with jump not held."},
    {KEY(jump, cut_speed), SPEED, .default_value = SURE_UNLIMITED, SLIDER(0, 600),
     .words = no_limit_words, .help = "Letting go of jump caps the upward speed at this."},
    {KEY(jump, run_bonus), SPEED, .default_value = 0, SLIDER(0, 300), .words = off_words,
     .help = "More take-off speed at top speed, sprint included, and a share of it below."},
    {KEY(jump, flips), SWITCH, .default_value = 0, .help = "Jump, on a floor, turns gravity over."},
    {KEY(jump, prefer_floor), SWITCH, .default_value = 0, .needs = "wall.jump_speed",
     .help = "Just before landing by a wall, a jump with no direction held waits for the floor."},
    {KEY(jump, coyote_boost), SWITCH, .default_value = 0,
     .help = "A coyote jump keeps the boost of the lift that was just left."},
    {KEY(fall, gravity), ACCELERATION, .default_value = 1100, SLIDER(0, 4000), .words = no_words,
     .rival = "jump.time_to_apex", .help = "Downward acceleration."},
    {KEY(fall, max_speed), SPEED, .default_value = 600, SLIDER(50, 2000), .words = no_limit_words,
     .help = "The fastest fall."},
    {KEY(fall, multiplier), PLAIN("", 0.01, 100), .default_value = 1, SLIDER(0.5, 4),
     .words = no_words, .help = "Multiplies gravity on the way down."},
    {KEY(fall, fast_speed), SPEED, .default_value = 0, SLIDER(0, 2000), .words = off_words,
     .help = "Holding down falls harder, up to this or fall.max_speed, whichever is more."},
    {KEY(fall, fast_multiplier), PLAIN("", 0.01, 100), .default_value = 1.5, SLIDER(1, 4),
     .words = no_words, .needs = "fall.fast_speed",
     .help = "Multiplies gravity again in a fast fall."},
    {KEY(fall, integration), CHOICE(integration_words, 2), .default_value = SURE_GRAVITY_LAST,
     .help = "Gravity comes after the jump, before it, or exactly, for one arc at any tick rate."},
    {KEY(fall, drop_through), SWITCH, .default_value = 1,
     .help = "Holding down drops through one-way platforms."},
    {KEY(wall, slide_speed), SPEED, .default_value = SURE_UNLIMITED, SLIDER(0, 400),
     .words = no_limit_words, .help = "The fastest fall while pressing against a wall."},
    {KEY(wall, jump_speed), SPEED, .default_value = 0, SLIDER(0, 1000), .words = off_words,
     .help = "Upward speed of a jump off a wall."},
    {KEY(wall, jump_push), SPEED, .default_value = 180, SLIDER(0, 600), .words = no_words,
     .needs = "wall.jump_speed", .help = "Its speed away from the wall."},
    {KEY(wall, jump_lock), TIME, .default_value = 0.14, SLIDER(0, 0.5), .words = no_words,
     .needs = "wall.jump_speed", .help = "How long steering is ignored after it."},
    {KEY(wall, coyote), TIME, .default_value = 0.1, SLIDER(0, 0.5), .words = no_words,
     .needs = "wall.jump_speed", .help = "A wall jump may start this long after leaving the wall."},
    {KEY(wall, reach), LENGTH(0), .default_value = 2, SLIDER(0, 8), .words = no_words,
     .needs = "wall.jump_speed", .help = "A wall this near can be jumped off without touching it."},
    {KEY(wall, same_wall), SWITCH, .default_value = 1, .needs = "wall.jump_speed",
     .help = "With false, no second jump off the same side before a floor or another wall."},
    {KEY(dash, speed), SPEED, .default_value = 0, SLIDER(0, 1200), .words = off_words,
     .help = "Speed of a dash in the direction held or faced."},
    {KEY(dash, time), TIME, .default_value = 0.15, SLIDER(0.02, 0.5), .words = no_words,
     .needs = "dash.speed", .help = "How long it lasts; at least one tick."},
    {KEY(dash, cooldown), TIME, .default_value = 0.2, SLIDER(0, 2), .words = no_words,
     .needs = "dash.speed", .help = "The wait from the end of one dash to the next."},
    {KEY(dash, count), COUNT(1, 255), .default_value = 1, SLIDER(1, 5), .words = no_words,
     .needs = "dash.speed", .help = "Dashes before the next floor, ladder, ledge or water."},
    {KEY(dash, directions), .type = SURE_TUNABLE_CHOICE, PLAIN("", 2, 8), SLIDER(2, 8),
     .default_value = 2, .words = dash_direction_words, .needs = "dash.speed",
     .help = "Level only, up and down too, or also the diagonals, at the same speed."},
    {KEY(dash, end_speed), SPEED, .default_value = SURE_UNSET, SLIDER(0, 800), .words = unset_words,
     .needs = "dash.speed",
     .help = "The speed left when it ends, in its direction; none leaves the top running speed."},
    {KEY(ladder, speed), SPEED, .default_value = 0, SLIDER(0, 300), .words = off_words,
     .help = "Climbing speed."},
    {KEY(crouch, height), LENGTH(0.1), .default_value = 0, SLIDER(4, 48), .words = off_words,
     .help = "Height while down is held on a floor; at most body.height."},
    {KEY(crouch, speed), SPEED, .default_value = 70, SLIDER(0, 300), .words = no_words,
     .needs = "crouch.height", .help = "Top speed while crouched."},
    {KEY(impulse, ground_drag), ACCELERATION, .default_value = 1200, SLIDER(0, 6000),
     .words = no_words, .help = "How quickly a push from outside wears off on a floor."},
    {KEY(impulse, air_drag), ACCELERATION, .default_value = 400, SLIDER(0, 6000), .words = no_words,
     .help = "The same in the air."},
    {KEY(impulse, lock), TIME, .default_value = 0, SLIDER(0, 1), .words = off_words,
     .help = "How long steering is ignored after a launch, so that a knockback lands."},
    {KEY(ledge, reach), LENGTH(0), .default_value = 0, SLIDER(0, 16), .words = off_words,
     .help = "A falling hero who presses toward a ledge this near its hands hangs from it."},
    {KEY(ledge, climb_speed), PLAIN("px/s", 0.01, 1e6), .scales = true, .default_value = 160,
     SLIDER(20, 600), .words = no_words, .needs = "ledge.reach",
     .help = "How quickly up or jump pulls the hero onto it."},
    {KEY(glide, speed), SPEED, .default_value = SURE_UNLIMITED, SLIDER(10, 400),
     .words = no_limit_words, .help = "The fastest fall while jump is held; 0 is off too."},
    {KEY(dive, speed), SPEED, .default_value = 0, SLIDER(0, 2000), .words = off_words,
     .help = "A press of down in the air falls at this, until a floor."},
    {KEY(swim, speed), SPEED, .default_value = 0, SLIDER(0, 400), .words = off_words,
     .help = "Top speed in water, sideways, sinking or floating."},
    {KEY(swim, stroke), SPEED, .default_value = 160, SLIDER(0, 500), .words = no_words,
     .needs = "swim.speed",
     .help = "Upward speed of a press of jump; at the surface it is a full jump."},
    {KEY(swim, gravity), PLAIN("", -100, 100), .default_value = 0.25, SLIDER(-1, 1),
     .words = no_words, .needs = "swim.speed",
     .help = "Multiplies gravity in water; below 0 the hero floats."},
};

// These names are too plain to leave defined where the core is compiled as one file.
#undef KEY
#undef SLIDER
#undef PLAIN
#undef LENGTH
#undef SPEED
#undef ACCELERATION
#undef TIME
#undef COUNT
#undef CHOICE
#undef SWITCH

int sure_tunable_count(void)
{
    return (int)(sizeof tunable_table / sizeof tunable_table[0]);
}

const SureTunable *sure_tunable_at(int index)
{
    return index >= 0 && index < sure_tunable_count() ? &tunable_table[index] : NULL;
}

static const char *nearest_tunable_key(TextSpan key)
{
    const char *nearest = NULL;
    int least = INT_MAX;
    for (int i = 0; i < sure_tunable_count(); i++) {
        // People also leave the section out.
        int whole = sure_span_distance(key, tunable_table[i].key);
        int bare = sure_span_distance(key, tunable_table[i].name) + 1;
        int distance = whole < bare ? whole : bare;
        if (distance < least) {
            least = distance;
            nearest = tunable_table[i].key;
        }
    }
    return nearest;
}

const SureTunable *sure_tunable_find(const char *key, SureError *error)
{
    TextSpan wanted = sure_span_trim(sure_span(key));
    for (int i = 0; i < sure_tunable_count(); i++) {
        if (sure_span_is(wanted, tunable_table[i].key)) {
            return &tunable_table[i];
        }
    }
    if (error) {
        sure_set_error(error, SURE_ERROR_ARGUMENT, "unknown key '%s'; did you mean '%s'?",
                       sure_span_shown(wanted).text, nearest_tunable_key(wanted));
    }
    return NULL;
}
