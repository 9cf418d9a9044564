#include "setup/setup.h"

#include "base/assert.h"
#include "scene/stirs.h"
#include "setup/builtin.h"
#include "setup/guard.h"
#include "setup/ink.h"
#include "setup/nearby.h"
#include "setup/packed.h"
#include "setup/reading.h"
#include "surefoot/number.h"
#include "surefoot/sheet.h"

#include <math.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define LEAST_SCALE 0.01
#define MOST_SCALE 1000.0
#define USUAL_TICK_RATE 60

SetupRequest setup_request(const Arguments *arguments)
{
    return (SetupRequest){.arguments = arguments,
                          .level = arguments->level,
                          .character = arguments_text(arguments, "character")};
}

static const SureReplayHeader *header_of(const Setup *setup)
{
    return setup->request.input ? sure_replay_header(setup->request.input) : NULL;
}

const char *setup_choose_character(const SetupRequest *request, char found[SURE_MAX_PATH])
{
    if (request->character && !request->character_is_found) {
        return request->character;
    }
    // Nothing was looked for when a version 1 replay was recorded.
    bool looks = !request->has_no_character && request->level &&
                 sure_files_exist(NULL, request->level) &&
                 !(request->input && sure_replay_version(request->input) == 1);
    return looks && nearby_character_file(request->level, found) ? found : NULL;
}

// A file on the disk wins over a built-in level of the same name, when a name was given.
static const char *locate_level(Setup *setup, bool is_named)
{
    const char *name = setup->request.level;
    snprintf(setup->builtin_path, sizeof setup->builtin_path, BUILTIN_FOLDER "%.64s.ldtk", name);
    SureFiles builtin = builtin_files(setup->builtin_path);
    bool is_builtin = sure_files_exist(&builtin, setup->builtin_path) &&
                      !(is_named && sure_files_exist(NULL, name));
    return is_builtin ? setup->builtin_path : name;
}

static const char *keep_name(char kept[SURE_MAX_PATH], const char *name)
{
    snprintf(kept, SURE_MAX_PATH, "%s", name ? name : "");
    return name ? kept : NULL;
}

static void keep_request(Setup *setup, const SetupRequest *request)
{
    char found[SURE_MAX_PATH];
    const char *character = setup_choose_character(request, found);
    setup->request = *request;
    setup->request.level = keep_name(setup->level_name, request->level ? request->level : "forest");
    setup->request.character = keep_name(setup->character_name, character);
    setup->request.character_is_found = character == found;
    setup->request.sheet = keep_name(setup->sheet_name, request->sheet);
    setup->request.stage = keep_name(setup->stage_name, request->stage);
    setup->level_path = locate_level(setup, request->level != NULL);
}

// A replay takes only looks from a character file, so one that nobody asked for cannot stop it.
static bool load_own_character(Setup *setup, const char *preset, SureError *error)
{
    SetupRequest *request = &setup->request;
    bool is_optional = request->character_is_found && header_of(setup);
    setup->character = character_load(setup->request.characters, request->character, preset,
                                      is_optional ? &setup->passed_over : error);
    if (!setup->character && is_optional) {
        request->character = NULL;
        request->character_is_found = false;
    }
    return setup->character || is_optional;
}

// The tuning before --set: the file's, or the preset's, or the one that goes with the level.
static bool load_hero(Setup *setup, SureError *error)
{
    const char *preset = arguments_text(setup->request.arguments, "preset");
    setup->preset = preset ? preset : "snappy";
    setup->scale = 1;
    if (!sure_tuning_preset(&setup->unscaled, setup->preset, error)) {
        return app_fail(error, "--preset: %s", error->message);
    }
    // The cavern has a place for every move. The forest's preset is the file's own.
    bool is_cavern = strcmp(setup->level_path, BUILTIN_FOLDER "cavern.ldtk") == 0;
    setup->builtin_hero = character_load(setup->request.characters, BUILTIN_FOLDER "hero.ini",
                                         is_cavern ? "acrobat" : NULL, error);
    if (!setup->builtin_hero) {
        return false;
    }
    if (setup->request.sheet) {
        setup->sheet = sure_sheet_load(setup->request.sheet, NULL, NULL, error);
        if (!setup->sheet) {
            return false;
        }
    }
    if (setup->request.character && !load_own_character(setup, preset, error)) {
        return false;
    }
    const SureCharacterFile *source = setup->character;
    if (!source && !preset && builtin_holds(setup->level_path)) {
        source = setup->builtin_hero;
    }
    if (source) {
        setup->unscaled = source->unscaled_tuning;
        setup->scale = source->scale;
        setup->preset = source->preset && !preset ? source->preset : setup->preset;
    }
    return true;
}

