#include "scenes/ledger.h"

#include "scenes/step.h"

#include <string.h>

// Just under and just over the skin, so that rounding decides nothing at exactly that depth.
#define UNDER_SKIN (0.99 * STEP_SKIN)
#define OVER_SKIN (1.01 * STEP_SKIN)

static LedgerEntry *entries_end(Ledger *ledger)
{
    return ledger->entries + ledger->count;
}

static SureTick ticks_in(const Ledger *ledger, double seconds)
{
    return seconds > 0 ? (SureTick)fmax(round(seconds * ledger->watch->rules->tick_rate), 1) : 0;
}

// When a timer that starts now runs out; 0 for one of no length.
static SureTick tick_after(const Ledger *ledger, double seconds)
{
    return seconds > 0 ? ledger->watch->tick + ticks_in(ledger, seconds) : 0;
}

static bool is_set(Ledger *ledger, const char *flag)
{
    if (strcmp(flag, "all") != 0) {
        return ledger->flags[flag[0] - 'a'];
    }
    bool all = true;
    for (LedgerEntry *entry = ledger->entries; entry < entries_end(ledger); entry++) {
        all = all && (entry->gone || entry->thing->kind != SURE_THING_PICKUP);
    }
    return all;
}

static bool is_due(Ledger *ledger, const LedgerEntry *entry, SureTick tick)
{
    const SureThing *thing = entry->thing;
    SureTick on = ticks_in(ledger, thing->on);
    SureTick round = on + ticks_in(ledger, thing->off);
    return !entry->gone && (!thing->while_set[0] || is_set(ledger, thing->while_set)) &&
           !(thing->until_set[0] && is_set(ledger, thing->until_set)) &&
           (round == 0 || (tick + ticks_in(ledger, thing->phase)) % round < on);
}

// Of a hero in its own frame.
static Figure figure_of(const Ledger *ledger, const SureCharacter *hero, double shrink)
{
    return watch_figure(ledger->watch, hero, shrink);
}

static Frame world_to_oracle(const Ledger *ledger)
{
    return frame_inverse(frame_of(ledger->watch->hero.gravity));
}

static bool is_switch_under_crate(const Ledger *ledger, const LedgerEntry *entry, double shrink)
{
    return entry->thing->kind == SURE_THING_SWITCH &&
           company_has_crate_in(&ledger->company, entry->piece, shrink);
}

// A switch's flag is set while a crate is in it. Then it is cleared, or its time starts to run.
static void hold_switches(Ledger *ledger)
{
    SureTick now = ledger->watch->tick;
    bool held[LEDGER_FLAGS] = {false};
    const LedgerEntry *left[LEDGER_FLAGS] = {
        NULL}; // The first that was pressed, and is still there.
    for (LedgerEntry *entry = ledger->entries; entry < entries_end(ledger); entry++) {
        if (entry->thing->kind != SURE_THING_SWITCH) {
            continue;
        }
        int flag = entry->thing->sets[0] - 'a';
        if (!left[flag] && entry->pressed && is_due(ledger, entry, now - 1)) {
            left[flag] = entry;
        }
        entry->pressed =
            is_switch_under_crate(ledger, entry, UNDER_SKIN) && is_due(ledger, entry, now);
        held[flag] |= entry->pressed;
        ledger->unsure |= entry->pressed && !is_switch_under_crate(ledger, entry, OVER_SKIN);
    }
    for (int i = 0; i < LEDGER_FLAGS; i++) {
        if (held[i] || ledger->held[i]) {
            double time_left = !held[i] && left[i] ? left[i]->thing->time : 0;
            ledger->flags[i] = held[i] || time_left > 0;
            ledger->flag_ends[i] = tick_after(ledger, time_left);
        }
        ledger->held[i] = held[i];
    }
}

