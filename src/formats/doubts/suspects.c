#include "formats/doubts/suspects.h"

#include "formats/common/names.h"

#include <stdio.h>
#include <string.h>

enum {
    MANY_NAMES = 24,    // in one layer of objects, past which they are labels and not classes
    LONGEST_IDS = 3000, // bytes of a list of ids, which has to fit in a rule
    CACHE_SIZE = 256    // values whose kinds are remembered while a sheet is measured
};

static bool has_name(const Kind *kind)
{
    return kind->form != FORM_TILE && kind->name[strspn(kind->name, "0123456789")] != '\0';
}

// Whether a rule for a layer of objects would say no more than rules for each of its kinds.
static bool is_all_one_thing(const NamedLayer *layer)
{
    const Kind *first = NULL;
    int names = 0;
    for (const Kind *kind = layer->kinds; kind; kind = kind->next) {
        if (kind->count == 0 ||
            (kind->part.meaning == SURE_MEANS_SPAWN && kind->form == FORM_ENTITY)) {
            continue; // a rule for a layer leaves its spawn alone
        }
        first = first ? first : kind;
        if (kind->part.meaning != first->part.meaning) {
            return false;
        }
        names += has_name(kind);
    }
    return names == 0 || names > MANY_NAMES;
}

static bool belongs(const Kind *kind, const Suspect *suspect, bool is_named)
{
    if (kind->form != suspect->form || kind->part.meaning != suspect->meaning ||
        (kind->part.is_settled || kind->is_certain) != suspect->is_settled ||
        is_named != suspect->is_named) {
        return false;
    }
    if (kind->form == FORM_ENTITY && is_named) {
        return kind->layer->is_scenery == suspect->layer->is_scenery &&
               strcmp(kind->name, suspect->name) == 0;
    }
    return kind->layer == suspect->layer &&
           (kind->form != FORM_VALUE || kind->id == suspect->first->id);
}

static void gather_layer(Suspects *all, NamedLayer *layer)
{
    bool is_one_thing = is_all_one_thing(layer);
    Suspect *start = all->items + all->count;
    for (Kind *kind = layer->kinds; kind && all->count < MAX_SUSPECTS; kind = kind->next) {
        if (kind->count == 0) {
            continue; // all of it was taken back, and is now of another kind
        }
        bool is_named =
            *kind->name && kind->form != FORM_TILE &&
            (kind->form == FORM_VALUE || !is_one_thing || kind->part.meaning == SURE_MEANS_SPAWN);
        Suspect *suspect = is_named ? all->items : start;
        while (suspect < all->items + all->count && !belongs(kind, suspect, is_named)) {
            suspect++;
        }
        if (suspect == all->items + all->count) {
            *suspect = (Suspect){layer,
                                 kind,
                                 kind->form,
                                 kind->part.meaning,
                                 is_named ? kind->name : layer->name,
                                 is_named,
                                 .is_settled = kind->part.is_settled || kind->is_certain};
            suspect->is_whole_layer = is_one_thing && !is_named && kind->form != FORM_VALUE;
            all->count++;
        } else {
            suspect->last->next_alike = kind;
        }
        suspect->last = kind;
        suspect->count += kind->count;
        kind->suspect = suspect;
    }
}

// Counts one more piece, and keeps an even spread of them.
static void note_piece(Suspect *suspect, SureRect piece)
{
    if (suspect->until_sample-- == 0 && suspect->sample_count < MAX_SAMPLES) {
        suspect->samples[suspect->sample_count++] = piece;
        suspect->until_sample = (suspect->count - 1) / MAX_SAMPLES;
    }
    SureRect *all = &suspect->bounds;
    if (all->width == 0 && all->height == 0) {
        *all = piece;
    } else if (piece.x < all->x || piece.x + piece.width > all->x + all->width ||
               piece.y < all->y || piece.y + piece.height > all->y + all->height) {
        *all = rect_union(*all, piece);
    }
}

