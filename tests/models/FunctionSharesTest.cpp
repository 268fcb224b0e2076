#include "models/analysis/FunctionActivity.h"
#include "models/analysis/ProcessShares.h"
#include "models/base/Error.h"
#include "models/view/FlameGraph.h"
#include "tests/support/Stacks.h"
#include "tests/support/TestMain.h"

#include <random>

namespace countertop::test {

namespace {

double partOfMeter(const QJsonObject& report, const char* part)
{
    return report["functions_summary"]["energy"][0][part].toDouble(std::nan(""));
}

/// "main 3 [a 2 [] b 1 []]", in milliseconds.
QString spelledGraph(const FlameGraph& graph, std::uint32_t node = CallTree::root)
{
    QStringList children;
    for (const std::uint32_t child : graph.childrenOf(node))
        children << graph.titleOf(child) + ' ' + QString::number(graph.weightOf(child) * 1000) +
                        spelledGraph(graph, child);
    return children.isEmpty() ? QString() : '[' + children.join(", ") + ']';
}

std::shared_ptr<const FunctionShares> sharesOfRecursion()
{
    Session session = sessionWithWatts({1});
    giveStacks(session, {{"main;f;g;f;leaf", 0ms, 10ms}, {"main;f", 10ms, 30ms}, {"main;other;leaf", 30ms, 70ms}});
    return std::make_shared<const FunctionShares>(FunctionShares::of(session, allTime));
}

} // namespace

class FunctionSharesTest : public QObject {
    Q_OBJECT

private slots:
    void eachFunctionGetsTheJoulesAboveIdleOfItsTime()
    {
        const QJsonObject report = functionReportOf(sessionWithHotAndCool());
        QCOMPARE(report["functions"][0]["name"], "hot");
        QCOMPARE(report["functions"][0]["module"], "prog");
        QCOMPARE(report["functions"][0]["line"], 13);
        COMPARE_NEAR(functionFigure(report, "hot", "self_j"), 30, 1e-6);
        COMPARE_NEAR(functionFigure(report, "cool", "self_j"), 10, 1e-6);
        COMPARE_NEAR(functionFigure(report, "main", "total_j"), 40, 1e-6);
        COMPARE_NEAR(functionFigure(report, "main", "total_s"), 2, 1e-9);
        QCOMPARE(functionFigure(report, "main", "self_j"), 0);
        COMPARE_NEAR(partOfMeter(report, "idle_j"), 15, 1e-6);
        QCOMPARE(report["functions"][0]["energy"][0]["coarse"], false);
        QCOMPARE(functionNotes(report),
                 "Energy is power/cpu above an idle 5.00 W, shared by CPU time in steps of 10 ms.");
    }

    void aRangeHasOnlyWhatRanInIt()
    {
        const QJsonObject report = functionReportOf(sessionWithHotAndCool(), between(1505ms, 1755ms));
        COMPARE_NEAR(functionFigure(report, "hot", "self_j"), 7.5, 1e-6);
        QVERIFY(functionNamed(report, "cool").isEmpty());
    }

    void anotherProcessKeepsItsOwnJoules()
    {
        Session session = sessionWithWatts({5, 45});
        giveStacks(session, {{"main", 1s, 2s}});
        giveBusyTimes(session, {0, 4});
        const QJsonObject report = functionReportOf(session);
        COMPARE_NEAR(functionFigure(report, "main", "self_j"), 10, 1e-6);
        COMPARE_NEAR(partOfMeter(report, "others_j"), 30, 1e-6);
        QCOMPARE(report["functions"][0]["energy"][0]["coarse"], true);
    }

    /// The processes are read too rarely to tell that.
    void theLoadTellsWhenAnotherProcessRan()
    {
        Session session = makeSession({makeCounter("power/cpu", Kind::Level, Unit::Watt, Role::Headline),
                                       makeCounter("cpu/load", Kind::Level, Unit::Percent)});
        Catalogue catalogue = session.catalogue();
        catalogue.machine.cpuCount = 4;
        session.setCatalogue(catalogue);
        std::vector<Record> records;
        for (int step = 0; step < 40; ++step) {
            const int busy = (step >= 20 ? 1 : 0) + (step >= 35 ? 3 : 0);
            records.push_back(record(0, step * 100ms, (step + 1) * 100ms, 5 + 10 * busy));
            records.push_back(record(1, step * 100ms, (step + 1) * 100ms, 25 * busy));
        }
        session.append(records, at(4s));
        giveStacks(session, {{"alone", 2s, 3500ms}, {"beside", 3500ms, 4s}});
        const QJsonObject report = functionReportOf(session);
        COMPARE_NEAR(functionFigure(report, "alone", "self_j"), 15, 1e-6);
        COMPARE_NEAR(functionFigure(report, "beside", "self_j"), 5, 1e-6);
        COMPARE_NEAR(partOfMeter(report, "others_j"), 15, 1e-6);
    }

