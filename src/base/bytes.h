// Portable bytes: little-endian writing and reading, with a running hash.
#ifndef SURE_BASE_BYTES_H
#define SURE_BASE_BYTES_H

#include "surefoot/base.h"

// Counts and hashes all that it is given, and stores what fits. With no buffer it measures.
typedef struct ByteWriter {
    unsigned char *bytes;
    size_t capacity, size;
    uint64_t hash; // 64-bit FNV-1a of the bytes so far
} ByteWriter;

// Reads past the end give 0 and set `failed`, so a caller can check once.
typedef struct ByteReader {
    const unsigned char *bytes;
    size_t size, at;
    bool failed;
} ByteReader;

ByteWriter sure_writer(void *bytes, size_t capacity);
void sure_write_uint(ByteWriter *writer, uint64_t value, int byte_count);
// Writes -0 as 0, so that equal numbers have equal bytes.
void sure_write_double(ByteWriter *writer, double value);
void sure_write_vec(ByteWriter *writer, SureVec2 value);
// Ends the bytes with their checksum, and returns their size.
size_t sure_write_checksum(ByteWriter *writer);

// A reader of all but the checksum. It has failed already when the checksum is wrong.
ByteReader sure_checked_reader(const void *bytes, size_t size);
uint64_t sure_read_uint(ByteReader *reader, int byte_count);
double sure_read_double(ByteReader *reader);
SureVec2 sure_read_vec(ByteReader *reader);

#endif
