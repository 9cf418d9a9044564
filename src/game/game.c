// One tick of a level's rules.
#include "base/exact.h"

#include "game/respawn.h"
#include "game/state.h"

_Static_assert(sizeof(SureGame) == sizeof(SureCharacter) + 32, "a game has no padding");

SureGameDef sure_game_def_default(const SureRules *rules, const SureWorld *world, SureVec2 spawn)
{
    SureRect bounds = sure_world_bounds(world);
    double bottom = bounds.y + bounds.height;
    return (SureGameDef){rules, world, spawn, bottom > spawn.y ? bottom : spawn.y, NULL, NULL};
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
    *hero = sure_respawned_hero(def, game->tick, game->respawn);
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
    bool room = sure_mover_init(&trial, &def->rules->body, def->world, game->tick, foot);
    return room ? foot : game->hero.mover.position;
}

static void visit_zones(SureGame *game, const SureGameDef *def, SureStepResult *result)
{
    const SureMoveResult *move = &result->move;
    const SureZoneTouch *checkpoint = zone_reached(game, move, SURE_ROLE_CHECKPOINT);
    if (checkpoint) {
        game->respawn = checkpoint_place(game, def, checkpoint->bounds);
        result->events |= SURE_EVENT_CHECKPOINT;
    }
    // The roles also cover zones that a full list had no room for.
    if ((move->zone_roles & ~game->touching & SURE_ROLE_BIT(SURE_ROLE_GOAL)) ||
        zone_reached(game, move, SURE_ROLE_GOAL)) {
        result->events |= SURE_EVENT_GOAL;
    }
    if (move->zone_roles & SURE_ROLE_BIT(SURE_ROLE_HAZARD)) {
        result->events |= SURE_EVENT_HAZARD;
    }
}

void sure_game_step(SureGame *game, const SureGameDef *def, SureButtons buttons,
                    SureStepResult *result)
{
    SureStepResult unwanted;
    result = result ? result : &unwanted;
    SureCharacter *hero = &game->hero;
    game->tick++;
    if (def->step) {
        def->step(hero, def->rules, def->world, game->tick, buttons, result, def->context);
    } else {
        sure_character_step(hero, def->rules, def->world, game->tick, buttons, result);
    }
    if (result->move.zone_roles) {
        visit_zones(game, def, result);
    }
    game->touching = result->move.zone_roles &
                     (SURE_ROLE_BIT(SURE_ROLE_GOAL) | SURE_ROLE_BIT(SURE_ROLE_CHECKPOINT));
    if (is_in_pit(def, hero)) {
        result->events |= SURE_EVENT_PIT;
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
