#include "models/compare/RunLog.h"
#include "models/storage/SessionReader.h"
#include "tests/support/FaultyFolder.h"
#include "tests/support/Paths.h"
#include "tests/support/Program.h"
#include "tests/support/Sessions.h"
#include "tests/support/Signals.h"
#include "tests/support/TestMain.h"

#include <linux/capability.h>
#include <sys/prctl.h>
#include <sys/wait.h>

#include <csignal>
#include <list>
#include <random>
#include <thread>

namespace countertop::test {

using RecorderVariables = QMap<QString, QString>;

/// The program, recording a machine that uses 4096 bytes of memory and the joules that the test gives it.
class SurvivingRecorder {
public:
    SurvivingRecorder(QString path, const QStringList& options = {}, const RecorderVariables& variables = {})
        : m_path(std::move(path))
    {
        m_root.write("proc/meminfo", "MemTotal: 9 kB\nMemAvailable: 5 kB\n");
        m_root.addRaplZone("intel-rapl:0", "package-0", 0, 262'143'328'850);
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        environment.insert("ASAN_OPTIONS", "verify_asan_link_order=0");
        for (const auto& [name, value] : variables.asKeyValueRange())
            environment.insert(name, value);
        m_process.setProcessEnvironment(environment);
        m_process.start(countertopProgram(), QStringList{"record", "-o", m_path, "--sysroot", m_root.folder(),
                                                         "--counters", "memory/used,power/cpu"} +
                                                 options);
    }

    static RecorderVariables on(const FaultyFolder& folder)
    {
        return {{"LD_PRELOAD", standInLibrary("faulty_disk")}, {"FAULTY_DISK", folder.path()}};
    }

    QString path() const { return m_path; }
    QProcess& process() { return m_process; }
    QString procFolder() const { return QString("/proc/%1/").arg(m_process.processId()); }
    void setJoules(int joules) const { m_root.setRaplEnergy("intel-rapl:0", joules * 1'000'000ULL); }
    void send(int signal) const { sendSignal(m_process.processId(), signal); }

    /// Returns once no thread of it runs.
    void freeze() const
    {
        send(SIGSTOP);
        siginfo_t state{};
        ::waitid(P_PID, static_cast<id_t>(m_process.processId()), &state, WSTOPPED | WEXITED | WNOWAIT);
    }

    /// How long its threads have used a processor or waited for one, which is all that load can delay it by.
    Duration busyOrKeptWaiting() const
    {
        Duration sum{};
        for (const QString& thread : QDir(procFolder() + "task").entryList(QDir::Dirs | QDir::NoDotAndDotDot)) {
            const QList<QByteArray> times = contentsOf(procFolder() + "task/" + thread + "/schedstat").split(' ');
            sum += Duration(times.value(0).toLongLong() + times.value(1).toLongLong());
        }
        return sum;
    }

    /// Waits until the file reaches `length` past this moment.
    bool recordsFor(Duration length) const
    {
        const Timestamp now = BootClock::now();
        const auto isReached = [&] {
            std::this_thread::sleep_for(100ms);
            if (!QFile::exists(m_path + "-wal"))
                return false;
            const TimeRange range = openSession(m_path).session.range();
            return range.end > std::max(now, range.begin) + length;
        };
        return QTest::qWaitFor(isReached, 60'000);
    }

    /// Whether it says that, in time. What it has said until then is used up.
    bool says(const QString& words)
    {
        QString said;
        return QTest::qWaitFor([&] { return (said += m_process.readAllStandardError()).contains(words); }, 60'000);
    }

    Outcome interrupt()
    {
        send(SIGINT);
        return finish(m_process);
    }

    Tally tally(const std::string& id, TimeRange range = allTime) const
    {
        const Session session = openSession(m_path).session;
        const std::optional<CounterIndex> counter = session.catalogue().find(CounterId(id));
        return counter ? session.tally(*counter, range) : Tally();
    }

private:
    QString m_path;
    FakeRoot m_root;
    QProcess m_process;
};

/// One of the recorders that are killed.
struct DoomedRecorder {
    DoomedRecorder(const QString& path, const QStringList& options, const RecorderVariables& variables,
                   Duration afterFile)
        : recorder(path, options, variables)
        , lifetime(afterFile)
    {
    }

    SurvivingRecorder recorder;
    Duration lifetime;
    std::optional<Timestamp> fileAppeared;
};

class SurvivalTest : public QObject {
    Q_OBJECT

    static void killAndCheck(SurvivingRecorder& recorder, Timestamp fileAppeared, int& beyondFirstBlock)
    {
        const Timestamp killed = BootClock::now();
        recorder.freeze();
        const Duration allowance = 1s + recorder.busyOrKeptWaiting();
        recorder.send(SIGKILL);
        recorder.process().waitForFinished();

        const SavedSession saved = openSession(recorder.path());
        const Tally memory = recorder.tally("memory/used");
        const Timestamp keptUntil = memory.isEmpty() ? fileAppeared : memory.span.end;
        QVERIFY2(killed - keptUntil < allowance, qPrintable(QString::number(toSeconds(killed - keptUntil))));
        QVERIFY(memory.isEmpty() || (memory.min == 4096 && memory.max == 4096));
        QCOMPARE(saved.state, RecordingState::Interrupted);
        QCOMPARE(caveats(saved).size(), 1);
        beyondFirstBlock += memory.samples > 1024 ? 1 : 0;
    }

    /// A process for which permissions count, even as root.
    static Outcome runWithoutOverride(const QString& program, const QStringList& arguments)
    {
        QProcess process;
        process.setChildProcessModifier([] { ::prctl(PR_CAPBSET_DROP, CAP_DAC_OVERRIDE, 0, 0, 0); });
        process.start(program, arguments);
        return finish(process);
    }

    static QStringList beside(const QString& command) { return {"--local", "--connect", command}; }

private slots:
    void twoHundredKillsCostLessThanASecondEach()
    {
        const FaultyFolder folder;
        std::mt19937 random(9); // NOLINT(*-msc51-cpp, *-msc32-c): the same moments each time
        std::list<DoomedRecorder> running;
        int beyondFirstBlock = 0;
        const QDeadlineTimer timeout(600s);
        for (int started = 0; (started < 200 || !running.empty()) && !QTest::currentTestFailed();) {
            QVERIFY(!timeout.hasExpired());
            // At 1 ms, the journal becomes blocks after about a second.
            if (started < 200 && running.size() < 30) {
                const QStringList interval{"--interval", started % 8 == 0 ? "1ms" : "50ms"};
                const QString path = folder.file(QString("%1.ctop").arg(started++));
                running.emplace_back(path, interval, SurvivingRecorder::on(folder), 1ms * (random() % 2500));
            }
            std::this_thread::sleep_for(5ms);
            running.remove_if([&](DoomedRecorder& one) {
                if (!one.fileAppeared && QFile::exists(one.recorder.path()))
                    one.fileAppeared = BootClock::now();
                const Timestamp appeared = one.fileAppeared.value_or(Timestamp::max());
                if (appeared > BootClock::now() - one.lifetime)
                    return false;
                killAndCheck(one.recorder, appeared, beyondFirstBlock);
                return true;
            });
        }
        qInfo("%d had blocks", beyondFirstBlock);
        QCOMPARE(folder.names().size(), 200);
    }

    void aKilledRunCommandKeepsItsFinishedRuns()
    {
        const FakeRoot root;
        root.addRaplZone("intel-rapl:0", "package-0", 0, 262'143'328'850);
        // Each run spends 7 J, and the fourth kills the program, which is its launcher's parent.
        const QString command = QString("cd '%1'; echo >> runs; n=$(wc -l < runs); [ $n = 4 ] && "
                                        "kill -9 $(cut -d' ' -f4 /proc/$PPID/stat); printf "
                                        "'%-20d\\n' $((n * 7000000)) 1<> sys/class/powercap/intel-rapl:0/energy_uj")
                                    .replace("%1", root.folder());
        const QString path = root.folder() + "/runs.ctop";
        QCOMPARE(run({"run", "--sysroot", root.folder(), "--repeat", "9", "-o", path, "-c", command}).status, -1);

        const Session saved = openSession(path).session;
        const RunLog log = RunLog::of(saved);
        QCOMPARE(log.runs.size(), 3U);
        QCOMPARE(saved.markers().size(), 3U);
        const CounterIndex power = saved.catalogue().find(CounterId("power/cpu")).value_or(CounterIndex{});
        for (const RunLog::Run& one : log.runs)
            COMPARE_NEAR(saved.tally(power, one.range).integral, 7, 1e-6);
        QCOMPARE(run({"compare", path, path}).status, 0);
    }

    void repeatedRunsOutlastAFullDisk()
    {
        const FaultyFolder folder;
        const QString command = "cd " + folder.path() +
                                "; mkdir ../$(ls .. | grep -c '^[0-9]'); rm -f ../disk.full; [ -e ../2 ] || "
                                "[ ! -e ../1 ] || touch ../disk.full";
        QProcess process;
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        environment.insert("ASAN_OPTIONS", "verify_asan_link_order=0");
        environment.insert("LD_PRELOAD", standInLibrary("faulty_disk"));
        environment.insert("FAULTY_DISK", folder.path());
        process.setProcessEnvironment(environment);
        process.start(countertopProgram(),
                      {"run", "--demo", "--repeat", "4", "-o", folder.file("x.ctop"), "-c", command});
        const Outcome outcome = finish(process);
        VERIFY_CONTAINS(outcome.messages, "the disk is full; free some space. The runs go on");
        QCOMPARE(outcome.status, 0);
        QCOMPARE(RunLog::of(openSession(folder.file("x.ctop")).session).runs.size(), 4U);
        QCOMPARE(folder.names(), QStringList{"x.ctop"});
    }

    void aFullDiskStopsTheRecordingAndNotItsCommand()
    {
        const FaultyFolder folder;
        SurvivingRecorder recorder(folder.file("x.ctop"), {"--", "cat"}, SurvivingRecorder::on(folder));
        QVERIFY(recorder.recordsFor(200ms));
        const std::int64_t samples = recorder.tally("memory/used").samples;
        folder.setFull(true);
        QVERIFY(recorder.says("are safe. The command goes on."));
        recorder.process().closeWriteChannel();
        const Outcome outcome = finish(recorder.process());
        VERIFY_CONTAINS(outcome.messages, "the disk is full; free some space. The recording has stopped");
        QCOMPARE(outcome.status, 1);
        QVERIFY(samples > 0 && recorder.tally("memory/used").samples >= samples);

        SurvivingRecorder another(folder.file("x.ctop"), {"--force"}, SurvivingRecorder::on(folder));
        VERIFY_CONTAINS(finish(another.process()).messages, "the disk is full");
        QVERIFY(recorder.tally("memory/used").samples >= samples);
        QCOMPARE(folder.names().filter(".countertop"), QStringList());
    }

    void aStalledDiskDoesNotStallSampling_data()
    {
        QTest::addColumn<bool>("holdsOnlyTheLog");
        QTest::newRow("the recording's") << false;
        QTest::newRow("the log's") << true;
    }

    void aStalledDiskDoesNotStallSampling()
    {
        QFETCH(const bool, holdsOnlyTheLog);
        const FaultyFolder folder;
        const QTemporaryDir other;
        RecorderVariables variables = SurvivingRecorder::on(folder);
        variables["XDG_STATE_HOME"] = folder.path();
        folder.setStalled(holdsOnlyTheLog);
        const auto release = qScopeGuard([&] { folder.setStalled(false); });
        SurvivingRecorder recorder(holdsOnlyTheLog ? other.filePath("x.ctop") : folder.file("x.ctop"), {}, variables);
        QVERIFY(recorder.recordsFor(0s));
        if (!holdsOnlyTheLog)
            folder.setStalled(true);
        QTRY_VERIFY_WITH_TIMEOUT(folder.isWaitedFor(), 60'000);

        const Timestamp begin = BootClock::now();
        const Duration busyBefore = recorder.busyOrKeptWaiting();
        QTest::qWait(1500);
        const TimeRange stall{begin, BootClock::now()};
        const Duration delay = recorder.busyOrKeptWaiting() - busyBefore;
        folder.setStalled(false);
        QCOMPARE(recorder.interrupt().status, 0);
        QVERIFY(recorder.tally("memory/used", stall).samples >= (stall.length() - delay) / 100ms - 5);
        VERIFY_CONTAINS(contentsOf(folder.file("countertop/countertop.log")), "0 samples were lost");
    }

    void aSessionOnReadOnlyMediaOpens_data()
    {
        QTest::addColumn<int>("signal");
        QTest::addColumn<bool>("keepsIndex");
        QTest::newRow("finished") << SIGINT << false;
        QTest::newRow("with -wal and -shm") << SIGKILL << true;
        QTest::newRow("with -wal alone") << SIGKILL << false;
    }

    void aSessionOnReadOnlyMediaOpens()
    {
        QFETCH(const int, signal);
        QFETCH(const bool, keepsIndex);
        const FaultyFolder folder;
        SurvivingRecorder recorder(folder.file("x.ctop"));
        QVERIFY(recorder.recordsFor(200ms));
        recorder.send(signal);
        finish(recorder.process());
        if (!keepsIndex)
            QFile::remove(folder.file("x.ctop-shm"));
        const QStringList names = folder.names();
        for (const QString& name : names)
            QFile::setPermissions(folder.file(name), QFile::ReadOwner);
        QFile::setPermissions(folder.path(), QFile::ReadOwner | QFile::ExeOwner);
        const auto unlock = qScopeGuard(
            [&] { QFile::setPermissions(folder.path(), QFile::ReadOwner | QFile::WriteOwner | QFile::ExeOwner); });
        if (runWithoutOverride("touch", {folder.file("probe")}).status == 0)
            QSKIP("Root cannot give up its right to write everywhere.");

        const Outcome report = runWithoutOverride(countertopProgram(), {"report", recorder.path(), "--json"});
        QCOMPARE(report.status, 0);
        QCOMPARE(report.messages.count('\n'), signal == SIGKILL ? 1 : 0);
        QCOMPARE(report.entry("memory/used").value("mean"), 4096);
        QVERIFY(report.json().value("duration_s").toDouble() > 0.2);
        QCOMPARE(folder.names(), names);
    }

    void nothingReplacesAFileThatIsBeingRecorded_data()
    {
        QTest::addColumn<QStringList>("options");
        QTest::newRow("recording") << QStringList();
        QTest::newRow("waiting for a threshold") << QStringList{"--start-on", "memory/used above 1 GB"};
    }

    void nothingReplacesAFileThatIsBeingRecorded()
    {
        QFETCH(const QStringList, options);
        const FaultyFolder folder;
        SurvivingRecorder recorder(folder.file("x.ctop"), options);
        QTRY_VERIFY_WITH_TIMEOUT(QFile::exists(folder.file("x.ctop")), 60'000);
        QVERIFY(QFile::link(folder.file("x.ctop"), folder.file("link.ctop")));
        const QString other = fixturePath("format-4-annotated.ctop");
        const QList<QStringList> calls{{"record", "--demo", "--duration", "0.1"},
                                       {"run", "--demo", "-c", "true"},
                                       {"import", other},
                                       {"cut", other},
                                       {"export", other, "--format", "csv"}};
        for (const QStringList& call : calls) {
            for (const char* name : {"x.ctop", "link.ctop"})
                VERIFY_CONTAINS(run(call + QStringList{"--force", "-o", folder.file(name)}).messages, "being recorded");
        }
        QCOMPARE(recorder.interrupt().status, 0);
        QCOMPARE(openSession(recorder.path()).session.catalogue().size(), 2U);
    }

    void ofRecordersThatStartTogetherOneGetsTheFile()
    {
        const FaultyFolder folder;
        std::list<SurvivingRecorder> rivals;
        folder.setStalled(true);
        for (int rival = 0; rival < 6; ++rival)
            rivals.emplace_back(folder.file("x.ctop"), QStringList{"--force"}, SurvivingRecorder::on(folder));
        QTest::qWait(500);
        folder.setStalled(false);
        const auto isRunning = [](SurvivingRecorder& one) { return one.process().state() != QProcess::NotRunning; };
        QTRY_COMPARE_WITH_TIMEOUT(std::ranges::count_if(rivals, isRunning), 1, 60'000);
        QVERIFY(rivals.front().recordsFor(100ms));
        for (SurvivingRecorder& rival : rivals) {
            if (isRunning(rival))
                QCOMPARE(rival.interrupt().status, 0);
            else
                VERIFY_CONTAINS(finish(rival.process()).messages, "being recorded");
        }
        QCOMPARE(caveats(openSession(folder.file("x.ctop"))), QStringList());
    }

    void aStoppedProcessKeepsTotalsAndInventsNoLevel()
    {
        const QTemporaryDir folder;
        SurvivingRecorder recorder(folder.filePath("x.ctop"));
        QVERIFY(recorder.recordsFor(200ms));
        recorder.freeze();
        // A read that was under way may count up to its interval's end.
        const Timestamp begin = BootClock::now() + 100ms;
        recorder.setJoules(30);
        std::this_thread::sleep_for(1200ms);
        const TimeRange stopped{begin, BootClock::now()};
        recorder.send(SIGCONT);
        QVERIFY(recorder.recordsFor(200ms));
        QCOMPARE(recorder.interrupt().status, 0);

        COMPARE_NEAR(recorder.tally("power/cpu").integral, 30, 1e-9);
        QVERIFY(recorder.tally("power/cpu").max < 30 / 1.2);
        QVERIFY(recorder.tally("memory/used", stopped).isEmpty());
        QCOMPARE(recorder.tally("memory/used", {stopped.end, Timestamp::max()}).min, 4096.0);
    }

    void aSteppedWallClockChangesNothing_data()
    {
        QTest::addColumn<QString>("seconds");
        QTest::newRow("a day back") << "-86400";
        QTest::newRow("a day ahead") << "86400";
    }

    void aSteppedWallClockChangesNothing()
    {
        QFETCH(const QString, seconds);
        const QTemporaryDir folder;
        const Anchor before = Anchor::at(BootClock::now());
        SurvivingRecorder recorder(folder.filePath("x.ctop"), {},
                                   {{"LD_PRELOAD", standInLibrary("stepped_clock")},
                                    {"STEP_FILE", folder.filePath("step")},
                                    {"STEP_SECONDS", seconds}});
        QVERIFY(recorder.recordsFor(0s));
        writeFile(folder.filePath("step"), {});
        const Timestamp stepped = BootClock::now();
        QVERIFY(recorder.recordsFor(300ms));
        QCOMPARE(recorder.interrupt().status, 0);

        const Session saved = openSession(recorder.path()).session;
        QVERIFY(TimeRange(before.time, BootClock::now()).contains(saved.range()));
        COMPARE_NEAR(toSeconds(saved.start().wallTime - before.wallTimeAt(saved.start().time)), 0, 60);
        QVERIFY(!recorder.tally("memory/used", {stepped, Timestamp::max()}).isEmpty());
        // The program's log shows that it did see the step.
        const QString day = QDate::currentDate().addDays(seconds.toInt() / 86'400).toString(Qt::ISODate);
        VERIFY_CONTAINS(contentsOf(qEnvironmentVariable("XDG_STATE_HOME") + "/countertop/countertop.log"), day);
    }

    void aFloodWaitsForTheDiskAndStopsNothingElse()
    {
        const FaultyFolder folder;
        const QTemporaryDir notes;
        const QString flood = QString("echo $$ > '%1'; exec awk -f '%2/tests/support/flood.awk'")
                                  .arg(notes.filePath("pid"), sourcePath());
        SurvivingRecorder recorder(folder.file("x.ctop"), beside(flood) + QStringList{"--counters", "f@*"},
                                   SurvivingRecorder::on(folder));
        const auto release = qScopeGuard([&] { folder.setStalled(false); });
        QVERIFY(recorder.recordsFor(0s));
        folder.setStalled(true);
        // Memory is bounded if it stops taking the stream, which then stops the sender.
        const auto bytesSent = [&] {
            return contentsOf("/proc/" + contentsOf(notes.filePath("pid")).trimmed() + "/io");
        };
        VERIFY_CONTAINS(bytesSent(), "wchar");
        const auto hasStoppedSending = [&] {
            const QByteArray before = bytesSent();
            std::this_thread::sleep_for(1s);
            return bytesSent() == before;
        };
        QVERIFY(QTest::qWaitFor(hasStoppedSending, 120'000));
        const TimeRange held{BootClock::now() - 1s, BootClock::now()};
        recorder.send(SIGINT);
        folder.setStalled(false);
        const Outcome outcome = finish(recorder.process());
        QCOMPARE(outcome.status, 0);
        QVERIFY2(!outcome.messages.contains("fell behind"), qPrintable(outcome.messages));

        QVERIFY(!recorder.tally("power/cpu", held).isEmpty());
        const Tally sent = recorder.tally("f@c49");
        QCOMPARE(sent.covered, sent.span.length());
        COMPARE_NEAR(sent.integral, 1000 * toSeconds(sent.covered), 1);
    }

    void anAgentThatFallsSilentIsAGapAndIsToldOf()
    {
        const QTemporaryDir folder;
        const FakeRoot far;
        far.write("proc/sys/kernel/hostname", "far\n");
        far.write("proc/meminfo", "MemTotal: 9 kB\nMemAvailable: 1 kB\n");
        const QString agent =
            QString("echo $$ > '%1'; exec %2 --sysroot '%3'").arg(folder.filePath("pid"), agentCommand(), far.folder());
        SurvivingRecorder recorder(folder.filePath("x.ctop"),
                                   beside(agent) + QStringList{"--counters", "far@memory/used"});
        QVERIFY(recorder.recordsFor(300ms));
        const pid_t agentProcess = contentsOf(folder.filePath("pid")).trimmed().toInt();
        sendSignal(agentProcess, SIGSTOP);
        const TimeRange silence{BootClock::now() + 2s, Timestamp::max()};
        QVERIFY(recorder.says("far is lost, and is a gap from now on. The agent has stopped answering"));
        QCOMPARE(recorder.interrupt().status, 1);

        QCOMPARE(recorder.tally("far@memory/used").max, 8192.0);
        QVERIFY(recorder.tally("far@memory/used", silence).isEmpty());
        QVERIFY(recorder.tally("power/cpu", silence).covered > 3s);
        QVERIFY(::kill(agentProcess, 0) != 0);
    }
};

const bool hasSurvivalTest = registerTest<SurvivalTest>();

} // namespace countertop::test

#include "SurvivalTest.moc"
