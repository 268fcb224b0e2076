#include "tests/support/Logs.h"

namespace countertop::test {

/// Small logs in each tool's format, made up after its writer or its real files.
class LogFormatsTest : public QObject {
    Q_OBJECT

private slots:
    void readsAfterburnerInAnyLanguageButNotWithItsColumnsMoved()
    {
        const QByteArray title = "00, 30-01-2025 11:53:47, Hardware monitoring log v1.6\n";
        const Imported log =
            importText(title + "02, 30-01-2025 11:53:47, Нагрев\n03, 30-01-2025 11:53:47, 0, °C, 0, 100\n"
                               "80, 30-01-2025 11:53:48, 60\n80, 30-01-2025 11:53:49, 62\n");
        QCOMPARE(tallyOfId(log, "afterburner/нагрев").knownMean(), 61.0);
        VERIFY_CONTAINS(refusalOfText(title + "GPU usage, 30-01-2025 11:53:47, 02\n0, 30-01-2025 11:53:47, 03\n"
                                              "60, 30-01-2025 11:53:48, 80\n62, 30-01-2025 11:53:49, 80\n"),
                        "no longer begin");
    }

    void countsAnIntegratedGpuOnceHoweverItsIdsAreSpelled()
    {
        const Imported log =
            importText(",/Gpu Intel/0X A7A1/Power/0,/Gpu Intel Integrated/Ven 8086%26Dev A7A1/Power/0\n"
                       "Time,GPU Package,GPU Power\n02/25/2026 09:31:42,6,1\n02/25/2026 09:31:43,6,1\n");
        QCOMPARE(tallyOfId(log, "power/gpu").integral, 2.0);
    }

    void hwinfo()
    {
        const QByteArray header = "Date,Time,\"CPU Package Power [W]\",\"PL1 Power Limit [W]\",\"Read Total [MB]\","
                                  "\"Core Thermal Throttling [Yes/No]\",\"GPU ASIC Power [W]\",\"GPU ASIC Power [W]\",";
        const QByteArray text = header +
                                "\n"
                                "31.1.2025,23:59:57.0,10.0,45.0,100,No,9.0,100.0,\n"
                                "31.1.2025,23:59:59.0,20.0,45.0,101,Yes,9.0,100.0,\n"
                                "1.2.2025,0:0:1.0,30.0,45.0,103,No,9.0,100.0,1500,\n"
                                "1.2.2025,0:0:3.0,40.0,45.0,103,No,9.0,100.0,1600,\n" +
                                header +
                                "\"GPU Clock [MHz]\",\n"
                                ",,CPU [#0]: Ryzen,CPU [#0]: Ryzen,Drive: Disk [C:, D:],CPU [#0]: Ryzen,"
                                "GPU [#0]: AMD Radeon Graphics: ,GPU [#1]: AMD Radeon RX 6800: ,"
                                "GPU [#1]: AMD Radeon RX 6800: ,\n";
        const Imported log = importText(text);
        QCOMPARE(notesOfLog(log), "");
        QCOMPARE(tallyOfId(log, "power/cpu").integral, 200.0);
        QCOMPARE(tallyOfId(log, "power/gpu").integral, 800.0);
        QVERIFY(!counterOfId(log, "hwinfo/pl1-power-limit").total());
        QCOMPARE(tallyOfId(log, "hwinfo/read-total").integral, 3.0 * 1024 * 1024);
        QCOMPARE(counterOfId(log, "hwinfo/read-total").group.english(), "Drive: Disk [C:, D:]");
        QCOMPARE(counterOfId(log, "hwinfo/core-thermal-throttling").role, Role::Throttle);
        QCOMPARE(tallyOfId(log, "hwinfo/gpu-clock").min, 1.5e9);
        QCOMPARE(log.saved.session.catalogue().machine.cpu, "Ryzen");
    }

    void hwinfoInGermanWithDecimalCommas()
    {
        const Imported log = importText("Date;Time;CPU-Gesamt-Leistungsaufnahme [W];Drosselung [Yes/No];\r\n"
                                        "2.3.2025;9:5:1,500;10,125;Nein;\r\n2.3.2025;9:5:2,000;20,375;Ja;\r\n");
        QCOMPARE(tallyOfId(log, "power/cpu").integral, 15.25);
        QCOMPARE(tallyOfId(log, "hwinfo/drosselung").knownMean(), 50.0);
    }

