#include "models/compare/Budget.h"
#include "models/compare/Comparison.h"
#include "models/spans/SpanRows.h"
#include "models/storage/SessionReader.h"
#include "models/storage/SessionWriter.h"
#include "tests/support/Spans.h"
#include "tests/support/TestMain.h"

#include <QJsonArray>

#include <random>

namespace countertop::test {
namespace {

QJsonObject reportOf(const Session& session, TimeRange range = allTime)
{
    return spanSharesIn(session, range.overlap(session.range())).addedTo({});
}

/// 40,000 of 40 µs, one every 50 µs, inside one of two seconds.
Session sessionOfTokens()
{
    Session session = sessionWithWatts({10, 10});
    std::vector<MadeSpan> spans;
    spans.reserve(40'001);
    for (int token = 0; token < 40'000; ++token)
        spans.push_back({"token", token * 50us, token * 50us + 40us, 1});
    spans.push_back({"all", 0s, 2s});
    giveSpans(session, spans);
    return session;
}

/// `spans` are in the order of their begins.
std::map<std::string, double> selfJoulesByCounting(const std::vector<MadeSpan>& spans, const std::vector<double>& watts)
{
    std::map<std::string, double> joules;
    for (Duration now{}; now < std::ssize(watts) * 1s; now += 1ms) {
        std::map<std::string, std::string> innermost;
        for (const MadeSpan& span : spans) {
            if (span.begin <= now && now < span.end)
                innermost[span.thread] = span.name;
        }
        for (const auto& [thread, name] : innermost)
            joules[name] += watts[now / 1s] / 1000 / static_cast<double>(innermost.size());
    }
    return joules;
}

} // namespace

class SpanSharesTest : public QObject {
    Q_OBJECT

private slots:
    void totalsHoldTheChildrenAndSelvesAddUpToTheMeter()
    {
        Session session = sessionWithWatts({10, 30, 20, 10});
        giveSpans(session, {{"decode", 1s, 2s, 100}, {"decode", 2s, 2500ms, 50}, {"request", 500ms, 3s}});
        const QJsonObject report = reportOf(session);
        const QJsonObject decode = spanNamed(report, "decode");
        QCOMPARE(decode["calls"].toInt(), 2);
        QCOMPARE(decode["time_s"].toDouble(), 1.5);
        QCOMPARE(decode["units"].toDouble(), 150);
        const QJsonValue energy = decode["energy"][0];
        QCOMPARE(energy["id"], "power/cpu");
        COMPARE_NEAR(energy["total_j"].toDouble(), 40, 1e-9);
        COMPARE_NEAR(energy["j_per_call"].toDouble(), 20, 1e-9);
        COMPARE_NEAR(energy["j_per_unit"].toDouble(), 40.0 / 150, 1e-9);
        COMPARE_NEAR(energy["call_stddev_j"].toDouble(), std::sqrt(200), 1e-9);
        QCOMPARE(energy["coarse"], false);
        QCOMPARE(spanNamed(report, "request")["self_time_s"].toDouble(), 1);
        COMPARE_NEAR(joulesOf(report, "request", "total_j"), 55, 1e-9);
        COMPARE_NEAR(joulesOf(report, "request", "self_j"), 15, 1e-9);
        COMPARE_NEAR(report["spans_summary"]["outside"][0]["total_j"].toDouble(), 15, 1e-9);
    }

    void threadsShareAndRecursionCountsOnce()
    {
        Session session = sessionWithWatts({12, 12, 12});
        giveSpans(session, {{"walk", 0s, 3s}, {"walk", 500ms, 2s}, {"helper", 1s, 2s, 0, "other"}});
        const QJsonObject report = reportOf(session);
        COMPARE_NEAR(joulesOf(report, "walk", "total_j"), 30, 1e-9);
        COMPARE_NEAR(joulesOf(report, "helper", "total_j"), 6, 1e-9);
        QCOMPARE(spanNamed(report, "walk")["time_s"].toDouble(), 3);
        QCOMPARE(spanNamed(report, "walk")["calls"].toInt(), 2);
    }

    void aRangeTakesItsPartOfASpan()
    {
        Session session = sessionWithWatts({10, 10, 10, 10});
        giveSpans(session, {{"long", 0s, 4s, 400}});
        const QJsonObject report = reportOf(session, between(1s, 2s));
        COMPARE_NEAR(joulesOf(report, "long", "total_j"), 10, 1e-9);
        COMPARE_NEAR(joulesOf(report, "long", "j_per_call"), 40, 1e-9);
        COMPARE_NEAR(joulesOf(report, "long", "j_per_unit"), 0.1, 1e-9);
    }

    void gapsAreUnknownAndShortSpansAreMarked()
    {
        Session session = sessionWithWatts({10, -1, 10});
        giveSpans(session, {{"blink", 100ms, 150ms}, {"unseen", 1200ms, 1400ms}, {"half", 1500ms, 2500ms}});
        const SpanShares shares = spanSharesIn(session, allTime);
        const QJsonObject report = shares.addedTo({});
        QVERIFY(spanNamed(report, "unseen").value("energy")[0]["total_j"].isNull());
        QCOMPARE(spanNamed(report, "blink").value("energy")[0]["coarse"], true);
        VERIFY_CONTAINS(shares.text(), QRegularExpression("half +1 +1.00 s +1.00 s +≥5.00 J"));
        VERIFY_CONTAINS(shares.text(), QRegularExpression("blink +1 +50.0 ms +50.0 ms +≈500 mJ"));
    }

    /// Against a count of every millisecond, with spans that cross each other at will.
    void anySpansShareAllOfTheMeter()
    {
        std::mt19937 random(7);
        for (int round = 0; round < 20; ++round) {
            const std::vector<double> watts{5, 40, 17};
            std::vector<MadeSpan> spans;
            for (int span = 0; span < 25; ++span) {
                const Duration begin = (random() % 25 * 100 + span) * 1ms;
                spans.push_back({std::to_string(random() % 4), begin, begin + (1 + random() % 500) * 1ms, 0,
                                 std::to_string(random() % 3)});
            }
            std::ranges::sort(spans, {}, &MadeSpan::begin);
            Session session = sessionWithWatts(watts);
            giveSpans(session, spans);
            const QJsonObject report = reportOf(session);
            for (const auto& [name, joules] : selfJoulesByCounting(spans, watts))
                COMPARE_NEAR(joulesOf(report, QString::fromStdString(name), "self_j"), joules, 1e-7);
            QVERIFY(report["spans_summary"]["crossed"].toInt() > 0);
        }
    }

    void manyComeBackFromAFileAndFromACut()
    {
        const QTemporaryDir folder;
        const Session session = sessionOfTokens();
        SessionWriter::save(session, folder.filePath("all.ctop"), Overwrite::No);
        const Session saved = openSession(folder.filePath("all.ctop")).session;
        QVERIFY(spansOf(saved) == spansOf(session));
        QCOMPARE(spanNamed(reportOf(saved), "token")["calls"].toInt(), 40'000);

        const TimeRange part = between(1234567us, 1500ms);
        SessionWriter::save(saved, folder.filePath("cut.ctop"), Overwrite::No, {}, part);
        const QJsonObject ofCut = reportOf(openSession(folder.filePath("cut.ctop")).session);
        QCOMPARE(spanNamed(ofCut, "token")["calls"].toInt(), 5309);
        COMPARE_NEAR(joulesOf(ofCut, "all", "j_per_call"), 20, 1e-6);
    }

    void fromAfarShortSpansAreOneBarUnderTheirParent()
    {
        const Session session = sessionOfTokens();
        const SpanRows far = SpanRows::of(*session.spans(), session.range(), 20ms);
        QCOMPARE(far.threads.size(), 1U);
        QCOMPARE(far.threads[0].rows.size(), 2U);
        QCOMPARE(far.names[far.threads[0].rows[0].at(0).name], "all");
        QCOMPARE(far.threads[0].rows[1].size(), 1U);
        QCOMPARE(far.threads[0].rows[1][0].form, Span::Form::Several);

        const SpanRows near = SpanRows::of(*session.spans(), between(1s, 1001ms), 1us);
        QCOMPARE(near.threads[0].rows[1].size(), 20U);
        QVERIFY(near.threads[0].rows[1][0].range == between(1s, 1s + 40us));
    }

    void neighboursThatOverlapByRoundingShareARow()
    {
        Session session = sessionWithWatts({10});
        giveSpans(session, {{"a", 0ms, 1001us}, {"b", 1ms, 2001us}, {"c", 2ms, 3ms}});
        QCOMPARE(SpanRows::of(*session.spans(), session.range(), 10us).threads.at(0).rows.size(), 1U);
        QCOMPARE(reportOf(session)["spans_summary"].toObject()["crossed"].toInt(), 0);
    }

    void eachNameGetsAVerdictAndCanHaveABudget()
    {
        // B does twice the work for a tenth more power.
        const auto session = std::make_shared<Session>(sessionWithWatts({10, 10.1, 9.9, 11, 11.1, 10.9}));
        std::vector<MadeSpan> spans;
        Candidate a{"A", session};
        Candidate b{"B", session};
        for (int run = 0; run < 6; ++run) {
            spans.push_back({"decode", run * 1s, run * 1s + 500ms, run < 3 ? 50.0 : 100.0});
            (run < 3 ? a : b).runs.push_back(between(run * 1s, (run + 1) * 1s));
        }
        giveSpans(*session, spans);
        const Comparison comparison(a, b);
        const QJsonValue decode = comparison.json().value("spans")[0];
        QCOMPARE(decode["name"], "decode");
        COMPARE_NEAR(decode["a"].toDouble(), 0.1, 1e-9);
        COMPARE_NEAR(decode["change_percent"].toDouble(), -45, 1e-6);
        QCOMPARE(decode["significant"], true);
        VERIFY_CONTAINS(comparison.answer(), "decode: 45.0 % fewer joules per unit.");
        QVERIFY(!Budget::parse("span/decode=0").judge(comparison).front().isBroken);
        QVERIFY(Budget::parse("span/decode/energy=5").judge(comparison).front().isBroken);
        QVERIFY_THROWS_EXCEPTION(Error, Budget::parse("span/absent=5").judge(comparison));
    }
};

const bool hasSpanSharesTest = registerTest<SpanSharesTest>();

} // namespace countertop::test

#include "SpanSharesTest.moc"
