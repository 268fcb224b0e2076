add_executable(countertop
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
    commands/ServeCommand.cpp
    commands/WatchCommand.cpp
    console/Console.cpp
    console/Logging.cpp
    console/Platform.cpp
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
countertop_layer(countertop)
countertop_precompile(countertop <CLI/CLI.hpp> <QCoreApplication> <QFileInfo> <QJsonObject> <QTimer>
                      <condition_variable> <span> <thread>)
target_link_libraries(countertop PRIVATE countertop_ui CLI11::CLI11 spdlog::spdlog)
add_dependencies(countertop countertop-agent countertop-meter)
install(TARGETS countertop)
