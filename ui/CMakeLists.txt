add_library(countertop_ui STATIC
    compare/ComparePage.cpp
    compare/ComparisonPanel.cpp
    dashboard/ArrangeDialog.cpp
    dashboard/DashboardControls.cpp
    dashboard/DashboardDialog.cpp
    dashboard/DerivedDialog.cpp
    dashboard/ExpressionEdit.cpp
    dashboard/ThresholdsDialog.cpp
    events/EventDialog.cpp
    events/EventForm.cpp
    events/EventList.cpp
    events/RegisterView.cpp
    import/ImportControls.cpp
    import/LogBar.cpp
    import/LogDialog.cpp
    page/CounterDetails.cpp
    page/CounterPicker.cpp
    page/SessionPage.cpp
    page/TileRow.cpp
    report/ComparisonReport.cpp
    report/HtmlPage.cpp
    report/SessionReport.cpp
    review/Chart.cpp
    review/ChartTab.cpp
    review/HistogramTab.cpp
    review/MarkersTab.cpp
    review/NotesTab.cpp
    review/ProcessesTab.cpp
    review/ReviewPanel.cpp
    review/ReviewTab.cpp
    review/ScatterTab.cpp
    review/StatisticsTab.cpp
    theme/Icons.cpp
    theme/SeriesColours.cpp
    theme/Theme.cpp
    theme/ThemeSwitcher.cpp
    timeline/AxesPainter.cpp
    timeline/CurveLane.cpp
    timeline/CurveRasteriser.cpp
    timeline/HeatMapLane.cpp
    timeline/LaneView.cpp
    timeline/MarkerStrip.cpp
    timeline/OverviewStrip.cpp
    timeline/PlotArea.cpp
    timeline/PlotExport.cpp
    timeline/PlotStack.cpp
    timeline/StateLane.cpp
    timeline/TimeRuler.cpp
    timeline/TimelineDrag.cpp
    timeline/Trace.cpp
    timeline/ValueAxis.cpp
    window/BannerStack.cpp
    window/ConnectDialog.cpp
    window/ExportDialog.cpp
    window/FileDialogs.cpp
    window/MachineControls.cpp
    window/MainWindow.cpp
    window/MainWindowMenus.cpp
    window/MainWindowReports.cpp
    window/Notification.cpp
    window/Preferences.cpp
    window/RecordingBar.cpp
    window/ReviewControls.cpp
    window/ViewActions.cpp
    window/Waiting.cpp
)
countertop_layer(countertop_ui)
countertop_precompile(countertop_ui <QAction> <QApplication> <QBoxLayout> <QLabel> <QPainter> <QTimer> <QWidget>
                      <QDialog> <QJsonObject> <condition_variable> <deque> <span> <thread>)
target_link_libraries(countertop_ui
    PUBLIC countertop_models Qt6::Widgets
    PRIVATE QCustomPlotQt6::QCustomPlotQt6 Qt6::DBus Qt6::Svg
    INTERFACE $<TARGET_OBJECTS:countertop_resources>
)
add_dependencies(countertop_ui countertop_resources)
