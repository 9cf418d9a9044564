// The geometry of Tiled: the outlines of objects, and where a flipped tile and its shapes end up.
#include "base/exact.h"

#include "formats/tiled/tiled.h"

#include "surefoot/number.h"

#include <math.h>
#include <string.h>

static bool read_coordinate(const char **text, double *value)
{
    const char *start = *text + strspn(*text, " \t\r\n,");
    size_t length = strcspn(start, " \t\r\n,");
    *text = start + length;
    return sure_number_parse(start, length, value) && fabs(*value) <= SURE_MAX_COORDINATE;
}

static SureGeometry read_points(const Document *document, const cJSON *list, SureArena *arena)
{
    const char *text = cJSON_IsString(list) ? list->valuestring : "";
    size_t count = (size_t)sure_json_count(list->child);
    for (const char *comma = strchr(text, ','); comma; comma = strchr(comma + 1, ',')) {
        count++;
    }
    SureVec2 *points = NULL;
    if (sure_spend_pieces(document->loader, count)) {
        points = sure_arena_allocate(arena, count, sizeof *points);
    }
    const cJSON *item = list->child;
    bool is_valid = true;
    for (size_t i = 0; points && is_valid && i < count; i++) {
        if (item) {
            points[i] = sure_get_pair(document, item, "x", "y", 0);
            item = item->next;
        } else {
            is_valid = read_coordinate(&text, &points[i].x) && read_coordinate(&text, &points[i].y);
        }
    }
    if (points && (!is_valid || text[strspn(text, " \t\r\n")])) {
        sure_set_refusal_at(document, list, SURE_ERROR_FORMAT,
                            "the points have to be pairs of numbers, as in \"0,0 16,-8.5\"");
    }
    return sure_polyline(points, points ? (int)count : 0);
}

bool sure_tiled_has_shape(const cJSON *node)
{
    return sure_json_get(node, "polygon") || sure_json_get(node, "polyline") ||
           sure_json_get(node, "text") || sure_get_flag(node, "point", false) ||
           sure_get_flag(node, "ellipse", false) || sure_get_flag(node, "capsule", false);
}

bool sure_tiled_outline(const Document *document, const cJSON *node, SureVec2 size,
                        SureArena *arena, SureGeometry *outline)
{
    const cJSON *polygon = sure_json_get(node, "polygon");
    const cJSON *points = polygon ? polygon : sure_json_get(node, "polyline");
    if (points) {
        *outline = read_points(document, points, arena);
        outline->type = polygon ? SURE_GEOMETRY_POLYGON : SURE_GEOMETRY_POLYLINE;
        return outline->point_count > 0;
    }
    if ((size.x == 0 && size.y == 0) || sure_get_flag(node, "point", false) ||
        sure_json_get(node, "text")) {
        return false;
    }
    SureVec2 extent = {fabs(size.x), fabs(size.y)};
    if (sure_get_flag(node, "ellipse", false)) {
        *outline = sure_ellipse(arena, extent);
    } else if (sure_get_flag(node, "capsule", false)) {
        *outline = sure_capsule(arena, extent);
    } else {
        *outline = sure_rectangle(arena, extent);
    }
    if (size.x < 0 || size.y < 0) {
        Transform back = sure_turn(0, (SureVec2){fmin(size.x, 0), fmin(size.y, 0)});
        *outline = sure_transform_geometry(arena, &back, *outline);
    }
    return true;
}

SureSprite sure_tiled_sprite(const Tile *tile, uint32_t gid, SureRect box)
{
    SureSprite sprite = tile->sprite;
    SureVec2 scale = {box.width / sprite.source.width, box.height / sprite.source.height};
    SureRect place = box;
    if (tile->tileset->keeps_aspect) {
        scale.x = scale.y = fmin(scale.x, scale.y);
        place.width = sprite.source.width * scale.x;
        place.height = sprite.source.height * scale.y;
    }
    place.x += (box.width - place.width) / 2 + tile->tileset->offset.x * scale.x;
    place.y += (box.height - place.height) / 2 + tile->tileset->offset.y * scale.y;
    sprite.flip_x = gid & GID_FLIP_X;
    sprite.flip_y = gid & GID_FLIP_Y;
    if (gid & GID_FLIP_DIAGONAL) {
        // Swapping the axes is a flip and a quarter turn. The bottom left corner stays in place.
        sprite.rotation = 90;
        sprite.flip_x = gid & GID_FLIP_Y;
        sprite.flip_y = !(gid & GID_FLIP_X);
        place.x += (box.height - box.width) / 2;
        place.y += (box.height - box.width) / 2;
    }
    sprite.destination = place;
    return sprite;
}

// From the pixels of a sprite's source to where they are drawn.
static Transform transform_of(const SureSprite *sprite)
{
    SureRect to = sprite->destination;
    Transform turn = sure_turn(sprite->rotation, sure_rect_center(to));
    SureVec2 flip = {sprite->flip_x ? -1 : 1, sprite->flip_y ? -1 : 1};
    double wide = flip.x * to.width / sprite->source.width;
    double tall = flip.y * to.height / sprite->source.height;
    return (Transform){
        {turn.across.x * wide, turn.across.y * wide},
        {turn.down.x * tall, turn.down.y * tall},
        sure_transform_point(&turn, (SureVec2){-flip.x * to.width / 2, -flip.y * to.height / 2})};
}

Parts sure_tiled_parts(Loader *loader, const Tile *tile, const SureSprite *sprite,
                       const Verdict *verdict)
{
    Transform transform = transform_of(sprite);
    // A ladder's shapes are usually only the ledge at its top.
    if (tile->parts.count == 0 || verdict->meaning == SURE_MEANS_LADDER) {
        SureVec2 size = {sprite->source.width, sprite->source.height};
        SureGeometry whole = sure_named_outline(&loader->scratch, tile->thing.type, size);
        return sure_one_part(loader, sure_transform_geometry(&loader->scratch, &transform, whole));
    }
    Part *parts = sure_arena_allocate(&loader->scratch, (size_t)tile->parts.count, sizeof *parts);
    int count = 0;
    for (; parts && count < tile->parts.count; count++) {
        const Part *part = &tile->parts.items[count];
        if (!sure_spend_pieces(loader, 1 + (size_t)part->geometry.point_count)) {
            break;
        }
        parts[count].geometry =
            sure_transform_geometry(&loader->scratch, &transform, part->geometry);
        parts[count].meaning = verdict->overridden ? SURE_MEANS_NOTHING : part->meaning;
    }
    return (Parts){parts, count};
}

Verdict sure_tiled_heed_parts(const Tile *tile, Verdict verdict)
{
    bool is_plain = verdict.meaning <= SURE_MEANS_SOLID && !verdict.overridden;
    if (is_plain && tile->parts_say.meaning > SURE_MEANS_SOLID) {
        return tile->parts_say;
    }
    return verdict;
}
