# English is the source, and has no file. A further language also gets a line in models/base/Language.cpp.
set(translations countertop_de.ts countertop_zh_CN.ts)

# The build tree has the installed layout, so the program finds them from its own place in both.
set_source_files_properties(${translations} PROPERTIES OUTPUT_LOCATION ${PROJECT_BINARY_DIR}/share/countertop/translations)
qt_add_translation(compiled ${translations} OPTIONS -silent)
add_custom_target(countertop_translations DEPENDS ${compiled})
add_dependencies(countertop countertop_translations)
install(FILES ${compiled} DESTINATION share/countertop/translations)
