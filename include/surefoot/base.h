/// Types that every part of Surefoot shares: vectors, ticks, errors and the allocator.
///
/// Lengths are pixels, times are seconds, and y points down. A call that can fail returns false,
/// NULL or a null id, changes nothing, and fills its last argument, a SureError, unless that is
/// NULL. A function that takes only const pointers may run on any number of threads at once.
///
/// Later releases may add members at the end of a struct, and values at the end of an enum. Start
/// a struct from its `_default` function where it has one, and otherwise from an initialiser.
/// Members called `internal` are no part of the API.
#ifndef SURE_BASE_H
#define SURE_BASE_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#ifndef SURE_API
#if defined(_WIN32) && defined(SURE_BUILD_SHARED)
#define SURE_API __declspec(dllexport)
#elif defined(__GNUC__) && !defined(_WIN32)
#define SURE_API __attribute__((visibility("default")))
#else
#define SURE_API
#endif
#endif

#ifdef __cplusplus
extern "C" {
#endif

/// The version of these headers.
#define SURE_VERSION "0.2.0"

/// No coordinate or length is larger than this, in pixels.
#define SURE_MAX_COORDINATE 1e9

/// The highest tick rate, in ticks a second. The lowest is 1.
#define SURE_MAX_TICK_RATE 1000

/// A point or a vector.
typedef struct SureVec2 {
    double x, y;
} SureVec2;

/// A rectangle, from its top left corner.
typedef struct SureRect {
    double x, y, width, height;
} SureRect;

/// A moment of the simulation. A run starts at tick 0, and step N takes it from N - 1 to N.
typedef int64_t SureTick;

/// Why a call failed.
typedef enum SureStatus {
    SURE_OK,
    SURE_ERROR_ARGUMENT, ///< A value is not finite, is out of range or makes no sense.
    SURE_ERROR_MEMORY,   ///< The allocator returned NULL.
    SURE_ERROR_STALE_ID, ///< The id names nothing in this world, or something since removed.
    SURE_ERROR_LIMIT,    ///< The input is past a documented limit.
    SURE_ERROR_FILE,     ///< A file could not be read or written.
    SURE_ERROR_FORMAT,   ///< Text or bytes are not what they should be.
    SURE_ERROR_MISMATCH, ///< A replay or snapshot belongs to another level or run.
    SURE_ERROR_BUILD     ///< The library was compiled with inexact arithmetic.
} SureStatus;

/// A failure, with a reason that a person can act on.
typedef struct SureError {
    SureStatus status;
    int line, column;   ///< The place in a text, from 1; 0 when there is none.
    char message[1024]; ///< UTF-8 and complete: it repeats the file and place where known.
} SureError;

/// Where memory comes from. With both functions NULL it is malloc and free.
typedef struct SureAllocator {
    /// Returns `size` bytes aligned for a double or a pointer, or NULL.
    void *(*allocate)(size_t size, void *context);
    /// Takes back a block, with the size that was asked for. Never called with NULL.
    void (*release)(void *block, size_t size, void *context);
    void *context;
} SureAllocator;

/// The version of the library that is running, in the form of SURE_VERSION.
SURE_API const char *sure_version(void);

/// Checks that this build rounds after every operation, as replays need. It fails with
/// SURE_ERROR_BUILD where the compiler fused a multiply and an add, or kept extra precision.
/// sure_world_create calls it.
SURE_API bool sure_check_arithmetic(SureError *error);

#ifdef __cplusplus
}
#endif

#endif
