#include "base/exact.h"

#include "formats/level/directory.h"

#include "base/spelling.h"
#include "formats/common/names.h"

#include <string.h>

// A name by its letters and digits. One that has none, like a text level's "%", stays as it is.
typedef struct NameKey {
    size_t map; // as in Waiting
    char text[SPELLING_LETTERS];
    size_t length;
} NameKey;

static NameKey key_of(const char *name, size_t map)
{
    NameKey key = {.map = map};
    size_t length = strlen(name);
    key.length = (size_t)sure_spelling_letters(name, length, key.text);
    if (key.length == 0) {
        key.length = length < sizeof key.text ? length : sizeof key.text;
        memcpy(key.text, name, key.length);
    }
    return key;
}

static const Listing **find(const SureTable *table, NameKey key)
{
    return sure_table_get(table, &key, offsetof(NameKey, text) + key.length);
}

static void enter_key(Directory *directory, SureTable *table, NameKey key, Listing listing)
{
    SureArena *arena = &directory->loader->scratch;
    if (key.length == 0) {
        return;
    }
    const Listing **first = find(table, key);
    if (!first) {
        first = sure_table_add(table, arena, &key, offsetof(NameKey, text) + key.length,
                               sizeof(const Listing *));
    }
    if (first) {
        listing.next = *first;
        *first = sure_arena_copy(arena, &listing, 1, sizeof listing);
    }
}

static void enter(Directory *directory, const char *name, Listing listing)
{
    enter_key(directory, &directory->names, key_of(name, listing.map), listing);
    if (listing.map > 0) {
        enter_key(directory, &directory->names, key_of(name, 0), listing);
    }
}

static void enter_names(Directory *directory, const char *name, const char *type,
                        Properties properties, Listing listing)
{
    enter(directory, name, listing);
    if (strcmp(type, name) != 0) {
        enter(directory, type, listing);
    }
    // An LDtk entity has no name of its own but in a field, and a key is known by its sort.
    bool is_key = listing.waiting && listing.waiting->thing.kind == SURE_THING_KEY;
    for (int i = 0; i < properties.count; i++) {
        const SureProperty *field = &properties.items[i];
        if (sure_name_is(field->name, is_key ? "name id keyid type color colour" : "name id")) {
            enter(directory, sure_property_text(directory->loader, field), listing);
        }
    }
}

// From the last to the first, since each goes to the front of its list.
static void fill(Directory *directory)
{
    Loader *loader = directory->loader;
    directory->is_filled = true;
    Waiting **of_entity =
        sure_arena_allocate(&loader->scratch, loader->entities.count + 1, sizeof(Waiting *));
    if (!of_entity) {
        return;
    }
    for (size_t i = loader->waiting.count; i-- > 0;) {
        Waiting *waiting = loader->waiting.items[i];
        const Recipe *recipe = waiting->recipe;
        if (waiting->entity >= 0) {
            of_entity[waiting->entity] = waiting;
        } else {
            enter_names(directory, recipe->name, recipe->type, recipe->settings,
                        (Listing){waiting, sure_rect_foot(waiting->bounds), waiting->map, NULL});
        }
    }
    size_t map = loader->map_starts.count;
    for (size_t i = loader->entities.count; i-- > 0;) {
        while (map > 0 && loader->map_starts.items[map - 1] > i) {
            map--;
        }
        const SureEntity *entity = &loader->entities.items[i];
        Listing listing = {of_entity[i], sure_rect_foot(entity->bounds), map, NULL};
        enter_key(directory, &directory->ids, key_of(entity->id, map), listing);
        enter_names(directory, entity->name, entity->type,
                    (Properties){entity->properties, entity->property_count}, listing);
    }
}

const Listing *sure_look_up(Directory *directory, const SureProperty *property, const Waiting *from)
{
    if (!directory->is_filled) {
        fill(directory);
    }
    const char *name = sure_property_text(directory->loader, property);
    const Listing **first = NULL;
    if (!sure_is_reference(property)) {
        first = find(&directory->names, key_of(name, from->map));
        first = first ? first : find(&directory->names, key_of(name, 0));
    }
    if (!first) {
        first = find(&directory->ids, key_of(name, from->map));
    }
    return first ? *first : NULL;
}
