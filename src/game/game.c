// One tick of a level's rules.
#include "base/exact.h"

#include "controller/moves.h"
#include "game/respawn.h"
#include "game/state.h"
#include "mechanics/mechanics.h"
#include "mover/zones.h"

_Static_assert(sizeof(SureGame) == sizeof(SureCharacter) + 32 + sizeof(int32_t[SURE_OWN_NUMBERS]) +
                                       sizeof(SureLevelState),
               "a game has no padding");

SureGameDef sure_game_def_default(const SureRules *rules, const SureWorld *world, SureVec2 spawn)
{
    SureRect bounds = sure_world_bounds(world);
    double bottom = bounds.y + bounds.height;
    return (SureGameDef){rules, world, spawn, bottom > spawn.y ? bottom : spawn.y,
                         NULL,  NULL,  NULL};
}

bool sure_game_init(SureGame *game, const SureGameDef *def)
{
    bool usable =
        fabs(def->spawn.x) <= SURE_MAX_COORDINATE && fabs(def->spawn.y) <= SURE_MAX_COORDINATE;
    *game = (SureGame){.respawn = usable ? def->spawn : (SureVec2){0, 0}};
    return sure_character_init(&game->hero, def->rules, def->world, 0, def->spawn);
}

void sure_game_respawn(SureGame *game, const SureGameDef *def)
{
    SureCharacter *hero = &game->hero;
    uint16_t held = hero->held;
    SureGameDef seen = *def;
    SureWorld view;
    if (def->world->roster) {
        sure_respawn_things(&game->level, def->world->roster);
        view_level(&view, def->world, &game->level);
        seen.world = &view;
    }
    *hero = sure_respawned_hero(&seen, game->tick, game->respawn);
    hero->held = held;
    game->touching = SURE_ROLE_BIT(SURE_ROLE_CHECKPOINT); // coming back to one is not reaching it
}

// The last zone of a role that the step entered. One that the hero was placed in counts too.
static const SureZoneTouch *zone_reached(const SureGame *game, const SureMoveResult *move,
                                         SureRole role)
{
    bool was_outside = !(game->touching & SURE_ROLE_BIT(role));
    for (int i = move->zone_count - 1; i >= 0; i--) {
        if (move->zones[i].piece.role == role && (move->zones[i].entered || was_outside)) {
            return &move->zones[i];
        }
    }
    return NULL;
}

// A checkpoint drawn partly inside the ground must not bury the hero, so there is a second choice.
static SureVec2 checkpoint_place(const SureGame *game, const SureGameDef *def, SureRect bounds)
{
    SureVec2 foot = {bounds.x + bounds.width / 2, bounds.y + bounds.height};
    SureMover trial;
    SureWorld view;
    view_level(&view, def->world, &game->level);
    bool room = sure_mover_init(&trial, &def->rules->body, &view, game->tick, foot);
    return room ? foot : game->hero.mover.position;
}

static bool look_for_checkpoint(const SureZoneTouch *touch, void *found)
{
    *(SureZoneTouch *)found = *touch;
    return touch->piece.role != SURE_ROLE_CHECKPOINT;
}

// Pickups and winds can fill the list of zones, and must not hide a checkpoint.
SURE_NOINLINE static const SureZoneTouch *unlisted_checkpoint(const SureGame *game,
                                                              const SureGameDef *def,
                                                              const SureMoveResult *move,
                                                              SureZoneTouch *found)
{
    if (!(move->zone_roles & ~game->touching & SURE_ROLE_BIT(SURE_ROLE_CHECKPOINT))) {
        return NULL;
    }
    SureWorld view;
    view_level(&view, def->world, &game->level);
    *found = (SureZoneTouch){.piece.role = SURE_ROLE_ZONE};
    sure_visit_zones(move, &view, game->tick, look_for_checkpoint, found);
    return found->piece.role == SURE_ROLE_CHECKPOINT ? found : NULL;
}

