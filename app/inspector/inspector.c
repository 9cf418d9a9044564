// Joins the inspector to the game's loop.
#include "inspector/inspector.h"

#include <stdlib.h>

static void arrange(Inspector *inspector, const Play *play)
{
    layout_arrange(&inspector->layout, canvas_bounds(&play->screen), play->text_size,
                   inspector->is_asking);
}

static void *open_inspector(Play *play)
{
    Inspector *inspector = calloc(1, sizeof *inspector);
    if (!inspector || !history_open(&inspector->history, play->clock.tick_rate, &play->game)) {
        report_note("warning: there is no memory for the inspector");
        free(inspector);
        return NULL;
    }
    tuner_adopt(&inspector->tuner, play->setup);
    reloader_watch(&inspector->reloader, play->setup);
    inspector->figures_are_stale = true;
    inspector->mouse_x = -1;
    arrange(inspector, play);
    // The jump is what most people come to tune.
    int first = (int)(sure_tunable_find("jump.speed", NULL) - sure_tunable_at(0));
    inspector_do(inspector, play, (Action){DO_SHOW_SECTION, first});
    return inspector;
}

static void close_inspector(void *self, Play *play)
{
    Inspector *inspector = self;
    if (!inspector->has_asked) {
        tuner_print_unsaved(&inspector->tuner, play);
    }
    margin_watch_free(&inspector->margin);
    reloader_free(&inspector->reloader);
    history_free(&inspector->history);
    free(inspector);
}

// A second request to quit is granted. The unsaved values have been printed by then.
static bool hold_back_quit(Inspector *inspector, Play *play)
{
    if (inspector->is_asking || tuner_unsaved_count(&inspector->tuner, play) == 0) {
        return false;
    }
    tuner_print_unsaved(&inspector->tuner, play);
    inspector->is_asking = inspector->has_asked = true;
    inspector->is_typing = false;
    inspector->drag = DRAG_NOTHING;
    inspector->repeat = (Repeat){0};
    sure_input_release_all(&play->input);
    arrange(inspector, play);
    return true;
}

// N and Page Down go to the next stage; with Shift, or Page Up, to the one before.
static bool take_stage_key(Inspector *inspector, Play *play, const Event *event)
{
    int key = event_shortcut(event);
    bool is_stage_key = key == KEY_LETTER('N') || key == KEY_PAGE_DOWN || key == KEY_PAGE_UP;
    if (!is_stage_key || !event->down || event->repeat || play_is_bound(play, event)) {
        return false;
    }
    int step = event->shift || key == KEY_PAGE_UP ? -1 : 1;
    reloader_change_stage(&inspector->reloader, &inspector->tuner, play, step);
    return true;
}

static bool take_event(void *self, Play *play, const Event *event)
{
    Inspector *inspector = self;
    switch (event->type) {
    case EVENT_QUIT:
        return event->code == 0 && hold_back_quit(inspector, play);
    case EVENT_DROP:
        reloader_open(&inspector->reloader, &inspector->tuner, play, event->path);
        return true;
    case EVENT_KEY:
        return inspector_take_button(inspector, play, event) ||
               take_stage_key(inspector, play, event);
    case EVENT_PAD_BUTTON:
    case EVENT_PAD_AXIS:
        return inspector_take_button(inspector, play, event);
    case EVENT_MOUSE_MOVE:
    case EVENT_MOUSE_BUTTON:
    case EVENT_WHEEL:
        return inspector_take_mouse(inspector, play, event);
    default:
        inspector->repeat = (Repeat){0};
        inspector->drag = DRAG_NOTHING;
        return false;
    }
}

// NULL for none.
static const SureTunable *selected_slider(const Inspector *inspector)
{
    const SureTunable *tunable = sure_tunable_at(inspector->focus);
    return inspector->is_open && tunable && dial_is_slider(tunable) ? tunable : NULL;
}

