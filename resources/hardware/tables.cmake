# Turns each table into a string literal, which a source of `target` includes as "hardware/FAMILY/NAME.tsv.inc".
# It happens while configuring, so that a cross build needs no tool that runs here.
function(countertop_embed_tables target)
    set(folder ${CMAKE_CURRENT_FUNCTION_LIST_DIR})
    set(output ${PROJECT_BINARY_DIR}/include/tables)
    file(GLOB tables CONFIGURE_DEPENDS RELATIVE ${folder} ${folder}/*/*.tsv)
    foreach(table IN LISTS tables)
        file(READ ${folder}/${table} text)
        file(CONFIGURE OUTPUT ${output}/hardware/${table}.inc CONTENT "R\"table(@text@)table\"\n" @ONLY)
        set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${folder}/${table})
    endforeach()
    target_include_directories(${target} PRIVATE ${output})
endfunction()
