// The controller, for lib/character.js.
#include "bridge.h"

typedef struct WebCharacter {
    SureCharacter hero;
    SureRules rules;
} WebCharacter;

void give_hero(const SureCharacter *hero, const SureRules *rules)
{
    const SureMover *mover = &hero->mover;
    const SureBodyDef *body = &sure_character_body(hero, rules)->def;
    give_number("x", mover->position.x);
    give_number("y", mover->position.y);
    give_number("vx", mover->velocity.x);
    give_number("vy", mover->velocity.y);
    give_number("width", body->width);
    give_number("height", body->height);
    give_number("facing", hero->facing);
    give_text("gravity", sure_gravity_name(hero->gravity));
    give_rect("bounds", sure_character_bounds(hero, rules));
    give_text("state", sure_state_name(hero->state));
    give_bool("onFloor", mover->flags & SURE_MOVER_ON_FLOOR);
    give_bool("onWall", mover->flags & SURE_MOVER_ON_WALL);
    give_bool("onCeiling", mover->flags & SURE_MOVER_ON_CEILING);
    give_bool("riding", mover->flags & SURE_MOVER_RIDING);
    give_bool("stuck", mover->flags & SURE_MOVER_STUCK);
    give_number("floorTag", mover->floor_tag);
}

static void give_contact(const SureContact *contact)
{
    open_object(NULL);
    give_piece(&contact->piece);
    give_text("side", sure_side_name(contact->side));
    give_point("normal", contact->normal);
    give_number("speed", contact->speed);
    close_value();
}

static void give_zone(const SureZoneTouch *zone)
{
    open_object(NULL);
    give_piece(&zone->piece);
    give_bool("entered", zone->entered);
    give_bool("left", zone->left);
    close_value();
}

void give_step(const SureStepResult *result)
{
    open_object(NULL);
    open_list("events");
    for (uint32_t event = 1; event; event <<= 1) {
        if (result->events & event && event != SURE_EVENT_MOVE) {
            give_text(NULL, sure_event_name(event));
        }
    }
    for (uint32_t event = 1; event; event <<= 1) {
        if (result->move_events & event) {
            give_text(NULL, sure_move_event_name(event));
        }
    }
    close_value();
    give_number("landingSpeed", result->move.landing_speed);
    open_list("contacts");
    for (int i = 0; i < result->move.contact_count; i++) {
        give_contact(&result->move.contacts[i]);
    }
    close_value();
    open_list("zones");
    for (int i = 0; i < result->move.zone_count; i++) {
        give_zone(&result->move.zones[i]);
    }
    close_value();
    open_list("things");
    for (int i = 0; i < result->things.count; i++) {
        open_object(NULL);
        give_text("event", sure_thing_event_name((int)result->things.list[i].event));
        give_number("id", id_to_number(result->things.list[i].thing));
        close_value();
    }
    close_value();
    close_value();
}

void TO_PACKAGE(character_create)(const SureWorld *world, const SureTuning *tuning, double tick,
                                  double x, double y)
{
    WebCharacter state;
    if (check(sure_rules_prepare(&state.rules, tuning, sure_world_tick_rate(world), &failure))) {
        sure_character_init(&state.hero, &state.rules, world, (SureTick)tick, (SureVec2){x, y});
        give_bytes(NULL, &state, sizeof state);
    }
}

void TO_PACKAGE(character_view)(const WebCharacter *state)
{
    open_object(NULL);
    give_hero(&state->hero, &state->rules);
    close_value();
}

void TO_PACKAGE(character_tune)(WebCharacter *state, const SureTuning *tuning)
{
    check(sure_rules_prepare(&state->rules, tuning, state->rules.tick_rate, &failure));
}

void TO_PACKAGE(character_step)(WebCharacter *state, const SureWorld *world, double tick,
                                unsigned held, double stick)
{
    SureStepResult result;
    sure_character_step(&state->hero, &state->rules, world, (SureTick)tick,
                        sure_buttons(held, stick), &result);
    give_step(&result);
}

void TO_PACKAGE(character_push)(WebCharacter *state, double x, double y, bool replace)
{
    SureVec2 velocity = {x, y};
    if (!(replace ? sure_character_launch : sure_character_impulse)(&state->hero, velocity)) {
        fail("the velocity is past the greatest speed", SURE_ERROR_ARGUMENT, 0);
    }
}

bool TO_PACKAGE(character_teleport)(WebCharacter *state, const SureWorld *world, double tick,
                                    double x, double y)
{
    return sure_character_teleport(&state->hero, &state->rules, world, (SureTick)tick,
                                   (SureVec2){x, y});
}

bool TO_PACKAGE(character_ledge_ahead)(const WebCharacter *state, const SureWorld *world,
                                       double tick, double ahead, double drop)
{
    return sure_character_ledge_ahead(&state->hero, &state->rules, world, (SureTick)tick, ahead,
                                      drop);
}

// Indexed by SureGravity.
void TO_JS(gravity_names)(void)
{
    open_list(NULL);
    for (int gravity = 0; sure_gravity_name(gravity); gravity++) {
        give_text(NULL, sure_gravity_name(gravity));
    }
    close_value();
}

bool TO_PACKAGE(character_turn)(WebCharacter *state, const SureWorld *world, double tick,
                                SureGravity gravity)
{
    return sure_character_turn(&state->hero, &state->rules, world, (SureTick)tick, gravity);
}

void TO_PACKAGE(character_hash)(const WebCharacter *state)
{
    give_hash(NULL, sure_character_hash(&state->hero));
}

void TO_PACKAGE(character_save)(const WebCharacter *state)
{
    uint8_t bytes[SURE_CHARACTER_SAVE_SIZE];
    give_bytes(NULL, bytes, sure_character_save(&state->hero, bytes, sizeof bytes));
}

void TO_PACKAGE(character_restore)(WebCharacter *state, const void *bytes, size_t size)
{
    check(sure_character_restore(&state->hero, bytes, size, &failure));
}
