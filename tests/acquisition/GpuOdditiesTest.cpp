#include "tests/support/MachineRig.h"
#include "tests/support/TestMain.h"

#include <QtEndian>

namespace countertop::test {
namespace {

constexpr auto amdDevice = "sys/devices/pci0000:00/0000:05:00.0";

void addAmdChip(const FakeRoot& root, const QByteArray& pciId, const QString& files)
{
    root.addGpu("card1", amdDevice, "DRIVER=amdgpu\nPCI_ID=" + pciId + "\nPCI_SLOT_NAME=0000:05:00.0\n");
    root.writeAll(amdDevice, "hwmon/hwmon1/name=amdgpu " + files);
}

/// A table in which all is absent but `fields`, of 16 bits, by their offsets in the kernel's kgd_pp_interface.h.
void writeAmdTable(const FakeRoot& root, char format, char revision, const std::map<int, quint16>& fields)
{
    QByteArray table(120, '\xFF');
    table.replace(0, 4, QByteArray{1, 120} + '\0' + format + revision);
    for (const auto& [offset, value] : fields)
        qToLittleEndian(value, table.data() + offset);
    root.write(QString(amdDevice) + "/gpu_metrics", table);
}

constexpr auto apuFiles = "gpu_busy_percent=85 hwmon/hwmon1/in1_input=900 hwmon/hwmon1/in1_label=vddnb ";

} // namespace

class GpuOdditiesTest : public QObject {
    Q_OBJECT

private slots:

    void anApusSocketPowerIsInItsChipsUnit_data()
    {
        QTest::addColumn<QByteArray>("chip");
        QTest::addColumn<int>("inTable");
        QTest::addColumn<int>("inHwmon");
        QTest::addColumn<double>("watts");
        const double none = std::nan("");
        QTest::newRow("Ryzen 9000") << QByteArray("1002:13C0") << 200 << 51'200 << 200.0;
        QTest::newRow("Ryzen 9000 without a table") << QByteArray("1002:13C0") << 0 << 12'000 << none;
        QTest::newRow("Ryzen 7000, wrapped") << QByteArray("1002:164E") << 24'464 << 24'464'000 << none;
        QTest::newRow("Renoir in watts") << QByteArray("1002:1636") << 12 << 12'000'000 << 12.0;
        QTest::newRow("Renoir in milliwatts") << QByteArray("1002:1636") << 12'500 << 12'000'000 << 12.5;
        QTest::newRow("Phoenix") << QByteArray("1002:15BF") << 28'250 << 28'000'000 << 28.25;
        QTest::newRow("a later chip in watts") << QByteArray("1002:ABCD") << 200 << 51'200 << none;
    }

    void anApusSocketPowerIsInItsChipsUnit()
    {
        QFETCH(const QByteArray, chip);
        QFETCH(const int, inTable);
        QFETCH(const int, inHwmon);
        QFETCH(const double, watts);
        const FakeRoot root;
        addAmdChip(root, chip, QString(apuFiles) + "hwmon/hwmon1/power1_input=" + QString::number(inHwmon));
        if (inTable > 0)
            writeAmdTable(root, 2, 1, {{40, inTable}});
        QCOMPARE(MachineRig(root).record(200ms)["power/cpu"].highest(), watts);
    }

    void aSteamDecksActivityIsWholePercentOrHundredths()
    {
        for (const auto& [chip, figure] :
             {std::pair("1002:163F", 85), {"1002:1435", 85}, {"1002:163F", 8500}, {"1002:15BF", 8500}}) {
            const FakeRoot root;
            addAmdChip(root, chip, QString(apuFiles).trimmed());
            writeAmdTable(root, 2, 1, {{28, figure}});
            QCOMPARE(MachineRig(root).levels().value("gpu/0000:05:00.0/metrics/graphics-activity"), 85.0);
        }
    }

