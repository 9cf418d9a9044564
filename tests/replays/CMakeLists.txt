file(GLOB_RECURSE replays CONFIGURE_DEPENDS *.replay)
file(GLOB_RECURSE levels CONFIGURE_DEPENDS *.txt *.world)

set(header ${CMAKE_CURRENT_BINARY_DIR}/replay_files.h)
add_custom_command(OUTPUT ${header} DEPENDS Embed.cmake ${replays} ${levels}
    COMMAND ${CMAKE_COMMAND} -DOUTPUT=${header} -P ${CMAKE_CURRENT_SOURCE_DIR}/Embed.cmake)
add_executable(check_replays check.c ${header})
surefoot_options(check_replays)
target_include_directories(check_replays SYSTEM PRIVATE ${CMAKE_CURRENT_BINARY_DIR})
target_link_libraries(check_replays PRIVATE surefoot)
add_test(NAME replays.hashes COMMAND check_replays)
