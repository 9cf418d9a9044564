file(GLOB support CONFIGURE_DEPENDS support/*.c)
add_library(test_support STATIC ${support})
surefoot_options(test_support)
target_include_directories(test_support PUBLIC ${CMAKE_CURRENT_SOURCE_DIR} ${PROJECT_SOURCE_DIR}/src)
target_link_libraries(test_support PUBLIC surefoot PkgConfig::CMOCKA)
target_compile_definitions(test_support PUBLIC
    SUREFOOT_SOURCE_DIR="${PROJECT_SOURCE_DIR}" SUREFOOT_SAMPLES_DIR="${SUREFOOT_SAMPLES}")

file(GLOB lists CONFIGURE_DEPENDS */CMakeLists.txt)
foreach(list IN LISTS lists)
    get_filename_component(folder ${list} DIRECTORY)
    add_subdirectory(${folder})
endforeach()
