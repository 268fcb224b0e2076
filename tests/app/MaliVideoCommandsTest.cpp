#include "tests/support/FakeRoot.h"
#include "tests/support/MaliEngineStandIn.h"
#include "tests/support/Paths.h"
#include "tests/support/Program.h"
#include "tests/support/TestMain.h"

namespace countertop::test {
namespace {

/// Worked out by hand from gator's MaliVideoDriver.cpp: 10 ms a sample, 100 ms a flush.
QByteArray maliStartFor(const char* enablingHex)
{
    return QByteArray::fromHex(QByteArray("434c4e54 04 01  434e4647 14 8ec000 01 01 0a e400") + enablingHex);
}

QStringList markerTextsOf(const Outcome& report)
{
    QStringList texts;
    for (const auto& marker : report.json().value("markers").toArray())
        texts << marker.toObject().value("text").toString();
    return texts;
}

QByteArray receivedInRawLog(const QByteArray& log)
{
    QByteArray bytes;
    for (const QByteArray& line : log.split('\n'))
        bytes += QByteArray::fromHex(QJsonDocument::fromJson(line).object().value("received").toString().toUtf8());
    return bytes;
}

} // namespace

class MaliVideoCommandsTest : public QObject {
    Q_OBJECT

private slots:
    void recordsAnEngineThatComesGoesAndComesBack_data()
    {
        QTest::addColumn<bool>("isRemote");
        QTest::newRow("on this machine") << false;
        QTest::newRow("through the agent") << true;
    }

