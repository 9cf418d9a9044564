find_package(Threads REQUIRED)
target_link_libraries(bench_scale PRIVATE Threads::Threads)
