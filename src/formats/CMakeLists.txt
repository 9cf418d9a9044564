# The readers of levels, sprite sheets and character files.
find_package(PkgConfig REQUIRED)
pkg_check_modules(SUREFOOT_PARSERS REQUIRED IMPORTED_TARGET GLOBAL libcjson expat zlib libzstd inih)

file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.c)

# The core exports neither its errors nor its allocator, so a shared build needs its own copy. In a
# static one the linker takes whichever it meets first.
add_library(surefoot_formats ${sources} ../base/error.c ../base/memory.c)
add_library(surefoot::formats ALIAS surefoot_formats)
surefoot_options(surefoot_formats)
target_include_directories(surefoot_formats PRIVATE ${PROJECT_SOURCE_DIR}/src)
target_link_libraries(surefoot_formats PUBLIC surefoot PRIVATE PkgConfig::SUREFOOT_PARSERS)