const char *ledger_start(Ledger *ledger, Watch *watch, const Plan *plan, const SureGameDef *def,
                         const SureId *ids, const SureGame *game, bool placed)
{
    // The things are not entered yet, so the start is judged here and not by the watch.
    (void)watch_start(watch, plan, def->rules, &game->hero, placed);
    *ledger = (Ledger){.watch = watch, .def = def, .placed = true};
    for (int i = 0; i < plan->shape_count; i++) {
        if (plan->shapes[i].thing && watch->oracle.pieces[i].kind != SURE_THING_CRATE) {
            ledger->entries[ledger->count++] =
                (LedgerEntry){.thing = plan_thing(plan, &plan->shapes[i]),
                              .piece = &watch->oracle.pieces[i],
                              .id = ids[i]};
        }
    }
    for (LedgerEntry *entry = ledger->entries; entry < entries_end(ledger); entry++) {
        entry->piece->absent = !is_due(ledger, entry, 0);
    }
    company_start(&ledger->company, watch, 1, plan, ids, game, def);
    hold_switches(ledger);
    Figure figure = figure_of(ledger, &watch->hero, ALWAYS_TOLERANCE);
    return placed && oracle_meets(&watch->oracle, ORACLE_SOLIDS, figure) ? "buried without a report"
                                                                         : NULL;
}

static bool has_body_in(const Ledger *ledger, const OraclePiece *piece, double shrink)
{
    return oracle_piece_meets(piece, figure_of(ledger, &ledger->watch->hero, shrink)) ||
           company_has_crate_in(&ledger->company, piece, shrink);
}

bool ledger_prepare(Ledger *ledger)
{
    const Watch *watch = ledger->watch;
    ledger->start = watch->hero;
    ledger->appeared = ledger->waiting = 0;
    for (LedgerEntry *entry = ledger->entries; entry < entries_end(ledger); entry++) {
        OraclePiece coming = *entry->piece;
        SureVec2 next = plan_offset(&coming.shape, (double)(watch->tick + 1) * watch->rules->dt);
        bool wraps = oracle_piece_wraps(&coming, coming.offset, next);
        coming.offset = wraps ? next : coming.offset;
        bool there = is_due(ledger, entry, watch->tick + 1);
        // A solid that is there already stays, however the hero stands to it.
        bool appears =
            coming.absent || wraps || ledger->placed || (watch->hero.mover.flags & STEP_TRAPPED);
        if (there && appears && coming.shape.role == SURE_ROLE_SOLID) {
            there = !has_body_in(ledger, &coming, UNDER_SKIN);
            if (!there && !has_body_in(ledger, &coming, OVER_SKIN)) {
                return false;
            }
            ledger->appeared += there && coming.absent;
            ledger->waiting += !there;
        }
        entry->piece->changed =
            wraps || there == coming.absent || (ledger->placed && watch->tick > 0);
        entry->piece->absent = !there;
        if (wraps) { // What stood at the end of its path has lost it.
            ledger->watch->quiet_ticks = 0;
        }
    }
    ledger->placed = false;
    return true;
}

const char *ledger_move(Ledger *ledger, SureButtons buttons, const SureCharacter *moved,
                        const SureStepResult *move_result, const SureGame *game,
                        const SureStepResult *result)
{
    company_follow_player(&ledger->company, 0, buttons, moved, move_result);
    company_follow_crates(&ledger->company, game, ledger->def, result->events & SURE_EVENT_RESPAWN);
    const char *fault = watch_step(ledger->watch, buttons, moved, move_result);
    fault = fault ? fault : company_judge(&ledger->company);
    ledger->company.members[0].placed = (result->events & SURE_EVENT_RESPAWN) ||
                                        (result->things.events & 1U << SURE_THING_EVENT_PORTAL);
    // What has just been put somewhere may be in the way of a turn.
    for (int i = 1; i < ledger->company.count; i++) {
        const Crate *crate = &ledger->company.crates[i];
        ledger->watch->in_company |=
            crate->present && (crate->placed || ledger->company.members[0].placed);
    }
    return fault;
}

