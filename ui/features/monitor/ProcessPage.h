#pragma once

#include "models/live/BusyProcesses.h"
#include "models/view/ProcessTableModel.h"
#include "ui/features/monitor/ListPage.h"

class QTableView;

namespace countertop {

/// What runs on the local machine just now.
class ProcessPage : public ListPage {
    Q_OBJECT

public:
    /// It must have a process source, and outlive the page.
    explicit ProcessPage(LiveSession& live);

    QString hint() const override;

signals:
    void plotRequested(const countertop::ProcessSet& processes);

protected:
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    void showRows();
    void plot(const QModelIndex& shown);
    void askAndPlot();

    bool m_isSimulated;
    BusyProcesses m_processes;
    ProcessTableModel* m_model;
    QTableView* m_table = nullptr;
    QPushButton* m_plot = nullptr;
};

} // namespace countertop
