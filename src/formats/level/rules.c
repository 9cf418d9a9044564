#include "formats/level/rules.h"

#include "formats/common/names.h"
#include "formats/level/overrides.h"

#define BLOCKS (MEANING_BIT(SURE_MEANS_SOLID) | MEANING_BIT(SURE_MEANS_ONE_WAY))

// The start of a reason, for a thing itself and for the layer that it is in.
typedef struct Voice {
    const char *name, *type, *tag, *property;
} Voice;

static const Voice own_voice = {"it is called", "its class is", "it has the tag", "its property"};
static const Voice layer_voice = {"it is in a layer called", "its layer's class is", "",
                                  "its layer's property"};

// When a thing claims several meanings, the first of these wins.
static const SureMeaning precedence[] = {SURE_MEANS_HAZARD,  SURE_MEANS_CHECKPOINT,
                                         SURE_MEANS_GOAL,    SURE_MEANS_LADDER,
                                         SURE_MEANS_ONE_WAY, SURE_MEANS_SOLID};

// All that one thing says about itself.
typedef struct Marks {
    const Thing *thing;
    const Voice *voice;
    unsigned named;  // by its name, class and tags
    unsigned stated; // by its properties
    unsigned denied; // by its properties
    Reason statements[SURE_MEANS_SPAWN + 1];
    Reason denial;
    bool has_body_type;
    const char *floating; // the property that makes a static body a one-way
} Marks;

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
    // Tilesets often write out every false, and the one about solidity explains the most.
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
        state(marks, value & 0xFF, property->name, "says so");
    } else if (truth == TRUTH_NO && !(says & SAYS_KIND)) {
        deny(marks, says, property->name, "is false");
    } else if (truth == TRUTH_YES) {
        state(marks, says, property->name, "is true");
    } else if (is_text && !*property->text && (says & solid) && sure_as_last_resort(loader)) {
        state(marks, says, property->name, "is there, and nothing else is solid");
    }
}

static void read_marks(Loader *loader, const Thing *thing, const Voice *voice, Marks *marks)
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

// Which of a thing's names says one of `says`.
static Reason name_that_says(Loader *loader, const Marks *marks, unsigned says, const char *tail)
{
    const Thing *thing = marks->thing;
    if (sure_name_says(loader, thing->name) & says) {
        return (Reason){marks->voice->name, thing->name, tail};
    }
    for (int i = 0; i < thing->tag_count; i++) {
        if (sure_name_says(loader, thing->tags[i]) & says) {
            return (Reason){marks->voice->tag, thing->tags[i], tail};
        }
    }
    return (Reason){marks->voice->type, thing->type, tail};
}

static Verdict verdict(SureMeaning meaning, Reason reason)
{
    return (Verdict){.meaning = meaning, .reason = reason};
}

static Verdict nothing(const char *why)
{
    return verdict(SURE_MEANS_NOTHING, (Reason){.lead = why});
}

// Not to collide is not to be a one-way either.
static unsigned ruled_out(unsigned denied)
{
    return denied & MEANING_BIT(SURE_MEANS_SOLID) ? denied | BLOCKS : denied;
}

// What a thing is by its own marks, with `platform` for what that word means here.
static Verdict own_verdict(Loader *loader, const Marks *marks, SureMeaning platform)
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
            return verdict(meaning, name_that_says(loader, marks, says, NULL));
        }
    }
    return nothing(NULL);
}

static void inherit_from_group(LayerRule *rule, const LayerRule *group)
{
    bool is_silent = !rule->verdict.meaning && !rule->scenery.lead;
    if (is_silent) {
        rule->verdict = group->verdict;
        rule->says |= group->says;
        rule->scenery = group->scenery;
    }
    if (rule->override < 0) {
        rule->override = group->override;
    }
}

