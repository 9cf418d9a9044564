// Small helpers for the commands that print JSON. Like cJSON's own, they take NULL and do nothing.
#ifndef APP_OUTPUT_JSON_H
#define APP_OUTPUT_JSON_H

#include "surefoot/base.h"

#include <cJSON.h>

// Adds an object to the end of an array, and returns it.
cJSON *json_add_element(cJSON *array);

// These add x and y, or those and width and height, to an object.
void json_add_xy(cJSON *object, SureVec2 point);
void json_add_rect(cJSON *object, SureRect rect);

// Prints a tree to standard output and frees it. It fails when memory runs out.
bool json_print(cJSON *root, SureError *error);

#endif
