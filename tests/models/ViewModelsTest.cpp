#include "acquisition/core/Headlines.h"
#include "models/view/CounterTreeModel.h"
#include "models/view/PlotPlan.h"
#include "models/view/Stacking.h"
#include "tests/support/Sessions.h"
#include "tests/support/TestMain.h"

#include <QAbstractItemModelTester>
#include <QSignalSpy>

namespace countertop::test {
namespace {

/// "Title: a b | c" for each plot, with a bar between lanes.
QStringList sketch(const Session& session, MissingPlots missing = MissingPlots::Explain)
{
    QStringList lines;
    for (const Plot& plot : planPlots(session, session.catalogue().all(), missing)) {
        QString line = plot.title + ':';
        for (const Lane& lane : plot.lanes) {
            line += &lane == plot.lanes.data() ? "" : " |";
            for (const CounterIndex counter : lane.counters)
                line += ' ' + QString::fromStdString(session.catalogue()[counter].id.text());
        }
        lines << line;
    }
    return lines;
}

Session withoutRapl(const std::vector<Counter>& counters)
{
    Catalogue catalogue = makeCatalogue(counters);
    catalogue.sources = {{"rapl", {"RAPL", {}}, Topic::Power, Problem{{"None.", {}}, {}}}};
    return {catalogue, testStart, at(100s)};
}

} // namespace

class ViewModelsTest : public QObject {
    Q_OBJECT

private slots:
    void unlikeUnitsAndScalesGetLanesOfTheirOwn()
    {
        Session session =
            makeSession({makeCounter("board", Kind::Amount, Unit::Joule), makeCounter("rail", Kind::Level, Unit::Watt),
                         makeCounter("package", Kind::Amount, Unit::Joule),
                         makeCounter("volts", Kind::Level, Unit::Volt), makeCounter("heat", Kind::Level, Unit::Celsius),
                         makeCounter("cycles", Kind::Amount, Unit::Count, Role::CpuEvent),
                         makeCounter("faults", Kind::Amount, Unit::Count, Role::CpuEvent), coreLoadCounter(0),
                         coreLoadCounter(1), cpuLoadCounter()});
        session.append({{record(0, 0s, 1s, 300), record(1, 0s, 1s, 0.5), record(2, 0s, 1s, 60)}}, at(1s));
        QCOMPARE(sketch(session),
                 (QStringList{"Power: board package | rail", "CPU load: cpu/load | cpu/0/load cpu/1/load",
                              "CPU events: cycles | faults", "Test: volts | heat"}));
    }

    void aLimitJoinsItsCountersLaneAndOnlyThrottlingThatOccurredGetsABar()
    {
        const Counter package = makeCounter("package", Kind::Amount, Unit::Joule);
        Counter headline = makeCounter("power/cpu", Kind::Amount, Unit::Joule, Role::Headline);
        headline.parts = {package.id};
        Session session = makeSession({headline, limitFor(package, "cap", {}, {}),
                                       makeCounter("hot", Kind::Level, Unit::Percent, Role::Throttle),
                                       makeCounter("capped", Kind::Level, Unit::Percent, Role::Throttle)});
        session.append({{record(0, 0s, 1s, 5), record(1, 0s, 1s, 4000), record(2, 0s, 1s, 0), record(3, 0s, 1s, 0)}},
                       at(1s));
        QCOMPARE(sketch(session), (QStringList{"Power: power/cpu package/cap", "Throttling:"}));
        session.append({{record(3, 1s, 2s, 100)}}, at(2s));
        QCOMPARE(sketch(session).last(), "Throttling: capped");
    }

    void onlyPartsThatShareNoJouleAreStacked()
    {
        Catalogue catalogue;
        const auto add = [&](const char* id, const char* container, const std::vector<CounterId>& parts = {}) {
            Counter counter = makeCounter(id, Kind::Amount, Unit::Joule);
            counter.containedIn = *container != 0 ? std::optional(CounterId(container)) : std::nullopt;
            counter.parts = parts;
            return catalogue.add(counter);
        };
        const CounterIndex package = add("package", "");
        const CounterIndex core = add("core", "package");
        const CounterIndex uncore = add("uncore", "package");
        const CounterIndex rail = add("unknown rail", "");
        const CounterIndex system = add("power/system", "", {CounterId("psys")});
        const CounterIndex cpu = add("power/cpu", "", {CounterId("package")});
        const CounterIndex gpu = add("power/gpu", "power/cpu", {CounterId("uncore")});
        const CounterIndex dram = add("power/dram", "", {CounterId("dram")});

        QCOMPARE(stackableParts(catalogue, {system, dram, cpu, package, rail}), (Selection{cpu, dram}));
        QCOMPARE(stackableParts(catalogue, {cpu, gpu, core, uncore, dram}), (Selection{gpu, core, dram}));

        const std::vector<Tally> below{Tally::of(Kind::Level, {between(0s, 2s), 10})};
        const std::vector<Tally> above{Tally::of(Kind::Amount, {between(1s, 3s), 6})};
        QCOMPARE(stackOn(below, above), std::vector{Tally::of(Kind::Level, {between(1s, 2s), 13})});
    }

