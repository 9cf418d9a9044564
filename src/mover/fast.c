// The fast path: a move through open air, or against the middles of flat, upright, still faces.
//
// It gives the same bits as the general path by doing the same arithmetic, on the one face that the
// general path would choose. Where it cannot be sure of that face it gives up, with the mover
// untouched.
#include "base/exact.h"

#include "mover/blocks.h"
#include "mover/mover.h"

// It leaves a faster body to the general path, in px/s.
#define FAST_MAX_SPEED 16384

// And one that moves more than this many times as fast along a face as toward it. Such a body may
// be past the face before its skin is.
#define FAST_MAX_GRAZE 16

// A contact this far from any other piece belongs to one piece alone, in px.
#define FAST_MARGIN (4 * SURE_SKIN)

typedef struct FastMove {
    const SureBody *body;
    const Blocks *blocks;
    SureMoveResult *result;
    unsigned options, flags_before;
    SureVec2 feet, velocity, motion;
    double time;
    unsigned flags;
    bool grounded;
} FastMove;

// All that the body covers on its way by `offset`.
SURE_INLINE Bounds fast_sweep_bounds(const FastMove *move, SureVec2 offset)
{
    Bounds feet = bounds_between(move->feet, vec_add(move->feet, offset));
    double half_width = move->body->internal.half_width;
    return (Bounds){{feet.min.x - half_width, feet.min.y - move->body->def.height},
                    {feet.max.x + half_width, feet.max.y}};
}

// How much further than it moves a body looks, since just arriving at a face is a hit:
// twice the slack for any motion that counts, and nothing for none. It takes no branch.
SURE_INLINE double fast_lead(double motion)
{
    return copysign(real_min(fabs(motion), SURE_STILL), motion) * (2 * BLOCKS_SLACK / SURE_STILL);
}

// Goes to the end of the tick if nothing is in the way.
SURE_INLINE bool fast_finish(FastMove *move)
{
    SureVec2 rest = vec_scale(move->motion, 1 - move->time);
    SureVec2 reach = {rest.x + fast_lead(move->motion.x), rest.y + fast_lead(move->motion.y)};
    if (!blocks_leave_clear(move->blocks, fast_sweep_bounds(move, reach))) {
        return false;
    }
    move->feet = vec_add(move->feet, rest);
    return true;
}

// Swaps x and y when `upright` is false, so that one routine serves walls, floors and ceilings.
SURE_INLINE SureVec2 fast_turn(SureVec2 v, bool upright)
{
    return upright ? v : vec_make(v.y, v.x);
}

// Whether the general path would name this block and no other for a touch at `point`. A first
// contact names all that lie within `extent` each way; a later one, given -1, only the nearest.
SURE_INLINE bool fast_touches_only(const FastMove *move, const Block *block, SureVec2 point,
                                   double extent, bool upright)
{
    double along = fast_turn(point, upright).y;
    double reach = real_max(extent, 0) + FAST_MARGIN;
    SureVec2 half = fast_turn(vec_make(FAST_MARGIN, reach), upright);
    // Of two cells that are as near as each other, the later one is named.
    return (extent < 0 ? along : along - reach) >= fast_turn(block->bounds.min, upright).y &&
           along + reach < fast_turn(block->bounds.max, upright).y &&
           block_is_alone(move->blocks, block, bounds_grow((Bounds){point, point}, half));
}

SURE_INLINE void fast_list(FastMove *move, const Block *block, SureVec2 normal, double speed,
                           SureSide side)
{
    SurePiece piece = {block->id, block->column, block->row, block->surface->role,
                       block->surface->tag};
    move->result->contacts[move->result->contact_count++] =
        (SureContact){piece, move->feet, normal, speed, side};
}

SURE_INLINE bool fast_drops_through(const FastMove *move, const Block *block)
{
    return (move->options & SURE_MOVE_DROP) && block->surface->role != SURE_ROLE_SOLID;
}

// Whether the general path would do more at this face than stop against it.
SURE_INLINE bool fast_face_is_special(const FastMove *move, const Block *block, SureSide side)
{
    const SureBodyDef *def = &move->body->def;
    bool solid = block->surface->role == SURE_ROLE_SOLID;
    if (side == SURE_SIDE_FLOOR) {
        return fast_drops_through(move, block) || block->surface->conveyor != 0;
    }
    return !solid ||
           (side == SURE_SIDE_WALL ? def->step_up + def->ledge_assist : def->corner_correction) > 0;
}

