#include "scenes/company.h"

#include "scenes/step.h"

// Long enough for any fall to pick up speed.
#define MOST_HANGING_TICKS 30

// A crate walks and keeps to its floor as the default body does.
#define CRATE_STEEPEST 1.02
#define CRATE_SNAP 2

// Under weaker gravity a crate's fall could be too slow to see, in px/s^2.
#define LEAST_GRAVITY 10

// Whether two members are parties to a meeting in this tick.
static bool can_meet(const Company *company, int i, int j)
{
    const Member *a = &company->members[i];
    const Member *b = &company->members[j];
    return i != j && !a->absent && !b->absent && (a->mask & b->layers) && (b->mask & a->layers);
}

static Extent box_of(Figure figure)
{
    return extent_grown(figure.core, figure.radius);
}

static SureVec2 middle_of(Figure figure)
{
    return (SureVec2){(figure.core.left + figure.core.right) / 2,
                      (figure.core.top + figure.core.bottom) / 2};
}

static SureVec2 motion_of(const Member *member)
{
    SureVec2 from = middle_of(member->from);
    SureVec2 to = middle_of(member->to);
    return (SureVec2){to.x - from.x, to.y - from.y};
}

// The distance between two rectangles; or, negated, how far one must move to leave the other.
static double box_gap(Extent a, Extent b)
{
    double x = fmax(a.left - b.right, b.left - a.right);
    double y = fmax(a.top - b.bottom, b.top - a.bottom);
    return x > 0 && y > 0 ? hypot(x, y) : fmax(x, y);
}

static double figure_gap(Figure a, Figure b)
{
    return box_gap(a.core, b.core) - a.radius - b.radius;
}

// All that a member can have touched in the tick.
static Extent range_of(const Member *member)
{
    Extent to = box_of(member->to);
    Extent both = extent_including(box_of(member->from), (SureVec2){to.left, to.top});
    both = extent_including(both, (SureVec2){to.right, to.bottom});
    return extent_grown(both, member->own_reach + ALWAYS_TOLERANCE);
}

static bool are_within(const Company *company, int i, int j, double margin)
{
    return can_meet(company, i, j) &&
           box_gap(range_of(&company->members[i]), range_of(&company->members[j])) <= margin;
}

static const Oracle *oracle_of(const Company *company)
{
    return &company->watches->oracle;
}

static Frame world_to_oracle(const Company *company)
{
    return frame_inverse(frame_of(company->watches->hero.gravity));
}

static double seconds_a_tick(const Company *company)
{
    return company->watches->rules->dt;
}

// What can act on a member in the tick, through any chain of bodies that are near each other.
typedef struct Huddle {
    double reach;    // Of all of them and of the platforms near them together, in px.
    double steepest; // Of their floors.
    bool has_platform;
} Huddle;

static void add_platforms(const Company *company, const Member *member, Huddle *huddle)
{
    Figure range = figure_framed((Figure){range_of(member), 0}, world_to_oracle(company));
    for (int i = 0; i < oracle_of(company)->count; i++) {
        const OraclePiece *piece = &oracle_of(company)->pieces[i];
        bool moves = plan_moves(&piece->shape);
        if (!moves && piece->shape.conveyor == 0) {
            continue;
        }
        range.radius =
            (oracle_piece_speed(piece) + fabs(piece->shape.conveyor)) * seconds_a_tick(company);
        if (oracle_piece_meets(piece, range)) {
            huddle->reach += (1 + STEP_MOST_SQUEEZE) * range.radius;
            huddle->has_platform |= moves && oracle_piece_is(piece, ORACLE_GROUND);
        }
    }
}

static Huddle huddle_of(const Company *company, int member)
{
    Huddle huddle = {0, 0, false};
    bool joined[COMPANY_MEMBERS] = {false};
    int list[COMPANY_MEMBERS] = {member};
    joined[member] = true;
    for (int next = 0, count = 1; next < count; next++) {
        const Member *one = &company->members[list[next]];
        huddle.reach += one->own_reach;
        huddle.steepest = fmax(huddle.steepest, one->steepest);
        add_platforms(company, one, &huddle);
        for (int i = 0; i < company->count; i++) {
            if (!joined[i] && are_within(company, list[next], i, 0)) {
                joined[i] = true;
                list[count++] = i;
            }
        }
    }
    return huddle;
}

