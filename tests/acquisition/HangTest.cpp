#include "acquisition/sampling/GuardedDiscovery.h"
#include "acquisition/sampling/Sampler.h"
#include "acquisition/sources/gpu/drm/GpuFinder.h"
#include "acquisition/sources/gpu/nvidia/NvidiaFinder.h"
#include "tests/support/MachineRig.h"
#include "tests/support/NvmlStandIn.h"
#include "tests/support/Paths.h"
#include "tests/support/StuckFile.h"
#include "tests/support/TestMain.h"

namespace countertop::test {
namespace {

constexpr auto healthyRadeon = "sys/devices/pci0000:00/0000:03:00.0";
constexpr auto firstStandIn = "gpu/0000:1a:00.0/";

// Long enough for a discovery that does not hang, on a busy machine.
constexpr Duration testTimeout = 1s;

void addHealthyRadeon(const FakeRoot& root)
{
    root.addGpu("card0", healthyRadeon, "DRIVER=amdgpu\nPCI_SLOT_NAME=0000:03:00.0\n");
    root.writeAll(healthyRadeon, "gpu_busy_percent=42 gpu_metrics= hwmon/hwmon0/power1_average=80000000");
}

Hardware gpusWithNvml(const FakeRoot& root)
{
    const auto makeFinder = [path = root.path()] {
        Collectors one;
        one.push_back(std::make_unique<GpuFinder>(SysRoot(path, true), nvmlStandInPath()));
        return one;
    };
    return {.makeCollectors = makeFinder, .discoveryTimeout = testTimeout};
}

/// Samples every counter of a machine on the real sampler's threads.
class SampleCounter {
public:
    explicit SampleCounter(Hardware hardware)
        : m_sampler(std::move(hardware))
    {
        m_sampler.setInterval(20ms);
        m_sampler.select({}, {}, {.patterns = {"*"}});
        m_sampler.attach(m_queue);
        m_queue->waitUntilOpen();
    }

    int count(const std::string& id)
    {
        m_queue->take(m_batch);
        for (const Record& one : m_batch.records)
            ++m_counts[one.counter];
        const std::optional<CounterIndex> index = m_sampler.catalogue()->find(CounterId(id));
        return index ? m_counts[*index] : 0;
    }

private:
    std::shared_ptr<SampleQueue> m_queue = std::make_shared<SampleQueue>();
    Sampler m_sampler;
    Batch m_batch;
    std::map<CounterIndex, int> m_counts;
};

} // namespace

class HangTest : public QObject {
    Q_OBJECT

private slots:
    void cleanup()
    {
        NvmlStandIn& nvml = *nvmlStandIn();
        nvml.startHangs = nvml.fanHangs = nvml.shutdownHangs = false;
        setStuckFile(nullptr);
        QTRY_COMPARE(nvml.hangingCalls.load(), 0);
        QTRY_COMPARE(nvml.running.load(), 0);
    }

    void oneNvmlCallThatHangsStopsNoOtherAndOutlivesTheSampler()
    {
        const FakeRoot root;
        const std::string gpu = firstStandIn;
        {
            SampleCounter samples(gpusWithNvml(root));
            QTRY_VERIFY(samples.count(gpu + "fan") > 0);
            nvmlStandIn()->fanHangs = true;
            QTRY_COMPARE(nvmlStandIn()->hangingCalls.load(), 1);
            const int fans = samples.count(gpu + "fan");
            for (const char* other : {"load", "power", "temperature"}) {
                const int before = samples.count(gpu + other);
                QTRY_VERIFY(samples.count(gpu + other) >= before + 5);
            }
            QCOMPARE(samples.count(gpu + "fan"), fans);
        }
        // The other GPU's start is given back, but not the one under the call.
        QTRY_COMPARE(nvmlStandIn()->running.load(), 1);
        QCOMPARE(nvmlStandIn()->hangingCalls.load(), 1);
    }

    void aShutdownThatHangsDoesNotHoldUpTheEnd()
    {
        {
            const MachineRig rig(std::make_unique<NvidiaFinder>(nvmlStandInPath()));
            nvmlStandIn()->shutdownHangs = true;
        }
        QTRY_COMPARE(nvmlStandIn()->hangingCalls.load(), 2);
    }

