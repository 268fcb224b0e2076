#include "models/document/Queries.h"
#include "models/storage/DashboardFiles.h"
#include "models/view/Arrangement.h"
#include "models/view/PlotPlan.h"
#include "tests/support/Paths.h"
#include "tests/support/PerfRig.h"
#include "tests/support/PerfStandIn.h"
#include "tests/support/Sessions.h"
#include "tests/support/TestMain.h"

namespace countertop::test {
namespace {

const QString x86Terms =
    "format/event=config:0-7,32-35 format/umask=config:8-15 format/edge=config:18 format/cmask=config:24-31 "
    "events/cpu-cycles=event=0x3c";
const QString intelMetrics =
    " events/slots=event=0x00,umask=0x4 events/topdown-retiring=event=0x00,umask=0x80 "
    "events/topdown-bad-spec=event=0x00,umask=0x81 events/topdown-fe-bound=event=0x00,umask=0x82 "
    "events/topdown-be-bound=event=0x00,umask=0x83";
const QString atomAliases = " events/topdown-retiring=event=0xc2 events/topdown-bad-spec=event=0x73 "
                            "events/topdown-fe-bound=event=0x71 events/topdown-be-bound=event=0x74";
const QString armAliases =
    "format/event=config:0-15 events/cpu_cycles=event=0x11 events/br_mis_pred=event=0x10 events/op_retired=event=0x3a "
    "events/op_spec=event=0x3b events/stall_slot_backend=event=0x3d events/stall_slot_frontend=event=0x3e "
    "events/stall_slot=event=0x3f";

using Rates = std::map<std::uint64_t, double>;

// Slots; retiring, bad speculation, front and back end; dropped operations and clears.
const Rates intelRates{{0x400, 1000}, {0x8000, 400}, {0x8100, 100}, {0x8200, 200},
                       {0x8300, 300}, {0x100d, 20},  {0x10ad, 30},  {0x104010d, 4}};
const Rates atomRates{{0x3c, 200}, {0xc2, 400}, {0x73, 50}, {0x71, 150}, {0x74, 200}};
const Rates zenRates{{0x76, 100},         {0x1'0000'01a0, 120}, {0x1'0000'1ea0, 180},
                     {0x1'0000'60a0, 30}, {0xc1, 240},          {0x7aa, 270}};
const Rates armRates{{0x11, 100}, {0x10, 1}, {0x3a, 150}, {0x3b, 200}, {0x3d, 160}, {0x3e, 140}, {0x3f, 300}};

void nameCpu(const FakeRoot& root, const QString& vendor, int family, int model)
{
    setOnlineCpus(root, 2);
    root.write("proc/cpuinfo",
               QString("processor\t: 0\nvendor_id\t: %1\ncpu family\t: %2\nmodel\t\t: %3\nmodel name\t: Some CPU\n")
                   .arg(vendor)
                   .arg(family)
                   .arg(model)
                   .toUtf8());
}

/// A millisecond of work on both CPUs, under the preset.
Session bottlenecksOf(const FakeRoot& root, const StandInKernel& hardware)
{
    const PerfStandIn kernel(hardware);
    PerfRig rig(root);
    QMap<QString, Counter> offered = rig.counters();
    offered.removeIf([](const auto& one) { return !one.value().id.text().starts_with("topdown/"); });
    rig.select(offered.keys());
    kernel.run(0, 1ms);
    kernel.run(1, 1ms);
    const Values counts = rig.read();

    Session session = makeSession({offered.begin(), offered.end()});
    std::vector<Record> records;
    for (const QString& event : offered.keys())
        records.push_back(record(static_cast<std::uint32_t>(records.size()), 0s, 1s, counts.value(event, -1)));
    session.append(records, at(1s));
    loadDashboard(sourcePath("resources/dashboards/cpu-bottlenecks.json")).applyTo(session);
    return session;
}

/// Retiring, bad speculation, front end, back end, and the sibling thread if there is one.
QList<double> sharesIn(const Session& session, const std::string& cores = {})
{
    QList<double> shares;
    for (const char* share : {"retiring", "bad-speculation", "front-end", "back-end", "sibling"}) {
        if (const auto counter = session.catalogue().find(CounterId("bottleneck/" + cores + share)))
            shares << std::round(session.tally(*counter, allTime).mean().value_or(-1) * 100) / 100;
    }
    return shares;
}

} // namespace

class BottlenecksTest : public QObject {
    Q_OBJECT

private slots:
    // The expected shares are perf's metrics for each core, worked out by hand from those rates.
    void x86Cores_data()
    {
        QTest::addColumn<int>("family");
        QTest::addColumn<int>("model");
        QTest::addColumn<QList<double>>("shares");
        QTest::newRow("Tiger Lake") << 6 << 0x8C << QList<double>{40, 10, 18, 32};
        QTest::newRow("Sapphire Rapids") << 6 << 0x8F << QList<double>{40, 13, 17, 30};
        QTest::newRow("a later Xeon") << 19 << 1 << QList<double>{40, 10, 20, 30};
        QTest::newRow("Zen 3") << 25 << 0x21 << QList<double>();
        QTest::newRow("Zen 4") << 25 << 0x61 << QList<double>{40, 5, 20, 30, 5};
        QTest::newRow("Zen 5") << 26 << 0x44 << QList<double>{30, 3.75, 15, 22.5, 3.75};
    }

