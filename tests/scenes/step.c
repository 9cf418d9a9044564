#include "scenes/step.h"

#include <math.h>

double step_distance(const Step *step)
{
    SureVec2 from = step->before->position;
    SureVec2 to = step->after->position;
    return hypot(to.x - from.x, to.y - from.y);
}

unsigned step_pressed(const Step *step)
{
    return step->buttons.held & ~(unsigned)step->watch->hero.held;
}

bool step_flew_freely(const Step *step)
{
    Extent wind = step->watch->weather.wind;
    const SureCharacter *was = &step->watch->hero;
    return step->result->move.contact_count == 0 && step->result->move.flags == 0 &&
           !((step->before->flags | step->after->flags) & (SURE_MOVER_ON_FLOOR | STEP_TRAPPED)) &&
           !(was->flags & SURE_CHARACTER_CLIMBING) && !(was->doing & SURE_DOING_HANG) &&
           step->body == step->old_body && wind.left == wind.right && wind.top == wind.bottom;
}

bool step_is_trapped(const Step *step)
{
    return (step->before->flags | step->after->flags) & STEP_TRAPPED;
}

double step_piece_travel(const Step *step, const OraclePiece *piece, double margin)
{
    double dt = step->rules->dt;
    if (piece->shape.spin == 0) {
        return piece->shape.speed * dt;
    }
    // A rider on the very tip is carried as if the piece went on under all of it.
    double size = hypot(step->body->width, fmax(step->body->height, step->old_body->height));
    SureVec2 pivot = oracle_piece_point(piece, piece->shape.pivot, 0);
    SureVec2 feet = step->before->position;
    double away = hypot(feet.x - pivot.x, feet.y - pivot.y) + margin + piece->shape.speed * dt;
    return oracle_piece_speed_at(piece, fmin(piece->arm, away) + size) * dt;
}

bool step_platform_is_near(const Step *step, const OraclePiece *piece, double margin)
{
    if (!plan_moves(&piece->shape) || (piece->absent && !piece->changed)) {
        return false;
    }
    double reach = margin + step_piece_travel(step, piece, margin);
    SureVec2 feet = step->before->position;
    return (oracle_piece_meets(piece, figure_at(step->body, feet, -reach)) ||
            oracle_piece_meets(piece, figure_at(step->old_body, feet, -reach)));
}

bool step_any_platform_is_near(const Step *step, double margin)
{
    for (int i = 0; i < step->oracle->count; i++) {
        if (step_platform_is_near(step, &step->oracle->pieces[i], margin)) {
            return true;
        }
    }
    return false;
}

bool step_any_change_is_near(const Step *step, double margin)
{
    Figure figure = figure_at(step->old_body, step->before->position, -margin);
    for (int i = 0; i < step->oracle->count; i++) {
        const OraclePiece *piece = &step->oracle->pieces[i];
        if (piece->changed && oracle_piece_meets_at(piece, figure, 0)) {
            return true;
        }
    }
    return false;
}

double step_steepest_floor(const Step *step)
{
    return tan(step->body->max_slope * RADIANS_PER_DEGREE);
}
