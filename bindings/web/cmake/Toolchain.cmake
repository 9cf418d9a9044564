# Looks for a compiler that makes WebAssembly. Sets WASM_COMPILE to its command, or leaves that
# empty. SUREFOOT_WASM_CLANG and SUREFOOT_WASI_SYSROOT override the search.
set(WASM_PACKAGES "clang lld wasi-libc libclang-rt-dev-wasm32")

find_program(SUREFOOT_WASM_CLANG clang
    HINTS $ENV{WASI_SDK_PATH}/bin /opt/homebrew/opt/llvm/bin /usr/local/opt/llvm/bin)
find_path(SUREFOOT_WASI_SYSROOT lib/wasm32-wasi/libc.a NO_CMAKE_FIND_ROOT_PATH
    HINTS $ENV{WASI_SDK_PATH}/share/wasi-sysroot
    PATHS /usr /usr/share/wasi-sysroot /opt/homebrew/share/wasi-sysroot
          /usr/local/share/wasi-sysroot)

set(WASM_COMPILE "")
if(SUREFOOT_WASM_CLANG AND SUREFOOT_WASI_SYSROOT)
    # Only linking something shows that lld and the compiler's runtime are there too.
    set(command ${SUREFOOT_WASM_CLANG} --target=wasm32-wasi --sysroot=${SUREFOOT_WASI_SYSROOT}
        -nostartfiles -Wl,--no-entry)
    set(probe ${CMAKE_CURRENT_BINARY_DIR}/wasm-probe)
    file(WRITE ${probe}.c "#include <stdlib.h>\nvoid *probe(void) { return malloc(1); }\n")
    execute_process(COMMAND ${command} ${probe}.c -o ${probe}.wasm
        RESULT_VARIABLE failed OUTPUT_QUIET ERROR_QUIET)
    file(REMOVE ${probe}.c ${probe}.wasm)
    if(NOT failed)
        set(WASM_COMPILE ${command})
    endif()
endif()

# Sets WASM_SHRINK to a command that takes an eighth off the result, or leaves it empty. The lowest
# kilobyte of memory is the far end of the stack, so it counts as unused.
find_program(SUREFOOT_WASM_OPT wasm-opt)
set(WASM_SHRINK "")
if(SUREFOOT_WASM_OPT)
    set(WASM_SHRINK ${SUREFOOT_WASM_OPT} -Oz --flatten --rereloop -Oz -Oz --const-hoisting
        --low-memory-unused --enable-bulk-memory --enable-nontrapping-float-to-int --enable-sign-ext)
endif()

get_filename_component(root ${CMAKE_CURRENT_LIST_DIR}/../../.. ABSOLUTE)
include(${root}/src/sources.cmake)
# The stack comes first in memory, so that an overflow traps and cannot overwrite data. Given a plain
# -Oz, clang would run any wasm-opt that it finds, without the features that the module needs.
set(WASM_FLAGS -std=c17 -Xclang -Oz -flto -mbulk-memory -mnontrapping-fptoint -msign-ext
    -ffp-contract=off -fno-math-errno -DNDEBUG -Wall -Wextra
    -I${root}/include -I${root}/src
    -Wl,--strip-all,--compress-relocations,--stack-first,-z,stack-size=262144)
