# zig cannot link a Mach-O bundle. Lua loads a dynamic library just the same.
set(CMAKE_SHARED_MODULE_CREATE_C_FLAGS -dynamiclib)
