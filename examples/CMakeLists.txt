# An example that needs only the core. Its test runs it and looks for `expected` in what it prints.
function(surefoot_example name expected)
    add_executable(example_${name} ${name}.c)
    surefoot_options(example_${name})
    target_link_libraries(example_${name} PRIVATE surefoot::surefoot)
    if(SUREFOOT_TESTS)
        add_test(NAME examples.${name} COMMAND example_${name})
        set_tests_properties(examples.${name} PROPERTIES
            PASS_REGULAR_EXPRESSION "${expected}" FAIL_REGULAR_EXPRESSION "Sanitizer|runtime error")
    endif()
endfunction()

surefoot_example(loop "tick 37: landed at 135, 16")
surefoot_example(frames "frame 288, tick 117: Hero_Walk at 174, 66")
surefoot_example(bare_mover "the same trace for 20000 ticks")
surefoot_example(glide "without the glide: pit.*with the glide: goal")
surefoot_example(stomp "block broke.*enemy turned.*stomped")
surefoot_example(rollback "both peers and the reference end with")

if(TARGET surefoot_sdl)
    add_subdirectory(sdl)
endif()
