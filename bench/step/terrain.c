#include "step/terrain.h"

#include "support/require.h"
#include "surefoot/query.h"

// An upright rectangle that stays where it is, and so may be merged with its neighbours.
typedef struct Box {
    SureRole role;
    SureRect rect;
} Box;

typedef struct Builder {
    const SureWorld *world;
    Terrain terrain;
    Box *boxes;
    int box_count;

    // The outline that is being added.
    SureId id;
    SureRole role;
    int platform;
    SureVec2 offset;
} Builder;

// Makes room for one more item in an array whose capacity is the next power of two.
static void *grow(void *items, int count, size_t item_size)
{
    bool is_full = (count & (count - 1)) == 0;
    if (!is_full) {
        return items;
    }
    size_t capacity = count == 0 ? 1 : 2 * (size_t)count;
    return require_memory(realloc(items, capacity * item_size));
}

static SureRect bounds_of(const SureVec2 *points, int count, double margin)
{
    SureVec2 min = points[0];
    SureVec2 max = points[0];
    for (int i = 1; i < count; i++) {
        min = (SureVec2){fmin(min.x, points[i].x), fmin(min.y, points[i].y)};
        max = (SureVec2){fmax(max.x, points[i].x), fmax(max.y, points[i].y)};
    }
    return (SureRect){min.x - margin, min.y - margin, max.x - min.x + 2 * margin,
                      max.y - min.y + 2 * margin};
}

static void corners_of(SureRect rect, SureVec2 corners[4])
{
    corners[0] = (SureVec2){rect.x, rect.y};
    corners[1] = (SureVec2){rect.x + rect.width, rect.y};
    corners[2] = (SureVec2){rect.x + rect.width, rect.y + rect.height};
    corners[3] = (SureVec2){rect.x, rect.y + rect.height};
}

static bool is_upright_rectangle(const SureVec2 *points, int count)
{
    for (int i = 0; i < count; i++) {
        SureVec2 next = points[(i + 1) % count];
        if (points[i].x != next.x && points[i].y != next.y) {
            return false;
        }
    }
    return count == 4;
}

static bool is_convex(const SureVec2 *points, int count)
{
    bool turns_left = false;
    bool turns_right = false;
    for (int i = 0; i < count; i++) {
        SureVec2 a = points[i];
        SureVec2 b = points[(i + 1) % count];
        SureVec2 c = points[(i + 2) % count];
        double turn = (b.x - a.x) * (c.y - b.y) - (b.y - a.y) * (c.x - b.x);
        turns_left |= turn < 0;
        turns_right |= turn > 0;
    }
    return !(turns_left && turns_right);
}

static void append_piece(Terrain *terrain, Piece piece)
{
    piece.bounds = bounds_of(piece.points, piece.point_count, piece.radius);
    terrain->pieces = grow(terrain->pieces, terrain->piece_count, sizeof piece);
    terrain->pieces[terrain->piece_count++] = piece;
}

static void add_convex(Builder *builder, const SureVec2 *points, int count, double radius)
{
    Piece piece = {builder->role, builder->platform, count, .radius = radius};
    for (int i = 0; i < count; i++) {
        piece.points[i] =
            (SureVec2){points[i].x + builder->offset.x, points[i].y + builder->offset.y};
    }
    if (piece.platform == NO_PLATFORM && is_upright_rectangle(piece.points, count)) {
        builder->boxes = grow(builder->boxes, builder->box_count, sizeof(Box));
        builder->boxes[builder->box_count++] = (Box){piece.role, bounds_of(piece.points, count, 0)};
    } else {
        append_piece(&builder->terrain, piece);
    }
}

static void add_segment(Builder *builder, SureVec2 a, SureVec2 b)
{
    if (builder->role != SURE_ROLE_ONE_WAY) {
        add_convex(builder, (SureVec2[]){a, b}, 2, 0);
    } else if (a.x != b.x) {
        SureVec2 slab[] = {a, b, {b.x, b.y + ONE_WAY_DEPTH}, {a.x, a.y + ONE_WAY_DEPTH}};
        add_convex(builder, slab, 4, 0);
    }
}

// A polygon that an engine cannot take whole is given as its edges.
static void add_polygon(Builder *builder, const SureVec2 *points, int count)
{
    if (count <= PIECE_MAX_POINTS && is_convex(points, count)) {
        add_convex(builder, points, count, 0);
        return;
    }
    for (int i = 0; i < count; i++) {
        add_segment(builder, points[i], points[(i + 1) % count]);
    }
}

