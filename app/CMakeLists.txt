add_library(countertop_app OBJECT
    commands/CheckCommand.cpp
    commands/CompareCommand.cpp
    commands/CutCommand.cpp
    commands/DashboardCommand.cpp
    commands/ExplainCommand.cpp
    commands/ExportCommand.cpp
    commands/ImportCommand.cpp
    commands/ListCommand.cpp
    commands/MarkCommand.cpp
    commands/PlotCommand.cpp
    commands/RecordCommand.cpp
    commands/ReportCommand.cpp
    commands/RunCommand.cpp
    commands/WatchCommand.cpp
    console/Console.cpp
    console/Logging.cpp
    main.cpp
    options/AnonymousFlag.cpp
    options/CounterOptions.cpp
    options/LogOptions.cpp
    options/MeasuringSetup.cpp
    options/OpenCandidates.cpp
    options/Options.cpp
    options/PlanOptions.cpp
    options/ProcessFlags.cpp
    options/ReviewOptions.cpp
    options/SamplingOptions.cpp
    options/SourceOptions.cpp
    options/SpanOptions.cpp
    options/StacksFlag.cpp
    options/ThresholdOptions.cpp
    options/VerdictOptions.cpp
    options/WeightOption.cpp
)
countertop_system_sources(countertop_app commands/ServeCommand console/Platform)
countertop_layer(countertop_app)
countertop_precompile(countertop_app <CLI/CLI.hpp> <QCoreApplication> <QFileInfo> <QJsonObject> <QTimer>
                      <condition_variable> <span> <thread>)
target_link_libraries(countertop_app PRIVATE countertop_ui CLI11::CLI11 spdlog::spdlog)

# On Windows a program always has a console or never, so there the same is linked a second time.
foreach(program IN ITEMS countertop countertop-window)
    if(WIN32 OR program STREQUAL countertop)
        add_executable(${program})
        countertop_program(${program})
        set_target_properties(${program} PROPERTIES AUTOMOC OFF)
        target_link_libraries(${program} PRIVATE countertop_app countertop_ui)
        add_dependencies(${program} countertop-agent countertop-meter)
        install(TARGETS ${program})
    endif()
endforeach()
if(WIN32)
    target_link_options(countertop-window PRIVATE -mwindows)
endif()
