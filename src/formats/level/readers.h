// The formats. Each fills a loader with the level's rooms, contents and draw list.
#ifndef SURE_FORMATS_READERS_H
#define SURE_FORMATS_READERS_H

#include "formats/level/document.h"

void sure_read_text_level(Loader *loader, const SureSource *source);
void sure_read_ldtk(const Document *document);
void sure_read_tiled(const Document *document);

// Makes the whole level one room, named after its file, for a format that has no others.
void sure_add_only_room(Loader *loader, SureRect bounds, const SureProperty *properties, int count);

#endif
