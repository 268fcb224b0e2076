# An object library, because a linker would drop resources that nothing refers to from a static one.
qt_add_resources(compiled resources.qrc)
add_library(countertop_resources OBJECT ${compiled})
set_target_properties(countertop_resources PROPERTIES AUTOMOC OFF UNITY_BUILD OFF)
