if(NOT TARGET surefoot_reach)
    return()
endif()

add_library(test_reach_support STATIC puzzles.c rooms.c search.c)
surefoot_options(test_reach_support)
target_link_libraries(test_reach_support PUBLIC test_support surefoot_reach)
surefoot_tests(test_reach_support)
