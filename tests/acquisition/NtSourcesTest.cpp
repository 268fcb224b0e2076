#include "acquisition/sampling/GuardedDiscovery.h"
#include "acquisition/sources/cpu/cpuload/NtCpuLoadCollector.h"
#include "acquisition/sources/gpu/wddm/NtGpuFinder.h"
#include "acquisition/sources/power/supply/NtBatteryCollector.h"
#include "acquisition/sources/system/nt/NtEventsCollector.h"
#include "tests/support/FakeWindows.h"
#include "tests/support/MachineRig.h"
#include "tests/support/NvmlStandIn.h"
#include "tests/support/Paths.h"
#include "tests/support/TestMain.h"

namespace countertop::test {
namespace {

constexpr auto engineLoadPath = R"(\GPU Engine(*)\Utilization Percentage)";

QByteArray ntProcessor(quint64 idle, quint64 kernel, quint64 user, quint32 interrupts = 0)
{
    return littleEndian<quint64>({idle, kernel, user, 0, 0, interrupts});
}

QByteArray ntPerformance(quint32 pageFaults, quint32 contextSwitches)
{
    return QByteArray(60, '\1') + littleEndian({pageFaults}) + QByteArray(232, '\1') + littleEndian({contextSwitches}) +
           QByteArray(44, '\1');
}

TableReader readerOf(const QByteArray& table)
{
    return [&table] { return bytesOf(table); };
}

/// An Intel GPU, an NVIDIA card, an NPU and a remote desktop's adapter.
MachineRig hybridLaptop(FakeWindows& windows, const std::string& nvml, Duration timeout = 10s)
{
    windows.counters[engineLoadPath] = {{"pid_7_luid_0x00000000_0x0000BC30_phys_0_eng_0_engtype_3D", 20},
                                        {"pid_9_luid_0x00000000_0x0000BC30_phys_0_eng_0_engtype_3D", 15},
                                        {"pid_9_luid_0x00000000_0x0000BC30_phys_0_eng_1_engtype_VideoDecode", 30},
                                        {"pid_9_luid_0x00000000_0x0000BC30_phys_0_eng_2_engtype_VideoDecode", 25},
                                        {"pid_11_luid_0x00000000_0x0000BC30_phys_0_eng_0_engtype_3D", std::nullopt},
                                        {"pid_9_luid_0x00000001_0x0000BC30_phys_0_eng_0_engtype_3D", 58},
                                        {"pid_9_luid_0x00000000_0x0000FFFF_phys_0_eng_0_engtype_Compute", 99},
                                        {"_Total", 247}};
    windows.counters[R"(\GPU Adapter Memory(*)\Dedicated Usage)"] = {{"luid_0x00000000_0x0000BC30_phys_0", 1e8},
                                                                     {"luid_0x00000001_0x0000BC30_phys_0", 5e9}};
    windows.counters[R"(\GPU Adapter Memory(*)\Shared Usage)"] = {{"luid_0x00000000_0x0000BC30_phys_0", 7e8}};
    const std::vector<DisplayAdapter> adapters{{"PCI\\VEN_10DE", "GeForce", Luid{0x1'0000'BC30}, {{0x1A, 0}}},
                                               {"SWD\\REMOTE", "Remote Display", Luid{5}},
                                               {"PCI\\VEN_8086", "Iris", Luid{0xBC30}, {{0, 0x2'0000}}}};
    const auto finders = [&] {
        Collectors one;
        one.push_back(std::make_unique<NtGpuFinder>(adapters, windows.opener(), nvml));
        return one;
    };
    return MachineRig(Hardware{.makeCollectors = finders, .discoveryTimeout = timeout});
}

} // namespace

class NtSourcesTest : public QObject {
    Q_OBJECT

private slots:
    void kernelTimeIncludesIdleTime()
    {
        QByteArray table = ntProcessor(0, 0, 0) + ntProcessor(50, 70, 0);
        CollectorRig rig(std::make_unique<NtCpuLoadCollector>(readerOf(table)));
        rig.read(0s);
        table = ntProcessor(7'200'000, 8'500'000, 1'600'000) + ntProcessor(10'100'050, 10'100'070, 0);
        const Values load = rig.read(1010ms);
        COMPARE_NEAR(load["cpu/0/load"], 28.7, 0.05);
        QCOMPARE(load.value("cpu/1/load", -1), 0.0);
        COMPARE_NEAR(load["cpu/load"], 14.35, 0.05);
        table.clear();
        QCOMPARE(rig.read(2s), Values());
    }

    void cpusAreNumberedThroughAllGroups()
    {
        const QByteArray table = ntProcessor(1, 1, 1).repeated(96);
        QCOMPARE(CollectorRig(std::make_unique<NtCpuLoadCollector>(readerOf(table))).ids().last(), "cpu/95/load");
        const QByteArray none;
        VERIFY_CONTAINS(CollectorRig(std::make_unique<NtCpuLoadCollector>(readerOf(none))).problem(), "does not give");
    }

    void theMeanLoadIsRightAtAnyInterval_data()
    {
        QTest::addColumn<int>("milliseconds");
        for (const int milliseconds : {1, 10, 20, 100, 500})
            QTest::addRow("%d ms", milliseconds) << milliseconds;
    }

    void theMeanLoadIsRightAtAnyInterval()
    {
        // Windows books a whole tick of 1/64 s to whatever it interrupts, which is a program every fourth time here.
        QFETCH(const int, milliseconds);
        QByteArray table = ntProcessor(0, 0, 0);
        CollectorRig rig(std::make_unique<NtCpuLoadCollector>(readerOf(table)));
        rig.setInterval(1ms * milliseconds);
        Tally load;
        for (int now = 0; now <= 5000; now += milliseconds) {
            const quint64 ticks = now * 64 / 1000;
            const quint64 idle = (ticks - ticks / 4) * 156'250;
            table = ntProcessor(idle, idle, ticks / 4 * 156'250);
            if (!rig.read(1ms * now).isEmpty())
                load.join(Tally::of(Kind::Level, rig.lastSamples().front().sample));
        }
        QVERIFY(load.covered > 4950ms);
        COMPARE_NEAR(load.knownMean(), 25, 0.1);
    }

    void eventsAreFollowedThroughAWrap()
    {
        QByteArray performance = ntPerformance(1000, 0xFFFF'FF00);
        QByteArray processors = ntProcessor(0, 0, 0, 0xFFFF'FFFF) + ntProcessor(0, 0, 0, 0xF000'0000);
        CollectorRig rig(std::make_unique<NtEventsCollector>(readerOf(performance), readerOf(processors)));
        rig.read(0s);
        performance = ntPerformance(1500, 44);
        processors = ntProcessor(0, 0, 0, 9) + ntProcessor(0, 0, 0, 0xF000'0010);
        QCOMPARE(rig.read(1s),
                 (Values{{"kernel/page-faults", 500}, {"kernel/context-switches", 300}, {"kernel/interrupts", 26}}));
        performance.truncate(100);
        processors += ntProcessor(0, 0, 0, 5000);
        QCOMPARE(rig.read(2s), Values());
    }

    void eventsThatAreNotCountedAreNotOffered()
    {
        const QByteArray performance = ntPerformance(0, 0);
        const QByteArray processors = ntProcessor(5, 5, 5);
        const CollectorRig rig(std::make_unique<NtEventsCollector>(readerOf(performance), readerOf(processors)));
        QCOMPARE(rig.ids(), QStringList());
        VERIFY_CONTAINS(rig.problem(), "counts no context switches");
    }

    void readsABatteryInBaseUnits()
    {
        FakeWindows windows;
        const FakeDriver& driver = windows.add(WindowsBattery{1 | 4, 30'000}.replies());
        const Values read = MachineRig(std::make_unique<NtBatteryCollector>(windows.devices())).levels();
        const Values expected{
            {"battery/BAT0/charge", 30},      {"battery/BAT0/discharge", 0},         {"battery/BAT0/level", 75},
            {"battery/BAT0/energy", 108'000}, {"battery/BAT0/energy-full", 144'000}, {"battery/BAT0/voltage", 11.4},
            {"charger/AC/online", 100}};
        QCOMPARE(read, expected);
        QCOMPARE(driver.lastInputs[queryBatteryInformation], littleEndian<quint32>({7, 0, 0}));
        QCOMPARE(driver.lastInputs[queryBatteryStatus], littleEndian<quint32>({7, 0, 0, 0, 0}));
    }

    void drawIsKnownOnlyOnBatteries_data()
    {
        QTest::addColumn<Replies>("second");
        QTest::addColumn<double>("watts");
        constexpr double gap = -1;
        QTest::newRow("both discharge") << WindowsBattery{2, -6000}.replies() << 16.0;
        QTest::newRow("a positive rate") << WindowsBattery{2, 6000}.replies() << 16.0;
        QTest::newRow("one rests") << WindowsBattery{0, 0}.replies() << 10.0;
        QTest::newRow("no tag") << Replies{{queryBatteryTag, littleEndian<quint32>({0})}} << 10.0;
        QTest::newRow("a UPS") << WindowsBattery{2, -6000, 0xA000'0000}.replies() << 10.0;
        QTest::newRow("another device's") << WindowsBattery{2, -6000, 0}.replies() << 10.0;
        QTest::newRow("an unknown rate") << WindowsBattery{2, INT32_MIN}.replies() << gap;
        QTest::newRow("no direction") << WindowsBattery{0, 6000}.replies() << gap;
        QTest::newRow("relative units") << WindowsBattery{2, -60, 0xC000'0000}.replies() << gap;
        QTest::newRow("a weak charger helps") << WindowsBattery{1 | 2, -6000}.replies() << gap;
        QTest::newRow("one charges the other") << WindowsBattery{4, 6000}.replies() << gap;
        QTest::newRow("one fails") << Replies() << gap;
    }

    void drawIsKnownOnlyOnBatteries()
    {
        QFETCH(const Replies, second);
        QFETCH(const double, watts);
        FakeWindows windows;
        windows.add(WindowsBattery{2, -10'000}.replies());
        windows.add(second);
        windows.add({}).error = Win32Error::FileNotFound;
        MachineRig rig(std::make_unique<NtBatteryCollector>(windows.devices()));
        const Values read = rig.levels();
        QCOMPARE(read.value("battery/draw", -1), watts);
        QCOMPARE(read["battery/BAT0/discharge"], 10.0);
        QVERIFY(watts < 0 || rig.partsOf("power/system") == QStringList{"battery/draw"});
    }

    void aGpusLoadIsThatOfItsBusiestEngine()
    {
        FakeWindows windows;
        MachineRig rig = hybridLaptop(windows, "no-such-library");
        QCOMPARE(rig.levels(), (Values{{"gpu/0000:00:02.0/load", 35},
                                       {"gpu/0000:00:02.0/engine/3d", 35},
                                       {"gpu/0000:00:02.0/engine/videodecode", 30},
                                       {"gpu/0000:00:02.0/memory", 1e8},
                                       {"gpu/0000:00:02.0/shared-memory", 7e8},
                                       {"gpu/0000:1a:00.0/load", 58},
                                       {"gpu/0000:1a:00.0/engine/3d", 58},
                                       {"gpu/0000:1a:00.0/memory", 5e9}}));
        QCOMPARE(rig.machine().gpus, (std::vector<GpuModel>{{"Iris", false}, {"GeForce", true}}));

        auto& engines = windows.counters[engineLoadPath];
        engines[0].value = 140;
        QCOMPARE(rig.read(1250ms)["gpu/0000:00:02.0/load"], 100.0);
        engines[0].value = 1.8e14;
        QVERIFY(!rig.read(1500ms).contains("gpu/0000:00:02.0/load"));
        engines.clear();
        QVERIFY(rig.read(1750ms).keys().filter(QRegularExpression("load|engine")).isEmpty());
    }

    void aGpuThatNvmlServesIsThereOnce()
    {
        FakeWindows windows;
        MachineRig rig = hybridLaptop(windows, nvmlStandInPath());
        QCOMPARE(rig.partsOf("gpu/load"),
                 (QStringList{"gpu/0000:1a:00.0/load", "gpu/0000:b3:00.0/load", "gpu/0000:00:02.0/load"}));
        QCOMPARE(rig.machine().gpus.size(), 3U);
        QVERIFY(rig.ids().filter(QRegularExpression("-2$")).isEmpty());
        const Values read = rig.levels();
        QCOMPARE(read["gpu/0000:1a:00.0/memory"], 6e9);
        QCOMPARE(read["gpu/0000:1a:00.0/engine/3d"], 58.0);
    }

    void windowsGivesTheLoadsWhileNvmlHangs()
    {
        FakeWindows windows;
        const int lateBefore = lateDiscoveryCount();
        nvmlStandIn()->startHangs = true;
        MachineRig rig = hybridLaptop(windows, nvmlStandInPath(), 1s);
        nvmlStandIn()->startHangs = false;
        QTRY_COMPARE(lateDiscoveryCount(), lateBefore + 1);
        VERIFY_CONTAINS(rig.problemOf("nvidia"), "does not answer");
        QCOMPARE(rig.levels()["gpu/0000:1a:00.0/load"], 58.0);
        QVERIFY(!hybridLaptop(windows, nvmlStandInPath()).ids("gpu/0000:1a:00.0/energy").isEmpty());
    }

    void saysWhyThereIsNoGpuLoad()
    {
        const FakeWindows windows;
        const auto rigWith = [&](const std::vector<DisplayAdapter>& adapters) {
            return MachineRig(std::make_unique<NtGpuFinder>(adapters, windows.opener(), "no-such-library"));
        };
        VERIFY_CONTAINS(rigWith({}).problemOf("gpu"), "no GPU");
        VERIFY_CONTAINS(rigWith({{"PCI\\VEN_1002", "Radeon", Luid{1}, {{0x103, 0x1}}}}).problemOf("gpu-0001:03:00.1"),
                        "does not give the load of Radeon");
    }
};

const bool hasNtSourcesTest = registerTest<NtSourcesTest>();

} // namespace countertop::test

#include "NtSourcesTest.moc"
