// A level's art on the canvas.
#include "process.h"
#include "scene/scenery.h"

// Two rooms of 480 px, one red and one blue. Their backdrops scroll at half speed, and have green
// in every other column.
#define ROOMS SUREFOOT_SOURCE_DIR "/tests/level/rooms/rooms.ldtk"

static void a_backdrop_ends_with_its_room_and_is_not_stretched_by_the_cut(void **state)
{
    (void)state;
    enum {
        ZOOM = 4
    };
    SureLevel *level = sure_level_load(ROOMS, NULL, NULL);
    assert_non_null(level);
    Scenery *scenery = scenery_create(level, NULL);
    SureGame game = {0};
    SureGameDef def = {.world = level->world};
    Canvas canvas = {0};
    assert_true(scenery && canvas_resize(&canvas, 480 * ZOOM, 1, NULL));
    for (int left = 240; left < 244; left++) {
        View view = view_of(&canvas, (SureVec2){left, 100}, ZOOM);
        scenery_draw_back(scenery, &view, &game, &def);
        for (int x = 0; x < canvas.width; x++) {
            bool is_blue = x >= (480 - left) * ZOOM;
            int column = (x + left * ZOOM / 2) / ZOOM;
            Color stripe = (Color)(column % 2) * 0x4000U;
            assert_int_equal(canvas.pixels[x], (is_blue ? 0xff0000ffU : 0xffff0000U) | stripe);
        }
    }
    canvas_free(&canvas);
    scenery_destroy(scenery);
    sure_level_destroy(level);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_backdrop_ends_with_its_room_and_is_not_stretched_by_the_cut),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
