#include "output/json.h"

#include "cli/print.h"
#include "surefoot/number.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

// Whole numbers below this fit a long long, and a double holds every one of them.
static const double LARGEST_WHOLE = 1e15;

// Whether cJSON has been refused memory since json_create. It would just leave the item out.
static bool out_of_memory;

static size_t bytes_allocated;

static void *allocate(size_t size)
{
    void *block = malloc(size);
    bytes_allocated += size;
    if (!block) {
        out_of_memory = true;
    }
    return block;
}

cJSON *json_create(void)
{
    out_of_memory = false;
    bytes_allocated = 0;
    cJSON_InitHooks(&(cJSON_Hooks){allocate, free});
    return cJSON_CreateObject();
}

size_t json_bytes(void)
{
    return bytes_allocated;
}

void json_add(cJSON *parent, const char *key, cJSON *item)
{
    bool added;
    if (key) {
        added = cJSON_AddItemToObject(parent, key, item);
    } else {
        added = cJSON_AddItemToArray(parent, item);
    }
    if (!added) {
        cJSON_Delete(item);
    }
}

void json_add_exact(cJSON *parent, const char *key, double value)
{
    char text[SURE_NUMBER_SIZE] = "0";
    // A level is mostly whole numbers, and they need no search for their shortest form.
    if (fabs(value) < LARGEST_WHOLE && value == floor(value)) {
        snprintf(text, sizeof text, "%lld", (long long)value);
    } else if (isfinite(value)) {
        sure_number_format(value, text);
    }
    json_add(parent, key, cJSON_CreateRaw(text));
}

void json_add_base64(cJSON *parent, const char *key, const void *bytes, size_t size)
{
    static const char DIGITS[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    const unsigned char *in = bytes;
    char *text = allocate((size + 2) / 3 * 4 + 1);
    if (!text) {
        return;
    }
    char *out = text;
    for (size_t at = 0; at < size; at += 3) {
        size_t count = size - at < 3 ? size - at : 3;
        uint32_t bits = 0;
        for (size_t i = 0; i < count; i++) {
            bits |= (uint32_t)in[at + i] << (16 - 8 * i);
        }
        for (size_t i = 0; i <= count; i++) {
            *out++ = DIGITS[bits >> (18 - 6 * i) & 63];
        }
        for (size_t i = count; i < 3; i++) {
            *out++ = '=';
        }
    }
    *out = '\0';
    json_add(parent, key, cJSON_CreateString(text));
    free(text);
}

cJSON *json_add_element(cJSON *array)
{
    cJSON *element = cJSON_CreateObject();
    if (!cJSON_AddItemToArray(array, element)) {
        cJSON_Delete(element);
        return NULL;
    }
    return element;
}

double json_rounded(double length)
{
    return round(length * 1e4) / 1e4;
}

static void add_length(cJSON *object, const char *key, double length)
{
    cJSON_AddNumberToObject(object, key, json_rounded(length));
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

static char *to_text(cJSON *root, char *(*print)(const cJSON *))
{
    char *text = NULL;
    if (!out_of_memory) {
        text = print(root);
    }
    cJSON_Delete(root);
    if (!text) {
        return NULL;
    }
    size_t length = escape_json(text, NULL);
    if (length == strlen(text)) {
        return text;
    }
    char *escaped = allocate(length + 1);
    if (escaped) {
        escape_json(text, escaped);
    }
    cJSON_free(text);
    return escaped;
}

char *json_to_line(cJSON *root)
{
    return to_text(root, cJSON_PrintUnformatted);
}

bool json_print(cJSON *root, SureError *error)
{
    char *text = to_text(root, cJSON_Print);
    if (!text) {
        return app_fail(error, "out of memory");
    }
    puts(text);
    cJSON_free(text);
    return true;
}
