#include "crowd/party.h"

#include <stdio.h>
#include <string.h>

// How far into a body another may be, in px.
#define PARTY_OVERLAP 0.02

void party_open(Party *party, const char *picture)
{
    memset(party, 0, sizeof *party);
    SureWorldDef def = sure_world_def_default();
    def.allocator = heap_allocator(&party->heap);
    party->world = sure_world_create(&def, NULL);
    assert_true(sure_world_add_picture(party->world, picture, NULL, NULL).generation);
}

void party_close(Party *party)
{
    sure_crowd_destroy(party->crowd);
    sure_world_destroy(party->world);
    assert_int_equal(party->heap.blocks, 0);
}

SureId party_solid(Party *party, SureRect box, SureVec2 travel, double speed)
{
    SureShapeDef shape = sure_shape_def_default(sure_box(box.x, box.y, box.width, box.height));
    shape.path = (SurePath){.stops = &travel, .stop_count = speed > 0, .speed = speed};
    SureId id = sure_world_add_shape(party->world, &shape, NULL);
    assert_true(id.generation);
    return id;
}

SureId party_thing(Party *party, SureThingKind kind, SureRect box, const char *key,
                   const char *value)
{
    SureShapeDef shape = sure_shape_def_default(sure_box(box.x, box.y, box.width, box.height));
    SureThing thing = sure_thing_default(kind, 1);
    assert_true(!key || sure_thing_set_text(&thing, key, value, NULL));
    SureId id = sure_world_add_thing(party->world, &shape, &thing, NULL);
    assert_true(id.generation);
    return id;
}

SureId party_crate(Party *party, double x, double y)
{
    return party_thing(party, SURE_THING_CRATE, (SureRect){x - 8, y - 16, 16, 16}, NULL, NULL);
}

void party_join(Party *party, double x, double y, const char *settings)
{
    SureTuning tuning = sure_tuning_default();
    tuning.body.push_speed = 60;
    char word[64];
    for (int used = 0; sscanf(settings, "%63s%n", word, &used) == 1; settings += used) {
        char *value = strchr(word, '=');
        if (value) {
            *value = '\0';
        }
        assert_true(value ? sure_tuning_set_text(&tuning, word, value + 1, NULL)
                          : sure_tuning_preset(&tuning, word, NULL));
    }
    int i = party->count++;
    assert_true(sure_rules_prepare(&party->rules[i], &tuning, 60, NULL));
    party->defs[i] = sure_game_def_default(&party->rules[i], party->world, (SureVec2){x, y});
}

void party_start(Party *party)
{
    SureAllocator allocator = heap_allocator(&party->heap);
    sure_world_seal(party->world);
    sure_crowd_destroy(party->crowd);
    party->crowd = sure_crowd_create(party->count, &allocator, NULL);
    assert_true(sure_crowd_init(party->crowd, party->games, party->defs, NULL));
}

SureVec2 feet_of(const Party *party, int player)
{
    return party->games[player].hero.mover.position;
}

SureVec2 crate_feet(const Party *party, SureId crate)
{
    SureWorldView room;
    SureItem item;
    assert_true(sure_world_item(party->world, crate, &item, NULL));
    SureRect box = item.shape.geometry.box;
    const SureWorld *view = sure_game_view(party->games, party->defs, &room);
    SureVec2 offset = sure_world_offset(view, crate, party->games->tick);
    return (SureVec2){box.x + box.width / 2 + offset.x, box.y + box.height + offset.y};
}

bool is_present(const Party *party, SureId thing)
{
    return sure_game_thing(party->games, party->defs, thing).present;
}

// A player's body as it stands in the world, a little smaller all round.
static SureBody upright_body(const Party *party, int player, SureVec2 *feet)
{
    SureRect box = sure_character_bounds(&party->games[player].hero, &party->rules[player]);
    SureBodyDef def = party->rules[player].body.def;
    def.width = box.width - 2 * PARTY_OVERLAP;
    def.height = box.height - 2 * PARTY_OVERLAP;
    *feet = (SureVec2){box.x + box.width / 2, box.y + box.height - PARTY_OVERLAP};
    SureBody body;
    assert_true(sure_body_prepare(&body, &def, 60, NULL));
    return body;
}

