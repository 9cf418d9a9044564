// The caller's overrides and rules, and which of them speaks of what.
#ifndef SURE_FORMATS_OVERRIDES_H
#define SURE_FORMATS_OVERRIDES_H

#include "formats/level/rule_text.h"
#include "formats/level/rules.h"

typedef struct IdRange {
    int64_t first, last;
} IdRange;

// What a rule speaks of.
typedef enum Subject {
    SUBJECT_NAMED,
    SUBJECT_EDGE_LEFT,
    SUBJECT_EDGE_RIGHT,
    SUBJECT_EDGE_TOP,
    SUBJECT_EDGE_BOTTOM,
    SUBJECT_ALL_PICKUPS
} Subject;

typedef struct Override {
    RuleText rule;
    Subject subject;
    const char *name; // the rule's WHAT, without any ids
    LIST(IdRange) ids;
    LIST(const char *) names; // each of `A | B`, which it names as well
    Reason quoted;            // for messages: the flag or the rule, as it was given
    const char *source;       // NULL for none
    int line;
    const char *fault; // it is refused for this, unless its whole text turns out to be a name
    // For `solid = Walls with tag=2`, the same read as one long name; else NULL. If the level has
    // something of that name, that is what the rule is about.
    struct Override *as_name;
    bool is_second_reading; // it is another's `as_name`
    bool matched;
} Override;

// Checks and parses the overrides and the rules in the options.
bool sure_prepare_overrides(Loader *loader);

// The overrides that name a layer, the strongest first, followed by `of_group`.
const OverrideList *sure_layer_overrides(Loader *loader, const Thing *layer,
                                         const OverrideList *of_group);

// The most specific override for a thing in a layer: by its id (-1 for none), its own names, then
// its layer's. False when there is none.
bool sure_apply_override(Loader *loader, const LayerRule *layer, const Thing *thing, int64_t id,
                         Verdict *verdict);

// The verdict of an override.
Verdict sure_override_verdict(const Override *override);

// Whether any rule has a thing's name, whatever its conditions.
bool sure_rule_names(const Loader *loader, const Thing *thing);

// Whether any rule lists some ids of a layer.
bool sure_rule_lists(const Loader *loader, const char *layer);

// A point, an edge, `all` and `none` have no fields, so their one condition is `where level=NAME`.
bool sure_asks_only_for_level(const RuleText *rule);

// The loaded room that such a rule names, or NULL.
const SureRoom *sure_room_of_rule(const Loader *loader, const RuleText *rule);

static inline bool sure_is_for_this_level(const Loader *loader, const RuleText *rule)
{
    return !rule->where || sure_room_of_rule(loader, rule);
}

// Whether an override with this meaning matched anything.
bool sure_override_matched(const Loader *loader, SureMeaning meaning);

// Whether fields can decide what is the spawn.
bool sure_spawn_needs_fields(const Loader *loader);

// Refuses a faulty rule that named nothing either, and warns of any other that matched nothing.
void sure_check_unused_overrides(Loader *loader);

// Fails the load with a message about a rule, at its file and line.
void sure_refuse_rule(Loader *loader, const Override *override, const char *format, ...)
    SURE_PRINTF(3, 4);

// Whether a name that was typed is one of the level's.
bool sure_same_name(const char *given, const char *name);

#endif
