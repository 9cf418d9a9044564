// Every route crosses decoration, so much is let pass: what the reader takes for scenery or
// treasure, a picture over something that has a role, and any kind of thing that the hero starts
// inside.
#include "reach/crossings.h"

#include "base/rect.h"
#include "draw/rects.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

enum {
    TICKS_A_QUERY = 32 // a query looks at every entity, so one serves a stretch of the trail
};

// A body that overlaps by less than this share of its width only brushes a thing.
static const double BRUSH_WIDTHS = 0.125;

static const char KIND[] = "crossed";

typedef struct Crossing {
    DoubtList *doubts;
    const Survey *survey;
    const SureRect *bodies; // of the stretch in hand
    int body_count;
    Texts harmless; // the WHAT of each kind that the hero starts inside
} Crossing;

static bool is_inside(SureRect body, SureRect thing)
{
    double brush = BRUSH_WIDTHS * body.width;
    return body.x + brush < thing.x + thing.width && thing.x < body.x + body.width - brush &&
           body.y + brush < thing.y + thing.height && thing.y < body.y + body.height - brush;
}

static bool is_crossed(const Crossing *crossing, const SureLevelPart *part)
{
    for (int i = 0; i < crossing->body_count; i++) {
        if (is_inside(crossing->bodies[i], part->bounds)) {
            return true;
        }
    }
    return false;
}

static bool is_unexplained(const SureLevel *level, const SureLevelPart *part)
{
    bool is_raised = part->doubt >= 0 && level->doubts[part->doubt].is_crucial;
    return part->meaning == SURE_MEANS_NOTHING && !part->is_settled && !part->is_scenery &&
           !part->is_treasure && !is_raised;
}

// Cells go by their layer, unless a rule for all of it would take the role of others away.
static bool goes_by_layer(const SureLevel *level, const SureLevelPart *part)
{
    if (!*part->what) {
        return true;
    }
    for (int i = 0; part->entity < 0 && i < level->decision_count; i++) {
        const SureDecision *decision = &level->decisions[i];
        if (decision->meaning != SURE_MEANS_NOTHING && strcmp(decision->layer, part->layer) == 0) {
            return false;
        }
    }
    return part->entity < 0;
}

static const char *kind_of(const SureLevel *level, const SureLevelPart *part)
{
    if (part->keyless_what) {
        return part->keyless_what;
    }
    return goes_by_layer(level, part) ? part->layer_what : part->what;
}

static bool is_picture_of_a_role(const SureLevel *level, const SureLevelPart *part)
{
    SureFilter any = sure_filter_default();
    any.roles = UINT32_MAX;
    SureRect middle = rect_around(rect_middle(part->bounds), 0);
    return part->entity < 0 && sure_world_overlap_rect(level->world, 0, middle, any, NULL, 0) > 0;
}

// An open door beside a locked one: something tells them apart already, and the rule `ignore =
// Door` would take the lock away.
static bool has_namesake_with_role(const SureLevel *level, const SureLevelPart *part)
{
    if (part->entity < 0) {
        return false;
    }
    const SureEntity *entity = &level->entities[part->entity];
    for (int i = 0; (*entity->type || *entity->name) && i < level->entity_count; i++) {
        const SureEntity *other = &level->entities[i];
        if (other->meaning != SURE_MEANS_NOTHING && strcmp(other->type, entity->type) == 0 &&
            strcmp(other->name, entity->name) == 0) {
            return true;
        }
    }
    return false;
}

static bool has_doubt(const DoubtList *doubts, const char *what)
{
    for (int i = 0; i < doubts->count; i++) {
        const SureDoubt *doubt = &doubts->items[i];
        const char *equals = strstr(doubt->rule, " = ");
        if (strcmp(doubt->kind, KIND) == 0 && equals && strcmp(equals + strlen(" = "), what) == 0) {
            return true;
        }
    }
    return false;
}

