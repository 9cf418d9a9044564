#include "formats/tiled/classes.h"

#include "formats/common/names.h"
#include "formats/tiled/project.h"
#include "formats/tiled/tiled.h"

#include <string.h>

// A few classes that each hold several of the next would otherwise stand for billions of values.
enum {
    MAX_TYPES = 4096,
    MAX_CLASS_VALUES = 4096, // with those of the classes inside it
    MAX_CLASS_DEPTH = 16
};

// In the order of ClassUse.
static const char *const use_names[USE_COUNT] = {"property", "map",  "layer",
                                                 "object",   "tile", "tileset"};

typedef struct TiledClasses {
    const Document *document;     // NULL when there is no project
    SureTable by_name[USE_COUNT]; // of pointers to classes
    int depth;                    // how many are being read, one inside the other
} TiledClasses;

struct TiledClass {
    TiledClasses *all;
    const cJSON *node;
    const char *name;
    bool is_being_read, is_read;
    Properties defaults;
};

// Checks that a member, if it is there, is an array of objects with names.
static bool check_named_items(const Document *document, const cJSON *node, const char *key)
{
    const cJSON *list = sure_json_get(node, key);
    if (list && !cJSON_IsArray(list)) {
        return sure_refuse_at(document, list, SURE_ERROR_FORMAT, "%s has to be an array", key);
    }
    for (const cJSON *item = sure_json_first(node, key); item; item = item->next) {
        if (!cJSON_IsString(sure_json_get(item, "name"))) {
            return sure_refuse_at(document, item, SURE_ERROR_FORMAT,
                                  "each of the %s has to be an object with a name", key);
        }
    }
    return true;
}

// Before Tiled 1.9 a class did not say what it was for.
static bool is_for(const cJSON *node, ClassUse use)
{
    const cJSON *uses = sure_json_get(node, "useAs");
    if (!cJSON_IsArray(uses)) {
        return true;
    }
    for (const cJSON *item = uses->child; item; item = item->next) {
        if (cJSON_IsString(item) && sure_name_is(item->valuestring, use_names[use])) {
            return true;
        }
    }
    return false;
}

static void index_class(TiledClasses *all, const cJSON *node)
{
    SureArena *scratch = &all->document->loader->scratch;
    TiledClass *class = sure_arena_allocate(scratch, 1, sizeof *class);
    if (!class) {
        return;
    }
    *class = (TiledClass){.all = all, .node = node, .name = sure_json_text(node, "name", "")};
    size_t length = strlen(class->name);
    for (int use = 0; use < USE_COUNT; use++) {
        SureTable *table = &all->by_name[use];
        if (!is_for(node, (ClassUse)use) || sure_table_get(table, class->name, length)) {
            continue;
        }
        TiledClass **slot =
            sure_table_add(table, scratch, class->name, length, sizeof(TiledClass *));
        if (slot) {
            *slot = class;
        }
    }
}

static void index_classes(TiledClasses *all)
{
    const Document *document = all->document;
    if (document->is_xml || !cJSON_IsObject(document->root)) {
        sure_set_refusal_at(document, document->root, SURE_ERROR_FORMAT,
                            "this is not a Tiled project, which is a JSON object");
        return;
    }
    if (!check_named_items(document, document->root, "propertyTypes")) {
        return;
    }
    int count = 0;
    for (const cJSON *node = sure_json_first(document->root, "propertyTypes"); node;
         node = node->next) {
        if (++count > MAX_TYPES) {
            sure_set_refusal_at(document, node, SURE_ERROR_LIMIT,
                                "the project is past the limit of %d classes and enums", MAX_TYPES);
            return;
        }
        if (sure_name_is(sure_json_text(node, "type", ""), "class") &&
            check_named_items(document, node, "members")) {
            index_class(all, node);
        }
    }
}

static TiledClasses *open_classes(const Document *from)
{
    TiledClasses *all = sure_arena_allocate(&from->loader->scratch, 1, sizeof *all);
    const char *path = sure_tiled_find_project(from->loader);
    if (all && path) {
        all->document = sure_open_document(from, NULL, path, "project");
        if (all->document) {
            index_classes(all);
        }
    }
    return all;
}

TiledClass *sure_tiled_find_class(const Document *from, const char *name, ClassUse use)
{
    Loader *loader = from->loader;
    if (!*name || sure_failed(loader)) {
        return NULL;
    }
    if (!loader->tiled_classes) {
        loader->tiled_classes = open_classes(from);
    }
    if (sure_failed(loader)) {
        return NULL;
    }
    TiledClass **found = sure_table_get(&loader->tiled_classes->by_name[use], name, strlen(name));
    if (!found) {
        return NULL;
    }
    return *found;
}

static void refuse_depth(const TiledClass *class)
{
    sure_set_refusal_at(class->all->document, class->node, SURE_ERROR_LIMIT,
                        "the class \"%.80s\" is past the limit of %d classes one inside the other",
                        class->name, MAX_CLASS_DEPTH);
}

// Adds to `*count` the values in `properties` at every depth, and says whether all is within
// limits.
static bool check_size(const TiledClass *class, Properties properties, int depth, int *count)
{
    if (depth > MAX_CLASS_DEPTH) {
        refuse_depth(class);
        return false;
    }
    *count += properties.count;
    if (*count > MAX_CLASS_VALUES) {
        return sure_refuse_at(class->all->document, class->node, SURE_ERROR_LIMIT,
                              "the class \"%.80s\" is past the limit of %d values, counting those "
                              "of the classes inside it",
                              class->name, MAX_CLASS_VALUES);
    }
    for (int i = 0; i < properties.count; i++) {
        const SureProperty *member = &properties.items[i];
        if (member->type == SURE_PROPERTY_LIST &&
            !check_size(class, (Properties){member->items, member->item_count}, depth + 1, count)) {
            return false;
        }
    }
    return true;
}

static void read_defaults(TiledClass *class)
{
    TiledClasses *all = class->all;
    if (class->is_being_read) {
        sure_set_refusal_at(all->document, class->node, SURE_ERROR_FORMAT,
                            "the class \"%.80s\" holds itself, through its members", class->name);
        return;
    }
    if (all->depth == MAX_CLASS_DEPTH) {
        refuse_depth(class);
        return;
    }
    class->is_being_read = true;
    all->depth++;
    Properties members =
        sure_tiled_property_list(all->document, sure_json_get(class->node, "members"));
    all->depth--;
    class->is_being_read = false;
    class->is_read = true;
    int count = 0;
    if (check_size(class, members, 1, &count)) {
        class->defaults = members;
    }
}

Properties sure_tiled_defaults(TiledClass *class)
{
    if (!class) {
        return (Properties){0};
    }
    if (!class->is_read) {
        read_defaults(class);
    }
    return class->defaults;
}

const char *sure_tiled_member_type(const TiledClass *class, const char *member)
{
    if (!class) {
        return "";
    }
    const cJSON *node = sure_json_first(class->node, "members");
    size_t passed = 0;
    while (node && strcmp(sure_json_text(node, "name", ""), member) != 0) {
        node = node->next;
        passed++;
    }
    // A long search counts against the limit on work.
    sure_spend_pieces(class->all->document->loader, passed / 16);
    return sure_json_text(node, "propertyType", "");
}
