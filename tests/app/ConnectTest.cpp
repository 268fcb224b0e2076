#include "models/storage/SessionReader.h"
#include "tests/support/FakeRoot.h"
#include "tests/support/Paths.h"
#include "tests/support/Program.h"
#include "tests/support/SshServer.h"
#include "tests/support/TestMain.h"

#include <QRegularExpression>
#include <QStringEncoder>

#include <csignal>

namespace countertop::test {
namespace {

const QString plainStream = fixturePath("stream-1-script.jsonl");

/// A machine that draws 12.5 W.
void addWattMeter(const FakeRoot& root, const QByteArray& name)
{
    root.write("proc/sys/kernel/hostname", name + '\n');
    root.writeAll("sys/class/hwmon/hwmon0", "name=power_meter power1_average=12500000 temp1_input=41000");
}

QString agentOn(const FakeRoot& root)
{
    return agentCommand() + " --sysroot " + root.folder();
}

struct Recording {
    QTemporaryDir folder;
    QString path = folder.filePath("s.ctop");
    Outcome outcome;
    Outcome report;

    explicit Recording(const QStringList& arguments)
        : outcome(run(QStringList{"record", "-o", path} + arguments))
        , report(run({"report", path, "--json"}))
    {
    }

    double of(const QString& id, const char* key) const { return report.entry(id).value(key).toDouble(-1); }
    double seconds() const { return report.json().value("duration_s").toDouble(); }
};

} // namespace

class ConnectTest : public QObject {
    Q_OBJECT

private slots:
    void countersThatAreDeclaredOverTimeKeepTheirSamples()
    {
        // Each job is named in four lines a second apart, so it has 3 s at 2 W. The second run has other numbers.
        constexpr int jobs = 700;
        QByteArray stream;
        for (const QString name : {"first", "second"}) {
            stream += "{\"countertop\": 1}\n";
            for (int job = 0; job < jobs; ++job) {
                QJsonObject values;
                for (int running = std::max(job - 3, 0); running <= job; ++running)
                    values[name + QString::number(running)] = 2;
                const QJsonObject counter{{"id", name + QString::number(job)}, {"kind", "level"}, {"unit", "W"}};
                for (const QJsonObject& line : {QJsonObject{{"counters", QJsonArray{counter}}},
                                                QJsonObject{{"t", job * 1e9}, {"values", values}}})
                    stream += QJsonDocument(line).toJson(QJsonDocument::Compact) + '\n';
            }
        }
        const FakeRoot root;
        root.write("jobs.jsonl", stream);
        const QString file = root.folder() + "/jobs.jsonl";
        for (const Outcome& report : {run({"report", file, "--json"}), Recording({"--connect", catOf(file)}).report}) {
            double joules = 0;
            for (const auto& counter : report.json().value("counters").toArray())
                joules += counter.toObject().value("total").toDouble();
            QCOMPARE(report.entry("second400").value("total").toDouble(), 6.0);
            // The last three of a run have 2, 1 and 0 s.
            COMPARE_NEAR(joules, 2 * ((jobs - 3) * 6 + 4 + 2), 1e-6);
        }
    }

    void aHeadlineKeepsTheTimeBeforeAPartIsDeclared()
    {
        const FakeRoot root;
        root.write("two.jsonl", R"({"countertop": 1}
            {"counters": [{"id": "a", "kind": "level", "unit": "W", "role": "cpu-power"}]}
            {"t": 0, "values": {"a": 10}}
            {"t": 50e9, "values": {"a": 10}}
            {"counters": [{"id": "b", "kind": "level", "unit": "W", "role": "cpu-power"}]}
            {"t": 50e9, "values": {"b": 1}}
            {"t": 52e9, "values": {"a": 10, "b": 1}}
        )");
        const QString file = root.folder() + "/two.jsonl";
        for (const Outcome& report : {run({"report", file, "--json"}), Recording({"--connect", catOf(file)}).report}) {
            QCOMPARE(report.entry("power/cpu").value("total").toDouble(), 50 * 10.0 + 2 * 11.0);
            QCOMPARE(report.entry("b").value("total").toDouble(), 2.0);
        }
    }

