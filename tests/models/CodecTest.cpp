#include "models/series/BlockCodec.h"
#include "tests/support/Sessions.h"
#include "tests/support/TestMain.h"

#include <rapidcheck.h>

#include <bit>
#include <random>

namespace countertop::test {
namespace {

std::vector<std::uint64_t> bitsOf(const std::vector<double>& values)
{
    std::vector<std::uint64_t> bits(values.size());
    std::ranges::transform(values, bits.begin(), [](double value) { return std::bit_cast<std::uint64_t>(value); });
    return bits;
}

std::vector<double> throughAColumn(const std::vector<double>& values)
{
    ColumnWriter writer;
    writer.addDoubles(values);
    return ColumnReader(writer.compressed(), values.size()).takeDoubles();
}

} // namespace

class CodecTest : public QObject {
    Q_OBJECT

private slots:
    void anyIntegersSurvive()
    {
        QVERIFY(rc::check([](std::vector<std::int64_t> values, bool rising) {
            if (rising)
                std::ranges::sort(values);
            ColumnWriter writer;
            writer.addIntegers(values);
            RC_ASSERT(ColumnReader(writer.compressed(), values.size()).takeIntegers() == values);
        }));
    }

    void anyDoublesSurviveBitForBit()
    {
        QVERIFY(rc::check([](const std::vector<double>& values, const std::vector<int>& millionths) {
            std::vector<double> decimals(millionths.size());
            std::ranges::transform(millionths, decimals.begin(), [](int value) { return value / 1e6; });
            RC_ASSERT(bitsOf(throughAColumn(values)) == bitsOf(values));
            RC_ASSERT(bitsOf(throughAColumn(decimals)) == bitsOf(decimals));
        }));
        const std::vector<double> awkward{-0.0, 0.1 + 0.2, 1e300, 5e-324, 0x1p53 + 2};
        for (const double value : awkward)
            QCOMPARE(bitsOf(throughAColumn({1, value})), bitsOf({1, value}));
    }

    void valuesThatWouldAddUpToInfinityAreDamage()
    {
        const std::vector<Sample> huge{{between(0s, 1s), 1e308}, {between(1s, 2s), 1e308}};
        QVERIFY_THROWS_EXCEPTION(DamagedData, decodeSamples(BlockEncoder().encode(huge)));
        QVERIFY_THROWS_EXCEPTION(DamagedData, decodeJournal(encodeJournal(std::vector{record(0, 0s, 1s, -1e308)})));
        const std::vector<Tally> summary{Tally::of(Kind::Level, huge.front())};
        QVERIFY_THROWS_EXCEPTION(DamagedData, decodeSummaries(BlockEncoder().encode(summary)));

        // The steepest rate of a value that is still taken.
        const std::vector<Tally> steep{Tally::of(Kind::Amount, {between(0ns, 1ns), 1e200})};
        QVERIFY(decodeSummaries(BlockEncoder().encode(steep)) == steep);
    }

    void microjoulesCostTheirBitsAndNotADoubles()
    {
        std::mt19937 random(1);
        std::vector<double> joules(1024);
        for (double& one : joules)
            one = static_cast<double>(2'000'000 + 61 * (random() % 256)) / 1e6;
        ColumnWriter writer;
        writer.addDoubles(joules);
        QVERIFY(writer.compressed().size() < 1024 + 64);
    }

