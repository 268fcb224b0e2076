#pragma once

#include "models/live/LiveSession.h"
#include "ui/common/Preferences.h"

#include <QMenu>
#include <QSystemTrayIcon>
#include <QTimer>

namespace countertop {

/// One live figure in the desktop's tray, with a menu.
class TrayIcon : public QSystemTrayIcon {
    Q_OBJECT

public:
    /// All must outlive it. The `last` action goes below the choice of figure.
    TrayIcon(LiveSession& live, Preferences& preferences, const QList<QAction*>& actions, QAction* last);

    void refresh();

private:
    /// The chosen one while it is ticked, and otherwise the first tile's.
    std::optional<CounterIndex> figure() const;
    void fillFigures(QMenu& menu);

    LiveSession& m_live;
    Preferences& m_preferences;
    QMenu m_menu;
    QTimer m_timer;
    QString m_drawnAs;
};

} // namespace countertop