static bool apply_setting(SureTuning *tuning, const char *setting, SureError *error)
{
    const char *equals = strchr(setting, '=');
    if (!equals) {
        return app_fail(error, "--set %s: expected KEY=VALUE, such as jump.air_jumps=1", setting);
    }
    const char *start = setting + strspn(setting, " ");
    int length = (int)(equals - start);
    while (length > 0 && start[length - 1] == ' ') {
        length--;
    }
    char key[128];
    snprintf(key, sizeof key, "%.*s", length, start);
    return sure_tuning_set_text(tuning, key, equals + 1, error) ||
           app_fail(error, "--set %s: %s", setting, error->message);
}

static bool prepare(Setup *setup, const SureTuning *unscaled, int tick_rate, SureError *error)
{
    SureTuning scaled = *unscaled;
    SureRules rules;
    if (!sure_tuning_scale(&scaled, setup->scale, error)) {
        return app_fail(error, "at a scale of %g: %s", setup->scale, error->message);
    }
    if (!sure_rules_prepare(&rules, &scaled, tick_rate, error)) {
        return false;
    }
    setup->unscaled = *unscaled;
    setup->rules = rules;
    return true;
}

static bool read_tuning_options(const Arguments *arguments, SureTuning *tuning, int *tick_rate,
                                double *scale, SureError *error)
{
    bool ok = arguments_integer(arguments, "hz", 1, SURE_MAX_TICK_RATE, tick_rate, error) &&
              arguments_number(arguments, "scale", LEAST_SCALE, MOST_SCALE, scale, error);
    for (int i = 0; ok && i < arguments->count; i++) {
        if (strcmp(arguments->given[i].name, "set") == 0) {
            ok = apply_setting(tuning, arguments->given[i].value, error);
        }
    }
    return ok;
}

// The number with the fewest digits that `scale` makes into `scaled`. Scaling rounded it, so it may
// be a neighbour of the quotient.
static double before_scaling(double scaled, double scale)
{
    double quotient = scaled / scale;
    const double candidates[] = {quotient, nextafter(quotient, -INFINITY),
                                 nextafter(quotient, INFINITY)};
    double best = quotient;
    size_t fewest = SIZE_MAX;
    for (int i = 0; i < COUNT_OF(candidates); i++) {
        char text[SURE_NUMBER_SIZE];
        size_t digits = strlen(sure_number_format(candidates[i], text));
        if (candidates[i] * scale == scaled && digits < fewest) {
            best = candidates[i];
            fewest = digits;
        }
    }
    return best;
}

// Undoes sure_tuning_scale, so that doing it again gives the same bits. A failure changes nothing.
static bool unscale(SureTuning *tuning, double scale)
{
    SureTuning unscaled = *tuning;
    bool ok = sure_tuning_scale(&unscaled, 1 / scale, NULL);
    for (int i = 0; ok && i < sure_tunable_count(); i++) {
        const SureTunable *tunable = sure_tunable_at(i);
        char text[SURE_TUNING_TEXT_SIZE];
        sure_tuning_get_text(tuning, tunable->key, text);
        // A word, such as `auto` or `none`, is the same at any scale.
        double value;
        if (tunable->scales && sure_number_parse(text, strlen(text), &value)) {
            ok = sure_tuning_set(&unscaled, tunable->key, before_scaling(value, scale), NULL);
        }
    }
    if (ok) {
        *tuning = unscaled;
    }
    return ok;
}

// The rules are `scaled` to the bit. The inspector, --set and the page start from the unscaled one.
static bool tune_exactly(Setup *setup, const SureTuning *scaled, double scale, int tick_rate,
                         SureError *error)
{
    setup->unscaled = *scaled;
    setup->scale = unscale(&setup->unscaled, scale) ? scale : 1;
    return sure_rules_prepare(&setup->rules, scaled, tick_rate, error);
}

static bool tune_from_options(Setup *setup, int tick_rate, SureError *error)
{
    SureTuning tuning = setup->unscaled;
    return read_tuning_options(setup->request.arguments, &tuning, &tick_rate, &setup->scale,
                               error) &&
           prepare(setup, &tuning, tick_rate, error);
}

