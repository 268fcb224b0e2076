#include "acquisition/sources/cpu/stacks/SampleRings.h"
#include "tests/app/SpendingMachine.h"
#include "tests/support/Stacks.h"
#include "tests/support/TestMain.h"

#include <QRegularExpression>

#include <unistd.h>

namespace countertop::test {

namespace {

QString profiledProgram()
{
    return helperProgram("profiled_program");
}

/// The share of the folded stacks' weight in those that match.
double shareOfStacks(const QString& folded, const QString& pattern)
{
    double all = 0;
    double matching = 0;
    for (const QString& line : folded.split('\n', Qt::SkipEmptyParts)) {
        all += line.section(' ', -1).toDouble();
        matching += line.contains(QRegularExpression(pattern)) ? line.section(' ', -1).toDouble() : 0;
    }
    return matching / all;
}

struct ProfiledRun {
    QTemporaryDir folder;
    QString session = folder.filePath("s.ctop");
    Outcome recording;

    void record(const QStringList& command)
    {
        recording = run(QStringList{"record", "-o", session, "--stacks", "--"} + command);
    }
    QString folded() const { return run({"export", session, "--format", "folded", "--weight", "time"}).output; }
    QJsonObject report() const { return run({"report", session, "--json"}).json(); }
};

Outcome runAsNobodyIn(const QTemporaryDir& folder, const QStringList& arguments)
{
    std::filesystem::permissions(folder.path().toStdString(), std::filesystem::perms::all);
    QFile::copy(countertopProgram(), folder.filePath("countertop"));
    QFile::copy(profiledProgram(), folder.filePath("program"));
    QProcess process;
    process.setWorkingDirectory(folder.path());
    process.setChildProcessModifier([] {
        constexpr int nobody = 65534;
        if (::geteuid() == 0 && (::setgid(nobody) != 0 || ::setuid(nobody) != 0))
            ::_exit(EXIT_FAILURE);
    });
    process.start(folder.filePath("countertop"), arguments);
    return finish(process);
}

} // namespace

class StackCommandsTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase()
    {
        if (SampleRings().open({StackTarget::Type::NextPrograms, ProcessId{::getpid()}}))
            QSKIP("This needs permission to sample one's own processes.");
    }

    void stacksAreWholeThroughLibrariesSignalsThreadsAndForks()
    {
        ProfiledRun profiled;
        profiled.record({"sh", "-c", "\"$0\" places 0.2; true", profiledProgram()});
        QCOMPARE(profiled.recording.status, 0);
        const QString folded = profiled.folded();
        for (const char* place :
             {"^_start;.*;main;places::visitAll;.*qsort.*;places::comparing;work;spin",
              "^_start;.*;main;places::visitAll;.*;places::handling;work;spin", "^[^[].*;places::inTask<4>;work;spin",
              "^_start;.*;main;places::visitAll;places::inTask<5>;work;spin"})
            QVERIFY2(isNear(shareOfStacks(folded, place), 0.25, 0.1), qPrintable(place + ('\n' + folded)));

        const QJsonObject spin = functionNamed(profiled.report(), "spin");
        QCOMPARE(spin["module"], "profiled_program");
        const QByteArrayList source = contentsOf(sourcePath("tests/support/ProfiledProgram.cpp")).split('\n');
        VERIFY_CONTAINS(spin["file"].toString(), "ProfiledProgram.cpp");
        VERIFY_CONTAINS(source.value(spin["line"].toInt() - 1), "step < 300'000");
    }

    void aStrippedProgramHasOffsetsAndNoGuessedNames()
    {
        ProfiledRun profiled;
        const QString copy = profiled.folder.filePath("bare");
        QCOMPARE(QProcess::execute("strip", {"-o", copy, profiledProgram()}), 0);
        profiled.record({copy, "shallow", "0.3"});
        QVERIFY2(shareOfStacks(profiled.folded(),
                               "^bare\\+0x\\w+;__libc_start_main;[^;]+;bare\\+0x\\w+;bare\\+0x\\w+ ") > 0.8,
                 qPrintable(profiled.folded()));
        // All of one function's addresses are one entry.
        const QJsonObject report = profiled.report();
        QVERIFY(report["functions"][0]["self_s"].toDouble() > 0.8 * report["functions_summary"]["time_s"].toDouble());
        VERIFY_CONTAINS(functionNotes(report), "in code without names");
    }

