// What things have to do with each other: which flag opens a door, and where a portal leads.
#include "base/exact.h"

#include "formats/level/directory.h"

#include "base/words.h"
#include "formats/common/names.h"
#include "formats/level/overrides.h"
#include "formats/level/setting_keys.h"

#include <math.h>
#include <stdio.h>
#include <string.h>

typedef struct Linker {
    Loader *loader;
    Directory directory;
    SureTable set_flags; // those that something sets
    int made_flags;
} Linker;

static bool has_setting(Loader *loader, const Waiting *waiting, const char *keys)
{
    const SureProperty *property = sure_property_among(waiting->recipe->settings, keys);
    return property && property->type != SURE_PROPERTY_BOOL &&
           *sure_property_text(loader, property) && !sure_name_is(property->text, "none");
}

static const char *label_of(const Linker *linker, const Waiting *waiting)
{
    return sure_recipe_label(linker->loader, waiting->recipe);
}

static void copy_flag(char *to, const char *from)
{
    memmove(to, from, SURE_FLAG_SIZE);
}

// Gives a door and what opens it one flag: that which either has, or else a new one.
static void join(Linker *linker, Waiting *opener, Waiting *door)
{
    Loader *loader = linker->loader;
    bool opener_has_flag = opener->is_linked || has_setting(loader, opener, "sets");
    bool door_has_flag = door->is_linked || has_setting(loader, door, "until while");
    char *flag = door->thing.until_set[0] ? door->thing.until_set : door->thing.while_set;
    if (!opener_has_flag && door_has_flag) {
        copy_flag(opener->thing.sets, flag);
    } else if (!opener_has_flag) {
        (void)snprintf(opener->thing.sets, SURE_FLAG_SIZE, "%s %d",
                       sure_thing_kind_name((int)opener->thing.kind), ++linker->made_flags);
    }
    if (!door_has_flag) {
        copy_flag(door->thing.until_set, opener->thing.sets);
    } else if (!sure_span_is(sure_span(flag), opener->thing.sets) && door->is_linked) {
        sure_warn(loader, "%s does not open %s, which another flag opens", label_of(linker, opener),
                  label_of(linker, door));
    }
    opener->is_linked = door->is_linked = true;
}

static bool is_opener(const Waiting *waiting)
{
    return waiting && waiting->recipe->thing && sure_kind_opens(waiting->thing.kind);
}

static bool is_door(const Waiting *waiting)
{
    return waiting && waiting->thing.kind == SURE_THING_DOOR;
}

// Joins a door, or an opener, to each of the other sort that a property names. Returns how many.
// With `only_linked` it passes over those that have no flag from a link yet.
static int join_named(Linker *linker, Waiting *from, const SureProperty *property, bool only_linked)
{
    int count = 0;
    for (int i = 0; i < property->item_count; i++) {
        count += join_named(linker, from, &property->items[i], only_linked);
    }
    if (property->type != SURE_PROPERTY_TEXT && property->type != SURE_PROPERTY_NUMBER) {
        return count;
    }
    for (const Listing *found = sure_look_up(&linker->directory, property, from);
         found && sure_spend_pieces(linker->loader, 1); found = found->next) {
        Waiting *other = found->waiting;
        if (!(is_door(from) ? is_opener(other) : is_door(other)) ||
            (only_linked && !other->is_linked)) {
            continue;
        }
        join(linker, is_door(from) ? other : from, is_door(from) ? from : other);
        count++;
    }
    return count;
}

static bool holds_references(const SureProperty *property)
{
    return sure_is_reference(property->item_count > 0 ? property->items : property);
}

// What a rule gives takes the place of the thing's own references.
static void follow_references(Linker *linker, Waiting *from)
{
    const Recipe *recipe = from->recipe;
    bool is_given = sure_is_given(recipe, "target");
    Properties properties = is_given ? recipe->given : recipe->settings;
    int count = 0;
    // First those that have a flag already, so that all of the others come to share it.
    for (int pass = 0; pass < 2; pass++) {
        for (int i = 0; i < properties.count; i++) {
            const SureProperty *property = &properties.items[i];
            if (holds_references(property) ||
                (!is_door(from) && sure_name_is(property->name, TARGET_NAMES))) {
                count += join_named(linker, from, property, pass == 0);
            }
        }
    }
    if (is_given && count == 0) {
        sure_refuse_rule(linker->loader, recipe->verdict.overridden,
                         "the target of %s is no door in this level", label_of(linker, from));
    }
}

static bool is_set(Linker *linker, const char *flag, bool add)
{
    char key[SURE_FLAG_SIZE] = {0};
    for (size_t i = 0; flag[i] && i + 1 < sizeof key; i++) {
        key[i] = sure_word_letter(flag[i]);
    }
    bool known = sure_table_get(&linker->set_flags, key, sizeof key) != NULL;
    if (add && !known) {
        sure_table_add(&linker->set_flags, &linker->loader->scratch, key, sizeof key, 1);
    }
    return known;
}

