#include "acquisition/stream/ClockMap.h"

#include "tests/support/TestMain.h"
#include "tests/support/Times.h"

#include <random>

namespace countertop::test {
namespace {

/// A sender whose clock is an hour ahead and drifts, behind a link whose delays vary.
struct SimulatedLink {
    double drift = 100e-6;
    Duration shortestWay = 200us;
    Duration meanQueueing = 0s;
    Duration jump = 0s;
    std::mt19937 random{1}; // NOLINT(cert-msc32-c,cert-msc51-cpp)
    ClockMap map;

    Timestamp theirs(Timestamp ours) const { return ours + 1h + jump + fromSeconds(drift * toSeconds(ours - at(0s))); }

    void exchangeAt(Timestamp sent)
    {
        const auto way = [this] {
            return shortestWay + fromSeconds(toSeconds(meanQueueing) * std::exponential_distribution()(random));
        };
        const Timestamp arrived = sent + way();
        map.addExchange(sent, theirs(arrived), arrived + way());
    }

    void start()
    {
        for (int exchange = 0; exchange < 6; ++exchange)
            exchangeAt(at(20ms * exchange));
    }
};

} // namespace

class ClockMapTest : public QObject {
    Q_OBJECT

private slots:
    void anHourOffAndDriftingLinesUpWithin2ms_data()
    {
        QTest::addColumn<double>("drift");
        QTest::addColumn<double>("queueingMilliseconds");
        QTest::newRow("fast, over a pipe") << 100e-6 << 0.1;
        QTest::newRow("slow, over a pipe") << -100e-6 << 0.1;
        QTest::newRow("fast, over a busy network") << 100e-6 << 1.5;
        QTest::newRow("slow, over a busy network") << -100e-6 << 1.5;
    }

    void anHourOffAndDriftingLinesUpWithin2ms()
    {
        QFETCH(const double, drift);
        QFETCH(const double, queueingMilliseconds);
        SimulatedLink link{.drift = drift, .meanQueueing = fromSeconds(queueingMilliseconds / 1e3)};
        link.start();
        // Left to itself, the drift would come to 360 ms.
        Timestamp previous = link.map.toOurs(link.theirs(at(200ms)));
        for (Duration time = 300ms; time < 1h; time += 100ms) {
            if (time % 1s == 0s)
                link.exchangeAt(at(time));
            const Timestamp mapped = link.map.toOurs(link.theirs(at(time)));
            COMPARE_NEAR(toSeconds(mapped - at(time)), 0, 0.002);
            COMPARE_NEAR(toSeconds(mapped - std::exchange(previous, mapped)), 0.1, 0.0003);
        }
    }

    void oneStalledExchangeMovesNothing()
    {
        SimulatedLink link;
        link.start();
        link.map.toOurs(link.theirs(at(1s)));
        link.map.addExchange(at(1s), link.theirs(at(1001ms)), at(4s));
        COMPARE_NEAR(toSeconds(link.map.toOurs(link.theirs(at(5s))) - at(5s)), 0, 0.001);
    }

    void aJumpIsFollowedAtOnce()
    {
        SimulatedLink link;
        link.start();
        link.map.toOurs(link.theirs(at(1s)));
        link.jump = -30s;
        link.exchangeAt(at(40s));
        COMPARE_NEAR(toSeconds(link.map.toOurs(link.theirs(at(41s))) - at(41s)), 0, 0.001);
    }

    void aPinOnlyShifts()
    {
        ClockMap map;
        map.pin(Timestamp(5s), at(0s));
        QCOMPARE(map.toOurs(Timestamp(5s + 24h + 1ns)), at(24h + 1ns));
    }
};

const bool hasClockMapTest = registerTest<ClockMapTest>();

} // namespace countertop::test

#include "ClockMapTest.moc"
