// Takes the place of src/reach/thread.c. No thread ever starts, so the search does all of its work
// itself, as it does anywhere when it cannot have one.
#include "reach/thread.h"

int sure_core_count(void)
{
    return 1;
}

Thread *sure_thread_start(Memory *memory, void (*run)(void *context), void *context)
{
    (void)memory;
    (void)run;
    (void)context;
    return NULL;
}

void sure_thread_join(Thread *thread, Memory *memory)
{
    (void)thread;
    (void)memory;
}

Monitor *sure_monitor_create(Memory *memory)
{
    (void)memory;
    return NULL;
}

void sure_monitor_destroy(Monitor *monitor, Memory *memory)
{
    (void)monitor;
    (void)memory;
}

void sure_monitor_enter(Monitor *monitor)
{
    (void)monitor;
}

void sure_monitor_leave(Monitor *monitor)
{
    (void)monitor;
}

void sure_monitor_wait(Monitor *monitor)
{
    (void)monitor;
}

void sure_monitor_wake_all(Monitor *monitor)
{
    (void)monitor;
}