// The values round a cell. Beyond the edge of its block they are taken to be its own.
typedef struct Neighbours {
    uint32_t own, above, below, left, right;
} Neighbours;

static void note_neighbours(const Sheet *sheet, Kind *kind, Neighbours cell)
{
    kind->slim += !cell.left && !cell.right;
    kind->stacked += cell.above == cell.own || cell.below == cell.own;
    if (cell.above) {
        return;
    }
    kind->tops++;
    kind->perched += cell.below != 0;
    if (cell.below && !kind->floor) {
        kind->floor = sure_kind_of_cell(sheet, cell.below);
    }
}

static void measure_block(const Sheet *sheet, const CellBlock *block)
{
    ValueKind cache[CACHE_SIZE] = {{0}};
    size_t columns = (size_t)block->columns;
    for (int row = 0; row < block->rows; row++) {
        const uint32_t *line = block->cells + (size_t)row * columns;
        const uint32_t *above = row > 0 ? line - columns : line;
        const uint32_t *below = row + 1 < block->rows ? line + columns : line;
        for (size_t i = 0; i < columns; i++) {
            if (!line[i]) {
                continue;
            }
            ValueKind *known = &cache[line[i] % CACHE_SIZE];
            if (!known->kind || known->value != line[i]) {
                *known = (ValueKind){line[i], sure_kind_of_cell(sheet, line[i])};
            }
            Suspect *suspect = known->kind->suspect;
            if (!suspect) {
                continue;
            }
            note_piece(suspect, sure_cell_bounds(&sheet->map, block, (int)i, row));
            note_neighbours(sheet, known->kind,
                            (Neighbours){line[i], above[i], below[i], line[i - (i > 0)],
                                         line[i + (i + 1 < columns)]});
            if (!above[i]) {
                suspect->tops++;
                suspect->ledges += i == 0 || !line[i - 1] || above[i - 1];
            }
        }
    }
}

static bool needs_measuring(const Sheet *sheet)
{
    for (size_t i = 0; i < sheet->value_count; i++) {
        const Suspect *suspect = sheet->values[i].kind->suspect;
        if (suspect && !suspect->is_settled && (suspect->meaning || !suspect->layer->is_scenery)) {
            return true;
        }
    }
    return false;
}

static void measure(const Loader *loader)
{
    const Catalogue *catalogue = loader->catalogue;
    for (size_t i = 0; i < catalogue->sheets.count; i++) {
        const Sheet *sheet = catalogue->sheets.items[i];
        size_t count = needs_measuring(sheet) ? sheet->map.block_count : 0;
        for (size_t j = 0; j < count; j++) {
            measure_block(sheet, &sheet->map.blocks[j]);
        }
    }
    for (size_t i = 0; i < catalogue->entities.count; i++) {
        Suspect *suspect = catalogue->entities.items[i]->suspect;
        const SureEntity *entity = &loader->entities.items[i];
        if (suspect) {
            suspect->entity = suspect->entity ? suspect->entity : entity;
            note_piece(suspect, sure_entity_bounds(&loader->level, entity));
        }
    }
}

// A rule's name means both the layer and the objects that are called so.
static void find_namesakes(Suspects all)
{
    for (Suspect *layer = all.items; layer < all.items + all.count; layer++) {
        for (int i = 0; layer->is_whole_layer && layer->meaning && i < all.count; i++) {
            Suspect *object = &all.items[i];
            if (object->form == FORM_ENTITY && object->is_named && object->meaning &&
                object->layer != layer->layer && object->layer == object->last->layer &&
                *object->layer->what && sure_name_equals(object->name, layer->name)) {
                layer->has_namesake = true;
                object->has_namesake |= object->meaning != layer->meaning;
            }
        }
    }
}