// Runs into the wall ahead when `upright`, otherwise the floor or ceiling, if that is hit first.
// In the turned frame the face is ahead along x.
SURE_INLINE bool fast_strike(FastMove *move, bool upright)
{
    const SureBody *body = move->body;
    SureVec2 motion = fast_turn(move->motion, upright);
    SureVec2 half = {body->internal.half_width, body->def.height / 2};
    SureVec2 center = fast_turn(vec_make(move->feet.x, move->feet.y - half.y), upright);
    half = fast_turn(half, upright);
    double closing = fabs(motion.x);
    double way = motion.x > 0 ? 1 : -1;
    double duration = 1 - move->time;
    SureVec2 ahead = {center.x + way * (half.x + closing * duration), center.y};
    Block block;
    if (closing <= SURE_SKIN || !block_at(move->blocks, fast_turn(ahead, upright), &block)) {
        return false;
    }
    double radius = body->internal.radius;
    double face = fast_turn(way > 0 ? block.bounds.min : block.bounds.max, upright).x;
    double gap = way * (face - center.x) - (half.x - radius) - radius;
    double time = real_max(gap, 0) / closing;
    time = time * closing <= SURE_TOUCH ? 0 : real_min(time, duration);

    SureVec2 normal = fast_turn(vec_make(-way, 0), upright);
    SureSide side = upright ? SURE_SIDE_WALL : way > 0 ? SURE_SIDE_FLOOR : SURE_SIDE_CEILING;
    unsigned flag = side_flag(side, normal);
    SureVec2 touch = fast_turn(vec_make(face, center.y + motion.y * time), upright);
    double extent = move->flags_before & flag ? -1 : half.y - radius;
    // A box is stopped by what its inner copy reaches first, a little later.
    double drift = motion.y * (time + 2 * SURE_SKIN / closing);
    SureVec2 until = {motion.x * time, drift + fast_lead(motion.y)};
    if (gap < -SURE_TOUCH || gap > closing * duration || fast_face_is_special(move, &block, side) ||
        fabs(motion.y) > closing * FAST_MAX_GRAZE ||
        !fast_touches_only(move, &block, touch, extent, upright)) {
        return false;
    }
    Bounds swept = fast_sweep_bounds(move, fast_turn(until, upright));
    double *leading =
        upright ? (way > 0 ? &swept.max.x : &swept.min.x) : (way > 0 ? &swept.max.y : &swept.min.y);
    *leading = face;
    if (!blocks_leave_clear(move->blocks, swept)) {
        return false;
    }

    move->feet = vec_along(move->feet, move->motion, time);
    move->time = real_min(move->time + time, 1);
    if (upright) {
        move->feet.x = face - way * half.x;
        move->motion.x = 0;
        move->velocity = vec_make(0, move->velocity.y + 0);
    } else {
        move->feet.y = way > 0 ? face + 0 : face + 2 * half.x;
        move->motion.y = 0;
        move->result->landing_speed = way > 0 ? move->velocity.y : 0;
        move->velocity = vec_make(way > 0 ? move->velocity.x : move->velocity.x + 0, 0);
        move->grounded = way > 0;
    }
    move->flags |= flag;
    fast_list(move, &block, normal, closing * body->internal.rate, side);
    return true;
}

// Whether a block that touches the body's side, though not its middle, is the nearest that does.
SURE_INLINE bool fast_is_nearest_corner(const FastMove *move, const Block *block, SureVec2 touch,
                                        double way)
{
    double top = move->feet.y - move->body->def.height;
    bool below = touch.y > move->feet.y - move->body->def.height / 2;
    double corner = below ? block->bounds.min.y : block->bounds.max.y;
    double face = way > 0 ? block->bounds.min.x : block->bounds.max.x;
    Bounds rest =
        bounds_between(vec_make(face, corner), vec_make(touch.x, below ? top : move->feet.y));
    Bounds side = {{touch.x - FAST_MARGIN, top}, {touch.x + FAST_MARGIN, move->feet.y}};
    return move->body->def.width <= move->body->def.height && corner > top &&
           corner < move->feet.y &&
           way * (face - move->feet.x) == move->body->internal.half_width &&
           blocks_leave_clear(move->blocks, rest) && block_is_alone(move->blocks, block, side);
}

