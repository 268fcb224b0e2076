#include "models/analysis/Report.h"
#include "models/import/LogImport.h"
#include "tests/support/FakeRoot.h"
#include "tests/support/OtherTools.h"
#include "tests/support/Paths.h"
#include "tests/support/TestMain.h"

#include <QJsonArray>
#include <QRegularExpression>

namespace countertop::test {
namespace {

struct LineLog {
    QJsonObject report;
    QString notes;

    explicit LineLog(const QByteArray& text, const ImportOptions& options = {})
    {
        const QTemporaryDir folder;
        writeFile(folder.filePath("log"), text);
        const SavedSession saved = importFile(folder.filePath("log"), options).saved;
        report = Report(saved.session, saved.session.catalogue().all(), allTime).json();
        notes = saved.faults.join('\n');
    }

    QJsonObject entry(const QString& id) const
    {
        for (const auto& counter : report["counters"].toArray()) {
            if (counter.toObject().value("id") == id)
                return counter.toObject();
        }
        return {};
    }

    /// Not a number if there is no such counter.
    double figure(const QString& id, const char* key = "total") const
    {
        return entry(id).value(key).toDouble(std::nan(""));
    }

    bool lacks(const QString& id) const { return std::isnan(figure(id, "samples")); }
};

QByteArray lineLogFixture(const QString& name)
{
    return contentsOf(fixturePath("logs/" + name));
}

} // namespace

class LineLogsTest : public QObject {
    Q_OBJECT

private slots:
    void readsWhatThisMachinesPerfWrites_data()
    {
        QTest::addColumn<QStringList>("options");
        for (const char* scope : {"", "-a -A", "-a --per-socket", "-a --per-core"}) {
            for (const char* layout : {"", "-x,", "-x;", "-j"})
                QTest::addRow("%s %s", scope, layout)
                    << QString("%1 %2").arg(scope, layout).split(' ', Qt::SkipEmptyParts);
        }
    }

    void readsWhatThisMachinesPerfWrites()
    {
        NEED_TOOL("perf");
        QFETCH(const QStringList, options);
        // User mode is asked for, since perf would fall back to it, and rename the event, for an ordinary user.
        const QString text =
            runTool("perf", QStringList{"stat", "-I", "20", "--summary", "-e", "software/config=2,period=9/u"} +
                                options + QStringList{"--", "sleep", "0.05"});
        if (text.contains("status "))
            QSKIP("This perf lacks that option, or may not count here.");
        // perf's own summary follows the intervals, in lines without a time.
        double total = 0;
        const QRegularExpression count(R"((\d+)(?:\.0+", "unit" : "", "event" : "|[,; ]+)software/config)");
        for (const QString& line : text.split('\n')) {
            if (!line.contains(QRegularExpression(R"(\d\.\d{9})")))
                total += count.match(QString(line).remove(QRegularExpression(R"((?<=\d),(?=\d{3} ))")))
                             .captured(1)
                             .toDouble();
        }
        QVERIFY2(total > 0, qPrintable(text));
        QCOMPARE(LineLog(text.toUtf8()).figure("perf/software/config=2,period=9/u"), total);
    }

