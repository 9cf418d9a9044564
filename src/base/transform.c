#include "base/exact.h"

#include "base/transform.h"
#include "base/trig.h"

#include <math.h>

Transform sure_turn(double degrees, SureVec2 origin)
{
    SureVec2 across = degrees == 0 ? (SureVec2){1, 0} : sure_direction(degrees);
    return (Transform){across, {-across.y, across.x}, origin};
}

SureVec2 sure_transform_point(const Transform *transform, SureVec2 point)
{
    return (SureVec2){
        point.x * transform->across.x + point.y * transform->down.x + transform->origin.x,
        point.x * transform->across.y + point.y * transform->down.y + transform->origin.y};
}

static double below_zero(double value)
{
    return value < 0 ? value : 0;
}

SureRect sure_transform_rect(const Transform *transform, SureRect rect)
{
    SureVec2 corner = sure_transform_point(transform, (SureVec2){rect.x, rect.y});
    SureVec2 across = {rect.width * transform->across.x, rect.width * transform->across.y};
    SureVec2 down = {rect.height * transform->down.x, rect.height * transform->down.y};
    return (SureRect){corner.x + below_zero(across.x) + below_zero(down.x),
                      corner.y + below_zero(across.y) + below_zero(down.y),
                      fabs(across.x) + fabs(down.x), fabs(across.y) + fabs(down.y)};
}
