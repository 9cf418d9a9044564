// A thread that does one piece of work, which its owner can pause and cancel without waiting.
#ifndef APP_PLATFORM_WORKER_H
#define APP_PLATFORM_WORKER_H

#include "surefoot/base.h"

typedef struct Worker Worker;

// Calls `run` on a new thread. Returns NULL on failure.
Worker *worker_start(void (*run)(Worker *worker, void *context), void *context, SureError *error);

// Cancels the work, and waits for it unless it is done. NULL is allowed.
void worker_destroy(Worker *worker);

// Whether `run` has returned.
bool worker_is_done(Worker *worker);

// These only ask: the work has to call the two below.
void worker_cancel(Worker *worker);
void worker_set_paused(Worker *worker, bool is_paused);

// Any thread may ask. It takes a Worker, as `void *` so that it can serve as a hook.
bool worker_is_cancelled(void *worker);

// Waits for as long as the work is paused, and returns false if it is cancelled.
bool worker_may_continue(Worker *worker);

// For what the work shares with its owner. Call nothing else of the worker's in between.
void worker_lock(Worker *worker);
void worker_unlock(Worker *worker);

#endif
