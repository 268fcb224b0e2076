#include "tests/support/Logs.h"
#include "tests/support/TestMain.h"

namespace countertop::test {

/// What tests/fixtures/log-cases leaves out of these tools' forms.
class MonitorLogsTest : public QObject {
    Q_OBJECT

private slots:
    void sarsSectionsCoverTheSameTimeAcrossMidnight()
    {
        const Imported log = importText(R"(Linux 6.8.0 (bench) 	2026-04-16 	_x86_64_	(2 CPU)
23:59:50        CPU     %user   %iowait     %idle
00:00:00        all     10,00      0,00     90,00
00:00:30        all     50,00     10,00     40,00
Durchschn.:     all     40,00      7,50     52,50
23:59:50        IFACE   rxpck/s    rxkB/s
00:00:00         eth0      3,00      1,00
00:00:30         eth0      1,00      2,00
)");
        QCOMPARE(notesOfLog(log), "");
        QCOMPARE(log.saved.session.range().length(), 40s);
        QCOMPARE(tallyOfId(log, "cpu/load").knownMean(), 40.0);
        QCOMPARE(tallyOfId(log, "sar/eth0/rxkb-s").integral, 70.0 * 1024);
    }

    void sarHasOneNameForTheRetransmissionsOfNfsAndTcp()
    {
        const Imported log = importText(R"(Linux 6.8.0 (bench) 	2026-04-16 	_x86_64_	(2 CPU)
10:00:00       call/s retrans/s
10:00:01         9.00      1.00
10:00:02         9.00      1.00
Average:         9.00      1.00
10:00:00     estres/s retrans/s
10:00:01         1.00      5.00
10:00:02         1.00      5.00
)");
        QCOMPARE(log.saved.session.range().length(), 2s);
        QCOMPARE(tallyOfId(log, "sar/retrans-s").integral, 2.0);
        QCOMPARE(tallyOfId(log, "sar/retrseg-s").integral, 10.0);
    }

    void headingsMayBeRetypedAndMoved()
    {
        const Imported history =
            importText("Entity ID,State,Last Changed\nsensor.plug,100,2026-04-16T10:00:00Z\n"
                       "sensor.plug,10,2026-04-16T10:00:01Z\nsensor.plug,0,2026-04-16T10:00:10Z\n");
        QCOMPARE(tallyOfId(history, "home-assistant/sensor-plug").knownMean(), 19.0);
        const Imported joular = importText("CPU POWER,DATE,CPU UTILIZATION,TOTAL POWER\n5,2026-04-16 10:00:00,0.25,5\n"
                                           "7,2026-04-16 10:00:01,0.75,7\n");
        QCOMPARE(tallyOfId(joular, "cpu/load").knownMean(), 50.0);
        QCOMPARE(tallyOfId(joular, "power/cpu").integral, 12.0);
    }

    void sadfIsReadInBothItsForms()
    {
        const Imported rows = importText("# hostname;interval;timestamp;CPU;%user;%iowait;%idle\n"
                                         "bench;600;2026-04-16 10:10:00 UTC;-1;20.00;5.00;75.00\n"
                                         "bench;-1;2026-04-16 11:00:00 UTC;LINUX-RESTART\t(2 CPU)\n"
                                         "bench;200;2026-04-16 11:10:00 UTC;-1;60.00;0.00;40.00\n");
        QCOMPARE(tallyOfId(rows, "cpu/load").knownMean(), 30.0);
        QCOMPARE(tallyOfId(rows, "cpu/load").covered, 800s);

        const Imported fields =
            importText("bench\t600\t1776334200\tcpu1\t%iowait\t5.00\nbench\t600\t1776334200\tcpu1\t%idle\t75.00\n");
        QCOMPARE(tallyOfId(fields, "cpu/1/load").knownMean(), 20.0);
    }

