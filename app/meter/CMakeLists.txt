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
    Sigrok.cpp
    SmartPower.cpp
    main.cpp
)
countertop_system_sources(countertop-meter SerialPort)
countertop_helper(countertop-meter)
target_include_directories(countertop-meter PRIVATE ${PROJECT_SOURCE_DIR})
target_link_libraries(countertop-meter PRIVATE countertop_models PkgConfig::curl Qt6::Network)
