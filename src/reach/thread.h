// Threads, a lock and a signal: all that the search needs from the operating system.
#ifndef SURE_REACH_THREAD_H
#define SURE_REACH_THREAD_H

#include "reach/memory.h"

typedef struct Thread Thread;

// A lock, with a condition to wait on while it is held.
typedef struct Monitor Monitor;

// The number of cores that are online, at least 1.
int sure_core_count(void);

// Runs `run` on a new thread. Returns NULL when none can be started.
Thread *sure_thread_start(Memory *memory, void (*run)(void *context), void *context);

// Waits for a thread to end, and frees it.
void sure_thread_join(Thread *thread, Memory *memory);

Monitor *sure_monitor_create(Memory *memory);
void sure_monitor_destroy(Monitor *monitor, Memory *memory);
void sure_monitor_enter(Monitor *monitor);
void sure_monitor_leave(Monitor *monitor);
void sure_monitor_wait(Monitor *monitor);
void sure_monitor_wake_all(Monitor *monitor);

#endif
