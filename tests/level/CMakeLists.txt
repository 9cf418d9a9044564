if(TARGET surefoot_formats)
    add_library(test_level_support STATIC maps.c)
    surefoot_options(test_level_support)
    target_link_libraries(test_level_support PUBLIC test_support surefoot_formats
                          PkgConfig::SUREFOOT_PARSERS)
    surefoot_tests(test_level_support)
endif()