    void pidstatsFirstRowsLastAsLongAsItsSecond()
    {
        const Imported log = importText(R"(Linux 6.8.0 (bench) 	04/14/26 	_x86_64_	(4 CPU)
#      Time   UID       PID    %CPU   CPU     RSS  Command
 1776177000     0         6    1.00     0       0  ksoftirqd/0
 1776177000  1000      4101   90.00     0    2048  /usr/bin/encoder --fast in.y4m
#      Time   UID       PID    %CPU   CPU     RSS  Command
 1776177005  1000      4101   70.00     0    2048  /usr/bin/encoder --fast in.y4m
)");
        QCOMPARE(tallyOfId(log, "pidstat/ksoftirqd-0-6/cpu").covered, 5s);
        QCOMPARE(tallyOfId(log, "pidstat/encoder-4101/cpu").knownMean(), 80.0);
        QCOMPARE(tallyOfId(log, "pidstat/encoder-4101/rss").max, 2.0 * 1024 * 1024);
    }

    void anIdleMachineHasALoadAndVmstatNoUsualInterval()
    {
        const QByteArray text = " r  b swpd free us sy id wa\n 0  0 0 100 5 5 90 0\n 0  0 0 100 0 0 100 0\n";
        VERIFY_CONTAINS(refusalOfText(text), "--interval");
        const Tally load = tallyOfId(importText(text, {.interval = 3s}), "cpu/load");
        QCOMPARE(load.covered, 3s);
        QCOMPARE(load.max, 0.0);
    }

    void powerstatsSumOfDomainsFeedsNoHeadline()
    {
        const Imported log =
            importText(R"(  Time    User  Nice   Sys  Idle    IO  Run Ctxt/s  IRQ/s  Watts pkg-0  core  dram  CPU Freq
13:20:01   2.0   0.0   1.0  97.0   0.0    1    900    400  16.00  9.00  6.00  1.00  2.27 GHz
13:20:02   2.0   0.0   1.0  97.0   0.0    1    900    400  16.00  9.00  6.00  1.00  2.27 GHz
CPU:  16.00 Watts on average with standard deviation 0.00
)");
        QCOMPARE(tallyOfId(log, "power/cpu").integral, 18.0);
        QCOMPARE(tallyOfId(log, "power/dram").integral, 2.0);
        QVERIFY(tallyOfId(log, "power/system").isEmpty());
    }

    void intelGpuTopIsReadInAllItsForms_data()
    {
        QTest::addColumn<QByteArray>("text");
        QTest::newRow("CSV") << QByteArray(
            "Freq MHz req,Freq MHz act,RC6 %,Power W gpu,Power W pkg,RCS %,RCS se,VCS %\n"
            "900,850,99,4.5,12,30,80,60\n");
        QTest::newRow("text") << QByteArray(
            " Freq MHz RC6     Power W     RCS/0       VCS/0\n req  act   %   gpu   pkg    %  se  wa    %  se  wa\n"
            " 900  850  99  4.50 12.00 30.00  80   0 60.00   0   0\n");
        QTest::newRow("JSON") << QByteArray(R"([
{
	"period": {"duration": 2000.0},
	"rc6": {
		"value": 99.0
	},
	"power": {"GPU": 4.5, "Package": 12.0},
	"engines": {"Render/3D/0": {"busy": 30.0, "sema": 80.0}, "Video/0": {"busy": 60.0}}
},
)");
    }

    void intelGpuTopIsReadInAllItsForms()
    {
        QFETCH(const QByteArray, text);
        const Imported log = importText(text, {.interval = 2s});
        QCOMPARE(tallyOfId(log, "power/gpu").integral, 9.0);
        QCOMPARE(tallyOfId(log, "power/cpu").integral, 24.0);
        QCOMPARE(tallyOfId(log, "gpu/load").max, 60.0);
    }

