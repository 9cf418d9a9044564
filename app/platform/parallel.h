// Many tasks of one kind, shared among the cores.
#ifndef APP_PLATFORM_PARALLEL_H
#define APP_PLATFORM_PARALLEL_H

enum {
    MOST_THREADS = 64
};

// From 1 to MOST_THREADS.
int parallel_core_count(void);

typedef void TaskFn(int index, void *context);

// Runs the tasks from 0 to `count` - 1 on up to `threads` threads, the caller's among them, and
// returns when all are done. They are begun in order.
void parallel_run(int count, int threads, TaskFn *task, void *context);

// One lock for the whole program, to be held only for a moment.
void parallel_lock(void);
void parallel_unlock(void);

#endif
