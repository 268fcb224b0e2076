#include "models/analysis/BatteryCapacity.h"
#include "models/analysis/Histogram.h"
#include "models/dashboard/Dashboard.h"
#include "models/import/LogImport.h"
#include "models/series/Statistics.h"
#include "models/view/PlotPlan.h"
#include "models/view/ViewTrigger.h"
#include "tests/support/FakeRoot.h"
#include "tests/support/Paths.h"
#include "tests/support/Sessions.h"
#include "tests/support/TestMain.h"

#include <QTemporaryDir>

namespace countertop::test {
namespace {

constexpr CounterIndex burstingCurrent{0};

/// At 100 kHz: 3 µA, and 80 mA in the last 5 ms of each 100.
void addBursts(Session& session, Duration until)
{
    std::vector<Record> records;
    for (Duration time = session.range().length(); time < until; time += 10us)
        records.push_back(record(0, time, time + 10us, time % 100ms >= 95ms ? 0.08 : 3e-6));
    session.append(records, at(until));
}

Session sessionWithBursts(Duration length)
{
    Session session = makeSession({makeCounter("dut/current", Kind::Level, Unit::Ampere)});
    addBursts(session, length);
    return session;
}

} // namespace

class FastSignalsTest : public QObject {
    Q_OBJECT

private slots:
    void aSavedStreamMayBeginWithABlock()
    {
        const QTemporaryDir folder;
        writeFile(folder.filePath("s.jsonl"), R"({"countertop": 1}
{"counters": [{"id": "dut/current", "kind": "level", "unit": "A"}, {"id": "pin", "kind": "level", "unit": "%", "role": "state"}]}
{"t": 30000, "every": 10000, "values": {"dut/current": [3e-6, 0.08, null], "pin": [0, 100, 100]}}
{"t": 50000, "values": {"dut/current": 1}}
{"t": 60000, "every": 10000, "divisor": 1e3, "values": {"dut/current": [2000]}}
)");
        const Session session = importFile(folder.filePath("s.jsonl")).saved.session;
        QCOMPARE(session.range().length(), 60us);
        const Tally all = session.tally(burstingCurrent, allTime);
        QCOMPARE(all.covered, 50us);
        COMPARE_NEAR(all.integral, 1e-5 * (3e-6 + 0.08 + 2 + 2), 1e-15);
        QCOMPARE(samplesOf(session, CounterIndex{1}).size(), 2);
    }

    void theLongestBlockFeedsItsHeadlineWhole()
    {
        const QTemporaryDir folder;
        writeFile(folder.filePath("s.jsonl"), R"({"countertop": 1}
{"counters": [{"id": "dut/power", "kind": "level", "unit": "W", "role": "input-power"}]}
{"t": 1000000000, "every": 1000, "values": {"dut/power": [)" +
                                                  QByteArray("2,").repeated(999'999) + "2]}}\n");
        const Session session = importFile(folder.filePath("s.jsonl")).saved.session;
        QCOMPARE(session.catalogue().size(), 2);
        for (const CounterIndex counter : session.catalogue().all())
            COMPARE_NEAR(session.tally(counter, allTime).integral, 2, 1e-9);
    }

    void theSleepCurrentIsSeen()
    {
        const Session session = sessionWithBursts(1s);
        QCOMPARE(percentiles(session.series(burstingCurrent), allTime).value_or(Percentiles()).p50, 3e-6);
        const AxisChoice axis = axisFor(session, {burstingCurrent});
        QCOMPARE(axis.isLogarithmic, true);

        const Histogram histogram = Histogram::of(session, burstingCurrent, allTime, {}, axis);
        const auto fullest = static_cast<int>(std::ranges::max_element(histogram.times) - histogram.times.begin());
        QCOMPARE(histogram.times[fullest], 950ms);
        QVERIFY(histogram.edge(fullest) > 2e-6 && histogram.edge(fullest + 1) < 5e-6);
        QCOMPARE(Histogram::of(session, burstingCurrent, allTime, {}, {false, 0, 1e-5}).outside, 50ms);
    }

    void aDashboardKeepsAxesAndTriggers()
    {
        Dashboard dashboard;
        dashboard.axes[CounterId("dut/current")] = {true, 1e-6, 0.1};
        dashboard.thresholds = {{.counter = CounterId("dut/current"), .value = 0.01, .holdsView = true}};
        Session session = sessionWithBursts(1ms);
        session.attach(Dashboard::attachmentName, dashboard.toJson());
        QCOMPARE(axisFor(session, {burstingCurrent}), (AxisChoice{true, 1e-6, 0.1}));
        QCOMPARE(Dashboard::looksOf(session).thresholds, dashboard.thresholds);
    }

    void capacitiesAreReadAsPrintedOnBatteries()
    {
        const auto amountOf = [](const char* text) {
            return BatteryCapacity::parse(text).value_or(BatteryCapacity()).amount;
        };
        QCOMPARE(amountOf("220mAh"), 792);
        QCOMPARE(amountOf("2,5 Ah"), 9000);
        QCOMPARE(amountOf("50 Wh"), 180'000);
        for (const char* text : {"220", "2,500 mAh", "0mAh", "-1Ah", "3 mA"})
            QVERIFY2(!BatteryCapacity::parse(text), text);
    }

    void aTriggerHoldsTheViewOnEachBurstUntilTheUserMoves()
    {
        Session session = sessionWithBursts(50ms);
        Viewport view(session, Viewport::Mode::Live);
        view.show(between(30ms, 50ms));
        view.setFollowing(true);
        ViewTrigger trigger(view);
        trigger.setThresholds({{.counter = CounterId("dut/current"), .value = 0.01, .holdsView = true}});
        const auto growTo = [&](Duration end) {
            addBursts(session, end);
            view.sessionGrew();
            trigger.advance();
        };
        growTo(150ms);
        QCOMPARE(view.range(), between(91ms, 111ms));
        growTo(200ms);
        QCOMPARE(view.range(), between(91ms, 111ms));
        growTo(250ms);
        QCOMPARE(view.range(), between(191ms, 211ms));
        view.zoom(0.5);
        growTo(350ms);
        QCOMPARE(view.range(), between(293ms, 303ms));
        view.pan(-50ms);
        growTo(550ms);
        QCOMPARE(view.range(), between(243ms, 253ms));
    }
};

const bool hasFastSignalsTest = registerTest<FastSignalsTest>();

} // namespace countertop::test

#include "FastSignalsTest.moc"
