#include "formats/level/document.h"

#include "formats/common/names.h"
#include "formats/level/properties.h"
#include "formats/level/stages.h"
#include "formats/tiled/xml.h"

#include <math.h>
#include <string.h>

// All the files of one level together, in bytes.
#define MAX_BYTES_READ (2 * SURE_MAX_FILE_SIZE)

// A parsed value takes forty times the room of its text, so too many are refused beforehand.
static bool check_value_count(Loader *loader, const SureSource *source)
{
    size_t commas = 0;
    for (size_t i = 0; source->length > SURE_MAX_LEVEL_CELLS && i < source->length; i++) {
        commas += source->text[i] == ',';
    }
    if (commas < SURE_MAX_LEVEL_CELLS) {
        return true;
    }
    SureError error;
    sure_set_error_at(&error, SURE_ERROR_LIMIT, source->path, 0, 0,
                      "it is past the limit of %d million cells or other values",
                      SURE_MAX_LEVEL_CELLS >> 20);
    return sure_pass_on(loader, &error);
}

static void note_opened(Loader *loader, Document *document)
{
    const char *path = document->source.path;
    Document **slot =
        sure_table_add(&loader->opened, &loader->scratch, path, strlen(path), sizeof(Document *));
    if (slot) {
        *slot = document;
    }
}

static bool spend_bytes(Loader *loader, size_t count)
{
    loader->bytes_read += count;
    if (loader->bytes_read <= MAX_BYTES_READ) {
        return true;
    }
    loader->is_over_budget = true;
    return sure_refuse(loader, SURE_ERROR_LIMIT, "its files are past the limit of %d MB in all",
                       (int)(MAX_BYTES_READ >> 20));
}

Document *sure_borrow_document(Loader *loader, const char *path)
{
    Document **parsed =
        loader->survey ? sure_table_get(&loader->survey->documents, path, strlen(path)) : NULL;
    Document *document =
        parsed ? sure_arena_copy(&loader->scratch, *parsed, 1, sizeof *document) : NULL;
    if (document) {
        document->loader = loader;
        document->is_borrowed = true;
        document->next = loader->documents;
        loader->documents = document;
        note_opened(loader, document);
    }
    return document;
}

Document *sure_parse_document(Loader *loader, SureSource source)
{
    Document *document = sure_arena_allocate(&loader->scratch, 1, sizeof *document);
    if (!document) {
        sure_source_close(&source);
        return NULL;
    }
    size_t start = sure_source_start(&source);
    bool is_xml = start < source.length && source.text[start] == '<';
    *document = (Document){loader, source, NULL, is_xml, loader->documents, false};
    loader->documents = document;
    if (!spend_bytes(loader, source.length)) {
        return NULL;
    }
    if (!is_xml && !check_value_count(loader, &source)) {
        return NULL;
    }
    SureError error;
    if (is_xml) {
        document->root = sure_tiled_xml_parse(&source, &loader->scratch, &error);
    } else {
        document->root = sure_json_parse(&source, &error);
    }
    if (!document->root) {
        sure_pass_on(loader, &error);
        return NULL;
    }
    note_opened(loader, document);
    return document;
}

Document *sure_open_document(const Document *from, const cJSON *node, const char *path,
                             const char *what)
{
    Loader *loader = from->loader;
    if (sure_failed(loader)) {
        return NULL;
    }
    // The maps of a world share tilesets. Each use counts against the limit, since each is work.
    Document **opened = sure_table_get(&loader->opened, path, strlen(path));
    if (opened) {
        return spend_bytes(loader, (*opened)->source.length) ? *opened : NULL;
    }
    Document *borrowed = sure_borrow_document(loader, path);
    if (borrowed) {
        return LIST_ADD(&loader->kept, loader->files, path) ? borrowed : NULL;
    }
    // Only an ordinary file will do: a level that named a pipe or a terminal would wait for ever.
    const SureFiles *files = &loader->options->files;
    if (!files->read && !sure_files_exist(files, path)) {
        sure_set_refusal_at(from, node, SURE_ERROR_FILE, "the %s %s is missing", what, path);
        return NULL;
    }
    SureSource source;
    SureError error;
    if (!sure_source_open(&source, files, path, &error)) {
        sure_set_refusal_at(from, node, error.status, "the %s %s", what, error.message);
        return NULL;
    }
    (void)LIST_ADD(&loader->kept, loader->files, path);
    return sure_parse_document(loader, source);
}

