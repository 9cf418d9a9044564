// Threads, a lock and a signal: all that the search needs from the operating system.
#ifndef SURE_REACH_THREAD_H
#define SURE_REACH_THREAD_H

#include "reach/store.h"

typedef struct Thread Thread;

// A lock, with a condition to wait on while it is held.
typedef struct Monitor Monitor;

// The number of cores that are online, at least 1.
int sure_core_count(void);

// Runs `run` on a new thread. Returns NULL when there is none to be had.
Thread *sure_thread_start(Store *store, void (*run)(void *context), void *context);

// Waits for a thread to end, and frees it.
void sure_thread_join(Thread *thread, Store *store);

Monitor *sure_monitor_create(Store *store);
void sure_monitor_destroy(Monitor *monitor, Store *store);
void sure_monitor_enter(Monitor *monitor);
void sure_monitor_leave(Monitor *monitor);
void sure_monitor_wait(Monitor *monitor);
void sure_monitor_wake_all(Monitor *monitor);

#endif
