#include "tests/support/AdrenoMachine.h"
#include "tests/support/Paths.h"
#include "tests/support/Program.h"
#include "tests/support/TestMain.h"

namespace countertop::test {
namespace {

constexpr int adrenoTimeout = 60'000;

void startOnAdreno(QProcess& program, const QStringList& arguments)
{
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    environment.insert("LD_PRELOAD", standInLibrary("adreno_stand_in"));
    environment.insert("ASAN_OPTIONS", "verify_asan_link_order=0");
    program.setProcessEnvironment(environment);
    program.start(countertopProgram(), arguments);
}

Outcome runOnAdreno(const QStringList& arguments)
{
    QProcess program;
    startOnAdreno(program, arguments);
    return finish(program);
}

/// Until the program has seen the GPU's totals several times, and so its recording is under way.
void waitForAdrenoReads(const AdrenoModel& gpu)
{
    const int reads = gpu.reads;
    const int samples = gpu.samplesSent;
    QTRY_VERIFY_WITH_TIMEOUT(gpu.reads >= reads + 10 || gpu.samplesSent >= samples + 100, adrenoTimeout);
}

} // namespace

/// The program as it was built, on a stand-in for the drivers.
class AdrenoTest : public QObject {
    Q_OBJECT

private slots:
    void listsAndExplainsWithoutTheDevice()
    {
        const QString id = "adreno/TP/PERF_TP_L1_CACHELINE_MISSES";
        const Outcome list = run({"list", "--hardware", "a630", "--json"});
        QCOMPARE(list.json()["counters"].toArray().size(), 543);
        QCOMPARE(list.entry(id)["kind"], "amount");
        const QJsonObject encoding = run({"explain", "--hardware", "a630", id, "--json"}).json()["encoding"].toObject();
        QCOMPARE(encoding["selector"], 7);
        QCOMPARE(encoding["slots"], 12);
        VERIFY_CONTAINS(run({"explain", "--hardware", "a630", "PERF_SP_BUSY_CYCLES"}).output, "0xae10");

        for (const auto& [call, expected] :
             {std::pair{"list --hardware a330", "no catalogue of the Adreno 330"},
              {"list --hardware a631", "any Adreno model"},
              {"explain --hardware a740 adreno/SP/PERF_SP_PIXEL", "SP/PERF_SP_PIXELS"}}) {
            const Outcome outcome = run(QString(call).split(' '));
            QCOMPARE(outcome.status, 2);
            VERIFY_CONTAINS(outcome.messages, expected);
        }
    }

    void reportsWhatTheGpuDid_data()
    {
        QTest::addColumn<bool>("isKgsl");
        QTest::addColumn<bool>("usesAgent");
        QTest::newRow("KGSL") << true << false;
        QTest::newRow("KGSL through the agent") << true << true;
        QTest::newRow("msm") << false << false;
    }

