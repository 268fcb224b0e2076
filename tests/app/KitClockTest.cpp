#include "app/meter/KitClock.h"

#include "tests/support/TestMain.h"

namespace countertop::test {
namespace {

struct Timeline {
    Timestamp end;
    Duration gaps{};
};

/// A kit that sends 640 samples each `period`, but for the pieces in `lost`. Each arrives up to 2 ms late.
Timeline timelineOfKit(int pieces, Duration period, const std::function<bool(int)>& lost)
{
    Timeline timeline;
    KitClock clock(
        [&](Timestamp begin, Duration step, std::span<const Ppk2Decoder::Sample> samples) {
            timeline.gaps += begin - timeline.end;
            timeline.end = begin + step * std::ssize(samples);
        },
        Timestamp());
    const KitSamples samples(640);
    for (int piece = 1; piece <= pieces; ++piece) {
        if (!lost(piece))
            clock.add(samples, Timestamp(period * piece + piece * 7 % 5 * 500us));
    }
    return timeline;
}

} // namespace

class KitClockTest : public QObject {
    Q_OBJECT

private slots:
    void aDriftingKitStaysOnThisMachinesClock()
    {
        // Ten minutes at 200 ppm would be 120 ms. Blocks of seven pieces are passed on, so none waits at the end.
        constexpr int pieces = 7 * 13'400;
        for (const Duration period : {6400us + 1280ns, 6400us - 1280ns}) {
            const Timeline timeline = timelineOfKit(pieces, period, [](int) { return false; });
            QCOMPARE(timeline.gaps, 0s);
            COMPARE_NEAR(toSeconds(timeline.end - Timestamp(period * pieces)), 0, 0.008);
        }
    }

    void shortLossesOfWholeRoundsAreGaps()
    {
        const auto isLost = [](int piece) { return piece % 160 == 0 && piece <= 160 * 50; };
        // With one each second, there is always one not yet found, which passes for drift.
        COMPARE_NEAR(toSeconds(timelineOfKit(9000, 6400us, isLost).gaps), 50 * 0.0064, 0.0064);
    }
};

const bool hasKitClockTest = registerTest<KitClockTest>();

} // namespace countertop::test

#include "KitClockTest.moc"
