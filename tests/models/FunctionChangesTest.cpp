#include "models/check/AnonymousSession.h"
#include "models/compare/Comparison.h"
#include "models/view/FlameGraph.h"
#include "tests/support/Stacks.h"
#include "tests/support/TestMain.h"

#include <QJsonDocument>

namespace countertop::test {

namespace {

struct MadeBuild {
    std::vector<std::pair<std::string, double>> wattsOfFunctions; ///< Above an idle 5 W. Each runs for a second.
    std::string module = "prog";
    std::string build = "b1";
    bool rests = true;
};

Candidate fourRunsOf(const MadeBuild& made)
{
    std::vector<double> watts(made.rests ? 1 : 0, 5.0);
    std::vector<double> busy(watts.size());
    std::vector<MadeWork> works;
    Candidate candidate{.label = "made"};
    for (const double noise : {-0.1, 0.1, -0.05, 0.05}) {
        const Duration begin = std::ssize(watts) * 1s;
        for (const auto& [function, own] : made.wattsOfFunctions) {
            works.push_back({"main;" + function, std::ssize(watts) * 1s, (std::ssize(watts) + 1) * 1s});
            watts.push_back(5 + own + noise);
            busy.push_back(1);
        }
        candidate.runs.push_back(between(begin, std::ssize(watts) * 1s));
    }
    Session session = sessionWithWatts(watts);
    giveStacks(session, works, made.module, made.build);
    giveBusyTimes(session, busy);
    candidate.session = std::make_shared<Session>(session);
    return candidate;
}

} // namespace

class FunctionChangesTest : public QObject {
    Q_OBJECT

private slots:
    void energyMovesWhileTheSamplesDoNot()
    {
        const Comparison comparison(fourRunsOf({{{"hot", 30}, {"cool", 10}}}),
                                    fourRunsOf({{{"hot", 15}, {"cool", 10}}}));
        const QJsonObject hot = comparison.json().value("functions")[0].toObject();
        QCOMPARE(hot["name"], "hot");
        QCOMPARE(hot["unit"], "J");
        COMPARE_NEAR(hot["a"].toDouble(), 30, 1e-6);
        COMPARE_NEAR(hot["change_percent"].toDouble(), -50, 1e-6);
        QCOMPARE(hot["significant"], true);
        QCOMPARE(hot["figures"][2]["id"], "function/hot/self-time");
        QCOMPARE(hot["figures"][2]["change_percent"], 0);
        QCOMPARE(functionNamed(comparison.json(), "cool").value("significant"), false);
        QVERIFY2(comparison.answer().endsWith(" hot: 50.0 % fewer joules."), qPrintable(comparison.answer()));
    }

    void anonymousCopiesMatchOnlyIfTheyWereMadeTogether()
    {
        Candidate a = fourRunsOf({{{"hot", 30}, {"cool", 10}}});
        Candidate b = fourRunsOf({{{"cool", 10}, {"hot", 30}}});
        a.session = std::make_shared<Session>(anonymised(*a.session));
        QVERIFY(!Comparison(a, b).functions());
        b.session = std::make_shared<Session>(anonymised(*b.session));
        const QJsonArray rows = Comparison(a, b).json().value("functions").toArray();
        QCOMPARE(rows.size(), 3);
        for (const auto& row : rows)
            COMPARE_NEAR(row.toObject().value("change_percent").toDouble(-1), 0, 1e-6);
    }

    void differentMetersAreComparedByTime()
    {
        Candidate b = fourRunsOf({{{"hot", 40}}});
        Session session = *b.session;
        Counter whole = session.catalogue()[CounterIndex{0}];
        whole.id = CounterId("power/system");
        Catalogue catalogue;
        catalogue.add(whole);
        session.setCatalogue(catalogue);
        b.session = std::make_shared<Session>(session);
        const QJsonObject hot = functionNamed(Comparison(fourRunsOf({{{"hot", 30}}}), b).json(), "hot");
        QCOMPARE(hot["unit"], "s");
        QVERIFY(!QJsonDocument(hot).toJson().contains(R"("unit": "J")"));
    }

