// The text of a file as people really save it, and errors that name a place in it.
#ifndef SURE_FORMATS_SOURCE_H
#define SURE_FORMATS_SOURCE_H

#include "base/error.h"
#include "surefoot/files.h"

typedef struct SureSource {
    const char *path; // the caller's
    const char *text; // UTF-8 with no byte-order mark; not terminated
    size_t length;
    char *converted; // holds `text` when the file was in another encoding
    SureFiles files;
    SureFileData data;
} SureSource;

// Takes bytes that outlive the source. UTF-16 is converted, and text that is not valid UTF-8 is
// read as Latin-1. It refuses a binary file, and one that is past the size limit.
bool sure_source_from_memory(SureSource *source, const void *bytes, size_t size, const char *path,
                             SureError *error);

// The same for a file. `files` may be NULL for the disk.
bool sure_source_open(SureSource *source, const SureFiles *files, const char *path,
                      SureError *error);

// Frees a source. One that failed to open is allowed.
void sure_source_close(SureSource *source);

// The offset of the first character that is not white space; `length` when there is none.
size_t sure_source_start(const SureSource *source);

// Fills `error` with "PATH:LINE:COLUMN: MESSAGE", leaving out a line or column of 0.
void sure_set_error_at(SureError *error, SureStatus status, const char *path, int line, int column,
                       const char *format, ...) SURE_PRINTF(6, 7);

// The same, but evaluates to false, for `return sure_fail_at(...)`.
#define sure_fail_at(error, ...) (sure_set_error_at((error), __VA_ARGS__), false)

// The line and the column (in characters), from 1, of a byte of the text.
void sure_source_locate(const SureSource *source, size_t offset, int *line, int *column);

#endif
