#include "setup/guard.h"

#include "platform/parallel.h"
#include "setup/builtin.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

typedef struct Kept {
    char *path;
    const char *kind; // what it is, for a message
} Kept;

// Paths and not identities, since an editor that saves during `play` puts a new file at a path.
static struct {
    Kept *items;
    size_t count, capacity;
    size_t distinct; // the count when repeats were last dropped
} kept;

static bool keep(const char *path, const char *kind)
{
    if (!path || !*path || builtin_holds(path)) {
        return true;
    }
    if (kept.count == kept.capacity) {
        size_t capacity = 2 * kept.capacity + 16;
        Kept *items = realloc(kept.items, capacity * sizeof *items);
        if (!items) {
            return false;
        }
        kept.items = items;
        kept.capacity = capacity;
    }
    size_t size = strlen(path) + 1;
    char *copy = malloc(size);
    if (copy) {
        kept.items[kept.count++] = (Kept){memcpy(copy, path, size), kind};
    }
    return copy != NULL;
}

static bool keep_all(const char *const *paths, int count, const char *kind)
{
    bool ok = true;
    for (int i = 0; ok && i < count; i++) {
        ok = keep(paths[i], kind);
    }
    return ok;
}

static int compare_paths(const void *a, const void *b)
{
    return strcmp(((const Kept *)a)->path, ((const Kept *)b)->path);
}

// Or the list would grow with every reload. It waits for the list to double, so that a game of many
// levels does not sort it for each.
static void drop_repeats(void)
{
    if (kept.count <= 2 * kept.distinct) {
        return;
    }
    qsort(kept.items, kept.count, sizeof(Kept), compare_paths);
    size_t count = 1;
    for (size_t i = 1; i < kept.count; i++) {
        if (compare_paths(&kept.items[i], &kept.items[count - 1]) == 0) {
            free(kept.items[i].path);
        } else {
            kept.items[count++] = kept.items[i];
        }
    }
    kept.count = kept.distinct = count;
}

bool guard_input(const char *path, SureError *error)
{
    return keep(path, "the input") || app_fail(error, "out of memory");
}

bool guard_setup(const Setup *setup, SureError *error)
{
    static const char OF_LEVEL[] = "a level's file";
    static const char OF_HERO[] = "a character's file";
    const SureLevel *level = setup->level;
    const SureCharacterFile *character = setup->character;
    parallel_lock();
    bool ok = keep_all(level->files, level->file_count, OF_LEVEL) &&
              keep_all(level->references, level->reference_count, OF_LEVEL) &&
              (!character || keep_all(character->files, character->file_count, OF_HERO)) &&
              keep(setup->request.character, OF_HERO) && keep(setup->request.sheet, OF_HERO) &&
              keep(setup->look.sheet->image, OF_HERO);
    for (int i = 0; ok && i < level->image_count; i++) {
        ok = keep(level->images[i].path, OF_LEVEL);
    }
    drop_repeats();
    parallel_unlock();
    return ok || app_fail(error, "out of memory");
}

void guard_forget(void)
{
    for (size_t i = 0; i < kept.count; i++) {
        free(kept.items[i].path);
    }
    free(kept.items);
    memset(&kept, 0, sizeof kept);
}

Output output_of_option(const Arguments *arguments, const char *option)
{
    return (Output){option, arguments_text(arguments, option)};
}

// An output, and the file that it would write. A standard stream has no option.
typedef struct Claim {
    Output output;
    SureFileIdentity file;
} Claim;

static int compare_files(const void *a, const void *b)
{
    uint64_t first = ((const Claim *)a)->file.number;
    uint64_t second = ((const Claim *)b)->file.number;
    return (first > second) - (first < second);
}

typedef struct Label {
    char text[SURE_MAX_PATH];
} Label;

static const char *label_of(Output output, Label *label)
{
    if (!output.option) {
        return output.path;
    }
    snprintf(label->text, sizeof label->text, "--%s %s", output.option, output.path);
    return label->text;
}

// This and the next take claims in the order of compare_files.
static bool check_kept(const Claim *claims, size_t count, SureError *error)
{
    for (size_t i = 0; i < kept.count; i++) {
        Claim wanted = {.file = sure_file_identity(kept.items[i].path)};
        const Claim *claim = bsearch(&wanted, claims, count, sizeof *claims, compare_files);
        if (claim && claim->file.number != 0) {
            Label label;
            return app_fail(error, "%s: that would replace %s, %s. Choose another name",
                            label_of(claim->output, &label), kept.items[i].kind,
                            kept.items[i].path);
        }
    }
    return true;
}

// Streams may share a file, since each adds to what the others wrote.
static bool check_apart(const Claim *claims, size_t count, SureError *error)
{
    for (size_t i = 1; i < count; i++) {
        const Claim *a = &claims[i - 1];
        const Claim *b = &claims[i];
        bool both_streams = a->file.is_stream && b->file.is_stream;
        if (a->file.number != 0 && a->file.number == b->file.number && !both_streams) {
            Label first;
            Label second;
            return app_fail(error, "%s and %s are the same file. Give each a name of its own",
                            label_of(a->output, &first), label_of(b->output, &second));
        }
    }
    return true;
}

// No output is of these kinds. `play --record level.ldtk` is typed as if --record took no value.
static bool check_ending(Output output, SureError *error)
{
    static const char *const ENDINGS[] = {".ldtk", ".ldtkl",         ".tmx",  ".tmj", ".tsx",
                                          ".tsj",  ".tiled-project", ".json", ".ini"};
    for (int i = 0; i < COUNT_OF(ENDINGS); i++) {
        if (path_has_ending(output.path, ENDINGS[i]) && sure_files_exist(NULL, output.path)) {
            return app_fail(error,
                            "--%s %s: that would replace a level or a character file. "
                            "Choose another name",
                            output.option, output.path);
        }
    }
    return true;
}

bool guard_check(const Output *outputs, int count, SureError *error)
{
    const Claim standard[] = {{{NULL, "standard output"}, sure_file_identity("/dev/stdout")},
                              {{NULL, "standard error"}, sure_file_identity("/dev/stderr")}};
    size_t claimed = COUNT_OF(standard);
    Claim *claims = calloc(claimed + (size_t)count, sizeof *claims);
    if (!claims) {
        return app_fail(error, "out of memory");
    }
    memcpy(claims, standard, sizeof standard);
    bool ok = true;
    for (int i = 0; ok && i < count; i++) {
        if (outputs[i].path) {
            claims[claimed++] = (Claim){outputs[i], sure_file_identity(outputs[i].path)};
            ok = check_ending(outputs[i], error);
        }
    }
    qsort(claims, claimed, sizeof *claims, compare_files);
    ok = ok && check_kept(claims, claimed, error) && check_apart(claims, claimed, error);
    free(claims);
    return ok;
}
