// The property tests at length, on every core.
//
//     soak [STEPS [FIRST_SEED]]    100 million steps from seed 1, unless told otherwise
//     soak --list ...              the same, but a failure is only named
//     soak --seed SEED             one trial; a failure is shrunk, saved, and traced tick by tick
#define _POSIX_C_SOURCE 200809L // NOLINT(bugprone-reserved-identifier): asks for sysconf

#include "property/trial.h"

#include <pthread.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

// The work is dealt in the same lanes on any machine, so that the totals are the same too.
#define LANES 64

#define DEFAULT_STEPS 100000000

typedef struct Worker {
    pthread_t thread;
    int first_lane, stride;
    uint64_t first_seed;
    long long lane_steps;
    bool shrinks;
    Tally tally;
} Worker;

static _Thread_local volatile uint64_t current_seed;

// A crash is a failure too, and needs its seed. Few calls are safe in a signal handler.
static void name_the_seed(int number)
{
    char text[] = "crashed at seed                     \n";
    uint64_t seed = current_seed;
    for (size_t at = sizeof text - 3; seed > 0; seed /= 10) {
        text[at--] = (char)('0' + seed % 10);
    }
    _exit(write(STDERR_FILENO, text, sizeof text - 1) > 0 ? 128 + number : 1);
}

static long long steps_judged(const Tally *tally)
{
    return tally->of[COUNT_STEPS] + tally->of[COUNT_THING_STEPS] + tally->of[COUNT_CROWD_STEPS];
}

static void *work(void *context)
{
    Worker *worker = context;
    for (int lane = worker->first_lane; lane < LANES; lane += worker->stride) {
        long long goal = steps_judged(&worker->tally) + worker->lane_steps;
        for (uint64_t seed = worker->first_seed + (uint64_t)lane;
             steps_judged(&worker->tally) < goal; seed += LANES) {
            current_seed = seed;
            trial_run(seed, worker->shrinks, &worker->tally);
        }
        if (worker->first_lane == 0) {
            (void)fprintf(stderr, "%d%%\r", 100 * (lane + 1) / LANES);
        }
    }
    return NULL;
}

static int soak(long long steps, uint64_t first_seed, bool shrinks)
{
    static Worker workers[LANES];
    (void)signal(SIGSEGV, name_the_seed);
    long cores = sysconf(_SC_NPROCESSORS_ONLN);
    int count = LANES;
    if (cores < 1) {
        count = 1;
    } else if (cores < LANES) {
        count = (int)cores;
    }
    for (int i = 0; i < count; i++) {
        workers[i] = (Worker){.first_lane = i,
                              .stride = count,
                              .first_seed = first_seed,
                              .shrinks = shrinks,
                              .lane_steps = (steps + LANES - 1) / LANES};
        if (pthread_create(&workers[i].thread, NULL, work, &workers[i]) != 0) {
            (void)fputs("soak: cannot start a thread\n", stderr);
            return 2;
        }
    }
    Tally total = {{0}};
    for (int i = 0; i < count; i++) {
        (void)pthread_join(workers[i].thread, NULL);
        for (int what = 0; what < COUNTS; what++) {
            total.of[what] += workers[i].tally.of[what];
        }
    }
    tally_print(&total);
    return total.of[COUNT_FAILED] > 0;
}

static int explain(uint64_t seed)
{
    static Trial trial;
    Tally tally = {{0}};
    trial_make(&trial, seed);
    Verdict verdict = trial_judge(&trial, &tally);
    if (!verdict.fault && trial_make_second(&trial)) {
        verdict = trial_judge(&trial, &tally);
    }
    if (!verdict.fault) {
        tally_print(&tally);
        return 0;
    }
    trial_shrink(&trial, verdict);
    trial_report(&trial, trial_judge(&trial, &tally));
    if (trial.friend_count > 0) {
        trial_trace_crowd(&trial);
        return 1;
    }
    Play play;
    play_start(&play, &trial);
    print_character(&play.hero, NULL, 0);
    for (int tick = 1; tick <= trial.ticks; tick++) {
        play_step(&play, &trial, tick);
        print_character(&play.hero, &play.result, tick);
        print_crates(&play.game);
    }
    sure_world_destroy(play.world);
    return 1;
}

// 0 for text that is not one.
static long long whole_number(const char *text)
{
    char *end = NULL;
    long long number = strtoll(text, &end, 10);
    return *end == '\0' ? number : 0;
}

int main(int count, char **arguments)
{
    bool lists = count > 1 && strcmp(arguments[1], "--list") == 0;
    count -= lists;
    arguments += lists;
    bool one = count == 3 && strcmp(arguments[1], "--seed") == 0;
    long long steps = DEFAULT_STEPS;
    long long seed = 1;
    if (count > 1 && !one) {
        steps = whole_number(arguments[1]);
    }
    if (count > 2) {
        seed = whole_number(arguments[2]);
    }
    if (count > 3 || steps < 1 || seed < 1) {
        (void)fputs("usage: soak [--list] [STEPS [FIRST_SEED]]\n       soak --seed SEED\n", stderr);
        return 2;
    }
    if (one) {
        return explain((uint64_t)seed);
    }
    return soak(steps, (uint64_t)seed, !lists);
}
