// What LDtk's tiles have to do with things: their custom data, and the art of a thing's cell.
#include "formats/ldtk/ldtk.h"

#include "base/words.h"
#include "formats/level/recognise.h"

#include <math.h>
#include <string.h>

enum {
    MOST_DATA_ITEMS = 32
};

static const char *keep_word(Loader *loader, const char *text, size_t length)
{
    TextSpan word = sure_span_trim((TextSpan){text, length});
    if (word.length > 0 && word.at[word.length - 1] == ',') {
        word.length--;
    }
    word = sure_span_unquote(word);
    return sure_arena_format(&loader->scratch, "%.*s", (int)word.length, word.at);
}

// The length of the item that `data` starts with. A comma ends it only before another name.
static size_t item_length(const char *data)
{
    size_t length = strcspn(data, ",\r\n;{}");
    while (data[length] == ',') {
        size_t more = 1 + strcspn(data + length + 1, ",\r\n;{}");
        if (strcspn(data + length, "=:") < more) {
            break;
        }
        length += more;
    }
    return length;
}

void sure_ldtk_read_custom_data(Loader *loader, const char *data, Thing *tile)
{
    SureProperty items[MOST_DATA_ITEMS];
    int count = 0;
    while (*data && count < MOST_DATA_ITEMS) {
        size_t length = item_length(data);
        size_t name = strcspn(data, "=:");
        if (name < length) {
            items[count++] =
                (SureProperty){keep_word(loader, data, name), SURE_PROPERTY_TEXT,
                               .text = keep_word(loader, data + name + 1, length - name - 1)};
        } else if (!*tile->type) {
            tile->type = keep_word(loader, data, length);
        }
        data += length + (data[length] != '\0');
    }
    tile->properties.items = sure_arena_copy(&loader->scratch, items, (size_t)count, sizeof *items);
    tile->properties.count = tile->properties.items ? count : 0;
}

bool sure_ldtk_tiles_may_be_things(const LdtkLayer *layer, const cJSON *tileset)
{
    Loader *loader = layer->project->loader;
    // The tiles of an auto layer only show what its IntGrid has.
    if (!loader->options->mechanics || !sure_json_first(layer->node, "gridTiles")) {
        return false;
    }
    for (const cJSON *tag = sure_json_first(tileset, "enumTags"); tag; tag = tag->next) {
        if (sure_kind_named(loader, sure_json_text(tag, "enumValueId", ""))) {
            return true;
        }
    }
    return sure_json_first(tileset, "customData") != NULL;
}

CellOwners *sure_ldtk_cell_owners(const LdtkLayer *layer, int uid)
{
    Loader *loader = layer->project->loader;
    SureTable *table = &layer->project->cell_owners;
    uintptr_t key[] = {(uintptr_t)layer->level, (uintptr_t)uid};
    CellOwners **known = sure_table_get(table, key, sizeof key);
    if (!known) {
        known = sure_table_add(table, &loader->scratch, key, sizeof key, sizeof(CellOwners *));
    }
    if (known && !*known) {
        *known = sure_arena_allocate(&loader->kept, 1, sizeof **known);
    }
    return known ? *known : NULL;
}

// Whether an auto-layer rule asks for something in its own cell. One that does not, such as a
// backdrop or grass that grows from the cell below, does not show what is in the cell.
static bool rule_shows_its_cell(const LdtkLayer *layer, int uid, SureTable *known)
{
    Loader *loader = layer->project->loader;
    bool *shows = sure_table_get(known, &uid, sizeof uid);
    if (shows) {
        return *shows;
    }
    shows = sure_table_add(known, &loader->scratch, &uid, sizeof uid, sizeof *shows);
    if (!shows) {
        return false;
    }
    *shows = true;
    for (const cJSON *group = sure_json_first(layer->definition, "autoRuleGroups"); group;
         group = group->next) {
        for (const cJSON *rule = sure_json_first(group, "rules"); rule; rule = rule->next) {
            const cJSON *middle = sure_json_first(rule, "pattern");
            if (middle && sure_json_int(rule, "uid", -1) == uid) {
                for (int i = sure_json_count(middle) / 2; i > 0; i--) {
                    middle = middle->next;
                }
                *shows = middle->valuedouble > 0;
            }
        }
    }
    return *shows;
}

// An auto-layer tile says which rule made it, and for which cell. Any other is of the cell under
// it.
static const Owner *owner_of_tile(const LdtkArt *drawn, const cJSON *tile, const Stamp *stamp,
                                  SureTable *rules)
{
    const LdtkLayer *layer = &drawn->layer;
    const cJSON *origin = sure_json_first(tile, "d");
    int columns = sure_json_int(layer->node, "__cWid", 0);
    bool is_auto = origin && origin->next && columns > 0;
    int column = (int)floor(stamp->x / layer->grid_size + 0.5);
    int row = (int)floor(stamp->y / layer->grid_size + 0.5);
    if (is_auto) {
        column = origin->next->valueint % columns;
        row = origin->next->valueint / columns;
    }
    const OwnedCell *cell = sure_find_owned_cell(drawn->owners, column, row);
    if (!cell || (is_auto && !rule_shows_its_cell(layer, origin->valueint, rules))) {
        return NULL;
    }
    return cell->owner;
}

void sure_ldtk_own_stamps(LdtkProject *project)
{
    Loader *loader = project->loader;
    for (size_t i = 0; i < project->drawn.count && !sure_failed(loader); i++) {
        const LdtkArt *drawn = &project->drawn.items[i];
        LayerArt *art = &loader->art.items[drawn->index];
        const Owner **owners = NULL;
        if (drawn->owners->count > 0) {
            owners = sure_arena_allocate(&loader->kept, art->stamp_count, sizeof(const Owner *));
            art->owners = drawn->owners;
            art->stamp_owners = owners;
            art->stamp_owner_count = owners ? art->stamp_count : 0;
        }
        SureTable rules = {0};
        const cJSON *tile = drawn->first_tile;
        for (size_t j = 0; owners && j < art->stamp_count; j++, tile = tile->next) {
            owners[j] = owner_of_tile(drawn, tile, &art->stamps[j], &rules);
        }
    }
}
