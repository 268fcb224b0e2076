#include "models/export/Exporters.h"
#include "models/import/LogImport.h"
#include "tests/support/SharedTable.h"
#include "tests/support/TestMain.h"

#include <QBuffer>

namespace countertop::test {
namespace {

constexpr auto gpuCounterHeader =
    "startTime,duration,gpuActive,drawCalls,primitives,vertexCounts,totalInstruments,gpuLoadPercentage,"
    "vertexLoadPercentage,fragmentLoadPercentage,computeLoadPercentage,textureLoadPercentage,memoryReadBandwidth,"
    "memoryWriteBandwidth,memoryBandwidthPercentage\r\n";

struct DaemonFile {
    FakeRoot folder;
    SavedSession saved;

    explicit DaemonFile(const QByteArray& text)
        : saved([&] {
            folder.write("log", text);
            return importFile(folder.folder() + "/log", {}).saved;
        }())
    {
    }

    Tally of(const std::string& id) const
    {
        const std::optional<CounterIndex> counter = saved.session.catalogue().find(CounterId(id));
        return counter ? saved.session.tally(*counter, allTime) : Tally();
    }

    QByteArray exported(const QString& format, std::optional<Duration> window = {}) const
    {
        QBuffer buffer;
        buffer.open(QIODevice::WriteOnly);
        runExport(exporterNamed(format), {saved.session, saved.session.catalogue().all(), allTime, window}, buffer);
        return buffer.data();
    }
};

/// What the daemon makes of its plug-in's records: zeros in front, none within 50 ms of another, and the last left
/// open.
QByteArray gpuCounterFileOf(const QList<SharedRow>& records, const QString& name)
{
    QByteArray text = gpuCounterHeader;
    SharedRow open{{"startTime", "1000000"}};
    for (const SharedRow& record : records) {
        const qint64 duration = record["startTime"].toLongLong() - open["startTime"].toLongLong();
        if (record["case"] != name || duration < 50)
            continue;
        open["duration"] = QString::number(duration);
        for (const QString& heading : QString(gpuCounterHeader).trimmed().split(','))
            text += open.value(heading, "0").toUtf8() + ',';
        text += '\n';
        open = record;
    }
    return text;
}

} // namespace

class SmartPerfFilesTest : public QObject {
    Q_OBJECT

private slots:
    void windowsAreExact()
    {
        const QList<SharedRow> records = sharedTable("smartperf/window-input.tsv");
        if (records.isEmpty())
            QSKIP("The daemon's windows are not in ../shared/data/smartperf.");
        QMap<QString, QStringList> tables;
        for (const SharedRow& row : sharedTable("smartperf/window-expected.tsv")) {
            QStringList& lines = tables[row["case"]];
            if (lines.isEmpty())
                lines = QString(DaemonFile(gpuCounterFileOf(records, row["case"])).exported("csv", 1s)).split('\n');
            const QString heading =
                "smartperf/" + row["field"] + (row["field"].endsWith("Percentage") ? " [%]" : " [count/s]");
            const QString cell =
                lines.value(row["window"].toInt() + 1).split(',').value(lines[0].split(',').indexOf(heading));
            const QStringList fraction = row["exact"].split('/');
            const double exact = fraction[0].toDouble() / fraction.value(1, "1").toDouble();
            QVERIFY2(!cell.isEmpty(), qPrintable(heading));
            COMPARE_NEAR(cell.toDouble(), exact, exact * 1e-12);
        }
        QCOMPARE(tables.size(), 4);
    }

    void theDaemonsFileSurvives()
    {
        const QString path = sharedDataPath("smartperf/synthetic-gpu_counter.csv");
        if (!QFile::exists(path))
            QSKIP("The daemon's file is not in ../shared/data/smartperf.");
        QCOMPARE(DaemonFile(contentsOf(path)).exported("smartperf"), contentsOf(path));
    }

    void windowsKeepTotalsAndGaps()
    {
        const QByteArray text = QByteArray(gpuCounterHeader) +
                                "1710916175201,1500,1,100,3,4,6000000000,10,7,8,9,10,11,12,,\n"
                                "1710916176701,100,1,10,3,4,5,70,7,8,9,10,11,12,,\n"
                                "1710916177001,100,1,7,3,4,5,30,7,8,9,10,11,12,13,\n";
        QCOMPARE(DaemonFile(text).exported("smartperf"), text);
        QCOMPARE(DaemonFile(text).exported("smartperf", 1s),
                 QByteArray(gpuCounterHeader) + "1710916175201,1000,1,67,2,3,4000000000,10,7,8,9,10,7,8,,\n"
                                                "1710916176201,600,1,43,4,5,2000000005,20,7,8,9,10,15,16,,\n"
                                                "1710916177001,100,1,7,3,4,5,30,7,8,9,10,11,12,13,\n");
        // As a spreadsheet saves it.
        QCOMPARE(DaemonFile("\xEF\xBB\xBF" +
                            QByteArray(text).replace("13,\n", "13").replace(",\n", "\r\n").replace(',', ';'))
                     .exported("smartperf"),
                 text);

        const DaemonFile broken(text + "1710916177101,100,1,7,3\n1710916177201,100,1,7,3,4,5,30,7,8,9,10,11,12,1");
        QCOMPARE(broken.of("smartperf/drawCalls").integral, 117.0);
        VERIFY_CONTAINS(broken.saved.faults.join(' '), "do not fit the header");
    }

