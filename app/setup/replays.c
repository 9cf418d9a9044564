#include "setup/replays.h"

#include "setup/guard.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static SureReplay *parse_standard_input(SureError *error)
{
    char *text = NULL;
    size_t size = 0;
    // One byte more than the limit is read, to tell input at the limit from input past it.
    for (size_t room = 1 << 16; size <= SURE_MAX_FILE_SIZE && !feof(stdin); room *= 2) {
        room = room > SURE_MAX_FILE_SIZE ? SURE_MAX_FILE_SIZE + 1 : room;
        char *grown = realloc(text, room);
        if (!grown) {
            break;
        }
        text = grown;
        size += fread(text + size, 1, room - size, stdin);
        if (ferror(stdin)) {
            break;
        }
    }
    SureReplay *replay = NULL;
    if (size > SURE_MAX_FILE_SIZE) {
        app_set_error(error, "standard input is over the limit of %zu MB",
                      SURE_MAX_FILE_SIZE >> 20);
    } else if (!feof(stdin)) {
        app_set_error(error, "standard input could not be read");
    } else {
        replay = sure_replay_parse(text, size, "standard input", NULL, error);
    }
    free(text);
    return replay;
}

SureReplay *replay_load(const char *path, SureError *error)
{
    if (strcmp(path, "-") == 0) {
        return guard_input("/dev/stdin", error) ? parse_standard_input(error) : NULL;
    }
    SureFileData data;
    if (!guard_input(path, error) || !sure_files_read(NULL, path, &data, error)) {
        return NULL;
    }
    SureReplay *replay = sure_replay_parse(data.bytes, data.size, path, NULL, error);
    sure_files_release(NULL, &data);
    return replay;
}

SureReplay *replay_start(const Setup *setup, SureError *error)
{
    SureReplayHeader header = sure_level_replay_header(setup->level, &setup->game);
    header.level = setup->request.level;
    SureReplay *replay = sure_replay_create(&header, NULL, error);
    for (int i = 1; replay && i < setup->players; i++) {
        if (!sure_replay_add_player(replay, &setup->defs[i], error)) {
            sure_replay_destroy(replay);
            return NULL;
        }
    }
    return replay;
}

bool replay_save(const SureReplay *replay, const char *path, SureError *error)
{
    size_t length = sure_replay_write(replay, NULL, 0);
    char *text = malloc(length + 1);
    if (!text) {
        return app_fail(error, "%s: out of memory", path);
    }
    sure_replay_write(replay, text, length + 1);
    bool ok = sure_file_write(path, text, length, error);
    free(text);
    return ok;
}

bool verdict_check(Verdict *verdict, const SureReplay *input, const SureGame *games)
{
    if (verdict->differs) {
        return false;
    }
    verdict->differs =
        !sure_replay_check_crowd(input, games, sure_replay_player_count(input), &verdict->reason);
    return verdict->differs;
}

int verdict_report(const Verdict *verdict)
{
    if (verdict->differs) {
        report_note("%s", verdict->reason.message);
    }
    return verdict->differs ? STATUS_CHECK_FAILED : STATUS_DONE;
}

static int run_guarded(Setup **setup, int (*run)(Setup **setup))
{
    const Arguments *arguments = (*setup)->request.arguments;
    Output outputs[] = {output_of_option(arguments, "record"),
                        output_of_option(arguments, "output")};
    SureError error;
    if (!guard_check(outputs, COUNT_OF(outputs), &error)) {
        return report_error(&error);
    }
    return run(setup);
}

int replay_run_command(const Arguments *arguments, int (*run)(Setup **setup))
{
    const char *path = arguments_text(arguments, "input");
    SureError error;
    SureReplay *input = path ? replay_load(path, &error) : NULL;
    if (path && !input) {
        return report_error(&error);
    }
    Setup *setup = setup_open(arguments, input);
    int status = setup ? run_guarded(&setup, run) : STATUS_BAD_INPUT;
    setup_destroy(setup);
    sure_replay_destroy(input);
    return status;
}
