#include "models/dashboard/Dashboard.h"
#include "models/derived/Expression.h"
#include "models/storage/SessionReader.h"
#include "models/storage/SessionWriter.h"
#include "tests/support/Sessions.h"
#include "tests/support/TestMain.h"

#include <QTemporaryDir>

#include <random>

namespace countertop::test {
namespace {

/// power in W, frames and bytes as amounts, volts, amperes, clock in Hz, load in %.
Session sessionOfOperands()
{
    return makeSession({makeCounter("power", Kind::Level, Unit::Watt), makeCounter("frames", Kind::Amount, Unit::Count),
                        makeCounter("bytes", Kind::Amount, Unit::Byte), makeCounter("volts", Kind::Level, Unit::Volt),
                        makeCounter("amperes", Kind::Level, Unit::Ampere),
                        makeCounter("clock", Kind::Level, Unit::Hertz),
                        makeCounter("load", Kind::Level, Unit::Percent)});
}

/// Returns the last one.
CounterIndex deriveIn(Session& session, const QStringList& definitions)
{
    Dashboard dashboard;
    for (const QString& text : definitions)
        dashboard.derived.push_back(parseDerivedDefinition(text.toStdString()));
    describeDerived(session.catalogue(), dashboard.derived.back(), dashboard.derived);
    dashboard.applyTo(session);
    return session.catalogue().find(CounterId(dashboard.derived.back().id)).value_or(CounterIndex{});
}

void growBy(Session& session, const std::vector<Record>& records)
{
    session.append(
        records, std::ranges::max(records, {}, [](const Record& one) { return one.sample.span.end; }).sample.span.end);
}

} // namespace

class DerivedTest : public QObject {
    Q_OBJECT

private slots:
    void aUnitOfTheSameDimensionConverts_data()
    {
        QTest::addColumn<double>("mean");
        QTest::newRow("x [mW]={power}") << 73'200.0;
        QTest::newRow("x [mW]={power}*1000") << 73'200.0;
        QTest::newRow("x [kW]={power}/1000") << 0.0732;
        QTest::newRow("x [mW]={power}*0.5") << 36'600.0;
        QTest::newRow("x [mJ/frame]={power}/{frames}") << 7320.0;
        QTest::newRow("x [KiB/s]={bytes}") << 2.0;
        QTest::newRow("x [MiB/s]={bytes}/1024/1024") << 1.0 / 512;
        QTest::newRow("x [%]={power}/({power}+{power})") << 50.0;
        QTest::newRow("x [%]=25*{power}/{power}") << 25.0;
        QTest::newRow("x [mV]={power}") << 73.2;
        QTest::newRow("x [mW]={power};y={x}+{power}") << 146.4;
    }

    void aUnitOfTheSameDimensionConverts()
    {
        QFETCH(const double, mean);
        Session session = sessionOfOperands();
        const CounterIndex derived = deriveIn(session, QString(QTest::currentDataTag()).split(';'));
        growBy(session, {record(0, 0s, 1s, 73.2), record(1, 0s, 1s, 10), record(2, 0s, 1s, 2048)});
        COMPARE_NEAR(session.tally(derived, allTime).knownMean(), mean, 1e-9);
    }

    void givesTheRatioOfTotals()
    {
        Session session = sessionOfOperands();
        const CounterIndex cost = deriveIn(session, {"cost={power}/{frames}"});
        growBy(session, {record(0, 0s, 1s, 10), record(1, 0s, 1s, 10), record(0, 1s, 2s, 90), record(1, 1s, 2s, 30)});
        // 100 J over 40 frames; the mean of 1 and 3 would be 2.
        const Tally all = session.tally(cost, allTime);
        QCOMPARE(all.knownMean(), 2.5);
        QCOMPARE(all.min, 1.0);
        QCOMPARE(all.max, 3.0);
        QCOMPARE(session.outline(cost, allTime, 1h).at(0).knownMean(), 2.5);
        // 5 J and 45 J over 5 and 15 frames.
        QCOMPARE(session.tally(cost, between(500ms, 1500ms)).knownMean(), 2.5);
        QVERIFY(!session.catalogue()[cost].total());
    }

    void divisionByZeroIsAGapWhoseJoulesCount()
    {
        Session session = sessionOfOperands();
        const CounterIndex cost = deriveIn(session, {"cost={power}/{frames}"});
        growBy(session, {record(0, 0s, 2s, 10), record(1, 0s, 1s, 5), record(1, 1s, 2s, 0)});
        QVERIFY(session.tally(cost, between(1s, 2s)).isEmpty());
        QCOMPARE(session.tally(cost, allTime).covered, 1s);
        QCOMPARE(session.tally(cost, allTime).knownMean(), 4.0);
    }

