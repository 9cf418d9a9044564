target_sources(bench_step PRIVATE
    step/controller.c step/measure.c step/play.c step/surefoot.c step/terrain.c)
target_compile_definitions(bench_step PRIVATE _POSIX_C_SOURCE=200809L) # for popen and setenv

# The peers are optional. Chipmunk's static library comes first, since its calls are cheaper.
find_path(CHIPMUNK_INCLUDE_DIR chipmunk/chipmunk.h)
find_library(CHIPMUNK_LIBRARY NAMES libchipmunk.a chipmunk)
if(CHIPMUNK_INCLUDE_DIR AND CHIPMUNK_LIBRARY)
    target_sources(bench_step PRIVATE step/chipmunk.c)
    target_include_directories(bench_step SYSTEM PRIVATE ${CHIPMUNK_INCLUDE_DIR})
    target_link_libraries(bench_step PRIVATE ${CHIPMUNK_LIBRARY} m)
    target_compile_definitions(bench_step PRIVATE HAVE_CHIPMUNK)
endif()

find_path(BOX2D_INCLUDE_DIR box2d/b2_world.h)
find_library(BOX2D_LIBRARY box2d)
if(BOX2D_INCLUDE_DIR AND BOX2D_LIBRARY)
    include(CheckLanguage)
    check_language(CXX)
    if(CMAKE_CXX_COMPILER)
        enable_language(CXX)
        target_sources(bench_step PRIVATE step/box2d.cpp)
        target_include_directories(bench_step SYSTEM PRIVATE ${BOX2D_INCLUDE_DIR})
        target_link_libraries(bench_step PRIVATE ${BOX2D_LIBRARY})
        target_compile_definitions(bench_step PRIVATE HAVE_BOX2D)
    endif()
endif()