    void gpuZ()
    {
        const Imported log = importText("        Date        , GPU Clock [MHz] , Board Power Draw [W] , GPU Chip Power "
                                        "Draw [W] , GPU Load [%] ,\r\n"
                                        "2025-03-01 10:00:00 ,    300.0   ,    50.0   ,    20.0   ,   -   ,\r\n"
                                        "2025-03-01 10:00:01 ,    300.0   ,    70.0   ,    30.0   ,   9   ,\r\n");
        QCOMPARE(tallyOfId(log, "power/gpu").integral, 120.0);
        QCOMPARE(counterOfId(log, "gpu-z/gpu-chip-power-draw").containedIn, CounterId("gpu-z/board-power-draw"));
        QCOMPARE(tallyOfId(log, "gpu/load").covered, 1s);
    }

    void aRunThatEndsInACutLineOrInTotals()
    {
        const QByteArray header = "Date,GPU Clock [MHz],Board Power Draw [W],GPU Load [%]\n";
        const Imported log = importText(header + "2025-03-01 10:00:00,300,150,1\n2025-03-01 10:00:01,300,150\n" +
                                        "2025-03-01 10:00:02,300,150,1\n2025-03-01 10:00:03,300,1\n" + header +
                                        "2025-03-01 11:00:00,300,150,1\n2025-03-01 11:00:01,300,150,1\n");
        QCOMPARE(tallyOfId(log, "power/gpu").integral, 750.0);
        VERIFY_CONTAINS(notesOfLog(log), "Line 5: Skipped, as it is cut short");
        const Imported frames =
            importText("Application,TimeInSeconds,MsBetweenPresents\ngame,0.01,10\ngame,0.02,10\nTotal,0.03,20\n");
        QCOMPARE(frames.saved.session.range().length(), 20ms);
    }

    void libreHardwareMonitor()
    {
        const Imported log = importText(",/amdcpu/0/power/0,/amdcpu/0/load/0,/ram/data/0,/gpu-nvidia/0/power/0\n"
                                        "Time,\"Package\",\"CPU Total\",\"Memory Used\",\"GPU Package\"\n"
                                        "02/05/2026 09:00:00,30,12.5,1.5,\n02/05/2026 09:00:05,40,12.5,1.5,100\n");
        QCOMPARE(notesOfLog(log), "");
        QCOMPARE(log.saved.session.start().wallTime.time_since_epoch() / 1s,
                 QDateTime(QDate(2026, 2, 5), QTime(8, 59, 55)).toSecsSinceEpoch());
        QCOMPARE(tallyOfId(log, "power/cpu").integral, 350.0);
        QCOMPARE(tallyOfId(log, "power/gpu").integral, 500.0);
        QCOMPARE(tallyOfId(log, "cpu/load").max, 12.5);
        QCOMPARE(tallyOfId(log, "lhm/ram/data/0").max, 1.5 * 1024 * 1024 * 1024);
    }

    void afterburnerStatesThePowersUnit()
    {
        const QByteArray text = "00, 01-02-2025 10:00:00, Hardware monitoring log v1.6\n"
                                "01, 01-02-2025 10:00:00, GeForce\n"
                                "02, 01-02-2025 10:00:00, Power   ,Framerate   \n"
                                "03, 01-02-2025 10:00:00, Power   ,W   ,0.000,300.000,10\n"
                                "03, 01-02-2025 10:00:00, 1       ,FPS ,0.000,200.000,10\n"
                                "80, 01-02-2025 10:00:01, 80.000  ,N/A\n"
                                "80, 01-02-2025 10:00:02, 90.000  ,60.000\n";
        const Imported log = importText(text);
        QCOMPARE(notesOfLog(log), "");
        QCOMPARE(tallyOfId(log, "power/gpu").integral, 170.0);
        QCOMPARE(tallyOfId(log, "afterburner/framerate").integral, 60.0);
        const Imported inPercent = importText(QByteArray(text).replace(",W ", ",% "));
        QVERIFY(tallyOfId(inPercent, "power/gpu").isEmpty());
        QCOMPARE(counterOfId(inPercent, "afterburner/power").unit, Unit::Percent);
    }

