#include "models/base/Error.h"
#include "models/compare/CandidateChoice.h"
#include "models/compare/Differences.h"
#include "models/compare/RunResults.h"
#include "models/dashboard/Dashboard.h"
#include "models/view/Overlay.h"
#include "tests/support/Sessions.h"
#include "tests/support/TestMain.h"

#include <QJsonArray>

namespace countertop::test {
namespace {

using Measurements = std::vector<double>;

/// Runs of a second each, a second apart, with 1000 J between them that belong to none.
std::shared_ptr<Session> sessionOfRuns(const Measurements& joules, const QString& command = "work")
{
    auto session = std::make_shared<Session>(makeSession({makeCounter("power/cpu", Kind::Amount, Unit::Joule)}));
    RunLog log;
    log.commands << RunLog::Command{command};
    Duration now = 0s;
    for (const double used : joules) {
        session->append(std::array{record(0, now, now + 1s, 1000), record(0, now + 1s, now + 2s, used)}, at(now + 2s));
        log.runs.push_back({0, between(now + 1s, now + 2s)});
        now += 2s;
    }
    log.attachTo(*session);
    return session;
}

/// Ten seconds, of which the first `covered` have a sample.
std::shared_ptr<Session> sessionOfOneSample(const Counter& counter, double value, Duration covered = 10s)
{
    auto session = std::make_shared<Session>(makeSession({counter}));
    session->append(std::array{record(0, 0s, covered, value)}, at(10s));
    return session;
}

Comparison compared(const std::shared_ptr<Session>& a, const std::shared_ptr<Session>& b)
{
    return {candidatesIn({"a.ctop", a}).front(), candidatesIn({"b.ctop", b}).front()};
}

QString complaintOf(const std::function<void()>& work)
{
    try {
        work();
    } catch (const Error& error) {
        return error.message();
    }
    return "no error";
}

Counter cpuEnergy()
{
    return makeCounter("power/cpu", Kind::Amount, Unit::Joule);
}

} // namespace

class ComparisonTest : public QObject {
    Q_OBJECT

private slots:
    // From SciPy 1.10.1: ttest_ind(a, b, equal_var=False), t.interval(0.95, n - 1, 0, sem(b)), and t.ppf(0.975, df)
    // times the standard error of the difference.
    void agreesWithSciPy_data()
    {
        QTest::addColumn<Measurements>("a");
        QTest::addColumn<Measurements>("b");
        QTest::addColumn<double>("stddevOfB");
        QTest::addColumn<double>("intervalOfB");
        QTest::addColumn<double>("p");
        QTest::addColumn<double>("intervalOfDifference");
        QTest::newRow("a clear gain") << Measurements{125.1, 127.4, 124.8, 126.9, 125.5, 126.2}
                                      << Measurements{118.3, 119.9, 117.6, 120.4, 118.8, 119.1} << 1.026482667
                                      << 1.077227495 << 3.609153653e-07 << 1.322990954;
        QTest::newRow("noise") << Measurements{10.2, 9.7, 10.9, 10.1, 9.4} << Measurements{10.6, 9.9, 11.3, 10.0, 10.4}
                               << 0.5594640292 << 0.6946663434
                               << 0.3177694547 // NOLINT(modernize-use-std-numbers): not 1/π
                               << 0.822474281;
        QTest::newRow("unequal spreads, where Student's test gives 0.039")
            << Measurements{50.0, 50.2, 49.9, 50.1, 50.0, 49.8, 50.1, 50.0, 49.9, 50.2}
            << Measurements{52.0, 55.5, 49.0} << 3.253203549 << 8.081405621 << 0.3714359185 << 8.075789457;
        QTest::newRow("two runs each") << Measurements{1.0, 1.1} << Measurements{1.5, 1.7} << 0.1414213562
                                       << 1.270620474 << 0.06928617334 << 0.6918522835;
        QTest::newRow("one side constant") << Measurements{3, 3, 3, 3} << Measurements{3.5, 3.2, 3.9, 3.4}
                                           << 0.2943920289 << 0.4684434123 << 0.04256036575 << 0.4684434123;
        QTest::newRow("billions that differ by hundreds")
            << Measurements{4000000101, 4000000342, 4000000215}
            << Measurements{4000000911, 4000000705, 4000001020, 4000000850} << 131.3988838 << 209.0849462
            << 0.001349084109 << 251.2484293;
    }

