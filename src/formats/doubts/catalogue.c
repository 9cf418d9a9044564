#include "formats/doubts/catalogue.h"

#include "formats/level/overrides.h"
#include "formats/level/things.h"

#include <stdio.h>
#include <string.h>

// Names that differ only after this many bytes are of one kind.
enum {
    KEY_NAME_SIZE = 200
};

static NamedLayer *find_layer(Loader *loader, const LayerRule *rule)
{
    Catalogue *catalogue = loader->catalogue;
    // Layers of one name share its copy, so the pointer tells them apart.
    const void *key = (const void *)&rule->name;
    NamedLayer *layer = sure_table_get(&catalogue->layer_index, key, sizeof rule->name);
    if (layer) {
        return layer;
    }
    layer = sure_table_add(&catalogue->layer_index, &loader->kept, key, sizeof rule->name,
                           sizeof *layer);
    // NOLINTNEXTLINE(bugprone-sizeof-expression): the list holds pointers
    if (!layer || !LIST_ADD(&loader->kept, catalogue->layers, layer)) {
        return NULL;
    }
    *layer = (NamedLayer){.name = rule->name,
                          .what = sure_write_what(loader, rule->name),
                          .says = rule->says,
                          .meaning = rule->verdict.meaning,
                          .is_scenery = rule->scrolls || (rule->says & SAYS_BACKGROUND) ||
                                        (rule->denied & MEANING_BIT(SURE_MEANS_SOLID)),
                          .is_automatic = rule->is_automatic,
                          .is_settled = rule->overrides || sure_rule_lists(loader, rule->name)};
    return layer;
}

// The most exact WHAT that names all of a kind.
static const char *write_what(Loader *loader, const Kind *kind)
{
    const char *layer = kind->layer->what;
    bool has_id = kind->id >= 0 && *layer;
    if (*kind->name && !(kind->form == FORM_TILE && has_id)) {
        return sure_write_what(loader, kind->name);
    }
    if (!has_id && *layer && kind->form == FORM_ENTITY) {
        return sure_arena_format(&loader->kept, "%s" WHERE_UNNAMED, layer);
    }
    if (!has_id) {
        return layer;
    }
    char id[sizeof "4294967295"];
    (void)snprintf(id, sizeof id, "%lu", (unsigned long)(uint32_t)kind->id);
    return sure_write_ids(loader, kind->layer, id);
}

static void set_verdict(Loader *loader, Kind *kind, const Verdict *verdict)
{
    kind->part.meaning = verdict->meaning;
    kind->part.reason = sure_write_reason(&loader->kept, verdict->reason);
    kind->part.is_scenery = !verdict->meaning && kind->layer->is_scenery;
    kind->is_certain = verdict->is_certain;
    kind->is_inherited = verdict->is_inherited;
}

typedef struct KindKey {
    const NamedLayer *layer;
    const void *reason;
    int64_t id;
    int32_t meaning, is_settled;
    char name[KEY_NAME_SIZE];
} KindKey;

// Finds the kind that is like `model`, or adds it.
static Kind *find_kind(Loader *loader, const Kind *model, Reason subject, const Verdict *verdict)
{
    KindKey key = {model->layer,
                   verdict->overridden ? (const void *)verdict->overridden : verdict->reason.lead,
                   model->id,
                   (int32_t)verdict->meaning,
                   model->part.is_settled,
                   ""};
    size_t length = strlen(model->name);
    length = length < KEY_NAME_SIZE ? length : KEY_NAME_SIZE;
    memcpy(key.name, model->name, length);
    size_t size = offsetof(KindKey, name) + length;
    SureTable *index = &loader->catalogue->kind_index;
    Kind *kind = sure_table_get(index, &key, size);
    if (kind) {
        return kind;
    }
    kind = sure_table_add(index, &loader->kept, &key, size, sizeof *kind);
    if (!kind) {
        return NULL;
    }
    NamedLayer *layer = model->layer;
    *kind = (Kind){
        .layer = layer,
        .form = model->form,
        .id = model->id,
        .thing = {model->thing.name, model->thing.type, .properties = model->thing.properties},
        .name = model->name};
    kind->part = (SureLevelPart){.layer = layer->name,
                                 .what = write_what(loader, kind),
                                 .layer_what = layer->what,
                                 .entity = -1,
                                 .doubt = -1,
                                 .is_settled = model->part.is_settled};
    kind->part.subject = subject.lead
                             ? sure_write_reason(&loader->kept, subject)
                             : sure_arena_format(&loader->kept, "tile %lld", (long long)kind->id);
    set_verdict(loader, kind, verdict);
    *(layer->kinds ? &layer->last_kind->next : &layer->kinds) = kind;
    layer->last_kind = kind;
    return kind;
}

static Kind start_kind(Loader *loader, const LayerRule *rule, const Thing *thing,
                       const Verdict *verdict)
{
    Kind kind = {.layer = find_layer(loader, rule),
                 .thing = *thing,
                 .name = *thing->type ? thing->type : thing->name};
    kind.part.is_settled = verdict->overridden || rule->overrides || sure_rule_names(loader, thing);
    return kind;
}

