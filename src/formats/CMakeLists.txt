# The readers of levels, sprite sheets and character files.
find_package(PkgConfig REQUIRED)
set(SUREFOOT_PARSER_MODULES libcjson expat zlib libzstd CACHE INTERNAL "For the installed package too")
pkg_check_modules(SUREFOOT_PARSERS REQUIRED IMPORTED_TARGET GLOBAL ${SUREFOOT_PARSER_MODULES})
find_path(STB_INCLUDE_DIR stb_image.h PATH_SUFFIXES stb REQUIRED)

file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.c)

add_library(surefoot_formats ${sources})
add_library(surefoot::formats ALIAS surefoot_formats)
surefoot_options(surefoot_formats)
target_include_directories(surefoot_formats PRIVATE ${PROJECT_SOURCE_DIR}/src)
target_include_directories(surefoot_formats SYSTEM PRIVATE ${STB_INCLUDE_DIR})
target_link_libraries(surefoot_formats PUBLIC surefoot PRIVATE PkgConfig::SUREFOOT_PARSERS)
