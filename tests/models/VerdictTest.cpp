#include "models/base/Error.h"
#include "models/compare/Budget.h"
#include "models/compare/CandidateChoice.h"
#include "models/compare/Rivals.h"
#include "models/compare/RunResults.h"
#include "models/session/Ending.h"
#include "models/view/ResultCharts.h"
#include "tests/support/Sessions.h"
#include "tests/support/TestMain.h"

#include <QJsonArray>

#include <random>

namespace countertop::test {
namespace {

using Joules = std::vector<double>;

Joules noisyRuns(std::mt19937& random, double mean, double noise = 0.1)
{
    Joules runs(10);
    std::ranges::generate(runs, [&] { return std::normal_distribution(mean, noise * mean)(random); });
    return runs;
}

/// One `run` of several commands, with a second for each run.
std::shared_ptr<Session> contestOf(const std::vector<Joules>& commands)
{
    auto session = std::make_shared<Session>(makeSession({makeCounter("power/cpu", Kind::Amount, Unit::Joule)}));
    RunLog log;
    std::vector<Record> records;
    Duration now = 0s;
    for (const Joules& runs : commands) {
        for (const double used : runs) {
            records.push_back(record(0, now, now + 1s, used));
            log.runs.push_back({log.commands.size(), between(now, now + 1s)});
            now += 1s;
        }
        log.commands << RunLog::Command{"work"};
    }
    session->append(records, at(now));
    log.attachTo(*session);
    return session;
}

Comparison firstTwoOf(const std::shared_ptr<Session>& contest)
{
    const std::vector<Candidate> all = RunLog::of(*contest).candidates(contest);
    return compareAmongRivals(all.at(0), all.at(1));
}

using WattsById = std::vector<std::pair<std::string, double>>;

Candidate recordingOf(const WattsById& watts, Duration length, const Ending& ending = {}, bool hasOwnGpu = true)
{
    std::vector<Counter> counters;
    std::vector<Record> records;
    for (const auto& [id, value] : watts) {
        records.push_back(record(static_cast<std::uint32_t>(counters.size()), 0s, length, value));
        counters.push_back(makeCounter(id, Kind::Level, Unit::Watt, Role::Headline));
        if (id == "power/gpu" && !hasOwnGpu)
            counters.back().containedIn = CounterId("power/cpu");
    }
    const auto session = std::make_shared<Session>(makeSession(counters));
    session->append(records, at(length));
    session->attach(Ending::attachmentName, ending.toJson());
    return candidatesIn({"recording.ctop", session}).front();
}

} // namespace

class VerdictTest : public QObject {
    Q_OBJECT

private slots:
    void plainRecordingsAreJudgedByTheirMeanPower()
    {
        const Comparison plain(recordingOf({{"power/cpu", 155}}, 9500ms), recordingOf({{"power/cpu", 187}}, 6800ms));
        QCOMPARE(plain.answer(),
                 "Mean power (power/cpu) goes from 155 W to 187 W: +20.6 %. A lasts 9.50 s, and B lasts 6.80 s.");
        QCOMPARE(plain.sheet().rows.at(1).cells, QStringList({"power/cpu", "155 W", "187 W", "+20.6 %"}));
        const QJsonValue counter = plain.json().value("counters")[0];
        QCOMPARE(counter["b_mean"].toDouble(), 187.0);
        COMPARE_NEAR(counter["mean_change_percent"].toDouble(), 20.645, 0.001);

        const Comparison commands(recordingOf({{"power/cpu", 155}}, 9500ms, {0}),
                                  recordingOf({{"power/cpu", 187}}, 6800ms, {0}));
        VERIFY_CONTAINS(commands.answer(), "B takes 13.6 % less energy");
    }

    void theEnergyIsThatOfAllThatWasMeasured()
    {
        const auto answerOn = [](const WattsById& a, const WattsById& b, bool hasOwnGpu = true) {
            return Comparison(recordingOf(a, 1s, {0}, hasOwnGpu), recordingOf(b, 1s, {0}, hasOwnGpu)).answer();
        };
        VERIFY_CONTAINS(answerOn({{"power/cpu", 100}, {"power/gpu", 100}}, {{"power/cpu", 100}, {"power/gpu", 68}}),
                        "16.0 % less energy (power/cpu + power/gpu)");
        VERIFY_CONTAINS(
            answerOn({{"power/cpu", 100}, {"power/gpu", 50}}, {{"power/cpu", 90}, {"power/gpu", 40}}, false),
            "10.0 % less energy (power/cpu)");
        VERIFY_CONTAINS(
            answerOn({{"power/cpu", 100}, {"power/system", 200}}, {{"power/cpu", 50}, {"power/system", 210}}),
            "5.0 % more energy (power/system)");
    }

