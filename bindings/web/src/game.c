// The game step and replays, for lib/game.js and lib/replay.js.
#include "bridge.h"

#include <stdlib.h>

SureStepResult last_step;

const SureGameDef *game_def(WebGame *state, const SureWorld *world)
{
    state->def.rules = &state->rules;
    state->def.world = world;
    return &state->def;
}

void TO_JS(game_create)(const SureWorld *world, const SureTuning *tuning, double x, double y)
{
    WebGame state = {0};
    if (check(sure_rules_prepare(&state.rules, tuning, sure_world_tick_rate(world), &failure))) {
        state.def = sure_game_def_default(&state.rules, world, (SureVec2){x, y});
        state.def.bottom = option("bottom", state.def.bottom);
        state.def.top = option("top", state.def.top);
        state.def.left = option("left", state.def.left);
        state.def.right = option("right", state.def.right);
        sure_game_init(&state.game, &state.def);
        give_bytes(NULL, &state, sizeof state);
    }
}

void TO_JS(game_view)(const WebGame *state)
{
    open_object(NULL);
    give_number("tick", (double)state->game.tick);
    give_number("pickups", state->game.level.pickups);
    open_object("hero");
    give_hero(&state->game.hero, &state->rules);
    close_value();
    close_value();
}

void TO_PACKAGE(game_tune)(WebGame *state, const SureTuning *tuning)
{
    check(sure_rules_prepare(&state->rules, tuning, state->rules.tick_rate, &failure));
}

void TO_JS(game_step)(WebGame *state, const SureWorld *world, unsigned held, double stick)
{
    sure_game_step(&state->game, game_def(state, world), sure_buttons(held, stick), &last_step);
    give_step(&last_step);
}

void TO_PACKAGE(game_respawn)(WebGame *state, const SureWorld *world)
{
    sure_game_respawn(&state->game, game_def(state, world));
}

bool TO_PACKAGE(game_turn)(WebGame *state, const SureWorld *world, SureGravity gravity)
{
    SureGame *game = &state->game;
    SureView view;
    return sure_character_turn(&game->hero, &state->rules,
                               sure_game_view(game, game_def(state, world), &view), game->tick,
                               gravity);
}

void TO_PACKAGE(game_hash)(const WebGame *state)
{
    give_hash(NULL, sure_game_hash(&state->game));
}

SureReplay *TO_JS(replay_create)(WebGame *state, const SureWorld *world, const char *level,
                                 const char *options)
{
    SureReplayHeader header = sure_replay_header_default(game_def(state, world));
    header.level = level;
    header.options = options;
    SureReplay *replay = sure_replay_create(&header, NULL, &failure);
    check(replay);
    return replay;
}

SureReplay *TO_PACKAGE(replay_parse)(const char *text, size_t size, const char *name)
{
    SureReplay *replay = sure_replay_parse(text, size, name, NULL, &failure);
    check(replay);
    return replay;
}

void TO_JS(replay_destroy)(SureReplay *replay)
{
    sure_replay_destroy(replay);
}

void TO_PACKAGE(replay_header)(const SureReplay *replay)
{
    const SureReplayHeader *header = sure_replay_header(replay);
    if (header) {
        open_object(NULL);
        give_text("level", header->level);
        give_text("options", header->options);
        give_point("spawn", header->spawn);
        give_number("tickRate", header->tick_rate);
        give_bytes("tuning", &header->tuning, sizeof header->tuning);
        close_value();
    }
}

double TO_PACKAGE(replay_length)(const SureReplay *replay)
{
    return (double)sure_replay_length(replay);
}

void TO_PACKAGE(replay_buttons)(const SureReplay *replay, double tick)
{
    give_buttons(sure_replay_buttons(replay, (SureTick)tick));
}

void TO_JS(replay_record)(SureReplay *replay, unsigned held, double stick, const WebGame *state)
{
    check(sure_replay_record(replay, sure_buttons(held, stick), &state->game, &failure));
}

void TO_PACKAGE(replay_check)(const SureReplay *replay, const WebGame *state)
{
    check(sure_replay_check(replay, &state->game, &failure));
}

void TO_PACKAGE(replay_verify)(const SureReplay *replay, WebGame *state, const SureWorld *world)
{
    check(sure_replay_verify(replay, game_def(state, world), &failure));
}

void TO_JS(replay_write)(const SureReplay *replay)
{
    size_t capacity = sure_replay_write(replay, NULL, 0) + 1;
    char *text = allocate(capacity);
    if (text) {
        sure_replay_write(replay, text, capacity);
        give_text(NULL, text);
        free(text);
    }
}
