// Pinches: moves that ended between solids which closed, where one of those was a member. Members
// give way to each other, so only the level's own solids can crush.
#include "base/exact.h"

#include "crowd/meeting.h"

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

// Has all that carries a rider lift it no further than it has room for; the second time, not at all.
static void limit_lift(Meeting *meeting, Member *rider, const Outcome *outcome)
{
    double room = rider->room == INFINITY ? headroom(rider, outcome) : 0;
    rider->attempt.again = true;
    for (Member *lifted = rider; lifted->attempt.driver != NOBODY && room < lifted->room;
         lifted = &meeting->members[lifted->attempt.driver]) {
        lifted->room = room;
    }
}

// Has a member go, in the next round, before one that has taken the room that it needs.
static void claim_room(Meeting *meeting, Member *member, bool leads)
{
    Member *origin = member;
    while (origin->attempt.driver != NOBODY &&
           meeting->members[origin->attempt.driver].attempt.shoves) {
        origin = &meeting->members[origin->attempt.driver];
    }
    member->attempt.again |= !member->insists || !origin->first || (leads && !member->leads);
    member->insists = origin->first = true;
    member->leads |= leads;
}

static bool is_airborne(const Meeting *meeting, const Member *member)
{
    if (member->kind == MEMBER_CRATE) {
        return !vec_is_zero(meeting->games->crates.velocity[member->number]);
    }
    return !hero_on_floor(&meeting->games[member->number].hero);
}

// For a member that the level's solids drive into others. True when it now shoves them.
static bool make_room(Meeting *meeting, Member *member, const Outcome *outcome)
{
    bool can_shove = false;
    for (int i = 0; i < outcome->move->contact_count; i++) {
        const Neighbour *met = sure_neighbour_met(meeting, &outcome->move->contacts[i]);
        const Member *other = met ? &meeting->members[met->member] : NULL;
        if (!other || (has_had_turn(other) && other->attempt.shoves)) {
            continue;
        }
        if (!has_had_turn(other)) {
            can_shove = !member->attempt.shoves;
        } else if (!sure_rests_on(member, other)) {
            claim_room(meeting, member, false);
        } else if (is_airborne(meeting, other)) {
            claim_room(meeting, member, true);
        }
    }
    member->attempt.shoves |= can_shove;
    return can_shove;
}

bool sure_relieve_pinch(Meeting *meeting, int member, const Outcome *outcome)
{
    Member *pinched = &meeting->members[member];
    bool crushed = (outcome->flags & SURE_MOVER_CRUSHED) ||
                   (!(outcome->flags & SURE_MOVER_ON_FLOOR) && lost_one_way(meeting, outcome));
    if (!crushed && !(outcome->move->flags & SURE_MOVED_CLEAR)) {
        return false;
    }
    for (int i = 0; i < meeting->near_count; i++) {
        if (meeting->near[i].foreseen) {
            pinched->attempt.literal = true;
            return true;
        }
    }
    int driver = pinched->attempt.driver;
    if (driver != NOBODY && !meeting->members[driver].attempt.shoves && pinched->room > 0) {
        limit_lift(meeting, pinched, outcome);
        return false;
    }
    return crushed && make_room(meeting, pinched, outcome);
}
