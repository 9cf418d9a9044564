#include "formats/tiled/tiled.h"

#include "formats/common/names.h"

#include <float.h>

const char *sure_tiled_class(const Document *document, const cJSON *node)
{
    const char *type = sure_keep_text(document, node, "class");
    return *type ? type : sure_keep_text(document, node, "type");
}

// XML gives every value as text, which its declared type then turns into what it is.
static void read_text(const Document *document, const cJSON *value, const char *type,
                      SureProperty *property)
{
    Loader *loader = document->loader;
    property->type = SURE_PROPERTY_TEXT;
    property->text = value->valuestring;
    if (*type && sure_name_is(type, "bool")) {
        property->number = sure_property_truth(property) == TRUTH_YES;
        property->type = SURE_PROPERTY_BOOL;
        property->text = "";
    } else if (*type && sure_name_is(type, "int float object") &&
               sure_parse_decimal(value->valuestring, &property->number)) {
        property->type = SURE_PROPERTY_NUMBER;
        property->text = "";
    } else {
        property->text = sure_arena_text(&loader->kept, value->valuestring);
    }
}

static Properties read_list(const Document *document, const cJSON *list, const TiledClass *class);

// `type` is one of Tiled's own, and `custom_type` names a class or an enum. Either may be empty.
static SureProperty read_value(const Document *document, const char *name, const char *type,
                               const char *custom_type, const cJSON *value)
{
    SureProperty property = {.name = sure_arena_text(&document->loader->kept, name), .text = ""};
    if (cJSON_IsString(value)) {
        read_text(document, value, type, &property);
    } else if (cJSON_IsBool(value)) {
        property.type = SURE_PROPERTY_BOOL;
        property.number = cJSON_IsTrue(value);
    } else if (cJSON_IsNumber(value)) {
        property.type = SURE_PROPERTY_NUMBER;
        property.number = sure_node_number(document, value, DBL_MAX, 0);
    } else if (value || sure_name_is(type, "class list")) {
        TiledClass *class = sure_tiled_find_class(document, custom_type, USE_PROPERTY);
        Properties defaults = sure_tiled_defaults(class);
        Properties items =
            sure_inherit_properties(document->loader, read_list(document, value, class), defaults);
        property.type = SURE_PROPERTY_LIST;
        property.items = items.items;
        property.item_count = items.count;
    } else {
        property.type = SURE_PROPERTY_TEXT;
    }
    if (property.type == SURE_PROPERTY_NUMBER && *type && sure_name_is(type, "object")) {
        sure_mark_reference(&property);
    }
    return property;
}

static SureProperty read_described(const Document *document, const cJSON *item)
{
    const char *type = sure_json_text(item, "type", "");
    const cJSON *value = sure_json_get(item, "value");
    if (document->is_xml && *type && sure_name_is(type, "class list")) {
        value = sure_json_get(item, sure_name_is(type, "list") ? "items" : "properties");
    }
    // A map spells this key in one way, and a project in another.
    const char *custom_type =
        sure_json_text(item, "propertytype", sure_json_text(item, "propertyType", ""));
    return read_value(document, sure_json_text(item, "name", ""), type, custom_type, value);
}

// An array describes each property. A table, which is how Tiled wrote them before 1.2 and still
// writes the members of a class, has only names and values; `class`, if any, knows their types.
static Properties read_list(const Document *document, const cJSON *list, const TiledClass *class)
{
    Loader *loader = document->loader;
    size_t most = list ? (size_t)sure_json_count(list->child) : 0;
    SureProperty *items = sure_allocate_pieces(loader, &loader->kept, most, sizeof *items);
    int count = 0;
    for (const cJSON *item = items ? list->child : NULL; item && !sure_failed(loader);
         item = item->next) {
        if (item->string) {
            items[count++] = read_value(document, item->string, "",
                                        sure_tiled_member_type(class, item->string), item);
        } else {
            items[count++] = read_described(document, item);
        }
    }
    return (Properties){items, count};
}

Properties sure_tiled_property_list(const Document *document, const cJSON *list)
{
    return read_list(document, list, NULL);
}

Properties sure_tiled_properties(const Document *document, const cJSON *node)
{
    return sure_tiled_property_list(document, sure_json_get(node, "properties"));
}

Properties sure_tiled_with_defaults(const Document *document, Properties own, const char *name,
                                    ClassUse use)
{
    Properties defaults = sure_tiled_defaults(sure_tiled_find_class(document, name, use));
    return sure_inherit_properties(document->loader, own, defaults);
}

Properties sure_tiled_all_properties(const Document *document, const cJSON *node, ClassUse use)
{
    return sure_tiled_with_defaults(document, sure_tiled_properties(document, node),
                                    sure_json_text(node, "class", ""), use);
}
