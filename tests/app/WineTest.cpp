#include "tests/support/FakeRoot.h"
#include "tests/support/OtherTools.h"
#include "tests/support/Program.h"
#include "tests/support/TestMain.h"
#include "tests/support/WinePc.h"

#include <sys/sysinfo.h>

namespace countertop::test {
namespace {

Outcome listUnderWine()
{
    return run({"list", "--json", "--connect", WinePc::agentCommand()});
}

QStringList sourceProblemsIn(const Outcome& list, const QString& idStart)
{
    QStringList reasons;
    for (const auto& source : list.json().value("sources").toArray()) {
        if (const QJsonObject one = source.toObject();
            one["id"].toString().startsWith(idStart) && !one["available"].toBool())
            reasons << one["reason"].toString();
    }
    return reasons;
}

/// Wine shows the host's processors, and a total needs a meter on each of them.
int packagesOfThisMachine()
{
    const QDir cpus("/sys/devices/system/cpu");
    QSet<QByteArray> packages;
    for (const QString& cpu : cpus.entryList({"cpu[0-9]*"}))
        packages << contentsOf(cpus.filePath(cpu + "/topology/physical_package_id"));
    packages.remove({});
    return static_cast<int>(packages.size());
}

/// A meter that has run for an hour before the test.
QByteArray steadyMeasurement(const QList<double>& watts, double seconds)
{
    return emiMeasurement(watts, 3600 + seconds, 3600 + seconds);
}

} // namespace

// Every sample, and not just the mean, is within 1 %.
#define COMPARE_STEADY(report, id, expected)                                                                           \
    for (const char* figure : {"min", "max"})                                                                          \
    COMPARE_NEAR((report).entry(id)[figure].toDouble(-1), expected, (expected) / 100.0)

/// The agent for Windows, as it is shipped, under Wine.
class WineTest : public QObject {
    Q_OBJECT

private:
    /// Gives the report of the recording.
    Outcome record(const QStringList& options, const QString& duration = "2s")
    {
        const QString file = m_folder.filePath("wine.ctop");
        const Outcome recording = run(
            QStringList{"record", "--connect", WinePc::agentCommand(), "--duration", duration, "--force", "-o", file} +
            options);
        if (recording.status != 0)
            qWarning() << recording.messages;
        return recording.status == 0 ? run({"report", file, "--json"}) : recording;
    }

    /// Packages beyond the first draw 1 W each.
    void plugFurtherPackages(int device)
    {
        QStringList names;
        for (int package = 1; package < m_packages; ++package)
            names << QString("RAPL_Package%1_PKG").arg(package);
        if (!names.isEmpty())
            m_pc->plug(device, "meter", emiVersion2(names));
    }

    void advanceFurtherPackages(int device, double seconds)
    {
        m_pc->setMeasurement(device, steadyMeasurement(QList<double>(m_packages - 1, 1), seconds));
    }

    QTemporaryDir m_folder;
    std::unique_ptr<WinePc> m_pc;
    const int m_packages = std::max(packagesOfThisMachine(), 1);

private slots:
    void initTestCase()
    {
        NEED_EMULATORS();
        if (const QString missing = WinePc::lacks(); !missing.isEmpty())
            QSKIP(qPrintable("It needs " + missing + ", which scripts/test --all provides."));
        m_pc = std::make_unique<WinePc>();
        QVERIFY(m_pc->start());
    }

    void cleanup() { QVERIFY(m_pc->clear()); }
    void cleanupTestCase() { m_pc = nullptr; }

    void aPcWithoutMetersSaysSo()
    {
        const Outcome list = listUnderWine();
        QVERIFY2(list.status == 0, qPrintable(list.messages));
        QCOMPARE(sourceProblemsIn(list, "emi"), QStringList{"Windows shows no energy meter on this machine."});
        QCOMPARE(sourceProblemsIn(list, "supply"), QStringList{"This machine shows no battery."});
        QVERIFY(list.entry("power/cpu").isEmpty());
        // Wine leaves these counts at 0.
        QVERIFY(list.entry("kernel/context-switches").isEmpty());
    }

