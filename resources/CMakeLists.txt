# An object library, because a linker would drop resources that nothing refers to from a static one.
add_library(countertop_resources OBJECT resources.qrc)
set_target_properties(countertop_resources PROPERTIES AUTORCC ON AUTOMOC OFF UNITY_BUILD OFF)
target_link_libraries(countertop_resources PRIVATE Qt6::Core)
