// The few conversions that the core asks of the C library. wasi-libc's are a sixth of the whole
// module and need a file system from the host, while JavaScript already rounds decimals correctly.
#include "bridge.h"

#include <stdarg.h>
#include <string.h>

double FROM_JS(parse_number)(const char *text);

// Writes `decimals` places and an exponent; with -1, the shortest text that reads back.
void FROM_JS(print_number)(double value, int decimals, char *text, size_t capacity);

// The core checks the syntax itself, so these two never need to say where a number ended.
double strtod(const char *text, char **end)
{
    (void)end;
    return parse_number(text);
}

long strtol(const char *text, char **end, int base)
{
    (void)end, (void)base;
    return (long)parse_number(text);
}

typedef struct Output {
    char *text;
    size_t capacity, length;
} Output;

typedef struct Conversion {
    char letter, padding;
    int width, precision; // the precision is -1 when none is given
    bool wide;            // long long; in WebAssembly, long and size_t are as wide as int
} Conversion;

static void put(Output *out, char c)
{
    if (out->length + 1 < out->capacity) {
        out->text[out->length] = c;
    }
    out->length++;
}

static int read_count(const char **format, va_list *arguments)
{
    if (**format == '*') {
        ++*format;
        return va_arg(*arguments, int);
    }
    int count = 0;
    for (; **format >= '0' && **format <= '9'; ++*format) {
        count = count * 10 + (**format - '0');
    }
    return count;
}

// Reads what follows a %, and leaves `format` at its last letter.
static Conversion read_conversion(const char **format, va_list *arguments)
{
    Conversion conversion = {.padding = **format == '0' ? '0' : ' ', .precision = -1};
    conversion.width = read_count(format, arguments);
    if (**format == '.') {
        ++*format;
        conversion.precision = read_count(format, arguments);
    }
    for (; **format == 'l' || **format == 'z'; ++*format) {
        conversion.wide = conversion.wide || (*format)[1] == 'l';
    }
    conversion.letter = **format;
    return conversion;
}

// Writes backward from `end`, and returns the start.
static char *print_integer(Conversion conversion, va_list *arguments, char *end)
{
    bool is_signed = conversion.letter == 'd';
    unsigned base = conversion.letter == 'x' ? 16 : 10;
    uint64_t value = conversion.wide ? va_arg(*arguments, uint64_t)
                     : is_signed     ? (uint64_t)va_arg(*arguments, int)
                                     : va_arg(*arguments, unsigned);
    bool negative = is_signed && (int64_t)value < 0;
    value = negative ? -value : value;
    do {
        *--end = "0123456789abcdef"[value % base];
    } while (value /= base);
    if (negative) {
        *--end = '-';
    }
    return end;
}

static void convert(Output *out, Conversion conversion, va_list *arguments)
{
    char room[40] = "%";
    const char *text = room;
    size_t most = SIZE_MAX;
    if (conversion.letter == 's') {
        text = va_arg(*arguments, const char *);
        most = (size_t)conversion.precision;
    } else if (conversion.letter == 'c') {
        room[0] = (char)va_arg(*arguments, int);
    } else if (strchr("dux", conversion.letter)) {
        text = print_integer(conversion, arguments, room + sizeof room - 1);
    } else if (strchr("efg", conversion.letter)) {
        int decimals = conversion.letter == 'e' ? conversion.precision : -1;
        print_number(va_arg(*arguments, double), decimals, room, sizeof room);
    }
    size_t length = 0;
    while (length < most && text[length]) {
        length++;
    }
    for (size_t i = length; i < (size_t)conversion.width; i++) {
        put(out, conversion.padding);
    }
    for (size_t i = 0; i < length; i++) {
        put(out, text[i]);
    }
}

int vsnprintf(char *text, size_t capacity, const char *format, va_list given)
{
    Output out = {text, capacity, 0};
    va_list arguments;
    va_copy(arguments, given);
    for (; *format; format++) {
        if (*format == '%') {
            format++;
            convert(&out, read_conversion(&format, &arguments), &arguments);
        } else {
            put(&out, *format);
        }
    }
    va_end(arguments);
    if (capacity > 0) {
        text[out.length < capacity ? out.length : capacity - 1] = '\0';
    }
    return (int)out.length;
}

int snprintf(char *text, size_t capacity, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    int length = vsnprintf(text, capacity, format, arguments);
    va_end(arguments);
    return length;
}
