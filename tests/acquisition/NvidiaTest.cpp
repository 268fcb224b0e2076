#include "acquisition/sources/gpu/drm/GpuFinder.h"
#include "acquisition/sources/gpu/nvidia/NvidiaFinder.h"
#include "tests/support/MachineRig.h"
#include "tests/support/NvmlStandIn.h"
#include "tests/support/Paths.h"
#include "tests/support/TestMain.h"

namespace countertop::test {
namespace {

constexpr auto newNvidia = "gpu/0000:1a:00.0/";
constexpr auto oldNvidia = "gpu/0000:b3:00.0/";
constexpr auto nvidiaDevice = "sys/devices/pci0000:00/0000:1a:00.0";

MachineRig nvidiaOn(const FakeRoot& root, const std::string& library = nvmlStandInPath())
{
    return MachineRig(std::make_unique<GpuFinder>(SysRoot(root.path(), true), library));
}

void addNvidiaCard(const FakeRoot& root, const QString& status)
{
    root.addGpu("card1", nvidiaDevice, "DRIVER=nvidia\nPCI_SLOT_NAME=0000:1a:00.0\n");
    root.writeAll(nvidiaDevice, "power/control=auto power/runtime_status=" + status);
}

} // namespace

class NvidiaTest : public QObject {
    Q_OBJECT

private slots:
    void init()
    {
        NvmlStandIn& nvml = *nvmlStandIn();
        nvml.starts = nvml.startStatus = 0;
        nvml.firstIsLost = false;
        nvml.load = 63;
        nvml.processSamples.clear();
    }

    void cleanup() { QTRY_COMPARE(nvmlStandIn()->running.load(), 0); }

    void readsEachGpuInBaseUnits()
    {
        nvmlStandIn()->reasons = 0x4 | 0x1;
        MachineRig rig = nvidiaOn(FakeRoot());
        const Values read = rig.levels();
        const Values expected{{"load", 63},
                              {"engine/memory", 21},
                              {"engine/encoder", 12},
                              {"power", 212.25},
                              {"power/cap", 350},
                              {"memory", 6e9},
                              {"memory/size", 24e9},
                              {"clock", 1905e6},
                              {"memory-clock", 9501e6},
                              {"video-clock", 1650e6},
                              {"temperature", 67},
                              {"temperature/critical", 95},
                              {"fan", 48},
                              {"throttle/power", 100},
                              {"throttle/heat", 0}};
        for (const auto& [id, value] : expected.asKeyValueRange())
            QVERIFY2(read.value(newNvidia + id, -1) == value, qPrintable(id));
        QCOMPARE(rig.machine().gpus, (std::vector<GpuModel>{{"Stand-in A", true}, {"Stand-in B", true}}));
    }

    void whatIsNotSupportedIsNotOfferedAndEachBoardCountsOnce()
    {
        const MachineRig rig = nvidiaOn(FakeRoot());
        QVERIFY(rig.ids(oldNvidia).filter(QRegularExpression("energy|fan|encoder|critical")).isEmpty());
        QVERIFY(rig.ids().filter("decoder").isEmpty());
        QCOMPARE(rig.partsOf("power/gpu"), (QStringList{newNvidia + QString("energy"), oldNvidia + QString("power")}));
    }

    void anEnergyIntervalClosesOnlyWhenTheCounterMoves()
    {
        MachineRig rig = nvidiaOn(FakeRoot());
        const QString energy = newNvidia + QString("energy");
        rig.read(0ms);
        QVERIFY(!rig.read(50ms).contains(energy));
        nvmlStandIn()->millijoules += 20'000;
        QCOMPARE(rig.read(100ms).value(energy), 200.0);
    }

    void anEnergyCounterThatStandsStillIsAGapAndNotZeroWatts()
    {
        MachineRig rig = nvidiaOn(FakeRoot());
        const QString energy = newNvidia + QString("energy");
        for (const auto time : {0s, 1s, 2s})
            QVERIFY(!rig.read(time).contains(energy));
        nvmlStandIn()->millijoules += 900'000;
        QVERIFY(!rig.read(3s).contains(energy));
        nvmlStandIn()->millijoules += 150'000;
        QCOMPARE(rig.read(4s).value(energy), 150.0);
    }

    void aLostGpuIsAGapUntilItIsBackAndSparesTheOther()
    {
        MachineRig rig = nvidiaOn(FakeRoot());
        rig.levels();
        nvmlStandIn()->firstIsLost = true;
        const Values whileLost = rig.read(2s);
        QVERIFY(QStringList(whileLost.keys()).filter(newNvidia).isEmpty());
        QCOMPARE(whileLost[oldNvidia + QString("power")], 30.5);

        const int starts = nvmlStandIn()->starts;
        nvmlStandIn()->firstIsLost = false;
        rig.read(3s);
        QCOMPARE(nvmlStandIn()->starts.load(), starts);
        rig.read(8s);
        QCOMPARE(rig.read(9s).value(newNvidia + QString("load")), 63.0);
    }

