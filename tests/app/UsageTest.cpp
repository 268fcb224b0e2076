#include "tests/app/SpendingMachine.h"
#include "tests/support/FakeProcesses.h"
#include "tests/support/Paths.h"
#include "tests/support/TestMain.h"

namespace countertop::test {
namespace {

/// A command that makes the stand-in's process `hog` use half a second of CPU time.
QString hoggingOn(const SpendingMachine& machine)
{
    writeMachineTicks(machine.root, 1000, 1000);
    writeProcess(machine.root, {7, 1, "hog"});
    machine.root.write("hog", R"sh(cd "$(dirname "$0")"; ticks=$(($(cat ticks || echo 0) + 50)); echo $ticks > ticks
printf 'cpu  %d 0 0 1000\ncpu0 1 0 0 1\n' $((1000 + ticks)) 1<> proc/stat
echo "7 (hog) R 1 1 1 0 -1 0 0 0 0 0 $ticks 0 0 0 20 0 1 0 1 3133440 388" 1<> proc/7/stat
)sh");
    return "sh " + machine.file("hog");
}

} // namespace

class UsageTest : public QObject {
    Q_OBJECT

private slots:
    void aCommandsTimeAndMemoryAreItsOwn()
    {
        // A python3 that is a script has had children of its own.
        const QString large = "import os\nkept = b'x' * 100_000_000\nwhile sum(os.times()[:4]) < 0.4: pass";
        const Outcome outcome = run({"run", "--json", "--repeat", "1", "--prepare", "python3 -c \"b'x' * 300_000_000\"",
                                     "-c", "python3 -c \"" + large + "\"; true", "-c", "true"});

        COMPARE_NEAR(outcome.entry("command/cpu-time").value("mean").toDouble(), 0.45, 0.06);
        COMPARE_NEAR(outcome.entry("command/peak-memory").value("mean").toDouble(), 115e6, 15e6);
        QCOMPARE(outcome.entry("command/peak-memory").value("scope"), "command");
        QCOMPARE(outcome.entry("others/cpu-time").value("scope"), "machine");
        QCOMPARE(outcome.entry("cpu/load").value("scope"), "machine");
        for (const auto& one : outcome.json().value("commands")[1]["counters"].toArray()) {
            if (one.toObject().value("id") == "command/peak-memory")
                COMPARE_NEAR(one.toObject().value("mean").toDouble(), 2e6, 1.9e6);
        }
    }

    void aCommandsEventsAreNotComparedWithTheMachines()
    {
        const QTemporaryDir folder;
        const auto measure = [&](const QString& scope) {
            return run({"run", "--scope", scope, "--counters", "perf/task-clock,cpu/load", "-o", folder.filePath(scope),
                        "--", "sleep", "0.3"});
        };
        const Outcome ofMachine = measure("machine");
        if (ofMachine.status != 0)
            QSKIP("This user may not count the whole machine's events.");
        const QString ofCommand = measure("command").output;

        QVERIFY(ofMachine.output.indexOf("task-clock") > ofMachine.output.indexOf("Of the whole machine:"));
        QVERIFY(ofCommand.indexOf("task-clock") < ofCommand.indexOf("Of the whole machine:"));
        const Outcome both = run({"compare", folder.filePath("machine"), folder.filePath("command")});
        QVERIFY(!both.output.contains("task-clock"));
        VERIFY_CONTAINS(both.messages, "the same --scope");
    }

    void anotherProgramsLoadTakesTheMachinesVerdictsAway()
    {
        const SpendingMachine machine;
        const QString quiet = "sleep 0.2; " + machine.spend(10);
        const QString disturbed = hoggingOn(machine) + "; sleep 0.2; " + machine.spend(24);
        const QString a = machine.file("a.ctop");
        const QString b = machine.file("b.ctop");
        machine.measure({"--repeat", "3", "-o", a, "-c", quiet});
        machine.measure({"--repeat", "3", "-o", b, "-c", disturbed});

        const Outcome both = run({"compare", a, b, "--json"});
        VERIFY_CONTAINS(both.messages, "(above all hog) during B");
        QVERIFY(both.entry("others/cpu-time").value("b").toDouble() > 0.25);
        QCOMPARE(both.entry("power/cpu").value("significant"), QJsonValue());
        VERIFY_CONTAINS(run({"compare", a, b}).output, "no verdict on energy");
        QCOMPARE(run({"compare", b, a, "--fail-above", "power/cpu=5"}).status, 1);
        QCOMPARE(run({"compare", a, b, "--fail-above", "command/peak-memory=1000"}).status, 0);
        QCOMPARE(run({"compare", a, a, b, "--json"}).json().value("ranking")[2]["tied_with_best"], QJsonValue());

        // Here the load comes with the command, as a server's does with its client's.
        VERIFY_CONTAINS(machine.measure({"--repeat", "3", "-c", quiet, "-c", disturbed}).output,
                        "That is more than noise");
    }

    void aBaselineOnABusyMachineIsRefused()
    {
        const SpendingMachine machine;
        QProcess hog;
        hog.start("sh", {"-c", "while :; do " + hoggingOn(machine) + "; sleep 0.02; done"});
        const Outcome outcome = machine.measure({"--baseline", "500ms", "-c", machine.spend(1)});
        hog.kill();
        hog.waitForFinished();

        QCOMPARE(outcome.status, 1);
        VERIFY_CONTAINS(outcome.messages, "not idle in 3 tries");
        VERIFY_CONTAINS(outcome.messages, "hog");
    }

    void aBaselineAboveTheRunsIsLeftOut()
    {
        const SpendingMachine machine;
        QProcess gpu;
        gpu.start("sh",
                  {"-c", "until [ -e " + machine.file("calm") + " ]; do " + machine.spend(50) + "; sleep 0.02; done"});
        const Outcome outcome =
            machine.measure({"--json", "--baseline", "500ms", "--prepare",
                             "touch " + machine.file("calm") + "; sleep 0.5", "-c", "sleep 0.3; " + machine.spend(1)});
        gpu.waitForFinished();

        QCOMPARE(outcome.entry("power/cpu").value("above_idle"), QJsonValue());
        VERIFY_CONTAINS(outcome.messages, "The baseline is left out");
    }
};

const bool hasUsageTest = registerTest<UsageTest>();

} // namespace countertop::test

#include "UsageTest.moc"
