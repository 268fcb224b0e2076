find_package(Qt6 REQUIRED COMPONENTS Network Test)
find_package(rapidcheck REQUIRED)

# Where support/Paths.cpp looks for helpers, and apart from the programs in bin. On Windows, ours look beside themselves.
if(LINUX)
    set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})
endif()

add_library(countertop_test_support STATIC support/FakeRoot.cpp support/Paths.cpp support/TestMain.cpp)
countertop_layer(countertop_test_support)
set_target_properties(countertop_test_support PROPERTIES AUTOMOC OFF)
target_link_libraries(countertop_test_support PUBLIC countertop_acquisition Qt6::Test PRIVATE spdlog::spdlog)
set_source_files_properties(support/Paths.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON
    COMPILE_DEFINITIONS "SOURCE_FOLDER=\"${PROJECT_SOURCE_DIR}\";BUILD_FOLDER=\"${PROJECT_BINARY_DIR}\"")

set(COUNTERTOP_ONLY_TESTS "." CACHE STRING "Build only the test classes that match this expression")

# Qt Test counts initTestCase() and cleanupTestCase() as passes, even if it skips all between them.
set(ran_nothing "Totals: [0-2] passed, 0 failed, [1-9]")

# One program for a layer, because each costs a link and a parse of Qt, and one ctest test for each of its classes.
function(countertop_tests layer)
    cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "CLASSES;LIBRARIES")
    list(FILTER arg_CLASSES INCLUDE REGEX "${COUNTERTOP_ONLY_TESTS}")
    list(TRANSFORM arg_CLASSES REPLACE "(.+)" "${layer}/\\1.cpp" OUTPUT_VARIABLE sources)
    add_executable(test_${layer} ${layer}/main.cpp ${sources})
    # Optimising the tests themselves costs minutes, and saves seconds.
    target_compile_options(test_${layer} PRIVATE -O0)
    # Its QTRY macros narrow their time-out to an int.
    if(Qt6_VERSION VERSION_GREATER_EQUAL 6.8)
        target_compile_options(test_${layer} PRIVATE -Wno-conversion)
    endif()
    countertop_precompile(test_${layer} <QTest> <QTemporaryDir> <mutex> <thread>)
    target_link_libraries(test_${layer} PRIVATE countertop_test_support ${arg_LIBRARIES})
    foreach(class IN LISTS arg_CLASSES)
        add_test(NAME ${layer}/${class} COMMAND test_${layer} ${class})
        set_tests_properties(${layer}/${class} PROPERTIES LABELS ${layer} SKIP_REGULAR_EXPRESSION "${ran_nothing}")
    endforeach()
endfunction()

if(LINUX)
    set(models_on_linux BottlenecksTest FuzzInputsTest KillTest)
endif()
countertop_tests(models LIBRARIES countertop_models Qt6::Core5Compat rapidcheck CLASSES
    AnnotationTest
    CodecTest
    CommandRunnerTest
    ComparisonTest
    DamageTest
    DashboardTest
    DerivedTest
    ExportTest
    FastSignalsTest
    FindingsTest
    FormattingTest
    FrameStatisticsTest
    FunctionChangesTest
    FunctionSharesTest
    LineLogsTest
    LiveSessionTest
    LogDoubtsTest
    LogFirstViewTest
    LogFormatsTest
    LogTablesTest
    LogTimelineTest
    MonitorLogsTest
    MonitorModelsTest
    ProcessSharesTest
    RealLogsTest
    RecordingFileTest
    ReviewTest
    SecretsTest
    SeriesTest
    SessionFileTest
    ShellTest
    SmartPerfFilesTest
    SpanReadersTest
    SpanSharesTest
    StackFilesTest
    TaskTest
    TraceExportTest
    VerdictTest
    ViewModelsTest
    WatchLinesTest
    ${models_on_linux}
)
add_executable(word_program support/WordProgram.cpp)
countertop_program(word_program)
set_target_properties(word_program PROPERTIES AUTOMOC OFF RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})
add_dependencies(test_models countertop-agent word_program)

