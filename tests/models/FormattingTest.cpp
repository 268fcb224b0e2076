#include "models/base/Quantity.h"
#include "models/base/TextTable.h"
#include "models/base/TimeText.h"
#include "tests/support/TestMain.h"

namespace countertop::test {

class FormattingTest : public QObject {
    Q_OBJECT

private slots:
    void valuesHaveThreeDigitsAndAPrefix()
    {
        QCOMPARE(formatValue(12.345, {Unit::Watt}), "12.3 W");
        QCOMPARE(formatValue(0.0421, {Unit::Watt}), "42.1 mW");
        QCOMPARE(formatValue(999.6, {Unit::Joule}), "1.00 kJ");
        QCOMPARE(formatValue(99.97, {Unit::Percent}), "100 %");
        QCOMPARE(formatValue(-1500, {Unit::Volt}), "-1.50 kV");
        QCOMPARE(formatValue(3.6e9, {Unit::Count, true}), "3.60 G/s");
        QCOMPARE(formatValue(0.5, {Unit::Count, true}), "0.50/s");
        QCOMPARE(formatValue(7, {Unit::Count}), "7");
        QCOMPARE(formatValue(2400, {Unit::Rpm}), "2400 RPM");
        QCOMPARE(formatBytes(2'500'000), "2.50 MB");
    }

    void unknownAndTinyAreNotZero()
    {
        QCOMPARE(formatValue(std::nullopt, {Unit::Watt}), "–");
        QCOMPARE(formatValue(0, {Unit::Watt}), "0 W");
        QCOMPARE(formatValue(0.002, {Unit::Percent}), "0.002 %");
    }

    void ticksDropTheirZeros()
    {
        QCOMPARE(formatTick(1500, {Unit::Watt}), "1.5 kW");
        QCOMPARE(formatTick(0.1 * 3, {Unit::Watt}), "300 mW");
    }

    void lengthsReadNaturally()
    {
        QCOMPARE(formatLength(250ms), "250 ms");
        QCOMPARE(formatLength(12'540ms), "12.5 s");
        QCOMPARE(formatLength(59'990ms), "1 min");
        QCOMPARE(formatLength(200s), "3 min 20 s");
        QCOMPARE(formatLength(125min), "2 h 5 min");
    }

    void clocksHaveTheDigitsThatTheZoomNeeds()
    {
        QCOMPARE(formatClock(7s, 5s), "0:07");
        QCOMPARE(formatClock(65'254ms, 50ms), "1:05.25");
        QCOMPARE(formatClock(59'999ms, 100ms), "1:00.0");
        QCOMPARE(formatClock(2h, 1min), "2:00:00");
    }

    void tablesAlignAndDisarmControlCharacters()
    {
        const std::vector<QStringList> rows{{"a\x1b", "1"}, {"long", "200"}};
        QCOMPARE(formatTable(rows, 1), "a\uFFFD      1\nlong  200\n");
    }
};

const bool hasFormattingTest = registerTest<FormattingTest>();

} // namespace countertop::test

#include "FormattingTest.moc"
