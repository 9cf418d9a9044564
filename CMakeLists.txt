cmake_minimum_required(VERSION 3.21)
project(surefoot VERSION 0.2.0 LANGUAGES C
        DESCRIPTION "A 2D platformer character controller")

# Inside another project only the core is built, so that it brings no dependency along.
option(SUREFOOT_REACH "Build the search library" ${PROJECT_IS_TOP_LEVEL})
option(SUREFOOT_FORMATS "Build the readers for levels, sheets and character files" ${PROJECT_IS_TOP_LEVEL})
option(SUREFOOT_APP "Build the surefoot program" ${PROJECT_IS_TOP_LEVEL})
option(SUREFOOT_EXAMPLES "Build the examples" ${PROJECT_IS_TOP_LEVEL})
option(SUREFOOT_INSTALL "Build the shared libraries and add the install rules" ${PROJECT_IS_TOP_LEVEL})
option(SUREFOOT_LUA "Build the Lua module" OFF)
option(SUREFOOT_TESTS "Build the tests" OFF)
option(SUREFOOT_ASSERTS "Check the libraries' own invariants as they run" ${SUREFOOT_TESTS})
option(SUREFOOT_BENCH "Build the benchmarks" OFF)
option(SUREFOOT_FUZZ "Build the libFuzzer targets; use the fuzz preset" OFF)
option(SUREFOOT_WERROR "Treat warnings as errors" OFF)
set(SUREFOOT_SAMPLES ${PROJECT_SOURCE_DIR}/../shared/samples CACHE PATH
    "Other people's level files; the tests and benchmarks that read them skip when it is absent")

if(PROJECT_IS_TOP_LEVEL)
    set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
    if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
        set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
    endif()
endif()

# The libraries are static here, and cmake/Shared.cmake links the same objects into shared ones.
set(BUILD_SHARED_LIBS OFF)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)

include(cmake/Options.cmake)

if(SUREFOOT_TESTS)
    enable_testing()
    include(cmake/Testing.cmake)
endif()

# Adds a part of the project when its option is on.
function(surefoot_part enabled directory)
    if(${enabled})
        add_subdirectory(${directory})
    endif()
endfunction()

add_subdirectory(src)
surefoot_part(SUREFOOT_REACH src/reach)
surefoot_part(SUREFOOT_FORMATS src/formats)
surefoot_part(SUREFOOT_APP app)
surefoot_part(SUREFOOT_LUA bindings/lua)
surefoot_part(SUREFOOT_EXAMPLES examples)
surefoot_part(SUREFOOT_TESTS tests)
surefoot_part(SUREFOOT_BENCH bench)
surefoot_part(SUREFOOT_FUZZ fuzz)

if(SUREFOOT_INSTALL)
    include(cmake/Install.cmake)
endif()
