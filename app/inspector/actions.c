// What each of the inspector's actions does.
#include "inspector/inspector.h"

bool inspector_is_rewound(const Inspector *inspector, const Play *play)
{
    return play->game.tick < inspector->history.last;
}

void inspector_seek(Inspector *inspector, Play *play, SureTick tick)
{
    const History *history = &inspector->history;
    if (tick < history->first) {
        tick = history->first;
    } else if (tick > history->last) {
        tick = history->last;
    }
    play->clock.paused = true;
    if (tick != play->game.tick) {
        play_jump_to(play, &history_at(history, tick)->game);
    }
}

Dial inspector_dial(const Inspector *inspector, const Play *play, const SureTunable *tunable)
{
    double value = sure_tuning_get(&play->setup->unscaled, tunable->key);
    Dial dial = dial_of(tunable, sure_tuning_get(&inspector->tuner.saved, tunable->key));
    return dial_holds(&dial, value) ? dial : dial_of(tunable, value);
}

static void toggle(Inspector *inspector, Play *play)
{
    inspector->is_open = !inspector->is_open;
    inspector->drag = DRAG_NOTHING;
    inspector->is_typing = false;
    if (inspector->is_open) {
        inspector->had_help = play->show_help;
    } else {
        play->show_help = inspector->had_help;
        // With the panel closed, nothing would show why the game is slow.
        play->clock.speed = 1;
    }
}

static void focus_on(Inspector *inspector, int focus)
{
    int last = sure_tunable_count() - 1;
    if (focus < FOCUS_PRESETS) {
        focus = FOCUS_PRESETS;
    } else if (focus > last) {
        focus = last;
    }
    inspector->focus = focus;
    if (inspector->focus == FOCUS_PRESETS) {
        return;
    }
    int line = layout_line_of(inspector->focus);
    int top = line - layout_starts_section(inspector->focus);
    if (top < inspector->scroll) {
        inspector_scroll_to(inspector, top);
    } else if (line >= inspector->scroll + inspector->layout.visible_lines) {
        inspector_scroll_to(inspector, line - inspector->layout.visible_lines + 1);
    }
}

static void show_section(Inspector *inspector, int first)
{
    focus_on(inspector, first);
    if (inspector->focus != FOCUS_PRESETS) {
        inspector_scroll_to(inspector, layout_line_of(inspector->focus) - 1);
    }
}

static void turn_page(Inspector *inspector, int direction)
{
    int focus = inspector->focus + direction;
    while (sure_tunable_at(focus) && !layout_starts_section(focus)) {
        focus += direction;
    }
    show_section(inspector, sure_tunable_at(focus) ? focus : FOCUS_PRESETS);
}

static void next_preset(Inspector *inspector, Play *play, int direction)
{
    int index = 0;
    while (sure_preset_name(index) != inspector->tuner.preset) {
        index++;
    }
    tuner_use_preset(&inspector->tuner, play, sure_preset_name(index + (direction > 0 ? 1 : -1)));
}

static void nudge(Inspector *inspector, Play *play, int notches)
{
    const SureTunable *tunable = sure_tunable_at(inspector->focus);
    if (!tunable) {
        next_preset(inspector, play, notches);
        return;
    }
    focus_on(inspector, inspector->focus);
    Dial dial = inspector_dial(inspector, play, tunable);
    double value = sure_tuning_get(&play->setup->unscaled, tunable->key);
    tuner_set(&inspector->tuner, play, tunable, dial_nudge(&dial, value, notches));
}

static void enter(Inspector *inspector, Play *play)
{
    const SureTunable *tunable = sure_tunable_at(inspector->focus);
    if (tunable && dial_is_slider(tunable)) {
        focus_on(inspector, inspector->focus);
        inspector->is_typing = true;
        inspector->typed[0] = '\0';
    } else if (tunable) {
        double value = sure_tuning_get(&play->setup->unscaled, tunable->key);
        int next = (dial_choice_of(tunable, value) + 1) % dial_choice_count(tunable);
        tuner_set(&inspector->tuner, play, tunable, tunable->words[next].value);
    }
}

// Within the history a step only moves along it. At its end, it makes a new tick.
static void step(Inspector *inspector, Play *play, int ticks)
{
    if (ticks > 0 && !inspector_is_rewound(inspector, play)) {
        sure_clock_step(&play->clock);
    } else {
        inspector_seek(inspector, play, play->game.tick + ticks);
    }
}

// Takes the next slower speed, or after the slowest goes back to full speed.
static void slow_down(Play *play)
{
    static const double SPEEDS[] = {0.5, 0.25, 0.1};
    for (int i = 0; i < COUNT_OF(SPEEDS); i++) {
        if (play->clock.speed > SPEEDS[i]) {
            play->clock.speed = SPEEDS[i];
            return;
        }
    }
    play->clock.speed = 1;
}

static void answer(Inspector *inspector, Play *play, Verb verb)
{
    inspector->is_asking = false;
    play->quit = verb == DO_QUIT || (verb == DO_SAVE_AND_QUIT &&
                                     reloader_save(&inspector->reloader, &inspector->tuner, play));
    inspector->has_asked = play->quit;
}

void inspector_do(Inspector *inspector, Play *play, Action action)
{
    Tuner *tuner = &inspector->tuner;
    switch (action.verb) {
    case DO_NOTHING:
        break;
    case DO_TOGGLE:
        toggle(inspector, play);
        break;
    case DO_MOVE:
        focus_on(inspector, inspector->focus + action.amount);
        break;
    case DO_TURN_PAGE:
        turn_page(inspector, action.amount > 0 ? 1 : -1);
        break;
    case DO_SHOW_SECTION:
        show_section(inspector, action.amount);
        break;
    case DO_NUDGE:
        nudge(inspector, play, action.amount);
        break;
    case DO_ENTER:
        enter(inspector, play);
        break;
    case DO_RESET:
        if (inspector->focus != FOCUS_PRESETS) {
            tuner_reset(tuner, play, sure_tunable_at(inspector->focus));
        }
        break;
    case DO_PRESET:
        tuner_use_preset(tuner, play, sure_preset_name(action.amount));
        break;
    case DO_UNDO:
        tuner_undo(tuner, play);
        break;
    case DO_SAVE:
        reloader_save(&inspector->reloader, tuner, play);
        break;
    case DO_PAUSE:
        play->clock.paused = !play->clock.paused;
        break;
    case DO_STEP:
        step(inspector, play, action.amount);
        break;
    case DO_SKIP:
        inspector_seek(inspector, play,
                       play->game.tick + (SureTick)action.amount * play->clock.tick_rate);
        break;
    case DO_SLOW:
        slow_down(play);
        break;
    case DO_SAVE_AND_QUIT:
    case DO_QUIT:
    case DO_STAY:
        answer(inspector, play, action.verb);
        break;
    }
}
