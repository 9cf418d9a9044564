// A grid from a picture in text.
#include "base/exact.h"

#include "base/error.h"
#include "world/store.h"

#include <string.h>

// The characters of the built-in kinds of tile, in their order.
static const char picture_legend[] = ".#=/\\H^*";

static bool picture_error(SureError *error, int row, int column, const char *cause)
{
    sure_set_error(error, SURE_ERROR_FORMAT, "line %d, column %d of the picture: %s", row + 1,
                   column + 1, cause);
    if (error) {
        error->line = row + 1;
        error->column = column + 1;
    }
    return false;
}

// Measures a picture into `def` and finds its spawn. With a grid, it also fills the cells.
static bool read_picture(const char *text, SureGridDef *def, Grid *grid, SureVec2 *spawn,
                         SureError *error)
{
    int column = 0;
    int row = 0;
    bool spawned = false;
    for (; *text; text++) {
        if (*text == '\n' || *text == '\r') {
            row += *text == '\n' || text[1] != '\n';
            column = 0;
            continue;
        }
        const char *known = strchr(picture_legend, *text == ' ' || *text == '@' ? '.' : *text);
        if (!known) {
            return picture_error(error, row, column, "a tile is one of . # = / \\ H ^ * @");
        }
        if (*text == '@') {
            if (spawned) {
                return picture_error(error, row, column, "there is a second @");
            }
            spawned = true;
            *spawn = vec_make((column + 0.5) * def->cell_size.x, (row + 1) * def->cell_size.y);
        }
        if (grid) {
            sure_grid_set(grid, grid_cell_index(grid, column, row),
                          (SureTile)(known - picture_legend));
        }
        column++;
        def->columns = column > def->columns ? column : def->columns;
        def->rows = row + 1;
    }
    return true;
}

SureId sure_world_add_picture(SureWorld *world, const char *picture, SureVec2 *spawn,
                              SureError *error)
{
    SureGridDef def = sure_grid_def_default(0, 0);
    SureVec2 found = {-1, -1};
    if (picture && !read_picture(picture, &def, NULL, &found, error)) {
        return (SureId){0, 0};
    }
    if (!picture || def.columns == 0) {
        sure_set_error(error, SURE_ERROR_FORMAT, "the picture is empty");
        return (SureId){0, 0};
    }
    SureId id = sure_world_add_grid(world, &def, error);
    if (id.generation) {
        read_picture(picture, &def, world->items[id.index].grid, &found, error);
        if (spawn && found.x > 0) {
            *spawn = found;
        }
    }
    return id;
}
