if(TARGET bench_frame)
    target_link_libraries(bench_frame PRIVATE surefoot_program)
endif()
