set(checker ${PROJECT_SOURCE_DIR}/cmake/CheckDocs.cmake)

if(TARGET surefoot_app AND UNIX)
    set(program -DPROGRAM=$<TARGET_FILE:surefoot_app> -DSCRATCH=${CMAKE_CURRENT_BINARY_DIR}/scratch)
endif()
add_test(NAME docs.samples
    COMMAND ${CMAKE_COMMAND} -DROOT=${PROJECT_SOURCE_DIR} ${program} -P ${checker})

add_test(NAME docs.checker COMMAND ${CMAKE_COMMAND} -DCHECKER=${checker}
    -DSCRATCH=${CMAKE_CURRENT_BINARY_DIR}/faults -P ${CMAKE_CURRENT_SOURCE_DIR}/faults.cmake)

# docs/tunables.md is written from the library's tables, and must be what they give now.
set(page ${PROJECT_SOURCE_DIR}/docs/tunables.md)
add_executable(tunables_page tunables_page.c things_section.c)
surefoot_options(tunables_page)
target_link_libraries(tunables_page PRIVATE surefoot)
add_custom_target(write_tunables_page COMMAND tunables_page ${page})

add_test(NAME docs.tunables_page COMMAND tunables_page tunables.md)
add_test(NAME docs.tunables_page_is_current
    COMMAND ${CMAKE_COMMAND} -E compare_files --ignore-eol tunables.md ${page})
set_tests_properties(docs.tunables_page PROPERTIES FIXTURES_SETUP tunables_page)
set_tests_properties(docs.tunables_page_is_current PROPERTIES FIXTURES_REQUIRED tunables_page)
