target_sources(bench_step PRIVATE step/measure.c step/play.c step/surefoot.c)
target_compile_definitions(bench_step PRIVATE _POSIX_C_SOURCE=200809L) # for popen and setenv
