#include "tests/support/TestMain.h"
#include "tests/ui/Desk.h"
#include "ui/features/dashboard/AxisDialog.h"
#include "ui/window/MeterDialog.h"

#include <QCheckBox>
#include <QComboBox>
#include <QLabel>
#include <QLineEdit>
#include <QMenu>
#include <QTcpServer>
#include <QTcpSocket>

namespace countertop::test {
namespace {

/// It says 2 to any question, so it gives 4 W.
class SupplyOnLoopback : public QTcpServer {
public:
    SupplyOnLoopback()
    {
        listen(QHostAddress::LocalHost);
        connect(this, &QTcpServer::newConnection, this, [this] {
            QTcpSocket* const socket = nextPendingConnection();
            connect(socket, &QTcpSocket::readyRead, socket,
                    [socket] { socket->write(QByteArray("2\n").repeated(socket->readAll().count('?'))); });
        });
    }

    QString address() const { return "127.0.0.1:" + QString::number(serverPort()); }
};

constexpr auto plugScriptWithSecret =
    R"(TOKEN=s3cret; echo '{"countertop": 1}'; )"
    R"(echo '{"counters": [{"id": "plug/power", "kind": "level", "unit": "W", "role": "input-power"}]}'; )"
    R"(while read -r up _ </proc/uptime; do printf '{"t": %se9, "values": {"plug/power": 7}}\n' $up; sleep 0.1; done)";

MeterDialog& openMeterDialog(const Desk& desk, const QString& kind, const QString& address)
{
    desk.trigger("Add a &Meter…");
    auto* dialog = desk.window.findChild<MeterDialog*>();
    dialog->findChild<QComboBox*>()->setCurrentIndex(dialog->findChild<QComboBox*>()->findData(kind));
    dialog->findChild<QLineEdit*>("address")->setText(address);
    return *dialog;
}

int latestSystemWatts(const Desk& desk)
{
    const Session& session = desk.live.session();
    const std::optional<CounterIndex> counter = session.catalogue().find(CounterId("power/system"));
    return counter
               ? qRound(session.tally(*counter, {session.range().end - 500ms, session.range().end}).mean().value_or(0))
               : 0;
}

} // namespace

class MeterWindowTest : public QObject {
    Q_OBJECT

private slots:
    void init() { QSettings().clear(); }

    void aMeterIsTestedAddedRememberedAndForgotten()
    {
        const SupplyOnLoopback supply;
        {
            const Desk desk;
            MeterDialog& dialog = openMeterDialog(desk, "scpi", supply.address());
            dialog.findChild<QPushButton*>("test")->click();
            QTRY_COMPARE_WITH_TIMEOUT(dialog.findChild<QLabel*>("status")->text(), "It reads 4.00 W · 2.00 V · 2.00 A.",
                                      20'000);
            QTest::keyClick(&dialog, Qt::Key_Return);
            QTRY_COMPARE_WITH_TIMEOUT(latestSystemWatts(desk), 4, 20'000);
        }
        const Desk nextDay;
        QTRY_COMPARE_WITH_TIMEOUT(latestSystemWatts(nextDay), 4, 20'000);
        nextDay.trigger("scpi:" + supply.address());
        QCOMPARE(Preferences().meters(), QStringList());
    }

    void anotherMeterTakesTheHeadlineOfOneThatIsDisconnected()
    {
        const SupplyOnLoopback supply;
        Preferences().setHasMeter("scpi:" + supply.address(), true);
        const Desk desk;
        QTRY_COMPARE_WITH_TIMEOUT(latestSystemWatts(desk), 4, 20'000);
        desk.trigger("scpi:" + supply.address());
        openMeterDialog(desk, "script", plugScriptWithSecret).accept();
        QTRY_COMPARE_WITH_TIMEOUT(latestSystemWatts(desk), 7, 20'000);
        QCOMPARE(Preferences().meters(), QStringList());
        VERIFY_CONTAINS(desk.banners(), "not remembered");
    }

    void aBadAddressIsExplainedAndNotKept()
    {
        const Desk desk;
        MeterDialog& dialog = openMeterDialog(desk, "shelly", "admin:secret@127.0.0.1");
        dialog.accept();
        VERIFY_CONTAINS(dialog.findChild<QLabel*>("status")->text(), "~/.netrc");
        QCOMPARE(Preferences().meters(), QStringList());
    }

    void aRememberedSupplyIsNeverStartedUnasked()
    {
        const QString spec = "ppk2:/no/such/port,supply,volts=5";
        Preferences().setHasMeter(spec, true);
        Desk desk;
        VERIFY_CONTAINS(desk.banners(), "wired as before");
        QVERIFY(desk.live.links().all().empty());
        QVERIFY(!MeterSpec(spec).withoutSupply().plan().command.contains("supply"));
        desk.clickBannerButton("Forget");
        QCOMPARE(Preferences().meters(), QStringList());
    }

    void aLanesMenuSetsItsAxis()
    {
        const Desk desk;
        QVERIFY(desk.waitForHistory(100ms));
        QTest::mouseClick(desk.canvas(), Qt::RightButton, {}, desk.stack().laneAreas().front().center());
        QTRY_VERIFY(QApplication::activePopupWidget() != nullptr);
        desk.trigger("Range of the A&xis…");
        auto* dialog = desk.window.findChild<AxisDialog*>();
        dialog->findChild<QCheckBox*>()->setChecked(true);
        dialog->findChild<QLineEdit*>("min")->setText("0");
        QVERIFY(!dialog->findChild<QPushButton*>("primary")->isEnabled());
        dialog->findChild<QLineEdit*>("min")->setText("500 mW");
        dialog->accept();
        QTRY_COMPARE(desk.stack().plots().front().lanes.front().axis, (AxisChoice{true, 0.5}));
    }
};

const bool hasMeterWindowTest = registerTest<MeterWindowTest>();

} // namespace countertop::test

#include "MeterWindowTest.moc"
