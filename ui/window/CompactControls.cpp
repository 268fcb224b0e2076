#include "ui/window/CompactControls.h"

#include "ui/common/Icons.h"
#include "ui/window/SmallView.h"
#include "ui/window/TrayIcon.h"

namespace countertop {

CompactControls::CompactControls(QWidget& window, LiveSession& live, Preferences& preferences, SeriesColours& colours,
                                 QAction* record)
    : m_window(window)
    , m_live(live)
    , m_preferences(preferences)
    , m_colours(colours)
    , m_record(record)
    , m_showSmallView(tr("Small View on Top"), this)
    , m_showTrayIcon(tr("Tra&y Icon"), this)
    , m_showWindow(themedIcon("window"), tr("Show the &Window"), this)
    , m_quit(tr("&Quit"), this)
{
    m_showSmallView.setCheckable(true);
    m_showSmallView.setShortcut(tr("Ctrl+Shift+V"));
    m_showTrayIcon.setCheckable(true);
    m_showWindow.setIconText(tr("Window"));
    connect(&m_showSmallView, &QAction::triggered, this, &CompactControls::setSmallViewShown);
    connect(&m_showTrayIcon, &QAction::toggled, this, &CompactControls::setTrayIconShown);
    connect(&m_showTrayIcon, &QAction::triggered, this, [this](bool isShown) {
        m_preferences.setHasTrayIcon(isShown);
        if (isShown && !QSystemTrayIcon::isSystemTrayAvailable())
            emit trayIsMissing();
    });
    connect(&m_showWindow, &QAction::triggered, this, &CompactControls::showWindow);
    connect(&m_quit, &QAction::triggered, &window, &QWidget::close);
    m_showTrayIcon.setChecked(preferences.hasTrayIcon());
}

CompactControls::~CompactControls()
{
    if (m_smallView)
        m_smallView->hide();
}

void CompactControls::setSmallViewShown(bool isShown)
{
    if (!m_smallView) {
        m_smallView =
            std::make_unique<SmallView>(m_live, m_preferences, m_colours, QList<QAction*>{m_record, &m_showWindow});
        m_smallView->addAction(&m_showSmallView);
        connect(m_smallView.get(), &SmallView::visibilityChanged, &m_showSmallView, &QAction::setChecked);
    }
    m_smallView->setVisible(isShown);
}

void CompactControls::setTrayIconShown(bool isShown)
{
    m_trayIcon.reset();
    if (!isShown)
        return;
    m_trayIcon = std::make_unique<TrayIcon>(m_live, m_preferences,
                                            QList<QAction*>{&m_showWindow, &m_showSmallView, m_record}, &m_quit);
    connect(m_trayIcon.get(), &TrayIcon::activated, this, [this](QSystemTrayIcon::ActivationReason reason) {
        if (reason != QSystemTrayIcon::Trigger)
            return;
        if (m_window.isVisible() && !m_window.isMinimized())
            m_window.hide();
        else
            showWindow();
    });
}

void CompactControls::showWindow()
{
    m_window.setWindowState(m_window.windowState() & ~Qt::WindowMinimized);
    m_window.show();
    m_window.raise();
    m_window.activateWindow();
}

} // namespace countertop
