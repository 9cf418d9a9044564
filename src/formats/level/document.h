// A parsed JSON or XML file, and getters that refuse a bad value by its place.
#ifndef SURE_FORMATS_DOCUMENT_H
#define SURE_FORMATS_DOCUMENT_H

#include "formats/common/json.h"
#include "formats/level/loader.h"

// XML is turned into the tree that Tiled's JSON would give, so that one reader serves both.
typedef struct Document {
    Loader *loader;
    SureSource source;
    const cJSON *root;
    bool is_xml;
    struct Document *next;
    bool is_borrowed; // its source and its tree belong to the loader's survey
} Document;

// Parses a source, which the document then owns, until the end of the load. NULL on failure.
Document *sure_parse_document(Loader *loader, SureSource source);

// The document that the loader's survey has for a path, for use in this load. NULL for none.
Document *sure_borrow_document(Loader *loader, const char *path);

// Reads and parses a file that `node` of another document names. `what` it is goes in the error.
Document *sure_open_document(const Document *from, const cJSON *node, const char *path,
                             const char *what);

void sure_close_documents(Loader *loader);

// Fails the load at the place of a node.
void sure_set_refusal_at(const Document *document, const cJSON *node, SureStatus status,
                         const char *format, ...) SURE_PRINTF(4, 5);
#define sure_refuse_at(...) (sure_set_refusal_at(__VA_ARGS__), false)

// The number in a node, which may be written as text. It has to be no further from 0 than `limit`.
// A missing node gives `fallback`, and a bad one fails the load as well.
double sure_node_number(const Document *document, const cJSON *node, double limit, double fallback);

// The same for a member that is a length, a count or a factor.
double sure_get_number(const Document *document, const cJSON *object, const char *key,
                       double fallback);
int sure_get_int(const Document *document, const cJSON *object, const char *key, int fallback);
SureVec2 sure_get_pair(const Document *document, const cJSON *object, const char *x, const char *y,
                       double fallback);

// Fills up to `count` numbers from a member that is an array, and leaves the rest as they are.
void sure_get_numbers(const Document *document, const cJSON *object, const char *key,
                      double *numbers, int count);

bool sure_get_flag(const cJSON *object, const char *key, bool fallback);

// A member that is text, copied into the level; "" when there is none.
const char *sure_keep_text(const Document *document, const cJSON *object, const char *key);

// Reads an array of exactly `count` cells.
bool sure_read_cell_array(const Document *document, const cJSON *array, const char *layer,
                          uint32_t *cells, size_t count);

// Fails because a layer has `found` cells and not `count`.
bool sure_refuse_cell_count(const Document *document, const cJSON *node, const char *layer,
                            size_t found, size_t count);

#endif
