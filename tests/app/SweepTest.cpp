#include "tests/app/SpendingMachine.h"
#include "tests/support/Paths.h"
#include "tests/support/TestMain.h"

namespace countertop::test {

class SweepTest : public QObject {
    Q_OBJECT

private slots:
    void parametersKeepTheOrderInWhichTheyWereTyped()
    {
        const Outcome outcome = run({"run", "--demo", "--csv", "--repeat", "1", "-P", "b", "1", "2", "-L", "a", "x",
                                     "-P", "c", "-1", "0", "-c", "true {a} {b} {c}"});
        QVERIFY2(outcome.output.startsWith("command,run,b,a,c,id,"), qPrintable(outcome.messages));
        VERIFY_CONTAINS(outcome.output, "true x 2 -1,1,2,x,");
    }

    void aSweepOverKnownJoulesIsRankedRightly()
    {
        const SpendingMachine machine;
        const QString file = machine.file("sweep.ctop");
        const Outcome outcome = machine.measure({"--repeat", "6", "--json", "-o", file, "-L", "a", "7,2", "-P", "b",
                                                 "1", "3", "-c", "sh " + machine.file("spend") + " $(({a} * {b}))"});

        QVERIFY2(outcome.status == 0, qPrintable(outcome.messages));
        QCOMPARE(outcome.json().value("commands")[3]["parameters"], QJsonObject({{"a", "2"}, {"b", "2"}}));
        const QJsonValue ranking = outcome.json().value("ranking");
        for (int place = 0; const double joules : {2, 4, 6, 7, 14, 21}) {
            COMPARE_NEAR(ranking[place]["value"].toDouble(), joules, 1e-6);
            COMPARE_NEAR(ranking[place]["ratio"].toDouble(), joules / 2, 1e-6);
            QCOMPARE(ranking[place]["tied_with_best"], place == 0);
            ++place;
        }
        QVERIFY(ranking[0]["label"].toString().endsWith("$((2 * 1))"));
        QCOMPARE(run({"compare", file, "--json"}).json().value("ranking"), ranking);
        QCOMPARE(run({"compare", file, "--json", "--by", "duration"}).json().value("ranking")[0]["unit"], "s");

        for (const QStringList& call : {QStringList{"plot", "--ranking", "x.svg"},
                                        {"compare", "--force", "x.html"},
                                        {"report", "--force", "x.html"}}) {
            QCOMPARE(run({call[0], file, call[1], "-o", machine.file(call[2])}).status, 0);
            for (const char* text : {"21.0 J", "Energy against a", "Energy against b", "Energy against time"})
                VERIFY_CONTAINS(QString(contentsOf(machine.file(call[2]))), text);
        }
    }

    void moreThanTwentySixCommandsHaveLettersToo()
    {
        const SpendingMachine machine;
        const QString file = machine.file("sweep.ctop");
        QCOMPARE(machine
                     .measure({"--repeat", "1", "--interval", "5ms", "-o", file, "-P", "n", "1", "28", "--", "sh",
                               machine.file("spend"), "{n}"})
                     .status,
                 0);
        COMPARE_NEAR(run({"compare", file, "--command", "ab", "--json"}).entry("power/cpu").value("b").toDouble(), 28,
                     1e-6);
    }

    void theCsvHasARowForEachRunAndCounter()
    {
        const SpendingMachine machine;
        const Outcome outcome =
            machine.measure({"--csv", "--repeat", "2", "-L", "note", QString("=1+1,a\\,") + '"' + 'b' + '"', "-c",
                             machine.spend(3) + " # {note}"});

        const QStringList rows = outcome.output.split('\n');
        QCOMPARE(rows.first(), "command,run,note,id,unit,value");
        QCOMPARE(rows.filter(",power/cpu,J,").size(), 4);
        VERIFY_CONTAINS(outcome.output, " # =1+1,2,'=1+1,power/cpu,J,3\n");
        VERIFY_CONTAINS(outcome.output, QString(" # a,^^b^^^,1,^a,^^b^^^,power/cpu,J,3").replace("^", "\""));
    }