static void list_set_flags(Linker *linker)
{
    linker->set_flags = (SureTable){0};
    for (size_t i = 0; i < linker->loader->waiting.count; i++) {
        const SureThing *thing = &linker->loader->waiting.items[i]->thing;
        if (thing->sets[0]) {
            is_set(linker, thing->sets, true);
        }
        if (thing->kind == SURE_THING_PICKUP) {
            is_set(linker, "all", true);
        }
    }
}

// A door may name its key, by the flag that the key sets or by the key's own name.
static void find_named_key(Linker *linker, Waiting *door)
{
    Loader *loader = linker->loader;
    if (door->is_linked || has_setting(loader, door, "until while") ||
        !has_setting(loader, door, KEY_NAMES)) {
        return;
    }
    const SureProperty *key = sure_property_among(door->recipe->settings, KEY_NAMES);
    const char *name = sure_property_text(loader, key);
    bool is_flag = is_set(linker, name, false);
    if (is_flag || !join_named(linker, door, key, false)) {
        // A door that a rule made keeps its default, rather than wait for what may be no flag.
        door->is_linked = (is_flag || !sure_is_asked_for(door)) &&
                          sure_thing_set_text(&door->thing, "until", name, NULL);
    }
}

static bool says_it_is_locked(Loader *loader, const Waiting *door)
{
    const Recipe *recipe = door->recipe;
    Truth locked = sure_property_truth(sure_property_among(
        recipe->settings, "locked islocked lock needskey needkey requireskey requirekey"));
    return door->is_linked || door->thing.on > 0 || door->thing.off > 0 ||
           has_setting(loader, door, "until while") || locked == TRUTH_YES ||
           (locked != TRUTH_NO && (sure_name_has(recipe->name, "locked lock key") ||
                                   sure_name_has(recipe->type, "locked lock key")));
}

// The colour word in a name, or NULL.
static const char *colour_in(const char *name)
{
    static const char *const colours[] = {"red",  "green",  "blue",  "yellow",
                                          "gold", "silver", "bronze"};
    for (size_t i = 0; i < sizeof colours / sizeof *colours; i++) {
        if (sure_name_has(name, colours[i])) {
            return colours[i];
        }
    }
    return NULL;
}

// A lock that names no key takes that of its own colour, where there is one.
static void find_key_by_colour(Linker *linker, Waiting *door)
{
    Loader *loader = linker->loader;
    const Recipe *recipe = door->recipe;
    if (door->is_linked || sure_is_asked_for(door) || has_setting(loader, door, "until while") ||
        !says_it_is_locked(loader, door)) {
        return;
    }
    const char *colour =
        colour_in(recipe->name) ? colour_in(recipe->name) : colour_in(recipe->type);
    if (has_setting(loader, door, "color colour")) {
        colour = sure_property_text(loader, sure_property_among(recipe->settings, "color colour"));
    }
    static const char *const forms[][2] = {{"", ""}, {"", " key"}, {"key ", ""}};
    for (size_t i = 0; colour && i < sizeof forms / sizeof *forms; i++) {
        const char *name =
            sure_arena_format(&loader->scratch, "%s%s%s", forms[i][0], colour, forms[i][1]);
        join_named(linker, door, &(SureProperty){"", SURE_PROPERTY_TEXT, .text = name}, false);
    }
}

static void check_flag(Linker *linker, Waiting *waiting, const char *key, char *flag)
{
    Loader *loader = linker->loader;
    if (!flag[0] || is_set(linker, flag, false)) {
        return;
    }
    Recipe kind = *waiting->recipe;
    kind.id = sure_is_given(&kind, key) ? kind.id : NULL; // so that a class shares one warning
    bool is_all = sure_span_is(sure_span(flag), "all");
    const char *cause = sure_arena_format(
        &loader->scratch, "%s has %s=%s, but %s", sure_recipe_label(loader, &kind), key, flag,
        is_all ? "the level has no pickups" : "nothing sets that flag");
    if (is_all) {
        sure_warn(loader, "%s, so that flag is set from the start", cause);
    } else if (sure_is_given(&kind, key)) {
        sure_refuse_rule(loader, kind.verdict.overridden, "%s", cause);
    } else if (is_door(waiting) && sure_is_asked_for(waiting)) {
        sure_warn(loader, "%s, so the door never changes", cause);
    } else if (is_door(waiting)) {
        sure_warn(loader, "%s, so it is not taken for a lock", cause);
        // A text of its own also makes each door a kind of its own in the catalogue.
        waiting->doubt =
            sure_arena_format(&loader->scratch, "nothing in the level sets its flag, %s", flag);
        waiting->is_keyless = true;
    } else {
        sure_warn(loader, "%s, so the property is left out", cause);
        memset(flag, 0, SURE_FLAG_SIZE);
    }
}

