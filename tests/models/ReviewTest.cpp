#include "models/analysis/Histogram.h"
#include "models/analysis/RangeReports.h"
#include "models/analysis/Scatter.h"
#include "models/base/Spreadsheet.h"
#include "models/base/TimeText.h"
#include "models/view/FrameTableModel.h"
#include "models/view/MarkerTableModel.h"
#include "models/view/ReportTableModel.h"
#include "tests/support/Sessions.h"
#include "tests/support/TestMain.h"

#include <QAbstractItemModelTester>

namespace countertop::test {
namespace {

constexpr CounterIndex reviewedPower{0};
constexpr CounterIndex reviewedLoad{1};

/// 10 W for 6 s in one sample, then 30 W for 2 s in twenty, then a gap of 2 s.
Session twoPowerLevels(const std::string& name = "power/cpu")
{
    Session session = makeSession({makeCounter(name, Kind::Amount, Unit::Joule)});
    std::vector<Record> records{record(0, 0s, 6s, 60)};
    for (Duration time = 6s; time < 8s; time += 100ms)
        records.push_back(record(0, time, time + 100ms, 3));
    session.append(records, at(10s));
    return session;
}

/// Power is read each second and is 5 W plus half the load. Load is read four times as often, and swings about its
/// mean.
Session powerAndFasterLoad(int seconds)
{
    Session session = makeSession(
        {makeCounter("power/cpu", Kind::Amount, Unit::Joule), makeCounter("cpu/load", Kind::Level, Unit::Percent)});
    for (int second = 0; second < seconds; ++second) {
        const double load = 10 + second * 7 % 80;
        const Duration begin = second * 1s;
        std::vector<Record> records{record(0, begin, begin + 1s, 5 + load / 2)};
        for (int part = 0; part < 4 && second != 3; ++part)
            records.push_back(record(1, begin + part * 250ms, begin + (part + 1) * 250ms, load + (part % 2) * 16 - 8));
        session.append(records, at(begin + 1s));
    }
    return session;
}

} // namespace

class ReviewTest : public QObject {
    Q_OBJECT

private slots:
    void theTableAndItsCopyHoldTheRangesFigures()
    {
        const Session session = twoPowerLevels("=1+1\tx");
        ReportTableModel model;
        const QAbstractItemModelTester tester(&model);
        model.setReport(Report(session, {reviewedPower}, between(5s, 9s)), session.catalogue(), {{10, 30}});

        // 1 s at 10 W and 2 s at 30 W.
        QCOMPARE(model.index(0, ReportTableModel::Total).data(), "70.0 J");
        QCOMPARE(model.index(0, ReportTableModel::Mean).data(), "23.3 W");
        QCOMPARE(model.index(0, ReportTableModel::Covered).data(), "75.0 %");
        QCOMPARE(model.spreadsheet({}).split('\n').value(1),
                 "'=1+1 x\t'=1+1 x\t70\tJ\t23.3333333333333\t10\t30\t30\t30\t30\tW\t4\t3\t0\t10\t30\t20");

        model.setReport(Report(session, {reviewedPower}, between(9s, 10s)), session.catalogue());
        QCOMPARE(model.index(0, ReportTableModel::Total).data(), "–");
        VERIFY_CONTAINS(model.spreadsheet({}), "x\t\tJ\t\t\t\t\t\t\tW\t1\t0\t0\t\t\t\n");
    }

    void framesGetATableOfTheirOwn()
    {
        Session session = makeSession({makeCounter("game/frames", Kind::Amount, Unit::Count, Role::Frames)});
        session.append(std::vector{record(0, 0ms, 10ms, 1), record(0, 10ms, 20ms, 1), record(0, 20ms, 60ms, 1)},
                       at(60ms));
        FrameTableModel model;
        const QAbstractItemModelTester tester(&model);
        model.setReport(Report(session, {CounterIndex{0}}, allTime).frames(), false);
        QCOMPARE(model.index(0, 2).data(), "50.0");
        VERIFY_CONTAINS(model.spreadsheet(), "id\taverage_fps\tframe_time_s.max\t");
        VERIFY_CONTAINS(model.spreadsheet(), "game/frames\t50\t0.04\t");
    }

    void cellsFollowTheLocaleAndKeepTextAsText()
    {
        QLocale::setDefault(QLocale(QLocale::German));
        const QString number = numberCell(-1234.5);
        QLocale::setDefault(QLocale::c());
        QCOMPARE(number, "-1234,5");
        QCOMPARE(textCell(" @SUM(A1)"), "'@SUM(A1)");
        QCOMPARE(textCell("1/2"), "'1/2");
        QCOMPARE(textCell("\"a\nb"), "'\"a b");
        QCOMPARE(textCell("warm up"), "warm up");
    }

