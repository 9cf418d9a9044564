surefoot_tests()

# The reference in docs/things.md is written from the tables, and must be what they give now.
set(page ${PROJECT_SOURCE_DIR}/docs/things.md)
add_executable(things_page things_page.c)
surefoot_options(things_page)
target_link_libraries(things_page PRIVATE surefoot)
add_custom_target(write_things_page COMMAND things_page ${page} ${page})

add_test(NAME mechanics.things_page COMMAND things_page ${page} things.md)
add_test(NAME mechanics.things_page_is_current
    COMMAND ${CMAKE_COMMAND} -E compare_files --ignore-eol things.md ${page})
set_tests_properties(mechanics.things_page PROPERTIES FIXTURES_SETUP things_page)
set_tests_properties(mechanics.things_page_is_current PROPERTIES FIXTURES_REQUIRED things_page)