    void usesOnlyTheTimeThatAllCover()
    {
        Session session = sessionOfOperands();
        const CounterIndex cost = deriveIn(session, {"cost={power}/{frames}"});
        growBy(session, {record(0, 0s, 3s, 10), record(0, 4s, 9s, 20), record(1, 1s, 5s, 40), record(1, 5s, 6s, 30)});
        // From 1 to 3 s and from 4 to 6 s: 20 J + 40 J, and 20 + 10 + 30 frames.
        QCOMPARE(session.tally(cost, allTime).covered, 4s);
        QCOMPARE(session.tally(cost, allTime).knownMean(), 1.0);
    }

    void averagesAProductSampleBySample()
    {
        Session session = sessionOfOperands();
        const CounterIndex cost = deriveIn(session, {"watts={volts}*{amperes}", "cost={watts}/{frames}"});
        growBy(session, {record(3, 0s, 1s, 1), record(4, 0s, 1s, 1), record(3, 1s, 2s, 3), record(4, 1s, 2s, 3),
                         record(1, 0s, 2s, 5)});
        // 1 J + 9 J; the means' product would give 8.
        QCOMPARE(session.tally(CounterIndex{7}, allTime).integral, 10.0);
        QCOMPARE(session.tally(cost, allTime).knownMean(), 2.0);
    }

    void staysExactWhileItGrows()
    {
        Session session = sessionOfOperands();
        const CounterIndex cost = deriveIn(session, {"cost={bytes}/{frames}"});
        std::mt19937 random(7);
        double bytes = 0;
        double frames = 0;
        for (int tick = 0; tick < 6000; ++tick) {
            Record fast = record(2, tick * 10ms, (tick + 1) * 10ms, static_cast<double>(random() % 1000));
            // As a read that comes too soon is joined to the one before, which has been computed with already.
            fast.extendsPrevious = tick % 5 == 3;
            bytes += fast.sample.value;
            growBy(session, {fast});
            if (tick % 3 == 2) {
                const Record slow = record(1, (tick - 2) * 10ms, (tick + 1) * 10ms, static_cast<double>(random() % 4));
                frames += slow.sample.value;
                growBy(session, {slow});
            }
            session.latest(cost);
        }
        QCOMPARE(session.tally(cost, allTime).knownMean(), bytes / frames);
        for (const Tally& piece : session.outline(cost, allTime, 5s)) {
            QCOMPARE(piece.knownMean(), session.tally(CounterIndex{2}, piece.span).integral /
                                            session.tally(CounterIndex{1}, piece.span).integral);
        }
    }

    void isAnEstimateWhereAnOperandIs()
    {
        Session session = sessionOfOperands();
        const CounterIndex twice = deriveIn(session, {"twice=2*{frames}"});
        Record estimated = record(1, 1s, 2s, 5);
        estimated.isEstimate = true;
        growBy(session, {record(1, 0s, 1s, 5), estimated});
        QCOMPARE(session.estimates(twice).lengthIn(allTime), 1s);
        QCOMPARE(session.tally(twice, allTime).integral, 20.0);
    }

    void calculates_data()
    {
        QTest::addColumn<QString>("expression");
        QTest::addColumn<double>("value");
        QTest::addColumn<QString>("unit");
        const auto row = [](const char* expression, double value, const char* unit) {
            QTest::newRow(expression) << expression << value << unit;
        };
        row("x={power}-1-2", 9, "W");
        row("x=-2^2*{power}", -48, "W");
        row("x={power}/2/3", 2, "W");
        row("x= max(1, { power }, 5) + abs(-1.5e1)", 27, "W");
        row("x=min({power},3)", 3, "W");
        row("x=sqrt({volts}^2)", 3, "V");
        row("x={volts}*{amperes}", 6, "W");
        row("x={power}/{amperes}", 6, "V");
        row("x={power}/{frames}", 0.4, "J/count");
        row("x={frames}/{power}", 2.5, "count/J");
        row("x={bytes}/{frames}", 10, "B/count");
        row("x={bytes}+{bytes}", 600, "B/s");
        row("x={frames}/{clock}", 0.5, "ratio");
        row("x=100*{frames}/{clock}", 50, "%");
        row("x={frames}/{clock}*100", 50, "%");
        row("x={clock}/2", 30, "Hz");
        row("x={power}/{load}", 0.5, "W/%");
        row("x=1/{frames}", 1.0 / 30, "s/count");
        row("x [B/s]=32*{frames}", 960, "B/s");
        row("x [J/frame] = {power}/{frames}", 0.4, "J/frame");
        row("x [points]={power}+{load}", 36, "points");
        row("x={power}^2", 144, "J^2/s^2");
    }

