add_library(crowd_party STATIC party.c)
surefoot_options(crowd_party)
target_link_libraries(crowd_party PUBLIC test_support)
surefoot_tests(crowd_party)
