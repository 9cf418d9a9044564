// One tick's moves of all the players and crates in a level, which are its members.
//
// Each moves by the one mover, in a view where those near it are guests. They take turns, in an
// order that their places decide, and nobody enters a body that has not had its turn:
//
// - A member waits for what it stands on, which then carries it as a platform does.
// - One that runs into another lets that one go first, with a push if it can give one, and then
//   tries again. The other is then a platform that draws back.
// - Only two can go into the place of one that has yet to move, which they then drive out as a
//   platform would: what it stands on, and a member that a solid of the level leaves no other way.
//
// A member that ends up pinched, or on a body that has since moved away, asks for its island, all
// those that have come near each other, to take their turns again. What it has learnt holds for the
// rest of the tick: that a rider has only so much room, or that one member has to go before
// another.
#ifndef SURE_CROWD_MEETING_H
#define SURE_CROWD_MEETING_H

#include "controller/moves.h"
#include "crowd/lookup.h"
#include "mechanics/crates.h"

// The members take their turns in this order, and then from the ground up.
typedef enum MemberKind {
    MEMBER_STEERING, // a player who holds left or right
    MEMBER_IDLE,
    MEMBER_CRATE
} MemberKind;

typedef struct Seat {
    MemberKind kind;
    int number;    // of the player or the crate
    SureVec2 feet; // in its own frame
} Seat;

typedef enum TurnStage {
    TURN_TO_COME,
    TURN_BEGUN,
    TURN_OVER
} TurnStage;

// A push along a floor.
typedef struct Push {
    SureVec2 way;    // a unit vector along an axis, or 0,0 for no push
    double distance; // how far the body is to go in this tick, with what carries it
    double most;     // px that the push itself may add
} Push;

// What holds for one round of turns.
typedef struct Attempt {
    TurnStage turn;
    Push push;
    int driver;     // a member that has moved, and that this one must give way to
    int shover;     // one that the level drives into its place
    double shove;   // px that it may itself go into the places of those that it shoves
    double radius;  // of its corners, as the others' are rounded to suit: see figure_gap
    bool was_stuck; // so it goes on passing through those that it is only just inside
    bool measures;  // this is the round in which its room is found
    bool unhitched; // no member carries it, unless that has come into its place
    bool slips;     // it sees only what it stands on, and what drives it
    bool literal;   // it takes everyone to be where they are, and not where a floor will carry them
    bool rests;     // for a crate: see sure_crates_end_tick
    bool again;     // it asks for another round
    int caller;     // the member that waits for it
    bool blocks;    // that one ran into it, and does not stand on it
    int stays_for;  // a member that must not wait for it
    int next;       // in the queue of those who have been shoved
    bool queued;
} Attempt;

typedef struct Member {
    MemberKind kind;
    int number;
    SureId id;
    uint32_t layers, mask;
    SureGravity gravity;
    bool on_floor;       // as the tick begins, as are the next three
    SureId floor, ledge; // of a player
    BodyFigure start;
    BodyFigure now; // `start` until its turn is over

    Attempt attempt;
    int island;   // a member of the same island, and itself for the one that stands for it
    double room;  // px that what it stands on may lift it
    int after;    // one that it waits for, since that needs its room; or NOBODY
    bool first;   // it goes before the others
    bool leads;   // it does not wait for what it stands on
    bool repeats; // of the one that stands for an island: that has another round
} Member;

// How the member whose turn it is sees one that is near it.
typedef struct Neighbour {
    int member;
    bool rides;    // on that member, or on one that does
    bool foreseen; // it is shown as their floor will carry it
} Neighbour;

typedef struct Meeting {
    // One for each player.
    int players;
    SureGame *games; // the first has the crates
    const SureGameDef *defs;
    const SureButtons *buttons;
    SureStepResult *results;
    SureCharacter *before;

    // Room for one for each player and each crate.
    Seat *seats, *spare_seats;
    Member *members;
    Neighbour *near;
    Guest *guests;
    Lookup starts, places; // of `start` and of `now`

    int count, near_count;
    int queue_head, queue_tail;
    const SureWorld *world;
    SureTick tick; // that is being run
    SureCrates crates_before;
    double gravity, max_fall_speed, bottom; // for the crates
} Meeting;

// What a member's move came to.
typedef struct Outcome {
    const SureMoveResult *move;
    unsigned flags; // SURE_MOVER_ bits
    BodyFigure figure;
    SureVec2 from; // where the feet started
    double carry;  // px that its floor took it to its own right
    bool is_borne; // its floor is a platform of the level
    double stride; // the most px that it went sideways by its own speed, a wind and a push
    SureMoveResult crate_move;
    SureMover crate;
} Outcome;

// seating.c: makes the members, in order.
void sure_meeting_seat(Meeting *meeting);

// meeting.c: moves the members. It leaves the games' tick as it was.
void sure_meeting_move(Meeting *meeting);
// meeting.c: notes where a player has got to since its move.
void sure_meeting_follow(Meeting *meeting, int member);
// meeting.c: the bits of the crates that rest.
unsigned sure_meeting_resting(const Meeting *meeting);

