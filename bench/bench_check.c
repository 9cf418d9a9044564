// `surefoot check` on a game of 100 stages, as Tiled maps and as one LDtk project: with proofs,
// against loading the stages; and without, on one core and on two. The rows are thrown away, and
// the figures go to standard error.
#include "cli/texts.h"
#include "commands/commands.h"
#include "platform/folder.h"
#include "support/require.h"
#include "support/timing.h"
#include "surefoot/project.h"

#include <string.h>

enum {
    STAGES = 100,
    COLUMNS = 100, // so that a route takes about ten seconds
    ROWS = 30,
    TILE = 16,
    SECTION = 10, // columns with one height of ground, and a pit after them
    RUNS = 9
};

#define FOLDER "bench_check_game"
#define PROOFS FOLDER "/proofs"
#define MAPS FOLDER "/maps"
#define PROJECT FOLDER "/game.ldtk"

static int ground_row(int stage, int column)
{
    return ROWS - 8 - (stage + column / SECTION * (stage % 5 + 1)) % 3;
}

static bool is_ground(int stage, int cell)
{
    int column = cell % COLUMNS;
    bool is_pit = column % SECTION >= SECTION - 2 && column < COLUMNS - SECTION;
    return !is_pit && cell / COLUMNS >= ground_row(stage, column);
}

static FILE *create(const char *path)
{
    FILE *file = fopen(path, "w");
    require(file != NULL, "cannot write a level in this folder");
    return file;
}

// A background fills every cell.
static void write_cells(FILE *file, int stage, bool is_background)
{
    for (int cell = 0; cell < COLUMNS * ROWS; cell++) {
        (void)fprintf(file, "%s%d", cell > 0 ? "," : "",
                      is_background ? 2 : is_ground(stage, cell));
    }
}

static const struct {
    const char *name;
    int column;
} ENDS[] = {{"Player", 2}, {"Exit", COLUMNS - 3}};

static char *map_path(int stage)
{
    return require_memory(text_format(MAPS "/level%d.tmx", stage));
}

static void write_map(int stage)
{
    char *path = map_path(stage);
    FILE *file = create(path);
    free(path);
    (void)fprintf(
        file,
        "<map width='%d' height='%d' tilewidth='16' tileheight='16'><tileset firstgid='1' "
        "name='tiles' tilewidth='16' tileheight='16' tilecount='4' columns='2'>"
        "<image source='../tiles.png' width='32' height='32'/></tileset>",
        COLUMNS, ROWS);
    for (int layer = 0; layer < 2; layer++) {
        (void)fprintf(file, "<layer name='%s' width='%d' height='%d'><data encoding='csv'>",
                      layer == 0 ? "Background" : "Ground", COLUMNS, ROWS);
        write_cells(file, stage, layer == 0);
        (void)fputs("</data></layer>", file);
    }
    (void)fputs("<objectgroup name='Things'>", file);
    for (int i = 0; i < COUNT_OF(ENDS); i++) {
        (void)fprintf(file, "<object type='%s' x='%d' y='%d' width='16' height='16'/>",
                      ENDS[i].name, ENDS[i].column * TILE,
                      (ground_row(stage, ENDS[i].column) - 1) * TILE);
    }
    (void)fputs("</objectgroup></map>", file);
    require(fclose(file) == 0, "cannot write a level in this folder");
}

static void write_auto_tiles(FILE *file, int stage)
{
    const char *comma = "";
    for (int cell = 0; cell < COLUMNS * ROWS; cell++) {
        if (is_ground(stage, cell)) {
            (void)fprintf(file, "%s{\"px\":[%d,%d],\"src\":[0,0],\"f\":0,\"t\":0,\"d\":[1,%d]}",
                          comma, cell % COLUMNS * TILE, cell / COLUMNS * TILE, cell);
            comma = ",";
        }
    }
}

static void write_project_level(FILE *file, int stage)
{
    (void)fprintf(file,
                  "%s{\"identifier\":\"Level_%d\",\"worldX\":0,\"worldY\":%d,\"pxWid\":%d,"
                  "\"pxHei\":%d,\"layerInstances\":[{\"__identifier\":\"Things\","
                  "\"entityInstances\":[",
                  stage > 0 ? "," : "", stage, 2 * stage * ROWS * TILE, COLUMNS * TILE,
                  ROWS * TILE);
    for (int i = 0; i < COUNT_OF(ENDS); i++) {
        (void)fprintf(file,
                      "%s{\"__identifier\":\"%s\",\"__pivot\":[0,0],\"width\":16,\"height\":16,"
                      "\"px\":[%d,%d]}",
                      i > 0 ? "," : "", ENDS[i].name, ENDS[i].column * TILE,
                      (ground_row(stage, ENDS[i].column) - 1) * TILE);
    }
    (void)fprintf(file,
                  "]},{\"__identifier\":\"Collisions\",\"__type\":\"IntGrid\",\"__cWid\":%d,"
                  "\"__cHei\":%d,\"__gridSize\":16,\"__tilesetDefUid\":1,\"intGridCsv\":[",
                  COLUMNS, ROWS);
    write_cells(file, stage, false);
    (void)fputs("],\"autoLayerTiles\":[", file);
    write_auto_tiles(file, stage);
    (void)fputs("]}]}", file);
}

