// One key from the level editor: an extension for Tiled, and custom commands for LDtk.
#ifndef APP_INIT_EDITOR_H
#define APP_INIT_EDITOR_H

#include "surefoot/base.h"

// Installs the extension in `folder`, or with NULL in the user's own, and says so. It replaces only
// a copy that is still as this program wrote it.
bool editor_install_in_tiled(const char *folder, SureError *error);

// Prints what to paste into LDtk. `level` may be NULL, or no LDtk project.
void editor_print_ldtk_commands(const char *level);

#endif