    void perfsLayoutsAndLocalesAgree_data()
    {
        QTest::addColumn<QByteArray>("text");
        QTest::newRow("English") << QByteArray("#  time  counts unit events\n"
                                               " 0.500000000  1,234  cycles  # 1.0 GHz  (50.00%)\n"
                                               " 0.500000000  1,000.50 Joules power/energy-pkg/\n");
        QTest::newRow("German") << QByteArray(" 0.500000000  1.234  cycles  # 1,0 GHz  (50,00%)\n"
                                              " 0.500000000  1.000,50 Joules power/energy-pkg/\n");
        QTest::newRow("French") << QByteArray(" 0.500000000  1\u202f234  cycles  (50,00%)\n"
                                              " 0.500000000  1\u202f000,50 Joules power/energy-pkg/\n");
        QTest::newRow("German -x,") << QByteArray("0.500000000,1234,,cycles,250,50,00,,\n"
                                                  "0.500000000,1000,50,Joules,power/energy-pkg/,500,100,00,,\n");
        QTest::newRow("spreadsheet") << QByteArray("0,5;1.234;;cycles;250;50\r\n"
                                                   "0,5;1000,5;Joules;power/energy-pkg/;500;100\r\n");
        QTest::newRow("exponents") << QByteArray(
            "0.5,1.234E+03,,cycles,250,50\n0.5,1.0005E+03,Joules,power/energy-pkg/,500,100\n");
        QTest::newRow("from a terminal") << QByteArray(
            " 0.500000000\u00a0 1,234  cycles  # \x1b[31m1.0\x1b[m GHz  (50.00%)\n"
            "\x1b[0m 0.500000000  1000.50 Joules power/energy-pkg/\n");
        QTest::newRow("quoted") << QByteArray("\"0.5\",\"1,234\",\"\",\"cycles\",\"250\",\"50\"\n"
                                              "\"0.5\",\"1,000.5\",\"Joules\",\"power/energy-pkg/\",\"500\",\"100\"\n");
        QTest::newRow("JSON without its brace")
            << QByteArray("{\"interval\" : 0.5, \"counter-value\" : \"1234,000000\", \"unit\" : \"\", \"event\" : "
                          "\"cycles\", \"pcnt-running\" : 50,00, \n{\"interval\":0.5,\"counter-value\":\"1000.5\","
                          "\"unit\":\"Joules\",\"event\":\"power/energy-pkg/\"}\n");
    }

    void perfsLayoutsAndLocalesAgree()
    {
        QFETCH(const QByteArray, text);
        const LineLog log(text);
        QCOMPARE(log.notes, "");
        QCOMPARE(log.figure("perf/cycles"), 1234);
        QCOMPARE(log.figure("perf/cycles", "estimated_s"), 0.5);
        QCOMPARE(log.figure("power/cpu", "mean"), 2001);
    }

    void perfAddsUpSocketsAndCountsNoJouleTwice()
    {
        const LineLog log("1.000000000,S0,1,10.00,Joules,power/energy-pkg/,1,100.00\n"
                          "1.000000000,S0,1,10.00,Joules,power/energy-pkg/,1,100.00\n"
                          "1.000000000,S1,1,5.00,Joules,power/energy-pkg/,1,100.00\n"
                          "1.000000000,S1,1,5.00,Joules,power/energy-pkg/,1,100.00\n"
                          "2.000000000,S0,1,10.00,Joules,power/energy-pkg/,1,100.00\n"
                          "2.000000000,S1,1,<not counted>,Joules,power/energy-pkg/,0,0.00\n"
                          "3.000000000,S0,1,10.00,Joules,power/energy-pkg/,1,100.00\n");
        QCOMPARE(log.figure("power/cpu"), 15);
        QCOMPARE(log.figure("power/cpu", "covered_s"), 1);
        QCOMPARE(log.figure("perf/power/energy-pkg/:S0"), 30);
    }

    void perfsThreadsMayHaveBlanksAndSleep()
    {
        const LineLog log("  1.000000000     Web Content-12      7   page-faults\n"
                          "  1.000000000            make-13   <not counted>   page-faults\n"
                          "  2.000000000            make-13      4   page-faults\n");
        QCOMPARE(log.figure("perf/page-faults"), 11);
        QCOMPARE(log.figure("perf/page-faults:Web Content-12"), 7);
    }

    void perfsAppendedRunsLieWhereTheyStarted()
    {
        const QByteArray run = " 1.000000000  10  cycles\n 2.000000000  10  cycles\n 9.000000000  70  cycles\n";
        const LineLog dated("# started on Mon Mar  2 10:00:00 2026\n" + run +
                            "# started on Mon Mar  2 10:01:00 2026\n" + run);
        QCOMPARE(dated.report["duration_s"], 69);
        for (const LineLog& log : {dated, LineLog(run + run)}) {
            QCOMPARE(log.figure("perf/cycles"), 180);
            QCOMPARE(log.figure("perf/cycles", "covered_s"), 18);
            QCOMPARE(log.figure("perf/cycles", "max"), 10);
        }
    }

