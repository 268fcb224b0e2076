#include "acquisition/sensors/GpuWakefulness.h"
#include "acquisition/sources/gpu/drm/GpuFinder.h"
#include "tests/support/MachineRig.h"
#include "tests/support/NvmlStandIn.h"
#include "tests/support/Paths.h"
#include "tests/support/TestMain.h"

namespace countertop::test {
namespace {

MachineRig rigWithNvml(const FakeRoot& root)
{
    return MachineRig(std::make_unique<GpuFinder>(SysRoot(root.path(), true), nvmlStandInPath()));
}

/// The stand-in's first GPU is at 1a, and its second, without an energy counter, at b3.
void addCardAt(const FakeRoot& root, const QString& bus, const QString& status = "active")
{
    const QString device = "sys/devices/pci0000:00/0000:" + bus + ":00.0";
    root.addGpu("card" + QString::number(bus.toInt(nullptr, 16)), device,
                "DRIVER=nvidia\nPCI_SLOT_NAME=0000:" + bus.toUtf8() + ":00.0\n");
    root.writeAll(device, "power/control=auto power/runtime_status=" + status);
}

/// The energy counter of a board that draws `watts`, and moves every `step`.
std::function<void(Duration)> drawing(int watts, Duration step = 100ms)
{
    return [=](Duration time) { nvmlStandIn()->millijoules = 1'000'000 + watts * (time / step) * (step / 1ms); };
}

} // namespace

class NvidiaTotalsTest : public QObject {
    Q_OBJECT

private slots:

    void init() { nvmlStandIn()->firstIsAlone = true; }

    void cleanup()
    {
        QTRY_COMPARE(nvmlStandIn()->running.load(), 0);
        QCOMPARE(nvmlStandIn()->gpmSamples.load(), 0);
        nvmlStandIn()->hasGpm = nvmlStandIn()->firstIsAlone = false;
        nvmlStandIn()->oldMilliwatts = 30'500;
    }

    void anIdleCardIsNotLeftAloneInVain_data()
    {
        QTest::addColumn<QByteArray>("status");
        QTest::addColumn<bool>("isMeasuringACommand");
        QTest::addColumn<bool>("isUnbroken");
        QTest::newRow("it cannot sleep") << QByteArray("Not supported") << false << true;
        QTest::newRow("it is not let") << QByteArray("Disabled by default") << false << true;
        QTest::newRow("it can") << QByteArray("Enabled (fine-grained)") << false << false;
        QTest::newRow("it can, during a command") << QByteArray("Enabled (fine-grained)") << true << true;
    }

    void anIdleCardIsNotLeftAloneInVain()
    {
        QFETCH(const QByteArray, status);
        QFETCH(const bool, isMeasuringACommand);
        QFETCH(const bool, isUnbroken);
        const FakeRoot root;
        addCardAt(root, "1a");
        root.write("proc/driver/nvidia/gpus/0000:1a:00.0/power",
                   "Runtime D3 status:          " + status + "\nVideo Memory:  Active\n");
        std::optional<UnbrokenGpuWatch> watch;
        if (isMeasuringACommand)
            watch.emplace();
        // 13 s at 300 W after 47 s at 30 W.
        const Traces traces = rigWithNvml(root).record(60s, [](Duration time) {
            nvmlStandIn()->load = time > 47s ? 100 : 0;
            nvmlStandIn()->millijoules =
                1'000'000 + 30 * (time / 1ms) + 270 * (std::max<Duration>(time - 47s, 0s) / 1ms);
        });
        QCOMPARE(traces["gpu/load"].coveredSeconds() == 60, isUnbroken);
        QCOMPARE(std::abs(traces["power/gpu"].total() - 5310) < 1e-6, isUnbroken);
    }

    void cardsOutOfReachAreListedAndBlankNothing()
    {
        const FakeRoot root;
        for (const char* bus : {"1a", "3d", "5e", "88"})
            addCardAt(root, bus);
        nvmlStandIn()->load = 80;
        MachineRig rig = rigWithNvml(root);
        const Traces traces = rig.record(2s, drawing(250));
        COMPARE_NEAR(traces["power/gpu"].total(), 500, 1e-6);
        COMPARE_NEAR(traces["gpu/load"].total(), 160, 1e-6);
        VERIFY_CONTAINS(rig.problemOf("gpu-0000:5e:00.0"), "out of this process's reach");
    }

    void aSleepingCardAddsNothing()
    {
        const FakeRoot root;
        addCardAt(root, "1a");
        addCardAt(root, "b3", "suspended");
        COMPARE_NEAR(rigWithNvml(root).record(2s)["power/gpu"].total(), 2 * 212.25, 1e-6);
    }

    void steadyPowerIsFlatWhateverTheCountersPeriod_data()
    {
        QTest::addColumn<int>("step");
        QTest::addColumn<int>("interval");
        for (const int step : {20, 96, 100, 104}) {
            for (const int interval : {10, 100, 250, 1000})
                QTest::addRow("moves every %d ms, read every %d", step, interval) << step << interval;
        }
    }

    void steadyPowerIsFlatWhateverTheCountersPeriod()
    {
        QFETCH(const int, step);
        QFETCH(const int, interval);
        const FakeRoot root;
        addCardAt(root, "1a");
        const Trace power = rigWithNvml(root).record(13s, drawing(300, step * 1ms), interval * 1ms)["power/gpu"];
        COMPARE_NEAR(power.lowest(), 300, 60);
        COMPARE_NEAR(power.highest(), 300, 60);
        COMPARE_NEAR(power.total(), 0.3 * (13'000 - 13'000 % step), 1e-6);
    }

    void wattsFarOverTheLimitAreAGap()
    {
        const FakeRoot root;
        addCardAt(root, "b3");
        // The stand-in's limit is 350 W.
        const Trace power = rigWithNvml(root).record(
            6s,
            [](Duration time) {
                nvmlStandIn()->oldMilliwatts = 1000 * std::array{30U, 30U, 30U, 1400U, 30U, 380U, 30U}.at(time / 1s);
            },
            1s)["gpu/0000:b3:00.0/power"];
        QCOMPARE(power.highest(), 380.0);
        QVERIFY(power.coveredSeconds() < 6);
    }

    void gpmTellsHowMuchOfTheChipWorks()
    {
        const FakeRoot root;
        addCardAt(root, "1a");
        QCOMPARE(rigWithNvml(root).ids().filter("gpm"), QStringList());

        nvmlStandIn()->hasGpm = true;
        const Traces traces =
            rigWithNvml(root).record(1s, [](Duration time) { nvmlStandIn()->gpmMilliseconds = time / 1ms; });
        // The stand-in gives each metric its own number, and refuses NVLink's.
        for (const auto& [id, value] : {std::pair("multiprocessors", 2),
                                        {"occupancy", 3},
                                        {"integer", 4},
                                        {"tensor", 5},
                                        {"dram", 10},
                                        {"fp64", 11},
                                        {"fp32", 12},
                                        {"fp16", 13},
                                        {"pcie-sent", 20 << 20},
                                        {"pcie-received", 21 << 20}}) {
            const Trace trace = traces["gpu/0000:1a:00.0/gpm/" + QString(id)];
            COMPARE_NEAR(trace.total(), value, 1e-6);
            QCOMPARE(trace.coveredSeconds(), 1.0);
        }
        QVERIFY(!traces.contains("gpu/0000:1a:00.0/gpm/nvlink-sent"));
    }
};

const bool hasNvidiaTotalsTest = registerTest<NvidiaTotalsTest>();

} // namespace countertop::test

#include "NvidiaTotalsTest.moc"