    void theHotSpotsBitIsBelievedOnlyNearItsLimit()
    {
        for (const auto& [degrees, throttled] : {std::pair(110, 100.0), {54, 0.0}}) {
            const FakeRoot root;
            addAmdChip(root, "1002:744C",
                       QString("hwmon/hwmon1/temp2_crit=110000 hwmon/hwmon1/temp2_input=%1").arg(degrees * 1000));
            writeAmdTable(root, 1, 3, {{112, 0}, {114, 0}, {116, 1U << (36U - 32U)}, {118, 0}});
            QCOMPARE(MachineRig(root).levels().value("gpu/0000:05:00.0/throttle/heat", -1), throttled);
        }
    }

    void aSleepingCardAddsNothingAndGraphicsOutOfSightBlankNothing()
    {
        const FakeRoot root;
        addAmdChip(root, "1002:744C", "gpu_busy_percent=60 hwmon/hwmon1/power1_average=200000000");
        const QString sleeper = "sys/devices/pci0000:00/0000:06:00.0";
        root.addGpu("card2", sleeper, "DRIVER=amdgpu\nPCI_ID=1002:744C\nPCI_SLOT_NAME=0000:06:00.0\n");
        root.writeAll(sleeper, "gpu_busy_percent=0 hwmon/hwmon2/name=amdgpu hwmon/hwmon2/power1_average=9000000 "
                               "power/control=auto power/runtime_status=suspended");
        root.addGpu("card0", "sys/devices/pci0000:00/0000:00:02.0", "DRIVER=i915\nPCI_SLOT_NAME=0000:00:02.0\n");

        MachineRig rig(root);
        const Traces traces = rig.record(2s);
        QCOMPARE(rig.partsOf("gpu/load").size(), 3);
        COMPARE_NEAR(traces["power/gpu"].total(), 400, 1e-6);
        COMPARE_NEAR(traces["gpu/load"].total(), 120, 1e-6);
        QVERIFY(!traces.contains("gpu/0000:00:02.0/load"));
        VERIFY_CONTAINS(rig.descriptionOf("gpu/load"), "in sight");
    }

    void anInstinctsPartitionsAreNoFurtherGpus()
    {
        const FakeRoot root;
        addAmdChip(root, "1002:74A1", "gpu_busy_percent=60");
        for (int part = 0; part < 7; ++part) {
            const QString device =
                QString("sys/devices/platform/amdgpu_xcp%1%2").arg(part % 2 == 0 ? '_' : '.').arg(part);
            root.addGpu(QString("card%1").arg(part + 2), device, "MODALIAS=platform:amdgpu_xcp\n");
            root.write(device + QString("/drm/renderD%1/dev").arg(129 + part), "");
        }
        QCOMPARE(MachineRig(root).machine().gpus.size(), 1U);
    }

    void aCompositorIsNotNamedAfterThoseWhoKeepItsDescriptor()
    {
        const FakeRoot root;
        root.addGpu("card0", "sys/devices/pci0000:00/0000:00:02.0", "DRIVER=i915\nPCI_SLOT_NAME=0000:00:02.0\n");
        for (const auto& [pid, name] : {std::pair(1, "systemd"), {700, "systemd-logind"}, {1500, "gnome-shell"}})
            root.addDrmClient(
                pid, 9, name,
                "drm-driver:\ti915\ndrm-pdev:\t0000:00:02.0\ndrm-client-id:\t4\ndrm-engine-render:\t5 ns\n");
        QCOMPARE(MachineRig(root).ids().filter(QRegularExpression("program/.*/load")),
                 QStringList{"gpu/0000:00:02.0/program/gnome-shell/load"});
    }

    void aMaliUnderAndroidHasItsVendorsFile()
    {
        for (const auto& [file, text] : {std::pair("sys/class/misc/mali0/device/utilization", "37\n"),
                                         {"sys/kernel/gpu/gpu_busy", " 37%\n"},
                                         {"sys/module/ged/parameters/gpu_loading", "37\n"}}) {
            const FakeRoot root;
            root.write(file, text);
            QCOMPARE(MachineRig(root).record(200ms)["gpu/load"].at(0s), 37.0);
        }
    }
};

const bool hasGpuOdditiesTest = registerTest<GpuOdditiesTest>();

} // namespace countertop::test

#include "GpuOdditiesTest.moc"
