#include "acquisition/sources/cpu/netburst/NetburstFinder.h"
#include "tests/support/CollectorRig.h"
#include "tests/support/Pentium4Machine.h"
#include "tests/support/TestMain.h"

#include <sys/prctl.h>
#include <sys/wait.h>

#include <csignal>

namespace countertop::test {
namespace {

using Counts = QList<double>;
constexpr double noSample = -1;

/// Wishes for events with ":msr", and reads them a second apart, so that a rate is a count.
class MsrRig {
public:
    MsrRig(const Pentium4Machine& machine, const QString& spellings, netburst::WrapWatch watch = {},
           EventScope scope = {})
    {
        Wishes wishes{{}, scope};
        for (const QString& spelling : spellings.split(' '))
            wishes.ids.push_back("perf/" + spelling.toStdString() + ":msr");
        const SysRoot root(machine.root.path());
        m_found = NetburstFinder(root, takeNetburstWishes(root, wishes), watch).discover();
    }

    /// Selects all.
    MsrRig& start()
    {
        m_collector = m_found.parts.at(0).get();
        m_rig = std::make_unique<CollectorRig>(std::move(m_found.parts.at(0)));
        read();
        return *this;
    }

    void select(const Wanted& wanted)
    {
        m_collector->select(wanted);
        read();
    }

    Counts read()
    {
        const Values values = m_rig->read(m_time += 1s);
        Counts counts;
        for (const QString& id : m_rig->ids())
            counts << values.value(id, noSample);
        return counts;
    }

    const Counter& counter(int index) const { return m_rig->counter(m_rig->ids().at(index)); }
    const std::vector<Refusal>& refusals() const { return m_found.refusals; }
    QString refusal() const { return refusals().empty() ? QString() : inEnglish(refusals().front().problem); }

private:
    Discovery m_found;
    Collector* m_collector = nullptr;
    std::unique_ptr<CollectorRig> m_rig;
    Duration m_time{};
};

/// Runs `body` in a child process, and returns its status as waitpid gives it.
int statusOfChild(const std::function<int()>& body)
{
    const pid_t child = ::fork();
    if (child == 0)
        ::_exit(body());
    int status = 0;
    ::waitpid(child, &status, 0);
    return status;
}

} // namespace

class NetburstMsrTest : public QObject {
    Q_OBJECT

private slots:
    void countsOnAllEighteenAndRestoresThem()
    {
        const QList<std::pair<QString, UnitSignal>> events{
            {"BPU_fetch_request", {0x3B2, 0x03, 0}},
            {"ITLB_reference:HIT", {0x3B6, 0x18, 0}},
            {"MOB_load_replay:NO_STA", {0x3AA, 0x03, 1}},
            {"global_power_events", units::cycle},
            {"TC_misc", {0x3C4, 0x06, 4}},
            {"tc_ms_xfer", {0x3C0, 0x05, 0}},
            {"uop_queue_writes:FROM_ROM", {0x3C0, 0x09, 2}},
            {"retired_branch_type:CALL", {0x3C2, 0x04, 2}},
            {"memory_cancel:64K_CONF", {0x3A8, 0x02, 3}},
            {"memory_complete:LSC", {0x3AE, 0x08, 0}},
            {"x87_SIMD_moves_uop:ALLP2", {0x3A4, 0x2E, 4}},
            {"packed_DP_uop", units::packedDouble},
            {"resource_stall", {0x3CA, 0x01, 5}},
            {"uop_type:TAGLOADS", units::load},
            {"instr_retired:NBOGUSNTAG", units::instruction},
            {"uops_retired:NBOGUS", units::uop},
            {"branch_retired:MMTP", {0x3CC, 0x06, 2}},
            {"x87_assist:FPSU", {0x3CC, 0x03, 0}},
        };
        QStringList spellings;
        for (const auto& event : events)
            spellings << event.first;
        const Pentium4Machine machine;
        const Pentium4Model::Registers before = machine.core().registers();
        {
            MsrRig rig(machine, spellings.join(' '));
            QCOMPARE(rig.refusal(), "");
            QCOMPARE(machine.core().writes(), 0U);
            rig.start();
            QCOMPARE(machine.core().enabledCounters(), 18);
            Counts expected;
            for (const auto& event : events) {
                const std::uint64_t clocks = 1000 + expected.size();
                machine.core().run(clocks, {{event.second}});
                expected << static_cast<double>(clocks);
            }
            QCOMPARE(rig.read(), expected);
            QCOMPARE(rig.read(), Counts(18, 0));
        }
        QVERIFY(machine.core().registers() == before);
        QCOMPARE(machine.core().unsafeWrites(), 0U);
    }