static void write_game(void)
{
    SureError error;
    require(folder_create(MAPS, &error), error.message);
    FILE *file = create(FOLDER "/surefoot.ini");
    (void)fputs("[jump]\nspeed = 400\n", file);
    require(fclose(file) == 0, "cannot write a level in this folder");
    require(fclose(create(FOLDER "/tiles.png")) == 0, "cannot write a level in this folder");
    file = create(PROJECT);
    (void)fputs("{\"worldLayout\":\"Free\",\"defs\":{\"tilesets\":[{\"uid\":1,\"relPath\":\"tiles."
                "png\"}]},\"levels\":[",
                file);
    for (int stage = 0; stage < STAGES; stage++) {
        write_map(stage);
        write_project_level(file, stage);
    }
    (void)fputs("]}", file);
    require(fclose(file) == 0, "cannot write a level in this folder");
}

static void remove_file(const char *name, void *folder)
{
    char *path = require_memory(text_format("%s/%s", (const char *)folder, name));
    if (name[0] != '.') {
        (void)remove(path);
    }
    free(path);
}

static void remove_folder(char *folder)
{
    folder_list(folder, remove_file, folder, NULL);
    (void)remove(folder);
}

// With the library alone, on one core, and with no doubts. A project is parsed only once.
static double time_loading(bool is_project)
{
    SureLevelOptions options = sure_level_options_default();
    options.mechanics = true;
    SureError error;
    double start = wall_seconds();
    SureProject *project = is_project ? sure_project_open(PROJECT, &options, &error) : NULL;
    require(!is_project || (project && project->stage_count == STAGES), "the stages are not there");
    for (int stage = 0; stage < STAGES; stage++) {
        char *path = map_path(stage);
        options.stage = project ? project->stages[stage].name : NULL;
        SureLevel *level = project ? sure_project_load(project, &options, &error)
                                   : sure_level_load(path, &options, &error);
        require(level != NULL, error.message);
        sure_level_destroy(level);
        free(path);
    }
    sure_project_destroy(project);
    return wall_seconds() - start;
}

static double time_check(char *path, char *threads, bool has_proofs)
{
    char proofs[] = "--proofs=" PROOFS;
    char character[] = "--character=" FOLDER "/surefoot.ini"; // which is not announced
    char *words[] = {"check", path, character, "--threads", threads, proofs};
    double start = wall_seconds();
    require(commands_run(COUNT_OF(words) - !has_proofs, words) == STATUS_DONE,
            "a stage is not finished");
    return wall_seconds() - start;
}

// The run that other programs disturbed least.
static double least(const double times[RUNS])
{
    double best = times[0];
    for (int run = 1; run < RUNS; run++) {
        best = times[run] < best ? times[run] : best;
    }
    return best;
}

static void measure(const char *title, char *path)
{
    double searches[] = {time_check(path, "1", false), time_check(path, "2", false)};
    time_check(path, "2", true);
    double loads[RUNS];
    double on_one[RUNS];
    double on_two[RUNS];
    for (int run = 0; run < RUNS; run++) {
        loads[run] = time_loading(strcmp(path, PROJECT) == 0);
        on_one[run] = time_check(path, "1", true);
        on_two[run] = time_check(path, "2", true);
    }
    double load = least(loads);
    double one = least(on_one);
    double two = least(on_two);
    (void)fprintf(
        stderr,
        "%s: loading takes %.0f ms\n"
        "  check with proofs:    %.0f ms on one core (%.2f times that), %.0f ms on two "
        "(%.2f times)\n"
        "  check without proofs: %.2f s on one core, %.2f s on two (%.2f times as fast)\n",
        title, 1000 * load, 1000 * one, one / load, 1000 * two, two / load, searches[0],
        searches[1], searches[0] / searches[1]);
}

int main(void)
{
    require(freopen("/dev/null", "w", stdout) != NULL, "cannot open /dev/null");
    write_game();
    measure("100 Tiled maps", MAPS);
    measure("An LDtk project of 100 stages", PROJECT);
    remove_folder(PROOFS);
    remove_folder(MAPS);
    remove_folder(FOLDER);
    return 0;
}
