// Which override speaks of what.
#include "formats/level/overrides.h"

#include "formats/common/names.h"

#include <string.h>

// Names that are all punctuation, like the characters of a text level, have to match exactly.
bool sure_same_name(const char *given, const char *name)
{
    if (sure_name_equals(given, "")) {
        return strcmp(given, name) == 0;
    }
    return sure_name_equals(given, name);
}

static bool names_thing(const char *name, const Thing *thing)
{
    if (sure_same_name(name, thing->name) || sure_same_name(name, thing->type)) {
        return true;
    }
    for (int i = 0; i < thing->tag_count; i++) {
        if (sure_same_name(name, thing->tags[i])) {
            return true;
        }
    }
    const SureProperty *property =
        sure_property_find(thing->properties.items, thing->properties.count, name);
    return property && property->type != SURE_PROPERTY_NULL &&
           sure_property_truth(property) != TRUTH_NO;
}

static bool has_value(const SureProperty *property, const char *value)
{
    double number = 0;
    SureProperty typed = {"", SURE_PROPERTY_TEXT, .text = value};
    bool is_number = sure_parse_decimal(value, &number);
    switch (property->type) {
    case SURE_PROPERTY_NULL:
        return !*value || sure_name_is(value, "none null");
    case SURE_PROPERTY_BOOL:
        return sure_property_truth(property) == sure_property_truth(&typed);
    case SURE_PROPERTY_NUMBER:
        return is_number && property->number == number;
    case SURE_PROPERTY_TEXT: {
        // As names, -1 and 1 would be the same.
        double own = 0;
        if (is_number && sure_parse_decimal(property->text, &own)) {
            return own == number;
        }
        return sure_same_name(value, property->text);
    }
    default:
        for (int i = 0; i < property->item_count; i++) {
            if (has_value(&property->items[i], value)) {
                return true;
            }
        }
        return false;
    }
}

// With no property of its name, a field may be the name or the class.
static bool meets(const Loader *loader, const Clause *clause, const LayerRule *layer,
                  const Thing *thing)
{
    const SureProperty *field = sure_find_field(thing->properties, layer->properties, clause->name);
    if (field) {
        return has_value(field, clause->value);
    }
    if (sure_name_is(clause->name, "class type")) {
        return sure_same_name(clause->value, thing->type);
    }
    if (sure_name_is(clause->name, "layer")) {
        return sure_same_name(clause->value, layer->name);
    }
    if (loader->room && sure_name_is(clause->name, "level")) {
        return sure_same_name(clause->value, loader->room);
    }
    return sure_name_is(clause->name, "name") && sure_same_name(clause->value, thing->name);
}

// Whether a thing that an override names also meets its conditions. If so it has matched.
static bool applies(const Loader *loader, Override *override, const LayerRule *layer,
                    const Thing *thing)
{
    for (const Clause *clause = override->rule.where; clause; clause = clause->next) {
        if (!meets(loader, clause, layer, thing)) {
            return false;
        }
    }
    override->matched = true;
    return true;
}

static bool is_named_by(const Override *override, const Thing *thing)
{
    if (override->fault || !override->name || override->ids.count > 0) {
        return false;
    }
    for (size_t i = 0; i < override->names.count; i++) {
        if (names_thing(override->names.items[i], thing)) {
            return true;
        }
    }
    return names_thing(override->name, thing);
}

static bool is_listed_by(const Override *override, const char *layer, int64_t id)
{
    for (size_t i = 0; !override->fault && i < override->ids.count; i++) {
        if (id >= override->ids.items[i].first && id <= override->ids.items[i].last) {
            return sure_same_name(override->name, layer);
        }
    }
    return false;
}

enum {
    STRENGTHS = 4
};

// One with conditions outranks one with none, and then one name outranks a list of them.
static int strength(const Override *override)
{
    return 2 * (override->rule.where != NULL) + (override->names.count == 0);
}

// Of equals the later wins.
static const Override *stronger(const Override *earlier, const Override *later)
{
    return earlier && strength(earlier) > strength(later) ? earlier : later;
}

const OverrideList *sure_layer_overrides(Loader *loader, const Thing *layer,
                                         const OverrideList *of_group)
{
    const OverrideList *list = of_group;
    for (int rank = 0; rank < STRENGTHS; rank++) {
        for (int i = 0; i < loader->override_count; i++) {
            Override *override = &loader->overrides[i];
            if (strength(override) != rank || !is_named_by(override, layer)) {
                continue;
            }
            OverrideList *first = sure_allocate_pieces(loader, &loader->scratch, 1, sizeof *first);
            if (first) {
                *first = (OverrideList){override, list};
                list = first;
            }
            override->matched |= !override->rule.where;
        }
    }
    return list;
}

bool sure_apply_override(Loader *loader, const LayerRule *layer, const Thing *thing, int64_t id,
                         Verdict *verdict)
{
    const Override *by_id = NULL;
    const Override *by_name = NULL;
    for (int i = 0; i < loader->override_count; i++) {
        Override *override = &loader->overrides[i];
        if (is_listed_by(override, layer->name, id) && applies(loader, override, layer, thing)) {
            by_id = stronger(by_id, override);
        } else if (is_named_by(override, thing) && applies(loader, override, layer, thing)) {
            by_name = stronger(by_name, override);
        }
    }
    const Override *found = by_id ? by_id : by_name;
    for (const OverrideList *list = layer->overrides; list; list = list->next) {
        if (applies(loader, list->override, layer, thing) && !found) {
            found = list->override;
        }
    }
    if (found) {
        *verdict = sure_override_verdict(found);
    }
    return found != NULL;
}

bool sure_rule_names(const Loader *loader, const Thing *thing)
{
    for (int i = 0; i < loader->override_count; i++) {
        if (is_named_by(&loader->overrides[i], thing)) {
            return true;
        }
    }
    return false;
}

bool sure_rule_lists(const Loader *loader, const char *layer)
{
    for (int i = 0; i < loader->override_count; i++) {
        const Override *override = &loader->overrides[i];
        if (!override->fault && override->ids.count > 0 && sure_same_name(override->name, layer)) {
            return true;
        }
    }
    return false;
}

bool sure_asks_only_for_level(const RuleText *rule)
{
    return !rule->where || (!rule->where->next && sure_name_is(rule->where->name, "level"));
}

const SureRoom *sure_room_of_rule(const Loader *loader, const RuleText *rule)
{
    for (size_t i = 0; rule->where && i < loader->rooms.count; i++) {
        const SureRoom *room = &loader->rooms.items[i];
        if (room->loaded && sure_same_name(rule->where->value, room->name)) {
            return room;
        }
    }
    return NULL;
}

bool sure_override_matched(const Loader *loader, SureMeaning meaning)
{
    for (int i = 0; i < loader->override_count; i++) {
        if (loader->overrides[i].matched && loader->overrides[i].rule.meaning == meaning) {
            return true;
        }
    }
    return false;
}

bool sure_spawn_needs_fields(const Loader *loader)
{
    for (int i = 0; i < loader->override_count; i++) {
        const RuleText *rule = &loader->overrides[i].rule;
        if (rule->meaning == SURE_MEANS_SPAWN && rule->where) {
            return true;
        }
    }
    return false;
}
