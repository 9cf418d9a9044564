#include "init/draft.h"

#include "base/assert.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

// A spawn's box that is outside this range, in usual heights, marks a place and not the hero.
static const double LEAST_BOX = 0.25;
static const double MOST_BOX = 3;

// The shares of its size at which a body is tried, when it does not fit at a spawn.
static const double SHRINKING[] = {0.875, 0.75, 0.625, 0.5, 0.375};

enum {
    HERO_ARGUMENTS = 4,
    ADDED_ARGUMENTS = HERO_ARGUMENTS + 1, // and a rule for the ground
    SETTING_SIZE = 64
};

// Loads stages as they will be under the draft.
typedef struct Drafter {
    Draft *draft;
    const Arguments *given;
    Arguments arguments; // those, and then the draft's
    char scale[SETTING_SIZE], width[SETTING_SIZE], height[SETTING_SIZE];
    SureProject *project;
} Drafter;

static SetupRequest request_of(const Drafter *drafter)
{
    SetupRequest request = setup_request(&drafter->arguments);
    request.has_no_character = true;
    request.allow_no_ground = true;
    request.project = drafter->project;
    return request;
}

static Setup *load_stage(const Drafter *drafter, int stage, SureError *error)
{
    SetupRequest request = request_of(drafter);
    request.stage = drafter->project->stages[stage].name;
    return setup_load(&request, error);
}

static void use_body(Drafter *drafter, SureVec2 body)
{
    double scale = drafter->draft->scale;
    drafter->draft->body = body;
    snprintf(drafter->scale, SETTING_SIZE, "%.17g", scale);
    snprintf(drafter->width, SETTING_SIZE, "body.width=%.17g", body.x / scale);
    snprintf(drafter->height, SETTING_SIZE, "body.height=%.17g", body.y / scale);
    const Argument added[HERO_ARGUMENTS] = {{"scale", drafter->scale},
                                            {"set", "body.shape=box"},
                                            {"set", drafter->width},
                                            {"set", drafter->height}};
    memcpy(drafter->arguments.given + drafter->given->count, added, sizeof added);
    drafter->arguments.count = drafter->given->count + HERO_ARGUMENTS;
}

static double whole_pixels(double length)
{
    return length < 1 ? length : floor(length);
}

// The size of the spawn's box, or else that of the usual body. A box that is wider than it is tall
// is a picture with room for arms or a sword.
static SureVec2 body_for(const SureLevel *level, double scale)
{
    double usual = USUAL_HEIGHT * scale;
    for (int i = 0; i < level->entity_count; i++) {
        SureRect box = level->entities[i].bounds;
        if (level->entities[i].meaning == SURE_MEANS_SPAWN &&
            fmin(box.width, box.height) >= LEAST_BOX * usual &&
            fmax(box.width, box.height) <= MOST_BOX * usual) {
            return (SureVec2){whole_pixels(fmin(box.width, box.height)), whole_pixels(box.height)};
        }
    }
    return (SureVec2){sure_tuning_default().body.width * scale, usual};
}

// From the first stage that can be read and has a spawn, or failing that from any.
static bool choose_hero(Drafter *drafter, SureError *error)
{
    Setup *setup = NULL;
    int count = drafter->project->stage_count;
    for (int i = 0; i < 2 * count && !setup; i++) {
        if (drafter->project->stages[i % count].is_stray == (i >= count)) {
            setup = load_stage(drafter, i % count, error);
        }
    }
    if (!setup) {
        return false;
    }
    double suggested = setup_suggested_scale(setup);
    drafter->draft->scale = suggested > 0 ? suggested : setup->scale;
    use_body(drafter, body_for(setup->level, drafter->draft->scale));
    setup_destroy(setup);
    return true;
}

static bool fits_at_spawn(const Drafter *drafter, int stage)
{
    Setup *setup = load_stage(drafter, stage, NULL);
    bool fits = setup && !setup->level->spawn_guessed;
    setup_destroy(setup);
    return fits;
}

// Where no size helps, the spawn is buried or missing. That is a doubt, and the body stays.
static void shrink_to_fit(Drafter *drafter, int stage)
{
    SureVec2 full = drafter->draft->body;
    for (int i = 0; !fits_at_spawn(drafter, stage); i++) {
        if (i == COUNT_OF(SHRINKING)) {
            use_body(drafter, full);
            return;
        }
        use_body(drafter, (SureVec2){whole_pixels(full.x * SHRINKING[i]),
                                     whole_pixels(full.y * SHRINKING[i])});
    }
}

