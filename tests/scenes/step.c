#include "scenes/step.h"

#include <math.h>

#define RADIANS_PER_DEGREE (3.14159265358979323846 / 180)

double step_distance(const Step *step)
{
    SureVec2 from = step->before->position;
    SureVec2 to = step->after->position;
    return hypot(to.x - from.x, to.y - from.y);
}

bool step_is_trapped(const Step *step)
{
    return (step->before->flags | step->after->flags) & STEP_TRAPPED;
}

bool step_platform_is_near(const Step *step, const OraclePiece *piece, double margin)
{
    double reach = margin + piece->shape.speed * step->rules->dt;
    SureVec2 feet = step->before->position;
    return piece->shape.speed > 0 && (!piece->absent || piece->changed) &&
           (oracle_piece_meets(piece, figure_at(step->body, feet, -reach)) ||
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