    void theIntervalHoldsTheTruthNineteenTimesInTwenty()
    {
        std::mt19937 random(21);
        constexpr int trials = 2000;
        for (const double ratio : {0.3, 1.0, 3.0}) {
            int held = 0;
            for (int trial = 0; trial < trials; ++trial) {
                const Change change{{.overRuns = meanOf(noisyRuns(random, 100))},
                                    {.overRuns = meanOf(noisyRuns(random, 100 * ratio, 0.1 / ratio))}};
                held += std::abs(change.percent().value_or(0) - 100 * (ratio - 1)) <= change.percentInterval() ? 1 : 0;
            }
            COMPARE_NEAR(100.0 * held / trials, 95, 2);
        }
    }

    void anIntervalNeverContradictsItsVerdict()
    {
        // A's mean is 100 ± 39.27, from 2.776 × 31.62 / √5. B has no spread, so it is at least B / 139.27 times A.
        const Figure noisy{.overRuns = meanOf(std::array{60.0, 80.0, 100.0, 120.0, 140.0})};
        const auto steady = [](double value) { return Figure{.overRuns = meanOf(std::vector(5, value))}; };
        QCOMPARE((Change{noisy, steady(190)}).intervalText(), "± 74.6 %");
        QCOMPARE((Change{noisy, steady(150)}).verdict(), Change::Verdict::Higher);
        QCOMPARE((Change{noisy, steady(150)}).intervalText(), "over +7.7 %");
        QCOMPARE((Change{noisy, steady(65)}).verdict(), Change::Verdict::Noise);
        QCOMPARE((Change{noisy, steady(65)}).intervalText(), "± 39.3 %");
    }

    void holmsCorrectionIsAsInR()
    {
        // p.adjust(c(0.01, 0.04, 0.03, 0.005, 0.6), "holm")
        const std::vector<double> corrected = correctedForMany(std::array{0.01, 0.04, 0.03, 0.005, 0.6});
        for (std::size_t place = 0; const double expected : {0.04, 0.09, 0.09, 0.025, 0.6})
            QCOMPARE(corrected.at(place++), expected);
    }

    void equalCommandsSeldomHaveAWinner()
    {
        std::mt19937 random(21);
        constexpr int contests = 200;
        int won = 0;
        for (int contest = 0; contest < contests; ++contest) {
            std::vector<Joules> commands(26);
            std::ranges::generate(commands, [&] { return noisyRuns(random, 100); });
            const auto session = contestOf(commands);
            const std::vector<Comparison> all =
                compareWithFirst(RunLog::of(*session).candidates(session), {}, MinorFigures::Show);
            won += std::ranges::any_of(
                       all, [](const Comparison& one) { return one.answer().contains("is more than noise"); })
                       ? 1
                       : 0;
            if (contest == 0)
                QCOMPARE(firstTwoOf(session).json().value("counters"), all.front().json().value("counters"));
        }
        QVERIFY2(won <= 6 * contests / 100, qPrintable(QString::number(won)));
    }

    void aRankingOfEqualCommandsSeldomLeavesOneBehind()
    {
        std::mt19937 random(21);
        constexpr int contests = 200;
        int decided = 0;
        for (int contest = 0; contest < contests; ++contest) {
            std::vector<Joules> commands(26);
            std::ranges::generate(commands, [&] { return noisyRuns(random, 100); });
            const auto session = contestOf(commands);
            decided +=
                Ranking(RunLog::of(*session).candidates(session), {}).answer().startsWith("None is ahead") ? 0 : 1;
        }
        QVERIFY2(decided <= 6 * contests / 100, qPrintable(QString::number(decided)));
    }

    void aRankingSaysWhichAreTied()
    {
        const auto session =
            contestOf({{199, 200, 201}, {99, 100, 101}, {100, 101, 102}, {200, 201, 202}, {400, 400, 403}});
        const Ranking ranking(RunLog::of(*session).candidates(session), {});

        QStringList found;
        for (const auto& entry : ranking.json()) {
            const QJsonValue one = entry;
            found << QString("%1 %2 %3")
                         .arg(one["place"].toInt())
                         .arg(one["ratio"].toDouble())
                         .arg(one["tied_with_best"].toVariant().toString());
        }
        QCOMPARE(found, QStringList({"1 1 true", "1 1.01 true", "3 2 false", "3 2.01 false", "5 4.01 false"}));
        // t(0.975, 2) = 4.303, over the root of three.
        COMPARE_NEAR(ranking.json().at(0)["ci95"].toDouble(), 2.484, 0.001);
        QVERIFY_THROWS_EXCEPTION(UsageError, Ranking(RunLog::of(*session).candidates(session), "power/gpu"));
    }

