#include "formats/level/loader.h"

#include "formats/common/image.h"

#include <stdio.h>
#include <string.h>

void *sure_list_grow(SureArena *arena, void *items, size_t *capacity, size_t needed, size_t size)
{
    if (needed <= *capacity) {
        return items;
    }
    size_t larger = *capacity * 2 > needed ? *capacity * 2 : needed;
    void *grown = sure_arena_allocate(arena, larger, size);
    if (!grown) {
        return items;
    }
    if (items) {
        memcpy(grown, items, *capacity * size);
    }
    *capacity = larger;
    return grown;
}

bool sure_failed(Loader *loader)
{
    if (!loader->failed && (loader->kept.failed || loader->scratch.failed)) {
        loader->failed = true;
        sure_set_error_at(loader->error, SURE_ERROR_MEMORY, loader->path, 0, 0, "out of memory");
    }
    return loader->failed;
}

bool sure_pass_on(Loader *loader, const SureError *error)
{
    if (!sure_failed(loader)) {
        loader->failed = true;
        *loader->error = *error;
    }
    return false;
}

void sure_set_refusal(Loader *loader, SureStatus status, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    const char *cause = sure_arena_vformat(&loader->scratch, format, arguments);
    va_end(arguments);
    SureError error;
    sure_set_error_at(&error, status, loader->path, 0, 0, "%s", cause);
    sure_pass_on(loader, &error);
}

void sure_warn(Loader *loader, const char *format, ...)
{
    if (loader->warnings.count > MAX_WARNINGS) {
        return;
    }
    char text[sizeof loader->error->message];
    va_list arguments;
    va_start(arguments, format);
    (void)vsnprintf(text, sizeof text, format, arguments);
    va_end(arguments);
    if (sure_table_get(&loader->warning_index, text, strlen(text))) {
        return;
    }
    sure_table_add(&loader->warning_index, &loader->scratch, text, strlen(text), 1);
    SureError warning;
    sure_set_error_at(&warning, SURE_OK, loader->path, 0, 0, "%s",
                      loader->warnings.count < MAX_WARNINGS ? text : "more warnings are left out");
    (void)LIST_ADD(&loader->kept, loader->warnings,
                   sure_arena_text(&loader->kept, warning.message));
}

bool sure_start_world(Loader *loader)
{
    SureWorldDef def = sure_world_def_default();
    def.tick_rate = loader->options->tick_rate;
    def.allocator = loader->options->allocator;
    sure_world_destroy(loader->level.world);
    loader->level.world = sure_world_create(&def, loader->error);
    loader->failed = !loader->level.world;
    return !loader->failed;
}

bool sure_spend_pieces(Loader *loader, size_t count)
{
    if (count > MAX_PIECES - loader->pieces) {
        loader->is_over_budget = true;
        return sure_refuse(loader, SURE_ERROR_LIMIT,
                           "it is past the limit of %d million objects, points, properties and "
                           "kinds of tile",
                           MAX_PIECES >> 20);
    }
    loader->pieces += count;
    return !sure_failed(loader);
}

bool sure_spend_cells(Loader *loader, const char *layer, int64_t columns, int64_t rows)
{
    if (columns < 0 || rows < 0) {
        return sure_refuse(loader, SURE_ERROR_FORMAT, "layer \"%s\" has a negative size", layer);
    }
    if (columns > SURE_MAX_LEVEL_CELLS || rows > SURE_MAX_LEVEL_CELLS ||
        columns * rows > SURE_MAX_LEVEL_CELLS - (int64_t)loader->cells) {
        loader->is_over_budget = true;
        return sure_refuse(loader, SURE_ERROR_LIMIT,
                           "layer \"%s\", of %lld x %lld, takes it past the limit of %d million "
                           "cells",
                           layer, (long long)columns, (long long)rows, SURE_MAX_LEVEL_CELLS >> 20);
    }
    loader->cells += (size_t)(columns * rows);
    return !sure_failed(loader);
}

const char *sure_keep_path(Loader *loader, const char *from, const char *path)
{
    char resolved[SURE_MAX_PATH];
    SureError error;
    if (!sure_path_resolve(from, path, resolved, sizeof resolved, &error)) {
        sure_pass_on(loader, &error);
        return "";
    }
    return sure_arena_text(&loader->kept, resolved);
}

