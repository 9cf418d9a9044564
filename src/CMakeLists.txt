# The core: every layer from geometry to the game step. It needs only the C library.
include(sources.cmake)

add_library(surefoot ${SUREFOOT_CORE_SOURCES})
add_library(surefoot::surefoot ALIAS surefoot)
surefoot_options(surefoot)
target_include_directories(surefoot
    PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>
    PRIVATE ${CMAKE_CURRENT_SOURCE_DIR})
if(UNIX)
    target_link_libraries(surefoot PUBLIC m)
endif()