// Goes on pressing against the wall of the tick before, `below` px under the body's middle. It is a
// strike at time 0 with less to check, since finishing the move shows that nothing else was hit.
SURE_INLINE bool fast_lean(FastMove *move, double below)
{
    const SureBody *body = move->body;
    bool right = move->flags_before & SURE_MOVER_WALL_RIGHT;
    double way = right ? 1 : -1;
    double closing = way * move->motion.x;
    SureVec2 half = {body->internal.half_width, body->def.height / 2};
    SureVec2 touch = {move->feet.x + way * (half.x + SURE_SKIN), move->feet.y - half.y + below};
    Block block;
    if (closing <= SURE_SKIN || fabs(move->motion.y) > closing * FAST_MAX_GRAZE ||
        !block_at(move->blocks, touch, &block) ||
        (right ? block.bounds.min.x : block.bounds.max.x) - way * half.x != move->feet.x ||
        fast_face_is_special(move, &block, SURE_SIDE_WALL) ||
        !fast_touches_only(move, &block, touch, -1, true) ||
        (below != 0 && !fast_is_nearest_corner(move, &block, touch, way))) {
        return false;
    }
    move->feet = vec_make(move->feet.x + 0, move->feet.y + move->motion.y * 0);
    move->motion.x = 0;
    move->velocity = vec_make(0, move->velocity.y + 0);
    move->flags = right ? SURE_MOVER_WALL_RIGHT : SURE_MOVER_WALL_LEFT;
    fast_list(move, &block, vec_make(-way, 0), closing * body->internal.rate, SURE_SIDE_WALL);
    return true;
}

// Stands on the block under the feet, if that is all there is to settle.
SURE_INLINE bool fast_settle(FastMove *move, SureMover *mover)
{
    Block block;
    if (!block_at(move->blocks, vec_make(move->feet.x, move->feet.y + SURE_SKIN), &block) ||
        block.bounds.min.y != move->feet.y || fast_drops_through(move, &block) ||
        !fast_touches_only(move, &block, move->feet, -1, false)) {
        return false;
    }
    bool listed = false;
    for (int i = 0; (move->flags & SURE_MOVER_ON_FLOOR) && i < move->result->contact_count; i++) {
        const SurePiece *piece = &move->result->contacts[i].piece;
        listed |= move->result->contacts[i].side == SURE_SIDE_FLOOR &&
                  piece->id.index == block.id.index && piece->column == block.column;
    }
    if (!listed) {
        fast_list(move, &block, vec_make(0, -1), 0, SURE_SIDE_FLOOR);
    }
    move->flags |= floor_flags(block.surface, false);
    mover->floor_normal = vec_make(0, -1);
    mover->floor = block.id;
    mover->floor_tag = block.surface->tag;
    mover->floor_tile = block.tile;
    return true;
}

SURE_INLINE FastMove fast_begin(const SureMover *mover, const SureBody *body, const Blocks *blocks,
                                unsigned options, SureMoveResult *result, bool standing)
{
    SureVec2 velocity = mover->velocity;
    velocity.y = standing ? 0 : velocity.y;
    // Adding 0 turns -0 into 0.
    SureVec2 motion = {velocity.x * body->dt + 0, standing ? 0 : velocity.y * body->dt + 0};
    result_clear(result);
    return (FastMove){body,     blocks, result, options, mover->flags, mover->position,
                      velocity, motion, 0,      0,       standing};
}

SURE_INLINE bool fast_end(FastMove *move, SureMover *mover)
{
    if (!move->grounded) {
        mover_leave_floor(mover);
    } else if (!fast_settle(move, mover)) {
        return false;
    }
    mover->position = move->feet;
    mover->velocity = move->velocity;
    mover->flags = (uint16_t)move->flags;
    return true;
}

// A move that runs into something new.
SURE_OUT_OF_LINE bool fast_move_with_strikes(SureMover *mover, const SureBody *body, Blocks blocks,
                                             unsigned options, SureMoveResult *result)
{
    bool standing = mover_is_standing(mover);
    FastMove move = fast_begin(mover, body, &blocks, options, result, standing);
    if (mover->flags & SURE_MOVER_ON_WALL) {
        // The flat of its side, short of the ends by more than it can graze along.
        double flat = body->def.height / 2 - body->internal.radius - 4 * FAST_MAX_GRAZE * SURE_SKIN;
        if (flat > 0 && (fast_lean(&move, flat) || fast_lean(&move, -flat))) {
            if (fast_finish(&move)) {
                return fast_end(&move, mover);
            }
            move = fast_begin(mover, body, &blocks, options, result, standing);
        }
    }
    // A strike ends the motion along one axis, so this goes round at most twice.
    do {
        if (!fast_strike(&move, true) && !fast_strike(&move, false)) {
            return false;
        }
    } while (!fast_finish(&move));
    return fast_end(&move, mover);
}