static bool is_reported(const SureStepResult *result, const LedgerEntry *entry)
{
    for (int i = 0; i < result->things.count; i++) {
        if (result->things.list[i].thing.index == entry->id.index) {
            return true;
        }
    }
    return false;
}

static bool has_contact(const SureStepResult *result, const LedgerEntry *entry, SureSide side)
{
    for (int i = 0; i < result->move.contact_count; i++) {
        const SureContact *contact = &result->move.contacts[i];
        if (contact->piece.id.index == entry->id.index && contact->side == side) {
            return true;
        }
    }
    return false;
}

// Whether a thing was there, and no further from the move than that and the assists are long.
static bool was_in_reach(const Ledger *ledger, const LedgerEntry *entry, const SureMoveResult *move)
{
    const SureBodyDef *body = &ledger->watch->rules->body.def;
    Frame flip = frame_between(ledger->start.gravity, ledger->watch->hero.gravity);
    SureVec2 from = frame_apply(flip, ledger->start.mover.position);
    Extent way = extent_including(EXTENT_EMPTY, from);
    way = extent_including(way, ledger->watch->hero.mover.position);
    for (int i = 0; i < move->contact_count; i++) {
        way =
            extent_including(way, frame_apply(world_to_oracle(ledger), move->contacts[i].position));
    }
    double reach = hypot(way.right - way.left, way.bottom - way.top) + body->step_up + body->snap +
                   body->ledge_assist + body->corner_correction + body->crush_escape +
                   oracle_piece_speed(entry->piece) * ledger->watch->rules->dt + ALWAYS_TOLERANCE;
    return !entry->piece->absent &&
           (oracle_piece_meets(entry->piece, figure_at(body, from, -reach)) ||
            oracle_piece_meets(entry->piece, figure_of(ledger, &ledger->watch->hero, -reach)));
}

static bool ends_inside(const Ledger *ledger, const LedgerEntry *entry, double shrink)
{
    return !entry->piece->absent &&
           oracle_piece_meets(entry->piece, figure_of(ledger, &ledger->watch->hero, shrink));
}

static void set_flag(Ledger *ledger, const char *name, bool value, double seconds)
{
    if (name[0]) {
        ledger->flags[name[0] - 'a'] = value;
        ledger->flag_ends[name[0] - 'a'] = tick_after(ledger, seconds);
    }
}

// Whether a portal has put the hero in a switch. After a respawn in the same step, only the
// portal's target says where that was.
static bool arrived_in_switch(Ledger *ledger, const LedgerEntry *entry,
                              const SureStepResult *result)
{
    const SureBodyDef *body = &ledger->watch->rules->body.def;
    for (LedgerEntry *portal = ledger->entries; portal < entries_end(ledger); portal++) {
        if (portal->thing->kind == SURE_THING_PORTAL && is_reported(result, portal)) {
            SureVec2 target = frame_apply(world_to_oracle(ledger), portal->thing->target);
            bool moved_on = (result->events & SURE_EVENT_RESPAWN) ||
                            ledger->end.gravity != ledger->watch->hero.gravity;
            Figure arrival = moved_on ? figure_at(body, target, -body->height)
                                      : figure_of(ledger, &ledger->end, -ALWAYS_TOLERANCE);
            return entry->thing->kind == SURE_THING_SWITCH && !entry->piece->absent &&
                   oracle_piece_meets(entry->piece, arrival);
        }
    }
    return false;
}

static bool flag_moves_a_switch(Ledger *ledger, const char *flag)
{
    bool moves = false;
    for (LedgerEntry *entry = ledger->entries; entry < entries_end(ledger); entry++) {
        const SureThing *thing = entry->thing;
        moves =
            moves || (thing->kind == SURE_THING_SWITCH &&
                      (strcmp(thing->while_set, flag) == 0 || strcmp(thing->until_set, flag) == 0));
    }
    return moves;
}

