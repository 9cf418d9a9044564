// Inlining by request, for the few places where a step's speed depends on it.
#ifndef SURE_BASE_INLINE_H
#define SURE_BASE_INLINE_H

// A build for size, such as the WebAssembly, leaves the choice to the compiler.
#if defined(__GNUC__) && !defined(__OPTIMIZE_SIZE__)
#define SURE_INLINE static inline __attribute__((always_inline))
#define SURE_OUT_OF_LINE static __attribute__((noinline))
#else
#define SURE_INLINE static inline
#define SURE_OUT_OF_LINE static
#endif

// Such a build also does without the mover's fast paths, which only repeat its general one.
#ifdef __OPTIMIZE_SIZE__
#define SURE_FAST_PATHS 0
#else
#define SURE_FAST_PATHS 1
#endif

#endif