// Whether a member ends the tick touching another: where that one ends it, or with `lately`
// anywhere on its way.
static bool is_held_up(const Company *company, int index, bool lately)
{
    Extent own = box_of(company->members[index].to);
    for (int i = 0; i < company->count; i++) {
        const Member *other = &company->members[i];
        Extent box =
            lately || other->unseen || other->trapped ? range_of(other) : box_of(other->to);
        // A crate that has gone, or been put back, may first have been carried or pushed.
        double unknown = other->unseen ? huddle_of(company, i).reach : 0;
        if (can_meet(company, index, i) && box_gap(own, box) <= unknown + ALWAYS_TOLERANCE) {
            return true;
        }
    }
    return false;
}

// The part of a body that it had at both ends of the tick, about its middle.
static SureBodyDef lasting_body(const Member *member)
{
    Extent from = box_of(member->from);
    Extent to = box_of(member->to);
    return (SureBodyDef){.shape = member->to.radius > 0 ? SURE_BODY_CAPSULE : SURE_BODY_BOX,
                         .width = fmin(from.right - from.left, to.right - to.left),
                         .height = fmin(from.bottom - from.top, to.bottom - to.top)};
}

static double room_to_bend(const Member *member)
{
    SureVec2 motion = motion_of(member);
    double used = hypot(motion.x, motion.y);
    return member->met_nothing ? 0 : fmax(member->own_reach, used);
}

// As a sees it, b went by in a straight line, and a must have had a way round b's core. A path
// bends only where it meets something.
static bool went_through(const Member *a, const Member *b)
{
    Oracle *lone = oracle_scratch();
    SureBodyDef body = lasting_body(a);
    SureBodyDef other = lasting_body(b);
    SureVec2 at = middle_of(b->to);
    double radius = fmin(other.width, other.height) / 2;
    lone->count = 0;
    oracle_add(lone, other.shape == SURE_BODY_BOX
                         ? plan_box(at.x - other.width / 2, at.y - other.height / 2, other.width,
                                    other.height)
                         : plan_circle(at.x, at.y, radius));
    SureVec2 to = middle_of(a->to);
    to.y += body.height / 2;
    SureVec2 from = {to.x - motion_of(a).x + motion_of(b).x,
                     to.y - motion_of(a).y + motion_of(b).y};
    Extent region = extent_including(extent_including(EXTENT_EMPTY, from), to);
    return oracle_crossed(lone, &body, from, to,
                          extent_grown(region, room_to_bend(a) + room_to_bend(b)));
}

static const char *judge_pair(Company *company, int i, int j)
{
    const Member *a = &company->members[i];
    const Member *b = &company->members[j];
    bool *passing = &company->passing[i][j];
    *passing =
        a->trapped || b->trapped ||
        ((*passing || a->placed || b->placed) && box_gap(box_of(a->from), box_of(b->from)) < 0);
    if (*passing || a->unseen || b->unseen || !are_within(company, i, j, 0)) {
        return NULL;
    }
    if (figure_gap(a->to, b->to) < -ALWAYS_TOLERANCE) {
        return "one body is inside another";
    }
    return went_through(a, b) ? "one body went through another" : NULL;
}

static double heaviest_gravity(const Company *company)
{
    double gravity = 0;
    for (int i = 0; i < company->players; i++) {
        gravity = fmax(gravity, company->watches[i].gravity);
    }
    return gravity;
}

