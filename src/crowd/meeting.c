// The turns of a meeting. meeting.h explains them.
#include "base/exact.h"

#include "crowd/meeting.h"

// Enough for a rider's room to be found and then given up, and for its island to be reordered
// a few times. Members that need the same room can claim it from each other for ever, so the last
// round stands; but an island in which one has slipped into another gets a few more.
enum {
    MEETING_MAX_ROUNDS = 6,
    MEETING_EXTRA_ROUNDS = 4
};

static int island_of(Member *members, int member)
{
    while (members[member].island != member) {
        members[member].island = members[members[member].island].island;
        member = members[member].island;
    }
    return member;
}

static void join_islands(Member *members, int a, int b)
{
    members[island_of(members, a)].island = island_of(members, b);
}

static void enqueue_member(Meeting *meeting, int member)
{
    Attempt *attempt = &meeting->members[member].attempt;
    if (attempt->queued) {
        return;
    }
    attempt->queued = true;
    if (meeting->queue_head == NOBODY) {
        meeting->queue_head = member;
    } else {
        meeting->members[meeting->queue_tail].attempt.next = member;
    }
    meeting->queue_tail = member;
}

// A member that has just moved, and all that it passed over.
typedef struct Wake {
    Meeting *meeting;
    int member;
    Bounds swept;
} Wake;

static void disturb_member(int index, void *context)
{
    const Wake *wake = context;
    Member *members = wake->meeting->members;
    const Member *mover = &members[wake->member];
    Member *other = &members[index];
    if (index == wake->member || !bounds_meet(other->start.box, wake->swept) ||
        !members_meet(mover, other)) {
        return;
    }
    join_islands(members, wake->member, index);
    if (has_had_turn(other)) {
        return;
    }
    if (other->attempt.shover == wake->member) {
        other->attempt.driver = wake->member;
        enqueue_member(wake->meeting, index);
    } else if (other->attempt.driver == NOBODY && sure_rests_on(other, mover)) {
        other->attempt.driver = wake->member;
    }
}

static void set_member_place(Meeting *meeting, int member, BodyFigure figure)
{
    meeting->members[member].now = figure;
    sure_lookup_move(&meeting->places, member, box_middle(figure.box));
}

// A player who has landed on a member that then moved away goes after it in the next round.
static void recall_stranded(Meeting *meeting, int index)
{
    Member *member = &meeting->members[index];
    for (int i = 0; i < meeting->near_count; i++) {
        Member *other = &meeting->members[meeting->near[i].member];
        if (other->kind != MEMBER_CRATE && has_had_turn(other) && other->after == NOBODY &&
            ids_equal(meeting->games[other->number].hero.mover.floor, member->id) &&
            !figures_touch(&other->now, &member->now)) {
            other->after = index;
            member->attempt.again = true;
        }
    }
}

static void end_turn(Meeting *meeting, int index, const Outcome *outcome)
{
    Member *member = &meeting->members[index];
    Bounds from = member->start.box;
    Bounds to = outcome->figure.box;
    bool moved = !vec_equal(from.min, to.min) || !vec_equal(from.max, to.max);
    member->attempt.turn = TURN_OVER;
    set_member_place(meeting, index, outcome->figure);
    if (member->kind == MEMBER_CRATE) {
        sure_crate_commit(meeting, index, outcome);
    }
    for (int i = 0; (moved || member->kind != MEMBER_CRATE) && i < meeting->near_count; i++) {
        join_islands(meeting->members, index, meeting->near[i].member);
    }
    if (moved) {
        recall_stranded(meeting, index);
        SureVec2 touch = {FIGURE_TOUCH, FIGURE_TOUCH};
        Wake wake = {meeting, index, bounds_grow(bounds_union(from, to), touch)};
        sure_lookup_each(&meeting->starts, wake.swept, disturb_member, &wake);
    }
}

// Whether a member has to go after one that is in the middle of its turn, directly or through
// others.
static bool gives_way(const Meeting *meeting, const Member *member)
{
    for (int links = 0; member->after != NOBODY && links < meeting->count; links++) {
        member = &meeting->members[member->after];
        if (member->attempt.turn != TURN_TO_COME) {
            return member->attempt.turn == TURN_BEGUN;
        }
    }
    return false;
}

// Who a member has to wait for: one that needs its room, or the first in order that it stands on.
// One that is shoved lets all that is under it go first, since that may be shoved too.
static int awaited_support(const Meeting *meeting, const Member *member)
{
    if (member->after != NOBODY && meeting->members[member->after].attempt.turn == TURN_TO_COME) {
        return member->after;
    }
    int first = NOBODY;
    for (int i = 0; !member->leads && i < meeting->near_count; i++) {
        int index = meeting->near[i].member;
        const Member *other = &meeting->members[index];
        if (other->attempt.turn == TURN_TO_COME && (first == NOBODY || index < first) &&
            (sure_rests_on(member, other) ||
             (is_forced(member) && is_above(member, other) && !gives_way(meeting, other)))) {
            first = index;
        }
    }
    return first;
}