    void x86Cores()
    {
        QFETCH(const int, family);
        QFETCH(const int, model);
        QFETCH(const QList<double>, shares);
        const bool isIntel = family < 25;
        const FakeRoot root;
        nameCpu(root, isIntel ? "GenuineIntel" : "AuthenticAMD", family, model);
        addPmuFolder(root, "cpu", "type=4 " + x86Terms + (isIntel ? intelMetrics : ""));
        // With a counter held by the watchdog, Zen's six events take turns.
        const StandInPmu pmu{.cpus = {0, 1},
                             .counters = 6,
                             .heldByWatchdog = 1,
                             .hasSlots = isIntel,
                             .rates = isIntel ? intelRates : zenRates};
        QCOMPARE(sharesIn(bottlenecksOf(root, {{pmu}})), shares);
    }

    void aHybridsTypesOfCoreAreStackedApart()
    {
        for (const auto& [model, smaller] :
             {std::pair(0x97, QList<double>{40, 25, 15, 20}), {0xAA, {50, 6.25, 18.75, 25}}}) {
            const FakeRoot root;
            nameCpu(root, "GenuineIntel", 6, model);
            addPmuFolder(root, "cpu_core", "type=4 cpus=0 " + x86Terms + intelMetrics);
            addPmuFolder(root, "cpu_atom", "type=10 cpus=1 " + x86Terms + atomAliases);
            const Session session = bottlenecksOf(root, {{{.cpus = {0}, .hasSlots = true, .rates = intelRates},
                                                          {.type = 10, .cpus = {1}, .rates = atomRates}}});
            QCOMPARE(sharesIn(session), (QList<double>{40, 13, 17, 30}));
            QCOMPARE(sharesIn(session, "smaller/"), smaller);

            const Queries queries(session);
            const std::vector<Plot> plots = planPlots(queries, initiallyShown(session), MissingPlots::Omit);
            QCOMPARE(plots.size(), 2U);
            QCOMPARE(plots.back().lanes.size(), 1U);
            QCOMPARE(plots.back().lanes.front().stacked.size(), 4U);
            QVERIFY(arrangementOf(queries, initiallyShown(session)).front().isStacked);
        }
    }

    void armCores_data()
    {
        QTest::addColumn<QString>("identity");
        QTest::addColumn<int>("width");
        QTest::addColumn<QList<double>>("shares");
        QTest::newRow("Neoverse V1") << "411fd401" << 8 << QList<double>{46.88, 15.63, 17.5, 20};
        QTest::newRow("Neoverse V2") << "410fd4f0" << 8 << QList<double>{46.88, 19.63, 16.5, 17};
        QTest::newRow("Neoverse N2 r0p3") << "410fd493" << 5 << QList<double>{30, 14, 27, 29};
        QTest::newRow("Neoverse N2 r0p0") << "410fd490" << 5 << QList<double>{45, 19, 7, 29};
        QTest::newRow("without slots") << "414fd0c1" << 0 << QList<double>();
    }

    void armCores()
    {
        QFETCH(const QString, identity);
        QFETCH(const int, width);
        QFETCH(const QList<double>, shares);
        const FakeRoot root;
        setOnlineCpus(root, 2);
        root.writeAll("sys/devices/system/cpu/cpu0/regs/identification", "midr_el1=0x00000000" + identity);
        addPmuFolder(root, "armv8_pmuv3_0", QString("type=8 cpus=0-1 caps/slots=0x0000000%1 ").arg(width) + armAliases);
        QCOMPARE(sharesIn(bottlenecksOf(root, {{{.type = 8, .cpus = {0, 1}, .counters = 7, .rates = armRates}}})),
                 shares);
    }

    void oneOfIntelsMetricsAloneGetsItsLeader()
    {
        const FakeRoot root;
        nameCpu(root, "GenuineIntel", 6, 0x8F);
        addPmuFolder(root, "cpu", "type=4 " + x86Terms + intelMetrics);
        const PerfStandIn kernel({{{.cpus = {0, 1}, .hasSlots = true, .rates = intelRates}}});
        PerfRig rig(root);
        rig.select({"back-end"});
        kernel.run(0, 1ms);
        kernel.run(1, 1ms);
        QCOMPARE(rig.read(), (Values{{"back-end", 600'000}}));
    }
};

const bool hasBottlenecksTest = registerTest<BottlenecksTest>();

} // namespace countertop::test

#include "BottlenecksTest.moc"
