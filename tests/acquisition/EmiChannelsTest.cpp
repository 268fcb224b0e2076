#include "acquisition/sources/power/emi/EmiFinder.h"
#include "tests/support/FakeWindows.h"
#include "tests/support/MachineRig.h"
#include "tests/support/TestMain.h"

namespace countertop::test {
namespace {

/// Meters given as "NAME=watts NAME=watts | NAME=watts", with a bar between devices. "broken" is a device too.
class MeteredPc {
public:
    explicit MeteredPc(const QString& devices)
    {
        for (const QString& device : devices.split('|', Qt::SkipEmptyParts)) {
            QStringList names;
            QList<double>& watts = m_watts.emplace_back();
            for (const QString& channel : device.split(' ', Qt::SkipEmptyParts)) {
                names << channel.section('=', 0, 0).replace('~', ' ');
                watts << channel.section('=', 1).toDouble();
            }
            windows.add(names == QStringList{"broken"} ? emiVersion2(names, 9) : emiVersion2(names));
        }
        advanceTo(0s);
    }

    void advanceTo(Duration time)
    {
        const double seconds = 1000 + toSeconds(time);
        for (qsizetype device = 0; device < m_watts.size(); ++device)
            windows.drivers[device].replies[getEmiMeasurement] = emiMeasurement(m_watts[device], seconds, seconds);
    }

    MachineRig rig(EmiSurroundings surroundings = {})
    {
        return MachineRig(std::make_unique<EmiFinder>(windows.devices(), windows.opener(), surroundings));
    }

    Values read(MachineRig& rig, Duration time)
    {
        advanceTo(time);
        return rig.read(time);
    }

    FakeWindows windows;

private:
    QList<QList<double>> m_watts;
};

/// Such as "cpu=a+b gpu=c".
QString powerTotalsOf(const MachineRig& rig)
{
    QStringList totals;
    for (const std::string name : {"system", "cpu", "gpu", "dram"}) {
        if (const QStringList parts = rig.partsOf("power/" + name); !parts.isEmpty())
            totals << QString::fromStdString(name) + '=' + parts.join('+');
    }
    return totals.join(' ');
}

std::string containerOf(const MachineRig& rig, const std::string& id)
{
    return rig.counter(id).containedIn.value_or(CounterId()).text();
}

} // namespace

class EmiChannelsTest : public QObject {
    Q_OBJECT

private slots:
    void noJouleCountsTwice_data()
    {
        QTest::addColumn<QString>("devices");
        QTest::addColumn<QString>("totals");
        QTest::newRow("Intel") << "RAPL_Package0_PKG=45 RAPL_Package0_DRAM=3 RAPL_Package0_PP0=36 RAPL_Package0_PP1=5"
                               << "cpu=rapl/package-0 gpu=rapl/package-0/uncore dram=rapl/package-0/dram";
        QTest::newRow("Intel, partly metered")
            << "RAPL_Package0_PKG=45 RAPL_Package0_DRAM=0 RAPL_Package0_PP0=36 RAPL_Package0_PP1=0"
            << "cpu=rapl/package-0";
        QTest::newRow("any package, any case")
            << "rapl_package1_pkg=1 | RAPL_PACKAGE12_PKG=1" << "cpu=rapl/package-1+rapl/package-12";
        QTest::newRow("a silent package stays a part")
            << "RAPL_Package0_PKG=1 | RAPL_Package1_PKG=0" << "cpu=rapl/package-0+rapl/package-1";
        QTest::newRow("a package twice") << "RAPL_Package0_PKG=9 | RAPL_Package0_PKG=9" << "cpu=rapl/package-0";
        QTest::newRow("AMD") << "RAPL_Package0_Core1_CORE=7 | RAPL_Package0_Core0_CORE=7 RAPL_Package0_PKG=154"
                             << "cpu=rapl/package-0";
        QTest::newRow("cores alone") << "RAPL_Package0_Core1_CORE=7 | RAPL_Package0_PP0=7" << "";
        QTest::newRow("AMD laptop") << "RAPL_Package0_PKG=20 | Apu~Energy=20 CPU~Power=9 GPU~Power=4 System~Power=30"
                                    << "cpu=rapl/package-0";
        QTest::newRow("Snapdragon") << "SYS=29 CPU_CLUSTER_0=4 CPU_CLUSTER_1=5 GPU=2 PSU_USB=29 USBC_TOTAL=29 SOC=12"
                                    << "system=emi/sys cpu=emi/cpu-cluster-0+emi/cpu-cluster-1 gpu=emi/gpu";
        QTest::newRow("Snapdragon without SYS") << "SYS=0 CPU_CLUSTER_0=4" << "cpu=emi/cpu-cluster-0";
        QTest::newRow("a bare name is the whole") << "GPU_TOP=1 | GPU=3 | CPU_A=1 | CPU_A_1=1 | CPU_B=1 | WIFI=1"
                                                  << "cpu=emi/cpu-a+emi/cpu-b gpu=emi/gpu";
        QTest::newRow("rails beside a package") << "CPU=8 | GPU=3 | RAPL_Package0_PKG=12" << "cpu=rapl/package-0";
        QTest::newRow("a part may be missing") << "CPU_A=1 | broken | GPU=2" << "gpu=emi/gpu";
        QTest::newRow("unknown names") << "CPUX=1 MEMORY=2 RAPL_Package0_PKG_X=3 RAPL_Package_PKG=4" << "";
    }