    void joulesWhileTheProgramSleepsAreNotExplained()
    {
        Session session = sessionWithWatts({5, 15, 25});
        giveStacks(session, {{"main", 1s, 2s}});
        giveBusyTimes(session, {0, 1, 0});
        const QJsonObject report = functionReportOf(session);
        COMPARE_NEAR(functionFigure(report, "main", "self_j"), 10, 1e-6);
        COMPARE_NEAR(partOfMeter(report, "unexplained_j"), 20, 1e-6);
    }

    void aGapOfTheMeterIsUnknownAndNotZero()
    {
        Session session = sessionWithWatts({5, 15, -1});
        giveStacks(session, {{"main;seen", 1s, 2s}, {"main;unseen", 2s, 3s}});
        giveBusyTimes(session, {0, 1, 1});
        const QJsonObject report = functionReportOf(session);
        QVERIFY(functionNamed(report, "unseen").value("energy")[0]["self_j"].isNull());
        COMPARE_NEAR(functionFigure(report, "unseen", "self_s"), 1, 1e-9);
        QCOMPARE(functionNamed(report, "main").value("energy")[0]["gaps"], true);
        VERIFY_CONTAINS(functionNotes(report), "50.0 % of the time has no joules");
    }

    void aFunctionInAGapStaysInSight()
    {
        Session session = sessionWithWatts({5, 15, -1, -1});
        giveStacks(session, {{"main;big", 1s, 1900ms},
                             {"main;small", 1900ms, 2s},
                             {"main;unseen", 2s, 3950ms},
                             {"main;brief", 3950ms, 4s}});
        giveBusyTimes(session, {0, 1, 1, 1});
        const std::vector<QStringList> table = FunctionShares::of(session, allTime).table(2);
        QCOMPARE(table[1][0], "unseen");
        QCOMPARE(table[3][4], "≥1.00 J");
    }

    void aRangeWithinOneSampleOfTheMeterIsMarked()
    {
        const QJsonObject report = functionReportOf(sessionWithHotAndCool(), between(1202ms, 1206ms));
        QCOMPARE(functionNamed(report, "hot").value("energy")[0]["coarse"], true);
    }

    void rareSamplesGetAllJoulesOfAQuickMeter()
    {
        Session session = sessionWithWatts({0});
        std::vector<Record> records;
        StackListBuilder list;
        for (Duration time = 1s; time < 3s; time += 10ms) {
            records.push_back(
                {CounterIndex{0},
                 false,
                 {between(time, time + 10ms), session.catalogue()[CounterIndex{0}].kind == Kind::Amount ? 0.2 : 20}});
            if (time % 20ms > 0s)
                list.add({at(time + 10ms), 0.02, list.stackOf({{list.callOf({"hot"}, 0)}}), list.threadOf("main")});
        }
        session.append(records, at(3s));
        const auto track = std::make_shared<StackTrack>();
        track->append(list.take());
        session.setStacks(track);
        giveBusyTimes(session, {0, 1, 1});
        COMPARE_NEAR(functionFigure(functionReportOf(session), "hot", "self_j"), 40, 2);
    }

    void fastTurnsAreMarkedEvenAboveOneCallee()
    {
        Session session = sessionWithWatts({0, 20});
        std::vector<MadeWork> turns;
        turns.reserve(500);
        for (int turn = 0; turn < 500; ++turn)
            turns.push_back(
                {turn % 2 == 0 ? "main;hot;spin" : "main;cool;spin", 1s + turn * 2ms, 1s + (turn + 1) * 2ms});
        giveStacks(session, turns);
        const QJsonObject report = functionReportOf(session);
        QCOMPARE(functionNamed(report, "hot").value("energy")[0]["coarse"], true);
        QCOMPARE(functionNamed(report, "main").value("energy")[0]["coarse"], false);
        VERIFY_CONTAINS(functionNotes(report), "100 % of the joules (≈) merely follow CPU time");
    }

    void aPhaseOfOneThreadIsSharpThoughOthersRanSideBySide()
    {
        Session session = sessionWithWatts({0, 30, 30, 20});
        giveStacks(session, {{"main;blur", 1s, 3s}, {"worker;blur", 1s, 3s, "second"}, {"main;median", 3s, 4s}});
        giveBusyTimes(session, {0, 2, 2, 1});
        const QJsonObject report = functionReportOf(session);
        QCOMPARE(functionNamed(report, "main").value("energy")[0]["coarse"], true);
        QCOMPARE(functionNamed(report, "median").value("energy")[0]["coarse"], false);
        COMPARE_NEAR(partOfMeter(report, "coarse_share"), 60.0 / 80, 0.01);
    }

