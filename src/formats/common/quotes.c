#include "formats/common/quotes.h"

#include <string.h>

size_t sure_quotation(TextSpan text, TextSpan *inside)
{
    static const char *const pairs[][2] = {{"\"", "\""},
                                           {"'", "'"},
                                           {"\xE2\x80\x9C", "\xE2\x80\x9D"},
                                           {"\xE2\x80\x98", "\xE2\x80\x99"}};
    for (size_t i = 0; i < sizeof pairs / sizeof *pairs; i++) {
        size_t mark = strlen(pairs[i][0]);
        if (text.length < mark || memcmp(text.at, pairs[i][0], mark) != 0) {
            continue;
        }
        for (size_t at = mark; at + mark <= text.length; at++) {
            if (memcmp(text.at + at, pairs[i][1], mark) == 0) {
                *inside = (TextSpan){text.at + mark, at - mark};
                return at + mark;
            }
        }
    }
    return 0;
}
