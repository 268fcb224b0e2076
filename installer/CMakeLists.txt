# What is installed beside the programs and their translations, and the packages of it all.
set(data ${CMAKE_INSTALL_DATADIR})
set(doc ${CMAKE_INSTALL_DATADIR}/doc/countertop)
set(CMAKE_INSTALL_DEFAULT_DIRECTORY_PERMISSIONS
    OWNER_READ OWNER_WRITE OWNER_EXECUTE GROUP_READ GROUP_EXECUTE WORLD_READ WORLD_EXECUTE)

# Laid out as in the source, so that the pages' links hold.
install(FILES ../README.md ../CHANGELOG.md ../LICENSE copyright DESTINATION ${doc})
install(DIRECTORY ../docs DESTINATION ${doc}
        PATTERN *.py PERMISSIONS ${CMAKE_INSTALL_DEFAULT_DIRECTORY_PERMISSIONS})
install(DIRECTORY ../resources/hardware DESTINATION ${doc}/resources FILES_MATCHING PATTERN README.md)
# The window shows them from the same place in the build tree.
file(MAKE_DIRECTORY ${PROJECT_BINARY_DIR}/share/doc/countertop)
foreach(part IN ITEMS README.md CHANGELOG.md LICENSE docs)
    file(CREATE_LINK ${PROJECT_SOURCE_DIR}/${part} ${PROJECT_BINARY_DIR}/share/doc/countertop/${part} SYMBOLIC)
endforeach()
# What is compiled into the programs asks that its notices go along.
foreach(package IN ITEMS libc6 libcli11-dev libiberty-dev libprotozero-dev mingw-w64-common nlohmann-json3-dev)
    install(FILES /usr/share/doc/${package}/copyright DESTINATION ${doc}/notices RENAME ${package} OPTIONAL)
endforeach()

# Whichever agents scripts/build-agents has made by the time of installing.
install(DIRECTORY ../build/release/agents DESTINATION share/countertop OPTIONAL
        FILE_PERMISSIONS ${CMAKE_INSTALL_DEFAULT_DIRECTORY_PERMISSIONS})

if(WIN32)
    include(windows/Package.cmake)
    return()
endif()

install(FILES countertop.desktop DESTINATION ${data}/applications)
install(FILES countertop-mime.xml DESTINATION ${data}/mime/packages RENAME countertop.xml)
install(FILES local.countertop.Countertop.metainfo.xml DESTINATION ${data}/metainfo)
install(FILES ../resources/icons/countertop.svg DESTINATION ${data}/icons/hicolor/scalable/apps)
install(FILES prometheus.yml DESTINATION ${data}/countertop)

find_program(PYTHON python3 REQUIRED)
install(CODE "
    set(python [[${PYTHON}]])
    set(programs [[$<TARGET_FILE_DIR:countertop>]])
    set(bindir [[${CMAKE_INSTALL_BINDIR}]])
    set(datadir [[${data}]])")
install(SCRIPT InstallGenerated.cmake)

include(Package.cmake)