# The rest needs Linux.
if(WIN32)
    target_sources(test_models PRIVATE support/AbsentOnWindows.cpp)
    countertop_program(test_models)
    add_subdirectory(windows)
    add_test(NAME windows/DesktopTest COMMAND python3 -B ${CMAKE_CURRENT_SOURCE_DIR}/windows/desktop_test.py)
    set_tests_properties(windows/DesktopTest PROPERTIES ENVIRONMENT BUILD_FOLDER=${PROJECT_BINARY_DIR})
    return()
endif()
target_link_libraries(test_models PRIVATE faulty_disk perf_stand_in)
add_subdirectory(fuzz)

# A stand-in at the operating system's boundary, which a test links, preloads or has the product load.
function(countertop_stand_in target source)
    add_library(${target} SHARED support/${source})
    set_target_properties(${target} PROPERTIES AUTOMOC OFF)
    target_include_directories(${target} PRIVATE ${PROJECT_SOURCE_DIR})
endfunction()
countertop_stand_in(adreno_stand_in AdrenoStandIn.cpp)
countertop_stand_in(faulty_disk FaultyDisk.cpp)
countertop_stand_in(firmware_stand_in FirmwareStandIn.cpp)
countertop_stand_in(gpu_drivers_stand_in GpuDriversStandIn.cpp)
countertop_stand_in(nvml_stand_in NvmlStandIn.cpp)
countertop_stand_in(pentium4_model Pentium4Model.cpp)
countertop_stand_in(perf_stand_in PerfStandIn.cpp)
countertop_stand_in(raw_event_stand_in RawEventStandIn.cpp)
countertop_stand_in(short_sends ShortSends.cpp)
countertop_stand_in(slow_file SlowFile.cpp)
countertop_stand_in(stepped_clock SteppedClock.cpp)
countertop_stand_in(stuck_file StuckFile.cpp)

add_executable(faulting_program support/FaultingProgram.cpp)
target_link_libraries(faulting_program PRIVATE Threads::Threads)
# A sanitizer would add page faults of its own.
target_compile_options(faulting_program PRIVATE -fno-sanitize=all)
target_link_options(faulting_program PRIVATE -fno-sanitize=all)
add_executable(profiled_program support/ProfiledProgram.cpp)
target_link_libraries(profiled_program PRIVATE Threads::Threads)
target_compile_options(profiled_program PRIVATE -O2 -g2 -fomit-frame-pointer -fno-sanitize=all)
target_link_options(profiled_program PRIVATE -fno-sanitize=all)
add_executable(skewed_sender support/SkewedSender.cpp)
set_target_properties(faulting_program profiled_program skewed_sender PROPERTIES AUTOMOC OFF)

