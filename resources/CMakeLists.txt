# An object library, because a linker would drop resources that nothing refers to from a static one.
qt_add_resources(compiled resources.qrc)
add_library(countertop_resources OBJECT ${compiled})
set_target_properties(countertop_resources PROPERTIES AUTOMOC OFF UNITY_BUILD OFF)

if(WIN32)
    set(pictures)
    foreach(size IN ITEMS 16 24 32 48 256)
        execute_process(COMMAND rsvg-convert -w ${size} -h ${size} -o ${size}.png ${CMAKE_CURRENT_SOURCE_DIR}/icons/countertop.svg
                        WORKING_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR} COMMAND_ERROR_IS_FATAL ANY)
        list(APPEND pictures ${size}.png)
    endforeach()
    execute_process(COMMAND icotool -c -o countertop.ico ${pictures} WORKING_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR}
                    COMMAND_ERROR_IS_FATAL ANY)
    configure_file(windows/Program.rc.in Program.rc @ONLY)
    target_sources(countertop_resources PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/Program.rc)
endif()
