#include "acquisition/proc/CpuLoadCollector.h"
#include "acquisition/rapl/RaplCollector.h"
#include "tests/support/MachineRig.h"
#include "tests/support/TestMain.h"

#include <QRegularExpression>

namespace countertop::test {

class CapturesTest : public QObject {
    Q_OBJECT

private slots:
    // The expected values are those of expected.tsv beside the captures.

    void cpuLoadSinceBoot_data()
    {
        QTest::addColumn<int>("cpus");
        QTest::addColumn<double>("percent");
        QTest::newRow("bl920-480cpu") << 480 << 0.0164;
        QTest::newRow("elitebook-hybrid") << 20 << 3.6271;
        QTest::newRow("mixed-sensors") << 8 << 4.4499;
    }

    void cpuLoadSinceBoot()
    {
        QFETCH(const int, cpus);
        QFETCH(const double, percent);
        const FakeRoot root;
        UNPACK_CAPTURE_OR_SKIP(root, QTest::currentDataTag());
        const QByteArray captured = root.read("proc/stat");
        root.write("proc/stat", QString(captured).replace(QRegularExpression(" \\d+"), " 0").toUtf8());
        CollectorRig rig(std::make_unique<CpuLoadCollector>(SysRoot(root.path())));
        rig.read(0s);
        root.write("proc/stat", captured);
        const Values loads = rig.read(1s);
        QCOMPARE(loads.size(), cpus + 1);
        // The table uses the "cpu" line; each CPU's own line is rounded down to whole ticks, column by column.
        COMPARE_NEAR(loads["cpu/load"], percent, 0.012 * percent);
    }

    void everyReadingInTheTableIsOffered_data()
    {
        QTest::addColumn<QString>("capture");
        for (const char* name : {"amd-apus", "amd-rx6900xt", "charge-battery", "elitebook-hybrid", "intel-arc",
                                 "mixed-sensors", "thinkpad-l480"})
            QTest::newRow(name) << name;
    }

    void everyReadingInTheTableIsOffered()
    {
        QFETCH(const QString, capture);
        const FakeRoot root;
        UNPACK_CAPTURE_OR_SKIP(root, capture);
        MachineRig rig(root);
        Values unclaimed = rig.levels();

        // Running totals have tests of their own. The rest of gpu_metrics, and hwmon's instant beside its average,
        // repeat what is offered.
        const QRegularExpression notALevel("proc/stat|_uj$|energy\\d_input|residency_ms|power1_input|gpu_metrics");
        int checked = 0;
        for (const QString& line :
             QString(contentsOf(SOURCE_FOLDER "/../shared/data/machines/expected.tsv")).split('\n')) {
            const QStringList row = line.split('\t');
            if (row[0] != capture || row[1].contains(notALevel))
                continue;
            const auto matches = [&](const QString& id) {
                const Counter& counter = rig.counter(id.toStdString());
                return symbol(counter.unit) == row[4].toStdString() && counter.kind == Kind::Level &&
                       isNear(unclaimed[id], row[3].toDouble(), 1e-6);
            };
            const QStringList ids = unclaimed.keys();
            const auto id = std::ranges::find_if(ids, matches);
            QVERIFY2(id != ids.end(), qPrintable(line));
            unclaimed.remove(*id);
            ++checked;
        }
        QVERIFY(checked >= 3);
    }

    void headlinesAreMadeOfTheRightParts_data()
    {
        QTest::addColumn<QStringList>("systemCpuGpuDram");
        QTest::newRow("thinkpad-l480") << QStringList{"rapl/psys", "rapl/package-0", "rapl/package-0/uncore",
                                                      "rapl/package-0/dram"};
        QTest::newRow("charge-battery") << QStringList{"battery/draw", "", "", ""};
        QTest::newRow("mixed-sensors") << QStringList{"battery/draw", "rapl/package-0", "", ""};
        QTest::newRow("amd-rx6900xt") << QStringList{"", "", "gpu/0000:0c:00.0/power1", ""};
        QTest::newRow("intel-arc") << QStringList{"", "", "gpu/0000:09:00.0/energy1 gpu/0000:0b:00.0/energy1", ""};
        QTest::newRow("amd-apus") << QStringList{"", "gpu/0000:64:00.0/socket-power gpu/0000:c1:00.0/socket-power",
                                                 "gpu/0000:c1:00.0/graphics-power", ""};
    }

    void headlinesAreMadeOfTheRightParts()
    {
        QFETCH(const QStringList, systemCpuGpuDram);
        const FakeRoot root;
        UNPACK_CAPTURE_OR_SKIP(root, QTest::currentDataTag());
        const MachineRig rig(root);
        QStringList parts;
        for (const char* headline : {"power/system", "power/cpu", "power/gpu", "power/dram"})
            parts << rig.partsOf(headline).join(' ');
        QCOMPARE(parts, systemCpuGpuDram);
    }

