#include "tests/support/FakeRoot.h"
#include "tests/support/Paths.h"
#include "tests/support/Program.h"
#include "tests/support/Signals.h"
#include "tests/support/TestMain.h"

#include <QXmlStreamReader>

#include <unistd.h>

#include <csignal>

namespace countertop::test {
namespace {

const QString knownSession = fixturePath("format-4.ctop");

double recordedSeconds(const QString& path)
{
    return run({"report", path, "--json"}).json().value("duration_s").toDouble(-1);
}

} // namespace

class CommandsTest : public QObject {
    Q_OBJECT

private slots:
    void helpNamesEveryCommandAndEachHasItsOwn()
    {
        const Outcome help = run({"--help"});
        QCOMPARE(help.status, 0);
        for (const QString command : {"list", "record", "report", "plot", "export"}) {
            VERIFY_CONTAINS(help.output, "  " + command + "  ");
            VERIFY_CONTAINS(run({command, "--help"}).output, "Usage: countertop " + command);
        }
    }

    void listsCountersAndWhatIsMissing()
    {
        const FakeRoot root;
        root.write("proc/stat", "cpu 1 0 0 1\ncpu0 1 0 0 1\n");
        const Outcome list = run({"list", "--sysroot", root.folder(), "--json"});
        QCOMPARE(list.status, 0);
        QCOMPARE(list.json().value("counters").toArray().size(), 2);
        const QJsonObject expected{
            {"name", "CPU load"}, {"group", "CPU"}, {"source", "cpu"}, {"kind", "level"}, {"unit", "%"}};
        for (const QString& key : expected.keys())
            QCOMPARE(list.entry("cpu/load").value(key), expected[key]);
        QCOMPARE(list.entry("cpu", "sources").value("available"), true);
        QCOMPARE(list.entry("rapl", "sources").value("available"), false);
        VERIFY_CONTAINS(list.entry("rapl", "sources").value("remedy").toString(), "modprobe");
        VERIFY_CONTAINS(run({"list", "--sysroot", root.folder()}).output, "no RAPL energy counters");
    }

    void everyCaptureListsAndRecords_data()
    {
        QTest::addColumn<QString>("id");
        QTest::addColumn<double>("mean");
        QTest::newRow("amd-apus") << "gpu/0000:c1:00.0/socket-power" << 9.839;
        QTest::newRow("amd-rx6900xt") << "power/gpu" << 36.0;
        QTest::newRow("bl920-480cpu") << "kernel/context-switches" << 0.0;
        QTest::newRow("charge-battery") << "power/system" << 8.805302;
        QTest::newRow("drm-fdinfo") << "gpu/panthor/clients/memory" << 16'875'520.0;
        QTest::newRow("elitebook-hybrid") << "cpu/16/clock" << 399'899'000.0;
        QTest::newRow("intel-arc") << "gpu/0000:09:00.0/fan2" << 1235.0;
        QTest::newRow("mixed-sensors") << "power/system" << 5.002;
        QTest::newRow("thinkpad-l480") << "battery/BAT0/power" << 26.439;
    }

    void everyCaptureListsAndRecords()
    {
        QFETCH(const QString, id);
        QFETCH(const double, mean);
        const FakeRoot root;
        UNPACK_CAPTURE_OR_SKIP(root, QTest::currentDataTag());
        const QString session = root.folder() + "/x.ctop";
        QCOMPARE(
            run({"record", "--sysroot", root.folder(), "--counters", "*", "--duration", "0.5", "-o", session}).status,
            0);
        const Outcome report = run({"report", session, "--json"});
        COMPARE_NEAR(report.entry(id).value("mean").toDouble(-1), mean, 1e-6);
        QCOMPARE(report.json().value("counters").toArray().size(),
                 run({"list", "--sysroot", root.folder(), "--json"}).json().value("counters").toArray().size());
    }

    void theDemoIsLabelledInEveryOutput()
    {
        const QTemporaryDir folder;
        const QString session = folder.filePath("x.ctop");
        VERIFY_CONTAINS(run({"record", "--demo", "-o", session, "--duration", "300ms"}).messages, "simulated");
        VERIFY_CONTAINS(run({"list", "--demo"}).output, "Simulated");
        VERIFY_CONTAINS(run({"report", session}).output, "Simulated");
        QCOMPARE(run({"report", session, "--json"}).json().value("simulated"), true);
        VERIFY_CONTAINS(run({"export", session, "--format", "csv"}).output.section('\n', 0, 0), "simulated");
        QCOMPARE(run({"plot", session, "-o", folder.filePath("x.svg")}).status, 0);
        VERIFY_CONTAINS(contentsOf(folder.filePath("x.svg")), ">Simulated<");
    }

