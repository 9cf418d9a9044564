#ifndef _WIN32
#define _DEFAULT_SOURCE 1 // NOLINT(bugprone-reserved-identifier): for sysconf's count of cores
#endif

#include "reach/thread.h"

#ifdef _WIN32
#define WIN32_LEAN_AND_MEAN
#include <windows.h>

typedef HANDLE Handle;

struct Monitor {
    SRWLOCK lock;
    CONDITION_VARIABLE changed;
};
#else
#include <pthread.h>
#include <unistd.h>

typedef pthread_t Handle;

struct Monitor {
    pthread_mutex_t lock;
    pthread_cond_t changed;
};
#endif

struct Thread {
    Handle handle;
    void (*run)(void *context);
    void *context;
};

#ifdef _WIN32

static long online_cores(void)
{
    SYSTEM_INFO info;
    GetSystemInfo(&info);
    return (long)info.dwNumberOfProcessors;
}

static DWORD WINAPI enter_thread(void *argument)
{
    Thread *thread = argument;
    thread->run(thread->context);
    return 0;
}

static bool launch(Thread *thread)
{
    thread->handle = CreateThread(NULL, 0, enter_thread, thread, 0, NULL);
    return thread->handle != NULL;
}

static void await(Thread *thread)
{
    WaitForSingleObject(thread->handle, INFINITE);
    CloseHandle(thread->handle);
}

static bool open_monitor(Monitor *monitor)
{
    InitializeSRWLock(&monitor->lock);
    InitializeConditionVariable(&monitor->changed);
    return true;
}

static void close_monitor(Monitor *monitor)
{
    (void)monitor;
}

void sure_monitor_enter(Monitor *monitor)
{
    AcquireSRWLockExclusive(&monitor->lock);
}

void sure_monitor_leave(Monitor *monitor)
{
    ReleaseSRWLockExclusive(&monitor->lock);
}

void sure_monitor_wait(Monitor *monitor)
{
    SleepConditionVariableSRW(&monitor->changed, &monitor->lock, INFINITE, 0);
}

void sure_monitor_wake_all(Monitor *monitor)
{
    WakeAllConditionVariable(&monitor->changed);
}

#else

static long online_cores(void)
{
    return sysconf(_SC_NPROCESSORS_ONLN);
}

static void *enter_thread(void *argument)
{
    Thread *thread = argument;
    thread->run(thread->context);
    return NULL;
}

static bool launch(Thread *thread)
{
    return pthread_create(&thread->handle, NULL, enter_thread, thread) == 0;
}

static void await(Thread *thread)
{
    pthread_join(thread->handle, NULL);
}

static bool open_monitor(Monitor *monitor)
{
    if (pthread_mutex_init(&monitor->lock, NULL) != 0) {
        return false;
    }
    if (pthread_cond_init(&monitor->changed, NULL) != 0) {
        pthread_mutex_destroy(&monitor->lock);
        return false;
    }
    return true;
}

static void close_monitor(Monitor *monitor)
{
    pthread_cond_destroy(&monitor->changed);
    pthread_mutex_destroy(&monitor->lock);
}

void sure_monitor_enter(Monitor *monitor)
{
    pthread_mutex_lock(&monitor->lock);
}

void sure_monitor_leave(Monitor *monitor)
{
    pthread_mutex_unlock(&monitor->lock);
}

void sure_monitor_wait(Monitor *monitor)
{
    pthread_cond_wait(&monitor->changed, &monitor->lock);
}

void sure_monitor_wake_all(Monitor *monitor)
{
    pthread_cond_broadcast(&monitor->changed);
}

#endif

int sure_core_count(void)
{
    long cores = online_cores();
    if (cores < 1) {
        return 1;
    }
    return (int)cores;
}

Thread *sure_thread_start(Memory *memory, void (*run)(void *context), void *context)
{
    Thread *thread = sure_memory_allocate(memory, 1, sizeof *thread);
    if (!thread) {
        return NULL;
    }
    thread->run = run;
    thread->context = context;
    if (!launch(thread)) {
        sure_memory_release(memory, thread, 1, sizeof *thread);
        return NULL;
    }
    return thread;
}

void sure_thread_join(Thread *thread, Memory *memory)
{
    await(thread);
    sure_memory_release(memory, thread, 1, sizeof *thread);
}

Monitor *sure_monitor_create(Memory *memory)
{
    Monitor *monitor = sure_memory_allocate(memory, 1, sizeof *monitor);
    if (monitor && !open_monitor(monitor)) {
        sure_memory_release(memory, monitor, 1, sizeof *monitor);
        return NULL;
    }
    return monitor;
}

void sure_monitor_destroy(Monitor *monitor, Memory *memory)
{
    if (monitor) {
        close_monitor(monitor);
        sure_memory_release(memory, monitor, 1, sizeof *monitor);
    }
}
