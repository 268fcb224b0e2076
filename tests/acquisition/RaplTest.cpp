#include "acquisition/sources/cpu/perf/PerfGroup.h"
#include "acquisition/sources/power/rapl/RaplCollector.h"
#include "tests/support/MachineRig.h"
#include "tests/support/TestMain.h"

#include <thread>

namespace countertop::test {
namespace {

constexpr std::uint64_t usualRange = 262'143'328'850;

CollectorRig raplOn(const FakeRoot& root)
{
    return CollectorRig(std::make_unique<RaplCollector>(SysRoot(root.path())));
}

} // namespace

class RaplTest : public QObject {
    Q_OBJECT

private slots:
    void readsTwentyWattsThroughAWrap()
    {
        const FakeRoot root;
        const std::uint64_t start = usualRange - 5'000'000;
        root.addRaplZone("intel-rapl:0", "package-0", start, usualRange);
        CollectorRig rig = raplOn(root);
        QVERIFY(rig.read(0ms).isEmpty());
        for (std::uint64_t tick = 1; tick <= 6; ++tick) {
            root.setRaplEnergy("intel-rapl:0", (start + tick * 2'000'000) % usualRange);
            QCOMPARE(rig.read(100ms * tick).value("rapl/package-0"), 20.0);
        }
    }

    void aResetOrGarbageIsAGap()
    {
        const FakeRoot root;
        root.addRaplZone("intel-rapl:0", "package-0", 9'000'000, usualRange);
        CollectorRig rig = raplOn(root);
        rig.read(0s);
        root.setRaplEnergy("intel-rapl:0", 1'000'000);
        QVERIFY(rig.read(1s).isEmpty());
        root.setRaplEnergy("intel-rapl:0", 4'000'000);
        QCOMPARE(rig.read(2s), (Values{{"rapl/package-0", 3}}));
        root.write("sys/class/powercap/intel-rapl:0/energy_uj", "error\n");
        QVERIFY(rig.read(3s).isEmpty());
    }

    void followsAFileThatIsReplaced()
    {
        const FakeRoot root;
        root.addRaplZone("intel-rapl:0", "package-0", 0, usualRange);
        CollectorRig rig = raplOn(root);
        rig.read(0s);
        root.write("next", "7000000\n");
        std::filesystem::rename(root.path() / "next", root.path() / "sys/class/powercap/intel-rapl:0/energy_uj");
        QCOMPARE(rig.read(1s), (Values{{"rapl/package-0", 7}}));
    }

    void namesZonesByWhatTheyAreAndEachOnce()
    {
        const FakeRoot root;
        root.addRaplZone("intel-rapl:0", "package-1", 0, usualRange);
        root.addRaplZone("intel-rapl:0:0", "core", 0, usualRange);
        root.addRaplZone("intel-rapl:1", "package-0", 0, usualRange);
        root.addRaplZone("intel-rapl-mmio:0", "package-0", 0, usualRange);
        root.addRaplZone("intel-rapl-mmio:0:0", "dram", 0, usualRange);
        CollectorRig rig = raplOn(root);
        QCOMPARE(rig.ids(),
                 (QStringList{"rapl/package-0", "rapl/package-0/dram", "rapl/package-1", "rapl/package-1/core"}));
        QCOMPARE(rig.counter("rapl/package-1/core").containedIn, CounterId("rapl/package-1"));
        QCOMPARE(rig.counter("rapl/package-1/core").role, Role::None);
        QVERIFY(!rig.counter("rapl/package-0/dram").containedIn);

        rig.read(0s);
        root.setRaplEnergy("intel-rapl:1", 8'000'000);
        QCOMPARE(rig.read(1s).value("rapl/package-0"), 8.0);
    }

