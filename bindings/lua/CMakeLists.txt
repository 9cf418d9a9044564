# The Lua module. luarocks gives the variables below; without them CMake looks for a Lua.
if(NOT LUA_INCLUDE_DIR)
    find_package(Lua REQUIRED)
endif()
set(SUREFOOT_LUA_DESTINATION lib/lua CACHE PATH "Where the Lua module is installed")

file(GLOB sources CONFIGURE_DEPENDS src/*.c)
add_library(surefoot_lua MODULE ${sources})
surefoot_options(surefoot_lua)
set_target_properties(surefoot_lua PROPERTIES OUTPUT_NAME surefoot PREFIX "")
target_include_directories(surefoot_lua SYSTEM PRIVATE ${LUA_INCLUDE_DIR})
target_link_libraries(surefoot_lua PRIVATE surefoot)

# A module takes Lua's functions from its host. Only Windows has to be told where they are.
if(WIN32)
    target_link_libraries(surefoot_lua PRIVATE ${LUA_LIBRARY})
elseif(APPLE)
    target_link_options(surefoot_lua PRIVATE LINKER:-undefined,dynamic_lookup)
else()
    set(exports ${CMAKE_CURRENT_BINARY_DIR}/exports.txt)
    file(CONFIGURE OUTPUT ${exports} CONTENT "{ global: luaopen_surefoot; local: *; };\n")
    target_link_options(surefoot_lua PRIVATE LINKER:--version-script,${exports})
endif()

install(TARGETS surefoot_lua LIBRARY DESTINATION ${SUREFOOT_LUA_DESTINATION})
