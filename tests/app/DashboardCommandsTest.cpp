#include "tests/support/FakeRoot.h"
#include "tests/support/Paths.h"
#include "tests/support/Program.h"
#include "tests/support/TestMain.h"

namespace countertop::test {
namespace {

/// A line a second, with these watts and frames.
QString streamOfFrames(const FakeRoot& folder, const QList<std::pair<int, int>>& seconds)
{
    QByteArray text =
        "{'countertop': 1, 'host': 'bench'}\n"
        "{'counters': [{'id': 'w', 'kind': 'level', 'unit': 'W'}, {'id': 'f', 'kind': 'amount', 'unit': 'count'}]}\n"
        "{'t': 0, 'values': {'w': 0, 'f': 0}}\n";
    int second = 0;
    for (const auto& [watts, frames] : seconds)
        text += QString("{'t': %1, 'values': {'w': %2, 'f': %3}}\n")
                    .arg(++second * 1'000'000'000LL)
                    .arg(watts)
                    .arg(frames)
                    .toUtf8();
    folder.write("frames.jsonl", text.replace('\'', '"'));
    return folder.folder() + "/frames.jsonl";
}

} // namespace

class DashboardCommandsTest : public QObject {
    Q_OBJECT

private slots:
    void derivesFromAFileAndLive()
    {
        const FakeRoot folder;
        const QString stream = streamOfFrames(folder, {{10, 10}, {90, 30}});
        const QJsonObject saved = run({"report", stream, "--derive", "cost={w}/{f}", "--json"}).entry("cost");
        QCOMPARE(saved["mean"].toDouble(), 2.5);
        QCOMPARE(saved["unit"].toString(), "J/count");
        QVERIFY(!saved.contains("total"));

        const QString file = folder.folder() + "/live.ctop";
        QCOMPARE(
            run({"record", "--connect", catOf(stream), "--counters", "cost", "--derive", "cost={w}/{f}", "-o", file})
                .status,
            0);
        QCOMPARE(run({"report", file, "--json"}).entry("cost")["mean"].toDouble(), 2.5);
        const Outcome windows = run(
            {"export", stream, "--derive", "cost={w}/{f}", "--counters", "cost", "--format", "csv", "--window", "2s"});
        QCOMPARE(windows.output, "time_s,duration_s,cost [J/count]\n0,2,2.5\n");
    }

    void refusesAWrongExpressionBeforeItRecords()
    {
        const FakeRoot folder;
        const QString file = folder.folder() + "/x.ctop";
        const Outcome outcome = run({"record", "--demo", "--derive", "x={cpu/load}/{cpu/lod}", "-o", file});
        QCOMPARE(outcome.status, 2);
        QVERIFY2(outcome.messages.contains(" {cpu/load}/{cpu/lod}\ncountertop:              ^"),
                 qPrintable(outcome.messages));
        QVERIFY(!QFile::exists(file));
    }

    void recordsAPreset()
    {
        const FakeRoot folder;
        const QString file = folder.folder() + "/x.ctop";
        QCOMPARE(run({"record", "--demo", "--dashboard", "cpu-efficiency", "--duration", "300ms", "-o", file}).status,
                 0);
        const Outcome report = run({"report", file, "--json"});
        QCOMPARE(report.entry("cpu/ipc")["mean"].toDouble(), report.entry("perf/instructions")["total"].toDouble() /
                                                                 report.entry("perf/cycles")["total"].toDouble());
        QVERIFY(report.entry("gpu/load").isEmpty());

        const Outcome unknown = run({"report", file, "--dashboard", "cpu"});
        QCOMPARE(unknown.status, 2);
        QVERIFY(unknown.messages.contains("laptop-battery"));
    }

    void marksAThreshold()
    {
        const FakeRoot folder;
        const QString stream = streamOfFrames(folder, {{10, 1}, {90, 1}, {90, 1}, {90, 1}});
        const QString file = folder.folder() + "/x.ctop";
        const Outcome outcome = run({"record", "--connect", catOf(stream), "--threshold", "w>50 for 2s", "-o", file});
        QVERIFY2(outcome.messages.contains("w above 50 W for 2 s"), qPrintable(outcome.messages));
        const QJsonObject report = run({"report", file, "--json"}).json();
        QCOMPARE(report["markers"].toArray().size(), 1);
        QCOMPARE(qRound(1000 * (report["duration_s"].toDouble() - report["markers"][0]["time_s"].toDouble())), 1000);
    }

    void onATerminalAMessageTakesThePlaceOfTheProgress()
    {
        const QTemporaryDir folder;
        QProcess terminal;
        terminal.setWorkingDirectory(folder.path());
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        environment.insert("PROGRAM", countertopProgram());
        terminal.setProcessEnvironment(environment);
        terminal.start(
            "script",
            {"-qec", "\"$PROGRAM\" record --demo --duration 1s --threshold 'power/cpu>0' -o x.ctop", "/dev/null"});
        const Outcome outcome = finish(terminal);
        QCOMPARE(outcome.status, 0);
        VERIFY_CONTAINS(outcome.output, "Ctrl-C stops.\r\033[Kcountertop: ");
        QVERIFY2(!outcome.output.contains("stops.countertop: "), qPrintable(outcome.output));
    }

    void startsOnAThresholdWithWhatCameBefore()
    {
        const FakeRoot folder;
        const QString stream = streamOfFrames(folder, {{1, 1}, {2, 1}, {4, 1}, {8, 1}, {100, 1}, {200, 1}, {16, 1}});
        const QString file = folder.folder() + "/x.ctop";
        QCOMPARE(
            run({"record", "--connect", catOf(stream), "--start-on", "w>50 for 1s", "--lead", "2s", "-o", file}).status,
            0);
        const Outcome report = run({"report", file, "--json"});
        QCOMPARE(report.entry("w")["total"].toDouble(), 4.0 + 8 + 100 + 200 + 16);
        QCOMPARE(report.json().value("markers")[0]["time_s"].toDouble(), 3.0);

        const Outcome never =
            run({"record", "--connect", catOf(stream), "--start-on", "w>500", "--lead", "2s", "-o", file, "--force"});
        QVERIFY2(never.messages.contains("No threshold"), qPrintable(never.messages));
        QCOMPARE(run({"report", file, "--json"}).entry("w")["total"].toDouble(), 200.0 + 16);
    }
};

const bool hasDashboardCommandsTest = registerTest<DashboardCommandsTest>();

} // namespace countertop::test

#include "DashboardCommandsTest.moc"
