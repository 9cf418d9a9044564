// What `surefoot info` prints.
#ifndef APP_OUTPUT_INFO_H
#define APP_OUTPUT_INFO_H

#include "setup/setup.h"

void info_print_text(const Setup *setup);

// docs/levels.md describes the fields.
bool info_print_json(const Setup *setup, SureError *error);

// Why the hero starts where it does.
const char *info_spawn_reason(const Setup *setup);

#endif
