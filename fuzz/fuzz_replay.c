// libFuzzer target: any bytes as an input script or a replay. What is read must write out as text
// that reads back the same, and so must the options for its level.
#include "surefoot/level.h"
#include "surefoot/replay.h"

#include <stdlib.h>
#include <string.h>

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size);

static char *write_out(const SureReplay *replay, size_t *length)
{
    *length = sure_replay_write(replay, NULL, 0);
    char *text = malloc(*length + 1);
    if (!text || sure_replay_write(replay, text, *length + 1) != *length) {
        abort();
    }
    return text;
}

// The options that a replay gives, written out again; NULL for a script.
static char *options_of(const SureReplay *replay)
{
    SureLevelOptions *options = sure_level_options_from_replay(replay, NULL, NULL);
    if (!options) {
        return NULL;
    }
    size_t length = sure_level_options_write(options, NULL, 0);
    char *text = malloc(length + 1);
    if (!text || sure_level_options_write(options, text, length + 1) != length ||
        strlen(text) != length) {
        abort();
    }
    sure_level_options_destroy(options);
    return text;
}

static void compare_options(const SureReplay *replay, const SureReplay *again)
{
    char *first = options_of(replay);
    char *second = options_of(again);
    if (sure_replay_version(replay) != sure_replay_version(again) ||
        (first && (!second || strcmp(first, second) != 0))) {
        abort();
    }
    free(first);
    free(second);
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size)
{
    SureError error = {0};
    SureReplay *replay = sure_replay_parse((const char *)bytes, size, "input", NULL, &error);
    if (!replay) {
        if (!error.message[0]) {
            abort();
        }
        return 0;
    }
    size_t length = 0;
    char *text = write_out(replay, &length);
    SureReplay *again = sure_replay_parse(text, length, "output", NULL, NULL);
    SureTick ticks = sure_replay_length(replay);
    if (!again || sure_replay_length(again) != ticks) {
        abort();
    }
    char *second = write_out(again, &length);
    if (strcmp(text, second) != 0) {
        abort();
    }
    compare_options(replay, again);
    free(text);
    free(second);
    sure_replay_destroy(again);
    sure_replay_destroy(replay);
    return 0;
}
