# The released replays, and those in this folder, which are of moves that no release has yet.
file(GLOB_RECURSE unreleased CONFIGURE_DEPENDS *.replay)
file(GLOB_RECURSE replays CONFIGURE_DEPENDS *.replay ../released/*/replays/*.replay)
file(GLOB_RECURSE levels CONFIGURE_DEPENDS *.txt *.world ../released/*.txt ../released/*.world)

set(header ${CMAKE_CURRENT_BINARY_DIR}/replay_files.h)
add_custom_command(OUTPUT ${header} DEPENDS Embed.cmake ${replays} ${levels}
    COMMAND ${CMAKE_COMMAND} -DOUTPUT=${header} -P ${CMAKE_CURRENT_SOURCE_DIR}/Embed.cmake)
add_executable(check_replays check.c ${header})
surefoot_options(check_replays)
target_include_directories(check_replays SYSTEM PRIVATE ${CMAKE_CURRENT_BINARY_DIR})
target_link_libraries(check_replays PRIVATE surefoot)
add_test(NAME replays.hashes COMMAND check_replays)

# After a deliberate change of behaviour, building record_replays rewrites the hashes of the
# unreleased ones.
if(TARGET surefoot_formats)
    add_executable(replay_recorder tool/record.c)
    surefoot_options(replay_recorder)
    target_link_libraries(replay_recorder PRIVATE surefoot::formats)
    add_custom_target(record_replays COMMAND replay_recorder ${unreleased} VERBATIM)
endif()

# The program comes to the same end from the level files themselves.
if(TARGET surefoot_app)
    foreach(replay IN LISTS replays)
        get_filename_component(name ${replay} NAME_WE)
        get_filename_component(folder ${replay} DIRECTORY)
        file(STRINGS ${replay} level REGEX "^level ")
        string(REGEX REPLACE "^level \"(.*)\"" "\\1" level "${level}")
        add_test(NAME replays.sim_${name} WORKING_DIRECTORY ${folder}
            COMMAND surefoot_app sim ${level} --input ${replay})
        set_tests_properties(replays.sim_${name} PROPERTIES FAIL_REGULAR_EXPRESSION "warning")
    endforeach()
endif()
