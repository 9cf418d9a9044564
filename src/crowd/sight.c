// What a member sees of the others: who is near it, and the guest that stands for each.
#include "base/exact.h"

#include "crowd/meeting.h"

typedef struct NeighbourSearch {
    Meeting *meeting;
    int member;
    Bounds area;
} NeighbourSearch;

static void note_neighbour(int index, void *context)
{
    const NeighbourSearch *look = context;
    Meeting *meeting = look->meeting;
    const Member *other = &meeting->members[index];
    if (bounds_meet_in_place(&other->now.box, &look->area) && index != look->member &&
        members_meet(&meeting->members[look->member], other)) {
        meeting->near[meeting->near_count++] = (Neighbour){.member = index};
    }
}

void sure_meeting_look(Meeting *meeting, int member, Bounds area)
{
    meeting->near_count = 0;
    sure_lookup_each(&meeting->places, area, note_neighbour,
                     &(NeighbourSearch){meeting, member, area});
}

const Neighbour *sure_neighbour_met(const Meeting *meeting, const SureContact *contact)
{
    for (int i = 0; contact->piece.column < 0 && i < meeting->near_count; i++) {
        if (ids_equal(meeting->members[meeting->near[i].member].id, contact->piece.id)) {
            return &meeting->near[i];
        }
    }
    return NULL;
}

bool sure_rests_on(const Member *rider, const Member *support)
{
    if (ids_equal(rider->ledge, support->id)) {
        return bounds_meet(box_surroundings(rider->start.box), support->start.box);
    }
    if (!figures_touch(&rider->start, &support->start)) {
        return false;
    }
    // A round foot can stand on a corner that is more beside it than under it.
    SureVec2 gaps = size_in_frame(box_gaps(rider->start.box, support->start.box), rider->gravity);
    return is_above(rider, support) ||
           (ids_equal(rider->floor, support->id) && gaps.x < -FIGURE_TOUCH);
}

// ---- Things that wait

typedef struct Occupancy {
    const Meeting *meeting;
    const SureWorld *view;
    const Item *item;
    bool found;
} Occupancy;

static void note_occupant(int index, void *context)
{
    Occupancy *search = context;
    const Meeting *meeting = search->meeting;
    const Member *member = &meeting->members[index];
    SureVec2 gaps = box_gaps(member->start.box, search->item->bounds);
    if (search->found || gaps.x >= 0 || gaps.y >= 0) {
        return;
    }
    if (member->kind == MEMBER_CRATE) {
        SureBody body = sure_crate_body(meeting->world, member->number);
        search->found = sure_item_waits_for(search->view, search->item, &body,
                                            box_feet(member->start.box), member->gravity);
    } else {
        const SureCharacter *hero = &meeting->before[member->number];
        const SureBody *body = hero_body(hero, meeting->defs[member->number].rules);
        search->found = sure_item_waits_for(search->view, search->item, body, hero->mover.position,
                                            member->gravity);
    }
}

// A crate is there only as a guest, and a solid waits for any member that began the tick in it.
static bool is_away_in_meeting(const SureWorld *view, const Item *item)
{
    if (item->thing->crate != NO_NUMBER) {
        return item == crate_item(view, item->thing->crate);
    }
    Occupancy search = {view->situation.bodies, view, item, false};
    if (item->surface.role == SURE_ROLE_SOLID) {
        sure_lookup_each(&search.meeting->starts, item->bounds, note_occupant, &search);
    }
    return search.found;
}

// ---- Guests

static void begin_view(const Meeting *meeting, const Member *member, SureWorld *view)
{
    if (member->kind == MEMBER_CRATE) {
        view_level(view, meeting->world, &meeting->games->level);
    } else {
        view_game(view, &meeting->games[member->number], &meeting->defs[member->number]);
        view->situation.hero = NULL; // solids wait for it as for any member, and crates never do
        view->situation.hero_gravity = member->gravity;
    }
    view->situation.tick = meeting->tick - 1;
    view->situation.stepping = true;
    view->situation.is_away = is_away_in_meeting;
    view->situation.bodies = meeting;
    view->situation.guests = meeting->guests;
}

