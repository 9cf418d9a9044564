// Reading UTF-8.
#ifndef SURE_BASE_UTF8_H
#define SURE_BASE_UTF8_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

// Reads the character at `in`, and returns its length, or 0 when it is not valid UTF-8.
static inline size_t utf8_decode(const unsigned char *in, size_t left, uint32_t *character)
{
    static const uint32_t least[] = {0, 0, 0x80, 0x800, 0x10000};
    *character = in[0];
    if (in[0] < 0x80) {
        return 1;
    }
    size_t length = 2;
    if (in[0] >= 0xF0) {
        length = 4;
    } else if (in[0] >= 0xE0) {
        length = 3;
    }
    if (in[0] < 0xC0 || in[0] > 0xF4 || length > left) {
        return 0;
    }
    uint32_t code = in[0] & (0x7FU >> length);
    for (size_t i = 1; i < length; i++) {
        if ((in[i] & 0xC0) != 0x80) {
            return 0;
        }
        code = code << 6 | (in[i] & 0x3FU);
    }
    bool is_overlong = code < least[length];
    bool is_surrogate = code >= 0xD800 && code < 0xE000;
    if (is_overlong || is_surrogate || code > 0x10FFFF) {
        return 0;
    }
    *character = code;
    return length;
}

#endif
