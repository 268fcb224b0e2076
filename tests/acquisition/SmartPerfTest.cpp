#include "acquisition/stream/Dialect.h"
#include "acquisition/stream/StreamDecoder.h"
#include "tests/support/SharedTable.h"
#include "tests/support/TestMain.h"
#include "tests/support/Times.h"

namespace countertop::test {
namespace {

constexpr qint64 daemonEpoch = 1'710'916'175'201;

/// A round as release 5 prints it. `values` are words such as "fps=60".
QByteArray printedRound(qint64 milliseconds, const QByteArray& values)
{
    QByteArray text = "\norder:0 timestamp=" + QByteArray::number(daemonEpoch + milliseconds) + '\n';
    int order = 0;
    for (const QByteArray& value : values.split(' '))
        text += "order:" + QByteArray::number(++order) + ' ' + value + '\n';
    return text + '\n';
}

/// Listens to a command as a connection does, at times that the test chooses.
class DaemonListener {
public:
    explicit DaemonListener(std::string_view command = "SP_daemon")
        : m_dialect(std::move(makeDialects(command).front()))
    {
    }

    void hear(const QByteArray& output, Duration after = 1s, const QByteArray& errors = {})
    {
        m_dialect->read(output.toStdString(), errors.toStdString(), at(m_now += after));
        take();
    }

    Dialect::Ending end()
    {
        Dialect::Ending ending = m_dialect->endRun();
        take();
        return ending;
    }

    /// Such as "0-1000:61 1000-2000:30", in milliseconds from the stream's start.
    QString operator[](const std::string& key) const { return m_samples.value("smartperf/" + key).join(' '); }
    QString warnings() const { return m_warnings.join('\n'); }
    bool isRecognised() const { return m_dialect->isRecognised(); }
    std::size_t counterCount() const { return m_decoder.offer().counters.size(); }

private:
    void take()
    {
        m_decoder.push(m_dialect->takeStream());
        while (const StreamMessage* message = m_decoder.next()) {
            for (const Record& record : message->records) {
                const auto [span, value] = record.sample;
                m_samples[m_decoder.offer().counters[position(record.counter)].value_or(Counter()).id.text()]
                    << QString("%1-%2:%3")
                           .arg(span.begin.time_since_epoch() / 1ms)
                           .arg(span.end.time_since_epoch() / 1ms)
                           .arg(value, 0, 'g', 12);
            }
        }
        for (const auto& warnings : {m_dialect->takeWarnings(), m_decoder.takeWarnings()}) {
            for (const StreamWarning& warning : warnings)
                m_warnings << QString::fromStdString(warning.text.english());
        }
    }

    std::unique_ptr<Dialect> m_dialect;
    StreamDecoder m_decoder;
    Duration m_now{};
    QMap<std::string, QStringList> m_samples;
    QStringList m_warnings;
};

QByteArray windowWithDraws(int draws)
{
    return "1_" + QByteArray::number(draws) + "_3_4_5_6_7_8_9_10_11_12;";
}

} // namespace

class SmartPerfTest : public QObject {
    Q_OBJECT

private slots:
    void givesBaseUnits_data()
    {
        QTest::addColumn<QByteArray>("values");
        QTest::addColumn<QString>("key");
        QTest::addColumn<QString>("expected");
        const auto row = [](const char* values, const char* key, const char* expected) {
            QTest::addRow("%s from %s", key, values) << QByteArray(values) << key << expected;
        };
        row("gpuFrequency=279000000", "gpuFrequency", "279000000");
        row("gpuFrequency=0", "gpuFrequency", "");
        row("gpuload=61.000000", "gpuLoad", "61");
        row("gpuLoad=0.000000", "gpuLoad", "0");
        row("cpu11Frequency=418000", "cpu11Frequency", "418000000");
        row("cpu0Usage=0.000000 cpu0idleUsage=100.000000", "cpu0Usage", "0");
        row("cpu0Usage=0.000000 cpu0idleUsage=0.000000", "cpu0Usage", "");
        row("currentNow=-500 voltageNow=4200000", "currentNow", "-0.5");
        row("currentNow=-500 voltageNow=4200000", "power", "2.1");
        row("currentNow=500000 voltageNow=4200000", "power", "");
        row("currentNow=500 voltageNow=0", "power", "");
        row("fps=NA", "fps", "");
        row("fps=nan", "fps", "");
        row("fpsJitters=8289583;;881659966;;108846354", "longestFrame", "0.881659966");
        row("soc_thermal=49.624000", "soc_thermal", "49.624");
        row("memAvailable=6354252", "memAvailable", "6506754048");
        row("novelty=7", "novelty", "7");
        row("gpuCounterData=1_2_3_4_6000000000_4294967295_7_8_9_10_11_12;", "memoryReadBandwidth", "4294967295");
    }

    void givesBaseUnits()
    {
        QFETCH(const QByteArray, values);
        QFETCH(const QString, key);
        QFETCH(const QString, expected);
        DaemonListener daemon;
        daemon.hear(printedRound(0, "fps=1"));
        daemon.hear(printedRound(1000, values));
        QCOMPARE(daemon[key.toStdString()], expected.isEmpty() ? "" : "0-1000:" + expected);
    }

