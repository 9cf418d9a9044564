#include "surefoot/pack.h"
#include "cli/print.h"
#include "commands/commands.h"
#include "pack/images.h"
#include "setup/guard.h"
#include "setup/packed.h"

#include <stdlib.h>
#include <string.h>

// An earlier pack may be replaced, but no other file with something in it.
static bool check_replaceable(const char *path, SureError *error)
{
    if (!guard_check(&(Output){"output", path}, 1, error)) {
        return false;
    }
    SureFileData data;
    if (sure_file_identity(path).is_stream || !sure_files_read(NULL, path, &data, NULL)) {
        return true;
    }
    bool is_free = data.size == 0 || sure_is_pack(data.bytes, data.size);
    sure_files_release(NULL, &data);
    return is_free ||
           app_fail(error, "--output %s: that file is not a pack; move it or choose another name",
                    path);
}

static bool write_pack(const SureLevel *level, const SurePackDef *def, const char *path,
                       SureError *error)
{
    size_t size = 0;
    void *bytes = packed_bytes(level, def, &size, error);
    bool ok = bytes && sure_file_write(path, bytes, size, error);
    free(bytes);
    return ok;
}

static bool save_pack(const Setup *setup, const char *path, SureError *error)
{
    // What goes to a stream is taken to end up in this folder.
    bool is_stream = sure_file_identity(path).is_stream;
    const char *place = is_stream ? "pack" : path;
    const SureLevel *level = setup->level;
    Texts images = {0};
    bool ok = check_replaceable(path, error) && pack_image_paths(level, place, &images, error);
    SurePackDef def = packed_def(setup);
    def.image_paths = (const char *const *)images.items;
    ok =
        ok && pack_save_builtin_images(level, place, error) && write_pack(level, &def, path, error);
    texts_free(&images);
    if (ok) {
        pack_tell_of_images(level, place);
    }
    if (ok && !is_stream) {
        print_text("%s\n", path);
    }
    return ok;
}

// A pack has no doubts, so this is the last chance to hear of them.
static void tell_of_doubts(const SureLevel *level)
{
    for (int i = 0; i < level->doubt_count; i++) {
        report_note("warning: packed as it was read, despite a doubt. %s: %s",
                    level->doubts[i].subject, level->doubts[i].why);
    }
}

// The name of the loaded room that the hero starts in, or NULL.
static const char *starting_room(const Setup *setup)
{
    SureVec2 feet = setup->game.spawn;
    for (int i = 0; i < setup->level->room_count; i++) {
        const SureRoom *room = &setup->level->rooms[i];
        SureRect box = room->bounds;
        if (room->loaded && feet.x >= box.x && feet.x < box.x + box.width && feet.y > box.y &&
            feet.y <= box.y + box.height) {
            return room->name;
        }
    }
    return NULL;
}

// `play` takes such a file stage by stage, which a game cannot do with one pack.
static void tell_of_stages(const Setup *setup)
{
    if (!setup->stages) {
        return;
    }
    int loaded = 0;
    for (int i = 0; i < setup->level->room_count; i++) {
        loaded += setup->level->rooms[i].loaded;
    }
    const char *start = starting_room(setup);
    report_note("the pack is one world with %d of the file's %d levels, and one spawn%s%s. To play "
                "stage by stage, pack each with --stage NAME",
                loaded, setup->level->room_count, start ? ", in " : "", start ? start : "");
}

static int run_pack(const Arguments *arguments)
{
    Setup *setup = setup_open(arguments, NULL);
    if (!setup) {
        return STATUS_BAD_INPUT;
    }
    SureError error;
    bool ok = save_pack(setup, arguments_text(arguments, "output"), &error);
    if (ok) {
        tell_of_doubts(setup->level);
        tell_of_stages(setup);
    }
    setup_destroy(setup);
    return ok ? STATUS_DONE : report_error(&error);
}

static const Option OPTIONS[] = {{"output", "FILE", "The pack to write, such as level.pack", true},
                                 {0}};

const Command PACK_COMMAND = {
    .name = "pack",
    .summary = "Bake a level into a file that C, Lua and JavaScript load in one call",
    .details =
        "The pack has the level as it is read with these options: its rules, stage, spawn and tick "
        "rate, and the hero's tuning. It finds its images from its own folder, and those of a "
        "built-in level are written beside it. Every command takes a pack as its LEVEL.",
    .example = "surefoot pack cavern --output cavern.pack",
    .needs_level = true,
    .options = OPTIONS,
    .run = run_pack};
