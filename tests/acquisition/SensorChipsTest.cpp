#include "tests/support/MachineRig.h"
#include "tests/support/TestMain.h"

namespace countertop::test {
namespace {

/// A chip as the kernel lays it out, with its files as "name=text" words.
void addHwmonChip(const FakeRoot& root, const QString& device, const QString& entry, const QString& files)
{
    const QString folder = "sys/devices/" + device + "/hwmon/" + entry;
    root.writeAll(folder, files);
    root.link(folder + "/device", "sys/devices/" + device);
    root.link("sys/class/hwmon/" + entry, folder);
}

} // namespace

class SensorChipsTest : public QObject {
    Q_OBJECT

private slots:
    void idsSurviveRenumbering()
    {
        QList<Values> boots;
        for (const int boot : {0, 1}) {
            const FakeRoot root;
            addHwmonChip(root, QString("pci0000:00/0000:02:00.0/nvme/nvme%1").arg(boot), QString("hwmon%1").arg(boot),
                         "name=nvme temp1_input=31000");
            addHwmonChip(root, QString("pci0000:00/0000:05:00.0/nvme/nvme%1").arg(1 - boot),
                         QString("hwmon%1").arg(1 - boot), "name=nvme temp1_input=45000");
            addHwmonChip(root, QString("platform/3160000.i2c/i2c-%1/%1-0040").arg(3 + boot), "hwmon7",
                         "name=ina226 power1_input=2500000");
            boots << MachineRig(root).levels();
        }
        QCOMPARE(boots[0], (Values{{"hwmon/nvme/0000:02:00.0/temp1", 31},
                                   {"hwmon/nvme/0000:05:00.0/temp1", 45},
                                   {"hwmon/ina226/3160000.i2c-40/power1", 2.5}}));
        QCOMPARE(boots[1], boots[0]);
    }

    void aBadReadingIsAGapInThatCounterAlone_data()
    {
        QTest::addColumn<QString>("files");
        for (const char* files :
             {"temp2_input=", "temp2_input=N/A", "temp2_input=-274000", "temp2_input=2147483647", "temp2_fault=1"})
            QTest::newRow(files) << files;
    }

    void aBadReadingIsAGapInThatCounterAlone()
    {
        QFETCH(const QString, files);
        const FakeRoot root;
        addHwmonChip(root, "platform/chip.0", "hwmon0",
                     "name=chip temp1_input=-5500 temp2_input=40000 temp2_fault=0 fan1_input=0");
        MachineRig rig(root);
        QCOMPARE(rig.levels().size(), 3);
        root.writeAll("sys/class/hwmon/hwmon0", files);
        QCOMPARE(rig.read(2s), (Values{{"hwmon/chip.0/temp1", -5.5}, {"hwmon/chip.0/fan1", 0}}));
    }

    void limitsAreCountersThatAreNeverTotalled()
    {
        const FakeRoot root;
        addHwmonChip(root, "platform/chip.0", "hwmon0",
                     "name=chip energy1_input=0 power1_cap=90000000 temp1_input=1000 temp1_crit=95000 temp2_input=1000 "
                     "temp2_crit=65261850");
        MachineRig rig(root);
        rig.read(0s);
        root.writeCount("sys/class/hwmon/hwmon0/energy1_input", 30'000'000);
        const Values read = rig.read(2s);
        QCOMPARE(read["hwmon/chip.0/energy1"], 15.0);
        QCOMPARE(read["hwmon/chip.0/energy1/cap"], 90.0);
        QCOMPARE(read["hwmon/chip.0/temp1/critical"], 95.0);
        QVERIFY(!read.contains("hwmon/chip.0/temp2/critical"));
        QCOMPARE(rig.counter("hwmon/chip.0/energy1/cap").unit, Unit::Watt);
        QVERIFY(!rig.counter("hwmon/chip.0/energy1/cap").total());
    }

    void jetsonRailsBecomeWattsAndOnlyPureOnesFeedHeadlines()
    {
        const FakeRoot root;
        addHwmonChip(
            root, "platform/c240000.i2c/i2c-1/1-0040", "hwmon1",
            "name=ina3221 in1_label=VDD_IN in1_input=5000 curr1_input=1200 in2_label=VDD_CPU_GPU_CV in2_input=5000 "
            "curr2_input=300 "
            "in3_label=POM_5V_GPU in3_input=4992 curr3_input=125 in4_input=6000 in7_input=9000 curr4_input=1625");
        MachineRig rig(root);
        const QString chip = "hwmon/ina3221/c240000.i2c-40/";
        const Values read = rig.levels();
        QCOMPARE(read[chip + "power1"], 6.0);
        QCOMPARE(read[chip + "power3"], 0.624);
        QCOMPARE(read.size(), 9);
        QCOMPARE(rig.partsOf("power/system"), QStringList{chip + "power1"});
        QCOMPARE(rig.partsOf("power/gpu"), QStringList{chip + "power3"});
        QCOMPARE(rig.partsOf("power/cpu"), QStringList());
    }

