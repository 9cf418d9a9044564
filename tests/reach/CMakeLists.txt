if(NOT TARGET surefoot_reach)
    return()
endif()

add_library(test_reach_support STATIC puzzles.c rooms.c search.c)
surefoot_options(test_reach_support)
target_link_libraries(test_reach_support PUBLIC test_support surefoot_reach)
# The library has a reach/search.h too, and its own headers must find that one.
target_include_directories(test_reach_support BEFORE PRIVATE ${PROJECT_SOURCE_DIR}/src)
surefoot_tests(test_reach_support)