    void recordsForADurationIntoOneFile()
    {
        const QTemporaryDir folder;
        const Outcome recorded = run({"record", "-o", folder.filePath("x.ctop"), "--duration", "0.25", "--interval",
                                      "60s", "--counters", "memory/used", "--counters", "kernel/context-*"});
        QCOMPARE(recorded.status, 0);
        QCOMPARE(recorded.output, QString());
        QCOMPARE(QDir(folder.path()).entryList(QDir::Files | QDir::Hidden), QStringList{"x.ctop"});

        // No tick fell within it: the one sample is from the reads at its very start and end.
        const Outcome report = run({"report", folder.filePath("x.ctop"), "--json"});
        const double duration = report.json().value("duration_s").toDouble();
        QVERIFY(duration >= 0.25 && duration < 30);
        QCOMPARE(report.json().value("counters").toArray().size(), 2);
        QCOMPARE(report.entry("memory/used").value("samples"), 1);
        COMPARE_NEAR(report.entry("kernel/context-switches").value("covered_s").toDouble(), duration, 0.1);
    }

    void passesOnACommandsWordsOutputAndStatus()
    {
        const QTemporaryDir folder;
        const QStringList start{"record", "--force", "-o", folder.filePath("x.ctop"), "--", "sh", "-c"};
        const Outcome outcome =
            run(start + QStringList{R"(sleep 0.2; printf '%s|' "$@"; exit 7)", "sh", "[a,b]", "", "$HOME; x", "--"});
        QCOMPARE(outcome.status, 7);
        QCOMPARE(outcome.output, "[a,b]||$HOME; x|--|");
        QVERIFY(recordedSeconds(folder.filePath("x.ctop")) >= 0.2);
        QCOMPARE(run(start + QStringList{"kill -KILL $$"}).status, 128 + SIGKILL);
    }

    void aSignalEndsARecordingCleanly_data()
    {
        QTest::addColumn<int>("signal");
        QTest::addColumn<QStringList>("command");
        QTest::newRow("Ctrl-C") << SIGINT << QStringList();
        QTest::newRow("SIGTERM") << SIGTERM << QStringList();
        QTest::newRow("SIGTERM beside a command") << SIGTERM << QStringList{"--", "sleep", "100"};
    }

