#pragma once

#include "models/base/Worker.h"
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
    /// Once for each new tab.
    void adopt(SessionPage& page);
    void setPage(SessionPage& page);
    /// The plots of the current dashboard that have no counter here, if any.
    void tellWhatIsAbsent();

signals:
    /// The live tab's dashboard, or what is ticked there, is new.
    void liveChanged();

private:
    using Chooser = std::function<Selection(const Dashboard&, const Catalogue&, Selection shown)>;

    void fillChoices(QMenu& menu);
    void switchTo(Dashboard dashboard);
    void open(const QString& keyOrPath);
    void edit(DashboardDialog* dialog, const Chooser& choose);
    void change(SessionPage& page, const Dashboard& dashboard, const Chooser& choose);
    void follow(SessionPage& page, const Dashboard& earlier, const Dashboard& now);
    void show(SessionPage& page, Selection shown);
    void tellIfEmpty();
    Dashboard asOnScreen() const;
    void askAndKeep();
    void askAndShare();
    void save(const Dashboard& dashboard, const QString& path, const QString& goodNews);

    SeriesColours& m_colours;
    BannerStack& m_banners;
    QWidget* m_window;
    QPointer<SessionPage> m_page;
    Worker m_lister;
};

} // namespace countertop
