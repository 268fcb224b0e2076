#include "acquisition/sources/cpu/perf/PerfFinder.h"
#include "acquisition/sources/cpu/perf/PerfGroup.h"
#include "tests/support/MachineRig.h"
#include "tests/support/TestMain.h"

namespace countertop::test {
namespace {

using PerfOutcome = PerfGroupDecoder::Outcome;

/// One event's outcome and count at a read that gave these totals.
std::pair<PerfOutcome, double> decodeOne(PerfGroupDecoder& decoder, Duration time, std::uint64_t enabled,
                                         std::uint64_t running, std::uint64_t count)
{
    std::array<double, 1> sum{};
    const PerfOutcome outcome = decoder.decode(at(time), std::array<std::uint64_t, 4>{1, enabled, running, count}, sum);
    return {outcome, sum[0]};
}

} // namespace

class PerfTest : public QObject {
    Q_OBJECT

private slots:
    void scalesEachIntervalByItsOwnShareOfTheHardware()
    {
        PerfGroupDecoder decoder(1);
        QCOMPARE(decodeOne(decoder, 0s, 100, 10, 1000).first, PerfOutcome::Unknown);
        // Scaling the totals first would give 1100 * 200 / 110 - 10000, which is negative.
        QCOMPARE(decodeOne(decoder, 1s, 200, 110, 1100), std::pair(PerfOutcome::Counted, 100.0));
        QCOMPARE(decodeOne(decoder, 2s, 300, 135, 1150), std::pair(PerfOutcome::Estimated, 200.0));
    }

    void anEventThatNeverGotItsTurnIsAGapAndNotZero()
    {
        PerfGroupDecoder decoder(1);
        decodeOne(decoder, 0s, 100, 50, 7);
        QCOMPARE(decodeOne(decoder, 1s, 200, 50, 7).first, PerfOutcome::Unknown);
        QCOMPARE(decodeOne(decoder, 2s, 300, 150, 7), std::pair(PerfOutcome::Counted, 0.0));
    }

    void noticesThatTheKernelGaveTheGroupUp()
    {
        PerfGroupDecoder decoder(1);
        decodeOne(decoder, 0s, 100, 100, 7);
        QCOMPARE(decodeOne(decoder, 1s, 100, 100, 7).first, PerfOutcome::Stopped);
        std::array<double, 2> sums{};
        QCOMPARE(PerfGroupDecoder(2).decode(at(0s), std::array<std::uint64_t, 4>{1, 5, 5, 5}, sums),
                 PerfOutcome::Stopped);
    }

    void aSysrootGetsNoneOfThisMachinesEvents()
    {
        const FakeRoot root;
        root.write("proc/stat", "cpu0 0 0 0 0\n");
        const MachineRig rig(std::make_unique<PerfFinder>(SysRoot(root.path()), Wishes()));
        QVERIFY(rig.ids().isEmpty());
        VERIFY_CONTAINS(rig.problemOf("perf"), "--sysroot");
    }
};

const bool hasPerfTest = registerTest<PerfTest>();

} // namespace countertop::test

#include "PerfTest.moc"
