# Puts the page and its WebAssembly into the program as WEB_FILES, for `surefoot export`. Without
# the toolchain that list is empty, and the command says what to install. Included from app/.
option(SUREFOOT_WEB "Build the WebAssembly for `surefoot export`, where the toolchain exists" ON)

set(web ${PROJECT_SOURCE_DIR}/bindings/web)
set(web_files "")
include(${web}/cmake/Toolchain.cmake)

if(SUREFOOT_WEB AND WASM_COMPILE)
    set(page_wasm ${CMAKE_CURRENT_BINARY_DIR}/page.wasm)
    set(page_html ${CMAKE_CURRENT_BINARY_DIR}/page.html)
    set(web_files ${page_html} ${page_wasm})
    list(APPEND WASM_SOURCES ${web}/page/show.c
         ${CMAKE_CURRENT_SOURCE_DIR}/scene/actor.c ${CMAKE_CURRENT_SOURCE_DIR}/scene/effects.c
         ${CMAKE_CURRENT_SOURCE_DIR}/scene/stirs.c)
    file(GLOB_RECURSE headers CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/include/*.h
         ${PROJECT_SOURCE_DIR}/src/*.h ${web}/src/*.h)
    list(FILTER headers EXCLUDE REGEX "/src/(formats|reach)/[^.]*\\.h$")
    set(shrink "")
    if(WASM_SHRINK)
        set(shrink COMMAND ${WASM_SHRINK} ${page_wasm} -o ${page_wasm})
    endif()
    add_custom_command(OUTPUT ${page_wasm}
        COMMAND ${WASM_COMPILE} ${WASM_FLAGS} -DWEB_PAGE -I${CMAKE_CURRENT_SOURCE_DIR}
                ${WASM_SOURCES} -o ${page_wasm}
        ${shrink}
        DEPENDS ${WASM_SOURCES} ${headers} scene/actor.h scene/effects.h scene/stirs.h
        COMMENT "Building the WebAssembly" VERBATIM)

    file(GLOB page_sources CONFIGURE_DEPENDS ${web}/lib/*.js ${web}/page/*)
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
