#include "acquisition/Collectors.h"
#include "acquisition/sampling/Inventory.h"
#include "acquisition/sources/cpu/netburst/NetburstFinder.h"
#include "tests/support/CollectorRig.h"
#include "tests/support/Pentium4Machine.h"
#include "tests/support/RawEventStandIn.h"
#include "tests/support/TestMain.h"

namespace countertop::test {
namespace {

using OpenedEvents = std::vector<RawEventStandIn::Opened>;

// As libpfm4 4.13 encodes them.
constexpr std::uint64_t instructionsConfig = 0x4c00020f00039000;
constexpr std::uint64_t taggedSingleConfig = 0x2100003f00033000;
constexpr std::uint64_t executionConfig = 0x4800020f0003b000;
constexpr std::uint64_t pageWalkConfig = 0x1000020f00039000;
constexpr std::uint64_t replayConfig = 0x4a00020f0003b000;
constexpr std::uint64_t mobReplayConfig = 0x0e00600f00035000;

Discovery discoverPentiumEvents(const Pentium4Machine& machine, const QString& spellings, bool isThisMachine = true)
{
    Wishes wishes;
    for (const QString& spelling : spellings.split(' '))
        wishes.ids.push_back("perf/" + spelling.toStdString());
    return NetburstFinder(SysRoot(machine.root.path(), isThisMachine), wishes).discover();
}

CollectorRig pentiumPerfRig(const Pentium4Machine& machine, const QString& spellings)
{
    return CollectorRig(std::move(discoverPentiumEvents(machine, spellings).parts.at(0)));
}

QString firstRefusalOf(const Discovery& found)
{
    return found.refusals.empty() ? QString() : inEnglish(found.refusals.front().problem);
}

} // namespace

class NetburstPerfTest : public QObject {
    Q_OBJECT

private slots:
    void countsOnEveryThreadAndMarksEstimates()
    {
        const RawEventStandIn kernel;
        const Pentium4Machine machine({.threads = 2});
        const QString id = "perf/instr_retired:NBOGUSNTAG:u";
        CollectorRig rig = pentiumPerfRig(machine, id.mid(5));
        QVERIFY(kernel.opened() ==
                (OpenedEvents{{instructionsConfig, false, true, -1, 0}, {instructionsConfig, false, true, -1, 1}}));
        QVERIFY(rig.counter(id).isWished);
        QVERIFY(rig.counter(id).slotNeed == (SlotNeed{9, 1U << 12U | 1U << 13U | 1U << 16U}));

        // A group's read is: the number of events, the times enabled and running, the counts.
        kernel.answer(instructionsConfig, {1, 100, 100, 7});
        rig.read(1s);
        kernel.answer(instructionsConfig, {1, 1100, 1100, 507});
        QCOMPARE(rig.read(2s)[id], 1000);
        QVERIFY(!rig.lastSamples().front().isEstimate);
        kernel.answer(instructionsConfig, {1, 2100, 1600, 807});
        QCOMPARE(rig.read(3s)[id], 1200);
        QVERIFY(rig.lastSamples().front().isEstimate);

        rig.selectAll(false);
        QVERIFY(kernel.opened().empty());
        QCOMPARE(machine.core().writes(), 0U);
    }

    void aTaggingPairIsOneGroup()
    {
        const RawEventStandIn kernel;
        CollectorRig rig = pentiumPerfRig(Pentium4Machine(), "packed_SP_uop:ALL:TAG0 execution_event:NBOGUS0");
        QVERIFY(kernel.opened() == (OpenedEvents{{executionConfig, false, false, -1, 0},
                                                 {taggedSingleConfig, false, false, -1, 0, executionConfig}}));
        kernel.answer(executionConfig, {2, 100, 100, 0, 0});
        rig.read(1s);
        kernel.answer(executionConfig, {2, 200, 200, 30, 45});
        QCOMPARE(rig.read(2s), (Values{{"perf/execution_event:NBOGUS0", 30}, {"perf/packed_SP_uop:ALL:TAG0", 45}}));
    }

