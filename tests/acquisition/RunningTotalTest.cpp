#include "acquisition/core/RunningTotal.h"

#include "tests/support/TestMain.h"
#include "tests/support/Times.h"

namespace countertop::test {
namespace {

constexpr qint64 noIncrease = -1;

/// The increase at each of readings that are a second apart; a negative reading is a failed one.
QList<qint64> increasesOf(const QList<qint64>& readings, const TotalRules& rules = {})
{
    RunningTotal total;
    QList<qint64> increases;
    for (const qint64 reading : readings) {
        const auto value = reading < 0 ? std::nullopt : std::optional<std::uint64_t>(reading);
        const auto increase = total.advance(at(1s * increases.size()), value, rules);
        increases << (increase ? static_cast<qint64>(increase->steps) : noIncrease);
    }
    return increases;
}

} // namespace

class RunningTotalTest : public QObject {
    Q_OBJECT

private slots:
    void subtractsIntegersBeyondADoublesPrecision()
    {
        QCOMPARE(increasesOf({(1LL << 60) + 1, (1LL << 60) + 4, (1LL << 60) + 4}), (QList<qint64>{noIncrease, 3, 0}));
    }

    void followsAWrap()
    {
        QCOMPARE(increasesOf({990, 10, 30}, {.wrapsAt = 1000}), (QList<qint64>{noIncrease, 20, 20}));
    }

    void aFallWithoutARangeIsAGap()
    {
        QCOMPARE(increasesOf({990, 10, 30}), (QList<qint64>{noIncrease, noIncrease, 20}));
    }

    void aResetIsNotTakenForAWrap()
    {
        QCOMPARE(increasesOf({5000, 3, 23}, {.wrapsAt = 1'000'000, .fastestRate = 100}),
                 (QList<qint64>{noIncrease, noIncrease, 20}));
    }

    void aResetIsNotTakenForAWrapAtALongIntervalEither()
    {
        const TotalRules rapl{.wrapsAt = 262'143, .fastestRate = 5000};
        RunningTotal total;
        total.advance(at(0s), 30'000, rapl);
        QVERIFY(!total.advance(at(60s), 1100, rapl));

        RunningTotal server;
        server.advance(at(0s), 200'000, rapl);
        server.advance(at(60s), 230'000, rapl);
        QCOMPARE(server.advance(at(120s), 2857, rapl).value_or(Increase()).steps, 35'000U);
    }

    void aFailedReadLeavesAGapOnBothSides()
    {
        QCOMPARE(increasesOf({10, 20, -1, 40, 50}), (QList<qint64>{noIncrease, 10, noIncrease, noIncrease, 10}));
    }

    void aSmallDipIsNotCountedTwice()
    {
        QCOMPARE(increasesOf({100, 99, 104, 50}, {.toleratedDip = 2}), (QList<qint64>{noIncrease, 0, 4, noIncrease}));
    }

    void aRepeatedTimeHandsItsIncreaseOn()
    {
        RunningTotal total;
        total.advance(at(0s), 100);
        QVERIFY(!total.advance(at(0s), 110));
        const Increase increase = total.advance(at(1s), 130).value_or(Increase());
        QCOMPARE(increase.steps, 30U);
        QCOMPARE(increase.span, between(0s, 1s));
    }

    void aWrappingTotalLeftAloneTooLongIsAGap()
    {
        RunningTotal total;
        total.advance(at(0s), 100, {.wrapsAt = 1000});
        QVERIFY(!total.advance(at(1h), 200, {.wrapsAt = 1000}));
    }
};

const bool hasRunningTotalTest = registerTest<RunningTotalTest>();

} // namespace countertop::test

#include "RunningTotalTest.moc"
