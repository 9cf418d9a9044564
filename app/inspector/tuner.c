#include "inspector/tuner.h"

#include "base/path.h"

#include <stdio.h>
#include <string.h>

// The library's own copy of a preset's name, which outlives any setup.
static const char *lasting_preset(const char *name)
{
    SureTuning wanted = sure_tuning_default();
    sure_tuning_preset(&wanted, name, NULL);
    for (int i = 0; sure_preset_name(i); i++) {
        SureTuning preset;
        sure_tuning_preset(&preset, sure_preset_name(i), NULL);
        if (tunings_count_differences(&preset, &wanted) == 0) {
            return sure_preset_name(i);
        }
    }
    return sure_preset_name(0);
}

void tuner_adopt(Tuner *tuner, const Setup *setup)
{
    tuner->preset = lasting_preset(setup->preset);
    tuner->saved = setup->unscaled;
    tuner->in_file = setup->character ? setup->character->unscaled_tuning : setup->unscaled;
}

int tuner_unsaved_count(const Tuner *tuner, const Play *play)
{
    return tunings_count_differences(&tuner->saved, &play->setup->unscaled);
}

static void copy_value(SureTuning *to, const SureTuning *from, const SureTunable *tunable)
{
    char text[SURE_TUNING_TEXT_SIZE];
    sure_tuning_set_text(to, tunable->key, sure_tuning_get_text(from, tunable->key, text), NULL);
}

static void remember(Tuner *tuner, const Draft *draft)
{
    if (tuner->undo_count == UNDO_DEPTH) {
        memmove(tuner->undo, tuner->undo + 1, sizeof tuner->undo - sizeof *tuner->undo);
        tuner->undo_count--;
    }
    tuner->undo[tuner->undo_count++] = *draft;
    tuner->is_new_gesture = false;
}

static void apply(Tuner *tuner, Play *play, const Draft *draft)
{
    Draft before = {play->setup->unscaled, tuner->preset};
    SureError error;
    if (tunings_count_differences(&before.tuning, &draft->tuning) == 0) {
        return;
    }
    if (!play_set_tuning(play, &draft->tuning, &error)) {
        play_notice(play, "%s", error.message);
        return;
    }
    tuner->preset = draft->preset;
    if (tuner->is_new_gesture) {
        remember(tuner, &before);
    }
}

void tuner_set(Tuner *tuner, Play *play, const SureTunable *tunable, double value)
{
    Draft draft = {play->setup->unscaled, tuner->preset};
    SureError error;
    if (sure_tuning_set(&draft.tuning, tunable->key, value, &error)) {
        apply(tuner, play, &draft);
    } else {
        play_notice(play, "%s", error.message);
    }
}

void tuner_set_text(Tuner *tuner, Play *play, const SureTunable *tunable, const char *text)
{
    SureTuning trial = play->setup->unscaled;
    SureError error;
    if (sure_tuning_set_text(&trial, tunable->key, text, &error)) {
        tuner_set(tuner, play, tunable, sure_tuning_get(&trial, tunable->key));
    } else {
        play_notice(play, "%s", error.message);
    }
}

static bool gives_way_to(const SureTunable *tunable, const SureTunable *rival)
{
    return tunable->rival && strcmp(tunable->rival, rival->key) == 0;
}

// Two rivals, such as jump.speed and jump.height, are one value and go back together.
void tuner_reset(Tuner *tuner, Play *play, const SureTunable *tunable)
{
    Draft draft = {play->setup->unscaled, tuner->preset};
    for (int i = 0; i < sure_tunable_count(); i++) {
        const SureTunable *other = sure_tunable_at(i);
        if (other == tunable || gives_way_to(other, tunable) || gives_way_to(tunable, other)) {
            copy_value(&draft.tuning, &tuner->saved, other);
        }
    }
    apply(tuner, play, &draft);
}

void tuner_use_preset(Tuner *tuner, Play *play, const char *preset)
{
    Draft draft = {.preset = preset};
    if (preset && tuning_from_preset(&draft.tuning, preset, &play->setup->unscaled.body, NULL)) {
        apply(tuner, play, &draft);
    }
}

void tuner_undo(Tuner *tuner, Play *play)
{
    if (tuner->undo_count > 0) {
        tuner->is_new_gesture = false;
        apply(tuner, play, &tuner->undo[--tuner->undo_count]);
    }
}

