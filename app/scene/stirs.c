#include "scene/stirs.h"

#define KIND(name) (1U << SURE_THING_##name)

// The step reports no event for these, so going into one is the news.
static const uint32_t ZONE_KINDS = KIND(WATER) | KIND(WIND) | KIND(GRAVITY);

// px/s, for a hero 24 px tall: a crate that lands more gently makes no sound.
static const double LEAST_THUD = 100;

// What flies from a thing of each kind.
static const Burst BURSTS[FIRST_THING_SOUND] = {
    [SURE_THING_PICKUP] = {6, 0xffffe08aU, {0, -50}, {70, 60}, 60, 2.5, 0.35},
    [SURE_THING_KEY] = {14, 0xffffe08aU, {0, -60}, {110, 90}, 60, 3, 0.6},
    [SURE_THING_DOOR] = {8, 0xe0b07a48U, {0, -20}, {60, 70}, 100, 3, 0.5},
    [SURE_THING_SWITCH] = {5, 0xffffffffU, {0, -60}, {50, 30}, 100, 2, 0.3},
    [SURE_THING_SPRING] = {8, 0xe0f4ecd6U, {0, 0}, {100, 70}, 0, 3, 0.3},
    [SURE_THING_CRUMBLE] = {7, 0xffcda870U, {0, 10}, {50, 40}, 700, 4, 0.5},
    [SURE_THING_BREAKABLE] = {9, 0xffc2603fU, {0, -130}, {130, 90}, 900, 4.5, 0.6},
    [SURE_THING_REFILL] = {10, 0xff8cf0b0U, {0, 0}, {110, 110}, 0, 3, 0.35},
    [SURE_THING_WATER] = {10, 0xe0dff4ffU, {0, -130}, {70, 60}, 600, 2.5, 0.45},
    [SURE_THING_PORTAL] = {14, 0xffc89cffU, {0, 0}, {120, 120}, 0, 3, 0.45},
    [SURE_THING_ENEMY] = {12, 0xffff9c8aU, {0, -50}, {130, 70}, 300, 3.5, 0.45}};

typedef struct Step {
    Stirs *stirs;
    Effects *effects;
    const SureGame *game;
    const SureGameDef *def;
} Step;

static void stir(const Step *step, SureThingKind kind, SureVec2 at)
{
    step->stirs->news |= 1U << kind;
    effects_emit(step->effects, at, effects_scale(step->def->rules), BURSTS[kind]);
}

static SureVec2 middle_of_thing(const Step *step, SureId id)
{
    SureItem item;
    if (!sure_world_item(step->def->world, id, &item, NULL)) {
        return step->game->hero.mover.position;
    }
    SureGeometry shape = item.shape.geometry;
    SureVec2 middle = shape.center;
    if (shape.type == SURE_GEOMETRY_BOX) {
        middle = (SureVec2){shape.box.x + shape.box.width / 2, shape.box.y + shape.box.height / 2};
    } else if (shape.type != SURE_GEOMETRY_CIRCLE) {
        SureVec2 across = shape.points[shape.point_count / 2];
        middle = (SureVec2){(shape.points[0].x + across.x) / 2, (shape.points[0].y + across.y) / 2};
    }
    SureVec2 offset = sure_world_offset(step->def->world, id, step->game->tick);
    return (SureVec2){middle.x + offset.x, middle.y + offset.y};
}

// A door has no event: it is heard when a flag has opened or shut it, wherever it is.
static void stir_doors(const Step *step, const SureGame *before)
{
    const SureWorld *world = step->def->world;
    SureGame unchanged = *step->game;
    unchanged.level = before->level;
    for (SureId id = sure_world_next(world, (SureId){0, 0}); id.generation;
         id = sure_world_next(world, id)) {
        const SureThing *thing = sure_world_thing(world, id);
        if (thing && thing->kind == SURE_THING_DOOR &&
            sure_game_thing(&unchanged, step->def, id).present !=
                sure_game_thing(step->game, step->def, id).present) {
            stir(step, SURE_THING_DOOR, middle_of_thing(step, id));
        }
    }
}

static void stir_zones(const Step *step, const SureMoveResult *move)
{
    uint32_t inside = 0;
    for (int i = 0; i < move->zone_count; i++) {
        const SureThing *thing = sure_world_thing(step->def->world, move->zones[i].piece.id);
        inside |= thing && !move->zones[i].left ? 1U << thing->kind & ZONE_KINDS : 0;
    }
    for (int kind = 0; sure_thing_kind_name(kind); kind++) {
        if (inside & ~step->stirs->inside & 1U << kind) {
            stir(step, (SureThingKind)kind, step->game->hero.mover.position);
        }
    }
    step->stirs->inside = inside;
}

// A crate has no event: it is heard when a fall ends.
static void stir_crates(const Step *step, const SureGame *before)
{
    double least = LEAST_THUD * effects_scale(step->def->rules);
    for (int i = 0; i < SURE_MAX_CRATES; i++) {
        if (before->crates.velocity[i].y - step->game->crates.velocity[i].y > least &&
            before->crates.velocity[i].y > least && !(step->game->crates.lost >> i & 1)) {
            step->stirs->news |= KIND(CRATE);
        }
    }
}

void stirs_tick(Stirs *stirs, Effects *effects, const SureGame *before, const SureGame *game,
                const SureGameDef *def, const SureStepResult *result)
{
    Step step = {stirs, effects, game, def};
    stirs->news = 0;
    stirs->moves = result->move_events;
    for (int i = 0; i < result->things.count; i++) {
        SureId id = result->things.list[i].thing;
        stir(&step, sure_world_thing(def->world, id)->kind, middle_of_thing(&step, id));
    }
    if (result->things.count > 0 || before->level.timer_count != game->level.timer_count) {
        stir_doors(&step, before);
    }
    if (!(result->events & SURE_EVENT_RESPAWN)) {
        stir_zones(&step, &result->move);
        stir_crates(&step, before);
    }
}

SoundSet audible_sounds(uint32_t events, const Stirs *stirs, const SoundSet *loaded)
{
    uint32_t with_sound = 0;
    for (int bit = 0; bit < FIRST_THING_SOUND; bit++) {
        with_sound |= (uint32_t)loaded->has[bit] << bit;
    }
    const uint32_t due[] = {audible_events(events, with_sound), stirs->news, stirs->moves};
    SoundSet heard;
    for (int number = 0; number < SOUND_COUNT; number++) {
        heard.has[number] = loaded->has[number] && due[number / 32] >> number % 32 & 1;
    }
    return heard;
}