static const char *judge_crate(Company *company, int index, double reach)
{
    const Member *crate = &company->members[index];
    const Oracle *oracle = oracle_of(company);
    Extent box = figure_framed(crate->to, world_to_oracle(company)).core;
    if (oracle_meets(oracle, ORACLE_SOLIDS, (Figure){extent_grown(box, -ALWAYS_TOLERANCE), 0})) {
        return "a crate is inside a solid";
    }
    SureBodyDef body = {
        .shape = SURE_BODY_BOX, .width = box.right - box.left, .height = box.bottom - box.top};
    SureVec2 motion = frame_apply(world_to_oracle(company), motion_of(crate));
    SureVec2 to = {(box.left + box.right) / 2, box.bottom};
    SureVec2 from = {to.x - motion.x, to.y - motion.y};
    Extent region = extent_including(extent_including(EXTENT_EMPTY, from), to);
    if (oracle_crossed(oracle, &body, from, to, extent_grown(region, reach))) {
        return "a crate crossed a solid";
    }
    // The oracle's one-way tiles have their tops where the first player's gravity puts them.
    bool hangs = motion.x == 0 && motion.y == 0 && heaviest_gravity(company) >= LEAST_GRAVITY &&
                 company->watches->hero.gravity == SURE_GRAVITY_DOWN &&
                 !is_held_up(company, index, false) &&
                 !oracle_meets(oracle, ORACLE_GROUND, (Figure){box, ALWAYS_TOLERANCE});
    int *ticks = &company->crates[index].hanging_ticks;
    *ticks = hangs ? *ticks + 1 : 0;
    return *ticks < MOST_HANGING_TICKS ? NULL : "a crate hangs in the air";
}

// Bodies take turns, so the one underfoot may leave later in the tick. That shows on the next.
static const char *judge_player(Company *company, int index)
{
    Member *player = &company->members[index];
    const Watch *watch = &company->watches[index];
    bool floats = player->on_floor && !player->trapped && !is_held_up(company, index, false) &&
                  !oracle_meets(&watch->oracle, ORACLE_GROUND,
                                watch_figure(watch, &watch->hero, -ALWAYS_TOLERANCE));
    bool is_wrong = floats && (player->floated || !is_held_up(company, index, true));
    player->floated = floats;
    return is_wrong ? "stands on a body that is not there" : NULL;
}

static const char *judge_member(Company *company, int index)
{
    const Member *member = &company->members[index];
    bool is_player = index < company->players;
    if (member->absent || (is_player && !company->watches[index].in_company)) {
        return NULL;
    }
    Huddle huddle = huddle_of(company, index);
    if (member->crushed && !huddle.has_platform) {
        return "crushed with no platform to do it";
    }
    SureVec2 motion = motion_of(member);
    double reach = huddle.reach * (1 + huddle.steepest) + ALWAYS_TOLERANCE;
    if (fmax(hypot(motion.x, motion.y), member->speed * seconds_a_tick(company)) > reach) {
        return "flung faster than the bodies round it go";
    }
    if (is_player) {
        return judge_player(company, index);
    }
    return member->unseen ? NULL : judge_crate(company, index, huddle.reach);
}

const char *company_judge(Company *company)
{
    const char *fault = NULL;
    for (int i = 0; !fault && i < company->count; i++) {
        fault = judge_member(company, i);
        for (int j = 0; !fault && j < i; j++) {
            fault = judge_pair(company, i, j);
        }
    }
    for (int i = 0; i < company->players; i++) {
        company->members[i].placed = false;
    }
    return fault;
}

static Figure world_figure(const Watch *watch, const SureCharacter *seen)
{
    const SureBodyDef *body = &sure_character_body(seen, watch->rules)->def;
    return figure_framed(figure_at(body, seen->mover.position, 0), frame_of(seen->gravity));
}

void company_follow_player(Company *company, int player, SureButtons buttons,
                           const SureCharacter *moved, const SureStepResult *result)
{
    const Watch *watch = &company->watches[player];
    Member *member = &company->members[player];
    SureCharacter seen = watch_view(moved);
    const SureBodyDef *body = &sure_character_body(moved, watch->rules)->def;
    double growth =
        fabs(body->height - sure_character_body(&watch->hero, watch->rules)->def.height);
    member->from = world_figure(watch, &watch->hero);
    member->to = world_figure(watch, &seen);
    member->own_reach = watch_own_reach(watch, buttons, &seen, result) + growth / 2;
    member->steepest = tan(body->max_slope * RADIANS_PER_DEGREE);
    member->speed = hypot(moved->mover.velocity.x, moved->mover.velocity.y);
    member->on_floor = moved->mover.flags & SURE_MOVER_ON_FLOOR;
    member->met_nothing = result->move.contact_count == 0 && result->move.flags == 0 && growth == 0;
    member->trapped = (watch->hero.mover.flags | moved->mover.flags) & STEP_TRAPPED;
    member->crushed = result->events & SURE_EVENT_CRUSH;
}

