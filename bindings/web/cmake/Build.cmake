# Builds the npm package's surefoot.wasm and reach.wasm: cmake -P bindings/web/cmake/Build.cmake
cmake_minimum_required(VERSION 3.21)
include(${CMAKE_CURRENT_LIST_DIR}/Toolchain.cmake)
if(NOT WASM_COMPILE)
    message(FATAL_ERROR "No compiler for WebAssembly. On Debian and Ubuntu: ${WASM_PACKAGES}")
endif()
if(NOT WASM_SHRINK)
    message(WARNING "Without binaryen's wasm-opt, surefoot.wasm is over 300 KB")
endif()
set(web ${root}/bindings/web)

function(build_module name)
    execute_process(COMMAND ${WASM_COMPILE} ${WASM_FLAGS} ${ARGN} -o ${web}/${name}
        COMMAND_ERROR_IS_FATAL ANY)
    if(WASM_SHRINK)
        execute_process(COMMAND ${WASM_SHRINK} --enable-mutable-globals ${web}/${name}
            -o ${web}/${name} COMMAND_ERROR_IS_FATAL ANY)
    endif()
endfunction()

# Sets `exports` to the flags that export those functions of a library which the given files call.
function(export_called library)
    set(code "")
    foreach(caller IN LISTS ARGN)
        file(READ ${caller} text)
        string(APPEND code "${text}")
    endforeach()
    string(REGEX MATCHALL "sure_[a-z_]+\\(" calls "${code}")
    file(STRINGS ${root}/tools/exports/${library}.txt functions)
    set(exports "")
    foreach(function IN LISTS functions)
        if("${function}(" IN_LIST calls)
            list(APPEND exports -Wl,--export=${function})
        endif()
    endforeach()
    set(exports ${exports} PARENT_SCOPE)
endfunction()

file(GLOB_RECURSE scripts ${web}/lib/*.js)
file(GLOB reach_files ${root}/src/reach/*.[ch])

# What the scripts and the search need of the C library.
set(c_library calloc free fmax fmin memcmp snprintf)
list(TRANSFORM c_library PREPEND -Wl,--export=)

# These make the core smaller: equal tables are stored once, and loops keep their indices.
set(smaller -fmerge-all-constants -Wl,-mllvm,--disable-lsr)

# The stack has room for the steps that a move of one's own may make within a step.
export_called(surefoot ${scripts} ${reach_files})
build_module(surefoot.wasm ${SUREFOOT_CORE_SOURCES} ${web}/src/callbacks.c ${web}/src/libc.c
    ${smaller} ${exports} ${c_library} -mmutable-globals -Wl,--export=__stack_pointer
    -Wl,--export-table,--growable-table,--max-memory=2147483648,-z,stack-size=1048576)

# The search is a shared library, which takes the memory and the functions of the core when it is
# loaded. clang 14 makes position-independent code only under the name of Emscripten's target.
list(FILTER reach_files EXCLUDE REGEX "\\.h$|/thread\\.c$")
export_called(reach ${scripts})
build_module(reach.wasm ${reach_files} ${web}/src/no_threads.c ${exports}
    --target=wasm32-unknown-emscripten -isystem ${SUREFOOT_WASI_SYSROOT}/include/wasm32-wasi
    -D__wasi__ -nostdlib -fPIC -fvisibility=hidden -DSURE_API= -Wl,--experimental-pic,-shared
    -Wl,--export-if-defined=__wasm_apply_data_relocs,--export-if-defined=__wasm_call_ctors)

file(COPY ${root}/LICENSE DESTINATION ${web})