static bool flag_removes_a_crate(const Ledger *ledger, const char *flag)
{
    const Company *company = &ledger->company;
    bool removes = false;
    for (int i = company->players; i < company->count; i++) {
        const Crate *crate = &company->crates[i];
        removes = removes || (!crate->present && strcmp(crate->thing->until_set, flag) == 0);
    }
    return removes;
}

// Enters one thing that the step says happened.
static const char *enter_happening(Ledger *ledger, LedgerEntry *entry, const SureStepResult *result)
{
    const SureThing *thing = entry->thing;
    if (thing->kind == SURE_THING_CRUMBLE) {
        return NULL; // The ledger times those itself.
    }
    if (thing->kind == SURE_THING_SWITCH && ledger->held[thing->sets[0] - 'a']) {
        return "a switch that a crate holds down was entered";
    }
    if (thing->kind == SURE_THING_SWITCH && flag_removes_a_crate(ledger, thing->sets)) {
        ledger->unsure = true; // That crate may have entered it, and is no longer shown there.
        return NULL;
    }
    if (is_switch_under_crate(ledger, entry, UNDER_SKIN) &&
        !(result->events & SURE_EVENT_RESPAWN)) {
        // Whoever entered it, the crate holds it now; unless the hero's entry took a switch away.
        ledger->unsure |=
            was_in_reach(ledger, entry, &result->move) && flag_moves_a_switch(ledger, thing->sets);
        return NULL;
    }
    if (!was_in_reach(ledger, entry, &result->move) && !arrived_in_switch(ledger, entry, result)) {
        return "met a thing that was out of reach, or not there";
    }
    if (thing->kind == SURE_THING_SWITCH) {
        set_flag(ledger, thing->sets, thing->time > 0 || !is_set(ledger, thing->sets), thing->time);
    } else if (thing->kind != SURE_THING_SPRING && thing->kind != SURE_THING_PORTAL) {
        set_flag(ledger, thing->sets, true, 0);
        entry->gone = true;
        entry->due = tick_after(ledger, thing->time);
    }
    return NULL;
}

static void run_timers(Ledger *ledger, const SureStepResult *result)
{
    SureTick now = ledger->watch->tick;
    for (int i = 0; i < LEDGER_FLAGS; i++) {
        ledger->flags[i] = ledger->flags[i] && ledger->flag_ends[i] != now;
    }
    const SureCharacter *hero = &ledger->watch->hero;
    bool slides = hero->state == SURE_STATE_WALL_SLIDE;
    for (LedgerEntry *entry = ledger->entries; entry < entries_end(ledger); entry++) {
        if (entry->thing->kind == SURE_THING_CRUMBLE && !entry->gone && entry->due == 0 &&
            (has_contact(result, entry, SURE_SIDE_FLOOR) ||
             (hero->state == SURE_STATE_HANG && hero->ledge.index == entry->id.index) ||
             (slides && has_contact(result, entry, SURE_SIDE_WALL)))) {
            entry->due = now + ticks_in(ledger, entry->thing->delay);
        }
        if (entry->due == now) {
            entry->gone = !entry->gone;
            entry->due = entry->gone ? tick_after(ledger, entry->thing->time) : 0;
        }
    }
}

static void enter_respawn(Ledger *ledger)
{
    for (LedgerEntry *entry = ledger->entries; entry < entries_end(ledger); entry++) {
        SureThingKind kind = entry->thing->kind;
        if (kind == SURE_THING_CRUMBLE || kind == SURE_THING_REFILL || kind == SURE_THING_ENEMY) {
            entry->gone = false;
            entry->due = 0;
        }
    }
    for (int i = 0; i < LEDGER_FLAGS; i++) {
        ledger->flags[i] = ledger->flags[i] && ledger->flag_ends[i] == 0 && !ledger->held[i];
        ledger->flag_ends[i] = 0;
        ledger->held[i] = false;
    }
    ledger->placed = true;
    ledger->watch->placed_tick = ledger->watch->tick;
}

