#include "output/json.h"

#include "cli/report.h"

#include <math.h>
#include <stdio.h>

cJSON *json_add_element(cJSON *array)
{
    cJSON *element = cJSON_CreateObject();
    if (!cJSON_AddItemToArray(array, element)) {
        cJSON_Delete(element);
        return NULL;
    }
    return element;
}

// As fine as a trace.
static void add_length(cJSON *object, const char *key, double length)
{
    cJSON_AddNumberToObject(object, key, round(length * 1e4) / 1e4);
}

void json_add_xy(cJSON *object, SureVec2 point)
{
    add_length(object, "x", point.x);
    add_length(object, "y", point.y);
}

void json_add_rect(cJSON *object, SureRect rect)
{
    json_add_xy(object, (SureVec2){rect.x, rect.y});
    add_length(object, "width", rect.width);
    add_length(object, "height", rect.height);
}

bool json_print(cJSON *root, SureError *error)
{
    char *text = cJSON_Print(root);
    cJSON_Delete(root);
    if (!text) {
        return app_fail(error, "out of memory");
    }
    puts(text);
    cJSON_free(text);
    return true;
}
