#include "base/exact.h"

#include "base/ascii.h"
#include "base/spelling.h"
#include "base/words.h"
#include "surefoot/number.h"

#include <string.h>

TextSpan sure_span(const char *text)
{
    return text ? (TextSpan){text, strlen(text)} : (TextSpan){"", 0};
}

size_t sure_span_space_at(TextSpan span, size_t index)
{
    char c = span.at[index];
    if (c == ' ' || (c >= '\t' && c <= '\r')) {
        return 1;
    }
    if (c == '\xC2' && index + 1 < span.length && span.at[index + 1] == '\xA0') {
        return 2;
    }
    return 0;
}

TextSpan sure_span_trim(TextSpan span)
{
    while (span.length > 0 && sure_span_space_at(span, 0)) {
        size_t space = sure_span_space_at(span, 0);
        span = (TextSpan){span.at + space, span.length - space};
    }
    while (span.length > 0) {
        size_t last = span.length > 1 && span.at[span.length - 1] == '\xA0' ? 2 : 1;
        if (sure_span_space_at(span, span.length - last) != last) {
            break;
        }
        span.length -= last;
    }
    return span;
}

TextSpan sure_span_unquote(TextSpan span)
{
    span = sure_span_trim(span);
    if (span.length >= 2 && (span.at[0] == '"' || span.at[0] == '\'') &&
        span.at[span.length - 1] == span.at[0]) {
        return sure_span_trim((TextSpan){span.at + 1, span.length - 2});
    }
    return span;
}

char sure_word_letter(char c)
{
    if (c == '-') {
        return '_';
    }
    return ascii_to_lower(c);
}

bool sure_span_is(TextSpan span, const char *word)
{
    for (size_t i = 0; i < span.length; i++) {
        if (word[i] == '\0' || sure_word_letter(span.at[i]) != word[i]) {
            return false;
        }
    }
    return word[span.length] == '\0';
}

int sure_span_distance(TextSpan span, const char *word)
{
    return sure_spelling_distance(span.at, span.length, word);
}

const char *sure_span_number(TextSpan span, double *value)
{
    if (sure_number_parse(span.at, span.length, value)) {
        return NULL;
    }
    char pointed[64];
    const char *comma = memchr(span.at, ',', span.length);
    if (!comma || span.length > sizeof pointed) {
        return "is not a number";
    }
    size_t before = (size_t)(comma - span.at);
    memcpy(pointed, span.at, span.length);
    pointed[before] = '.';
    double number = 0;
    if (!sure_number_parse(pointed, span.length, &number)) {
        return "is not a number";
    }
    if (span.length - before == 4 && (number >= 1 || number <= -1)) {
        return "has a comma that could be a decimal comma or separate thousands: "
               "use a decimal point, or leave it out";
    }
    *value = number;
    return NULL;
}

ShownText sure_span_shown(TextSpan span)
{
    ShownText shown = {{0}};
    size_t length = span.length;
    if (length > sizeof shown.text - 4) {
        length = sizeof shown.text - 4;
        while (length > 0 && ((unsigned char)span.at[length] & 0xC0) == 0x80) {
            length--; // not in the middle of a UTF-8 character
        }
        memset(shown.text + length, '.', 3);
    }
    for (size_t i = 0; i < length; i++) {
        bool control = (unsigned char)span.at[i] < ' ' || span.at[i] == 0x7F;
        shown.text[i] = (char)(control ? '?' : span.at[i]);
    }
    return shown;
}