// A path from the designer's own machine is no use here, but the image is often beside the file.
static void find_image(Loader *loader, const char *from, SureImage *image)
{
    const SureFiles *files = &loader->options->files;
    if (sure_files_exist(files, image->path)) {
        return;
    }
    const char *slash = strrchr(image->path, '/');
    const char *beside = slash ? sure_keep_path(loader, from, slash + 1) : image->path;
    image->missing = strcmp(beside, image->path) == 0 || !sure_files_exist(files, beside);
    if (image->missing) {
        sure_warn(loader, "the image %s is missing", image->path);
    } else {
        sure_warn(loader, "the image %s is missing, so %s is used", image->path, beside);
        image->path = beside;
    }
}

int sure_use_image(Loader *loader, const char *from, const char *path, uint32_t key)
{
    if (!*path) {
        return -1;
    }
    SureImage image = {.path = sure_keep_path(loader, from, path), .key = key};
    char name[sizeof "RRGGBBAA" + SURE_MAX_PATH];
    (void)snprintf(name, sizeof name, "%08lx%s", (unsigned long)key, image.path);
    size_t length = strlen(name);
    int *index = sure_table_get(&loader->image_index, name, length);
    if (index) {
        return *index;
    }
    index = sure_table_add(&loader->image_index, &loader->scratch, name, length, sizeof(int));
    find_image(loader, from, &image);
    if (!index || !LIST_ADD(&loader->kept, loader->images, image)) {
        return -1;
    }
    *index = (int)loader->images.count - 1;
    return *index;
}

SureVec2 sure_measure_image(Loader *loader, int image)
{
    if (image < 0 || loader->images.items[image].missing) {
        return (SureVec2){0, 0};
    }
    const char *path = loader->images.items[image].path;
    SureVec2 *size = sure_table_get(&loader->image_sizes, path, strlen(path));
    if (size) {
        return *size;
    }
    size = sure_table_add(&loader->image_sizes, &loader->scratch, path, strlen(path), sizeof *size);
    if (!size) {
        return (SureVec2){0, 0};
    }
    *size = sure_image_size(&loader->options->files, path);
    return *size;
}

const char *sure_list_name(Loader *loader, const char *names, const char *name)
{
    static const size_t LONGEST = 600;
    static const char MORE[] = " and more";
    size_t length = strlen(names);
    if (length <= LONGEST) {
        return sure_arena_format(&loader->scratch, "%s%s%.80s", names, *names ? ", " : "", name);
    }
    bool is_ended = strcmp(names + length - strlen(MORE), MORE) == 0;
    return is_ended ? names : sure_arena_format(&loader->scratch, "%s%s", names, MORE);
}

const char *sure_note_layer(Loader *loader, const char *name)
{
    size_t length = strlen(name);
    const char **known = sure_table_get(&loader->layer_index, name, length);
    if (known) {
        return *known;
    }
    const char *copy = sure_arena_text(&loader->kept, name);
    known = sure_table_add(&loader->layer_index, &loader->scratch, name, length, sizeof *known);
    if (known) {
        *known = copy;
        (void)LIST_ADD(&loader->scratch, loader->layer_names, copy);
    }
    return copy;
}

uint32_t sure_parse_color(const char *text, uint32_t fallback)
{
    text += strspn(text, " #");
    size_t length = strspn(text, "0123456789abcdefABCDEF");
    if (length != 6 && length != 8) {
        return fallback;
    }
    uint32_t value = 0;
    for (size_t i = 0; i < length; i++) {
        value = value << 4 | (uint32_t)(text[i] <= '9' ? text[i] - '0' : (text[i] & 7) + 9);
    }
    return value << 8 | (length == 8 ? value >> 24 : 0xFF);
}

void sure_add_layer(Loader *loader, SureLayer layer, LayerArt art)
{
    if (art.sprite_count > 0 || art.stamp_count > 0 || art.cell_sprite_count > 0) {
        art.order = loader->order;
        if (art.stamp_count == 0) { // a zeroed sprite names an image and an entity
            art.stamp = sure_plain_sprite(-1, (SureRect){0}, (SureRect){0});
        }
        (void)(LIST_ADD(&loader->kept, loader->layers, layer) &&
               LIST_ADD(&loader->kept, loader->art, art));
    }
}
