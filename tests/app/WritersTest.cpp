#include "tests/support/FakeRoot.h"
#include "tests/support/Program.h"
#include "tests/support/Signals.h"
#include "tests/support/TestMain.h"

#include <QDir>
#include <QTemporaryDir>

#include <sys/resource.h>

#include <csignal>

namespace countertop::test {

/// What the program and the agent both promise of the files that they write.
class WritersTest : public QObject {
    Q_OBJECT

    static void startRecording(QProcess& process, bool isAgent, const QString& path, const QStringList& more = {})
    {
        const QStringList options = QStringList{"--demo", "--force", "-o", path} + more;
        process.start(isAgent ? agentProgram() : countertopProgram(),
                      isAgent ? options : QStringList("record") + options);
    }

    static bool hasSamples(const QString& path)
    {
        return QTest::qWaitFor([&] { return run({"report", path, "--json"}).json()["duration_s"].toDouble() > 0; },
                               60'000);
    }

    static void limitFiles(QProcess& process, rlim_t bytes)
    {
        process.setChildProcessModifier([bytes] {
            const rlimit limit{bytes, bytes};
            ::setrlimit(RLIMIT_FSIZE, &limit);
        });
    }

private slots:
    void neitherReplacesARunningRecording()
    {
        for (const bool isAgent : {false, true}) {
            const QTemporaryDir folder;
            const QString path = folder.filePath("t.ctop");
            QProcess first;
            startRecording(first, isAgent, path);
            QVERIFY(hasSamples(path));
            for (const bool isSecondAnAgent : {false, true}) {
                QProcess second;
                startRecording(second, isSecondAnAgent, path, {"--duration", "100ms"});
                const Outcome refused = finish(second);
                QCOMPARE(refused.status, 1);
                VERIFY_CONTAINS(refused.messages, "is being recorded to");
            }
            sendSignal(first.processId(), SIGINT);
            QCOMPARE(finish(first).status, 0);
            QCOMPARE(run({"report", path}).messages, "");
        }
    }

    void eachSaysWhenItsFileIsGone()
    {
        for (const bool isAgent : {false, true}) {
            const QTemporaryDir folder;
            QProcess recorder;
            startRecording(recorder, isAgent, folder.filePath("t.ctop"));
            QVERIFY(hasSamples(folder.filePath("t.ctop")));
            QFile::remove(folder.filePath("t.ctop"));
            const Outcome outcome = finish(recorder);
            QCOMPARE(outcome.status, 1);
            VERIFY_CONTAINS(outcome.messages, "removed or replaced");
            QVERIFY(!outcome.messages.contains("safe"));
        }
    }

    void underASizeLimitAForcedOneKeepsTheOldFile()
    {
        for (const bool isAgent : {false, true}) {
            const QTemporaryDir folder;
            writeFile(folder.filePath("t.ctop"), "old");
            QProcess recorder;
            limitFiles(recorder, 100);
            startRecording(recorder, isAgent, folder.filePath("t.ctop"));
            const Outcome outcome = finish(recorder);
            QCOMPARE(outcome.status, 1);
            VERIFY_CONTAINS(outcome.messages, "File too large");
            QCOMPARE(contentsOf(folder.filePath("t.ctop")), "old");
            QCOMPARE(QDir(folder.path()).entryList(QDir::Files | QDir::Hidden), QStringList("t.ctop"));
        }
    }

    void atASizeLimitACommandIsStillWaitedFor()
    {
        const QTemporaryDir folder;
        QProcess recorder;
        limitFiles(recorder, 300'000);
        startRecording(recorder, false, folder.filePath("t.ctop"), {"--", "sh", "-c", "read line; echo $line"});
        QString said;
        QVERIFY(QTest::qWaitFor([&] { return (said += recorder.readAllStandardError()).contains("command goes on"); },
                                60'000));
        VERIFY_CONTAINS(said, "File too large");
        recorder.write("done\n");
        const Outcome outcome = finish(recorder);
        QCOMPARE(outcome.output, "done\n");
        QCOMPARE(outcome.status, 1);
    }

    void aSignalStopsTheImportOfAStream()
    {
        const QTemporaryDir folder;
        QByteArray stream = "{\"countertop\":1}\n{\"counters\":[{\"id\":\"p\",\"kind\":\"level\",\"unit\":\"W\"}]}\n";
        for (int line = 0; line < 1'000'000; ++line)
            stream += "{\"t\":" + QByteArray::number(line) + "e8,\"values\":{\"p\":1}}\n";
        writeFile(folder.filePath("long.jsonl"), stream);
        writeFile(folder.filePath("t.ctop"), "old");
        QProcess import;
        import.start(countertopProgram(),
                     {"import", folder.filePath("long.jsonl"), "--force", "-o", folder.filePath("t.ctop")});
        const auto hasReadMegabytes = [&] {
            return contentsOf(QString("/proc/%1/io").arg(import.processId())).simplified().split(' ').value(1).toInt() >
                   4'000'000;
        };
        QVERIFY(QTest::qWaitFor(hasReadMegabytes, 60'000));
        sendSignal(import.processId(), SIGTERM);
        VERIFY_CONTAINS(finish(import).messages, "cancelled");
        QCOMPARE(contentsOf(folder.filePath("t.ctop")), "old");
    }
};

const bool hasWritersTest = registerTest<WritersTest>();

} // namespace countertop::test

#include "WritersTest.moc"
