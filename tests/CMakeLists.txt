find_package(Qt6 REQUIRED COMPONENTS Network Test)
find_package(rapidcheck REQUIRED)

add_library(countertop_test_support STATIC support/FakeRoot.cpp support/TestMain.cpp)
countertop_layer(countertop_test_support)
target_compile_definitions(countertop_test_support PUBLIC SOURCE_FOLDER="${PROJECT_SOURCE_DIR}")
target_link_libraries(countertop_test_support PUBLIC countertop_acquisition Qt6::Test PRIVATE spdlog::spdlog)

set(COUNTERTOP_ONLY_TESTS "." CACHE STRING "Build only the test classes that match this expression")

# One program for a layer, because each costs a link and a parse of Qt, and one ctest test for each of its classes.
function(countertop_tests layer)
    cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "CLASSES;LIBRARIES")
    list(FILTER arg_CLASSES INCLUDE REGEX "${COUNTERTOP_ONLY_TESTS}")
    list(TRANSFORM arg_CLASSES REPLACE "(.+)" "${layer}/\\1.cpp" OUTPUT_VARIABLE sources)
    add_executable(test_${layer} ${layer}/main.cpp ${sources})
    set_target_properties(test_${layer} PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})
    # Optimising the tests themselves costs minutes, and saves seconds.
    target_compile_options(test_${layer} PRIVATE -O0)
    countertop_precompile(test_${layer} <QTest> <QTemporaryDir> <mutex> <thread>)
    target_link_libraries(test_${layer} PRIVATE countertop_test_support ${arg_LIBRARIES})
    foreach(class IN LISTS arg_CLASSES)
        add_test(NAME ${layer}/${class} COMMAND test_${layer} ${class})
        set_tests_properties(${layer}/${class} PROPERTIES LABELS ${layer})
    endforeach()
endfunction()

# Stand-ins at the operating system's boundary.
add_library(nvml_stand_in SHARED support/NvmlStandIn.cpp)
add_library(slow_file MODULE support/SlowFile.cpp)
set_target_properties(nvml_stand_in slow_file PROPERTIES AUTOMOC OFF)
target_include_directories(nvml_stand_in PRIVATE ${PROJECT_SOURCE_DIR})
add_library(pentium4_model SHARED support/Pentium4Model.cpp)
add_library(raw_event_stand_in SHARED support/RawEventStandIn.cpp)
set_target_properties(pentium4_model raw_event_stand_in PROPERTIES AUTOMOC OFF)
target_include_directories(pentium4_model PRIVATE ${PROJECT_SOURCE_DIR})
target_include_directories(raw_event_stand_in PRIVATE ${PROJECT_SOURCE_DIR})
add_library(adreno_stand_in SHARED support/AdrenoStandIn.cpp)
set_target_properties(adreno_stand_in PROPERTIES AUTOMOC OFF)
target_include_directories(adreno_stand_in PRIVATE ${PROJECT_SOURCE_DIR})
add_library(stuck_file SHARED support/StuckFile.cpp)
set_target_properties(stuck_file PROPERTIES AUTOMOC OFF)
target_include_directories(stuck_file PRIVATE ${PROJECT_SOURCE_DIR})
add_library(faulty_disk SHARED support/FaultyDisk.cpp)
target_include_directories(faulty_disk PRIVATE ${PROJECT_SOURCE_DIR})
add_library(stepped_clock MODULE support/SteppedClock.cpp)
set_target_properties(faulty_disk stepped_clock PROPERTIES AUTOMOC OFF)
add_library(perf_stand_in SHARED support/PerfStandIn.cpp)
target_include_directories(perf_stand_in PRIVATE ${PROJECT_SOURCE_DIR})
add_executable(faulting_program support/FaultingProgram.cpp)
target_link_libraries(faulting_program PRIVATE Threads::Threads)
# A sanitizer would add page faults of its own.
target_compile_options(faulting_program PRIVATE -fno-sanitize=all)
target_link_options(faulting_program PRIVATE -fno-sanitize=all)
set_target_properties(perf_stand_in faulting_program
                      PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR} AUTOMOC OFF)

