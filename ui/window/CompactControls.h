#pragma once

#include "models/live/LiveSession.h"
#include "ui/common/Preferences.h"
#include "ui/common/SeriesColours.h"

#include <QAction>

#include <memory>

namespace countertop {

class SmallView;
class TrayIcon;

/// What stands in for the window while that is out of the way: the tray icon and the small view.
class CompactControls : public QObject {
    Q_OBJECT

public:
    /// All must outlive it.
    CompactControls(QWidget& window, LiveSession& live, Preferences& preferences, SeriesColours& colours,
                    QAction* record);
    CompactControls(const CompactControls&) = delete;
    CompactControls& operator=(const CompactControls&) = delete;
    ~CompactControls() override;

    QList<QAction*> actions() { return {&m_showSmallView, &m_showTrayIcon}; }

signals:
    void trayIsMissing();

private:
    void setSmallViewShown(bool isShown);
    void setTrayIconShown(bool isShown);
    void showWindow();

    QWidget& m_window;
    LiveSession& m_live;
    Preferences& m_preferences;
    SeriesColours& m_colours;
    QAction* m_record;
    QAction m_showSmallView;
    QAction m_showTrayIcon;
    QAction m_showWindow;
    QAction m_quit;
    std::unique_ptr<SmallView> m_smallView;
    std::unique_ptr<TrayIcon> m_trayIcon;
};

} // namespace countertop
