#include "models/derived/DerivedDefinition.h"
#include "models/export/Exporters.h"
#include "models/export/LiveMetrics.h"
#include "tests/support/FakeRoot.h"
#include "tests/support/OtherTools.h"
#include "tests/support/Sessions.h"
#include "tests/support/Spans.h"
#include "tests/support/TestMain.h"

#include <QBuffer>
#include <QJsonArray>
#include <QJsonDocument>
#include <QRegularExpression>

#include <bit>

namespace countertop::test {
namespace {

/// 10 W, 30 W, a gap and 20 W; a load that ends early; a counter with no sample; a marker and two crossing ranges.
Session sessionToTrace()
{
    Session session = makeSession({makeCounter("power/cpu", Kind::Amount, Unit::Joule),
                                   makeCounter("cpu/load", Kind::Level, Unit::Percent),
                                   makeCounter("silent", Kind::Level, Unit::Volt)});
    session.append({{record(0, 0s, 1s, 10), record(0, 1s, 2s, 30), record(0, 3s, 4s, 20), record(1, 0s, 1500ms, 40),
                     record(1, 1500ms, 2s, 80)}},
                   at(4s));
    session.addMarkers({{{at(500ms), "say \"go\""}, {at(1s), "first", 2s}, {at(2s), "second", 2s}}});
    return session;
}

QByteArray exported(const QString& format, const Session& session, std::optional<Duration> window = {},
                    TimeRange range = allTime)
{
    QBuffer buffer;
    buffer.open(QIODevice::WriteOnly);
    runExport(exporterNamed(format), {session, session.catalogue().all(), range, window}, buffer);
    return buffer.data();
}

/// The events as protoc reads them, by the numbers of Perfetto's schema: "track [unit]: seconds type what".
QStringList perfettoEvents(const QByteArray& trace)
{
    const auto field = [](const QString& packet, const QString& number) {
        return QRegularExpression("\n +" + number + ": \"?(.*?)\"?\n").match(packet).captured(1);
    };
    std::map<QString, QString> tracks;
    QStringList events;
    for (const QString& packet : runTool("protoc", {"--decode_raw"}, trace).split("\n}\n", Qt::SkipEmptyParts)) {
        if (!packet.startsWith("1 {") || field(packet, "10") != "1")
            return {packet};
        if (packet.contains("\n  60 {"))
            tracks[field(packet, "1")] =
                field(packet, "2") + (packet.contains(" 8 {") ? " [" + field(packet, "6") + ']' : "");
        if (!packet.contains("\n  11 {"))
            continue;
        const QString bits = field(packet, "44");
        const Duration time = Timestamp(Duration(field(packet, "8").toLongLong())) - at(0s);
        events << QString("%1: %2 %3 %4")
                      .arg(tracks[field(packet, "11")])
                      .arg(toSeconds(time))
                      .arg(QStringList{"", "begin", "end", "instant", "counter"}.value(field(packet, "9").toInt()),
                           bits.isEmpty() ? field(packet, "23")
                                          : QString::number(std::bit_cast<double>(bits.toULongLong(nullptr, 16))))
                      .trimmed();
    }
    return events;
}

QStringList linesOf(const QByteArray& text, const QString& start)
{
    return QString::fromUtf8(text).split('\n').filter(QRegularExpression('^' + start));
}

std::vector<Counter> awkwardCounters()
{
    std::vector<Counter> counters;
    for (const char* id :
         {"a\"b\\c\nd", "=cmd()", "温度", "Time (ms)", "x/count", "x/total", "x/Sum", "x/y", "x/Y", "x/y_total",
          "camelCase/perSecond", "disk/kilobytes", "covered", "serve/link/up", "gauge", "9", "\xff", "a:b"}) {
        for (const Unit unit : {Unit::Count, Unit::Second}) {
            const std::string unique = std::string(id) + (unit == Unit::Count ? "" : " ");
            counters.push_back(makeCounter(unique, Kind::Level, unit));
            counters.push_back(makeCounter(unique + '!', Kind::Amount, unit));
        }
    }
    for (int unit = 0; unit <= static_cast<int>(Unit::Ratio); ++unit)
        counters.push_back(makeCounter("unit/" + std::to_string(unit), Kind::Level, static_cast<Unit>(unit)));
    return counters;
}

Batch batchOf(std::vector<Record> records)
{
    const Timestamp end = records.back().sample.span.end;
    return {.records = std::move(records), .watched = {at(0s), end}};
}

Batch oneSampleForEach(const Catalogue& catalogue)
{
    std::vector<Record> records;
    records.reserve(catalogue.size());
    for (std::uint32_t counter = 0; counter < catalogue.size(); ++counter)
        records.push_back(record(counter, 0s, 1s, 7));
    return batchOf(records);
}

/// 10 J for 1 frame and then 30 J for 9: 4 J for each, though the mean of the two ratios is 6.7.
Session sessionWithARatio()
{
    Catalogue catalogue =
        makeCatalogue({makeCounter("e", Kind::Amount, Unit::Joule), makeCounter("f", Kind::Amount, Unit::Count)});
    catalogue.add(describeDerived(catalogue, parseDerivedDefinition("cost={e}/{f}")));
    Session session(catalogue, testStart, testStart.time);
    session.append({{record(0, 0s, 1s, 10), record(1, 0s, 1s, 1), record(0, 1s, 2s, 30), record(1, 1s, 2s, 9)}},
                   at(2s));
    return session;
}

} // namespace

class TraceExportTest : public QObject {
    Q_OBJECT

private slots:
    void perfettoStampsEachValueAtItsStartAndEndsItAtAGap()
    {
        NEED_TOOL("protoc");
        QCOMPARE(perfettoEvents(exported("perfetto", sessionToTrace())).join('\n'), R"(Markers: 0.5 instant say \"go\"
Ranges: 1 begin first
Ranges: 3 end
Ranges: 2 begin second
Ranges: 4 end
power/cpu [W]: 0 counter 10
power/cpu [W]: 1 counter 30
power/cpu [W]: 2 counter nan
power/cpu gaps: 2 begin No data
power/cpu gaps: 3 end
power/cpu [W]: 3 counter 20
power/cpu [W]: 4 counter 20
cpu/load [%]: 0 counter 40
cpu/load [%]: 1.5 counter 80
cpu/load [%]: 2 counter nan
cpu/load gaps: 2 begin No data
cpu/load gaps: 4 end)");
    }

