#include "tests/support/Paths.h"
#include "tests/support/Program.h"
#include "tests/support/TestMain.h"

namespace countertop::test {
namespace {

Outcome runOnFixture(const QString& command, const QString& name)
{
    return run({command, fixturePath(name), "--json"});
}

} // namespace

class KeptFormatsTest : public QObject {
    Q_OBJECT

private slots:
    void keepsRangesNotesAndTheDashboard()
    {
        const Outcome report = runOnFixture("report", "format-3.ctop");
        QCOMPARE(report.entry("plug/power").value("name").toString(), "Wall");
        QCOMPARE(report.entry("plug/power").value("total").toDouble(), 100.0);
        QCOMPARE(report.entry("cost").value("mean").toDouble(), 2.5);
        QCOMPARE(report.json().value("notes").toString(), "Fan off");
        QCOMPARE(report.json().value("markers")[0]["duration_s"].toDouble(), 1.0);
    }

    void keepsProcesses()
    {
        // The span of the table's three rows.
        const QJsonValue processes = runOnFixture("report", "format-3-processes.ctop").json().value("processes");
        QVERIFY(std::abs(processes["covered_s"].toDouble() - 5) < 1e-3);
        QVERIFY(!processes["top"].toArray().isEmpty());
    }

    void keepsSummariesAndNanoseconds()
    {
        // 140 times the nanoseconds from 1 to 1000, one figure every 100 ms. The very first only started the clock.
        const Outcome report = runOnFixture("report", "format-3-long.ctop");
        QCOMPARE(report.entry("busy").value("samples").toInt(), 139'999);
        COMPARE_NEAR(report.entry("busy").value("total").toDouble(), 140 * 500'500e-9 - 1e-9, 1e-12);
        COMPARE_NEAR(report.entry("busy").value("p50").toDouble(), 5.01e-6, 1e-15);
        QVERIFY(!report.messages.contains("damaged"));
    }

    void keepsRuns()
    {
        const QJsonObject comparison = runOnFixture("compare", "format-3-runs.ctop").json();
        QCOMPARE(comparison["a"]["label"].toString(), "sleep 0.1");
        QCOMPARE(comparison["b"]["runs"].toInt(), 3);
    }
};

const bool hasKeptFormatsTest = registerTest<KeptFormatsTest>();

} // namespace countertop::test

#include "KeptFormatsTest.moc"
