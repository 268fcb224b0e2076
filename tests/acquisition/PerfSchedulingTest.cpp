#include "tests/support/PerfRig.h"
#include "tests/support/PerfStandIn.h"
#include "tests/support/TestMain.h"

#include <sys/wait.h>

#include <numeric>

namespace countertop::test {
namespace {

constexpr int standInProcess = 500;
constexpr EventScope standInScope{EventScope::Type::Process, ProcessId{standInProcess}};

void addStandInProcess(const FakeRoot& root)
{
    root.write("proc/500/stat", "500 (a) b) S 1 0 0 0 0 0 0 0 0 0 0 0 0 0 20 0 1 0\n");
    root.write("proc/500/task/500/children", "");
}

/// One core PMU.
StandInKernel plainPmuKernel(const FakeRoot& root, int cpus, StandInPmu pmu)
{
    setOnlineCpus(root, cpus);
    addPmuFolder(root, "cpu", "type=4");
    addStandInProcess(root);
    pmu.cpus.resize(cpus);
    std::iota(pmu.cpus.begin(), pmu.cpus.end(), 0);
    return {{pmu}};
}

/// CPU 0 is of one type and CPU 1 of another.
StandInKernel hybridKernel(const FakeRoot& root, bool isOldArm)
{
    setOnlineCpus(root, 2);
    addStandInProcess(root);
    const QString events = isOldArm ? " format/event=config:0-15 events/inst_retired=event=0x08" : "";
    addPmuFolder(root, isOldArm ? "armv8_cortex_a55" : "cpu_core",
                 (isOldArm ? "type=8 cpus=0" : "type=4 cpus=0") + events);
    addPmuFolder(root, isOldArm ? "armv8_cortex_a76" : "cpu_atom", "type=9 cpus=1" + events);
    return {{{.type = isOldArm ? 8U : 4U, .cpus = {0}, .counters = 2}, {.type = 9, .cpus = {1}, .counters = 2}},
            !isOldArm};
}

/// The codes in each group that is open, such as "0+1".
QStringList openPerfGroups(const PerfStandIn& kernel)
{
    QMap<int, QStringList> members;
    for (const StandInEvent& event : kernel.openEvents())
        members[event.leader] << QString::number(event.config);
    QStringList groups;
    for (QStringList& group : members) {
        group.sort();
        groups << group.join('+');
    }
    groups.sort();
    return groups;
}

Values eachCounting(const QStringList& events, double amount)
{
    Values values;
    for (const QString& event : events)
        values[event] = amount;
    return values;
}

} // namespace

/// On the stand-in, every event happens once a microsecond.
class PerfSchedulingTest : public QObject {
    Q_OBJECT

private slots:
    void readyGroupsHoldTheirEvents()
    {
        const FakeRoot root;
        const PerfStandIn kernel(plainPmuKernel(root, 1, {}));
        QMap<QString, QStringList> sets;
        const QMap<QString, Counter> counters = PerfRig(root, {{"perf/cycles:u"}, standInScope}).counters();
        for (const QString& event : counters.keys()) {
            for (const std::string& set : counters[event].sets)
                sets[QString::fromStdString(set)] << event;
        }
        QCOMPARE(sets.keys(), QStringList({"branches", "caches", "ipc", "scheduler", "stalls", "tlb"}));
        QCOMPARE(sets["ipc"], QStringList({"cycles", "instructions"}));
        QCOMPARE(sets["stalls"], QStringList({"cycles", "stalled-cycles-backend", "stalled-cycles-frontend"}));
        QCOMPARE(sets["scheduler"],
                 QStringList({"cgroup-switches", "context-switches", "cpu-migrations", "task-clock"}));
    }

    void theEventsOfARatioShareAGroup()
    {
        const FakeRoot root;
        const PerfStandIn kernel(plainPmuKernel(root, 1, {}));
        PerfRig rig(root, {{"perf/cycles:u", "perf/instructions:u", "perf/cycles:k"}});
        rig.select({"cycles", "instructions", "branches", "branch-misses", "ref-cycles"});
        QCOMPARE(openPerfGroups(kernel), QStringList({"0+1", "4+5", "9"}));
        rig.select({"cycles:u", "instructions:u", "cycles:k"});
        QCOMPARE(openPerfGroups(kernel), QStringList({"0", "0+1"}));
        rig.select({});
        QVERIFY(kernel.openEvents().empty());
    }

