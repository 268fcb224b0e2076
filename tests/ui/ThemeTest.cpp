#include "ui/common/Theme.h"

#include "tests/support/TestMain.h"
#include "ui/common/ThemeSwitcher.h"

#include <QDBusConnection>
#include <QDBusMessage>
#include <QDBusVariant>
#include <QIcon>
#include <QProcess>
#include <QScopeGuard>

namespace countertop::test {

class ThemeTest : public QObject {
    Q_OBJECT

private slots:
    void theStyleSheetsPicturesAndTheWindowsIconAreDrawn()
    {
        // Each takes a plugin, which some systems keep in a package apart from Qt's SVG library.
        QVERIFY(!QImage(":/icons/chevron-down.svg").isNull());
        QCOMPARE(QIcon(":/icons/countertop.svg").pixmap(512).size(), QSize(512, 512));
    }

    void followsTheDesktopUnlessTheUserHasChosen()
    {
        QProcess daemon;
        daemon.start("dbus-daemon", {"--session", "--nofork", "--print-address"});
        if (!daemon.waitForReadyRead())
            QSKIP("This needs dbus-daemon, for a session bus of its own.");
        const QByteArray address = daemon.readLine().trimmed();
        qputenv("DBUS_SESSION_BUS_ADDRESS", address);
        const auto stopBus = qScopeGuard([&] {
            qunsetenv("DBUS_SESSION_BUS_ADDRESS");
            daemon.terminate();
            daemon.waitForFinished();
        });

        QDBusConnection portal = QDBusConnection::connectToBus(address, "portal");
        QVERIFY(portal.registerService("org.freedesktop.portal.Desktop"));
        const auto announce = [&](unsigned scheme) {
            QDBusMessage signal = QDBusMessage::createSignal("/org/freedesktop/portal/desktop",
                                                             "org.freedesktop.portal.Settings", "SettingChanged");
            portal.send(signal << "org.freedesktop.appearance" << "color-scheme"
                               << QVariant::fromValue(QDBusVariant(scheme)));
            return &Theme::current();
        };

        ThemeSwitcher switcher(ThemeChoice::System);
        QTRY_COMPARE(announce(1), &Theme::dark());
        switcher.choose(ThemeChoice::Light);
        QCOMPARE(&Theme::current(), &Theme::light());
        switcher.choose(ThemeChoice::System);
        QCOMPARE(&Theme::current(), &Theme::dark());
        QTRY_COMPARE(announce(2), &Theme::light());
    }
};

const bool hasThemeTest = registerTest<ThemeTest>();

} // namespace countertop::test

#include "ThemeTest.moc"