    void aScriptGivesTheSameLiveSavedAndImported()
    {
        const Recording live({"--connect", catOf(plainStream)});
        QCOMPARE(live.outcome.status, 0);
        const QString imported = live.folder.filePath("i.ctop");
        QCOMPARE(run({"import", plainStream, "-o", imported}).status, 0);
        const QString windows = live.folder.filePath("log.txt");
        QStringEncoder utf16(QStringEncoder::Utf16LE, QStringEncoder::Flag::WriteBom);
        writeFile(windows, utf16.encode(QString::fromUtf8(contentsOf(plainStream)).replace("\n", "\r\n")));

        for (const QString& file : {live.path, plainStream, imported, windows}) {
            const Outcome report = run({"report", file, "--json"});
            QCOMPARE(report.json().value("duration_s"), 3600);
            // 40 W for half an hour, a gap, then 100 W for ten minutes.
            QCOMPARE(report.entry("plug/power").value("total"), 132'000);
            QCOMPARE(report.entry("plug/power").value("covered_s"), 2400);
            QCOMPARE(report.entry("plug/power").value("name"), "Wall power");
            QCOMPARE(report.entry("power/system").value("total"), 132'000);
            QCOMPARE(report.entry("app/frames").value("mean"), 60);
            QCOMPARE(report.json().value("markers"),
                     (QJsonArray{QJsonObject{{"time_s", 1900}, {"text", "level <b>ü</b>"}}}));
        }
    }

    void aDurationCutsAStreamThatRunsAhead()
    {
        const Recording cut({"--connect", catOf(plainStream) + "; sleep 100", "--duration", "15min"});
        QCOMPARE(cut.seconds(), 900.0);
        QCOMPARE(cut.of("plug/power", "total"), 36'000.0);
        QVERIFY(cut.report.json().value("markers").toArray().isEmpty());
    }

    void aSlowLoginCostsNeitherTheDurationNorAPlayedFile()
    {
        const Recording late({"--connect", catOf(plainStream), "--connect", "sleep 1; " + agentCommand() + " --demo",
                              "--duration", "800ms"});
        COMPARE_NEAR(late.of("plug/power", "covered_s"), late.seconds(), 1e-6);
        QVERIFY(late.of("simulated@cpu/load", "covered_s") > 0.6);
        const Recording whole({"--connect", catOf(plainStream), "--connect", "sleep 0.5; " + catOf(plainStream)});
        QCOMPARE(whole.of("plug/power", "total"), 132'000.0);
        QCOMPARE(whole.of("bench@plug/power", "total"), 132'000.0);
    }

    void missingSamplesAreToldOfAndNothingIsLeftRunning()
    {
        const QString opening = QString("head -n 4 '%1'; ").arg(plainStream);
        VERIFY_CONTAINS(Recording({"--connect", opening + "echo plug unreachable >&2"}).outcome.messages,
                        "no samples during the recording. plug unreachable");
        const FakeRoot folder;
        const Recording stuck(
            {"--connect",
             opening + QString("sh -c 'trap \"\" TERM; echo $$ > %1/pid; exec sleep 100' | cat").arg(folder.folder()),
             "--duration", "200ms"});
        VERIFY_CONTAINS(stuck.outcome.messages, "ends with a gap");
        const QByteArray status = contentsOf("/proc/" + folder.read("pid").trimmed() + "/status");
        QVERIFY(status.isEmpty() || status.contains("zombie"));
    }

    void theExampleInTheManualRuns()
    {
        const FakeRoot folder;
        const QString manual = contentsOf(sourcePath("docs/stream.md"));
        folder.write("example.sh", manual.section("```sh\n#!/bin/sh\n", 1).section("```", 0, 0).toUtf8());
        const Recording example({"--connect", "sh " + folder.folder() + "/example.sh", "--duration", "1.2s"});
        QVERIFY2(example.outcome.status == 0 && !example.outcome.messages.contains("Line"),
                 qPrintable(example.outcome.messages));
        // More than one digit's worth, which is all that a shell's `read` gets of that file.
        QVERIFY(example.of("system/open-files", "mean") > 9);
    }

    void faultsAreToldWithTheirLineAndADeathWithItsWords()
    {
        const Recording broken({"--connect", catOf(plainStream) + "; echo oops; echo 'plug unreachable' >&2; exit 3"});
        QCOMPARE(broken.outcome.status, 1);
        VERIFY_CONTAINS(broken.outcome.messages, "bench: Line 9: ");
        VERIFY_CONTAINS(broken.outcome.messages, "status 3: plug unreachable");
        QCOMPARE(broken.of("plug/power", "total"), 132'000.0);
    }

    void aCommandThatGivesNoStreamMakesNoFile_data()
    {
        QTest::addColumn<QString>("words");
        QTest::newRow("no-such-agent") << "no-such-agent: not found";
        QTest::newRow("echo device offline") << "device offline";
        QTest::newRow("yes") << "10,000 lines";
        QTest::newRow("cat /dev/zero") << "2 MiB";
    }

    void aCommandThatGivesNoStreamMakesNoFile()
    {
        QFETCH(const QString, words);
        const Recording none({"--connect", QTest::currentDataTag()});
        QCOMPARE(none.outcome.status, 1);
        VERIFY_CONTAINS(none.outcome.messages, words);
        QVERIFY(!QFile::exists(none.path));
    }

    void furtherMachinesGainTheirHostAndTakeOrders()
    {
        const FakeRoot first;
        const FakeRoot second;
        addWattMeter(first, "alpha");
        addWattMeter(second, "my board");
        const Recording three({"--connect", agentOn(first), "--connect", agentOn(second), "--connect", agentOn(second),
                               "--counters", "power/system,*@power/system,my-board@*temp1", "--interval", "250ms",
                               "--duration", "1.5s"});
        QCOMPARE(three.outcome.status, 0);
        QCOMPARE(three.report.json().value("counters").toArray().size(), 4);
        for (const char* id : {"power/system", "my-board@power/system", "my-board-2@power/system"}) {
            COMPARE_NEAR(three.of(id, "mean"), 12.5, 1e-6);
            QVERIFY(three.of(id, "covered_s") > 0.9 * three.seconds());
            QVERIFY(three.of(id, "samples") <= 9);
        }
        QCOMPARE(three.of("my-board@hwmon/power_meter/temp1", "mean"), 41.0);
        QCOMPARE(three.report.entry("power/system").value("host"), "alpha");
        QCOMPARE(three.report.entry("my-board-2@power/system").value("host"), "my-board-2");
    }

    void connectingReplacesThisMachineUnlessAsked()
    {
        QVERIFY(run({"list", "--json", "--connect", catOf(plainStream)}).entry("cpu/load").isEmpty());
        const Outcome both = run({"list", "--json", "--local", "--connect", agentCommand() + " --demo"});
        QVERIFY(!both.entry("cpu/load").isEmpty() && !both.entry("simulated@power/cpu").isEmpty());
        QCOMPARE(both.json().value("simulated"), true);
        QCOMPARE(both.json().value("machine").toObject().value("simulated"), false);
    }

    void aSenderAnHourOffAndDriftingLinesUp()
    {
        const Recording skewed({"--connect", "'" + helperProgram("skewed_sender") + "' 3"});
        const QJsonArray markers = skewed.report.json().value("markers").toArray();
        QVERIFY(markers.size() >= 10);
        // Times count from the start, which the file holds on this machine's own clock.
        const auto start = static_cast<double>(startOfSession(skewed.path));
        for (const auto& entry : markers) {
            const QJsonObject marker = entry.toObject();
            COMPARE_NEAR(marker.value("time_s").toDouble(), (marker.value("text").toString().toDouble() - start) / 1e9,
                         0.002);
        }
    }

    void theAgentWorksThroughARealSshServer()
    {
        if (!QFile::exists(SshServer::program))
            QSKIP("This needs openssh-server.");
        SshServer server;
        QVERIFY2(server.waitUntilListening(), server.log());
        const FakeRoot root;
        addWattMeter(root, "board");
        // With a terminal, too, which echoes requests and adds carriage returns.
        for (const QString ssh : {"ssh board ", "ssh -tt board "}) {
            if (ssh.contains("-tt") && !SshServer::offersTerminals())
                continue;
            const Recording remote({"--connect", ssh + '"' + agentOn(root) + '"', "--duration", "1s"});
            QVERIFY2(remote.outcome.status == 0, qPrintable(remote.outcome.messages));
            COMPARE_NEAR(remote.of("power/system", "total"), 12.5 * remote.seconds(), 1.25);
        }
        VERIFY_CONTAINS(Recording({"--connect", "ssh board no-such-agent"}).outcome.messages, "not found");
    }

private:
    static std::int64_t startOfSession(const QString& path)
    {
        return openSession(path).session.start().time.time_since_epoch().count();
    }
};

const bool hasConnectTest = registerTest<ConnectTest>();

} // namespace countertop::test

#include "ConnectTest.moc"
