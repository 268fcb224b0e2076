install(FILES countertop.desktop DESTINATION ${CMAKE_INSTALL_DATADIR}/applications)
install(FILES countertop-mime.xml DESTINATION ${CMAKE_INSTALL_DATADIR}/mime/packages RENAME countertop.xml)
install(FILES ${PROJECT_SOURCE_DIR}/resources/icons/countertop.svg
        DESTINATION ${CMAKE_INSTALL_DATADIR}/icons/hicolor/scalable/apps)
