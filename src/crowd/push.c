// Pushes: how far a member that has run into another would have it go.
#include "base/exact.h"

#include "crowd/meeting.h"

// What a player pushes goes this much less far than the player would, in px, so that the two stay
// in contact.
#define PUSH_LAG SURE_ROUNDING

double sure_own_push(const Meeting *meeting, const Member *member, double side)
{
    if (member->kind != MEMBER_STEERING || !member->on_floor ||
        stick_direction(meeting->buttons[member->number]) * side <= 0) {
        return -1;
    }
    const SureRules *rules = meeting->defs[member->number].rules;
    return rules->body.def.push_speed * rules->dt;
}

// A member's own push at a contact with a body that has not moved, or one that it passes on.
static Push push_at_contact(const Meeting *meeting, const Member *member, const Outcome *outcome,
                            const SureContact *contact)
{
    double normal = vec_to_frame(contact->normal, member->gravity).x;
    double side = -real_sign(normal);
    SureVec2 way = vec_from_frame(vec_make(side, 0), member->gravity);
    double own = sure_own_push(meeting, member, side);
    double most = vec_equal(member->attempt.push.way, way) ? member->attempt.push.most : own;
    double carry = outcome->carry * side;
    double stride = contact->speed / meeting->world->tick_rate / fabs(normal) - carry;
    if (!(most > 0 && stride > 0)) {
        return (Push){.distance = 0};
    }
    double gap = vec_dot(vec_sub(contact->position, outcome->from), way);
    double share = real_clamp(1 - gap / stride, 0, 1); // of the tick that is left when they meet
    return (Push){way, carry + real_min(stride, most) * share - (own > 0 ? PUSH_LAG : 0), most};
}

// A player who steers holds its ground.
static bool can_be_pushed(const Member *member, const Member *pusher)
{
    return member->kind != MEMBER_STEERING && member->on_floor &&
           gravity_is_sideways(member->gravity) == gravity_is_sideways(pusher->gravity) &&
           !sure_rests_on(pusher, member);
}

bool sure_push_at(Meeting *meeting, int member, const Outcome *outcome, const SureContact *contact)
{
    if (contact->side != SURE_SIDE_WALL) {
        return false;
    }
    const Member *pusher = &meeting->members[member];
    Push push = push_at_contact(meeting, pusher, outcome, contact);
    if (vec_is_zero(push.way)) {
        return false;
    }
    // A contact names one body, but a tall pusher may be against several.
    BodyFigure there = pusher->start;
    there.box = bounds_shift(there.box, vec_sub(contact->position, outcome->from));
    bool pushes = false;
    for (int i = 0; i < meeting->near_count; i++) {
        Member *other = &meeting->members[meeting->near[i].member];
        bool is_named = ids_equal(other->id, contact->piece.id);
        bool is_against =
            figures_touch(&there, &other->start) &&
            vec_equal(box_side(other->start.box, there.box), push.way) &&
            size_in_frame(box_gaps(other->start.box, there.box), pusher->gravity).y < -FIGURE_TOUCH;
        if ((!is_named && !is_against) || meeting->near[i].rides || !can_be_pushed(other, pusher)) {
            continue;
        }
        pushes |= is_named;
        if (other->attempt.turn == TURN_TO_COME && vec_is_zero(other->attempt.push.way)) {
            other->attempt.push = push;
        }
    }
    return pushes;
}
