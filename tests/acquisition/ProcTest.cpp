#include "acquisition/platform/linux/LinuxMachine.h"
#include "acquisition/sources/system/proc/CpuLoadCollector.h"
#include "acquisition/sources/system/proc/DiskCollector.h"
#include "acquisition/sources/system/proc/KernelEventsCollector.h"
#include "acquisition/sources/system/proc/MemoryCollector.h"
#include "acquisition/sources/system/proc/NetworkCollector.h"
#include "acquisition/sources/system/proc/PressureCollector.h"
#include "tests/support/CollectorRig.h"
#include "tests/support/FakeRoot.h"
#include "tests/support/TestMain.h"

namespace countertop::test {
namespace {

template <typename Source>
CollectorRig startedOn(const FakeRoot& root)
{
    CollectorRig rig(std::make_unique<Source>(SysRoot(root.path())));
    rig.read(0s);
    return rig;
}

QByteArray diskRow(const QByteArray& name, int sectorsRead, int sectorsWritten)
{
    return "   8   0 " + name + " 1 2 " + QByteArray::number(sectorsRead) + " 4 5 6 " +
           QByteArray::number(sectorsWritten) + " 8 0 9 9\n";
}

QByteArray networkRow(const QByteArray& name, int received, int sent)
{
    return "  " + name + ":" + QByteArray::number(received) + " 1 0 0 0 0 0 0 " + QByteArray::number(sent) +
           " 1 0 0 0 0 0 0\n";
}

} // namespace

class ProcTest : public QObject {
    Q_OBJECT

private slots:
    void cpuLoadCountsGuestTimeOnceAndIowaitAsIdle()
    {
        const FakeRoot root;
        root.write("proc/stat", "cpu 0 0 0 0\ncpu0 0 0 0 0 0 0 0 0 0 0\ncpu1 0 0 0 0\n");
        CollectorRig rig = startedOn<CpuLoadCollector>(root);
        root.write("proc/stat", "cpu 0 0 0 0\ncpu0 40 5 10 20 20 1 2 2 30 5\ncpu1 10 0 0 90\n");
        QCOMPARE(rig.read(1s), (Values{{"cpu/load", 35}, {"cpu/0/load", 60}, {"cpu/1/load", 10}}));
    }

    void meanCpuLoadDoesNotDependOnTheInterval_data()
    {
        QTest::addColumn<int>("milliseconds");
        for (const int interval : {1, 5, 10, 20, 45, 100})
            QTest::addRow("%d ms", interval) << interval;
    }

    void meanCpuLoadDoesNotDependOnTheInterval()
    {
        // The kernel rounds busy and idle time down to ticks, each by itself. This CPU is busy 10.3 % of the time.
        QFETCH(const int, milliseconds);
        const FakeRoot root;
        root.write("proc/stat", "cpu0 0 0 0 0\n");
        CollectorRig rig = startedOn<CpuLoadCollector>(root);
        rig.setInterval(1ms * milliseconds);
        Tally load;
        for (int now = milliseconds; now <= 3000; now += milliseconds) {
            root.write("proc/stat",
                       QString("cpu0 %1 0 0 %2\n").arg(now * 103 / 10'000).arg(now * 897 / 10'000).toUtf8());
            if (!rig.read(1ms * now).isEmpty())
                load.join(Tally::of(Kind::Level, rig.lastSamples().front().sample));
        }
        QVERIFY(load.covered > 2900ms);
        QVERIFY(load.samples >= 2000 / std::max(milliseconds, 10));
        COMPARE_NEAR(load.knownMean(), 10.3, 0.4);
    }

    void aCpuThatGoesOfflineIsAGapAndLeavesTheTotal()
    {
        const FakeRoot root;
        root.write("proc/stat", "cpu0 0 0 0 0\ncpu1 0 0 0 0\ncpu2 0 0 0 0\n");
        CollectorRig rig = startedOn<CpuLoadCollector>(root);
        root.write("proc/stat", "cpu0 20 0 0 80\ncpu2 60 0 0 40\n");
        QCOMPARE(rig.read(1s), (Values{{"cpu/load", 40}, {"cpu/0/load", 20}, {"cpu/2/load", 60}}));
        root.write("proc/stat", "cpu0 40 0 0 160\ncpu1 5 0 0 90000\ncpu2 120 0 0 80\n");
        QCOMPARE(rig.read(2s), (Values{{"cpu/load", 40}, {"cpu/0/load", 20}, {"cpu/2/load", 60}}));
    }

    void idleTimeThatStepsBackIsNoSpike()
    {
        const FakeRoot root;
        root.write("proc/stat", "cpu0 0 0 0 500 500\n");
        CollectorRig rig = startedOn<CpuLoadCollector>(root);
        root.write("proc/stat", "cpu0 10 0 0 509 490\n");
        QCOMPARE(rig.read(100ms).value("cpu/load"), 100.0);
        root.write("proc/stat", "cpu0 20 0 0 509 100\n");
        QVERIFY(rig.read(200ms).isEmpty());
    }

