# Runs while installing, because only then are the prefix known (--prefix, CPack) and the programs surely built.
# It writes nothing into the build tree, which would be left to root after `sudo cmake --install`.
cmake_policy(VERSION 3.25)

cmake_path(ABSOLUTE_PATH CMAKE_INSTALL_PREFIX NORMALIZE OUTPUT_VARIABLE prefix)
# For the prefix "/", CMake passes on nothing at all.
if(CMAKE_INSTALL_PREFIX STREQUAL "")
    set(prefix /)
endif()
cmake_path(ABSOLUTE_PATH bindir BASE_DIRECTORY "${prefix}")
cmake_path(ABSOLUTE_PATH datadir BASE_DIRECTORY "${prefix}")
set(staged "$ENV{DESTDIR}")
if(staged STREQUAL "")
    # Unlock gives pkexec the agent's real path, and the policy applies only to the very same.
    file(REAL_PATH "${bindir}" bindir)
endif()

string(REPLACE "&" "&amp;" BINDIR_IN_XML "${bindir}")
string(REPLACE "<" "&lt;" BINDIR_IN_XML "${BINDIR_IN_XML}")
string(REPLACE "%" "%%" PROGRAM_IN_UNIT "${bindir}/countertop")
if(PROGRAM_IN_UNIT MATCHES " ")
    set(PROGRAM_IN_UNIT "\"${PROGRAM_IN_UNIT}\"")
endif()

execute_process(COMMAND mktemp -d OUTPUT_VARIABLE scratch OUTPUT_STRIP_TRAILING_WHITESPACE COMMAND_ERROR_IS_FATAL ANY)
configure_file("${CMAKE_CURRENT_LIST_DIR}/countertop.policy.in" "${scratch}/share/polkit-1/actions/countertop.policy" @ONLY)
configure_file("${CMAKE_CURRENT_LIST_DIR}/countertop-serve.service.in" "${scratch}/countertop-serve.service" @ONLY)
execute_process(COMMAND "${python}" -B "${CMAKE_CURRENT_LIST_DIR}/help" "${programs}" "${scratch}/share" RESULT_VARIABLE failed)
if(failed)
    message(WARNING "The man pages and the shells' completion could not be made, and are left out.")
endif()

file(INSTALL "${scratch}/share/" DESTINATION "${datadir}" NO_SOURCE_PERMISSIONS)
file(INSTALL "${scratch}/countertop-serve.service" DESTINATION "${prefix}/lib/systemd/system" NO_SOURCE_PERMISSIONS)
file(REMOVE_RECURSE "${scratch}")

# Without these caches a double-click opens nothing. In a package, dpkg's triggers refresh them.
if(staged STREQUAL "")
    execute_process(COMMAND update-mime-database "${datadir}/mime" OUTPUT_QUIET ERROR_QUIET)
    execute_process(COMMAND update-desktop-database "${datadir}/applications" OUTPUT_QUIET ERROR_QUIET)
endif()
