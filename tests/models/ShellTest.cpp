#include "models/remote/Shell.h"

#include "models/base/System.h"
#include "models/live/MeasuredCommand.h"
#include "tests/support/FakeRoot.h"
#include "tests/support/Paths.h"
#include "tests/support/TestMain.h"

#include <QSignalSpy>
#include <QThread>

namespace countertop::test {

/// The same on each system, whatever its shell.
class ShellTest : public QObject {
    Q_OBJECT

    static QString wordProgram() { return findProgram(helperProgram("word_program")); }

    static int statusOfMeasured(const QStringList& words)
    {
        MeasuredCommand command(false, {}, {.takesRecords = false}, {});
        QSignalSpy ended(&command, &MeasuredCommand::ended);
        command.prepare(words);
        command.start();
        ended.wait(30'000);
        command.checkStart();
        return command.status();
    }

private slots:
    void wordsArriveAsTheyAre_data()
    {
        QTest::addColumn<QStringList>("words");
        QTest::newRow("spaces") << QStringList{"two words", "", " "};
        QTest::newRow("letters") << QStringList{"Größe", "功耗", "мощность"};
        QTest::newRow("operators") << QStringList{"a&b", "a|b", "<a>", "(a)", "a;b", "a,b=c", "^a", "*"};
        QTest::newRow("variables") << QStringList{"%PATH%", "100%", "$PATH", "!PATH!", "`a`"};
        QTest::newRow("quotes") << QStringList{R"(say "a & b")", "\"", "it's"};
        QTest::newRow("backslashes") << QStringList{R"(C:\two words\)", R"(a\"b)", R"(\\server\%)"};
    }

    void wordsArriveAsTheyAre()
    {
        QFETCH(const QStringList, words);
        const QTemporaryDir folder;
        const QString file = folder.filePath("für 功耗.txt");
        const QStringList command = QStringList{wordProgram(), file} + words;
        const QByteArray once = (words.join('\n') + '\n').toUtf8();

        Subprocess linked;
        linked.startInShell(soleShellCommand(command));
        QVERIFY(linked.waitForFinished());
        QCOMPARE(contentsOf(file), once);
        QCOMPARE(statusOfMeasured(command), 0);
        QCOMPARE(contentsOf(file), once.repeated(2));
        QCOMPARE(statusOfMeasured(shellWords(shellCommand(command))), 0);
        QCOMPARE(contentsOf(file), once.repeated(3));
    }

    void aShellCommandKeepsItsOperatorsAndItsStatus()
    {
        const QTemporaryDir folder;
        const QString note = shellCommand({wordProgram(), folder.filePath("a b")});
        QCOMPARE(statusOfMeasured(shellWords(note + " one && " + note + R"( "two three" && exit 7)")), 7);
        QCOMPARE(contentsOf(folder.filePath("a b")), "one\ntwo three\n");
    }

    void waitingIsNoCpuTime()
    {
        const double before = ownCpuSeconds();
        QThread::msleep(500);
        QCOMPARE_LT(ownCpuSeconds() - before, 0.25);
    }

    void whatAShellStartedEndsWithIt()
    {
        const QTemporaryDir folder;
        const QString file = folder.filePath("ticks");
        Subprocess shell;
        shell.startInShell(shellCommand({wordProgram(), file, "stay"}) + " && exit 1");
        QTRY_VERIFY_WITH_TIMEOUT(contentsOf(file).endsWith('.'), 30'000);
        shell.endWithDescendants();
        QCOMPARE(shell.state(), QProcess::NotRunning);
        QTest::qWait(200);
        const QByteArray atEnd = contentsOf(file);
        QTest::qWait(400);
        QCOMPARE(contentsOf(file), atEnd);
    }
};

const bool hasShellTest = registerTest<ShellTest>();

} // namespace countertop::test

#include "ShellTest.moc"