static void add_move(Draft *draft, const char *key, const char *thing)
{
    for (int i = 0; i < draft->move_count; i++) {
        if (strcmp(draft->moves[i].key, key) == 0) {
            return;
        }
    }
    SURE_ASSERT(draft->move_count < DRAFT_MOST_MOVES);
    draft->moves[draft->move_count++] = (NeededMove){key, thing};
}

static void add_needed_moves(Draft *draft, const Setup *setup)
{
    if (setup_has_unusable_ladders(setup)) {
        add_move(draft, "ladder.speed", "ladder");
    }
    SureThingKind kind;
    const char *key;
    for (int i = 0; (key = setup_missing_key(setup, i, &kind)); i++) {
        add_move(draft, key, sure_thing_kind_name((int)kind));
    }
}

static bool study_level(Draft *draft, const Setup *setup, const char *stage, SureError *error)
{
    add_needed_moves(draft, setup);
    bool ok = true;
    for (int i = 0; ok && i < setup->level->doubt_count; i++) {
        ok = questions_add(&draft->questions, &setup->level->doubts[i], stage, error);
    }
    return ok;
}

// With nothing solid there is little else to judge by, so the rest is asked of the level as it is
// with its likeliest ground.
static bool study_on_likeliest_ground(Drafter *drafter, int stage, const SureDoubt *no_ground,
                                      SureError *error)
{
    const char *name = drafter->project->stages[stage].name;
    Arguments *arguments = &drafter->arguments;
    arguments->given[arguments->count++] = (Argument){"rule", no_ground->rule};
    Setup *setup = load_stage(drafter, stage, NULL);
    bool ok = questions_add(&drafter->draft->questions, no_ground, name, error) &&
              (!setup || study_level(drafter->draft, setup, name, error));
    setup_destroy(setup);
    arguments->count--;
    return ok;
}

static bool study_stage(Drafter *drafter, int stage, SureError *error)
{
    const char *name = drafter->project->stages[stage].name;
    SureError cause;
    Setup *setup = load_stage(drafter, stage, &cause);
    if (!setup) {
        report_note("warning: the stage %s is left out: %s", name, cause.message);
        return true;
    }
    const SureDoubt *gravest = setup->level->doubts;
    bool ok;
    if (drafter->project->stages[stage].is_stray && setup->level->goal_count == 0) {
        ok = true; // a title screen or a draft, which `check` passes over too
    } else if (setup->level->doubt_count > 0 && strcmp(gravest->kind, "no_ground") == 0) {
        ok = study_on_likeliest_ground(drafter, stage, gravest, error);
    } else {
        ok = study_level(drafter->draft, setup, name, error);
    }
    setup_destroy(setup);
    return ok;
}

static bool study_project(Drafter *drafter, SureError *error)
{
    SetupRequest request = request_of(drafter);
    drafter->project = setup_open_project(&request, error);
    if (!drafter->project || !choose_hero(drafter, error)) {
        return false;
    }
    int count = drafter->draft->stage_count = drafter->project->stage_count;
    for (int i = 0; i < count; i++) {
        if (!drafter->project->stages[i].is_stray) {
            shrink_to_fit(drafter, i);
        }
    }
    bool ok = true;
    for (int i = 0; ok && i < count; i++) {
        Setup *setup = load_stage(drafter, i, NULL);
        ok = !setup || questions_note_roles(&drafter->draft->questions, setup->level, error);
        setup_destroy(setup);
    }
    for (int i = 0; ok && i < count; i++) {
        ok = study_stage(drafter, i, error);
    }
    return ok;
}

bool draft_make(Draft *draft, const Arguments *arguments, SureError *error)
{
    *draft = (Draft){0};
    Drafter drafter = {.draft = draft, .given = arguments, .arguments = *arguments};
    drafter.arguments.given = calloc((size_t)arguments->count + ADDED_ARGUMENTS, sizeof(Argument));
    if (!drafter.arguments.given) {
        return app_fail(error, "out of memory");
    }
    memcpy(drafter.arguments.given, arguments->given, (size_t)arguments->count * sizeof(Argument));
    bool ok =
        reading_gather(&draft->given, arguments, NULL, error) && study_project(&drafter, error);
    sure_project_destroy(drafter.project);
    free(drafter.arguments.given);
    return ok;
}

void draft_free(Draft *draft)
{
    reading_free(&draft->given);
    questions_free(&draft->questions);
    *draft = (Draft){0};
}
