add_library(countertop-nvtx MODULE Injection.cpp)
target_include_directories(countertop-nvtx PRIVATE ../sdk)
# It is loaded into other people's programs, which may have another C++ library or none.
target_compile_options(countertop-nvtx PRIVATE -fno-sanitize=all -fno-exceptions -fvisibility=hidden)
target_link_options(countertop-nvtx PRIVATE -fno-sanitize=all -Wl,--as-needed -Wl,-z,nodelete)
set_target_properties(countertop-nvtx PROPERTIES AUTOMOC OFF
                      LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/libexec/countertop)
install(TARGETS countertop-nvtx DESTINATION libexec/countertop)