    void noJouleCountsTwice()
    {
        QFETCH(const QString, devices);
        QFETCH(const QString, totals);
        MeteredPc pc(devices);
        const MachineRig rig = pc.rig();
        QCOMPARE(powerTotalsOf(rig), totals);
        QCOMPARE(rig.ids().size(), devices.count('='));
    }

    void theRestOfTheMachineBearsOnTheTotals()
    {
        MeteredPc server("RAPL_Package0_PKG=90 RAPL_Package0_DRAM=9 | broken");
        QCOMPARE(powerTotalsOf(server.rig({.packageCount = 2})), "");
        QCOMPARE(powerTotalsOf(server.rig({.packageCount = 1})), "cpu=rapl/package-0 dram=rapl/package-0/dram");
        MeteredPc laptop("GPU=30");
        QCOMPARE(powerTotalsOf(laptop.rig({.hasOtherGpuMeter = true})), "");
    }

    void containmentReachesAcrossDevices()
    {
        MeteredPc pc("RAPL_Package0_Core15_CORE=7 RAPL_Package1_PP0=1 GPU_TOP=1 CPU_CLUSTER_0=1 PSU_USB=1 | "
                     "RAPL_Package0_PKG=154 RAPL_Package0_PP1=1 RAPL_Package0_DRAM=1 GPU=1 SYS=1");
        const MachineRig rig = pc.rig();
        QCOMPARE(rig.counter("rapl/package-0/core-15").name.english(), "Package 0 core 15");
        QCOMPARE(containerOf(rig, "rapl/package-0/core-15"), "rapl/package-0");
        QCOMPARE(containerOf(rig, "rapl/package-0/uncore"), "rapl/package-0");
        QCOMPARE(containerOf(rig, "emi/gpu-top"), "emi/gpu");
        QCOMPARE(containerOf(rig, "emi/cpu-cluster-0"), "emi/sys");
        for (const char* outermost : {"rapl/package-0/dram", "rapl/package-1/core", "emi/psu-usb", "emi/sys"})
            QCOMPARE(containerOf(rig, outermost), "");
    }

    void noRailLiesInItself()
    {
        MeteredPc pc("CPU_=1 CPU=3");
        QCOMPARE(containerOf(pc.rig(), "emi/cpu"), "");
    }

    void readsEveryChannelOfEveryDevice()
    {
        MeteredPc pc("RAPL_Package0_PKG=45 RAPL_Package0_PP1=0 | broken | WIFI=0.9 WIFI=1.8 =9");
        MachineRig rig = pc.rig();
        pc.read(rig, 0s);
        QCOMPARE(pc.read(rig, 1s),
                 (Values{{"rapl/package-0", 45}, {"emi/wifi", 0.9}, {"emi/wifi-2", 1.8}, {"emi/channel", 9}}));
        QCOMPARE(rig.problemOf("emi"), "");
        rig.selectAll(false);
        QVERIFY(std::ranges::none_of(pc.windows.drivers, &FakeDriver::isOpen));
    }