    void bothCarrySpansAndCutThemToTheRange()
    {
        NEED_TOOL("protoc");
        Session session = sessionToTrace();
        giveSpans(session, {{"inner", 1s, 2s}, {"outer", 0s, 2s}, {"next", 2s, 4s}});
        const TimeRange range = between(0s, 3s);
        QCOMPARE(perfettoEvents(exported("perfetto", session, {}, range)).filter("main: ").join(',').remove("main: "),
                 "0 begin outer,2 end,1 begin inner,2 end,2 begin next,3 end");

        const QJsonValue thread = QJsonDocument::fromJson(exported("firefox", session, {}, range))["threads"][0];
        const QJsonValue markers = thread["markers"];
        const int last = markers["length"].toInt() - 1;
        QCOMPARE(thread["stringArray"][markers["name"][last].toInt()], "main");
        QCOMPARE(thread["stringArray"][markers["data"][last]["name"].toInt()], "next");
        QCOMPARE(markers["startTime"][last], 2000);
        QCOMPARE(markers["endTime"][last], 3000);
    }

    void perfettoGivesCrossingRangesATrackEach()
    {
        NEED_TOOL("protoc");
        QCOMPARE(runTool("protoc", {"--decode_raw"}, exported("perfetto", sessionToTrace())).count("\"Ranges\""), 2);
    }

    void perfettoCutsWindowsAndRangesToWhatIsAsked()
    {
        NEED_TOOL("protoc");
        const QStringList events = perfettoEvents(exported("perfetto", sessionToTrace(), 1s, between(1500ms, 3500ms)));
        QCOMPARE(events.filter("Ranges").join(','),
                 "Ranges: 1.5 begin first,Ranges: 3 end,Ranges: 2 begin second,Ranges: 3.5 end");
        QCOMPARE(events.filter("[W]").replaceInStrings("power/cpu [W]: ", "").join(','),
                 "1.5 counter 30,2 counter nan,3 counter 20,3.5 counter 20");
        QVERIFY(events.filter("Markers").isEmpty());
    }