    void powerGadgetCountsFromItsStart()
    {
        const Imported log = importText("System Time,RDTSC,Elapsed Time (sec),Processor Power_0(Watt),"
                                        "Cumulative Processor Energy_0(Joules),Cumulative Processor Energy_0(mWh)\n"
                                        "10:00:00:500,1,0.500,7.200,3.600,1.000\n"
                                        "10:00:01:500,2,1.500,7.200,10.800,3.000\n"
                                        "10:00:02:500,3,2.500,3.600,14.400,4.000\n\nTotal Elapsed Time (sec) = 2.5\n");
        QCOMPARE(notesOfLog(log), "");
        QCOMPARE(log.saved.session.range().length(), 2500ms);
        QCOMPARE(log.dating, LogDating::TimeOfDay);
        for (const char* id :
             {"power/cpu", "power-gadget/processor-power-0", "power-gadget/cumulative-processor-energy-0"})
            QCOMPARE(tallyOfId(log, id).integral, 14.4);
    }

    void powerGadgetsHeadingsMayBeInCapitals()
    {
        const Imported log = importText("RDTSC,ELAPSED TIME (SEC),CUMULATIVE PROCESSOR ENERGY_0(JOULES),"
                                        "CUMULATIVE PROCESSOR ENERGY_0(MWH),GT FREQUENCY(MHZ)\n"
                                        "1,0.5,3.6,1.0,350\n2,1.5,10.8,3.0,99999999\n3,2.5,14.4,4.0,350\n");
        QCOMPARE(tallyOfId(log, "power-gadget/gt-frequency").knownMean(), 350e6);
        QVERIFY(!log.saved.session.catalogue().find(CounterId("power-gadget/cumulative-processor-energy-0-2")));
    }

    void nvidiaTellsGpusApartByTheirOrder()
    {
        const Imported log =
            importText("timestamp, power.draw [W], power.limit [W], utilization.gpu [%], temperature.gpu\n"
                       "2025/03/01 10:00:00.000, 100.00, 300.00, 90, 60\n"
                       "2025/03/01 10:00:00.004, 10.00, 300.00, [N/A], 30\n"
                       "2025/03/01 10:00:01.000, 100.00, 300.00, 80, 60\n"
                       "2025/03/01 10:00:01.004, 10.00, 300.00, 5, 30\n");
        QCOMPARE(tallyOfId(log, "nvidia-smi/gpu-1/power-draw").integral, 20.0);
        QCOMPARE(tallyOfId(log, "power/gpu").knownMean(), 110.0);
        QCOMPARE(counterOfId(log, "nvidia-smi/gpu-1/power-limit").limitOf, CounterId("nvidia-smi/gpu-1/power-draw"));
        QCOMPARE(counterOfId(log, "nvidia-smi/gpu-0/temperature-gpu").unit, Unit::Celsius);
    }

    void nvidiaKeepsGpusApartWhenARowIsLost()
    {
        QByteArray text = "timestamp, power.draw [W]\n";
        for (int poll = 0; poll < 60; ++poll) {
            const QByteArray time = "2025/03/01 10:00:" + QByteArray::number(poll);
            text += time + ".000, 100 W\n" + (poll == 55 ? "" : time + ".004, 10 W\n");
        }
        QCOMPARE(tallyOfId(importText(text), "nvidia-smi/gpu-1/power-draw").max, 10.0);
    }

    void nvidiaInWholeMinutesIsOneGpu()
    {
        const Imported log = importText("timestamp, power.draw [W]\n" + QByteArray("3/13/2025 3:33,5\n").repeated(3) +
                                        QByteArray("3/13/2025 3:34,5\n").repeated(3));
        QCOMPARE(tallyOfId(log, "power/gpu").integral, 600.0);
        QCOMPARE(tallyOfId(log, "power/gpu").knownMean(), 5.0);
    }

    void nvidiaWithoutAHeader()
    {
        const Imported log = importText("2025/03/01 10:00:00.000, 19.50 W\n2025/03/01 10:00:01.000, 20.50 W\n");
        QCOMPARE(tallyOfId(log, "log/column-2").integral, 40.0);
        QCOMPARE(counterOfId(log, "log/column-2").unit, Unit::Watt);
    }

    void presentMon_data()
    {
        QTest::addColumn<QByteArray>("headings");
        QTest::addColumn<QByteArray>("times");
        QTest::newRow("seconds") << QByteArray("TimeInSeconds,MsBetweenPresents") << QByteArray("0.01 0.03 0.04 0.08");
        QTest::newRow("called seconds") << QByteArray("TimeInSeconds,MsBetweenPresents") << QByteArray("10 30 40 80");
        QTest::newRow("ticks of 2 MHz") << QByteArray("TimeInQPC,MsBetweenPresents")
                                        << QByteArray("520000 560000 580000 660000");
        QTest::newRow("starts") << QByteArray("CPUStartTime,FrameTime") << QByteArray("0 10 0 30");
    }