LayerRule sure_judge_layer(Loader *loader, const Thing *layer, const LayerRule *group,
                           SureVec2 parallax)
{
    Marks marks;
    read_marks(loader, layer, &layer_voice, &marks);
    LayerRule rule = {.name = sure_note_layer(loader, layer->name),
                      .verdict = own_verdict(loader, &marks, SURE_MEANS_SOLID),
                      .says = marks.named,
                      .denied = ruled_out(marks.denied) & ~(marks.stated & ~marks.denied),
                      .denial = marks.denial,
                      .override = sure_override_by_name(loader, layer),
                      .surface = group ? group->surface : sure_surface_default()};
    sure_read_surface(loader, layer->properties, &rule.surface);
    const unsigned scenery = SAYS_BACKGROUND | SAYS_FOREGROUND | SAYS_OPEN;
    if (!rule.verdict.meaning && (marks.named & scenery)) {
        rule.scenery = name_that_says(loader, &marks, scenery, NULL);
    }
    bool insists = marks.stated || (marks.named & SAYS_COLLISION);
    if (group) {
        inherit_from_group(&rule, group);
    }
    if (group && !insists) {
        rule.denied |= group->denied;
        rule.denial = rule.denial.lead ? rule.denial : group->denial;
        // "Walls" in a group called "Background" are the walls at the back.
        if ((group->says & SAYS_BACKGROUND) && group->scenery.lead) {
            rule.verdict = nothing(NULL);
            rule.scenery = group->scenery;
            rule.says |= SAYS_BACKGROUND;
        }
    }
    rule.scrolls = !insists && (parallax.x != 1 || parallax.y != 1);
    return rule;
}

void sure_note_body_type(LayerRule *layer, const char *body_type)
{
    // One loose crate does not turn the rest of a collision layer into scenery.
    if (!(layer->says & SAYS_COLLISION) || sure_name_is(body_type, "static")) {
        layer->has_bodies = true;
    }
}

static const char *const scrolling = "its layer scrolls with parallax";

// Weighs what a thing says against what its layer says. Anything special outranks plain solid, and
// a thing's own word outranks its layer's.
static Verdict combine(const LayerRule *layer, const Marks *marks, Verdict own, Verdict inherited)
{
    if (layer->scrolls) {
        return nothing(scrolling);
    }
    Reason denial = {0};
    if (layer->denied & MEANING_BIT(own.meaning)) {
        own = nothing(NULL);
        denial = layer->denial;
    }
    if (layer->denied & MEANING_BIT(inherited.meaning)) {
        inherited = nothing(NULL);
        denial = layer->denial;
    }
    if (ruled_out(marks->denied) & MEANING_BIT(inherited.meaning)) {
        // A tile that is "not one-way" in a layer of one-ways is still something to stand on.
        bool stays = inherited.meaning == SURE_MEANS_ONE_WAY &&
                     !(marks->denied & MEANING_BIT(SURE_MEANS_SOLID));
        inherited = verdict(stays ? SURE_MEANS_SOLID : SURE_MEANS_NOTHING, marks->denial);
    }
    Verdict result =
        own.meaning > SURE_MEANS_SOLID || (own.meaning && inherited.meaning <= SURE_MEANS_SOLID)
            ? own
            : inherited;
    if (result.meaning == SURE_MEANS_SOLID && marks->has_body_type && marks->floating) {
        return verdict(SURE_MEANS_ONE_WAY,
                       (Reason){own_voice.property, marks->floating, "is true"});
    }
    if (!result.meaning && !result.reason.lead) {
        bool own_denial = marks->denied & MEANING_BIT(SURE_MEANS_SOLID);
        result.reason = denial.lead           ? denial
                        : layer->scenery.lead ? layer->scenery
                        : own_denial          ? marks->denial
                        : layer->denied       ? layer->denial
                                              : (Reason){.lead = "nothing gives it a role"};
    }
    return result;
}