    void firefoxCountsPicowattHoursSinceThePreviousSample()
    {
        const QJsonDocument profile = QJsonDocument::fromJson(exported("firefox", sessionToTrace()));
        QCOMPARE(profile["meta"]["startTime"], 1'767'225'600'000.0);
        QCOMPARE(profile["counters"].toArray().size(), 1);
        const QJsonValue power = profile["counters"][0];
        QCOMPARE(power["category"], "power");
        QCOMPARE(power["pid"], profile["threads"][power["mainThreadIndex"].toInt(-1)]["pid"]);
        QCOMPARE(power["samples"]["time"], (QJsonArray{0, 1000, 2000, 2000.001, 3000, 4000}));
        QCOMPARE(power["samples"]["length"], 6);
        // A watt-hour is 3600 J. The reader throws the first count away.
        const std::array joules{0, 10, 30, 0, 0, 20};
        for (std::size_t i = 0; i < joules.size(); ++i)
            COMPARE_NEAR(power["samples"]["count"][static_cast<int>(i)].toDouble(-1) * 1e-12 * 3600, joules.at(i),
                         1e-9);
    }

    void firefoxHasLevelsGapsAndRangesAsMarkers()
    {
        const QJsonDocument profile = QJsonDocument::fromJson(exported("firefox", sessionToTrace()));
        const QJsonValue thread = profile["threads"][0];
        const QJsonValue markers = thread["markers"];
        QStringList names;
        for (const auto& name : markers["name"].toArray())
            names << thread["stringArray"][name.toInt()].toString();
        QCOMPARE(names, (QStringList{"cpu/load", "cpu/load", "No data: power/cpu", "say \"go\"", "first", "second"}));
        QCOMPARE(markers["startTime"], (QJsonArray{0, 1500, 2000, 500, 1000, 2000}));
        QCOMPARE(markers["endTime"], (QJsonArray{1500, 2000, 3000, QJsonValue(), 3000, 4000}));
        QCOMPARE(markers["phase"], (QJsonArray{1, 1, 1, 0, 1, 1}));
        QCOMPARE(markers["length"], 6);
        QCOMPARE(markers["data"][1]["value"], 80);
        QCOMPARE(profile["meta"]["markerSchema"][2]["name"], markers["data"][1]["type"]);
    }

    void firefoxShowsSmallValuesWithTheirPrefix()
    {
        Session session = makeSession({makeCounter("current", Kind::Level, Unit::Ampere)});
        session.append({{record(0, 0s, 1s, 0.000123)}}, at(1s));
        const QJsonDocument profile = QJsonDocument::fromJson(exported("firefox", session));
        const QString shown = profile["meta"]["markerSchema"][2]["fields"][0]["key"].toString();
        QCOMPARE(profile["threads"][0]["markers"]["data"][0][shown].toString().simplified(), "123 µA");
    }

    void perfettosGapsAreToldOf()
    {
        const Session session = sessionToTrace();
        QBuffer buffer;
        buffer.open(QIODevice::WriteOnly);
        VERIFY_CONTAINS(
            runExport(exporterNamed("perfetto"), {session, session.catalogue().all(), allTime, {}}, buffer).join(' '),
            "as zero: 2.");
    }

    void aWindowChangesNoTotal()
    {
        for (const Duration window : {Duration(7ms), Duration(700ms), Duration(3500ms), Duration(1h)}) {
            const QJsonDocument profile = QJsonDocument::fromJson(exported("firefox", sessionToTrace(), window));
            double picowattHours = 0;
            for (const auto& count : profile["counters"][0]["samples"]["count"].toArray())
                picowattHours += count.toDouble();
            COMPARE_NEAR(picowattHours * 1e-12 * 3600, 60, 1e-9);
            const QString last = linesOf(exported("openmetrics", sessionToTrace(), window), "countertop_power").last();
            COMPARE_NEAR(last.section(' ', 1, 1).toDouble(), 60, 1e-9);
        }
    }

    void aWindowOfARatioIsTheRatioOfTotals()
    {
        const Session session = sessionWithARatio();
        VERIFY_CONTAINS(exported("csv", session, 2s), "\n0,2,20,5,4\n");
        VERIFY_CONTAINS(exported("firefox", session, 2s), "\"value\":4,");
        VERIFY_CONTAINS(exported("openmetrics", session, 2s),
                        "countertop_cost_joules_per_event{counter=\"cost\",host=\"bench\"} 4 ");
    }