    void readsRealtimeRecordsInTheDaemonsOrder()
    {
        const QList<SharedRow> expected = sharedTable("smartperf/window-expected.tsv");
        if (expected.isEmpty())
            QSKIP("The daemon's windows are not in ../shared/data/smartperf.");
        for (const SharedRow& text : sharedTable("smartperf/window-realtime.tsv")) {
            DaemonListener daemon;
            daemon.hear(printedRound(0, "gpuCounterData=" + text["gpuCounterData"].toUtf8()));
            for (const SharedRow& row : expected) {
                if (row["case"] != text["case"])
                    continue;
                const int window = row["window"].toInt();
                const QString sample =
                    QString("%1-%2:%3").arg(window * 1000).arg(window * 1000 + 1000).arg(row["sp_daemon"]);
                QCOMPARE(daemon[row["field"].toStdString()].split(' ').value(window),
                         row["sp_daemon"] == "-" ? "" : sample);
            }
        }
    }

    void laysWindowsEndToEndAndLeavesGaps()
    {
        DaemonListener daemon;
        daemon.hear(printedRound(0, "fps=1"));
        daemon.hear(printedRound(1010, "gpuCounterData=" + windowWithDraws(10)));
        daemon.hear(printedRound(2000, "fps=1"));
        daemon.hear(printedRound(3005, "gpuCounterData=" + windowWithDraws(20) + windowWithDraws(30)));
        daemon.hear(printedRound(4000, "gpuCounterData=1_2_3;"));
        daemon.hear(printedRound(6000, "gpuCounterData=" + windowWithDraws(50) + windowWithDraws(60).chopped(2)));
        daemon.hear(printedRound(20'000, "gpuCounterData=" + windowWithDraws(70)), 14s);
        QCOMPARE(daemon["drawCalls"], "10-1010:10 1010-2010:20 2010-3010:30 4010-5010:50 19000-20000:70");
        QCOMPARE(daemon.warnings().count("not twelve whole numbers"), 1);
    }

    void readsRelease6InAnyPieces()
    {
        DaemonListener daemon;
        for (const int second : {0, 1, 2}) {
            const QByteArray round =
                "\r\norder:0 currentNow=250\r\norder:1 timestamp=" + QByteArray::number(daemonEpoch + second * 1000LL) +
                "\r\norder:2 voltageNow=4000000\r\n";
            for (const char byte : round)
                daemon.hear({}, 1ms, QByteArray(1, byte));
            daemon.hear({}, 900ms);
        }
        // No line of a next round has had to close the last.
        QCOMPARE(daemon["power"], "0-1000:1 1000-2000:1");
        daemon.hear("command exec finished!\r\n");
        QCOMPARE(daemon.end().type, Dialect::Ending::Type::Finished);
        QCOMPARE(daemon.warnings(), "");
    }

    void aStepOfTheDevicesClockIsNoTime()
    {
        DaemonListener daemon;
        for (const qint64 stated : {0, 1000, 3'602'000, 3'603'000, -50'000, -49'000})
            daemon.hear(printedRound(stated, "fps=60"));
        QCOMPARE(daemon["fps"], "0-1000:60 1000-2000:60 2000-3000:60 3000-4000:60 4000-5000:60");
        VERIFY_CONTAINS(daemon.warnings(), "clock has been set");
    }

    void aRestartLeavesAGapAndAReplayAddsNothing()
    {
        using enum Dialect::Ending::Type;
        DaemonListener daemon;
        daemon.hear(printedRound(0, "fps=10") + printedRound(1000, "fps=20") + "\norder:0 timestamp=17");
        QCOMPARE(daemon.end().type, BrokenOff);
        for (const Dialect::Ending::Type ending : {Finished, Replayed}) {
            daemon.hear(printedRound(3500, "fps=30") + "command exec finished!\n", 2s);
            QCOMPARE(daemon.end().type, ending);
        }
        QCOMPARE(daemon["fps"], "0-1000:10 1000-2000:20 3500-4500:30");
    }

    void tellsWhyTheDaemonDeclines()
    {
        for (const auto& [words, remedy] : {std::pair("Not a development mode state\n", "turn on developer mode"),
                                            std::pair("SP_daemon:invalid parameter -- 'x'\nUsage: …\n", "--help"),
                                            std::pair("command exec finished!\n", "-N 3600")}) {
            DaemonListener daemon;
            daemon.hear(words);
            const Dialect::Ending ending = daemon.end();
            QCOMPARE(ending.type, Dialect::Ending::Type::Declined);
            VERIFY_CONTAINS(QString::fromStdString(ending.why.english()), remedy);
        }
        DaemonListener other;
        other.hear("Welcome\norder: none\n{\"countertop\": 1}\n");
        QVERIFY(!other.isRecognised());
    }

    void missesThePlugIn()
    {
        DaemonListener daemon("hdc shell 'SP_daemon -N 9 -f -gc'");
        for (qint64 second = 0; second < 6; ++second)
            daemon.hear(printedRound(second * 1000, "fps=60"));
        QCOMPARE(daemon.counterCount(), 13U);
        QCOMPARE(daemon.warnings().count("plug-in"), 1);
    }
};

const bool hasSmartPerfTest = registerTest<SmartPerfTest>();

} // namespace countertop::test

#include "SmartPerfTest.moc"
