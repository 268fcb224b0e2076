#include "models/base/Heading.h"
#include "tests/support/Logs.h"
#include "tests/support/TestMain.h"

namespace countertop::test {

/// Tables of no known tool: what they settle is read rightly, and what they leave open is asked.
class LogDoubtsTest : public QObject {
    Q_OBJECT

private slots:
    void findsAHeadingsUnit_data()
    {
        QTest::addColumn<QString>("unit");
        const auto rows = [](const char* unit, const QStringList& headings) {
            for (const QString& heading : headings)
                QTest::newRow(qPrintable(heading)) << QString(unit);
        };
        rows("mW", {"Board/mW", "P / mW", "Radio mW average", "draw_mW"});
        rows("W", {"Power/W", "Power W avg", "NV Pwr(W) (API)", "Power [W] (2)", "Power (W) (A)", "gpu_W"});
        rows("Wh", {"Active energy Wh (B)", "Energy [Wh] [1]"});
        rows("A", {"Current (A)", "Motor (A)", "I/A"});
        rows("C", {"Temperature (Sensor edge) (C)", "temp_C"});
        rows("s", {"Time/s", "t / s"});
        rows("us", {"latency_us"});
        rows("", {"Power (A)", "Voltage (C)", "Current (B)", "Perf/W", "Tokens/kWh", "Ctxt/s", "frames_per_s",
                  "Joules per s", "us", "CPU Tj", "Bedroom TV", "UV", "Phase W current", "Fan A", "time_min"});
    }

    void findsAHeadingsUnit()
    {
        QFETCH(const QString, unit);
        QCOMPARE(QString::fromStdString(splitHeading(QTest::currentDataTag()).unit), unit);
    }

    void aTemperatureIsNoTime()
    {
        const Imported log = importText("T [°C],power [W],time [s]\n20,5,1\n30,6,2\n40,7,3\n");
        QCOMPARE(tallyOfId(log, "log/power").integral, 18.0);
    }

    void asksWhatWouldChangeATotal_data()
    {
        QTest::addColumn<QByteArray>("text");
        QTest::addColumn<Meaning>("kind");
        QTest::addColumn<QString>("unit");
        QTest::addColumn<double>("joules");
        const auto unit = [](const char* flag, const QByteArray& text, const char* answer, double joules) {
            QTest::newRow(flag) << text << Meaning::Ignored << QString(answer) << joules;
        };
        const auto kind = [](const char* flag, const QByteArray& text, Meaning answer, double joules) {
            QTest::newRow(flag) << text << answer << QString() << joules;
        };
        unit("--unit 'time=s'", "time,x [W]\n100,10\n200,10\n", "ms", 2);
        unit("--unit 'Time=s'", "Time,x [W]\n12:00,10\n12:01,10\n", "min", 1200);
        unit("--unit 'X [MW]=mW'", "TIME [S],X [MW]\n1,500\n2,500\n", "mW", 1);
        kind("--kind 'x [J]=total'", "time_s,x [J]\n1,10\n2,12\n3,15\n4,19\n", Meaning::Amount, 56);
        kind("--kind 'x (J)=total'", "time_s,x (J)\n1,10\n2,10\n3,10\n", Meaning::Amount, 30);
        kind("--kind 'duration_s=length'", "Time [s],duration_s,x [W]\n100,20,10\n200,5,10\n", Meaning::Length, 250);

        QByteArray night = "time_s,X [J]\n";
        for (int second = 1; second <= 200; ++second)
            night += QByteArray::number(second) + ',' + QByteArray::number(std::max(second - 150, 0)) + '\n';
        kind("--kind 'X [J]=total'", night, Meaning::Total, 50);
    }

    void asksWhatWouldChangeATotal()
    {
        QFETCH(const QByteArray, text);
        QFETCH(const Meaning, kind);
        QFETCH(const QString, unit);
        QFETCH(const double, joules);
        const QString flag = QTest::currentDataTag();
        VERIFY_CONTAINS(refusalOfText(text), flag);

        const ColumnChoice answer = unit.isEmpty() ? ColumnChoice{{}, kind} : ColumnChoice{unit.toStdString(), {}};
        const std::string heading = flag.section('\'', 1).section('=', 0, 0).toStdString();
        COMPARE_NEAR(tallyOfId(importText(text, {.columns = {{heading, answer}}}), "log/x").integral, joules, 1e-9);
    }