// Shows `other` to `viewer` as ending the tick at `box`, after going `motion`.
static void add_guest(const Meeting *meeting, SureWorld *view, const Member *viewer,
                      const Member *other, Bounds box, SureVec2 motion)
{
    if (viewer->attempt.was_stuck && figure_gap(&viewer->start, &other->start) < -SURE_SKIN / 2) {
        return;
    }
    const Item *crate =
        other->kind == MEMBER_CRATE ? crate_item(meeting->world, other->number) : NULL;
    SureSurface plain = {.role = SURE_ROLE_SOLID, .layers = other->layers, .friction = 1};
    double radius = real_max(other->now.radius - viewer->attempt.radius, 0);
    Guest *guest = &meeting->guests[view->situation.guest_count++];
    guest->slot = other->id.index;
    guest->item = guest_box(crate ? &crate->surface : &plain, box, radius, vec_make(0, 0), motion,
                            meeting->tick);
    guest->item.thing = crate ? crate->thing : NULL;
    guest->item.generation = other->id.generation;
}

// How far a member has moved, as one on a side of it feels that: it may have crouched or stood up.
static SureVec2 felt_motion(const Member *member, SureVec2 side)
{
    SureVec2 low = vec_sub(member->now.box.min, member->start.box.min);
    SureVec2 high = vec_sub(member->now.box.max, member->start.box.max);
    SureVec2 motion = vec_scale(vec_add(low, high), 0.5);
    SureVec2 face = side.x + side.y < 0 ? low : high;
    return side.x != 0 ? vec_make(face.x, motion.y) : vec_make(motion.x, face.y);
}

// One that has kept clear of the viewer must not be shown to strike it on the way. So only the part
// of its motion that draws back counts, which lets the viewer follow at the same pace.
static void show_moved(const Meeting *meeting, SureWorld *view, const Member *viewer,
                       const Member *other)
{
    if (viewer->attempt.unhitched && figure_gap(&other->now, &viewer->start) >= -SURE_TOUCH) {
        add_guest(meeting, view, viewer, other, other->now.box, vec_make(0, 0));
        return;
    }
    SureVec2 side = box_side(viewer->start.box, other->start.box);
    SureVec2 motion = felt_motion(other, side);
    bool shoves = viewer->attempt.shover == other - meeting->members;
    SureVec2 up = vec_scale(gravity_direction(viewer->gravity), -1);
    bool went_round = vec_dot(motion, up) > viewer->room + SURE_SKIN;
    if (!shoves && (went_round || !sure_rests_on(viewer, other))) {
        motion = vec_scale(side, real_min(vec_dot(motion, side), 0));
    }
    double least = real_min(figure_gap(&other->start, &viewer->start), 0) - SURE_TOUCH;
    bool has_come_in = figure_gap(&other->now, &viewer->start) < least - SURE_SKIN;
    if (!shoves && has_come_in) {
        motion = felt_motion(other, side); // as one of several that shove
    }
    BodyFigure from = {bounds_shift(other->now.box, vec_scale(motion, -1)), other->now.radius};
    if (figure_gap(&from, &viewer->start) >= least) {
        add_guest(meeting, view, viewer, other, other->now.box, motion);
    } else if (!has_come_in) {
        add_guest(meeting, view, viewer, other, other->now.box, vec_make(0, 0));
    } else if (shoves || sure_rests_on(viewer, other)) {
        // It has changed its shape on the way in, so it is shown to come from just outside.
        SureVec2 gaps = box_gaps(from.box, viewer->start.box);
        motion = vec_along(motion, side, side.x != 0 ? -gaps.x : -gaps.y);
        add_guest(meeting, view, viewer, other, other->now.box, motion);
    }
}

// A player who walks against a moving floor would never run into what that floor brings toward it,
// and would so hold it back at any speed. This is how far the other has to be taken as coming.
static SureVec2 foreseen_motion(const Meeting *meeting, const SureWorld *view, const Member *viewer,
                                const Member *other)
{
    const SureVec2 none = {0, 0};
    if (viewer->kind != MEMBER_STEERING || viewer->attempt.literal || !other->on_floor ||
        !(meeting->before[viewer->number].mover.flags & SURE_MOVER_RIDING)) {
        return none;
    }
    SureVec2 toward = vec_to_frame(box_side(other->start.box, viewer->start.box), viewer->gravity);
    double push = toward.x != 0 ? sure_own_push(meeting, viewer, toward.x) : -1;
    if (push < 0) {
        return none;
    }
    double carry = sure_player_carry(meeting, viewer, view);
    double coming = -(carry * toward.x + (other->kind == MEMBER_STEERING ? 0 : push));
    return coming > 0 ? vec_from_frame(vec_scale(toward, -coming), viewer->gravity) : none;
}