// What the winds and the gravity zones that the hero may be in can do to the next step.
static Weather forecast(Ledger *ledger)
{
    Weather weather = {.least_gravity = 1, .most_gravity = 1};
    for (LedgerEntry *entry = ledger->entries; entry < entries_end(ledger); entry++) {
        const SureThing *thing = entry->thing;
        if (thing->keep || ends_inside(ledger, entry, -ALWAYS_TOLERANCE)) {
            weather.wind = extent_including(
                weather.wind, frame_apply(world_to_oracle(ledger), (SureVec2){thing->x, thing->y}));
            weather.least_gravity = fmin(weather.least_gravity, thing->scale);
            weather.most_gravity = fmax(weather.most_gravity, thing->scale);
        }
    }
    return weather;
}

static const char *check_nothing_is_missed(Ledger *ledger, const SureStepResult *result)
{
    bool left_early = result->things.events & 1U << SURE_THING_EVENT_PORTAL;
    for (LedgerEntry *entry = ledger->entries; entry < entries_end(ledger); entry++) {
        SureThingKind kind = entry->thing->kind;
        bool met = is_reported(result, entry) ||
                   (kind == SURE_THING_ENEMY && (result->events & SURE_EVENT_HAZARD));
        if ((kind == SURE_THING_PICKUP || kind == SURE_THING_KEY || kind == SURE_THING_ENEMY) &&
            !met && !left_early && ends_inside(ledger, entry, ALWAYS_TOLERANCE)) {
            return "is in a pickup or an enemy, and nothing happened";
        }
    }
    return NULL;
}

// Only a solid can be due and yet not there.
static const char *check_game_agrees(Ledger *ledger, const SureGame *game)
{
    for (LedgerEntry *entry = ledger->entries; entry < entries_end(ledger); entry++) {
        bool may_wait = entry->piece->shape.role == SURE_ROLE_SOLID &&
                        (oracle_piece_meets(entry->piece, figure_of(ledger, &ledger->end, 0)) ||
                         company_has_crate_in(&ledger->company, entry->piece, 0));
        bool due = is_due(ledger, entry, game->tick);
        if (sure_game_thing(game, ledger->def, entry->id).present != due && !(due && may_wait)) {
            return "the game and the ledger differ on what is there";
        }
    }
    return NULL;
}

// The oracle has the things as they were during the move. This hides those that have gone since,
// or with `between_steps` shows them as a view of the game would. It returns what restore_things
// needs.
static uint64_t update_things(Ledger *ledger, bool between_steps)
{
    uint64_t were_absent = 0;
    for (int i = 0; i < ledger->count; i++) {
        const LedgerEntry *entry = &ledger->entries[i];
        OraclePiece *piece = entry->piece;
        were_absent |= (uint64_t)piece->absent << i;
        piece->absent = between_steps ? !is_due(ledger, entry, ledger->watch->tick) ||
                                            has_body_in(ledger, piece, STEP_SKIN)
                                      : piece->absent || entry->gone;
    }
    return were_absent;
}

static void restore_things(Ledger *ledger, uint64_t were_absent)
{
    for (int i = 0; i < ledger->count; i++) {
        ledger->entries[i].piece->absent = were_absent >> i & 1;
    }
}

const char *ledger_turn_by_code(Ledger *ledger, const SureCharacter *before,
                                const SureCharacter *after, SureGravity wanted)
{
    uint64_t were_absent = update_things(ledger, true);
    const char *fault = watch_turn_by_code(ledger->watch, before, after, wanted);
    restore_things(ledger, were_absent);
    return fault;
}

// The gravity that a zone turns to, as a bit; or 0.
static unsigned pull_of(const SureThing *thing)
{
    static const SureGravity ways[] = {SURE_GRAVITY_UP, SURE_GRAVITY_RIGHT, SURE_GRAVITY_DOWN,
                                       SURE_GRAVITY_LEFT};
    bool turns = thing->kind == SURE_THING_GRAVITY && thing->direction >= 0;
    return turns ? 1U << ways[(int)thing->direction / 90 % 4] : 0;
}

