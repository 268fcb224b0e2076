add_executable(countertop-agent Agent.cpp AgentOptions.cpp AgentOutput.cpp main.cpp)
if(WIN32)
    enable_language(RC)
    target_sources(countertop-agent PRIVATE WindowsAgentPlatform.cpp WindowsAgent.rc)
    set_source_files_properties(WindowsAgent.rc PROPERTIES OBJECT_DEPENDS ${CMAKE_CURRENT_SOURCE_DIR}/WindowsAgent.manifest)
else()
    target_sources(countertop-agent PRIVATE PosixAgentPlatform.cpp)
endif()

# Its own folder alone, so that nothing with Qt in it can be included.
set(view ${PROJECT_BINARY_DIR}/include/countertop-agent)
file(MAKE_DIRECTORY ${view}/app)
file(CREATE_LINK ${CMAKE_CURRENT_SOURCE_DIR} ${view}/app/agent SYMBOLIC)
target_include_directories(countertop-agent PRIVATE ${view})
target_compile_definitions(countertop-agent PRIVATE COUNTERTOP_VERSION="${PROJECT_VERSION}")
target_link_libraries(countertop-agent PRIVATE countertop_acquisition CLI11::CLI11)
# Only the C library stays outside, so that the file runs on other machines and can still load NVML.
target_link_options(countertop-agent PRIVATE -static-libstdc++ -static-libgcc -Wl,--gc-sections -Wl,--as-needed)
# Relocating libpfm4's tables at each start would keep 2 MB resident, used or not.
if(LIBPFM_ARCHIVE)
    target_link_options(countertop-agent PRIVATE -no-pie)
endif()
set_target_properties(countertop-agent PROPERTIES AUTOMOC OFF)
install(TARGETS countertop-agent)
