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

# The layers of a step are compiled as one unit, so that each can be inlined into the next.
set(step_sources ${SUREFOOT_CORE_SOURCES})
list(FILTER step_sources INCLUDE REGEX "/(geometry|world|mover|controller)/[^/]+$")
set_source_files_properties(${step_sources} PROPERTIES UNITY_GROUP step)
set_target_properties(surefoot PROPERTIES UNITY_BUILD ON UNITY_BUILD_MODE GROUP)
