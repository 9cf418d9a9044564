// The dear part of a margin is the whole search that fails just beyond its end. So the stages first
// get rough margins, each only as far as the tightest so far, which for most is one short trial.
// Then the tightest alone gets its exact margin. If that turns out wider, the others are tried
// again.
#include "check/game_margin.h"

#include "base/assert.h"
#include "platform/parallel.h"
#include "reach/notches.h"
#include "reach/progress.h"

#include <limits.h>
#include <stdlib.h>

enum {
    // Batches of rough margins double up to this. It does not follow the number of cores, since the
    // answer must not.
    LARGEST_BATCH = 32,
    STEPS_BETWEEN_LOOKS = 200000
};

typedef struct Member {
    Stage *stage;
    MarginSide side;        // from its latest margin, with no runs. It has routes at `side.notch`.
    SureReachStatus status; // of that margin
    int exact;              // the notch that its exact margin got to, or -1
} Member;

// The work on one side of a margin.
typedef struct Sweep {
    CheckOptions options;
    const SureTunable *tunable;
    Member *members;
    int count;
    MarginScope scope;
    Member *batch[LARGEST_BATCH];
    int batch_size;
    SureReachStatus status;
} Sweep;

static void find_margin(int index, void *context)
{
    const Sweep *sweep = context;
    Member *member = sweep->batch[index];
    CheckOptions options = sweep->options;
    if (sweep->batch_size > 1) {
        int threads = options.survey.threads;
        options.survey.memory_limit /=
            (size_t)(sweep->batch_size < threads ? sweep->batch_size : threads);
        options.survey.threads = 1;
    }
    Survey *survey = stage_open(member->stage, &options);
    Margin *margin = survey ? margin_create(survey, sweep->tunable->key, NULL) : NULL;
    member->status = SURE_REACH_OUT_OF_MEMORY;
    if (margin) {
        margin_narrow(margin, sweep->scope);
        while (margin_advance(margin, STEPS_BETWEEN_LOOKS)) {
            progress_show("The margin of %s: %.1f million steps in a stage", sweep->tunable->key,
                          (double)margin_result(margin)->steps / 1e6);
        }
        member->status = margin_result(margin)->status;
        member->side = margin_result(margin)->sides[sweep->scope.side];
        member->side.runs = (Runs){0};
    }
    margin_destroy(margin);
    stage_close(survey);
}

static void run_batch(Sweep *sweep)
{
    parallel_run(sweep->batch_size, sweep->options.survey.threads, find_margin, sweep);
    for (int i = 0; i < sweep->batch_size; i++) {
        if (sweep->batch[i]->status != SURE_REACH_FINISHED) {
            sweep->status = sweep->batch[i]->status;
        }
    }
}

// Later stages tend to be harder, so they come first. Every stage has its own routes at notch 0.
// One whose exact margin got to the bound cannot be the tightest.
static bool fill_batch(Sweep *sweep, int bound, int most)
{
    int notch = sweep->scope.last;
    sweep->batch_size = 0;
    for (int i = sweep->count - 1; notch > 0 && i >= 0 && sweep->batch_size < most; i--) {
        Member *member = &sweep->members[i];
        if (member->side.notch != notch && member->exact != bound) {
            sweep->batch[sweep->batch_size++] = member;
        }
    }
    return sweep->batch_size > 0;
}

// Lowers `*bound` to the end of the range, if that is nearer. Returns the stage that seems to stop
// furthest short of it, or NULL when every stage has routes there.
static Member *find_tightest(Sweep *sweep, int *bound)
{
    Member *tightest = NULL;
    sweep->scope.last = *bound;
    sweep->scope.is_rough = true;
    for (int most = 1; sweep->status == SURE_REACH_FINISHED && fill_batch(sweep, *bound, most);) {
        sweep->scope.leaps = sweep->scope.last != INT_MAX;
        run_batch(sweep);
        for (int i = 0; i < sweep->batch_size; i++) {
            Member *member = sweep->batch[i];
            if (member->side.notch >= sweep->scope.last) {
                continue;
            }
            sweep->scope.last = member->side.notch;
            if (member->side.limit == LIMIT_RANGE) {
                *bound = member->side.notch;
            } else {
                tightest = member;
            }
        }
        most = most < LARGEST_BATCH ? 2 * most : most;
    }
    return tightest;
}

// What is known of a side that was cut short: the least that every stage got to.
static MarginSide shortest_side(const Sweep *sweep)
{
    MarginSide side = sweep->members[0].side;
    for (int i = 1; i < sweep->count; i++) {
        if (sweep->members[i].side.notch < side.notch) {
            side = sweep->members[i].side;
        }
    }
    side.limit = LIMIT_UNKNOWN;
    return side;
}

