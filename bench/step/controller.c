#include "step/controller.h"

#include "support/require.h"

#define DT (1.0 / TICK_RATE)
#define RADIANS_A_DEGREE (3.14159265358979323846 / 180)

// One tick's buttons.
typedef struct Input {
    int x, y; // -1, 0 or 1; y is down.
    bool jump_pressed, jump_released, dash_pressed;
} Input;

Controller controller_create(const Play *play, const Player *player)
{
    return (Controller){.play = play,
                        .player = player,
                        .floor_cosine = cos(play->rules.body.def.max_slope * RADIANS_A_DEGREE),
                        .respawn = player->start,
                        .facing = 1};
}

bool controller_is_blocked_by(const Controller *controller, const Piece *piece, SureVec2 normal,
                              double depth)
{
    if (piece->role != SURE_ROLE_ONE_WAY) {
        return piece->role == SURE_ROLE_SOLID;
    }
    bool dropping = controller->held & SURE_BUTTON_DOWN;
    return controller->falling && !dropping && normal.y > controller->floor_cosine &&
           depth < ONE_WAY_DEPTH;
}

void controller_touch_surface(Controller *controller, SureVec2 normal, SureVec2 velocity)
{
    Senses *senses = &controller->senses;
    if (normal.y > controller->floor_cosine) {
        senses->on_floor = true;
        senses->floor_velocity = velocity;
    } else if (normal.y > -controller->floor_cosine) {
        senses->wall = normal.x > 0 ? 1 : -1;
    }
}

void controller_touch_zone(Controller *controller, const Piece *piece)
{
    controller->senses.on_ladder |= piece->role == SURE_ROLE_LADDER;
    controller->senses.on_hazard |= piece->role == SURE_ROLE_HAZARD;
    if (piece->role == SURE_ROLE_CHECKPOINT) {
        SureRect bounds = piece->bounds;
        controller->respawn = (SureVec2){bounds.x + bounds.width / 2, bounds.y + bounds.height};
    }
}

static int ticks_in(double seconds)
{
    return (int)(seconds * TICK_RATE);
}

static double clamp(double value, double limit)
{
    if (value > limit) {
        return limit;
    }
    return value < -limit ? -limit : value;
}

static Input read_buttons(Controller *controller, int tick)
{
    const unsigned jump = SURE_BUTTON_JUMP | SURE_BUTTON_UP_JUMP;
    unsigned held = controller->player->buttons[tick].held;
    unsigned pressed = held & ~controller->held;
    unsigned released = controller->held & ~held;
    controller->held = held;
    return (Input){.x = !!(held & SURE_BUTTON_RIGHT) - !!(held & SURE_BUTTON_LEFT),
                   .y = !!(held & SURE_BUTTON_DOWN) - !!(held & SURE_BUTTON_UP),
                   .jump_pressed = pressed & jump,
                   .jump_released = released & jump,
                   .dash_pressed = pressed & SURE_BUTTON_DASH};
}

static void count_down(Controller *controller, const SureTuning *tuning, Input input)
{
    controller->coyote--;
    controller->buffer--;
    controller->wall_lock--;
    controller->dash--;
    controller->dash_cooldown--;
    if (controller->senses.on_floor || controller->climbing) {
        controller->coyote = ticks_in(tuning->jump.coyote) + 1;
        controller->can_dash = true;
    }
    if (input.jump_pressed) {
        controller->buffer = ticks_in(tuning->jump.buffer) + 1;
    }
}

static void run(Controller *controller, const SureTuning *tuning, Input input, SureVec2 *velocity)
{
    controller->crouched = tuning->crouch.height > 0 && controller->senses.on_floor && input.y > 0;
    if (controller->wall_lock > 0) {
        return;
    }
    if (input.x != 0) {
        controller->facing = input.x;
    }
    double speed = controller->crouched ? tuning->crouch.speed : tuning->run.speed;
    velocity->x += clamp(input.x * speed - velocity->x, tuning->run.acceleration * DT);
}

