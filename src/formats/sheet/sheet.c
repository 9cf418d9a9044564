#include "formats/sheet/aseprite.h"

#include <math.h>

// The sheet comes first, so that a pointer to it is a pointer to the whole.
typedef struct OwnedSheet {
    SureSheet sheet;
    SureArena arena;
} OwnedSheet;

// Loads from a source, and closes it.
static SureSheet *load(SureSource *source, const SureFiles *files, const SureAllocator *allocator,
                       SureError *error)
{
    OwnedSheet draft = {.arena.allocator = allocator ? *allocator : (SureAllocator){0}};
    OwnedSheet *owned = sure_arena_allocate(&draft.arena, 1, sizeof *owned);
    SureVec2 origin = {NAN, NAN};
    if (!owned) {
        sure_set_error_at(error, SURE_ERROR_MEMORY, source->path, 0, 0, "out of memory");
    }
    bool done =
        owned && sure_aseprite_read(&draft.sheet, source, files, origin, &draft.arena, error);
    sure_source_close(source);
    if (!done) {
        sure_arena_release(&draft.arena);
        return NULL;
    }
    *owned = draft;
    return &owned->sheet;
}

SureSheet *sure_sheet_load(const char *path, const SureFiles *files, const SureAllocator *allocator,
                           SureError *error)
{
    SureSource source;
    bool opened = sure_source_open(&source, files, path, error);
    return opened ? load(&source, files, allocator, error) : NULL;
}

SureSheet *sure_sheet_load_memory(const void *bytes, size_t size, const char *path,
                                  const SureFiles *files, const SureAllocator *allocator,
                                  SureError *error)
{
    SureSource source;
    bool opened = sure_source_from_memory(&source, bytes, size, path, error);
    return opened ? load(&source, files, allocator, error) : NULL;
}

void sure_sheet_destroy(SureSheet *sheet)
{
    if (sheet) {
        // The arena lives in its own memory, so releasing it frees the sheet too.
        SureArena arena = ((OwnedSheet *)sheet)->arena;
        sure_arena_release(&arena);
    }
}
