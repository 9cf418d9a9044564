#include "output/info.h"
#include "output/json.h"

static cJSON *property_value(const SureProperty *property);

// Members of a class have names, and items of an array have none.
static cJSON *property_list(const SureProperty *properties, int count, bool named)
{
    cJSON *list = named ? cJSON_CreateObject() : cJSON_CreateArray();
    for (int i = 0; i < count; i++) {
        json_add(list, named ? properties[i].name : NULL, property_value(&properties[i]));
    }
    return list;
}

static cJSON *property_value(const SureProperty *property)
{
    cJSON *point = NULL;
    switch (property->type) {
    case SURE_PROPERTY_BOOL:
        return cJSON_CreateBool(property->number != 0);
    case SURE_PROPERTY_NUMBER:
        return cJSON_CreateNumber(property->number);
    case SURE_PROPERTY_TEXT:
        return cJSON_CreateString(property->text);
    case SURE_PROPERTY_POINT:
        point = cJSON_CreateObject();
        json_add_xy(point, property->point);
        return point;
    case SURE_PROPERTY_LIST:
        return property_list(property->items, property->item_count,
                             property->item_count > 0 && *property->items[0].name);
    default:
        return cJSON_CreateNull();
    }
}

static void add_texts(cJSON *object, const char *key, const char *const *texts, int count)
{
    json_add(object, key, count > 0 ? cJSON_CreateStringArray(texts, count) : cJSON_CreateArray());
}

static void add_overview(cJSON *root, const Setup *setup)
{
    const SureLevel *level = setup->level;
    cJSON_AddStringToObject(root, "file", setup->request.level);
    cJSON_AddStringToObject(root, "format", level->format);
    cJSON_AddStringToObject(root, "version", level->version);
    cJSON_AddBoolToObject(root, "packed", level->is_packed);
    json_add_rect(cJSON_AddObjectToObject(root, "bounds"), level->bounds);
    json_add_xy(cJSON_AddObjectToObject(root, "tile_size"), level->tile_size);
    double scale = setup_suggested_scale(setup);
    cJSON_AddNumberToObject(root, "suggested_scale", scale > 0 ? scale : setup->scale);
    cJSON *spawn = cJSON_AddObjectToObject(root, "spawn");
    json_add_xy(spawn, setup->game.spawn);
    cJSON_AddStringToObject(spawn, "reason", info_spawn_reason(setup));
    cJSON *goals = cJSON_AddArrayToObject(root, "goals");
    for (int i = 0; i < level->goal_count; i++) {
        json_add_rect(json_add_element(goals), level->goals[i]);
    }
    cJSON_AddBoolToObject(root, "goal_is_all", level->goal_is_all);
    cJSON_AddNumberToObject(root, "pickups", sure_world_pickup_count(level->world));
}

static void add_room(cJSON *object, const SureRoom *room)
{
    cJSON_AddStringToObject(object, "name", room->name);
    cJSON_AddStringToObject(object, "world", room->world);
    json_add_rect(object, room->bounds);
    cJSON_AddNumberToObject(object, "depth", room->depth);
    cJSON_AddBoolToObject(object, "loaded", room->loaded);
    json_add(object, "properties", property_list(room->properties, room->property_count, true));
}

static void add_decision(cJSON *object, const SureDecision *decision)
{
    cJSON_AddStringToObject(object, "layer", decision->layer);
    cJSON_AddStringToObject(object, "subject", decision->subject);
    cJSON_AddStringToObject(object, "role", sure_meaning_name(decision->meaning));
    cJSON_AddNumberToObject(object, "count", decision->count);
    cJSON_AddStringToObject(object, "reason", decision->reason);
}

static void add_entity(cJSON *object, const SureEntity *entity)
{
    cJSON_AddStringToObject(object, "id", entity->id);
    cJSON_AddStringToObject(object, "name", entity->name);
    cJSON_AddStringToObject(object, "class", entity->type);
    cJSON_AddStringToObject(object, "layer", entity->layer);
    cJSON_AddStringToObject(object, "role", sure_meaning_name(entity->meaning));
    json_add_rect(object, entity->bounds);
    add_texts(object, "tags", entity->tags, entity->tag_count);
    json_add(object, "properties", property_list(entity->properties, entity->property_count, true));
}

bool info_print_json(const Setup *setup, SureError *error)
{
    const SureLevel *level = setup->level;
    cJSON *root = json_create();
    add_overview(root, setup);
    json_add_doubts(root, level->doubts, level->doubt_count);
    cJSON *list = cJSON_AddArrayToObject(root, "levels");
    for (int i = 0; i < level->room_count; i++) {
        add_room(json_add_element(list), &level->rooms[i]);
    }
    list = setup->stages ? cJSON_AddArrayToObject(root, "stages") : NULL;
    for (int i = 0; list && i < setup->stages->stage_count; i++) {
        cJSON *stage = json_add_element(list);
        cJSON_AddStringToObject(stage, "name", setup->stages->stages[i].name);
        cJSON_AddBoolToObject(stage, "stray", setup->stages->stages[i].is_stray);
    }
    list = cJSON_AddArrayToObject(root, "decisions");
    for (int i = 0; i < level->decision_count; i++) {
        add_decision(json_add_element(list), &level->decisions[i]);
    }
    list = cJSON_AddArrayToObject(root, "entities");
    for (int i = 0; i < level->entity_count; i++) {
        add_entity(json_add_element(list), &level->entities[i]);
    }
    info_add_things(cJSON_AddArrayToObject(root, "things"), level);
    list = cJSON_AddArrayToObject(root, "images");
    for (int i = 0; i < level->image_count; i++) {
        cJSON *image = json_add_element(list);
        cJSON_AddStringToObject(image, "path", level->images[i].path);
        cJSON_AddBoolToObject(image, "missing", level->images[i].missing);
    }
    add_texts(root, "files", level->files, level->file_count);
    add_texts(root, "warnings", level->warnings, level->warning_count);
    return json_print(root, error);
}
