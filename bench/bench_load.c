// How long a level takes to load against only parsing it, what finding doubts adds, and how time
// and memory grow with it. Then how much faster the pack of an LDtk project loads.
//
// Usage: bench_load [--packs] [LEVEL...]. It measures the files given, or else levels of its own.
// With --packs it measures only their packs.
#include "load/maps.h"
#include "support/require.h"
#include "support/timing.h"
#include "surefoot/level.h"
#include "surefoot/pack.h"

#include <cJSON.h>
#include <expat.h>
#include <string.h>

enum {
    ROUNDS = 9,
    SMALL_COLUMNS = 300,
    NAME_WIDTH = 44,
    LARGE_BLOCK = 1 << 16 // bytes
};

// A quicker run is repeated until this many seconds have passed, for the clock's sake.
#define SHORTEST_TIMING 0.01

static const struct {
    const char *name;
    WriteMapFn *write;
} maps[] = {
    {"LDtk", write_ldtk},         {"Tiled JSON", write_tiled_json},
    {"TMX CSV", write_tmx_csv},   {"TMX base64", write_tmx_base64},
    {"TMX zlib", write_tmx_zlib}, {"TMX objects", write_tmx_objects},
    {"text", write_text_level},
};

// Other people's LDtk projects, from the smallest to the largest, under SUREFOOT_SAMPLES_DIR.
static const char *const projects[] = {
    "ldtk/samples/AutoLayers_2_stamps.ldtk", "games/bevy-celeste/assets/levels.ldtk",
    "ldtk/bevy-2d-platformer/project.ldtk",  "ldtk/samples/Typical_2D_platformer_example.ldtk",
    "games/ninja-frog/res/world/world.ldtk", "ldtk/samples/WorldMap_GridVania_layout.ldtk"};

typedef struct Sample {
    const char *path;
    const char *bytes;
    size_t size;
    SureLevel *level; // loaded beforehand, for the tilesets and templates that it reads
} Sample;

// Counts the level's allocator and cJSON's together. Expat's own buffer is not counted.
static struct {
    size_t live, peak;
} heap;

// A block starts with its size, in a header of two words that keeps malloc's alignment.
static void *count_allocate(size_t size)
{
    size_t *block = malloc(size + 2 * sizeof *block);
    if (!block) {
        return NULL;
    }
    heap.live += size;
    if (heap.live > heap.peak) {
        heap.peak = heap.live;
    }
    block[0] = size;
    return block + 2;
}

static void count_release(void *block)
{
    if (block) {
        size_t *start = (size_t *)block - 2;
        heap.live -= start[0];
        free(start);
    }
}

static void *level_allocate(size_t size, void *context)
{
    (void)context;
    return count_allocate(size);
}

static void level_release(void *block, size_t size, void *context)
{
    (void)size, (void)context;
    count_release(block);
}

static SureLevel *load_with(const Sample *sample, const SureLevelOptions *options)
{
    SureError error;
    SureLevel *level =
        sure_level_load_memory(sample->bytes, sample->size, sample->path, options, &error);
    require(level != NULL, error.message);
    return level;
}

static void load(const Sample *sample)
{
    sure_level_destroy(load_with(sample, NULL));
}

// The largest map has more coins than a level may have pickups.
static void load_with_mechanics(const Sample *sample, bool explain)
{
    SureLevelOptions options = sure_level_options_default();
    options.mechanics = true;
    options.explain = explain;
    options.rules = &(SureLevelRule){.text = "ignore = coin"};
    options.rule_count = 1;
    sure_level_destroy(load_with(sample, &options));
}

static void load_without_doubts(const Sample *sample)
{
    load_with_mechanics(sample, false);
}

static void load_with_doubts(const Sample *sample)
{
    load_with_mechanics(sample, true);
}

