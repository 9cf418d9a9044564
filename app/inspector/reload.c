#include "inspector/reload.h"

#include "base/path.h"
#include "setup/builtin.h"
#include "setup/playlist.h"
#include "surefoot/sheet.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define LOOK_SECONDS 0.12

// A load can fail for want of a file that is not watched yet, so it is tried again now and then.
#define LOOKS_BETWEEN_RETRIES 16

static void free_files(Watched *files, int count)
{
    for (int i = 0; i < count; i++) {
        free(files[i].path);
    }
    free(files);
}

void reloader_free(Reloader *reloader)
{
    free_files(reloader->files, reloader->count);
    free(reloader->arguments.given);
    sure_replay_destroy(reloader->input);
}

static bool has_changed(Watched *file)
{
    const char *path = file->path;
    return sure_watch_changed(&file->watch, &path, 1);
}

static Watched *find_file(const Reloader *reloader, const char *path)
{
    for (int i = 0; i < reloader->count; i++) {
        if (strcmp(reloader->files[i].path, path) == 0) {
            return &reloader->files[i];
        }
    }
    return NULL;
}

// A file keeps its old watch, or a write that ended during the load would go unseen.
static void add_file(Reloader *reloader, const Reloader *old, const char *path, bool is_image)
{
    if (!path || builtin_holds(path) || find_file(reloader, path)) {
        return;
    }
    size_t size = strlen(path) + 1;
    char *copy = malloc(size);
    if (copy) {
        const Watched *known = find_file(old, path);
        Watched *file = &reloader->files[reloader->count++];
        *file = (Watched){.path = memcpy(copy, path, size), .is_image = is_image};
        if (known) {
            file->watch = known->watch;
        } else {
            has_changed(file);
        }
    }
}

void reloader_watch(Reloader *reloader, const Setup *setup)
{
    const SureLevel *level = setup->level;
    const SureCharacterFile *character = setup->character;
    int most = 3 + level->file_count + level->image_count + (character ? character->file_count : 0);
    Watched *files = calloc((size_t)most, sizeof *files);
    if (!files) {
        return;
    }
    Reloader old = *reloader;
    reloader->files = files;
    reloader->count = 0;
    add_file(reloader, &old, setup->request.character, false);
    add_file(reloader, &old, setup->request.sheet, false);
    add_file(reloader, &old, setup->look.sheet->image, true);
    for (int i = 0; character && i < character->file_count; i++) {
        add_file(reloader, &old, character->files[i], false);
    }
    for (int i = 0; i < level->file_count; i++) {
        add_file(reloader, &old, level->files[i], false);
    }
    for (int i = 0; i < level->image_count; i++) {
        add_file(reloader, &old, level->images[i].path, true);
    }
    free_files(old.files, old.count);
}

// Whether anything has changed since the last look.
static bool poll_files(Reloader *reloader)
{
    bool any = false;
    for (int i = 0; i < reloader->count; i++) {
        if (has_changed(&reloader->files[i])) {
            reloader->files[i].changed = any = true;
        }
    }
    reloader->is_due = reloader->is_due || any;
    return any;
}

// A half-written image must not replace a good one, though a level loads without it. A missing
// image is no error: it may have been renamed in the file that names it.
static bool check_images(const Reloader *reloader, SureError *error)
{
    for (int i = 0; i < reloader->count; i++) {
        const Watched *file = &reloader->files[i];
        Picture picture = {0};
        bool is_broken = file->is_image && file->changed && sure_files_exist(NULL, file->path) &&
                         !picture_load(&picture, file->path, 0, error);
        picture_free(&picture);
        if (is_broken) {
            return false;
        }
    }
    return true;
}

static void note_loaded(Reloader *reloader, Play *play, const char *verb, const char *path)
{
    const SureCharacterFile *character = play->setup->character;
    bool warns = character && character->warning_count > 0;
    if (warns) {
        play_notice(play, "%s %s. %s", verb, file_name_of(path), character->warnings[0]);
    } else {
        play_notice(play, "%s %s", verb, file_name_of(path));
    }
    report_note("%s", play->notice);
    reloader->problem[0] = '\0';
    reloader_watch(reloader, play->setup);
}

static void reload(Reloader *reloader, Tuner *tuner, Play *play)
{
    const char *path = play->setup->request.level;
    for (int i = reloader->count - 1; i >= 0; i--) {
        path = reloader->files[i].changed ? reloader->files[i].path : path;
    }
    reloader->is_due = false;
    reloader->retry = LOOKS_BETWEEN_RETRIES;
    char name[SURE_MAX_PATH];
    snprintf(name, sizeof name, "%s", path);
    SetupRequest request = play->setup->request;
    SureError error;
    if (check_images(reloader, &error) && tuner_load(tuner, play, &request, true, &error)) {
        note_loaded(reloader, play, "Reloaded", name);
    } else if (strcmp(reloader->problem, error.message) != 0) {
        snprintf(reloader->problem, sizeof reloader->problem, "%s", error.message);
        report_note("%s", error.message);
    }
}

void reloader_frame(Reloader *reloader, Tuner *tuner, Play *play, double seconds)
{
    reloader->wait -= seconds;
    if (reloader->wait > 0) {
        return;
    }
    reloader->wait = LOOK_SECONDS;
    // A file that is still being written is left until it has been the same for two looks.
    if (!poll_files(reloader) &&
        (reloader->is_due || (*reloader->problem && --reloader->retry <= 0))) {
        reload(reloader, tuner, play);
    }
}

