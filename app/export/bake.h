// Bakes a setup into the JSON that the web page plays; bindings/web/page/baked.js describes it.
// Each function writes fields of the object that is open.
#ifndef APP_EXPORT_BAKE_H
#define APP_EXPORT_BAKE_H

#include "export/writer.h"
#include "setup/setup.h"

// The world, its art and its signs.
bool bake_level(Writer *out, const Setup *setup, SureError *error);

// The tuning, the character file, the camera, the controls, the sprite and the sounds.
void bake_hero(Writer *out, const Setup *setup);

// The last part of a path. The page carries no more, since it is sent to other people.
const char *bake_file_name(const char *path);

#endif
