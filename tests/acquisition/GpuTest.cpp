#include "acquisition/sources/cpu/perf/PerfGroup.h"
#include "acquisition/sources/gpu/drm/AmdGpuMetrics.h"
#include "acquisition/sources/gpu/drm/GpuFinder.h"
#include "acquisition/sources/gpu/drm/RuntimePower.h"
#include "tests/support/MachineRig.h"
#include "tests/support/TestMain.h"

#include <sys/inotify.h>

#include <thread>

namespace countertop::test {
namespace {

constexpr auto radeon = "sys/devices/pci0000:00/0000:03:00.0";

void addRadeon(const FakeRoot& root, const QString& status)
{
    root.addGpu("card1", radeon, "DRIVER=amdgpu\nPCI_ID=1002:ABCD\nPCI_SLOT_NAME=0000:03:00.0\n");
    root.writeAll(
        radeon,
        "gpu_busy_percent=42 gpu_metrics= mem_info_vram_used=1000 power/control=auto power/autosuspend_delay_ms=5000 "
        "hwmon/hwmon4/name=amdgpu hwmon/hwmon4/power1_average=80000000 hwmon/hwmon4/temp1_input=50000 "
        "hwmon/hwmon4/temp1_label=edge power/runtime_status=" +
            status);
    root.link(QString(radeon) + "/hwmon/hwmon4/device", radeon);
    root.link("sys/class/hwmon/hwmon4", QString(radeon) + "/hwmon/hwmon4");
}

QByteArray i915Client(int id, qint64 renderMilliseconds, qint64 videoMilliseconds = 0)
{
    return QString("drm-driver:\ti915\ndrm-pdev:\t0000:00:02.0\ndrm-client-id:\t%1\ndrm-engine-render:\t%2 ns\n"
                   "drm-engine-video:\t%3 ns\ndrm-engine-capacity-video:\t2\n")
        .arg(id)
        .arg(renderMilliseconds * 1'000'000)
        .arg(videoMilliseconds * 1'000'000)
        .toUtf8();
}

} // namespace

class GpuTest : public QObject {
    Q_OBJECT

private slots:
    void anAwakeGpuIsListedOnceAndNamed()
    {
        const FakeRoot root;
        addRadeon(root, "active");
        root.write("usr/share/misc/pci.ids",
                   "1002  Maker\n\tabcc  Other\n#\n\tabcd  Chip 9 [Fine GPU 900]\n\t\t1002 abcd  Board\n1003  Next\n");
        MachineRig rig(root);
        QCOMPARE(rig.levels(), (Values{{"gpu/0000:03:00.0/load", 42},
                                       {"gpu/0000:03:00.0/memory", 1000},
                                       {"gpu/0000:03:00.0/power1", 80},
                                       {"gpu/0000:03:00.0/temp1", 50}}));
        QCOMPARE(rig.machine().gpus, (std::vector<GpuModel>{{"Fine GPU 900", true}}));
    }

    void nothingThatWakesASleepingGpuIsEvenOpened()
    {
        const FakeRoot root;
        addRadeon(root, "suspended");
        root.addDrmClient(10, 3, "game", "drm-driver:\tamdgpu\ndrm-client-id:\t1\ndrm-engine-gfx:\t5 ns\n");
        root.link("sys/class/drm/renderD128", QString(radeon) + "/drm/card1");
        const FileDescriptor opens(::inotify_init1(IN_NONBLOCK));
        for (const char* file : {"gpu_busy_percent", "gpu_metrics", "mem_info_vram_used", "hwmon/hwmon4/name",
                                 "hwmon/hwmon4/power1_average", "hwmon/hwmon4/temp1_input", "hwmon/hwmon4/temp1_label",
                                 "../../../../proc/10/fdinfo/3"})
            QVERIFY(::inotify_add_watch(opens.number(), (root.path() / radeon / file).c_str(), IN_OPEN) >= 0);

        MachineRig rig(root);
        QCOMPARE(rig.levels(), (Values{{"gpu/0000:03:00.0/load", 0}, {"gpu/0000:03:00.0/power1", 0}}));
        std::array<char, 4096> events{};
        QCOMPARE(::read(opens.number(), events.data(), events.size()), -1);

        root.writeAll(radeon, "power/runtime_status=active");
        QCOMPARE(rig.read(2s).value("gpu/0000:03:00.0/power1"), 80.0);
        QVERIFY(::read(opens.number(), events.data(), events.size()) > 0);
    }

