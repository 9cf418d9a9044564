# What `cmake --install` and CPack deliver.
include(CMakePackageConfigHelpers)
include(GNUInstallDirs)
include(${CMAKE_CURRENT_LIST_DIR}/Shared.cmake)

set(package_folder ${CMAKE_INSTALL_LIBDIR}/cmake/surefoot)
add_custom_target(surefoot_installed)

# The .pc files find the prefix from where they are, so a tarball can be unpacked anywhere.
file(RELATIVE_PATH pc_to_prefix ${CMAKE_INSTALL_FULL_LIBDIR}/pkgconfig ${CMAKE_INSTALL_PREFIX})
file(RELATIVE_PATH pc_lib ${CMAKE_INSTALL_PREFIX} ${CMAKE_INSTALL_FULL_LIBDIR})
file(RELATIVE_PATH pc_include ${CMAKE_INSTALL_PREFIX} ${CMAKE_INSTALL_FULL_INCLUDEDIR})
string(REGEX REPLACE "/$" "" pc_to_prefix ${pc_to_prefix})

# Installs a library as surefoot::NAME and surefoot::NAME_static. Further arguments are what a
# static link needs besides.
function(surefoot_install library name description)
    if(NOT TARGET ${library})
        return()
    endif()
    surefoot_shared(${library})
    add_dependencies(surefoot_installed ${library} ${library}_shared)
    set_target_properties(${library} PROPERTIES EXPORT_NAME ${name}_static)
    set_target_properties(${library}_shared PROPERTIES EXPORT_NAME ${name})
    install(TARGETS ${library} ${library}_shared EXPORT surefoot
        INCLUDES DESTINATION ${CMAKE_INSTALL_INCLUDEDIR})

    string(REPLACE _ - module ${library})
    list(JOIN ARGN " " private_libraries)
    if(NOT library STREQUAL surefoot)
        set(requires "surefoot = ${PROJECT_VERSION}")
    elseif(UNIX)
        set(math " -lm")
    endif()
    configure_file(cmake/surefoot.pc.in ${module}.pc @ONLY)
    install(FILES ${PROJECT_BINARY_DIR}/${module}.pc DESTINATION ${CMAKE_INSTALL_LIBDIR}/pkgconfig)
endfunction()

surefoot_install(surefoot surefoot "${PROJECT_DESCRIPTION}")
surefoot_install(surefoot_formats formats "Readers for levels, sprite sheets and character files"
    ${SUREFOOT_PARSERS_STATIC_LDFLAGS})
surefoot_install(surefoot_reach reach "A search for routes through a level" -pthread)

if(TARGET surefoot_app)
    add_dependencies(surefoot_installed surefoot_app)
    # An SDL from outside the system's folders has to be found again at run time.
    set_target_properties(surefoot_app PROPERTIES INSTALL_RPATH_USE_LINK_PATH ON)
    install(TARGETS surefoot_app)
endif()

install(DIRECTORY include/surefoot TYPE INCLUDE)
install(FILES LICENSE TYPE DOC)
install(DIRECTORY docs/ TYPE DOC)

install(EXPORT surefoot NAMESPACE surefoot:: FILE surefoot-targets.cmake
    DESTINATION ${package_folder})
configure_file(cmake/surefoot-config.cmake.in surefoot-config.cmake @ONLY)
write_basic_package_version_file(surefoot-config-version.cmake COMPATIBILITY AnyNewerVersion)
install(FILES ${PROJECT_BINARY_DIR}/surefoot-config.cmake
    ${PROJECT_BINARY_DIR}/surefoot-config-version.cmake DESTINATION ${package_folder})

if(PROJECT_IS_TOP_LEVEL)
    set(CPACK_GENERATOR TGZ)
    if(WIN32)
        set(CPACK_GENERATOR ZIP)
    elseif(EXISTS /etc/debian_version)
        list(APPEND CPACK_GENERATOR DEB)
    endif()
    set(CPACK_PACKAGE_DIRECTORY ${PROJECT_BINARY_DIR}/packages)
    set(CPACK_PACKAGE_CONTACT "The Surefoot contributors")
    set(CPACK_PACKAGE_DESCRIPTION "The libraries, and a program that plays LDtk and Tiled levels.")
    set(CPACK_RESOURCE_FILE_LICENSE ${PROJECT_SOURCE_DIR}/LICENSE)
    set(CPACK_STRIP_FILES ON)
    set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
    set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
    set(CPACK_DEBIAN_PACKAGE_GENERATE_SHLIBS ON)
    include(CPack)
endif()
