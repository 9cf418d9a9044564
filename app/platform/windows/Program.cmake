# What surefoot.exe needs to start as the program does elsewhere: arguments in UTF-8, wildcards
# expanded (Windows' shells leave that to the program), and as much stack for each thread.
set(stack_bytes 8388608)
if(MSVC)
    target_sources(surefoot_app PRIVATE ${CMAKE_CURRENT_LIST_DIR}/surefoot.manifest)
    target_link_options(surefoot_app PRIVATE setargv.obj /STACK:${stack_bytes})
else()
    enable_language(RC)
    # It is a target of its own, since windres would trip over the program's definitions.
    add_library(surefoot_resources OBJECT ${CMAKE_CURRENT_LIST_DIR}/surefoot.rc)
    set_source_files_properties(${CMAKE_CURRENT_LIST_DIR}/surefoot.rc PROPERTIES
        OBJECT_DEPENDS ${CMAKE_CURRENT_LIST_DIR}/surefoot.manifest)
    target_link_libraries(surefoot_app PRIVATE surefoot_resources -l:CRT_glob.o)
    target_link_options(surefoot_app PRIVATE LINKER:--stack,${stack_bytes})
endif()