    void reportsWhatTheGpuDid()
    {
        QFETCH(const bool, isKgsl);
        QFETCH(const bool, usesAgent);
        const AdrenoMachine machine(isKgsl ? AdrenoMachine::Driver::Kgsl : AdrenoMachine::Driver::Msm);
        AdrenoModel& gpu = machine.gpu();
        gpu.hasTimer = true;
        const QString ready = "adreno/SP/PERF_SP_BUSY_CYCLES";
        const QString wished = "adreno/LRZ/PERF_LRZ_TILE_KILLED";
        const QString file = machine.root.folder() + "/run.ctop";
        const QStringList source =
            usesAgent ? QStringList{"--connect", agentCommand() + " --sysroot " + machine.root.folder()}
                      : QStringList{"--sysroot", machine.root.folder()};
        QProcess recorder;
        startOnAdreno(recorder,
                      QStringList{"record", "--counters", ready + ',' + wished, "--interval", "20ms", "-o", file} +
                          source);

        QTRY_VERIFY_WITH_TIMEOUT(QFile::exists(file), adrenoTimeout);
        waitForAdrenoReads(gpu);
        gpu.work[AdrenoModel::sp][0] += 6'000'000'001;
        gpu.work[AdrenoModel::lrz][16] += 42;
        waitForAdrenoReads(gpu);
        recorder.terminate();
        const Outcome recording = finish(recorder);
        QVERIFY2(recording.status == 0, qPrintable(recording.messages));

        const Outcome report = run({"report", file, "--json"});
        QCOMPARE(report.entry(ready)["total"].toDouble(), 6'000'000'001);
        QCOMPARE(report.entry(wished)["total"].toDouble(), 42);
        QTRY_COMPARE_WITH_TIMEOUT(gpu.puts, gpu.gets, adrenoTimeout);
        QCOMPARE(gpu.gets > 0, isKgsl);
    }

    void dashboardUsesItsGenerationsFormulas_data()
    {
        QTest::addColumn<uint>("chipId");
        QTest::addColumn<QString>("busy");
        QTest::addColumn<double>("instructions");
        QTest::addColumn<int>("metricCount");
        QTest::newRow("630") << AdrenoMachine::a630 << "adreno/CP/PERF_CP_BUSY_CYCLES" << 2500.0 << 16;
        QTest::newRow("650") << AdrenoMachine::a650 << "adreno/CP/PERF_CP_BUSY_CYCLES" << 2500.0 << 18;
        QTest::newRow("740") << AdrenoMachine::a740 << "adreno/RBBM/PERF_RBBM_STATUS_MASKED" << 4 * 2500.0 << 19;
    }

    void dashboardUsesItsGenerationsFormulas()
    {
        QFETCH(const uint, chipId);
        QFETCH(const QString, busy);
        QFETCH(const double, instructions);
        QFETCH(const int, metricCount);
        const AdrenoMachine machine(AdrenoMachine::Driver::Kgsl, chipId);
        AdrenoModel& gpu = machine.gpu();
        const QString file = machine.root.folder() + "/run.ctop";
        QProcess recorder;
        startOnAdreno(recorder, {"record", "--sysroot", machine.root.folder(), "--dashboard", "adreno", "--interval",
                                 "20ms", "-o", file});
        QTRY_VERIFY_WITH_TIMEOUT(QFile::exists(file), adrenoTimeout);
        waitForAdrenoReads(gpu);
        for (auto& group : gpu.work)
            group.fill(1000);
        gpu.work[AdrenoModel::tp][6] += 3000;
        waitForAdrenoReads(gpu);
        recorder.terminate();
        QCOMPARE(finish(recorder).status, 0);

        const Outcome report = run({"report", file, "--json"});
        int metrics = 0;
        for (const auto& entry : report.json()["counters"].toArray()) {
            const QString id = entry.toObject()["id"].toString();
            metrics += id.count('/') == 1 && id.startsWith("adreno/") ? 1 : 0;
            QCOMPARE(entry.toObject()["estimated_s"].toDouble(), 0);
        }
        // The top clock and the number of cores are there too.
        QCOMPARE(metrics - 2, metricCount);
        QCOMPARE(report.entry(busy)["total"].toDouble(), 1000);
        COMPARE_NEAR(report.entry("adreno/fragment_instructions")["total"].toDouble(), instructions, 1e-6);
        COMPARE_NEAR(report.entry("adreno/texture_read")["total"].toDouble(), 32 * 2000, 1e-6);
        // On the 7xx the binning pipe has its own 1000 of each.
        COMPARE_NEAR(report.entry("adreno/texture_l1_miss")["mean"].toDouble(), chipId == AdrenoMachine::a740 ? 40 : 25,
                     1e-6);
    }

    void marksTurnsAsEstimates()
    {
        const AdrenoMachine machine(AdrenoMachine::Driver::Kgsl);
        const QString file = machine.root.folder() + "/run.ctop";
        QProcess recorder;
        startOnAdreno(recorder, {"record", "--sysroot", machine.root.folder(), "--counters",
                                 "adreno/VSC/*,adreno/CP/PERF_CP_BUSY_CYCLES", "--interval", "20ms", "-o", file});
        QTRY_VERIFY_WITH_TIMEOUT(QFile::exists(file), adrenoTimeout);
        waitForAdrenoReads(machine.gpu());
        recorder.terminate();
        QCOMPARE(finish(recorder).status, 0);
        const Outcome report = run({"report", file, "--json"});
        QVERIFY(report.entry("adreno/VSC/PERF_VSC_BUSY_CYCLES")["estimated_s"].toDouble() > 0);
        QCOMPARE(report.entry("adreno/CP/PERF_CP_BUSY_CYCLES")["estimated_s"], 0);
        QCOMPARE(machine.gpu().puts, machine.gpu().gets);
    }

    void otherSourcesCarryOnBesideAnUnknownGpu()
    {
        const AdrenoMachine machine(AdrenoMachine::Driver::Kgsl, 0x43990000);
        const Outcome list = runOnAdreno({"list", "--sysroot", machine.root.folder(), "--json"});
        VERIFY_CONTAINS(list.entry("adreno", "sources")["reason"].toString(), "0x43990000");
        QVERIFY(!list.entry("gpu/load").isEmpty());
    }
};

const bool hasAdrenoTest = registerTest<AdrenoTest>();

} // namespace countertop::test

#include "AdrenoTest.moc"
