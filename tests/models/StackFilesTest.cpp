#include "models/analysis/Report.h"
#include "models/base/Error.h"
#include "models/check/AnonymousSession.h"
#include "models/export/Exporters.h"
#include "models/import/Merge.h"
#include "models/import/TraceFile.h"
#include "models/storage/SessionReader.h"
#include "models/storage/SessionWriter.h"
#include "tests/support/FakeRoot.h"
#include "tests/support/OtherTools.h"
#include "tests/support/Stacks.h"
#include "tests/support/TestMain.h"

#include <QBuffer>
#include <QJsonDocument>

namespace countertop::test {

namespace {

constexpr auto twoPerfSamples = "my prog 12/13 [001] 1001.500000:    2000000 cpu-clock:u: \n"
                                "\t 6f1 _ZN2ns5gammaEi+0x11 (inlined)\n"
                                "\t 6f1 beta+0x20 (/work/my prog (deleted))\n"
                                "\t 7f00 [unknown] (/usr/lib/libc.so.6)\n"
                                "\t 789 main+0x4 (/work/my prog (deleted))\n"
                                "\n"
                                "my prog 12/13 [001] 1002.500000:    1000000 cpu-clock:u: \n"
                                "\t 789 main+0x4 (/work/my prog (deleted))\n";

QByteArray stacksExported(const Session& session, const QString& format, std::optional<StackWeight> weight = {},
                          TimeRange range = allTime)
{
    QBuffer out;
    out.open(QIODevice::WriteOnly);
    runExport(exporterNamed(format), {session, session.catalogue().all(), range, {}, nullptr, weight}, out);
    return out.data();
}

Imported stacksImported(const QByteArray& text, const QString& name = "stacks.txt")
{
    const QTemporaryDir folder;
    writeFile(folder.filePath(name), text);
    return importFile(folder.filePath(name), {});
}

QString refusalOfStacks(const QByteArray& text)
{
    try {
        stacksImported(text);
    } catch (const Error& error) {
        return error.message();
    }
    return {};
}

} // namespace

class StackFilesTest : public QObject {
    Q_OBJECT

private slots:
    void aSavedSessionKeepsItsNames()
    {
        const QTemporaryDir folder;
        Session session = sessionWithHotAndCool();
        std::vector<MadeWork> works;
        // More names and samples than fit one row.
        works.reserve(6000);
        for (int one = 0; one < 6000; ++one)
            works.push_back(
                {"main;" + std::to_string(one) + std::string(40, 'x'), one % 2000 * 1ms, one % 2000 * 1ms + 4ms});
        giveStacks(session, works);
        SessionWriter::save(session, folder.filePath("a.ctop"), Overwrite::No);
        const SavedSession saved = openSession(folder.filePath("a.ctop"));
        QCOMPARE(saved.faults, QStringList());
        QCOMPARE(stacksExported(saved.session, "folded", StackWeight::Time),
                 stacksExported(session, "folded", StackWeight::Time));
        QCOMPARE(functionReportOf(saved.session)["functions_summary"].toObject()["samples"], 24'000);
    }

    void aCutHasOnlyTheNamesOfItsTime()
    {
        const QTemporaryDir folder;
        SessionWriter::save(sessionWithHotAndCool(), folder.filePath("a.ctop"), Overwrite::No, {}, between(0s, 1500ms));
        const Session cut = openSession(folder.filePath("a.ctop")).session;
        QCOMPARE(stacksExported(cut, "folded"), "main;hot 15000000\n");
        QCOMPARE(cut.stacks()->names().functions.size(), 2U);
    }

    void damageLeavesSamplesOutAndSaysSo_data()
    {
        QTest::addColumn<QString>("table");
        QTest::newRow("names") << "stack_names";
        QTest::newRow("samples") << "stack_samples";
    }

    void damageLeavesSamplesOutAndSaysSo()
    {
        QFETCH(const QString, table);
        const QTemporaryDir folder;
        SessionWriter::save(sessionWithHotAndCool(), folder.filePath("a.ctop"), Overwrite::No);
        Database(folder.filePath("a.ctop"), Database::Access::Shared)
            .execute(qPrintable("UPDATE " + table + " SET data = x'00'"));
        const Session session = openSession(folder.filePath("a.ctop")).session;
        VERIFY_CONTAINS(FunctionShares::of(session, allTime).text(), "Some samples are damaged");
        QCOMPARE(session.damagedBlocks(), 1);
        COMPARE_NEAR(session.tally(CounterIndex{0}, allTime).integral, 55, 1e-6);
    }

    void anAnonymousCopyHasTheFiguresWithoutTheNames()
    {
        const QJsonObject report = functionReportOf(anonymised(sessionWithHotAndCool()));
        COMPARE_NEAR(report["functions"][0]["energy"][0]["self_j"].toDouble(), 30, 1e-6);
        const QByteArray all = QJsonDocument(report["functions"].toArray()).toJson();
        for (const char* name : {"hot", "main", "prog", "/home"})
            QVERIFY2(!all.contains(name), all);
    }

    void foldedStacksAreInMicrojoulesOrMicroseconds()
    {
        const Session session = sessionWithHotAndCool();
        QCOMPARE(stacksExported(session, "folded"), "main;cool 10000000\nmain;hot 30000000\n");
        QCOMPARE(stacksExported(session, "folded", StackWeight::Time, between(1500ms, 2250ms)),
                 "main;cool 250000\nmain;hot 500000\n");
        QVERIFY_THROWS_EXCEPTION(Error, stacksExported(sessionWithWatts({1}), "folded"));
    }

    void pprofHasTimeAndEnergyLeafFirst()
    {
        NEED_TOOL("protoc");
        const QTemporaryDir folder;
        writeFile(folder.filePath("p.gz"), stacksExported(sessionWithHotAndCool(), "pprof", {}, between(0s, 2s)));
        writeFile(
            folder.filePath("p.proto"),
            "syntax = 'proto3';"
            "message Type { int64 type = 1; int64 unit = 2; }"
            "message Sample { repeated uint64 location = 1; repeated int64 value = 2; }"
            "message Line { uint64 function = 1; int64 line = 2; }"
            "message Location { uint64 id = 1; uint64 mapping = 2; Line line = 4; }"
            "message Profile { repeated Type type = 1; repeated Sample sample = 2; repeated Location location = 4;"
            "                  repeated string text = 6; }");
        const QString profile =
            runTool("sh", {"-c", "cd \"$0\" && gzip -d < p.gz | protoc --decode Profile p.proto", folder.path()})
                .simplified();
        VERIFY_CONTAINS(profile, "sample { location: 1 location: 2 value: 1000000000 value: 30000000 }");
        VERIFY_CONTAINS(profile, "location { id: 1 mapping: 1 line { function: 2 line: 13 } }");
        VERIFY_CONTAINS(profile,
                        "text: \"\" text: \"cpu\" text: \"nanoseconds\" text: \"energy\" text: \"microjoules\"");
    }

    void firefoxGetsAThreadForEachThatWasSampled()
    {
        const QJsonDocument profile = QJsonDocument::fromJson(stacksExported(sessionWithHotAndCool(), "firefox"));
        const QJsonValue thread = profile["threads"][2];
        QCOMPARE(thread["name"], "second");
        QCOMPARE(thread["samples"]["length"], 1000);
        QCOMPARE(thread["samples"]["time"][0], 2001);
        QCOMPARE(thread["samples"]["weight"][0], 1);
        QStringList names;
        for (QJsonValue stack = thread["samples"]["stack"][0]; !stack.isNull();
             stack = thread["stackTable"]["prefix"][stack.toInt()]) {
            const int function =
                thread["frameTable"]["func"][thread["stackTable"]["frame"][stack.toInt()].toInt()].toInt();
            names << thread["stringArray"][thread["funcTable"]["name"][function].toInt()].toString();
        }
        QCOMPARE(names, (QStringList{"cool", "main"}));
    }

    void perfScriptOpensAsPeopleSaveIt_data()
    {
        const QByteArray clean = twoPerfSamples;
        QTest::addColumn<QByteArray>("text");
        QTest::newRow("clean") << clean;
        QTest::newRow("Windows line ends and a mark") << "\xEF\xBB\xBF" + QByteArray(clean).replace("\n", "\r\n");
        QTest::newRow("blanks for tabs") << QByteArray(clean).replace("\t", "    ").trimmed();
        QTest::newRow("a header and a warning") << "# ========\n# nrcpus online : 2\n#\nWarning:\n" + clean;
        QTest::newRow("idle CPUs and another event")
            << clean + "\nswapper 0 [000] 1002.1: 1000000 cpu-clock: \n\t ffff idle ([kernel.kallsyms])\n"
                       "\nprog 12 1002.2: 5 page-faults: \n\t 789 main (/work/prog)\n";
    }

    void perfScriptOpensAsPeopleSaveIt()
    {
        QFETCH(const QByteArray, text);
        const Session session = stacksImported(text).saved.session;
        QCOMPARE(stacksExported(session, "folded"), "main 1000\nmain;[unknown] in libc.so.6;beta;ns::gamma 2000\n");
        QCOMPARE(functionNamed(functionReportOf(session), "ns::gamma").value("module"), "my prog");
        COMPARE_NEAR(session.tally(CounterIndex{0}, allTime).integral, 100 * 0.003, 1e-9);
    }

    void cyclesAreNoNanoseconds()
    {
        QByteArray text;
        for (const char* time : {"5.000", "5.004", "5.008", "5.012", "9.000"})
            text += "prog 7 " + QByteArray(time) + ": 12000000 cpu_core/cycles/P:  4010 main+0x4 (/prog)\n";
        const QJsonObject report = functionReportOf(stacksImported(text).saved.session);
        COMPARE_NEAR(functionFigure(report, "main", "self_s"), 0.02, 1e-9);
        VERIFY_CONTAINS(functionNotes(report), "taken from their spacing");
        VERIFY_CONTAINS(refusalOfStacks("prog 7 5.0: 9 cache-misses: \n\t 789 main (/prog)\n"), "-e cpu-clock");
    }

    void perfScriptGetsJoulesFromASessionOfItsBoot()
    {
        const QTemporaryDir folder;
        Session power = sessionWithWatts({5, 35, 15});
        giveBusyTimes(power, {0, 1, 1});
        SessionWriter::save(power, folder.filePath("power.ctop"), Overwrite::No);
        QByteArray text;
        for (int sample = 1; sample <= 1000; ++sample)
            text += "prog 7 " + QByteArray::number(toSeconds(at(1s + sample * 1ms).time_since_epoch()), 'f', 6) +
                    ": 1000000 cpu-clock: \n\t 789 hot (/prog)\n\n";
        writeFile(folder.filePath("perf.txt"), text);
        std::vector<MergedFile> files;
        for (const char* name : {"perf.txt", "power.ctop"})
            files.push_back({folder.filePath(name), importFile(folder.filePath(name), {})});
        COMPARE_NEAR(functionFigure(functionReportOf(mergeFiles(files).saved.session), "hot", "self_j"), 30, 1e-6);
    }

    void foldedStacksKeepTheirCountsAndGetNoTimes()
    {
        const Imported file =
            stacksImported("# by hand\r\nmain;f (a.py:3) 5\r\nmain 2\r\n\r\nmain;f (a.py:3) 1\r\nno count\r\n");
        const QJsonObject report = functionReportOf(file.saved.session);
        QCOMPARE(functionFigure(report, "f (a.py:3)", "self_count"), 6);
        QCOMPARE(functionFigure(report, "main", "total_count"), 8);
        QVERIFY(report["functions"][0]["self_s"].isNull());
        VERIFY_CONTAINS(file.saved.faults.join(' '), "left out: 1, from line 6 on");
        const Report whole(file.saved.session, {}, allTime);
        QVERIFY(whole.json()["duration_s"].isNull());
        QCOMPARE(whole.text(), "Unknown machine\n");
        QCOMPARE(stacksExported(stacksImported("main 2\n", "a.folded").saved.session, "folded"), "main 2\n");
    }

    void oddStacksAndFractionsAreKept()
    {
        const QByteArray text = "#anon;b 99\n//pkg:t;c 0.25\nmain;<[u8: 32]>::f 12\nmain;worker 1 5\n";
        for (const char* lineBreak : {"\n", "\r\n", "\r"})
            QCOMPARE(stacksExported(stacksImported(QByteArray(text).replace('\n', lineBreak)).saved.session, "folded"),
                     text);
        QVERIFY(stacksImported("main;<[u8; 32]>::f 12\nmain;g 1\n").saved.session.stacks());
    }

    void aThreadThatSleepsHasOnlyTheTimeOfItsCycles()
    {
        QByteArray sleeper;
        for (const char* time : {"5.00", "5.02", "5.04", "5.06"})
            sleeper += "prog 8 " + QByteArray(time) + ": 300000 cycles:  4010 rare+0x4 (/prog)\n";
        VERIFY_CONTAINS(refusalOfStacks(sleeper), "-e cpu-clock");
        const QByteArray busy =
            "prog 7 5.000: 3000000 cycles:  4010 main (/prog)\nprog 7 5.001: 3000000 cycles:  4010 main (/prog)\n";
        COMPARE_NEAR(functionFigure(functionReportOf(stacksImported(sleeper + busy).saved.session), "rare", "self_s"),
                     0.0004, 1e-9);
    }

    void stacksOfOneTimeAreMergedOnce()
    {
        const std::array files{MergedFile{"a", stacksImported(twoPerfSamples)},
                               MergedFile{"b", stacksImported(twoPerfSamples)}};
        const Imported merged = mergeFiles(files);
        COMPARE_NEAR(functionFigure(functionReportOf(merged.saved.session), "main", "total_s"), 0.003, 1e-9);
        VERIFY_CONTAINS(merged.saved.faults.join(' '), "where an earlier file has some");
    }

    void aNameThatWouldHaveNoEndStaysMangled()
    {
        // Each argument is a pair of the one before.
        QByteArray symbol = "_Z1fI1PIiiE";
        for (const char before : QByteArray("123456789ABCDEFGHIJKLMNOPQRSTUVWXY"))
            symbol += QByteArray("S0_IS") + before + "_S" + before + "_E";
        symbol += "Evv";
        const Imported file = stacksImported("p 1 5.0: 1000 cpu-clock:  4010 " + symbol + " (/prog)\n");
        QVERIFY(!functionNamed(functionReportOf(file.saved.session), symbol).isEmpty());
    }

    void aTableWithSemicolonsIsNoProfile()
    {
        const QTemporaryDir folder;
        for (const char* table :
             {"time; power\n1; 5\n2; 6\n", "time;CPU 0\n1;5\n2;6\n", "a;2026-01-01 12\nb;2026-01-01 13\n", "1 5\n2 6\n",
              "# time;Power;Device\n0;10.5;GPU 0\n1;10.5;GPU 0\n", "time;Power;Phase 1\n0;10,5;Step 0\n1;10,5;Step 0\n",
              "logger 4711 12.345: started: ok\ntime,power\n1,5\n"}) {
            writeFile(folder.filePath("log.csv"), table);
            QVERIFY2(traceFormatOf(folder.filePath("log.csv")).isEmpty(), table);
        }
    }

    void aStackPastTheLimitKeepsItsInnermostCalls()
    {
        const QByteArray folded =
            stacksExported(stacksImported(QByteArray("f;").repeated(5000) + "leaf 1\n").saved.session, "folded");
        QCOMPARE(folded, "[truncated];" + QByteArray("f;").repeated(1022) + "leaf 1\n");
        VERIFY_CONTAINS(refusalOfStacks("a;b 1\nc;d 1\n" + QByteArray(5 << 20, 'x')), "Line 3 of");
    }
};

const bool hasStackFilesTest = registerTest<StackFilesTest>();

} // namespace countertop::test

#include "StackFilesTest.moc"
