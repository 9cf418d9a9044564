#include "formats/sheet/sheet.h"

#include "base/assert.h"
#include "formats/common/names.h"

#include <math.h>

// The sheet comes first, so that a pointer to it is a pointer to the whole.
typedef struct OwnedSheet {
    SureLoadedSheet loaded;
    SureArena arena;
} OwnedSheet;

int sure_slice_rank(const char *name)
{
    static const char *const worst_first[] = {"hitbox", "origin pivot anchor", "feet foot"};
    for (size_t i = 0; i < sizeof worst_first / sizeof *worst_first; i++) {
        if (sure_name_is(name, worst_first[i])) {
            return (int)i + 1;
        }
    }
    return 0;
}

SureVec2 sure_origin_or(SureVec2 origin, SureVec2 fallback)
{
    if (isnan(origin.x)) {
        origin.x = fallback.x;
    }
    if (isnan(origin.y)) {
        origin.y = fallback.y;
    }
    return origin;
}

bool sure_sheet_read(SureLoadedSheet *loaded, SureFileData data, const SureSheetRequest *request)
{
    if (sure_is_aseprite(data.bytes, data.size)) {
        return sure_sheet_read_aseprite(&loaded->sheet, data, request);
    }
    SureSource source;
    bool done =
        sure_source_from_memory(&source, data.bytes, data.size, request->path, request->error) &&
        sure_sheet_read_json(loaded, &source, request);
    sure_source_close(&source);
    return done;
}

SureSheet *sure_sheet_load_memory(const void *bytes, size_t size, const char *path,
                                  const SureFiles *files, const SureAllocator *allocator,
                                  SureError *error)
{
    OwnedSheet draft = {.arena.allocator = allocator ? *allocator : (SureAllocator){0}};
    OwnedSheet *owned = sure_arena_allocate(&draft.arena, 1, sizeof *owned);
    if (!owned) {
        sure_set_error_at(error, SURE_ERROR_MEMORY, path, 0, 0, "out of memory");
    }
    SureSheetRequest request = {path, files, {NAN, NAN}, &draft.arena, error};
    if (!owned || !sure_sheet_read(&draft.loaded, (SureFileData){bytes, size}, &request)) {
        sure_arena_release(&draft.arena);
        return NULL;
    }
    *owned = draft;
    return &owned->loaded.sheet;
}

SureSheet *sure_sheet_load(const char *path, const SureFiles *files, const SureAllocator *allocator,
                           SureError *error)
{
    SureFileData data;
    if (!sure_files_read(files, path, &data, error)) {
        return NULL;
    }
    SureSheet *sheet = sure_sheet_load_memory(data.bytes, data.size, path, files, allocator, error);
    sure_files_release(files, &data);
    return sheet;
}

const SureFrame *sure_sheet_frame_above(const SureSheet *sheet, const SureFrame *frame)
{
    const int *above = ((const SureLoadedSheet *)sheet)->above;
    ptrdiff_t index = frame - sheet->frames;
    SURE_ASSERT(index >= 0 && index < sheet->frame_count);
    if (!above || above[index] == 0) {
        return NULL;
    }
    return &sheet->frames[above[index]];
}

void sure_sheet_destroy(SureSheet *sheet)
{
    if (sheet) {
        // The arena lives in its own memory, so releasing it frees the sheet too.
        SureArena arena = ((OwnedSheet *)sheet)->arena;
        sure_arena_release(&arena);
    }
}