countertop_tests(acquisition
    LIBRARIES adreno_stand_in pentium4_model perf_stand_in rapidcheck raw_event_stand_in nvml_stand_in stuck_file CLASSES
    AdrenoDriversTest
    AdrenoTablesTest
    CapturesTest
    ClockMapTest
    CpuStateTest
    DemoTest
    EmiChannelsTest
    EmiProtocolTest
    EmiTimingTest
    GpuTest
    HangTest
    HeadlineTest
    MaliVideoTest
    NetburstLibraryTest
    NetburstMsrTest
    NetburstPerfTest
    NtSourcesTest
    NvidiaTest
    PatternsTest
    PerfIdsTest
    PerfSchedulingTest
    PerfScopeTest
    PerfTest
    ProcTest
    ProcessReadingTest
    RaplTest
    RunningTotalTest
    SamplerTest
    SensorChipsTest
    SlotAllocatorTest
    SmartPerfTest
    StreamTest
    SupplyTest
    VocabularyTest
)
target_compile_definitions(test_acquisition PRIVATE NVML_STAND_IN="$<TARGET_FILE:nvml_stand_in>")
target_compile_definitions(test_acquisition PRIVATE FAULTING_PROGRAM="$<TARGET_FILE:faulting_program>")
add_dependencies(test_acquisition faulting_program)
countertop_tests(models LIBRARIES countertop_models faulty_disk rapidcheck CLASSES
    AnnotationTest
    CodecTest
    ComparisonTest
    DamageTest
    DashboardTest
    DerivedTest
    ExportTest
    FormattingTest
    FrameStatisticsTest
    FuzzInputsTest
    KillTest
    LineLogsTest
    LiveSessionTest
    LogFirstViewTest
    LogFormatsTest
    LogTablesTest
    LogTimelineTest
    ProcessSharesTest
    RealLogsTest
    ReviewTest
    SeriesTest
    SessionFileTest
    SmartPerfFilesTest
    TraceExportTest
    ViewModelsTest
    WatchLinesTest
)
add_subdirectory(fuzz)
countertop_tests(ui LIBRARIES countertop_ui faulty_disk stuck_file Qt6::DBus CLASSES
    AccessTest
    DashboardWindowTest
    ComparePageTest
    DiskTroubleTest
    DrawingTest
    EventDialogTest
    ExportDialogTest
    KeyboardTest
    LanguageTest
    LogWindowTest
    MachinesTest
    OwnCostTest
    ReviewWindowTest
    StuckDiskTest
    ThemeTest
    WindowTest
)
target_compile_definitions(test_ui PRIVATE AGENT_PROGRAM="$<TARGET_FILE:countertop-agent>")
target_compile_definitions(test_ui PRIVATE TRANSLATIONS_FOLDER="${PROJECT_BINARY_DIR}/share/countertop/translations")
add_dependencies(test_ui countertop-agent countertop_translations)
add_executable(skewed_sender support/SkewedSender.cpp)
set_target_properties(skewed_sender PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR} AUTOMOC OFF)
countertop_tests(app LIBRARIES countertop_models pentium4_model CLASSES
    AccuracyTest
    AdrenoTest
    AgentTest
    BadInputTest
    CommandsTest
    ConnectTest
    DashboardCommandsTest
    EventCommandsTest
    ImportCommandTest
    KeptFormatsTest
    LocaleTest
    MaliVideoCommandsTest
    MarkTest
    Pentium4Test
    ProcessCommandsTest
    RunTest
    SensorFaultsTest
    ServeTest
    SmartPerfCommandsTest
    StrangerTest
    SurvivalTest
    WatchTest
)
target_compile_definitions(test_app PRIVATE COUNTERTOP_PROGRAM="$<TARGET_FILE:countertop>"
                                            AGENT_PROGRAM="$<TARGET_FILE:countertop-agent>"
                                            PENTIUM4_MODEL_LIBRARY="$<TARGET_FILE:pentium4_model>"
                                            SKEWED_SENDER="$<TARGET_FILE:skewed_sender>"
                                            SLOW_FILE_LIBRARY="$<TARGET_FILE:slow_file>")
target_compile_definitions(test_app PRIVATE ADRENO_STAND_IN="$<TARGET_FILE:adreno_stand_in>")
add_dependencies(test_app adreno_stand_in countertop skewed_sender slow_file)
target_link_libraries(test_app PRIVATE Qt6::Network SQLite::SQLite3)
target_compile_definitions(test_app PRIVATE FAULTY_DISK_LIBRARY="$<TARGET_FILE:faulty_disk>"
                                            STEPPED_CLOCK_LIBRARY="$<TARGET_FILE:stepped_clock>")