// Whether a thing's own marks, and not its layer's, make it the spawn.
static bool judge_spawn(Loader *loader, const LayerRule *layer, const Marks *marks, Verdict *result)
{
    const unsigned spawn = MEANING_BIT(SURE_MEANS_SPAWN);
    bool is_player = marks->named & SAYS_PLAYER;
    unsigned others = marks->named | (is_player ? 0 : layer->says);
    if (!((marks->named | marks->stated) & spawn & ~marks->denied) || (others & SAYS_ENEMY) ||
        (!is_player && (marks->named & SAYS_FIXTURE))) {
        return false;
    }
    *result = verdict(SURE_MEANS_SPAWN,
                      marks->named & spawn
                          ? name_that_says(loader, marks, is_player ? SAYS_PLAYER : spawn, NULL)
                          : marks->statements[SURE_MEANS_SPAWN]);
    result->is_player = is_player;
    result->spawn_rank = 2 + (is_player ? 2 : 0) + (marks->named & SAYS_ONLY_THAT ? 1 : 0);
    // A spawn in a layer of coins is more likely a coin's.
    result->spawn_rank = !is_player && (others & SAYS_FIXTURE) ? 1 : result->spawn_rank;
    return true;
}

// Where the tileset's collision shapes are all that a map has, they are what the game used.
static Verdict trust_shapes(Loader *loader, const LayerRule *layer, const Marks *marks,
                            Verdict result)
{
    bool is_open = layer->scrolls || (layer->says & (SAYS_BACKGROUND | SAYS_OPEN)) ||
                   ((layer->denied | marks->denied) & MEANING_BIT(SURE_MEANS_SOLID));
    if (result.meaning || is_open || !sure_as_last_resort(loader)) {
        return result;
    }
    return verdict(SURE_MEANS_SOLID,
                   (Reason){.lead = "its tile has collision shapes, and nothing else is solid"});
}

// A tile that is solid in the ground is not when it is used as scenery.
static Verdict unless_scenery(Loader *loader, const LayerRule *layer, Verdict own)
{
    if (own.meaning != SURE_MEANS_SOLID || !layer->scenery.lead) {
        return own;
    }
    bool may_be_the_ground = !(layer->says & (SAYS_BACKGROUND | SAYS_OPEN));
    return may_be_the_ground && sure_as_last_resort(loader) ? own : nothing(NULL);
}

Verdict sure_judge_tile(Loader *loader, const LayerRule *layer, const Thing *tile, int64_t id,
                        bool has_shapes)
{
    Verdict result;
    if (sure_apply_override(loader, layer, tile, id, &result)) {
        return result;
    }
    Marks marks;
    read_marks(loader, tile, &own_voice, &marks);
    Verdict own = own_verdict(loader, &marks, SURE_MEANS_ONE_WAY);
    if (!own.meaning && judge_spawn(loader, layer, &marks, &result)) {
        return result;
    }
    const unsigned open = SAYS_OPEN | SAYS_BACKGROUND;
    if (!own.meaning && (marks.named & open)) {
        return verdict(SURE_MEANS_NOTHING, name_that_says(loader, &marks, open, NULL));
    }
    result = combine(layer, &marks, unless_scenery(loader, layer, own), layer->verdict);
    return has_shapes ? trust_shapes(loader, layer, &marks, result) : result;
}

Verdict sure_judge_int_grid_value(Loader *loader, const LayerRule *layer, const Thing *value,
                                  int64_t id)
{
    Verdict result;
    if (sure_apply_override(loader, layer, value, id, &result)) {
        return result;
    }
    Marks marks;
    read_marks(loader, value, &own_voice, &marks);
    Verdict own = own_verdict(loader, &marks, SURE_MEANS_ONE_WAY);
    if (!own.meaning && judge_spawn(loader, layer, &marks, &result)) {
        return result;
    }
    const unsigned open = SAYS_OPEN | SAYS_BACKGROUND | SAYS_OTHERS_SPAWN;
    bool is_firm = marks.named & (SAYS_FIRM | SAYS_COLLISION);
    if (own.meaning <= SURE_MEANS_SOLID && !is_firm && (marks.named & open)) {
        return verdict(SURE_MEANS_NOTHING, name_that_says(loader, &marks, open, NULL));
    }
    bool is_scenery = layer->scrolls || (layer->scenery.lead && (layer->says & open));
    if (is_scenery && own.meaning <= SURE_MEANS_SOLID && !sure_as_last_resort(loader)) {
        return layer->scrolls ? nothing(scrolling) : verdict(SURE_MEANS_NOTHING, layer->scenery);
    }
    if (own.meaning > SURE_MEANS_SOLID || is_firm) {
        return own;
    }
    return layer->verdict.meaning > SURE_MEANS_SOLID
               ? layer->verdict
               : verdict(
                     SURE_MEANS_SOLID,
                     (Reason){.lead = "an IntGrid value is solid unless its name says otherwise"});
}