static void merge_file(Tuner *tuner, Play *play, Draft mine)
{
    const Setup *setup = play->setup;
    if (setup->character) {
        // --set wins over the file, but a replay's header does not outlast an edit.
        const SureTuning *in_file = &setup->character->unscaled_tuning;
        bool from_replay = setup->request.input && sure_replay_header(setup->request.input);
        const SureTuning *loaded = from_replay ? in_file : &setup->unscaled;
        for (int i = 0; i < sure_tunable_count(); i++) {
            if (tunings_differ_in(in_file, &tuner->in_file, sure_tunable_at(i))) {
                copy_value(&mine.tuning, loaded, sure_tunable_at(i));
                copy_value(&tuner->saved, loaded, sure_tunable_at(i));
            }
        }
        tuner->in_file = *in_file;
        if (tunings_count_differences(&mine.tuning, &tuner->saved) == 0) {
            mine.preset = tuner->preset = lasting_preset(setup->preset);
        }
    }
    tuner->is_new_gesture = false;
    apply(tuner, play, &mine);
}

static bool is_same_file(const char *a, const char *b)
{
    return a && b ? strcmp(a, b) == 0 : a == b;
}

bool tuner_load(Tuner *tuner, Play *play, const SetupRequest *request, bool keep_hero,
                SureError *error)
{
    const SetupRequest *now = &play->setup->request;
    bool brings_tuning = request->input != now->input && request->input;
    char found[SURE_MAX_PATH];
    const char *character = setup_choose_character(request, found);
    bool is_same_hero = is_same_file(character, now->character) &&
                        !(brings_tuning && sure_replay_header(request->input));
    Draft mine = {play->setup->unscaled, tuner->preset};
    bool is_untouched = !character && tuner_unsaved_count(tuner, play) == 0;
    if (!is_same_hero) {
        tuner_print_unsaved(tuner, play);
    }
    if (!play_load(play, request, keep_hero, error)) {
        return false;
    }
    if (!is_same_hero && play->setup->request.character_is_found) {
        report_note("using %s", play->setup->request.character);
    }
    if (is_same_hero && !is_untouched) {
        merge_file(tuner, play, mine);
    } else {
        tuner_adopt(tuner, play->setup);
    }
    if (tunings_count_differences(&mine.tuning, &play->setup->unscaled) > 0) {
        remember(tuner, &mine);
    }
    return true;
}

bool tuner_take_rules(Tuner *tuner, Play *play, bool keep_hero, SureError *error)
{
    SetupRequest request = play->setup->request;
    Draft mine = {play->setup->unscaled, tuner->preset};
    if (!request.character) {
        // What a new file gives when it holds only rules.
        sure_tuning_preset(&tuner->in_file, play->setup->preset, NULL);
    }
    if (!play_load(play, &request, keep_hero, error)) {
        return false;
    }
    merge_file(tuner, play, mine);
    return true;
}

// hero.ini, or hero-2.ini and so on: a file that was not asked for is never written over.
static void choose_new_name(char name[SURE_MAX_PATH])
{
    snprintf(name, SURE_MAX_PATH, "hero.ini");
    for (int number = 2; sure_file_stamp(name) != 0; number++) {
        snprintf(name, SURE_MAX_PATH, "hero-%d.ini", number);
    }
}

static void note_what_file_gives(Tuner *tuner, const Setup *setup)
{
    SureCharacterFileOptions options = sure_character_file_options_default();
    options.preset = arguments_text(setup->request.arguments, "preset");
    SureCharacterFile *file = sure_character_file_load(setup->request.character, &options, NULL);
    tuner->in_file = file ? file->unscaled_tuning : setup->unscaled;
    sure_character_file_destroy(file);
}

bool tuner_save(Tuner *tuner, Play *play)
{
    Setup *setup = play->setup;
    bool is_new = !setup->request.character;
    if (is_new) {
        choose_new_name(setup->character_name);
    }
    const char *path = setup->character_name;
    SureError error;
    if (!sure_character_file_save(path, tuner->preset, &setup->unscaled, &error)) {
        play_notice(play, "Not saved. %s", error.message);
        report_note("not saved: %s", error.message);
        return false;
    }
    setup->request.character = path;
    tuner->saved = setup->unscaled;
    note_what_file_gives(tuner, setup);
    if (is_new) {
        play_notice(play, "Saved as %s in the current folder. Next time, add --character %s", path,
                    path);
        report_note("saved %s; next time, add --character %s", path, path);
    } else {
        play_notice(play, "Saved %s", file_name_of(path));
        report_note("saved %s", path);
    }
    return true;
}

void tuner_print_unsaved(const Tuner *tuner, const Play *play)
{
    char options[4096] = "";
    for (int i = 0; i < sure_tunable_count(); i++) {
        const SureTunable *tunable = sure_tunable_at(i);
        char text[SURE_TUNING_TEXT_SIZE];
        size_t used = strlen(options);
        if (tunings_differ_in(&tuner->saved, &play->setup->unscaled, tunable)) {
            snprintf(options + used, sizeof options - used, " --set %s=%s", tunable->key,
                     sure_tuning_get_text(&play->setup->unscaled, tunable->key, text));
        }
    }
    if (*options) {
        report_note("tuning that is not saved:%s", options);
    }
}
