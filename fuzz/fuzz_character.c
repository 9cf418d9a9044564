// libFuzzer target: any bytes as a character file. What loads must also take a save, and then give
// the values that were saved. It writes fuzzed.ini in the current folder.
#include "surefoot/character_file.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size);

// Every PNG is 96 by 128, and every JSON file is one small sheet.
static bool read_made_up(const char *path, SureFileData *data, void *context)
{
    (void)context;
    static const char png[] = "\x89PNG\r\n\x1A\n\0\0\0\rIHDR\0\0\0\x60\0\0\0\x80";
    static const char json[] = "{\"frames\":[{\"frame\":{\"x\":0,\"y\":0,\"w\":8,\"h\":8}}]}";
    bool is_png = strstr(path, ".png") != NULL;
    *data = is_png ? (SureFileData){png, sizeof png} : (SureFileData){json, sizeof json - 1};
    return is_png || strstr(path, ".json");
}

static void require(bool holds, const SureError *error)
{
    if (!holds) {
        (void)fprintf(stderr, "%s\n", error->message);
        abort();
    }
}

static void save_and_load(const uint8_t *bytes, size_t size, SureTuning tuning,
                          const SureCharacterFileOptions *options)
{
    const char *path = "fuzzed.ini";
    SureError error = {0};
    SureFileData saved;
    require(sure_tuning_set(&tuning, "fall.gravity", 1234, &error) &&
                sure_tuning_set(&tuning, "jump.air_jumps", 2, &error) &&
                sure_file_write(path, bytes, size, &error) &&
                sure_character_file_save(path, size % 2 ? "momentum" : NULL, &tuning, &error) &&
                sure_files_read(NULL, path, &saved, &error),
            &error);
    SureCharacterFile *file =
        sure_character_file_load_memory(saved.bytes, saved.size, path, options, &error);
    require(file && file->unscaled_tuning.fall.gravity == 1234 &&
                file->unscaled_tuning.jump.air_jumps == 2,
            &error);
    sure_character_file_destroy(file);
    sure_files_release(NULL, &saved);
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size)
{
    SureCharacterFileOptions options = sure_character_file_options_default();
    options.files.read = read_made_up;
    SureError error = {0};
    SureCharacterFile *file =
        sure_character_file_load_memory(bytes, size, "hero.ini", &options, &error);
    require(file || error.message[0], &error);
    // Saving waits for the disk, so only some inputs get that far.
    if (file && file->scale == 1 && size % 8 < 2) {
        save_and_load(bytes, size, file->unscaled_tuning, &options);
    }
    sure_character_file_destroy(file);
    return 0;
}
