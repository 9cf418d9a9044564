if(NOT TARGET surefoot_reach)
    return()
endif()

add_library(test_reach_support STATIC search.c)
surefoot_options(test_reach_support)
target_link_libraries(test_reach_support PUBLIC test_support surefoot_reach)
surefoot_tests(test_reach_support)

# The test above tries the first few random levels. `ctest -C Long -L long` tries all 500.
foreach(part RANGE 0 4)
    math(EXPR first "${part} * 100")
    add_test(NAME reach.random_from_${first} CONFIGURATIONS Long
             COMMAND test_reach_random ${first} 100)
    set_tests_properties(reach.random_from_${first} PROPERTIES LABELS long TIMEOUT 1200)
endforeach()