    void aDamagedRunIsLeftOutAndNotZero()
    {
        Candidate b = fourRunsOf({{{"hot", 30}}});
        Session session = *b.session;
        giveStacks(session, {{"main;hot", 2s, 5s}});
        const auto track = std::make_shared<StackTrack>(*session.stacks());
        track->add({at(1001ms), at(2s), [] { return QByteArray("junk"); }, [] {}});
        session.setStacks(track);
        b.session = std::make_shared<Session>(session);
        const QJsonObject hot = functionNamed(Comparison(fourRunsOf({{{"hot", 30}}}), b).json(), "hot");
        COMPARE_NEAR(hot["b"].toDouble(), 30, 0.1);
        COMPARE_NEAR(hot["figures"][2]["b"].toDouble(), 1, 1e-6);
    }

    void whatVanishedIsShown()
    {
        const Comparison comparison(fourRunsOf({{{"gone", 30}, {"kept", 10}}}),
                                    fourRunsOf({{{"fresh", 20}, {"kept", 10}}}));
        VERIFY_CONTAINS(comparison.answer(), "gone has vanished. fresh is new.");
        VERIFY_CONTAINS(comparison.sheet().text().simplified(), "gone 30.0 J 0 J vanished");

        const FlameGraph graph(comparison.functions());
        QStringList boxes;
        for (const std::uint32_t node : graph.childrenOf(graph.childrenOf(CallTree::root).front()))
            boxes << QString("%1 %2 %3")
                         .arg(graph.titleOf(node))
                         .arg(graph.weightOf(node))
                         .arg(graph.changeOf(node).value_or(9));
        QCOMPARE(boxes, (QStringList{"fresh 10 1", "gone 15 -1", "kept 10 0"}));
    }

    void buildsMatchByNamesAndNeverByOffsets()
    {
        const Comparison comparison(fourRunsOf({{{"hot", 30}, {"0x100", 10}}, "old", "b1"}),
                                    fourRunsOf({{{"hot", 30}, {"0x200", 10}}, "new", "b2"}));
        QStringList rows;
        for (const auto& row : comparison.json().value("functions").toArray())
            rows << row.toObject().value("name").toString() + ' ' +
                        QString::number(row.toObject().value("change_percent").toDouble(-1));
        rows.sort();
        QCOMPARE(rows, (QStringList{"[unknown] in new 0", "hot 0", "main 0"}));
    }

    /// Each side's own guess would be 11.25 W and 7.5 W, and `same` would seem to have grown.
    void bothSidesGoByOneGuessAtIdlePower()
    {
        const Comparison comparison(fourRunsOf({.wattsOfFunctions = {{"same", 30}, {"other", 10}}, .rests = false}),
                                    fourRunsOf({.wattsOfFunctions = {{"same", 30}, {"other", 5}}, .rests = false}));
        QCOMPARE(functionNamed(comparison.json(), "same").value("change_percent"), 0);
    }

    /// Alone, a difference of 0.22 W in runs that spread by 0.091 W has p = 0.014.
    void verdictsAreCorrectedForTheNumberOfFunctions()
    {
        for (const int others : {0, 9}) {
            MadeBuild a{{{"hot", 30}}};
            for (int other = 0; other < others; ++other)
                a.wattsOfFunctions.emplace_back("f" + std::to_string(other), 10);
            MadeBuild b = a;
            b.wattsOfFunctions.front().second += 0.22;
            const QJsonObject hot = functionNamed(Comparison(fourRunsOf(a), fourRunsOf(b)).json(), "hot");
            COMPARE_NEAR(hot["p_value"].toDouble(), 0.0143 * (others + 1), 0.001 * (others + 1));
            QCOMPARE(hot["significant"], others == 0);
        }
    }

    void aSideWithoutStacksIsNamedInAWarning()
    {
        Candidate bare = fourRunsOf({{{"hot", 30}}});
        const auto session = std::make_shared<Session>(*bare.session);
        session->setStacks(nullptr);
        bare.session = session;
        const Comparison comparison(fourRunsOf({{{"hot", 30}}}), bare);
        QVERIFY(!comparison.json().contains("functions"));
        VERIFY_CONTAINS(comparison.warnings().join('\n'), "only if both sides have sampled stacks");
    }
};

const bool hasFunctionChangesTest = registerTest<FunctionChangesTest>();

} // namespace countertop::test

#include "FunctionChangesTest.moc"
