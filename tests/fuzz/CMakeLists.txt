set(sources Drivers.cpp Sessions.cpp Spans.cpp Stacks.cpp Streams.cpp Targets.cpp Texts.cpp)
set(libraries PkgConfig::zstd SQLite::SQLite3)

if("FuzzInputsTest" MATCHES "${COUNTERTOP_ONLY_TESTS}")
    target_sources(test_models PRIVATE ${sources})
    target_link_libraries(test_models PRIVATE ${libraries})
endif()

# In every build, so that clang-tidy reads it.
add_library(fuzzer_entry OBJECT EXCLUDE_FROM_ALL Fuzzer.cpp)
set_target_properties(fuzzer_entry PROPERTIES AUTOMOC OFF)
target_link_libraries(fuzzer_entry PRIVATE countertop_models countertop_test_support spdlog::spdlog)

option(COUNTERTOP_FUZZ "Build the libFuzzer program, which needs the fuzz preset's compiler and flags" OFF)
if(COUNTERTOP_FUZZ)
    add_executable(fuzzer Fuzzer.cpp ${sources})
    set_target_properties(fuzzer PROPERTIES AUTOMOC OFF RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)
    # Only the product's branches are to steer the search.
    target_compile_options(fuzzer PRIVATE -O0 -fno-sanitize=fuzzer-no-link)
    target_link_options(fuzzer PRIVATE -fsanitize=fuzzer)
    target_link_libraries(fuzzer PRIVATE countertop_models countertop_test_support spdlog::spdlog ${libraries})
endif()