    void anIdleGpuIsLeftAloneForLongerThanItNeedsToFallAsleep_data()
    {
        QTest::addColumn<double>("activity");
        QTest::addColumn<QString>("connector");
        QTest::addColumn<int>("secondsAlone");
        QTest::newRow("idle") << 0.0 << "disabled" << 7;
        QTest::newRow("busy") << 1.0 << "disabled" << 0;
        QTest::newRow("drives a display") << 0.0 << "enabled" << 0;
    }

    void anIdleGpuIsLeftAloneForLongerThanItNeedsToFallAsleep()
    {
        QFETCH(const double, activity);
        QFETCH(const QString, connector);
        QFETCH(const int, secondsAlone);
        const FakeRoot root;
        addRadeon(root, "active");
        root.writeAll("sys/class/drm/card1/card1-DP-1", "enabled=" + connector);
        const auto sleep = followRuntimePower(SysRoot(root.path()), radeon, "sys/class/drm/card1");
        sleep->watchActivity([=] { return activity; });
        int pause = 0;
        int longestPause = 0;
        for (auto time = 0s; time < 45s; ++time) {
            pause = sleep->state(at(time)) == GpuSleep::State::LeftAlone ? pause + 1 : 0;
            QVERIFY(pause == 0 || time >= 10s);
            longestPause = std::max(longestPause, pause);
        }
        QCOMPARE(longestPause, secondsAlone);
    }

    void amdThrottleBitsLeaveOutTheHotSpotAndUnknownVersions()
    {
        QByteArray table(120, '\xFF');
        table.replace(0, 4, QByteArray("\x78\x00\x01\x03", 4));
        QVERIFY(!AmdGpuMetrics::parse(table.toStdString()).throttleBits);
        table.replace(112, 8, QByteArray("\x01\x00\x00\x00\x10\x00\x00\x00", 8));

        const FakeRoot root;
        addRadeon(root, "active");
        root.write(QString(radeon) + "/gpu_metrics", table);
        const Values read = MachineRig(root).levels();
        QCOMPARE(read["gpu/0000:03:00.0/throttle/power"], 100.0);
        QCOMPARE(read.value("gpu/0000:03:00.0/throttle/heat", -1), 0.0);
        QVERIFY(!AmdGpuMetrics::parse(table.left(100).toStdString()).throttleBits);
        QVERIFY(!AmdGpuMetrics::parse(table.replace(3, 1, "\x09").toStdString()).throttleBits);
    }

    void anIntegratedGpusWattsAreGpuPowerOnlyWhereItIsAlone()
    {
        const FakeRoot root;
        root.addRaplZone("intel-rapl:0", "package-0", 0, 1000);
        root.addRaplZone("intel-rapl:0:0", "uncore", 0, 1000);
        root.addGpu("card0", "sys/devices/pci0000:00/0000:00:02.0", "DRIVER=i915\nPCI_SLOT_NAME=0000:00:02.0\n");
        QCOMPARE(MachineRig(root).partsOf("power/gpu"), QStringList{"rapl/package-0/uncore"});
        addRadeon(root, "active");
        QCOMPARE(MachineRig(root).partsOf("power/gpu"), QStringList{"gpu/0000:03:00.0/power1"});
        QFile::remove(root.folder() + '/' + radeon + "/hwmon/hwmon4/power1_average");
        QCOMPARE(MachineRig(root).partsOf("power/gpu"), QStringList());
    }