    void missingHardwareKeepsOneLine()
    {
        const Session session = withoutRapl({cpuLoadCounter()});
        QCOMPARE(sketch(session), (QStringList{"Power:", "CPU load: cpu/load"}));
        QCOMPARE(sketch(session, MissingPlots::Omit), QStringList{"CPU load: cpu/load"});
    }

    void aRecordingExplainsOnlyItsMissingPower()
    {
        Catalogue catalogue = withoutRapl({cpuLoadCounter()}).catalogue();
        catalogue.sources.push_back({"gpu", {"GPU", {}}, Topic::GpuLoad, Problem{{"None.", {}}, {}}});
        const Session session(catalogue, testStart, at(100s));
        QCOMPARE(sketch(session), (QStringList{"Power:", "GPU load:", "CPU load: cpu/load"}));
        QCOMPARE(sketch(session, MissingPlots::ExplainPower), (QStringList{"Power:", "CPU load: cpu/load"}));
    }

    void zoomKeepsItsAnchorAndPanStopsAtTheEnds()
    {
        const Session session = withoutRapl({});
        Viewport view(session, Viewport::Mode::Saved);
        QCOMPARE(view.range(), between(0s, 100s));
        view.zoom(0.1, at(20s));
        QCOMPARE(view.range(), between(18s, 28s));
        view.pan(-1h);
        QCOMPARE(view.range(), between(0s, 10s));
        view.pan(1h);
        QCOMPARE(view.range(), between(90s, 100s));
        view.zoom(1e-30);
        QCOMPARE(view.range().length(), 10us);
        view.zoom(1e30);
        QCOMPARE(view.range(), between(0s, 100s));
    }

    void aLiveViewFollowsUntilItIsPaused()
    {
        Session session = makeSession({});
        Viewport view(session, Viewport::Mode::Live);
        const auto growTo = [&](Duration end) {
            session.append({}, at(end));
            view.sessionGrew();
        };
        growTo(10s);
        QCOMPARE(view.range(), between(-50s, 10s));
        view.setFollowing(false);
        growTo(200s);
        QCOMPARE(view.range(), between(-50s, 10s));
        view.showEnd();
        growTo(201s);
        QCOMPARE(view.range(), between(141s, 201s));

        view.zoom(2, at(150s));
        QVERIFY(view.isFollowing());
        view.zoom(0.5, at(150s));
        QVERIFY(!view.isFollowing());
    }

    void theTreeTicksGroupsAndShowsValues()
    {
        Session session = withoutRapl({coreLoadCounter(0), coreLoadCounter(1)});
        session.append({{record(0, 0s, 50s, 20), record(0, 50s, 100s, 60)}}, at(100s));
        Viewport view(session, Viewport::Mode::Saved);
        CounterTreeModel model(view, {CounterIndex{0}});
        const QAbstractItemModelTester tester(&model);
        const QSignalSpy ticks(&model, &CounterTreeModel::tickedChanged);

        const QModelIndex cores = model.index(0, 0);
        QCOMPARE(cores.data(Qt::CheckStateRole), Qt::PartiallyChecked);
        QCOMPARE(model.index(0, 1, cores).data(), "40.0 %");
        QCOMPARE(model.index(1, 1, cores).data(), "–");
        view.show(between(60s, 70s));
        model.refreshValues();
        QCOMPARE(model.index(0, 1, cores).data(), "60.0 %");

        QVERIFY(model.setData(cores, Qt::Checked, Qt::CheckStateRole));
        QCOMPARE(model.ticked(), session.catalogue().all());
        QCOMPARE(ticks.size(), 1);

        const QModelIndex rapl = model.indexOfUnavailable("rapl");
        QCOMPARE(rapl.siblingAtColumn(1).data(), "unavailable");
        QVERIFY(!model.setData(rapl, Qt::Checked, Qt::CheckStateRole));
        model.reload({});
        QVERIFY(model.ticked().empty());
    }
};

const bool hasViewModelsTest = registerTest<ViewModelsTest>();

} // namespace countertop::test

#include "ViewModelsTest.moc"
