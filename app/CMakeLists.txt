add_executable(countertop
    BudgetOptions.cpp
    ChildCommand.cpp
    Console.cpp
    Contest.cpp
    CounterOptions.cpp
    Instruments.cpp
    LogOptions.cpp
    Logging.cpp
    Options.cpp
    Platform.cpp
    ProcessFlags.cpp
    ReviewOptions.cpp
    RunsFile.cpp
    SamplingOptions.cpp
    SourceOptions.cpp
    ThresholdOptions.cpp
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
    main.cpp
)
countertop_layer(countertop)
countertop_precompile(countertop <CLI/CLI.hpp> <QCoreApplication> <QFileInfo> <QJsonObject> <QTimer>
                      <condition_variable> <span> <thread>)
target_link_libraries(countertop PRIVATE countertop_ui CLI11::CLI11 spdlog::spdlog)
add_dependencies(countertop countertop-agent)
install(TARGETS countertop)