// A pack brings its tick rate, its scale and its hero, until a character file or an option says
// otherwise.
static bool tune_for_pack(Setup *setup, const SureLevel *pack, SureError *error)
{
    const Arguments *arguments = setup->request.arguments;
    int tick_rate = sure_world_tick_rate(pack->world);
    if (setup->character) {
        return tune_from_options(setup, tick_rate, error);
    }
    setup->scale = packed_scale(pack);
    if (arguments_has(arguments, "preset")) {
        return tune_from_options(setup, tick_rate, error);
    }
    bool is_changed = arguments_has(arguments, "set") || arguments_has(arguments, "scale");
    return arguments_integer(arguments, "hz", 1, SURE_MAX_TICK_RATE, &tick_rate, error) &&
           tune_exactly(setup, &pack->tuning, setup->scale, tick_rate, error) &&
           (!is_changed || tune_from_options(setup, tick_rate, error));
}

bool setup_check_options(const Arguments *arguments, SureError *error)
{
    const char *preset = arguments_text(arguments, "preset");
    const char *path = arguments_text(arguments, "character");
    SureTuning tuning;
    if (!sure_tuning_preset(&tuning, preset ? preset : "snappy", error)) {
        return app_fail(error, "--preset: %s", error->message);
    }
    SureCharacterFile *character = path ? character_load(NULL, path, preset, error) : NULL;
    int tick_rate = 0;
    double scale = 0;
    SureVec2 spawn;
    bool ok = (!path || character) &&
              read_tuning_options(arguments, &tuning, &tick_rate, &scale, error) &&
              arguments_point(arguments, "spawn", &spawn, error);
    sure_character_file_destroy(character);
    return ok;
}

static SureLevelOptions for_this_hero(const Setup *setup, SureLevelOptions options)
{
    options.tick_rate = setup->rules.tick_rate;
    options.body = setup->rules.tuning.body;
    options.files = builtin_files(setup->level_path);
    return options;
}

// A bad --spawn is refused later, when the game is defined.
static bool find_given_spawn(const Setup *setup, SureVec2 *spawn)
{
    if (header_of(setup)) {
        *spawn = header_of(setup)->spawn;
        return true;
    }
    const Arguments *arguments = setup->request.arguments;
    return arguments_has(arguments, "spawn") && arguments_point(arguments, "spawn", spawn, NULL);
}

static bool load_level(Setup *setup, SureLevelOptions options, SureError *error)
{
    if (options.stage != setup->stage_name) {
        keep_name(setup->stage_name, options.stage);
    }
    Ink ink = {0};
    SureVec2 spawn;
    options.explain = true;
    options.measure_picture = ink_measure;
    options.picture_context = &ink;
    options.can_swim = setup->rules.tuning.swim.speed > 0;
    options.given_spawn = find_given_spawn(setup, &spawn) ? &spawn : NULL;
    options.allow_no_ground = setup->request.allow_no_ground;
    options = for_this_hero(setup, options);
    const SureProject *project = setup->request.project ? setup->request.project : setup->stages;
    setup->level = project ? sure_project_load(project, &options, error)
                           : sure_level_load(setup->level_path, &options, error);
    ink_free(&ink);
    return setup->level != NULL;
}

static bool load_as_recorded(Setup *setup, SureError *error)
{
    SureLevelOptions *options = sure_level_options_from_replay(setup->request.input, NULL, error);
    // Other options may well have given the very level that was packed.
    SureLevel *pack = packed_open(setup->level_path);
    if (options && pack && sure_replay_check_level(setup->request.input, pack->world, NULL)) {
        packed_leave_reading(options);
    }
    sure_level_destroy(pack);
    const SureReplayHeader *header = header_of(setup);
    bool ok = options &&
              tune_exactly(setup, &header->tuning, options->scale, header->tick_rate, error) &&
              load_level(setup, *options, error);
    sure_level_options_destroy(options);
    return ok;
}

// Free `reading` whether it succeeds or not.
static bool read_options(Setup *setup, Reading *reading, SureError *error)
{
    const SureCharacterFile *own = setup->character;
    const SureCharacterFile *rules = own && own->rule_count > 0 ? own : setup->request.level_rules;
    // A pack is one stage, so a file of several need not be read again to see that it is none.
    const SureProject *project = setup->request.project;
    SureLevel *pack = project && project->stage_count > 1 ? NULL : packed_open(setup->level_path);
    bool ok =
        pack ? tune_for_pack(setup, pack, error) : tune_from_options(setup, USUAL_TICK_RATE, error);
    // The rules of a character file were for the pack's source. packed_warning tells of new ones.
    ok = ok && reading_gather(reading, setup->request.arguments, pack ? NULL : rules, error);
    sure_level_destroy(pack);
    reading->options.scale = setup->scale;
    if (setup->request.stage) {
        reading->options.stage = setup->request.stage;
        reading->options.level = NULL;
    }
    return ok;
}

