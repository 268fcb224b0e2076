#include "tests/support/Paths.h"
#include "tests/support/Program.h"
#include "tests/support/SharedTable.h"
#include "tests/support/TestMain.h"

namespace countertop::test {
namespace {

struct DaemonRecording {
    FakeRoot root;
    Outcome outcome;
    Outcome report;

    /// `call` has the stand-in's release, rounds and pause.
    DaemonRecording(const QString& call, int runs, const QStringList& more = {})
    {
        const QString command = QString("sh '%1' %2 '%3/runs' %4")
                                    .arg(sourcePath("tests/support/sp_daemon_stand_in.sh"), call, root.folder())
                                    .arg(runs);
        outcome = run(QStringList{"record", "-o", root.folder() + "/s.ctop", "--connect", command} + more);
        report = run({"report", root.folder() + "/s.ctop", "--json"});
    }

    double of(const QString& id, const char* key) const { return report.entry(id).value(key).toDouble(-1); }
};

} // namespace

class SmartPerfCommandsTest : public QObject {
    Q_OBJECT

private slots:
    void recordsTheDaemon_data()
    {
        QTest::addColumn<QString>("release");
        QTest::newRow("5") << "5";
        QTest::newRow("6") << "6";
    }

    void recordsTheDaemon()
    {
        QFETCH(const QString, release);
        const DaemonRecording recording(release + " 4 0.15", 9);
        QVERIFY2(recording.outcome.status == 0, qPrintable(recording.outcome.messages));
        // With no other end, the recording has that of the daemon's run.
        QCOMPARE(recording.root.read("runs"), "1\n");
        COMPARE_NEAR(recording.of("smartperf/drawCalls", "total"), 300, 1e-6);
        COMPARE_NEAR(recording.of("smartperf/totalInstruments", "total"), 18e9, 1);
        QCOMPARE(recording.of("smartperf/fragmentLoadPercentage", "mean"), 20.0);
        QCOMPARE(recording.of("smartperf/power", "mean"), 2.0);
        QCOMPARE(recording.of("smartperf/gpuFrequency", "mean"), 279e6);
        QCOMPARE(recording.of("smartperf/fps", "mean"), 60.0);
        QCOMPARE(recording.of("gpu/load", "mean"), 61.0);
        QCOMPARE(recording.of("cpu/load", "mean"), 25.0);
    }

    void goesOnAcrossRestartsUntilTheDaemonRefuses()
    {
        const DaemonRecording recording("6 3 0.01", 3, {"--duration", "1h"});
        QCOMPARE(recording.outcome.status, 1);
        VERIFY_CONTAINS(recording.outcome.messages, "turn on developer mode");
        COMPARE_NEAR(recording.of("smartperf/drawCalls", "total"), 600, 1e-6);
        COMPARE_NEAR(recording.of("smartperf/drawCalls", "covered_s"), 6, 1e-6);
        QVERIFY(recording.report.json().value("duration_s").toDouble() >= 22);
    }

    void aRefusalCostsNoOtherSource()
    {
        const DaemonRecording alone("5 3 0", 0);
        QCOMPARE(alone.outcome.status, 1);
        VERIFY_CONTAINS(alone.outcome.messages, "Not a development mode state");
        QVERIFY(!QFile::exists(alone.root.folder() + "/s.ctop"));

        const DaemonRecording beside("5 3 0", 0, {"--demo", "--duration", "300ms"});
        QCOMPARE(beside.outcome.status, 1);
        VERIFY_CONTAINS(beside.outcome.messages, "turn on developer mode");
        QVERIFY(beside.of("cpu/load", "covered_s") > 0);
    }

    void explainsWithoutTheDevice()
    {
        const Outcome list = run({"list", "--hardware", "smartperf", "--json"});
        QCOMPARE(list.entry("smartperf/drawCalls").value("kind"), "amount");
        QCOMPARE(list.entry("smartperf/memoryBandwidthPercentage").value("unit"), "%");
        QCOMPARE(run({"explain", "--hardware", "smartperf", "smartperf/gpuLoadPercentage", "--json"})
                     .json()
                     .value("encoding"),
                 (QJsonObject{{"key", "gpuLoadPercentage"}, {"csv_column", 8}, {"realtime_place", 8}}));
        const Outcome unknown = run({"explain", "--hardware", "smartperf", "drawCals"});
        QCOMPARE(unknown.status, 2);
        VERIFY_CONTAINS(unknown.messages, "smartperf/drawCalls");
    }
};

const bool hasSmartPerfCommandsTest = registerTest<SmartPerfCommandsTest>();

} // namespace countertop::test

#include "SmartPerfCommandsTest.moc"
