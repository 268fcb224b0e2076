#include "models/import/Merge.h"
#include "models/spans/OutputSpans.h"
#include "models/spans/SpanRecords.h"
#include "tests/support/FakeRoot.h"
#include "tests/support/Spans.h"
#include "tests/support/TestMain.h"

#include <QProcess>
#include <QStringEncoder>

#include <bit>

namespace countertop::test {
namespace {

/// In the layout that the manual gives, from process 10 and its thread 11.
std::string recordOf(std::uint16_t kind, int milliseconds, std::uint64_t id, const std::string& name = {},
                     std::uint64_t detail = 0)
{
    std::string bytes = "CTS\xF1";
    const auto add = [&](auto number) { bytes.append(reinterpret_cast<const char*>(&number), sizeof number); };
    add(kind);
    add(static_cast<std::uint16_t>(name.size()));
    add(at(milliseconds * 1ms).time_since_epoch().count());
    add(std::uint32_t{10});
    add(std::uint32_t{11});
    add(id);
    add(detail);
    return bytes + name;
}

/// One step half a second after the tests' start, and an hour later a build whose first step ends later than that did.
/// Its "stamp" kept an old time, and its last command has two outputs.
const QByteArray twoBuilds = "# ninja log v5\n"
                             "0\t50\t1767225600550000000\ta.o\taaaaaaaaaaaaaaaa\n"
                             "0\t100\t1767229200100000000\ta.o\taaaaaaaaaaaaaaaa\n"
                             "150\t160\t1700000000000000000\tstamp\tcccccccccccccccc\n"
                             "10\t300\t1767229200300000000\tb.o\tbbbbbbbbbbbbbbbb\n"
                             "300\t2000\t1767229202000000000\tapp\tdddddddddddddddd\n"
                             "300\t2000\t1767229202000000000\tapp.map\tdddddddddddddddd\n";

} // namespace

class SpanReadersTest : public QObject {
    Q_OBJECT

private slots:
    void recordsPairUpInPiecesOfAnySize()
    {
        const std::string bytes =
            recordOf(3, 0, 0, "worker") + recordOf(1, 1, 5, "outer") + recordOf(1, 2, 5, "inner") +
            recordOf(2, 3, 5, {}, std::bit_cast<std::uint64_t>(128.0)) + recordOf(2, 4, 5) + recordOf(2, 5, 5) +
            recordOf(1, 6, 9, "crashed") + recordOf(1, 7, 8, "request", 8) + recordOf(2, 8, 8);
        for (const std::size_t piece : {1, 7, 1000}) {
            SpanRecords records;
            std::string unused;
            for (std::size_t from = 0; from < bytes.size(); from += piece) {
                unused += bytes.substr(from, piece);
                unused.erase(0, records.read(unused, allTime));
            }
            records.finish();
            const SpanList list = records.spans().take();
            QCOMPARE(spelled(list),
                     "worker: inner 2-3 128, worker: outer 1-4, task 1: request 7-8, worker: crashed 6-8?");
            QCOMPARE(list.faults.counts[SpanFaults::EndWithoutBegin], 1);
        }
    }

    void aTornRecordAndLostOnesCostNoOther()
    {
        SpanRecords records;
        records.read(recordOf(1, 1, 5, "a") + recordOf(1, 2, 6, "a long name").substr(0, 44) + recordOf(2, 3, 5) +
                         recordOf(1, 4, 5, "its end is lost") + recordOf(4, 5, 0, {}, 5) + recordOf(1, 6, 5, "b") +
                         recordOf(2, 7, 5),
                     allTime);
        records.finish();
        const SpanList list = records.spans().take();
        QCOMPARE(spelled(list), "thread: a 1-3, thread: b 6-7");
        QCOMPARE(list.faults.counts[SpanFaults::Unreadable], 1);
        QCOMPARE(list.faults.counts[SpanFaults::Lost], 3);
    }