    void theLibraryIsNotStartedWhileTheGpuSleeps()
    {
        const FakeRoot root;
        addNvidiaCard(root, "suspended");
        MachineRig rig = nvidiaOn(root);
        const Values asleep = rig.levels();
        QCOMPARE(nvmlStandIn()->starts.load(), 0);
        QCOMPARE(asleep.value(newNvidia + QString("load"), -1), 0.0);
        QCOMPARE(asleep.value(newNvidia + QString("power"), -1), 0.0);

        root.writeAll(nvidiaDevice, "power/runtime_status=active");
        rig.read(2s);
        QCOMPARE(rig.read(3s).value(newNvidia + QString("power")), 212.25);
    }

    void theLibraryIsShutDownForAnIdleGpuAndWhenNothingIsSelected()
    {
        const FakeRoot root;
        addNvidiaCard(root, "active");
        nvmlStandIn()->load = 0;
        MachineRig rig = nvidiaOn(root);
        auto time = 0s;
        for (; time < 40s && nvmlStandIn()->running == 2; ++time)
            rig.read(time);
        QVERIFY(time > 10s);
        QCOMPARE(nvmlStandIn()->running.load(), 1);
        rig.selectAll(false);
        QTRY_COMPARE(nvmlStandIn()->running.load(), 0);
    }

    void aSlowStartIsOverBeforeTheFirstRead()
    {
        // Starting can take seconds, and a read that took so long would be dropped.
        MachineRig rig = nvidiaOn(FakeRoot());
        const int starts = nvmlStandIn()->starts;
        QCOMPARE(rig.levels().value(newNvidia + QString("load")), 63.0);
        QCOMPARE(nvmlStandIn()->starts.load(), starts);
    }

    void programsAddUpByEngineFromTheirNewestSamples()
    {
        const FakeRoot root;
        root.writeAll("proc", "10/comm=Game 11/comm=Game 20/comm=encoder");
        auto& samples = nvmlStandIn()->processSamples;
        samples.assign(300, {10, 1, 99, 0, 0, 0});
        samples.push_back({20, 1, 1, 0, 0, 0});
        MachineRig rig = nvidiaOn(root);
        const QString game = newNvidia + QString("program/game/load");
        const QString encoder = newNvidia + QString("program/encoder/load");
        QCOMPARE(rig.ids().filter("program"), (QStringList{game, encoder}));

        rig.read(0s);
        samples.insert(samples.end(), {{10, 3, 30, 90, 0, 0},
                                       {10, 2, 70, 0, 0, 0},
                                       {11, 3, 15, 0, 0, 20},
                                       {20, 3, 5, 0, 60, 0},
                                       {99, 3, 50, 0, 0, 0}});
        const Values read = rig.read(1s);
        QCOMPARE(read[game], 45.0);
        QCOMPARE(read[encoder], 60.0);
        QVERIFY(!rig.read(2s).contains(game));
        samples.push_back({10, 4, 8, 0, 0, 0});
        QCOMPARE(rig.read(3s).value(game), 8.0);
    }

    void inAContainerProcessNumbersNameNoProgram()
    {
        const FakeRoot root;
        root.writeAll("proc", "10/comm=bystander self/ns/other=");
        QVERIFY(QFile::link("pid:[4026532500]", root.folder() + "/proc/self/ns/pid"));
        nvmlStandIn()->processSamples = {{10, 1, 99, 0, 0, 0}};
        QCOMPARE(nvidiaOn(root).ids().filter("program"), QStringList());
    }

    void theLibraryAloneIsEnough()
    {
        MachineRig rig(std::make_unique<NvidiaFinder>(nvmlStandInPath()));
        QCOMPARE(rig.machine().gpus, (std::vector<GpuModel>{{"Stand-in A", true}, {"Stand-in B", true}}));
        QCOMPARE(rig.levels().value(oldNvidia + QString("power")), 30.5);
        QCOMPARE(rig.counter(oldNvidia + std::string("load")).name.english(), "GPU 1 busy");

        const Discovery withoutIt = NvidiaFinder("no-such-library").discover();
        QVERIFY(withoutIt.source.id.empty() && withoutIt.parts.empty() && withoutIt.gpus.empty());
        VERIFY_CONTAINS(nvidiaOn(FakeRoot(), "no-such-library").problemOf("drm"), "no GPU");
        QCOMPARE(nvidiaOn(FakeRoot()).problemOf("drm"), "");
    }

    void saysWhyTheLibraryCannotBeUsed()
    {
        const FakeRoot root;
        addNvidiaCard(root, "active");
        VERIFY_CONTAINS(nvidiaOn(root, "no-such-library").problemOf("gpu-0000:1a:00.0"), "libnvidia-ml");
        VERIFY_CONTAINS(MachineRig(root).problemOf("gpu-0000:1a:00.0"), "--sysroot");
        nvmlStandIn()->startStatus = 18;
        VERIFY_CONTAINS(nvidiaOn(root).problemOf("gpu-0000:1a:00.0"), "status 18");
    }
};

const bool hasNvidiaTest = registerTest<NvidiaTest>();

} // namespace countertop::test

#include "NvidiaTest.moc"
