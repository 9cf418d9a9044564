// The C library rounds correctly, and only its decimal mark depends on the locale. So it is never
// shown one: numbers go to it as whole digits with an exponent, and its own mark is skipped.
#include "base/exact.h"

#include "base/ascii.h"
#include "base/assert.h"
#include "surefoot/number.h"

#include <float.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

// No more than 768 digits can bear on how a double rounds, beyond whether the rest are all 0.
enum {
    DECIMAL_DIGITS = 770
};

enum {
    EXACT_DIGITS = 15,      // a double holds every whole number of this many digits
    EXACT_EXPONENT = 22,    // and every power of ten up to this one
    ROUND_TRIP_DIGITS = 17, // this many tell any two doubles apart
    MOST_EXPONENT = 9999    // past this, any digits give 0 or infinity
};

// The whole number `digits` times ten to the `exponent`.
typedef struct Decimal {
    char digits[DECIMAL_DIGITS + 32];
    int count;
    long long exponent;
} Decimal;

static double decimal_value(Decimal *decimal)
{
    if (decimal->count <= EXACT_DIGITS && llabs(decimal->exponent) <= EXACT_EXPONENT) {
        // Both the digits and the power are exact, so one operation rounds correctly.
        double whole = 0;
        double power = 1;
        for (int i = 0; i < decimal->count; i++) {
            whole = whole * 10 + (decimal->digits[i] - '0');
        }
        for (long long i = llabs(decimal->exponent); i > 0; i--) {
            power *= 10;
        }
        return decimal->exponent < 0 ? whole / power : whole * power;
    }
    long long exponent = decimal->exponent;
    if (exponent < -MOST_EXPONENT) {
        exponent = -MOST_EXPONENT;
    } else if (exponent > MOST_EXPONENT) {
        exponent = MOST_EXPONENT;
    }
    SURE_ASSERT(decimal->count <= DECIMAL_DIGITS);
    snprintf(decimal->digits + decimal->count, 16, "e%d", (int)exponent);
    return decimal->count ? strtod(decimal->digits, NULL) : 0;
}

// Reads digits with at most one point among them. Returns where they end, or NULL if there are
// none.
static const char *scan_mantissa(const char *at, const char *end, Decimal *decimal)
{
    bool any = false;
    bool fraction = false;
    for (; at < end && (ascii_is_digit(*at) || (*at == '.' && !fraction)); at++) {
        if (*at == '.') {
            fraction = true;
            continue;
        }
        any = true;
        decimal->exponent -= fraction;
        if (decimal->count == DECIMAL_DIGITS) {
            decimal->exponent++;
            if (*at != '0') {
                decimal->digits[DECIMAL_DIGITS - 1] = '1';
            }
        } else if (decimal->count > 0 || *at != '0') {
            decimal->digits[decimal->count++] = *at;
        }
    }
    return any ? at : NULL;
}

static const char *scan_sign(const char *at, const char *end, bool *negative)
{
    *negative = at < end && *at == '-';
    return at < end && (*at == '-' || *at == '+') ? at + 1 : at;
}

static const char *scan_exponent(const char *at, const char *end, Decimal *decimal)
{
    if (at == end || (*at != 'e' && *at != 'E')) {
        return at;
    }
    bool negative = false;
    const char *first = scan_sign(at + 1, end, &negative);
    long long exponent = 0;
    for (at = first; at < end && ascii_is_digit(*at); at++) {
        exponent = exponent < 1000000000000 ? exponent * 10 + (*at - '0') : exponent;
    }
    decimal->exponent += negative ? -exponent : exponent;
    return at > first ? at : NULL;
}

bool sure_number_parse(const char *text, size_t length, double *value)
{
    if (!text) {
        return false;
    }
    const char *end = text + length;
    Decimal decimal;
    decimal.count = 0;
    decimal.exponent = 0;
    bool negative = false;
    const char *at = scan_mantissa(scan_sign(text, end, &negative), end, &decimal);
    if (!at || scan_exponent(at, end, &decimal) != end) {
        return false;
    }
    double size = decimal_value(&decimal);
    if (size > DBL_MAX) {
        return false;
    }
    *value = negative ? -size : size;
    return true;
}

// Rounds a positive number to `count` significant digits.
static void round_to_digits(double size, int count, Decimal *decimal)
{
    char printed[64];
    snprintf(printed, sizeof printed, "%.*e", count - 1, size);
    const char *mark = strrchr(printed, 'e');
    SURE_ASSERT(mark);
    decimal->count = 0;
    for (const char *at = printed; at < mark; at++) {
        if (ascii_is_digit(*at)) {
            decimal->digits[decimal->count++] = *at;
        }
    }
    decimal->exponent = strtol(mark + 1, NULL, 10) - (count - 1);
}

static void lay_out_decimal(const Decimal *decimal, char *text)
{
    int point = decimal->count + (int)decimal->exponent; // digits before the point
    bool scientific = point > 17 || point < -5;
    int before = scientific ? 1 : point;
    int last = decimal->count > before ? decimal->count : before;
    for (int i = before > 0 ? 0 : before - 1; i < last; i++) {
        if (i == before) {
            *text++ = '.';
        }
        *text++ = (char)(i >= 0 && i < decimal->count ? decimal->digits[i] : '0');
    }
    *text = '\0';
    if (scientific) {
        snprintf(text, 8, "e%d", (point - 1) % 1000);
    }
}

const char *sure_number_format(double value, char text[SURE_NUMBER_SIZE])
{
    double size = value < 0 ? -value : value;
    char *at = text;
    if (value < 0) {
        *at++ = '-';
    }
    if (size == 0 || !(size <= DBL_MAX)) {
        const char *word = "nan";
        if (size == 0) {
            word = "0";
        } else if (size > DBL_MAX) {
            word = "inf";
        }
        snprintf(at, 4, "%s", word);
        return text;
    }
    Decimal decimal;
    int count = 0;
    do {
        round_to_digits(size, ++count, &decimal);
    } while (count < ROUND_TRIP_DIGITS && decimal_value(&decimal) != size);
    lay_out_decimal(&decimal, at);
    return text;
}
