#include "playtests/playtest.h"

#include "check/files.h"
#include "platform/folder.h"
#include "setup/guard.h"

#include <stdio.h>
#include <string.h>

static bool is_input(const Argument *argument)
{
    return strcmp(argument->name, "input") == 0;
}

bool playtests_are_given(const Arguments *arguments)
{
    int count = 0;
    for (int i = 0; i < arguments->count; i++) {
        count += is_input(&arguments->given[i]);
    }
    return count > 1 || (count == 1 && folder_exists(arguments_text(arguments, "input")));
}

static void take_replay_name(const char *name, void *names)
{
    if (*name != '.' && path_has_ending(name, ".replay")) {
        texts_add(names, name);
    }
}

static bool add_folder(Texts *paths, const char *folder, SureError *error)
{
    Texts names = {0};
    bool ok = folder_list(folder, take_replay_name, &names, error);
    if (ok && names.count == 0) {
        ok = app_fail(error, "--input %s: this folder has no .replay files", folder);
    }
    sort_naturally(&names);
    const char *slash = strchr("/\\", folder[strlen(folder) - 1]) ? "" : "/";
    for (int i = 0; i < names.count; i++) {
        texts_format(paths, "%s%s%s", folder, slash, names.items[i]);
    }
    paths->lacks_memory |= names.lacks_memory;
    texts_free(&names);
    return ok;
}

static bool list_inputs(Texts *paths, const Arguments *arguments, SureError *error)
{
    for (int i = 0; i < arguments->count; i++) {
        const Argument *given = &arguments->given[i];
        if (!is_input(given)) {
            continue;
        }
        if (!folder_exists(given->value)) {
            texts_add(paths, given->value);
        } else if (!add_folder(paths, given->value, error)) {
            return false;
        }
    }
    // An output is checked before the later inputs are read.
    for (int i = 0; i < paths->count; i++) {
        if (!guard_input(paths->items[i], error)) {
            return false;
        }
    }
    return !paths->lacks_memory || app_fail(error, "out of memory");
}

static bool open_playtest(Playtest *playtest, const Arguments *arguments, SureError *error)
{
    playtest->input = replay_load(playtest->path, error);
    if (!playtest->input) {
        return false;
    }
    SetupRequest request = setup_request(arguments);
    request.input = playtest->input;
    playtest->setup = setup_load(&request, error);
    return (playtest->setup && run_open(&playtest->run, playtest->setup, error)) ||
           app_fail(error, "%s: %s", playtest->path, error->message);
}

bool playtest_step(Playtest *playtest)
{
    Run *run = &playtest->run;
    if (run_tick_of(run) >= sure_replay_length(run->setup->request.input)) {
        return false;
    }
    run_step(run);
    SureTick tick = run_tick_of(run);
    for (int i = 0; i < run->setup->players; i++) {
        playtest->deaths += (run->results[i].events & SURE_EVENT_RESPAWN) != 0;
        if (run->results[i].events & SURE_EVENT_GOAL && !playtest->goal_tick) {
            playtest->goal_tick = tick;
        }
    }
    // A recording has a hash for each second.
    if (!run->verdict.differs && tick % run->setup->rules.tick_rate == 0) {
        playtest->trusted = tick;
    }
    return true;
}

const char *playtest_outcome(const Playtest *playtest, char text[OUTCOME_SIZE])
{
    const Run *run = &playtest->run;
    double dt = run->setup->rules.dt;
    if (run->verdict.differs) {
        snprintf(text, OUTCOME_SIZE, "differs after %.0f s", (double)playtest->trusted * dt);
        return text;
    }
    const char *ending = "stopped after";
    SureTick end = run_tick_of(run);
    if (playtest->goal_tick) {
        ending = "finished in";
        end = playtest->goal_tick;
    } else if (end < sure_replay_length(run->setup->request.input)) {
        ending = "still going at";
    }
    snprintf(text, OUTCOME_SIZE, "%s %.2f s, %lld death%s", ending, (double)end * dt,
             playtest->deaths, playtest->deaths == 1 ? "" : "s");
    return text;
}

static int report_outcome(const Playtest *playtest)
{
    const Run *run = &playtest->run;
    SureError change;
    if (!sure_replay_check_level(run->setup->request.input, run->setup->level->world, &change)) {
        report_note("warning: %s: %s", playtest->path, change.message);
    }
    if (run->verdict.differs) {
        report_note("%s: %s", playtest->path, run->verdict.reason.message);
        return STATUS_CHECK_FAILED;
    }
    char outcome[OUTCOME_SIZE];
    report_note("%s: %s", playtest->path, playtest_outcome(playtest, outcome));
    return STATUS_DONE;
}

int playtests_visit(const Arguments *arguments, PlaytestFn *visit, void *context)
{
    SureError error;
    Texts paths = {0};
    if (!list_inputs(&paths, arguments, &error)) {
        texts_free(&paths);
        return report_error(&error);
    }
    int worst = STATUS_DONE;
    Output output = output_of_option(arguments, "output");
    bool has_opened_one = false;
    bool may_write = true;
    for (int i = 0; may_write && i < paths.count; i++) {
        Playtest playtest = {.path = paths.items[i]};
        bool ok = open_playtest(&playtest, arguments, &error);
        if (ok && !has_opened_one) {
            has_opened_one = true;
            setup_print_warnings(playtest.setup);
            may_write = guard_check(&output, 1, &error);
        }
        ok = ok && may_write && visit(&playtest, context, &error);
        int status = ok ? report_outcome(&playtest) : report_error(&error);
        worst = status > worst ? status : worst;
        run_close(&playtest.run);
        setup_destroy(playtest.setup);
        sure_replay_destroy(playtest.input);
    }
    texts_free(&paths);
    return worst;
}