// Gives the index of a new platform, or NO_PLATFORM for an item that stays where it is.
static int add_platform(Builder *builder, SureId id)
{
    SureItem item;
    if (!sure_world_item(builder->world, id, &item, NULL) || item.period == 0) {
        return NO_PLATFORM;
    }
    Terrain *terrain = &builder->terrain;
    terrain->platforms = grow(terrain->platforms, terrain->platform_count, sizeof(Platform));
    Platform *platform = &terrain->platforms[terrain->platform_count];
    for (int tick = 0; tick < PLAY_TICKS; tick++) {
        platform->offsets[tick] = sure_world_offset(builder->world, id, tick + 1);
    }
    return terrain->platform_count++;
}

static void add_outline(const SurePiece *piece, const SureGeometry *geometry, SureVec2 offset,
                        void *context)
{
    Builder *builder = context;
    if (piece->id.index != builder->id.index || piece->id.generation != builder->id.generation) {
        builder->id = piece->id;
        builder->platform = add_platform(builder, piece->id);
    }
    builder->role = piece->role;
    builder->offset = offset;

    SureVec2 corners[4];
    switch (geometry->type) {
    case SURE_GEOMETRY_BOX:
        corners_of(geometry->box, corners);
        add_convex(builder, corners, 4, 0);
        break;
    case SURE_GEOMETRY_POLYGON:
        add_polygon(builder, geometry->points, geometry->point_count);
        break;
    case SURE_GEOMETRY_POLYLINE:
        for (int i = 1; i < geometry->point_count; i++) {
            add_segment(builder, geometry->points[i - 1], geometry->points[i]);
        }
        break;
    case SURE_GEOMETRY_CIRCLE:
        add_convex(builder, &geometry->center, 1, geometry->radius);
        break;
    }
}

// Orders boxes so that those which may join side by side are together, from left to right.
static int compare_boxes(const void *left, const void *right)
{
    const Box *a = left;
    const Box *b = right;
    double differences[] = {(double)a->role - (double)b->role, a->rect.y - b->rect.y,
                            a->rect.height - b->rect.height, a->rect.x - b->rect.x};
    for (int i = 0; i < COUNT_OF(differences); i++) {
        if (differences[i] != 0) {
            return (differences[i] > 0) - (differences[i] < 0);
        }
    }
    return 0;
}

// Joins boxes that touch side by side, and returns how many are left. One-ways are never joined
// when `transposed`, since each in a stack has a top to stand on.
static int merge_rows(Box *boxes, int count, bool transposed)
{
    if (count == 0) {
        return 0;
    }
    qsort(boxes, (size_t)count, sizeof *boxes, compare_boxes);
    Box *last = boxes;
    for (const Box *box = boxes + 1; box < boxes + count; box++) {
        bool in_line = box->role == last->role && box->rect.y == last->rect.y &&
                       box->rect.height == last->rect.height;
        bool touches = box->rect.x <= last->rect.x + last->rect.width;
        if (in_line && touches && !(transposed && box->role == SURE_ROLE_ONE_WAY)) {
            last->rect.width = fmax(last->rect.width, box->rect.x + box->rect.width - last->rect.x);
        } else {
            *++last = *box;
        }
    }
    return (int)(last - boxes) + 1;
}

static void transpose(Box *boxes, int count)
{
    for (int i = 0; i < count; i++) {
        SureRect rect = boxes[i].rect;
        boxes[i].rect = (SureRect){rect.y, rect.x, rect.height, rect.width};
    }
}

static void append_box(Terrain *terrain, SureRole role, SureRect rect)
{
    Piece piece = {role, NO_PLATFORM, .point_count = 4};
    corners_of(rect, piece.points);
    append_piece(terrain, piece);
}

Terrain terrain_create(const SureWorld *world)
{
    Builder builder = {.world = world};
    sure_world_outlines(world, 0, sure_world_bounds(world), add_outline, &builder);

    // Rows first, so that floors have no seams; then columns, as the rows of the transpose.
    Box *boxes = builder.boxes;
    int count = merge_rows(boxes, builder.box_count, false);
    transpose(boxes, count);
    count = merge_rows(boxes, count, true);
    transpose(boxes, count);

    for (int i = 0; i < count; i++) {
        SureRect rect = boxes[i].rect;
        append_box(&builder.terrain, boxes[i].role, rect);
        if (boxes[i].role == SURE_ROLE_LADDER) {
            SureRect top = {rect.x, rect.y, rect.width, ONE_WAY_DEPTH};
            append_box(&builder.terrain, SURE_ROLE_ONE_WAY, top);
        }
    }
    free(boxes);
    return builder.terrain;
}

void terrain_free(Terrain *terrain)
{
    free(terrain->pieces);
    free(terrain->platforms);
}
