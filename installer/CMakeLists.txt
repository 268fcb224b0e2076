install(FILES countertop.desktop DESTINATION ${CMAKE_INSTALL_DATADIR}/applications)
install(FILES countertop-mime.xml DESTINATION ${CMAKE_INSTALL_DATADIR}/mime/packages RENAME countertop.xml)
install(FILES ${PROJECT_SOURCE_DIR}/resources/icons/countertop.svg
        DESTINATION ${CMAKE_INSTALL_DATADIR}/icons/hicolor/scalable/apps)
configure_file(countertop.policy.in countertop.policy @ONLY)
install(FILES ${CMAKE_CURRENT_BINARY_DIR}/countertop.policy DESTINATION ${CMAKE_INSTALL_DATADIR}/polkit-1/actions)
configure_file(countertop-serve.service.in countertop-serve.service @ONLY)
install(FILES ${CMAKE_CURRENT_BINARY_DIR}/countertop-serve.service DESTINATION lib/systemd/system)
install(FILES prometheus.yml DESTINATION ${CMAKE_INSTALL_DATADIR}/countertop)