static void fall(const Controller *controller, const SureTuning *tuning, Input input,
                 SureVec2 *velocity)
{
    double gravity = tuning->fall.gravity;
    if (velocity->y > 0) {
        gravity *= tuning->fall.multiplier;
    }
    double max_speed = tuning->fall.max_speed;
    if (input.y > 0 && tuning->fall.fast_speed > max_speed) {
        max_speed = tuning->fall.fast_speed;
    }
    if (input.x * controller->senses.wall > 0 && tuning->wall.slide_speed < max_speed) {
        max_speed = tuning->wall.slide_speed;
    }
    velocity->y += gravity * DT;
    if (velocity->y > max_speed) {
        velocity->y = max_speed;
    }
}

static void climb(Controller *controller, const SureTuning *tuning, Input input, SureVec2 *velocity)
{
    double speed = tuning->ladder.speed;
    controller->climbing =
        speed > 0 && controller->senses.on_ladder && (controller->climbing || input.y != 0);
    if (controller->climbing) {
        *velocity = (SureVec2){input.x * speed, input.y * speed};
    }
}

static void jump(Controller *controller, const SureTuning *tuning, Input input, SureVec2 *velocity)
{
    if (input.jump_released && velocity->y < 0) {
        velocity->y *= tuning->jump.cut;
    }
    if (controller->buffer <= 0) {
        return;
    }
    int wall = controller->senses.wall;
    if (controller->coyote > 0) {
        velocity->y = -tuning->jump.speed;
    } else if (wall != 0 && tuning->wall.jump_speed > 0) {
        *velocity = (SureVec2){-wall * tuning->wall.jump_push, -tuning->wall.jump_speed};
        controller->wall_lock = ticks_in(tuning->wall.jump_lock);
    } else {
        return;
    }
    controller->coyote = controller->buffer = 0;
    controller->climbing = false;
    controller->senses_are_stale = true;
}

static void dash(Controller *controller, const SureTuning *tuning, Input input, SureVec2 *velocity)
{
    bool ready = tuning->dash.speed > 0 && controller->can_dash && controller->dash_cooldown <= 0;
    if (input.dash_pressed && ready) {
        controller->dash = ticks_in(tuning->dash.time);
        controller->dash_cooldown = controller->dash + ticks_in(tuning->dash.cooldown);
        controller->can_dash = false;
    }
    if (controller->dash > 0) {
        *velocity = (SureVec2){controller->facing * tuning->dash.speed, 0};
    }
}

static void respawn(Controller *controller)
{
    Controller fresh = controller_create(controller->play, controller->player);
    fresh.respawn = controller->respawn;
    fresh.held = controller->held;
    fresh.outcome = (Outcome){.feet = controller->respawn, .respawned = true};
    fresh.senses_are_stale = true;
    *controller = fresh;
}

SureVec2 controller_step(Controller *controller, int tick, SureVec2 feet, SureVec2 velocity)
{
    const SureTuning *tuning = &controller->play->rules.tuning;
    Senses *senses = &controller->senses;
    if (controller->senses_are_stale) {
        *senses = (Senses){0};
        controller->senses_are_stale = false;
    }
    Input input = read_buttons(controller, tick);
    if (senses->on_hazard || feet.y - tuning->body.height > controller->play->bottom) {
        respawn(controller);
        return (SureVec2){0, 0};
    }

    velocity.x -= controller->carried;
    count_down(controller, tuning, input);
    run(controller, tuning, input, &velocity);
    fall(controller, tuning, input, &velocity);
    climb(controller, tuning, input, &velocity);
    jump(controller, tuning, input, &velocity);
    dash(controller, tuning, input, &velocity);
    controller->carried = senses->floor_velocity.x;
    velocity.x += controller->carried;

    controller->falling = velocity.y >= senses->floor_velocity.y;
    controller->outcome = (Outcome){feet, senses->on_floor, senses->wall != 0, false};
    *senses = (Senses){0};
    return velocity;
}
