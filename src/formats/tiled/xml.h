// Tiled's XML files, parsed by expat into the tree that their JSON form would give.
#ifndef SURE_FORMATS_XML_H
#define SURE_FORMATS_XML_H

#include "base/arena.h"
#include "formats/common/json.h"

// Parses a map, tileset or template, which is not empty, into `arena`, or returns NULL. The tree
// differs from the JSON in that:
// - every attribute is text, numbers included;
// - `polygon` and `polyline` are the text of their points;
// - `data` is always text. Tiles written as elements become CSV.
const cJSON *sure_tiled_xml_parse(const SureSource *source, SureArena *arena, SureError *error);

// Where in the source the element that made a node starts.
static inline size_t sure_tiled_xml_offset(const cJSON *node)
{
    return (size_t)node->valueint;
}

#endif
