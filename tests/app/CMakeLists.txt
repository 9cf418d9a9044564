# These start the program as a POSIX process.
if(TARGET surefoot_app AND UNIX)
    add_library(test_app_support STATIC game.c process.c)
    surefoot_options(test_app_support)
    target_link_libraries(test_app_support PUBLIC test_support surefoot_program)
    target_compile_definitions(test_app_support PUBLIC
        _POSIX_C_SOURCE=200809L SUREFOOT_PROGRAM="$<TARGET_FILE:surefoot_app>")
    add_dependencies(test_app_support surefoot_app)
    if(TARGET example_two_players)
        target_compile_definitions(test_app_support PUBLIC
            TWO_PLAYERS_PROGRAM="$<TARGET_FILE:example_two_players>"
            SMALL_GAME_PROGRAM="$<TARGET_FILE:example_small_game>")
        add_dependencies(test_app_support example_two_players example_small_game)
    endif()
    surefoot_tests(test_app_support)
endif()
