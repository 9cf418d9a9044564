#include "base/exact.h"

#include "formats/level/recipe.h"

#include "formats/common/names.h"
#include "formats/level/overrides.h"
#include "formats/level/setting_keys.h"
#include "surefoot/number.h"

#include <math.h>
#include <string.h>

enum {
    MOST_LISTED = 16 // items of a list that are put into its text
};

const char *sure_recipe_label(Loader *loader, const Recipe *recipe)
{
    const char *subject = sure_write_reason(&loader->scratch, recipe->subject);
    if (recipe->id && *recipe->id) {
        subject = sure_arena_format(&loader->scratch, "%s (%.60s)", subject, recipe->id);
    }
    if (!*recipe->layer) {
        return subject;
    }
    return sure_arena_format(&loader->scratch, "%s in layer \"%.100s\"", subject, recipe->layer);
}

const char *sure_property_text(Loader *loader, const SureProperty *property)
{
    char x[SURE_NUMBER_SIZE];
    char y[SURE_NUMBER_SIZE];
    const char *text = property->text;
    switch (property->type) {
    case SURE_PROPERTY_BOOL:
        return property->number != 0 ? "true" : "false";
    case SURE_PROPERTY_NUMBER:
        return sure_arena_text(&loader->scratch, sure_number_format(property->number, x));
    case SURE_PROPERTY_POINT:
        return sure_arena_format(&loader->scratch, "%s,%s",
                                 sure_number_format(property->point.x, x),
                                 sure_number_format(property->point.y, y));
    case SURE_PROPERTY_LIST:
        for (int i = 0; i < property->item_count && i < MOST_LISTED; i++) {
            text = sure_arena_format(&loader->scratch, "%s%s%.64s", text, i ? "," : "",
                                     sure_property_text(loader, &property->items[i]));
        }
        return text;
    default:
        return text;
    }
}

// The property that a clause stands for. An empty field gives one of the type NULL.
static SureProperty read_clause(Loader *loader, const Recipe *recipe, const Clause *clause,
                                const SureProperty *field)
{
    const Override *rule = recipe->verdict.overridden;
    SureProperty property = {clause->name, SURE_PROPERTY_TEXT, .text = clause->value};
    if (!clause->field) {
        bool is_name = sure_name_is(clause->name, "target while until sets");
        if (!is_name && sure_parse_decimal(clause->value, &property.number)) {
            property.type = SURE_PROPERTY_NUMBER;
        }
        return property;
    }
    if (field) {
        property = *field;
        property.name = clause->name;
    } else if (sure_name_is(clause->field, "name class type")) {
        property.text = sure_name_is(clause->field, "name") ? recipe->name : recipe->type;
    } else {
        sure_refuse_rule(loader, rule, "%s has no field \"%s\"", sure_recipe_label(loader, recipe),
                         clause->field);
    }
    const char *text = sure_property_text(loader, &property);
    const char *key = clause->name;
    if (!*text) {
        property.type = SURE_PROPERTY_NULL;
        return property;
    }
    const char *fault = sure_check_setting(&loader->scratch, rule->rule.meaning, &key, text);
    if (fault) {
        sure_refuse_rule(loader, rule, "in %s, %s", sure_recipe_label(loader, recipe), fault);
    }
    return property;
}

static void append(SureProperty *items, int *count, Properties more)
{
    for (int i = 0; i < more.count; i++) {
        items[(*count)++] = more.items[i];
    }
}

void sure_gather_settings(Loader *loader, const LayerRule *layer, Properties own, Recipe *recipe)
{
    const Override *rule = recipe->verdict.overridden;
    const Clause *with = rule ? rule->rule.with : NULL;
    Properties inherited = loader->options->mechanics ? layer->properties : (Properties){0};
    recipe->layer = layer->name;
    recipe->surface = layer->surface;
    recipe->settings = own;
    if (!with && inherited.count == 0) {
        return;
    }
    size_t most = (size_t)own.count + (size_t)inherited.count;
    for (const Clause *clause = with; clause; clause = clause->next) {
        most++;
    }
    SureProperty *items = sure_allocate_pieces(loader, &loader->scratch, most, sizeof *items);
    if (!items) {
        return;
    }
    int count = 0;
    for (const Clause *clause = with; clause; clause = clause->next) {
        const SureProperty *field =
            clause->field ? sure_find_field(own, layer->properties, clause->field) : NULL;
        items[count] = read_clause(loader, recipe, clause, field);
        count += items[count].type != SURE_PROPERTY_NULL;
    }
    recipe->given = (Properties){items, count};
    append(items, &count, own);
    append(items, &count, inherited);
    recipe->settings = (Properties){items, count};
}

bool sure_is_given(const Recipe *recipe, const char *key)
{
    return sure_property_find(recipe->given.items, recipe->given.count, key) != NULL;
}

