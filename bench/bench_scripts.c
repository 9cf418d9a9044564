// A step of a game from each scripting language, beside the same step in C. All of them load one
// pack of the cavern, and play its tour with one preset. They have to end with the same hash.
#include "support/require.h"
#include "support/timing.h"
#include "surefoot/formats.h"
#include "surefoot/surefoot.h"

#include <inttypes.h>

#define LEVEL SUREFOOT_SOURCE_DIR "/assets/cavern.ldtk"
#define TOUR SUREFOOT_SOURCE_DIR "/assets/cavern-tour.txt"
#define SCRIPTS SUREFOOT_SOURCE_DIR "/bench/scripts/"
#define PRESET "acrobat"

enum {
    ROUNDS = 101, // of the tour, in each turn
    TURNS = 5     // of C and a host, one after the other, so that both meet the same noise
};

// A host's command is given PACK SCRIPT PRESET ROUNDS. It prints the median of the nanoseconds that
// a step took in each round, and the game's last hash.
typedef struct Host {
    const char *name;
    const char *command; // NULL when the host was not found.
} Host;

#ifdef LUAJIT
#define LUAJIT_COMMAND "LUA_CPATH='" LUAJIT_MODULES "/?.so' '" LUAJIT "' '" SCRIPTS "step.lua'"
#else
#define LUAJIT_COMMAND NULL
#endif

#ifdef NODE
#define NODE_COMMAND "'" NODE "' '" SCRIPTS "step.mjs'"
#else
#define NODE_COMMAND NULL
#endif

static const Host HOSTS[] = {
    {"LuaJIT", LUAJIT_COMMAND},
    {"Node", NODE_COMMAND},
};

typedef struct Timing {
    double nanoseconds;
    uint64_t hash;
} Timing;

// Writes the cavern's pack for the hosts, and loads it as they will.
static SureLevel *pack_cavern(const SureRules *rules)
{
    SureError error;
    SureLevelOptions options = sure_level_options_default();
    options.mechanics = true;
    options.body = rules->tuning.body;
    SureLevel *source = sure_level_load(LEVEL, &options, &error);
    require(source, error.message);
    size_t size = sure_level_pack(source, NULL, NULL, 0, &error);
    require(size > 0, error.message);
    void *bytes = require_memory(malloc(size));
    sure_level_pack(source, NULL, bytes, size, &error);
    require(sure_file_write(PACK_PATH, bytes, size, &error), error.message);
    SureLevel *level = sure_level_unpack(bytes, size, NULL, NULL, &error);
    require(level, error.message);
    free(bytes);
    sure_level_destroy(source);
    return level;
}

static SureButtons *read_tour(int *ticks)
{
    SureError error;
    SureFileData text;
    require(sure_files_read(NULL, TOUR, &text, &error), error.message);
    SureReplay *script = sure_replay_parse(text.bytes, text.size, TOUR, NULL, &error);
    require(script, error.message);
    *ticks = (int)sure_replay_length(script);
    SureButtons *tour = require_memory(calloc((size_t)*ticks, sizeof *tour));
    for (int i = 0; i < *ticks; i++) {
        tour[i] = sure_replay_buttons(script, i + 1);
    }
    sure_replay_destroy(script);
    sure_files_release(NULL, &text);
    return tour;
}

static Timing time_c(const SureGameDef *def, const SureButtons *tour, int ticks)
{
    double times[ROUNDS];
    SureGame game;
    for (int round = 0; round < ROUNDS; round++) {
        sure_game_init(&game, def);
        uint32_t events = 0;
        double began = cpu_seconds();
        for (int i = 0; i < ticks; i++) {
            SureStepResult result;
            sure_game_step(&game, def, tour[i], &result);
            events |= result.events;
        }
        times[round] = (cpu_seconds() - began) * 1e9 / ticks;
        require(events & SURE_EVENT_GOAL, "the tour did not reach the goal");
    }
    return (Timing){median(times, ROUNDS), sure_game_hash(&game)};
}

static Timing time_host(const Host *host)
{
    char command[4 * SURE_MAX_PATH];
    (void)snprintf(command, sizeof command, "%s '%s' '%s' %s %d", host->command, PACK_PATH, TOUR,
                   PRESET, ROUNDS);
    FILE *output = popen(command, "r");
    require(output, "cannot start a host");
    Timing timing;
    int found = fscanf(output, "%lf %" SCNx64, &timing.nanoseconds, &timing.hash);
    require(pclose(output) == 0 && found == 2, "a host failed, or printed no time and hash");
    return timing;
}

static void compare(const Host *host, const SureGameDef *def, const SureButtons *tour, int ticks)
{
    double in_c[TURNS];
    double in_host[TURNS];
    for (int turn = 0; turn < TURNS; turn++) {
        Timing ours = time_c(def, tour, ticks);
        Timing theirs = time_host(host);
        require(ours.hash == theirs.hash, "a host ended the tour with another hash than C");
        in_c[turn] = ours.nanoseconds;
        in_host[turn] = theirs.nanoseconds;
    }
    double c = median(in_c, TURNS);
    double other = median(in_host, TURNS);
    printf("  %-10s %6.0f ns, against %4.0f ns in C: %.2f times, with the same hash\n", host->name,
           other, c, other / c);
}

int main(void)
{
    SureRules rules = require_preset(PRESET);
    SureLevel *level = pack_cavern(&rules);
    SureGameDef def = sure_level_game_def(level, &rules, level->spawn);
    int ticks;
    SureButtons *tour = read_tour(&ticks);
    printf("A game's step, over the %d ticks of the cavern's tour:\n", ticks);
    for (int i = 0; i < COUNT_OF(HOSTS); i++) {
        if (HOSTS[i].command) {
            compare(&HOSTS[i], &def, tour, ticks);
        } else {
            printf("  %-10s was not found\n", HOSTS[i].name);
        }
    }
    free(tour);
    sure_level_destroy(level);
    return 0;
}
