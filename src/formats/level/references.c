// The files that a level names, whether or not a load has any use for them.
#include "formats/level/document.h"
#include "formats/level/stages.h"

#include <string.h>

// The keys whose value is a path, in LDtk and then in Tiled.
static const char *const PATH_KEYS[] = {
    "relPath", "bgRelPath", "externalRelPath", "image", "source", "template", NULL};

// Most of a level is these lists, which hold no path.
static const char *const TILE_KEYS[] = {"gridTiles", "autoLayerTiles", "intGridCsv", "data", NULL};

typedef struct Lister {
    Loader *loader;
    const char *from; // the file that paths start from
} Lister;

static bool has_key_among(const cJSON *node, const char *const *keys)
{
    for (; node->string && *keys; keys++) {
        if (strcmp(node->string, *keys) == 0) {
            return true;
        }
    }
    return false;
}

// Lists a path, or each of an array of them. One that is too long leads to no file.
static void list_paths(Lister *lister, const cJSON *node)
{
    Loader *loader = lister->loader;
    char path[SURE_MAX_PATH];
    if (cJSON_IsArray(node)) {
        for (const cJSON *item = node->child; item; item = item->next) {
            list_paths(lister, item);
        }
    } else if (cJSON_IsString(node) && *node->valuestring &&
               sure_path_resolve(lister->from, node->valuestring, path, sizeof path, NULL)) {
        (void)LIST_ADD(&loader->kept, loader->references, sure_arena_text(&loader->kept, path));
    }
}

// Whether a member of an object says that the object is a property whose value is a file.
static bool marks_file_property(const cJSON *member)
{
    static const char *const TYPE_KEYS[] = {"__type", "type", NULL};
    if (!cJSON_IsString(member) || !has_key_among(member, TYPE_KEYS)) {
        return false;
    }
    return strcmp(member->valuestring, "file") == 0 || strstr(member->valuestring, "FilePath");
}

static void search(Lister *lister, const cJSON *node)
{
    for (const cJSON *child = node->child; child; child = child->next) {
        if (cJSON_IsString(child) && has_key_among(child, PATH_KEYS)) {
            list_paths(lister, child);
        } else if (marks_file_property(child)) {
            list_paths(lister, sure_json_get(node, "value"));
            list_paths(lister, sure_json_get(node, "__value"));
        } else if (child->child && !has_key_among(child, TILE_KEYS)) {
            search(lister, child);
        }
    }
}

void sure_list_references(Loader *loader)
{
    // A survey has searched its documents once for all the loads that borrow them.
    const Survey *survey = loader->survey;
    for (size_t i = 0; survey && i < survey->reference_count; i++) {
        (void)LIST_ADD(&loader->kept, loader->references,
                       sure_arena_text(&loader->kept, survey->references[i]));
    }
    for (const Document *document = loader->documents; document; document = document->next) {
        if (!document->root || document->is_borrowed) {
            continue;
        }
        Lister lister = {loader, document->source.path};
        // The paths in a level file of LDtk start from its project.
        if (sure_json_get(document->root, "layerInstances")) {
            lister.from = loader->path;
        }
        search(&lister, document->root);
    }
}