    void aSeparateFileOfDebugInformationIsFound()
    {
        ProfiledRun profiled;
        const QString split =
            R"(cd "$1" && objcopy --only-keep-debug "$0" p.debug && objcopy -S --add-gnu-debuglink=p.debug "$0" p)";
        QCOMPARE(QProcess::execute("sh", {"-c", split, profiledProgram(), profiled.folder.path()}), 0);
        profiled.record({profiled.folder.filePath("p"), "shallow", "0.2"});
        QVERIFY(shareOfStacks(profiled.folded(), ";main;places::recursing;work;spin") > 0.8);
    }

    void aProgramThatIsRemovedKeepsItsNames()
    {
        ProfiledRun profiled;
        QVERIFY(QFile::copy(profiledProgram(), profiled.folder.filePath("brief")));
        profiled.record({profiled.folder.filePath("brief"), "removed", "1"});
        QVERIFY(!QFile::exists(profiled.folder.filePath("brief")));
        QVERIFY(shareOfStacks(profiled.folded(), ";main;places::recursing;work;spin") > 0.8);
    }

    void aProgramThatWasGoneOnceIsNamedWhenItIsBack()
    {
        ProfiledRun profiled;
        profiled.record({"sh", "-c", R"(cp "$0" "$1"; "$1" removed 0.01; sleep 0.4; cp "$0" "$1"; "$1" shallow 0.4)",
                         profiledProgram(), profiled.folder.filePath("brief")});
        QVERIFY(shareOfStacks(profiled.folded(), ";work;spin") > 0.7);
    }

    void warmUpsLeaveNoSamples()
    {
        const ProfiledRun profiled;
        run({"run", "--stacks", "--warmup", "3", "-o", profiled.session, "--", profiledProgram(), "shallow", "0.1"});
        const double seconds = profiled.report().value("functions_summary")["time_s"].toDouble();
        QVERIFY2(seconds > 0 && seconds < 0.2, qPrintable(QString::number(seconds)));
    }

    void aStackDeeperThanItsCopyIsTruncated()
    {
        ProfiledRun profiled;
        profiled.record({profiledProgram(), "deep", "0.2"});
        QVERIFY(shareOfStacks(profiled.folded(), "^\\[truncated\\](;places::recursing)+;work;spin") > 0.8);
        VERIFY_CONTAINS(functionNotes(profiled.report()), "are [truncated]");
    }

    void madeCodeIsNamedByItsMapAndOnlyAsFarAsThatGoes()
    {
        ProfiledRun profiled;
        profiled.record({profiledProgram(), "jit", "0.3"});
        QFile::remove(profiled.recording.output.trimmed());
        COMPARE_NEAR(shareOfStacks(profiled.folded(), ";main;runMadeCode;LazyCompile:made code"), 0.5, 0.15);
        COMPARE_NEAR(shareOfStacks(profiled.folded(), ";main;runMadeCode;\\[unknown\\]"), 0.5, 0.15);
    }

    void aFullRingGivesLostSamples()
    {
        ProfiledRun profiled;
        profiled.record({"sh", "-c", "kill -STOP $PPID; \"$0\" shallow 1; kill -CONT $PPID", profiledProgram()});
        const QJsonValue summary = profiled.report()["functions_summary"];
        QVERIFY2(summary["lost_share"].toDouble() > 0.5, qPrintable(profiled.folded()));
        COMPARE_NEAR(summary["time_s"].toDouble(), 1, 0.25);
    }

    void aSleeperHasNextToNoTime()
    {
        ProfiledRun profiled;
        profiled.record({"sleep", "0.5"});
        QVERIFY(profiled.report().value("functions_summary")["time_s"].toDouble(1) < 0.05);
    }

    void aRunningProcessIsSampledAlone()
    {
        QProcess chosen;
        QProcess other;
        chosen.start(profiledProgram(), {"shallow", "60"});
        other.start(profiledProgram(), {"deep", "60"});
        const ProfiledRun profiled;
        const Outcome outcome = run({"record", "-o", profiled.session, "--stacks", "--duration", "1s", "--pid",
                                     QString::number(chosen.processId())});
        for (QProcess* process : {&chosen, &other}) {
            process->kill();
            process->waitForFinished();
        }
        QCOMPARE(outcome.status, 0);
        QVERIFY2(shareOfStacks(profiled.folded(), "^_start;.*;main;places::recursing;work") > 0.9,
                 qPrintable(profiled.folded()));
    }