    void openMetricsHasTotalsAndRatios()
    {
        QCOMPARE(exported("openmetrics", sessionToTrace()),
                 R"(# HELP countertop_covered_seconds How much time the total of each counter rests on.
# TYPE countertop_covered_seconds counter
# UNIT countertop_covered_seconds seconds
countertop_covered_seconds_total{counter="power/cpu",host="bench"} 0 1767225600
countertop_covered_seconds_total{counter="power/cpu",host="bench"} 1 1767225601
countertop_covered_seconds_total{counter="power/cpu",host="bench"} 2 1767225602
countertop_covered_seconds_total{counter="power/cpu",host="bench"} 2 1767225603
countertop_covered_seconds_total{counter="power/cpu",host="bench"} 3 1767225604
# HELP countertop_cpu_load_ratio cpu/load
# TYPE countertop_cpu_load_ratio gauge
# UNIT countertop_cpu_load_ratio ratio
countertop_cpu_load_ratio{counter="cpu/load",host="bench"} 0.4 1767225601.5
countertop_cpu_load_ratio{counter="cpu/load",host="bench"} 0.8 1767225602
countertop_cpu_load_ratio{counter="cpu/load",host="bench"} NaN 1767225602.001
# HELP countertop_power_cpu_joules power/cpu
# TYPE countertop_power_cpu_joules counter
# UNIT countertop_power_cpu_joules joules
countertop_power_cpu_joules_total{counter="power/cpu",host="bench"} 0 1767225600
countertop_power_cpu_joules_total{counter="power/cpu",host="bench"} 10 1767225601
countertop_power_cpu_joules_total{counter="power/cpu",host="bench"} 40 1767225602
countertop_power_cpu_joules_total{counter="power/cpu",host="bench"} 40 1767225603
countertop_power_cpu_joules_total{counter="power/cpu",host="bench"} 60 1767225604
# EOF
)");
    }

    void openMetricsHasOnePointForAMillisecond()
    {
        Session session = makeSession({makeCounter("frames", Kind::Amount, Unit::Count)});
        for (int i = 0; i < 10; ++i)
            session.append({{record(0, i * 200us, (i + 1) * 200us, 1)}}, at(2ms));
        QCOMPARE(linesOf(exported("openmetrics", session), "countertop_frames")
                     .replaceInStrings(QRegularExpression(".*} "), ""),
                 (QStringList{"0 1767225599.999", "2 1767225600", "7 1767225600.001", "10 1767225600.002"}));
    }

    void prometheusTakesInAFileWithAwkwardNames()
    {
        NEED_TOOL("promtool");
        Session session = makeSession(awkwardCounters());
        session.append(oneSampleForEach(session.catalogue()).records, at(1s));
        const QByteArray text = exported("openmetrics", session);
        const QTemporaryDir folder;
        writeFile(folder.filePath("x.om"), text);
        const QString blocks = runTool(
            "promtool", {"tsdb", "create-blocks-from", "openmetrics", folder.filePath("x.om"), folder.filePath("db")});
        // The columns are the block, two times, a duration, samples, chunks, series and bytes.
        const QStringList block = blocks.trimmed().section('\n', 1).simplified().split(' ');
        QVERIFY2(block.size() == 8, qPrintable(blocks));
        QCOMPARE(block[4].toInt(), linesOf(text, "countertop_").size());
    }

    void anyNameIsEscapedAndPassesPromtool()
    {
        const Catalogue catalogue = makeCatalogue(awkwardCounters());
        LiveMetrics metrics(catalogue, at(0s), 1s);
        metrics.add(oneSampleForEach(catalogue));
        const QByteArray text = QByteArray::fromStdString(metrics.text(at(1s), {{"\"\n", true}}));
        VERIFY_CONTAINS(text, "countertop_a_c_value{counter=\"a\\\"b\\\\c\\nd\",host=\"bench\"} 7\n");
        const QStringList types = linesOf(text, "# TYPE").replaceInStrings(QRegularExpression("(_total)? \\w+$"), "");
        QCOMPARE(QSet<QString>(types.begin(), types.end()).size(), types.size());
        NEED_TOOL("promtool");
        QCOMPARE(runTool("promtool", {"check", "metrics"}, text), "");
    }

