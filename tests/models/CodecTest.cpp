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
        QVERIFY(bytes.size() < 2 * 1024 + 100);
        QVERIFY(ColumnReader(bytes, 1024).takeDoubles() == seconds);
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
