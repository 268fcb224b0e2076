#include "acquisition/sources/power/rapl/RaplCollector.h"
#include "acquisition/sources/system/proc/CpuLoadCollector.h"
#include "tests/support/MachineRig.h"
#include "tests/support/Paths.h"
#include "tests/support/TestMain.h"

#include <QRegularExpression>

namespace countertop::test {
namespace {

/// A row of expected.tsv.
struct TableRow {
    QString file;
    QString raw;
    QString value;
    QString unit;

    QByteArray text() const { return (file + ' ' + raw).toUtf8(); }
    bool isRunningTotal() const
    {
        return file.contains(QRegularExpression("/energy_uj$|/energy\\d_input$|residency_ms$"));
    }
};

QList<TableRow> tableRowsOf(const QString& capture)
{
    QList<TableRow> rows;
    for (const QString& line : QString(contentsOf(sharedDataPath("machines/expected.tsv"))).split('\n')) {
        if (const QStringList cells = line.split('\t'); cells[0] == capture)
            rows.push_back({cells[1], cells[2], cells[3], cells[4]});
    }
    return rows;
}

/// Takes out of `unclaimed` a reading with the row's value and unit, of the row's GPU if it has one.
bool claimReading(const MachineRig& rig, Values& unclaimed, const TableRow& row)
{
    const QString gpu = QRegularExpression("pci0000:00/([^/]+)").match(row.file).captured(1);
    for (const QString& id : unclaimed.keys()) {
        const Counter& counter = rig.counter(id.toStdString());
        const bool isFromTable = id.contains(QRegularExpression("/metrics/|/(socket|graphics)-power"));
        if (id.contains(gpu) && isFromTable == row.file.endsWith("gpu_metrics") && counter.kind == Kind::Level &&
            symbol(counter.unit) == row.unit.toStdString() && isNear(unclaimed[id], row.value.toDouble(), 1e-6))
            return unclaimed.remove(id) > 0;
    }
    return false;
}

/// The counter that shows a row of the capture drm-fdinfo.
QString counterOfClientRow(const TableRow& row)
{
    const QMap<QString, QString> gpus{{"1001", "0000:00:02.0"}, {"1002", "0000:03:00.0"}, {"1003", "panfrost"},
                                      {"1004", "panthor"},      {"1005", "msm"},          {"1006", "0000:08:00.0"},
                                      {"1007", "0000:08:00.0"}};
    const QString gpu = "gpu/" + gpus[row.file.section('/', 1, 1)];
    const auto key = QRegularExpression("^drm-(total-cycles|[a-z]+)-([^=]+)").match(row.raw);
    if (row.unit == "Hz")
        return gpu + "/clock";
    if (row.unit == "B")
        return gpu + "/clients/memory/" + key.captured(2);
    const bool isClockCycles = row.unit == "count" && !row.file.contains("1002");
    return gpu + "/clients/" + key.captured(2) + (isClockCycles ? "/cycles" : "");
}

} // namespace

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