    void clientsAddUpByEngineAndEachCountsOnce()
    {
        const FakeRoot root;
        const auto setClients = [&](qint64 game, qint64 player, qint64 playerVideo) {
            root.addDrmClient(10, 5, "game", i915Client(1, game));
            root.addDrmClient(10, 6, "game", i915Client(1, game));
            root.addDrmClient(11, 5, "game", i915Client(1, game));
            root.addDrmClient(20, 5, "player", i915Client(2, player, playerVideo));
        };
        setClients(9000, 50, 0);
        MachineRig rig(root);
        rig.read(0s);
        setClients(9300, 150, 1200);
        const QString gpu = "gpu/0000:00:02.0/";
        QCOMPARE(rig.read(1s), (Values{{gpu + "load", 60},
                                       {gpu + "clients/render", 40},
                                       {gpu + "clients/video", 60},
                                       {gpu + "program/game/load", 30},
                                       {gpu + "program/player/load", 60}}));

        // A dip is held, a client that leaves takes nothing away, and one that comes only starts its clock.
        setClients(9250, 150, 1200);
        root.addDrmClient(30, 5, "late", i915Client(3, 500'000));
        root.write("proc/20/fdinfo/5", "pos:\t0\n");
        QCOMPARE(rig.read(2s).value(gpu + "load", -1), 0.0);
        root.addDrmClient(10, 5, "game", i915Client(1, 9400));
        QCOMPARE(rig.read(3s).value(gpu + "load"), 10.0);
        root.addDrmClient(30, 5, "late", i915Client(3, 500'700));
        QCOMPARE(rig.read(4s).value(gpu + "load"), 70.0);
    }

    void withNoClientInSightTheLoadIsUnknown()
    {
        const FakeRoot root;
        root.addGpu("card0", "sys/devices/pci0000:00/0000:00:02.0", "DRIVER=i915\nPCI_SLOT_NAME=0000:00:02.0\n");
        MachineRig rig(root);
        QCOMPARE(rig.partsOf("gpu/load"), QStringList{"gpu/0000:00:02.0/load"});
        QVERIFY(rig.levels().isEmpty());
    }

    void intelsPmuIsPreferredWhereItOpens()
    {
        // The software clock stands in for an engine that is always busy, and the dummy event for an idle one.
        if (!openPerfEvent({1, 0}, 0).isOpen())
            QSKIP("This needs permission to count the whole machine's events.");
        const FakeRoot root;
        root.addGpu("card0", "sys/devices/pci0000:00/0000:00:02.0", "DRIVER=i915\nPCI_SLOT_NAME=0000:00:02.0\n");
        root.writeAll(
            "sys/bus/event_source/devices/i915",
            "type=1 cpumask=0 events/rcs0-busy=config=0x0 events/rcs0-busy.unit=ns events/vcs0-busy=config=0x9");
        MachineRig rig(std::make_unique<GpuFinder>(SysRoot(root.path(), true), "no-such-library"));
        rig.readAt(BootClock::now());
        std::this_thread::sleep_for(300ms);
        const Values read = rig.readAt(BootClock::now());
        COMPARE_NEAR(read["gpu/0000:00:02.0/load"], 100, 10);
        QCOMPARE(read.value("gpu/0000:00:02.0/engine/vcs0", -1), 0.0);
    }

    void xesEnginesAreOpenOnlyWhileTheGpuMayBeAsked_data()
    {
        // The software clock (0) and context switches (3) stand in for ticks that run, the dummy (9) for none.
        QTest::addColumn<QString>("events");
        QTest::addColumn<double>("percent");
        QTest::newRow("busy") << "engine-active-ticks=event=0x00 engine-total-ticks=event=0x00" << 100.0;
        QTest::newRow("idle") << "engine-active-ticks=event=0x09 engine-total-ticks=event=0x03" << 0.0;
        QTest::newRow("no ticks are a gap") << "engine-active-ticks=event=0x03 engine-total-ticks=event=0x09" << -100.0;
    }

    void xesEnginesAreOpenOnlyWhileTheGpuMayBeAsked()
    {
        QFETCH(const QString, events);
        QFETCH(const double, percent);
        if (!openPerfEvent({1, 0}, 0).isOpen())
            QSKIP("This needs permission to count the whole machine's events.");
        const FakeRoot root;
        const QString arc = "sys/devices/pci0000:00/0000:09:00.0";
        root.addGpu("card0", arc, "DRIVER=xe\nPCI_SLOT_NAME=0000:09:00.0\n");
        root.writeAll("sys/bus/event_source/devices/xe_0000_09_00.0", "type=1 cpumask=0");
        root.writeAll("sys/bus/event_source/devices/xe_0000_09_00.0/events", events);
        const auto openEvents = [] {
            return std::ranges::count_if(SysRoot("/").list("proc/self/fd"), [](const std::string& descriptor) {
                return SysRoot("/").linkText("proc/self/fd/" + descriptor) == "anon_inode:[perf_event]";
            });
        };
        MachineRig rig(std::make_unique<GpuFinder>(SysRoot(root.path(), true), "no-such-library"));
        const QString busiest = "gpu/0000:09:00.0/engine/busiest";
        const QString render = "gpu/0000:09:00.0/engine/gt0-rcs0";
        QCOMPARE(rig.ids().filter("engine"), (QStringList{busiest, render}));
        rig.readAt(BootClock::now());
        Values read;
        for (int attempt = 0; attempt < (percent < 0 ? 1 : 20) && !read.contains(render); ++attempt) {
            std::this_thread::sleep_for(300ms);
            read = rig.readAt(BootClock::now());
        }
        COMPARE_NEAR(read.value(render, -100), percent, 10);
        QCOMPARE(read.value(busiest, -100), read.value(render, -100));
        QCOMPARE(openEvents(), 2);

        root.writeAll(arc, "power/runtime_status=suspended");
        rig.readAt(BootClock::now());
        QCOMPARE(rig.readAt(BootClock::now()).value(render, -1), 0.0);
        QCOMPARE(openEvents(), 0);
    }

    void msmsClockIsThatOfTheGpuBesideItsCard()
    {
        const FakeRoot root;
        root.addGpu("card0", "sys/devices/platform/ae01000.display-controller", "DRIVER=msm_dpu\n");
        root.writeAll("sys/class/devfreq/1d84000.ufshc", "cur_freq=75000000");
        root.writeAll("sys/class/devfreq/3d00000.gpu", "cur_freq=587000000");
        root.addDrmClient(10, 4, "game", "drm-driver:\tmsm\ndrm-client-id:\t1\ndrm-curfreq-gpu:\t5 Hz\n");
        MachineRig rig(root);
        QCOMPARE(rig.ids().filter("clock"), QStringList{"gpu/ae01000.display-controller/clock"});
        QCOMPARE(rig.levels().value("gpu/ae01000.display-controller/clock"), 587e6);
    }

    void theUnitOfANewApusActivityGoesByItsFirmware()
    {
        QByteArray table(264, '\xFF');
        table.replace(0, 4, QByteArray("\x08\x01\x03\x00", 4)).replace(42, 2, QByteArray("\x50\x00", 2));
        const FakeRoot root;
        addRadeon(root, "active");
        root.write(QString(radeon) + "/gpu_metrics", table);
        const QString activity = "gpu/0000:03:00.0/metrics/graphics-activity";
        root.writeAll(radeon, "fw_version/smc_fw_version=0x005d4600");
        QCOMPARE(MachineRig(root).levels().value(activity), 0.8);
        root.writeAll(radeon, "fw_version/smc_fw_version=0x005d4700");
        MachineRig rig(root);
        QCOMPARE(rig.ids().filter("metrics"), QStringList{activity});
        QCOMPARE(rig.levels().value(activity), 80.0);
        root.write(QString(radeon) + "/gpu_metrics", table.replace(3, 1, "\x09"));
        QVERIFY(!rig.read(2s).contains(activity));
    }

    void maliSaysWhenItIsNotCounting_data()
    {
        QTest::addColumn<QString>("driver");
        QTest::addColumn<int>("profiling");
        QTest::addColumn<bool>("counts");
        QTest::newRow("panfrost off") << "panfrost" << 0 << false;
        QTest::newRow("panfrost on") << "panfrost" << 1 << true;
        QTest::newRow("panthor with cycles alone") << "panthor" << 1 << false;
        QTest::newRow("panthor on") << "panthor" << 3 << true;
    }

    void maliSaysWhenItIsNotCounting()
    {
        QFETCH(const QString, driver);
        QFETCH(const int, profiling);
        QFETCH(const bool, counts);
        const FakeRoot root;
        const QString device = "sys/devices/platform/fb000000.gpu";
        root.addGpu("card1", device, "DRIVER=" + driver.toUtf8() + '\n');
        root.addGpu("card0", "sys/devices/platform/display-subsystem", "DRIVER=rockchip-drm\n");
        root.writeAll(device, QString("profiling=%1").arg(profiling));
        root.writeAll("sys/class/devfreq/fb000000.gpu", "cur_freq=800000000");
        root.link("sys/class/devfreq/fb000000.gpu/device", device);
        const QByteArray client = "drm-driver:\t" + driver.toUtf8() + "\ndrm-client-id:\t1\ndrm-engine-fragment:\t";
        root.addDrmClient(10, 4, "game", client + "0 ns\n");

        MachineRig rig(root);
        rig.read(0s);
        root.addDrmClient(10, 4, "game", client + (counts ? "250000000 ns\n" : "0 ns\n"));
        const Values read = rig.read(1s);
        QCOMPARE(read["gpu/fb000000.gpu/clock"], 8e8);
        QCOMPARE(read.value("gpu/fb000000.gpu/load", -1), counts ? 25.0 : -1.0);
        QCOMPARE(rig.problemOf("gpu-fb000000.gpu").contains("profiling"), !counts);
        QCOMPARE(rig.machine().gpus.size(), 1U);
    }

    void kgslGivesAWindowAndTegraTenthsOfAPercent()
    {
        const FakeRoot root;
        root.writeAll("sys/class/kgsl/kgsl-3d0", "gpuclk=585000000 temp=41500 gpu_model=Adreno650");
        root.write("sys/class/kgsl/kgsl-3d0/gpubusy", " 250000 1000000\n");
        root.writeAll("sys/devices/platform/17000000.ga10b", "load=735");
        root.writeAll("sys/class/devfreq/17000000.ga10b", "cur_freq=624750000");
        root.link("sys/class/devfreq/17000000.ga10b/device", "sys/devices/platform/17000000.ga10b");
        MachineRig rig(root);
        QCOMPARE(rig.levels(), (Values{{"gpu/kgsl-3d0/load", 25},
                                       {"gpu/kgsl-3d0/clock", 5.85e8},
                                       {"gpu/kgsl-3d0/temperature", 41.5},
                                       {"gpu/17000000.ga10b/load", 73.5},
                                       {"gpu/17000000.ga10b/clock", 624.75e6}}));
        root.write("sys/class/kgsl/kgsl-3d0/gpubusy", "      0       0\n");
        QCOMPARE(rig.read(2s).value("gpu/kgsl-3d0/load", -1), 0.0);
    }

    void namesADriverThatGivesNoLoad()
    {
        const FakeRoot root;
        root.addGpu("card0", radeon, "DRIVER=nouveau\nPCI_SLOT_NAME=0000:03:00.0\n");
        root.writeAll(QString(radeon) + "/drm/renderD128", "dev=226:128");
        VERIFY_CONTAINS(MachineRig(root).problemOf("gpu-0000:03:00.0"), "nouveau");
    }
};

const bool hasGpuTest = registerTest<GpuTest>();

} // namespace countertop::test

#include "GpuTest.moc"