    void namesWithoutBoundShareOne()
    {
        SpanPairer spans;
        for (int request = 0; request < 100'003; ++request)
            spans.add({between(0s, 1s)}, std::to_string(request), "main");
        const SpanList list = spans.take();
        QCOMPARE(list.spans.size(), 100'003U);
        QCOMPARE(list.names.back(), "(further names)");
        QCOMPARE(list.faults.counts[SpanFaults::Renamed], 3);
    }

    void linesBecomeMarksPhasesAndUnits()
    {
        OutputSpans lines({.mark = QRegularExpression(R"(^(?<time>\d{16}) (?<name>.*))"),
                           .begin = QRegularExpression(R"(^== (\w+))"),
                           .units = QRegularExpression(R"((\d+) tokens)")});
        lines.beginCommand(at(0s), testStart.wallTime);
        std::string unended;
        lines.read("3 tokens\n== \x1b[1mlo", unended, at(1ms));
        lines.read("ad\x1b[0m\r\n", unended, at(2ms));
        lines.read("== run\n5 tokens\r7 tokens\n1767225600004000 warm\n", unended, at(5ms));
        lines.endCommand(at(9ms));
        QCOMPARE(spelled(lines.takeSpans()), "output: load 2-5, output: run 5-9 12, output: command 0-9 3");
        const Marker warm = lines.takeMarkers().at(0);
        QCOMPARE(warm.text, "warm");
        COMPARE_NEAR(toSeconds(warm.time - at(0s)), 0.004, 1e-6);
    }

    void filesGiveTheirSpans_data()
    {
        QTest::addColumn<QByteArray>("text");
        QTest::addColumn<QString>("spans");
        QTest::addColumn<QString>("note");
        const auto row = [](const char* name, const QByteArray& text, const char* spans, const char* note = "") {
            QTest::newRow(name) << text << spans << note;
        };
        const QByteArray whole = R"({"ph":"X","name":"a","pid":1,"tid":2,"ts":1000,"dur":500.5})";
        row("a list without its bracket", '[' + whole + ",\n", "thread 2: a 0-0.5005");
        row("an argument that is no number", R"([{"ph":"i","args":{"bandwidth": inf,"loss":NaN}},)" + whole + ']',
            "thread 2: a 0-0.5005");
        row("cut short", R"({"traceEvents":[)" + whole + R"(,{"ph":"X",)", "thread 2: a 0-0.5005", "cut short");
        row("unsorted, with an end too many and one too few",
            R"([{"ph":"E","tid":1,"ts":3000},{"ph":"B","name":"a","tid":1,"ts":1000},{"ph":"E","tid":1,"ts":4000},)"
            R"({"ph":"B","name":"b","tid":1,"ts":5000},{"ph":"X","name":"c","tid":1,"ts":6000,"dur":1000}])",
            "thread 1: a 0-2, thread 1: b 4-6?, thread 1: c 5-6", "Ends without a begin, which are left out: 1.");
        row("requests that overlap",
            R"([{"ph":"b","name":"r","id":1,"ts":0},{"ph":"b","name":"r","id":"0x2","ts":1000},{"ph":"e","id":1,"ts":2000},)"
            R"({"ph":"e","id":"0x2","ts":3000,"args":{"units":4,"deep":{"ts":9}}}])",
            "task 1: r 0-2, task 2: r 1-3 4");
        row("clang",
            R"({"traceEvents":[{"ph":"X","name":"Parse","tid":7,"ts":0,"dur":2000},{"ph":"X","name":"Frontend","tid":7,"ts":0,)"
            R"("dur":2000},{"ph":"b","name":"Source","id":0,"tid":7,"ts":500},{"ph":"e","id":0,"tid":7,"ts":600},)"
            R"({"ph":"X","name":"Total Parse","tid":8,"ts":0,"dur":2000},)"
            R"({"ph":"M","name":"thread_name","tid":7,"args":{"name":"clang"}}],"beginningOfTime":1767225600000000})",
            "clang: Frontend 0-2, clang: Parse 0-2, clang: Source 0.5-0.6");
        row("nanoseconds of a Unix time",
            R"([{"ph":"X","name":"a","tid":"gpu","ts":1767225600000000.001,"dur":0.003},)"
            R"({"ph":"X","name":"b","tid":"gpu","ts":1767225600000000.004,"dur":0.001},{"ph":"X","name":"no length","ts":1}])",
            "gpu: a 0-3e-06, gpu: b 3e-06-4e-06", "Unreadable");
        row("a stream",
            R"({"countertop": 1})"
            "\n"
            R"({"t": 3e6, "span": "in", "since": 1e6, "thread": 1, "units": 8})"
            "\n"
            R"({"t": 3e6, "span": "out", "since": 1e6, "thread": 1})"
            "\n"
            R"({"t": 2e6, "span": "late", "since": 1.5e6, "thread": "io"})"
            "\n"
            R"({"t": 4e6, "span": "backwards", "since": 5e6})"
            "\n",
            "thread 1: out 0-2, thread 1: in 0-2 8, io: late 0.5-1", "\"since\"");
        row("a first step without a file",
            "# ninja log v7\n3\t14\t0\tcheck\taaaaaaaaaaaaaaaa\n16\t2003\t1767225600016000000\ta.o\tbbbbbbbbbbbbbbbb\n",
            "job 1: check 0-11, job 1: a.o 13-2000");
        row("the last of two builds", twoBuilds,
            "job 1: a.o 0-100, job 2: b.o 10-300, job 1: stamp 150-160, job 1: app 300-2000", "other builds");
    }

    void filesGiveTheirSpans()
    {
        QFETCH(const QByteArray, text);
        QFETCH(const QString, spans);
        QFETCH(const QString, note);
        const QTemporaryDir folder;
        writeFile(folder.filePath("plain"), text);
        writeFile(folder.filePath("wide"), "\xff\xfe" + QByteArray(QStringEncoder(QStringConverter::Utf16LE)(
                                                            QString(text).replace("\n", "\r\n"))));
        for (const char* name : {"plain", "wide"}) {
            const SavedSession saved = importFile(folder.filePath(name)).saved;
            QCOMPARE(spansOf(saved.session), spans);
            QCOMPARE(saved.faults.isEmpty(), note.isEmpty());
            VERIFY_CONTAINS(saved.faults.join(' '), note);
        }
    }

    void aCompressedTraceIsDatedByItsBase()
    {
        NEED_LINUX("gzip");
        const QTemporaryDir folder;
        writeFile(folder.filePath("t.json"),
                  R"({"traceEvents":[{"ph":"X","cat":"Trace","name":"PyTorch Profiler","ts":0,"dur":9e6},)"
                  R"({"ph":"X","name":"aten::mm","tid":1,"ts":1500000.25,"dur":1000}],)"
                  R"("baseTimeNanoseconds":1767225600000000000})");
        QCOMPARE(QProcess::execute("gzip", {folder.filePath("t.json")}), 0);
        const Session session = importFile(folder.filePath("t.json.gz")).saved.session;
        QCOMPARE(spansOf(session), "thread 1: aten::mm 0-1");
        QVERIFY(session.start().wallTime == testStart.wallTime + 1'500'000'250ns);
    }

    void aRecordingGetsTheBuildOfItsTime()
    {
        const QTemporaryDir folder;
        writeFile(folder.filePath(".ninja_log"), twoBuilds);
        const std::vector<MergedFile> files{{"power.ctop", {{sessionWithWatts({10, 10})}}},
                                            {".ninja_log", importFile(folder.filePath(".ninja_log"))}};
        QCOMPARE(spansOf(mergeFiles(files).saved.session), "job 1: a.o 500-550");
    }
};

const bool hasSpanReadersTest = registerTest<SpanReadersTest>();

} // namespace countertop::test

#include "SpanReadersTest.moc"