    void deselectingStopsAndSelectingClears()
    {
        const Pentium4Machine machine;
        const Pentium4Model::Registers before = machine.core().registers();
        MsrRig rig(machine, "uops_retired:NBOGUS:counter=12 global_power_events");
        rig.start();
        machine.core().run(50, {{units::uop, 3}, {units::cycle}});
        QCOMPARE(machine.core().registers()[0x30C], 150U);
        rig.select({false, false});
        QVERIFY(machine.core().registers() == before);

        rig.select({true, false});
        QCOMPARE(machine.core().enabledCounters(), 1);
        QCOMPARE(machine.core().registers()[0x30C], 0U);
        machine.core().run(7, {{units::uop, 3}, {units::cycle}});
        QCOMPARE(rig.read(), (Counts{21, noSample}));
    }

    void aPresetWrapsAndSetsAStickyFlag()
    {
        const Pentium4Machine machine;
        MsrRig rig(machine,
                   "uops_retired:NBOGUS:preset=-200:counter=13 uops_retired:NBOGUS:preset=-200:counter=13:ovf");
        QVERIFY(rig.start().counter(1).isState());
        QCOMPARE(machine.core().registers()[0x30D], 0xFF'FFFF'FF38U);
        machine.core().run(199, {{units::uop}});
        QCOMPARE(rig.read(), (Counts{199, 0}));
        machine.core().run(6, {{units::uop}});
        QCOMPARE(rig.read(), (Counts{6, 100}));
        QCOMPARE(machine.core().registers()[0x30D], 5U);
        QCOMPARE(rig.read(), (Counts{0, 100}));
    }

    void theFlagCanBeForcedSetAndCleared()
    {
        const Pentium4Machine machine;
        MsrRig rig(machine, "uops_retired:NBOGUS:force_ovf:clear_ovf:ovf TC_misc:set_ovf:ovf");
        QCOMPARE(rig.start().read(), (Counts{0, 100}));
        machine.core().run(1, {{units::uop}});
        QCOMPARE(rig.read(), (Counts{100, 100}));
        QCOMPARE(rig.read(), (Counts{0, 100}));
    }

