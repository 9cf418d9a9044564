-- From the root of a checkout: luarocks make bindings/lua/surefoot-0.2.0-1.rockspec
package = "surefoot"
version = "0.2.0-1"
source = { url = "file://." }
description = {
    summary = "A 2D platformer character controller",
    detailed = "Running, jumping and swept collision that give the same bits on every machine.",
    license = "MIT",
}
dependencies = { "lua >= 5.1, < 5.5" }
build = {
    type = "cmake",
    variables = {
        SUREFOOT_LUA = "ON",
        SUREFOOT_APP = "OFF",
        SUREFOOT_EXAMPLES = "OFF",
        SUREFOOT_FORMATS = "OFF",
        SUREFOOT_INSTALL = "OFF",
        SUREFOOT_REACH = "OFF",
        SUREFOOT_LUA_DESTINATION = "$(LIBDIR)",
        LUA_INCLUDE_DIR = "$(LUA_INCDIR)",
    },
    platforms = {
        windows = { variables = { LUA_LIBRARY = "$(LUA_LIBDIR)/$(LUALIB)" } },
    },
    copy_directories = {},
}
