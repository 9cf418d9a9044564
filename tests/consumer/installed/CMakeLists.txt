cmake_minimum_required(VERSION 3.21)
project(game C)

find_package(surefoot 0.1 REQUIRED)
add_executable(hero ../hero.c)
target_link_libraries(hero PRIVATE surefoot::surefoot)

add_executable(hero_static ../hero.c)
target_link_libraries(hero_static PRIVATE surefoot::surefoot_static)

foreach(kind "" _static)
    add_executable(level${kind} ../level.c)
    target_link_libraries(level${kind} PRIVATE surefoot::formats${kind})
    add_executable(route${kind} ../route.c)
    target_link_libraries(route${kind} PRIVATE surefoot::reach${kind})
endforeach()
