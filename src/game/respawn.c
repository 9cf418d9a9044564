// A place is safe when a hero who is put there, and does nothing, is neither stuck nor killed. That
// depends on where the platforms are, so it is tried out at the time of each respawn.
#include "base/exact.h"

#include "game/respawn.h"
#include "mechanics/mechanics.h"
#include "mover/zones.h"
#include "world/items.h"

enum {
    RESPAWN_TRIAL_SECONDS = 10, // how long a hero has to last, unless out of harm's way sooner
    RESPAWN_ENEMY_SECONDS = 1,  // the same from an enemy
    RESPAWN_SEARCH_WIDTHS = 32, // how far to each side a safe floor is looked for, in body widths
    RESPAWN_ENEMY_WIDTHS = 6,   // the same to get away from an enemy
    RESPAWN_SEARCH_HEIGHTS = 4  // and from how far above, in body heights
};

// How far apart rounding may put two places that are the same, in px.
#define RESPAWN_ROUNDING 1e-6

// Standing, or crouched where there is only room for that. False when the hero is buried.
static bool place_hero(SureCharacter *hero, const SureGameDef *def, SureTick tick, SureVec2 place)
{
    const SureRules *rules = def->rules;
    if (sure_character_init(hero, rules, def->world, tick, place)) {
        return true;
    }
    SureMover crouched;
    if (!sure_mover_init(&crouched, &rules->crouched, def->world, tick, place)) {
        return false;
    }
    hero->mover = crouched;
    hero->flags = SURE_CHARACTER_CROUCHED;
    hero->state = SURE_STATE_CROUCH;
    return true;
}

// One round of trying places out.
typedef struct Tryout {
    const SureGameDef *def;
    SureTick tick;
    int enemy_ticks; // how long a hero has to be safe from enemies, or 0
    int widths;      // how far to each side it looks
} Tryout;

// A look for what can still harm a hero who has lasted so far.
typedef struct Threat {
    const SureWorld *world;
    bool enemies_count;
    bool found;
} Threat;

static bool is_enemy(const SureThing *thing)
{
    return thing && thing->kind == SURE_THING_ENEMY;
}

static void note_platform(const Item *item, uint32_t slot, void *found)
{
    (void)slot;
    const Thing *thing = item->thing;
    if (item->route.leg_count > 0 || item->spin.rate != 0 || (thing && thing->round > 0)) {
        *(bool *)found |= !thing || !is_enemy(&thing->def);
    }
}

static bool look_for_hazard(const SureZoneTouch *touch, void *context)
{
    Threat *threat = context;
    threat->found = touch->piece.role == SURE_ROLE_HAZARD &&
                    (threat->enemies_count || !is_enemy(piece_thing(threat->world, &touch->piece)));
    return !threat->found;
}

static bool met_hazard(const SureMoveResult *move, SureTick tick, Threat threat)
{
    if (move->zone_roles & SURE_ROLE_BIT(SURE_ROLE_HAZARD)) {
        sure_visit_zones(move, threat.world, tick, look_for_hazard, &threat);
    }
    return threat.found;
}

static Bounds hero_bounds(const SureGameDef *def, const SureCharacter *hero)
{
    const SureBodyDef *body = &def->rules->body.def;
    SureVec2 feet = hero->mover.position;
    return (Bounds){{feet.x - body->width / 2, feet.y - body->height},
                    {feet.x + body->width / 2, feet.y}};
}

// Whether a hero stands still, clear of every platform's path and of all that comes and goes by the
// clock. Only an enemy can harm it then.
static bool is_out_of_the_way(const SureGameDef *def, const SureCharacter *hero)
{
    const SureMover *mover = &hero->mover;
    if ((mover->flags & (SURE_MOVER_ON_FLOOR | SURE_MOVER_RIDING)) != SURE_MOVER_ON_FLOOR ||
        !vec_is_zero(mover->velocity) ||
        (def->rules->tuning.run.slope_pull > 0 && mover->floor_normal.x != 0)) {
        return false;
    }
    Bounds area = hero_bounds(def, hero);
    bool in_the_way = false;
    each_item_near(def->world, &area, note_platform, &in_the_way);
    return !in_the_way;
}

static bool survives(SureCharacter hero, const Tryout *tryout)
{
    const SureGameDef *def = tryout->def;
    SureTick enemies_until = tryout->tick + tryout->enemy_ticks;
    for (int i = 1; i <= RESPAWN_TRIAL_SECONDS * def->rules->tick_rate; i++) {
        SureTick tick = tryout->tick + i;
        SureStepResult result;
        sure_character_step(&hero, def->rules, def->world, tick, (SureButtons){0, 0}, &result);
        if ((hero.mover.flags & (SURE_MOVER_STUCK | SURE_MOVER_CRUSHED)) || is_in_pit(def, &hero) ||
            met_hazard(&result.move, tick, (Threat){def->world, tick <= enemies_until, false})) {
            return false;
        }
        if (sure_move_meets_turn(&result.move, def->world, tick)) {
            return true; // the trial runs no things, and what lies below is no longer in its way
        }
        if (is_out_of_the_way(def, &hero)) {
            return !sure_enemy_comes(def->world, hero_bounds(def, &hero), def->rules->body.def.mask,
                                     tick + 1, enemies_until);
        }
    }
    return true;
}

static bool place_safely(SureCharacter *hero, const Tryout *tryout, SureVec2 place)
{
    return place_hero(hero, tryout->def, tryout->tick, place) && survives(*hero, tryout);
}

// The checkpoints that a place can have come from.
typedef struct CheckpointSearch {
    const SureGameDef *def;
    SureTick tick;
    SureVec2 place;
    bool is_still; // one that does not move is there
    uint32_t slot; // the first that moves, or NO_ITEM
    SureVec2 foot; // where that one is now
} CheckpointSearch;

