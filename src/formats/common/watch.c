#include "surefoot/watch.h"

bool sure_watch_changed(SureWatch *watch, const char *const *paths, int count)
{
    uint64_t seen = 0;
    for (int i = 0; i < count; i++) {
        seen = (seen ^ sure_file_stamp(paths[i])) * 0x9E3779B97F4A7C15U;
        seen ^= seen >> 29;
    }
    seen = seen ? seen : 1;
    bool changed = watch->internal != 0 && watch->internal != seen;
    watch->internal = seen;
    return changed;
}
