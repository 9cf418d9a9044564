// Inlining by request, for the few places where a step's speed depends on it.
#ifndef SURE_BASE_INLINE_H
#define SURE_BASE_INLINE_H

// SURE_INLINE is for a static function. SURE_EXTERN_INLINE is for one that other files call too: it
// is inlined into the callers that are compiled with it, which src/CMakeLists.txt arranges. A build
// for size, such as the WebAssembly, leaves the choice to the compiler.
#if defined(__GNUC__) && defined(__OPTIMIZE__) && !defined(__OPTIMIZE_SIZE__)
#define SURE_INLINE static inline __attribute__((always_inline))
#ifdef __clang__
#define SURE_EXTERN_INLINE __attribute__((always_inline))
#else
#define SURE_EXTERN_INLINE extern inline __attribute__((always_inline))
#endif
#define SURE_NOINLINE __attribute__((noinline))
#else
#define SURE_INLINE static inline
#define SURE_EXTERN_INLINE
#define SURE_NOINLINE
#endif

#endif