// The first in order that a move ran into and that may yet get out of the way.
static int awaited_obstacle(Meeting *meeting, int index, const Outcome *outcome)
{
    Member *member = &meeting->members[index];
    int first = NOBODY;
    for (int i = 0; i < outcome->move->contact_count; i++) {
        const SureContact *contact = &outcome->move->contacts[i];
        const Neighbour *met = sure_neighbour_met(meeting, contact);
        if (!met || met->rides || met->foreseen ||
            meeting->members[met->member].attempt.shover == index) {
            continue;
        }
        const Member *other = &meeting->members[met->member];
        bool was_pushed = !vec_is_zero(other->attempt.push.way);
        bool pushes = sure_push_at(meeting, index, outcome, contact);
        if (other->attempt.turn == TURN_TO_COME && other->attempt.stays_for != index &&
            !gives_way(meeting, other) && (first == NOBODY || met->member < first)) {
            first = met->member;
        } else if (pushes && has_had_turn(other) && !was_pushed && !member->first) {
            member->first = member->attempt.again = true; // the push came too late
        }
    }
    return first;
}

static Bounds member_surroundings(const Meeting *meeting, const Member *member)
{
    SureVec2 velocity = member->kind == MEMBER_CRATE
                            ? meeting->crates_before.velocity[member->number]
                            : meeting->before[member->number].mover.velocity;
    Bounds area = likely_surroundings(member->start.box, velocity, meeting->defs->rules->dt);
    if (member->attempt.driver != NOBODY) {
        const Member *driver = &meeting->members[member->attempt.driver];
        area = bounds_sweep(area, vec_sub(driver->now.box.min, driver->start.box.min));
    }
    return area;
}

// Whether a move has gone where there are members that it did not see, who are then `near`.
static bool sees_more(Meeting *meeting, int member, const Outcome *outcome, Bounds *area)
{
    Bounds needed = box_surroundings(outcome->figure.box);
    if (bounds_hold(*area, needed)) {
        return false;
    }
    *area = bounds_union(*area, needed);
    int seen = meeting->near_count;
    sure_meeting_look(meeting, member, *area);
    return meeting->near_count > seen;
}

// Whether a wide capsule has stood up, and so is rounder than its neighbours were shown for.
static bool has_grown_rounder(Meeting *meeting, int member, const Outcome *outcome)
{
    Attempt *attempt = &meeting->members[member].attempt;
    if (meeting->near_count == 0 || outcome->figure.radius <= attempt->radius) {
        return false;
    }
    attempt->radius = outcome->figure.radius;
    return true;
}

// A member cannot move while what it stands on is itself waiting, for someone who ran into it or
// into its rider. That one has to do without, and is returned; otherwise NOBODY.
static int give_up_turn(Meeting *meeting, int index)
{
    Member *members = meeting->members;
    bool must = false;
    for (int i = 0; !members[index].leads && i < meeting->near_count; i++) {
        const Member *other = &members[meeting->near[i].member];
        bool waits = other->attempt.turn == TURN_BEGUN ||
                     (!has_had_turn(other) && gives_way(meeting, other));
        must |= waits && sure_rests_on(&members[index], other) &&
                !sure_rests_on(other, &members[index]);
    }
    int obstacle = must ? index : NOBODY;
    while (obstacle != NOBODY && !members[obstacle].attempt.blocks) {
        obstacle = members[obstacle].attempt.caller;
    }
    if (obstacle == NOBODY) {
        return NOBODY;
    }
    int caller = members[obstacle].attempt.caller;
    for (int i = index; i != caller; i = members[i].attempt.caller) {
        members[i].attempt.turn = TURN_TO_COME;
    }
    members[obstacle].attempt.stays_for = caller;
    return caller;
}

// Makes one member wait for another, and returns that.
static int wait_for(Meeting *meeting, int member, int awaited, bool blocks)
{
    meeting->members[awaited].attempt.caller = member;
    meeting->members[awaited].attempt.blocks = blocks;
    return awaited;
}

