# Puts the page and its WebAssembly into the program as WEB_FILES, for `surefoot export`. Without
# the toolchain that list is empty, and the command says what to install. Included from app/.
option(SUREFOOT_WEB "Build the WebAssembly for `surefoot export`, where the toolchain exists" ON)

set(web ${PROJECT_SOURCE_DIR}/bindings/web)
set(web_files "")
include(${web}/cmake/Toolchain.cmake)

# The core, the page's own C, and what that uses of the program and of the readers. The linker keeps
# only the functions that are reached, so the rest of these files may call what is not here.
function(list_page_sources result)
    set(formats ${PROJECT_SOURCE_DIR}/src/formats)
    file(GLOB sources CONFIGURE_DEPENDS ${web}/page/wasm/*.c scene/*.c ${formats}/character/*.c)
    foreach(name cli/errors draw/blit draw/canvas draw/picture draw/view inspector/dial
            inspector/tunings setup/setup)
        list(APPEND sources ${CMAKE_CURRENT_SOURCE_DIR}/${name}.c)
    endforeach()
    foreach(name common/files common/names common/quotes common/source level/overrides
            level/properties level/rule_text level/setting_keys sheet/sheet)
        list(APPEND sources ${formats}/${name}.c)
    endforeach()
    # A browser gives up an image's pixels only through a canvas, which may convert their colours
    # or, against fingerprinting, scramble them.
    file(CONFIGURE OUTPUT page_stb.c CONTENT [[
#define STB_IMAGE_IMPLEMENTATION
#define STBI_ONLY_JPEG
#define STBI_ONLY_PNG
#define STBI_NO_FAILURE_STRINGS
#define STBI_NO_LINEAR
#define STBI_NO_STDIO
#define STBI_NO_THREAD_LOCALS
#include <stb_image.h>
]])
    set(${result} ${SUREFOOT_CORE_SOURCES} ${sources} ${CMAKE_CURRENT_BINARY_DIR}/page_stb.c
        PARENT_SCOPE)
endfunction()

function(add_page_wasm output)
    list_page_sources(sources)
    set(objects "")
    foreach(source IN LISTS sources)
        file(RELATIVE_PATH name ${PROJECT_SOURCE_DIR} ${source})
        string(MAKE_C_IDENTIFIER ${name} name)
        set(object ${CMAKE_CURRENT_BINARY_DIR}/page/${name}.o)
        # All is compiled for size but the loops over pixels, which take most of a frame.
        set(flags ${WASM_FLAGS} -fmerge-all-constants)
        if(source MATCHES "/(blit|canvas|screen)\\.c$")
            list(TRANSFORM flags REPLACE "^-Oz$" -O2)
        endif()
        # stb's folder comes last, since it may also hold the headers of another system.
        add_custom_command(OUTPUT ${object}
            COMMAND ${WASM_COMPILE} ${flags} -Qunused-arguments -I${CMAKE_CURRENT_SOURCE_DIR}
                    -idirafter ${STB_INCLUDE_DIR} -MD -MF ${object}.d -c ${source} -o ${object}
            DEPENDS ${source} DEPFILE ${object}.d COMMENT "" VERBATIM)
        list(APPEND objects ${object})
    endforeach()
    file(MAKE_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR}/page)
    set(shrink "")
    if(WASM_SHRINK)
        set(shrink COMMAND ${WASM_SHRINK} ${output} -o ${output})
    endif()
    add_custom_command(OUTPUT ${output}
        COMMAND ${WASM_COMPILE} ${WASM_FLAGS} -Qunused-arguments ${objects} -o ${output}
        ${shrink}
        DEPENDS ${objects}
        COMMENT "Linking the page's WebAssembly" VERBATIM)
endfunction()

if(SUREFOOT_WEB AND WASM_COMPILE)
    set(page_wasm ${CMAKE_CURRENT_BINARY_DIR}/page.wasm)
    set(page_html ${CMAKE_CURRENT_BINARY_DIR}/page.html)
    set(web_files ${page_html} ${page_wasm})
    add_page_wasm(${page_wasm})
    file(GLOB page_sources CONFIGURE_DEPENDS ${web}/page/*.* ${web}/lib/devices.js)
    add_custom_command(OUTPUT ${page_html}
        COMMAND ${CMAKE_COMMAND} -DOUTPUT=${page_html} -P ${web}/cmake/Bundle.cmake
        DEPENDS ${page_sources} ${web}/cmake/Bundle.cmake
        COMMENT "Joining the web page" VERBATIM)
elseif(SUREFOOT_WEB)
    message(STATUS "No compiler for WebAssembly, so `surefoot export` is left out")
endif()

add_custom_command(OUTPUT web_files.c
    COMMAND ${CMAKE_COMMAND} -DROOT=${CMAKE_CURRENT_BINARY_DIR} "-DFILES=${web_files}"
            -DNAME=WEB_FILES -DOUTPUT=web_files.c -P ${CMAKE_CURRENT_SOURCE_DIR}/Embed.cmake
    DEPENDS ${web_files} Embed.cmake
    COMMENT "Embedding the web page" VERBATIM)
target_sources(surefoot_program PRIVATE web_files.c)
