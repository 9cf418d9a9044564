// The things of a level, as `info` lists them.
#include "output/info.h"

#include "cli/print.h"
#include "output/json.h"
#include "surefoot/number.h"

#include <math.h>
#include <stdio.h>
#include <string.h>

typedef struct Listed {
    SureId id; // null to start with
    const SureThing *thing;
    SureRole role;
    SureRect place;           // at the start
    const SureEntity *entity; // NULL for a tile
} Listed;

// SureItem.bounds would take in the whole of a path.
static SureRect bounds_of(const SureGeometry *outline)
{
    if (outline->type == SURE_GEOMETRY_BOX) {
        return outline->box;
    }
    SureVec2 low = {outline->center.x - outline->radius, outline->center.y - outline->radius};
    SureVec2 high = {outline->center.x + outline->radius, outline->center.y + outline->radius};
    for (int i = 0; i < outline->point_count; i++) {
        SureVec2 point = outline->points[i];
        low = i == 0 ? point : (SureVec2){fmin(low.x, point.x), fmin(low.y, point.y)};
        high = i == 0 ? point : (SureVec2){fmax(high.x, point.x), fmax(high.y, point.y)};
    }
    return (SureRect){low.x, low.y, high.x - low.x, high.y - low.y};
}

static bool next_thing(const SureLevel *level, Listed *listed)
{
    do {
        listed->id = sure_world_next(level->world, listed->id);
        listed->thing = sure_world_thing(level->world, listed->id);
    } while (listed->id.generation && !listed->thing);
    SureItem item;
    if (!listed->thing || !sure_world_item(level->world, listed->id, &item, NULL)) {
        return false;
    }
    int entity = listed->thing->entity;
    listed->entity = entity >= 0 && entity < level->entity_count ? &level->entities[entity] : NULL;
    listed->role = item.shape.surface.role;
    listed->place = bounds_of(&item.shape.geometry);
    return true;
}

// A plain thing goes by its role: a solid that blinks, or a hazard that points one way.
static const char *kind_of(const Listed *listed)
{
    if (listed->thing->kind == SURE_THING_PLAIN) {
        return sure_role_name(listed->role);
    }
    return sure_thing_kind_name((int)listed->thing->kind);
}

// Whether a setting has something to say: it is one of the kind's own, or not what anything has.
// `finishes` stands for the rule `goal = all`, so it is left out of a level that has no such goal.
static bool is_telling(const SureThing *thing, const char *key, char text[SURE_SETTING_TEXT_SIZE])
{
    SureThing plain = sure_thing_default(SURE_THING_PLAIN, 1);
    char usual[SURE_SETTING_TEXT_SIZE];
    if (strcmp(sure_thing_get_text(thing, key, text), "false") == 0 &&
        strcmp(key, "finishes") == 0) {
        return false;
    }
    return strcmp(text, sure_thing_get_text(&plain, key, usual)) != 0 && strcmp(text, "none") != 0;
}

void info_print_things(const SureLevel *level)
{
    const char *title = "\nThings\n";
    for (Listed listed = {0}; next_thing(level, &listed); title = "") {
        fputs(title, stdout);
        print_text("  %-10s ", kind_of(&listed));
        info_print_area(listed.place);
        if (listed.entity && *listed.entity->name) {
            print_text(", \"%s", listed.entity->name);
            print_text("\"");
        }
        const char *separator = ": ";
        for (int i = 0; sure_thing_setting_at(i); i++) {
            const char *key = sure_thing_setting_at(i)->key;
            char text[SURE_SETTING_TEXT_SIZE];
            if (is_telling(listed.thing, key, text)) {
                print_text("%s%s=%s", separator, key, text);
                separator = " ";
            }
        }
        print_text("\n");
    }
}

static cJSON *setting_value(const SureThingSetting *setting, const char *text)
{
    double number = 0;
    if (setting->type == SURE_SETTING_SWITCH) {
        return cJSON_CreateBool(strcmp(text, "true") == 0);
    }
    if (setting->type != SURE_SETTING_FLAG && sure_number_parse(text, strlen(text), &number)) {
        return cJSON_CreateNumber(number);
    }
    return cJSON_CreateString(text);
}

void info_add_things(cJSON *array, const SureLevel *level)
{
    for (Listed listed = {0}; next_thing(level, &listed);) {
        cJSON *object = json_add_element(array);
        cJSON_AddStringToObject(object, "kind", kind_of(&listed));
        json_add_rect(object, listed.place);
        json_add(object, "entity",
                 listed.entity ? cJSON_CreateString(listed.entity->id) : cJSON_CreateNull());
        cJSON *settings = cJSON_AddObjectToObject(object, "settings");
        for (int i = 0; sure_thing_setting_at(i); i++) {
            const SureThingSetting *setting = sure_thing_setting_at(i);
            char text[SURE_SETTING_TEXT_SIZE];
            if (is_telling(listed.thing, setting->key, text)) {
                json_add(settings, setting->key, setting_value(setting, text));
            }
        }
    }
}