    void recordingsAreRankedByPowerAndFailedCommandsNotAtAll()
    {
        const Ranking plain({recordingOf({{"power/cpu", 187}}, 1s), recordingOf({{"power/cpu", 155}}, 9s)}, {});
        QCOMPARE(plain.json().at(0)["value"], 155);
        QCOMPARE(plain.json().at(1)["tied_with_best"], QJsonValue());

        const Ranking commands({recordingOf({{"power/cpu", 100}}, 4s, {0}), recordingOf({{"power/cpu", 100}}, 1s, {2}),
                                recordingOf({{"power/cpu", 50}}, 6s, {0}), recordingOf({{"power/cpu", 70}}, 7s, {0})},
                               {});
        QCOMPARE(commands.entries().size(), 3U);
        VERIFY_CONTAINS(commands.warnings().join(' '), "exit status 2");
        // 400 J in 4 s, 300 J in 6 s, and 490 J in 7 s, which both of those beat.
        const auto points = std::get<PointChart>(chartsOf(commands).back().data).curves.front();
        QCOMPARE(points.at(2).y.mean, 490.0);
        QVERIFY(points.at(0).isStressed && points.at(1).isStressed && !points.at(2).isStressed);
    }

    void aGpuThatSleptDuringOneSideStillCounts()
    {
        const Comparison both(recordingOf({{"power/cpu", 100}, {"power/gpu", 0}}, 1s, {0}),
                              recordingOf({{"power/cpu", 50}, {"power/gpu", 100}}, 1s, {0}));
        VERIFY_CONTAINS(both.answer(), "50.0 % more energy");
    }

    void noiseSeldomBreaksABudget()
    {
        std::mt19937 random(21);
        constexpr int trials = 500;
        int broken = 0;
        for (int trial = 0; trial < trials; ++trial) {
            const Comparison same = firstTwoOf(contestOf({noisyRuns(random, 100, 0.2), noisyRuns(random, 100, 0.2)}));
            broken += Budget::parse("power/cpu=5").judge(same).at(0).isBroken ? 1 : 0;
        }
        QVERIFY2(broken <= 6 * trials / 100, qPrintable(QString::number(broken)));

        const auto outcomeOf = [](const Joules& b, const char* budget) {
            return Budget::parse(budget).judge(firstTwoOf(contestOf({{99, 100, 101}, b}))).at(0);
        };
        QVERIFY(outcomeOf({109, 110, 111}, "power/cpu=5").isBroken);
        QVERIFY(outcomeOf({99, 100, 101}, "power/cpu=-10").isBroken);
        QVERIFY(!outcomeOf({90, 110, 130}, "power/cpu=5").isBroken);
        VERIFY_CONTAINS(outcomeOf({90, 110, 130}, "power/cpu=5").text, "could hide in the noise; more runs");
    }

    void workThatDidNotGetToItsEndMeetsNoBudget()
    {
        for (const Ending& ending : {Ending{.status = 2}, Ending{.wasStopped = true}, Ending{.isUnfinished = true}}) {
            const Comparison both(recordingOf({{"power/cpu", 100}}, 9s, {0}),
                                  recordingOf({{"power/cpu", 100}}, 1s, ending));
            QVERIFY_THROWS_EXCEPTION(Error, Budget::parse("power/cpu=5").judge(both));
            VERIFY_CONTAINS(both.warnings().join('\n'), "B: It");
        }
    }

    void aRunsWarningsReachItsComparison()
    {
        const auto session = contestOf({{10, 10.1, 9.9, 10, 10}, {10, 10.1, 9.9, 25, 10}});
        RunLog::attachLiveWarnings(*session, std::array{QStringList{"Too short."}, QStringList()});
        const QString warnings = firstTwoOf(session).warnings().join('\n');
        VERIFY_CONTAINS(warnings, "A: Too short.");
        VERIFY_CONTAINS(warnings, "B: Run 4 is an outlier");
    }
};

const bool hasVerdictTest = registerTest<VerdictTest>();

} // namespace countertop::test

#include "VerdictTest.moc"
