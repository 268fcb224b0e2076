#include "ui/window/Notification.h"

#include <QApplication>
#include <QDBusConnection>
#include <QDBusMessage>
#include <QWidget>

namespace countertop {

void notifyUser(QWidget& window, const QString& text)
{
    if (window.isActiveWindow())
        return;
    QApplication::alert(&window);
    const QString service = "org.freedesktop.Notifications";
    QDBusMessage call = QDBusMessage::createMethodCall(service, "/org/freedesktop/Notifications", service, "Notify");
    // The summary is plain text, and the body would be markup.
    call << QApplication::applicationDisplayName() << 0U << QApplication::desktopFileName() << text << QString()
         << QStringList() << QVariantMap() << -1;
    QDBusConnection::sessionBus().send(call);
}

} // namespace countertop
