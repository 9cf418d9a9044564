#include "platform/worker.h"

#include "cli/report.h"
#include "platform/sdl_compat.h"

#include <stdlib.h>

enum {
    PAUSE_POLL_MS = 20
};

struct Worker {
    void (*run)(Worker *worker, void *context);
    void *context;
    SDL_Thread *thread;
    SDL_Mutex *lock; // guards the flags, and whatever the work shares
    bool is_cancelled, is_paused, is_done;
};

void worker_lock(Worker *worker)
{
    SDL_LockMutex(worker->lock);
}

void worker_unlock(Worker *worker)
{
    SDL_UnlockMutex(worker->lock);
}

static bool read_flag(Worker *worker, const bool *flag)
{
    worker_lock(worker);
    bool value = *flag;
    worker_unlock(worker);
    return value;
}

static void write_flag(Worker *worker, bool *flag, bool value)
{
    worker_lock(worker);
    *flag = value;
    worker_unlock(worker);
}

static int SDLCALL run_thread(void *self)
{
    Worker *worker = self;
    worker->run(worker, worker->context);
    write_flag(worker, &worker->is_done, true);
    return 0;
}

Worker *worker_start(void (*run)(Worker *worker, void *context), void *context, SureError *error)
{
    Worker *worker = malloc(sizeof *worker);
    if (!worker) {
        app_set_error(error, "out of memory");
        return NULL;
    }
    *worker = (Worker){.run = run, .context = context, .lock = SDL_CreateMutex()};
    if (worker->lock) {
        worker->thread = SDL_CreateThread(run_thread, "worker", worker);
    }
    if (!worker->thread) {
        app_set_error(error, "cannot start a thread: %s", SDL_GetError());
        SDL_DestroyMutex(worker->lock);
        free(worker);
        return NULL;
    }
    return worker;
}

void worker_destroy(Worker *worker)
{
    if (worker) {
        worker_cancel(worker);
        SDL_WaitThread(worker->thread, NULL);
        SDL_DestroyMutex(worker->lock);
        free(worker);
    }
}

bool worker_is_done(Worker *worker)
{
    return read_flag(worker, &worker->is_done);
}

void worker_cancel(Worker *worker)
{
    write_flag(worker, &worker->is_cancelled, true);
}

void worker_set_paused(Worker *worker, bool is_paused)
{
    write_flag(worker, &worker->is_paused, is_paused);
}

bool worker_is_cancelled(void *worker)
{
    return read_flag(worker, &((Worker *)worker)->is_cancelled);
}

bool worker_may_continue(Worker *worker)
{
    while (!worker_is_cancelled(worker)) {
        if (!read_flag(worker, &worker->is_paused)) {
            return true;
        }
        SDL_Delay(PAUSE_POLL_MS);
    }
    return false;
}
