#include "reach/pool.h"

#include "base/assert.h"

// Called with the monitor held, which it releases during each job.
static void take_jobs(ThreadPool *pool, int worker)
{
    while (pool->started < pool->jobs) {
        int job = pool->started++;
        sure_monitor_leave(pool->monitor);
        pool->work(pool->context, job, worker);
        sure_monitor_enter(pool->monitor);
        if (++pool->finished == pool->jobs && worker != 0) {
            sure_monitor_wake_all(pool->monitor);
        }
    }
}

static void run_worker(void *context)
{
    ThreadPool *pool = context;
    sure_monitor_enter(pool->monitor);
    int worker = ++pool->joined;
    SURE_ASSERT(worker < MAX_WORKERS);
    while (!pool->stopping) {
        sure_monitor_wait(pool->monitor);
        take_jobs(pool, worker);
    }
    sure_monitor_leave(pool->monitor);
}

void sure_pool_start(ThreadPool *pool, Memory *memory, int size)
{
    *pool = (ThreadPool){.size = 1};
    if (size > 1) {
        pool->monitor = sure_monitor_create(memory);
    }
    while (pool->monitor && pool->size < size && pool->size < MAX_WORKERS) {
        pool->threads[pool->size] = sure_thread_start(memory, run_worker, pool);
        if (!pool->threads[pool->size]) {
            break;
        }
        pool->size++;
    }
}

void sure_pool_run(ThreadPool *pool, int jobs, JobFn *work, void *context)
{
    if (pool->size <= 1 || jobs <= 1) {
        for (int job = 0; job < jobs; job++) {
            work(context, job, 0);
        }
        return;
    }
    sure_monitor_enter(pool->monitor);
    SURE_ASSERT(pool->finished == pool->jobs);
    pool->work = work;
    pool->context = context;
    pool->jobs = jobs;
    pool->started = pool->finished = 0;
    sure_monitor_wake_all(pool->monitor);
    take_jobs(pool, 0);
    while (pool->finished < pool->jobs) {
        sure_monitor_wait(pool->monitor);
    }
    sure_monitor_leave(pool->monitor);
}

void sure_pool_stop(ThreadPool *pool, Memory *memory)
{
    if (!pool->monitor) {
        return;
    }
    sure_monitor_enter(pool->monitor);
    pool->stopping = true;
    sure_monitor_wake_all(pool->monitor);
    sure_monitor_leave(pool->monitor);
    for (int worker = 1; worker < pool->size; worker++) {
        sure_thread_join(pool->threads[worker], memory);
    }
    sure_monitor_destroy(pool->monitor, memory);
    *pool = (ThreadPool){.size = 1};
}
