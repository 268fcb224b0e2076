#include "ui/window/Notification.h"

#include <QApplication>
#include <QSystemTrayIcon>
#include <QTimer>
#include <QWidget>

namespace countertop {

void notifyUser(QWidget& window, const QString& text)
{
    if (window.isActiveWindow())
        return;
    QApplication::alert(&window);
    // Only an icon in the tray can show one, which goes when the icon does.
    auto* icon = new QSystemTrayIcon(window.windowIcon(), &window);
    icon->show();
    icon->showMessage(QApplication::applicationDisplayName(), text);
    QTimer::singleShot(std::chrono::seconds(15), icon, &QObject::deleteLater);
}

} // namespace countertop
