#include "formats/level/overrides.h"

#include "formats/common/names.h"

#include <limits.h>
#include <string.h>

typedef struct IdRange {
    int64_t first, last;
} IdRange;

typedef struct Override {
    SureMeaning meaning;
    const char *what;
    const char *name; // of the layer, when there are ids
    LIST(IdRange) ids;
    bool matched;
} Override;

static const char *const flags[] = {"--ignore", "--solid", "--one-way",  "--ladder",
                                    "--hazard", "goal",    "checkpoint", "spawn"};

static bool read_id(const char **text, int64_t *id)
{
    const char *at = *text + strspn(*text, " ");
    size_t digits = strspn(at, "0123456789");
    if (digits == 0 || digits > 10) {
        return false;
    }
    for (*id = 0; digits > 0; digits--) {
        *id = *id * 10 + (*at++ - '0');
    }
    *text = at + strspn(at, " ");
    return true;
}

static bool read_ids(Loader *loader, const char *text, Override *override)
{
    for (;; text++) {
        IdRange range;
        if (!read_id(&text, &range.first)) {
            return false;
        }
        range.last = range.first;
        if (*text == '-') {
            text++;
            if (!read_id(&text, &range.last) || range.last < range.first) {
                return false;
            }
        }
        if (!LIST_ADD(&loader->scratch, override->ids, range) || *text != ',') {
            return !*text;
        }
    }
}

static bool prepare(Loader *loader, const SureOverride *given, Override *override)
{
    if ((unsigned)given->meaning > SURE_MEANS_SPAWN || !given->what || !*given->what) {
        return sure_refuse(loader, SURE_ERROR_ARGUMENT, "an override needs a meaning and a name");
    }
    *override = (Override){.meaning = given->meaning, .what = given->what, .name = given->what};
    // A name may hold a colon too, so only a number after it makes it a list.
    const char *colon = strrchr(given->what, ':');
    if (!colon || !strchr("0123456789-,", colon[1 + strspn(colon + 1, " ")])) {
        return true;
    }
    override->name =
        sure_arena_format(&loader->scratch, "%.*s", (int)(colon - given->what), given->what);
    return read_ids(loader, colon + 1, override) ||
           sure_refuse(loader, SURE_ERROR_ARGUMENT,
                       "%s \"%s\": after the colon write numbers and rising ranges, as in "
                       "Tiles:3,7-9",
                       flags[given->meaning], given->what);
}

bool sure_prepare_overrides(Loader *loader)
{
    const SureLevelOptions *options = loader->options;
    if (options->override_count < 0 || (options->override_count > 0 && !options->overrides)) {
        return sure_refuse(loader, SURE_ERROR_ARGUMENT, "the list of overrides is missing");
    }
    loader->overrides =
        sure_arena_allocate(&loader->scratch, (size_t)options->override_count, sizeof(Override));
    for (int i = 0; i < options->override_count && !sure_failed(loader); i++) {
        prepare(loader, &options->overrides[i], &loader->overrides[i]);
    }
    return !sure_failed(loader);
}

// Names that are all punctuation, like the characters of a text level, have to match exactly.
static bool same_name(const char *given, const char *name)
{
    if (sure_name_equals(given, "")) {
        return strcmp(given, name) == 0;
    }
    return sure_name_equals(given, name);
}

static bool names_thing(const char *name, const Thing *thing)
{
    if (same_name(name, thing->name) || same_name(name, thing->type)) {
        return true;
    }
    for (int i = 0; i < thing->tag_count; i++) {
        if (same_name(name, thing->tags[i])) {
            return true;
        }
    }
    const SureProperty *property =
        sure_property_find(thing->properties.items, thing->properties.count, name);
    return property && property->type != SURE_PROPERTY_NULL &&
           sure_property_truth(property) != TRUTH_NO;
}

int sure_override_by_name(Loader *loader, const Thing *thing)
{
    int found = -1;
    for (int i = 0; i < loader->options->override_count; i++) {
        Override *override = &loader->overrides[i];
        if (override->ids.count == 0 && names_thing(override->name, thing)) {
            override->matched = true;
            found = i;
        }
    }
    return found;
}

static int override_by_id(Loader *loader, const char *layer, int64_t id)
{
    int found = -1;
    for (int i = 0; i < loader->options->override_count; i++) {
        Override *override = &loader->overrides[i];
        for (size_t j = 0; j < override->ids.count; j++) {
            IdRange range = override->ids.items[j];
            if (id >= range.first && id <= range.last && same_name(override->name, layer)) {
                override->matched = true;
                found = i;
            }
        }
    }
    return found;
}

bool sure_apply_override(Loader *loader, const LayerRule *layer, const Thing *thing, int64_t id,
                         Verdict *verdict)
{
    if (loader->options->override_count == 0) {
        return false;
    }
    int by_id = override_by_id(loader, layer->name, id);
    int by_name = sure_override_by_name(loader, thing);
    int index = layer->override;
    if (by_id >= 0) {
        index = by_id;
    } else if (by_name >= 0) {
        index = by_name;
    }
    if (index < 0) {
        return false;
    }
    const Override *override = &loader->overrides[index];
    *verdict = (Verdict){.meaning = override->meaning,
                         .reason = {flags[override->meaning], override->what, "says so"},
                         .spawn_rank = override->meaning == SURE_MEANS_SPAWN ? INT_MAX : 0,
                         .overridden = true};
    return true;
}

bool sure_override_matched(const Loader *loader, SureMeaning meaning)
{
    for (int i = 0; i < loader->options->override_count; i++) {
        if (loader->overrides[i].matched && loader->overrides[i].meaning == meaning) {
            return true;
        }
    }
    return false;
}

void sure_warn_of_unused_overrides(Loader *loader)
{
    for (int i = 0; i < loader->options->override_count; i++) {
        const Override *override = &loader->overrides[i];
        if (!override->matched) {
            sure_warn(loader, "%s \"%s\" matches nothing in this level", flags[override->meaning],
                      override->what);
        }
    }
}
