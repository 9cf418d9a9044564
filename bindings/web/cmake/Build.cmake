# Builds the npm package's surefoot.wasm: cmake -P bindings/web/cmake/Build.cmake
include(${CMAKE_CURRENT_LIST_DIR}/Toolchain.cmake)
if(NOT WASM_COMPILE)
    message(FATAL_ERROR "No compiler for WebAssembly. On Debian and Ubuntu: ${WASM_PACKAGES}")
endif()
set(wasm ${root}/bindings/web/surefoot.wasm)
execute_process(COMMAND ${WASM_COMPILE} ${WASM_FLAGS} ${WASM_SOURCES} -o ${wasm}
    COMMAND_ERROR_IS_FATAL ANY)
if(WASM_SHRINK)
    execute_process(COMMAND ${WASM_SHRINK} ${wasm} -o ${wasm} COMMAND_ERROR_IS_FATAL ANY)
else()
    message(WARNING "Without binaryen's wasm-opt, surefoot.wasm is over 300 KB")
endif()
file(COPY ${root}/LICENSE DESTINATION ${root}/bindings/web)