static bool list_stages(Setup *setup, const SureLevelOptions *asked, SureError *error)
{
    SureLevelOptions options = for_this_hero(setup, *asked);
    setup->stages = sure_project_open(setup->level_path, &options, error);
    return setup->stages != NULL;
}

// A place or a script that names no stage is for the whole file, as it is in every other command.
static void choose_first_stage(Setup *setup, SureLevelOptions *options)
{
    const Arguments *arguments = setup->request.arguments;
    if (!arguments->command || !arguments->command->starts_in_a_stage || !options->mechanics ||
        setup->request.input || arguments_has(arguments, "spawn")) {
        return;
    }
    const char *first = NULL;
    int count = 0;
    for (int i = setup->stages->stage_count - 1; i >= 0; i--) {
        if (!setup->stages->stages[i].is_stray) {
            first = setup->stages->stages[i].name;
            count++;
        }
    }
    options->stage = count > 1 ? first : NULL;
}

static bool load_as_asked(Setup *setup, SureError *error)
{
    Reading reading = {0};
    bool ok = read_options(setup, &reading, error);
    SureLevelOptions *options = &reading.options;
    if (options->stage && strcmp(options->stage, ALL_STAGES) == 0 && !setup->request.stage) {
        options->stage = NULL;
    } else if (ok && !options->level && !options->stage && !setup->request.project) {
        ok = list_stages(setup, options, error);
        if (ok) {
            choose_first_stage(setup, options);
        }
    }
    ok = ok && load_level(setup, *options, error) && packed_check_switches(setup, error);
    if (setup->stages && setup->stages->stage_count == 1) {
        sure_project_destroy(setup->stages);
        setup->stages = NULL;
    }
    reading_free(&reading);
    return ok;
}

static bool load_rules_and_level(Setup *setup, SureError *error)
{
    return header_of(setup) ? load_as_recorded(setup, error) : load_as_asked(setup, error);
}

static bool define_game(Setup *setup, SureError *error)
{
    const SureReplayHeader *header = header_of(setup);
    SureVec2 spawn = header ? header->spawn : setup->level->spawn;
    if (!header && !arguments_point(setup->request.arguments, "spawn", &spawn, error)) {
        return false;
    }
    setup->game = sure_level_game_def(setup->level, &setup->rules, spawn);
    if (header) {
        setup->game.layers = header->layers;
    }
    return true;
}

// A script's players are all like the first. Those of a replay have settings of their own.
static bool define_players(Setup *setup, SureError *error)
{
    const SureReplay *input = setup->request.input;
    setup->players = input ? sure_replay_player_count(input) : 1;
    setup->defs = calloc((size_t)setup->players, sizeof *setup->defs);
    setup->other_rules = calloc((size_t)setup->players, sizeof *setup->other_rules);
    if (!setup->defs || !setup->other_rules) {
        return app_fail(error, "out of memory");
    }
    for (int i = 0; i < setup->players; i++) {
        const SureReplayPlayer *player = i > 0 ? sure_replay_player(input, i) : NULL;
        if (!player) {
            setup->defs[i] = setup->game;
            continue;
        }
        SureRules *rules = &setup->other_rules[i];
        if (!sure_rules_prepare(rules, &player->tuning, setup->rules.tick_rate, error)) {
            return false;
        }
        setup->defs[i] = sure_level_game_def(setup->level, rules, player->spawn);
        setup->defs[i].layers = player->layers;
    }
    return true;
}

bool setup_check_solo(const Setup *setup, SureError *error)
{
    return setup->players == 1 || app_fail(error,
                                           "this input has %d players, and play shows one. Watch "
                                           "it with render, or trace it with sim",
                                           setup->players);
}

static SureCameraDef scaled_camera(SureCameraDef camera, double factor)
{
    camera.offset = (SureVec2){camera.offset.x * factor, camera.offset.y * factor};
    camera.dead_zone = (SureVec2){camera.dead_zone.x * factor, camera.dead_zone.y * factor};
    camera.look_ahead *= factor;
    camera.margin *= factor;
    return camera;
}