    void readsRoundsInEachForm_data()
    {
        QTest::addColumn<QByteArray>("text");
        QTest::addColumn<double>("drawCalls");
        const QByteArray windows = "1_40_3_4_5_6_7_8_9_10_11_12;";
        QTest::newRow("release 5, windows come") << "currentNow,fpsJitters,gpuFrequency,gpuLoad,timestamp,voltageNow\n"
                                                    "500,1;;2,279000000,10.000000,1710916175201,4000000\n"
                                                    "500,," +
                                                        windows +
                                                        ",279000000,20.000000,1710916176201,4000000\n"
                                                        "1250,3,279000000,60.000000,1710916177201,4000000\n"
                                                 << 40.0;
        QTest::newRow("release 5, windows go") << "currentNow,gpuCounterData,gpuLoad,timestamp,voltageNow\n"
                                                  "500," +
                                                      windows +
                                                      ",10.000000,1710916175201,4000000\n"
                                                      "500,20.000000,1710916176201,4000000\n"
                                                      "1250," +
                                                      windows + windows + ",60.000000,1710916177201,4000000"
                                               << 120.0;
        QTest::newRow("release 6") << QByteArray("currentNow,fps,gpuLoad,timestamp,voltageNow,x,\n"
                                                 "500,,10.000000,1710916175201,4000000,,\n"
                                                 "500,NA,20.000000,1710916176201,4000000,1,\n"
                                                 "1250,60,60.000000,1710916177201,4000000,,\n")
                                   << 0.0;
        QByteArray printed = "$ SP_daemon -N 3 -g -p\r\n";
        for (const auto& [second, load, current] :
             {std::tuple(5, 10, 500), std::tuple(6, 20, 500), std::tuple(7, 60, 1250)}) {
            printed += QString("\r\norder:0 currentNow=%1\r\norder:1 gpuLoad=%2\r\norder:2 timestamp=%3\r\n")
                           .arg(current)
                           .arg(load)
                           .arg(1'710'916'170'201 + second * 1000LL)
                           .toUtf8() +
                       "order:3 voltageNow=4000000\r\n";
        }
        QTest::newRow("printed") << printed + "command exec finished!" << 0.0;
    }

    void readsRoundsInEachForm()
    {
        QFETCH(const QByteArray, text);
        QFETCH(const double, drawCalls);
        const DaemonFile file(text);
        QCOMPARE(file.saved.session.start().wallTime, WallTime(1'710'916'174'201ms));
        QCOMPARE(file.of("gpu/load").mean(), 30.0);
        // 2 W, 2 W and 5 W, for a second each.
        QCOMPARE(file.of("smartperf/power").integral, 9.0);
        QCOMPARE(file.of("smartperf/drawCalls").integral, drawCalls);
    }

    void shiftedColumnsAreAGap()
    {
        const DaemonFile file("fps,gpuFrequency,gpuLoad,timestamp,voltageNow\n"
                              "60,279000000,10,1710916175201,4000000\n"
                              "279000000,99,1710916176201,4000000\n"
                              "279000000,99,1710916177201,4000000,\n"
                              "60,7,279000000,99,1710916178201,4000000\n"
                              "60,279000000,30,1710916179201,4000000\n");
        QCOMPARE(file.of("smartperf/gpuLoad").covered, 2s);
        QCOMPARE(file.of("smartperf/gpuLoad").mean(), 20.0);
        QCOMPARE(file.saved.session.range().length(), 5s);
        VERIFY_CONTAINS(file.saved.faults.join(' '), "do not fit the header");
    }

    void otherCountersAreNoSmartPerfFile()
    {
        QVERIFY_THROWS_EXCEPTION(UsageError, DaemonFile("time_s,watts\n0,1\n1,2\n").exported("smartperf"));
    }
};

const bool hasSmartPerfFilesTest = registerTest<SmartPerfFilesTest>();

} // namespace countertop::test

#include "SmartPerfFilesTest.moc"
