# README.md says what these files are. tests/replays runs the replays among them.
set(release ${CMAKE_CURRENT_SOURCE_DIR}/0.1.0)

add_test(NAME released.unchanged
    COMMAND ${CMAKE_COMMAND} -DFOLDER=${release} -P ${CMAKE_CURRENT_SOURCE_DIR}/Unchanged.cmake)
add_test(NAME released.unchanged_0.2.0
    COMMAND ${CMAKE_COMMAND} -DFOLDER=${CMAKE_CURRENT_SOURCE_DIR}/0.2.0
        -P ${CMAKE_CURRENT_SOURCE_DIR}/Unchanged.cmake)

function(released_prints name expected)
    add_test(NAME released.${name} WORKING_DIRECTORY ${PROJECT_SOURCE_DIR}
        COMMAND ${CMAKE_COMMAND} "-DCOMMAND=${ARGN}" -DEXPECTED=${expected}
            -P ${CMAKE_CURRENT_SOURCE_DIR}/Prints.cmake)
endfunction()

# Built as a user would build it, without the project's own warnings.
function(released_example name library)
    if(TARGET ${library})
        add_executable(released_${name} ${release}/examples/${name}.c)
        target_compile_features(released_${name} PRIVATE c_std_17)
        target_link_libraries(released_${name} PRIVATE ${library})
        released_prints(example_${name} ${release}/examples/${name}.out
            $<TARGET_FILE:released_${name}>)
    endif()
endfunction()

foreach(name loop frames bare_mover glide stomp rollback)
    released_example(${name} surefoot::surefoot)
endforeach()
released_example(level surefoot::formats)
released_example(reach surefoot::reach)

add_executable(released_raylib
    ${release}/examples/raylib/main.c ${release}/examples/raylib/stand_in.c)
target_include_directories(released_raylib PRIVATE ${release}/examples/raylib)
target_link_libraries(released_raylib PRIVATE surefoot::surefoot)
add_test(NAME released.example_raylib COMMAND released_raylib)

if(TARGET surefoot_sdl)
    add_executable(released_two_players ${release}/examples/sdl/two_players.c)
    target_link_libraries(released_two_players PRIVATE
        surefoot::surefoot surefoot_sdl $<TARGET_NAME_IF_EXISTS:SDL2::SDL2main>)
endif()

if(TARGET surefoot_formats)
    surefoot_tests(surefoot::formats)
endif()

if(TARGET surefoot_app)
    released_prints(trace ${release}/files/trace.csv $<TARGET_FILE:surefoot_app>
        sim ${release}/files/level.txt --character ${release}/files/hero.ini
        --input ${release}/files/script.txt)
endif()