    void aBadReplyIsAGapUntilTheDeviceIsOpenedAgain()
    {
        MeteredPc pc("CPU=9 GPU=18 | WIFI=45");
        MachineRig rig = pc.rig();
        FakeDriver& driver = pc.windows.drivers.front();
        const Values spared{{"emi/wifi", 45}};
        pc.read(rig, 0s);
        pc.advanceTo(100ms);
        driver.replies[getEmiMeasurement].truncate(16);
        QCOMPARE(rig.read(100ms), spared);
        QCOMPARE(pc.read(rig, 600ms), spared);
        QVERIFY(!driver.isOpen);

        driver.error = Win32Error{21};
        QCOMPARE(pc.read(rig, 1200ms), spared);
        driver.error = Win32Error::None;
        QCOMPARE(pc.read(rig, 2400ms), spared);
        QCOMPARE(pc.read(rig, 2500ms), (Values{{"emi/cpu", 9}, {"emi/gpu", 18}, {"emi/wifi", 45}}));
    }

    void otherChannelsOrNewLifeAskForARescan()
    {
        MeteredPc pc("CPU=9 GPU=0");
        FakeDriver& driver = pc.windows.drivers.front();
        const Discovery found = EmiFinder(pc.windows.devices(), pc.windows.opener(), {}).discover();
        Collector& meter = *found.parts.at(0);
        SampleSink sink(2);
        sink.select({true, true});
        const auto asksAt = [&](Duration time) {
            sink.clear();
            meter.sample(at(time), sink);
            return sink.takeRescanWish();
        };
        QVERIFY(!asksAt(0s));
        driver.replies[getEmiMeasurement] = emiMeasurement({9, 1}, 1001, 1001);
        QVERIFY(asksAt(1s));
        QVERIFY(!asksAt(2s));

        meter.select({false, false});
        driver.replies.insert(emiVersion2({"GPU", "CPU"}));
        QVERIFY(asksAt(3s));
        driver.replies[getEmiMeasurement] = emiMeasurement({9, 1}, 1005, 1005);
        QVERIFY(asksAt(5s));
        QVERIFY(sink.entries().empty());
    }

    void saysWhyThereIsNoMeter()
    {
        VERIFY_CONTAINS(MeteredPc("").rig().problemOf("emi"), "no energy meter");
        VERIFY_CONTAINS(MeteredPc("broken").rig().problemOf("emi"), "broken at byte 88");
        MeteredPc locked("SYS=9");
        locked.windows.drivers.front().error = Win32Error::AccessDenied;
        VERIFY_CONTAINS(locked.rig().problemOf("emi"), "denies access");
    }

    void aDenialFallsBackToThePerformanceCountersAlone()
    {
        MeteredPc pc("SYS=1 | GPU=1");
        auto& energy = pc.windows.counters[R"(\Energy Meter(*)\Energy)"];
        auto& time = pc.windows.counters[R"(\Energy Meter(*)\Time)"];
        energy = {{"sys", 1e9}, {"gpu", 1e9}, {"cpu_cluster_0", 1e9}, {"_Total", 3e9}};
        time = {{"gpu", 7000}, {"sys", 7000}, {"cpu_cluster_0", 7000}, {"_Total", 0}};
        QCOMPARE(pc.rig().ids(), (QStringList{"emi/sys", "emi/gpu"}));

        pc.windows.drivers.front().error = Win32Error::AccessDenied;
        MachineRig rig = pc.rig();
        QCOMPARE(rig.ids(), (QStringList{"emi/sys", "emi/gpu", "emi/cpu-cluster-0"}));
        QCOMPARE(rig.problemOf("emi"), "");
        rig.read(0s);
        energy = {{"gpu", 3.5e9}, {"sys", 6e9}, {"cpu_cluster_0", std::nullopt}};
        time = {{"gpu", 8000}, {"sys", 8000}, {"cpu_cluster_0", 8000}};
        QCOMPARE(rig.read(1s), (Values{{"emi/gpu", 9}, {"emi/sys", 18}}));
    }
};

const bool hasEmiChannelsTest = registerTest<EmiChannelsTest>();

} // namespace countertop::test

#include "EmiChannelsTest.moc"
