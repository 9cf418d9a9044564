#include "collision/stage.h"

#include <math.h>
#include <string.h>

// Too large for the stack, and the teardown reads it after a failure.
static Stage current;

void stage_play_all(void **state)
{
    static const double offsets[] = {0, 0.5, 1.0 / 3, 0.9371};
    const Case *test = *state;
    for (int i = 0; i < 16; i++) {
        memset(&current, 0, sizeof current);
        current.capsule = !(i & 1);
        current.sign = i & 2 ? -1 : 1;
        current.offset = offsets[i / 4];
        current.tuning = sure_tuning_default();
        current.tuning.body.shape = current.capsule ? SURE_BODY_CAPSULE : SURE_BODY_BOX;
        test->play(&current);
        sure_world_destroy(current.world);
        current.world = NULL;
    }
}

int stage_teardown(void **state)
{
    (void)state;
    if (current.world) {
        print_error("as a %s%s, %g px along; tick %d at %.6f, %.6f with velocity %.4f, %.4f\n",
                    current.capsule ? "capsule" : "box", current.sign < 0 ? ", mirrored" : "",
                    current.offset, current.tick, current.x, current.y, current.vx, current.vy);
        sure_world_destroy(current.world);
        current.world = NULL;
    }
    return 0;
}

int add(Stage *stage, PlanShape shape)
{
    return plan_add(&stage->plan, shape);
}

void add_ground(Stage *stage)
{
    add(stage, plan_box(-4000, 0, 8000, 16));
}

void clear(Stage *stage)
{
    stage->plan.shape_count = 0;
    plan_grid(&stage->plan, 0, 0);
}

static void observe(Stage *stage, const char *fault)
{
    const SureMover *mover = &stage->hero.mover;
    stage->dx = mover->position.x * stage->sign - stage->x;
    stage->dy = mover->position.y - stage->y;
    stage->x = mover->position.x * stage->sign;
    stage->y = mover->position.y;
    stage->vx = mover->velocity.x * stage->sign;
    stage->vy = mover->velocity.y;
    stage->on_floor = mover->flags & SURE_MOVER_ON_FLOOR;
    stage->top = fmin(stage->top, stage->y);
    if (fault) {
        fail_msg("%s", fault);
    }
}

void start_exactly(Stage *stage, double x, double y)
{
    static Plan plan;
    plan = stage->plan;
    if (stage->sign < 0) {
        plan_mirror(&plan);
    }
    SureError error;
    sure_world_destroy(stage->world);
    stage->world = plan_build(&plan, NULL, stage->ids, &error);
    if (!stage->world || !sure_rules_prepare(&stage->rules, &stage->tuning, 60, &error)) {
        fail_msg("%s", error.message);
    }
    bool placed = sure_character_init(&stage->hero, &stage->rules, stage->world, 0,
                                      (SureVec2){x * stage->sign, y});
    stage->hero.facing = (int8_t)stage->sign;
    stage->tick = stage->air_ticks = 0;
    stage->moved = 0;
    stage->top = INFINITY;
    memset(stage->event_counts, 0, sizeof stage->event_counts);
    observe(stage, watch_start(&stage->watch, &plan, &stage->rules, &stage->hero, placed));
}

void start(Stage *stage, double x, double y)
{
    start_exactly(stage, x + stage->offset, y);
}

void step(Stage *stage, unsigned held)
{
    if (stage->sign < 0 && (held & (LEFT | RIGHT))) {
        held ^= LEFT | RIGHT;
    }
    SureButtons buttons = sure_buttons(held, 0);
    watch_velocity(&stage->watch, &stage->hero);
    sure_character_step(&stage->hero, &stage->rules, stage->world, ++stage->tick, buttons,
                        &stage->result);
    observe(stage, stage->unwatched
                       ? NULL
                       : watch_step(&stage->watch, buttons, &stage->hero, &stage->result));
    stage->air_ticks += !stage->on_floor;
    stage->moved |= stage->result.move.flags;
    for (int bit = 0; bit < 32; bit++) {
        stage->event_counts[bit] += (int)(stage->result.events >> bit & 1);
    }
}

void hold(Stage *stage, int ticks, unsigned held)
{
    for (int i = 0; i < ticks; i++) {
        step(stage, held);
    }
}

int seen(const Stage *stage, uint32_t event)
{
    int count = 0;
    for (int bit = 0; bit < 32; bit++) {
        count += event >> bit & 1 ? stage->event_counts[bit] : 0;
    }
    return count;
}

void drive(Stage *stage, int shape, double x, double y)
{
    stage->unwatched = true;
    assert_true(sure_world_move_shape(stage->world, stage->ids[shape], stage->tick + 1,
                                      (SureVec2){x * stage->sign, y}, NULL));
}

SureVec2 offset_of(const Stage *stage, int shape)
{
    SureVec2 offset = sure_world_offset(stage->world, stage->ids[shape], stage->tick);
    return (SureVec2){offset.x * stage->sign, offset.y};
}
