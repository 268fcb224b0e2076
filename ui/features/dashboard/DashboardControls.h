#pragma once

#include "models/base/Task.h"
#include "models/dashboard/Dashboard.h"
#include "ui/common/BannerStack.h"
#include "ui/common/SeriesColours.h"

#include <QPointer>

class QMenu;

namespace countertop {

class DashboardDialog;
class SessionPage;

/// The Dashboard menu, which works on the current tab, and the keeping of each tab in step with its dashboard.
class DashboardControls : public QObject {
    Q_OBJECT

public:
    DashboardControls(SeriesColours& colours, BannerStack& banners, QWidget* window);

    void fill(QMenu& menu);
    /// For the lane that the timeline's own menu is about.
    void addAxisActions(QMenu& menu);
    /// Once for each new tab.
    void adopt(SessionPage& page);
    void setPage(SessionPage& page);
    /// The plots of the current dashboard that have no counter here, if any.
    void tellWhatIsAbsent();

signals:
    /// The live tab's dashboard, or what is ticked there, is new.
    void liveChanged();

private:
    enum class Shown : std::uint8_t { AsBefore, WhatItNames, Standard };

    void fillChoices(QMenu& menu);
    void switchTo(Dashboard dashboard);
    void open(const QString& keyOrPath);
    void edit(DashboardDialog* dialog, Shown shown);
    void change(SessionPage& page, const Dashboard& dashboard, Shown shown);
    void follow(SessionPage& page, const Dashboard& earlier, const Dashboard& now);
    void show(SessionPage& page, Selection shown);
    void tellIfEmpty();
    Dashboard asOnScreen() const;
    void setAxis(SessionPage& page, const std::vector<CounterId>& counters, const AxisChoice& axis);
    void askAndKeep();
    void askAndShare();
    void save(const Dashboard& dashboard, const QString& path, const QString& goodNews);

    SeriesColours& m_colours;
    BannerStack& m_banners;
    QWidget* m_window;
    QPointer<SessionPage> m_page;
    TaskQueue m_lister;
};

} // namespace countertop
