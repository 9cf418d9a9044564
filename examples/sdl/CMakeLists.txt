foreach(name small_game two_players)
    add_executable(example_${name} ${name}.c)
    surefoot_options(example_${name})
    target_link_libraries(example_${name} PRIVATE
        surefoot surefoot_sdl $<TARGET_NAME_IF_EXISTS:SDL2::SDL2main>)
    set_target_properties(example_${name} PROPERTIES OUTPUT_NAME ${name})
endforeach()
