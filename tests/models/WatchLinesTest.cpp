#include "models/export/WatchLines.h"

#include "tests/support/Sessions.h"
#include "tests/support/TestMain.h"

namespace countertop::test {
namespace {

struct WatchedPair {
    Session session = makeSession(
        {makeCounter("power/cpu", Kind::Amount, Unit::Joule), makeCounter("slow heat", Kind::Level, Unit::Celsius)});
    WatchLines lines;

    explicit WatchedPair(WatchLines::Style style = WatchLines::Style::Pipe)
        : lines(session, session.catalogue().all(), 500ms, style)
    {
    }

    /// The new lines, with single spaces and | between them.
    QString after(const std::vector<Record>& records, Duration now, bool isLast = false)
    {
        session.append(records, at(now));
        return lines.take(isLast).trimmed().replace('\n', " | ").simplified();
    }
};

} // namespace

class WatchLinesTest : public QObject {
    Q_OBJECT

private slots:
    void aLineWaitsForASlowSensorButNotForADeadOne()
    {
        WatchedPair watched;
        QCOMPARE(watched.after({record(0, 0s, 500ms, 5)}, 500ms), "");
        QCOMPARE(watched.after({record(0, 500ms, 1s, 1e6), record(1, 0s, 1s, 40)}, 1s),
                 "time_s power/cpu[W] slow_heat[°C] | 0.000 10 40 | 0.500 2000000 40");
        QCOMPARE(watched.after({record(0, 1s, 1500ms, 1), record(0, 2s, 2500ms, 2)}, 2500ms), "");
        QCOMPARE(watched.after({record(0, 2500ms, 3s, 3)}, 3s), "1.000 2 - | 1.500 - - | 2.000 4 - | 2.500 6 -");
    }

    void linesEndWithTheirSamplesSoThatZeroStaysZero()
    {
        WatchedPair watched(WatchLines::Style::Terminal);
        QCOMPARE(watched.after({record(0, 0s, 499ms, 0), record(0, 499ms, 1003ms, 1008), record(0, 1003ms, 1500ms, 0)},
                               1500ms, true),
                 "Time power/cpu slow_heat | 0:00.0 0 W – | 0:00.5 2.00 kW – | 0:01.0 0 W –");
    }

    void aSuspendIsOneLine()
    {
        WatchedPair watched;
        watched.after({record(0, 0s, 500ms, 5), record(1, 0s, 500ms, 40)}, 500ms);
        QCOMPARE(watched.after({record(0, 8h, 8h + 500ms, 1), record(1, 8h, 8h + 500ms, 20)}, 8h + 500ms),
                 "0.500 - - | 28800.000 2 20");
    }
};

const bool hasWatchLinesTest = registerTest<WatchLinesTest>();

} // namespace countertop::test

#include "WatchLinesTest.moc"
