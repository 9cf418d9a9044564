# One libFuzzer program for each parser. `make fuzz` runs them, starting from seeds/NAME.
function(surefoot_fuzzer name source)
    add_executable(fuzz_${name} ${source})
    surefoot_options(fuzz_${name})
    target_link_libraries(fuzz_${name} PRIVATE surefoot_formats)
    target_link_options(fuzz_${name} PRIVATE -fsanitize=fuzzer)
endfunction()

file(GLOB sources CONFIGURE_DEPENDS fuzz_*.c)
foreach(source IN LISTS sources)
    get_filename_component(name ${source} NAME_WE)
    string(REGEX REPLACE "^fuzz_" "" name ${name})
    surefoot_fuzzer(${name} ${source})
endforeach()

# A level's format is told from its contents, so these differ only in their seeds.
foreach(name ldtk tmx tiled_json tiled_project tiled_world text)
    surefoot_fuzzer(${name} level.c)
endforeach()

# Patterns match the files of a real folder, which the target for levels does not have.
target_include_directories(fuzz_pattern PRIVATE ${PROJECT_SOURCE_DIR}/src)

# This one mends a checksum as the library makes it.
target_include_directories(fuzz_pack PRIVATE ${PROJECT_SOURCE_DIR}/src)
