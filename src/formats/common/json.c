#include "formats/common/json.h"

#include "surefoot/level.h"
#include "surefoot/number.h"

#include <errno.h>
#include <limits.h>
#include <math.h>
#include <string.h>

// The offset of the quote that closes the string which opens at `at`, or past the end.
static size_t string_end(const SureSource *source, size_t at)
{
    for (at++; at < source->length && source->text[at] != '"'; at++) {
        at += source->text[at] == '\\';
    }
    return at;
}

// Where the nesting first passes the limit. With no such place it is the length, and `*open` says
// whether the text ends inside a string, an array or an object.
static size_t find_excess_nesting(const SureSource *source, bool *open)
{
    int depth = 0;
    size_t at = 0;
    for (; at < source->length; at++) {
        char c = source->text[at];
        if (c == '"') {
            at = string_end(source, at);
        }
        depth += (c == '[' || c == '{') - (c == ']' || c == '}');
        if (depth > SURE_MAX_NESTING) {
            return at;
        }
    }
    *open = depth > 0 || at > source->length;
    return source->length;
}

static bool is_too_deep(const cJSON *value, int room)
{
    for (; value; value = value->next) {
        if ((value->type & (cJSON_Array | cJSON_Object)) &&
            (room == 0 || is_too_deep(value->child, room - 1))) {
            return true;
        }
    }
    return false;
}

// cJSON gives only a place, so the cause is worked out from the text.
static void explain(const SureSource *source, size_t stop, SureError *error)
{
    bool open = false;
    size_t excess = find_excess_nesting(source, &open);
    int line = 0;
    int column = 0;
    sure_source_locate(source, excess < source->length ? excess : stop, &line, &column);
    if (excess < source->length) {
        sure_set_error_at(error, SURE_ERROR_LIMIT, source->path, line, column,
                          "the nesting is deeper than the limit of %d", SURE_MAX_NESTING);
    } else if (sure_source_start(source) == source->length) {
        sure_set_error_at(error, SURE_ERROR_FORMAT, source->path, 1, 0, "the file is empty");
    } else if (stop < source->length && source->text[stop] == '/' && !open) {
        sure_set_error_at(error, SURE_ERROR_FORMAT, source->path, line, column,
                          "this is not valid JSON, which has no comments");
    } else {
        const char *cause = "look for a missing or stray comma, quote or bracket";
        if (open) {
            cause = "it is cut off, or a quote or bracket is not closed";
        }
        sure_set_error_at(error, SURE_ERROR_FORMAT, source->path, line, column,
                          "this is not valid JSON: %s", cause);
    }
}

cJSON *sure_json_parse(const SureSource *source, SureError *error)
{
    const char *stop = source->text;
    errno = 0;
    cJSON *root = cJSON_ParseWithLengthOpts(source->text, source->length, &stop, false);
    if (!root && errno == ENOMEM) {
        sure_set_error_at(error, SURE_ERROR_MEMORY, source->path, 0, 0, "out of memory");
        return NULL;
    }
    size_t at = (size_t)(stop - source->text);
    while (root && at < source->length && (unsigned char)source->text[at] <= ' ') {
        at++;
    }
    if (!root || at < source->length || is_too_deep(root, SURE_MAX_NESTING)) {
        cJSON_Delete(root);
        explain(source, at, error);
        return NULL;
    }
    return root;
}

// Counts the keys and values that come before `wanted` in the text.
static bool count_tokens(const cJSON *value, const cJSON *wanted, size_t *count)
{
    for (; value; value = value->next) {
        *count += value->string != NULL;
        if (value == wanted) {
            return true;
        }
        ++*count;
        if (count_tokens(value->child, wanted, count)) {
            return true;
        }
    }
    return false;
}

void sure_json_locate(const SureSource *source, const cJSON *root, const cJSON *value, int *line,
                      int *column)
{
    *line = 0;
    *column = 0;
    size_t before = 0;
    if (!count_tokens(root, value, &before)) {
        return;
    }
    bool in_word = false;
    for (size_t at = 0; at < source->length; at++) {
        char c = source->text[at];
        bool is_gap = (unsigned char)c <= ' ' || strchr(",:]}", c);
        if (!is_gap && !in_word && before-- == 0) {
            sure_source_locate(source, at, line, column);
            return;
        }
        in_word = !is_gap && !strchr("\"[{", c);
        at = c == '"' ? string_end(source, at) : at;
    }
}

const cJSON *sure_json_get(const cJSON *object, const char *key)
{
    if (!object || !(object->type & cJSON_Object)) {
        return NULL;
    }
    for (const cJSON *member = object->child; member; member = member->next) {
        if (member->string[0] == key[0] && strcmp(member->string, key) == 0) {
            return member->type & cJSON_NULL ? NULL : member;
        }
    }
    return NULL;
}

const char *sure_json_text(const cJSON *object, const char *key, const char *fallback)
{
    const cJSON *member = sure_json_get(object, key);
    return member && (member->type & cJSON_String) ? member->valuestring : fallback;
}

double sure_json_number(const cJSON *object, const char *key, double fallback)
{
    const cJSON *member = sure_json_get(object, key);
    double quoted = 0;
    if (member && (member->type & cJSON_String) &&
        sure_number_parse(member->valuestring, strlen(member->valuestring), &quoted)) {
        return quoted;
    }
    bool is_number = member && (member->type & cJSON_Number) && isfinite(member->valuedouble);
    return is_number ? member->valuedouble : fallback;
}

int sure_json_int(const cJSON *object, const char *key, int fallback)
{
    double number = sure_json_number(object, key, fallback);
    if (number >= INT_MAX) {
        return INT_MAX;
    }
    if (number <= INT_MIN) {
        return INT_MIN;
    }
    return (int)number;
}

bool sure_json_bool(const cJSON *object, const char *key, bool fallback)
{
    const cJSON *member = sure_json_get(object, key);
    if (member && (member->type & (cJSON_True | cJSON_False))) {
        return member->type & cJSON_True;
    }
    return sure_json_number(object, key, fallback) != 0;
}

const cJSON *sure_json_first(const cJSON *object, const char *key)
{
    const cJSON *member = sure_json_get(object, key);
    return member ? member->child : NULL;
}

int sure_json_count(const cJSON *first)
{
    int count = 0;
    for (; first; first = first->next) {
        count++;
    }
    return count;
}