    void agreesWithSciPy()
    {
        QFETCH(const Measurements, a);
        QFETCH(const Measurements, b);
        QFETCH(const double, stddevOfB);
        QFETCH(const double, intervalOfB);
        QFETCH(const double, p);
        QFETCH(const double, intervalOfDifference);

        const RunResults runs(sessionOfRuns(b), {CounterIndex{0}}, MinorFigures::Show);
        const QJsonValue summary = runs.json().value("counters")[0];
        COMPARE_NEAR(summary["stddev"].toDouble(), stddevOfB, 1e-7 * stddevOfB);
        COMPARE_NEAR(summary["ci95"].toDouble(), intervalOfB, 1e-7 * intervalOfB);

        const QJsonValue change = compared(sessionOfRuns(a), sessionOfRuns(b)).json().value("counters")[0];
        COMPARE_NEAR(change["p_value"].toDouble(), p, 1e-7 * p);
        QCOMPARE(change["significant"], QJsonValue(p < 0.05));
        const std::optional<WelchTest> test =
            welchTest(meanOf(a).value_or(SampleMean()), meanOf(b).value_or(SampleMean()));
        COMPARE_NEAR(test.value_or(WelchTest()).ci95, intervalOfDifference, 1e-7 * intervalOfDifference);
    }

    void withoutSpreadAVerdictTakesThreeRunsAndRoundingIsNoDifference()
    {
        const auto significance = [](const Measurements& a, const Measurements& b) {
            return compared(sessionOfRuns(a), sessionOfRuns(b)).json().value("counters")[0]["significant"];
        };
        QCOMPARE(significance({2, 2}, {3, 3}), QJsonValue());
        QCOMPARE(significance({2, 2, 2}, {3, 3, 3}), QJsonValue(true));
        QCOMPARE(significance({0.3, 0.3}, {0.1 + 0.2, 0.1 + 0.2}), QJsonValue(false));
        QCOMPARE(significance({5}, {6, 7}), QJsonValue());
    }

    void theAnswerSaysWhetherItIsMoreThanNoise()
    {
        QCOMPARE(compared(sessionOfRuns({99, 101, 100}), sessionOfRuns({79, 81, 80})).answer(),
                 "B takes 20.0 % less energy (power/cpu) than A. That is more than noise.");
        VERIFY_CONTAINS(compared(sessionOfRuns({90, 110}), sessionOfRuns({92, 112})).answer(), "no more than noise");
        VERIFY_CONTAINS(compared(sessionOfRuns({100}), sessionOfRuns({150})).answer(),
                        "50.0 % more energy (power/cpu) than A. Only repeated");
    }

    void outliersAreFarAndLarge()
    {
        using Places = std::vector<std::size_t>;
        QCOMPARE(outliersOf(Measurements{30, 10.1, 9.9, 10.2, 10, 9.8}), Places{0});
        QCOMPARE(outliersOf(Measurements{10, 10, 10, 10, 10.1}), Places{});
        QCOMPARE(outliersOf(Measurements{5, 15, 8, 12, 10, 17}), Places{});
        QCOMPARE(outliersOf(Measurements{10, 10, 10, 99}), Places{});
        const RunResults runs(sessionOfRuns({10, 10.1, 9.9, 25, 10}), {CounterIndex{0}}, MinorFigures::Omit);
        VERIFY_CONTAINS(runs.warnings().join(' '), "Run 4 is an outlier: power/cpu is 25.0 J, and the median 10.0 J");
    }

    void wattsAreComparedAsJoulesAndOtherLevelsByTheirMeans()
    {
        const auto meter = sessionOfOneSample(makeCounter("power/cpu", Kind::Level, Unit::Watt), 12);
        const QJsonValue energy = compared(sessionOfOneSample(cpuEnergy(), 100), meter).json().value("counters")[0];
        QCOMPARE(energy["unit"], "J");
        QCOMPARE(energy["b"].toDouble(), 120.0);
        QCOMPARE(energy["change_percent"].toDouble(), 20.0);

        const Counter signal = makeCounter("radio", Kind::Level, Unit::DecibelMilliwatt);
        const Comparison levels = compared(sessionOfOneSample(signal, -50), sessionOfOneSample(signal, -40));
        QCOMPARE(levels.json().value("counters")[0]["change_percent"].toDouble(), 20.0);
    }

    void budgetsAreBrokenOnlyAboveTheirLimit()
    {
        const auto isBroken = [](double a, double b, const QString& budget) {
            const Comparison both = compared(sessionOfOneSample(cpuEnergy(), a), sessionOfOneSample(cpuEnergy(), b));
            return Budget::parse(budget).judge(both).at(0).isBroken;
        };
        QVERIFY(isBroken(100, 105.1, "power/cpu=5"));
        QVERIFY(!isBroken(0.1, 0.105, "power/cpu=5%"));
        QVERIFY(!isBroken(100, 50, "power/*=0"));
        QVERIFY(isBroken(100, 95, "power/cpu=-10"));
        QVERIFY(isBroken(0, 1, "power/cpu=1000"));
        QVERIFY(!isBroken(0, 0, "power/cpu=0"));
        QVERIFY(!isBroken(1, 9, "duration=0"));
        QCOMPARE(Budget::parse("perf/cycles:cpu=0=2.5").pattern, "perf/cycles:cpu=0");
        for (const QString text : {"power/cpu", "=5", "power/cpu=", "power/cpu=nan", "power/cpu=inf", "x=5,5", "5"})
            VERIFY_CONTAINS(complaintOf([&] { Budget::parse(text); }), "ID=PERCENT");
    }

