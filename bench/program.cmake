# The benchmarks that time parts of the program.
if(TARGET surefoot_program)
    target_link_libraries(bench_check PRIVATE surefoot_program)
    target_link_libraries(bench_frame PRIVATE surefoot_program)
    target_link_libraries(bench_report PRIVATE surefoot_program)
endif()
