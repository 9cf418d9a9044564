// How a level is read, as the lines that a replay carries. docs/replays.md lists them.
#include "base/error.h"
#include "base/memory.h"
#include "surefoot/level.h"
#include "surefoot/number.h"
#include "surefoot/replay.h"

#include <string.h>

// What the program's --scale allows.
static const double LEAST_SCALE = 0.01;
static const double MOST_SCALE = 1000;

// The version of the format that brought mechanics and rules.
static const int MECHANICS_VERSION = 2;

static const char *word_for(SureMeaning meaning)
{
    return meaning == SURE_MEANS_NOTHING ? "ignore" : sure_meaning_name(meaning);
}

// Measures all that it is given, and stores it when it has somewhere to.
typedef struct LinePrinter {
    char *text;
    size_t length;
} LinePrinter;

static void print_line(LinePrinter *printer, const char *word, const char *value)
{
    const char *parts[] = {word, " ", value, "\n"};
    for (size_t i = 0; i < sizeof parts / sizeof *parts; i++) {
        size_t length = parts[i] == value ? strcspn(value, "\r\n") : strlen(parts[i]);
        if (printer->text) {
            memcpy(printer->text + printer->length, parts[i], length);
        }
        printer->length += length;
    }
}

static size_t print_options(LinePrinter printer, const SureLevelOptions *options)
{
    if (options->mechanics) {
        print_line(&printer, "mechanics", "on");
    }
    if (options->scale != 0 && options->scale != 1) {
        char number[SURE_NUMBER_SIZE];
        print_line(&printer, "scale", sure_number_format(options->scale, number));
    }
    if (options->level && *options->level) {
        print_line(&printer, "level", options->level);
    }
    if (options->stage && *options->stage) {
        print_line(&printer, "stage", options->stage);
    }
    for (int i = 0; i < options->override_count; i++) {
        print_line(&printer, word_for(options->overrides[i].meaning), options->overrides[i].what);
    }
    for (int i = 0; i < options->rule_count; i++) {
        print_line(&printer, "rule", options->rules[i].text);
    }
    return printer.length;
}

size_t sure_level_options_write(const SureLevelOptions *options, char *text, size_t capacity)
{
    size_t length = print_options((LinePrinter){NULL, 0}, options);
    if (capacity > length) {
        print_options((LinePrinter){text, 0}, options);
        text[length] = '\0';
    }
    return length;
}

// The options, and what they point to.
typedef struct OwnedOptions {
    SureLevelOptions options; // first, so that a pointer to them is one to this
    SureAllocator allocator;
    SureOverride *overrides;
    SureLevelRule *rules;
    char *text;
    size_t line_count, text_size;
} OwnedOptions;

static void take_override(OwnedOptions *owned, const char *word, const char *value)
{
    for (int i = SURE_MEANS_NOTHING; i <= SURE_MEANS_SPAWN; i++) {
        if (strcmp(word, word_for((SureMeaning)i)) == 0) {
            owned->overrides[owned->options.override_count++] =
                (SureOverride){(SureMeaning)i, value};
        }
    }
}

// Other lines are passed over, since a game may keep its own there.
static void take_line(OwnedOptions *owned, int version, const char *word, const char *value)
{
    SureLevelOptions *options = &owned->options;
    double scale = 0;
    if (strcmp(word, "level") == 0) {
        options->level = value;
    } else if (strcmp(word, "scale") == 0 && sure_number_parse(value, strlen(value), &scale) &&
               scale >= LEAST_SCALE && scale <= MOST_SCALE) {
        options->scale = scale;
    } else if (version >= MECHANICS_VERSION && strcmp(word, "mechanics") == 0) {
        options->mechanics = strcmp(value, "on") == 0;
    } else if (version >= MECHANICS_VERSION && strcmp(word, "stage") == 0) {
        options->stage = value;
    } else if (version >= MECHANICS_VERSION && strcmp(word, "rule") == 0) {
        owned->rules[options->rule_count++] = (SureLevelRule){value, "the replay", 0};
    } else if (version >= MECHANICS_VERSION || strcmp(word, "spawn") != 0) {
        take_override(owned, word, value);
    }
}

static void take_lines(OwnedOptions *owned, int version)
{
    for (char *line = owned->text; *line;) {
        char *end = line + strcspn(line, "\n");
        char *next = *end ? end + 1 : end;
        *end = '\0';
        char *space = strchr(line, ' ');
        if (space) {
            *space = '\0';
            take_line(owned, version, line, space + 1 + strspn(space + 1, " "));
        }
        line = next;
    }
}

static size_t count_lines(const char *text)
{
    size_t count = 1;
    for (; *text; text++) {
        count += *text == '\n';
    }
    return count;
}

SureLevelOptions *sure_level_options_from_replay(const SureReplay *replay,
                                                 const SureAllocator *allocator, SureError *error)
{
    const SureReplayHeader *header = sure_replay_header(replay);
    if (!header) {
        sure_set_error(error, SURE_ERROR_ARGUMENT, "a script does not say how its level is read");
        return NULL;
    }
    SureAllocator chosen = allocator ? *allocator : (SureAllocator){0};
    OwnedOptions *owned = sure_allocate(&chosen, 1, sizeof *owned, error);
    if (!owned) {
        return NULL;
    }
    *owned = (OwnedOptions){.options = sure_level_options_default(),
                            .allocator = chosen,
                            .line_count = count_lines(header->options),
                            .text_size = strlen(header->options) + 1};
    owned->overrides = sure_allocate(&chosen, owned->line_count, sizeof(SureOverride), error);
    owned->rules = sure_allocate(&chosen, owned->line_count, sizeof(SureLevelRule), error);
    owned->text = sure_allocate(&chosen, owned->text_size, 1, error);
    SureLevelOptions *options = &owned->options;
    if (!owned->overrides || !owned->rules || !owned->text) {
        sure_level_options_destroy(options);
        return NULL;
    }
    options->overrides = owned->overrides;
    options->rules = owned->rules;
    options->scale = 1;
    options->tick_rate = header->tick_rate;
    options->body = header->tuning.body;
    options->allocator = chosen;
    memcpy(owned->text, header->options, owned->text_size);
    take_lines(owned, sure_replay_version(replay));
    return options;
}

void sure_level_options_destroy(SureLevelOptions *options)
{
    if (!options) {
        return;
    }
    OwnedOptions *owned = (OwnedOptions *)options;
    SureAllocator allocator = owned->allocator;
    sure_release(&allocator, owned->overrides, owned->line_count, sizeof(SureOverride));
    sure_release(&allocator, owned->rules, owned->line_count, sizeof(SureLevelRule));
    sure_release(&allocator, owned->text, owned->text_size, 1);
    sure_release(&allocator, owned, 1, sizeof *owned);
}
