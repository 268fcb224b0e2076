#include "tests/app/SpendingMachine.h"
#include "tests/app/Workloads.h"
#include "tests/support/FakeRoot.h"
#include "tests/support/Paths.h"
#include "tests/support/Program.h"
#include "tests/support/Stacks.h"
#include "tests/support/TestMain.h"

#include <QStandardPaths>

namespace countertop::test {
namespace {

QStringList workload(const QString& name)
{
    return {QCoreApplication::applicationFilePath(), "--workload", name};
}

double figure(const Outcome& report, const QString& id, const QString& key)
{
    return report.entry(id).value(key).toDouble(-1);
}

} // namespace

class AccuracyTest : public QObject {
    Q_OBJECT

private slots:
    /// The program plays its own meter, and prints what each function has spent.
    void slowTurnsGetTheirJoulesAndFastOnesAWarning()
    {
        for (const QString turn : {"970", "7.3"}) {
            const SpendingMachine machine;
            const Outcome recorded =
                run({"record", "--sysroot", machine.root.folder(), "--stacks", "-o", machine.file("s.ctop"), "--", "sh",
                     "-c", "sleep 1.3; exec \"$@\"", "sh", helperProgram("profiled_program"), "turns", turn,
                     turn == "970" ? "3.88" : "1", "30", machine.file("sys/class/powercap/intel-rapl:0/energy_uj")});
            if (recorded.messages.contains("No stacks are sampled"))
                QSKIP("This needs permission to sample one's own processes.");
            const QJsonObject report = run({"report", machine.file("s.ctop"), "--json"}).json();
            const double hot = functionFigure(report, "hot", "self_j");
            const double spent = recorded.output.section(' ', 0, 0).toDouble();
            QCOMPARE(functionNotes(report).contains("merely follow CPU time"), turn == "7.3");
            if (turn == "970")
                COMPARE_NEAR(hot / (hot + functionFigure(report, "cool", "self_j")),
                             spent / (spent + recorded.output.section(' ', 1).toDouble()), 0.03);
        }
    }

    void twentyWattsThroughAWrapReadTwentyWatts()
    {
        constexpr std::uint64_t range = 262'143'328'850;
        constexpr std::uint64_t first = range - 40'000'000;
        const FakeRoot root;
        root.addRaplZone("intel-rapl:0", "package-0", first, range);
        const std::jthread package([&, start = BootClock::now()](const std::stop_token& stop) {
            for (; !stop.stop_requested(); std::this_thread::sleep_for(1ms))
                root.setRaplEnergy("intel-rapl:0", (first + 20 * ((BootClock::now() - start) / 1us)) % range);
        });

        const QString session = root.folder() + "/x.ctop";
        QCOMPARE(run({"record", "--sysroot", root.folder(), "-o", session, "--", "sleep", "4"}).status, 0);
        const Outcome report = run({"report", session, "--json"});
        qInfo("mean %.3f W, max %.3f W", figure(report, "power/cpu", "mean"), figure(report, "power/cpu", "max"));
        COMPARE_NEAR(figure(report, "power/cpu", "mean"), 20, 0.4);
        COMPARE_NEAR(figure(report, "power/cpu", "covered_s"), report.json().value("duration_s").toDouble(), 0.05);
        // The thread above can be held up, and then pays two intervals' joules in one.
        QVERIFY(figure(report, "power/cpu", "max") < 45);
    }

    void aBusyLoopReadsAsOneCore()
    {
        const QTemporaryDir folder;
        const QString session = folder.filePath("x.ctop");
        QCOMPARE(run(QStringList{"record", "-o", session, "--counters", "cpu/load,cpu/*/load", "--"} + workload("spin"))
                     .status,
                 0);
        const Outcome report = run({"report", session, "--from", "0.3", "--to", "1.9", "--json"});

        const QJsonArray counters = report.json().value("counters").toArray();
        const auto cpus = static_cast<double>(counters.size() - 1);
        double coresBusy = 0;
        for (const auto& counter : counters)
            coresBusy +=
                counter.toObject().value("id") == "cpu/load" ? 0 : counter.toObject().value("mean").toDouble() / 100;
        const double coresByTotal = figure(report, "cpu/load", "mean") * cpus / 100;
        qInfo("%.3f cores by their own loads, %.3f by the total", coresBusy, coresByTotal);

        COMPARE_NEAR(figure(report, QString("cpu/%1/load").arg(workloadCpu()), "mean"), 100, 3);
        // Whatever else this machine is doing adds to both.
        COMPARE_NEAR(coresByTotal, coresBusy, 0.05 * coresBusy);
    }

