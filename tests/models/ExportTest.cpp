#include "models/analysis/Report.h"
#include "models/base/Error.h"
#include "models/export/CsvExport.h"
#include "tests/support/Sessions.h"
#include "tests/support/TestMain.h"

#include <QBuffer>
#include <QJsonArray>

namespace countertop::test {
namespace {

/// 10 W, then 30 W, a gap, and 20 W; a meter in watts at other times; and a counter that never gave a sample.
Session smallSession()
{
    Session session =
        makeSession({makeCounter("power/cpu", Kind::Amount, Unit::Joule), makeCounter("plug", Kind::Level, Unit::Watt),
                     makeCounter("cpu/load", Kind::Level, Unit::Percent)});
    session.append({{record(0, 0s, 1s, 10), record(0, 1s, 2s, 30), record(0, 3s, 4s, 20), record(1, 0s, 1500ms, 40),
                     record(1, 1500ms, 2s, 80)}},
                   at(4s));
    return session;
}

QString csvOf(const Session& session, std::optional<Duration> window, TimeRange range = allTime)
{
    QBuffer buffer;
    buffer.open(QIODevice::WriteOnly);
    runExport(csvExporter(), {session, session.catalogue().all(), range, window}, buffer);
    return QString::fromUtf8(buffer.data());
}

} // namespace

class ExportTest : public QObject {
    Q_OBJECT

private slots:
    void csvKeepsTheSamplesTimesAndLeavesGapsEmpty()
    {
        QCOMPARE(csvOf(smallSession(), {}), "time_s,duration_s,power/cpu [W],plug [W],cpu/load [%]\n"
                                            "0,1,10,40,\n"
                                            "1,0.5,30,40,\n"
                                            "1.5,0.5,30,80,\n"
                                            "2,1,,,\n"
                                            "3,1,20,,\n");
    }

    void csvWindowsStartAtTheRangeAndAverageWhatIsKnown()
    {
        QCOMPARE(csvOf(smallSession(), 2s, between(500ms, 9s)).section('\n', 1),
                 "0.5,2,23.333333333333332,53.333333333333336,\n2.5,1.5,20,,\n");
    }

    void csvCountsTheCellsThatGapsMakePartial()
    {
        QBuffer buffer;
        buffer.open(QIODevice::WriteOnly);
        const Session session = smallSession();
        VERIFY_CONTAINS(runExport(csvExporter(), {session, {CounterIndex{0}}, allTime, 2s}, buffer).join(""),
                        "gaps: 1.");
        QVERIFY(runExport(csvExporter(), {session, {CounterIndex{0}}, allTime, 1s}, buffer).isEmpty());
    }

    void csvHasNoRowForMicrosecondsOfOvershoot() { QCOMPARE(csvOf(smallSession(), 1'999'990us).count('\n'), 3); }

    void csvHeadingsStayText()
    {
        const Session session = makeSession({makeCounter("=cmd(\"a\",1)", Kind::Amount, Unit::Count)});
        QCOMPARE(csvOf(session, {}), "time_s,duration_s,\"'=cmd(\"\"a\"\",1) [count/s]\"\n");
    }

    void anEndlessCsvIsRefused() { QVERIFY_THROWS_EXCEPTION(UsageError, csvOf(smallSession(), 1ns)); }

    void reportGivesJoulesForAmountsAndForWatts()
    {
        const Session session = smallSession();
        const QJsonObject report = Report(session, session.catalogue().all(), allTime).json();
        QCOMPARE(report["duration_s"], 4.0);
        QCOMPARE(report["started"], "2026-01-01T00:00:00.000Z");
        const QJsonArray counters = report["counters"].toArray();
        QCOMPARE(counters[0].toObject(), (QJsonObject{{"id", "power/cpu"},
                                                      {"name", "power/cpu"},
                                                      {"kind", "amount"},
                                                      {"unit", "W"},
                                                      {"samples", 3},
                                                      {"covered_s", 3},
                                                      {"estimated_s", 0},
                                                      {"host", "bench"},
                                                      {"mean", 20},
                                                      {"min", 10},
                                                      {"max", 30},
                                                      {"p50", 20},
                                                      {"p95", 30},
                                                      {"p99", 30},
                                                      {"total", 60},
                                                      {"total_unit", "J"}}));
        QCOMPARE(counters[1]["mean"], 50.0);
        QCOMPARE(counters[1]["total"], 100.0);
        QCOMPARE(counters[1]["total_unit"], "J");
        QVERIFY(counters[2]["mean"].isNull() && counters[2]["p99"].isNull() && counters[2]["total"].isUndefined());
        QCOMPARE(counters[2]["samples"], 0);
    }

    void reportSplitsSamplesAtTheRangesEdges()
    {
        const Report report(smallSession(), {CounterIndex{0}}, between(500ms, 1250ms));
        QCOMPARE(report.json().value("counters")[0]["total"], 12.5);
        VERIFY_CONTAINS(report.text(), "12.5 J");
    }

    void reportTextSaysHowMuchIsCovered()
    {
        VERIFY_CONTAINS(Report(smallSession(), {CounterIndex{0}}, allTime).text(), "75.0 %");
    }
};

const bool hasExportTest = registerTest<ExportTest>();

} // namespace countertop::test

#include "ExportTest.moc"