    void aGroupThatWouldNeverRunIsSplit_data()
    {
        QTest::addColumn<int>("counters");
        QTest::addColumn<int>("heldByWatchdog");
        QTest::addColumn<QStringList>("groups");
        QTest::newRow("it fits") << 4 << 0 << QStringList{"0+1+7+8"};
        QTest::newRow("it is refused") << 3 << 0 << QStringList{"0+1", "7+8"};
        QTest::newRow("it would open and wait") << 4 << 1 << QStringList{"0+1", "7+8"};
        QTest::newRow("not even a ratio fits") << 2 << 1 << QStringList{"0", "1", "7", "8"};
    }

    void aGroupThatWouldNeverRunIsSplit()
    {
        QFETCH(const int, counters);
        QFETCH(const int, heldByWatchdog);
        QFETCH(const QStringList, groups);
        const QStringList events{"instructions", "cycles", "stalled-cycles-frontend", "stalled-cycles-backend"};
        for (const EventScope scope : {EventScope(), standInScope}) {
            const FakeRoot root;
            const PerfStandIn kernel(plainPmuKernel(root, 1, {.counters = counters, .heldByWatchdog = heldByWatchdog}));
            PerfRig rig(root, {{}, scope});
            rig.select(events);
            QCOMPARE(openPerfGroups(kernel), groups);
            kernel.run(0, 1200us, standInProcess);
            QCOMPARE(rig.read(), eachCounting(events, 1200));
            QCOMPARE(rig.estimates(), groups.size() > 1 ? events : QStringList());
        }
    }

    void anEventWithoutATurnIsAGapAndASleepingProcessIsZero()
    {
        const FakeRoot root;
        const PerfStandIn kernel(plainPmuKernel(root, 1, {}));
        PerfRig rig(root, {{"perf/cycles:pid=500"}});
        rig.select({"cycles", "cycles:pid=500", "page-faults"});
        kernel.run(0, 100us);
        QCOMPARE(rig.read(), Values({{"cycles", 100}, {"cycles:pid=500", 0}, {"page-faults", 100}}));
        kernel.setStarved(true);
        kernel.run(0, 100us, standInProcess);
        QCOMPARE(rig.read(), Values({{"page-faults", 100}}));
        kernel.setStarved(false);
        kernel.run(0, 100us, standInProcess);
        QCOMPARE(rig.read(), eachCounting({"cycles", "cycles:pid=500", "page-faults"}, 100));
        QVERIFY(rig.estimates().isEmpty());
    }

    void slotsAreThoseThatThePmuReallyGives()
    {
        const FakeRoot root;
        const PerfStandIn kernel(
            plainPmuKernel(root, 2, {.counters = 4, .heldByWatchdog = 1, .hasCycleCounter = true}));
        const QMap<QString, Counter> counters = PerfRig(root, {{"perf/r11"}}).counters();
        QCOMPARE(counters["cycles"].slotNeed, std::optional(SlotNeed{4, 0b1111}));
        QCOMPARE(counters["instructions"].slotNeed, std::optional(SlotNeed{4, 0b0111}));
        QCOMPARE(counters["r11"].slotNeed, counters["instructions"].slotNeed);
        QCOMPARE(counters["r11"].slotPool, counters["cycles"].slotPool);
        QVERIFY(!counters["page-faults"].slotNeed);
    }

    void bothTypesOfCoreAreAddedAndNotScaled_data()
    {
        QTest::addColumn<bool>("isOldArm");
        QTest::addColumn<QString>("ofOneType");
        QTest::newRow("Intel") << false << "cpu_atom/config=0xc0/";
        QTest::newRow("Arm before Linux 6.6") << true << "armv8_cortex_a76/inst_retired/";
    }

