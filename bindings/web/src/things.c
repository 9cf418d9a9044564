// Things, for lib/world.js and lib/game.js.
#include "bridge.h"

void TO_PACKAGE(thing_kind_names)(void)
{
    open_list(NULL);
    for (int kind = 0; sure_thing_kind_name(kind); kind++) {
        give_text(NULL, sure_thing_kind_name(kind));
    }
    close_value();
}

void TO_PACKAGE(thing_create)(SureThingKind kind)
{
    SureThing thing = sure_thing_default(kind, 1);
    give_bytes(NULL, &thing, sizeof thing);
}

void TO_PACKAGE(thing_set)(SureThing *thing, const char *key, const char *text)
{
    check(sure_thing_set(thing, key, text, &failure));
}

void TO_JS(world_thing)(const SureWorld *world, double id)
{
    const SureThing *thing = sure_world_thing(world, id_from_number(id));
    give_text(NULL, thing ? sure_thing_kind_name((int)thing->kind) : NULL);
}

int TO_JS(world_pickups)(const SureWorld *world)
{
    return sure_world_pickups(world);
}

bool TO_PACKAGE(game_flag)(WebGame *state, const SureWorld *world, const char *name)
{
    return sure_game_flag(&state->game, game_def(state, world), name);
}

void TO_PACKAGE(game_thing)(WebGame *state, const SureWorld *world, double id)
{
    SureThingState now = sure_game_thing(&state->game, game_def(state, world), id_from_number(id));
    open_object(NULL);
    give_bool("present", now.present);
    give_bool("active", now.active);
    give_number("timer", now.timer);
    close_value();
}

void TO_PACKAGE(game_offset)(WebGame *state, const SureWorld *world, double id)
{
    SureView view;
    const SureWorld *seen = sure_game_view(&state->game, game_def(state, world), &view);
    give_point(NULL, sure_world_offset(seen, id_from_number(id), state->game.tick));
}

void give_fill(SureRect rect, uint32_t color, void *unused)
{
    (void)unused;
    open_object(NULL);
    give_number("x", rect.x);
    give_number("y", rect.y);
    give_number("width", rect.width);
    give_number("height", rect.height);
    give_number("color", color);
    close_value();
}

void TO_PACKAGE(game_draw_things)(WebGame *state, const SureWorld *world, const SureRect *area,
                                  double ticks, double tile_size)
{
    open_list(NULL);
    sure_things_draw(&state->game, game_def(state, world), *area, ticks, tile_size, NULL, give_fill,
                     NULL);
    close_value();
}
