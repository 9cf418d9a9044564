// Pinches: moves that ended between solids which closed, where one of those was a member. Members
// give way to each other, so only the level's own solids can crush.
#include "base/exact.h"

#include "crowd/meeting.h"

// A member goes no further into another's place than it has to, within a factor of two, so that its
// own run or jump does not get the level's force. These are the limits of the search, in px.
#define PINCH_LEAST_SHOVE 0.5
#define PINCH_MOST_SHOVE 4096

// How far a member may be eased aside in a tick, where a friend could make room instead, in px.
#define PINCH_MOST_NUDGE 0.5

// A one-way that rises under a body with no room goes through it. That is right under a roof, and
// under a rider that is against one, but any other member has to make room.
static bool lost_one_way(const Meeting *meeting, const Outcome *outcome)
{
    bool had_one_way = false;
    bool hit_member = false;
    for (int i = 0; i < outcome->move->contact_count; i++) {
        const SureContact *contact = &outcome->move->contacts[i];
        const Neighbour *met = sure_neighbour_met(meeting, contact);
        had_one_way |= contact->side == SURE_SIDE_FLOOR && contact->piece.role != SURE_ROLE_SOLID;
        hit_member |= contact->side == SURE_SIDE_CEILING && met && !met->rides;
    }
    return had_one_way && hit_member;
}

static bool is_crushed(const Meeting *meeting, const Outcome *outcome)
{
    return (outcome->flags & SURE_MOVER_CRUSHED) ||
           (!(outcome->flags & SURE_MOVER_ON_FLOOR) && lost_one_way(meeting, outcome));
}

// How far a member rose before its head met something.
static double headroom(const Member *member, const Outcome *outcome)
{
    for (int i = 0; i < outcome->move->contact_count; i++) {
        const SureContact *contact = &outcome->move->contacts[i];
        if (contact->side == SURE_SIDE_CEILING) {
            return real_max(
                vec_to_frame(vec_sub(outcome->from, contact->position), member->gravity).y, 0);
        }
    }
    return 0;
}

// Whether a floor and a ceiling have closed on a round shoulder, and shot a member out sideways.
static bool is_squeezed_out(const Member *member, const Outcome *outcome)
{
    bool has_floor = false;
    bool has_ceiling = false;
    for (int i = 0; i < outcome->move->contact_count; i++) {
        has_floor |= outcome->move->contacts[i].side == SURE_SIDE_FLOOR;
        has_ceiling |= outcome->move->contacts[i].side == SURE_SIDE_CEILING;
    }
    SureVec2 motion = vec_sub(box_middle(outcome->figure.box), box_middle(member->start.box));
    double across = vec_to_frame(motion, member->gravity).x;
    double most = fabs(outcome->carry) + outcome->stride + PINCH_MOST_NUDGE;
    return has_floor && has_ceiling && fabs(across) > most;
}

// Has all that carries a rider lift it no further than it has room for; in a later round, not at
// all.
static void limit_lift(Meeting *meeting, Member *rider, const Outcome *outcome)
{
    rider->attempt.measures |= rider->room == INFINITY;
    double room = rider->attempt.measures ? headroom(rider, outcome) : 0;
    rider->attempt.again = true;
    for (Member *lifted = rider; lifted->attempt.driver != NOBODY && room < lifted->room;
         lifted = &meeting->members[lifted->attempt.driver]) {
        lifted->room = room;
    }
}

// Has a member go, in the next round, before one that has taken the room that it needs, and still
// after all that shove it.
static void claim_room(Meeting *meeting, Member *member, Member *taker, bool leads)
{
    int index = (int)(member - meeting->members);
    member->attempt.again |= taker->after != index || leads > member->leads;
    member->leads |= leads;
    taker->after = index;
    while (is_forced(member)) {
        member->after = member->attempt.driver;
        member = &meeting->members[member->after];
    }
    member->first = true;
}

static bool is_airborne(const Meeting *meeting, const Member *member)
{
    if (member->kind == MEMBER_CRATE) {
        return !vec_is_zero(meeting->games->crates.velocity[member->number]);
    }
    return !hero_on_floor(&meeting->games[member->number].hero);
}

// A member notes only the last of its shovers. Any other has moved into its place.
static bool is_shoved_by(const Meeting *meeting, const Member *member, int index)
{
    const Member *other = &meeting->members[index];
    return index == member->attempt.shover ||
           (other->attempt.shove > 0 && figures_overlap(&other->now, &member->start));
}

