# Sets SUREFOOT_CORE_SOURCES: every layer from geometry to the game step. Scripts include this too.
set(SUREFOOT_CORE_SOURCES)
if(NOT CMAKE_SCRIPT_MODE_FILE)
    set(watch CONFIGURE_DEPENDS)
endif()
foreach(layer base geometry world mover controller mechanics crowd clock input animation camera game
        show snapshot level)
    file(GLOB_RECURSE layer_sources ${watch} ${CMAKE_CURRENT_LIST_DIR}/${layer}/*.c)
    list(APPEND SUREFOOT_CORE_SOURCES ${layer_sources})
endforeach()
