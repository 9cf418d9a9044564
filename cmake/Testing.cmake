find_package(PkgConfig REQUIRED)
pkg_check_modules(CMOCKA REQUIRED IMPORTED_TARGET cmocka)

# Makes each test_NAME.c of the calling folder a cmocka program and the CTest test FOLDER.NAME,
# linked with the libraries given. Tests run in their build folder and may write there.
function(surefoot_tests)
    get_filename_component(folder ${CMAKE_CURRENT_SOURCE_DIR} NAME)
    file(GLOB sources CONFIGURE_DEPENDS test_*.c)
    foreach(source IN LISTS sources)
        get_filename_component(name ${source} NAME_WE)
        string(REGEX REPLACE "^test_" "" name ${name})
        set(target test_${folder}_${name})
        add_executable(${target} ${source})
        surefoot_options(${target})
        target_link_libraries(${target} PRIVATE test_support ${ARGN})
        add_test(NAME ${folder}.${name} COMMAND ${target})
        set_tests_properties(${folder}.${name} PROPERTIES TIMEOUT 300 SKIP_RETURN_CODE 77)
    endforeach()
endfunction()
