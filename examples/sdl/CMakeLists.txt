add_executable(example_two_players two_players.c)
surefoot_options(example_two_players)
target_link_libraries(example_two_players PRIVATE
    surefoot surefoot_sdl $<TARGET_NAME_IF_EXISTS:SDL2::SDL2main>)
set_target_properties(example_two_players PROPERTIES OUTPUT_NAME two_players)