static void choose_look(Setup *setup)
{
    const SureCharacterFile *own = setup->character;
    const SureCharacterFile *builtin = setup->builtin_hero;
    const SureCharacterFile *camera = own && own->has_camera ? own : builtin;
    Look *look = &setup->look;
    look->camera = scaled_camera(camera->camera, setup->scale / camera->scale);
    look->bindings = (own ? own : builtin)->bindings;
    if (setup->sheet) {
        look->sheet = setup->sheet;
        look->sprite_scale = setup->scale;
    } else if (own && own->sheet) {
        look->sheet = own->sheet;
        look->sprite_scale = own->sprite_scale * setup->scale / own->scale;
    } else {
        look->sheet = builtin->sheet;
        look->sprite_scale = setup->rules.tuning.body.height / USUAL_HEIGHT;
    }
}

Setup *setup_load(const SetupRequest *request, SureError *error)
{
    SureError unwanted;
    error = error ? error : &unwanted;
    Setup *setup = calloc(1, sizeof *setup);
    if (!setup) {
        app_set_error(error, "out of memory");
        return NULL;
    }
    keep_request(setup, request);
    if (!load_hero(setup, error) || !load_rules_and_level(setup, error) ||
        !define_game(setup, error) || !define_players(setup, error)) {
        setup_destroy(setup);
        return NULL;
    }
    choose_look(setup);
    if (!guard_setup(setup, error)) {
        setup_destroy(setup);
        return NULL;
    }
    return setup;
}

Setup *setup_load_groundless(const Arguments *arguments)
{
    SetupRequest request = setup_request(arguments);
    request.allow_no_ground = true;
    Setup *setup = setup_load(&request, NULL);
    if (setup && setup->level->doubt_count > 0 &&
        strcmp(setup->level->doubts[0].kind, "no_ground") == 0) {
        return setup;
    }
    setup_destroy(setup);
    return NULL;
}

SureProject *setup_open_project(const SetupRequest *request, SureError *error)
{
    Setup *setup = calloc(1, sizeof *setup);
    if (!setup) {
        app_set_error(error, "out of memory");
        return NULL;
    }
    keep_request(setup, request);
    Reading reading = {0};
    (void)(load_hero(setup, error) && read_options(setup, &reading, error) &&
           list_stages(setup, &reading.options, error));
    SureProject *project = setup->stages;
    setup->stages = NULL;
    reading_free(&reading);
    setup_destroy(setup);
    return project;
}

Setup *setup_snapshot(Setup *setup, SureError *error)
{
    SURE_ASSERT(!setup->original);
    Setup *snapshot = malloc(sizeof *snapshot);
    if (!snapshot) {
        app_set_error(error, "out of memory");
        return NULL;
    }
    *snapshot = *setup;
    snapshot->game.rules = &snapshot->rules;
    snapshot->original = setup;
    setup->sharers++;
    return snapshot;
}

void setup_destroy(Setup *setup)
{
    if (setup && setup->original) {
        Setup *snapshot = setup;
        setup = snapshot->original;
        free(snapshot);
    }
    if (setup && setup->sharers > 0) {
        setup->sharers--;
    } else if (setup) {
        sure_level_destroy(setup->level);
        sure_project_destroy(setup->stages);
        if (!setup->request.characters) {
            sure_character_file_destroy(setup->character);
            sure_character_file_destroy(setup->builtin_hero);
        }
        sure_sheet_destroy(setup->sheet);
        free(setup->defs);
        free(setup->other_rules);
        free(setup);
    }
}

bool setup_set_tuning(Setup *setup, const SureTuning *unscaled, SureError *error)
{
    SureError unwanted;
    if (!prepare(setup, unscaled, setup->rules.tick_rate, error ? error : &unwanted)) {
        return false;
    }
    choose_look(setup);
    return true;
}

static SureSound sound_numbered(int number)
{
    if (number >= FIRST_MOVE_SOUND) {
        return (SureSound){.event = SURE_EVENT_MOVE, .move = 1U << (number - FIRST_MOVE_SOUND)};
    }
    if (number >= FIRST_THING_SOUND) {
        return (SureSound){.event = SURE_EVENT_THING,
                           .thing = (SureThingKind)(number - FIRST_THING_SOUND)};
    }
    return (SureSound){.event = 1U << number};
}

const char *setup_sound(const Setup *setup, int number)
{
    SureSound wanted = sound_numbered(number);
    const SureCharacterFile *files[] = {setup->character, setup->builtin_hero};
    for (int i = 0; i < COUNT_OF(files); i++) {
        for (int j = 0; files[i] && j < files[i]->sound_count; j++) {
            const SureSound *sound = &files[i]->sounds[j];
            if (sound->event == wanted.event && sound->thing == wanted.thing &&
                sound->move == wanted.move) {
                return *sound->path ? sound->path : NULL;
            }
        }
    }
    return NULL;
}