    void calculates()
    {
        QFETCH(const QString, expression);
        Session session = sessionOfOperands();
        const CounterIndex derived = deriveIn(session, {expression});
        growBy(session, {record(0, 0s, 2s, 12), record(1, 0s, 2s, 60), record(2, 0s, 2s, 600), record(3, 0s, 2s, 3),
                         record(4, 0s, 2s, 2), record(5, 0s, 2s, 60), record(6, 0s, 2s, 24)});
        QTEST(session.tally(derived, allTime).knownMean(), "value");
        QTEST(QString::fromStdString(symbol(session.catalogue()[derived].plotted())), "unit");
    }

    void pointsAtTheFault_data()
    {
        QTest::addColumn<QString>("expression");
        QTest::addColumn<int>("column");
        QTest::addColumn<QString>("cause");
        const auto row = [](const char* expression, int column, const char* cause) {
            QTest::newRow(expression) << expression << column << cause;
        };
        row("{power}/", 8, "ends too early");
        row("({power}", 8, "never closed");
        row("{power})", 7, "out of place");
        row("2*{power", 2, "never closed");
        row("{power} {load}", 8, "operator is missing");
        row("{power}**2", 8, "not understood");
        row("2*{powr}", 2, "nearest: power");
        row("{é}+?", 4, "not understood");
        row("power/2", 0, "in braces");
        row("1+sin({power})", 2, "not understood");
        row("{power}*1,5", 10, "decimals with a point");
        row("{power}+{load}", 8, "in % and what precedes it in W");
        row("2^{load}", 2, "exponent");
        row("1+2", 0, "names no counter");
        row("2*{x}", 2, "x → x");
    }

    void pointsAtTheFault()
    {
        QFETCH(const QString, expression);
        QFETCH(const QString, cause);
        try {
            describeDerived(sessionOfOperands().catalogue(), {"x", expression.toStdString()});
            QFAIL("It was accepted.");
        } catch (const ExpressionError& error) {
            QVERIFY2(error.problem().contains(cause), error.what());
            QTEST(static_cast<int>(error.column()), "column");
            QCOMPARE(error.picture(), (QStringList{expression, QString(error.column(), ' ') + '^'}));
        }
    }

    void namesACycle()
    {
        Session session = sessionOfOperands();
        try {
            deriveIn(session, {"b={c}+{power}", "c=2*{a}", "a={b}"});
            QFAIL("It was accepted.");
        } catch (const UsageError& error) {
            QVERIFY2(error.message().contains("a → b → c → a"), error.what());
        }
    }

    void refusesWhatWouldExplode()
    {
        Session session = sessionOfOperands();
        QStringList definitions{"d0={power}"};
        for (int i = 1; i < 40; ++i)
            definitions << QString("d%1={d%2}+{d%2}").arg(i).arg(i - 1);
        QVERIFY_THROWS_EXCEPTION(UsageError, deriveIn(session, definitions));
        QVERIFY_THROWS_EXCEPTION(UsageError, deriveIn(session, {"x=" + QString(100'000, '(')}));
        QVERIFY_THROWS_EXCEPTION(UsageError, deriveIn(session, {"power=2*{load}"}));
    }

    void isSavedAsItsExpression()
    {
        Session session = sessionOfOperands();
        deriveIn(session, {"gone={load}"});
        deriveIn(session, {"cost [J/frame]={power}/{frames}"});
        growBy(session, {record(0, 0s, 1s, 10), record(1, 0s, 1s, 10), record(0, 1s, 2s, 90), record(1, 1s, 2s, 30)});
        const QTemporaryDir folder;
        SessionWriter::save(session, folder.filePath("s.ctop"), Overwrite::No);

        const Session saved = openSession(folder.filePath("s.ctop")).session;
        QCOMPARE(saved.catalogue().size(), 3U);
        QCOMPARE(saved.tally(CounterIndex{2}, allTime).knownMean(), 2.5);
        QCOMPARE(symbol(saved.catalogue()[CounterIndex{2}].plotted()), "J/frame");
    }
};

const bool hasDerivedTest = registerTest<DerivedTest>();

} // namespace countertop::test

#include "DerivedTest.moc"