static void raise_doubt(DoubtList *doubts, const SureLevel *level, const SureLevelPart *part)
{
    const char *what = kind_of(level, part);
    SureVec2 at = rect_middle(part->bounds);
    Texts texts = {0};
    const SureDoubtChoice choices[] = {
        {texts_format(&texts, "ignore = %s", what), "the hero can pass through it"},
        {texts_format(&texts, "solid = %s", what), "it blocks the way"},
        {texts_format(&texts, "hazard = %s", what), "it hurts"}};
    SureDoubt doubt = {.kind = KIND,
                       .subject = part->subject,
                       .layer = part->layer,
                       .why = texts_format(&texts, "%s, and the route passes through it at %ld,%ld",
                                           part->keyless_what ? "it is locked, but nothing opens it"
                                                              : "it has no role",
                                           lround(at.x), lround(at.y)),
                       .rule = choices[0].rule,
                       .choices = choices,
                       .choice_count = COUNT_OF(choices),
                       .is_crucial = true,
                       .bounds = part->bounds};
    if (strcmp(what, part->layer_what) == 0) {
        doubt.subject = texts_format(&texts, "layer \"%s\"", part->layer);
    }
    doubt_list_add(doubts, &doubt);
    doubts->texts.lacks_memory |= texts.lacks_memory;
    texts_free(&texts);
}

static void take_part_at_start(const SureLevelPart *part, void *context)
{
    Crossing *crossing = context;
    const SureLevel *level = crossing->survey->setup->level;
    if (is_unexplained(level, part) && is_crossed(crossing, part)) {
        texts_add(&crossing->harmless, kind_of(level, part));
    }
}

// The level's own doubt about water becomes crucial once the route enters it.
static void take_doubted_water(Crossing *crossing, SureDoubt doubt)
{
    if (!has_doubt(crossing->doubts, strstr(doubt.rule, " = ") + strlen(" = "))) {
        doubt.kind = KIND;
        doubt.why = "the route goes through it, and water may kill a hero who cannot swim";
        doubt.is_crucial = true;
        doubt_list_add(crossing->doubts, &doubt);
    }
}

static void take_part_on_trail(const SureLevelPart *part, void *context)
{
    Crossing *crossing = context;
    const SureLevel *level = crossing->survey->setup->level;
    if (part->meaning == SURE_MEANS_WATER && part->doubt >= 0 && is_crossed(crossing, part)) {
        take_doubted_water(crossing, level->doubts[part->doubt]);
    }
    // An answer about open doors must not excuse a lock that has since lost its key.
    bool is_lock = part->keyless_what != NULL;
    if (!(is_lock || is_unexplained(level, part)) || !is_crossed(crossing, part)) {
        return;
    }
    const char *what = kind_of(level, part);
    // A doubt that no rule could settle would fail the stage for good.
    if (!*what || has_doubt(crossing->doubts, what)) {
        return;
    }
    if (is_lock || !(texts_have(&crossing->harmless, what) || is_picture_of_a_role(level, part) ||
                     has_namesake_with_role(level, part))) {
        raise_doubt(crossing->doubts, level, part);
    }
}

static void visit(Crossing *crossing, const SureRect *bodies, int count, SureLevelPartFn *take)
{
    SureRect area = bodies[0];
    for (int i = 1; i < count; i++) {
        area = rect_union(area, bodies[i]);
    }
    crossing->bodies = bodies;
    crossing->body_count = count;
    sure_level_parts(crossing->survey->setup->level, area, take, crossing);
}

void crossings_add(DoubtList *doubts, const Survey *survey, const Trail *trail)
{
    if (arguments_has(survey->setup->request.arguments, "plain")) {
        return; // which has no doubts
    }
    Crossing crossing = {.doubts = doubts, .survey = survey};
    SureCharacter hero = {.mover.position = survey->game.spawn};
    SureRect start = sure_character_bounds(&hero, &survey->rules);
    visit(&crossing, &start, 1, take_part_at_start);
    for (int tick = 0; tick < trail->ticks; tick += TICKS_A_QUERY) {
        int left = trail->ticks - tick;
        visit(&crossing, &trail->bodies[tick], left < TICKS_A_QUERY ? left : TICKS_A_QUERY,
              take_part_on_trail);
    }
    texts_free(&crossing.harmless);
}

void crossings_add_all(DoubtList *doubts, const Survey *survey, Allowance *allowance)
{
    Trail trail = {0};
    for (int goal = 0; goal < survey->goal_count; goal++) {
        const SureRoute *route = &survey->result.routes[goal];
        if (!route->reached || !allowance_permits(allowance, PART_STORIES)) {
            continue;
        }
        doubts->texts.lacks_memory |=
            !trail_play(&trail, survey, goal, route->buttons, route->tick_count);
        crossings_add(doubts, survey, &trail);
    }
    trail_free(&trail);
}
