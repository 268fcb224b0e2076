set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_NAME countertop)
set(CPACK_PACKAGE_VENDOR Countertop)
set(COUNTERTOP_PACKAGER "Countertop maintainers <maintainers@countertop.example>" CACHE STRING "The package's Maintainer")
set(CPACK_PACKAGE_CONTACT ${COUNTERTOP_PACKAGER})
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "power, GPU load and CPU events on one timeline")
set(CPACK_PACKAGE_DESCRIPTION
"Countertop shows a machine's power, GPU load and CPU events live, records
sessions, and tells what a stretch of time or a command cost in joules. It
compares runs, opens other tools' logs, and reaches other machines through a
small agent.")
set(CPACK_VERBATIM_VARIABLES ON)
set(CPACK_STRIP_FILES ON)
# Otherwise the prefix would be the staging folder, and end up in the polkit policy.
set(CPACK_SET_DESTDIR ON)
set(CPACK_INSTALL_PREFIX /usr)
set(CPACK_INSTALL_DEFAULT_DIRECTORY_PERMISSIONS ${CMAKE_INSTALL_DEFAULT_DIRECTORY_PERMISSIONS})
set(CPACK_PRE_BUILD_SCRIPTS ${CMAKE_CURRENT_LIST_DIR}/debian/FollowPolicy.cmake)
set(CPACK_POST_BUILD_SCRIPTS ${CMAKE_CURRENT_LIST_DIR}/ArchiveAgents.cmake)
# Naming the only component keeps CPack from replacing install_manifest.txt, the record of a real installation.
set(CPACK_INSTALL_CMAKE_PROJECTS "${PROJECT_BINARY_DIR};${PROJECT_NAME};Unspecified;/")
set(CPACK_COUNTERTOP_PROCESSOR ${CMAKE_SYSTEM_PROCESSOR})

set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION utils)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# What is loaded at run time, which dpkg-shlibdeps cannot see. Later releases keep the SVG plugins in a package apart.
set(CPACK_DEBIAN_PACKAGE_DEPENDS
    "libmicrohttpd12, libpfm4, pci.ids, qt6-qpa-plugins, qt6-svg-plugins | libqt6svg6 (<< 6.7), fonts-dejavu-core")
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS
    "bash-completion, ca-certificates, desktop-file-utils, hicolor-icon-theme, openssh-client, pkexec, qt6-translations-l10n, qt6-wayland, xdg-utils")
set(CPACK_DEBIAN_PACKAGE_SUGGESTS "adb, fonts-noto-cjk | fonts-wqy-microhei, sigrok-cli")
set(CPACK_DEBIAN_PACKAGE_CONTROL_EXTRA ${CMAKE_CURRENT_LIST_DIR}/debian/prerm)
set(CPACK_DEBIAN_PACKAGE_CONTROL_STRICT_PERMISSION ON)
include(CPack)
