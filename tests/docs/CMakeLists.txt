set(checker ${PROJECT_SOURCE_DIR}/cmake/CheckDocs.cmake)

if(TARGET surefoot_app AND UNIX)
    set(program -DPROGRAM=$<TARGET_FILE:surefoot_app> -DSCRATCH=${CMAKE_CURRENT_BINARY_DIR}/scratch)
endif()
add_test(NAME docs.samples
    COMMAND ${CMAKE_COMMAND} -DROOT=${PROJECT_SOURCE_DIR} ${program} -P ${checker})

add_test(NAME docs.checker COMMAND ${CMAKE_COMMAND} -DCHECKER=${checker}
    -DSCRATCH=${CMAKE_CURRENT_BINARY_DIR}/faults -P ${CMAKE_CURRENT_SOURCE_DIR}/faults.cmake)
