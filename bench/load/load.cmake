if(TARGET surefoot_formats)
    target_sources(bench_load PRIVATE load/maps.c)
    target_link_libraries(bench_load PRIVATE PkgConfig::SUREFOOT_PARSERS)
endif()
