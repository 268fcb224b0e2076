add_executable(countertop-meter
    Console.cpp
    Http.cpp
    Lhm.cpp
    Lines.cpp
    MeterStream.cpp
    Nut.cpp
    Plugs.cpp
    Polling.cpp
    Ppk2.cpp
    Ppk2Decoder.cpp
    Redfish.cpp
    Scpi.cpp
    SerialPort.cpp
    Sigrok.cpp
    SmartPower.cpp
    main.cpp
)
target_include_directories(countertop-meter PRIVATE ${PROJECT_SOURCE_DIR})
target_link_libraries(countertop-meter PRIVATE countertop_models PkgConfig::curl Qt6::Network)
set_target_properties(countertop-meter PROPERTIES AUTOMOC OFF
                      RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/libexec/countertop)
install(TARGETS countertop-meter DESTINATION libexec/countertop)