    void devicesGoInLabelsAndApartFromTheirHeadline()
    {
        const Catalogue catalogue = makeCatalogue({makeCounter("cpu/load", Kind::Level, Unit::Percent),
                                                   makeCounter("cpu/3/load", Kind::Level, Unit::Percent),
                                                   makeCounter("rapl/package-1", Kind::Amount, Unit::Joule)});
        LiveMetrics metrics(catalogue, at(0s), 1s);
        metrics.add(oneSampleForEach(catalogue));
        QCOMPARE(linesOf(QByteArray::fromStdString(metrics.text(at(1s))), "countertop_(cpu|rapl)").join('\n'),
                 "countertop_cpu_device_load_ratio{counter=\"cpu/3/load\",device=\"3\",host=\"bench\"} 0.07\n"
                 "countertop_cpu_load_ratio{counter=\"cpu/load\",host=\"bench\"} 0.07\n"
                 "countertop_rapl_package_joules_total{counter=\"rapl/package-1\",host=\"bench\"} 7");
    }

    void noSumOfAMetricHasAWholeAndItsParts()
    {
        Catalogue catalogue;
        for (const char* id : {"disk/read", "disk/a/read", "network/eth0/sent", "rack/fed", "rack/1/fed"})
            catalogue.add(makeCounter(id, Kind::Amount, Unit::Byte));
        LiveMetrics metrics(catalogue, at(0s), 1s);
        metrics.add(oneSampleForEach(catalogue));
        QCOMPARE(linesOf(QByteArray::fromStdString(metrics.text(at(1s))), "countertop_(disk|network|rack)")
                     .replaceInStrings(QRegularExpression("countertop_|_bytes_total.*"), "")
                     .join(' '),
                 "disk_device_read disk_read network_device_sent rack_device_fed rack_fed");
    }

    void aQuietCounterIsLeftOutAndItsTotalGoesOn()
    {
        LiveMetrics metrics(makeCatalogue({makeCounter("plug", Kind::Level, Unit::Watt)}), at(0s), 1s);
        const auto figures = [&](Duration time) {
            return linesOf(QByteArray::fromStdString(metrics.text(at(time))), "countertop_plug")
                .replaceInStrings(QRegularExpression("countertop_plug_|{.*}"), "")
                .join(',');
        };
        QCOMPARE(figures(0s), "");
        metrics.add(batchOf({record(0, 0s, 1s, 40), record(0, 1s, 2s, 10)}));
        QCOMPARE(figures(2500ms), "joules_total 50,watts 10");
        QCOMPARE(figures(5s), "");
        metrics.add(batchOf({record(0, 9s, 10s, 5)}));
        QCOMPARE(figures(10s), "joules_total 55,watts 5");
        metrics.add(batchOf({record(0, 10s, 11s, -8)}));
        QCOMPARE(figures(11s), "joules_total 55,negative_joules_total 8,watts -8");
    }

    void simulatedDataSaysSoInEveryFormat()
    {
        Session session = sessionToTrace();
        Catalogue catalogue = session.catalogue();
        catalogue.machine.simulated = true;
        session.setCatalogue(catalogue);
        for (const char* format : {"csv", "perfetto", "firefox", "openmetrics"}) {
            QVERIFY2(exported(format, session).contains("simulated"), format);
            QVERIFY2(!exported(format, sessionToTrace()).contains("simulated"), format);
        }
    }

    void aCancelledExportLeavesTheOldFile()
    {
        const QTemporaryDir folder;
        const QString path = folder.filePath("old");
        writeFile(path, "old");
        Session session = makeSession({makeCounter("e", Kind::Amount, Unit::Joule)});
        session.append({{record(0, 0s, 240h, 1)}}, at(240h));
        for (const char* format : {"csv", "perfetto", "firefox", "openmetrics"}) {
            TaskQueue queue;
            queue.start([&](Progress& progress) {
                return exportToFile(exporterNamed(format), {session, session.catalogue().all(), allTime, 10ms}, path,
                                    progress);
            });
            const bool hasWritten = QTest::qWaitFor([&] { return queue.progress() > 0; }, 60'000);
            queue.cancelAll();
            queue.waitForAll();
            QVERIFY2(hasWritten, format);
        }
        QCOMPARE(contentsOf(path), "old");
        QCOMPARE(QDir(folder.path()).entryList(QDir::Files | QDir::Hidden), QStringList{"old"});
    }
};

const bool hasTraceExportTest = registerTest<TraceExportTest>();

} // namespace countertop::test

#include "TraceExportTest.moc"