    void perfsRecordedOutputOpens()
    {
        const LineLog log(lineLogFixture("perf-stat.txt"));
        QCOMPARE(log.figure("perf/page-faults"), 1179 + 1701 + 1197);
        COMPARE_NEAR(log.figure("perf/task-clock"), (17.48 + 29.56 + 19.92) / 1000, 1e-12);
        QVERIFY(log.lacks("perf/cycles"));
    }

    void turbostatsSummaryFeedsTheHeadlines()
    {
        const LineLog log(lineLogFixture("turbostat.txt"), {.interval = 2s});
        QCOMPARE(log.figure("power/cpu"), 160);
        QCOMPARE(log.figure("cpu/load", "mean"), 30);
        QCOMPARE(log.figure("cpu/1/load", "mean"), 40);
        QCOMPARE(log.figure("turbostat/cpu-1/pkgwatt"), 100);
        QCOMPARE(log.figure("turbostat/irq"), 90);
        QCOMPARE(log.figure("turbostat/c6"), 9);
        QCOMPARE(log.figure("turbostat/c6-percent", "mean"), 37.5);
        QCOMPARE(log.figure("turbostat/bzy-mhz", "max"), 3e9);
        QVERIFY(log.lacks("power/dram") && log.lacks("power/system"));
        const LineLog guessed(lineLogFixture("turbostat.txt"));
        QCOMPARE(guessed.figure("power/cpu"), 400);
        VERIFY_CONTAINS(guessed.notes, "--interval");
    }

    void turbostatsRowsAreToldApartWithoutACpuColumn_data()
    {
        QTest::addColumn<QByteArray>("text");
        QTest::addColumn<double>("joules");
        QTest::newRow("--Summary") << QByteArray("PkgWatt\n10.00\n10.00\n12.00\n") << 32.0;
        QTest::newRow("--Summary, header repeated")
            << QByteArray("PkgWatt\n10.00\n20.00\nPkgWatt\n5.00\n6.00\n") << 41.0;
        QTest::newRow("one package") << QByteArray("PkgWatt\n10.00\n10.00\nPkgWatt\n12.00\n12.00\n") << 22.0;
        QTest::newRow("two packages") << QByteArray("PkgWatt\n10.00\n4.00\n6.00\n") << 10.0;
        QTest::newRow("a command") << QByteArray("2.500000 sec\n\tBusy%\tPkgWatt\n\t5.00\t10.00\n\t5.00\t10.00\n")
                                   << 25.0;
        QTest::newRow("retyped, with an empty first cell")
            << QByteArray("sys watt,PKG WATT,cpu\n,10.00,-\n,10.00,0\n") << 10.0;
        QTest::newRow("--Joules") << QByteArray("2.500000 sec\nCPU\tPkg_J\n-\t10.00\n0\t10.00\n") << 10.0;
        QTest::newRow("times") << QByteArray("Time_Of_Day_Seconds\tPkgWatt\n1772445600.5\t3.00\n1772445600.4\t3.00\n"
                                             "Time_Of_Day_Seconds\tPkgWatt\n1772445602.5\t4.00\n1772445602.5\t4.00\n")
                               << 14.0;
    }

    void turbostatsRowsAreToldApartWithoutACpuColumn()
    {
        QFETCH(const QByteArray, text);
        QFETCH(const double, joules);
        QCOMPARE(LineLog(text, {.interval = 1s}).figure("power/cpu"), joules);
    }

    void dmonKeepsGpusApart()
    {
        const LineLog log(lineLogFixture("nvidia-dmon.log"));
        QCOMPARE(log.report["duration_s"], 6);
        QCOMPARE(log.figure("power/gpu"), 2 * (100 + 200 + 300 + 3 * 40));
        QCOMPARE(log.figure("gpu/load", "min"), 30);
        QCOMPARE(log.figure("nvidia-dmon/gpu-0/fb", "mean"), 1 << 30);
        QCOMPARE(log.figure("nvidia-dmon/gpu-0/rxpci"), 120e6);
        QCOMPARE(log.figure("nvidia-dmon/gpu-0/tviol", "max"), 100);
        QVERIFY(log.lacks("nvidia-dmon/gpu-0/mtemp"));
    }

