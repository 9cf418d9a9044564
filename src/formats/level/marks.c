#include "formats/level/marks.h"

#include "formats/common/names.h"

// When a thing claims several meanings, the first of these wins.
static const SureMeaning precedence[] = {SURE_MEANS_HAZARD,  SURE_MEANS_CHECKPOINT,
                                         SURE_MEANS_GOAL,    SURE_MEANS_LADDER,
                                         SURE_MEANS_ONE_WAY, SURE_MEANS_SOLID};

bool sure_as_last_resort(Loader *loader)
{
    loader->could_be_lenient = true;
    return loader->lenient;
}

static void state(Marks *marks, unsigned says, const char *property, const char *tail)
{
    marks->stated |= says;
    for (int meaning = SURE_MEANS_SOLID; meaning <= SURE_MEANS_SPAWN; meaning++) {
        if (says & MEANING_BIT(meaning)) {
            marks->statements[meaning] = (Reason){marks->voice->property, property, tail};
        }
    }
}

static void deny(Marks *marks, unsigned says, const char *property, const char *tail)
{
    // Tilesets often write out every false property. The one about solidity makes the best reason.
    if (!(marks->denied & MEANING_BIT(SURE_MEANS_SOLID))) {
        marks->denial = (Reason){marks->voice->property, property, tail};
    }
    marks->denied |= says;
}

static void read_property(Loader *loader, Marks *marks, const SureProperty *property)
{
    const unsigned solid = MEANING_BIT(SURE_MEANS_SOLID);
    unsigned says = sure_property_name_says(loader, property->name);
    if (!says) {
        return;
    }
    Truth truth = sure_property_truth(property);
    bool is_text = property->type == SURE_PROPERTY_TEXT && truth == TRUTH_UNKNOWN;
    if (says & SAYS_BODY_TYPE) {
        marks->has_body_type = true;
        if (sure_name_is(property->text, "static")) {
            state(marks, solid, property->name, "is static");
        } else if (*property->text) {
            deny(marks, solid, property->name, "is not static");
        }
    } else if (says & SAYS_FLOATING) {
        marks->floating = truth == TRUTH_YES ? property->name : NULL;
    } else if (says & SAYS_SENSOR) {
        if (truth == TRUTH_YES) {
            deny(marks, solid, property->name, "is true");
        }
    } else if (is_text && *property->text && (says & (SAYS_KIND | solid))) {
        unsigned value = sure_name_says(loader, property->text);
        value |= value & SAYS_PLATFORM ? MEANING_BIT(SURE_MEANS_ONE_WAY) : 0;
        state(marks, value & (ANY_MEANING | SAYS_ENEMY), property->name, "says so");
    } else if (truth == TRUTH_NO && !(says & SAYS_KIND)) {
        deny(marks, says, property->name, "is false");
    } else if (truth == TRUTH_YES) {
        state(marks, says, property->name, "is true");
    } else if (is_text && !*property->text && (says & solid) && sure_as_last_resort(loader)) {
        state(marks, says, property->name, "is there, and nothing else is solid");
    }
}

void sure_read_marks(Loader *loader, const Thing *thing, const Voice *voice, Marks *marks)
{
    *marks = (Marks){.thing = thing, .voice = voice};
    marks->named = sure_name_says(loader, thing->name) | sure_name_says(loader, thing->type);
    for (int i = 0; i < thing->tag_count; i++) {
        marks->named |= sure_name_says(loader, thing->tags[i]);
    }
    for (int i = 0; i < thing->properties.count; i++) {
        read_property(loader, marks, &thing->properties.items[i]);
    }
}

Reason sure_name_that_says(Loader *loader, const Marks *marks, unsigned says)
{
    const Thing *thing = marks->thing;
    if (sure_name_says(loader, thing->name) & says) {
        return (Reason){marks->voice->name, thing->name, NULL};
    }
    for (int i = 0; i < thing->tag_count; i++) {
        if (sure_name_says(loader, thing->tags[i]) & says) {
            return (Reason){marks->voice->tag, thing->tags[i], NULL};
        }
    }
    return (Reason){marks->voice->type, thing->type, NULL};
}

Verdict sure_own_verdict(Loader *loader, const Marks *marks, SureMeaning platform)
{
    unsigned named = marks->named;
    if (named & SAYS_PLATFORM) {
        bool is_firm = ((named | marks->stated) & SAYS_FIRM) ||
                       (marks->denied & MEANING_BIT(SURE_MEANS_ONE_WAY));
        platform = is_firm ? SURE_MEANS_SOLID : platform;
        named |= MEANING_BIT(platform);
    }
    named &= ~ruled_out(marks->denied);
    unsigned stated = marks->stated & ~(marks->denied & MEANING_BIT(SURE_MEANS_SOLID));
    for (size_t i = 0; (named | stated) && i < sizeof precedence / sizeof *precedence; i++) {
        SureMeaning meaning = precedence[i];
        unsigned bit = MEANING_BIT(meaning);
        if (stated & bit) {
            return verdict(meaning, marks->statements[meaning]);
        }
        if (named & bit) {
            unsigned says = marks->named & bit ? bit : SAYS_PLATFORM;
            return verdict(meaning, sure_name_that_says(loader, marks, says));
        }
    }
    return nothing(NULL);
}
