#pragma once

#include "models/live/SensorWatch.h"
#include "models/view/SensorTableModel.h"
#include "ui/common/SeriesColours.h"
#include "ui/features/monitor/ListPage.h"
#include "ui/page/SessionPage.h"

#include <memory>

class QTreeView;

namespace countertop {

/// All sensors of one tab at a glance.
class SensorPage : public ListPage {
    Q_OBJECT

public:
    /// `live` is that of `page`, or null. All must outlive it.
    SensorPage(SessionPage& page, LiveSession* live, SeriesColours& colours);
    SensorPage(const SensorPage&) = delete;
    SensorPage& operator=(const SensorPage&) = delete;
    ~SensorPage() override;

    QString hint() const override;

signals:
    /// It has been ticked.
    void plotRequested(countertop::CounterIndex sensor);

protected:
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    void setUpTree(SeriesColours& colours);
    void arrangeDevices();
    void refresh();
    void plot(const QModelIndex& shown);

    SessionPage& m_page;
    std::unique_ptr<SensorWatch> m_watch;
    SensorTableModel m_model;
    QTreeView* m_tree;
};

} // namespace countertop
