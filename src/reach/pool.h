// A pool of threads that share out numbered jobs.
#ifndef SURE_REACH_POOL_H
#define SURE_REACH_POOL_H

#include "reach/thread.h"

enum {
    MAX_WORKERS = 64
};

// Does job number `job` on worker number `worker`.
typedef void JobFn(void *context, int job, int worker);

typedef struct ThreadPool {
    int size; // workers; worker 0 is the thread that calls sure_pool_run
    Thread *threads[MAX_WORKERS];
    Monitor *monitor; // guards all that follows
    JobFn *work;
    void *context;
    int joined; // threads that have taken a worker number
    int jobs, started, finished;
    bool stopping;
} ThreadPool;

// Starts up to `size` - 1 threads. When the system gives fewer, the pool is smaller. The pool
// must stay at its address until it is stopped.
void sure_pool_start(ThreadPool *pool, Memory *memory, int size);

// Returns when jobs 0 to `jobs` - 1 are all done. The caller does its share.
void sure_pool_run(ThreadPool *pool, int jobs, JobFn *work, void *context);

// Ends the threads. It may be called again.
void sure_pool_stop(ThreadPool *pool, Memory *memory);

#endif
