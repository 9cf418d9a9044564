# Adds LIBRARY_shared, a shared twin of one of our static libraries.
function(surefoot_shared library)
    set(twin ${library}_shared)
    get_target_property(links ${library} LINK_LIBRARIES)
    if(NOT links)
        set(links)
    endif()
    list(REMOVE_ITEM links surefoot surefoot::surefoot)

    if(WIN32)
        # A DLL's functions are marked at compile time, so only here are the sources built twice.
        get_target_property(sources ${library} SOURCES)
        get_target_property(folder ${library} SOURCE_DIR)
        list(TRANSFORM sources PREPEND ${folder}/ REGEX "^([^/].[^/]|\\.)")
        add_library(${twin} SHARED ${sources})
        surefoot_options(${twin})
        target_compile_definitions(${twin} PRIVATE
            SURE_BUILD_SHARED $<TARGET_PROPERTY:${library},COMPILE_DEFINITIONS>)
        target_include_directories(${twin} PRIVATE $<TARGET_PROPERTY:${library},INCLUDE_DIRECTORIES>)
    else()
        add_library(${twin} SHARED $<TARGET_OBJECTS:${library}>)
        add_dependencies(${twin} ${library})
    endif()

    # Public structs may grow with any minor version, so the soname carries it.
    set_target_properties(${twin} PROPERTIES OUTPUT_NAME ${library} LINKER_LANGUAGE C
        VERSION ${PROJECT_VERSION} SOVERSION ${PROJECT_VERSION_MAJOR}.${PROJECT_VERSION_MINOR})
    if(MSVC) # An import library would have the static one's name.
        set_target_properties(${library} PROPERTIES OUTPUT_NAME ${library}_static)
    endif()

    if(library STREQUAL surefoot)
        target_link_libraries(${twin} PUBLIC ${links})
    else()
        # The static core comes last, to supply the few helpers that the shared one keeps hidden.
        target_link_libraries(${twin} PUBLIC surefoot_shared PRIVATE ${links} surefoot)
    endif()
    if(APPLE)
        set_target_properties(${twin} PROPERTIES INSTALL_RPATH @loader_path)
    elseif(UNIX)
        set_target_properties(${twin} PROPERTIES INSTALL_RPATH $ORIGIN)
        if(NOT library STREQUAL surefoot)
            target_link_options(${twin} PRIVATE LINKER:--exclude-libs,ALL)
        endif()
    endif()
endfunction()