    void aSignalEndsARecordingCleanly()
    {
        QFETCH(const int, signal);
        QFETCH(const QStringList, command);
        const QTemporaryDir folder;
        const QString session = folder.filePath("x.ctop");
        QProcess recorder;
        recorder.start(countertopProgram(), QStringList{"record", "-o", session} + command);
        QTRY_VERIFY_WITH_TIMEOUT(recordedSeconds(session) > 0.2, 30'000);
        VERIFY_CONTAINS(run({"report", session}).messages, "still being recorded");

        sendSignal(recorder.processId(), signal);
        QCOMPARE(finish(recorder).status, 0);
        QCOMPARE(QDir(folder.path()).entryList(QDir::Files | QDir::Hidden), QStringList{"x.ctop"});
        QCOMPARE(run({"report", session}).messages, QString());
    }

    void reportsARange()
    {
        const Outcome report =
            run({"report", knownSession, "--from", "10s", "--to", "1.5min", "--counters", "power/*", "--json"});
        QCOMPARE(report.json().value("duration_s"), 80.0);
        QCOMPARE(report.json().value("markers"), QJsonArray());
        QCOMPARE(report.entry("power/cpu").value("samples"), 800);
        COMPARE_NEAR(report.entry("power/cpu").value("total").toDouble(), 800 * 2.0045, 1e-9);
        COMPARE_NEAR(report.entry("power/cpu").value("max").toDouble(), 20.09, 1e-9);
    }

    void exportsTheSameCsvToAFileAsToTheTerminal()
    {
        const QStringList call{"export",     knownSession, "--format", "csv",
                               "--counters", "power/cpu",  "--window", "5min"};
        const QString csv = run(call).output;
        const QStringList rows = csv.trimmed().split('\n');
        QCOMPARE(rows.size(), 4);
        QCOMPARE(rows[0], "time_s,duration_s,power/cpu [W]");
        QCOMPARE(rows[3].section(',', 0, 1), "600,300");
        COMPARE_NEAR(rows[3].section(',', 2).toDouble(), 20.045, 1e-9);

        const QTemporaryDir folder;
        QCOMPARE(run(call + QStringList{"-o", folder.filePath("x.csv")}).status, 0);
        QCOMPARE(contentsOf(folder.filePath("x.csv")), csv.toUtf8());
    }

    void plotsWithoutADisplay()
    {
        const QTemporaryDir folder;
        for (const char* name : {"x.png", "x.PDF", "x.svg"})
            QCOMPARE(run({"plot", knownSession, "--to", "20s", "-o", folder.filePath(name)}).status, 0);
        QVERIFY(contentsOf(folder.filePath("x.png")).startsWith("\x89PNG"));
        QVERIFY(contentsOf(folder.filePath("x.PDF")).trimmed().endsWith("%%EOF"));

        QStringList elements;
        QStringList texts;
        QXmlStreamReader svg(contentsOf(folder.filePath("x.svg")));
        while (!svg.atEnd()) {
            svg.readNext();
            (svg.isStartElement() ? elements << svg.name().toString() : texts << svg.text().toString());
        }
        QVERIFY(!svg.hasError());
        QVERIFY(elements.contains("polyline") && !elements.contains("image"));
        QVERIFY(texts.contains("20.0 W") && texts.contains("Sensor <b>ü</b>"));
    }

    void writesALog()
    {
        run({"list", "--demo"});
        VERIFY_CONTAINS(contentsOf(qEnvironmentVariable("XDG_STATE_HOME") + "/countertop/countertop.log"),
                        "Countertop");
    }

    void anOrdinaryUserGetsRemediesAndTheKernelsCounts()
    {
        if (::geteuid() != 0 || contentsOf("/proc/sys/kernel/perf_event_paranoid").trimmed().toInt() < 1)
            QSKIP("This needs root, to become a user whom the kernel refuses perf events.");
        const FakeRoot root;
        root.addRaplZone("intel-rapl:0", "package-0", 0, 1'000'000);
        QFile::setPermissions(root.folder() + "/sys/class/powercap/intel-rapl:0/energy_uj", QFile::ReadOwner);
        root.addGpu("card0", "sys/devices/gpu", "DRIVER=amdgpu\n");
        root.writeAll(
            "sys",
            "devices/gpu/gpu_busy_percent=5 class/hwmon/hwmon0/name=amd_energy class/hwmon/hwmon0/energy1_input=5");
        for (const char* file : {"/sys/devices/gpu/gpu_busy_percent", "/sys/class/hwmon/hwmon0/energy1_input"})
            QFile::setPermissions(root.folder() + file, QFile::ReadOwner);
        std::filesystem::permissions(root.path(), std::filesystem::perms::all);
        QVERIFY(QFile::copy(countertopProgram(), root.folder() + "/countertop"));
        const auto runAsNobody = [&](const QStringList& arguments) {
            QProcess process;
            process.setChildProcessModifier([] {
                constexpr int nobody = 65534;
                if (::setgid(nobody) != 0 || ::setuid(nobody) != 0)
                    ::_exit(EXIT_FAILURE);
            });
            process.start(root.folder() + "/countertop", arguments);
            return finish(process);
        };

        VERIFY_CONTAINS(runAsNobody({"list", "--json"}).entry("perf", "sources").value("remedy").toString(),
                        "perf_event_paranoid=0");
        VERIFY_CONTAINS(runAsNobody({"record", "-o", root.folder() + "/y.ctop", "--duration", "100ms", "--pid", "1",
                                     "--counters", "perf/page-faults"})
                            .messages,
                        "may not watch process 1");
        const QString closed = runAsNobody({"list", "--sysroot", root.folder()}).output;
        for (const char* reason : {"readable by root only", "gpu_busy_percent is closed", "energy1_input is closed"})
            VERIFY_CONTAINS(closed, reason);

        const QString session = root.folder() + "/x.ctop";
        QCOMPARE(runAsNobody({"record", "-o", session, "--", "sleep", "0.2"}).status, 0);
        const Outcome report = runAsNobody({"report", session, "--json"});
        QVERIFY(report.entry("kernel/context-switches").value("total").toDouble() > 0);
        QVERIFY(report.entry("kernel/page-faults").value("total").toDouble() > 0);

        const Outcome refused = runAsNobody({"record", "-o", "/x.ctop", "--duration", "1s"});
        QCOMPARE(refused.status, 1);
        VERIFY_CONTAINS(refused.messages, "Permission denied");
    }
};

const bool hasCommandsTest = registerTest<CommandsTest>();

} // namespace countertop::test

#include "CommandsTest.moc"
