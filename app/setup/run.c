#include "setup/run.h"

#include <stdlib.h>

bool run_open(Run *run, const Setup *setup, SureError *error)
{
    *run = (Run){.setup = setup,
                 .games = calloc((size_t)setup->players, sizeof *run->games),
                 .buttons = calloc((size_t)setup->players, sizeof *run->buttons),
                 .crowd = sure_crowd_create(setup->players, NULL, NULL)};
    if (!run->games || !run->buttons || !run->crowd) {
        return app_fail(error, "out of memory");
    }
    run_restart(run);
    return true;
}

void run_close(Run *run)
{
    sure_crowd_destroy(run->crowd);
    free(run->games);
    free(run->buttons);
}

void run_restart(Run *run)
{
    // A buried spawn has been warned of, and its hero reports that it is stuck.
    sure_crowd_init(run->crowd, run->games, run->setup->defs, NULL);
    run->results = NULL;
    verdict_check(&run->verdict, run->setup->request.input, run->games);
}

void run_step(Run *run)
{
    const Setup *setup = run->setup;
    for (int i = 0; i < setup->players; i++) {
        run->buttons[i] = sure_replay_player_buttons(setup->request.input, i, run_tick_of(run) + 1);
    }
    run->results = sure_crowd_step(run->crowd, run->games, setup->defs, run->buttons);
    verdict_check(&run->verdict, setup->request.input, run->games);
}

SureTick run_tick_of(const Run *run)
{
    return run->games[0].tick;
}
