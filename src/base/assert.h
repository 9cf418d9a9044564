// SURE_ASSERT checks one of the library's own invariants. It is never for a caller's mistake, which
// gets an error. The CMake option SUREFOOT_ASSERTS turns it on, as test builds do.
#ifndef SURE_BASE_ASSERT_H
#define SURE_BASE_ASSERT_H

#ifdef SURE_ASSERTS
#undef NDEBUG // The tests run optimised, and CMake defines this for every optimised build.
#include <assert.h>
#define SURE_ASSERT(condition) assert(condition)
#else
// The condition is compiled and not run, so a value that only it uses still counts as used.
#define SURE_ASSERT(condition) ((void)(0 && (condition)))
#endif

#endif