    void apuPowerKeepsItsFraction()
    {
        const FakeRoot root;
        UNPACK_CAPTURE_OR_SKIP(root, "amd-apus");
        const Values read = MachineRig(root).levels();
        QCOMPARE(read["gpu/0000:64:00.0/socket-power"], 3.401);
        QCOMPARE(read["gpu/0000:64:00.0/graphics-power"], 0.585);
        QCOMPARE(read["gpu/0000:c1:00.0/socket-power"], 9.839);
        QCOMPARE(read["gpu/0000:c1:00.0/graphics-power"], 1.536);
    }

    void intelEnergyAndResidency()
    {
        const FakeRoot root;
        UNPACK_CAPTURE_OR_SKIP(root, "intel-arc");
        MachineRig rig(root);
        rig.read(0s);
        root.writeCount("sys/class/hwmon/hwmon1/energy1_input", 25'637'161'804 + 34'000'000);
        root.writeCount("sys/class/hwmon/hwmon2/energy2_input", 19'014'248'107 + 100'000'000);
        root.writeCount("sys/class/drm/card1/gt/gt0/rc6_residency_ms", 6534 + 500);
        root.writeCount("sys/class/drm/card2/device/tile0/gt0/gtidle/idle_residency_ms", 308'607 + 2000);
        const Values read = rig.read(2s);
        QCOMPARE(read["gpu/0000:0b:00.0/energy1"], 17.0);
        QCOMPARE(read["gpu/0000:09:00.0/energy2"], 50.0);
        QCOMPARE(read["gpu/0000:0b:00.0/gt0/awake"], 75.0);
        QCOMPARE(read.value("gpu/0000:09:00.0/gt0/awake", -1), 0.0);
        QCOMPARE(rig.counter("gpu/0000:09:00.0/energy2").containedIn, CounterId("gpu/0000:09:00.0/energy1"));
    }

    void sixClientsOfSevenProcesses()
    {
        const FakeRoot root;
        UNPACK_CAPTURE_OR_SKIP(root, "drm-fdinfo");
        MachineRig rig(root);
        rig.read(0s);
        const auto advance = [&](const QString& file, const QByteArray& from, qint64 by) {
            root.write(file, root.read(file).replace(from, QByteArray::number(from.toLongLong() + by)));
        };
        for (const char* shared : {"proc/1001/fdinfo/5", "proc/1001/fdinfo/6"})
            advance(shared, "9288864723", 100'000'000);
        advance("proc/1002/fdinfo/5", "28257900", 3'840'000);
        advance("proc/1002/fdinfo/5", "7655183225", 19'200'000);
        advance("proc/1003/fdinfo/5", "1846584880", 300'000'000);
        advance("proc/1004/fdinfo/5", "111110952750", 400'000'000);
        advance("proc/1005/fdinfo/5", "1734371319", 500'000'000);
        for (const char* shared : {"proc/1006/fdinfo/5", "proc/1007/fdinfo/5"})
            advance(shared, "250000000", 600'000'000);

        const Values read = rig.read(1s);
        QList<double> loads;
        for (const QString& gpu : rig.partsOf("gpu/load"))
            loads << read[gpu];
        std::ranges::sort(loads);
        QCOMPARE(loads, (QList<double>{10, 20, 30, 40, 50, 60}));
        QCOMPARE(read["gpu/0000:03:00.0/clients/memory"], 196'608.0 + 24'567'808);
        QCOMPARE(read["gpu/0000:08:00.0/clients/memory"], 4'194'304.0 + 2'097'152);
        QCOMPARE(read["gpu/panfrost/clients/memory"], 37'371'904.0);
    }

    void raplWithoutARange()
    {
        const FakeRoot root;
        UNPACK_CAPTURE_OR_SKIP(root, "thinkpad-l480");
        CollectorRig rig(std::make_unique<RaplCollector>(SysRoot(root.path())));
        rig.read(0s);
        root.setRaplEnergy("intel-rapl:0", 26'716'954'797 + 15'000'000);
        root.setRaplEnergy("intel-rapl:0:0", 5);
        QCOMPARE(
            rig.read(1s),
            (Values{
                {"rapl/package-0", 15}, {"rapl/package-0/uncore", 0}, {"rapl/package-0/dram", 0}, {"rapl/psys", 0}}));
    }
};

const bool hasCapturesTest = registerTest<CapturesTest>();

} // namespace countertop::test

#include "CapturesTest.moc"
