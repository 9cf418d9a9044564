// JSON through cJSON, with errors that name their place and getters that forgive a missing key.
// cJSON was chosen over Jansson, which takes a third longer on LDtk's GridVania sample.
#ifndef SURE_FORMATS_JSON_H
#define SURE_FORMATS_JSON_H

#include "formats/common/source.h"

#include <cJSON.h>

// Parses a whole text, or returns NULL. Free the result with cJSON_Delete.
cJSON *sure_json_parse(const SureSource *source, SureError *error);

// The line and column where a value of the tree `root` starts in the text that it was parsed from.
// It reads the text again, so it is for errors only. Both are 0 for a value that is not in it.
void sure_json_locate(const SureSource *source, const cJSON *root, const cJSON *value, int *line,
                      int *column);

// A member of an object. It is NULL when it is absent or null, or `object` is NULL or no object.
const cJSON *sure_json_get(const cJSON *object, const char *key);

// A member of the right type, or else `fallback`. A number has to be finite, and an int is cut to
// its range. A number may be in quotes, and a bool may be written as a number.
const char *sure_json_text(const cJSON *object, const char *key, const char *fallback);
double sure_json_number(const cJSON *object, const char *key, double fallback);
int sure_json_int(const cJSON *object, const char *key, int fallback);
bool sure_json_bool(const cJSON *object, const char *key, bool fallback);

// The first item of a member that is an array or an object, or NULL. Go on with `->next`.
const cJSON *sure_json_first(const cJSON *object, const char *key);

// How many items there are from `first` on.
int sure_json_count(const cJSON *first);

#endif