    void nanosecondsTimesTheirScaleCostTheirBitsToo()
    {
        std::mt19937 random(1);
        std::vector<double> seconds(1024);
        std::ranges::generate(seconds, [&] { return static_cast<double>(200'000'000 + random() % 65'536) * 1e-9; });
        ColumnWriter writer;
        writer.addDoubles(seconds);
        const QByteArray bytes = writer.compressed();
        // Sixteen bits of noise, and a tenth for headers and code tables.
        QVERIFY(bytes.size() < 2 * 1024 * 11 / 10);
        QVERIFY(ColumnReader(bytes, 1024).takeDoubles() == seconds);
    }

    void noiseOfAnySizeSurvivesWithItsOutliers()
    {
        std::mt19937_64 random(1);
        for (unsigned bits = 1; bits <= 64; ++bits) {
            for (const std::size_t distinct : {3, 100, 1024}) {
                std::vector<std::int64_t> values(1024);
                for (std::size_t row = 0; row < values.size(); ++row) {
                    const auto noise = static_cast<std::int64_t>(random()) >> (64 - bits + random() % bits);
                    values[row] = row < distinct ? noise : values[random() % distinct];
                }
                ColumnWriter writer;
                writer.addIntegers(values);
                QVERIFY(ColumnReader(writer.compressed(), values.size()).takeIntegers() == values);
            }
        }
    }

    void anOutlierCostsItsOwnBits()
    {
        // Ten bits of noise.
        std::mt19937 random(1);
        std::vector<std::int64_t> values(1024);
        std::ranges::generate(values, [&] { return 1'000'000'000 + random() % 1024; });
        values[100] = 3;
        values[700] = 90'000'000'000;
        ColumnWriter writer;
        writer.addIntegers(values);
        QVERIFY(writer.compressed().size() < 1024 * 10 / 8 + 140);
    }

    void aFewAwkwardValuesCostTheChoiceAmongThem()
    {
        // Three bits of choice.
        std::mt19937 random(1);
        std::vector<double> loads(1024);
        std::ranges::generate(loads, [&] { return 100 * static_cast<double>(random() % 8) / 7; });
        ColumnWriter writer;
        writer.addDoubles(loads);
        QVERIFY(writer.compressed().size() < 1024 * 3 / 8 + 200);
        QVERIFY(throughAColumn(loads) == loads);
    }

    void timesThatDifferInAFewRowsCostThoseRows()
    {
        std::mt19937 random(1);
        std::vector<Sample> punctual;
        for (Duration end = 1s; punctual.size() < 1024;) {
            const Duration begin = std::exchange(end, end + 100ms + Duration(random() % 100'000));
            punctual.push_back({between(begin, end), 1});
        }
        // A late read, a gap, two joined samples, and an end that the others lack.
        std::vector<Sample> late = punctual;
        late[11].span.begin = late[10].span.end += 3ms;
        late.erase(late.begin() + 500, late.begin() + 520);
        late[900].span.begin = late[899].span.begin;
        late.erase(late.begin() + 899);
        late.push_back({{late.back().span.end, late.back().span.end + 1s}, 1});

        BlockEncoder encoder(BlockEncoder::Sharing::SimilarTimes);
        const EncodedBlock base = encoder.encode(punctual);
        EncodedBlock block = encoder.encode(late);
        QVERIFY(base.times->size() > 2000 && block.times->size() < 200);
        QVERIFY(decodeSamples(block) == late);

        punctual[300].span.begin += 1ns;
        block.baseTimes = BlockEncoder().encode(punctual).times;
        QVERIFY_THROWS_EXCEPTION(DamagedData, decodeSamples(block));
    }

    void countersReadTogetherShareTheirTimes()
    {
        BlockEncoder encoder;
        const std::vector<Sample> first{{between(0s, 1s), 1}, {between(3s, 4s), 2}};
        const std::vector<Sample> second{{between(0s, 1s), 8}, {between(3s, 4s), 9}};
        const EncodedBlock block = encoder.encode(second);
        QCOMPARE(encoder.encode(first).times, block.times);
        QCOMPARE(decodeSamples(block), second);
    }

    void aFlippedBitIsNeverAWrongNumber()
    {
        const std::vector<Sample> samples{{between(0s, 1s), 1.5}, {between(1s, 4s), 700}};
        const EncodedBlock whole = BlockEncoder().encode(samples);
        int refused = 0;
        for (qsizetype bit = 0; bit < 8 * whole.values.size(); ++bit) {
            EncodedBlock damaged = whole;
            damaged.values[bit / 8] = static_cast<char>(whole.values[bit / 8] ^ (1 << (bit % 8)));
            try {
                QCOMPARE(decodeSamples(damaged), samples);
            } catch (const DamagedData&) {
                ++refused;
            }
        }
        QVERIFY(refused > 0);
    }

    void refusesMoreRowsThanAllowed()
    {
        ColumnWriter writer;
        writer.addIntegers(std::vector<std::int64_t>(5000));
        QVERIFY_THROWS_EXCEPTION(DamagedData, ColumnReader(writer.compressed(), 100).takeIntegers());
    }
};

const bool hasCodecTest = registerTest<CodecTest>();

} // namespace countertop::test

#include "CodecTest.moc"
