# Each scripting host is optional. Its binding is built only when the benchmarks are run.
target_compile_definitions(bench_scripts PRIVATE _POSIX_C_SOURCE=200809L # for popen
    PACK_PATH="${CMAKE_CURRENT_BINARY_DIR}/cavern.pack")

find_program(LUAJIT luajit)
find_path(LUAJIT_INCLUDE_DIR luajit.h PATH_SUFFIXES luajit-2.1 luajit-2.0)
if(LUAJIT AND LUAJIT_INCLUDE_DIR)
    if(NOT TARGET surefoot_lua)
        set(LUA_INCLUDE_DIR ${LUAJIT_INCLUDE_DIR})
        add_subdirectory(${PROJECT_SOURCE_DIR}/bindings/lua lua EXCLUDE_FROM_ALL)
    endif()
    add_dependencies(bench surefoot_lua)
    target_compile_definitions(bench_scripts PRIVATE
        LUAJIT="${LUAJIT}" LUAJIT_MODULES="$<TARGET_FILE_DIR:surefoot_lua>")
endif()

find_program(NODE node)
include(${PROJECT_SOURCE_DIR}/bindings/web/cmake/Toolchain.cmake)
if(NODE AND WASM_COMPILE)
    add_custom_target(npm_package_wasm
        COMMAND ${CMAKE_COMMAND} -P ${PROJECT_SOURCE_DIR}/bindings/web/cmake/Build.cmake
        COMMENT "Building the npm package's WebAssembly" VERBATIM)
    add_dependencies(bench npm_package_wasm)
    target_compile_definitions(bench_scripts PRIVATE NODE="${NODE}")
endif()
