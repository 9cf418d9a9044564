#include "formats/level/rules.h"

#include "formats/common/names.h"
#include "formats/level/marks.h"
#include "formats/level/overrides.h"
#include "formats/level/recognise.h"

static const Voice own_voice = {"it is called", "its class is", "it has the tag", "its property"};
static const Voice layer_voice = {"it is in a layer called", "its layer's class is", "",
                                  "its layer's property"};

static void inherit_from_group(LayerRule *rule, const LayerRule *group)
{
    bool is_silent = !rule->verdict.meaning && !rule->scenery.lead;
    if (is_silent) {
        rule->verdict = group->verdict;
        rule->says |= group->says;
        rule->scenery = group->scenery;
    }
    if (is_silent && !rule->kind) {
        rule->kind = group->kind;
    }
}

LayerRule sure_judge_layer(Loader *loader, const Thing *layer, const LayerRule *group,
                           SureVec2 parallax)
{
    Marks marks;
    sure_read_marks(loader, layer, &layer_voice, &marks);
    LayerRule rule = {.name = sure_note_layer(loader, layer->name),
                      .verdict = sure_own_verdict(loader, &marks, SURE_MEANS_SOLID),
                      .says = marks.named,
                      .denied = ruled_out(marks.denied) & ~(marks.stated & ~marks.denied),
                      .denial = marks.denial,
                      .overrides =
                          sure_layer_overrides(loader, layer, group ? group->overrides : NULL),
                      .properties = layer->properties,
                      .surface = group ? group->surface : sure_surface_default()};
    sure_read_surface(loader, layer->properties, &rule.surface);
    if (loader->options->mechanics) {
        rule.kind = sure_kind_of_layer(loader, layer);
        rule.says |= marks.stated & MEANING_BIT(SURE_MEANS_SPAWN);
    }
    if (group && (loader->options->mechanics || loader->options->rule_count > 0)) {
        rule.properties = sure_inherit_properties(loader, rule.properties, group->properties);
    }
    const unsigned scenery = SAYS_BACKGROUND | SAYS_FOREGROUND | SAYS_OPEN;
    if (!rule.verdict.meaning && (marks.named & scenery)) {
        rule.scenery = sure_name_that_says(loader, &marks, scenery);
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

// Why a thing has no role, most specific first. `denial` is the layer's, if it overruled a claim.
static Reason why_nothing(const LayerRule *layer, const Marks *marks, Reason denial)
{
    if (denial.lead) {
        return denial;
    }
    if (layer->scenery.lead) {
        return layer->scenery;
    }
    if (marks->denied & MEANING_BIT(SURE_MEANS_SOLID)) {
        return marks->denial;
    }
    if (layer->denied) {
        return layer->denial;
    }
    return (Reason){.lead = "nothing gives it a role"};
}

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
    bool own_wins =
        own.meaning > SURE_MEANS_SOLID || (own.meaning && inherited.meaning <= SURE_MEANS_SOLID);
    Verdict result = own_wins ? own : inherited;
    result.is_inherited = !own_wins;
    if (result.meaning == SURE_MEANS_SOLID && marks->has_body_type && marks->floating) {
        return verdict(SURE_MEANS_ONE_WAY,
                       (Reason){own_voice.property, marks->floating, "is true"});
    }
    if (!result.meaning && !result.reason.lead) {
        result.reason = why_nothing(layer, marks, denial);
    }
    return result;
}

// How sure it is that a spawn is the hero's. An exact name has no word that suggests someone else.
enum {
    RANK_AMONG_FIXTURES = 1, // a spawn in a layer of coins is more likely a coin's
    RANK_SPAWN,
    RANK_EXACT_SPAWN,
    RANK_PLAYER,
    RANK_EXACT_PLAYER
};

// Whether a thing's own marks, and not its layer's, make it the spawn.
static bool judge_spawn(Loader *loader, const LayerRule *layer, const Marks *marks, Verdict *result)
{
    const unsigned spawn = MEANING_BIT(SURE_MEANS_SPAWN);
    bool is_player = marks->named & SAYS_PLAYER;
    unsigned others = marks->named | marks->stated | (is_player ? 0 : layer->says);
    if (!((marks->named | marks->stated) & spawn & ~marks->denied) || (others & SAYS_ENEMY) ||
        (!is_player && (marks->named & SAYS_FIXTURE))) {
        return false;
    }
    Reason reason = marks->statements[SURE_MEANS_SPAWN];
    if (marks->named & spawn) {
        reason = sure_name_that_says(loader, marks, is_player ? SAYS_PLAYER : spawn);
    }
    *result = verdict(SURE_MEANS_SPAWN, reason);
    result->is_player = is_player;
    // An object of the class "spawn" is often named after what it spawns.
    const Thing *thing = marks->thing;
    bool is_qualified =
        !is_player && *thing->name && !(sure_name_says(loader, thing->name) & spawn);
    bool is_exact = (marks->named & SAYS_ONLY_THAT) && !is_qualified;
    if (is_player) {
        result->spawn_rank = is_exact ? RANK_EXACT_PLAYER : RANK_PLAYER;
    } else if (others & SAYS_FIXTURE) {
        result->spawn_rank = RANK_AMONG_FIXTURES;
    } else {
        result->spawn_rank = is_exact ? RANK_EXACT_SPAWN : RANK_SPAWN;
    }
    return true;
}

static Verdict spawn_by_layer(Reason reason)
{
    return (Verdict){.meaning = SURE_MEANS_SPAWN, .reason = reason, .spawn_rank = 1};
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

// A tile that is marked solid does not block in a layer of scenery.
static Verdict unless_scenery(Loader *loader, const LayerRule *layer, Verdict own)
{
    if (own.meaning != SURE_MEANS_SOLID || !layer->scenery.lead) {
        return own;
    }
    bool may_be_the_ground = !(layer->says & (SAYS_BACKGROUND | SAYS_OPEN));
    return may_be_the_ground && sure_as_last_resort(loader) ? own : nothing(NULL);
}

// Judges a cell by its own marks. Returns whether that is final, as a spawn is.
static bool start_on_cell(Loader *loader, const LayerRule *layer, const Thing *cell, Marks *marks,
                          Verdict *own)
{
    sure_read_marks(loader, cell, &own_voice, marks);
    *own = sure_own_verdict(loader, marks, SURE_MEANS_ONE_WAY);
    return !own->meaning && judge_spawn(loader, layer, marks, own);
}

static Verdict plain_tile(Loader *loader, const LayerRule *layer, const Thing *tile,
                          bool has_shapes)
{
    Marks marks;
    Verdict own;
    if (start_on_cell(loader, layer, tile, &marks, &own)) {
        return own;
    }
    const unsigned open = SAYS_OPEN | SAYS_BACKGROUND;
    if (!own.meaning && (marks.named & open)) {
        return verdict(SURE_MEANS_NOTHING, sure_name_that_says(loader, &marks, open));
    }
    Verdict result = combine(layer, &marks, unless_scenery(loader, layer, own), layer->verdict);
    if (!result.meaning && layer->marks_spawn) {
        return spawn_by_layer((Reason){"its layer", layer->name, "marks the spawn"});
    }
    return has_shapes ? trust_shapes(loader, layer, &marks, result) : result;
}

static Verdict plain_int_grid_value(Loader *loader, const LayerRule *layer, const Thing *value)
{
    Marks marks;
    Verdict own;
    if (start_on_cell(loader, layer, value, &marks, &own)) {
        return own;
    }
    const unsigned open = SAYS_OPEN | SAYS_BACKGROUND | SAYS_OTHERS_SPAWN;
    bool is_firm = marks.named & (SAYS_FIRM | SAYS_COLLISION);
    if (own.meaning <= SURE_MEANS_SOLID && !is_firm && (marks.named & open)) {
        return verdict(SURE_MEANS_NOTHING, sure_name_that_says(loader, &marks, open));
    }
    bool is_scenery = layer->scrolls || (layer->scenery.lead && (layer->says & open));
    if (is_scenery && own.meaning <= SURE_MEANS_SOLID && !sure_as_last_resort(loader)) {
        if (layer->scrolls) {
            return nothing(scrolling);
        }
        return verdict(SURE_MEANS_NOTHING, layer->scenery);
    }
    if (own.meaning > SURE_MEANS_SOLID || is_firm) {
        return own;
    }
    if (layer->verdict.meaning > SURE_MEANS_SOLID) {
        return layer->verdict;
    }
    return (Verdict){.meaning = SURE_MEANS_SOLID,
                     .reason = {.lead = "an IntGrid value is solid unless its name says otherwise"},
                     .is_inherited = true};
}

// Whether an override settles it. A kind of thing still has to be told what it is made of, and
// with mechanics it matters whether `ignore` took any ground away.
static bool is_settled(const Loader *loader, const Verdict *ruled)
{
    return ruled->overridden && ruled->meaning <= SURE_MEANS_SPAWN &&
           (ruled->meaning || !loader->options->mechanics);
}

static Verdict with_mechanics(Loader *loader, const LayerRule *layer, const Thing *thing,
                              Verdict ruled, Verdict plain)
{
    if (!ruled.overridden) {
        return sure_recognise(loader, layer, thing, plain);
    }
    if (!ruled.meaning) {
        loader->has_ignored_ground |= plain.meaning == SURE_MEANS_SOLID;
        return ruled;
    }
    ruled.plain = plain.meaning;
    return ruled;
}

Verdict sure_judge_tile(Loader *loader, const LayerRule *layer, const Thing *tile, int64_t id,
                        bool has_shapes)
{
    Verdict ruled = {0};
    sure_apply_override(loader, layer, tile, id, &ruled);
    if (is_settled(loader, &ruled)) {
        return ruled;
    }
    return with_mechanics(loader, layer, tile, ruled, plain_tile(loader, layer, tile, has_shapes));
}

Verdict sure_judge_int_grid_value(Loader *loader, const LayerRule *layer, const Thing *value,
                                  int64_t id)
{
    Verdict ruled = {0};
    sure_apply_override(loader, layer, value, id, &ruled);
    if (is_settled(loader, &ruled)) {
        return ruled;
    }
    return with_mechanics(loader, layer, value, ruled, plain_int_grid_value(loader, layer, value));
}

// What an entity takes from its layer. A coin in a layer called "ground" is no ground.
static Verdict inherited_by_entity(Loader *loader, const LayerRule *layer, const Marks *marks)
{
    bool blocks = MEANING_BIT(layer->verdict.meaning) & BLOCKS;
    if (blocks && layer->has_bodies) {
        if (marks->denied || marks->stated) {
            return nothing(NULL);
        }
        return nothing("others in its layer have a body type, and it has none");
    }
    unsigned other = SAYS_OPEN;
    if (!(layer->says & SAYS_COLLISION)) {
        other |= SAYS_FIXTURE | SAYS_BACKGROUND | (blocks ? SAYS_ENEMY | SAYS_HELPER : 0);
    }
    if (layer->verdict.meaning && (marks->named & other)) {
        return verdict(SURE_MEANS_NOTHING, sure_name_that_says(loader, marks, other));
    }
    return layer->verdict;
}

// What the word "platform" makes of an entity. Among a Tiled layer's solids a name is only a label,
// and a collision layer makes an exception only of the class "platform" itself, as melonJS does.
static SureMeaning platform_meaning(Loader *loader, const LayerRule *layer, const Thing *entity)
{
    if (layer->is_ldtk || layer->verdict.meaning != SURE_MEANS_SOLID) {
        return SURE_MEANS_ONE_WAY;
    }
    bool by_class;
    if (layer->says & SAYS_COLLISION) {
        by_class = sure_name_is(entity->type, "platform platforms");
    } else {
        by_class = (sure_name_says(loader, entity->type) & SAYS_PLATFORM) != 0;
    }
    return by_class ? SURE_MEANS_ONE_WAY : SURE_MEANS_SOLID;
}

// `own` is what an entity that is no spawn says of itself.
static Verdict plain_entity(Loader *loader, const LayerRule *layer, const Marks *marks, Verdict own,
                            bool is_tile, bool has_shapes)
{
    bool is_unnamed = !*marks->thing->name && !*marks->thing->type;
    if (is_unnamed && !own.meaning && !layer->verdict.meaning &&
        (layer->says & MEANING_BIT(SURE_MEANS_SPAWN))) {
        return spawn_by_layer((Reason){layer_voice.name, layer->name, NULL});
    }
    bool is_stated = marks->stated & MEANING_BIT(own.meaning);
    if (!is_stated && own.meaning == SURE_MEANS_SOLID && layer->has_bodies) {
        own = nothing(NULL);
    }
    if (!marks->has_body_type && (!is_stated || is_tile) && (layer->says & SAYS_BACKGROUND)) {
        own = unless_scenery(loader, layer, own);
    }
    Verdict result = combine(layer, marks, own, inherited_by_entity(loader, layer, marks));
    if (has_shapes && !marks->named) {
        return trust_shapes(loader, layer, marks, result);
    }
    return result;
}

Verdict sure_judge_entity(Loader *loader, const LayerRule *layer, const Thing *entity,
                          int64_t tile_id, bool has_shapes)
{
    Marks marks;
    sure_read_marks(loader, entity, &own_voice, &marks);
    // LDtk writes every field, so a platform's unticked "solid" only leaves it a one-way.
    if (layer->is_ldtk && (marks.named & SAYS_PLATFORM) && (marks.denied & SAYS_FIRM)) {
        marks.denied &= ~MEANING_BIT(SURE_MEANS_SOLID);
    }
    SureMeaning platform =
        marks.named & SAYS_PLATFORM ? platform_meaning(loader, layer, entity) : SURE_MEANS_ONE_WAY;
    Verdict own = sure_own_verdict(loader, &marks, platform);
    // "Start platform" is a platform, but a player with a body is still the player.
    bool is_named_otherwise = marks.named & (SAYS_PLATFORM | (MEANING_BIT(SURE_MEANS_SPAWN) - 1));
    Verdict spawn;
    bool is_spawn =
        (!is_named_otherwise || !own.meaning) && judge_spawn(loader, layer, &marks, &spawn);
    // An override for a whole layer is not meant for the spawn that happens to be in it.
    LayerRule without_override = *layer;
    without_override.overrides = NULL;
    Verdict ruled = {0};
    sure_apply_override(loader, is_spawn ? &without_override : layer, entity, tile_id, &ruled);
    if (is_settled(loader, &ruled)) {
        return ruled;
    }
    return with_mechanics(
        loader, layer, entity, ruled,
        is_spawn ? spawn : plain_entity(loader, layer, &marks, own, tile_id >= 0, has_shapes));
}

Verdict sure_judge_part(Loader *loader, const Thing *part)
{
    static const Voice voice = {"its shape is called", "its shape's class is", "",
                                "its shape's property"};
    Marks marks;
    sure_read_marks(loader, part, &voice, &marks);
    return sure_own_verdict(loader, &marks, SURE_MEANS_ONE_WAY);
}
