# An example that needs only the core. Its test runs it and looks for `expected` in what it prints.
# Further arguments are the example's own.
function(surefoot_example name expected)
    add_executable(example_${name} ${name}.c)
    surefoot_options(example_${name})
    target_link_libraries(example_${name} PRIVATE surefoot::surefoot)
    if(SUREFOOT_TESTS)
        add_test(NAME examples.${name} COMMAND example_${name} ${ARGN})
        set_tests_properties(examples.${name} PROPERTIES
            PASS_REGULAR_EXPRESSION "${expected}" FAIL_REGULAR_EXPRESSION "Sanitizer|runtime error")
    endif()
endfunction()

surefoot_example(loop "tick 37: landed at 135, 16")
surefoot_example(frames "frame 288, tick 117: Hero_Walk at 174, 66")
surefoot_example(bare_mover "the same trace for 20000 ticks")
surefoot_example(own_move "without the jetpack: pit.*with the jetpack: goal")
surefoot_example(see_saw "tilted -20 degrees.*tilted 9 degrees")
surefoot_example(stomp "block broke.*enemy turned.*stomped")
surefoot_example(rollback "both peers and the reference end with")
surefoot_example(packed "yard.tmx: the hero is at 170,64, with [1-9][0-9]* sprites"
    ${PROJECT_SOURCE_DIR}/tests/released/0.2.0/packs/yard.pack)

if(TARGET surefoot_formats)
    surefoot_example(level "Sign at .*\n[1-9][0-9]* sprites in view")
    target_link_libraries(example_level PRIVATE surefoot::formats)
    surefoot_example(draw_things "0 pickups taken: [1-9].*1 pickups taken: [1-9]")
    target_link_libraries(example_draw_things PRIVATE surefoot::formats)
    if(SUREFOOT_TESTS)
        set_tests_properties(examples.level examples.draw_things
            PROPERTIES WORKING_DIRECTORY ${PROJECT_SOURCE_DIR})
    endif()
endif()

if(TARGET surefoot_reach)
    surefoot_example(reach "early.*the goal was reached.*the follower arrived")
    target_link_libraries(example_reach PRIVATE surefoot::reach)
    surefoot_example(rule "no route.*found a route.*after 3 knocks.*the replay holds")
    target_link_libraries(example_rule PRIVATE surefoot::reach)
endif()

if(TARGET surefoot_sdl)
    add_subdirectory(sdl)
endif()