    void asksNothingThatTheTableSettles_data()
    {
        QTest::addColumn<QByteArray>("text");
        QTest::addColumn<double>("total");
        const auto row = [](const char* name, const QByteArray& text, double total) {
            QTest::newRow(name) << text << total;
        };
        row("watts show a total", "time_s,p [W],x [J]\n1,2,10\n2,2,12\n3,3,15\n4,4,19\n", 9);
        row("watts show amounts", "time_s,p [W],x [J]\n1,10,10\n2,12,12\n3,15,15\n4,19,19\n", 56);
        row("joules show the time's unit", "time,x [W],Total [J]\n500,4,10\n1000,4,12\n1500,6,15\n", 7);
        row("joules show a row's length",
            "time_s,duration,x [W],e [J]\n100,20,10,200\n200,5,10,50\n300,8,10,80\n400,1,10,10\n", 340);
        row("amounts fall", "time_s,x [J]\n1,10\n2,8\n3,9\n4,7\n", 34);
        row("a meter that drops out", "time_s,x [J],y\n1,5000,1\n2,5001,1\n3,0,1\n4,0,1\n5,5004,1\n6,5006,1\n", 6);
        row("megawatts", "Time [s],x [MW]\n1,2\n2,2\n", 4e6);
        row("a solar meter's negative watts", "time_s,x [W]\n1,-300\n2,100\n", -200);
        row("a last line that has lost digits", "time_s,x [W]\n1,250.5\n2,250.5\n3,2", 501);
        row("a note between rows", "time_s,x [W],y\n1,5,1\n2,5,1\npaused,by hand\n3,5,1\n", 15);
    }

    void asksNothingThatTheTableSettles()
    {
        QFETCH(const QByteArray, text);
        QFETCH(const double, total);
        QCOMPARE(refusalOfText(text), QString());
        COMPARE_NEAR(tallyOfId(importText(text), "log/x").integral, total, 1e-9);
    }

    void oneMomentHasNoLength()
    {
        const QByteArray text = "time_s,x [W]\n5,10\n";
        VERIFY_CONTAINS(refusalOfText(text), "--interval");
        QCOMPARE(tallyOfId(importText(text, {.interval = 2s}), "log/x").integral, 20.0);
    }

    void aCountersWrapIsAGap()
    {
        const Imported log = importText("time_s,CPU power [W],Battery [W]\n1,20,-9\n2,-262000,-9\n3,30,-9\n");
        QCOMPARE(tallyOfId(log, "power/cpu").knownMean(), 25.0);
        QCOMPARE(tallyOfId(log, "log/battery").knownMean(), -9.0);
        VERIFY_CONTAINS(notesOfLog(log), "“CPU power [W]” has negative values");
    }

    void eachNameIsACounter_data()
    {
        QTest::addColumn<int>("nodes");
        QTest::addColumn<int>("seconds");
        QTest::addColumn<bool>("isSortedByName");
        QTest::newRow("more than the first rows") << 257 << 10 << false;
        QTest::newRow("sorted by name") << 3 << 10 << true;
        QTest::newRow("sorted by name, at length") << 3 << 300 << true;
    }

    void eachNameIsACounter()
    {
        QFETCH(const int, nodes);
        QFETCH(const int, seconds);
        QFETCH(const bool, isSortedByName);
        QByteArray text = "time_s,name,power [W]\n";
        for (int row = 0; row < nodes * seconds; ++row) {
            const auto [node, second] =
                isSortedByName ? std::pair(row / seconds, row % seconds) : std::pair(row % nodes, row / nodes);
            text += QString("%1,node%2,100\n").arg(second).arg(node).toUtf8();
        }
        const Imported log = importText(text);

        QCOMPARE(std::ssize(log.saved.session.catalogue().all()), nodes);
        QCOMPARE(log.saved.session.range().length(), seconds * 1s);
        for (int node = 0; node < nodes; ++node)
            QCOMPARE(tallyOfId(log, "log/node" + std::to_string(node) + "/power").integral, 100.0 * seconds);
    }

    void namesOfPhasesAreOneCounterAndTooManyAreRefused()
    {
        QCOMPARE(tallyOfId(importText("time_s,name,x [W]\n1,load,1\n2,run,2\n3,load,3\n4,run,4\n"), "log/x").integral,
                 10.0);
        QByteArray text = "time_s,name,power [W]\n";
        for (int node = 0; node < 30'000; ++node)
            text += "1,node" + QByteArray::number(node) + ",100\n";
        VERIFY_CONTAINS(refusalOfText(text), "more than 20000");
    }
};

const bool hasLogDoubtsTest = registerTest<LogDoubtsTest>();

} // namespace countertop::test

#include "LogDoubtsTest.moc"