    void presentMon()
    {
        QFETCH(const QByteArray, headings);
        QFETCH(const QByteArray, times);
        const QByteArrayList at = times.split(' ');
        const Imported log =
            importText("Application,ProcessID,SwapChainAddress," + headings + ",GPUPower\ngame.exe,7,0x1," + at[0] +
                       ",10,100\ngame.exe,7,0x1," + at[1] + ",20,100\ndwm.exe,8,0x2," + at[2] +
                       ",40,100\ngame.exe,7,0x1," + at[3] + ",50,100\n");
        QCOMPARE(log.saved.session.range().length(), 80ms);
        QCOMPARE(tallyOfId(log, "presentmon/game-exe/frames").integral, 3.0);
        QCOMPARE(tallyOfId(log, "presentmon/dwm-exe/frames").knownMean(), 25.0);
        // Each process's rows repeat the one sensor.
        QCOMPARE(tallyOfId(log, "power/gpu").integral, 8.0);
    }

    void aFrameThatWasNeverShownIsAGapAmongBothDecimalMarks()
    {
        const Imported log = importText("Application;ProcessID;TimeInSeconds;MsBetweenPresents;MsBetweenDisplayChange\n"
                                        "game.exe;7;0.01;10.0;16,5\ngame.exe;7;0.02;10.0;0,0000\n"
                                        "game.exe;7;0.03;10.0;16,5\n");
        QCOMPARE(tallyOfId(log, "presentmon/game-exe/msbetweendisplaychange").knownMean(), 0.0165);
    }

    void mangoHudLogsEveryFrameOrSome()
    {
        const QByteArray head = "v1\nv0.8.1\n-----SYSTEM INFO-----\nos,cpu,gpu,ram\nArch,Ryzen,Radeon RX 6800,1\n"
                                "-----FRAME METRICS-----\nfps,frametime,gpu_power,elapsed\n";
        const Imported every = importText(head + "100,10,50,10000000\n50,20,50,30000000\n100,10,50,40000000\n", {}, 99,
                                          "game_2025-03-01_10-00-00.csv");
        QCOMPARE(notesOfLog(every), "");
        QCOMPARE(tallyOfId(every, "mangohud/frames").integral, 3.0);
        QCOMPARE(every.saved.session.start().wallTime.time_since_epoch() / 1s,
                 QDateTime(QDate(2025, 3, 1), QTime(10, 0)).toSecsSinceEpoch());

        const QByteArray rows = "100,10,50,100000000\n50,20,50,200000000\n100,10,50,300000000\n";
        const Imported some = importText(head + rows + "100,10,50,4000");
        QCOMPARE(tallyOfId(some, "mangohud/frames").integral, 25.0);
        QCOMPARE(tallyOfId(some, "power/gpu").integral, 15.0);
        VERIFY_CONTAINS(notesOfLog(some), "cut short");
        const Imported early = importText(head + QByteArray(rows).replace("0,50,", "0000,50,"));
        QCOMPARE(tallyOfId(early, "mangohud/frametime").max, 0.02);
    }

    void ownCsv()
    {
        const Imported log = importText("time_s,duration_s,power/cpu [W],perf/cycles [count/s],a/b [W],a/b/cap [W],"
                                        "'=x [%],simulated [flag]\n0,0.5,10,100,1,9,1,1\n0.5,2,,50,1,9,1,1\n");
        QCOMPARE(log.saved.session.range().length(), 2500ms);
        QCOMPARE(counterOfId(log, "power/cpu").kind, Kind::Amount);
        QCOMPARE(tallyOfId(log, "power/cpu").integral, 5.0);
        QCOMPARE(tallyOfId(log, "perf/cycles").integral, 150.0);
        QCOMPARE(counterOfId(log, "a/b/cap").limitOf, CounterId("a/b"));
        QCOMPARE(tallyOfId(log, "=x").samples, 2);
        QVERIFY(log.saved.session.catalogue().isSimulated());
    }
};

const bool hasLogFormatsTest = registerTest<LogFormatsTest>();

} // namespace countertop::test

#include "LogFormatsTest.moc"
