# The surefoot program. All but main() is a library, which the tests link too.
include(Dependencies.cmake)

file(GLOB_RECURSE assets CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/assets/*)
list(FILTER assets EXCLUDE REGEX "\\.md$")
add_custom_command(OUTPUT builtin_files.c
    COMMAND ${CMAKE_COMMAND} -DROOT=${PROJECT_SOURCE_DIR}/assets "-DFILES=${assets}"
            -DNAME=BUILTIN_FILES -DOUTPUT=builtin_files.c -P ${CMAKE_CURRENT_SOURCE_DIR}/Embed.cmake
    DEPENDS ${assets} Embed.cmake
    COMMENT "Embedding the built-in levels" VERBATIM)

set(tiled ${PROJECT_SOURCE_DIR}/bindings/tiled)
add_custom_command(OUTPUT tiled_files.c
    COMMAND ${CMAKE_COMMAND} -DROOT=${tiled} -DFILES=${tiled}/surefoot.js
            -DNAME=TILED_FILES -DOUTPUT=tiled_files.c -P ${CMAKE_CURRENT_SOURCE_DIR}/Embed.cmake
    DEPENDS ${tiled}/surefoot.js Embed.cmake
    COMMENT "Embedding the extension for Tiled" VERBATIM)

file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.c)
list(REMOVE_ITEM sources ${CMAKE_CURRENT_SOURCE_DIR}/main.c)
add_library(surefoot_program STATIC ${sources} builtin_files.c tiled_files.c)
surefoot_options(surefoot_program)
target_include_directories(surefoot_program PUBLIC ${CMAKE_CURRENT_SOURCE_DIR})
# For the inline helpers of src/base. The program calls the libraries only through their public API.
target_include_directories(surefoot_program PRIVATE ${PROJECT_SOURCE_DIR}/src)
target_link_libraries(surefoot_program PUBLIC surefoot_formats surefoot_sdl surefoot_stb GIF::GIF
                      PkgConfig::SUREFOOT_PARSERS surefoot_reach)
include(${PROJECT_SOURCE_DIR}/bindings/web/cmake/Page.cmake)

add_executable(surefoot_app main.c)
surefoot_options(surefoot_app)
target_include_directories(surefoot_app PRIVATE ${PROJECT_SOURCE_DIR}/src)
target_link_libraries(surefoot_app PRIVATE surefoot_program)
set_target_properties(surefoot_app PROPERTIES
    OUTPUT_NAME surefoot RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
if(WIN32)
    include(platform/windows/Program.cmake)
endif()
