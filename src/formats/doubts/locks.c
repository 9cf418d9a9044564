// Doubts about locks that only the game's code knows of.
#include "formats/doubts/doubts.h"

#include "base/ascii.h"
#include "formats/common/names.h"
#include "formats/level/things.h"

// In the name of a field whose value pairs a switch with its door.
#define PAIRING_WORDS "id link channel group"

#define ALL_NOTE "it opens when every pickup is taken"

// Whether it needs no quotes in a rule's settings.
static bool is_bare_word(const char *text)
{
    for (const char *c = text; *c; c++) {
        if (!ascii_is_word_part(*c) && *c != '_') {
            return false;
        }
    }
    return *text != '\0';
}

// The flag of a key, in a world where nothing waits for a flag; or NULL.
static const char *idle_key_flag(const SureWorld *world)
{
    const char *flag = NULL;
    for (SureId id = sure_world_next(world, (SureId){0, 0}); id.generation;
         id = sure_world_next(world, id)) {
        const SureThing *thing = sure_world_thing(world, id);
        if (thing && (*thing->while_set || *thing->until_set)) {
            return NULL;
        }
        if (thing && thing->kind == SURE_THING_KEY && !flag && is_bare_word(thing->sets)) {
            flag = thing->sets;
        }
    }
    return flag;
}

static void offer_lock(Inquiry *inquiry, const char *what, const char *flag, const char *note)
{
    sure_offer(inquiry, SURE_MEANS_GOAL, sure_say(inquiry, "%s with while=%s", what, flag), note);
}

static const char *idle_key(const Inquiry *inquiry)
{
    return sure_has_meaning(inquiry, SURE_MEANS_KEY) ? idle_key_flag(inquiry->level->world) : NULL;
}

void sure_offer_locked_goal(Inquiry *inquiry, const char *what)
{
    const char *key = idle_key(inquiry);
    if (key) {
        offer_lock(inquiry, what, key, "it opens when the key is taken");
    }
    if (sure_world_pickup_count(inquiry->level->world) > 0) {
        offer_lock(inquiry, what, "all", ALL_NOTE);
    }
}

void sure_doubt_locked_goal(Inquiry *inquiry)
{
    const char *key = idle_key(inquiry);
    for (Suspect *suspect = NULL; sure_next_open(inquiry, &suspect);) {
        if (suspect->meaning != SURE_MEANS_GOAL ||
            (suspect->entity && suspect->entity->thing.generation)) {
            continue;
        }
        const SureProperty *lock =
            sure_field_with_word(suspect, "required require need lock locked");
        if (!lock && !key) {
            continue;
        }
        sure_raise_about(
            inquiry, suspect,
            lock ? sure_say(inquiry, "it is read as always open, but has the field \"%s\"",
                            lock->name)
                 : "it is read as always open, but the level's key opens nothing else");
        const char *what = sure_suspect_what(inquiry->loader, suspect);
        sure_offer_locked_goal(inquiry, what);
        if (lock) { // its pickups may not have been recognised yet
            offer_lock(inquiry, what, "all", ALL_NOTE);
        }
        sure_offer_unchanged(inquiry, suspect);
    }
}

// The name of the field that may pair it with another, or NULL.
static const char *pairing_field(const Suspect *suspect)
{
    const SureProperty *field = sure_field_with_word(suspect, PAIRING_WORDS);
    return field && is_bare_word(field->name) ? field->name : NULL;
}

// Whether the level has something of a kind, or named like one, with such a field.
static bool has_paired(const Inquiry *inquiry, SureMeaning kind)
{
    for (int i = 0; i < inquiry->suspects.count; i++) {
        const Suspect *suspect = &inquiry->suspects.items[i];
        if ((suspect->meaning ? suspect->meaning : suspect->guess) == kind &&
            pairing_field(suspect)) {
            return true;
        }
    }
    return false;
}

void sure_doubt_unpaired_switch(Inquiry *inquiry)
{
    if (!has_paired(inquiry, SURE_MEANS_DOOR)) {
        return;
    }
    for (Suspect *suspect = NULL; sure_next_open(inquiry, &suspect);) {
        const char *field = suspect->meaning == SURE_MEANS_SWITCH ? pairing_field(suspect) : NULL;
        if (!field) {
            continue;
        }
        sure_raise_about(inquiry, suspect,
                         sure_say(inquiry,
                                  "its field \"%s\" is not read, but may say which door it opens",
                                  field));
        sure_offer(inquiry, SURE_MEANS_SWITCH,
                   sure_say(inquiry, "%s with sets=@%s",
                            sure_suspect_what(inquiry->loader, suspect), field),
                   "each opens its own door, whose rule needs `until`");
        sure_offer_unchanged(inquiry, suspect);
    }
}

