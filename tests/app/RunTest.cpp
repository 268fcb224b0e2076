#include "acquisition/core/Time.h"
#include "tests/app/SpendingMachine.h"
#include "tests/support/FakeRoot.h"
#include "tests/support/Paths.h"
#include "tests/support/Program.h"
#include "tests/support/Signals.h"
#include "tests/support/TestMain.h"

#include <csignal>
#include <thread>

namespace countertop::test {

namespace {

QString streamOfWatts(const QTemporaryDir& folder, const QString& name, double watts, const QString& id = "plug/power")
{
    const QString text = R"({"countertop": 1}
{"counters": [{"id": "%1", "kind": "level", "unit": "W"}, {"id": "%1/jobs", "kind": "amount", "unit": "count"}]}
{"t": 0, "values": {"%1": %2, "%1/jobs": 0}}
{"t": 1000000000, "values": {"%1": %2, "%1/jobs": 1}}
{"t": 1000000000, "mark": "<script>alert(1)</script>"}
{"t": 2000000000, "values": {"%1": %2, "%1/jobs": 3}}
)";
    writeFile(folder.filePath(name), text.arg(id, QString::number(watts)).toUtf8());
    return folder.filePath(name);
}

} // namespace

class RunTest : public QObject {
    Q_OBJECT

private slots:
    void twentyWattsCostTwentyJoulesASecond()
    {
        const SpendingMachine machine;
        std::atomic<Duration> longestPause{};
        const std::jthread package([&, start = BootClock::now()](const std::stop_token& stop) {
            for (Timestamp before = start; !stop.stop_requested(); std::this_thread::sleep_for(200us)) {
                const Timestamp now = BootClock::now();
                machine.root.setRaplEnergy("intel-rapl:0", 20 * ((now - start) / 1us));
                longestPause = std::max(longestPause.load(), BootClock::now() - std::exchange(before, now));
            }
        });
        const Outcome outcome = machine.measure({"--repeat", "3", "--baseline", "1s", "--json", "--", "sleep", "0.75"});
        QCOMPARE(outcome.status, 0);
        const double seconds = outcome.json().value("duration")["mean"].toDouble();
        const QJsonObject energy = outcome.entry("power/cpu");
        qInfo("%.4f J in %.4f s", energy["mean"].toDouble(), seconds);
        QVERIFY(seconds >= 0.75);
        QCOMPARE(energy["unit"], "J");
        // On a busy machine the thread above falls behind, and the file with it.
        const double lag = longestPause.load() > 5ms ? 20 * toSeconds(longestPause) : 0;
        COMPARE_NEAR(energy["mean"].toDouble(), 20 * seconds, 0.01 * 20 * seconds + lag);
        if (lag > 0.3)
            return;
        COMPARE_NEAR(energy["idle"].toDouble(), 20, 0.2 + lag);
        COMPARE_NEAR(energy["above_idle"].toDouble(-99), 0, (0.4 + 2 * lag) * seconds);
    }

    void eachJouleGoesToItsOwnRun_data()
    {
        QTest::addColumn<QString>("interval");
        QTest::newRow("with no tick in a run") << "60s";
        QTest::newRow("with many") << "1ms";
    }

    void eachJouleGoesToItsOwnRun()
    {
        QFETCH(const QString, interval);
        const SpendingMachine machine;
        const Outcome outcome =
            machine.measure({"--interval", interval, "--repeat", "3", "--warmup", "1", "--prepare", machine.spend(9),
                             "-c", machine.spend(4), "-c", machine.spend(3), "-o", machine.file("x.ctop"), "--json"});
        QVERIFY2(outcome.status == 0, qPrintable(outcome.messages));
        QCOMPARE(machine.root.read("order").replace('\n', ""), "9394949393949493");
        const QJsonArray runs = outcome.json().value("runs").toArray();
        QCOMPARE(runs.size(), 6);
        for (const auto& one : runs) {
            const QJsonValue report = one;
            COMPARE_NEAR(report["counters"][0]["total"].toDouble(), report["command"] == machine.spend(4) ? 4 : 3,
                         1e-6);
        }

        const Outcome saved = run({"compare", machine.file("x.ctop"), "--json"});
        COMPARE_NEAR(saved.entry("power/cpu").value("change_percent").toDouble(), -25, 1e-4);
        QCOMPARE(saved.entry("power/cpu").value("significant"), true);
        QCOMPARE(saved.entry("power/cpu"), outcome.json().value("comparisons")[0]["counters"][0].toObject());
        VERIFY_CONTAINS(run({"report", machine.file("x.ctop")}).output, "B, run 3");
        VERIFY_CONTAINS(
            run({"compare", machine.file("x.ctop"), machine.file("x.ctop"), "--fail-above", "duration=5"}).messages,
            "--command");
    }