static bool players_overlap(const Party *party, int a, int b)
{
    SureVec2 feet[2];
    SureBody bodies[] = {upright_body(party, a, &feet[0]), upright_body(party, b, &feet[1])};
    return sure_body_sweep(&bodies[0], feet[0], (SureVec2){0, 0}, &bodies[1], feet[1],
                           (SureVec2){0, 0}, NULL);
}

static void check_room(const Party *party)
{
    SureWorldView room;
    const SureWorld *view = sure_crowd_view(party->games, party->defs, party->count, &room);
    SureTick tick = party->games->tick;
    for (int i = 0; i < party->count; i++) {
        SureVec2 feet;
        SureBody body = upright_body(party, i, &feet);
        if (!sure_body_fits(&body, view, tick, feet)) {
            fail_msg("tick %d: player %d is in a solid", (int)tick, i);
        }
    }
    SureFilter solids = {UINT32_MAX, SURE_ROLE_BIT(SURE_ROLE_SOLID)};
    for (SureId id = {0}; (id = sure_world_next(party->world, id)).generation;) {
        const SureThing *thing = sure_world_thing(party->world, id);
        if (thing && thing->kind == SURE_THING_CRATE && is_present(party, id)) {
            SureVec2 feet = crate_feet(party, id);
            SureItem item;
            assert_true(sure_world_item(party->world, id, &item, NULL));
            SureRect box = item.bounds;
            SureRect inside = {feet.x - box.width / 2 + PARTY_OVERLAP,
                               feet.y - box.height + PARTY_OVERLAP, box.width - 2 * PARTY_OVERLAP,
                               box.height - 2 * PARTY_OVERLAP};
            if (sure_world_overlap_rect(view, tick, inside, solids, NULL, 0) != 1) {
                fail_msg("tick %d: crate %u is in a solid", (int)tick, id.index);
            }
        }
    }
}

static bool may_overlap(const Party *party, int a, int b)
{
    return !(party->defs[a].layers & party->rules[b].body.def.mask) ||
           !(party->defs[b].layers & party->rules[a].body.def.mask) || players_overlap(party, a, b);
}

void party_step(Party *party, const SureButtons *buttons)
{
    bool excused[PARTY_MOST][PARTY_MOST] = {{false}};
    for (int a = 0; a < party->count; a++) {
        for (int b = 0; b < a; b++) {
            excused[a][b] = may_overlap(party, a, b);
        }
    }
    long calls = party->heap.calls;
    SureStepResult own;
    const SureStepResult *results = &own;
    if (party->alone) {
        sure_game_step(party->games, party->defs, buttons[0], &own);
    } else {
        results = sure_crowd_step(party->crowd, party->games, party->defs, buttons);
    }
    assert_int_equal(party->heap.calls, calls);
    check_room(party);
    for (int a = 0; a < party->count; a++) {
        party->events[a] |= results[a].events;
        party->things |= results[a].things.events;
        for (int b = 0; b < a; b++) {
            bool respawned = (results[a].events | results[b].events) & SURE_EVENT_RESPAWN;
            if (!excused[a][b] && !respawned && players_overlap(party, a, b)) {
                fail_msg("tick %d: players %d and %d overlap", (int)party->games->tick, a, b);
            }
        }
    }
}

void party_play(Party *party, const char *script)
{
    char text[256];
    snprintf(text, sizeof text, "%s", script);
    for (char *end = text; (end = strchr(end, ';'));) {
        *end = '\n';
    }
    SureReplay *input = sure_replay_parse(text, strlen(text), NULL, NULL, NULL);
    assert_non_null(input);
    memset(party->events, 0, sizeof party->events);
    party->things = 0;
    for (SureTick tick = 1; tick <= sure_replay_length(input); tick++) {
        SureButtons buttons[PARTY_MOST];
        for (int i = 0; i < PARTY_MOST; i++) {
            buttons[i] = sure_replay_player_buttons(input, i, tick);
        }
        party_step(party, buttons);
    }
    sure_replay_destroy(input);
}
