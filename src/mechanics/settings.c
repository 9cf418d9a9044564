// The table of settings. Rules, level files, packed worlds, validation and the reference all read
// it. Rows are only added at the end, since packed worlds name them by their place.
#include "base/exact.h"

#include "base/error.h"
#include "base/words.h"
#include "mechanics/settings.h"

#include <stdio.h>
#include <string.h>

#define ANY_KIND UINT32_MAX
// NOLINTNEXTLINE(bugprone-macro-parentheses): a member's name cannot be put in parentheses
#define MEMBER(name) .internal = offsetof(SureThing, name)
#define AMOUNT(text, low, high)                                                                    \
    .type = SURE_SETTING_NUMBER, .unit = (text), .min = (low), .max = (high)
#define OTHER(name) .type = SURE_SETTING_##name, .unit = ""
// A minute at the highest tick rate still fits a 16-bit timer.
#define TIMER AMOUNT("s", 0, 60)

// clang-format off
static const SureThingSetting setting_table[] = {
    {"while", OTHER(FLAG), .kinds = ANY_KIND, MEMBER(while_set),
     .help = "It is there only while this flag is set."},
    {"until", OTHER(FLAG), .kinds = ANY_KIND, MEMBER(until_set),
     .help = "It is there only while this flag is not set."},
    {"on", AMOUNT("s", 0, 3600), .kinds = ANY_KIND, MEMBER(on),
     .help = "It is there for this long, then gone for `off`, and so on. Either alone gives both."},
    {"off", AMOUNT("s", 0, 3600), .kinds = ANY_KIND, MEMBER(off),
     .help = "How long it is gone in each round."},
    {"phase", AMOUNT("s", 0, 3600), .kinds = ANY_KIND, MEMBER(phase),
     .help = "How far into its round it starts."},
    {"direction", OTHER(DIRECTION), .kinds = ANY_KIND, MEMBER(direction),
     .help = "The way that a spring throws, or gravity pulls. A hazard is harmless to a body that moves the way it points."},
    {"slide", OTHER(SWITCH), .kinds = ANY_KIND, MEMBER(slide),
     .help = "Whether the hero can slide down it."},
    {"wall_jump", OTHER(SWITCH), .kinds = ANY_KIND, MEMBER(wall_jump),
     .help = "Whether the hero can jump off it."},
    {"wrap", OTHER(SWITCH), .kinds = ANY_KIND, MEMBER(wrap),
     .help = "At the end of its path it starts again from the first point, and carries nobody back."},
    {"sets", OTHER(FLAG), .kinds = KIND_BIT(PICKUP) | KIND_BIT(KEY) | KIND_BIT(SWITCH), MEMBER(sets),
     .help = "The flag that it sets."},
    {"finishes", OTHER(SWITCH), .kinds = KIND_BIT(PICKUP), MEMBER(finishes),
     .help = "Taking every pickup reaches the goal. The rule `goal = all` sets it."},
    {"time", TIMER, .kinds = KIND_BIT(SWITCH) | KIND_BIT(CRUMBLE) | KIND_BIT(REFILL), MEMBER(time),
     .help = "How long a switch lasts, or a crumble or refill is gone. 0 is for good."},
    {"delay", TIMER, .kinds = KIND_BIT(CRUMBLE), MEMBER(delay),
     .help = "How long it holds the hero."},
    {"speed", AMOUNT("px/s", 0, 1e6), .kinds = KIND_BIT(SPRING) | KIND_BIT(ENEMY), MEMBER(speed),
     .help = "How fast a spring throws, in place of `height`; or how fast an enemy walks."},
    {"height", AMOUNT("px", 0, 1e5), .kinds = KIND_BIT(SPRING), MEMBER(height),
     .help = "How high it would throw the hero straight up."},
    {"lock", TIMER, .kinds = KIND_BIT(SPRING), MEMBER(lock),
     .help = "How long the hero cannot steer. With `auto`, 0 for a spring that throws it straight up and else 0.25."},
    {"by", OTHER(BREAK_BY), .kinds = KIND_BIT(BREAKABLE), MEMBER(by),
     .help = "What breaks it: any of `head`, `dash` and `dive`."},
    {"x", AMOUNT("px/s", -MAX_WIND, MAX_WIND), .kinds = KIND_BIT(WIND), MEMBER(x),
     .help = "Its drift to the right."},
    {"y", AMOUNT("px/s", -MAX_WIND, MAX_WIND), .kinds = KIND_BIT(WIND), MEMBER(y),
     .help = "Its drift downward. Gravity goes on acting, so only an updraught faster than any fall holds the hero up."},
    {"scale", AMOUNT("", 0, MAX_GRAVITY_SCALE), .kinds = KIND_BIT(GRAVITY), MEMBER(scale),
     .help = "What it multiplies gravity by."},
    {"keep", OTHER(SWITCH), .kinds = KIND_BIT(GRAVITY), MEMBER(keep),
     .help = "The change lasts until another such zone, or a respawn."},
    {"target", OTHER(PLACE), .kinds = KIND_BIT(PORTAL), MEMBER(target),
     .help = "Where it puts the feet. In a level, also a reference to another thing, or its name."},
    {"bounce", AMOUNT("px", 0, 1e5), .kinds = KIND_BIT(ENEMY), MEMBER(bounce),
     .help = "How high the hero bounces off it."},
    {"spin", AMOUNT("degrees/s", -SURE_MAX_SPIN, SURE_MAX_SPIN), .kinds = ANY_KIND, MEMBER(spin),
     .help = "How fast it turns, clockwise. The direction of a spring or a hazard turns with it."},
    {"pivot", OTHER(PLACE), .kinds = ANY_KIND, MEMBER(pivot),
     .help = "What it turns about, in px from its top left corner. With `none`, its centre."},
};
// clang-format on