    void tegrastatsKeepsEqualNamesApartAndOffIsAGap()
    {
        const LineLog log(lineLogFixture("tegrastats.log"));
        QCOMPARE(QDateTime::fromString(log.report["started"].toString(), Qt::ISODate).toLocalTime(),
                 QDateTime({2026, 3, 2}, {10, 0}));
        QCOMPARE(log.figure("power/system"), 18);
        QCOMPARE(log.figure("power/gpu"), 3);
        QCOMPARE(log.figure("gpu/load", "mean"), 40);
        QCOMPARE(log.figure("cpu/load", "mean"), 30);
        QCOMPARE(log.figure("cpu/2/load", "covered_s"), 1);
        QCOMPARE(log.figure("tegrastats/temperature/gpu", "mean"), 46);
        QCOMPARE(log.figure("tegrastats/clock/gr3d-freq-clock-2", "mean"), 600e6);
        QCOMPARE(log.figure("memory/used", "mean"), 1000 << 20);
    }

    void powermetricsAddsUpElapsedTimesAndLeavesPausesOut()
    {
        const LineLog log(lineLogFixture("powermetrics.txt"));
        QCOMPARE(log.notes, "");
        QCOMPARE(log.report["started"], "2026-03-02T08:59:59.500Z");
        QCOMPARE(log.report["duration_s"], 60.5);
        QCOMPARE(log.figure("power/cpu"), 0.5 * 1.2 + 1.5 * 3.4);
        QCOMPARE(log.figure("power/gpu"), 0.5 * 0.2 + 1.5 * 0.4);
        QCOMPARE(log.figure("cpu/load", "mean"), 50);
        QCOMPARE(log.figure("gpu/load", "min"), 0.5);

        const LineLog intel("*** Sampled system activity (Mon Mar  2 10:00:00 2026 +0100) (2000.00ms elapsed) ***\n"
                            "Intel energy model derived package power (CPUs+GT+SA): 1.50W\n"
                            "*** Summary system activity (Mon Mar  2 10:00:00 2026 +0100) (2000.00ms elapsed) ***\n"
                            "Intel energy model derived package power (CPUs+GT+SA): 1.50W\n");
        QCOMPARE(intel.figure("power/cpu"), 3);
    }

    void aSpreadsheetsCopyGivesTheSameReport()
    {
        const QByteArray turbostat = lineLogFixture("turbostat.txt");
        const QByteArray german = QByteArray(turbostat).replace('\t', ';').replace('.', ',').replace("\n", ";;\r\n");
        QCOMPARE(LineLog(german).report["counters"], LineLog(turbostat).report["counters"]);
        const QByteArray dmon = lineLogFixture("nvidia-dmon.log");
        const QString csv =
            QString::fromUtf8(dmon).replace(" \n", "\n").replace("\n ", "\n").replace(QRegularExpression(" +"), ", ");
        QCOMPARE(LineLog(csv.toUtf8()).report["counters"], LineLog(dmon).report["counters"]);
    }

    void aLogCutAnywhereShowsNoWrongNumber_data()
    {
        QTest::addColumn<QString>("name");
        for (const char* name :
             {"perf-stat.txt", "turbostat.txt", "nvidia-dmon.log", "tegrastats.log", "powermetrics.txt"})
            QTest::newRow(name) << name;
    }

    void aLogCutAnywhereShowsNoWrongNumber()
    {
        QFETCH(const QString, name);
        const QByteArray text = lineLogFixture(name);
        const LineLog whole(text);
        for (qsizetype length = text.size() - 1; length > text.size() - 80; --length) {
            const LineLog cut(text.left(length));
            for (const auto& one : cut.report["counters"].toArray()) {
                const QString id = one.toObject().value("id").toString();
                QVERIFY2(cut.figure(id, "min") >= whole.figure(id, "min") &&
                             cut.figure(id, "max") <= whole.figure(id, "max"),
                         qPrintable(id + " of " + text.left(length).right(60)));
            }
        }
    }
};

const bool hasLineLogsTest = registerTest<LineLogsTest>();

} // namespace countertop::test

#include "LineLogsTest.moc"
