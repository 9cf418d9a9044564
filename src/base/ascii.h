// Classes and case of ASCII characters. Unlike <ctype.h>, these ignore the locale and take a plain
// char. They are inline so that the other libraries and the program can use them too.
#ifndef SURE_BASE_ASCII_H
#define SURE_BASE_ASCII_H

#include <stdbool.h>

static inline bool ascii_is_upper(char c)
{
    return c >= 'A' && c <= 'Z';
}

static inline bool ascii_is_lower(char c)
{
    return c >= 'a' && c <= 'z';
}

static inline bool ascii_is_letter(char c)
{
    return ascii_is_upper(c) || ascii_is_lower(c);
}

static inline bool ascii_is_digit(char c)
{
    return c >= '0' && c <= '9';
}

// A letter, a digit or any byte past ASCII, so that names in other scripts match themselves.
static inline bool ascii_is_word_part(char c)
{
    return ascii_is_letter(c) || ascii_is_digit(c) || (unsigned char)c >= 0x80;
}

static inline char ascii_to_upper(char c)
{
    return (char)(ascii_is_lower(c) ? c - 'a' + 'A' : c);
}

static inline char ascii_to_lower(char c)
{
    if (ascii_is_upper(c)) {
        return (char)(c - 'A' + 'a');
    }
    return c;
}

#endif
