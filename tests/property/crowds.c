// The playing of a trial with several players: before the oracle, and side by side with the same
// players in another order.
#include "property/trial.h"
#include "surefoot/crowd.h"

#include <stdio.h>
#include <stdlib.h>

// A player is told to respawn about once in this many ticks, besides when it is crushed.
#define RESPAWN_ODDS 300

// A player's last move, before any respawn.
typedef struct Moved {
    SureCharacter hero;
    SureStepResult result;
    int player;
    uint64_t seed;
} Moved;

// A crowd that is being played. Player i of the trial has the place `seats[i]` in it.
typedef struct Party {
    SureCrowd *crowd;
    int players;
    int seats[TRIAL_PLAYERS];
    SureRules rules[TRIAL_PLAYERS];
    Moved moved[TRIAL_PLAYERS];
    SureGame games[TRIAL_PLAYERS];
    SureGameDef defs[TRIAL_PLAYERS];
    SureButtons buttons[TRIAL_PLAYERS];
    const SureStepResult *results;
} Party;

static void step_and_note(SureCharacter *hero, const SureRules *rules, const SureWorld *world,
                          SureTick tick, SureButtons buttons, SureStepResult *result, void *context)
{
    Moved *moved = context;
    sure_character_step(hero, rules, world, tick, buttons, result);
    moved->hero = *hero;
    moved->result = *result;
}

// A hazard that strikes at random, wherever the player is.
static void strike_now_and_then(SureGame *game, const SureGameDef *def, SureButtons buttons,
                                SureStepResult *result)
{
    (void)buttons;
    const Moved *moved = def->context;
    Dice dice = {(moved->seed * TRIAL_PLAYERS + (uint64_t)moved->player) * TRIAL_TICKS +
                 (uint64_t)game->tick};
    result->events |= dice_one_in(&dice, RESPAWN_ODDS) ? SURE_EVENT_HAZARD : 0;
}

static void party_start(Party *party, const Trial *trial, const SureWorld *world, bool reversed)
{
    party->players = 1 + trial->friend_count;
    party->crowd = sure_crowd_create(party->players, NULL, NULL);
    for (int i = 0; i < party->players; i++) {
        const Friend *other = i ? &trial->friends[i - 1] : NULL;
        int seat = party->seats[i] = reversed ? party->players - 1 - i : i;
        if (!party->crowd ||
            !sure_rules_prepare(&party->rules[seat], other ? &other->tuning : &trial->tuning,
                                trial->tick_rate, NULL)) {
            abort();
        }
        SureGameDef *def = &party->defs[seat];
        *def =
            sure_game_def_default(&party->rules[seat], world, other ? other->spawn : trial->spawn);
        def->layers = other ? other->layers : 1;
        def->step = step_and_note;
        def->rule = strike_now_and_then;
        def->context = &party->moved[seat];
        party->moved[seat].player = i;
        party->moved[seat].seed = trial->seed;
    }
    (void)sure_crowd_init(party->crowd, party->games, party->defs, NULL);
}

static void party_step(Party *party, const Trial *trial, int tick)
{
    for (int i = 0; i < party->players; i++) {
        party->buttons[party->seats[i]] =
            (i ? trial->friends[i - 1].input : trial->input)[tick - 1];
    }
    party->results = sure_crowd_step(party->crowd, party->games, party->defs, party->buttons);
}

static bool same_place(SureVec2 a, SureVec2 b)
{
    return a.x == b.x && a.y == b.y;
}

static bool are_flush(Figure one, Figure other)
{
    Extent a = extent_grown(one.core, one.radius);
    Extent b = extent_grown(other.core, other.radius);
    bool overlap = a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
    return overlap && (a.top == b.top || a.left == b.left || a.right == b.right);
}

// Two who pass through each other can have their heads or their sides at the very same place, and
// then only their numbers part them.
static bool has_exact_tie(const Company *company)
{
    bool tie = false;
    for (int i = 0; i < company->players; i++) {
        for (int j = 0; j < i; j++) {
            const Member *a = &company->members[i];
            const Member *b = &company->members[j];
            tie = tie || are_flush(a->from, b->from) || are_flush(a->to, b->to);
        }
    }
    return tie;
}

