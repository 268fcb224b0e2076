#include "models/import/Merge.h"
#include "tests/support/FakeRoot.h"
#include "tests/support/Logs.h"
#include "tests/support/Sessions.h"

namespace countertop::test {
namespace {

/// One watt at each of these seconds, so that joules are the time covered. "h" repeats the header.
QByteArray wattAtTimes(const QByteArray& times)
{
    QByteArray text = "time_s,cpu power [W]\n";
    for (const QByteArray& time : times.split(' '))
        text += time == "h" ? "time_s,cpu power [W]\n" : time + ",1\n";
    return text;
}

QByteArray longCountingLog(int rows)
{
    QByteArray text = "time_ms,cpu power [W],rare\n";
    for (int row = 1; row <= rows; ++row)
        text += QByteArray::number(row * 10) + ',' + QByteArray::number(row) + (row % 100 == 0 ? ",1\n" : ",\n");
    return text;
}

MergedFile datedWatts(const QByteArray& heading, int firstSecond, const QByteArray& day = "2025-03-01 ")
{
    QByteArray text = "Time," + heading + '\n';
    for (int second = firstSecond; second < firstSecond + 4; ++second)
        text += day + "12:00:" + QByteArray::number(second) + ",10\n";
    return {heading + ".csv", importText(text)};
}

} // namespace

/// Which time a log's rows cover, in one file and in several.
class LogTimelineTest : public QObject {
    Q_OBJECT

private slots:
    void coversOnlyWhatWasLogged_data()
    {
        QTest::addColumn<QByteArray>("times");
        QTest::addColumn<double>("joules");
        QTest::addColumn<int>("runs");
        const auto row = [](const char* name, const QByteArray& times, double joules, int runs) {
            QTest::newRow(name) << times << joules << runs;
        };
        row("the first row has the usual interval", "10 12 14 16", 8, 0);
        row("a stall is no pause", "1 2 3 5 6 7", 7, 0);
        row("a pause", "1 2 3 100 101 102", 6, 2);
        row("a pause after the first row", "1 100 101 102", 4, 2);
        row("lone rows after pauses", "1 2 3 100 200", 5, 3);
        row("a header alone", "1 2 3 h 4 5 6", 6, 0);
        row("a short pause with a header", "1 2 3 h 6 7 8", 6, 2);
        row("a longer interval", "1 2 3 13 23 33 43", 43, 0);
        row("a shorter interval", "10 20 30 31 32 33", 33, 0);
        row("a pause and another interval", "1 2 3 4 5 6 h 500 505 510", 21, 2);
        row("time starts again", "1 2 3 1 2 3", 6, 2);
        row("whole seconds at 4 Hz", "1 1 2 2 2 2 3 3 3 3 4 4 4 4 5", 3.75, 0);
    }

    void coversOnlyWhatWasLogged()
    {
        QFETCH(const QByteArray, times);
        QFETCH(const double, joules);
        QFETCH(const int, runs);
        const Imported log = importText(wattAtTimes(times));
        QCOMPARE(tallyOfId(log, "power/cpu").integral, joules);
        QCOMPARE(tallyOfId(log, "power/cpu").samples, times.split(' ').size() - times.count('h'));
        QCOMPARE(std::ranges::count_if(log.saved.session.markers(), &Marker::isRange), runs);
    }

    void aMeterCountsOnThroughAPause()
    {
        const Imported log = importText("time_s,Cumulative energy [J]\n1,10\n2,12\n3,15\n90,500\n91,501\n92,0\n93,4\n");
        QCOMPARE(tallyOfId(log, "log/cumulative-energy").integral, 495.0);
        QCOMPARE(tallyOfId(log, "log/cumulative-energy").covered, 91s);
    }

    void zerosFeedNoHeadline()
    {
        const Imported log = importText("time_s,cpu power [W],gpu power [W]\n1,0,0\n2,0,3\n");
        QVERIFY(tallyOfId(log, "power/cpu").isEmpty());
        QCOMPARE(tallyOfId(log, "log/cpu-power").samples, 2);
        QCOMPARE(tallyOfId(log, "power/gpu").covered, 2s);
        VERIFY_CONTAINS(notesOfLog(log), "no headline: cpu power [W]");
    }