static void start_frame(void *self, Play *play, double seconds)
{
    Inspector *inspector = self;
    reloader_frame(&inspector->reloader, &inspector->tuner, play, seconds);
    arrange(inspector, play);
    margin_watch_frame(&inspector->margin, play, selected_slider(inspector), seconds);
    if (!inspector->is_open) {
        return;
    }
    inspector_scroll_to(inspector, inspector->scroll);
    inspector_repeat(inspector, play, seconds);
    if (inspector->figures_are_stale) {
        inspector->figures_are_stale = !measure_figures(&play->setup->rules, &inspector->figures);
    }
    const Layout *layout = &inspector->layout;
    play->stage.width = layout->panel.x > 1 ? layout->panel.x : 1;
    int foot = inspector_shows_margin(play) ? layout->margin.y : layout->bar.y;
    play->stage.height = foot > 1 ? foot : 1;
    play->show_help = false;
}

// After a rewind the recorded buttons play on, until the player holds something.
static void steer(void *self, Play *play)
{
    Inspector *inspector = self;
    History *history = &inspector->history;
    bool is_hands_off = play->buttons.held == 0 && play->buttons.axis == 0;
    if (inspector_is_rewound(inspector, play) && inspector->is_open && is_hands_off &&
        !play->following) {
        play->buttons = history_at(history, play->game.tick + 1)->buttons;
    } else {
        history->last = play->game.tick;
    }
}

static void finish_tick(void *self, Play *play)
{
    Inspector *inspector = self;
    History *history = &inspector->history;
    // After a rewind, a tick that comes out differently makes the recorded ones after it wrong.
    bool strays =
        play->game.tick <= history->last &&
        sure_game_hash(&play->game) != sure_game_hash(&history_at(history, play->game.tick)->game);
    history_record(history, &play->game, play->buttons, &play->result);
    if (strays) {
        history_replay(history, &play->game, &play->setup->game);
    }
}

static void follow_change(void *self, Play *play, PlayChange change)
{
    Inspector *inspector = self;
    History *history = &inspector->history;
    SureTick tick = play->game.tick;
    margin_watch_changed(&inspector->margin, play, change);
    if (change == PLAY_JUMPED && tick >= history->first && tick <= history->last) {
        return;
    }
    if (change == PLAY_RELOADED) {
        history_carry_over(history, play->old_world, play->setup->level->world);
    }
    inspector->figures_are_stale = true;
    if (change == PLAY_RESTARTED || tick < history->first || tick > history->last) {
        // A dropped replay may bring another tick rate.
        if (!history_open(history, play->clock.tick_rate, &play->game)) {
            history_restart(history, &play->game);
        }
    } else {
        history_replay(history, &play->game, &play->setup->game);
    }
}

static void draw_world(void *self, Play *play, const View *view)
{
    const Inspector *inspector = self;
    if (inspector->is_open) {
        inspector_draw_paths(inspector, play, view);
    }
}

static void draw_screen(void *self, Play *play, Canvas *screen)
{
    const Inspector *inspector = self;
    if (*inspector->reloader.problem) {
        inspector_draw_problem(inspector, play, screen);
    }
    if (inspector->is_open) {
        inspector_draw_margin_words(inspector, play, screen);
        inspector_draw_bar(inspector, play, screen);
        inspector_draw_panel(inspector, play, screen);
    }
    if (inspector->is_asking) {
        inspector_draw_question(inspector, play, screen);
    }
    if (inspector->is_open || inspector->is_asking) {
        inspector_draw_buttons(inspector, play, screen);
    }
}

const Overlay INSPECTOR_OVERLAY = {.hint = "Tab tune",
                                   .open = open_inspector,
                                   .close = close_inspector,
                                   .event = take_event,
                                   .frame = start_frame,
                                   .steer = steer,
                                   .tick = finish_tick,
                                   .changed = follow_change,
                                   .draw_world = draw_world,
                                   .draw_screen = draw_screen};