    void readsMetersOfBothVersions()
    {
        m_pc->plug(0, "meter",
                   emiVersion2({"RAPL_Package0_PKG", "RAPL_Package0_DRAM", "RAPL_Package0_PP0", "RAPL_Package0_PP1"}));
        m_pc->plug(1, "meter", emiVersion1("DISPLAY_Backlight"));
        plugFurtherPackages(2);
        m_pc->animate([this](double seconds) {
            m_pc->setMeasurement(0, steadyMeasurement({45, 3.5, 38.25, 0}, seconds));
            m_pc->setMeasurement(1, steadyMeasurement({1.75}, seconds));
            advanceFurtherPackages(2, seconds);
        });
        QVERIFY(m_pc->settle());

        const Outcome report = record({"--counters", "power/*,rapl/*,emi/*"});
        COMPARE_STEADY(report, "power/cpu", 44.0 + m_packages);
        COMPARE_STEADY(report, "power/dram", 3.5);
        COMPARE_STEADY(report, "rapl/package-0/core", 38.25);
        COMPARE_STEADY(report, "emi/display-backlight", 1.75);
        QVERIFY(report.entry("power/cpu")["covered_s"].toDouble() > 1.5);
        QVERIFY(report.entry("power/gpu").isEmpty());
        QCOMPARE(report.entry("rapl/package-0/uncore")["samples"], 0);
    }

    void amdsCoresAreNotAddedToTheirPackage()
    {
        constexpr int cores = 16;
        for (int core = 0; core < cores; ++core) {
            const QString name = QString("RAPL_Package0_Core%1_CORE").arg(core);
            m_pc->plug(core, "meter",
                       emiVersion2(core == 0 ? QStringList{name, "RAPL_Package0_PKG"} : QStringList{name}));
        }
        plugFurtherPackages(cores);
        m_pc->animate([this](double seconds) {
            m_pc->setMeasurement(0, steadyMeasurement({1, 154}, seconds));
            for (int core = 1; core < cores; ++core)
                m_pc->setMeasurement(core, steadyMeasurement({1.0 + core}, seconds));
            advanceFurtherPackages(cores, seconds);
        });
        QVERIFY(m_pc->settle());

        const Outcome report = record({"--counters", "power/cpu,rapl/*"});
        COMPARE_STEADY(report, "power/cpu", 153.0 + m_packages);
        for (int core = 0; core < cores; ++core)
            COMPARE_STEADY(report, QString("rapl/package-0/core-%1").arg(core), 1.0 + core);
    }

    void aBrokenMeterSaysWhyAndSparesTheOthers()
    {
        m_pc->plug(0, "meter", emiVersion2({"SYS", "GPU"}, 9));
        m_pc->plug(1, "meter", emiVersion1("CPU"));
        m_pc->animate([this](double seconds) { m_pc->setMeasurement(1, steadyMeasurement({9}, seconds)); });
        QVERIFY(m_pc->settle());

        QCOMPARE(sourceProblemsIn(listUnderWine(), "emi"),
                 QStringList{"An energy meter's description of itself is broken at byte 96."});
        const Outcome report = record({}, "1s");
        COMPARE_STEADY(report, "power/cpu", 9.0);
    }

    void resetsAndShortRepliesAreGaps()
    {
        m_pc->plug(0, "meter", emiVersion1("CPU"));
        m_pc->plug(1, "meter", emiVersion2({"GPU", "WIFI"}));
        m_pc->animate([this](double seconds) {
            // The first starts anew every second, and the second answers by half for a moment every three.
            m_pc->setMeasurement(0, emiMeasurement({20}, 0.01 + std::fmod(seconds, 1), seconds));
            m_pc->setMeasurement(1, steadyMeasurement({5, 1}, seconds).left(std::fmod(seconds, 3) > 2.5 ? 16 : 32));
        });
        QVERIFY(m_pc->settle());

        const Outcome report = record({}, "4s");
        COMPARE_STEADY(report, "power/cpu", 20.0);
        COMPARE_STEADY(report, "power/gpu", 5.0);
        for (const char* id : {"power/cpu", "power/gpu"})
            COMPARE_NEAR(report.entry(id)["covered_s"].toDouble(), 2.4, 1.4);
    }

