add_library(stage STATIC stage.c)
surefoot_options(stage)
target_link_libraries(stage PUBLIC scenes test_support)
surefoot_tests(stage)
