# The preview is timed with the inspector's own code, which needs no window.
target_sources(bench_preview PRIVATE
    ${PROJECT_SOURCE_DIR}/app/inspector/history.c ${PROJECT_SOURCE_DIR}/app/inspector/measure.c)
target_include_directories(bench_preview PRIVATE ${PROJECT_SOURCE_DIR}/app ${PROJECT_SOURCE_DIR}/src)