// Whether one member starts the tick past the top of another, by its own gravity.
static bool is_higher(const Member *upper, const Member *lower)
{
    return bounds_to_frame(upper->start.box, upper->gravity).max.y <=
           bounds_to_frame(lower->start.box, upper->gravity).min.y + FIGURE_TOUCH;
}

// Marks those who ride on a member, or on its riders, and will make way for it. One that hangs from
// a rider can be beside the member, and is then in its way like any other.
static void mark_riders(Meeting *meeting, const Member *member)
{
    Neighbour *near = meeting->near;
    int riders = 0; // they are moved to the front
    for (int i = 0; i < meeting->near_count; i++) {
        near[i].rides = near[i].foreseen = false;
    }
    const Member *support = member;
    for (int done = 0; support; done++) {
        for (int i = riders; i < meeting->near_count; i++) {
            const Member *other = &meeting->members[near[i].member];
            if (!has_had_turn(other) && sure_rests_on(other, support) &&
                !sure_rests_on(member, other) && (support == member || is_higher(other, member))) {
                int rider = near[i].member;
                near[i] = near[riders];
                near[riders++] = (Neighbour){rider, true, false};
            }
        }
        support = done < riders ? &meeting->members[near[done].member] : NULL;
    }
}

void sure_view_for_move(Meeting *meeting, int member, SureWorld *view)
{
    const Member *viewer = &meeting->members[member];
    begin_view(meeting, viewer, view);
    mark_riders(meeting, viewer);
    for (int i = 0; i < meeting->near_count; i++) {
        const Member *other = &meeting->members[meeting->near[i].member];
        bool is_seen = !viewer->attempt.slips ||
                       meeting->near[i].member == viewer->attempt.driver ||
                       sure_rests_on(viewer, other);
        if (has_had_turn(other) && is_seen) {
            show_moved(meeting, view, viewer, other);
        }
    }
    // These come second, since what is foreseen may depend on a guest that is the viewer's floor.
    for (int i = 0; !viewer->attempt.slips && i < meeting->near_count; i++) {
        Neighbour *near = &meeting->near[i];
        const Member *other = &meeting->members[near->member];
        if (has_had_turn(other) || (near->rides && other->room == INFINITY)) {
            continue;
        }
        SureVec2 motion = {0, 0};
        SureVec2 shift = {0, 0};
        if (other->attempt.shover == member) {
            double room = near->rides ? other->room : 0;
            SureVec2 away = box_side(other->start.box, viewer->start.box);
            shift = motion = vec_scale(away, room + viewer->attempt.shove);
        } else if (near->rides) {
            shift = vec_scale(gravity_direction(other->gravity), -other->room);
        } else {
            shift = motion = foreseen_motion(meeting, view, viewer, other);
            near->foreseen = !vec_is_zero(motion);
        }
        add_guest(meeting, view, viewer, other, bounds_shift(other->start.box, shift), motion);
    }
}

void sure_view_for_things(Meeting *meeting, int member, SureWorld *view)
{
    const Member *viewer = &meeting->members[member];
    Bounds area =
        box_surroundings(box_surroundings(viewer->now.box)); // a quarter turn may shift it
    if (may_be_sent_away(&meeting->results[viewer->number].move, meeting->world)) {
        area = (Bounds){{-INFINITY, -INFINITY}, {INFINITY, INFINITY}};
    }
    sure_meeting_look(meeting, member, area);
    begin_view(meeting, viewer, view);
    for (int i = 0; i < meeting->near_count; i++) {
        const Member *other = &meeting->members[meeting->near[i].member];
        if (!figures_overlap(&other->now, &viewer->now)) {
            add_guest(meeting, view, viewer, other, other->now.box, vec_make(0, 0));
        }
    }
}
