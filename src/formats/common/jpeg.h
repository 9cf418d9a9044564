// stb_image before 2.28 writes out of bounds when a JPEG's Huffman table has too many codes. This
// finds such a file, so that it is refused as damaged.
#ifndef SURE_FORMATS_JPEG_H
#define SURE_FORMATS_JPEG_H

#include "surefoot/files.h"

#include <stdint.h>

enum {
    JPEG_MARKER = 0xff,
    JPEG_HUFFMAN_TABLES = 0xc4,
    JPEG_FIRST_RESTART = 0xd0,
    JPEG_START = 0xd8,
    JPEG_END = 0xd9,
    JPEG_CODE_LENGTHS = 16,
    JPEG_MAX_CODES = 256
};

// Each table from `at` to `end` is a name, a count of codes for each length, and a byte a code.
static inline bool jpeg_tables_overflow(SureFileData data, size_t at, size_t end)
{
    const uint8_t *bytes = data.bytes;
    while (at < end) {
        size_t codes = 0;
        for (size_t i = at + 1; i <= at + JPEG_CODE_LENGTHS && i < data.size; i++) {
            codes += bytes[i];
        }
        if (codes > JPEG_MAX_CODES) {
            return true;
        }
        at += 1 + JPEG_CODE_LENGTHS + codes;
    }
    return false;
}

static inline bool jpeg_is_unsafe(SureFileData data)
{
    const uint8_t *bytes = data.bytes;
    size_t at = 0;
    while (at < data.size && bytes[at] == JPEG_MARKER) {
        at++;
    }
    if (at == 0 || at == data.size || bytes[at] != JPEG_START) {
        return false;
    }
    for (at++; at + 3 < data.size; at++) {
        int kind = bytes[at + 1];
        if (bytes[at] != JPEG_MARKER || kind == 0 || kind == JPEG_MARKER ||
            (kind >= JPEG_FIRST_RESTART && kind <= JPEG_START)) {
            continue; // pixels, padding or a marker with no segment
        }
        size_t end = at + 2 + ((size_t)bytes[at + 2] << 8 | bytes[at + 3]);
        if (kind == JPEG_END) {
            return false;
        }
        if (kind == JPEG_HUFFMAN_TABLES && jpeg_tables_overflow(data, at + 4, end)) {
            return true;
        }
        at = end - 1;
    }
    return false;
}

#endif