// Without an id, those of one class share a warning.
static const char *class_label(Loader *loader, const Recipe *recipe)
{
    Recipe kind = *recipe;
    kind.id = NULL;
    return sure_recipe_label(loader, &kind);
}

static void leave_out(Loader *loader, const Recipe *recipe, const SureProperty *property,
                      const char *cause)
{
    sure_warn(loader, "the property \"%s\" of %s is left out: %s", property->name,
              class_label(loader, recipe), cause);
}

const SureProperty *sure_find_box(const Loader *loader, const Recipe *recipe)
{
    return sure_property_among(loader->options->mechanics ? recipe->settings : recipe->given,
                               "box");
}

// Takes a point that is measured from the middle of something to where that lies.
static SureVec2 posed(SureVec2 point, const Pose *pose)
{
    Transform turn = sure_turn(pose->rotation, sure_rect_center(pose->box));
    return sure_transform_point(
        &turn, (SureVec2){pose->flip_x ? -point.x : point.x, pose->flip_y ? -point.y : point.y});
}

static void read_box(Loader *loader, Recipe *recipe, const Pose *pose)
{
    const SureProperty *property = sure_find_box(loader, recipe);
    const char *text = property ? sure_property_text(loader, property) : "";
    SureRect box;
    if (!*text) {
        return;
    }
    if (!sure_parse_box(text, &box)) {
        leave_out(loader, recipe, property, "a box is X,Y,W,H, with a width and a height above 0");
        return;
    }
    SureVec2 half = {pose->box.width / 2, pose->box.height / 2};
    box.x = pose->flip_x ? half.x - box.x - box.width : box.x - half.x;
    box.y = pose->flip_y ? half.y - box.y - box.height : box.y - half.y;
    Transform turn = sure_turn(pose->rotation, sure_rect_center(pose->box));
    recipe->has_box = true;
    recipe->box = sure_transform_geometry(&loader->scratch, &turn,
                                          sure_box(box.x, box.y, box.width, box.height));
}

static double turned(double direction, const Pose *pose)
{
    direction = pose->flip_x ? -direction : direction;
    direction = pose->flip_y ? 180 - direction : direction;
    direction = fmod(direction + pose->rotation, 360);
    return direction < 0 ? direction + 360 : direction + 0;
}

static void turn_wind(SureThing *wind, const Pose *pose)
{
    Pose in_place = {{0, 0, 0, 0}, pose->rotation, pose->flip_x, pose->flip_y};
    SureVec2 drift = posed((SureVec2){wind->x, wind->y}, &in_place);
    wind->x = drift.x;
    wind->y = drift.y;
}

static bool has_a_direction(SureMeaning meaning)
{
    return meaning == SURE_MEANS_HAZARD || meaning == SURE_MEANS_SPRING ||
           meaning == SURE_MEANS_GRAVITY || meaning == SURE_MEANS_ENEMY;
}

// Whether a setting is read now. A target waits until the whole level has been read.
static bool matters(const Recipe *recipe, const SureThingSetting *setting)
{
    if (setting->type == SURE_SETTING_DIRECTION) {
        return has_a_direction(recipe->verdict.meaning);
    }
    return strcmp(setting->key, "target") != 0;
}

// Returns whether the property changed the thing.
static bool set_from(Loader *loader, const Recipe *recipe, SureThing *thing,
                     const SureThingSetting *setting, const SureProperty *property)
{
    const char *text = sure_property_text(loader, property);
    char before[SURE_SETTING_TEXT_SIZE];
    char after[SURE_SETTING_TEXT_SIZE];
    SureError error;
    sure_thing_get_text(thing, setting->key, before);
    if (setting->type == SURE_SETTING_FLAG && property->type == SURE_PROPERTY_BOOL) {
        leave_out(loader, recipe, property, "a flag is a name, not true or false");
    } else if (*text && !sure_set_thing_setting(thing, setting, text, &error)) {
        leave_out(loader, recipe, property, error.message);
    }
    return strcmp(before, sure_thing_get_text(thing, setting->key, after)) != 0;
}

// A spring that has both a speed and a height goes by the stronger source, and then by its speed.
static bool is_outranked(const Recipe *recipe, const SureThing *thing, const char *key)
{
    return strcmp(key, "height") == 0 && thing->speed > 0 &&
           (sure_is_given(recipe, "speed") || !sure_is_given(recipe, "height"));
}

// The first property of a name that is filled in.
static const SureProperty *find_setting(Properties settings, const char *key)
{
    for (int i = 0; i < settings.count; i++) {
        const SureProperty *property = &settings.items[i];
        if (property->type != SURE_PROPERTY_NULL && sure_name_equals(property->name, key)) {
            return property;
        }
    }
    return NULL;
}