static void note_checkpoint(const Item *item, uint32_t slot, void *context)
{
    CheckpointSearch *search = context;
    if (item->grid || item->surface.role != SURE_ROLE_CHECKPOINT ||
        !(item->surface.layers & search->def->rules->body.def.mask)) {
        return;
    }
    SureRect box = bounds_to_rect(item->outline.bounds);
    Bounds path = {{item->bounds.min.x + box.width / 2, item->bounds.min.y + box.height},
                   {item->bounds.max.x - box.width / 2, item->bounds.max.y}};
    path = bounds_grow(path, vec_make(RESPAWN_ROUNDING, RESPAWN_ROUNDING));
    if (!bounds_meet(path, (Bounds){search->place, search->place})) {
        return;
    }
    if (item->route.leg_count == 0 && !item->drive.used) { // at most it turns
        search->is_still = true;
    } else if (slot < search->slot) {
        SureVec2 foot = {box.x + box.width / 2, box.y + box.height};
        search->slot = slot;
        search->foot = vec_add(foot, item_offset(search->def->world, item, search->tick));
    }
}

// A place that was the foot of a moving checkpoint has gone along with it.
static SureVec2 follow_checkpoint(const SureGameDef *def, SureTick tick, SureVec2 place)
{
    if (vec_equal(place, def->spawn) || !vec_in_range(place)) {
        return place;
    }
    CheckpointSearch search = {def, tick, place, false, NO_ITEM, place};
    each_item_near(def->world, &(Bounds){place, place}, note_checkpoint, &search);
    return search.is_still ? place : search.foot;
}

// Tries the floor under a point that is up from `place` and then across, with no solid on the way.
// Several such points can be over one floor, so it passes over the one that was `tried` last.
static bool place_aside(SureCharacter *hero, const Tryout *tryout, SureVec2 place, SureVec2 shift,
                        SureVec2 *tried)
{
    const SureGameDef *def = tryout->def;
    SureTick tick = tryout->tick;
    const SureBody *body = &def->rules->crouched;
    SureFilter solids = {body->def.mask, SURE_ROLE_BIT(SURE_ROLE_SOLID)};
    SureFilter floors = sure_filter_default();
    floors.mask = body->def.mask;
    SureVec2 middle = {place.x, place.y - body->def.height / 2};
    SureVec2 up = {0, shift.y};
    SureVec2 feet = vec_add(place, shift);
    SureVec2 down = {0, real_max(def->bottom - feet.y, 0) + body->def.height};
    SureHit floor;
    if (sure_world_cast_ray(def->world, tick, middle, up, solids, NULL) ||
        sure_world_cast_ray(def->world, tick, vec_add(middle, up), vec_make(shift.x, 0), solids,
                            NULL) ||
        !sure_body_fits(body, def->world, tick, feet) ||
        !sure_world_cast_body(def->world, tick, body, feet, down, floors, &floor) ||
        floor.normal.y > -body->internal.floor_cosine ||
        vec_length(vec_sub(floor.position, *tried)) < RESPAWN_ROUNDING) {
        return false;
    }
    *tried = floor.position;
    return place_safely(hero, tryout, floor.position);
}

// Works outward, and tries the side of the spawn first, so that a death skips no obstacle.
static bool place_nearby(SureCharacter *hero, const Tryout *tryout, SureVec2 place)
{
    const SureGameDef *def = tryout->def;
    const SureBodyDef *body = &def->rules->body.def;
    double back = def->spawn.x <= place.x ? -body->width : body->width;
    for (int across = 0; across <= tryout->widths; across++) {
        SureVec2 tried[] = {{INFINITY, 0}, {INFINITY, 0}}; // on each side
        for (int up = 0; up <= RESPAWN_SEARCH_HEIGHTS; up++) {
            SureVec2 shift = {across * back, -up * body->height};
            if (place_aside(hero, tryout, place, shift, &tried[0]) ||
                (across > 0 &&
                 place_aside(hero, tryout, place, vec_make(-shift.x, shift.y), &tried[1]))) {
                return true;
            }
        }
    }
    return false;
}

static bool place_at_or_near(SureCharacter *hero, const Tryout *tryout, SureVec2 place)
{
    return place_safely(hero, tryout, place) || place_nearby(hero, tryout, place);
}

// Enemies pass, and a player can deal with them, so they move a respawn only a little way.
static SureCharacter clear_of_enemies(SureCharacter hero, const SureGameDef *def, SureTick tick)
{
    Tryout tryout = {def, tick, RESPAWN_ENEMY_SECONDS * def->rules->tick_rate,
                     RESPAWN_ENEMY_WIDTHS};
    SureCharacter aside;
    if (def->world->roster && !survives(hero, &tryout) &&
        place_nearby(&aside, &tryout, hero.mover.position)) {
        return aside;
    }
    return hero;
}

SureCharacter sure_respawned_hero(const SureGameDef *def, SureTick tick, SureVec2 place)
{
    SureCharacter hero;
    place = follow_checkpoint(def, tick, place);
    Tryout tryout = {def, tick, 0, RESPAWN_SEARCH_WIDTHS};
    if (place_at_or_near(&hero, &tryout, place) ||
        (!vec_equal(place, def->spawn) && place_at_or_near(&hero, &tryout, def->spawn))) {
        return clear_of_enemies(hero, def, tick);
    }
    // Nowhere is safe for long, so any place where the hero can move will do.
    if (!place_hero(&hero, def, tick, place)) {
        place_hero(&hero, def, tick, def->spawn);
    }
    return hero;
}
