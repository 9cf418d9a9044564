#include "init/editor.h"

#include "base/assert.h"
#include "base/path.h"
#include "cli/command.h"
#include "cli/print.h"
#include "output/json.h"
#include "platform/folder.h"
#include "platform/new_file.h"
#include "platform/places.h"
#include "setup/builtin.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

// bindings/tiled/surefoot.js, which the build puts inside the program.
extern const BuiltinFile TILED_FILES[];

// What the program's path replaces in it.
#define PROGRAM_MARK "\"@PROGRAM@\""

// The first line of an installed copy. Its checksum of the rest shows whether it was edited.
#define SEAL "// From `surefoot init --editor`, which never replaces an edited copy. Checksum: "
#define SEAL_FORMAT SEAL "%08" PRIx32

enum {
    SEAL_LENGTH = sizeof SEAL - 1 + 8
};

// FNV-1a. Git may change the line endings of a copy that is kept in a project.
static uint32_t checksum(const char *text, size_t length)
{
    uint32_t hash = 2166136261U;
    for (size_t i = 0; i < length; i++) {
        if (text[i] != '\r') {
            hash = (hash ^ (unsigned char)text[i]) * 16777619U;
        }
    }
    return hash;
}

static void make_seal(const char *text, size_t length, char seal[SEAL_LENGTH + 1])
{
    SURE_ASSERT(length >= SEAL_LENGTH);
    snprintf(seal, SEAL_LENGTH + 1, SEAL_FORMAT,
             checksum(text + SEAL_LENGTH, length - SEAL_LENGTH));
}

static bool is_unedited(SureFileData file)
{
    if (file.size < SEAL_LENGTH) {
        return false;
    }
    char seal[SEAL_LENGTH + 1];
    make_seal(file.bytes, file.size, seal);
    return memcmp(file.bytes, seal, SEAL_LENGTH) == 0;
}

// The text to install, for free(). NULL when memory runs out.
static char *make_extension(void)
{
    char program[SURE_MAX_PATH];
    places_program(program);
    char *quoted = json_to_line(cJSON_CreateString(program));
    if (!quoted) {
        return NULL;
    }
    const char *source = (const char *)TILED_FILES[0].bytes;
    const char *mark = strstr(source, PROGRAM_MARK);
    SURE_ASSERT(mark);
    size_t capacity = SEAL_LENGTH + sizeof "\n" + strlen(source) + strlen(quoted);
    char *text = malloc(capacity);
    if (text) {
        snprintf(text, capacity, "%*s\n%.*s%s%s", SEAL_LENGTH, "", (int)(mark - source), source,
                 quoted, mark + strlen(PROGRAM_MARK));
        char seal[SEAL_LENGTH + 1];
        make_seal(text, strlen(text), seal);
        memcpy(text, seal, SEAL_LENGTH);
    }
    cJSON_free(quoted);
    return text;
}

static bool replace_if_unedited(const char *path, const char *text, SureError *error)
{
    SureFileData old;
    if (!sure_files_read(NULL, path, &old, error)) {
        return false;
    }
    bool may_replace = is_unedited(old);
    sure_files_release(NULL, &old);
    if (!may_replace) {
        return app_fail(error, "%s has been edited, so it is kept. Remove it to get a new one",
                        path);
    }
    return sure_file_write(path, text, strlen(text), error);
}

static bool save_extension(const char *path, const char *text, SureError *error)
{
    if (sure_files_exist(NULL, path)) {
        return replace_if_unedited(path, text, error);
    }
    NewFile file;
    if (!new_file_begin(&file, path, error)) {
        return false;
    }
    fputs(text, file.stream);
    return new_file_finish(&file, error);
}

bool editor_install_in_tiled(const char *folder, SureError *error)
{
    char usual[SURE_MAX_PATH];
    if (!folder && !places_tiled_extensions(usual)) {
        return app_fail(error, "there is no home folder. Name Tiled's with --extensions DIR");
    }
    folder = folder ? folder : usual;
    char path[SURE_MAX_PATH];
    if (snprintf(path, sizeof path, "%s/%s", folder, TILED_FILES[0].name) >= (int)sizeof path) {
        return app_fail(error, "the path is too long: %s", folder);
    }
    char *text = make_extension();
    bool ok = (text || app_fail(error, "out of memory")) && folder_create(folder, error) &&
              save_extension(path, text, error);
    free(text);
    if (ok) {
        print_text("Tiled: wrote %s\n", path);
        print_text("  F6 plays the open map, and F7 checks it and draws the route.\n");
        print_text("  Both are in the Map menu. Restart Tiled if they are not.\n");
    }
    return ok;
}

// LDtk splits a command at the spaces outside double quotes, and takes \ for an escape.
static void print_ldtk_word(const char *word)
{
    char escaped[2 * SURE_MAX_PATH];
    size_t length = 0;
    for (const char *at = word; *at && length + 2 < sizeof escaped; at++) {
        if (*at == '"') {
            escaped[length++] = '\\';
        }
        escaped[length++] = (char)(*at == '\\' ? '/' : *at);
    }
    const char *quote = strchr(word, ' ') ? "\"" : "";
    print_text(" %s%.*s%s", quote, (int)length, escaped, quote);
}

// LDtk runs a command in the project's folder.
static const char *ldtk_project_name(const char *level)
{
    if (!level || !path_has_ending(level, ".ldtk")) {
        return "YOUR_PROJECT.ldtk";
    }
    return file_name_of(level);
}

void editor_print_ldtk_commands(const char *level)
{
    static const char *const COMMANDS[] = {"play", "check"};
    char program[SURE_MAX_PATH];
    places_program(program);
    print_text("LDtk: in Project settings, add a custom command, set to \"Run manually\":\n");
    for (int i = 0; i < COUNT_OF(COMMANDS); i++) {
        print_text("   ");
        print_ldtk_word(program);
        print_ldtk_word(COMMANDS[i]);
        print_ldtk_word(ldtk_project_name(level));
        print_text("\n");
    }
    print_text("  Ctrl+R then runs it on the project as it was last saved.\n");
}
