// [sprite]: an Aseprite sheet, or an image cut into a grid.
#include "formats/character/parts.h"

#include "formats/common/image.h"
#include "formats/common/names.h"

#include <math.h>
#include <string.h>

// How long a cell of a grid shows, unless its clip gives a time.
#define USUAL_FRAME_SECONDS 0.1

#define LARGEST_IMAGE 65536

// Where an image that is missing leaves the number of cells open, this many are assumed.
#define ASSUMED_CELLS 1024

typedef struct Grid {
    double width, height, margin, spacing, columns, rows;
} Grid;

static const SureSetting *find(const SureSettings *settings, const char *key)
{
    const SureSetting *setting = sure_settings_find(settings, "sprite", key);
    return setting && *setting->value ? setting : NULL;
}

static bool read_whole(const SureSettings *settings, const char *key, double min, double *value)
{
    const SureSetting *setting = find(settings, key);
    return sure_setting_number(settings, setting, min, LARGEST_IMAGE, value) &&
           (*value == floor(*value) ||
            sure_settings_fail(settings, setting, "%s needs a whole number", key));
}

static double cells_that_fit(const Grid *grid, double image, double cell)
{
    return floor((image - grid->margin + grid->spacing) / (cell + grid->spacing));
}

static bool measure_grid(const SureSettings *settings, SureVec2 image, Grid *grid)
{
    // With one side of the cell given it is square, and with neither it is the whole image.
    *grid = (Grid){0};
    if (!read_whole(settings, "frame_width", 1, &grid->width) ||
        !read_whole(settings, "frame_height", 1, &grid->height) ||
        !read_whole(settings, "margin", 0, &grid->margin) ||
        !read_whole(settings, "spacing", 0, &grid->spacing) ||
        !read_whole(settings, "columns", 1, &grid->columns)) {
        return false;
    }
    double side = fmax(grid->width, grid->height);
    SureVec2 fallback = image;
    if (side > 0) {
        fallback = (SureVec2){side, side};
    }
    if (grid->width <= 0) {
        grid->width = fallback.x;
    }
    if (grid->height <= 0) {
        grid->height = fallback.y;
    }
    if (image.x == 0 || image.y == 0) {
        grid->columns = grid->columns > 0 ? grid->columns : ASSUMED_CELLS;
        grid->rows = ceil(ASSUMED_CELLS / grid->columns);
        return true;
    }
    double across = cells_that_fit(grid, image.x, grid->width);
    grid->columns = grid->columns > 0 ? grid->columns : across;
    grid->rows = cells_that_fit(grid, image.y, grid->height);
    if (grid->columns < 1 || grid->rows < 1 || grid->columns > across) {
        return sure_settings_fail(settings, find(settings, "image"),
                                  "the image is %.0f by %.0f, too small for %.0f by 1 cells of "
                                  "%.0f by %.0f",
                                  image.x, image.y, fmax(grid->columns, 1), grid->width,
                                  grid->height);
    }
    return grid->columns * grid->rows <= SURE_MAX_SHEET_FRAMES ||
           sure_settings_fail(settings, find(settings, "image"),
                              "the grid has more than the limit of %d cells",
                              SURE_MAX_SHEET_FRAMES);
}

static bool cut_grid(const SureSettings *settings, const SureFiles *files, SureVec2 origin,
                     SureSheet *sheet)
{
    Grid grid;
    if (!measure_grid(settings, sure_image_size(files, sheet->image), &grid)) {
        return false;
    }
    int columns = (int)grid.columns;
    sheet->frame_count = columns * (int)grid.rows;
    SureFrame *cells =
        sure_arena_allocate(settings->arena, (size_t)sheet->frame_count, sizeof *cells);
    SureVec2 offset = {isnan(origin.x) ? -grid.width / 2 : -origin.x,
                       isnan(origin.y) ? -grid.height : -origin.y};
    for (int i = 0; cells && i < sheet->frame_count; i++) {
        int row = i / columns;
        SureRect source = {grid.margin + (i % columns) * (grid.width + grid.spacing),
                           grid.margin + row * (grid.height + grid.spacing), grid.width,
                           grid.height};
        cells[i] = (SureFrame){source, offset, USUAL_FRAME_SECONDS};
    }
    sheet->frames = cells;
    return sure_settings_have_memory(settings);
}

