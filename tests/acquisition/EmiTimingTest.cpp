#include "acquisition/sources/power/emi/MeterChannel.h"
#include "tests/support/TestMain.h"
#include "tests/support/Times.h"

namespace countertop::test {
namespace {

constexpr std::uint64_t picowattHoursIn9Joules = 2'500'000'000;
constexpr std::uint64_t meterTicksInASecond = 10'000'000;

/// Of a meter that has drawn 9 W for so long by its own clock.
EmiReading readingAt9Watts(Duration time)
{
    const auto ticks = static_cast<std::uint64_t>(time / 100ns);
    return {1'000'000 + ticks * 250, 5000 + ticks};
}

} // namespace

class EmiTimingTest : public QObject {
    Q_OBJECT

private slots:
    void convertsToJoules_data()
    {
        QTest::addColumn<quint64>("firstEnergy");
        QTest::addColumn<quint64>("firstTime");
        QTest::addColumn<int>("ticks");
        QTest::addColumn<quint64>("picowattHours");
        QTest::addColumn<double>("joules");
        QTest::addColumn<double>("watts");
        QTest::newRow("plain") << 1ULL << 0ULL << 10'000'000 << 2'500'000'000ULL << 9.0 << 9.0;
        QTest::newRow("1 ms") << 33'770'455'183'333ULL << 7ULL << 10'000 << 12'500'000ULL << 0.045 << 45.0;
        QTest::newRow("beyond a double") << (1ULL << 60U) << 7ULL << 10'000 << 2500ULL << 9e-6 << 9e-3;
        QTest::newRow("time since 1601") << 1ULL << 134'000'000'000'000'000ULL << 10'000 << 2500ULL << 9e-6 << 9e-3;
        QTest::newRow("near 2^64") << ~0ULL - 2500 << ~0ULL - 10'000 << 10'000 << 2500ULL << 9e-6 << 9e-3;
    }

    void convertsToJoules()
    {
        QFETCH(const quint64, firstEnergy);
        QFETCH(const quint64, firstTime);
        QFETCH(const int, ticks);
        QFETCH(const quint64, picowattHours);
        QFETCH(const double, joules);
        QFETCH(const double, watts);
        MeterChannel track(false);
        QVERIFY(!track.advance(at(0s), EmiReading{firstEnergy, firstTime}));
        const Sample sample =
            track.advance(at(100ns * ticks), EmiReading{firstEnergy + picowattHours, firstTime + ticks})
                .value_or(Sample());
        QCOMPARE(sample.value, joules);
        QCOMPARE(sample.span, between(0s, 100ns * ticks));
        QCOMPARE(plottedValue(Kind::Amount, sample), watts);
    }

    void followsOddReadings_data()
    {
        // A reading each second, as "energy@time" in nines of joules and in seconds; x is a failed one.
        QTest::addColumn<QString>("readings");
        QTest::addColumn<bool>("alwaysDraws");
        QTest::addColumn<QString>("watts");
        QTest::newRow("a repeated time") << "10@0 11@1 11@1 13@3" << false << "- 9 - 9";
        QTest::newRow("more energy at a repeated time") << "10@0 11@1 12@1 15@3" << false << "- 9 - 18";
        QTest::newRow("an idle rail") << "10@0 11@1 11@2 12@3" << false << "- 9 0 9";
        QTest::newRow("a package that is slow to move") << "10@0 11@1 11@2 13@3" << true << "- 9 - 9";
        QTest::newRow("a first reading that was stale") << "10@0 10@1 13@2 14@3" << true << "- - - 9";
        QTest::newRow("a package that stalls")
            << "10@0 11@1 11@2 11@3 11@4 11@5 12@6 13@7" << true << "- 9 - - - - - 9";
        QTest::newRow("never metered") << "0@0 0@1 0@2" << false << "- - -";
        QTest::newRow("a failed read") << "10@0 11@1 x 13@3 14@4" << false << "- 9 - - 9";
        QTest::newRow("a reset") << "100@0 101@1 1@2 2@3" << false << "- 9 - 9";
        QTest::newRow("a dip to 0 and back") << "10@0 11@1 0@2 13@3 14@4" << false << "- 9 - - 9";
        QTest::newRow("a dip and back") << "10@0 11@1 1@2 13@3 14@4" << false << "- 9 - - 9";
        QTest::newRow("a leap") << "10@0 11@1 9000@2 9001@3" << false << "- 9 - 9";
        QTest::newRow("time goes back") << "10@50 11@51 12@1 13@2" << false << "- 9 - 9";
        QTest::newRow("time leaps") << "10@0 11@1 12@5 13@6" << false << "- 9 - 9";
        QTest::newRow("time leaps by years") << "10@0 11@90000000000 12@90000000001" << false << "- - 9";
        QTest::newRow("time rests") << "10@0 11@1 11@1 11@1 11@1 15@2 16@3" << false << "- 9 - - - - 9";
    }

