# The search over button presses. It needs only the core and threads.
find_package(Threads REQUIRED)
file(GLOB sources CONFIGURE_DEPENDS *.c)

add_library(surefoot_reach ${sources})
add_library(surefoot::reach ALIAS surefoot_reach)
surefoot_options(surefoot_reach)
target_include_directories(surefoot_reach PRIVATE ${PROJECT_SOURCE_DIR}/src)
target_link_libraries(surefoot_reach PUBLIC surefoot PRIVATE ${CMAKE_THREAD_LIBS_INIT})
