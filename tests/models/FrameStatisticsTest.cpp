#include "models/analysis/Report.h"
#include "tests/support/Logs.h"

namespace countertop::test {
namespace {

/// 2000 frames of 5 to 15 ms, with a stutter in every fiftieth, at 50 W.
Imported stutteringGame()
{
    QByteArray text = "Application,TimeInSeconds,MsBetweenPresents,GPUPower\n";
    double now = 0;
    for (int i = 1; i <= 2000; ++i) {
        const double milliseconds = 5 + (i * 37 % 101) / 10.0 + (i % 50 == 0 ? 40 + i / 100.0 : 0);
        now += milliseconds / 1000;
        text += "game," + QByteArray::number(now, 'f', 3) + ',' + QByteArray::number(milliseconds, 'f', 2) + ",50\n";
    }
    return importText(text);
}

QJsonObject framesInReport(const Imported& log, TimeRange range = allTime)
{
    const Session& session = log.saved.session;
    return Report(session, session.catalogue().all(), range).json().value("frames").toArray().at(0).toObject();
}

} // namespace

class FrameStatisticsTest : public QObject {
    Q_OBJECT

private slots:
    /// NumPy gave the values: quantile(method="median_unbiased"), cumsum and sort.
    void followsTheToolsDefinitions_data()
    {
        QTest::addColumn<double>("expected");
        QTest::newRow("frames") << 2000.0;
        QTest::newRow("average_fps") << 90.84673701232337;
        QTest::newRow("low_1_percent_fps average") << 15.262515262515263;
        QTest::newRow("low_1_percent_fps integral") << 14.534883720930232;
        QTest::newRow("low_1_percent_fps percentile") << 16.58411477559476;
        QTest::newRow("low_1_percent_fps mangohud") << 16.55629139072848;
        QTest::newRow("low_0_1_percent_fps average") << 14.025245441795231;
        QTest::newRow("low_0_1_percent_fps integral") << 13.927576601671309;
        QTest::newRow("low_0_1_percent_fps percentile") << 14.19181249629018;
        QTest::newRow("low_0_1_percent_fps mangohud") << 14.124293785310734;
        QTest::newRow("frame_time_s p50") << 0.0101;
        QTest::newRow("frame_time_s p95") << 0.0147;
        QTest::newRow("frame_time_s p99") << 0.060299;
        QTest::newRow("frame_time_s p99_9") << 0.07046633333333334;
        QTest::newRow("frame_time_s max") << 0.0718;
        QTest::newRow("joules_per_frame power/gpu") << 0.5503775;
    }

    void followsTheToolsDefinitions()
    {
        QFETCH(const double, expected);
        static const QJsonObject frames = framesInReport(stutteringGame());
        QJsonValue value = frames;
        for (const QString& key : QString(QTest::currentDataTag()).split(' '))
            value = value.toObject().value(key);
        COMPARE_NEAR(value.toDouble(), expected, 1e-9 * expected);
    }

    void dividesOnlyJoulesAndFramesOfTheSameTime()
    {
        const Imported log = importText("Application,TimeInSeconds,MsBetweenPresents,GPUPower\n"
                                        "game,0.1,100,NA\ngame,0.11,10,30\ngame,0.12,10,50\n");
        COMPARE_NEAR(framesInReport(log).value("joules_per_frame")["power/gpu"].toDouble(), 0.4, 1e-9);
        const Timestamp start = log.saved.session.range().begin;
        QCOMPARE(framesInReport(log, {start + 100ms, start + 115ms}).value("frames").toInt(), 1);
    }

    void saysThatFramesWereSampled()
    {
        const Imported log = importText("fps,frametime,gpu_power,elapsed\n100,10,75,100000000\n50,20,75,200000000\n");
        const QJsonObject frames = framesInReport(log);
        QCOMPARE(frames.value("sampled"), true);
        QCOMPARE(frames.value("average_fps").toDouble(), 1000 / 15.0);
        QCOMPARE(frames.value("joules_per_frame")["power/gpu"].toDouble(), 1.0);
        VERIFY_CONTAINS(Report(log.saved.session, log.saved.session.catalogue().all(), allTime).text(), "2 sampled");
    }
};

const bool hasFrameStatisticsTest = registerTest<FrameStatisticsTest>();

} // namespace countertop::test

#include "FrameStatisticsTest.moc"
