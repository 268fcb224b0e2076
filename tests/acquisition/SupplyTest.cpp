#include "tests/support/MachineRig.h"
#include "tests/support/TestMain.h"

namespace countertop::test {

class SupplyTest : public QObject {
    Q_OBJECT

private slots:
    void drawIsKnownOnlyOnBattery_data()
    {
        QTest::addColumn<QString>("first");
        QTest::addColumn<QString>("second");
        QTest::addColumn<int>("online");
        QTest::addColumn<double>("watts");
        constexpr double gap = -1;
        QTest::newRow("both discharge") << "status=Discharging" << "status=Discharging current_now=500000" << 0 << 16.0;
        QTest::newRow("negative current")
            << "status=Discharging" << "status=Discharging current_now=-500000" << 0 << 16.0;
        QTest::newRow("one rests") << "status=Discharging" << "status=Unknown current_now=0" << 0 << 10.0;
        QTest::newRow("one does not say") << "status=Discharging" << "status=Unknown current_now=500000" << 0 << gap;
        QTest::newRow("one fails") << "status=Discharging" << "status=Discharging current_now=" << 0 << gap;
        QTest::newRow("a weak charger helps") << "status=Discharging" << "status=Full" << 1 << gap;
        QTest::newRow("charging") << "status=Charging" << "status=Full" << 1 << gap;
        QTest::newRow("firmware not ready") << "status=Discharging power_now=0" << "status=Full" << 0 << gap;
    }

    void drawIsKnownOnlyOnBattery()
    {
        QFETCH(const QString, first);
        QFETCH(const QString, second);
        QFETCH(const int, online);
        QFETCH(const double, watts);
        const FakeRoot root;
        root.writeAll("sys/class/power_supply/BAT0", "type=Battery power_now=10000000 " + first);
        root.writeAll("sys/class/power_supply/BAT1", "type=Battery voltage_now=12000000 current_now=0 " + second);
        root.writeAll("sys/class/power_supply/AC", QString("type=Mains online=%1").arg(online));
        root.writeAll("sys/class/power_supply/hidpp_battery_0",
                      "type=Battery scope=Device status=Discharging power_now=50000 online=1");
        root.writeAll("sys/class/power_supply/BAT2", "type=Battery present=0");
        MachineRig rig(root);
        QCOMPARE(rig.levels().value("battery/draw", -1), watts);
        QCOMPARE(rig.partsOf("power/system"), QStringList{"battery/draw"});
        QVERIFY(rig.ids().filter(QRegularExpression("hidpp|BAT2")).isEmpty());
    }

    void chargingIsToldApartFromDraw()
    {
        const FakeRoot root;
        root.writeAll("sys/class/power_supply/BAT0",
                      "type=Battery status=Charging power_now=30000000 temp=312 energy_now=10000000");
        root.writeAll("sys/class/power_supply/AC", "type=Mains online=1");
        QCOMPARE(MachineRig(root).levels(), (Values{{"battery/BAT0/charge", 30},
                                                    {"battery/BAT0/discharge", 0},
                                                    {"battery/BAT0/temperature", 31.2},
                                                    {"battery/BAT0/energy", 36'000},
                                                    {"charger/AC/online", 100}}));
    }

    void theSystemsPowerComesFromTheBestMeter()
    {
        const FakeRoot root;
        root.writeAll("sys/class/power_supply/BAT0", "type=Battery status=Discharging power_now=1");
        root.addRaplZone("intel-rapl:1", "psys", 0, 1000);
        QCOMPARE(MachineRig(root).partsOf("power/system"), QStringList{"rapl/psys"});
        root.writeAll("sys/class/hwmon/hwmon0", "name=power_meter power1_average=200000000");
        QCOMPARE(MachineRig(root).partsOf("power/system"), QStringList{"hwmon/power_meter/power1"});
    }
};

const bool hasSupplyTest = registerTest<SupplyTest>();

} // namespace countertop::test

#include "SupplyTest.moc"
