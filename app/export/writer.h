// Text that grows in memory, and JSON that is safe inside a page's script element.
#ifndef APP_EXPORT_WRITER_H
#define APP_EXPORT_WRITER_H

#include "surefoot/base.h"

// Start from zero, and free `text`. After a failure to allocate, writing does nothing.
typedef struct Writer {
    char *text; // not terminated
    size_t length, capacity;
    bool failed;
    bool after_value; // the next value needs a comma before it
} Writer;

void write_raw(Writer *out, const char *text, size_t length);

// Each writes one value: a field of the open object, or with a NULL key an item of the open list.
void write_number(Writer *out, const char *key, double value);
void write_bool(Writer *out, const char *key, bool value);
void write_text(Writer *out, const char *key, const char *text);
void write_base64(Writer *out, const char *key, const void *bytes, size_t size);
void write_null(Writer *out, const char *key);
void write_point(Writer *out, const char *key, SureVec2 point);
void write_rect(Writer *out, const char *key, SureRect rect);

// A file's bytes, from the disk or the built-in folder; null when it cannot be read.
void write_file(Writer *out, const char *key, const char *path);

// The bracket is one of { [ ] }.
void write_open(Writer *out, const char *key, char bracket);
void write_close(Writer *out, char bracket);

#endif
