cmake_minimum_required(VERSION 3.21)
project(game C)

find_package(surefoot 0.1 REQUIRED)
add_executable(hero ../hero.c)
target_link_libraries(hero PRIVATE surefoot::surefoot)

add_executable(hero_static ../hero.c)
target_link_libraries(hero_static PRIVATE surefoot::surefoot_static)

add_executable(level ../level.c)
target_link_libraries(level PRIVATE surefoot::formats surefoot::reach)

add_executable(level_static ../level.c)
target_link_libraries(level_static PRIVATE surefoot::formats_static surefoot::reach_static)
