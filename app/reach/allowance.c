#include "reach/allowance.h"

#include "platform/terminal.h"

#include <math.h>
#include <string.h>

// What a phase may take after the deadline or Ctrl-C.
static const double GRACE_SECONDS = 0.2;

// About what it takes to sort and join a place.
static const double SECONDS_FOR_A_PLACE = 0.5e-6;
static const size_t BYTES_FOR_A_PLACE = 64;

Allowance allowance_create(double deadline, size_t memory_limit)
{
    return (Allowance){.deadline = deadline,
                       .memory_limit = memory_limit,
                       .start = terminal_seconds(),
                       .ending = ending_name(SURE_REACH_FINISHED, deadline)};
}

void allowance_begin_phase(Allowance *allowance)
{
    allowance->start = terminal_seconds();
}

static bool permits(Allowance *allowance, Part part, double seconds, size_t bytes)
{
    double end = fmax(allowance->start, fmin(allowance->deadline, terminal_interrupt_time()));
    SureReachStatus status;
    if (terminal_seconds() + seconds > end + GRACE_SECONDS) {
        status = SURE_REACH_STOPPED;
    } else if (allowance->memory_limit && allowance->bytes_held + bytes > allowance->memory_limit) {
        status = SURE_REACH_OUT_OF_MEMORY;
    } else {
        return true;
    }
    if (strcmp(allowance->ending, "finished") == 0) {
        allowance->ending = ending_name(status, allowance->deadline);
    }
    allowance->left_out[part] = true;
    return false;
}

bool allowance_permits(Allowance *allowance, Part part)
{
    return permits(allowance, part, 0, 0);
}

bool allowance_permits_floors(Allowance *allowance, const Survey *survey)
{
    int places = survey->result.place_count;
    return permits(allowance, PART_FLOORS, places * SECONDS_FOR_A_PLACE,
                   (size_t)places * BYTES_FOR_A_PLACE);
}

const char *part_name(Part part)
{
    static const char *const names[PART_COUNT] = {"replays", "stories", "floors", "entities"};
    return names[part];
}