bool reloader_save(Reloader *reloader, Tuner *tuner, Play *play)
{
    poll_files(reloader);
    if (reloader->is_due) {
        reload(reloader, tuner, play);
    }
    if (!tuner_save(tuner, play)) {
        return false;
    }
    reloader_watch(reloader, play->setup);
    Watched *file = find_file(reloader, play->setup->request.character);
    if (file) {
        has_changed(file);
    }
    return true;
}

bool reloader_take_rules(Reloader *reloader, Tuner *tuner, Play *play, bool keep_hero,
                         SureError *error)
{
    poll_files(reloader);
    if (!check_images(reloader, error) || !tuner_take_rules(tuner, play, keep_hero, error)) {
        return false;
    }
    reloader->is_due = false;
    reloader->problem[0] = '\0';
    reloader_watch(reloader, play->setup);
    return true;
}

// Copies the options, but for those in a list of names with a space on either side of each.
static bool copy_arguments(Arguments *copy, const Arguments *arguments, const char *dropped)
{
    *copy = *arguments;
    copy->count = 0;
    copy->given = calloc((size_t)arguments->count + 1, sizeof *copy->given);
    for (int i = 0; copy->given && i < arguments->count; i++) {
        char word[64];
        snprintf(word, sizeof word, " %s ", arguments->given[i].name);
        if (!strstr(dropped, word)) {
            copy->given[copy->count++] = arguments->given[i];
        }
    }
    return copy->given != NULL;
}

static bool has_extension(const char *path, const char *lower, const char *upper)
{
    const char *dot = strrchr(path, '.');
    return dot && (strcmp(dot, lower) == 0 || strcmp(dot, upper) == 0);
}

// What a dropped file is for.
typedef struct Drop {
    SetupRequest request;
    const char *dropped_options; // they were meant for the file that this one replaces
    SureReplay *input;
    bool keep_hero;
} Drop;

static Drop sort_drop(const Setup *setup, const char *path)
{
    Drop drop = {.request = setup->request, .dropped_options = "", .keep_hero = true};
    if (has_extension(path, ".ini", ".INI")) {
        drop.request.character = path;
        drop.request.character_is_found = false;
        drop.request.sheet = NULL;
        drop.request.input = NULL;
        drop.dropped_options = " preset set ";
        return drop;
    }
    SureSheet *sheet = sure_sheet_load(path, NULL, NULL, NULL);
    if (sheet) {
        sure_sheet_destroy(sheet);
        drop.request.sheet = path;
        return drop;
    }
    // `#` starts a comment in a script, so a text level of only walls reads as an empty one.
    drop.keep_hero = false;
    drop.input = replay_load(path, NULL);
    if (drop.input && sure_replay_length(drop.input) > 0) {
        drop.request.input = drop.input;
        return drop;
    }
    drop.request.level = path;
    drop.request.stage = NULL;
    drop.request.input = NULL;
    drop.dropped_options = " level stage spawn solid one-way ladder hazard ignore goal rule ";
    return drop;
}

// Shows the cause of a failure, which changes nothing else.
static bool load_drop(Reloader *reloader, Tuner *tuner, Play *play, Drop drop)
{
    SureError error = {.message = "out of memory"};
    Arguments arguments;
    bool copied = copy_arguments(&arguments, drop.request.arguments, drop.dropped_options);
    drop.request.arguments = &arguments;
    if (!copied || !tuner_load(tuner, play, &drop.request, drop.keep_hero, &error)) {
        play_notice(play, "%s", error.message);
        report_note("%s", error.message);
        free(arguments.given);
        return false;
    }
    free(reloader->arguments.given);
    reloader->arguments = arguments;
    play->setup->request.arguments = &reloader->arguments;
    return true;
}

static void step_through(Reloader *reloader, Tuner *tuner, Play *play, const Playlist *playlist,
                         int step)
{
    int count = playlist->names.count;
    int others = playlist->current < 0 ? count : count - 1;
    int index = playlist->current < 0 && step < 0 ? 0 : playlist->current;
    if (others == 0) {
        play_notice(play, "There is no other stage");
    }
    for (int skipped = 0; skipped < others; skipped++) {
        index = (index + step + count) % count;
        Drop drop = {playlist_request(playlist, play->setup, index),
                     .dropped_options = " level stage spawn "};
        if (load_drop(reloader, tuner, play, drop)) {
            const char *name = playlist->names.items[index];
            play_notice(play, "%s, %d of %d%s", playlist->has_maps ? file_name_of(name) : name,
                        index + 1, count,
                        skipped > 0 ? ". The terminal says why it passed over others" : "");
            report_note("%s", play->notice);
            reloader->problem[0] = '\0';
            reloader_watch(reloader, play->setup);
            return;
        }
    }
}

void reloader_change_stage(Reloader *reloader, Tuner *tuner, Play *play, int step)
{
    Playlist playlist;
    SureError error;
    if (playlist_open(&playlist, play->setup, &error)) {
        step_through(reloader, tuner, play, &playlist, step);
    } else {
        play_notice(play, "%s", error.message);
    }
    playlist_free(&playlist);
}

void reloader_open(Reloader *reloader, Tuner *tuner, Play *play, const char *path)
{
    Drop drop = sort_drop(play->setup, path);
    if (!load_drop(reloader, tuner, play, drop)) {
        sure_replay_destroy(drop.input);
        return;
    }
    if (drop.input) {
        sure_replay_destroy(reloader->input);
        reloader->input = drop.input;
        play->altered = false;
        play->verdict = (Verdict){0};
        play_restart(play);
    }
    // Leave the notice that suggests a --scale on screen, when there is one.
    if (drop.keep_hero || setup_suggested_scale(play->setup) == 0) {
        note_loaded(reloader, play, "Opened", path);
    }
    reloader->problem[0] = '\0';
    reloader_watch(reloader, play->setup);
}
