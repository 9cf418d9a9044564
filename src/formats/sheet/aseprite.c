// An .aseprite file as a sheet. Its image is the file itself.
#include "formats/sheet/sheet.h"

#include "formats/aseprite/document.h"

static SureVec2 find_feet(const SureAseDocument *document)
{
    SureVec2 feet = {document->width / 2.0, document->height};
    int best = 1;
    // The list runs backwards, so of two equals the file's first is taken.
    for (const SureAseSlice *slice = document->slices; slice; slice = slice->next) {
        int rank = sure_slice_rank(slice->name);
        if (rank >= best) {
            best = rank;
            feet = slice->anchor;
        }
    }
    return feet;
}

static bool make_sheet(SureSheet *sheet, const SureAseDocument *document,
                       const SureSheetRequest *request)
{
    SureAseGrid grid;
    if (!sure_ase_grid(document, document->frame_count, &grid, request->error)) {
        return false;
    }
    SureArena *arena = request->arena;
    SureVec2 feet = sure_origin_or(request->origin, find_feet(document));
    SureFrame *frames = sure_arena_allocate(arena, (size_t)document->frame_count, sizeof *frames);
    for (int i = 0; frames && i < document->frame_count; i++) {
        int row = i / grid.columns;
        int column = i % grid.columns;
        SureRect source = {column * document->width, row * document->height, document->width,
                           document->height};
        frames[i] =
            (SureFrame){source, {-feet.x, -feet.y}, document->frames[i].milliseconds / 1000.0};
    }
    SureClip idle = {.name = "idle", .count = document->frame_count};
    const SureClip *tags = &idle;
    int count = 1;
    if (document->tag_count > 0) {
        tags = document->tags;
        count = document->tag_count;
    }
    SureClip *clips = sure_arena_copy(arena, tags, (size_t)count, sizeof *clips);
    for (int i = 0; clips && i < count; i++) {
        clips[i].name = sure_arena_text(arena, tags[i].name);
    }
    *sheet = (SureSheet){sure_arena_text(arena, request->path), frames, document->frame_count,
                         clips, count};
    return !arena->failed ||
           sure_fail_at(request->error, SURE_ERROR_MEMORY, request->path, 0, 0, "out of memory");
}

bool sure_sheet_read_aseprite(SureSheet *sheet, SureFileData data, const SureSheetRequest *request)
{
    SureArena scratch = {.allocator = request->arena->allocator};
    SureAseDocument document;
    bool done =
        sure_ase_parse(&document, data.bytes, data.size, request->path, &scratch, request->error) &&
        make_sheet(sheet, &document, request);
    sure_arena_release(&scratch);
    return done;
}
