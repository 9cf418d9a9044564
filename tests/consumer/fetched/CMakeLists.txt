cmake_minimum_required(VERSION 3.21)
project(game C)

include(FetchContent)
FetchContent_Declare(surefoot GIT_REPOSITORY ${SUREFOOT_URL} GIT_TAG main)
FetchContent_MakeAvailable(surefoot)
add_executable(hero ../hero.c)
target_link_libraries(hero PRIVATE surefoot::surefoot)
