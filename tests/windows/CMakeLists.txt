# What WineTest puts around the Windows agent. They are built beside it, by the same compiler.
find_path(DDK_HEADERS ntddk.h PATHS /usr/x86_64-w64-mingw32/include PATH_SUFFIXES ddk NO_DEFAULT_PATH REQUIRED)

add_library(stand_in_driver MODULE DriverStandIn.cpp)
target_include_directories(stand_in_driver SYSTEM PRIVATE ${DDK_HEADERS})
target_compile_options(stand_in_driver PRIVATE -fno-exceptions)
target_link_options(stand_in_driver PRIVATE -nostdlib -Wl,--subsystem,native -Wl,--entry,DriverEntry)
target_link_libraries(stand_in_driver PRIVATE ntoskrnl)
set_target_properties(stand_in_driver PROPERTIES OUTPUT_NAME standin SUFFIX .sys)

add_library(pdh_stand_in MODULE PdhStandIn.cpp)
add_library(nvml_stand_in MODULE ../support/NvmlStandIn.cpp)
target_include_directories(nvml_stand_in PRIVATE ${PROJECT_SOURCE_DIR})
target_link_options(pdh_stand_in PRIVATE -static)
target_link_options(nvml_stand_in PRIVATE -static)
set_target_properties(pdh_stand_in PROPERTIES OUTPUT_NAME pdh)
set_target_properties(nvml_stand_in PROPERTIES OUTPUT_NAME nvml)
set_target_properties(stand_in_driver pdh_stand_in nvml_stand_in PROPERTIES PREFIX "" UNITY_BUILD OFF)