const SureThingSetting *sure_thing_setting_at(int index)
{
    return (unsigned)index < sizeof setting_table / sizeof *setting_table ? &setting_table[index]
                                                                          : NULL;
}

const SureThingSetting *sure_thing_setting_find(SureThingKind kind, const char *key,
                                                SureError *error)
{
    if (!sure_kind_at((int)kind)) {
        sure_set_error(error, SURE_ERROR_ARGUMENT, "%d is not a kind of thing", (int)kind);
        return NULL;
    }
    TextSpan wanted = sure_span_unquote(sure_span(key));
    for (int i = 0; sure_thing_setting_at(i); i++) {
        if (kind_has_setting(kind, &setting_table[i]) &&
            sure_span_is(wanted, setting_table[i].key)) {
            return &setting_table[i];
        }
    }
    char keys[256] = "";
    for (int i = 0; error && sure_thing_setting_at(i); i++) {
        size_t length = strlen(keys);
        if (kind_has_setting(kind, &setting_table[i])) {
            (void)snprintf(keys + length, sizeof keys - length, "%s%s", length ? ", " : "",
                           setting_table[i].key);
        }
    }
    sure_set_error(error, SURE_ERROR_ARGUMENT, "%s has no setting '%s'; it has %s",
                   kind == SURE_THING_PLAIN ? "a plain thing" : sure_thing_kind_name((int)kind),
                   sure_span_shown(wanted).text, keys);
    return NULL;
}

SureThing sure_blank_thing(SureThingKind kind)
{
    return (SureThing){.kind = kind,
                       .entity = -1,
                       .lock = SURE_UNSET,
                       .direction = SURE_UNSET,
                       .scale = 1,
                       .target = {NAN, NAN},
                       .pivot = {NAN, NAN},
                       .slide = true,
                       .wall_jump = true};
}

SureThing sure_thing_default(SureThingKind kind, double scale)
{
    const Kind *row = sure_kind_at((int)kind);
    SureThing thing = sure_blank_thing(row ? kind : SURE_THING_PLAIN);
    for (int i = 0; row && i < KIND_MAX_DEFAULTS && row->defaults[i].key; i++) {
        bool set = sure_thing_set_text(&thing, row->defaults[i].key, row->defaults[i].text, NULL);
        SURE_ASSERT(set);
    }
    thing.speed *= scale;
    thing.height *= scale;
    thing.bounce *= scale;
    return thing;
}

// Each setting goes through its text, so a field that was set directly gets the same checks.
bool sure_thing_check(SureThing *thing, SureError *error)
{
    if (!sure_kind_at((int)thing->kind)) {
        return sure_fail(error, SURE_ERROR_ARGUMENT, "%d is not a kind of thing", (int)thing->kind);
    }
    SureThing checked = sure_blank_thing(thing->kind);
    checked.entity = thing->entity;
    for (int i = 0; sure_thing_setting_at(i); i++) {
        const SureThingSetting *setting = &setting_table[i];
        char text[SURE_SETTING_TEXT_SIZE];
        if (kind_has_setting(thing->kind, setting) &&
            !sure_thing_setting_read(&checked, setting,
                                     sure_thing_setting_write(thing, setting, text), error)) {
            return false;
        }
    }
    if (checked.kind == SURE_THING_PORTAL && isnan(checked.target.x)) {
        return sure_fail(error, SURE_ERROR_ARGUMENT, "a portal needs a target");
    }
    if (checked.kind == SURE_THING_GRAVITY && checked.direction != SURE_UNSET &&
        checked.direction != (int)(checked.direction / DEGREES_RIGHT) * DEGREES_RIGHT) {
        return sure_fail(error, SURE_ERROR_ARGUMENT,
                         "the direction of gravity must be up, down, left, right or none");
    }
    if (sure_span_is(sure_span(checked.sets), "all")) {
        return sure_fail(error, SURE_ERROR_ARGUMENT,
                         "nothing may set the flag 'all', which is set once every pickup is taken");
    }
    *thing = checked;
    return true;
}