    void itRepeatsUntilTheIntervalIsNarrow()
    {
        const SpendingMachine machine;
        // 9 J and 11 J in turn: the interval is 1.09 J after 6 runs, and under 0.5 J from 19 on.
        const QString noisy =
            QString("sh %1 $((9 + $(cat %2 | wc -l) % 2 * 2))").arg(machine.file("spend"), machine.file("order"));
        const auto measure = [&](const QStringList& options) {
            return machine.measure(QStringList{"--json", "--interval", "5ms", "--precision", "5"} + options);
        };

        const QJsonObject energy = measure({"-c", noisy}).entry("power/cpu");
        QVERIFY(energy["ci95"].toDouble(99) <= 0.05 * energy["mean"].toDouble());
        COMPARE_NEAR(static_cast<double>(energy["values"].toArray().size()), 22, 3);
        QCOMPARE(measure({"-c", machine.spend(1)}).json().value("runs").toArray().size(), 5);
        const Outcome capped = measure({"--repeat", "6", "-c", noisy});
        QCOMPARE(capped.json().value("runs").toArray().size(), 6);
        VERIFY_CONTAINS(capped.messages, "still ± 11.5 %");
    }

    void namedRangesAreRanked()
    {
        const QTemporaryDir folder;
        const SpendingMachine machine;
        QString script;
        for (const auto& [name, joules] : {std::pair("link", 5), {"compile", 9}, {"test", 2}})
            script += QString("'%1' mark --begin %2; sleep 0.3; %3; sleep 0.3; '%1' mark --end; ")
                          .arg(countertopProgram(), name, machine.spend(joules));
        const QString file = machine.file("build.ctop");
        QProcess recorder;
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        environment.insert("XDG_RUNTIME_DIR", folder.path());
        recorder.setProcessEnvironment(environment);
        recorder.start(countertopProgram(),
                       {"record", "--sysroot", machine.root.folder(), "-o", file, "--", "sh", "-c", script});
        QCOMPARE(finish(recorder).status, 0);

        QCOMPARE(run({"compare", file, "--json"}).json().value("ranking")[0]["label"], file + " (test)");
        VERIFY_CONTAINS(run({"compare", file, "--range", "compile", "--range", "test"}).output, "less energy");
        VERIFY_CONTAINS(run({"compare", file, "--range", "nap"}).messages, "no range 'nap'");
    }

    void gamesAreJudgedByTheirFrames()
    {
        const QTemporaryDir folder;
        // Of each 100 frames, 98 are short.
        const auto logOf = [&](const QString& name, int milliseconds, int watts) {
            QString text = "fps,frametime,cpu_power,gpu_power,elapsed\n";
            for (qint64 frame = 0, elapsed = 0; frame < 1000; ++frame) {
                const int time = frame % 50 == 25 ? 4 * milliseconds : milliseconds;
                elapsed += time * 1'000'000LL;
                text += QString("%1,%2,50,%3,%4\n").arg(1000.0 / time).arg(time).arg(watts).arg(elapsed);
            }
            writeFile(folder.filePath(name), text.toUtf8());
            return folder.filePath(name);
        };
        const QStringList logs{logOf("old.csv", 10, 150), logOf("new.csv", 5, 250), logOf("small.csv", 20, 10)};

        const Outcome text = run({"compare", logs[0], logs[1]});
        VERIFY_CONTAINS(text.output, "from 94.3 FPS to 188.7 FPS (+100 %), and its 1% low from 25.0 FPS to 50.0 FPS");
        VERIFY_CONTAINS(text.output, "(power/cpu + power/gpu) goes from 2.12 J to 1.59 J (-25.0 %)");
        for (const char* twin : {"mangohud/fps", "mangohud/frames", "mangohud/gpu-power"})
            QVERIFY2(!text.output.contains(twin), twin);
        const Outcome json = run({"compare", logs[0], logs[1], "--json"});
        COMPARE_NEAR(json.entry("mangohud/frametime").value("a").toDouble(), 0.0106, 1e-9);
        COMPARE_NEAR(json.json().value("frames")["b"]["frame_time_s"]["p99"].toDouble(), 0.02, 1e-9);
        const QJsonObject reported = run({"report", logs[0], "--json"}).entry("mangohud/frametime");
        COMPARE_NEAR(reported["mean"].toDouble(), 0.0106, 1e-9);
        COMPARE_NEAR(reported["p95"].toDouble(), 0.01, 1e-9);

        QCOMPARE(run(QStringList{"compare", "--json"} + logs).json().value("ranking")[0]["label"], logs[2]);
        QCOMPARE(run(QStringList{"compare", "--json", "--by", "frames/average-fps"} + logs)
                     .json()
                     .value("ranking")[0]["label"],
                 logs[1]);
        QCOMPARE(run(QStringList{"plot", "-o", folder.filePath("games.svg")} + logs).status, 0);
        VERIFY_CONTAINS(QString(contentsOf(folder.filePath("games.svg"))), "1.27 J a frame");
    }
};

const bool hasSweepTest = registerTest<SweepTest>();

} // namespace countertop::test

#include "SweepTest.moc"