    void aReplayMetricBringsItsCompanion()
    {
        const RawEventStandIn kernel;
        const CollectorRig rig = pentiumPerfRig(Pentium4Machine(), "replay_event:MOB_LD_REPLAY");
        QCOMPARE(rig.ids().size(), 1);
        QVERIFY(kernel.opened() == (OpenedEvents{{replayConfig + 7, false, false, -1, 0},
                                                 {mobReplayConfig, false, false, -1, 0, replayConfig + 7}}));
    }

    void anEventOfBothThreadsIsCountedOnceACore()
    {
        const RawEventStandIn kernel;
        const CollectorRig rig = pentiumPerfRig(Pentium4Machine({.cores = 2, .threads = 2}), "page_walk_type:DTMISS");
        QVERIFY(kernel.opened() ==
                (OpenedEvents{{pageWalkConfig, false, false, -1, 0}, {pageWalkConfig, false, false, -1, 2}}));
    }

    void followsAProcessOrACpu()
    {
        const RawEventStandIn kernel;
        const Pentium4Machine machine({.cores = 2});
        machine.root.write("proc/42/task/42/children", "");
        machine.root.write("proc/42/stat", "42 (work) S 1 42 42 0 -1 0 0 0 0 0 0 0 0 0 20 0 1 0 100 0 0\n");
        const CollectorRig rig =
            pentiumPerfRig(machine, "instr_retired:NBOGUSNTAG:pid=42 instr_retired:NBOGUSNTAG:k:cpu=1");
        QVERIFY(kernel.opened() ==
                (OpenedEvents{{instructionsConfig, false, false, 42, -1}, {instructionsConfig, true, false, -1, 1}}));
    }

    void refuses_data()
    {
        QTest::addColumn<QString>("spellings");
        for (const char* spellings :
             {"TC_misc:force_ovf", "TC_misc:ovf", "TC_misc:preset=1", "TC_misc:counter=4", "TC_misc:t0u", "bnr:BIT0",
              "x87_SIMD_moves_uop:ALLP0", "machine_clear:SMCLEAR", "replay_event:SP_LD_RET", "BSQ_allocation:REQ_TYPE0",
              "page_walk_type:DTMISS:u", "front_end_event:NBOGUS uop_type:TAGLOADS uop_type:TAGSTORES",
              "TC_misc:msr tc_ms_xfer"})
            QTest::newRow(spellings) << spellings;
    }

    void refuses()
    {
        QFETCH(const QString, spellings);
        const RawEventStandIn kernel;
        const Discovery found = discoverPentiumEvents(Pentium4Machine({.threads = 2}), spellings);
        QCOMPARE(found.refusals.size(), 1U);
        VERIFY_CONTAINS(QString::fromStdString(found.refusals.front().problem.remedy.english()), ":msr");
    }

    void saysWhyItCannotOpen()
    {
        const RawEventStandIn kernel(EINVAL);
        const Pentium4Machine machine({.threads = 2});
        VERIFY_CONTAINS(firstRefusalOf(discoverPentiumEvents(machine, "x87_FP_uop")), "perf/x87_FP_uop:msr");
        VERIFY_CONTAINS(firstRefusalOf(discoverPentiumEvents(machine, "TC_misc", false)), "--sysroot");
    }

    void aMachineOffersThemOnlyWithThisCpu()
    {
        const auto offers = [](const Pentium4Machine& machine) {
            const std::vector<Counter> events = linuxHardware(machine.root.path()).makeEventLibrary()->events();
            return std::ranges::count(events, CounterId("perf/instr_retired"), &Counter::id);
        };
        QCOMPARE(offers(Pentium4Machine()), 1);
        QCOMPARE(offers(Pentium4Machine({.vendor = "AuthenticAMD"})), 0);

        const Pentium4Machine machine;
        const Hardware hardware = linuxHardware(machine.root.path());
        hardware.eventRequests->set({{"perf/TC_misc:msr", "cpu/*"}, {}});
        const Inventory inventory = takeInventory(hardware);
        QVERIFY(inventory.refusals.empty());
        QVERIFY(std::ranges::any_of(inventory.collectors, [](const Inventory::Found& found) {
            return found.counters.front().id == CounterId("perf/TC_misc:msr");
        }));
    }
};

const bool hasNetburstPerfTest = registerTest<NetburstPerfTest>();

} // namespace countertop::test

#include "NetburstPerfTest.moc"