// The least that the library can do: cJSON builds its tree, and expat runs with no handlers.
static void parse_text(const char *text, size_t size)
{
    if (text[0] == '<') {
        XML_Parser parser = XML_ParserCreate(NULL);
        XML_Parse(parser, text, (int)size, XML_TRUE);
        XML_ParserFree(parser);
    } else {
        cJSON_Delete(cJSON_ParseWithLength(text, size));
    }
}

static void parse(const Sample *sample)
{
    parse_text(sample->bytes, sample->size);
    for (int i = 1; i < sample->level->file_count; i++) {
        SureFileData data;
        if (sure_files_read(NULL, sample->level->files[i], &data, NULL)) {
            parse_text(data.bytes, data.size);
            sure_files_release(NULL, &data);
        }
    }
}

static double peak_megabytes(const Sample *sample)
{
    SureLevelOptions options = sure_level_options_default();
    options.allocator = (SureAllocator){level_allocate, level_release, NULL};
    cJSON_InitHooks(&(cJSON_Hooks){count_allocate, count_release});
    heap.peak = 0;
    sure_level_destroy(load_with(sample, &options));
    cJSON_InitHooks(NULL);
    return (double)heap.peak / (1 << 20);
}

// A game loads a level once. Repeating only the parse would let malloc hand the last run's nodes
// straight back, so every run ends with a large block, which makes malloc merge its free
// blocks.
static double milliseconds_of(void (*work)(const Sample *), const Sample *sample)
{
    int runs = 0;
    double start = cpu_seconds();
    do {
        work(sample);
        void *volatile block = malloc(LARGE_BLOCK);
        free(block);
        runs++;
    } while (cpu_seconds() - start < SHORTEST_TIMING);
    return (cpu_seconds() - start) * 1000 / runs;
}

typedef struct Result {
    double milliseconds, megabytes, with_doubts;
} Result;

// Prints the time of a load that finds doubts, and that over the time of one that does not.
static double measure_doubts(const Sample *sample)
{
    double times[ROUNDS];
    double ratios[ROUNDS];
    for (int i = 0; i < ROUNDS; i++) {
        times[i] = milliseconds_of(load_with_doubts, sample);
        ratios[i] = times[i] / milliseconds_of(load_without_doubts, sample);
    }
    printf(" %9.3f %11.2f", median(times, ROUNDS), median(ratios, ROUNDS));
    return median(times, ROUNDS);
}

static Result measure(const char *name, Sample *sample)
{
    sample->level = load_with(sample, NULL);
    double loads[ROUNDS];
    double parses[ROUNDS] = {0};
    bool has_parser = sample->bytes[0] == '<' || sample->bytes[0] == '{';
    for (int i = 0; i < ROUNDS; i++) {
        if (has_parser) {
            parses[i] = milliseconds_of(parse, sample);
        }
        loads[i] = milliseconds_of(load, sample);
    }
    Result result = {median(loads, ROUNDS), peak_megabytes(sample), 0};
    printf("%-16s %9.0f %9.3f %9.2f", name, (double)sample->size / 1024, result.milliseconds,
           result.megabytes);
    result.with_doubts = measure_doubts(sample);
    if (has_parser) {
        printf(" %9.3f %10.2f", median(parses, ROUNDS),
               result.milliseconds / median(parses, ROUNDS));
    }
    putchar('\n');
    sure_level_destroy(sample->level);
    return result;
}

static Result measure_map(const char *name, WriteMapFn *write, int columns)
{
    Text text = {0};
    write(&text, columns);
    Result result = measure(name, &(Sample){"level", text.bytes, text.length, NULL});
    free(text.bytes);
    return result;
}

static void measure_growth(const char *name, WriteMapFn *write)
{
    Result small = measure_map(name, write, SMALL_COLUMNS);
    Result large = measure_map("  x 10", write, SMALL_COLUMNS * 10);
    printf("%-26s %9.1f %9.1f %9.1f\n", "  growth", large.milliseconds / small.milliseconds,
           large.megabytes / small.megabytes, large.with_doubts / small.with_doubts);
}

