if(TARGET surefoot_formats)
    surefoot_tests(surefoot_formats)
endif()
