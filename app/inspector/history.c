#include "inspector/history.h"

#include "base/assert.h"

#include <stdlib.h>

static Moment *slot(const History *history, SureTick tick)
{
    SURE_ASSERT(history->capacity > 0 && tick >= 0);
    return &history->ring[tick % history->capacity];
}

bool history_open(History *history, int tick_rate, const SureGame *game)
{
    int capacity = HISTORY_SECONDS * tick_rate + 1;
    Moment *ring = calloc((size_t)capacity, sizeof *ring);
    if (!ring) {
        return false;
    }
    history_free(history);
    *history = (History){.ring = ring, .capacity = capacity};
    history_restart(history, game);
    return true;
}

void history_free(History *history)
{
    free(history->ring);
    *history = (History){0};
}

void history_restart(History *history, const SureGame *game)
{
    history->first = history->last = game->tick;
    *slot(history, game->tick) = (Moment){.game = *game, .played = game->hero.mover.position};
}

const Moment *history_at(const History *history, SureTick tick)
{
    return slot(history, tick);
}

static void note_outcome(Moment *moment, const SureGame *game, const SureStepResult *result)
{
    moment->game = *game;
    moment->events = result->events;
    moment->helped = result->helped;
    moment->leapt = (result->events & SURE_EVENT_RESPAWN) ||
                    (result->things.events & 1U << SURE_THING_EVENT_PORTAL);
}

void history_record(History *history, const SureGame *game, SureButtons buttons,
                    const SureStepResult *result)
{
    SureTick tick = game->tick;
    if (tick <= history->first || tick > history->last + 1) {
        history_restart(history, game);
        return;
    }
    Moment *moment = slot(history, tick);
    if (tick > history->last) {
        history->last = tick;
        moment->buttons = buttons;
        moment->played = game->hero.mover.position;
    }
    note_outcome(moment, game, result);
    if (history->last - history->first >= history->capacity) {
        history->first++;
    }
    SURE_ASSERT(history->last - history->first < history->capacity);
}

void history_carry_over(History *history, const SureWorld *from, const SureWorld *to)
{
    for (SureTick tick = history->first; tick <= history->last; tick++) {
        sure_game_carry_over(&slot(history, tick)->game, from, to);
    }
}

void history_replay(History *history, const SureGame *game, const SureGameDef *def)
{
    SURE_ASSERT(game->tick >= history->first && game->tick <= history->last);
    SureGame copy = *game;
    SureStepResult result;
    slot(history, copy.tick)->game = copy;
    while (copy.tick < history->last) {
        Moment *moment = slot(history, copy.tick + 1);
        sure_game_step(&copy, def, moment->buttons, &result);
        note_outcome(moment, &copy, &result);
    }
}