    void aMeterThatIsPluggedInJoinsARecording()
    {
        m_pc->animate([this](double seconds) { m_pc->setMeasurement(0, steadyMeasurement({29.3}, seconds)); });
        QProcess agent;
        const QString file = m_folder.filePath("plugged.jsonl");
        agent.start("sh", {"-c", "exec " + WinePc::agentCommand() + " --duration 6s -o \"Z:$0\"", file});
        QTRY_VERIFY_WITH_TIMEOUT(contentsOf(file).contains("cpu/load"), 30'000);
        m_pc->plug(0, "meter", emiVersion1("SYS"));
        QCOMPARE(finish(agent).status, 0);
        const Outcome report = run({"report", file, "--json"});
        COMPARE_STEADY(report, "power/system", 29.3);
    }

    void aDenialFallsBackToThePerformanceCounters()
    {
        m_pc->plug(0, "meter", emiVersion2({"SYS"}));
        m_pc->deny(0);
        QVERIFY(m_pc->settle());
        QCOMPARE(sourceProblemsIn(listUnderWine(), "emi"), QStringList{"Windows denies access to an energy meter."});

        QVERIFY(m_pc->install("pdh.dll"));
        m_pc->animate([this](double seconds) {
            // 18 W, on a total that a double cannot hold, and milliseconds since 1601.
            const qint64 milliseconds = std::llround(seconds * 1000);
            m_pc->write("counters.txt",
                        QString("\\Energy Meter(*)\\Energy\tsys\t%1\n\\Energy Meter(*)\\Time\tsys\t%2\n")
                            .arg((1LL << 60U) + milliseconds * 5'000'000)
                            .arg(13'400'000'000'000 + milliseconds)
                            .toUtf8());
        });
        const Outcome report = record({}, "1s");
        COMPARE_STEADY(report, "power/system", 18.0);
    }

    void anAcpiMeterIsTheMachinesInput()
    {
        QVERIFY(m_pc->install("pdh.dll"));
        m_pc->write("counters.txt", "\\Power Meter(*)\\Power\t_Total\t184500\n"
                                    "\\Power Meter(*)\\Power\tPower Meter (0)\t184500\n");
        const Outcome report = record({}, "1s");
        COMPARE_STEADY(report, "power/system", 184.5);
    }

    void readsABattery()
    {
        m_pc->plug(0, "battery", WindowsBattery{2, -12'500}.replies());
        QVERIFY(m_pc->settle());
        const Outcome report = record({"--counters", "power/system,battery/*"});
        COMPARE_STEADY(report, "power/system", 12.5);
        COMPARE_STEADY(report, "battery/BAT0/level", 75.0);
    }

    void cpuLoadAndMemoryAreThoseOfTheHost()
    {
        // Whatever else runs, a CPU with a busy loop pinned to it is full.
        const int cpu = sched_getcpu();
        QProcess loop;
        loop.start("taskset", {"-c", QString::number(cpu), "sh", "-c", "while :; do :; done"});
        const Outcome report = record({"--counters", "cpu/*,memory/*"});
        loop.kill();
        loop.waitForFinished();

        COMPARE_NEAR(report.entry(QString("cpu/%1/load").arg(cpu))["mean"].toDouble(), 100, 3);
        double sum = 0;
        for (int each = 0; each < get_nprocs(); ++each)
            sum += report.entry(QString("cpu/%1/load").arg(each))["mean"].toDouble();
        COMPARE_NEAR(report.entry("cpu/load")["mean"].toDouble(), sum / get_nprocs(), 3);

        const double used = report.entry("memory/used")["mean"].toDouble();
        const double available = report.entry("memory/available")["mean"].toDouble();
        const QList<QByteArray> meminfo = contentsOf("/proc/meminfo").simplified().split(' ');
        const auto bytesOfKey = [&](const char* key) {
            return meminfo.value(meminfo.indexOf(key) + 1).toDouble() * 1024;
        };
        COMPARE_NEAR((used + available) / bytesOfKey("MemTotal:"), 1, 0.01);
        COMPARE_NEAR((available - bytesOfKey("MemAvailable:")) / bytesOfKey("MemTotal:"), 0, 0.2);
    }

    void nvmlIsLoadedFromItsTwoPlacesAlone_data()
    {
        QTest::addColumn<QString>("folder");
        QTest::addColumn<bool>("isLoaded");
        QTest::newRow("System32") << "windows/system32" << true;
        QTest::newRow("NVSMI") << "Program Files/NVIDIA Corporation/NVSMI" << true;
        QTest::newRow("along PATH") << "windows" << false;
    }

    void nvmlIsLoadedFromItsTwoPlacesAlone()
    {
        QFETCH(const QString, folder);
        QFETCH(const bool, isLoaded);
        QVERIFY(m_pc->install("nvml.dll", folder));
        const Outcome list = listUnderWine();
        QCOMPARE(list.status, 0);
        QCOMPARE(list.entry("gpu/0000:1a:00.0/energy").isEmpty(), !isLoaded);
    }

    void theAgentEndsWhenItsInputCloses()
    {
        QProcess agent;
        agent.start("sh", {"-c", "exec " + WinePc::agentCommand()});
        QVERIFY(agent.waitForReadyRead());
        QVERIFY(!agent.waitForFinished(500));
        agent.closeWriteChannel();
        const Outcome outcome = finish(agent);
        QCOMPARE(outcome.status, 0);
        VERIFY_CONTAINS(outcome.output.section('\n', 0, 0), "\"countertop\"");
        VERIFY_CONTAINS(outcome.output, "Windows ");
        QVERIFY(!outcome.output.contains('\r'));
    }

    void recordsAloneUnderANameBeyondAscii()
    {
        // The star is a pattern of counters, though the folder has files that it would match.
        const QString name = "Messung-ü-測定.jsonl";
        writeFile(m_folder.filePath("some-file"), "text");
        QProcess agent;
        agent.setWorkingDirectory(m_folder.path());
        agent.start("sh", {"-c", "exec " + WinePc::agentCommand() + " --counters '*' --duration 1s -o \"$0\"", name});
        const Outcome outcome = finish(agent);
        QVERIFY2(outcome.status == 0, qPrintable(outcome.messages));
        const Outcome report = run({"report", m_folder.filePath(name), "--json"});
        COMPARE_NEAR(report.entry("memory/used")["covered_s"].toDouble(), 1, 0.3);
    }

    // These come last and in this order, since the adapters stay in the registry.
    void eachGpuIsReadOnce()
    {
        QVERIFY(m_pc->addPciGpu("8086", "Iris", 0, 0x2'0000, 0xBC30) &&
                m_pc->addPciGpu("10DE", "GeForce", 0x1A, 0, 0xD001));
        QVERIFY(m_pc->install("pdh.dll") && m_pc->install("nvml.dll"));
        const QByteArray engine = "\\GPU Engine(*)\\Utilization Percentage\t";
        m_pc->write("counters.txt",
                    engine + "pid_7_luid_0x00000000_0x0000BC30_phys_0_eng_0_engtype_3D\t20\n" + engine +
                        "pid_8_luid_0x00000000_0x0000BC30_phys_0_eng_0_engtype_3D\t15\n" + engine +
                        "pid_9_luid_0x00000000_0x0000BC30_phys_0_eng_0_engtype_3D\t?40\n" + engine +
                        "pid_8_luid_0x00000000_0x0000BC30_phys_0_eng_1_engtype_VideoDecode\t30\n" + engine +
                        "pid_8_luid_0x00000000_0x0000D001_phys_0_eng_0_engtype_3D\t80\n"
                        "\\GPU Adapter Memory(*)\\Dedicated Usage\tluid_0x00000000_0x0000BC30_phys_0\t128000000\n"
                        "\\GPU Adapter Memory(*)\\Shared Usage\tluid_0x00000000_0x0000BC30_phys_0\t5000000000\n");

        const Outcome report = record({"--counters", "gpu/*"});
        COMPARE_STEADY(report, "gpu/0000:00:02.0/load", 35.0);
        COMPARE_STEADY(report, "gpu/0000:00:02.0/memory", 128e6);
        COMPARE_STEADY(report, "gpu/0000:00:02.0/shared-memory", 5e9);
        COMPARE_STEADY(report, "gpu/0000:1a:00.0/engine/3d", 80.0);
        COMPARE_STEADY(report, "gpu/0000:1a:00.0/load", 63.0);
        COMPARE_STEADY(report, "gpu/0000:1a:00.0/power", 212.25);
        COMPARE_STEADY(report, "gpu/load", 63.0);
    }

    void radeonsAndArcsGiveWattsUnlessTheySleep()
    {
        QVERIFY(m_pc->addPciGpu("1002", "Radeon", 3, 0, 3) && m_pc->addPciGpu("8086", "Arc", 7, 0, 7));
        QVERIFY(m_pc->installGpuDrivers() && m_pc->install("nvml.dll"));
        QVERIFY(m_pc->setGpuPowerState("10DE", 0xD001, 3) && m_pc->setGpuPowerState("1002", 3, 0));
        Outcome report = record({"--counters", "power/gpu,gpu/*"});
        COMPARE_STEADY(report, "gpu/0000:03:00.0/power1", 287.0);
        COMPARE_STEADY(report, "gpu/0000:03:00.0/temp1", 61.5);
        COMPARE_STEADY(report, "gpu/0000:03:00.0/fan1", 1450.0);
        COMPARE_STEADY(report, "gpu/0000:07:00.0/energy1", 190.0);
        COMPARE_STEADY(report, "gpu/0000:1a:00.0/power", 0.0);
        COMPARE_STEADY(report, "power/gpu", 477.0);
        // Only a library that has been started could have told of this one.
        QVERIFY(report.entry("gpu/0000:b3:00.0/power").isEmpty());

        QVERIFY(m_pc->setGpuPowerState("1002", 3, 3));
        report = record({"--counters", "power/gpu,gpu/*"});
        COMPARE_STEADY(report, "power/gpu", 190.0);
        QCOMPARE(report.entry("gpu/0000:03:00.0/temp1")["samples"], 0);
    }
};

const bool hasWineTest = registerTest<WineTest>();

} // namespace countertop::test

#include "WineTest.moc"