void sure_offer_paired_door(Inquiry *inquiry, const Suspect *door)
{
    const char *field = pairing_field(door);
    if (field && has_paired(inquiry, SURE_MEANS_SWITCH)) {
        sure_offer(
            inquiry, SURE_MEANS_DOOR,
            sure_say(inquiry, "%s with until=@%s", sure_suspect_what(inquiry->loader, door), field),
            "each waits for its own switch, whose rule needs `sets`");
    }
}

static const char *last_word(const char *name)
{
    for (const char *next = name; next; next = sure_name_next_word(next)) {
        name = next;
    }
    return name;
}

// The door whose name ends as a key's does, as "gate_red" for "key_red"; or NULL.
static const Suspect *door_named_for(const Inquiry *inquiry, const Suspect *key)
{
    const char *word = last_word(key->name);
    if (key->meaning != SURE_MEANS_KEY || word == key->name || !is_bare_word(word)) {
        return NULL;
    }
    for (int i = 0; i < inquiry->suspects.count; i++) {
        const Suspect *door = &inquiry->suspects.items[i];
        if ((door->meaning ? door->meaning : door->guess) == SURE_MEANS_DOOR &&
            sure_name_equals(last_word(door->name), word)) {
            return door;
        }
    }
    return NULL;
}

static void offer_pair(Inquiry *inquiry, const Suspect *key, const Suspect *door)
{
    const char *flag = last_word(key->name);
    sure_offer(inquiry, SURE_MEANS_KEY,
               sure_say(inquiry, "%s with sets=%s", sure_suspect_what(inquiry->loader, key), flag),
               "it opens only its own door; take the next rule too");
    sure_offer(
        inquiry, SURE_MEANS_DOOR,
        sure_say(inquiry, "%s with until=%s", sure_suspect_what(inquiry->loader, door), flag),
        "it waits for that key");
}

void sure_doubt_unpaired_keys(Inquiry *inquiry)
{
    Group group = {.count = 0};
    for (Suspect *key = NULL; sure_next_open(inquiry, &key);) {
        const SureThing *thing =
            key->entity ? sure_world_thing(inquiry->level->world, key->entity->thing) : NULL;
        bool has_own_flag = thing && !sure_name_equals(thing->sets, "key");
        if (!has_own_flag && door_named_for(inquiry, key)) {
            sure_join_group(inquiry, &group, key);
        }
    }
    if (group.count < 2) {
        return;
    }
    sure_raise_about_group(inquiry, &group, "any key opens any door, but they are named in pairs");
    for (int i = 0; i < group.count; i++) {
        offer_pair(inquiry, group.items[i], door_named_for(inquiry, group.items[i]));
    }
    sure_offer_as_read(inquiry, SURE_MEANS_KEY, group.what, NULL);
}

// The field of an entity whose value is `text`; or NULL.
static const char *field_that_says(const SureEntity *entity, const char *text)
{
    for (int i = 0; i < entity->property_count; i++) {
        const SureProperty *field = &entity->properties[i];
        if (field->text && is_bare_word(field->name) && sure_name_equals(field->text, text)) {
            return field->name;
        }
    }
    return NULL;
}

void sure_offer_as_key(Inquiry *inquiry, const Suspect *item)
{
    Loader *loader = inquiry->loader;
    int tried = 0;
    for (size_t i = 0; item->entity && i < loader->entities.count && tried < MOST_LISTED; i++) {
        const Kind *kind = loader->catalogue->entities.items[i];
        if (!kind->part.keyless_what || kind->suspect == item) {
            continue;
        }
        tried++;
        const SureEntity *door = &loader->entities.items[i];
        const SureProperty *lock =
            sure_property_among((Properties){door->properties, door->property_count}, KEY_NAMES);
        bool asks = lock && lock->text && is_bare_word(lock->text);
        const char *field = asks ? field_that_says(item->entity, lock->text) : NULL;
        if (field) {
            sure_offer(
                inquiry, SURE_MEANS_KEY,
                sure_say(inquiry, "%s with sets=@%s", sure_suspect_what(loader, item), field),
                "each opens the doors that ask for it");
            return;
        }
    }
}
