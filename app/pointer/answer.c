#include "pointer/answer.h"

#include "base/path.h"
#include "inspector/inspector.h"
#include "setup/builtin.h"
#include "setup/nearby.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static bool may_change(const Play *play, SureError *error)
{
    const SureReplay *input = play->setup->request.input;
    if (builtin_holds(play->setup->level_path)) {
        return app_fail(error, "a built-in level takes no rules; open a level of your own");
    }
    if (play->setup->level->is_packed) {
        return app_fail(error, "a pack takes no rules; open %s", play->setup->level->name);
    }
    if (play->following || (input && sure_replay_header(input))) {
        return app_fail(error, "a replay needs the level as it was; play it without --input");
    }
    return true;
}

// Loads the level with the rule and lets it go, so that one that breaks it never reaches the file.
static bool try_rule(const Setup *setup, const char *rule, SureError *error)
{
    Arguments arguments = *setup->request.arguments;
    Argument *given = calloc((size_t)arguments.count + 1, sizeof *given);
    if (!given) {
        return app_fail(error, "out of memory");
    }
    for (int i = 0; i < arguments.count; i++) {
        given[i] = arguments.given[i];
    }
    given[arguments.count++] = (Argument){"rule", rule};
    arguments.given = given;
    SetupRequest request = setup->request;
    request.arguments = &arguments;
    Setup *trial = setup_load(&request, error);
    bool loads = trial != NULL;
    setup_destroy(trial);
    free(given);
    return loads;
}

static bool choose_file(const Setup *setup, char path[SURE_MAX_PATH], SureError *error)
{
    char found[SURE_MAX_PATH];
    const char *in_use = setup_choose_character(&setup->request, found);
    if (in_use) {
        snprintf(path, SURE_MAX_PATH, "%s", in_use);
        return true;
    }
    return sure_path_resolve(setup->level_path, NEARBY_FILE_NAME, path, SURE_MAX_PATH, error);
}

static void reload_and_tell(Play *play, bool keep_hero, const char *news)
{
    Inspector *inspector = play_overlay(play, &INSPECTOR_OVERLAY);
    bool was_recording = play->recording && !play->recording_ended;
    SureError error;
    if (!reloader_take_rules(&inspector->reloader, &inspector->tuner, play, keep_hero, &error)) {
        play_notice(play, "%s But %s", news, error.message);
    } else if (was_recording && play->recording_ended) {
        play_notice(play, "%s The recording ends here.", news);
    } else {
        play_notice(play, "%s", news);
    }
}

bool answer_give(Journal *journal, Play *play, const char *rule)
{
    SureError error;
    char path[SURE_MAX_PATH];
    if (!may_change(play, &error) || !try_rule(play->setup, rule, &error) ||
        !choose_file(play->setup, path, &error) || !journal_save(journal, path, rule, &error)) {
        play_notice(play, "Nothing was changed: %s", error.message);
        report_note("not saved: %s: %s", rule, error.message);
        return false;
    }
    report_note("saved in %s: %s", path, rule);
    char news[sizeof play->notice];
    snprintf(news, sizeof news, "Saved in %.100s: %.300s. Ctrl+Z undoes it.", file_name_of(path),
             rule);
    // Someone who chooses a spawn wants to see the hero there.
    bool keep_hero = strncmp(rule, "spawn", strlen("spawn")) != 0;
    reload_and_tell(play, keep_hero, news);
    return true;
}

void answer_undo(Journal *journal, Play *play)
{
    char news[sizeof play->notice];
    snprintf(news, sizeof news, "Took back %.300s.", journal->entries[journal->count - 1].rule);
    SureError error;
    if (!may_change(play, &error) || !journal_undo(journal, &error)) {
        play_notice(play, "Not undone: %s", error.message);
        return;
    }
    report_note("%s", news);
    reload_and_tell(play, true, news);
}