    void twoFilesOfRunsAreComparedWithTheirConditions()
    {
        const SpendingMachine machine;
        const QString a = machine.file("a.ctop");
        const QString b = machine.file("b.ctop");
        machine.root.writeAll("sys/class/power_supply/BAT0", "type=Battery status=Full");
        machine.root.writeAll("sys/class/power_supply/AC", "type=Mains online=1");
        machine.root.writeAll("sys/devices/system/cpu/cpufreq/policy0", "scaling_governor=performance");
        QCOMPARE(machine.measure({"--repeat", "3", "-o", a, "-c", machine.spend(10)}).status, 0);
        machine.root.writeAll("sys/class/power_supply/AC", "online=0");
        machine.root.writeAll("sys/devices/system/cpu/cpufreq/policy0", "scaling_governor=powersave");
        QCOMPARE(machine.measure({"--repeat", "3", "-o", b, "-c", machine.spend(11)}).status, 0);

        const Outcome over = run({"compare", a, b, "--fail-above", "power/cpu=5", "--markdown"});
        QCOMPARE(over.status, 3);
        VERIFY_CONTAINS(over.output, "| power/cpu | 10.0 J | 11.0 J | **+10.0 %** |");
        VERIFY_CONTAINS(over.messages, "governor differs: performance, then powersave");
        VERIFY_CONTAINS(over.messages, "on mains, then on battery");
        QCOMPARE(run({"compare", a, b, "--fail-above", "power/cpu=10.5"}).status, 0);

        // An agent tells them too, and a plain recording keeps them.
        const QString agent = agentCommand() + " --sysroot '" + machine.root.folder() + '\'';
        QCOMPARE(run({"record", "--connect", agent, "-o", b, "--force", "--duration", "200ms"}).status, 0);
        VERIFY_CONTAINS(run({"compare", a, b}).messages, "performance, then powersave");
    }

    void runsOfSeveralCommandsAreAGateToo()
    {
        const SpendingMachine machine;
        const QStringList runner{"--repeat", "2", "-c", machine.spend(2), "-c", machine.spend(3), "--fail-above"};
        const Outcome outcome = machine.measure(runner + QStringList{"power/cpu=49"});
        QCOMPARE(outcome.status, 3);
        VERIFY_CONTAINS(outcome.output, "B takes 50.0 % more energy");
        QCOMPARE(machine.measure(runner + QStringList{"power/gpu=49"}).status, 2);
    }

    void anotherMachineIsReadAtTheEndsToo()
    {
        const SpendingMachine machine;
        const QString agent = agentCommand() + " --sysroot '" + machine.root.folder() + '\'';
        const Outcome outcome = run({"run", "--connect", agent, "--repeat", "2", "--json", "-c",
                                     "sleep 0.3; " + machine.spend(5) + "; sleep 0.3"});
        QVERIFY2(outcome.status == 0, qPrintable(outcome.messages));
        COMPARE_NEAR(outcome.entry("power/cpu").value("mean").toDouble(), 5, 0.05);
    }

    void aCommandsOutputStaysOutOfTheResults()
    {
        const SpendingMachine machine;
        const Outcome quiet = machine.measure({"--json", "--", "echo", "chatter"});
        QCOMPARE(quiet.json().value("runs").toArray().size(), 1);
        QVERIFY(quiet.entry("power/cpu").value("ci95").isNull());
        QVERIFY(!quiet.messages.contains("chatter"));
        const Outcome shown = machine.measure({"--json", "--show-output", "--", "echo", "chatter"});
        QCOMPARE(shown.json().value("runs").toArray().size(), 1);
        VERIFY_CONTAINS(shown.messages, "chatter\n");
    }

    void aRunTooShortForItsSensorIsWarnedOf()
    {
        const SpendingMachine machine;
        machine.root.writeAll("sys/class/power_supply/BAT0", "type=Battery status=Discharging power_now=8000000");
        VERIFY_CONTAINS(machine.measure({"--", "true"}).messages, "too short for the sensor of power/system");
        QVERIFY(!machine.measure({"--counters", "power/cpu", "--", "sleep", "0.2"}).messages.contains("too short"));
    }