countertop_tests(acquisition
    LIBRARIES adreno_stand_in firmware_stand_in pentium4_model perf_stand_in rapidcheck raw_event_stand_in nvml_stand_in
    gpu_drivers_stand_in stuck_file CLASSES
    AdrenoDriversTest
    AdrenoTablesTest
    BoardsTest
    CapturesTest
    ClockMapTest
    CpuStateTest
    DemoTest
    EmiChannelsTest
    EmiProtocolTest
    EmiTimingTest
    GpuOdditiesTest
    GpuTest
    HangTest
    HeadlineTest
    LateTotalsTest
    MaliVideoTest
    NetburstLibraryTest
    NetburstMsrTest
    NetburstPerfTest
    NtPowerTest
    NtSourcesTest
    NvidiaTest
    NvidiaTotalsTest
    PatternsTest
    PerfIdsTest
    PerfSchedulingTest
    PerfScopeTest
    PerfTest
    ProcTest
    ProcessReadingTest
    ProcessSetTest
    RaplTest
    RunningTotalTest
    SamplerTest
    SelectionRuleTest
    SensorChipsTest
    SlotAllocatorTest
    SmartPerfTest
    StreamTest
    SupplyTest
    VocabularyTest
)
add_dependencies(test_acquisition faulting_program)
countertop_tests(ui LIBRARIES countertop_ui faulty_disk stuck_file Qt6::DBus Qt6::Network CLASSES
    AccessTest
    CheckDialogTest
    ComparePageTest
    DashboardWindowTest
    DiskTroubleTest
    DrawingTest
    EventDialogTest
    ExportDialogTest
    FlameWindowTest
    KeyboardTest
    LanguageTest
    LogWindowTest
    MachinesTest
    MeasureTest
    MeterWindowTest
    OwnCostTest
    PagesTest
    ReviewWindowTest
    SpanWindowTest
    StuckDiskTest
    ThemeTest
    WindowTest
)
add_dependencies(test_ui countertop-agent countertop-meter countertop_translations)
countertop_tests(app LIBRARIES countertop_models pentium4_model CLASSES
    AccuracyTest
    AdrenoTest
    AgentTest
    ArmPmuTest
    BadInputTest
    CheckTest
    CommandsTest
    ConnectTest
    DashboardCommandsTest
    EventCommandsTest
    ImportCommandTest
    KeptFormatsTest
    KitClockTest
    LocaleTest
    LogCasesTest
    MaliVideoCommandsTest
    MarkTest
    MeterTest
    Pentium4Test
    ProcessCommandsTest
    QemuTest
    RunTest
    SensorFaultsTest
    ServeTest
    SharingTest
    SmartPerfCommandsTest
    SpanCommandsTest
    StackCommandsTest
    StrangerTest
    SurvivalTest
    SweepTest
    UsageTest
    WatchTest
    WineTest
    WritersTest
)
target_link_libraries(test_app PRIVATE Qt6::Network SQLite::SQLite3)
target_include_directories(test_app PRIVATE ${PROJECT_SOURCE_DIR})
add_dependencies(test_app adreno_stand_in countertop faulty_disk profiled_program short_sends skewed_sender slow_file stepped_clock)
if(TEST app/WineTest)
    target_sources(test_app PRIVATE support/WinePc.cpp)
endif()

function(countertop_schedule test)
    if(TEST ${test})
        set_tests_properties(${test} PROPERTIES ${ARGN})
    endif()
endfunction()
# It takes longest, so it starts first. Its thirty recorders would slow the others down.
countertop_schedule(app/SurvivalTest COST 40 PROCESSORS 2)
# They compare with the machine's real load or time, which anything else would add to.
foreach(class IN ITEMS AccuracyTest QemuTest WineTest)
    countertop_schedule(app/${class} RUN_SERIAL ON LABELS quiet)
endforeach()

find_program(PYTHON python3 REQUIRED)
add_test(NAME installer/InstallTest COMMAND ${PYTHON} ${CMAKE_CURRENT_SOURCE_DIR}/installer/install_test.py)
set_tests_properties(installer/InstallTest PROPERTIES LABELS installer COST 20
                     ENVIRONMENT "BUILD_FOLDER=${PROJECT_BINARY_DIR};CMAKE=${CMAKE_COMMAND};CPACK=${CMAKE_CPACK_COMMAND}")

foreach(class IN ITEMS Faults Kit KitFiles KitSamples Lhm Logins Nut Pace Plugs SerialLines Servers)
    if(NOT Meter${class}Test MATCHES "${COUNTERTOP_ONLY_TESTS}")
        continue()
    endif()
    add_test(NAME app/Meter${class}Test COMMAND ${PYTHON} -B ${CMAKE_CURRENT_SOURCE_DIR}/app/meters_test.py ${class})
    set_tests_properties(app/Meter${class}Test PROPERTIES LABELS app ENVIRONMENT BUILD_FOLDER=${PROJECT_BINARY_DIR}
                         SKIP_REGULAR_EXPRESSION "OK .skipped")
endforeach()

add_test(NAME scripts/SummaryTest COMMAND ${PYTHON} ${CMAKE_CURRENT_SOURCE_DIR}/scripts/summary_test.py)
add_test(NAME scripts/IncludesTest COMMAND ${PYTHON} ${CMAKE_CURRENT_SOURCE_DIR}/scripts/includes_test.py)
set_tests_properties(scripts/IncludesTest scripts/SummaryTest PROPERTIES LABELS scripts ENVIRONMENT CTEST=${CMAKE_CTEST_COMMAND})

add_subdirectory(benchmarks EXCLUDE_FROM_ALL)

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