Kind *sure_catalogue_cell(Loader *loader, const LayerRule *layer, const CellKind *cell)
{
    if (!loader->catalogue) {
        return NULL;
    }
    Kind model = start_kind(loader, layer, &cell->thing, &cell->verdict);
    if (!model.layer) {
        return NULL;
    }
    model.id = cell->id;
    if (cell->is_value) {
        model.form = FORM_VALUE;
        model.name = cell->id < 0 ? cell->thing.type : cell->thing.name;
    } else {
        model.part.is_settled |= model.layer->is_settled;
    }
    Kind *kind = find_kind(loader, &model, cell->subject, &cell->verdict);
    bool is_measured = cell->verdict.meaning == SURE_MEANS_HAZARD ||
                       (cell->verdict.meaning == SURE_MEANS_SOLID && cell->verdict.is_inherited);
    if (kind && !kind->picture && cell->drawn && is_measured &&
        !sure_property_among(cell->thing.properties, "box")) {
        SureRect box = cell->parts.count > 0 ? sure_parts_bounds(cell->parts) : cell->pose.box;
        kind->picture = sure_arena_copy(&loader->scratch, &cell->sprite, 1, sizeof cell->sprite);
        kind->area = box.width * box.height;
    }
    return kind;
}

ValueKind *sure_catalogue_sheet(Loader *loader, const CellMap *map, size_t count)
{
    if (!loader->catalogue) {
        return NULL;
    }
    Sheet *sheet = sure_arena_allocate(&loader->kept, 1, sizeof *sheet);
    ValueKind *values = sure_arena_allocate(&loader->kept, count, sizeof *values);
    CellBlock *blocks =
        sure_arena_copy(&loader->kept, map->blocks, map->block_count, sizeof *blocks);
    if (!sheet || !values || !blocks ||
        // NOLINTNEXTLINE(bugprone-sizeof-expression): the list holds pointers
        !LIST_ADD(&loader->kept, loader->catalogue->sheets, sheet)) {
        return NULL;
    }
    *sheet = (Sheet){*map, values, count};
    sheet->map.blocks = blocks;
    return values;
}

void sure_catalogue_entity(Loader *loader, const LayerRule *layer, const Recipe *recipe,
                           const Verdict *verdict)
{
    if (!loader->catalogue) {
        return;
    }
    const SureEntity *entity = &loader->entities.items[loader->entities.count - 1];
    Thing thing = {entity->name,
                   entity->type,
                   entity->tags,
                   entity->tag_count,
                   {entity->properties, entity->property_count}};
    Kind model = start_kind(loader, layer, &thing, verdict);
    model.form = FORM_ENTITY;
    model.id = recipe->is_tile && !*model.name ? recipe->tile_id : -1;
    Kind *kind = model.layer ? find_kind(loader, &model, recipe->subject, verdict) : NULL;
    // NOLINTNEXTLINE(bugprone-sizeof-expression): the list holds pointers
    if (kind && LIST_ADD(&loader->kept, loader->catalogue->entities, kind)) {
        kind->count++;
    }
}

// A door of several different tiles has the recipe of only one. All that had the meaning for the
// same reason lose it.
static void revise_cells(Loader *loader, Kind *kind, const Verdict *verdict)
{
    for (Kind *other = kind->layer->kinds; other; other = other->next) {
        if (other != kind && other->form == kind->form &&
            strcmp(other->part.reason, kind->part.reason) == 0 &&
            other->part.meaning == kind->part.meaning) {
            set_verdict(loader, other, verdict);
        }
    }
    set_verdict(loader, kind, verdict);
}

void sure_catalogue_revise(Loader *loader, const Recipe *recipe, int entity, const Verdict *verdict)
{
    if (!loader->catalogue || sure_failed(loader)) {
        return;
    }
    if (entity >= 0) {
        Kind **kind = &loader->catalogue->entities.items[entity];
        Kind *revised = find_kind(loader, *kind, recipe->subject, verdict);
        if (revised) {
            (*kind)->count--;
            revised->count++;
            *kind = revised;
        }
    } else if (recipe->kind && recipe->kind->part.meaning != verdict->meaning) {
        revise_cells(loader, recipe->kind, verdict);
    }
}

void sure_catalogue_keyless(Loader *loader, const Recipe *recipe, int entity)
{
    if (!loader->catalogue || sure_failed(loader)) {
        return;
    }
    Kind *kind = entity >= 0 ? loader->catalogue->entities.items[entity] : recipe->kind;
    if (!kind) {
        return;
    }
    const SureProperty *field = sure_property_among(recipe->settings, KEY_NAMES " until while");
    const char *value = field ? sure_property_text(loader, field) : "";
    kind->part.keyless_what = kind->part.what;
    if (*kind->part.what && *value && !strchr(value, '"')) {
        const char *quote = strpbrk(value, " #;'") ? "\"" : "";
        kind->part.keyless_what = sure_arena_format(
            &loader->kept, "%s where %s=%s%s%s", kind->part.what, field->name, quote, value, quote);
    }
}
