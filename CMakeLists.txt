cmake_minimum_required(VERSION 3.25)
project(Countertop VERSION 0.2.0 DESCRIPTION "Power, GPU load and CPU events on one timeline" LANGUAGES CXX)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)

option(COUNTERTOP_AGENT_ONLY "Build countertop-agent alone, which needs no Qt and can be cross-compiled" OFF)
# A static agent is linked to a fixed address, and such code would only make it longer.
if(NOT CMAKE_CROSSCOMPILING)
    set(CMAKE_POSITION_INDEPENDENT_CODE ON)
endif()

include(CTest)
include(GNUInstallDirs)

# Windows looks for libraries beside a program, so there all programs lie at the top.
if(WIN32)
    enable_language(RC)
    set(CMAKE_INSTALL_BINDIR .)
    set(helpers_folder .)
    set(helpers_build_folder ${CMAKE_RUNTIME_OUTPUT_DIRECTORY})
else()
    set(helpers_folder libexec/countertop)
    set(helpers_build_folder ${PROJECT_BINARY_DIR}/${helpers_folder})
endif()

add_compile_options(-Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wno-sign-conversion -Wnon-virtual-dtor
                    -Woverloaded-virtual -Wno-missing-field-initializers)
# From version 13, GCC suspects every call that takes a temporary and returns a reference, such as a look-up by name.
if(CMAKE_CXX_COMPILER_ID STREQUAL GNU AND CMAKE_CXX_COMPILER_VERSION VERSION_GREATER_EQUAL 13)
    add_compile_options(-Wno-dangling-reference)
endif()
# A unity file holds much that the agent never calls, such as another system's sources; this lets its linker drop that.
add_compile_options(-ffunction-sections -fdata-sections)
# Qt asks for -fPIC, under which GCC would otherwise inline no function that other files can call.
add_compile_options($<$<CXX_COMPILER_ID:GNU>:-fno-semantic-interposition>)

# Gives a layer an include path that holds its own folder alone. It reaches the other layers only through the
# targets that it links, so an include against the direction app > ui > models > acquisition does not build.
function(countertop_layer target)
    cmake_path(GET CMAKE_CURRENT_SOURCE_DIR FILENAME folder)
    set(view ${PROJECT_BINARY_DIR}/include/${target})
    file(MAKE_DIRECTORY ${view})
    file(CREATE_LINK ${CMAKE_CURRENT_SOURCE_DIR} ${view}/${folder} SYMBOLIC)
    target_include_directories(${target} PUBLIC ${view})
endfunction()

