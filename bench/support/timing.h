// Clocks and statistics for the benchmarks.
#ifndef BENCH_SUPPORT_TIMING_H
#define BENCH_SUPPORT_TIMING_H

#ifdef __cplusplus
extern "C" {
#endif

// Seconds of processor time that the program has used. Other programs disturb it least.
double cpu_seconds(void);

// Seconds of real time since some fixed moment.
double wall_seconds(void);

// The middle one of `count` values, which it sorts.
double median(double *values, int count);

#ifdef __cplusplus
}
#endif

#endif