        const QList<TableRow> rows = tableRowsOf(capture);
        QVERIFY(rows.size() >= 3);
        for (const TableRow& row : rows) {
            // Those have the tests below, and cpuLoadSinceBoot.
            if (row.isRunningTotal() || row.value == "gap" || row.file.endsWith("range_uj") || row.file == "proc/stat")
                continue;
            QVERIFY2(claimReading(rig, unclaimed, row), row.text());
        }
    }

    void everyAbsentFieldInTheTableIsNotOffered_data()
    {
        QTest::addColumn<int>("gaps");
        QTest::newRow("amd-apus") << 2;
        QTest::newRow("amd-rx6900xt") << 1;
    }

    void everyAbsentFieldInTheTableIsNotOffered()
    {
        QFETCH(const int, gaps);
        const FakeRoot root;
        UNPACK_CAPTURE_OR_SKIP(root, QTest::currentDataTag());
        QList<TableRow> rows = tableRowsOf(QTest::currentDataTag());
        rows.removeIf([](const TableRow& row) { return row.value != "gap"; });
        QCOMPARE(rows.size(), gaps);
        for (const TableRow& row : rows) {
            // Filled in, the field gives one more counter.
            const QStringList before = MachineRig(root).ids();
            const int offset = row.raw.section('@', 1).section('=', 0, 0).toInt();
            root.write(row.file, root.read(row.file).replace(offset, 2, "\xD2\x04"));
            MachineRig rig(root);
            QStringList added = rig.ids();
            added.removeIf([&](const QString& id) { return before.contains(id); });
            QCOMPARE(added.size(), 1);
            QCOMPARE(rig.levels().value(added[0]), row.unit == "W" ? 1.234 : 1234e6);
        }
    }

    void everyRunningTotalInTheTableIsOffered_data()
    {
        QTest::addColumn<int>("totals");
        QTest::newRow("intel-arc") << 6;
        QTest::newRow("mixed-sensors") << 2;
        QTest::newRow("thinkpad-l480") << 5;
    }

    void everyRunningTotalInTheTableIsOffered()
    {
        QFETCH(const int, totals);
        const FakeRoot root;
        UNPACK_CAPTURE_OR_SKIP(root, QTest::currentDataTag());
        QList<TableRow> rows = tableRowsOf(QTest::currentDataTag());
        rows.removeIf([](const TableRow& row) { return !row.isRunningTotal(); });
        QCOMPARE(rows.size(), totals);
        for (const TableRow& row : rows) {
            // From a copy that stands a thousandth lower to the capture, in a second.
            const qulonglong captured = row.raw.toULongLong();
            const qulonglong steps = captured / 1000;
            root.writeCount(row.file, captured - steps);
            MachineRig rig(root);
            rig.read(0s);
            root.writeCount(row.file, captured);
            const double accrued = row.value.toDouble() * static_cast<double>(steps) / static_cast<double>(captured);
            const double expected = row.unit == "J" ? accrued : 100 * (1 - accrued);
            const auto isExpected = [&](double value) { return isNear(value, expected, 1e-4); };
            QVERIFY2(std::ranges::count_if(rig.read(1s).values(), isExpected) == 1, row.text());
        }
    }

    void raplWrapsAtTheRangeInTheTable()
    {
        const FakeRoot root;
        UNPACK_CAPTURE_OR_SKIP(root, "mixed-sensors");
        QList<TableRow> rows = tableRowsOf("mixed-sensors");
        rows.removeIf([](const TableRow& row) { return !row.file.endsWith("max_energy_range_uj"); });
        QCOMPARE(rows.size(), 2);
        for (const TableRow& row : rows) {
            const QString zone = row.file.section('/', -2, -2);
            root.setRaplEnergy(zone, row.raw.toULongLong() - 3'000'000);
            CollectorRig rig(std::make_unique<RaplCollector>(SysRoot(root.path())));
            rig.read(0s);
            root.setRaplEnergy(zone, 4'000'000);
            QVERIFY2(rig.read(1s).values().contains(7.0), row.text());
        }
    }

    void everyClientRowInTheTableIsOffered()
    {
        const FakeRoot root;
        UNPACK_CAPTURE_OR_SKIP(root, "drm-fdinfo");
        const QList<TableRow> rows = tableRowsOf("drm-fdinfo");
        QVERIFY(rows.size() >= 40);

        // From totals of zero to the capture, in 200 s.
        QMap<QString, QByteArray> captured;
        for (const TableRow& row : rows)
            captured[row.file] = root.read(row.file);
        const QRegularExpression total(R"((drm-(?:engine(?!-capacity)|cycles|total-cycles)-\S+:\s*)\d+)");
        for (const auto& [file, text] : captured.asKeyValueRange())
            root.write(file, QString(text).replace(total, "\\1 0").toUtf8());
        MachineRig rig(root);
        rig.read(0s);
        for (const auto& [file, text] : captured.asKeyValueRange())
            root.write(file, text);
        const Values read = rig.read(200s);

        for (const TableRow& row : rows) {
            const QString id = counterOfClientRow(row);
            double expected = row.value.toDouble();
            if (row.unit == "s")
                expected *= 100.0 / 200;
            else if (id.endsWith("/cycles"))
                expected /= 200;
            else if (row.unit == "count") // xe's two rows for an engine make one load.
                expected = id.endsWith("rcs") ? 100 * 28'257'900.0 / 7'655'183'225 : 0;
            QVERIFY2(isNear(read.value(id, -1), expected, 1e-4), row.text());
        }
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
