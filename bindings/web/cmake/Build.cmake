# Builds the npm package's surefoot.wasm: cmake -P bindings/web/cmake/Build.cmake
include(${CMAKE_CURRENT_LIST_DIR}/Toolchain.cmake)
if(NOT WASM_COMPILE)
    message(FATAL_ERROR "No compiler for WebAssembly. On Debian and Ubuntu: ${WASM_PACKAGES}")
endif()
execute_process(
    COMMAND ${WASM_COMPILE} ${WASM_FLAGS} ${WASM_SOURCES} -o ${root}/bindings/web/surefoot.wasm
    COMMAND_ERROR_IS_FATAL ANY)
file(COPY ${root}/LICENSE DESTINATION ${root}/bindings/web)