    void codeCarbonsCheckpointsCountFromTheirRunsStart()
    {
        const Imported log = importText("timestamp,run_id,duration,emissions,cpu_power,cpu_energy,energy_consumed\n"
                                        "2026-06-15T10:00:10,a,10,0,36,0.0001,0.0001\n"
                                        "2026-06-15T10:00:30,a,30,0,500,0.0005,0.0005\n"
                                        "2026-06-15T11:00:00,b,10,0,72,0.0002,0.0002\n");
        COMPARE_NEAR(tallyOfId(log, "power/cpu").integral, 2520, 1e-6);
        COMPARE_NEAR(tallyOfId(log, "codecarbon/cpu-power").integral, 2520, 1e-6);
        QCOMPARE(tallyOfId(log, "power/cpu").covered, 40s);
    }

    void powerJoularAndPyJoulesLoseOnlyTheRowOfAWrap()
    {
        const Imported joular =
            importText("Date,CPU Utilization,Total Power,CPU Power,GPU Power\n2026- 6- 1 9: 0: 1. 5,0.25,20,20,0\n"
                       "2026- 6- 1 9: 0: 2. 5,0.25,-262000,-262000,0\n2026- 6- 1 9: 0: 3. 505,0.25,30,30,0\n");
        QCOMPARE(tallyOfId(joular, "power/cpu").integral, 65.0);
        QCOMPARE(tallyOfId(joular, "powerjoular/total-power").min, 20.0);
        QCOMPARE(tallyOfId(joular, "cpu/load").max, 25.0);

        const QByteArray rows = "\n1776000000.5;a;2;5000000\n1776000030;b;1;-262000000000\n1776000060;c;0.5;1000000\n";
        const Tally energy = tallyOfId(importText("timestamp;tag;duration;package_0" + rows), "power/cpu");
        QCOMPARE(energy.integral, 6.0);
        QCOMPARE(energy.covered, 2500ms);
        VERIFY_CONTAINS(refusalOfText("timestamp;tag;duration;nvidia_gpu_0" + rows), "--unit 'nvidia_gpu_0=mJ'");
    }

    void homeAssistantsEntitiesTakeUnits()
    {
        const Imported log = importText(
            "entity_id,state,last_changed\nsensor.p,100,2026-02-16T07:00:00Z\nsensor.p,0,2026-02-16T08:00:00Z\n"
            "sensor.e,12.5,2026-02-16T07:00:00Z\nsensor.e,12.6,2026-02-16T08:00:00Z\n",
            {.columns = {{"sensor.p", {"W"}}, {"sensor.e", {"kWh"}}}});
        COMPARE_NEAR(tallyOfId(log, "home-assistant/sensor-p").integral, 360'000, 1e-6);
        COMPARE_NEAR(tallyOfId(log, "home-assistant/sensor-e").integral, 360'000, 1e-6);
    }

    void hwinfosFooterOutlivesBlanksAndAnAddedColumn()
    {
        const QByteArray clean = "Date,Time,CPU Package Power [W],Tcas [T],Total DL "
                                 "[MB]\n17.3.2026,19:5:1.250,40,16,1\n17.3.2026,19:5:3.250,50,16,2\n"
                                 ",,CPU [#0]: Example 9: Enhanced,Memory Timings,Network: Maker Co., Ltd. Card\n";
        const QByteArray spaced = QByteArray(clean).replace(",", ", ").replace(",  ", ", ");
        const QByteArray wider =
            QByteArray(clean).replace("[MB]\n", "[MB],Note\n").replace(",1\n", ",1,7\n").replace(",2\n", ",2,7\n");
        for (const QByteArray& text : {clean, spaced, wider}) {
            const Imported log = importText(text);
            QCOMPARE(log.saved.session.catalogue().machine.cpu, "Example 9");
            QCOMPARE(counterOfId(log, "hwinfo/tcas").group.english(), "Memory Timings");
        }
    }

    void aLongLineOfCapFrameXIsNamedForWhatItIs()
    {
        VERIFY_CONTAINS(refusalOfText("{\"Hash\":\"0\",\"Runs\":[" + QByteArray("1.5,").repeated(400'000) + "1]}"),
                        "CapFrameX");
    }
};

const bool hasMonitorLogsTest = registerTest<MonitorLogsTest>();

} // namespace countertop::test

#include "MonitorLogsTest.moc"
