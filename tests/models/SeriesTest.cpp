#include "models/series/ClosingSummaries.h"
#include "models/series/Statistics.h"
#include "tests/support/Sessions.h"
#include "tests/support/TestMain.h"

#include <rapidcheck.h>

#include <random>

namespace countertop::test {
namespace {

/// A second at so many watts.
class SecondBlock final : public Block {
public:
    explicit SecondBlock(int second)
        : Block(between(second * 1s, (second + 1) * 1s))
        , m_sample{span(), static_cast<double>(second)}
    {
    }

    EncodedBlock load() const override { return BlockEncoder().encode(std::span(&m_sample, 1)); }

private:
    Sample m_sample;
};

/// Irregular samples with gaps, as a plain list and as a series.
struct RandomSeries {
    Kind kind;
    std::vector<Sample> samples;
    Series series;
    std::mt19937_64 random;

    RandomSeries(bool isAmount, std::size_t count, std::uint64_t seed)
        : kind(isAmount ? Kind::Amount : Kind::Level)
        , series(kind)
        , random(seed)
    {
        BlockEncoder encoder;
        Timestamp time = at(0s);
        while (samples.size() < count) {
            time += random() % 200 == 0 ? upTo(5s) : 0s;
            const Timestamp begin = std::exchange(time, time + 1ms + upTo(20ms));
            samples.push_back({{begin, time}, static_cast<double>(random() % 100'000) / 100});
            series.append(samples.back());
            if (random() % 700 == 0)
                series.seal(encoder);
        }
    }

    Duration upTo(Duration most) { return Duration(random() % most.count()); }

    TimeRange anyRange()
    {
        const Duration reach = samples.back().span.end - at(-1s) + 1s;
        const Timestamp begin = at(-1s) + upTo(reach);
        return {begin, begin + 1ns + upTo(random() % 2 == 0 ? reach : 1s)};
    }

    /// Written from the definitions, without the join and split under test.
    Tally bruteForce(TimeRange range) const
    {
        Tally expected;
        const auto first =
            std::ranges::partition_point(samples, [&](const Sample& one) { return one.span.end <= range.begin; });
        for (auto sample = first; sample != samples.end() && sample->span.begin < range.end; ++sample) {
            const Duration inside = std::min(sample->span.end, range.end) - std::max(sample->span.begin, range.begin);
            const double seconds = static_cast<double>((sample->span.end - sample->span.begin).count()) / 1e9;
            const double plotted = kind == Kind::Amount ? sample->value / seconds : sample->value;
            expected.covered += inside;
            expected.integral += plotted * static_cast<double>(inside.count()) / 1e9;
            expected.min = std::min(expected.min, plotted);
            expected.max = std::max(expected.max, plotted);
            ++expected.samples;
        }
        return expected;
    }
};

RandomSeries generateSeries()
{
    const std::size_t count = *rc::gen::element<std::size_t>(1, 40, 3000, 12'000, 90'000);
    return {*rc::gen::arbitrary<bool>(), count, *rc::gen::arbitrary<std::uint64_t>()};
}

bool agree(const Tally& actual, const Tally& expected)
{
    return actual.samples == expected.samples && actual.covered == expected.covered && actual.min == expected.min &&
           actual.max == expected.max && isNear(actual.integral, expected.integral, 1e-9 * (1 + expected.integral));
}

} // namespace

class SeriesTest : public QObject {
    Q_OBJECT

private slots:
    void aSummaryQueryEqualsTheBruteForceAnswer()
    {
        QVERIFY(rc::check([] {
            RandomSeries made = generateSeries();
            RC_ASSERT(agree(made.series.tally(allTime), made.bruteForce(allTime)));
            for (int query = 0; query < 8; ++query) {
                const TimeRange range = made.anyRange();
                RC_ASSERT(agree(made.series.tally(range), made.bruteForce(range)));
            }
        }));
    }

    void rewindowingKeepsTotals()
    {
        QVERIFY(rc::check([] {
            RandomSeries made = generateSeries();
            const TimeRange range = made.anyRange();
            const Duration window = range.length() / *rc::gen::inRange(1, 200) + 1ns;
            double total = 0;
            Duration covered{};
            for (Timestamp begin = range.begin; begin < range.end; begin += window) {
                const Tally one = made.series.tally({begin, std::min(begin + window, range.end)});
                total += one.integral;
                covered += one.covered;
            }
            const Tally expected = made.bruteForce(range);
            RC_ASSERT(covered == expected.covered);
            RC_ASSERT(isNear(total, expected.integral, 1e-9 * (1 + expected.integral)));
        }));
    }

    void everyPieceOfAnOutlineIsExactNarrowAndHidesNoGap()
    {
        QVERIFY(rc::check([] {
            RandomSeries made = generateSeries();
            const TimeRange range = made.anyRange();
            const Duration resolution = range.length() / *rc::gen::element(10, 300, 1500) + 1ns;
            Tally all;
            for (const Tally& piece : made.series.outline(range, resolution)) {
                RC_ASSERT(agree(piece, made.bruteForce(piece.span)));
                RC_ASSERT(piece.samples == 1 || piece.span.length() <= 3 * resolution);
                RC_ASSERT(piece.span.length() - piece.covered <= 2 * resolution);
                RC_ASSERT(piece.span.begin >= all.span.end);
                all.join(piece);
            }
            RC_ASSERT(agree(all, made.bruteForce(range)));
        }));
    }

    void aOneSampleSpikeShowsAtAnyZoomInFewPieces()
    {
        constexpr int count = 300'000;
        constexpr int spike = 123'457;
        Session session = makeSession({makeCounter("watts", Kind::Level, Unit::Watt)});
        for (int tick = 0; tick < count; ++tick)
            session.append({{record(0, 100ms * tick, 100ms * (tick + 1), tick == spike ? 90 : 5)}},
                           at(100ms * (tick + 1)));

        for (const Duration reach : {Duration(1s), Duration(5min), Duration(3h), Duration(9h)}) {
            const TimeRange range = between(100ms * spike - reach, 100ms * spike + reach);
            const std::vector<Tally> pieces = session.outline(CounterIndex{0}, range, range.length() / 500);
            QVERIFY(pieces.size() <= 1000);
            QCOMPARE(std::ranges::count(pieces, 90.0, &Tally::max), 1);
            QVERIFY(std::ranges::find(pieces, 90.0, &Tally::max)
                        ->span.contains(between(100ms * spike, 100ms * (spike + 1))));
        }
    }

    void percentilesAreWeightedByTime()
    {
        Series series(Kind::Level);
        series.append({between(0s, 94s), 10});
        for (int second = 94; second < 100; ++second)
            series.append({between(1s * second, 1s * (second + 1)), 100.0 + second});
        const Percentiles found = percentiles(series, allTime).value_or(Percentiles());
        QCOMPARE(found.p50, 10.0);
        QCOMPARE(found.p95, 194.0);
        QCOMPARE(found.p99, 198.0);
        QVERIFY(!percentiles(series, between(200s, 300s)));
    }

    void percentilesOfManySamplesAreExact()
    {
        // Each of 1 to 50,000 W once, out of order.
        Session session = makeSession({makeCounter("a", Kind::Level, Unit::Watt)});
        std::vector<Record> records;
        records.reserve(50'000);
        for (int tick = 0; tick < 50'000; ++tick)
            records.push_back(record(0, tick * 1s, (tick + 1) * 1s, tick * 7919 % 50'000 + 1));
        session.append(records, at(50'000s));
        const auto figures = [&] {
            const Percentiles found = percentiles(session.series(CounterIndex{0}), allTime).value_or(Percentiles());
            return QList<double>{found.p50, found.p95, found.p99};
        };
        QCOMPARE(figures(), (QList<double>{25'000, 47'500, 49'500}));

        session.append(std::vector{record(0, 50'000s, 80'000s, -1e6), record(0, 80'000s, 100'000s, 0)}, at(100'000s));
        QCOMPARE(figures(), (QList<double>{0, 45'000, 49'000}));
    }

    void closingSummariesCoverTheEndAtEveryLevel()
    {
        constexpr int ticks = 140'100;
        SeriesBuilder builder(Kind::Amount);
        BlockEncoder encoder;
        std::vector<SealedBlock> blocks;
        for (int tick = 1; tick <= ticks; ++tick) {
            builder.append({between((tick - 1) * 1s, tick * 1s), tick == ticks ? 9.0 : 2.0});
            if (builder.isFullFor({}) || tick == ticks)
                std::ranges::move(builder.seal(encoder), std::back_inserter(blocks));
        }
        std::ranges::move(closingSummaries(builder, encoder), std::back_inserter(blocks));
        for (const Level level : {1, 2, 3}) {
            Tally all;
            for (const SealedBlock& block : blocks) {
                for (const Tally& part : block.level == level ? decodeSummaries(block.bytes) : std::vector<Tally>())
                    all.join(part);
            }
            QCOMPARE(all, (Tally{between(0s, ticks * 1s), ticks * 1s, 2.0 * ticks + 7, 2, 9, ticks}));
        }
    }

    void unlistedBlocksAreListedOnceAndOnlyByAQueryThatMayWait()
    {
        int listings = 0;
        Series series(Kind::Level);
        series.addBlock(0, std::make_shared<SecondBlock>(1));
        series.addUnlistedSamples(at(4s), [&listings] {
            ++listings;
            return BlockList::Listing{
                2, [](std::size_t place) { return std::make_shared<SecondBlock>(2 + static_cast<int>(place)); }};
        });
        series.addBlock(0, std::make_shared<SecondBlock>(4));
        const Series copy = series;

        QCOMPARE(series.tally(between(0s, 2s)).integral + series.tally(between(4s, 9s)).integral, 1.0 + 4);
        QVERIFY(!series.tally(between(2s, 3s), Reach::Memory));
        QCOMPARE(listings, 0);
        QCOMPARE(series.tally(allTime).integral, 1.0 + 2 + 3 + 4);
        QCOMPARE(copy.samplesAfter(at(3s)).at(0).value, 3.0);
        QCOMPARE(listings, 1);
    }

    void aSliverAtTheEndOfARecordingIsNoSpike()
    {
        Series series(Kind::Amount);
        series.append({between(0ms, 100ms), 2});
        series.append({between(100ms, 100100us), 0.02}, true);
        const Tally all = series.tally(allTime);
        QCOMPARE(all.integral, 2.02);
        QCOMPARE(all.max, 2.02 / 0.1001);
    }

    void overlappingSamplesCountNoTimeTwice()
    {
        Series series(Kind::Amount);
        series.append({between(0s, 2s), 2});
        series.append({between(1s, 3s), 2});
        series.append({between(0s, 1s), 50});
        QCOMPARE(series.tally(allTime).integral, 3.0);
    }
};

const bool hasSeriesTest = registerTest<SeriesTest>();

} // namespace countertop::test

#include "SeriesTest.moc"