static void check_flags(Linker *linker, Waiting *waiting)
{
    SureThing *thing = &waiting->thing;
    if (is_door(waiting) && !sure_is_asked_for(waiting) &&
        !says_it_is_locked(linker->loader, waiting)) {
        waiting->doubt = "it does not say that it is locked";
        return;
    }
    // A door that opens by the clock needs no key.
    if (is_door(waiting) && (thing->on > 0 || thing->off > 0) && !waiting->is_linked &&
        !has_setting(linker->loader, waiting, "until")) {
        memset(thing->until_set, 0, sizeof thing->until_set);
    }
    check_flag(linker, waiting, "while", thing->while_set);
    check_flag(linker, waiting, "until", thing->until_set);
}

// What a portal says of its target, or NULL: a property of a fitting name, or else any reference.
static const SureProperty *find_target(Loader *loader, const Waiting *portal)
{
    Properties settings = portal->recipe->settings;
    const SureProperty *target = NULL;
    if (has_setting(loader, portal, TARGET_NAMES)) {
        target = sure_property_among(settings, TARGET_NAMES);
    }
    for (int i = 0; !target && i < settings.count; i++) {
        const SureProperty *property = &settings.items[i];
        if (holds_references(property) && !sure_name_is(property->name, "path route waypoints")) {
            target = property;
        }
    }
    if (target && holds_references(target) && target->item_count > 0) {
        target = target->items;
    }
    // Tiled writes a reference to nothing as 0.
    return target && sure_is_reference(target) && !*target->text && target->number == 0 ? NULL
                                                                                        : target;
}

static void aim_portal(Linker *linker, Waiting *portal)
{
    Loader *loader = linker->loader;
    const SureProperty *target = find_target(loader, portal);
    if (!target) {
        return;
    }
    if (target->type == SURE_PROPERTY_POINT) {
        portal->thing.target =
            (SureVec2){target->point.x, target->point.y + loader->level.tile_size.y / 2};
        return;
    }
    if (sure_thing_set_text(&portal->thing, "target", sure_property_text(loader, target), NULL)) {
        return;
    }
    const Listing *found = sure_look_up(&linker->directory, target, portal);
    while (found && found->waiting == portal) {
        found = found->next;
    }
    if (found) {
        portal->thing.target = found->foot;
    }
    if (found && found->waiting) {
        found->waiting->is_exit = true;
    }
}

static void check_portal(Linker *linker, Waiting *portal)
{
    Loader *loader = linker->loader;
    const SureProperty *target = find_target(loader, portal);
    if (!target && portal->is_exit) {
        portal->doubt = "it is only where another portal leads";
        return;
    }
    portal->doubt = "a portal needs a target";
    const char *cause = "it has no target";
    if (target) {
        cause = sure_arena_format(&loader->scratch, "its target \"%.80s\" is not in this level",
                                  sure_property_text(loader, target));
    }
    // An LDtk reference may lead to a level that was left out.
    bool may_be_elsewhere = target && sure_is_reference(target) && loader->rooms.count > 1;
    if (portal->recipe->verdict.overridden && !may_be_elsewhere) {
        sure_refuse_rule(loader, portal->recipe->verdict.overridden, "%s cannot be a portal: %s",
                         label_of(linker, portal), cause);
    } else {
        sure_warn(loader, "%s is not taken for a portal: %s", label_of(linker, portal), cause);
    }
}

void sure_link_things(Loader *loader)
{
    Linker linker = {loader, .directory.loader = loader};
    Waiting **all = loader->waiting.items;
    size_t count = loader->waiting.count;
    for (size_t i = 0; i < count && !sure_failed(loader); i++) {
        if (is_opener(all[i]) || is_door(all[i])) {
            follow_references(&linker, all[i]);
        } else if (all[i]->thing.kind == SURE_THING_PORTAL) {
            aim_portal(&linker, all[i]);
        }
    }
    list_set_flags(&linker);
    for (size_t i = 0; i < count && !sure_failed(loader); i++) {
        if (is_door(all[i])) {
            find_named_key(&linker, all[i]);
            find_key_by_colour(&linker, all[i]);
        }
    }
    list_set_flags(&linker);
    for (size_t i = 0; i < count && !sure_failed(loader); i++) {
        check_flags(&linker, all[i]);
        if (all[i]->thing.kind == SURE_THING_PORTAL && isnan(all[i]->thing.target.x)) {
            check_portal(&linker, all[i]);
        }
    }
}
