#include "acquisition/core/Phrase.h"
#include "acquisition/core/SampleSink.h"
#include "acquisition/text/KernelText.h"
#include "tests/support/TestMain.h"
#include "tests/support/Times.h"

namespace countertop::test {

class VocabularyTest : public QObject {
    Q_OBJECT

private slots:
    void splitsAnAmountInProportionAndKeepsALevel()
    {
        const Sample sample{between(0s, 4s), 20};
        QCOMPARE(split(Kind::Amount, sample, between(1s, 2s)), (Sample{between(1s, 2s), 5}));
        QCOMPARE(split(Kind::Level, sample, between(3s, 9s)), (Sample{between(3s, 4s), 20}));
    }

    void joinsAmountsByAddingAndLevelsByTime()
    {
        const Sample brief{between(0s, 1s), 100};
        const Sample lasting{between(1s, 4s), 20};
        QCOMPARE(join(Kind::Amount, brief, lasting), (Sample{between(0s, 4s), 120}));
        QCOMPARE(join(Kind::Level, brief, lasting), (Sample{between(0s, 4s), 40}));
    }

    void leavesGapsOutOfAMean()
    {
        Tally tally = Tally::of(Kind::Amount, {between(0s, 1s), 10});
        tally.join(Tally::of(Kind::Amount, {between(8s, 10s), 50}));
        QCOMPARE(tally.mean(), 20.0);
        QCOMPARE(tally.min, 10.0);
        QCOMPARE(tally.max, 25.0);
        QCOMPARE(tally.shareOf(between(0s, 10s)), 0.3);
        QVERIFY(!Tally().mean());
    }

    void aLevelCoversTheTimeSinceTheReadingBefore()
    {
        SampleSink sink(1);
        sink.select({true});
        sink.setLongestHold(2s);
        sink.level(0, at(0s), 1);
        sink.level(0, at(1s), 2);
        sink.level(0, at(2s), std::nullopt);
        sink.level(0, at(3s), 4);
        sink.level(0, at(4s), std::nan(""));
        sink.level(0, at(9s), 5);
        QCOMPARE(sink.entries().size(), 2U);
        QCOMPARE(sink.entries()[0].sample, (Sample{between(0s, 1s), 2}));
        QCOMPARE(sink.entries()[1].sample, (Sample{between(2s, 3s), 4}));
    }

    void anUntickedCounterStartsAfresh()
    {
        SampleSink sink(1);
        sink.select({true});
        sink.total(0, at(0s), 100);
        sink.select({false});
        sink.select({true});
        sink.total(0, at(5s), 900);
        QVERIFY(sink.entries().empty());
    }

    void parsesDurations_data()
    {
        QTest::addColumn<QString>("text");
        QTest::addColumn<qint64>("nanoseconds");
        QTest::newRow("milliseconds") << "250ms" << 250'000'000LL;
        QTest::newRow("bare seconds") << "0.1" << 100'000'000LL;
        QTest::newRow("minutes") << "1.5min" << 90'000'000'000LL;
        QTest::newRow("hours, spaced") << "2 h" << 7'200'000'000'000LL;
        for (const char* wrong : {"", "ms", "-1s", "5m", "1,5s", "nan", "inf", "1e30s", "10s "})
            QTest::addRow("not '%s'", wrong) << wrong << -1LL;
    }

    void parsesDurations()
    {
        QFETCH(const QString, text);
        QFETCH(const qint64, nanoseconds);
        QCOMPARE(parseDuration(text.toStdString()).value_or(-1ns).count(), nanoseconds);
    }

    void parsesKernelCounts()
    {
        QCOMPARE(parseCount("0\n"), 0U);
        QCOMPARE(parseCount("18446744073709551615\n"), std::numeric_limits<std::uint64_t>::max());
        for (const char* wrong : {"", "\n", "12 mW\n", "-3", "18446744073709551616"})
            QVERIFY2(!parseCount(wrong), wrong);
        QCOMPARE(countAfter("SwapCached: 1 kB\nCached:  7 kB\n", "Cached:"), 7U);
    }

    void fillsAPhraseInOnePass()
    {
        const Phrase phrase{"%1 and %2 at 100 %", {"%2", "b"}};
        QCOMPARE(phrase.english(), "%2 and b at 100 %");
    }
};

const bool hasVocabularyTest = registerTest<VocabularyTest>();

} // namespace countertop::test

#include "VocabularyTest.moc"