# For each NAME, adds NAMEOnLinux.cpp or NAMEOnWindows.cpp.
function(countertop_system_sources target)
    list(TRANSFORM ARGN APPEND On${CMAKE_SYSTEM_NAME}.cpp OUTPUT_VARIABLE sources)
    target_sources(${target} PRIVATE ${sources})
    # windows.h defines macros with everyday names.
    if(WIN32)
        set_source_files_properties(${sources} PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
    endif()
endfunction()

# On Windows, its arguments and file names are then UTF-8, and a pattern such as --counters * is not expanded.
function(countertop_program target)
    if(WIN32)
        target_sources(${target} PRIVATE ${PROJECT_SOURCE_DIR}/resources/windows/Manifest.rc)
        target_include_directories(${target} PRIVATE $<$<COMPILE_LANGUAGE:RC>:${PROJECT_SOURCE_DIR}/resources/windows>)
        target_link_options(${target} PRIVATE -l:CRT_noglob.o)
    endif()
endfunction()

# A program of ours that users do not start themselves.
function(countertop_helper target)
    countertop_program(${target})
    set_target_properties(${target} PROPERTIES AUTOMOC OFF RUNTIME_OUTPUT_DIRECTORY ${helpers_build_folder})
    install(TARGETS ${target} DESTINATION ${helpers_folder})
endfunction()

# Unity builds parse the heavy headers once per batch anyway, and clang-tidy cannot read GCC's precompiled ones.
function(countertop_precompile target)
    if(NOT CMAKE_UNITY_BUILD)
        target_precompile_headers(${target} PRIVATE ${ARGN})
    endif()
endfunction()

# A cross compiler must not see this machine's C headers, so it gets a header-only library's folder alone.
function(countertop_borrow_headers target folder header)
    find_path(${folder}_HEADERS ${header} PATH_SUFFIXES ${folder} PATHS /usr/local/include /usr/include
              NO_CMAKE_FIND_ROOT_PATH REQUIRED)
    set(view ${PROJECT_BINARY_DIR}/include/borrowed)
    file(MAKE_DIRECTORY ${view})
    file(CREATE_LINK ${${folder}_HEADERS} ${view}/${folder} SYMBOLIC)
    add_library(${target} INTERFACE IMPORTED)
    target_include_directories(${target} INTERFACE ${view})
endfunction()

find_package(Threads REQUIRED)
if(WIN32 OR (CMAKE_CROSSCOMPILING AND COUNTERTOP_AGENT_ONLY))
    countertop_borrow_headers(nlohmann_json::nlohmann_json nlohmann json.hpp)
else()
    find_package(nlohmann_json 3.11 REQUIRED)
endif()
add_subdirectory(acquisition)
add_subdirectory(app/agent)
target_link_options(countertop-agent PRIVATE $<$<CONFIG:Release>:-s>)
if(COUNTERTOP_AGENT_ONLY)
    if(WIN32)
        add_subdirectory(tests/windows)
    endif()
    return()
endif()

find_package(Qt6 6.4 REQUIRED COMPONENTS Core Core5Compat LinguistTools Network PrintSupport Svg Widgets)
if(WIN32)
    countertop_borrow_headers(Boost::headers boost version.hpp)
    countertop_borrow_headers(CLI11::CLI11 CLI CLI.hpp)
    countertop_borrow_headers(protozero protozero pbf_writer.hpp)
    # As scripts/windows/libraries.sh builds them.
    set(PKG_CONFIG_ARGN --static)
    set(ZLIB_USE_STATIC_LIBS ON)
    add_compile_definitions(MUPARSER_STATIC QCUSTOMPLOT_USE_LIBRARY)
else()
    find_package(Qt6 REQUIRED COMPONENTS DBus)
    find_package(Boost 1.74 REQUIRED CONFIG)
    find_package(CLI11 REQUIRED)
    # Only their headers: the first is nothing else, and `serve` loads the second itself.
    find_path(PROTOZERO_HEADERS protozero/pbf_writer.hpp REQUIRED)
    find_path(MICROHTTPD_HEADERS microhttpd.h REQUIRED)
endif()
find_package(QCustomPlotQt6 REQUIRED)
# Debian 12's minizip misreads large files, and libzip would load a TLS library into every recording.
find_package(QuaZip-Qt6 REQUIRED)
find_package(SQLite3 REQUIRED)
find_package(spdlog REQUIRED)
find_package(ZLIB REQUIRED)
find_package(PkgConfig REQUIRED)
pkg_check_modules(zstd REQUIRED IMPORTED_TARGET libzstd)
pkg_check_modules(curl REQUIRED IMPORTED_TARGET libcurl)
pkg_check_modules(muparser REQUIRED IMPORTED_TARGET muparser)
pkg_check_modules(uchardet REQUIRED IMPORTED_TARGET uchardet)
set(CMAKE_AUTOMOC ON)
# moc needs nothing that is built, so the target `autogen` gives scripts/lint its files without compiling.
set(CMAKE_AUTOGEN_ORIGIN_DEPENDS OFF)
set(CMAKE_GLOBAL_AUTOGEN_TARGET ON)
add_compile_definitions(QT_NO_NARROWING_CONVERSIONS_IN_CONNECT)

# At -O2, GCC leaves out every loop whose length it does not know: those over columns of samples and of pixels.
add_compile_options(-ftree-vectorize)

add_subdirectory(app/launcher)
if(LINUX)
    add_subdirectory(app/nvtx)
    add_subdirectory(app/sdk)
endif()
add_subdirectory(models)
add_subdirectory(app/meter)
add_subdirectory(ui)
add_subdirectory(app)
add_subdirectory(resources)
add_subdirectory(translations)
add_subdirectory(installer)
if(BUILD_TESTING)
    add_subdirectory(tests)
endif()