    void countsAnAmdSocketOnceAndIntelDiesEach()
    {
        const FakeRoot root;
        root.addRaplZone("intel-rapl:0", "package-0-die-0", 0, usualRange);
        root.addRaplZone("intel-rapl:1", "package-0-die-1", 0, usualRange);
        root.write("proc/cpuinfo", "vendor_id\t: GenuineIntel\n");
        QCOMPARE(raplOn(root).ids(), (QStringList{"rapl/package-0-die-0", "rapl/package-0-die-1"}));
        root.write("proc/cpuinfo", "vendor_id\t: AuthenticAMD\n");
        QCOMPARE(raplOn(root).ids(), QStringList{"rapl/package-0"});
    }

    void passesOverAPlatformZoneThatStaysBelowThePackage()
    {
        const FakeRoot root;
        root.addRaplZone("intel-rapl:0", "package-0", 0, usualRange);
        root.addRaplZone("intel-rapl:1", "psys", 0, usualRange);
        QCOMPARE(raplOn(root).counter("rapl/psys").role, Role::PlatformPower);

        const std::jthread package([&](const std::stop_token& stop) {
            for (std::uint64_t energy = 0; !stop.stop_requested(); energy += 10)
                root.setRaplEnergy("intel-rapl:0", energy);
        });
        QTRY_COMPARE(raplOn(root).counter("rapl/psys").role, Role::None);
    }

    void totalsOfTwoSocketsCountNoJouleTwice()
    {
        const FakeRoot root;
        for (const QString socket : {"0", "1"}) {
            root.addRaplZone("intel-rapl:" + socket, "package-" + socket.toUtf8(), 0, usualRange);
            root.addRaplZone("intel-rapl:" + socket + ":0", "core", 0, usualRange);
            root.addRaplZone("intel-rapl:" + socket + ":1", "dram", 0, usualRange);
        }
        root.addRaplZone("intel-rapl-mmio:0", "package-0", 0, usualRange);
        root.writeAll("sys/class/powercap/intel-rapl:0",
                      "enabled=1 constraint_0_name=long_term constraint_0_power_limit_uw=125000000");
        MachineRig rig(root);
        QCOMPARE(rig.partsOf("power/cpu"), (QStringList{"rapl/package-0", "rapl/package-1"}));
        QCOMPARE(rig.partsOf("power/dram"), (QStringList{"rapl/package-0/dram", "rapl/package-1/dram"}));
        QCOMPARE(rig.partsOf("power/system"), QStringList());
        QCOMPARE(rig.levels().value("rapl/package-0/cap"), 125.0);
    }

    void thePerfPmuStandsInForPowercapUnderTheSameIds()
    {
        // The software clock, at 20 nJ a nanosecond, is a package of 20 W.
        if (!openPerfEvent({1, 0}, 0).isOpen())
            QSKIP("This needs permission to count the whole machine's events.");
        const FakeRoot root;
        root.writeAll("sys/bus/event_source/devices/power",
                      "type=1 cpumask=0 events/energy-pkg=event=0x00 events/energy-pkg.scale=2e-8 "
                      "events/energy-pkg.unit=Joules events/energy-ram=event=0x09 events/energy-gpu=event=0xFF");
        root.writeAll("sys/devices/system/cpu/cpu0/topology", "physical_package_id=3");
        MachineRig rig(std::make_unique<RaplCollector>(SysRoot(root.path(), true)));
        QCOMPARE(rig.ids(), (QStringList{"rapl/package-3", "rapl/package-3/dram"}));
        rig.readAt(BootClock::now());
        rig.readAt(BootClock::now());
        std::this_thread::sleep_for(300ms);
        COMPARE_NEAR(rig.readAt(BootClock::now()).value("rapl/package-3"), 20, 2);
    }

    void saysWhyThereIsNone()
    {
        const FakeRoot root;
        QVERIFY(raplOn(root).ids().isEmpty());
        VERIFY_CONTAINS(raplOn(root).problem(), "modprobe");
    }
};

const bool hasRaplTest = registerTest<RaplTest>();

} // namespace countertop::test

#include "RaplTest.moc"