add_dependencies(test_app faulty_disk stepped_clock)
add_library(short_sends MODULE support/ShortSends.cpp)
set_target_properties(short_sends PROPERTIES AUTOMOC OFF)
target_compile_definitions(test_app PRIVATE SHORT_SENDS_LIBRARY="$<TARGET_FILE:short_sends>")
add_dependencies(test_app short_sends)
# Its thirty recorders would slow the others down.
if(TEST app/SurvivalTest)
    set_tests_properties(app/SurvivalTest PROPERTIES PROCESSORS 2)
endif()
# It compares with the machine's real load, which other tests would add to.
if(TEST app/AccuracyTest)
    set_tests_properties(app/AccuracyTest PROPERTIES RUN_SERIAL ON)
endif()

# These run the agents of scripts/build-agents, and skip without them.
if(COUNTERTOP_ONLY_TESTS STREQUAL ".")
    target_sources(test_app PRIVATE app/ArmPmuTest.cpp app/QemuTest.cpp app/WineTest.cpp support/WinePc.cpp)
endif()
foreach(tool IN ITEMS Qemu Wine)
    string(TOLOWER ${tool} label)
    add_test(NAME app/${tool}Test COMMAND test_app ${tool}Test)
    set_tests_properties(app/${tool}Test PROPERTIES LABELS ${label} RUN_SERIAL ON
                         SKIP_REGULAR_EXPRESSION "Totals: [0-2] passed, 0 failed")
endforeach()
add_test(NAME app/ArmPmuTest COMMAND test_app ArmPmuTest)
set_tests_properties(app/ArmPmuTest PROPERTIES LABELS qemu SKIP_REGULAR_EXPRESSION "Totals: [0-2] passed, 0 failed")

find_program(PYTHON python3 REQUIRED)
add_test(NAME installer/InstallTest COMMAND ${PYTHON} ${CMAKE_CURRENT_SOURCE_DIR}/installer/install_test.py)
set_tests_properties(installer/InstallTest PROPERTIES LABELS installer
                     ENVIRONMENT "BUILD_FOLDER=${PROJECT_BINARY_DIR};CMAKE=${CMAKE_COMMAND};CPACK=${CMAKE_CPACK_COMMAND}")

add_executable(benchmark_bare_loop benchmarks/BareLoop.cpp)
add_executable(benchmark_empty_window benchmarks/EmptyWindow.cpp)
target_link_libraries(benchmark_empty_window PRIVATE Qt6::Widgets)
add_executable(benchmark_process_cost benchmarks/ProcessReadingCost.cpp)
target_link_libraries(benchmark_process_cost PRIVATE countertop_acquisition)
set_target_properties(benchmark_bare_loop benchmark_empty_window benchmark_process_cost
                      PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR} AUTOMOC OFF)

add_executable(benchmark_long_sessions benchmarks/long/FileSize.cpp benchmarks/long/LiveMemory.cpp
                                       benchmarks/long/Reviewing.cpp benchmarks/long/Simulation.cpp benchmarks/long/main.cpp)
target_link_libraries(benchmark_long_sessions PRIVATE countertop_ui)
set_target_properties(benchmark_long_sessions PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR} AUTOMOC OFF)
add_custom_target(benchmarks)
add_dependencies(benchmarks benchmark_bare_loop benchmark_empty_window benchmark_long_sessions benchmark_process_cost)

# In every build, so that clang-tidy reads it.
add_library(qt_under_tsan OBJECT EXCLUDE_FROM_ALL support/QtUnderTsan.cpp)
set_target_properties(qt_under_tsan PROPERTIES AUTOMOC OFF)
target_link_libraries(qt_under_tsan PRIVATE Qt6::Core)
if(CMAKE_CXX_FLAGS MATCHES "-fsanitize=thread")
    file(READ support/QtUnderTsan.cpp wrappers)
    string(REGEX MATCHALL "_ZN[0-9A-Za-z_]+" wrapped "${wrappers}")
    list(TRANSFORM wrapped PREPEND "LINKER:--wrap=")
    target_link_options(qt_under_tsan INTERFACE ${wrapped})
    foreach(program IN ITEMS countertop test_app test_models test_ui)
        target_link_libraries(${program} PRIVATE qt_under_tsan)
    endforeach()
endif()
