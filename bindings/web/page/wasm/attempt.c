// The game that is being played, and its recording.
//
// A replay holds one tuning from one spawn. So that the one on offer always reproduces what was
// played, a restart and a change of tuning each begin a new attempt.
#include "page.h"

#include <stdlib.h>

void FROM_JS(play_sound)(int number);
void FROM_JS(show_time)(double tick, double seconds, bool is_whole);

// The file FINISHED_FILE now holds a run up to its goal.
void FROM_JS(finished)(bool is_timed, double seconds);

static const char FINISHED_FILE[] = "finished";

static bool begin(SureVec2 spawn, bool is_whole)
{
    Setup *setup = &page.setup;
    Attempt *attempt = &page.attempt;
    setup->game = sure_level_game_def(setup->level, &setup->rules, spawn);
    SureReplayHeader header = sure_level_replay_header(setup->level, &setup->game);
    header.level = setup->request.level;
    SureReplay *recording = sure_replay_create(&header, NULL, &page.error);
    if (!recording) {
        return false;
    }
    sure_replay_destroy(attempt->recording);
    *attempt = (Attempt){.recording = recording, .footing = spawn, .is_whole = is_whole};
    sure_game_init(&attempt->game, &setup->game);
    scene_cut(page.scene, &attempt->game);
    page.scene->is_untimed = !is_whole;
    return true;
}

// Moves `place` to where the library would respawn a hero who had a checkpoint there. False when
// there is only room to crouch, since a game starts standing.
static bool find_safe_place(SureVec2 *place)
{
    const SureLevel *level = page.setup.level;
    SureGameDef def = sure_level_game_def(level, &page.setup.rules, level->spawn);
    SureGame game;
    sure_game_init(&game, &def);
    game.respawn = *place;
    sure_game_respawn(&game, &def);
    *place = def.spawn = game.hero.mover.position;
    return sure_game_init(&game, &def);
}

// A body that has been made larger may no longer fit at the spawn.
bool attempt_restart(void)
{
    const SureLevel *level = page.setup.level;
    SureGameDef def = sure_level_game_def(level, &page.setup.rules, level->spawn);
    SureGame game;
    SureVec2 place = level->spawn;
    if (sure_game_init(&game, &def) || !find_safe_place(&place)) {
        place = level->spawn;
    }
    return begin(place, true);
}

bool attempt_retune(void)
{
    SureVec2 place = page.attempt.footing;
    bool is_at_start = page.attempt.is_whole && !page.attempt.has_input;
    if (is_at_start || !find_safe_place(&place)) {
        return attempt_restart();
    }
    return begin(place, false);
}

static void note_footing(Attempt *attempt)
{
    const SureCharacter *hero = &attempt->game.hero;
    bool is_on_still_ground =
        (hero->mover.flags & (SURE_MOVER_ON_FLOOR | SURE_MOVER_RIDING)) == SURE_MOVER_ON_FLOOR;
    bool is_upright = hero->state != SURE_STATE_CROUCH && hero->gravity == SURE_GRAVITY_DOWN;
    if (is_on_still_ground && is_upright) {
        attempt->footing = hero->mover.position;
    }
}

static void play_sounds(void)
{
    SoundSet heard = audible_sounds(page.scene->news, &page.scene->players[0].stirs, &page.sounds);
    for (int number = 0; number < SOUND_COUNT; number++) {
        if (heard.has[number]) {
            js_play_sound(number);
        }
    }
}

static bool save_replay(const char *path)
{
    size_t length = sure_replay_write(page.attempt.recording, NULL, 0);
    char *text = malloc(length + 1);
    if (!text) {
        return app_fail(&page.error, "out of memory");
    }
    sure_replay_write(page.attempt.recording, text, length + 1);
    bool ok = sure_file_write(path, text, length, &page.error);
    free(text);
    return ok;
}

static bool finish(Attempt *attempt)
{
    attempt->finish = attempt->game.tick;
    if (!save_replay(FINISHED_FILE)) {
        return false;
    }
    js_finished(attempt->is_whole, (double)attempt->finish * page.setup.rules.dt);
    return true;
}

static bool run_tick(Attempt *attempt)
{
    SureButtons buttons = devices_tick();
    SureStepResult result;
    sure_game_step(&attempt->game, &page.setup.game, buttons, &result);
    attempt->has_input = attempt->has_input || buttons.held || buttons.axis;
    // A hero whom a change of tuning has put down in a goal did not reach it.
    if (!attempt->is_whole && attempt->game.tick == 1) {
        result.events &= ~(uint32_t)SURE_EVENT_GOAL;
    }
    sure_clock_hitstop(&page.clock, scene_tick(page.scene, &attempt->game, &result));
    play_sounds();
    note_footing(attempt);
    bool finishes = (result.events & SURE_EVENT_GOAL) && !attempt->finish;
    return sure_replay_record(attempt->recording, buttons, &attempt->game, &page.error) &&
           (!finishes || finish(attempt));
}

// It stops at the goal.
static void show_time(const Attempt *attempt)
{
    SureTick ticks = attempt->finish ? attempt->finish : attempt->game.tick;
    js_show_time((double)attempt->game.tick, (double)ticks * page.setup.rules.dt,
                 attempt->is_whole);
}

const char *TO_JS(advance)(double seconds)
{
    bool ok = true;
    sure_clock_advance(&page.clock, seconds);
    while (ok && sure_clock_tick(&page.clock)) {
        ok = run_tick(&page.attempt);
    }
    show_time(&page.attempt);
    return page_outcome(ok);
}

void TO_JS(pause)(bool paused)
{
    page.clock.paused = paused;
}

const char *TO_JS(restart)(void)
{
    return page_outcome(attempt_restart());
}

const char *TO_JS(save_replay)(const char *path)
{
    return page_outcome(save_replay(path));
}
