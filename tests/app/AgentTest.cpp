#include "tests/support/FakeRoot.h"
#include "tests/support/Paths.h"
#include "tests/support/Program.h"
#include "tests/support/TestMain.h"

#include <QDir>
#include <QRegularExpression>

namespace countertop::test {
namespace {

Outcome runAgent(const QStringList& arguments, const char* extraVariable = nullptr)
{
    QProcess agent;
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    if (extraVariable != nullptr)
        environment.insert(extraVariable, "1000");
    agent.setProcessEnvironment(environment);
    agent.start(agentProgram(), arguments);
    agent.closeWriteChannel();
    return finish(agent);
}

} // namespace

class AgentTest : public QObject {
    Q_OBJECT

private slots:
    void exitsWhenItsInputCloses()
    {
        const Outcome agent = runAgent({"--demo"});
        QCOMPARE(agent.status, 0);
        QVERIFY(agent.output.startsWith(R"({"countertop":1,)") && agent.output.endsWith("\"end\":true}\n"));
    }

    void recordsAloneToAFileThatOpensLikeASession()
    {
        const FakeRoot root;
        root.writeAll("sys/class/hwmon/hwmon0", "name=power_meter power1_average=20000000 temp1_input=1000");
        const QString file = root.folder() + "/ü.jsonl";
        QCOMPARE(runAgent({"--sysroot", root.folder(), "--duration", "600ms", "-o", file}).status, 0);
        const Outcome report = run({"report", file, "--json"});
        QCOMPARE(report.messages, QString());
        const double seconds = report.json().value("duration_s").toDouble();
        QVERIFY(seconds >= 0.6);
        QCOMPARE(report.json().value("counters").toArray().size(), 1);
        COMPARE_NEAR(report.entry("power/system").value("total").toDouble(), 20 * seconds, 1);
        const QDateTime started = QDateTime::fromString(report.json().value("started").toString(), Qt::ISODateWithMs);
        QVERIFY(std::abs(started.secsTo(QDateTime::currentDateTime())) < 300);

        const QByteArray before = contentsOf(file);
        VERIFY_CONTAINS(runAgent({"--duration", "1ms", "-o", file}).messages, "--force");
        QCOMPARE(runAgent({"--counters", "cpu/lod", "-o", file, "--force"}).status, 2);
        QCOMPARE(contentsOf(file), before);
    }

    void aSignalEndsARecordingWholeAndAKillLeavesWhatWasWritten()
    {
        for (const bool kills : {false, true}) {
            const QTemporaryDir folder;
            const QString file = folder.filePath("s.jsonl");
            QProcess agent;
            agent.start(agentProgram(), {"--demo", "-o", file});
            QTRY_VERIFY_WITH_TIMEOUT(contentsOf(file).contains("\"row\""), 20'000);
            kills ? agent.kill() : agent.terminate();
            QCOMPARE(finish(agent).status, kills ? -1 : 0);
            const Outcome report = run({"report", file, "--json"});
            QVERIFY(report.entry("power/cpu").value("total").toDouble() > 0);
            QCOMPARE(report.json().value("simulated"), true);
            QCOMPARE(report.messages.contains("interrupted"), kills);
        }
    }

    void underPkexecItTouchesNoFileOfTheCallers()
    {
        const QTemporaryDir folder;
        QCOMPARE(runAgent({"--duration", "1ms", "-o", folder.filePath("owned")}, "PKEXEC_UID").status, 2);
        QCOMPARE(runAgent({"--sysroot", folder.path()}, "PKEXEC_UID").status, 2);
        QVERIFY(QDir(folder.path()).isEmpty());
        QCOMPARE(runAgent({}, "PKEXEC_UID").status, 0);
    }

    void aFullDiskIsAnError()
    {
        const Outcome agent = runAgent({"--demo", "-o", "/dev/full"});
        QCOMPARE(agent.status, 1);
        VERIFY_CONTAINS(agent.messages, "No space");
    }

    void linksOnlyTheCLibrary()
    {
        QProcess ldd;
        ldd.start("ldd", {agentProgram()});
        const QString libraries = finish(ldd).output;
        if (libraries.contains("san.so"))
            QSKIP("A sanitizer brings libraries of its own.");
        VERIFY_CONTAINS(libraries, "libc.so");
        QCOMPARE(
            libraries.split('\n', Qt::SkipEmptyParts).filter(QRegularExpression("^(?!.*(lib[cm]\\.so|ld-linux|vdso))")),
            QStringList());
    }

    void aSavedStreamOfEveryFormatVersionOpensWhole()
    {
        const Outcome report = run({"report", fixturePath("stream-1-agent.jsonl"), "--json"});
        QCOMPARE(report.messages, QString());
        QCOMPARE(report.json().value("machine").toObject().value("host"), "board");
        COMPARE_NEAR(report.entry("power/system").value("mean").toDouble(), 12.5, 1e-6);
        COMPARE_NEAR(report.entry("power/system").value("covered_s").toDouble(), 1, 0.01);
        QCOMPARE(report.entry("hwmon/power_meter/temp1").value("max"), 41);
    }
};

const bool hasAgentTest = registerTest<AgentTest>();

} // namespace countertop::test

#include "AgentTest.moc"
