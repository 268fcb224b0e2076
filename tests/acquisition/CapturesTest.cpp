#include "acquisition/drm/DrmCollector.h"
#include "acquisition/proc/CpuLoadCollector.h"
#include "acquisition/proc/MemoryCollector.h"
#include "acquisition/rapl/RaplCollector.h"
#include "tests/support/CollectorRig.h"
#include "tests/support/FakeRoot.h"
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

    void memoryUsed()
    {
        const FakeRoot root;
        UNPACK_CAPTURE_OR_SKIP(root, "elitebook-hybrid");
        CollectorRig rig(std::make_unique<MemoryCollector>(SysRoot(root.path())));
        rig.read(0s);
        QCOMPARE(rig.read(1s).value("memory/used"), 3'640'291'328.0);
    }

    void gpuLoads()
    {
        const FakeRoot root;
        UNPACK_CAPTURE_OR_SKIP(root, "amd-apus");
        UNPACK_CAPTURE_OR_SKIP(root, "amd-rx6900xt");
        CollectorRig rig(std::make_unique<DrmCollector>(SysRoot(root.path())));
        rig.read(0s);
        QCOMPARE(rig.read(1s),
                 (Values{{"gpu/0000:0c:00.0/load", 3}, {"gpu/0000:64:00.0/load", 0}, {"gpu/0000:c1:00.0/load", 3}}));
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
