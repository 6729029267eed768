set(icons "${PROJECT_SOURCE_DIR}/resources/icons")
set(installer "${PROJECT_SOURCE_DIR}/installer")

# Gives a Windows program its icon, manifest and version details. CMake's own rule for .rc files
# would hand the C++ warning flags to windres.
function(facewire_windows_resources program description)
    configure_file("${installer}/windows/program.rc.in" "${program}.rc" @ONLY)
    if(MSVC)
        target_sources(${program} PRIVATE "${PROJECT_BINARY_DIR}/${program}.rc")
        target_link_options(${program} PRIVATE /MANIFEST:NO) # The .rc file has ours.
        return()
    endif()
    add_custom_command(OUTPUT "${program}.rc.o"
        COMMAND "${CMAKE_RC_COMPILER}" --codepage=65001 "${program}.rc" "${program}.rc.o"
        DEPENDS "${PROJECT_BINARY_DIR}/${program}.rc" "${icons}/facewire.ico"
            "${installer}/windows/program.manifest"
        VERBATIM)
    add_library(${program}_details OBJECT IMPORTED GLOBAL)
    set_target_properties(${program}_details PROPERTIES
        IMPORTED_OBJECTS "${PROJECT_BINARY_DIR}/${program}.rc.o")
    add_custom_target(${program}_rc DEPENDS "${program}.rc.o")
    add_dependencies(${program} ${program}_rc)
    target_sources(${program} PRIVATE $<TARGET_OBJECTS:${program}_details>)
endfunction()

if(WIN32)
    # Task Manager and the firewall's prompt show the description as the program's name.
    facewire_windows_resources(facewire "Facewire")
    facewire_windows_resources(facewire-cli "Facewire command line")

    install(TARGETS facewire facewire-cli DESTINATION .)
    install(FILES LICENSE DESTINATION . RENAME LICENSE.txt)
    install(FILES "${installer}/CREDITS.txt" DESTINATION .)
    return()
endif()

include(GNUInstallDirs)
set(documents "${CMAKE_INSTALL_DATADIR}/doc/facewire")
install(TARGETS facewire facewire-cli)
install(FILES "${installer}/linux/facewire.desktop"
    DESTINATION "${CMAKE_INSTALL_DATADIR}/applications")
install(FILES "${icons}/facewire.png"
    DESTINATION "${CMAKE_INSTALL_DATADIR}/icons/hicolor/256x256/apps")
install(FILES LICENSE DESTINATION "${documents}" RENAME copyright)
install(FILES "${installer}/CREDITS.txt" DESTINATION "${documents}")
# These libraries are compiled in from their headers, so their notices come along.
foreach(package libcli11 libstb libxxhash nlohmann-json3)
    install(FILES /usr/share/doc/${package}-dev/copyright
        DESTINATION "${documents}" RENAME copyright.${package} OPTIONAL)
endforeach()

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_NAME facewire)
set(CPACK_PACKAGE_CONTACT "Facewire project")
set(CPACK_PACKAGE_DESCRIPTION "Sends a phone's face tracking to a VRChat avatar over OSC.")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION net)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "fonts-noto-cjk, qt6-translations-l10n, qt6-wayland")
include(CPack)