    void missesNoWrapWithinOneInterval()
    {
        const Pentium4Machine machine;
        MsrRig rig(machine, "uops_retired:NBOGUS", {.period = 2ms, .longestUnread = 1h});
        rig.start();
        // A minute at 3.8 GHz and 15 a clock is three wraps.
        for (int quarter = 0; quarter < 4; ++quarter) {
            machine.core().run(57'000'000'000, {{units::uop, 15}});
            const std::uint64_t reads = machine.core().readsOfCounts();
            QTRY_VERIFY(machine.core().readsOfCounts() > reads);
        }
        QCOMPARE(static_cast<qint64>(rig.read().at(0)), 3'420'000'000'000);
    }

    void aTimeInWhichItCouldHaveWrappedIsAGap()
    {
        const Pentium4Machine machine;
        MsrRig rig(machine, "uops_retired:NBOGUS", {.period = 1h, .longestUnread = 1ms});
        rig.start();
        QTest::qSleep(5);
        QCOMPARE(rig.read(), Counts{noSample});
    }

    void filters()
    {
        const Pentium4Machine machine;
        MsrRig rig(machine, "uops_retired:NBOGUS uops_retired:NBOGUS:thr=6 uops_retired:NBOGUS:thr=6:cmpl "
                            "uops_retired:NBOGUS:thr=6:e uops_retired:NBOGUS:cmp");
        rig.start();
        for (const std::uint64_t input : {0, 7, 7, 3, 9})
            machine.core().run(1, {{units::uop, input}});
        QCOMPARE(rig.read(), (Counts{26, 3, 2, 2, 4}));
    }

    void aCascadeStartsAtItsSourcesOverflow_data()
    {
        QTest::addColumn<QString>("spellings");
        QTest::newRow("plain")
            << "instr_retired:NBOGUSNTAG:counter=12:preset=-200 uops_retired:NBOGUS:counter=14:cascade";
        QTest::newRow("extended")
            << "instr_retired:NBOGUSNTAG:counter=17:preset=-200 uops_retired:NBOGUS:counter=16:cascade_ext";
    }

    void aCascadeStartsAtItsSourcesOverflow()
    {
        QFETCH(const QString, spellings);
        const Pentium4Machine machine;
        const Pentium4Model::Registers before = machine.core().registers();
        MsrRig rig(machine, spellings);
        rig.start();
        const std::vector<Activity> work{{units::instruction}, {units::uop, 2}};
        machine.core().run(150, work);
        QCOMPARE(rig.read(), (Counts{150, 0}));
        machine.core().run(150, work);
        QCOMPARE(rig.read(), (Counts{150, 200}));

        // The source runs for it, selected or not.
        rig.select({false, true});
        machine.core().run(210, work);
        QCOMPARE(rig.read(), (Counts{noSample, 20}));
        rig.select({false, false});
        QVERIFY(machine.core().registers() == before);
        QCOMPARE(machine.core().unsafeWrites(), 0U);
    }

    void tags_data()
    {
        QTest::addColumn<QString>("spellings");
        QTest::addColumn<double>("expected");
        QTest::newRow("front end") << "front_end_event:NBOGUS uop_type:TAGSTORES" << 20.0;
        QTest::newRow("execution") << "execution_event:NBOGUS2 packed_SP_uop:TAG2 packed_DP_uop:TAG1" << 30.0;
        QTest::newRow("replay") << "replay_event:L1_LD_MISS" << 50.0;
        QTest::newRow("replay with a companion") << "replay_event:SP_LD_RET" << 60.0;
    }

    void tags()
    {
        QFETCH(const QString, spellings);
        const Pentium4Machine machine;
        const Pentium4Model::Registers before = machine.core().registers();
        {
            MsrRig rig(machine, spellings);
            Wanted firstAlone(rig.start().read().size());
            firstAlone.at(0) = true;
            rig.select(firstAlone);
            machine.core().run(10, {{units::load, 1},
                                    {units::store, 2},
                                    {units::packedSingle, 3},
                                    {units::packedDouble, 4},
                                    {units::level1Miss, 5},
                                    {units::splitLoad, 6}});
            QTEST(rig.read().at(0), "expected");
        }
        QVERIFY(machine.core().registers() == before);
    }

    void tellsThreadsAndModesApart_data()
    {
        QTest::addColumn<QString>("modifiers");
        QTest::addColumn<double>("expected");
        for (const auto& [modifiers, expected] : {std::pair{"", 1111.0},
                                                  {":u", 101},
                                                  {":k", 1010},
                                                  {":t0u", 1},
                                                  {":t0k:t1u", 110},
                                                  {":cpu=0", 11},
                                                  {":cpu=1:k", 1000}})
            QTest::addRow("uops%s", modifiers) << modifiers << expected;
    }

    void tellsThreadsAndModesApart()
    {
        QFETCH(const QString, modifiers);
        const Pentium4Machine machine({.threads = 2});
        MsrRig rig(machine, "uops_retired:NBOGUS" + modifiers);
        rig.start();
        machine.core().run(1, {{units::uop, 1, 0, false}});
        machine.core().run(10, {{units::uop, 1, 0, true}});
        machine.core().run(100, {{units::uop, 1, 1, false}});
        machine.core().run(1000, {{units::uop, 1, 1, true}});
        QTEST(rig.read().at(0), "expected");
    }

    // The second core of a Pentium D has an odd APIC id, and is no second thread.
    void addsUpCores()
    {
        const Pentium4Machine machine({.cores = 2});
        MsrRig rig(machine, "uops_retired:NBOGUS instr_retired:NBOGUSNTAG:cpu=1");
        rig.start();
        machine.cores[0].run(5, {{units::uop}, {units::instruction}});
        machine.cores[1].run(70, {{units::uop}, {units::instruction}});
        QCOMPARE(rig.read(), (Counts{75, 70}));
    }

    void leavesTheWatchdogsRegistersAlone()
    {
        const Pentium4Machine machine;
        machine.core().set(0x3A3, 0x2600'020C);
        machine.core().set(0x362, 0x0403'D000);
        VERIFY_CONTAINS(MsrRig(machine, "ITLB_reference:HIT:counter=2").refusal(), "nmi_watchdog=0");
        VERIFY_CONTAINS(MsrRig(machine, "FSB_data_activity:DRDY_OWN:counter=3").refusal(), "in use");

        MsrRig rig(machine, "global_power_events");
        rig.start();
        machine.core().run(9, {{units::cycle}});
        QCOMPARE(rig.read(), Counts{9});
        QCOMPARE(machine.core().registers()[0x362], 0x0403'D000U);
        QCOMPARE(machine.core().unsafeWrites(), 0U);
    }

    void aCounterThatTheKernelTakesIsAGapAndStaysTheKernels()
    {
        const Pentium4Machine machine;
        {
            MsrRig rig(machine, "uops_retired:NBOGUS");
            rig.start();
            QCOMPARE(machine.core().registers()[0x371], 0x0003'9000U);
            machine.core().set(0x3B9, 0x0400'020C);
            machine.core().set(0x371, 0x0403'9000);
            machine.core().run(10, {{units::instruction}});
            QCOMPARE(rig.read(), Counts{noSample});
            QCOMPARE(rig.read(), Counts{noSample});
            machine.core().run(4, {{units::instruction}, {units::uop, 2}});
            QCOMPARE(rig.read(), Counts{8});
        }
        QCOMPARE(machine.core().registers()[0x3B9], 0x0400'020CU);
        QCOMPARE(machine.core().registers()[0x371], 0x0403'9000U);
        QCOMPARE(machine.core().enabledCounters(), 1);
    }

    void aSuccessorTakesOverFromACollectorThatStillRuns()
    {
        const Pentium4Machine machine;
        const Pentium4Model::Registers before = machine.core().registers();
        auto old = std::make_unique<MsrRig>(machine, "uops_retired:NBOGUS:counter=12");
        old->start();
        MsrRig successor(machine, "uops_retired:NBOGUS:counter=12 instr_retired:NBOGUSNTAG");
        QCOMPARE(successor.refusal(), "");
        machine.core().run(3, {{units::uop}});
        QCOMPARE(old->read(), Counts{3});

        successor.start();
        for (int read = 0; read < 3; ++read)
            QCOMPARE(old->read(), Counts{noSample});
        std::thread(std::default_delete<MsrRig>(), old.release()).join();
        machine.core().run(5, {{units::uop, 2}, {units::instruction}});
        QCOMPARE(successor.read(), (Counts{10, 5}));
        successor.select({false, false});
        QVERIFY(machine.core().registers() == before);
    }

    void aStartThatFailsHalfWayIsUndone()
    {
        const Pentium4Machine machine;
        const Pentium4Model::Registers before = machine.core().registers();
        {
            MsrRig rig(machine, "uops_retired:NBOGUS TC_misc:counter=4");
            machine.core().failWriteTo(0x3C4);
            rig.start();
            machine.core().run(5, {{units::uop}});
            QCOMPARE(rig.read(), (Counts{5, 0}));
        }
        QVERIFY(machine.core().registers() == before);
    }

    void restoresOnAFatalSignal()
    {
        const Pentium4Machine machine;
        const Pentium4Model::Registers before = machine.core().registers();
        for (const int signal : {SIGSEGV, SIGABRT, SIGHUP}) {
            const std::uint64_t writes = machine.core().writes();
            const int status = statusOfChild([&] {
                ::prctl(PR_SET_DUMPABLE, 0);
                std::signal(signal, SIG_DFL);
                MsrRig rig(machine, "replay_event:L1_LD_MISS");
                rig.start();
                return std::raise(signal);
            });
            QVERIFY(WIFSIGNALED(status) && WTERMSIG(status) == signal);
            QVERIFY(machine.core().writes() > writes);
            QVERIFY(machine.core().registers() == before);
        }
    }

    void refuses_data()
    {
        QTest::addColumn<QString>("spellings");
        QTest::addColumn<QString>("advice");
        const auto row = [](const char* spellings, const char* advice) {
            QTest::newRow(spellings) << spellings << advice;
        };
        row("TC_misk", "nearest is perf/TC_misc");
        row("TC_misc:pmi_t0", "never armed");
        row("TC_misc:pmi_t1", "never armed");
        row("TC_misc:pid=1", "cannot follow a process");
        row("TC_misc:cpu=1", "Choose one of 0.");
        row("TC_misc:t1u", "sibling that is not there");
        row("TC_misc:cascade:counter=4", ":msr:counter=6");
        row("instr_completed:NBOGUS", "this CPU is model 1");
        row("uops_retired:NBOGUS:cascade_ext:counter=12", "Use :cascade.");
        row("replay_event:NBOGUS", "L1_LD_MISS");
        row("front_end_event:NBOGUS", "perf/uop_type:TAGLOADS:msr");
        row("execution_event:BOGUS1 packed_SP_uop:TAG0", "TAG1:msr");
        row("instr_retired:NBOGUSNTAG uops_retired:NBOGUS mispred_branch_retired",
            "such as perf/mispred_branch_retired");
    }

    void refuses()
    {
        QFETCH(const QString, spellings);
        QFETCH(const QString, advice);
        const Pentium4Machine machine({.model = 1});
        const MsrRig rig(machine, spellings);
        QCOMPARE(rig.refusals().size(), 1U);
        VERIFY_CONTAINS(rig.refusal(), advice);
        QCOMPARE(machine.core().writes(), 0U);
    }

    void refusesAMachineThatCannotServe()
    {
        const auto refusal = [](const Pentium4Machine& machine) { return MsrRig(machine, "TC_misc").refusal(); };
        VERIFY_CONTAINS(refusal(Pentium4Machine({.vendor = "AuthenticAMD"})), "no NetBurst CPU");
        VERIFY_CONTAINS(refusal(Pentium4Machine({.family = 6})), "no NetBurst CPU");

        const Pentium4Machine machine;
        VERIFY_CONTAINS(MsrRig(machine, "TC_misc", {}, {EventScope::Type::Process, ProcessId{1}}).refusal(), "--pid");
        machine.core().set(0x1A0, 0);
        VERIFY_CONTAINS(refusal(machine), "shows no performance counters");
        machine.core().lockDown();
        VERIFY_CONTAINS(refusal(machine), "lockdown");
        machine.root.write("sys/module/msr/parameters/allow_writes", "off\n");
        VERIFY_CONTAINS(refusal(machine), "msr.allow_writes is off");
        QCOMPARE(machine.core().writes(), 0U);
        std::filesystem::remove_all(machine.root.path() / "dev");
        VERIFY_CONTAINS(refusal(machine), "modprobe msr");
    }

    void aClosedDeviceYieldsToRoot()
    {
        using std::filesystem::perms;
        const Pentium4Machine machine;
        std::filesystem::permissions(machine.root.path(), perms::group_exec | perms::others_exec,
                                     std::filesystem::perm_options::add);
        std::filesystem::permissions(machine.root.path() / "dev/cpu/0/msr", perms::none);
        const int status = statusOfChild([&] {
            constexpr uid_t nobody = 65534;
            if (::geteuid() == 0 && ::setuid(nobody) != 0)
                return 2;
            const MsrRig rig(machine, "TC_misc");
            return rig.refusal().contains("root only") && rig.refusals().front().problem.yieldsToRoot ? 0 : 1;
        });
        QCOMPARE(status, 0);
    }
};

const bool hasNetburstMsrTest = registerTest<NetburstMsrTest>();

} // namespace countertop::test

#include "NetburstMsrTest.moc"
