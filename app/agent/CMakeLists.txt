add_executable(countertop-agent Agent.cpp AgentOptions.cpp AgentOutput.cpp main.cpp)
countertop_system_sources(countertop-agent AgentPlatform)
if(WIN32)
    target_link_options(countertop-agent PRIVATE -static)
endif()
countertop_program(countertop-agent)

# Its own folder alone, so that nothing with Qt in it can be included.
set(view ${PROJECT_BINARY_DIR}/include/countertop-agent)
file(MAKE_DIRECTORY ${view}/app)
file(CREATE_LINK ${CMAKE_CURRENT_SOURCE_DIR} ${view}/app/agent SYMBOLIC)
target_include_directories(countertop-agent PRIVATE ${view})
target_compile_definitions(countertop-agent PRIVATE COUNTERTOP_VERSION="${PROJECT_VERSION}")
target_link_libraries(countertop-agent PRIVATE countertop_acquisition)
# Only the C library stays outside, so that the file runs on other machines and can still load NVML.
target_link_options(countertop-agent PRIVATE -static-libstdc++ -static-libgcc -Wl,--gc-sections -Wl,--as-needed)
set_target_properties(countertop-agent PROPERTIES AUTOMOC OFF)
install(TARGETS countertop-agent)
