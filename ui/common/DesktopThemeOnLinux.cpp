#include "ui/common/DesktopTheme.h"

#include <QDBusConnection>
#include <QDBusMessage>
#include <QDBusPendingReply>

namespace countertop {
namespace {

constexpr auto portalService = "org.freedesktop.portal.Desktop";
constexpr auto portalPath = "/org/freedesktop/portal/desktop";
constexpr auto portalInterface = "org.freedesktop.portal.Settings";
constexpr auto appearanceGroup = "org.freedesktop.appearance";
constexpr auto colourSchemeKey = "color-scheme";
constexpr unsigned darkScheme = 1;

class PortalListener : public QObject {
    Q_OBJECT

public:
    PortalListener(QObject& context, DesktopThemeListener listener)
        : QObject(&context)
        , m_listener(std::move(listener))
    {
    }

public slots:
    void settingChanged(const QString& group, const QString& key, const QDBusVariant& value)
    {
        if (group != appearanceGroup || key != colourSchemeKey)
            return;
        // The portal's Read wraps its answer once more than its signal does.
        QVariant scheme = value.variant();
        if (scheme.metaType() == QMetaType::fromType<QDBusVariant>())
            scheme = scheme.value<QDBusVariant>().variant();
        m_listener(scheme.toUInt() == 0 ? std::nullopt : std::optional(scheme.toUInt() == darkScheme));
    }

private:
    DesktopThemeListener m_listener;
};

} // namespace

void watchDesktopTheme(QObject& context, const DesktopThemeListener& listener)
{
    // Qt 6.4 does not follow GNOME's setting by itself. Without an address, asking would start a bus.
    if (qEnvironmentVariableIsEmpty("DBUS_SESSION_BUS_ADDRESS"))
        return;
    // Without this, connecting the slot by its name fails without a word.
    qRegisterMetaType<QDBusVariant>();
    auto* portal = new PortalListener(context, listener);
    QDBusConnection bus = QDBusConnection::sessionBus();
    bus.connect(portalService, portalPath, portalInterface, "SettingChanged", portal,
                SLOT(settingChanged(QString, QString, QDBusVariant)));

    QDBusMessage read = QDBusMessage::createMethodCall(portalService, portalPath, portalInterface, "Read");
    read << QString(appearanceGroup) << QString(colourSchemeKey);
    const auto* watcher = new QDBusPendingCallWatcher(bus.asyncCall(read), portal);
    QObject::connect(watcher, &QDBusPendingCallWatcher::finished, portal,
                     [portal](const QDBusPendingCallWatcher* call) {
                         if (const QDBusPendingReply<QDBusVariant> reply = *call; reply.isValid())
                             portal->settingChanged(appearanceGroup, colourSchemeKey, reply.value());
                     });
}

} // namespace countertop

#include "DesktopThemeOnLinux.moc"
