#include "support/yard.h"

int yard_setup(void **state)
{
    static Yard yard;
    yard = (Yard){.body = body_of(SURE_BODY_CAPSULE, 12, 24)};
    SureWorldDef def = sure_world_def_default();
    def.allocator = heap_allocator(&yard.heap);
    yard.world = sure_world_create(&def, NULL);
    *state = &yard;
    return yard.world ? 0 : -1;
}

int yard_teardown(void **state)
{
    Yard *yard = *state;
    sure_world_destroy(yard->world);
    assert_int_equal(yard->heap.blocks, 0);
    assert_int_equal(yard->heap.bytes, 0);
    return 0;
}

SureBody body_of(SureBodyShape shape, double width, double height)
{
    SureBodyDef def = sure_body_def_default();
    def.shape = shape;
    def.width = width;
    def.height = height;
    SureBody body;
    assert_true(sure_body_prepare(&body, &def, 60, NULL));
    return body;
}

SureSurface surface_of(SureRole role, uint32_t tag)
{
    SureSurface surface = sure_surface_default();
    surface.role = role;
    surface.tag = tag;
    return surface;
}

SureFilter filter_of(SureRole role)
{
    SureFilter filter = sure_filter_default();
    filter.roles = SURE_ROLE_BIT(role);
    return filter;
}

static SureId added(SureId id, const SureError *error)
{
    if (id.generation == 0) {
        fail_msg("%s", error->message);
    }
    return id;
}

SureId yard_add(Yard *yard, SureGeometry geometry, SureSurface surface)
{
    SureShapeDef def = sure_shape_def_default(geometry);
    def.surface = surface;
    SureError error;
    return added(sure_world_add_shape(yard->world, &def, &error), &error);
}

SureId yard_solid(Yard *yard, SureGeometry geometry)
{
    return yard_add(yard, geometry, sure_surface_default());
}

SureId yard_platform(Yard *yard, SureGeometry geometry, SureRole role, SurePath path)
{
    SureShapeDef def = sure_shape_def_default(geometry);
    def.surface.role = role;
    def.path = path;
    SureError error;
    return added(sure_world_add_shape(yard->world, &def, &error), &error);
}

SureId yard_picture(Yard *yard, const char *picture)
{
    SureError error;
    return added(sure_world_add_picture(yard->world, picture, NULL, &error), &error);
}

void yard_place(Yard *yard, double x, double y)
{
    assert_true(
        sure_mover_init(&yard->mover, &yard->body, yard->world, yard->tick, (SureVec2){x, y}));
}

void yard_move(Yard *yard, int ticks, double x, double y)
{
    long calls = yard->heap.calls;
    for (int i = 0; i < ticks; i++) {
        yard->mover.velocity = (SureVec2){x, y};
        sure_move(&yard->mover, &yard->body, yard->world, ++yard->tick, 0, &yard->result);
    }
    assert_int_equal(yard->heap.calls, calls);
}
