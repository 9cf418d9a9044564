# The core: every layer from geometry to the game step. It needs only the C library.
set(layers base geometry world mover controller clock input animation camera game snapshot)
list(TRANSFORM layers APPEND /*.c OUTPUT_VARIABLE patterns)
file(GLOB sources CONFIGURE_DEPENDS ${patterns})

add_library(surefoot ${sources})
add_library(surefoot::surefoot ALIAS surefoot)
surefoot_options(surefoot)
target_include_directories(surefoot
    PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>
    PRIVATE ${CMAKE_CURRENT_SOURCE_DIR})
if(UNIX)
    target_link_libraries(surefoot PUBLIC m)
endif()