    void recordsAnEngineThatComesGoesAndComesBack()
    {
        QFETCH(const bool, isRemote);
        const FakeRoot root;
        root.write("dev/mv500", "");
        MaliEngineStandIn engine;
        const QString session = root.folder() + "/s.ctop";
        const QStringList source{"--sysroot",   root.folder(),      "--mali-video-socket",
                                 engine.name(), "--mali-video-raw", root.folder() + "/raw"};
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        environment.insert("LD_PRELOAD", standInLibrary("short_sends"));
        environment.insert("ASAN_OPTIONS", "verify_asan_link_order=0");
        QProcess process;
        process.setProcessEnvironment(environment);
        process.start(countertopProgram(),
                      QStringList{"record", "-o", session, "--interval", "10ms", "--counters",
                                  "mali-video/received,mali-video/connected,*/cnt1,*/cnt7,*/cnt19,*/evn2,*/act*"} +
                          (isRemote ? QStringList{"--connect", agentCommand() + ' ' + source.join(' ')} : source) +
                          QStringList{"--", "sh", "-c", "echo recording; read -r done"});
        QVERIFY(process.waitForReadyRead(60'000));
        // Once and no more, since each announcement that finds the engine is a connection.
        QVERIFY(
            QTest::qWaitFor([&, isHeard = false]() mutable { return isHeard = isHeard || engine.announce(); }, 60'000));

        const QByteArray start = maliStartFor("43464763 0c 13 07 01  43464765 04 02  43464761 08 01 00");
        // More than a socket holds, so this ends only if it is drained.
        const QByteArray first = QByteArray("\x01\xFE\n").repeated(200'000);
        // The announcement above may still be answered, so this time there is none.
        QVERIFY(engine.come() && engine.accept());
        QCOMPARE(engine.read(start.size()).toHex(' '), start.toHex(' '));
        QVERIFY(engine.send(first));
        engine.go();
        QTRY_VERIFY_WITH_TIMEOUT(root.read("raw").contains("disconnected"), 60'000);
        QTest::qSleep(100);

        QVERIFY(engine.come() && engine.announce() && engine.accept());
        QCOMPARE(engine.read(start.size()).toHex(' '), start.toHex(' '));
        QVERIFY(engine.send("back"));
        QTRY_VERIFY_WITH_TIMEOUT(root.read("raw").contains("6261636b"), 60'000);
        process.write("\n");
        const Outcome recorded = finish(process);
        QVERIFY2(recorded.status == 0, qPrintable(recorded.messages));
        VERIFY_CONTAINS(recorded.messages, "no public definition");
        QCOMPARE(engine.readToEnd(), "STOP");

        const Outcome report = run({"report", session, "--json"});
        // An agent's last sample reaches past the recording's end, and may be the one with the last four bytes.
        COMPARE_NEAR(report.entry("mali-video/received").value("total").toDouble(), 600'004, isRemote ? 4 : 1e-3);
        QVERIFY(report.entry("mali-video/cnt7").value("mean").isNull());
        QCOMPARE(report.entry("mali-video/connected").value("max"), 100);
        QCOMPARE(markerTextsOf(report),
                 (QStringList{"Video engine connected", "Video engine disconnected", "Video engine connected"}));
        QVERIFY(receivedInRawLog(root.read("raw")) == first + "back");
    }

    void asksForTheEntriesOfAnEventsFile()
    {
        const FakeRoot root;
        root.write("dev/mv500", "");
        root.write("e.xml", "<event counter='ARM_Mali-V500_cnt64' name='Mine'/><event counter='ARM_Mali-V500_cnt2'/>");
        root.write("sys/kernel/debug/amvx/log/group/perf/enable", "3\n");
        root.write("sys/kernel/debug/amvx/log/group/perf/utilization", "VPU Utilization: 37.50%\n");
        MaliEngineStandIn engine;
        QVERIFY(engine.come());
        const QString session = root.folder() + "/s.ctop";
        QProcess process;
        process.start(countertopProgram(), {"record", "-o", session, "--sysroot", root.folder(), "--mali-video-socket",
                                            engine.name(), "--mali-video-events", root.folder() + "/e.xml",
                                            "--counters", "mali-video/*", "--interval", "10ms", "--duration", "1.5s"});
        QVERIFY(engine.accept());
        QCOMPARE(engine.readToEnd(), maliStartFor("43464763 08 02 c000  43464765 00  43464761 00") + "STOP");
        QCOMPARE(finish(process).status, 0);
        const Outcome report = run({"report", session, "--json"});
        QCOMPARE(report.entry("mali-video/cnt64").value("name"), "Mine");
        QCOMPARE(report.entry("mali-video/load").value("mean"), 37.5);
    }

    void explainsWithoutTheDevice()
    {
        QCOMPARE(run({"list", "--hardware", "mali-v500", "--json"}).json().value("counters").toArray().size(), 31);
        const QJsonObject frames = run({"explain", "--hardware", "mali-v500", "mali-video/cnt7", "--json"}).json();
        QCOMPARE(frames.value("encoding"),
                 (QJsonObject{{"message", "CFGc"}, {"number", 7}, {"gator_counter", "ARM_Mali-V500_cnt7"}}));
        VERIFY_CONTAINS(frames.value("description").toString(), "no public definition");
        const Outcome unknown = run({"explain", "--hardware", "mali-v500", "cnt21"});
        QCOMPARE(unknown.status, 2);
        VERIFY_CONTAINS(unknown.messages, "cnt0 to cnt20");
    }

    void saysWhatIsMissing()
    {
        const FakeRoot root;
        const QStringList record{"record", "-o", root.folder() + "/s.ctop", "--sysroot", root.folder()};
        VERIFY_CONTAINS(run(record + QStringList{"--counters", "mali-video/cnt7"}).messages, "no /dev/mv500");
        const Outcome noFile = run(record + QStringList{"--mali-video-events", root.folder() + "/none.xml"});
        QCOMPARE(noFile.status, 1);
        VERIFY_CONTAINS(noFile.messages, "none.xml cannot be read");
        VERIFY_CONTAINS(run({"list", "--connect", "true", "--mali-video-raw", root.folder() + "/raw"}).messages,
                        "give it to the agent");

        QProcess asRoot;
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        environment.insert("PKEXEC_UID", "1000");
        asRoot.setProcessEnvironment(environment);
        asRoot.start(agentProgram(), {"--mali-video-raw", root.folder() + "/raw"});
        VERIFY_CONTAINS(finish(asRoot).messages, "under pkexec");
    }
};

const bool hasMaliVideoCommandsTest = registerTest<MaliVideoCommandsTest>();

} // namespace countertop::test

#include "MaliVideoCommandsTest.moc"
