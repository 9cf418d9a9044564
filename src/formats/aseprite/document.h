// An .aseprite file, parsed but not drawn. The format is described in docs/ase-file-specs.md of
// Aseprite's source.
#ifndef SURE_FORMATS_ASEPRITE_DOCUMENT_H
#define SURE_FORMATS_ASEPRITE_DOCUMENT_H

#include "base/arena.h"
#include "surefoot/sheet.h"

enum {
    SURE_ASE_MAX_SIDE = 16384,
    SURE_ASE_MAX_PIXELS = 64 << 20, // in the whole picture, in one cel and in one tileset
    SURE_ASE_MAX_LAYERS = 1024,
    SURE_ASE_MAX_NESTING = 32,
    SURE_ASE_MAX_TILESETS = 256,
    SURE_ASE_MAX_CELS = 1 << 18,
    SURE_ASE_PALETTE_SIZE = 256
};

// Each value is the number of bytes in a pixel.
typedef enum SureAseColorMode {
    SURE_ASE_INDEXED = 1,
    SURE_ASE_GREY = 2,
    SURE_ASE_RGBA = 4
} SureAseColorMode;

// Not premultiplied.
typedef struct SureAseColor {
    uint8_t r, g, b, a;
} SureAseColor;

// A part of the file's own bytes.
typedef struct SureAseBytes {
    const uint8_t *at;
    size_t size;
} SureAseBytes;

typedef struct SureAseTileset {
    uint32_t id, tile_count;
    int tile_width, tile_height;
    bool first_is_empty;
    SureAseBytes data; // one column of tiles, compressed; NULL when they are in another file
} SureAseTileset;

typedef struct SureAseLayer {
    const char *name;
    bool visible; // and so is every group around it
    bool is_background;
    // A group that is drawn on a canvas of its own, and then blended as one layer. Any other group
    // only hides or shows its layers.
    bool is_isolated;
    int canvas; // the nearest isolated group around it, or -1
    int blend_mode, opacity;
    uint32_t tileset_id;
} SureAseLayer;

// What one layer holds in one frame.
typedef struct SureAseCel {
    struct SureAseCel *next; // in the same frame
    int layer, x, y, opacity, z_index;
    struct SureAseContent {
        int width, height; // pixels, or a tilemap's tiles
        bool is_compressed, is_tilemap;
        uint32_t id_mask, flip_x_mask, flip_y_mask, flip_diagonal_mask;
        SureAseBytes data;
    } content; // a linked cel has that of an earlier frame
} SureAseCel;

typedef struct SureAseFrame {
    int milliseconds;
    SureAseCel *cels;
    SureAseColor *palette;
} SureAseFrame;

typedef struct SureAseSlice {
    struct SureAseSlice *next; // the one before it in the file
    const char *name;
    SureVec2 anchor; // of its first key: the pivot, or else the bottom centre
} SureAseSlice;

typedef struct SureAseDocument {
    const char *path;
    const uint8_t *bytes;
    int width, height;
    SureAseColorMode mode;
    int transparent_index;
    SureAseFrame *frames;
    SureAseLayer *layers; // from the bottom up; a group comes before its layers
    SureAseTileset *tilesets;
    SureClip *tags;
    SureAseSlice *slices;
    int frame_count, layer_count, tileset_count, tag_count;
} SureAseDocument;

// The document points into `bytes` and `arena`.
bool sure_ase_parse(SureAseDocument *document, const void *bytes, size_t size, const char *path,
                    SureArena *arena, SureError *error);

// From the header alone; 0 by 0 when that is damaged.
SureVec2 sure_ase_frame_size(SureFileData data);

// How frames are laid out in one picture: in rows, from the top left.
typedef struct SureAseGrid {
    int columns, rows;
} SureAseGrid;

// The grid for the first `count` frames. It fails when the picture would be past the limits.
bool sure_ase_grid(const SureAseDocument *document, int count, SureAseGrid *grid, SureError *error);

#endif
