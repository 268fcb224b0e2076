# countertop_en.ts lists the source texts; a translation starts as a copy of it, named here too.
set(translations countertop_en.ts)

# The build tree has the installed layout, so the program finds them from its own place in both.
set_source_files_properties(${translations} PROPERTIES OUTPUT_LOCATION ${PROJECT_BINARY_DIR}/share/countertop/translations)
qt_add_translation(compiled ${translations} OPTIONS -silent)
add_custom_target(countertop_translations DEPENDS ${compiled})
add_dependencies(countertop countertop_translations)
install(FILES ${compiled} DESTINATION share/countertop/translations)

add_custom_target(update_translations
    COMMAND Qt6::lupdate -locations none -no-obsolete -I .. ../acquisition ../models ../ui ../app -ts ${translations}
    WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR}
)
