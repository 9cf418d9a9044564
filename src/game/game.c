// One tick of a level's rules.
#include "base/exact.h"

#include "game/respawn.h"
#include "game/state.h"
#include "game/tick.h"
#include "mechanics/mechanics.h"
#include "mover/zones.h"

_Static_assert(sizeof(SureGame) == sizeof(SureCharacter) + 32 + sizeof(int32_t[SURE_OWN_NUMBERS]) +
                                       sizeof(SureLevelState) + sizeof(SureCrates),
               "a game has no padding");

SureGameDef sure_game_def_default(const SureRules *rules, const SureWorld *world, SureVec2 spawn)
{
    Bounds sides = bounds_union(bounds_of_rect(sure_world_bounds(world)), (Bounds){spawn, spawn});
    return (SureGameDef){.rules = rules,
                         .world = world,
                         .spawn = spawn,
                         .bottom = sides.max.y,
                         .layers = 1,
                         .top = sides.min.y,
                         .left = sides.min.x,
                         .right = sides.max.x};
}

bool sure_start_player(SureGame *game, const SureGameDef *def)
{
    *game = (SureGame){.respawn = vec_in_range(def->spawn) ? def->spawn : (SureVec2){0, 0}};
    return sure_character_init(&game->hero, def->rules, def->world, 0, def->spawn);
}

bool sure_game_init(SureGame *game, const SureGameDef *def)
{
    bool has_room = sure_start_player(game, def);
    sure_crates_put_back(game, &(Players){game, def, 1});
    return has_room;
}

void sure_respawn_player(SureGame *game, const SureGameDef *def)
{
    SureCharacter *hero = &game->hero;
    uint16_t held = hero->held;
    SureGameDef seen = *def;
    SureWorld view;
    if (def->world->roster) {
        sure_respawn_things(&game->level, def->world->roster);
        game->level.internal.flags &= ~game->crates.held;
        view_level(&view, def->world, &game->level); // with the crates where they will be put back
        seen.world = &view;
    }
    *hero = sure_respawned_hero(&seen, game->tick, game->respawn);
    hero->held = held;
    game->touching = SURE_ROLE_BIT(SURE_ROLE_CHECKPOINT); // coming back to one is not reaching it
}

void sure_game_respawn(SureGame *game, const SureGameDef *def)
{
    sure_respawn_player(game, def);
    sure_crates_put_back(game, &(Players){game, def, 1});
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
    const SureCharacter *hero = &game->hero;
    SureVec2 foot = {bounds.x + bounds.width / 2, bounds.y + bounds.height};
    SureMover trial;
    SureWorld view;
    view_level(&view, def->world, &game->level);
    bool room = sure_mover_init(&trial, &def->rules->body, &view, game->tick, foot);
    if (room) {
        return foot;
    }
    if (hero->gravity == SURE_GRAVITY_DOWN) {
        return hero->mover.position;
    }
    SureRect body = sure_character_bounds(hero, def->rules); // it comes back upright
    return vec_make(body.x + body.width / 2, body.y + body.height);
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

SURE_EXTERN_INLINE void sure_judge_step(SureGame *game, const SureGameDef *def, SureButtons buttons,
                                        bool hurt, SureStepResult *result)
{
    if (hurt) {
        result->events |= SURE_EVENT_HAZARD;
    }
    if (result->move.zone_roles) {
        visit_zones(game, def, result);
    }
    game->touching = result->move.zone_roles &
                     (SURE_ROLE_BIT(SURE_ROLE_GOAL) | SURE_ROLE_BIT(SURE_ROLE_CHECKPOINT));
    if (is_in_pit(def, &game->hero)) {
        result->events |= SURE_EVENT_PIT;
    }
    if (def->rule) {
        def->rule(game, def, buttons, result);
    }
}

// Steps the hero through the world as the game has left it, and sets whether that hurt. False, with
// nothing changed, when the step takes a meeting with the crates.
SURE_NOINLINE static bool step_among_things(SureGame *game, const SureGameDef *def,
                                            SureButtons buttons, SureStepResult *result, bool *hurt)
{
    SureWorld view;
    view_game(&view, game, def);
    view.situation.stepping = true;
    SureMover before = game->hero.mover;
    if (world_crates(def->world) == 0) {
        step_hero(&game->hero, def, &view, game->tick + 1, buttons, result);
    } else if (!sure_step_clear_of_crates(game, def, &view, buttons, result)) {
        return false;
    }
    game->tick++;
    *hurt = sure_meet_things(game, def->rules, &view, &before, result);
    return true;
}

void sure_game_step(SureGame *game, const SureGameDef *def, SureButtons buttons,
                    SureStepResult *result)
{
    SureStepResult unwanted;
    result = result ? result : &unwanted;
    bool hurt = false;
    if (!def->world->roster) {
        step_hero(&game->hero, def, def->world, ++game->tick, buttons, result);
        hurt = result->move.zone_roles & SURE_ROLE_BIT(SURE_ROLE_HAZARD);
    } else if (!step_among_things(game, def, buttons, result, &hurt)) {
        sure_step_among_crates(game, def, buttons, result);
        return;
    }
    sure_judge_step(game, def, buttons, hurt, result);
    if (result->events & DEADLY_EVENTS) {
        sure_game_respawn(game, def);
        report_respawn(&game->hero, result);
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