// What an entity takes from its layer. A coin in a layer called "ground" is no ground.
static Verdict inherited_by_entity(Loader *loader, const LayerRule *layer, const Marks *marks)
{
    bool blocks = MEANING_BIT(layer->verdict.meaning) & BLOCKS;
    if (blocks && layer->has_bodies) {
        return marks->denied || marks->stated
                   ? nothing(NULL)
                   : nothing("others in its layer have a body type, and it has none");
    }
    unsigned other = SAYS_OPEN;
    if (!(layer->says & SAYS_COLLISION)) {
        other |= SAYS_FIXTURE | SAYS_BACKGROUND | (blocks ? SAYS_ENEMY | SAYS_HELPER : 0);
    }
    if (layer->verdict.meaning && (marks->named & other)) {
        return verdict(SURE_MEANS_NOTHING, name_that_says(loader, marks, other, NULL));
    }
    return layer->verdict;
}

Verdict sure_judge_entity(Loader *loader, const LayerRule *layer, const Thing *entity,
                          int64_t tile_id, bool has_shapes)
{
    Marks marks;
    read_marks(loader, entity, &own_voice, &marks);
    // LDtk writes every field, so a platform's unticked "solid" only leaves it a one-way.
    if (layer->is_ldtk && (marks.named & SAYS_PLATFORM) && (marks.denied & SAYS_FIRM)) {
        marks.denied &= ~MEANING_BIT(SURE_MEANS_SOLID);
    }
    Verdict own = own_verdict(loader, &marks, SURE_MEANS_ONE_WAY);
    // "Start platform" is a platform, but a player with a body is still the player.
    bool is_named_otherwise = marks.named & (SAYS_PLATFORM | (MEANING_BIT(SURE_MEANS_SPAWN) - 1));
    Verdict result;
    bool is_spawn =
        (!is_named_otherwise || !own.meaning) && judge_spawn(loader, layer, &marks, &result);
    // An override for a whole layer is not meant for the spawn that happens to be in it.
    LayerRule without_override = *layer;
    without_override.override = -1;
    if (sure_apply_override(loader, is_spawn ? &without_override : layer, entity, tile_id,
                            &result) ||
        is_spawn) {
        return result;
    }
    bool is_unnamed = !*entity->name && !*entity->type;
    if (is_unnamed && !own.meaning && !layer->verdict.meaning &&
        (layer->says & MEANING_BIT(SURE_MEANS_SPAWN))) {
        result = verdict(SURE_MEANS_SPAWN, (Reason){layer_voice.name, layer->name, NULL});
        result.spawn_rank = 1;
        return result;
    }
    bool is_stated = marks.stated & MEANING_BIT(own.meaning);
    if (!is_stated && own.meaning == SURE_MEANS_SOLID && layer->has_bodies) {
        own = nothing(NULL);
    }
    if (!marks.has_body_type && (!is_stated || tile_id >= 0) && (layer->says & SAYS_BACKGROUND)) {
        own = unless_scenery(loader, layer, own);
    }
    result = combine(layer, &marks, own, inherited_by_entity(loader, layer, &marks));
    return has_shapes && !marks.named ? trust_shapes(loader, layer, &marks, result) : result;
}

Verdict sure_judge_part(Loader *loader, const Thing *part)
{
    static const Voice voice = {"its shape is called", "its shape's class is", "",
                                "its shape's property"};
    Marks marks;
    read_marks(loader, part, &voice, &marks);
    return own_verdict(loader, &marks, SURE_MEANS_ONE_WAY);
}
