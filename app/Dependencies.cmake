# Finds giflib, and makes the targets surefoot_sdl and surefoot_stb.
find_package(GIF 5 REQUIRED)
set_target_properties(GIF::GIF PROPERTIES IMPORTED_GLOBAL ON)

set(SUREFOOT_SDL "" CACHE STRING "The SDL to use: 2, 3, or empty for 3 where it is installed")
if(SUREFOOT_SDL STREQUAL "3")
    find_package(SDL3 CONFIG REQUIRED)
elseif(NOT SUREFOOT_SDL STREQUAL "2")
    find_package(SDL3 CONFIG QUIET)
endif()
add_library(surefoot_sdl INTERFACE)
target_include_directories(surefoot_sdl INTERFACE ${CMAKE_CURRENT_LIST_DIR}/platform)
if(SDL3_FOUND)
    target_link_libraries(surefoot_sdl INTERFACE SDL3::SDL3)
else()
    find_package(SDL2 CONFIG REQUIRED)
    target_link_libraries(surefoot_sdl INTERFACE SDL2::SDL2)
    target_compile_definitions(surefoot_sdl INTERFACE SUREFOOT_SDL2)
endif()

# Debian builds stb as a library. Elsewhere it is only headers, which are compiled here.
find_path(STB_INCLUDE_DIR stb_image.h PATH_SUFFIXES stb REQUIRED)
find_library(STB_LIBRARY stb)
find_file(STB_VORBIS NAMES stb_vorbis.h stb_vorbis.c HINTS ${STB_INCLUDE_DIR} REQUIRED)
if(STB_LIBRARY)
    add_library(surefoot_stb INTERFACE)
    target_link_libraries(surefoot_stb INTERFACE ${STB_LIBRARY})
else()
    file(CONFIGURE OUTPUT stb.c CONTENT [[
#define STB_IMAGE_IMPLEMENTATION
#define STB_IMAGE_WRITE_IMPLEMENTATION
#include <stb_image.h>
#include <stb_image_write.h>
#include "${STB_VORBIS}"
]])
    add_library(surefoot_stb STATIC ${CMAKE_CURRENT_BINARY_DIR}/stb.c)
    target_include_directories(surefoot_stb SYSTEM PRIVATE ${STB_INCLUDE_DIR})
endif()
get_filename_component(vorbis_name ${STB_VORBIS} NAME)
target_include_directories(surefoot_stb SYSTEM INTERFACE ${STB_INCLUDE_DIR})
target_compile_definitions(surefoot_stb INTERFACE STB_VORBIS_FILE=<${vorbis_name}>)
