#include "tests/support/FakeRoot.h"
#include "tests/support/Paths.h"
#include "tests/support/Program.h"
#include "tests/support/TestMain.h"

namespace countertop::test {
namespace {

Outcome runOnFixture(const QString& command, const QString& name)
{
    return run({command, fixturePath(name), "--json"});
}

/// Where `now` first lacks or changes something of `released`; empty if nowhere. It may have further keys.
QString firstDifference(const QJsonValue& released, const QJsonValue& now, const QString& place = "report")
{
    QString found;
    if (released.isObject()) {
        for (const QString& key : released.toObject().keys())
            found = found.isEmpty() ? firstDifference(released[key], now[key], place + '.' + key) : found;
        return found;
    }
    if (released.isArray() && now.isArray() && released.toArray().size() == now.toArray().size()) {
        for (qsizetype i = 0; i < released.toArray().size() && found.isEmpty(); ++i)
            found = firstDifference(released[i], now[i], QString("%1[%2]").arg(place).arg(i));
        return found;
    }
    const bool isSame = released.isDouble() && now.isDouble()
                            ? isNear(now.toDouble(), released.toDouble(), 1e-9 * std::abs(released.toDouble()))
                            : released == now;
    return isSame ? QString() : place + " is now " + QJsonDocument(QJsonArray{now}).toJson(QJsonDocument::Compact);
}

} // namespace

class KeptFormatsTest : public QObject {
    Q_OBJECT

private slots:
    void reportsAreThoseOfTheRelease_data()
    {
        QTest::addColumn<QString>("fixture");
        const QStringList names = QDir(fixturePath({})).entryList({"format-*.ctop", "stream-*", "dashboard-*"});
        QVERIFY(!names.isEmpty());
        for (const QString& name : names)
            QTest::newRow(qPrintable(name)) << name;
    }

    /// Beside each file is what the release that stored it reported. A dashboard is applied to a session.
    void reportsAreThoseOfTheRelease()
    {
        QFETCH(const QString, fixture);
        const QString name = QFileInfo(fixture).completeBaseName();
        const QTemporaryDir folder;
        const QString copy = folder.filePath(fixture);
        writeFile(copy, contentsOf(fixturePath(fixture)));
        // Under its real name, any reader of the fixture would merge it.
        if (const QString log = fixturePath(name + ".wal"); QFile::exists(log))
            writeFile(copy + "-wal", contentsOf(log));

        const Outcome report = name.startsWith("dashboard")
                                   ? run({"report", fixturePath("format-4-demo.ctop"), "--dashboard", copy, "--json"})
                                   : run({"report", copy, "--json"});
        const QJsonObject released =
            QJsonDocument::fromJson(contentsOf(fixturePath("reports/" + name + ".json"))).object();
        QVERIFY(released.contains("counters"));
        QCOMPARE(firstDifference(released, report.json()), QString());
    }

    void keepsRangesNotesAndTheDashboard()
    {
        const Outcome report = runOnFixture("report", "format-4-annotated.ctop");
        QCOMPARE(report.entry("plug/power").value("name").toString(), "Wall");
        QCOMPARE(report.entry("plug/power").value("total").toDouble(), 100.0);
        QCOMPARE(report.entry("cost").value("mean").toDouble(), 2.5);
        QCOMPARE(report.json().value("notes").toString(), "Fan off");
        QCOMPARE(report.json().value("markers")[0]["duration_s"].toDouble(), 1.0);
    }

    void keepsProcesses()
    {
        // The span of the table's three rows.
        const QJsonValue processes = runOnFixture("report", "format-4-processes.ctop").json().value("processes");
        QVERIFY(std::abs(processes["covered_s"].toDouble() - 5) < 1e-3);
        QVERIFY(!processes["top"].toArray().isEmpty());
    }

    void keepsSummariesAndNanoseconds()
    {
        // 140 times the nanoseconds from 1 to 1000, one figure every 100 ms. The very first only started the clock.
        const Outcome report = runOnFixture("report", "format-4-long.ctop");
        QCOMPARE(report.entry("busy").value("samples").toInt(), 139'999);
        COMPARE_NEAR(report.entry("busy").value("total").toDouble(), 140 * 500'500e-9 - 1e-9, 1e-12);
        COMPARE_NEAR(report.entry("busy").value("p50").toDouble(), 5.01e-6, 1e-15);
        QVERIFY(!report.messages.contains("damaged"));
    }

    void keepsStacks()
    {
        // It was imported from three samples of perf's, of 2, 4 and 1 ms.
        QCOMPARE(run({"export", fixturePath("format-5-stacks.ctop"), "--format", "folded"}).output,
                 "main 1000\nmain;filter 2000\nmain;filter;memcpy 4000\n");
    }

    void keepsRuns()
    {
        const QJsonObject comparison = runOnFixture("compare", "format-4-runs.ctop").json();
        QCOMPARE(comparison["a"]["label"].toString(), "sleep 0.1");
        QCOMPARE(comparison["b"]["runs"].toInt(), 3);
    }
};

const bool hasKeptFormatsTest = registerTest<KeptFormatsTest>();

} // namespace countertop::test

#include "KeptFormatsTest.moc"
