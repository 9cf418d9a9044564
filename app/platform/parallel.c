#include "platform/parallel.h"

#include "base/assert.h"
#include "platform/sdl_compat.h"
#include "platform/worker.h"

typedef struct Tasks {
    TaskFn *run;
    void *context;
    int next, count;
} Tasks;

static SDL_SpinLock lock;

void parallel_lock(void)
{
    SDL_LockSpinlock(&lock);
}

void parallel_unlock(void)
{
    SDL_UnlockSpinlock(&lock);
}

int parallel_core_count(void)
{
    return SDL_max(1, SDL_min(SDL_GetNumLogicalCPUCores(), MOST_THREADS));
}

static int take_task(Tasks *tasks)
{
    parallel_lock();
    int index = tasks->next++;
    parallel_unlock();
    return index;
}

static void run_tasks(Worker *worker, void *context)
{
    (void)worker;
    Tasks *tasks = context;
    for (int index = take_task(tasks); index < tasks->count; index = take_task(tasks)) {
        tasks->run(index, tasks->context);
    }
}

// A thread that cannot be started leaves its share to the others.
void parallel_run(int count, int threads, TaskFn *task, void *context)
{
    SURE_ASSERT(threads >= 1 && threads <= MOST_THREADS);
    Tasks tasks = {task, context, 0, count};
    Worker *helpers[MOST_THREADS];
    int helper_count = SDL_min(threads, count) - 1;
    for (int i = 0; i < helper_count; i++) {
        helpers[i] = worker_start(run_tasks, &tasks, NULL);
    }
    run_tasks(NULL, &tasks);
    for (int i = 0; i < helper_count; i++) {
        worker_destroy(helpers[i]);
    }
}
