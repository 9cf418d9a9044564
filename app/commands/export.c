#include "base/assert.h"
#include "cli/print.h"
#include "commands/commands.h"
#include "export/bake.h"
#include "platform/folder.h"
#include "play/hints.h"
#include "setup/builtin.h"
#include "setup/guard.h"
#include "surefoot/snapshot.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

// The page and then its WebAssembly, or nothing when the build had no compiler for that.
extern const BuiltinFile WEB_FILES[];

// A browser has to hold the level in memory, packed and unpacked.
enum {
    MOST_SPRITES = 4000000,
    MOST_WORLD_MB = 32
};

static const char LEVEL_SLOT[] = "@LEVEL@";
static const char OUR_MARK[] = "<meta name=\"generator\" content=\"surefoot export\">";

static bool check_built(SureError *error)
{
    return WEB_FILES[0].name ||
           app_fail(error, "export needs WebAssembly, and this program was built without it. "
                           "Install clang, lld, wasi-libc and libclang-rt-dev-wasm32 (Homebrew: "
                           "llvm, lld, wasi-libc and wasi-runtimes), then run make again");
}

// An earlier export may be replaced, but not a page of the user's own.
static bool check_replaceable(const char *path, SureError *error)
{
    SureFileData data;
    if (!guard_check(&(Output){"output", path}, 1, error)) {
        return false;
    }
    if (!sure_files_exist(NULL, path)) {
        return true;
    }
    if (!sure_files_read(NULL, path, &data, error)) {
        return false;
    }
    bool ours = strstr(data.bytes, OUR_MARK) != NULL;
    sure_files_release(NULL, &data);
    return ours || app_fail(error, "%s is not from export; move it or choose another folder", path);
}

static void count_sprite(const SureSprite *sprite, void *count)
{
    (void)sprite;
    ++*(size_t *)count;
}

static bool check_size(const Setup *setup, SureError *error)
{
    const SureLevel *level = setup->level;
    size_t sprites = 0;
    for (int i = 0; i < level->layer_count && sprites <= MOST_SPRITES; i++) {
        sure_level_sprites(level, i, count_sprite, &sprites);
    }
    if (sprites > MOST_SPRITES || sure_world_pack(level->world, NULL, 0) > (size_t)MOST_WORLD_MB
                                                                               << 20) {
        return app_fail(error,
                        "%s: this is too large for a page, whose limit is %d million drawn tiles "
                        "and %d MB of collision. Export a part of it",
                        setup->request.level, MOST_SPRITES / 1000000, MOST_WORLD_MB);
    }
    return true;
}

// The baked setup as text for cJSON_free, or NULL.
static char *bake_json(Setup *setup, SureError *error)
{
    cJSON *root = json_create();
    cJSON_AddObjectToObject(root, "files");
    cJSON *deflated = cJSON_AddObjectToObject(root, "deflated");
    if (!bake_hero(root, setup, error) || !bake_level(root, setup, error) ||
        !(bake_deflated(deflated, "wasm", WEB_FILES[1].bytes, WEB_FILES[1].size) ||
          app_fail(error, "out of memory"))) {
        cJSON_Delete(root);
        return NULL;
    }
    char *json = json_to_line(root);
    if (!json) {
        app_set_error(error, "out of memory");
    }
    return json;
}

// The page with JSON in its slot, for the caller to free, or NULL. The JSON goes in with every `<`
// escaped, so that no name from a level can end the script element or open a comment.
static char *fill_page(const char *json)
{
    static const char ESCAPE[] = "\\u003c";
    const char *blank = (const char *)WEB_FILES[0].bytes;
    const char *slot = strstr(blank, LEVEL_SLOT);
    SURE_ASSERT(slot);
    const char *rest = slot + strlen(LEVEL_SLOT);
    size_t size = strlen(blank) + strlen(json) + 1;
    for (const char *at = strchr(json, '<'); at; at = strchr(at + 1, '<')) {
        size += strlen(ESCAPE);
    }
    char *page = malloc(size);
    if (!page) {
        return NULL;
    }
    memcpy(page, blank, (size_t)(slot - blank));
    char *out = page + (slot - blank);
    for (; *json; json++) {
        if (*json == '<') {
            memcpy(out, ESCAPE, sizeof ESCAPE);
            out += strlen(ESCAPE);
        } else {
            *out++ = *json;
        }
    }
    memcpy(out, rest, strlen(rest) + 1);
    return page;
}

static bool save_page(Setup *setup, const char *folder, SureError *error)
{
    char path[SURE_MAX_PATH];
    size_t length = strlen(folder);
    const char *slash = length > 0 && folder[length - 1] == '/' ? "" : "/";
    if (length == 0 ||
        snprintf(path, sizeof path, "%s%sindex.html", folder, slash) >= SURE_MAX_PATH) {
        return app_fail(error, "--output: the name of the folder is empty or too long");
    }
    if (!check_replaceable(path, error) || !check_size(setup, error)) {
        return false;
    }
    char *json = bake_json(setup, error);
    if (!json) {
        return false;
    }
    char *page = fill_page(json);
    cJSON_free(json);
    if (!page) {
        return app_fail(error, "out of memory");
    }
    // A path such as new/../index.html leads somewhere only once its folders are there.
    bool ok = folder_create(folder, error) && check_replaceable(path, error) &&
              sure_file_write(path, page, strlen(page), error);
    free(page);
    if (ok) {
        print_text("%s\n", path);
    }
    return ok;
}

static void print_hint(const char *hint, void *unused)
{
    (void)unused;
    report_note("%s", hint);
}

static int run_export(const Arguments *arguments)
{
    SureError error;
    if (!check_built(&error)) {
        return report_error(&error);
    }
    Setup *setup = setup_open(arguments, NULL);
    if (!setup) {
        return STATUS_BAD_INPUT;
    }
    hints_give(setup, print_hint, NULL);
    bool ok = save_page(setup, arguments_text(arguments, "output"), &error);
    setup_destroy(setup);
    return ok ? STATUS_DONE : report_error(&error);
}

static const Option OPTIONS[] = {
    {"output", "DIR", "The folder for index.html; it is created if need be", true}, {0}};

const Command EXPORT_COMMAND = {
    .name = "export",
    .summary = "Write a web page that plays the level",
    .details = "The page is one file that opens with no server. It has the level's art, the hero "
               "and its sounds, takes a keyboard, a gamepad or touch, and has the tuning sliders. "
               "It saves the character file, and a replay that sim confirms.",
    .example = "surefoot export forest --output playtest",
    .needs_level = true,
    .options = OPTIONS,
    .run = run_export};