SURE_INLINE bool fast_carry_on(SureMover *mover, const SureBody *body, const Blocks *blocks,
                               unsigned options, SureMoveResult *result, bool standing)
{
    FastMove move = fast_begin(mover, body, blocks, options, result, standing);
    if (mover->flags & SURE_MOVER_ON_WALL) {
        fast_lean(&move, 0);
    }
    return fast_finish(&move) ? fast_end(&move, mover)
                              : fast_move_with_strikes(mover, body, *blocks, options, result);
}

// Flying and walking each get a copy, which leaves out the other's work.
SURE_INLINE bool fast_move(SureMover *mover, const SureBody *body, const Blocks *blocks,
                           unsigned options, SureMoveResult *result)
{
    if (!mover_is_standing(mover)) {
        return fast_carry_on(mover, body, blocks, options, result, false);
    }
    return mover->floor_normal.x == 0 && mover->floor_normal.y == -1 &&
           fast_carry_on(mover, body, blocks, options, result, true);
}

// A copy of the fast path with no shapes in it.
SURE_INLINE bool fast_move_on_grid(SureMover *mover, const SureBody *body, const SureWorld *world,
                                   uint32_t slot, unsigned options, SureMoveResult *result)
{
    const Item *item = &world->items[slot];
    Blocks blocks = {item->grid, {slot, item->generation}, NULL, 0};
    return (item->grid->plain_layers & body->def.mask) &&
           fast_move(mover, body, &blocks, options, result);
}

SURE_OUT_OF_LINE bool fast_move_among_items(SureMover *mover, const SureBody *body,
                                            const SureWorld *world, SureTick tick, unsigned options,
                                            SureMoveResult *result)
{
    // A floor that has only now begun to move carries the body, wherever that is.
    const Item *floor = world_item(world, mover->floor);
    if ((floor && item_moves(floor)) || (mover->floor_normal.x != 0 && mover->velocity.y >= 0)) {
        return false;
    }
    SureVec2 feet = mover->position;
    Bounds path = bounds_between(feet, vec_along(feet, mover->velocity, body->dt));
    double aside = body->internal.half_width + 2 * FAST_MARGIN;
    BlockList list;
    list.world = world;
    list.tick = tick;
    list.mask = body->def.mask;
    list.area = (Bounds){{path.min.x - aside, path.min.y - (body->def.height + 2 * FAST_MARGIN)},
                         {path.max.x + aside, path.max.y + 2 * FAST_MARGIN}};
    list.grid = NO_ITEM;
    list.unsure = false;
    list.count = 0;
    each_item_near(world, &list.area, list_block, &list);
    if (list.unsure) {
        return false;
    }
    if (list.grid == NO_ITEM) {
        return fast_move(mover, body, &(Blocks){NULL, {0, 0}, list.shapes, list.count}, options,
                         result);
    }
    if (list.count == 0) {
        return fast_move_on_grid(mover, body, world, list.grid, options, result);
    }
    const Item *item = &world->items[list.grid];
    Blocks blocks = {item->grid, {list.grid, item->generation}, list.shapes, list.count};
    return fast_move(mover, body, &blocks, options, result);
}

SURE_INLINE bool try_fast(SureMover *mover, const SureBody *body, const SureWorld *world,
                          SureTick tick, unsigned options, SureMoveResult *result)
{
    unsigned unsuited = SURE_MOVER_RIDING | (options & SURE_MOVE_DROP ? SURE_MOVER_ON_ONE_WAY : 0);
    if (!(fabs(mover->velocity.x) + fabs(mover->velocity.y) <= FAST_MAX_SPEED) ||
        !(fabs(mover->position.x) + fabs(mover->position.y) <= SURE_MAX_COORDINATE) ||
        (mover->flags & unsuited)) {
        return false;
    }
    if (world->index.scales || world->direct_count != 1) {
        return fast_move_among_items(mover, body, world, tick, options, result);
    }
    return fast_move_on_grid(mover, body, world, world->direct[0], options, result);
}

void sure_move(SureMover *mover, const SureBody *body, const SureWorld *world, SureTick tick,
               unsigned options, SureMoveResult *result)
{
    SureMoveResult unwanted;
    result = result ? result : &unwanted;
    if (!SURE_FAST_PATHS || !try_fast(mover, body, world, tick, options, result)) {
        sure_move_general(mover, body, world, tick, options, result);
    }
}
