#include "acquisition/sources/gpu/wddm/NtGpuFinder.h"
#include "acquisition/sources/power/acpi/PowerMeterCollector.h"
#include "tests/support/FakeWindows.h"
#include "tests/support/GpuDriversStandIn.h"
#include "tests/support/MachineRig.h"
#include "tests/support/NvmlStandIn.h"
#include "tests/support/Paths.h"
#include "tests/support/TestMain.h"

namespace countertop::test {
namespace {

/// Its LUID is its bus.
DisplayAdapter adapterOnBus(std::uint32_t bus, const std::string& vendor, const std::string& name = "Card")
{
    return {"PCI\\VEN_" + vendor + '\\' + std::to_string(bus), name, Luid{bus}, {{bus, bus == 0 ? 0x2'0000U : 0}}};
}

} // namespace

/// The watts of Windows beyond its energy meters, and the sleep of its GPUs.
class NtPowerTest : public QObject {
    Q_OBJECT

private:
    MachineRig pcWith(const std::vector<DisplayAdapter>& adapters, bool hasBattery = false)
    {
        const std::string drivers = standInLibrary("gpu_drivers_stand_in").toStdString();
        const bool hasNvidia = std::ranges::any_of(adapters, &DisplayAdapter::isNvidia);
        return MachineRig(std::make_unique<NtGpuFinder>(adapters, m_windows.opener(),
                                                        hasNvidia ? nvmlStandInPath() : "no-such-library",
                                                        NtGpuSurroundings{hasBattery, drivers, drivers, drivers}));
    }

    DisplayAdapter sleeper(std::uint32_t bus, const std::string& vendor, const std::string& name = "Card")
    {
        DisplayAdapter adapter = adapterOnBus(bus, vendor, name);
        adapter.isAsleep = [this] { return m_isAsleep; };
        return adapter;
    }

    void setLoadOfBus3(double percent)
    {
        m_windows.counters[R"(\GPU Engine(*)\Utilization Percentage)"] = {
            {"pid_4_luid_0x00000000_0x00000003_phys_0_eng_0_engtype_3D", percent}};
    }

    FakeWindows m_windows;
    bool m_isAsleep = false;
    GpuDriversStandIn& m_drivers = *gpuDriversStandIn();

private slots:
    void init()
    {
        m_windows.counters = {{R"(\GPU Engine(*)\Utilization Percentage)", {}},
                              {R"(\GPU Adapter Memory(*)\Dedicated Usage)", {}},
                              {R"(\GPU Adapter Memory(*)\Shared Usage)", {}}};
        m_isAsleep = false;
        m_drivers.calls = 0;
        m_drivers.fails = false;
        m_drivers.boardWatts = 287;
        m_drivers.seconds = 0;
    }

    void cleanup() { QTRY_COMPARE(m_drivers.open.load(), 0); }

    void eachCardCountsOnceAndNoIntegratedGpuDoes()
    {
        MachineRig rig =
            pcWith({adapterOnBus(0, "8086"), adapterOnBus(3, "1002"), adapterOnBus(4, "1002"), adapterOnBus(5, "1002"),
                    adapterOnBus(6, "1002", "AMD Custom GPU 0405"), adapterOnBus(7, "8086"), adapterOnBus(8, "8086")});
        const Traces traces = rig.record(2s, [this](Duration time) { m_drivers.seconds = toSeconds(time); });
        const Values expected{{"gpu/0000:03:00.0/power1", 287},   {"gpu/0000:04:00.0/power1", 203},
                              {"gpu/0000:05:00.0/power1", 118.5}, {"gpu/0000:07:00.0/energy1", 190},
                              {"gpu/0000:08:00.0/energy1", 60},   {"power/gpu", 858.5},
                              {"gpu/0000:03:00.0/temp1", 61.5},   {"gpu/0000:03:00.0/fan1", 1450},
                              {"gpu/0000:07:00.0/temp1", 61.5},   {"gpu/0000:07:00.0/fan1", 0}};
        QCOMPARE(traces.keys(), expected.keys());
        QCOMPARE(rig.ids().size(), expected.size() - 1);
        for (const auto& [id, value] : expected.asKeyValueRange()) {
            COMPARE_NEAR(traces[id].lowest(), value, 0.01);
            COMPARE_NEAR(traces[id].highest(), value, 0.01);
            COMPARE_NEAR(traces[id].coveredSeconds(), 2, 0.01);
        }
        QCOMPARE(std::ranges::count(rig.machine().gpus, false, &GpuModel::isDiscrete), 2);
        rig.selectAll(false);
        QCOMPARE(m_drivers.open.load(), 0);
    }

    void anApuIsToldByItsName_data()
    {
        QTest::addColumn<bool>("isDiscrete");
        for (const char* name : {"AMD Radeon(TM) Graphics", "AMD Radeon(TM) RX Vega 11 Graphics", "AMD Radeon 610M"})
            QTest::newRow(name) << false;
        for (const char* name : {"AMD Radeon RX 6800M", "AMD Radeon Pro 5500M", "Radeon RX 580 Series"})
            QTest::newRow(name) << true;
    }

    void anApuIsToldByItsName()
    {
        QFETCH(const bool, isDiscrete);
        m_isAsleep = true;
        const MachineRig rig = pcWith({sleeper(3, "1002", QTest::currentDataTag())});
        QCOMPARE(rig.machine().gpus.at(0).isDiscrete, isDiscrete);
        QCOMPARE(rig.partsOf("power/gpu").size(), isDiscrete ? 1 : 0);
    }

    void aFailedReadingIsAGapAndTheLibraryIsStartedAgain()
    {
        const QString watts = "gpu/0000:03:00.0/power1";
        MachineRig rig = pcWith({adapterOnBus(3, "1002")});
        QCOMPARE(rig.levels()[watts], 287.0);
        m_drivers.boardWatts = 0;
        QVERIFY(!rig.read(2s).contains(watts));
        m_drivers.fails = true;
        QCOMPARE(rig.read(3s), Values());
        QCOMPARE(m_drivers.open.load(), 0);
        m_drivers.fails = false;
        m_drivers.boardWatts = 31;
        rig.read(9s);
        QCOMPARE(rig.read(10s)[watts], 31.0);
    }

    void anArcsWattsGoByItsOwnClock()
    {
        MachineRig rig = pcWith({adapterOnBus(7, "8086")});
        // It refreshes every 130 ms, so reads find old figures and repeated ones.
        const Trace watts =
            rig.record(3s, [this](Duration time) { m_drivers.seconds = toSeconds(time / 130ms * 130ms); })["power/gpu"];
        COMPARE_NEAR(watts.lowest(), 190, 0.2);
        COMPARE_NEAR(watts.highest(), 190, 0.2);
        COMPARE_NEAR(watts.coveredSeconds(), 3, 0.15);
    }

    void aCardThatItsLibraryDoesNotKnowSaysSo()
    {
        const MachineRig rig = pcWith({adapterOnBus(9, "1002", "Radeon HD 7750")});
        VERIFY_CONTAINS(rig.problemOf("gpu-power-0000:09:00.0"), "gives no watts for Radeon HD 7750");
        QVERIFY(rig.partsOf("power/gpu").isEmpty());
    }

    void aSleepingCardIsAskedNothing_data()
    {
        QTest::addColumn<unsigned>("bus");
        QTest::addColumn<double>("watts");
        QTest::addColumn<double>("celsius");
        QTest::newRow("1002") << 3U << 287.0 << 61.5;
        QTest::newRow("8086") << 7U << 190.0 << 61.5;
        QTest::newRow("10DE") << 0x1AU << 212.25 << 0.0;
    }

    void aSleepingCardIsAskedNothing()
    {
        QFETCH(const unsigned, bus);
        QFETCH(const double, watts);
        QFETCH(const double, celsius);
        m_isAsleep = true;
        const int nvmlStarts = nvmlStandIn()->starts;
        MachineRig rig = pcWith({sleeper(bus, QTest::currentDataTag())});
        const Traces traces = rig.record(3s, [&](Duration time) {
            m_drivers.seconds = toSeconds(time);
            if (time == 1s) {
                QCOMPARE(m_drivers.calls.load(), 0);
                QCOMPARE(nvmlStandIn()->starts.load(), nvmlStarts);
            }
            m_isAsleep = time < 1s || time >= 2s;
        });
        QCOMPARE(traces["power/gpu"].at(500ms), 0.0);
        COMPARE_NEAR(traces["power/gpu"].at(1500ms), watts, 0.01);
        QCOMPARE(traces["power/gpu"].at(2500ms), 0.0);
        QCOMPARE(traces["gpu/load"].at(500ms), 0.0);
        const Trace heat = traces[QString("gpu/0000:%1:00.0/temp1").arg(bus, 2, 16, QChar('0'))];
        COMPARE_NEAR(heat.total(), celsius, 0.01);
        QCOMPARE(m_drivers.open.load() + nvmlStandIn()->running, 0);
    }

    void aLaptopsIdleCardIsLeftAloneToFallAsleep_data()
    {
        QTest::addColumn<double>("load");
        QTest::addColumn<bool>("hasBattery");
        QTest::addColumn<bool>("drivesADisplay");
        QTest::addColumn<int>("secondsAlone");
        QTest::newRow("idle") << 0.0 << true << false << 12;
        QTest::newRow("busy") << 2.0 << true << false << 0;
        QTest::newRow("in a desktop") << 0.0 << false << false << 0;
        QTest::newRow("with a monitor") << 0.0 << true << true << 0;
    }

    void aLaptopsIdleCardIsLeftAloneToFallAsleep()
    {
        QFETCH(const double, load);
        QFETCH(const bool, hasBattery);
        QFETCH(const bool, drivesADisplay);
        QFETCH(const int, secondsAlone);
        setLoadOfBus3(load);
        DisplayAdapter card = adapterOnBus(3, "1002");
        card.drivesADisplay = drivesADisplay;
        // The temperature goes by the real clock, so it is left out.
        const std::string adl = standInLibrary("gpu_drivers_stand_in").toStdString();
        MachineRig rig(std::make_unique<NtGpuFinder>(std::vector{adapterOnBus(0, "8086"), card}, m_windows.opener(),
                                                     std::nullopt, NtGpuSurroundings{hasBattery, adl}));
        int pause = 0;
        int longestPause = 0;
        for (auto time = 0s; time < 60s; ++time) {
            rig.read(time);
            pause = m_drivers.open == 0 ? pause + 1 : 0;
            longestPause = std::max(longestPause, pause);
        }
        QCOMPARE(longestPause, secondsAlone);
    }

    void anAcpiMeterIsTheInputOnlyIfNothingSpeaksAgainstIt_data()
    {
        QTest::addColumn<double>("first");
        QTest::addColumn<double>("second");
        QTest::addColumn<bool>("hasBattery");
        QTest::addColumn<QStringList>("parts");
        QTest::newRow("one lives") << 0.0 << 184'500.0 << false << QStringList{"acpi/power-meter-1"};
        QTest::newRow("both stand at 0") << 0.0 << 0.0 << false << QStringList();
        QTest::newRow("two live") << 90'000.0 << 94'500.0 << false << QStringList();
        QTest::newRow("a laptop") << 0.0 << 12'250.0 << true << QStringList();
    }

    void anAcpiMeterIsTheInputOnlyIfNothingSpeaksAgainstIt()
    {
        QFETCH(const double, first);
        QFETCH(const double, second);
        QFETCH(const bool, hasBattery);
        QFETCH(const QStringList, parts);
        m_windows.counters[R"(\Power Meter(*)\Power)"] = {
            {"_Total", first + second}, {"Power Meter (0)", first}, {"Power Meter (1)", second}};
        MachineRig rig(std::make_unique<PowerMeterCollector>(m_windows.opener(), hasBattery));
        QCOMPARE(rig.ids(), (QStringList{"acpi/power-meter-0", "acpi/power-meter-1"}));
        QCOMPARE(rig.partsOf("power/system"), parts);
        QCOMPARE(rig.levels().value("acpi/power-meter-1", -1), second > 0 ? second / 1000 : -1);
    }
};

const bool hasNtPowerTest = registerTest<NtPowerTest>();

} // namespace countertop::test

#include "NtPowerTest.moc"
