add_executable(countertop-launcher main.cpp)
# A command's peak memory is never below that of this program.
target_compile_options(countertop-launcher PRIVATE -fno-sanitize=all)
target_link_options(countertop-launcher PRIVATE -fno-sanitize=all -Wl,--as-needed)
set_target_properties(countertop-launcher PROPERTIES AUTOMOC OFF
                      RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/libexec/countertop)
install(TARGETS countertop-launcher DESTINATION libexec/countertop)
