// A grid and its things from a picture in text.
#include "base/exact.h"

#include "base/error.h"
#include "mechanics/kinds.h"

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

// What one reading of a picture makes, besides measuring it.
typedef struct PicturePass {
    Grid *grid;       // fills its cells
    SureWorld *world; // adds things to it
    bool enemies;     // those, or all the others
} PicturePass;

static bool add_picture_thing(SureWorld *world, SureThingKind kind, SureRect box, SureError *error)
{
    SureShapeDef shape = sure_shape_def_default(sure_box(box.x, box.y, box.width, box.height));
    SureThing thing = sure_thing_default(kind, 1);
    return sure_world_add_thing(world, &shape, &thing, error).generation != 0;
}

// Measures a picture into `def` and finds its spawn.
static bool read_picture(const char *text, SureGridDef *def, const PicturePass *pass,
                         SureVec2 *spawn, SureError *error)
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
        SureRect cell = {column * def->cell_size.x, row * def->cell_size.y, def->cell_size.x,
                         def->cell_size.y};
        SureThingKind kind;
        SureRect box;
        bool is_thing = sure_kind_of_symbol(*text, cell, &kind, &box);
        bool adds = is_thing && pass->world && pass->enemies == (kind == SURE_THING_ENEMY);
        if (adds && !add_picture_thing(pass->world, kind, box, error)) {
            return false;
        }
        const char *known =
            strchr(picture_legend, is_thing || *text == ' ' || *text == '@' ? '.' : *text);
        if (!known) {
            return picture_error(error, row, column,
                                 "a tile is one of . # = / \\ H ^ * @ o k D s % b r ~ e c");
        }
        if (*text == '@') {
            if (spawned) {
                return picture_error(error, row, column, "there is a second @");
            }
            spawned = true;
            *spawn = vec_make((column + 0.5) * def->cell_size.x, (row + 1) * def->cell_size.y);
        }
        if (pass->grid) {
            sure_grid_set(pass->grid, grid_cell_index(pass->grid, column, row),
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
    if (picture && !read_picture(picture, &def, &(PicturePass){0}, &found, error)) {
        return (SureId){0, 0};
    }
    if (!picture || def.columns == 0) {
        sure_set_error(error, SURE_ERROR_FORMAT, "the picture is empty");
        return (SureId){0, 0};
    }
    SureId id = sure_world_add_grid(world, &def, error);
    if (!id.generation) {
        return id;
    }
    // Enemies come last, since each looks for its floor and its walls.
    read_picture(picture, &def, &(PicturePass){.grid = world->items[id.index].grid}, &found, error);
    size_t slots = world->item_count;
    if (!read_picture(picture, &def, &(PicturePass){NULL, world, false}, &found, error) ||
        !read_picture(picture, &def, &(PicturePass){NULL, world, true}, &found, error)) {
        sure_world_drop_things(world, slots);
        sure_world_remove(world, id, NULL);
        return (SureId){0, 0};
    }
    if (spawn && found.x > 0) {
        *spawn = found;
    }
    return id;
}
