// Reading the first release's files.
#ifndef TESTS_RELEASED_RELEASED_H
#define TESTS_RELEASED_RELEASED_H

#include "support/check.h"

#include <surefoot/formats.h>
#include <surefoot/surefoot.h>

#define RELEASED(path) SUREFOOT_SOURCE_DIR "/tests/released/0.1.0/" path

#define assert_exactly(actual, expected) assert_near(actual, expected, 0)

#define assert_point(point, expected_x, expected_y)                                                \
    (assert_exactly((point).x, expected_x), assert_exactly((point).y, expected_y))

#define assert_rect(rect, left, top, expected_width, expected_height)                              \
    (assert_point(rect, left, top), assert_exactly((rect).width, expected_width),                  \
     assert_exactly((rect).height, expected_height))

// The bytes last until the next call.
static inline SureFileData read_bytes(const char *path)
{
    static SureFileData data;
    SureFiles files = sure_files_default();
    if (data.bytes) {
        sure_files_release(&files, &data);
    }
    assert_true(sure_files_read(&files, path, &data, NULL));
    return data;
}

static inline void restore_world(SureWorld *world, const char *path)
{
    SureFileData data = read_bytes(path);
    SureError error;
    if (!sure_world_restore(world, data.bytes, data.size, &error)) {
        fail_msg("%s: %s", path, error.message);
    }
}

#endif
