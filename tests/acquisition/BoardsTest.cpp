#include "tests/support/FirmwareStandIn.h"
#include "tests/support/MachineRig.h"
#include "tests/support/TestMain.h"

namespace countertop::test {
namespace {

/// `files` are "name=text", and may hold spaces.
void addBoardChip(const FakeRoot& root, const QString& device, const QStringList& files)
{
    const QString name = "hwmon" + QString::number(QDir(root.folder() + "/sys/class/hwmon").count());
    const QString folder = "sys/devices/platform/" + device + "/hwmon/" + name;
    for (const QString& file : files)
        root.write(folder + '/' + file.section('=', 0, 0), file.section('=', 1).toUtf8() + '\n');
    root.link(folder + "/device", "sys/devices/platform/" + device);
    root.link("sys/class/hwmon/" + name, folder);
}

/// At 20 V.
void addJetsonRails(const FakeRoot& root, const QString& device, const std::vector<std::pair<QString, int>>& milliamps)
{
    QStringList files{"name=ina3221"};
    for (int number = 1; const auto& [label, current] : milliamps) {
        files << QString("in%1_label=%2").arg(number).arg(label) << QString("in%1_input=20000").arg(number)
              << QString("curr%1_input=%2").arg(number).arg(current);
        ++number;
    }
    addBoardChip(root, device, files);
}

void addAcpiMeter(const FakeRoot& root, int number, int watts, const QString& about = {}, int milliseconds = 1000)
{
    addBoardChip(root, QString("ACPI000D:%1").arg(number, 2, 16, QChar('0')),
                 {"name=power_meter", QString("power1_average=%1").arg(watts * 1'000'000), "power1_oem_info=" + about,
                  QString("power1_average_interval=%1").arg(milliseconds)});
}

/// The watts of each power headline that has any.
Values headlineWatts(const FakeRoot& root, const std::function<void(Duration)>& prepare = {})
{
    const Traces traces = MachineRig(root).record(1s, prepare, 500ms);
    Values watts;
    for (const QString part : {"system", "cpu", "gpu", "dram"}) {
        if (traces.contains("power/" + part))
            watts[part] = traces["power/" + part].at(0s);
    }
    return watts;
}

} // namespace

class BoardsTest : public QObject {
    Q_OBJECT

private slots:

    void anOrinsInputsAreAddedWithoutTheRailInsideOne()
    {
        const FakeRoot root;
        addJetsonRails(root, "1-0040", {{"VDD_GPU_SOC", 500}, {"VDD_CPU_CV", 200}, {"VIN_SYS_5V0", 300}});
        addJetsonRails(root, "1-0041", {{"NC", 0}, {"VDDQ_VDD2_1V8AO", 100}});
        QCOMPARE(headlineWatts(root), (Values{{"system", 20}, {"cpu", 4}, {"gpu", 10}}));
        VERIFY_CONTAINS(MachineRig(root).descriptionOf("power/system"), "without the carrier board");
        VERIFY_CONTAINS(MachineRig(root).descriptionOf("power/cpu"), "with the vision engines");
    }

    void aPowerZCountsEitherWayRoundButOnlyInALiveCable()
    {
        const FakeRoot root;
        addBoardChip(root, "1-2:1.0", {"name=powerz", "in0_input=20000", "in1_input=1650", "curr1_input=-1500"});
        QCOMPARE(headlineWatts(root), (Values{{"system", 30}}));
        const FakeRoot unused;
        addBoardChip(unused, "1-2:1.0", {"name=powerz", "in0_input=3", "curr1_input=0"});
        QCOMPARE(headlineWatts(unused), Values());
    }

    void aThorsInputMeterStandsAlone()
    {
        const FakeRoot root;
        addJetsonRails(root, "2-0040", {{"VDD_GPU", 2000}, {"VDD_CPU_SOC_MSS", 600}, {"VIN_SYS_5V0", 400}});
        addBoardChip(root, "2-0044", {"name=ina238", "label=VIN", "power1_input=71000000"});
        QCOMPARE(headlineWatts(root), (Values{{"system", 71}, {"cpu", 12}, {"gpu", 40}}));
    }

    void gracesAreAddedOverTheirSockets_data()
    {
        QTest::addColumn<bool>("hasModules");
        QTest::addColumn<double>("system");
        QTest::newRow("GH200") << true << 2400.0;
        QTest::newRow("Grace") << false << 480.0;
    }

    void gracesAreAddedOverTheirSockets()
    {
        QFETCH(const bool, hasModules);
        QFETCH(const double, system);
        const FakeRoot root;
        for (int socket = 0, number = 0; socket < 4; ++socket) {
            for (const auto& [kind, watts] : {std::pair("CPU", 90), {"SysIO", 5}, {"Grace", 120}, {"Module", 600}}) {
                if (hasModules || watts != 600)
                    addAcpiMeter(root, number++, watts, QString("%1 Power Socket %2").arg(kind).arg(socket));
            }
        }
        QCOMPARE(headlineWatts(root), (Values{{"system", system}, {"cpu", 380}}));
    }

    void anAppleGivesItsSystemPowerAndNotItsChargers()
    {
        const FakeRoot root;
        addBoardChip(root, "macsmc-hwmon",
                     {"name=macsmc_hwmon", "power1_label=AC Input Power", "power1_input=61000000",
                      "power2_label=Total System Power", "power2_input=9500000"});
        QCOMPARE(headlineWatts(root), (Values{{"system", 9.5}}));
    }

    void anAltrasSocketsAreAdded()
    {
        const FakeRoot root;
        for (const char* device : {"APMC0D29:00", "APMC0D29:01"}) {
            addBoardChip(root, device,
                         {"name=apm_xgene", "power1_label=CPU power", "power1_input=80000000", "power2_label=IO power",
                          "power2_input=25000000"});
        }
        addAcpiMeter(root, 0, 340);
        QCOMPARE(headlineWatts(root), (Values{{"system", 340}, {"cpu", 210}}));
    }

