// What `surefoot info` prints.
#ifndef APP_OUTPUT_INFO_H
#define APP_OUTPUT_INFO_H

#include "setup/setup.h"

#include <cJSON.h>

void info_print_text(const Setup *setup);

// docs/levels.md describes the fields.
bool info_print_json(const Setup *setup, SureError *error);

// Adds `doubts` to an object, as every command has them.
void json_add_doubts(cJSON *object, const SureDoubt *doubts, int count);

// The rest is between the files of info.

void info_print_area(SureRect area);
void info_print_things(const SureLevel *level);
void info_add_things(cJSON *array, const SureLevel *level);

// Why the hero starts where it does.
const char *info_spawn_reason(const Setup *setup);

#endif
