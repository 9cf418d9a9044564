#include "reach/crew.h"

// Called with the monitor held, which it lets go of while it works.
static void take_jobs(Crew *crew, int member)
{
    while (crew->started < crew->jobs) {
        int job = crew->started++;
        sure_monitor_leave(crew->monitor);
        crew->work(crew->context, job, member);
        sure_monitor_enter(crew->monitor);
        if (++crew->finished == crew->jobs && member != 0) {
            sure_monitor_wake_all(crew->monitor);
        }
    }
}

static void serve(void *context)
{
    Crew *crew = context;
    sure_monitor_enter(crew->monitor);
    int member = ++crew->joined;
    while (!crew->dismissed) {
        sure_monitor_wait(crew->monitor);
        take_jobs(crew, member);
    }
    sure_monitor_leave(crew->monitor);
}

void sure_crew_hire(Crew *crew, Store *store, int size)
{
    *crew = (Crew){.size = 1, .monitor = size > 1 ? sure_monitor_create(store) : NULL};
    while (crew->monitor && crew->size < size && crew->size < CREW_MAX) {
        crew->threads[crew->size] = sure_thread_start(store, serve, crew);
        if (!crew->threads[crew->size]) {
            break;
        }
        crew->size++;
    }
}

void sure_crew_run(Crew *crew, int jobs, CrewJobFn *work, void *context)
{
    if (crew->size <= 1 || jobs <= 1) {
        for (int job = 0; job < jobs; job++) {
            work(context, job, 0);
        }
        return;
    }
    sure_monitor_enter(crew->monitor);
    crew->work = work;
    crew->context = context;
    crew->jobs = jobs;
    crew->started = crew->finished = 0;
    sure_monitor_wake_all(crew->monitor);
    take_jobs(crew, 0);
    while (crew->finished < crew->jobs) {
        sure_monitor_wait(crew->monitor);
    }
    sure_monitor_leave(crew->monitor);
}

void sure_crew_dismiss(Crew *crew, Store *store)
{
    if (!crew->monitor) {
        return;
    }
    sure_monitor_enter(crew->monitor);
    crew->dismissed = true;
    sure_monitor_wake_all(crew->monitor);
    sure_monitor_leave(crew->monitor);
    for (int member = 1; member < crew->size; member++) {
        sure_thread_join(crew->threads[member], store);
    }
    sure_monitor_destroy(crew->monitor, store);
    *crew = (Crew){.size = 1};
}
