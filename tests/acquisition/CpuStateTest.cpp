#include "tests/support/MachineRig.h"
#include "tests/support/TestMain.h"

namespace countertop::test {
namespace {

QString cpuFolder(int cpu)
{
    return QString("sys/devices/system/cpu/cpu%1").arg(cpu);
}

} // namespace

class CpuStateTest : public QObject {
    Q_OBJECT

private slots:
    void theMeanClockWeighsEachCpu()
    {
        const FakeRoot root;
        root.writeAll("sys/devices/system/cpu/cpufreq/policy0", "affected_cpus=0-2 scaling_cur_freq=1000000");
        root.writeAll("sys/devices/system/cpu/cpufreq/policy3", "affected_cpus=3 scaling_cur_freq=3000000");
        root.writeAll("sys/devices/system/cpu/cpufreq/policy4", "affected_cpus= scaling_cur_freq=");
        MachineRig rig(root);
        QCOMPARE(rig.levels(), (Values{{"cpu/clock", 1.5e9}, {"cpu/0/clock", 1e9}, {"cpu/3/clock", 3e9}}));
        root.writeAll("sys/devices/system/cpu/cpufreq/policy3", "scaling_cur_freq=<unknown>");
        QCOMPARE(rig.read(2s), (Values{{"cpu/clock", 1e9}, {"cpu/0/clock", 1e9}}));
    }

    void hundredsOfClocksShareAFewThreads()
    {
        constexpr int cpus = 481;
        const FakeRoot root;
        Values expected{{"cpu/clock", 1240e6}};
        for (int cpu = 0; cpu < cpus; ++cpu) {
            root.writeAll(QString("sys/devices/system/cpu/cpufreq/policy%1").arg(cpu),
                          "scaling_cur_freq=" + QString::number((1000 + cpu) * 1000));
            expected[QString("cpu/%1/clock").arg(cpu)] = (1000 + cpu) * 1e6;
        }
        QCOMPARE(MachineRig(root).levels(), expected);
        QVERIFY(takeInventory(linuxHardware(root.path())).collectors.size() <= 33);
    }

    void idleResidencyIsTheMeanOfTheOnlineCpus()
    {
        const FakeRoot root;
        for (const int cpu : {0, 1, 2})
            root.writeAll(cpuFolder(cpu) + "/cpuidle/state1", "name=C6 time=1000");
        root.writeAll(cpuFolder(2), "online=0");
        MachineRig rig(root);
        rig.read(0s);
        root.writeAll(cpuFolder(0) + "/cpuidle/state1", "time=901000");
        root.writeAll(cpuFolder(1) + "/cpuidle/state1", "time=301000");
        QCOMPARE(rig.read(1s), (Values{{"cpu/idle/c6", 60}}));
    }

    void aPackagesThrottlingCountsOnceThoughEachCpuRepeatsIt()
    {
        const FakeRoot root;
        const auto setAll = [&](const QString& files) {
            for (const int cpu : {0, 1})
                root.writeAll(cpuFolder(cpu) + "/thermal_throttle", files);
        };
        for (const int cpu : {0, 1})
            root.writeAll(cpuFolder(cpu) + "/topology", "physical_package_id=0 core_id=0");
        setAll("package_throttle_count=0 package_throttle_total_time_ms=0 core_throttle_count=0");
        MachineRig rig(root);
        rig.read(0s);
        setAll("package_throttle_count=3 package_throttle_total_time_ms=250 core_throttle_count=2");
        QCOMPARE(rig.read(1s),
                 (Values{{"throttle/package-0", 25}, {"throttle/package-0/events", 3}, {"throttle/cores/events", 2}}));
    }
};

const bool hasCpuStateTest = registerTest<CpuStateTest>();

} // namespace countertop::test

#include "CpuStateTest.moc"
