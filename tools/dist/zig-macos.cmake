# zig cannot link a Mach-O bundle. Lua loads a dynamic library just the same.
set(CMAKE_SHARED_MODULE_CREATE_C_FLAGS -dynamiclib)

# CMake would ask the Mac that it runs on whether @rpath is known.
set(CMAKE_SHARED_LIBRARY_RUNTIME_C_FLAG "-Wl,-rpath,")