    void mirrorsOfZonesAndSuppliesAreListedOnce()
    {
        const FakeRoot root;
        root.writeAll("sys/devices/virtual/thermal/thermal_zone3",
                      "type=cpu-thermal temp=61000 trip_point_0_type=passive trip_point_0_temp=85000 "
                      "trip_point_1_type=critical trip_point_1_temp=110000");
        root.link("sys/class/thermal/thermal_zone3", "sys/devices/virtual/thermal/thermal_zone3");
        root.writeAll("sys/class/thermal/cooling_device0", "type=cpufreq-cpu0 cur_state=2");
        root.writeAll("sys/class/thermal/cooling_device1", "type=pwm-fan cur_state=2");
        addHwmonChip(root, "virtual/thermal/thermal_zone3", "hwmon0", "name=cpu_thermal temp1_input=61000");
        addHwmonChip(root, "platform/PNP0C0A:00/power_supply/BAT0", "hwmon1", "name=BAT0 in0_input=12000");
        QCOMPARE(MachineRig(root).levels(), (Values{{"thermal/cpu-thermal", 61},
                                                    {"thermal/cpu-thermal/passive", 85},
                                                    {"thermal/cpu-thermal/critical", 110},
                                                    {"throttle/cpufreq-cpu0", 100}}));
    }

    void androidRailsGoByTheMonitorsOwnTime()
    {
        const FakeRoot root;
        const auto monitor = [&](int milliseconds, int little, int gpu) {
            root.write(
                "sys/bus/iio/devices/iio:device0/energy_value",
                QString(
                    "t=%1\nCH0(T=%1)[S4M_VDD_CPUCL0], %2\nCH1(T=%1)[S2S_VDD_G3D], %3\nCH2(T=%1)[VSYS_PWR_DISPLAY], 7\n")
                    .arg(milliseconds)
                    .arg(little)
                    .arg(gpu)
                    .toUtf8());
        };
        monitor(50'000, 1'000'000, 0);
        MachineRig rig(root);
        rig.read(0s);
        QVERIFY(rig.read(400ms).isEmpty());
        monitor(50'500, 1'250'000, 1'000'000);
        QCOMPARE(rig.read(800ms),
                 (Values{{"odpm/S4M_VDD_CPUCL0", 0.5}, {"odpm/S2S_VDD_G3D", 2}, {"odpm/VSYS_PWR_DISPLAY", 0}}));
        monitor(20, 1'300'000, 1'000'000);
        QVERIFY(rig.read(1200ms).isEmpty());
        QCOMPARE(rig.partsOf("power/cpu"), QStringList{"odpm/S4M_VDD_CPUCL0"});
        QCOMPARE(rig.partsOf("power/system"), QStringList());
    }

    void anInstantBesideAnAverageIsInNoTotal()
    {
        const FakeRoot root;
        addHwmonChip(root, "platform/meter.0", "hwmon0",
                     "name=power_meter power1_average=90000000 power1_input=97000000");
        MachineRig rig(root);
        QCOMPARE(rig.levels(),
                 (Values{{"hwmon/power_meter/meter.0/power1", 90}, {"hwmon/power_meter/meter.0/power1-instant", 97}}));
        QCOMPARE(rig.counter("hwmon/power_meter/meter.0/power1-instant").role, Role::None);
    }

    void jetpack4GivesMilliwattsThroughIio()
    {
        const FakeRoot root;
        const QString monitor = "sys/devices/7000c400.i2c/i2c-6/6-0040/iio:device3";
        root.writeAll(monitor, "rail_name_0=POM_5V_IN in_power0_input=2514 rail_name_1=NC in_power1_input=0 "
                               "rail_name_2=POM_5V_CPU in_power2_input=486");
        root.link("sys/bus/iio/devices/iio:device3", monitor);
        MachineRig rig(root);
        QCOMPARE(rig.levels(), (Values{{"iio/7000c400.i2c-40/power0", 2.514}, {"iio/7000c400.i2c-40/power2", 0.486}}));
        QCOMPARE(rig.partsOf("power/system"), QStringList{"iio/7000c400.i2c-40/power0"});
        QCOMPARE(rig.partsOf("power/cpu"), QStringList{"iio/7000c400.i2c-40/power2"});
    }
};

const bool hasSensorChipsTest = registerTest<SensorChipsTest>();

} // namespace countertop::test

#include "SensorChipsTest.moc"
