#include "tests/support/FakeProcesses.h"
#include "tests/support/FakeRoot.h"
#include "tests/support/Paths.h"
#include "tests/support/Program.h"
#include "tests/support/TestMain.h"

namespace countertop::test {
namespace {

QJsonObject processesIn(const QString& session)
{
    return run({"report", session, "--json"}).json().value("processes").toObject();
}

QJsonObject processNamed(const QJsonObject& processes, const QString& name)
{
    for (const auto& one : processes.value("top").toArray()) {
        if (one.toObject().value("name") == name)
            return one.toObject();
    }
    return {};
}

/// Records a stand-in machine, on which a command gives the process "job" 1.5 s of 2 s of busy time.
QString recordJob(const FakeRoot& root, const QStringList& options)
{
    const FakeRoot later;
    writeMachineTicks(root, 1000, 1000);
    writeProcess(root, {20, 1, "job", 500});
    root.write("proc/20/cmdline", QByteArray("job\0--token=secret\0", 19));
    writeMachineTicks(later, 1200, 1600);
    writeProcess(later, {20, 1, "job", 650});
    const QString session = root.folder() + "/x.ctop";
    run(QStringList{"record", "--sysroot", root.folder(), "-o", session} + options +
        QStringList{"--", "sh", "-c", R"(sleep 0.2; cp -r "$0/proc" "$1")", later.folder(), root.folder()});
    return session;
}

} // namespace

class ProcessCommandsTest : public QObject {
    Q_OBJECT

private slots:
    void aProcessThatStartsLaterGetsCurves()
    {
        const FakeRoot folder;
        QVERIFY(QFile::copy("/bin/sh", folder.folder() + "/late spinner"));
        const QString path = folder.folder() + "/t.ctop";
        // It prints the CPU time that the kernel has booked for it, and lives on for a last reading.
        const QString spin =
            "i=0; while [ $i -lt 400000 ]; do i=$((i+1)); done; cut -d')' -f2 /proc/$$/stat; sleep 1; :";
        const Outcome recorded = run({"record", "-o", path, "--process", "late spinner", "--", "sh", "-c",
                                      R"(sleep 0.5; "$0" -c "$1")", folder.folder() + "/late spinner", spin});
        QCOMPARE(recorded.status, 0);
        const QStringList fields = recorded.output.simplified().split(' ');
        const double booked = (fields.value(11).toDouble() + fields.value(12).toDouble()) / 100;

        const Outcome report = run({"report", path, "--json", "--process", "late spinner"});
        const QJsonObject cpu = report.entry("process/late%20spinner/cpu");
        QCOMPARE_GT(booked, 0.05);
        COMPARE_NEAR(cpu["mean"].toDouble() / 100 * cpu["covered_s"].toDouble(), booked, 0.03);
        QCOMPARE_LT(cpu["covered_s"].toDouble(), report.entry("cpu/load")["covered_s"].toDouble() - 0.2);
        QCOMPARE_GT(report.entry("process/late%20spinner/memory")["mean"].toDouble(), 1e5);

        const Outcome absent = run({"report", path, "--process", "other"});
        QCOMPARE(absent.status, 2);
        VERIFY_CONTAINS(absent.messages, "recorded with that option");
    }

    void anAgentFollowsAProcessAndEstimatesItsPower()
    {
        const QTemporaryDir folder;
        const QString path = folder.filePath("t.ctop");
        QCOMPARE(run({"record", "-o", path, "--duration", "1.5s", "--connect", agentCommand() + " --demo", "--process",
                      "demo-desktop"})
                     .status,
                 0);
        const Outcome report = run({"report", path, "--json"});
        QCOMPARE(report.entry("process/demo-desktop/memory")["mean"].toDouble(), 310e6);
        COMPARE_NEAR(report.entry("process/demo-desktop/gpu")["mean"].toDouble(), 2, 1e-3);
        QCOMPARE_GT(report.entry("process/demo-desktop/power")["estimated_s"].toDouble(), 0.5);
    }

    void aRecordingNamesProcessesAndKeepsTheirCommandLinesToItself()
    {
        const FakeRoot root;
        const QString session = recordJob(root, {});
        const QJsonObject processes = processesIn(session);
        const QJsonObject job = processNamed(processes, "job");
        QCOMPARE(job["pid"], 20);
        QVERIFY(!job.contains("command_line"));
        // The readings lie just outside the recording, by more on a busy machine; their ratio stays.
        const double seconds = job["cpu_s"].toDouble();
        QVERIFY(seconds > 0 && seconds <= 1.5);
        COMPARE_NEAR(processes["unexplained"].toObject()["cpu_s"].toDouble() / seconds, 0.5 / 1.5, 1e-9);
        VERIFY_CONTAINS(run({"report", session}).output, "Not explained");
    }

    void commandLinesAreKeptOnRequest()
    {
        const FakeRoot root;
        QCOMPARE(processNamed(processesIn(recordJob(root, {"--command-lines"})), "job").value("command_line"),
                 "job --token=***");
    }

    void itCanBeTurnedOff()
    {
        const FakeRoot root;
        const QJsonObject report = run({"report", recordJob(root, {"--no-processes"}), "--json"}).json();
        QVERIFY(report.contains("counters") && !report.contains("processes"));
    }

    void eachRunHasItsCommandAmongItsProcesses()
    {
        const QJsonArray runs = run({"run", "--repeat", "2", "--json", "-c", "for i in $(seq 200); do /bin/true; done"})
                                    .json()
                                    .value("runs")
                                    .toArray();
        QCOMPARE(runs.size(), 2);
        for (const auto& one : runs)
            QVERIFY(processNamed(one.toObject().value("processes").toObject(), "sh").value("cpu_s").toDouble() > 0.01);
    }

    void simulatedProcessesSaySoAndSurviveAKill()
    {
        const QTemporaryDir folder;
        const QString session = folder.filePath("x.ctop");
        QProcess recording;
        recording.start(countertopProgram(), {"record", "--demo", "-o", session});
        QVERIFY(QTest::qWaitFor(
            [&] {
                QTest::qSleep(400);
                return !processesIn(session).isEmpty();
            },
            30'000));
        recording.kill();
        recording.waitForFinished();

        const QJsonObject processes = processesIn(session);
        VERIFY_CONTAINS(processes["notes"][0].toString(), "simulated");
        double shares =
            processes["idle"]["estimated_share"].toDouble() + processes["unexplained"]["estimated_share"].toDouble();
        for (const auto& one : processes["top"].toArray())
            shares += one.toObject().value("estimated_share").toDouble();
        COMPARE_NEAR(shares, 1, 1e-6);
    }
};

const bool hasProcessCommandsTest = registerTest<ProcessCommandsTest>();

} // namespace countertop::test

#include "ProcessCommandsTest.moc"