    void eventsAgreeWithPerfStat()
    {
        if (QStandardPaths::findExecutable("perf").isEmpty() ||
            QProcess::execute("sh", {"-c", "perf stat -a -e page-faults true 2>/dev/null"}) != 0)
            QSKIP("This needs the perf tool, and permission to count the whole machine.");
        const QTemporaryDir folder;
        const QString session = folder.filePath("x.ctop");
        const QStringList record{"record", "-o", session, "--counters", "*/context-switches,*/page-faults", "--"};
        const QStringList perf{
            "perf", "stat", "-a", "-x,", "-e", "context-switches,page-faults", "-o", folder.filePath("perf.csv"), "--"};
        QCOMPARE(run(record + perf + workload("events")).status, 0);

        const Outcome report = run({"report", session, "--json"});
        const QStringList rows = QString(contentsOf(folder.filePath("perf.csv"))).split('\n');
        for (const QString event : {"context-switches", "page-faults"}) {
            const double expected = rows.filter(event).value(0).section(',', 0, 0).toDouble();
            QVERIFY(expected >= 2 * workloadRoundTrips * 0.9);
            for (const QString source : {"perf/", "kernel/"}) {
                qInfo("%s: %.0f, perf stat %.0f", qPrintable(source + event), figure(report, source + event, "total"),
                      expected);
                COMPARE_NEAR(figure(report, source + event, "total"), expected, 0.05 * expected);
            }
        }
    }

    void aCommandsEventsAgreeWithPerfStat()
    {
        // Without the kernel's share, perf would count no context switch.
        if (QStandardPaths::findExecutable("perf").isEmpty() ||
            QProcess::execute("sh", {"-c", "perf stat -e page-faults:k true 2>/dev/null"}) != 0)
            QSKIP("This needs the perf tool, and permission to count a process in the kernel too.");
        const QTemporaryDir folder;
        const QString session = folder.filePath("x.ctop");
        const QStringList events{"context-switches", "page-faults", "page-faults:u", "minor-faults", "task-clock"};
        const QStringList record{
            "record", "-o", session, "--scope", "command", "--counters", "perf/" + events.join(",perf/"), "--"};
        // Both see the same run, since no two have the same switches. Ours includes perf's own start.
        const QStringList perf{"perf", "stat", "-x,", "-e", events.join(','), "-o", folder.filePath("perf.csv"), "--"};
        const Outcome recording =
            run(record + perf + QStringList{"sh", "-c", R"("$@"; "$@"; "$@")", "sh"} + workload("events"));
        QVERIFY2(recording.status == 0, qPrintable(recording.messages));

        const Outcome report = run({"report", session, "--json"});
        const QStringList rows = QString(contentsOf(folder.filePath("perf.csv"))).split('\n');
        for (const QString& event : events) {
            const QString row = rows.filter(',' + event + ',').value(0);
            const double expected = row.section(',', 0, 0).toDouble() / (row.contains(",msec,") ? 1000 : 1);
            const double counted = figure(report, "perf/" + event, "total");
            qInfo("%s: %.3f, perf stat %.3f", qPrintable(event), counted, expected);
            QVERIFY(expected > 0);
            COMPARE_NEAR(counted, expected, 0.02 * expected);
        }
    }

    void aKilledRecordingLacksAtMostASecond()
    {
        for (const Duration wait : {1100ms, 1470ms, 1730ms}) {
            const QTemporaryDir folder;
            const QString session = folder.filePath("x.ctop");
            QProcess recorder;
            recorder.start(countertopProgram(), {"record", "-o", session, "--counters", "memory/used"});
            QTRY_VERIFY_WITH_TIMEOUT(QFileInfo::exists(session + "-wal"), 30'000);
            std::this_thread::sleep_for(wait);
            const QDateTime killed = QDateTime::currentDateTimeUtc();
            recorder.kill();
            recorder.waitForFinished();

            const Outcome report = run({"report", session, "--json"});
            QCOMPARE(report.status, 0);
            VERIFY_CONTAINS(report.messages, "interrupted");
            const QDateTime started =
                QDateTime::fromString(report.json().value("started").toString(), Qt::ISODateWithMs);
            const double lost =
                static_cast<double>(started.msecsTo(killed)) / 1000 - figure(report, "memory/used", "covered_s");
            qInfo("lost %.3f s", lost);
            QVERIFY(lost <= 1);
            QCOMPARE(QDir(folder.path()).entryList(QDir::Files | QDir::Hidden), QStringList{"x.ctop"});
        }
    }
};

const bool hasAccuracyTest = registerTest<AccuracyTest>();

} // namespace countertop::test

#include "AccuracyTest.moc"