    void aGapNeverPaysForABudget()
    {
        // 10 W for all ten seconds, against 12 W of which two seconds are unknown.
        const Comparison both = compared(sessionOfOneSample(cpuEnergy(), 100), sessionOfOneSample(cpuEnergy(), 96, 8s));
        VERIFY_CONTAINS(both.warnings().join(' '), "In B, power/cpu covers only 80.0 %");
        VERIFY_CONTAINS(complaintOf([&] { Budget::parse("power/cpu=5").judge(both); }), "may hide a rise");
        QVERIFY(!Budget::parse("power/cpu=25").judge(both).at(0).isBroken);
    }

    void whatCannotBeComparedIsAnError()
    {
        const auto energy = sessionOfOneSample(cpuEnergy(), 1);
        const auto heat = sessionOfOneSample(makeCounter("heat", Kind::Level, Unit::Celsius), 1);
        const auto volts = sessionOfOneSample(makeCounter("power/cpu", Kind::Level, Unit::Volt), 1);
        const auto silent = sessionOfOneSample(cpuEnergy(), 1, 0s);
        VERIFY_CONTAINS(complaintOf([&] { compared(energy, heat); }), "no counter in common");
        VERIFY_CONTAINS(complaintOf([&] { compared(energy, volts); }), "in W in one and in V in the other");
        VERIFY_CONTAINS(complaintOf([&] { compared(energy, silent); }), "No counter has samples in both");
    }

    void knownDifferencesOfTheMachinesAreNamed()
    {
        Catalogue a = makeCatalogue({});
        Catalogue b = a;
        a.machine.conditions = {"performance", true};
        QCOMPARE(differencesBetween(a, b), QStringList());
        b.machine.conditions = {"powersave", false};
        b.machine.hostName = "laptop";
        QCOMPARE(differencesBetween(a, b).join('\n'), "The machine differs: bench, then laptop.\n"
                                                      "The CPU governor differs: performance, then powersave.\n"
                                                      "Mains power differs: on mains, then on battery.");
    }

    void namesStayTextInMarkdown()
    {
        const auto session = sessionOfRuns({1, 2}, "a | <b>*c*</b> `d` [e](f) _g_h\n# i");
        const QString markdown = Verdicts(compared(session, session)).markdown();
        VERIFY_CONTAINS(markdown, R"(a \| &lt;b&gt;\*c\*&lt;/b&gt; \`d\` \[e\](f) \_g_h)");
        QVERIFY(!markdown.contains("\n#"));
        VERIFY_CONTAINS(markdown, "| power/cpu | 1.50 J | 1.50 J | 0.0 % |");
    }

    void runsOutsideTheSessionAreIgnored()
    {
        const auto session = sessionOfRuns({1, 2});
        RunLog log = RunLog::of(*session);
        log.runs.push_back({0, between(3s, 9s)});
        log.runs.push_back({7, between(0s, 1s)});
        log.attachTo(*session);
        QCOMPARE(RunLog::of(*session).runs.size(), 2U);
        session->attach("runs", "nonsense");
        QVERIFY(RunLog::of(*session).runs.empty());
    }

    void anOverlayLinesMarkersUpAndKeepsRatiosOfTotals()
    {
        const auto sessionMarkedAt = [](Duration marked) {
            auto session =
                std::make_shared<Session>(makeSession({cpuEnergy(), makeCounter("frames", Kind::Amount, Unit::Count)}));
            session->append(std::array{record(0, 0s, marked, 10), record(1, 0s, marked, 1), record(0, marked, 10s, 30),
                                       record(1, marked, 10s, 9)},
                            at(10s));
            session->addMarkers(std::array{Marker{at(marked), "loaded"}});
            Dashboard dashboard;
            dashboard.derived.push_back({"cost", "{power/cpu}/{frames}"});
            dashboard.applyTo(*session);
            return session;
        };
        const Comparison both = compared(sessionMarkedAt(2s), sessionMarkedAt(5s));
        const Overlay overlay = Overlay::of(both, alignmentsOf(both.a()).at(1), alignmentsOf(both.b()).at(1));
        const auto tallyOf = [&](const std::string& id, TimeRange range) {
            return overlay.session.tally(overlay.session.catalogue().find(CounterId(id)).value_or(CounterIndex{99}),
                                         range);
        };
        QCOMPARE(overlay.plots.size(), 3U);
        QCOMPARE(overlay.session.range(), between(0s, 13s));
        QCOMPARE(tallyOf("A/power/cpu", allTime).span, between(3s, 13s));
        QCOMPARE(tallyOf("A/power/cpu", between(5s, 13s)).integral, 30.0);
        QCOMPARE(tallyOf("B/power/cpu", between(5s, 13s)).integral, 30.0);
        QCOMPARE(tallyOf("B/cost", allTime).knownMean(), 4.0);
        QCOMPARE(overlay.session.markers(between(5s, 5s)).size(), 2U);
    }
};

const bool hasComparisonTest = registerTest<ComparisonTest>();

} // namespace countertop::test

#include "ComparisonTest.moc"
