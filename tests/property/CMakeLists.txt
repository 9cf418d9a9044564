add_library(trials STATIC carried.c crowds.c judge.c make.c make_friends.c make_things.c make_turning.c
    report.c respawns.c shrink.c tally.c twins.c)
surefoot_options(trials)
target_link_libraries(trials PUBLIC scenes)

set(THREADS_PREFER_PTHREAD_FLAG ON)
find_package(Threads REQUIRED)
surefoot_tests(trials Threads::Threads)

if(UNIX)
    add_executable(soak_program soak.c)
    set_target_properties(soak_program PROPERTIES OUTPUT_NAME soak
        RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR}/bin)
    surefoot_options(soak_program)
    target_link_libraries(soak_program PRIVATE trials Threads::Threads)
    # Ninja would take a target called "soak" to mean the program, and run nothing.
    add_custom_target(run_soak COMMAND soak_program USES_TERMINAL)
endif()