    void readsTheKernelsOwnCounts()
    {
        const FakeRoot root;
        root.write("proc/stat", "cpu0 0 0 0 0\nintr 100 1 2\nctxt 1000\nprocesses 7\n");
        root.write("proc/vmstat", "pgfault 50\n");
        CollectorRig rig = startedOn<KernelEventsCollector>(root);
        root.write("proc/stat", "cpu0 0 0 0 0\nintr 300 9 9\nctxt 1500\nprocesses 9\n");
        root.write("proc/vmstat", "pgfault 850\n");
        QCOMPARE(rig.read(2s), (Values{{"kernel/context-switches", 250},
                                       {"kernel/interrupts", 100},
                                       {"kernel/forks", 1},
                                       {"kernel/page-faults", 400}}));
    }

    void memoryUsedLeavesOutWhatIsAvailable()
    {
        const FakeRoot root;
        root.write("proc/meminfo", "MemTotal: 1000 kB\nMemFree: 100 kB\nMemAvailable: 600 kB\n");
        CollectorRig rig = startedOn<MemoryCollector>(root);
        QCOMPARE(rig.read(1s), (Values{{"memory/used", 409'600}, {"memory/available", 614'400}}));
    }

    void pressureComesFromTheTotalAndNotTheAverages()
    {
        const FakeRoot root;
        root.write("proc/pressure/cpu", "some avg10=9.00 avg60=9.00 avg300=9.00 total=1000000\nfull total=0\n");
        CollectorRig rig = startedOn<PressureCollector>(root);
        root.write("proc/pressure/cpu", "some avg10=9.00 avg60=9.00 avg300=9.00 total=1500000\nfull total=0\n");
        QCOMPARE(rig.read(2s), (Values{{"pressure/cpu/some", 25}}));
    }

    void diskTotalsCountEachByteOnce()
    {
        const FakeRoot root;
        root.write("sys/block/sda/device/model", "Disk\n");
        root.write("sys/block/dm-0/size", "1\n");
        root.write("proc/diskstats", diskRow("sda", 0, 0) + diskRow("sda1", 0, 0) + diskRow("dm-0", 0, 0));
        CollectorRig rig = startedOn<DiskCollector>(root);
        root.write("proc/diskstats", diskRow("sda", 2, 6) + diskRow("sda1", 2, 6) + diskRow("dm-0", 2, 6));
        QCOMPARE(
            rig.read(1s),
            (Values{{"disk/read", 1024}, {"disk/write", 3072}, {"disk/sda/read", 1024}, {"disk/sda/write", 3072}}));
    }

    void aDiskKeepsItsIdUnderAnotherKernelName()
    {
        QList<QStringList> ids;
        for (const QByteArray name : {"nvme0n1", "nvme1n1"}) {
            const FakeRoot root;
            root.write("sys/block/" + name + "/wwid", "eui.0025385b\n");
            root.write("sys/block/" + name + "/device/model", "Fast SSD 1TB  \n");
            root.write("proc/diskstats", diskRow(name, 0, 0));
            ids << startedOn<DiskCollector>(root).ids();
        }
        QCOMPARE(ids[0], ids[1]);
        QVERIFY(ids[0].at(2).startsWith("disk/fast-ssd-1tb-"));
    }

    void networkTotalsFollowPhysicalInterfacesAsTheyComeAndGo()
    {
        const FakeRoot root;
        root.write("sys/class/net/eth0/device/vendor", "1\n");
        root.write("proc/net/dev", "Inter-| Receive\n" + networkRow("lo", 0, 0) + networkRow("eth0", 0, 0));
        CollectorRig rig = startedOn<NetworkCollector>(root);

        root.write("sys/class/net/usb0/device/vendor", "1\n");
        root.write("proc/net/dev",
                   networkRow("lo", 999, 999) + networkRow("eth0", 100, 10) + networkRow("usb0", 5000, 0));
        const Values plugged = rig.read(1s);
        QCOMPARE(plugged.value("network/received"), 100.0);
        QCOMPARE(plugged.value("network/sent"), 10.0);
        QCOMPARE(plugged.value("network/lo/sent"), 999.0);

        root.write("proc/net/dev", networkRow("eth0", 200, 10) + networkRow("usb0", 5050, 0));
        QCOMPARE(rig.read(2s).value("network/received"), 150.0);
        root.write("proc/net/dev", networkRow("eth0", 300, 10));
        QVERIFY(!rig.read(3s).contains("network/received"));
        QCOMPARE(rig.read(4s).value("network/received", -1), 0.0);
    }

    void aMissingFileIsNamed()
    {
        const FakeRoot root;
        VERIFY_CONTAINS(startedOn<CpuLoadCollector>(root).problem(), "proc/stat cannot be read");
        root.write("proc/meminfo", "nonsense\n");
        VERIFY_CONTAINS(startedOn<MemoryCollector>(root).problem(), "proc/meminfo does not hold");
    }

    void aCapturedMachineIsDescribedByItsOwnFilesAlone()
    {
        const FakeRoot root;
        QCOMPARE(describeLinuxMachine(SysRoot(root.path())), Machine());
        root.write("proc/sys/kernel/hostname", "board\n");
        root.write("sys/firmware/devicetree/base/model", QByteArray("Some Board\0", 11));
        QCOMPARE(describeLinuxMachine(SysRoot(root.path())), (Machine{.hostName = "board", .model = "Some Board"}));
    }
};

const bool hasProcTest = registerTest<ProcTest>();

} // namespace countertop::test

#include "ProcTest.moc"
