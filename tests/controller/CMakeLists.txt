surefoot_tests()

# docs/tunables.md is written from the table, and must be what the table gives now.
set(page ${PROJECT_SOURCE_DIR}/docs/tunables.md)
add_executable(tunables_page tunables_page.c)
surefoot_options(tunables_page)
target_link_libraries(tunables_page PRIVATE surefoot)
add_custom_target(write_tunables_page COMMAND tunables_page ${page})

add_test(NAME controller.tunables_page COMMAND tunables_page tunables.md)
add_test(NAME controller.tunables_page_is_current
    COMMAND ${CMAKE_COMMAND} -E compare_files --ignore-eol tunables.md ${page})
set_tests_properties(controller.tunables_page PROPERTIES FIXTURES_SETUP tunables_page)
set_tests_properties(controller.tunables_page_is_current PROPERTIES FIXTURES_REQUIRED tunables_page)
