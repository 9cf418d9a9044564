# Levels and input that the tests and the benchmarks share. They need only the core.
add_library(scenes STATIC always.c arena.c company.c jumble.c ledger.c oracle.c plan.c step.c turns.c
    rules_contacts.c rules_further_moves.c rules_moves.c rules_numbers.c rules_one_ways.c
    rules_solids.c rules_speed.c rules_state.c)
surefoot_options(scenes)
target_include_directories(scenes PUBLIC ${PROJECT_SOURCE_DIR}/tests)
target_link_libraries(scenes PUBLIC surefoot)