    void aHungNvmlHidesNoOtherGpuIsAskedOnceAndJoinsWhenItAnswers()
    {
        const FakeRoot root;
        addHealthyRadeon(root);
        root.addGpu("card1", "sys/devices/pci0000:00/0000:1a:00.0", "DRIVER=nvidia\nPCI_SLOT_NAME=0000:1a:00.0\n");
        nvmlStandIn()->startHangs = true;
        for (int scan = 0; scan < 3; ++scan) {
            MachineRig rig(gpusWithNvml(root));
            QCOMPARE(rig.levels().value("gpu/0000:03:00.0/load"), 42.0);
            VERIFY_CONTAINS(rig.problemOf("gpu-0000:1a:00.0"), "does not answer");
            QCOMPARE(rig.machine().gpus.size(), 2U);
        }
        QCOMPARE(nvmlStandIn()->hangingCalls.load(), 1);

        SampleCounter samples(gpusWithNvml(root));
        nvmlStandIn()->startHangs = false;
        QTRY_VERIFY_WITH_TIMEOUT(samples.count(firstStandIn + std::string("power")) > 0, 20'000);
    }

    void aRescanThatHangsDoesNotHoldUpTheEnd()
    {
        const FakeRoot root;
        Hardware hardware = gpusWithNvml(root);
        hardware.discoveryTimeout = 24h;
        {
            Sampler sampler(hardware);
            nvmlStandIn()->startHangs = true;
            sampler.rescan();
            QTRY_COMPARE(nvmlStandIn()->hangingCalls.load(), 1);
        }
        QCOMPARE(nvmlStandIn()->hangingCalls.load(), 1);
    }

    void aFileThatHangsInDiscoveryHidesNothingElse_data()
    {
        QTest::addColumn<QString>("file");
        QTest::addColumn<QString>("source");
        QTest::newRow("gpu_metrics") << healthyRadeon + QString("/gpu_metrics") << "gpu-metrics-0000:03:00.0";
        QTest::newRow("ODPM") << "sys/bus/iio/devices/iio:device0/energy_value" << "odpm-iio-device0";
        QTest::newRow("fdinfo") << "proc/10/fdinfo/3" << "drm-scan";
    }

    void aFileThatHangsInDiscoveryHidesNothingElse()
    {
        QFETCH(const QString, file);
        QFETCH(const QString, source);
        const FakeRoot root;
        addHealthyRadeon(root);
        root.write("sys/bus/iio/devices/iio:device0/energy_value", "t=5\nCH0(T=5)[FIRST], 1\n");
        root.write("sys/bus/iio/devices/iio:device1/energy_value", "t=5\nCH0(T=5)[SECOND], 1\n");
        root.write("proc/10/fdinfo/3", "drm-driver:\tamdgpu\ndrm-client-id:\t1\ndrm-engine-gfx:\t5 ns\n");
        QDir(root.folder()).mkpath("proc/10/fd");
        QFile::link("/dev/dri/renderD128", root.folder() + "/proc/10/fd/3");
        Hardware hardware = linuxHardware(root.path());
        hardware.discoveryTimeout = testTimeout;

        const int lateBefore = lateDiscoveryCount();
        setStuckFile((root.path() / file.toStdString()).c_str());
        const MachineRig stuck(hardware);
        setStuckFile(nullptr);
        QTRY_COMPARE(lateDiscoveryCount(), lateBefore + 1);
        const MachineRig answered(hardware);

        VERIFY_CONTAINS(stuck.problemOf(source.toStdString()), "does not answer");
        QCOMPARE(stuck.partsOf("gpu/load"), QStringList{"gpu/0000:03:00.0/load"});
        QCOMPARE(stuck.partsOf("power/gpu"), QStringList{"gpu/0000:03:00.0/power1"});
        QVERIFY(stuck.ids().contains("odpm/SECOND"));
        QCOMPARE(answered.problemOf(source.toStdString()), "");
        QVERIFY(answered.ids().contains("odpm/FIRST") && answered.ids().contains("gpu/0000:03:00.0/clients/gfx"));
    }

    void oneCpuClockThatHangsStopsNoOther()
    {
        const FakeRoot root;
        for (const char* policy : {"policy0", "policy1"})
            root.writeAll(QString("sys/devices/system/cpu/cpufreq/") + policy, "scaling_cur_freq=1000000");
        setStuckFile((root.path() / "sys/devices/system/cpu/cpufreq/policy0/scaling_cur_freq").c_str());
        SampleCounter samples(linuxHardware(root.path()));
        QTRY_VERIFY(samples.count("cpu/1/clock") >= 5);
        QCOMPARE(samples.count("cpu/0/clock"), 0);
        QCOMPARE(samples.count("cpu/clock"), 0);
    }
};

const bool hasHangTest = registerTest<HangTest>();

} // namespace countertop::test

#include "HangTest.moc"
