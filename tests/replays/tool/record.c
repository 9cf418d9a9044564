// Records replays again from their own input, after a deliberate change of behaviour. Each names
// a level in its own folder. One that is not a picture is also packed, for check.c, so all of its
// replays need one tick rate.
#include "../run.h"

#include <surefoot/formats.h>

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static SureError error;

static void require(bool success)
{
    if (!success) {
        fprintf(stderr, "%s\n", error.message);
        exit(1);
    }
}

static SureReplay *read_replay(const char *path)
{
    SureFiles files = sure_files_default();
    SureFileData data;
    require(sure_files_read(&files, path, &data, &error));
    SureReplay *replay = sure_replay_parse(data.bytes, data.size, path, NULL, &error);
    sure_files_release(&files, &data);
    require(replay);
    snprintf(error.message, sizeof error.message, "%s has no header", path);
    require(sure_replay_header(replay));
    return replay;
}

static void pack_level(const SureWorld *world, const char *level_path)
{
    char path[SURE_MAX_PATH + 8];
    snprintf(path, sizeof path, "%s.world", level_path);
    size_t size = sure_world_pack(world, NULL, 0);
    void *bytes = malloc(size);
    require(bytes);
    require(sure_file_write(path, bytes, sure_world_pack(world, bytes, size), &error));
    free(bytes);
}

static SureLevel *load_level(const char *replay_path, const SureReplay *replay)
{
    char path[SURE_MAX_PATH];
    const char *name = sure_replay_header(replay)->level;
    require(sure_path_resolve(replay_path, name, path, sizeof path, &error));
    SureLevelOptions *options = sure_level_options_from_replay(replay, NULL, &error);
    require(options);
    SureLevel *level = sure_level_load(path, options, &error);
    sure_level_options_destroy(options);
    require(level);
    if (strcmp(level->format, "text") != 0) {
        pack_level(level->world, path);
    }
    return level;
}

static SureReplay *record_again(const SureReplay *old, const SureWorld *world)
{
    static Run run;
    require(run_start(&run, old, world, &error));
    SureReplayHeader header = *sure_replay_header(old);
    header.level_hash = sure_world_hash(world);
    SureReplay *replay = sure_replay_create(&header, NULL, &error);
    require(replay);
    for (int i = 1; i < run.players; i++) {
        require(sure_replay_add_player(replay, &run.defs[i], &error));
    }
    while (run.games->tick < sure_replay_length(old)) {
        run_step(&run, old);
        require(sure_replay_record_crowd(replay, run.buttons, run.games, run.players, &error));
    }
    run_stop(&run);
    return replay;
}

int main(int argc, char **argv)
{
    for (int i = 1; i < argc; i++) {
        SureReplay *old = read_replay(argv[i]);
        SureLevel *level = load_level(argv[i], old);
        SureReplay *replay = record_again(old, level->world);
        size_t size = sure_replay_write(replay, NULL, 0) + 1;
        char *text = malloc(size);
        require(text);
        require(sure_file_write(argv[i], text, sure_replay_write(replay, text, size), &error));
        free(text);
        sure_replay_destroy(replay);
        sure_level_destroy(level);
        sure_replay_destroy(old);
    }
    return 0;
}
