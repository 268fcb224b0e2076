# CPack runs this on the staged files, to add what only Debian asks for.
if(NOT CPACK_GENERATOR STREQUAL "DEB")
    return()
endif()

# Without it CPack would go on, and make a package that names none of its libraries.
find_program(shlibdeps dpkg-shlibdeps)
if(NOT shlibdeps)
    message(FATAL_ERROR "dpkg-shlibdeps is missing; install the package dpkg-dev.")
endif()

set(share "${CPACK_TEMPORARY_DIRECTORY}/usr/share")
set(changelog "${share}/doc/countertop/changelog")
set(ENV{LC_ALL} C)
string(TIMESTAMP now "%a, %d %b %Y %H:%M:%S +0000" UTC)
configure_file("${CMAKE_CURRENT_LIST_DIR}/changelog.in" "${changelog}" @ONLY NO_SOURCE_PERMISSIONS)

file(GLOB pages "${share}/man/man1/*.1")
if(NOT pages)
    message(FATAL_ERROR "There are no man pages to package; see the messages above.")
endif()
execute_process(COMMAND gzip -9n ${pages} "${changelog}" COMMAND_ERROR_IS_FATAL ANY)

# Debian's zsh looks here, where other systems' looks in site-functions.
file(RENAME "${share}/zsh/site-functions" "${share}/zsh/vendor-completions")

if(EXISTS "${share}/countertop/agents")
    file(COPY "${CMAKE_CURRENT_LIST_DIR}/lintian" DESTINATION "${share}" NO_SOURCE_PERMISSIONS)
endif()
