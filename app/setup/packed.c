#include "setup/packed.h"

#include "surefoot/number.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

SurePackDef packed_def(const Setup *setup)
{
    SurePackDef def = {.tuning = &setup->rules.tuning};
    if (arguments_has(setup->request.arguments, "spawn")) {
        def.spawn = &setup->game.spawn;
    }
    return def;
}

void *packed_bytes(const SureLevel *level, const SurePackDef *def, size_t *size, SureError *error)
{
    *size = sure_level_pack(level, def, NULL, 0, error);
    if (*size == 0) {
        return NULL;
    }
    void *bytes = malloc(*size);
    if (!bytes) {
        app_set_error(error, "out of memory");
        return NULL;
    }
    sure_level_pack(level, def, bytes, *size, NULL);
    return bytes;
}

SureLevel *packed_open(const char *path)
{
    SureFileData data;
    // A pipe can be read only once.
    if (sure_file_identity(path).is_stream || !sure_files_read(NULL, path, &data, NULL)) {
        return NULL;
    }
    SureLevel *pack = sure_level_unpack(data.bytes, data.size, NULL, NULL, NULL);
    sure_files_release(NULL, &data);
    return pack;
}

// What follows `word` in the next of a level's options that starts with it, or NULL.
static const char *next_option(const char *lines, const char *word)
{
    while (lines && strncmp(lines, word, strlen(word)) != 0) {
        lines = strchr(lines, '\n');
        lines = lines ? lines + 1 : NULL;
    }
    return lines ? lines + strlen(word) : NULL;
}

static bool has_option(const SureLevel *pack, const char *word, const char *value)
{
    const char *found = next_option(pack->options, word);
    for (; found; found = next_option(strchr(found, '\n'), word)) {
        if (strcspn(found, "\n") == strlen(value) && strncmp(found, value, strlen(value)) == 0) {
            return true;
        }
    }
    return false;
}

static bool has_mechanics(const SureLevel *pack)
{
    return has_option(pack, "mechanics ", "on");
}

double packed_scale(const SureLevel *pack)
{
    const char *text = next_option(pack->options, "scale ");
    double scale = 1;
    if (text && sure_number_parse(text, strcspn(text, "\n"), &scale) && scale > 0) {
        return scale;
    }
    return 1;
}

static bool packs_alike(const SureLevel *pack, const Setup *source)
{
    SureError unwanted;
    SurePackDef def = packed_def(source);
    size_t old_size = 0;
    size_t new_size = 0;
    void *old_bytes = packed_bytes(pack, NULL, &old_size, &unwanted);
    void *new_bytes = packed_bytes(source->level, &def, &new_size, &unwanted);
    bool is_same = old_bytes && new_bytes && old_size == new_size &&
                   memcmp(old_bytes, new_bytes, old_size) == 0;
    free(old_bytes);
    free(new_bytes);
    return is_same;
}

bool packed_is_copy(const SureLevel *pack, const char *source, const Arguments *arguments)
{
    Arguments same_part = {.given = calloc((size_t)arguments->count + 1, sizeof(Argument))};
    if (!same_part.given) {
        return false;
    }
    for (int i = 0; i < arguments->count; i++) {
        const char *name = arguments->given[i].name;
        if (strcmp(name, "stage") != 0 && strcmp(name, "level") != 0) {
            same_part.given[same_part.count++] = arguments->given[i];
        }
    }
    char level_name[SURE_MAX_PATH];
    const char *line = next_option(pack->options, "level ");
    if (line) {
        snprintf(level_name, sizeof level_name, "%.*s", (int)strcspn(line, "\n"), line);
        same_part.given[same_part.count++] = (Argument){"level", level_name};
    } else if (*pack->stage) {
        same_part.given[same_part.count++] = (Argument){"stage", pack->stage};
    }
    same_part.level = source;
    SetupRequest request = setup_request(&same_part);
    Setup *setup = setup_load(&request, NULL);
    bool is_copy = setup && packs_alike(pack, setup);
    setup_destroy(setup);
    free(same_part.given);
    return is_copy;
}

bool packed_check_switches(const Setup *setup, SureError *error)
{
    const SureLevel *pack = setup->level;
    if (!pack->is_packed) {
        return true;
    }
    const Arguments *arguments = setup->request.arguments;
    const char *stage = arguments_text(arguments, "stage");
    if (arguments_has(arguments, "plain") && has_mechanics(pack)) {
        return app_fail(error,
                        "%s: it was packed with mechanics; use %s, or pack that with --plain",
                        setup->level_path, pack->name);
    }
    if (stage && strcmp(stage, ALL_STAGES) == 0 && *pack->stage) {
        return app_fail(error, "%s: it has only the stage %s; use %s for all of them",
                        setup->level_path, pack->stage, pack->name);
    }
    return true;
}

void packed_leave_reading(SureLevelOptions *options)
{
    options->level = options->stage = NULL;
    options->override_count = options->rule_count = 0;
}

// The first tunable in which the hero is not the pack's, when only a file that nobody named made it
// so. Otherwise NULL.
static const char *first_unasked_change(const Setup *setup)
{
    const Arguments *arguments = setup->request.arguments;
    if (!setup->request.character_is_found || arguments_has(arguments, "preset") ||
        arguments_has(arguments, "set") || arguments_has(arguments, "scale")) {
        return NULL;
    }
    for (int i = 0; i < sure_tunable_count(); i++) {
        const char *key = sure_tunable_at(i)->key;
        if (sure_tuning_get(&setup->rules.tuning, key) !=
            sure_tuning_get(&setup->level->tuning, key)) {
            return key;
        }
    }
    return NULL;
}

bool packed_warning(const Setup *setup, int index, char warning[PACKED_WARNING_SIZE])
{
    const SureLevel *pack = setup->level;
    const SureReplay *input = setup->request.input;
    if (!pack->is_packed || (input && sure_replay_header(input))) {
        return false;
    }
    if (has_mechanics(pack) && setup->scale != packed_scale(pack) && index-- == 0) {
        snprintf(warning, PACKED_WARNING_SIZE,
                 "the hero has a scale of %g, but springs and other things keep the %g that they "
                 "were packed with",
                 setup->scale, packed_scale(pack));
        return true;
    }
    const char *key = first_unasked_change(setup);
    if (key && index-- == 0) {
        snprintf(warning, PACKED_WARNING_SIZE,
                 "the hero of %.400s is used, whose %s is not the pack's; pack %.200s again for a "
                 "game to get it",
                 setup->request.character, key, pack->name);
        return true;
    }
    const SureCharacterFile *character = setup->character;
    for (int i = 0; character && i < character->rule_count; i++) {
        const SureLevelRule *rule = &character->rules[i];
        if (!has_option(pack, "rule ", rule->text) && index-- == 0) {
            snprintf(warning, PACKED_WARNING_SIZE,
                     "%.400s:%d: the pack was made without the rule \"%.300s\"; pack %.200s again "
                     "for it to count",
                     setup->request.character, rule->line, rule->text, pack->name);
            return true;
        }
    }
    return false;
}