    void anAssumedIntervalStandsBesideEveryJoule()
    {
        const QByteArray text = "index, power.draw [W]\n0, 10 W\n0, 20 W\n";
        VERIFY_CONTAINS(counterOfId(importText(text), "power/gpu").caveat.value_or(Phrase()).english().c_str(),
                        "--interval");
        const Imported told = importText(text, {.interval = 2s});
        QVERIFY(!counterOfId(told, "power/gpu").caveat);
        QCOMPARE(tallyOfId(told, "power/gpu").integral, 60.0);
    }

    void savesALongLogAsItIs()
    {
        const Imported log = importText(longCountingLog(10'000));
        COMPARE_NEAR(tallyOfId(log, "power/cpu").integral, 0.01 * 10'000 * 10'001 / 2, 1e-3);
        const QTemporaryDir folder;
        log.save(folder.filePath("log.ctop"), Overwrite::No);
        const Imported saved = importFile(folder.filePath("log.ctop"));
        QCOMPARE(figuresOfLog(saved), figuresOfLog(log));
        QCOMPARE(samplesOf(saved.saved.session, CounterIndex{1}), samplesOf(log.saved.session, CounterIndex{1}));
        QCOMPARE(saved.saved.session.damagedBlocks(), 0);
    }

    void followsAGrowingLog()
    {
        const QByteArray text = longCountingLog(3000);
        LogImport import("test.log", {});
        std::vector<Imported> snapshots;
        for (const std::string_view piece :
             {std::string_view(text.constData(), 30), {text.constData() + 30, 300}, {text.constData() + 330, 20'000}}) {
            import.feed(piece);
            if (std::optional<Imported> snapshot = import.soFar())
                snapshots.push_back(std::move(*snapshot));
        }
        import.feed(text.constData() + 20'330);
        const Imported whole = import.finish();
        QCOMPARE(figuresOfLog(whole), figuresOfLog(importText(text)));
        QCOMPARE(snapshots.size(), 2U);
        QCOMPARE(tallyOfId(snapshots[0], "power/cpu").samples, text.left(330).count('\n') - 3);
        QCOMPARE(snapshots[0].saved.session.catalogue().size(), 2U);
        QCOMPARE(whole.saved.session.catalogue()[CounterIndex{2}].id.text(), "log/rare");
    }

    void tellsProgressAndStops()
    {
        const QTemporaryDir folder;
        writeFile(folder.filePath("long.csv"), longCountingLog(60'000));
        std::vector<double> shares;
        const ImportOptions options{.progress = [&](double share) {
            shares.push_back(share);
            return false;
        }};
        QVERIFY_THROWS_EXCEPTION(ImportCancelled, importFile(folder.filePath("long.csv"), options));
        QCOMPARE(shares.size(), 1U);
        QVERIFY(shares[0] > 0 && shares[0] < 1);
    }

    void mergesByWallClock()
    {
        std::vector files{datedWatts("cpu power [W]", 10), datedWatts("gpu power [W]", 12)};
        const auto lag = [&] {
            const Imported merged = mergeFiles(files);
            return tallyOfId(merged, "power/gpu").span.begin - tallyOfId(merged, "power/cpu").span.begin;
        };
        QCOMPARE(lag(), 2s);
        QCOMPARE(mergeFiles(files).saved.session.range().length(), 6s);
        files[1].offset = -2500ms;
        QCOMPARE(lag(), -500ms);
        files[1] = datedWatts("gpu power [W]", 13, "");
        QCOMPARE(lag(), 3s);
        files[1] = {"frames.csv", importText("time_s,gpu power [W]\n7,1\n8,1\n")};
        QCOMPARE(lag(), 0s);
        VERIFY_CONTAINS(notesOfLog(mergeFiles(files)), "frames.csv has no clock");
    }

    void mergingCountsNoJouleTwice()
    {
        const Imported together =
            mergeFiles(std::vector{datedWatts("cpu power [W]", 10), datedWatts("cpu power [W]", 11)});
        QCOMPARE(tallyOfId(together, "power/cpu").integral, 40.0);
        QCOMPARE(tallyOfId(together, "2-log/cpu-power").integral, 40.0);
        const Imported apart =
            mergeFiles(std::vector{datedWatts("cpu power [W]", 30), datedWatts("cpu power [W]", 10)});
        QCOMPARE(tallyOfId(apart, "power/cpu").integral, 80.0);
        QCOMPARE(apart.saved.session.catalogue().size(), 2U);
    }
};

const bool hasLogTimelineTest = registerTest<LogTimelineTest>();

} // namespace countertop::test

#include "LogTimelineTest.moc"