// No difference is excused, however small.
static const char *compare_parties(const Party *party, const Party *other)
{
    bool same = true;
    for (int i = 0; i < party->players; i++) {
        const SureCharacter *one = &party->games[party->seats[i]].hero;
        const SureCharacter *two = &other->games[other->seats[i]].hero;
        same = same && same_place(one->mover.position, two->mover.position) &&
               one->state == two->state;
    }
    for (int i = 0; i < SURE_MAX_CRATES; i++) {
        same = same && same_place(party->games->crates.offset[i], other->games->crates.offset[i]);
    }
    return same ? NULL : "the paths with the players in another order differ";
}

// With no safe place anywhere, a respawn may bury a player. respawns.c judges that.
static void follow_respawn(Company *company, int player, const SureCharacter *hero)
{
    Watch *watch = &company->watches[player];
    watch_place(watch, hero);
    watch->placed_tick = watch->tick;
    company->members[player].placed = true;
    if (oracle_meets(&watch->oracle, ORACLE_SOLIDS, watch_figure(watch, hero, 0))) {
        watch->hero.mover.flags |= SURE_MOVER_STUCK;
    }
}

static const char *judge_tick(Company *company, const Party *party, Tally *tally)
{
    bool put_back = false;
    for (int i = 0; i < party->players; i++) {
        const Moved *moved = &party->moved[i];
        company_follow_player(company, i, party->buttons[i], &moved->hero, &moved->result);
        put_back = put_back || (party->results[i].events & SURE_EVENT_RESPAWN);
    }
    company_follow_crates(company, party->games, party->defs, put_back);
    const char *fault = NULL;
    for (int i = 0; !fault && i < party->players; i++) {
        const Moved *moved = &party->moved[i];
        fault = watch_step(&company->watches[i], party->buttons[i], &moved->hero, &moved->result);
        tally_meeting(tally, company, i, &moved->hero, &moved->result);
        tally->of[COUNT_CROWD_STEPS]++;
    }
    fault = fault ? fault : company_judge(company);
    for (int i = 0; i < party->players; i++) {
        if (party->results[i].events & SURE_EVENT_RESPAWN) {
            follow_respawn(company, i, &party->games[i].hero);
            tally->of[COUNT_CROWD_RESPAWNS]++;
        }
    }
    return fault;
}

Verdict trial_judge_crowd(const Trial *trial, Tally *tally)
{
    static _Thread_local Party party;
    static _Thread_local Party reversed;
    Watch *watches = malloc(TRIAL_PLAYERS * sizeof *watches);
    if (!watches) {
        abort();
    }
    Play play;
    play_start(&play, trial);
    party_start(&party, trial, play.world, false);
    party_start(&reversed, trial, play.world, true);
    Verdict verdict = {NULL, 0};
    for (int i = 0; i < party.players; i++) {
        const SureCharacter *hero = &party.games[i].hero;
        bool placed = sure_game_init(&play.game, &party.defs[i]);
        const char *fault = watch_start(&watches[i], &trial->plan, &party.rules[i], hero, placed);
        verdict.fault = verdict.fault ? verdict.fault : fault;
    }
    Company company;
    company_start(&company, watches, party.players, &trial->plan, play.ids, party.games,
                  party.defs);
    bool tied = false;
    while (!verdict.fault && verdict.tick < trial->ticks) {
        party_step(&party, trial, ++verdict.tick);
        verdict.fault = judge_tick(&company, &party, tally);
        tied = tied || has_exact_tie(&company);
        if (!verdict.fault && !tied) {
            party_step(&reversed, trial, verdict.tick);
            verdict.fault = compare_parties(&party, &reversed);
            tally->of[COUNT_RENUMBERED]++;
        }
    }
    sure_crowd_destroy(party.crowd);
    sure_crowd_destroy(reversed.crowd);
    sure_world_destroy(play.world);
    free(watches);
    return verdict;
}

void trial_trace_crowd(const Trial *trial)
{
    static Party party;
    Play play;
    play_start(&play, trial);
    party_start(&party, trial, play.world, false);
    for (int tick = 1; tick <= trial->ticks; tick++) {
        party_step(&party, trial, tick);
        for (int i = 0; i < party.players; i++) {
            print_character(&party.moved[i].hero, &party.moved[i].result, tick);
            if (party.results[i].events & SURE_EVENT_RESPAWN) {
                (void)puts("      and respawned");
            }
        }
        print_crates(party.games);
    }
    sure_crowd_destroy(party.crowd);
    sure_world_destroy(play.world);
}