    void followsOddReadings()
    {
        QFETCH(const QString, readings);
        QFETCH(const bool, alwaysDraws);
        QFETCH(const QString, watts);
        MeterChannel track(alwaysDraws);
        QStringList seen;
        for (const QString& word : readings.split(' ')) {
            const EmiReading reading{word.section('@', 0, 0).toULongLong() * picowattHoursIn9Joules,
                                     word.section('@', 1).toULongLong() * meterTicksInASecond};
            const auto sample =
                track.advance(at(1s * seen.size()), word == "x" ? std::nullopt : std::optional(reading));
            seen << (sample ? QString::number(plottedValue(Kind::Amount, *sample)) : "-");
        }
        QCOMPARE(seen.join(' '), watts);
    }

    void aLateReadChangesNoWatts()
    {
        MeterChannel track(true);
        track.advance(at(0s), readingAt9Watts(0s));
        for (int tick = 1; tick <= 20; ++tick) {
            const Duration taken = 100ms * tick;
            const auto sample = track.advance(at(taken + 40ms * (tick % 2)), readingAt9Watts(taken));
            COMPARE_NEAR(plottedValue(Kind::Amount, sample.value_or(Sample())), 9, 0.009);
        }
    }

    void aMeterThatRefreshesEachSecondIsPlacedWithinOneRead()
    {
        // Its first reading is 750 ms old.
        MeterChannel track(true);
        Tally all;
        for (Duration now = 750ms; now < 10s; now += 100ms) {
            const Duration refreshed = std::chrono::floor<std::chrono::seconds>(now);
            if (const auto sample = track.advance(at(now), readingAt9Watts(refreshed))) {
                COMPARE_NEAR(toSeconds(sample->span.end - at(refreshed)), 0, 0.1);
                all.join(Tally::of(Kind::Amount, *sample));
            }
        }
        QCOMPARE(all.samples, 9);
        QCOMPARE(all.integral, 81.0);
    }

    void followsADriftingClock_data()
    {
        QTest::addColumn<int>("partsPerMillion");
        QTest::newRow("fast") << 100;
        QTest::newRow("slow") << -100;
    }

    void followsADriftingClock()
    {
        QFETCH(const int, partsPerMillion);
        MeterChannel track(true);
        Tally all;
        for (Duration now = 0s; now <= 1h; now += 100ms) {
            if (const auto sample = track.advance(at(now), readingAt9Watts(now + now / 1'000'000 * partsPerMillion)))
                all.join(Tally::of(Kind::Amount, *sample));
        }
        COMPARE_NEAR(toSeconds(all.span.end - at(1h)), 0, 0.003);
        QCOMPARE(all.covered, all.span.length());
        COMPARE_NEAR(all.integral, 9 * 3600 * (1 + partsPerMillion / 1e6), 0.001);
    }

    void samplesNeverOverlapAfterAGap()
    {
        MeterChannel track(false);
        track.advance(at(0ms), readingAt9Watts(0ms));
        QCOMPARE(track.advance(at(1000ms), readingAt9Watts(1000ms)).value_or(Sample()).span, between(0s, 1s));
        track.advance(at(1100ms), std::nullopt);
        track.advance(at(1200ms), readingAt9Watts(1000ms));
        QCOMPARE(track.advance(at(1500ms), readingAt9Watts(2000ms)), (Sample{between(1000ms, 1500ms), 4.5}));
    }
};

const bool hasEmiTimingTest = registerTest<EmiTimingTest>();

} // namespace countertop::test

#include "EmiTimingTest.moc"