// sight.c: lists in `near` those in an area that a member meets.
void sure_meeting_look(Meeting *meeting, int member, Bounds area);
// sight.c: the view for a member's move, with those who are `near`.
void sure_view_for_move(Meeting *meeting, int member, SureWorld *view);
// sight.c: the view for what things do to a player, once all have moved. Call it for each in turn.
void sure_view_for_things(Meeting *meeting, int member, SureWorld *view);
// sight.c: the neighbour that a contact is with, or NULL.
const Neighbour *sure_neighbour_met(const Meeting *meeting, const SureContact *contact);
// sight.c: whether one member starts the tick standing on another, or hanging from it.
bool sure_rests_on(const Member *rider, const Member *support);

// alone.c: steps a hero who is nowhere near a crate, while all of them sleep, as a meeting would.
// Otherwise it returns false, with the game as it was. It readies `view` for the things.
bool sure_step_clear_of_crates(SureGame *game, const SureGameDef *def, SureWorld *view,
                               SureButtons buttons, SureStepResult *result);

// motion.c: makes a member's move from where it began the tick.
void sure_member_move(Meeting *meeting, int member, Outcome *outcome);
// motion.c: px that a player's floor takes it to its own right in this tick.
double sure_player_carry(const Meeting *meeting, const Member *player, const SureWorld *view);
// motion.c: keeps a crate's move.
void sure_crate_commit(Meeting *meeting, int member, const Outcome *outcome);

// push.c: passes on to its neighbours what push a member gave at a contact. False when it had none
// for the one that it met there.
bool sure_push_at(Meeting *meeting, int member, const Outcome *outcome, const SureContact *contact);
// push.c: px that a member can push by itself in this tick toward its own right, or its left if
// `side` is -1. Negative when it is not going that way on a floor.
double sure_own_push(const Meeting *meeting, const Member *member, double side);

// pinch.c: deals with a move that other members left no room for. True to make it again at once.
bool sure_relieve_pinch(Meeting *meeting, int member, const Outcome *outcome);

static inline bool ids_equal(SureId a, SureId b)
{
    return a.index == b.index && a.generation == b.generation;
}

static inline bool members_meet(const Member *a, const Member *b)
{
    return (a->mask & b->layers) && (b->mask & a->layers) && !figures_overlap(&a->start, &b->start);
}

// Whether one member starts the tick over another, by its own gravity.
static inline bool is_above(const Member *upper, const Member *lower)
{
    SureVec2 gaps = size_in_frame(box_gaps(upper->start.box, lower->start.box), upper->gravity);
    SureVec2 side = vec_to_frame(box_side(upper->start.box, lower->start.box), upper->gravity);
    return side.y < 0 && gaps.x < -SURE_SKIN;
}

// Whether the level, and not just another member, is what drives a member out of its place.
static inline bool is_forced(const Member *member)
{
    return member->attempt.driver != NOBODY && member->attempt.driver == member->attempt.shover;
}

static inline bool has_had_turn(const Member *member)
{
    return member->attempt.turn == TURN_OVER;
}

// All that a body at `box` may feel for without going there: walls, ledges, steps and floors.
static inline Bounds box_surroundings(Bounds box)
{
    double reach = real_max(box.max.x - box.min.x, box.max.y - box.min.y) / 2;
    return bounds_grow(box, vec_make(reach, reach));
}

// The surroundings that a move is likely to have. One that leaves them is made again with more.
static inline Bounds likely_surroundings(Bounds box, SureVec2 velocity, double dt)
{
    double spare = real_max(box.max.x - box.min.x, box.max.y - box.min.y) / 8;
    return bounds_grow(box_surroundings(box),
                       vec_make(fabs(velocity.x) * dt + spare, fabs(velocity.y) * dt + spare));
}

// Whether a move may have been into a portal, which can lead anywhere.
static inline bool may_be_sent_away(const SureMoveResult *move, const SureWorld *world)
{
    bool may = move->flags & SURE_MOVED_MORE_ZONES;
    for (int i = 0; !may && i < move->zone_count; i++) {
        const SureThing *thing = piece_thing(world, &move->zones[i].piece);
        may = thing && thing->kind == SURE_THING_PORTAL && move->zones[i].entered;
    }
    return may;
}

// One step of a hero, by the game's own function or with its own move.
SURE_INLINE void step_hero(SureCharacter *hero, const SureGameDef *def, const SureWorld *world,
                           SureTick tick, SureButtons buttons, SureStepResult *result)
{
    if (def->step) {
        clear_things_result(&result->things);
        result->move_events = 0;
        def->step(hero, def->rules, world, tick, buttons, result, def->context);
    } else {
        sure_character_step_with(hero, def->rules, world, tick, buttons, result, def->move,
                                 def->context);
    }
}

#endif
