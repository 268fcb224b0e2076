#include "acquisition/drm/DrmCollector.h"
#include "tests/support/CollectorRig.h"
#include "tests/support/FakeRoot.h"
#include "tests/support/TestMain.h"

namespace countertop::test {
namespace {

constexpr auto gpuLoadId = "gpu/0000:03:00.0/load";

CollectorRig idleGpuOn(const FakeRoot& root)
{
    root.write("sys/class/drm/card1/device/uevent", "DRIVER=amdgpu\nPCI_SLOT_NAME=0000:03:00.0\n");
    root.write("sys/class/drm/card1/device/gpu_busy_percent", "0\n");
    root.write("sys/class/drm/card1/device/power/control", "auto\n");
    root.write("sys/class/drm/card1/device/power/autosuspend_delay_ms", "5000\n");
    root.write("sys/class/drm/card1/device/power/runtime_status", "active\n");
    return CollectorRig(std::make_unique<DrmCollector>(SysRoot(root.path())));
}

int samplesIn(CollectorRig& rig, std::chrono::seconds first, std::chrono::seconds last)
{
    int samples = 0;
    for (auto time = first; time <= last; ++time)
        samples += static_cast<int>(rig.read(time).size());
    return samples;
}

} // namespace

class DrmTest : public QObject {
    Q_OBJECT

private slots:
    void readsLoadUnderTheBusAddress()
    {
        const FakeRoot root;
        CollectorRig rig = idleGpuOn(root);
        rig.read(0s);
        root.write("sys/class/drm/card1/device/gpu_busy_percent", "42\n");
        QCOMPARE(rig.read(1s), (Values{{gpuLoadId, 42}}));
        root.write("sys/class/drm/card1/device/gpu_busy_percent", "65535\n");
        QVERIFY(rig.read(2s).isEmpty());
    }

    void doesNotAskASleepingGpu()
    {
        const FakeRoot root;
        CollectorRig rig = idleGpuOn(root);
        root.write("sys/class/drm/card1/device/gpu_busy_percent", "99\n");
        root.write("sys/class/drm/card1/device/power/runtime_status", "suspended\n");
        rig.read(0s);
        QCOMPARE(rig.read(1s), (Values{{gpuLoadId, 0}}));
    }

    void leavesAnIdleGpuAloneForLongerThanItNeedsToFallAsleep()
    {
        const FakeRoot root;
        CollectorRig rig = idleGpuOn(root);
        QCOMPARE(samplesIn(rig, 0s, 10s), 10);
        QCOMPARE(samplesIn(rig, 11s, 16s), 0);
        QCOMPARE(samplesIn(rig, 17s, 20s), 4);
    }

    void keepsReadingAGpuThatDrivesADisplay()
    {
        const FakeRoot root;
        root.write("sys/class/drm/card1/card1-DP-1/enabled", "enabled\n");
        CollectorRig rig = idleGpuOn(root);
        QCOMPARE(samplesIn(rig, 0s, 20s), 20);
    }

    void namesADriverThatGivesNoLoad()
    {
        const FakeRoot root;
        root.write("sys/class/drm/card0/device/uevent", "DRIVER=i915\n");
        VERIFY_CONTAINS(CollectorRig(std::make_unique<DrmCollector>(SysRoot(root.path()))).problem(), "i915");
    }
};

const bool hasDrmTest = registerTest<DrmTest>();

} // namespace countertop::test

#include "DrmTest.moc"
