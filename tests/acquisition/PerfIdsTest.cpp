#include "acquisition/sources/cpu/perf/PerfEventLibrary.h"
#include "tests/support/PerfRig.h"
#include "tests/support/PerfStandIn.h"
#include "tests/support/TestMain.h"

namespace countertop::test {

/// Twelve CPUs in two packages, with a core PMU, an energy meter, a memory controller and three tracepoints.
struct EventfulMachine {
    EventfulMachine()
    {
        setOnlineCpus(root, 12);
        addPmuFolder(root, "cpu",
                     "type=4 format/event=config:0-7,32-35 format/umask=config:8-15 format/edge=config:18 "
                     "format/cmask=config:24-31 format/ldlat=config1:0-15 events/cpu-cycles=event=0x3c "
                     "events/slots=event=0x00,umask=0x4 events/mem-loads=event=0xcd,umask=0x1,ldlat=3 "
                     "events/open=event=0x11,umask=?");
        addPmuFolder(root, "power",
                     "type=20 cpumask=0,6 format/event=config:0-7 events/energy-pkg=event=0x02 "
                     "events/energy-pkg.scale=2.5e-1 events/energy-pkg.unit=Joules");
        addPmuFolder(root, "imc",
                     "type=21 cpumask=0 format/event=config:0-7 events/reads=event=0x04 "
                     "events/reads.scale=6.103515625e-5 events/reads.unit=MiB");
        addPmuFolder(root, "i915", "type=22 cpumask=0 events/interrupts=config=0x100002");
        addPmuFolder(root, "absent", "type=23 events/nothing=config=1");
        root.write("sys/kernel/tracing/available_events",
                   "sched:sched_switch\nsched:sched_waking\nirq:softirq_entry\n");
        root.writeAll("sys/kernel/tracing/events",
                      "sched/sched_switch/id=316 sched/sched_waking/id=319 irq/softirq_entry/id=140");
    }

    FakeRoot root;
    PerfStandIn kernel{{{{.type = 4, .cpus = {0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11}},
                         {.type = 20, .cpus = {0, 6}, .isCore = false},
                         {.type = 21, .cpus = {0}, .isCore = false},
                         {.type = 22, .cpus = {0}, .isCore = false}}}};
};

namespace {

QString encodingAsText(const Explanation& explanation)
{
    QStringList words;
    for (const auto& [key, value] : explanation.encoding) {
        const auto* const text = std::get_if<std::string>(&value);
        words << QString::fromStdString(key + '=' +
                                        (text != nullptr ? *text : std::to_string(std::get<std::int64_t>(value))));
    }
    return words.join(' ');
}

QStringList keysOfFields(const EventLibrary& library, const char* id)
{
    QStringList keys;
    for (const EventField& field : library.fieldsOf(CounterId(id)))
        keys << QString::fromStdString(field.key);
    return keys;
}

bool hasSkylakeTables()
{
    return findLibpfmEvent("skl::L2_RQSTS").has_value();
}

} // namespace

/// Codes are those of perf_event_open(2), and of Intel's manual for Skylake.
class PerfIdsTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() { qputenv("LIBPFM_FORCE_PMU", "skl"); }
    void cleanupTestCase() { qunsetenv("LIBPFM_FORCE_PMU"); }

    void anIdOpensItsCode_data()
    {
        QTest::addColumn<QString>("expected");
        QTest::addColumn<bool>("needsLibpfm");
        const auto row = [](const char* id, const char* expected, bool needsLibpfm = false) {
            QTest::newRow(id) << expected << needsLibpfm;
        };
        row("cpu-cycles", "0 0 0 uk");
        row("instructions:u", "0 1 0 u");
        row("branch-misses:k", "0 5 0 k");
        row("faults:u:k", "1 2 0 uk");
        row("LLC-load-misses:uk", "3 10002 0 uk");
        row("l1d-store-misses", "3 10100 0 uk");
        row("r01c2", "4 1c2 0 uk");
        row("r0x1c2:u", "4 1c2 0 u");
        row("cpu/event=0xc2,umask=1,edge,cmask=2/k", "4 20401c2 0 k");
        row("cpu/event=0x28f,umask=3/", "4 20000038f 0 uk");
        row("cpu/mem-loads,ldlat=30/", "4 1cd 1e uk");
        row("cpu/slots/:cmask=1:u", "4 1000400 0 u");
        row("cpu/open,umask=7/", "4 711 0 uk");
        row("cpu/config=0x1234", "4 1234 0 uk");
        row("slots", "4 400 0 uk");
        row("i915/interrupts/", "22 100002 0 uk");
        row("sched:sched_switch", "2 13c 0 uk");
        row("L2_RQSTS:MISS:u", "4 3f24 0 u", true);
        row("br_inst_retired.near_call", "4 2c4 0 uk", true);
        row("skl::uops_issued:any:c=1:i", "4 180010e 0 uk", true);
    }