static bool read_sheet(const SureSettings *settings, const SureFiles *files, const char *path,
                       int line, SureVec2 origin, SureLoadedSheet *loaded)
{
    SureFileData data;
    SureError cause;
    SureSheetRequest request = {path, files, origin, settings->arena, &cause};
    bool done = sure_files_read(files, path, &data, &cause);
    if (done) {
        done = sure_sheet_read(loaded, data, &request);
        sure_files_release(files, &data);
    }
    return done || sure_fail_at(settings->error, cause.status, settings->path, line, 0, "%s",
                                cause.message);
}

static bool has_extension(const SureSetting *setting, const char *choices)
{
    const char *dot = setting ? strrchr(setting->value, '.') : NULL;
    return dot && sure_name_is(dot, choices);
}

// An .aseprite `image` that is not cut into a grid gives its own frames, as a `sheet` does.
static const SureSetting *find_sheet(const SureSettings *settings)
{
    const SureSetting *sheet = find(settings, "sheet");
    const SureSetting *image = find(settings, "image");
    bool has_grid = find(settings, "frame_width") || find(settings, "frame_height");
    if (!sheet && !has_grid && has_extension(image, "ase aseprite")) {
        return image;
    }
    return sheet;
}

// Settings that would silently do nothing are mistakes.
static bool check_combination(const SureSettings *settings)
{
    const SureSetting *file = find_sheet(settings);
    if (has_extension(file, "png gif bmp jpg jpeg tga")) {
        return sure_settings_fail(
            settings, file,
            "sheet is for Aseprite's JSON or an .aseprite file; for a picture write `image = %s`",
            file->value);
    }
    bool has_sprite = file || find(settings, "image");
    for (int i = 0; i < settings->count; i++) {
        const SureSetting *setting = &settings->items[i];
        bool is_of_grid =
            sure_setting_is_in(setting, "sprite") &&
            sure_name_is(setting->key, "framewidth frameheight margin spacing columns");
        if (is_of_grid && file) {
            return sure_settings_fail(settings, setting,
                                      "%s is for a grid, and a sheet gives its own frames",
                                      setting->key);
        }
        if (!has_sprite && (is_of_grid || sure_setting_is_in(setting, "clips"))) {
            return sure_settings_fail(settings, setting, "%s needs a sheet or an image in [sprite]",
                                      setting->key);
        }
    }
    return true;
}

bool sure_character_read_sprite(const SureSettings *settings, const SureFiles *files,
                                const SureSheet **sheet, const char **sheet_path)
{
    const SureSetting *file = find_sheet(settings);
    const SureSetting *image = find(settings, "image");
    SureVec2 origin = {NAN, NAN};
    const double far = LARGEST_IMAGE;
    if (!check_combination(settings) ||
        !sure_setting_number(settings, find(settings, "origin_x"), -far, far, &origin.x) ||
        !sure_setting_number(settings, find(settings, "origin_y"), -far, far, &origin.y)) {
        return false;
    }
    if (!file && !image) {
        return true;
    }
    SureLoadedSheet draft = {0};
    if (file && !(sure_setting_path(settings, file, sheet_path) &&
                  read_sheet(settings, files, *sheet_path, file->line, origin, &draft))) {
        return false;
    }
    if ((image && !sure_setting_path(settings, image, &draft.sheet.image)) ||
        (!file && !cut_grid(settings, files, origin, &draft.sheet)) ||
        !sure_character_read_clips(settings, &draft)) {
        return false;
    }
    *sheet = sure_arena_copy(settings->arena, &draft, 1, sizeof draft);
    return sure_settings_have_memory(settings);
}