    void withoutAMeterItIsATimeProfile()
    {
        Session session(Catalogue(), testStart, at(1s));
        giveStacks(session, {{"main", 0s, 1s}});
        const QJsonObject report = functionReportOf(session);
        QCOMPARE(report["functions"][0]["energy"], QJsonArray());
        VERIFY_CONTAINS(functionNotes(report), "a profile of CPU time");
        QVERIFY_THROWS_EXCEPTION(Error, FunctionShares::of(session, allTime).checked(StackWeight::Energy));
    }

    void thePartsAddUpToTheMeterInAnyRange()
    {
        std::mt19937 random(26); // NOLINT(bugprone-random-generator-seed): it is to be repeatable
        const auto upTo = [&](int most) { return static_cast<int>(random() % most); };
        Session session = sessionWithWatts({5, 20, 45, 8, 30});
        std::vector<MadeWork> works;
        for (int work = 0; work < 40; ++work) {
            const Duration begin = 1s + upTo(3700) * 1ms;
            works.push_back({"main;f" + std::to_string(upTo(5)), begin, begin + upTo(300) * 1ms, std::to_string(work)});
        }
        giveStacks(session, works);
        giveBusyTimes(session, {0, 2, 4, 1, 3});
        for (int trial = 0; trial < 20; ++trial) {
            const Duration begin = upTo(4'000'000) * 1us;
            const TimeRange range = between(begin, begin + upTo(1'000'000) * 1us + 1us);
            const QJsonObject report = functionReportOf(session, range);
            double sum =
                partOfMeter(report, "idle_j") + partOfMeter(report, "others_j") + partOfMeter(report, "unexplained_j");
            for (const auto& function : report["functions"].toArray())
                sum += function.toObject().value("energy")[0]["self_j"].toDouble();
            COMPARE_NEAR(sum, session.tally(CounterIndex{0}, range).integral, 1e-6);
            QVERIFY(partOfMeter(report, "unexplained_j") >= 0);
            COMPARE_NEAR(partOfMeter(report, "idle_j"), ProcessShares(session, range).idle().joules().value_or(-1),
                         1e-6);
        }
    }

    void aThreadCanBeChosen()
    {
        const Session session = sessionWithHotAndCool();
        const QJsonObject report =
            FunctionShares(StackPricer(session, session.range()), session.range(), 1).addedTo({});
        QVERIFY(functionNamed(report, "hot").isEmpty());
        COMPARE_NEAR(functionFigure(report, "main", "total_j"), 10, 1e-6);
    }

    void recursionCountsOnce()
    {
        const auto shares = sharesOfRecursion();
        COMPARE_NEAR(functionFigure(shares->addedTo({}), "f", "total_s"), 0.03, 1e-9);
        const CallTree& tree = shares->tree();
        const auto spelled = [&](const CallTree::Weights& sums) {
            QStringList parts;
            for (std::uint32_t function = 0; function < sums.size(); ++function)
                parts << (sums[function] > 0 ? tree.titleOf(function) + ' ' + QString::number(sums[function] * 1000)
                                             : QString());
            return parts.join(' ').simplified();
        };
        const auto recursive = static_cast<std::uint32_t>(
            std::ranges::find(tree.functions(), "f", &StackFunction::name) - tree.functions().begin());
        QCOMPARE(spelled(tree.callersOf(recursive, shares->weights(StackWeight::Time))), "main 30");
        QCOMPARE(spelled(tree.calleesOf(recursive, shares->weights(StackWeight::Time))), "leaf 10");
    }

    void aGraphGoesEitherWayAndIsSearched()
    {
        const FlameGraph down(sharesOfRecursion(), StackWeight::Time, FlameGraph::Direction::TopDown);
        const FlameGraph up(sharesOfRecursion(), StackWeight::Time, FlameGraph::Direction::BottomUp);
        QCOMPARE(spelledGraph(down), "[main 70[f 30[g 10[f 10[leaf 10]]], other 40[leaf 40]]]");
        QCOMPARE(spelledGraph(up), "[leaf 50[other 40[main 40], f 10[g 10[f 10[main 10]]]], f 20[main 20]]");
        for (const FlameGraph* graph : {&down, &up})
            COMPARE_NEAR(graph->shareOf(graph->matches("LEA")), 5.0 / 7, 1e-9);
    }

    void aFunctionsTimesAreKnown()
    {
        const Session session = sessionWithHotAndCool();
        const FunctionActivity hot(session, {"hot", "prog"}, {});
        COMPARE_NEAR(hot.cpusIn(between(1200ms, 1300ms)), 1, 1e-6);
        COMPARE_NEAR(hot.cpusIn(between(1500ms, 2500ms)), 0.5, 1e-6);
        QCOMPARE(hot.cpusIn(between(2s, 9s)), 0);
        COMPARE_NEAR(FunctionActivity(session, {"main", "prog"}, 1).cpusIn(between(1s, 3s)), 0.5, 1e-6);
    }
};

const bool hasFunctionSharesTest = registerTest<FunctionSharesTest>();

} // namespace countertop::test

#include "FunctionSharesTest.moc"