void sure_close_documents(Loader *loader)
{
    for (Document *document = loader->documents; document; document = document->next) {
        if (document->is_borrowed) {
            continue;
        }
        if (!document->is_xml) {
            cJSON_Delete((cJSON *)document->root);
        }
        sure_source_close(&document->source);
    }
    loader->documents = NULL;
}

void sure_set_refusal_at(const Document *document, const cJSON *node, SureStatus status,
                         const char *format, ...)
{
    Loader *loader = document->loader;
    if (sure_failed(loader)) {
        return;
    }
    int line = 0;
    int column = 0;
    if (node && document->is_xml) {
        sure_source_locate(&document->source, sure_tiled_xml_offset(node), &line, &column);
    } else if (node) {
        sure_json_locate(&document->source, document->root, node, &line, &column);
    }
    va_list arguments;
    va_start(arguments, format);
    const char *cause = sure_arena_vformat(&loader->scratch, format, arguments);
    va_end(arguments);
    SureError error;
    sure_set_error_at(&error, status, document->source.path, line, column, "%s", cause);
    sure_pass_on(loader, &error);
}

double sure_node_number(const Document *document, const cJSON *node, double limit, double fallback)
{
    if (!node) {
        return fallback;
    }
    double number = node->valuedouble;
    const char *key = node->string ? node->string : "this value";
    if (node->type & cJSON_String) {
        if (!sure_parse_decimal(node->valuestring, &number)) {
            sure_set_refusal_at(document, node, SURE_ERROR_FORMAT,
                                "%s is \"%.40s\", which is not a number such as 1.5", key,
                                node->valuestring);
            return fallback;
        }
    } else if (!(node->type & cJSON_Number)) {
        sure_set_refusal_at(document, node, SURE_ERROR_FORMAT, "%s has to be a number", key);
        return fallback;
    }
    if (!(fabs(number) <= limit)) {
        sure_set_refusal_at(document, node, SURE_ERROR_LIMIT, "%s is past the limit of %.0f", key,
                            limit);
        return fallback;
    }
    return number;
}

double sure_get_number(const Document *document, const cJSON *object, const char *key,
                       double fallback)
{
    return sure_node_number(document, sure_json_get(object, key), SURE_MAX_COORDINATE, fallback);
}

int sure_get_int(const Document *document, const cJSON *object, const char *key, int fallback)
{
    return (int)sure_get_number(document, object, key, fallback);
}

SureVec2 sure_get_pair(const Document *document, const cJSON *object, const char *x, const char *y,
                       double fallback)
{
    double first = sure_get_number(document, object, x, fallback);
    return (SureVec2){first, sure_get_number(document, object, y, fallback)};
}

void sure_get_numbers(const Document *document, const cJSON *object, const char *key,
                      double *numbers, int count)
{
    const cJSON *item = sure_json_first(object, key);
    for (int i = 0; item && i < count; i++, item = item->next) {
        numbers[i] = sure_node_number(document, item, SURE_MAX_COORDINATE, numbers[i]);
    }
}

bool sure_get_flag(const cJSON *object, const char *key, bool fallback)
{
    const cJSON *member = sure_json_get(object, key);
    if (member && (member->type & cJSON_String)) {
        return !sure_name_is(member->valuestring, "0 false no");
    }
    return member ? sure_json_bool(object, key, true) : fallback;
}

const char *sure_keep_text(const Document *document, const cJSON *object, const char *key)
{
    return sure_arena_text(&document->loader->kept, sure_json_text(object, key, ""));
}

bool sure_refuse_cell_count(const Document *document, const cJSON *node, const char *layer,
                            size_t found, size_t count)
{
    if (found > count) {
        return sure_refuse_at(document, node, SURE_ERROR_FORMAT,
                              "layer \"%s\" has more cells than the %lu that its size declares",
                              layer, (unsigned long)count);
    }
    return sure_refuse_at(document, node, SURE_ERROR_FORMAT,
                          "layer \"%s\" has %lu cells, but its size declares %lu", layer,
                          (unsigned long)found, (unsigned long)count);
}

bool sure_read_cell_array(const Document *document, const cJSON *array, const char *layer,
                          uint32_t *cells, size_t count)
{
    const cJSON *item = array->child;
    size_t found = 0;
    for (; item && found < count; item = item->next) {
        double value = item->valuedouble;
        if (!(item->type & cJSON_Number) || !(value >= 0 && value <= UINT32_MAX)) {
            value = sure_node_number(document, item, UINT32_MAX, 0);
        }
        // Some exporters write a flipped tile as a negative number.
        cells[found++] = (uint32_t)(int64_t)value;
    }
    return (!item && found == count) ||
           sure_refuse_cell_count(document, array, layer, found + (item != NULL), count);
}