// A rule for a class would also change those of it that have a role from their names. Objects
// with no role then go by their own name.
static void tell_from_class(Loader *loader, Suspects all, Suspect *suspect)
{
    Kind *kind = suspect->first;
    const char *name = kind->thing.name;
    if (suspect->meaning || suspect->form != FORM_ENTITY || !suspect->is_named || !*name ||
        sure_name_equals(name, kind->name)) {
        return;
    }
    for (const Suspect *other = all.items; other < all.items + all.count; other++) {
        if (other->meaning && other->is_named && sure_name_equals(other->name, kind->name)) {
            suspect->name = name;
            kind->part.what = sure_write_what(loader, name);
            kind->part.subject = sure_write_reason(&loader->kept, (Reason){"object", name, NULL});
            return;
        }
    }
}

Suspects sure_gather_suspects(Loader *loader)
{
    const Catalogue *catalogue = loader->catalogue;
    size_t most = catalogue->kind_index.count;
    most = most < MAX_SUSPECTS ? most : MAX_SUSPECTS;
    Suspects all = {sure_arena_allocate(&loader->scratch, most + 1, sizeof(Suspect)), 0};
    if (!all.items) {
        return all;
    }
    for (size_t i = 0; i < catalogue->layers.count; i++) {
        gather_layer(&all, catalogue->layers.items[i]);
    }
    measure(loader);
    find_namesakes(all);
    for (int i = 0; i < all.count; i++) {
        Suspect *suspect = &all.items[i];
        tell_from_class(loader, all, suspect);
        // No rule could settle a doubt about what has no name in a layer that has none.
        suspect->is_settled |= !*(suspect->is_named && suspect->entity ? suspect->first->part.what
                                                                       : suspect->layer->what);
        if (!suspect->is_settled) {
            sure_size_up(loader, suspect);
        }
        for (Kind *kind = suspect->first; kind; kind = kind->next_alike) {
            kind->part.is_scenery |= suspect->is_scenery;
            kind->part.is_treasure = !suspect->meaning && suspect->guess == SURE_MEANS_PICKUP;
        }
    }
    return all;
}

const char *sure_suspect_label(Loader *loader, const Suspect *suspect)
{
    if (suspect->is_named || suspect->form == FORM_VALUE) {
        return suspect->first->part.subject;
    }
    const char *lead = "layer";
    if (!suspect->is_whole_layer) {
        lead = suspect->form == FORM_TILE ? "some tiles of layer" : "unnamed objects of layer";
    }
    return sure_write_reason(&loader->kept, (Reason){lead, suspect->layer->name, NULL});
}

const char *sure_list_ids(Loader *loader, const Suspect *suspect, PickFn *pick)
{
    char ids[LONGEST_IDS + sizeof ",4294967295"] = "";
    size_t length = 0;
    for (const Kind *kind = suspect->first; kind && length < LONGEST_IDS; kind = kind->next_alike) {
        if (kind->id >= 0 && (!pick || pick(kind))) {
            length += (size_t)snprintf(ids + length, sizeof ids - length, "%s%lu",
                                       length ? "," : "", (unsigned long)kind->id);
        }
    }
    return sure_write_ids(loader, suspect->layer, ids);
}

size_t sure_count_picked(const Suspect *suspect, PickFn *pick)
{
    size_t count = 0;
    for (const Kind *kind = suspect->first; kind; kind = kind->next_alike) {
        count += pick(kind) ? kind->count : 0;
    }
    return count;
}

const char *sure_suspect_what(Loader *loader, const Suspect *suspect)
{
    if (suspect->has_namesake) {
        const char *what = suspect->is_named ? suspect->first->part.what : suspect->layer->what;
        return sure_arena_format(&loader->kept, "%s where layer=%s", what, suspect->layer->what);
    }
    if (suspect->is_whole_layer) {
        return suspect->layer->what;
    }
    if (suspect->form != FORM_ENTITY) {
        return sure_list_ids(loader, suspect, NULL);
    }
    if (suspect->is_named) {
        return suspect->first->part.what;
    }
    return sure_arena_format(&loader->kept, "%s" WHERE_UNNAMED, suspect->layer->what);
}
