#pragma once

#include "models/live/LiveSession.h"
#include "models/remote/MeterSpec.h"
#include "ui/common/BannerStack.h"
#include "ui/common/Preferences.h"

#include <QAction>

class QMenu;

namespace countertop {

/// Connects, unlocks and disconnects machines and meters, and tells what becomes of their links.
class MachineControls : public QObject {
    Q_OBJECT

public:
    /// Unlocking makes sense only where this very machine is being read.
    MachineControls(LiveSession& live, Preferences& preferences, BannerStack& banners, bool mayUnlock, QWidget* window);

    QAction* connectAction() { return &m_connect; }
    /// The menu then keeps itself up to date.
    void fill(QMenu& menu);
    void unlock();
    /// Those that were added on earlier days. It asks first for any that could do harm.
    void startRememberedMeters();

signals:
    /// There is about to be something new in the live tab.
    void connecting();

private:
    void askAndConnect();
    void askForMeter();
    void startMeter(const MeterSpec& spec);
    /// For good, if it is a meter.
    void letGo(Link& link);
    void start(const Link::Plan& plan);
    void report(Link& link);
    void reportUnlocking(Link& link);
    void updateActions();

    LiveSession& m_live;
    Preferences& m_preferences;
    BannerStack& m_banners;
    bool m_mayUnlock;
    QWidget* m_window;
    QAction m_connect;
    QAction m_addMeter;
    QAction m_unlock;
    QMenu* m_disconnectMenu = nullptr;
    QMap<QString, QString> m_metersByCommand;
    std::size_t m_countersBeforeUnlock = 0;
};

} // namespace countertop
