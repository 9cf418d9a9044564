#include "commands/commands.h"
#include "export/bake.h"
#include "platform/folder.h"
#include "setup/builtin.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

// The page and then its WebAssembly, or nothing when the build had no compiler for that.
extern const BuiltinFile WEB_FILES[];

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

static bool compose_page(Writer *out, const Setup *setup, SureError *error)
{
    const char *page = (const char *)WEB_FILES[0].bytes;
    const char *slot = strstr(page, LEVEL_SLOT);
    const char *rest = slot + strlen(LEVEL_SLOT);
    write_raw(out, page, (size_t)(slot - page));
    write_open(out, NULL, '{');
    bake_hero(out, setup);
    if (!bake_level(out, setup, error)) {
        return false;
    }
    write_base64(out, "wasm", WEB_FILES[1].bytes, WEB_FILES[1].size);
    write_close(out, '}');
    write_raw(out, rest, strlen(rest));
    return !out->failed || app_fail(error, "out of memory");
}

static bool save_page(const Setup *setup, const char *folder, SureError *error)
{
    char path[SURE_MAX_PATH];
    size_t length = strlen(folder);
    const char *slash = length > 0 && folder[length - 1] == '/' ? "" : "/";
    if (length == 0 ||
        snprintf(path, sizeof path, "%s%sindex.html", folder, slash) >= SURE_MAX_PATH) {
        return app_fail(error, "--output: the name of the folder is empty or too long");
    }
    Writer out = {0};
    bool ok = check_replaceable(path, error) && compose_page(&out, setup, error) &&
              folder_create(folder, error) && sure_file_write(path, out.text, out.length, error);
    free(out.text);
    if (ok) {
        printf("%s\n", path);
    }
    return ok;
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