static void visit_zones(SureGame *game, const SureGameDef *def, SureStepResult *result)
{
    const SureMoveResult *move = &result->move;
    const SureZoneTouch *checkpoint = zone_reached(game, move, SURE_ROLE_CHECKPOINT);
    SureZoneTouch unlisted;
    if (!checkpoint && (move->flags & SURE_MOVED_MORE_ZONES)) {
        checkpoint = unlisted_checkpoint(game, def, move, &unlisted);
    }
    if (checkpoint) {
        game->respawn = checkpoint_place(game, def, checkpoint->bounds);
        result->events |= SURE_EVENT_CHECKPOINT;
    }
    // The roles also cover zones that a full list had no room for.
    if ((move->zone_roles & ~game->touching & SURE_ROLE_BIT(SURE_ROLE_GOAL)) ||
        zone_reached(game, move, SURE_ROLE_GOAL)) {
        result->events |= SURE_EVENT_GOAL;
    }
}

SURE_INLINE void step_hero(SureGame *game, const SureGameDef *def, const SureWorld *world,
                           SureButtons buttons, SureStepResult *result)
{
    game->tick++;
    if (def->step) {
        clear_things_result(&result->things);
        def->step(&game->hero, def->rules, world, game->tick, buttons, result, def->context);
    } else {
        sure_character_step(&game->hero, def->rules, world, game->tick, buttons, result);
    }
}

// Steps the hero through the world as the game has left it. Returns whether that hurt.
SURE_NOINLINE static bool step_among_things(SureGame *game, const SureGameDef *def,
                                            SureButtons buttons, SureStepResult *result)
{
    SureWorld view;
    view_game(&view, game, def);
    view.situation.stepping = true;
    SureMover before = game->hero.mover;
    step_hero(game, def, &view, buttons, result);
    return sure_meet_things(game, def->rules, &view, &before, result);
}

void sure_game_step(SureGame *game, const SureGameDef *def, SureButtons buttons,
                    SureStepResult *result)
{
    SureStepResult unwanted;
    result = result ? result : &unwanted;
    SureCharacter *hero = &game->hero;
    bool hurt = false;
    if (def->world->roster) {
        hurt = step_among_things(game, def, buttons, result);
    } else {
        step_hero(game, def, def->world, buttons, result);
        hurt = result->move.zone_roles & SURE_ROLE_BIT(SURE_ROLE_HAZARD);
    }
    if (hurt) {
        result->events |= SURE_EVENT_HAZARD;
    }
    if (result->move.zone_roles) {
        visit_zones(game, def, result);
    }
    game->touching = result->move.zone_roles &
                     (SURE_ROLE_BIT(SURE_ROLE_GOAL) | SURE_ROLE_BIT(SURE_ROLE_CHECKPOINT));
    if (is_in_pit(def, hero)) {
        result->events |= SURE_EVENT_PIT;
    }
    if (def->rule) {
        def->rule(game, def, buttons, result);
    }
    if (result->events & (SURE_EVENT_HAZARD | SURE_EVENT_CRUSH | SURE_EVENT_PIT)) {
        sure_game_respawn(game, def);
        result->events |= SURE_EVENT_RESPAWN;
        result->state_changed = hero->state != result->previous_state;
    }
}

static void clear_id_fields(const StateField *fields, void *state)
{
    for (const StateField *field = fields; field->name; field++) {
        if (field->storage & STORE_ID) {
            memset((char *)state + field->offset, 0, field->size);
        }
    }
}

uint64_t sure_game_hash(const SureGame *game)
{
    SureGame hashed = *game;
    clear_id_fields(character_fields, &hashed.hero);
    clear_id_fields(game_fields, &hashed);
    ByteWriter writer = sure_writer(NULL, 0);
    sure_write_uint(&writer, sure_character_hash(&hashed.hero), 8);
    sure_state_write(&writer, game_fields, &hashed);
    return writer.hash;
}
