// Splits the text of a character file into settings.
//
// inih decides what is a section, a key or a mistake. It is handed each line already trimmed,
// because by itself it joins an indented line to the one before, keeps a trailing `#` comment and
// cuts a line at 200 bytes. Values are taken from the text, whose places saving needs anyway.
#include "formats/character/settings.h"

#include "formats/common/names.h"
#include "surefoot/character_file.h"

#include <ini.h>
#include <stdio.h>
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
    int failed_on; // the line of an error of our own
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
    static const char *const pairs[][2] = {{"\"", "\""},
                                           {"'", "'"},
                                           {"\xE2\x80\x9C", "\xE2\x80\x9D"},
                                           {"\xE2\x80\x98", "\xE2\x80\x99"}};
    for (size_t i = 0; i < sizeof pairs / sizeof *pairs; i++) {
        size_t mark = strlen(pairs[i][0]);
        if (!starts_with(span, pairs[i][0])) {
            continue;
        }
        for (const char *at = span.start + mark; at < span.end; at++) {
            if (starts_with((Span){at, span.end}, pairs[i][1])) {
                *inside = (Span){span.start + mark, at};
                return at + mark;
            }
        }
    }
    return span.start;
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
    scanner->failed_on = scanner->number;
    return sure_settings_fail(scanner->settings, &(SureSetting){.line = scanner->number}, "%s",
                              cause);
}

static SureSetting *add_setting(Scanner *scanner)
{
    SureSettings *settings = scanner->settings;
    if (settings->count == scanner->capacity) {
        scanner->failed_on = scanner->number;
        sure_set_error_at(settings->error, SURE_ERROR_LIMIT, settings->path, scanner->number, 0,
                          "the limit is %d settings and sections", SURE_MAX_SETTINGS);
        return NULL;
    }
    SureSetting *setting = &settings->items[settings->count++];
    *setting = (SureSetting){.heading = scanner->heading,
                             .section = scanner->heading,
                             .line = scanner->number,
                             .line_start = (size_t)(scanner->line.start - scanner->text),
                             .line_end = (size_t)(scanner->line.end - scanner->text)};
    return setting;
}

// inih reports no heading, and passes over whatever follows one.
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

static char *next_line(char *buffer, int room, void *context)
{
    Scanner *scanner = context;
    if (scanner->next == scanner->end || scanner->failed_on) {
        return NULL;
    }
    Span rest = {scanner->next, scanner->end};
    rest.start = find_any(rest, "\r\n");
    scanner->line = (Span){scanner->next, rest.start};
    scanner->next = rest.start + (starts_with(rest, "\r\n") ? 2 : rest.start < rest.end);
    scanner->number++;

    Span content = scanner->content = content_of(scanner->line);
    if (starts_with(content, "[") && !take_heading(scanner)) {
        return NULL;
    }
    // One byte short of full, or inih would take the next line for the rest of this one.
    (void)snprintf(buffer, (size_t)room - 1, "%.*s", (int)(content.end - content.start),
                   content.start);
    return buffer;
}

static int take_setting(void *context, const char *section, const char *key, const char *cut_value)
{
    (void)section;
    (void)cut_value;
    Scanner *scanner = context;
    SureSetting *setting = add_setting(scanner);
    if (!setting) {
        return 1;
    }
    const char *dot = strchr(key, '.');
    if (dot) {
        setting->section = keep(scanner, trim((Span){key, dot}));
        key = dot + 1;
    }
    setting->key = keep_words(scanner, trim((Span){key, key + strlen(key)}));
    // Appended to a file, it would otherwise fall into the last section.
    if (sure_name_is(setting->key, "preset")) {
        setting->section = "";
    }
    Span value = value_of(scanner->content);
    Span inside = value;
    inside = after_quotation(value, &inside) == value.end ? inside : value;
    bool is_list = sure_name_is(setting->section, "clips input");
    setting->value = is_list ? keep_words(scanner, inside) : keep(scanner, inside);
    setting->value_start = (size_t)(value.start - scanner->text);
    setting->value_end = (size_t)(value.end - scanner->text);
    return 1;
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
    int mistake = ini_parse_stream(next_line, &scanner, take_setting, &scanner);
    if (mistake != 0) {
        return sure_settings_fail(settings, &(SureSetting){.line = mistake},
                                  "expected `key = value` or a [section]");
    }
    mark_replaced(settings);
    return !scanner.failed_on && sure_settings_have_memory(settings);
}