    void bothTypesOfCoreAreAddedAndNotScaled()
    {
        QFETCH(const bool, isOldArm);
        QFETCH(const QString, ofOneType);
        for (const EventScope scope : {EventScope(), standInScope}) {
            const FakeRoot root;
            const PerfStandIn kernel(hybridKernel(root, isOldArm));
            PerfRig rig(root, {{"perf/" + ofOneType.toStdString()}, scope});
            rig.select({"instructions", ofOneType});
            kernel.run(0, 700us, standInProcess);
            kernel.run(1, 300us, standInProcess);
            QCOMPARE(rig.read(), Values({{"instructions", 1000}, {ofOneType, 300}}));
            QVERIFY(rig.estimates().isEmpty());
            if (scope == standInScope) {
                kernel.run(0, 500us, standInProcess);
                QCOMPARE(rig.read(), Values({{"instructions", 500}, {ofOneType, 0}}));
            }
        }
    }

    void aProcessThatTakesTurnsOnBothTypesOfCoreIsEstimated()
    {
        const FakeRoot root;
        const PerfStandIn kernel(hybridKernel(root, false));
        PerfRig rig(root, {{}, standInScope});
        const QStringList events{"instructions", "cycles", "branches", "branch-misses"};
        rig.select(events);
        kernel.run(0, 600us, standInProcess);
        kernel.run(1, 400us, standInProcess);
        QCOMPARE(rig.read(), eachCounting(events, 1000));
        QCOMPARE(rig.estimates(), events);
    }

    void anOfflineCpuAddsNothingAndIsAGapOnItsOwn()
    {
        const FakeRoot root;
        const PerfStandIn kernel(plainPmuKernel(root, 2, {}));
        PerfRig rig(root, {{"perf/cycles:cpu=1"}});
        rig.select({"cycles", "cycles:cpu=1"});
        const auto runAndRead = [&] {
            kernel.run(0, 100us);
            kernel.run(1, 100us);
            return rig.read(2s);
        };
        QCOMPARE(runAndRead(), Values({{"cycles", 200}, {"cycles:cpu=1", 100}}));
        kernel.setOnline(1, false);
        QCOMPARE(runAndRead(), Values());
        QCOMPARE(runAndRead(), Values({{"cycles", 100}}));
        kernel.setOnline(1, true);
        QCOMPARE(runAndRead(), Values());
        QCOMPARE(runAndRead(), Values({{"cycles", 200}, {"cycles:cpu=1", 100}}));
    }

    void discoveryOpensNoMoreOnALargeMachine()
    {
        const auto openingsOn = [](int cpus) {
            const FakeRoot root;
            const PerfStandIn kernel(plainPmuKernel(root, cpus, {}));
            return PerfRig(root).counters().contains("cycles") ? kernel.openings() : -cpus;
        };
        QCOMPARE(openingsOn(480), openingsOn(2));
    }

    void aLowLimitOnOpenFilesIsAProblemOrAGapButNoLowSum_data()
    {
        QTest::addColumn<int>("hardLimit");
        QTest::addColumn<QString>("expected");
        QTest::newRow("the soft limit is raised") << 2048 << "branches=480 cycles=480 ";
        QTest::newRow("one of two fits") << 1000 << "cycles=480 These events need 960 open files";
        QTest::newRow("none fits") << 400 << "These events need 480 open files";
    }

    void aLowLimitOnOpenFilesIsAProblemOrAGapButNoLowSum()
    {
        QFETCH(const int, hardLimit);
        QFETCH(const QString, expected);
        const FakeRoot root;
        const StandInKernel hardware = plainPmuKernel(root, 480, {});
        // A hard limit cannot be raised again, so a child lowers its own.
        const pid_t child = ::fork();
        if (child == 0) {
            const rlimit limit{256, static_cast<rlim_t>(hardLimit)};
            ::setrlimit(RLIMIT_NOFILE, &limit);
            const PerfStandIn kernel(hardware);
            PerfRig rig(root, {{"perf/cycles", "perf/branches"}});
            rig.select({"cycles", "branches"});
            for (int cpu = 0; cpu < 480; ++cpu)
                kernel.run(cpu, 1us);
            QString outcome;
            const Values values = rig.read();
            for (const QString& event : values.keys())
                outcome += QString("%1=%2 ").arg(event).arg(values[event]);
            root.write("outcome", (outcome + rig.refusal().section(',', 0, 0)).toUtf8());
            ::_exit(0);
        }
        ::waitpid(child, nullptr, 0);
        QCOMPARE(root.read("outcome"), expected);
    }
};

const bool hasPerfSchedulingTest = registerTest<PerfSchedulingTest>();

} // namespace countertop::test

#include "PerfSchedulingTest.moc"
