#include "tests/app/SpendingMachine.h"
#include "tests/support/Paths.h"
#include "tests/support/TestMain.h"

namespace countertop::test {
namespace {

/// For --meter: a script that says `watts` twenty times a second.
QString steadyMeter(const SpendingMachine& machine, const QString& id, const QString& more, int watts)
{
    const QString name = "meter" + QString::number(watts);
    machine.root.write(name, QString(R"(echo '{"countertop": 1}'
echo '{"counters": [{"id": "%1", "kind": "level", "unit": "W" %2}]}'
while echo '{"t": '$(date +%s%N)', "values": {"%1": %3}}'; do sleep 0.05; done
)")
                                 .arg(id, more, QString::number(watts))
                                 .toUtf8());
    return "script:sh " + machine.file(name);
}

const QString onInput = R"(, "role": "input-power")";

} // namespace

class MeterTest : public QObject {
    Q_OBJECT

private slots:
    void aScriptMetersThisMachineAndItsJoulesAreShared()
    {
        const SpendingMachine machine;
        const QString file = machine.file("x.ctop");
        QCOMPARE(run({"record", "--meter", steadyMeter(machine, "plug/power", onInput, 30), "--counters",
                      "power/system,plug/*", "-o", file, "--", "sleep", "1"})
                     .status,
                 0);

        const Outcome report = run({"report", file, "--json"});
        QCOMPARE(report.json().value("machines").toArray().size(), 1);
        COMPARE_NEAR(report.entry("plug/power").value("mean").toDouble(), 30, 1e-6);
        COMPARE_NEAR(report.entry("power/system").value("mean").toDouble(), 30, 1e-6);
        COMPARE_NEAR(report.json().value("processes")["meters"][0]["measured_j"].toDouble(),
                     report.entry("power/system").value("total").toDouble(), 1e-6);
    }

    void itGoesBeforeBuiltInSensors_data()
    {
        QTest::addColumn<bool>("isRemote");
        QTest::addColumn<QString>("id");
        QTest::addColumn<QString>("role");
        QTest::newRow("by its role") << false << "plug/power" << onInput;
        QTest::newRow("by a headline's id") << false << "power/system" << "";
        QTest::newRow("with a sensor's id") << false << "battery/power" << onInput;
        QTest::newRow("on another machine") << true << "plug/power" << onInput;
    }

    void itGoesBeforeBuiltInSensors()
    {
        QFETCH(const bool, isRemote);
        QFETCH(const QString, id);
        QFETCH(const QString, role);
        const SpendingMachine machine;
        machine.root.writeAll("sys/class/power_supply/BAT0", "type=Battery status=Discharging power_now=8000000");
        const QStringList source =
            isRemote ? QStringList{"--connect", agentCommand() + " --sysroot " + machine.root.folder()}
                     : QStringList{"--sysroot", machine.root.folder()};
        const Outcome outcome = run(QStringList{"run", "--json", "--meter", steadyMeter(machine, id, role, 30)} +
                                    source + QStringList{"-c", "sleep 0.3; " + machine.spend(2) + "; sleep 0.3"});

        QVERIFY2(outcome.status == 0, qPrintable(outcome.messages));
        const QJsonValue report = outcome.json().value("runs")[0];
        QCOMPARE(report["counters"].toArray().size(), 2);
        const double seconds = report["duration_s"].toDouble();
        COMPARE_NEAR(outcome.entry("power/system").value("mean").toDouble(), 30 * seconds, 1e-6);
        COMPARE_NEAR(outcome.entry("power/cpu").value("mean").toDouble(), 2, 0.05);
    }

    void twoMetersWithOneIdStayApart()
    {
        const SpendingMachine machine;
        const Outcome outcome = machine.measure({"--json", "--meter", steadyMeter(machine, "rail", "", 3), "--meter",
                                                 steadyMeter(machine, "rail", "", 5), "--", "sleep", "0.5"});

        const QJsonValue counters = outcome.json().value("runs")[0]["counters"];
        COMPARE_NEAR(counters[1]["mean"].toDouble(), 3, 1e-6);
        QCOMPARE(counters[2]["id"], "meter-2/rail");
        COMPARE_NEAR(counters[2]["mean"].toDouble(), 5, 1e-6);
        VERIFY_CONTAINS(outcome.messages, "rail feeds no headline");
    }

    void anUnknownKindIsRefused()
    {
        const Outcome outcome = run({"list", "--meter", "./plug.sh"});
        QCOMPARE(outcome.status, 2);
        VERIFY_CONTAINS(outcome.messages, "script:CMD");
    }
};

const bool hasMeterTest = registerTest<MeterTest>();

} // namespace countertop::test

#include "MeterTest.moc"