    void aFailingCommandStopsAllWithItsStatus()
    {
        const SpendingMachine machine;
        const Outcome outcome = machine.measure(
            {"--json", "-o", machine.file("x.ctop"), "-c", machine.spend(1), "-c", "echo broken >&2; exit 42"});
        QCOMPARE(outcome.status, 1);
        QCOMPARE(outcome.output, "");
        VERIFY_CONTAINS(outcome.messages, "exit status 42 in run 1 of 10");
        VERIFY_CONTAINS(outcome.messages, "| broken");
        QCOMPARE(machine.root.read("order"), "1\n");
        VERIFY_CONTAINS(run({"compare", machine.file("x.ctop")}).messages, "no finished run");
        VERIFY_CONTAINS(machine.measure({"--prepare", "kill -9 $$", "--", "true"}).messages, "status 137");
    }

    void anInterruptionKeepsTheFinishedRuns()
    {
        const SpendingMachine machine;
        const QString secondHangs = QString("[ -e '%1' ] && touch '%2' && exec sleep 100; %3")
                                        .arg(machine.file("order"), machine.file("hangs"), machine.spend(7));
        QProcess process;
        process.start(countertopProgram(),
                      {"run", "--sysroot", machine.root.folder(), "--repeat", "5", "--json", "-c", secondHangs});
        QTRY_VERIFY_WITH_TIMEOUT(QFile::exists(machine.file("hangs")), 30'000);
        sendSignal(process.processId(), SIGINT);
        const Outcome outcome = finish(process);
        QCOMPARE(outcome.status, 0);
        QCOMPARE(outcome.json().value("runs").toArray().size(), 1);
        COMPARE_NEAR(outcome.entry("power/cpu").value("mean").toDouble(), 7, 1e-6);
    }

    void aWrongCallRunsNothing()
    {
        const SpendingMachine machine;
        const std::vector<QStringList> calls{{"--repeat", "0"},
                                             {"--warmup", "-1"},
                                             {"--cool-down", "soon"},
                                             {"--prepare", "true", "--prepare", "true"},
                                             {"--fail-above", "power/cpu=5"},
                                             {"-c", " "},
                                             {"--", "true"}};
        for (const QStringList& call : calls)
            QCOMPARE(machine.measure(QStringList{"-c", machine.spend(1)} + call).status, 2);
        QCOMPARE(machine.measure({}).status, 2);
        QCOMPARE(machine.measure({"-c", machine.spend(1), "-o", machine.file("spent")}).status, 1);
        QVERIFY(!QFile::exists(machine.file("order")));
    }

    void logsAndDerivedCountersAreComparedToo()
    {
        const QTemporaryDir folder;
        const QString a = streamOfWatts(folder, "a.jsonl", 40);
        const Outcome outcome = run({"compare", a, streamOfWatts(folder, "b.jsonl", 30), "--json", "--derive",
                                     "job={plug/power}/{plug/power/jobs}"});
        QCOMPARE(outcome.entry("plug/power").value("a").toDouble(), 80.0);
        QVERIFY(outcome.entry("plug/power").value("significant").isNull());
        // 60 J for 4 jobs; the mean of each second's ratio would be 20.
        QCOMPARE(outcome.entry("job").value("b").toDouble(), 15.0);

        writeFile(folder.filePath("a.csv"), "time_s,duration_s,plug/power [W]\n0,1,50\n1,1,50\n");
        QCOMPARE(run({"compare", folder.filePath("a.csv"), a, "--json"}).entry("plug/power").value("change_percent"),
                 -20);
    }

    void aPageStandsAloneAndKeepsTextAsText()
    {
        const QTemporaryDir folder;
        const QString a = streamOfWatts(folder, "<i>a.jsonl", 40);
        const QString page = folder.filePath("x.html");
        const std::map<QString, QStringList> calls{{"80.0 J", {"report", a}},
                                                   {"-25.0 %", {"compare", a, streamOfWatts(folder, "b.jsonl", 30)}}};
        for (const auto& [figure, call] : calls) {
            QCOMPARE(run(call + QStringList{"-o", page, "--force"}).status, 0);
            const QString html = contentsOf(page);
            QVERIFY(html.contains('>' + figure + '<') && html.contains("<polyline"));
            QVERIFY(html.contains("&lt;script&gt;") && html.contains("&lt;i&gt;a.jsonl"));
            QVERIFY(!html.contains("<script") && !html.contains("<i>") && !html.contains("://"));
            VERIFY_CONTAINS(run(call + QStringList{"-o", page}).messages, "already exists");
            QCOMPARE(run(call + QStringList{"-o", folder.filePath("x.pdf")}).status, 2);
        }
    }

    void aCommandThatDidNotGetToItsEndMeetsNoBudget()
    {
        const SpendingMachine machine;
        const auto recordAs = [&](const QString& name, const QString& command) {
            run({"record", "--sysroot", machine.root.folder(), "-o", machine.file(name), "--", "sh", "-c", command});
        };
        const auto gate = [&](const QString& name) {
            return run({"compare", machine.file("a.ctop"), machine.file(name), "--fail-above", "power/cpu=5"});
        };
        recordAs("a.ctop", machine.spend(20) + "; sleep 0.2");
        recordAs("good.ctop", machine.spend(10) + "; sleep 0.2");
        QCOMPARE(gate("good.ctop").status, 0);
        VERIFY_CONTAINS(gate("good.ctop").output, "50.0 % less energy");
        run({"cut", machine.file("good.ctop"), "--to", "150ms", "-o", machine.file("part.ctop")});
        VERIFY_CONTAINS(gate("part.ctop").output, "Mean power");

        recordAs("failed.ctop", machine.spend(1) + "; exit 7");
        recordAs("signalled.ctop", machine.spend(1) + "; kill $$");
        recordAs("stopped.ctop", machine.spend(1) + "; kill $PPID; exec sleep 30");
        machine.measure({"-o", machine.file("runs.ctop"), "--repeat", "3", "-c",
                         machine.spend(1) + "; mkdir " + machine.file("once")});
        recordAs("killed.ctop", machine.spend(1) + "; sleep 2; kill -9 $PPID");
        QCOMPARE(run({"cut", machine.file("killed.ctop"), "-o", machine.file("cut.ctop")}).status, 0);
        for (const auto& [name, why] : {std::pair("failed.ctop", "exit status 7"),
                                        {"signalled.ctop", "exit status 143"},
                                        {"stopped.ctop", "was stopped"},
                                        {"runs.ctop", "exit status 1"},
                                        {"cut.ctop", "not finished"}}) {
            const Outcome outcome = gate(name);
            VERIFY_CONTAINS(outcome.messages, why);
            QCOMPARE(outcome.status, 1);
        }
    }

    void aKilledAgentsFileMeetsNoBudget()
    {
        const QTemporaryDir folder;
        const QByteArray whole = contentsOf(fixturePath("stream-1-agent.jsonl"));
        writeFile(folder.filePath("killed.jsonl"), whole.left(whole.lastIndexOf('\n', -2) + 1));
        const auto gate = [](const QString& path) {
            return run({"compare", fixturePath("stream-1-agent.jsonl"), path, "--fail-above", "duration=5"}).status;
        };
        QCOMPARE(gate(fixturePath("stream-1-agent.jsonl")), 0);
        QCOMPARE(gate(folder.filePath("killed.jsonl")), 1);
    }

    void countsAreDecimalAndWarningsAreKept()
    {
        const SpendingMachine machine;
        const Outcome runs = machine.measure({"--repeat", "010", "--interval", "5ms", "--json", "-o",
                                              machine.file("runs.ctop"), "-c", "true", "-c", ":"});
        QCOMPARE(runs.json().value("runs").toArray().size(), 20);
        QCOMPARE(run({"compare", machine.file("runs.ctop"), "--markdown"}).output.contains("too short"),
                 runs.messages.contains("too short"));
        VERIFY_CONTAINS(machine.measure({"--pid", "0", "--", "true"}).messages, "from 1 to 2147483647;");
    }

    void whatCannotBeCheckedNeverPasses()
    {
        const QTemporaryDir folder;
        const QString a = streamOfWatts(folder, "a.jsonl", 40);
        const Outcome strangers = run({"compare", a, streamOfWatts(folder, "b.jsonl", 40, "other")});
        QCOMPARE(strangers.status, 1);
        VERIFY_CONTAINS(strangers.messages, "no counter in common");

        const QString more = folder.filePath("more.jsonl");
        writeFile(more, contentsOf(a).replace("/jobs", "/tasks"));
        for (const QString budget : {"plug/power/jobs=5", "plug/power/tasks=5", "plug/*=5"}) {
            const Outcome outcome = run({"compare", a, more, "--fail-above", budget});
            QCOMPARE(outcome.status, 1);
            VERIFY_CONTAINS(outcome.messages, "cannot be checked");
        }
        VERIFY_CONTAINS(run({"compare", a, a, "--fail-above", "plug/powr=5"}).messages, "nearest: plug/power");
        QCOMPARE(run({"compare", a}).status, 2);
    }
};

const bool hasRunTest = registerTest<RunTest>();

} // namespace countertop::test

#include "RunTest.moc"