    void theHistogramWeighsByTimeAndNotBySamples()
    {
        const Histogram histogram = Histogram::of(twoPowerLevels(), reviewedPower, between(3s, 10s));
        QCOMPARE(histogram.bins.low(), 10.0);
        QCOMPARE(histogram.bins.high(), 30.0);
        QCOMPARE(histogram.times.front(), 3s);
        QCOMPARE(histogram.times.back(), 2s);
        QCOMPARE(histogram.percentIn(0), 60.0);

        const Histogram constant = Histogram::of(twoPowerLevels(), reviewedPower, between(0s, 6s));
        QCOMPARE(constant.times, std::vector<Duration>{6s});
        QVERIFY(Histogram::of(twoPowerLevels(), reviewedPower, between(8s, 10s)).times.empty());
    }

    void scalesAreRoundAndHoldTheirValues()
    {
        const RoundScale tenths = RoundScale::covering(0.1, 0.7, 6);
        QCOMPARE(tenths.steps, 6);
        QCOMPARE(tenths.stepOf(0.3), 2);
        const RoundScale signal = RoundScale::covering(-71, -43, 8);
        QCOMPARE(signal.low(), -75.0);
        QCOMPARE(signal.high(), -40.0);
        QCOMPARE(RoundScale::covering(0, 0, 8).stepOf(0), 0);
    }

    void theScatterPairsCountersOfDifferentRates_data()
    {
        QTest::addColumn<int>("seconds");
        QTest::addColumn<int>("points");
        // The second without load is no point, and neither is the pair of seconds that holds it.
        QTest::newRow("a point for each slow sample") << 20 << 19;
        QTest::newRow("two samples to a point") << 6000 << 2999;
    }

    void theScatterPairsCountersOfDifferentRates()
    {
        QFETCH(const int, seconds);
        QFETCH(const int, points);
        const Scatter scatter = Scatter::of(powerAndFasterLoad(seconds), reviewedLoad, reviewedPower, allTime);
        QCOMPARE(std::ssize(scatter.points), points);
        const Scatter::Line line = scatter.line.value_or(Scatter::Line());
        COMPARE_NEAR(line.slope, 0.5, 1e-9);
        COMPARE_NEAR(line.intercept, 5, 1e-9);
        COMPARE_NEAR(line.correlation, 1, 1e-9);
    }

    void eachNamedRangeInsideGetsAReport()
    {
        Session session = twoPowerLevels();
        session.addMarkers(std::vector<Marker>{{at(1s), "point"}, {at(5s), "both", 2s}, {at(7s), "tail", 9s}});
        const QJsonArray all = RangeReports(session, {reviewedPower}, allTime).json();
        QCOMPARE(all.size(), 2);
        QCOMPARE(all[0]["name"], "both");
        COMPARE_NEAR(all[0]["counters"][0]["total"].toDouble(), 40, 1e-9);
        QCOMPARE(all[1]["duration_s"].toDouble(), 3.0);
        // A part of a range would pass for the whole under its name.
        QCOMPARE(RangeReports(session, {reviewedPower}, between(0s, 8s)).json().size(), 1);
    }

    void theMarkerTableEditsAndRefusesNonsense()
    {
        SessionEditor editor(std::make_shared<Session>(twoPowerLevels()), [](std::span<const SessionEdit>) {});
        MarkerTableModel model(editor, editor.session());
        const QAbstractItemModelTester tester(&model);
        model.reload({reviewedPower});
        editor.addMarker({at(5s), "a"});
        const auto type = [&](int column, const QString& text) {
            return model.setData(model.index(0, column), text, Qt::EditRole);
        };
        QVERIFY(type(MarkerTableModel::Length, "2s"));
        QCOMPARE(model.index(0, MarkerTableModel::Energy).data(), "40.0 J");
        QVERIFY(type(MarkerTableModel::Time, "0:07"));
        QCOMPARE(model.index(0, MarkerTableModel::Energy).data(), "30.0 J in 1 s");
        QVERIFY(type(MarkerTableModel::Name, "-b"));
        QVERIFY(!type(MarkerTableModel::Time, "soon") && !type(MarkerTableModel::Time, "11"));
        QVERIFY(!type(MarkerTableModel::Name, " "));
        QCOMPARE(model.spreadsheet({}).split('\n').value(1), "'-b\t7\t2\t30\t30\t1");
        QCOMPARE(parseClock("1:02:03.5"), std::optional<Duration>(3'723'500ms));
    }
};

const bool hasReviewTest = registerTest<ReviewTest>();

} // namespace countertop::test

#include "ReviewTest.moc"
