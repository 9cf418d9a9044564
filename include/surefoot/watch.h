/// Notices when files on the disk change, so that a running game can load them again.
#ifndef SURE_WATCH_H
#define SURE_WATCH_H

#include "surefoot/files.h"

#ifdef __cplusplus
extern "C" {
#endif

/// What was last seen of some files. A plain value that starts as all zeros.
typedef struct SureWatch {
    uint64_t internal; ///< The library's own.
} SureWatch;

/// Whether any of the files was written, replaced, removed or created since the last call with this
/// watch; the first call is false. Give it the `files` of a level or a character file, a few times
/// a second. When the list itself changes, start a new watch.
SURE_API bool sure_watch_changed(SureWatch *watch, const char *const *paths, int count);

#ifdef __cplusplus
}
#endif

#endif
