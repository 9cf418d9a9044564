// Threads that share out numbered jobs.
#ifndef SURE_REACH_CREW_H
#define SURE_REACH_CREW_H

#include "reach/thread.h"

enum {
    CREW_MAX = 64
};

// Does job number `job` on behalf of member number `member`.
typedef void CrewJobFn(void *context, int job, int member);

typedef struct Crew {
    int size; // counting the leader, who is member 0
    Thread *threads[CREW_MAX];
    Monitor *monitor; // guards all that follows
    CrewJobFn *work;
    void *context;
    int joined, jobs, started, finished;
    bool dismissed;
} Crew;

// Starts up to `size` - 1 threads. With fewer to be had, the crew is just smaller. It must not
// move.
void sure_crew_hire(Crew *crew, Store *store, int size);

// Returns when jobs 0 to `jobs` - 1 are all done. The caller does its share.
void sure_crew_run(Crew *crew, int jobs, CrewJobFn *work, void *context);

void sure_crew_dismiss(Crew *crew, Store *store);

#endif