    void anIdOpensItsCode()
    {
        QFETCH(const QString, expected);
        QFETCH(const bool, needsLibpfm);
        if (needsLibpfm && !hasSkylakeTables())
            QSKIP("It needs libpfm4 for x86, started by this class.");
        const EventfulMachine machine;
        const QString event = QTest::currentDataTag();
        PerfRig rig(machine.root, {{"perf/" + event.toStdString()}});
        QCOMPARE(rig.refusal(), "");
        QCOMPARE(rig.wished(), QStringList{event});

        rig.select({event});
        const StandInEvent open = machine.kernel.openEvents().at(0);
        QString code = QString("%1 %2 %3 ").arg(open.type).arg(open.config, 0, 16).arg(open.config1, 0, 16);
        code += QString(open.excludesUser ? "" : "u") + (open.excludesKernel ? "" : "k");
        // libpfm4 also sets the bits that enable the counter, its interrupt and its modes, which the kernel ignores.
        if (needsLibpfm)
            code.replace(QString::number(open.config, 16), QString::number(open.config & ~0x530000ULL, 16));
        QCOMPARE(code, expected);
    }

    void aBadIdIsRefusedWithTheNearestChoice_data()
    {
        QTest::addColumn<QString>("expected");
        QTest::addColumn<bool>("needsLibpfm");
        const auto row = [](const char* id, const char* expected, bool needsLibpfm = false) {
            QTest::newRow(id) << expected << needsLibpfm;
        };
        row("cylces", "perf/cycles.");
        row("cylces:u", "perf/cycles.");
        row("cycles:uu", "\":u\"");
        row("cycles:cpu", "\":cpu=N\"");
        row("cycles:cpu=40", "\":cpu=11\"");
        row("cycles:cpu=-1", "\":cpu=0\"");
        row("cycles:cpu=9?", "matches no CPU");
        row("cycles:pid=0", "names no process");
        row("cycles:pid=77", "no process 77");
        row("cycles:cpu=1:pid=1", "Leave out \":pid=1\"");
        row("cycles:", "not the id of an event");
        row("bus-cycles", "cannot count perf/bus-cycles");
        row("context-switches:u", "always read 0");
        row("sched:sched_switch:u", "always read 0");
        row("task-clock:k", "does not tell user mode from kernel mode");
        row("sched:sched_swich", "perf/sched:sched_switch.");
        row("shced:*", "There is no event");
        row("r1ffffffffffffffff", "There is no event");
        row("pwer/energy-pkg/", "\"power\"");
        row("power/energy-pgk/", "\"energy-pkg\"");
        row("power/energy-pkg/:cpu=5", "\":cpu=6\"");
        row("power/energy-pkg/:pid=1", "knows no process");
        row("cpu/event=1,umsak=1/", "\"umask\"");
        row("cpu/umask=256/", "umask=0xff");
        row("cpu/open/", "needs a number");
        row("*:cpu=*:cpu=*", "over 2048");
        row("l2_rqst:miss", "perf/L2_RQSTS.", true);
        row("l2_rqsts:mis", "\":MISS\"", true);
        row("l2_rqsts:miss:c=256", "\":c=255\"", true);
        row("cycle_activity", "needs a mask", true);
    }

    void aBadIdIsRefusedWithTheNearestChoice()
    {
        QFETCH(const QString, expected);
        QFETCH(const bool, needsLibpfm);
        if (needsLibpfm && !hasSkylakeTables())
            QSKIP("It needs libpfm4 for x86, started by this class.");
        const EventfulMachine machine;
        const std::string id = std::string("perf/") + QTest::currentDataTag();
        const PerfRig rig(machine.root, {{id}});
        VERIFY_CONTAINS(rig.refusal(), expected);
        QCOMPARE(rig.refusals().at(0).id, id);
        QVERIFY(rig.wished().isEmpty());
        QVERIFY(machine.kernel.openEvents().empty());
    }

    void globsAddOnlyWhatIsNotOffered()
    {
        const EventfulMachine machine;
        const auto wished = [&](const std::vector<std::string>& ids) { return PerfRig(machine.root, {ids}).wished(); };
        const PerfRig rig(machine.root, {{"*", "perf/*", "perf/cycles", "perf/*-misses", "cpu/load", "group:ipc"}});
        QCOMPARE(rig.wished(), QStringList());
        QCOMPARE(rig.refusal(), "");
        QCOMPARE(wished({"perf/sched:*", "perf/sched:sched_switch"}),
                 QStringList({"sched:sched_switch", "sched:sched_waking"}));
        QCOMPARE(wished({"perf/cycles:cpu=*"}).size(), 12);
        QCOMPARE(wished({"perf/cycles:cpu=1?:u"}), QStringList({"cycles:cpu=10:u", "cycles:cpu=11:u"}));
        QCOMPARE(wished({"perf/power/energy-pkg/:cpu=*"}),
                 QStringList({"power/energy-pkg/:cpu=0", "power/energy-pkg/:cpu=6"}));
        QCOMPARE(wished({"perf/m??or-faults:u"}), QStringList({"major-faults:u", "minor-faults:u"}));
        if (hasSkylakeTables())
            QVERIFY(wished({"perf/l2_rqsts:*"}).contains("l2_rqsts:miss"));
    }

