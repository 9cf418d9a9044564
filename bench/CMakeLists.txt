# Each bench_NAME.c is a program. The target `bench` runs them all, one at a time.
if(NOT TARGET scenes)
    add_subdirectory(${PROJECT_SOURCE_DIR}/tests/scenes scenes)
endif()
file(GLOB support CONFIGURE_DEPENDS support/*.c)
add_library(bench_support STATIC ${support})
surefoot_options(bench_support)
target_include_directories(bench_support PUBLIC ${CMAKE_CURRENT_SOURCE_DIR})
target_link_libraries(bench_support PUBLIC surefoot scenes
    $<TARGET_NAME_IF_EXISTS:surefoot_formats> $<TARGET_NAME_IF_EXISTS:surefoot_reach>)
target_compile_definitions(bench_support PUBLIC
    SUREFOOT_SOURCE_DIR="${PROJECT_SOURCE_DIR}" SUREFOOT_SAMPLES_DIR="${SUREFOOT_SAMPLES}")

file(GLOB sources CONFIGURE_DEPENDS bench_*.c)
if(NOT TARGET surefoot_program)
    list(FILTER sources EXCLUDE REGEX "bench_(check|frame|report).c$")
endif()
set(runs)
foreach(source IN LISTS sources)
    get_filename_component(name ${source} NAME_WE)
    add_executable(${name} ${source})
    surefoot_options(${name})
    target_link_libraries(${name} PRIVATE bench_support)
    list(APPEND runs COMMAND ${name})
endforeach()
add_custom_target(bench ${runs} USES_TERMINAL)

# A benchmark that needs more sources or libraries adds them in NAME.cmake or NAME/NAME.cmake.
file(GLOB extras CONFIGURE_DEPENDS *.cmake */*.cmake)
foreach(extra IN LISTS extras)
    include(${extra})
endforeach()
