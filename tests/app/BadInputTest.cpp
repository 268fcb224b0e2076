#include "tests/support/FakeRoot.h"
#include "tests/support/Paths.h"
#include "tests/support/Program.h"
#include "tests/support/TestMain.h"

namespace countertop::test {
namespace {

QMap<QString, QByteArray> filesIn(const QTemporaryDir& folder)
{
    QMap<QString, QByteArray> files;
    for (const QString& name : QDir(folder.path()).entryList(QDir::Files | QDir::Hidden))
        files[name] = contentsOf(folder.filePath(name));
    return files;
}

} // namespace

class BadInputTest : public QObject {
    Q_OBJECT

private slots:
    void getsOneSentenceAndHarmsNoFile_data()
    {
        QTest::addColumn<int>("status");
        QTest::addColumn<QString>("message");
        const auto row = [](const char* call, int status, const char* message) {
            QTest::newRow(call) << status << message;
        };

        row("report missing.ctop", 1, "does not exist");
        row("report .", 1, "is a folder");
        row("report text.ctop", 1, "is not a Countertop session");
        row("report empty.ctop", 1, "is empty");
        row("report foreign.db", 1, "is not a Countertop session");
        row("report start.ctop", 1, "is cut short");
        row("report stub.ctop", 1, "is cut short");
        row("report newer.ctop", 1, "newer version");
        row("report unreleased.ctop", 1, "before Countertop's first release (format 3)");
        row("report scrambled.ctop", 1, "is damaged");
        row("plot start.ctop -o x.png", 1, "is cut short");
        row("export text.ctop --format csv -o good.ctop --force", 1, "is not a Countertop session");
        row("text.ctop", 1, "is not a Countertop session");
        row("good.ctop", 1, "no display for the window; set DISPLAY, or use 'countertop report'");

        row("record -o good.ctop --duration 1s", 1, "--force");
        row("record -o nowhere/x.ctop --duration 1s", 1, "folder does not exist");
        row("record -o /proc/x.ctop --duration 1s", 1, "Cannot write");
        row("record -o . --force --duration 1s", 1, "is a folder");
        row("record -o good.ctop --force -- no-such-program", 1, "no such program");
        row("record -o good.ctop --force --sysroot nowhere", 1, "is not a folder");
        row("record -o good.ctop --force --sysroot .", 1, "None of the default counters");
        row("export good.ctop --format csv -o text.ctop", 1, "--force");
        row("record -o keep --duration 1s", 1, "keep-wal may hold");
        row("record -o good.ctop --force -- ./orphan.sh", 1, "interpreter /no/such/shell is missing");
        row("plot good.ctop -o old.png", 1, "--force");

        row("record -o good.ctop --force --counters cpu/laod", 2, "nearest: cpu/load");
        row("record -o x.ctop --counters ,", 2, "names no counter");
        row("report good.ctop --counters power/cpu,power/gpu", 2, "'power/gpu' (nearest: power/cpu");
        row("record -o x.ctop --interval 0", 2, "1ms to 60s");
        row("record -o x.ctop --interval 0.5ms", 2, "1ms to 60s");
        row("record -o x.ctop --interval 100", 2, "1ms to 60s");
        row("record -o x.ctop --interval fast", 2, "not a length of time");
        row("record -o x.ctop --interval=-1s", 2, "not a length of time");
        row("record -o x.ctop --duration 0", 2, "more than zero");
        row("--interval 5h", 2, "1ms to 60s");
        row("record --duration 1s", 2, "--output is required");
        row("record -o x.ctop --demo --sysroot .", 2, "excludes");
        row("--demo record -o x.ctop --duration 1s", 2, "after 'record'");
        row("recrod", 2, "neither a command nor a file");
        row("list --wat", 2, "--wat");
        row("report good.ctop --from 5s --to 2s", 2, "later than --from");
        row("report good.ctop --from 1h", 2, "lasts 15 min");
        row("plot good.ctop -o x.bmp", 2, ".png, .svg or .pdf");
        row("export good.ctop --format xls", 2, "--format csv");
        row("export good.ctop --format csv --window 1us -o x.csv", 2, "100 million rows");
        row("export good.ctop --format csv -o ./good.ctop --force", 2, "being read");
    }

    void getsOneSentenceAndHarmsNoFile()
    {
        QFETCH(const int, status);
        QFETCH(const QString, message);

        // SQLite's header has the format version in the four bytes at 60, and the application's id at 68.
        const QByteArray good = contentsOf(fixturePath("format-4.ctop"));
        const QMap<QString, QByteArray> files{{"good.ctop", good},
                                              {"text.ctop", "time,watts\n0,12\n"},
                                              {"empty.ctop", ""},
                                              {"old.png", "a picture"},
                                              {"keep-wal", "a log"},
                                              {"orphan.sh", "#!/no/such/shell -e\n"},
                                              {"foreign.db", QByteArray(good).replace(68, 4, "ELSE")},
                                              {"start.ctop", good.left(600)},
                                              {"stub.ctop", good.left(40)},
                                              {"unreleased.ctop", QByteArray(good).replace(63, 1, "\3")},
                                              {"newer.ctop", QByteArray(good).replace(63, 1, "c")},
                                              {"scrambled.ctop", good.left(100) + QByteArray(good.size() - 100, 'x')}};
        const QTemporaryDir folder;
        for (const auto& [name, contents] : files.asKeyValueRange())
            writeFile(folder.filePath(name), contents);

        QFile::setPermissions(folder.filePath("orphan.sh"), QFile::ReadOwner | QFile::ExeOwner);

        QProcess process;
        process.setWorkingDirectory(folder.path());
        process.start(countertopProgram(), QString(QTest::currentDataTag()).split(' '));
        const Outcome outcome = finish(process);
        VERIFY_CONTAINS(outcome.messages, message);
        QCOMPARE(outcome.status, status);
        QCOMPARE(outcome.messages.count('\n'), 1);
        QCOMPARE(outcome.output, QString());
        QVERIFY(filesIn(folder) == files);
    }

    void oddNamesWorkOrAreRefusedButNeverChanged()
    {
        const QTemporaryDir folder;
        const auto inShell = [&](const QString& call) {
            QProcess process;
            process.setWorkingDirectory(folder.path());
            process.start("sh", {"-c", "\"$0\" " + call, countertopProgram()});
            return finish(process);
        };
        QCOMPARE(inShell("record --demo --duration 0.1 -o :memory:").status, 0);
        QCOMPARE(inShell("report :memory:").status, 0);
        VERIFY_CONTAINS(inShell(R"x(record --demo --duration 0.1 -o "$(printf 'caf\351')")x").messages,
                        "not valid UTF-8");
        VERIFY_CONTAINS(inShell("record --demo --duration 0.1 -o " + QString(254, 'x')).messages, "too long");
        QCOMPARE(filesIn(folder).keys(), QStringList{":memory:"});
    }

    void aFullDiskBehindStandardOutputIsAFailure()
    {
        QProcess process;
        process.setStandardOutputFile("/dev/full");
        process.start(countertopProgram(), {"list", "--demo"});
        const Outcome outcome = finish(process);
        QCOMPARE(outcome.status, 1);
        VERIFY_CONTAINS(outcome.messages, "No space left");
    }
};

const bool hasBadInputTest = registerTest<BadInputTest>();

} // namespace countertop::test

#include "BadInputTest.moc"
