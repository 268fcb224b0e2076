add_library(countertop_models STATIC
    dashboard/Dashboard.cpp
    dashboard/DashboardFiles.cpp
    dashboard/DashboardJson.cpp
    dashboard/Threshold.cpp
    derived/DerivedDefinition.cpp
    derived/DerivedSeries.cpp
    derived/Dimension.cpp
    derived/Expression.cpp
    derived/Formula.cpp
    export/CounterJson.cpp
    export/CsvExport.cpp
    export/ExportOutput.cpp
    export/Exporters.cpp
    export/MachineJson.cpp
    export/Pieces.cpp
    export/Report.cpp
    file/Database.cpp
    file/FileEdits.cpp
    file/PendingFile.cpp
    file/SessionFormat.cpp
    file/SessionReader.cpp
    file/SessionWriter.cpp
    file/StreamFile.cpp
    link/AgentCopier.cpp
    link/AgentFiles.cpp
    link/Connection.cpp
    link/Link.cpp
    link/Links.cpp
    link/Shell.cpp
    link/Transport.cpp
    review/ReportTableModel.cpp
    series/BlockCodec.cpp
    series/Columns.cpp
    series/Series.cpp
    series/SeriesBuilder.cpp
    series/Statistics.cpp
    session/Annotations.cpp
    session/LiveSession.cpp
    session/Recorder.cpp
    session/Session.cpp
    session/SessionEdit.cpp
    session/SessionEditor.cpp
    text/Quantity.cpp
    text/Reading.cpp
    text/Spreadsheet.cpp
    text/TextTable.cpp
    text/TimeText.cpp
    text/Wording.cpp
    view/CounterTreeModel.cpp
    view/EventDraft.cpp
    view/PlotPlan.cpp
    view/ProcessList.cpp
    view/SlotUse.cpp
    view/Stacking.cpp
    view/Viewport.cpp
)
countertop_layer(countertop_models)
countertop_precompile(countertop_models <QCoreApplication> <QFileInfo> <QJsonArray> <QJsonObject> <QLocale> <QTimer>
                      <condition_variable> <deque> <mutex> <span> <thread>)
target_compile_definitions(countertop_models PUBLIC COUNTERTOP_VERSION="${PROJECT_VERSION}")
target_link_libraries(countertop_models
    PUBLIC countertop_acquisition Qt6::Core
    PRIVATE SQLite::SQLite3 PkgConfig::muparser PkgConfig::zstd spdlog::spdlog
)