static void find_crates(Company *company, const SureGame *game, const SureGameDef *def,
                        bool put_back)
{
    SureWorldView room;
    const SureWorld *view =
        company->count > company->players ? sure_game_view(game, def, &room) : NULL;
    for (int i = company->players; i < company->count; i++) {
        Crate *crate = &company->crates[i];
        Extent home = crate->home;
        SureVec2 offset = sure_world_offset(view, crate->id, game->tick);
        crate->placed = put_back || !crate->present;
        crate->present = sure_game_thing(game, def, crate->id).present;
        crate->weighs = !((game->crates.lost | game->crates.waiting) >> (i - company->players) & 1);
        crate->now = (Extent){home.left + offset.x, home.top + offset.y, home.right + offset.x,
                              home.bottom + offset.y};
    }
}

// A player feels for walls, ledges and room to turn beyond where it goes. It may also have stood on
// a body that has just gone.
static void tell_watches(Company *company)
{
    for (int i = 0; i < company->players; i++) {
        const SureBodyDef *body = &company->watches[i].rules->body.def;
        bool near = false;
        for (int j = 0; j < company->count; j++) {
            near = near || are_within(company, i, j, fmax(body->width, body->height) / 2);
        }
        company->watches[i].in_company = near || company->members[i].was_near;
        company->members[i].was_near = near;
    }
}

void company_follow_crates(Company *company, const SureGame *game, const SureGameDef *def,
                           bool put_back)
{
    double dt = seconds_a_tick(company);
    for (int i = company->players; i < company->count; i++) {
        Member *member = &company->members[i];
        const Crate *crate = &company->crates[i];
        SureVec2 last = crate->placed ? (SureVec2){0, 0} : motion_of(member);
        member->own_reach =
            hypot(last.x, last.y) + heaviest_gravity(company) * dt * dt + CRATE_SNAP;
        member->from = (Figure){crate->now, 0};
        member->absent = !crate->present;
        member->placed = crate->placed;
    }
    find_crates(company, game, def, put_back);
    for (int i = company->players; i < company->count; i++) {
        Member *member = &company->members[i];
        const Crate *crate = &company->crates[i];
        member->unseen = put_back || !crate->present;
        member->to = member->unseen ? member->from : (Figure){crate->now, 0};
        member->crushed = crate->lasts && !put_back && !crate->present &&
                          member->from.core.top + member->own_reach < def->bottom;
    }
    tell_watches(company);
}

void company_start(Company *company, Watch *watches, int players, const Plan *plan,
                   const SureId *ids, const SureGame *game, const SureGameDef *defs)
{
    *company = (Company){.watches = watches, .players = players, .count = players};
    for (int i = 0; i < players; i++) {
        company->members[i] = (Member){
            .layers = defs[i].layers, .mask = defs[i].rules->body.def.mask, .placed = true};
    }
    for (int i = 0; i < plan->shape_count; i++) {
        const SureThing *thing = plan_thing(plan, &plan->shapes[i]);
        if (thing && thing->kind == SURE_THING_CRATE && company->count < COMPANY_MEMBERS) {
            const SureVec2 *corners = plan->shapes[i].points;
            company->crates[company->count] =
                (Crate){.id = ids[i],
                        .thing = thing,
                        .home = {corners[0].x, corners[0].y, corners[1].x, corners[1].y},
                        .lasts = thing->on == 0 && !thing->while_set[0] && !thing->until_set[0]};
            company->members[company->count++] =
                (Member){.layers = 1, .mask = UINT32_MAX, .steepest = CRATE_STEEPEST};
        }
    }
    find_crates(company, game, defs, true);
    for (int i = 0; i < players; i++) {
        watches[i].in_company = company->count > 1;
    }
}

bool company_has_crate_in(const Company *company, const OraclePiece *piece, double shrink)
{
    for (int i = company->players; i < company->count; i++) {
        const Crate *crate = &company->crates[i];
        Figure figure = {extent_grown(crate->now, -shrink), 0};
        if (crate->weighs &&
            oracle_piece_meets(piece, figure_framed(figure, world_to_oracle(company)))) {
            return true;
        }
    }
    return false;
}