    void aliasesAreOfferedInOurUnitsAndCountedOnTheirOwnCpus()
    {
        const EventfulMachine machine;
        PerfRig rig(machine.root);
        const QMap<QString, Counter> offered = rig.counters();
        QCOMPARE(offered.keys().filter("/"), QStringList({"cpu/slots/", "imc/reads/", "power/energy-pkg/"}));
        QCOMPARE(offered["power/energy-pkg/"].unit, Unit::Joule);
        QCOMPARE(offered["imc/reads/"].unit, Unit::Byte);
        QCOMPARE(offered["cycles"].source, "pmu");
        QCOMPARE(offered["page-faults"].source, "perf");

        rig.select({"power/energy-pkg/", "imc/reads/"});
        for (int cpu = 0; cpu < 12; ++cpu)
            machine.kernel.run(cpu, 1000us);
        // Two packages at a quarter of a joule a step, and one controller at a cache line a step.
        QCOMPARE(rig.read(), Values({{"power/energy-pkg/", 500}, {"imc/reads/", 64'000}}));
    }

    void withoutTracefsItSaysHowToMountIt()
    {
        const FakeRoot root;
        setOnlineCpus(root, 1);
        const PerfStandIn kernel({});
        const PerfRig rig(root, {{"perf/sched:sched_switch", "perf/sched:*", "group:ipc"}});
        VERIFY_CONTAINS(inEnglish(rig.refusals().at(0).problem), "mount -t tracefs");
        VERIFY_CONTAINS(inEnglish(rig.refusals().at(1).problem), "mount -t tracefs");
        VERIFY_CONTAINS(inEnglish(rig.refusals().at(2).problem), "virtual PMU");
        VERIFY_CONTAINS(inEnglish(rig.problemOf("pmu")), "virtual PMU");
    }

    void theLibraryListsAndExplainsWithoutOpening()
    {
        const EventfulMachine machine;
        const PerfEventLibrary library(SysRoot(machine.root.path(), true));
        QStringList ids;
        for (const Counter& event : library.events()) {
            ids << QString::fromStdString(event.id.text());
            QVERIFY2(!event.description.english().empty(), qPrintable(ids.last()));
        }
        QCOMPARE(ids.removeDuplicates(), 0);
        for (const char* id : {"perf/cycles", "perf/dTLB-loads", "perf/imc/reads/", "perf/irq:softirq_entry"})
            QVERIFY2(ids.contains(id), id);

        QCOMPARE(keysOfFields(library, "perf/cycles"), QStringList({"u", "k", "cpu", "pid"}));
        QCOMPARE(keysOfFields(library, "perf/sched:sched_switch"), QStringList({"cpu", "pid"}));
        QCOMPARE(keysOfFields(library, "perf/imc/reads/"), QStringList{"cpu"});
        QCOMPARE(keysOfFields(library, "perf/cpu/slots/"),
                 QStringList({"edge", "cmask", "ldlat", "u", "k", "cpu", "pid"}));

        const auto explained = std::get<Explanation>(library.explain(CounterId("perf/cpu/mem-loads/u:cpu=3")));
        QCOMPARE(encodingAsText(explained),
                 "pmu=cpu type=4 config=0x1cd config1=0x3 exclude_user=0 exclude_kernel=1 cpu=3");
        QCOMPARE(explained.counter.name.english(), "cpu/mem-loads/ on CPU 3 (user mode)");
        const RegisterImage::Field highEventBits = explained.registers.at(0).fields.back();
        QCOMPARE(std::pair(highEventBits.lowestBit, highEventBits.bits), std::pair(32, 4));
        VERIFY_CONTAINS(inEnglish(std::get<Problem>(library.explain(CounterId("perf/cylces")))), "perf/cycles");
        QCOMPARE(machine.kernel.openings(), 0);

        if (!hasSkylakeTables())
            return;
        QVERIFY(ids.contains("perf/L2_RQSTS"));
        const std::vector<EventField> fields = library.fieldsOf(CounterId("perf/L2_RQSTS"));
        QCOMPARE(std::ranges::count(fields, "MISS", &EventField::key), 1);
        QCOMPARE(std::ranges::count(fields, "u", &EventField::key), 1);
        QCOMPARE(std::ranges::find(fields, "c", &EventField::key)->highest, 255);
    }
};

const bool hasPerfIdsTest = registerTest<PerfIdsTest>();

} // namespace countertop::test

#include "PerfIdsTest.moc"
