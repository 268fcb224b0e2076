#include "models/live/CommandRunner.h"

#include "acquisition/Collectors.h"
#include "acquisition/sources/system/processes/ProcessSources.h"
#include "models/session/ProcessHistory.h"
#include "tests/support/FakeRoot.h"
#include "tests/support/TestMain.h"

#include <QSignalSpy>

namespace countertop::test {
namespace {

struct RunnerBench {
    Sampler sampler{simulatedHardware()};
    Links links{sampler};
    QTemporaryDir folder;
    QString trail = folder.filePath("trail");

    RunnerBench() { sampler.select({}, {}, SelectionRule::of({"power/cpu"})); }

    CommandRunner::Entry noting(const QString& letter) const
    {
        return {letter, {"/bin/sh", "-c", R"(printf %s "$0" >> "$1")", letter, trail}};
    }
};

} // namespace

/// As a window uses it: from the caller's own event loop.
class CommandRunnerTest : public QObject {
    Q_OBJECT

private slots:
    void commandsTakeTurnsWithTheirProcesses()
    {
        RunnerBench bench;
        bench.sampler.readProcesses(simulatedProcesses());
        CommandRunner runner({{bench.noting("a"), bench.noting("b")}, 1, 2}, bench.sampler, bench.links, 10ms);
        const QSignalSpy finished(&runner, &CommandRunner::finished);
        runner.start();
        QVERIFY(!QFile::exists(bench.trail));
        QTRY_COMPARE_WITH_TIMEOUT(finished.size(), 1, 30'000);

        QCOMPARE(contentsOf(bench.trail), "baabba");
        QCOMPARE(runner.failure(), QStringList());
        QCOMPARE(runner.log().runs.size(), 4U);
        const Session session = runner.session();
        QVERIFY(session.processes());
        for (const auto& run : runner.log().runs) {
            Duration noted{};
            session.processes()->forEach(
                run.range, [&](const ProcessSlice& slice) { noted += slice.span.overlap(run.range).length(); });
            QCOMPARE(noted, run.range.length());
        }
    }

    void anInterruptedRunIsEndedAndNotCounted()
    {
        RunnerBench bench;
        CommandRunner::Entry endless = bench.noting("b");
        endless.words[2] += "; sleep 600";
        CommandRunner runner({{bench.noting("a"), endless}}, bench.sampler, bench.links, 10ms);
        const QSignalSpy finished(&runner, &CommandRunner::finished);
        runner.start();
        QTRY_COMPARE_WITH_TIMEOUT(contentsOf(bench.trail), "ab", 30'000);
        runner.interrupt();
        QTRY_COMPARE_WITH_TIMEOUT(finished.size(), 1, 30'000);
        QCOMPARE(runner.log().runs.size(), 1U);
        QCOMPARE(runner.failure(), QStringList());
    }
};

const bool hasCommandRunnerTest = registerTest<CommandRunnerTest>();

} // namespace countertop::test

#include "CommandRunnerTest.moc"