    void zenpowersRailsAreAddedUnlessRaplCanBeRead()
    {
        const FakeRoot root;
        addBoardChip(root, "0000:00:18.3",
                     {"name=zenpower", "power1_label=SVI2_P_Core", "power1_input=40000000", "power2_label=SVI2_P_SoC",
                      "power2_input=12000000"});
        QCOMPARE(headlineWatts(root), (Values{{"cpu", 52}}));

        root.addRaplZone("intel-rapl:0", "package-0", 0, 1'000'000'000);
        QCOMPARE(headlineWatts(root, [&](Duration time) { root.setRaplEnergy("intel-rapl:0", 65 * (time / 1us)); }),
                 (Values{{"cpu", 65}}));
    }

    void zenergysSocketHoldsItsCores()
    {
        const FakeRoot root;
        addBoardChip(
            root, "zenergy.0",
            {"name=zenergy", "energy1_label=Ecore000", "energy1_input=0", "energy2_label=Esocket0", "energy2_input=0"});
        const auto prepare = [&](Duration time) {
            root.writeCount("sys/class/hwmon/hwmon0/energy1_input", 10 * (time / 1us));
            root.writeCount("sys/class/hwmon/hwmon0/energy2_input", 45 * (time / 1us));
        };
        QCOMPARE(headlineWatts(root, prepare), (Values{{"cpu", 45}}));
    }

    void aMeterThatIsDeadOrSlowYieldsToPsys_data()
    {
        QTest::addColumn<int>("watts");
        QTest::addColumn<int>("milliseconds");
        QTest::addColumn<Values>("alone");
        QTest::addColumn<double>("besidePsys");
        QTest::newRow("dead") << 0 << 1000 << Values() << 150.0;
        QTest::newRow("slow") << 182 << 300'000 << Values{{"system", 182}} << 150.0;
        QTest::newRow("sound") << 182 << 1000 << Values{{"system", 182}} << 182.0;
    }

    void aMeterThatIsDeadOrSlowYieldsToPsys()
    {
        QFETCH(const int, watts);
        QFETCH(const int, milliseconds);
        QFETCH(const Values, alone);
        QFETCH(const double, besidePsys);
        const FakeRoot root;
        addAcpiMeter(root, 0, watts, {}, milliseconds);
        QCOMPARE(headlineWatts(root), alone);
        QCOMPARE(MachineRig(root).descriptionOf("power/system").contains("last 300 s"), milliseconds == 300'000);

        root.addRaplZone("intel-rapl:1", "psys", 0, 1'000'000'000);
        QCOMPARE(headlineWatts(root, [&](Duration time) { root.setRaplEnergy("intel-rapl:1", 150 * (time / 1us)); }),
                 (Values{{"system", besidePsys}}));
    }

    void aMeterThatFailsForAWhileLeavesAGap()
    {
        const FakeRoot root;
        addAcpiMeter(root, 0, 182);
        const Trace system = MachineRig(root).record(
            4s,
            [&](Duration time) {
                root.writeCount("sys/class/hwmon/hwmon0/power1_average", time == 2s ? 0 : 182'000'000);
            },
            1s)["power/system"];
        QCOMPARE(system.lowest(), 182.0);
        QVERIFY(system.coveredSeconds() < 4);
    }

    void aSamsungsCurrentIsTakenFromTheFileInMicroamperes()
    {
        const FakeRoot root;
        const QString battery = "sys/class/power_supply/battery";
        root.writeAll(battery, "type=Battery status=Discharging current_now=-650 voltage_now=3850000");
        QCOMPARE(headlineWatts(root), Values());
        root.writeAll(battery, "batt_current_ua_now=-650000");
        COMPARE_NEAR(headlineWatts(root).value("system"), 2.5025, 1e-9);
    }

    void aRaspberrysWeakSupplyIsAThrottleState()
    {
        const FakeRoot root;
        addBoardChip(root, "raspberrypi-hwmon", {"name=rpi_volt", "in0_lcrit_alarm=1"});
        MachineRig rig(root);
        QCOMPARE(rig.levels(), (Values{{"throttle/under-voltage", 100}}));
        QCOMPARE(rig.counter("throttle/under-voltage").role, Role::Throttle);
    }

    void aRaspberrysFirmwareGivesRailsAndReasons()
    {
        const FakeRoot root;
        root.write("dev/vcio", "");
        firmwareAnswers() = {{"get_throttled", "throttled=0x50005"}};
        const Values states{{"throttle/firmware/under-voltage", 100},
                            {"throttle/firmware/clock-cap", 0},
                            {"throttle/firmware/throttled", 100},
                            {"throttle/firmware/soft-heat-limit", 0}};
        QCOMPARE(MachineRig(root).levels(), states);

        firmwareAnswers()["pmic_read_adc"] =
            "   DDR_VDD2_A current(3)=0.25000000A\n   DDR_VDDQ_A current(4)=0.50000000A\n"
            "   VDD_CORE_A current(7)=2.50000000A\n   DDR_VDD2_V volt(11)=1.00000000V\n"
            "   DDR_VDDQ_V volt(12)=0.50000000V\n   VDD_CORE_V volt(15)=0.80000000V\n      EXT5V_V "
            "volt(24)=5.10000000V";
        QCOMPARE(headlineWatts(root), (Values{{"cpu", 2}, {"dram", 0.5}}));
    }
};

const bool hasBoardsTest = registerTest<BoardsTest>();

} // namespace countertop::test

#include "BoardsTest.moc"