// Each turn either brings the bound in, or shows for good that one more stage gets to it.
static void find_side(Sweep *sweep, GameMargin *margin, int index)
{
    MarginSide *side = &margin->result.sides[index];
    if (side->limit == LIMIT_RANGE) {
        return;
    }
    for (int i = 0; i < sweep->count; i++) {
        sweep->members[i].side = *side;
        sweep->members[i].exact = -1;
    }
    sweep->scope.side = index;
    int bound = INT_MAX;
    for (Member *tightest = find_tightest(sweep, &bound);
         tightest && sweep->status == SURE_REACH_FINISHED;
         tightest = find_tightest(sweep, &bound)) {
        sweep->scope = (MarginScope){.side = index, .last = bound};
        sweep->batch[0] = tightest;
        sweep->batch_size = 1;
        run_batch(sweep);
        tightest->exact = tightest->side.notch;
        if (tightest->exact < bound && tightest->side.limit != LIMIT_RANGE) {
            *side = tightest->side;
            margin->limiters[index] = tightest->stage;
        }
        bound = tightest->exact;
    }
    if (sweep->status != SURE_REACH_FINISHED) {
        *side = shortest_side(sweep);
        margin->limiters[index] = NULL;
    } else if (!margin->limiters[index]) {
        SURE_ASSERT(bound == 0 || sweep->members[0].side.notch == bound);
        *side = sweep->members[0].side;
    }
}

// The sides as they are before any work, which are the same in every stage of the sweep.
static bool start_margin(Sweep *sweep, GameMargin *margin)
{
    *margin = (GameMargin){.first = sweep->members[0].stage, .stage_count = sweep->count};
    Survey *survey = stage_open(sweep->members[0].stage, &sweep->options);
    Margin *start = survey ? margin_create(survey, sweep->tunable->key, NULL) : NULL;
    if (start) {
        margin->result = *margin_result(start);
    }
    for (int i = 0; i < margin->result.side_count; i++) {
        margin->result.sides[i].runs = (Runs){0};
    }
    margin_destroy(start);
    stage_close(survey);
    return start != NULL;
}

static bool add_margin(GameMargins *margins, Sweep *sweep)
{
    GameMargin *items = realloc(margins->items, ((size_t)margins->count + 1) * sizeof *items);
    if (!items) {
        return false;
    }
    margins->items = items;
    GameMargin *margin = &items[margins->count];
    if (!start_margin(sweep, margin)) {
        return false;
    }
    margins->count++;
    double deadline = sweep->options.deadline;
    margin->result.status = SURE_REACH_FINISHED;
    margin->result.ending = ending_name(SURE_REACH_FINISHED, deadline);
    for (int i = 0; i < margin->result.side_count; i++) {
        sweep->options.deadline = end_of_share(deadline, margin->result.side_count - i);
        sweep->status = SURE_REACH_FINISHED;
        find_side(sweep, margin, i);
        if (sweep->status != SURE_REACH_FINISHED) {
            margin->result.status = sweep->status;
            margin->result.ending = ending_name(sweep->status, sweep->options.deadline);
        }
    }
    sweep->options.deadline = deadline;
    return true;
}

// False for a stage that is not finished, or in which the tunable has no effect.
static bool value_in(const Stage *stage, const SureTunable *tunable, double *value)
{
    return stage_verdict(stage) == STAGE_FINISHED &&
           notches_start(&stage->unscaled, tunable, value, NULL);
}

// Gathers the stages that have a value, unless an earlier one has it too.
static void gather(Sweep *sweep, const Game *game, int first, double value)
{
    sweep->count = 0;
    for (int i = 0; i < game->stage_count; i++) {
        double own;
        if (!value_in(game->stages[i], sweep->tunable, &own) || own != value) {
            continue;
        }
        if (i < first) {
            return;
        }
        sweep->members[sweep->count++].stage = game->stages[i];
    }
}

bool game_margins_add(GameMargins *margins, Game *game, const char *key, double deadline,
                      SureError *error)
{
    Sweep sweep = {.options = game->options,
                   .tunable = sure_tunable_find(key, NULL),
                   .members = calloc((size_t)game->stage_count + 1, sizeof(Member))};
    sweep.options.deadline = deadline;
    bool ok = sweep.members != NULL;
    for (int i = 0; ok && i < game->stage_count; i++) {
        double value;
        if (value_in(game->stages[i], sweep.tunable, &value)) {
            gather(&sweep, game, i, value);
            ok = sweep.count == 0 || add_margin(margins, &sweep);
        }
    }
    progress_clear();
    free(sweep.members);
    return ok || app_fail(error, "out of memory");
}

bool game_margin_check_key(const Game *game, const char *key, SureError *error)
{
    bool ok = sure_tunable_find(key, error) != NULL;
    for (int i = 0; i < game->stage_count; i++) {
        if (game->stages[i]->is_loaded) {
            ok = margin_tunable(&game->stages[i]->unscaled, key, error) != NULL;
            if (ok) {
                break;
            }
        }
    }
    return ok || app_fail(error, "--margin %s: %s", key, error->message);
}