// Whether the level drives a member into a contact: by lifting it, or by a solid or a shover on the
// other side. A squeeze past a solid may be the member's own doing, so that takes a crush.
static bool is_driven_into(const Meeting *meeting, const Member *member, const Outcome *outcome,
                           const SureContact *contact)
{
    int shover = member->attempt.shover;
    bool is_lifted =
        outcome->is_borne || (shover != NOBODY && sure_rests_on(member, &meeting->members[shover]));
    if (is_lifted && vec_to_frame(contact->normal, member->gravity).y > 0) {
        return true;
    }
    for (int i = 0; i < outcome->move->contact_count; i++) {
        const SureContact *facing = &outcome->move->contacts[i];
        const Neighbour *met = sure_neighbour_met(meeting, facing);
        if (vec_dot(facing->normal, contact->normal) < 0 &&
            (met ? is_shoved_by(meeting, member, met->member) : is_crushed(meeting, outcome))) {
            return true;
        }
    }
    return false;
}

// The member of a contact, if that should make room. One that has got clear by itself asks nothing
// of what it stands on.
static Member *member_in_the_way(const Meeting *meeting, const Member *member,
                                 const Outcome *outcome, int index)
{
    const SureContact *contact = &outcome->move->contacts[index];
    const Neighbour *met = sure_neighbour_met(meeting, contact);
    if (!met || met->member == member->attempt.shover ||
        !is_driven_into(meeting, member, outcome, contact)) {
        return NULL;
    }
    Member *other = &meeting->members[met->member];
    return is_crushed(meeting, outcome) || !sure_rests_on(member, other) ? other : NULL;
}

// Whether there are members on both sides of a pinch, and the level is on neither.
static bool only_members_pinch(const Meeting *meeting, const SureMoveResult *move)
{
    bool found = false;
    for (int i = 0; i < move->contact_count; i++) {
        for (int k = 0; k < move->contact_count; k++) {
            if (vec_dot(move->contacts[i].normal, move->contacts[k].normal) >= 0) {
                continue;
            }
            if (!sure_neighbour_met(meeting, &move->contacts[i])) {
                return false;
            }
            found = true;
        }
    }
    return found;
}

// For a member that the level's solids drive into others. True when it now shoves them further.
static bool make_room(Meeting *meeting, Member *member, const Outcome *outcome)
{
    bool can_shove = false;
    for (int i = 0; i < outcome->move->contact_count; i++) {
        Member *other = member_in_the_way(meeting, member, outcome, i);
        if (other && !has_had_turn(other)) {
            other->attempt.shover = (int)(member - meeting->members);
            can_shove = member->attempt.shove < PINCH_MOST_SHOVE;
        }
    }
    if (can_shove) {
        member->attempt.shove = real_max(2 * member->attempt.shove, PINCH_LEAST_SHOVE);
        return true;
    }
    for (int i = 0; i < outcome->move->contact_count; i++) {
        Member *other = member_in_the_way(meeting, member, outcome, i);
        if (other && has_had_turn(other)) {
            bool is_support = sure_rests_on(member, other);
            if (!is_support || is_airborne(meeting, other)) {
                claim_room(meeting, member, other, is_support);
            }
        }
    }
    return false;
}

bool sure_relieve_pinch(Meeting *meeting, int member, const Outcome *outcome)
{
    Member *pinched = &meeting->members[member];
    if ((outcome->flags & SURE_MOVER_STUCK) && !pinched->attempt.was_stuck) {
        pinched->attempt.was_stuck = true;
        return true;
    }
    bool crushed = is_crushed(meeting, outcome);
    if (!crushed && !(outcome->move->flags & SURE_MOVED_CLEAR) &&
        !is_squeezed_out(pinched, outcome)) {
        return false;
    }
    for (int i = 0; i < meeting->near_count; i++) {
        if (meeting->near[i].foreseen) {
            pinched->attempt.literal = true;
            return true;
        }
    }
    if (pinched->attempt.driver != NOBODY && !is_forced(pinched) && pinched->room > 0) {
        limit_lift(meeting, pinched, outcome);
        return false;
    }
    if (make_room(meeting, pinched, outcome)) {
        return true;
    }
    if (crushed && pinched->attempt.driver != NOBODY && !pinched->attempt.unhitched) {
        pinched->attempt.unhitched = true;
        return true;
    }
    // Unless another round does better, it goes into one of them rather than be crushed by both.
    if (crushed && !pinched->attempt.slips && only_members_pinch(meeting, outcome->move)) {
        pinched->attempt.slips = true;
        return true;
    }
    return false;
}
