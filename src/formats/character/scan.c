// Splits the text of a character file into settings, and notes where each stands, for saving.
#include "formats/character/settings.h"

#include "base/assert.h"
#include "formats/common/names.h"
#include "formats/common/quotes.h"
#include "surefoot/character_file.h"

#include <string.h>

typedef struct Span {
    const char *start, *end;
} Span;

typedef struct Scanner {
    SureSettings *settings;
    const char *text, *next, *end;
    Span line, content; // the current line, and its part without indentation or comment
    const char *heading;
    int number, capacity;
} Scanner;

static bool starts_with(Span span, const char *text)
{
    return (size_t)(span.end - span.start) >= strlen(text) &&
           memcmp(span.start, text, strlen(text)) == 0;
}

static bool is_blank(char c)
{
    return c == ' ' || c == '\t' || c == '\f' || c == '\v';
}

// Text that was pasted from a web page brings no-break spaces with it.
static Span trim(Span span)
{
    while (span.start < span.end && (is_blank(*span.start) || starts_with(span, "\xC2\xA0"))) {
        span.start += is_blank(*span.start) ? 1 : 2;
    }
    while (span.start < span.end) {
        bool no_break = span.end - span.start > 1 && memcmp(span.end - 2, "\xC2\xA0", 2) == 0;
        if (!no_break && !is_blank(span.end[-1])) {
            break;
        }
        span.end -= no_break ? 2 : 1;
    }
    return span;
}

static const char *find_any(Span span, const char *characters)
{
    while (span.start < span.end && !strchr(characters, *span.start)) {
        span.start++;
    }
    return span.start;
}

// Where the quotation that a span opens with ends, or its start. `inside` gets what is quoted.
static const char *after_quotation(Span span, Span *inside)
{
    TextSpan quoted;
    size_t length =
        sure_quotation((TextSpan){span.start, (size_t)(span.end - span.start)}, &quoted);
    if (length > 0) {
        *inside = (Span){quoted.at, quoted.at + quoted.length};
    }
    return span.start + length;
}

// A comment's mark needs a space beside it, or a number before it, so that `hero#2.png` is a path.
static const char *find_comment(Span span)
{
    bool is_number = true;
    for (const char *at = span.start; at < span.end; at++) {
        bool apart = at == span.start || is_blank(at[-1]);
        bool ends_number = is_number && at + 1 < span.end && !strchr("0123456789", at[1]);
        if ((*at == '#' || *at == ';') &&
            (apart || ends_number || at + 1 == span.end || is_blank(at[1]))) {
            return at;
        }
        if (apart && starts_with((Span){at, span.end}, "// ")) {
            return at;
        }
        is_number = is_number && strchr("0123456789.,-", *at);
    }
    return span.end;
}

// What follows the = of a line, without its comment.
static Span value_of(Span line)
{
    const char *sign = find_any(line, "=:");
    Span value = trim((Span){sign + (sign < line.end), line.end});
    Span inside;
    value.end = find_comment((Span){after_quotation(value, &inside), value.end});
    return trim(value);
}

static Span content_of(Span line)
{
    line = trim(line);
    if (starts_with(line, "//")) {
        return (Span){line.start, line.start};
    }
    const char *sign = find_any(line, "=:#;");
    bool has_value = sign < line.end && (*sign == '=' || *sign == ':');
    return trim((Span){line.start, has_value ? value_of(line).end : find_comment(line)});
}

static const char *keep(const Scanner *scanner, Span span)
{
    return sure_arena_format(scanner->settings->arena, "%.*s", (int)(span.end - span.start),
                             span.start);
}

// The same for names and lists, in which a no-break space is a space.
static const char *keep_words(const Scanner *scanner, Span span)
{
    char *words =
        sure_arena_allocate(scanner->settings->arena, (size_t)(span.end - span.start) + 1, 1);
    for (char *out = words; out && span.start < span.end; span.start++) {
        bool no_break = starts_with(span, "\xC2\xA0");
        *out++ = (char)(no_break ? ' ' : *span.start);
        span.start += no_break;
    }
    return words ? words : "";
}

static bool refuse_line(Scanner *scanner, const char *cause)
{
    return sure_settings_fail(scanner->settings, &(SureSetting){.line = scanner->number}, "%s",
                              cause);
}

static SureSetting *add_setting(Scanner *scanner)
{
    SureSettings *settings = scanner->settings;
    if (settings->count == scanner->capacity) {
        sure_set_error_at(settings->error, SURE_ERROR_LIMIT, settings->path, scanner->number, 0,
                          "the limit is %d settings and sections", SURE_MAX_SETTINGS);
        return NULL;
    }
    SURE_ASSERT(settings->count < scanner->capacity);
    SureSetting *setting = &settings->items[settings->count++];
    *setting = (SureSetting){.heading = scanner->heading,
                             .section = scanner->heading,
                             .line = scanner->number,
                             .line_start = (size_t)(scanner->line.start - scanner->text),
                             .line_end = (size_t)(scanner->line.end - scanner->text)};
    return setting;
}