static void measure_file(const char *name, const char *path)
{
    SureFileData data;
    SureError error;
    require(sure_files_read(NULL, path, &data, &error), error.message);
    measure(name, &(Sample){path, data.bytes, data.size, NULL});
    sure_files_release(NULL, &data);
}

static void load_as_a_game(const Sample *sample)
{
    SureLevelOptions options = sure_level_options_default();
    options.mechanics = true;
    sure_level_destroy(load_with(sample, &options));
}

static void *pack_sample(const Sample *source, size_t *size)
{
    SureLevelOptions options = sure_level_options_default();
    options.mechanics = true;
    SureLevel *level = load_with(source, &options);
    SureError error;
    SureTuning hero; // the preset that takes longest to read
    require(sure_tuning_preset(&hero, "acrobat", &error), error.message);
    SurePackDef def = {.tuning = &hero};
    *size = sure_level_pack(level, &def, NULL, 0, &error);
    require(*size > 0, error.message);
    void *bytes = malloc(*size);
    require(bytes != NULL, "out of memory");
    sure_level_pack(level, &def, bytes, *size, NULL);
    sure_level_destroy(level);
    return bytes;
}

// Both go through the same call, from memory, and look on the disk for their images.
static void measure_pack(const char *path)
{
    SureFileData data;
    if (!sure_files_read(NULL, path, &data, NULL)) {
        printf("skipped: there is no %s\n", path);
        return;
    }
    Sample source = {path, data.bytes, data.size, NULL};
    Sample packed = source;
    void *bytes = pack_sample(&source, &packed.size);
    packed.bytes = bytes;
    double sources[ROUNDS];
    double packs[ROUNDS];
    double ratios[ROUNDS];
    for (int i = 0; i < ROUNDS; i++) {
        sources[i] = milliseconds_of(load_as_a_game, &source);
        packs[i] = milliseconds_of(load_as_a_game, &packed);
        ratios[i] = sources[i] / packs[i];
    }
    size_t length = strlen(path);
    printf("%-*s %9.0f %9.3f %9.0f %9.3f %11.1f\n", NAME_WIDTH,
           path + (length > NAME_WIDTH ? length - NAME_WIDTH : 0), (double)source.size / 1024,
           median(sources, ROUNDS), (double)packed.size / 1024, median(packs, ROUNDS),
           median(ratios, ROUNDS));
    free(bytes);
    sure_files_release(NULL, &data);
}

static void measure_packs(char **paths, int count)
{
    printf("\n%-*s %9s %9s %9s %9s %11s\n", NAME_WIDTH, "level", "KB", "load ms", "pack KB",
           "pack ms", "load/pack");
    for (int i = 0; i < count; i++) {
        measure_pack(paths[i]);
    }
    if (count > 0) {
        return;
    }
    measure_pack(SUREFOOT_SOURCE_DIR "/assets/forest.ldtk");
    measure_pack(SUREFOOT_SOURCE_DIR "/assets/cavern.ldtk");
    for (int i = 0; i < COUNT_OF(projects); i++) {
        char path[SURE_MAX_PATH];
        snprintf(path, sizeof path, "%s/%s", SUREFOOT_SAMPLES_DIR, projects[i]);
        measure_pack(path);
    }
}

int main(int argc, char **argv)
{
    if (argc > 1 && strcmp(argv[1], "--packs") == 0) {
        measure_packs(argv + 2, argc - 2);
        return 0;
    }
    printf("\n%-16s %9s %9s %9s %9s %11s %9s %10s\n", "level", "KB", "load ms", "peak MB",
           "doubts ms", "doubts/load", "parse ms", "load/parse");
    for (int i = 1; i < argc; i++) {
        puts(argv[i]);
        measure_file("", argv[i]);
    }
    if (argc == 1) {
        measure_file("forest", SUREFOOT_SOURCE_DIR "/assets/forest.ldtk");
        for (int i = 0; i < COUNT_OF(maps); i++) {
            measure_growth(maps[i].name, maps[i].write);
        }
    }
    measure_packs(argv + 1, argc - 1);
    return 0;
}