// Takes a member's turn as far as it can go. Returns whose turn is to go on next, or NOBODY.
static int try_turn(Meeting *meeting, int index)
{
    const Member *member = &meeting->members[index];
    Bounds area = member_surroundings(meeting, member);
    sure_meeting_look(meeting, index, area);
    int impatient = give_up_turn(meeting, index);
    if (impatient != NOBODY) {
        return impatient;
    }
    int awaited = awaited_support(meeting, member);
    if (awaited != NOBODY) {
        return wait_for(meeting, index, awaited, false);
    }
    Outcome outcome;
    do {
        sure_member_move(meeting, index, &outcome);
    } while (sees_more(meeting, index, &outcome, &area) ||
             has_grown_rounder(meeting, index, &outcome) ||
             sure_relieve_pinch(meeting, index, &outcome));
    awaited = awaited_obstacle(meeting, index, &outcome);
    if (awaited != NOBODY) {
        return wait_for(meeting, index, awaited, true);
    }
    end_turn(meeting, index, &outcome);
    return member->attempt.caller;
}

// Gives a member its turn, after all that it waits for. A row can be too long for recursion.
static void take_turn(Meeting *meeting, int index)
{
    if (meeting->members[index].attempt.turn != TURN_TO_COME) {
        return;
    }
    wait_for(meeting, NOBODY, index, false);
    while (index != NOBODY) {
        meeting->members[index].attempt.turn = TURN_BEGUN;
        index = try_turn(meeting, index);
    }
}

// Those that a member has shoved follow it at once, before anyone can take their room.
static void take_turn_with_shoved(Meeting *meeting, int index)
{
    take_turn(meeting, index);
    while (meeting->queue_head != NOBODY) {
        int shoved = meeting->queue_head;
        meeting->queue_head = meeting->members[shoved].attempt.next;
        take_turn(meeting, shoved);
    }
}

static bool sleeps_on(const Meeting *meeting, const Member *member)
{
    const Attempt *attempt = &member->attempt;
    return member->kind == MEMBER_CRATE && attempt->turn == TURN_TO_COME &&
           member->after == NOBODY && attempt->driver == NOBODY && vec_is_zero(attempt->push.way) &&
           (crates_asleep(&meeting->crates_before, meeting->world) & crate_bit(member->number));
}

static void play_round(Meeting *meeting)
{
    for (int i = 0; i < meeting->count; i++) {
        if (meeting->members[i].first) {
            take_turn_with_shoved(meeting, i);
        }
    }
    for (int i = 0; i < meeting->count; i++) {
        Member *member = &meeting->members[i];
        if (sleeps_on(meeting, member)) {
            member->attempt.turn = TURN_OVER;
            member->attempt.rests = true;
        } else {
            take_turn_with_shoved(meeting, i);
        }
    }
}

static void reset_member(Meeting *meeting, int index)
{
    Member *member = &meeting->members[index];
    member->attempt = (Attempt){.radius = member->start.radius,
                                .driver = NOBODY,
                                .shover = NOBODY,
                                .caller = NOBODY,
                                .stays_for = NOBODY,
                                .next = NOBODY};
    set_member_place(meeting, index, member->start);
}

// Puts back the islands that ask for another round. False when there are none.
static bool reset_islands(Meeting *meeting, bool is_extra)
{
    Member *members = meeting->members;
    bool any = false;
    for (int i = 0; i < meeting->count; i++) {
        if (is_extra ? members[i].attempt.slips : members[i].attempt.again) {
            any = members[island_of(members, i)].repeats = true;
        }
    }
    for (int i = 0; any && i < meeting->count; i++) {
        if (members[island_of(members, i)].repeats) {
            reset_member(meeting, i);
            if (members[i].kind == MEMBER_CRATE) {
                meeting->games->crates = meeting->crates_before; // they are all on one island
            }
        }
    }
    for (int i = 0; any && i < meeting->count; i++) {
        members[i].repeats = false;
    }
    return any;
}

void sure_meeting_move(Meeting *meeting)
{
    meeting->queue_head = NOBODY;
    for (int i = 0; i < meeting->count; i++) {
        reset_member(meeting, i);
    }
    int rounds = 0;
    do {
        play_round(meeting);
        rounds++;
    } while (rounds < MEETING_MAX_ROUNDS + MEETING_EXTRA_ROUNDS &&
             reset_islands(meeting, rounds >= MEETING_MAX_ROUNDS));
}

void sure_meeting_follow(Meeting *meeting, int member)
{
    int player = meeting->members[member].number;
    set_member_place(meeting, member,
                     hero_figure(&meeting->games[player].hero, meeting->defs[player].rules));
}

unsigned sure_meeting_resting(const Meeting *meeting)
{
    unsigned resting = 0;
    for (int i = meeting->players; i < meeting->count; i++) {
        const Member *crate = &meeting->members[i];
        resting |= crate->attempt.rests ? crate_bit(crate->number) : 0;
    }
    return resting;
}