static bool take_heading(Scanner *scanner)
{
    Span content = scanner->content;
    const char *close = find_any(content, "]");
    Span rest = {close + (close < content.end), content.end};
    rest.end = find_comment(rest);
    if (close == content.end || trim(rest).start < rest.end) {
        return refuse_line(scanner, "a section is a name in brackets on a line of its own, such "
                                    "as [jump]");
    }
    scanner->heading = keep(scanner, trim((Span){content.start + 1, close}));
    // Many INI writers allow no key outside a section.
    if (sure_name_is(scanner->heading, "character general hero")) {
        scanner->heading = "";
    }
    return add_setting(scanner) != NULL;
}

static void next_line(Scanner *scanner)
{
    const char *line_end = find_any((Span){scanner->next, scanner->end}, "\r\n");
    scanner->line = (Span){scanner->next, line_end};
    scanner->content = content_of(scanner->line);
    scanner->number++;
    scanner->next = line_end;
    if (starts_with((Span){line_end, scanner->end}, "\r\n")) {
        scanner->next += 2;
    } else if (line_end < scanner->end) {
        scanner->next++;
    }
}

static bool take_setting(Scanner *scanner)
{
    Span key = {scanner->content.start, find_any(scanner->content, "=:")};
    if (key.end == scanner->content.end) {
        return refuse_line(scanner, "expected `key = value` or a [section]");
    }
    SureSetting *setting = add_setting(scanner);
    if (!setting) {
        return false;
    }
    const char *dot = find_any(key, ".");
    if (dot < key.end) {
        setting->section = keep(scanner, trim((Span){key.start, dot}));
        key.start = dot + 1;
    }
    setting->key = keep_words(scanner, trim(key));
    // `preset` is in no section, even on a line that was added at the end of the file.
    if (sure_name_is(setting->key, "preset")) {
        setting->section = "";
    }
    Span value = value_of(scanner->content);
    Span inside = value;
    if (after_quotation(value, &inside) != value.end) {
        inside = value; // the quotes enclose only part of it
    }
    bool is_list = sure_name_is(setting->section, "clips input");
    setting->value = is_list ? keep_words(scanner, inside) : keep(scanner, inside);
    setting->value_start = (size_t)(value.start - scanner->text);
    setting->value_end = (size_t)(value.end - scanner->text);
    return true;
}

static bool take_line(Scanner *scanner)
{
    if (scanner->content.start == scanner->content.end) {
        return true;
    }
    if (starts_with(scanner->content, "[")) {
        return take_heading(scanner);
    }
    return take_setting(scanner);
}

// The overrides of [level] add up; any other key replaces its earlier self.
static void mark_replaced(SureSettings *settings)
{
    for (int i = 0; i < settings->count; i++) {
        SureSetting *setting = &settings->items[i];
        if (!setting->key || sure_name_is(setting->section, "level")) {
            continue;
        }
        for (int j = i + 1; j < settings->count && !setting->replaced_on; j++) {
            if (sure_setting_has_name(&settings->items[j], setting->section, setting->key)) {
                setting->replaced_on = settings->items[j].line;
            }
        }
    }
}

static int most_settings(const SureSource *source)
{
    int lines = 1;
    for (size_t i = 0; i < source->length && lines < SURE_MAX_SETTINGS; i++) {
        lines += source->text[i] == '\n' || source->text[i] == '\r';
    }
    return lines;
}

bool sure_settings_read(SureSettings *settings, const SureSource *source, SureArena *arena,
                        SureError *error)
{
    *settings = (SureSettings){.path = source->path, .arena = arena, .error = error};
    if (source->length > SURE_MAX_CHARACTER_FILE_SIZE) {
        return sure_fail_at(error, SURE_ERROR_LIMIT, source->path, 0, 0,
                            "this is larger than a character file may be, which is 1 MB");
    }
    size_t start = sure_source_start(source);
    if (start < source->length && strchr("{<", source->text[start])) {
        return sure_settings_fail(settings, &(SureSetting){.line = 1},
                                  "this looks like JSON or XML; a character file is an INI file");
    }
    const char *text = source->text;
    Scanner scanner = {.settings = settings,
                       .text = text,
                       .next = text,
                       .end = text + source->length,
                       .heading = "",
                       .capacity = most_settings(source)};
    settings->items = sure_arena_allocate(arena, (size_t)scanner.capacity, sizeof(SureSetting));
    if (!settings->items) {
        return sure_settings_have_memory(settings);
    }
    while (scanner.next < scanner.end) {
        next_line(&scanner);
        if (!take_line(&scanner)) {
            return false;
        }
    }
    mark_replaced(settings);
    return sure_settings_have_memory(settings);
}