// A hero turns only to a gravity that it has had, or that of a zone that it has come to. The first
// zone that turns it in each life must do so at once, if it is alone there and there is room.
static const char *enter_gravity(Ledger *ledger, const SureStepResult *result)
{
    Watch *watch = ledger->watch;
    unsigned near = 0;
    unsigned inside = 0;
    for (LedgerEntry *entry = ledger->entries; entry < entries_end(ledger); entry++) {
        unsigned pull = pull_of(entry->thing);
        near |= pull && was_in_reach(ledger, entry, &result->move) ? pull : 0;
        inside |= pull && ends_inside(ledger, entry, ALWAYS_TOLERANCE) ? pull : 0;
    }
    unsigned known = ledger->pulls_entered | 1U << SURE_GRAVITY_DOWN;
    ledger->pulls_entered |= inside;
    ledger->gravities |= near | 1U << ledger->start.gravity | 1U << watch->hero.gravity;
    if (result->events & SURE_EVENT_RESPAWN) {
        ledger->gravities = ledger->pulls_entered = 0;
        return ledger->end.gravity == SURE_GRAVITY_DOWN ? NULL : "a respawn left gravity turned";
    }
    if (!(ledger->gravities >> ledger->end.gravity & 1)) {
        return "gravity turned with no zone to turn it";
    }
    if (result->things.events & 1U << SURE_THING_EVENT_PORTAL) {
        return NULL; // It was judged where it arrived.
    }
    if (ledger->end.gravity != watch->hero.gravity) {
        return watch_turn(watch, &ledger->end);
    }
    for (int gravity = 0; gravity <= SURE_GRAVITY_RIGHT; gravity++) {
        if (inside == 1U << gravity && near == inside && !(known & inside) &&
            ledger->gravities == (inside | 1U << SURE_GRAVITY_DOWN) &&
            watch->hero.gravity != gravity && watch_has_room_to_turn(watch, gravity)) {
            return "a zone did not turn gravity";
        }
    }
    return NULL;
}

const char *ledger_enter(Ledger *ledger, const SureGame *game, const SureStepResult *result)
{
    Watch *watch = ledger->watch;
    ledger->end = watch_view(&game->hero);
    const char *fault = check_nothing_is_missed(ledger, result);
    run_timers(ledger, result);
    for (int i = 0; !fault && i < result->things.count; i++) {
        for (LedgerEntry *entry = ledger->entries; entry < entries_end(ledger); entry++) {
            if (entry->id.index == result->things.list[i].thing.index) {
                fault = enter_happening(ledger, entry, result);
            }
        }
    }
    watch->weather = forecast(ledger);
    uint64_t were_absent = update_things(ledger, false);
    if (result->events & SURE_EVENT_RESPAWN) {
        enter_respawn(ledger);
    } else if ((result->things.events & 1U << SURE_THING_EVENT_PORTAL) &&
               oracle_meets(&watch->oracle, ORACLE_SOLIDS,
                            figure_of(ledger, &ledger->end, ALWAYS_TOLERANCE))) {
        fault = "a portal put the hero inside a solid";
    }
    fault = fault ? fault : enter_gravity(ledger, result);
    restore_things(ledger, were_absent);
    hold_switches(ledger);
    if (result->events & (SURE_EVENT_THING | SURE_EVENT_RESPAWN)) {
        watch_place(watch, &ledger->end);
    }
    // With no safe place anywhere, a respawn may bury the hero. respawns.c judges that.
    if (ledger->placed &&
        oracle_meets(&watch->oracle, ORACLE_SOLIDS, figure_of(ledger, &ledger->end, UNDER_SKIN))) {
        watch->hero.mover.flags |= SURE_MOVER_STUCK;
    }
    return fault || ledger->unsure ? fault : check_game_agrees(ledger, game);
}
