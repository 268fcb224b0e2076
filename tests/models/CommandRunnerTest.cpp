#include "models/live/CommandRunner.h"

#include "acquisition/Collectors.h"
#include "acquisition/sources/system/processes/ProcessSources.h"
#include "models/base/Error.h"
#include "models/session/ProcessHistory.h"
#include "tests/support/FakeRoot.h"
#include "tests/support/Paths.h"
#include "tests/support/TestMain.h"

#include <QSignalSpy>

namespace countertop::test {
namespace {

struct RunnerBench {
    Sampler sampler{simulatedHardware()};
    QTemporaryDir folder;
    QString trail = folder.filePath("trail");

    RunnerBench() { sampler.select({}, {}, SelectionRule::of({"power/cpu"})); }

    RunPlan::Entry noting(const QString& letter) const
    {
        return {{letter}, {helperProgram("word_program"), trail, letter}};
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
        CommandRunner runner({{bench.noting("a"), bench.noting("b")}, 1, 2}, bench.sampler, 10ms);
        const QSignalSpy finished(&runner, &CommandRunner::finished);
        runner.start();
        QVERIFY(!QFile::exists(bench.trail));
        QTRY_COMPARE_WITH_TIMEOUT(finished.size(), 1, 30'000);

        QCOMPARE(contentsOf(bench.trail), "b\na\na\nb\nb\na\n");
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

    void aSweepMultipliesItsCommandsAndFillsEachValueInOnce()
    {
        RunPlan plan{{RunPlan::Entry::forShell("make -j{n} {other}")}};
        plan.entries.front().preparation = "set {mode}";
        plan.sweep(std::array{Sweep::ofRange("n", "0.1", "0.3", "0.1"), Sweep::ofList("mode", R"({n},a\,b)")});

        QCOMPARE(plan.entries.size(), 6U);
        QCOMPARE(plan.entries[2].words.last(), "make -j0.3 {other}");
        QCOMPARE(plan.entries[2].preparation, "set {n}");
        QCOMPARE(plan.entries[3].command.label, "make -j0.1 {other} (mode = a,b)");
    }

    void aSweepThatCannotBeMeantIsRefused()
    {
        const auto sweep = [](const std::vector<Sweep>& sweeps) {
            RunPlan{{RunPlan::Entry::forShell("{a} {b}")}}.sweep(sweeps);
        };
        QVERIFY_THROWS_EXCEPTION(UsageError, sweep({{"c", {"1"}}}));
        QVERIFY_THROWS_EXCEPTION(UsageError, sweep({{"a", {"1"}}, {"a", {"2"}}}));
        QVERIFY_THROWS_EXCEPTION(UsageError,
                                 sweep({Sweep::ofRange("a", "1", "17", "1"), Sweep::ofRange("b", "1", "16", "1")}));
        QVERIFY_THROWS_EXCEPTION(UsageError, Sweep::ofRange("a", "1", "999999999999", "1"));
        QVERIFY_THROWS_EXCEPTION(UsageError, Sweep::ofRange("a", "2", "1", "1"));
        QVERIFY_THROWS_EXCEPTION(UsageError, Sweep::ofRange("a", "1", "1", "0"));
        QVERIFY_THROWS_EXCEPTION(UsageError, Sweep::ofRange("a", "1", "1e3", "1"));
    }

    void anInterruptedRunIsEndedAndNotCounted()
    {
        RunnerBench bench;
        RunPlan::Entry endless = bench.noting("b");
        endless.words << "stay";
        CommandRunner runner({{bench.noting("a"), endless}}, bench.sampler, 10ms);
        const QSignalSpy finished(&runner, &CommandRunner::finished);
        runner.start();
        QTRY_VERIFY_WITH_TIMEOUT(contentsOf(bench.trail).startsWith("a\nb\nstay"), 30'000);
        runner.interrupt();
        QTRY_COMPARE_WITH_TIMEOUT(finished.size(), 1, 30'000);
        QCOMPARE(runner.log().runs.size(), 1U);
        QCOMPARE(runner.failure(), QStringList());
    }
};

const bool hasCommandRunnerTest = registerTest<CommandRunnerTest>();

} // namespace countertop::test

#include "CommandRunnerTest.moc"