    void aUserNeedsNoRootAndIsToldWhatIsClosed()
    {
        const ProfiledRun profiled;
        const Outcome refused = runAsNobodyIn(
            profiled.folder, {"record", "-o", "init.ctop", "--stacks", "--pid", "1", "--duration", "300ms"});
        QCOMPARE(refused.status, 0);
        VERIFY_CONTAINS(refused.messages,
                        "No stacks are sampled. This user may not watch process 1. Choose a process of your own");
        QVERIFY(run({"report", profiled.folder.filePath("init.ctop"), "--json"}).entry("cpu/load")["mean"].isDouble());

        const Outcome own = runAsNobodyIn(
            profiled.folder, {"record", "-o", profiled.session, "--stacks", "--", "./program", "shallow", "0.2"});
        if (contentsOf("/proc/sys/kernel/perf_event_paranoid").trimmed().toInt() > 2)
            VERIFY_CONTAINS(own.messages, "sudo sysctl kernel.perf_event_paranoid");
        else
            QVERIFY(shareOfStacks(profiled.folded(), "^_start;.*;main;places::recursing;work;spin") > 0.8);
    }

    void runSamplesItsCommandsButNotTheirPreparation()
    {
        const SpendingMachine machine;
        const QString program = '\'' + profiledProgram() + '\'';
        const Outcome outcome =
            machine.measure({"--stacks", "--json", "--repeat", "2", "-o", machine.file("r.ctop"), "--prepare",
                             program + " deep 0.1", "-c", program + " places 0.05", "-c", program + " shallow 0.1"});
        const QJsonValue commands = outcome.json()["commands"];
        QVERIFY(!functionNamed(commands[0].toObject(), "places::handling").isEmpty());
        QVERIFY(functionNamed(commands[0].toObject(), "places::recursing").isEmpty());
        QVERIFY(!functionNamed(commands[1].toObject(), "places::recursing").isEmpty());
        QVERIFY(shareOfStacks(run({"export", machine.file("r.ctop"), "--format", "folded", "--weight", "time"}).output,
                              "recursing;places::recursing") == 0);

        QCOMPARE(run({"compare", machine.file("r.ctop"), "-o", machine.file("r.html")}).status, 0);
        VERIFY_CONTAINS(contentsOf(machine.file("r.html")), "Flame graph");
    }

    void picturesAndPagesShowNamesAsText()
    {
        const QTemporaryDir folder;
        writeFile(folder.filePath("a.folded"), "main;<script>&x 30\nmain;b 10\n");
        writeFile(folder.filePath("b.folded"), "main;b 15\n");
        QCOMPARE(run({"plot", folder.filePath("a.folded"), "--flame", "-o", folder.filePath("a.svg")}).status, 0);
        QCOMPARE(run({"report", folder.filePath("a.folded"), "-o", folder.filePath("a.html")}).status, 0);
        QCOMPARE(run({"plot", folder.filePath("a.folded"), folder.filePath("b.folded"), "--flame", "-o",
                      folder.filePath("d.svg")})
                     .status,
                 0);
        for (const char* file : {"a.svg", "a.html", "d.svg"}) {
            QVERIFY2(contentsOf(folder.filePath(file)).contains("&lt;script&gt;&amp;x"), file);
            QVERIFY(!contentsOf(folder.filePath(file)).contains("<script"));
        }
        VERIFY_CONTAINS(contentsOf(folder.filePath("d.svg")), "vanished");
    }

    void misuseNamesItsRemedy()
    {
        const QTemporaryDir folder;
        const QString session = folder.filePath("s.ctop");
        VERIFY_CONTAINS(run({"record", "-o", session, "--stacks", "--duration", "1s"}).messages, "or give --pid");
        VERIFY_CONTAINS(run({"record", "-o", session, "--stacks", "--connect", agentCommand(), "--", "true"}).messages,
                        "only on this machine");
        QCOMPARE(run({"record", "-o", session, "--demo", "--duration", "200ms"}).status, 0);
        VERIFY_CONTAINS(run({"plot", session, "--flame", "-o", folder.filePath("f.svg")}).messages,
                        "record it with --stacks");
        VERIFY_CONTAINS(run({"export", session, "--format", "pprof", "--weight", "watts"}).messages,
                        "use energy or time");
        VERIFY_CONTAINS(run({"export", session, "--format", "csv", "--weight", "time"}).messages, "is for stacks");
    }
};

const bool hasStackCommandsTest = registerTest<StackCommandsTest>();

} // namespace countertop::test

#include "StackCommandsTest.moc"
