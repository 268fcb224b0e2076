#include "acquisition/sensors/LateShares.h"
#include "tests/support/MachineRig.h"
#include "tests/support/TestMain.h"

#include <rapidcheck.h>

namespace countertop::test {
namespace {

constexpr auto firstCpu = "sys/devices/system/cpu/cpu0";

void addOneCpu(const FakeRoot& root)
{
    root.writeAll("sys/devices/system/cpu", "online=0 cpu0/topology/physical_package_id=0 cpu0/topology/core_id=0");
}

} // namespace

class LateTotalsTest : public QObject {
    Q_OBJECT

private slots:

    void aThrottledSpellLiesWhereItWas()
    {
        const FakeRoot root;
        addOneCpu(root);
        const auto prepare = [&](Duration time) {
            root.writeCount(QString(firstCpu) + "/thermal_throttle/package_throttle_count", time > 2s ? 1 : 0);
            root.writeCount(QString(firstCpu) + "/thermal_throttle/package_throttle_total_time_ms",
                            time >= 6s ? 4000 : 0);
        };
        prepare(0s);
        const Trace throttled = MachineRig(root).record(8s, prepare, 500ms)["throttle/package-0"];
        QCOMPARE(throttled.plotted(),
                 (std::vector<double>{0, 0, 0, 0, 100, 100, 100, 100, 100, 100, 100, 100, 0, 0, 0, 0}));
    }

    void aSpellThatOutlastsTheRecordingIsAGapAndNotZero()
    {
        const FakeRoot root;
        addOneCpu(root);
        root.writeAll(QString(firstCpu) + "/thermal_throttle",
                      "package_throttle_count=0 package_throttle_total_time_ms=0");
        const Trace throttled = MachineRig(root).record(
            8s,
            [&](Duration time) {
                root.writeCount(QString(firstCpu) + "/thermal_throttle/package_throttle_count", time > 2s ? 1 : 0);
            },
            500ms)["throttle/package-0"];
        QCOMPARE(throttled.coveredSeconds(), 2.0);
    }

    void aLongSleepLiesWhereItWas()
    {
        const FakeRoot root;
        addOneCpu(root);
        root.writeAll(QString(firstCpu) + "/cpuidle/state1", "name=C6 time=0");
        const Trace asleep = MachineRig(root).record(4s, [&](Duration time) {
            root.writeCount(QString(firstCpu) + "/cpuidle/state1/time", time >= 3s ? 2'000'000 : 0);
        })["cpu/idle/c6"];
        QCOMPARE(asleep.coveredSeconds(), 4.0);
        COMPARE_NEAR(asleep.total(), 200, 1e-6);
        COMPARE_NEAR(asleep.at(950ms), 0, 1e-6);
        COMPARE_NEAR(asleep.at(1050ms), 100, 1e-6);
        COMPARE_NEAR(asleep.at(2950ms), 100, 1e-6);
        COMPARE_NEAR(asleep.at(3050ms), 0, 1e-6);
    }

    void jobsThatAreBookedWhenTheyEndFillTheirTime()
    {
        for (const QByteArray driver : {"msm", "panfrost"}) {
            const FakeRoot root;
            root.addGpu("card0", "sys/devices/platform/3d00000.gpu", "DRIVER=" + driver + '\n');
            root.writeAll("sys/devices/platform/3d00000.gpu", "profiling=1 drm/renderD128/dev=");
            const auto prepare = [&](Duration time) {
                root.addDrmClient(10, 4, "model",
                                  "drm-driver:\t" + driver + "\ndrm-client-id:\t1\ndrm-engine-gpu:\t" +
                                      QByteArray::number(qlonglong{time / 1s} * 1'000'000'000) + " ns\n");
            };
            prepare(0s);
            const Trace load = MachineRig(root).record(10s, prepare)["gpu/load"];

            QCOMPARE(load.coveredSeconds(), 10.0);
            COMPARE_NEAR(load.lowest(), 100, 1e-6);
            COMPARE_NEAR(load.highest(), 100, 1e-6);
        }
    }

    void theIdleTimeAfterALongJobIsPartOfARun()
    {
        const FakeRoot root;
        root.addGpu("card0", "sys/devices/platform/3d00000.gpu", "DRIVER=msm\n");
        root.write("sys/devices/platform/3d00000.gpu/drm/renderD128/dev", "");
        const auto prepare = [&](Duration time) {
            root.addDrmClient(10, 4, "model",
                              "drm-driver:\tmsm\ndrm-client-id:\t1\ndrm-engine-gpu:\t" +
                                  QByteArray(time >= 500ms ? "500000000" : "0") + " ns\n");
        };
        prepare(0s);
        const Trace load = MachineRig(root).record(2500ms, prepare)["gpu/load"];
        COMPARE_NEAR(load.total() / load.coveredSeconds(), 20, 1e-6);
    }

    void aSleepFromBeforeARunDoesNotSpillIntoIt()
    {
        const FakeRoot root;
        addOneCpu(root);
        root.writeAll(QString(firstCpu) + "/cpuidle/state1", "name=C6 time=0");
        MachineRig rig(root);
        rig.read(0s);
        rig.read(2s);
        root.writeCount(QString(firstCpu) + "/cpuidle/state1/time", 2'000'000);
        rig.read(2100ms);
        QCOMPARE(rig.read(3s).value("cpu/idle/c6", -1), 0.0);
    }

    void noShareIsOverOneAndNoneIsLost()
    {
        QVERIFY(rc::check([] {
            const int held = *rc::gen::inRange(0, 20);
            std::vector<bool> isBusy =
                *rc::gen::container<std::vector<bool>>(rc::gen::weightedElement<bool>({{5, true}, {1, false}}));
            const auto busy = static_cast<double>(std::ranges::count(isBusy, true));
            // Time for what was booked too late to come out.
            isBusy.resize(2 * isBusy.size() + 1);

            LateShares late;
            double unbooked = 0;
            double sum = 0;
            for (int second = 0; second < std::ssize(isBusy); ++second) {
                unbooked += isBusy[second] ? 1 : 0;
                const bool isLast = second + 1 == std::ssize(isBusy);
                const double booked = isLast || !isBusy[second + 1] ? std::exchange(unbooked, 0) : 0;
                late.add({at(second * 1s), at((second + 1) * 1s)}, {&booked, 1});
                while (const auto settled = late.take(isLast ? Timestamp::max() : at((second + 1 - held) * 1s))) {
                    RC_ASSERT(settled->shares.at(0) <= 1);
                    sum += settled->shares.at(0);
                }
            }
            RC_ASSERT(sum == busy);
        }));
    }
};

const bool hasLateTotalsTest = registerTest<LateTotalsTest>();

} // namespace countertop::test

#include "LateTotalsTest.moc"
