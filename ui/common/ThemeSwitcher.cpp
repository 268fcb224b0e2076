#include "ui/common/ThemeSwitcher.h"

#include "ui/common/Theme.h"

#include <QApplication>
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
constexpr unsigned prefersDark = 1;

bool platformPaletteIsDark()
{
    // Asked once, before a theme of ours replaces the platform's palette.
    static const bool isDark = &Theme::current() == &Theme::dark();
    return isDark;
}

} // namespace

ThemeSwitcher::ThemeSwitcher(ThemeChoice choice)
    : m_choice(choice)
    , m_desktopIsDark(platformPaletteIsDark())
{
    QApplication::setStyle("Fusion");
    choose(choice);
    askDesktopPortal();
}

void ThemeSwitcher::choose(ThemeChoice choice)
{
    m_choice = choice;
    const bool isDark = choice == ThemeChoice::System ? m_desktopIsDark : choice == ThemeChoice::Dark;
    const Theme& theme = isDark ? Theme::dark() : Theme::light();
    if (std::exchange(m_applied, &theme) != &theme)
        theme.apply();
}

void ThemeSwitcher::desktopSettingChanged(const QString& group, const QString& key, const QDBusVariant& value)
{
    if (group != appearanceGroup || key != colourSchemeKey)
        return;
    // The portal's Read wraps its answer once more than its signal does.
    QVariant scheme = value.variant();
    if (scheme.metaType() == QMetaType::fromType<QDBusVariant>())
        scheme = scheme.value<QDBusVariant>().variant();
    m_desktopIsDark = scheme.toUInt() == prefersDark || (scheme.toUInt() == 0 && platformPaletteIsDark());
    choose(m_choice);
}

void ThemeSwitcher::askDesktopPortal()
{
    // Qt 6.4 does not follow GNOME's setting by itself. Without an address, asking would start a bus.
    if (qEnvironmentVariableIsEmpty("DBUS_SESSION_BUS_ADDRESS"))
        return;
    // Without this, connecting the slot by its name fails without a word.
    qRegisterMetaType<QDBusVariant>();
    QDBusConnection bus = QDBusConnection::sessionBus();
    bus.connect(portalService, portalPath, portalInterface, "SettingChanged", this,
                SLOT(desktopSettingChanged(QString, QString, QDBusVariant)));

    QDBusMessage read = QDBusMessage::createMethodCall(portalService, portalPath, portalInterface, "Read");
    read << QString(appearanceGroup) << QString(colourSchemeKey);
    const auto* watcher = new QDBusPendingCallWatcher(bus.asyncCall(read), this);
    connect(watcher, &QDBusPendingCallWatcher::finished, this, [this](const QDBusPendingCallWatcher* call) {
        if (const QDBusPendingReply<QDBusVariant> reply = *call; reply.isValid())
            desktopSettingChanged(appearanceGroup, colourSchemeKey, reply.value());
    });
}

} // namespace countertop
