// Helpers for all JSON that the program writes, with cJSON. Like cJSON's own functions they take
// NULL and do nothing, so a failure to allocate is noticed once, when the tree is printed.
#ifndef APP_OUTPUT_JSON_H
#define APP_OUTPUT_JSON_H

#include "surefoot/base.h"

#include <cJSON.h>

// Starts a tree. Only one may be built at a time.
cJSON *json_create(void);

// What has been allocated for the tree so far.
size_t json_bytes(void);

// Adds an item to an object, or with a NULL key to an array. Frees the item if it cannot.
void json_add(cJSON *parent, const char *key, cJSON *item);

// The same for a number that reads back to the same bits, which cJSON's own do not always. One that
// is not finite becomes 0.
void json_add_exact(cJSON *parent, const char *key, double value);

// The same for bytes, as a string of base64.
void json_add_base64(cJSON *parent, const char *key, const void *bytes, size_t size);

// Adds an object to the end of an array, and returns it.
cJSON *json_add_element(cJSON *array);

// Rounds to four places, as a trace does.
double json_rounded(double length);

// These add x and y, or those and width and height, to an object.
void json_add_xy(cJSON *object, SureVec2 point);
void json_add_rect(cJSON *object, SureRect rect);

// Prints a tree to standard output and frees it. It fails when memory runs out.
bool json_print(cJSON *root, SureError *error);

// Frees a tree, and returns it as one line of text for cJSON_free; NULL when memory ran out.
char *json_to_line(cJSON *root);

#endif