// A pivot that is typed is measured as a box is, so that one rule serves many objects. A point that
// was picked in the editor is a place already. With neither, a thing turns about the middle of
// what the designer sees, whichever part of that collides.
static SureVec2 place_pivot(const Recipe *recipe, const SureThing *thing, const Pose *pose)
{
    const SureProperty *property = find_setting(recipe->settings, "pivot");
    SureRect box = pose->box;
    if (isnan(thing->pivot.x)) {
        bool is_point = box.width == 0 && box.height == 0;
        return thing->spin == 0 || is_point ? thing->pivot : sure_rect_center(box);
    }
    if (property && property->type == SURE_PROPERTY_POINT) {
        return thing->pivot;
    }
    return posed((SureVec2){thing->pivot.x - box.width / 2, thing->pivot.y - box.height / 2}, pose);
}

bool sure_is_pivot(const Loader *loader, const Recipe *recipe, const SureProperty *field)
{
    const SureProperty *pivot = find_setting(recipe->settings, "pivot");
    return loader->options->mechanics && pivot && pivot->type == SURE_PROPERTY_POINT &&
           field->type == SURE_PROPERTY_POINT && field->point.x == pivot->point.x &&
           field->point.y == pivot->point.y;
}

// A gravity zone that is there to scale may be tilted or flipped for its looks, so its default
// direction stays. Any other takes the nearest of the four.
static void turn_direction(const Recipe *recipe, SureThing *thing, const Pose *pose)
{
    bool is_gravity = thing->kind == SURE_THING_GRAVITY;
    if (thing->direction == SURE_UNSET ||
        (is_gravity && thing->scale != 1 && !find_setting(recipe->settings, "direction"))) {
        return;
    }
    thing->direction = turned(thing->direction, pose);
    if (is_gravity) {
        thing->direction = fmod(90 * round(thing->direction / 90), 360);
    }
}

static void warn_if_idle(Loader *loader, const Recipe *recipe, const SureThing *thing)
{
    if (thing->kind == SURE_THING_WIND && thing->x == 0 && thing->y == 0) {
        sure_warn(loader, "%s is a wind that does not blow; give it x or y, in px/s",
                  class_label(loader, recipe));
    } else if (thing->kind == SURE_THING_SPRING && thing->speed == 0 && thing->height == 0) {
        sure_warn(loader, "%s is a spring that does not throw; give it a height or a speed above 0",
                  class_label(loader, recipe));
    } else if (thing->kind == SURE_THING_GRAVITY && thing->scale == 1 && !thing->keep &&
               thing->direction == 180 && !find_setting(recipe->settings, "direction")) {
        sure_warn(loader, "%s is gravity as usual; give it a direction or a scale",
                  class_label(loader, recipe));
    }
}

static void read_thing(Loader *loader, Recipe *recipe, const Pose *pose)
{
    SureThingKind kind = sure_kind_of(recipe->verdict.meaning);
    bool is_thing = kind != SURE_THING_PLAIN;
    if (!is_thing && recipe->settings.count == 0) {
        return;
    }
    double scale = loader->options->scale;
    SureThing thing = sure_thing_default(kind, scale > 0 ? scale : 1);
    const SureThingSetting *setting = NULL;
    for (int i = 0; (setting = sure_thing_setting_at(i)); i++) {
        const SureProperty *property = find_setting(recipe->settings, setting->key);
        if (property && (setting->kinds >> (unsigned)kind & 1) && matters(recipe, setting) &&
            !is_outranked(recipe, &thing, setting->key)) {
            is_thing |= set_from(loader, recipe, &thing, setting, property);
        }
    }
    if (sure_is_given(recipe, "direction") && !has_a_direction(recipe->verdict.meaning)) {
        sure_warn(loader, "a direction makes no difference to the rule for \"%s\"",
                  recipe->verdict.overridden->rule.what);
    }
    turn_direction(recipe, &thing, pose);
    if (kind == SURE_THING_WIND) {
        turn_wind(&thing, pose);
    }
    thing.pivot = place_pivot(recipe, &thing, pose);
    warn_if_idle(loader, recipe, &thing);
    if (is_thing && sure_spend_pieces(loader, 2)) {
        recipe->thing = sure_arena_copy(&loader->scratch, &thing, 1, sizeof thing);
    }
}

void sure_apply_settings(Loader *loader, Recipe *recipe, const Pose *pose, Route route)
{
    sure_read_surface(loader, recipe->settings, &recipe->surface);
    SureMeaning meaning = recipe->verdict.meaning;
    if (meaning == SURE_MEANS_SPAWN) {
        return;
    }
    read_box(loader, recipe, pose);
    if (loader->options->mechanics) {
        read_thing(loader, recipe, pose);
    }
    if (sure_may_move(meaning)) {
        recipe->path = sure_read_path(loader, recipe, route);
    }
}
