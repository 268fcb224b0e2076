set(CMAKE_AUTOMOC OFF)

add_executable(benchmark_bare_loop BareLoop.cpp)
add_executable(benchmark_empty_window EmptyWindow.cpp)
target_link_libraries(benchmark_empty_window PRIVATE Qt6::Widgets)
add_executable(benchmark_process_cost ProcessReadingCost.cpp)
target_link_libraries(benchmark_process_cost PRIVATE countertop_acquisition)
add_executable(benchmark_span_loop SpanLoop.cpp)
target_include_directories(benchmark_span_loop PRIVATE ${PROJECT_SOURCE_DIR}/app/sdk)
add_executable(benchmark_long_sessions long/FileSize.cpp long/Flames.cpp long/LiveMemory.cpp
               long/Reviewing.cpp long/Simulation.cpp long/main.cpp)
target_link_libraries(benchmark_long_sessions PRIVATE countertop_ui)

add_custom_target(benchmarks)
add_dependencies(benchmarks benchmark_bare_loop benchmark_empty_window benchmark_long_sessions benchmark_process_cost
                 benchmark_span_loop profiled_program)
