#include "tests/support/ArmGuestLoop.h"
#include "tests/support/FakeRoot.h"
#include "tests/support/OtherTools.h"
#include "tests/support/Paths.h"
#include "tests/support/Program.h"
#include "tests/support/TestMain.h"

#include <QStandardPaths>

namespace countertop::test {
namespace {

/// An executable file in a cpio archive of the "newc" format.
QByteArray cpioEntry(const QByteArray& name, const QByteArray& contents)
{
    constexpr qsizetype mode = 0100755;
    QByteArray entry = "070701";
    for (const qsizetype field :
         std::array<qsizetype, 13>{0, mode, 0, 0, 1, 0, contents.size(), 0, 0, 0, 0, name.size() + 1, 0})
        entry += QByteArray::number(field, 16).rightJustified(8, '0');
    for (const QByteArray& part : {QByteArray(name + '\0'), contents}) {
        entry += part;
        entry.append(-entry.size() & 3, '\0');
    }
    return entry;
}

} // namespace

/// The static agent under Debian's kernel, on the PMU that QEMU emulates.
class ArmPmuTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase()
    {
        NEED_EMULATORS();
        const QString agent = sourcePath("build/release/agents/countertop-agent-aarch64");
        const QString kernel = sourcePath("build/release/qemu/linux-arm64");
        const QString emulator = QStandardPaths::findExecutable("qemu-system-aarch64");
        const QString compiler = QStandardPaths::findExecutable("aarch64-linux-gnu-g++");
        if (emulator.isEmpty() || compiler.isEmpty() || !QFile::exists(agent) || !QFile::exists(kernel))
            QSKIP("It needs QEMU, a cross compiler, the agent and a kernel, which scripts/test --all provides.");

        const QString init = m_folder.filePath("init");
        const QString initrd = m_folder.filePath("initrd");
        const QString source = sourcePath("tests/support/ArmGuestInit.cpp");
        QCOMPARE(QProcess::execute(compiler, {"-static", "-O1", "-I", sourcePath(), source, "-o", init}), 0);
        writeFile(initrd, cpioEntry("init", contentsOf(init)) + cpioEntry("agent", contentsOf(agent)) +
                              cpioEntry("TRAILER!!!", {}));

        QProcess guest;
        guest.setStandardInputFile(QProcess::nullDevice());
        guest.start(emulator, QString("-accel tcg -M virt -cpu cortex-a57 -m 256 -icount shift=0 -nographic -nic none "
                                      "-no-reboot")
                                      .split(' ') +
                                  QStringList{"-kernel", kernel, "-initrd", initrd, "-append",
                                              "console=ttyAMA0 quiet loglevel=1 panic=-1"});
        guest.waitForFinished(150'000);
        const Outcome console = finish(guest);
        m_console = QString(console.output).remove('\r');
        QVERIFY2(m_console.contains("\n== end"), qPrintable(m_console + console.messages));
    }

    void aLoopOfKnownLengthIsCountedWithinOnePercent_data()
    {
        QTest::addColumn<QString>("scope");
        QTest::addColumn<QString>("id");
        QTest::newRow("in a group with cycles") << "process" << "perf/instructions";
        QTest::newRow("in user mode") << "process" << "perf/instructions:u";
        QTest::newRow("by its sysfs alias") << "process" << "perf/armv8_pmuv3/inst_retired/";
        QTest::newRow("on the whole machine") << "machine" << "perf/instructions:u";
        QTest::newRow("on one CPU") << "machine" << "perf/instructions:u:cpu=0";
    }

    void aLoopOfKnownLengthIsCountedWithinOnePercent()
    {
        QFETCH(const QString, scope);
        QFETCH(const QString, id);
        const QJsonObject counter = reportOf(scope).entry(id);
        QVERIFY2(!counter.isEmpty(), qPrintable(m_console));
        qInfo("%.0f", counter["total"].toDouble());
        COMPARE_NEAR(counter["total"].toDouble(), guestLoopInstructions, 0.01 * guestLoopInstructions);
        QCOMPARE(counter["estimated_s"].toDouble(), 0);
    }

    void twelveEventsTakeTurnsOnSixCountersAndAreMarked()
    {
        const QJsonArray counters = reportOf("turns").json()["counters"].toArray();
        QVERIFY2(counters.size() == 12, qPrintable(m_console));
        for (const auto& entry : counters) {
            const QJsonObject counter = entry.toObject();
            qInfo("%.0f", counter["total"].toDouble());
            COMPARE_NEAR(counter["total"].toDouble(), guestLoopInstructions, 0.01 * guestLoopInstructions);
            QVERIFY(counter["estimated_s"].toDouble() > 0);
        }
    }

private:
    Outcome reportOf(const QString& name) const
    {
        const QString file = m_folder.filePath(name + ".jsonl");
        writeFile(file, m_console.section("\n== " + name + '\n', 1).section("\n== ", 0, 0).toUtf8());
        return run({"report", file, "--json"});
    }

    QTemporaryDir m_folder;
    QString m_console;
};

const bool hasArmPmuTest = registerTest<ArmPmuTest>();

} // namespace countertop::test

#include "ArmPmuTest.moc"
