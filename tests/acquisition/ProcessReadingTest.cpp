#include "acquisition/sampling/ProcessMonitor.h"
#include "acquisition/sources/system/processes/LinuxProcesses.h"
#include "acquisition/sources/system/processes/ProcessSources.h"
#include "tests/support/FakeProcesses.h"
#include "tests/support/NvmlStandIn.h"
#include "tests/support/Paths.h"
#include "tests/support/TestMain.h"
#include "tests/support/Times.h"

#include <QProcess>

#include <rapidcheck.h>
#include <sys/inotify.h>

namespace countertop::test {
namespace {

/// Milliseconds by name; "name+" for its children, and "name@address" on a GPU.
using UsedTimes = QMap<QString, qint64>;

UsedTimes usedTimesOf(const std::vector<ProcessUse>& uses)
{
    UsedTimes times;
    for (const ProcessUse& use : uses) {
        const QString name = QString::fromStdString(use.gpu.empty() ? use.name : use.name + '@' + use.gpu);
        if (use.own > 0s)
            times[name] += use.own / 1ms;
        if (use.children > 0s)
            times[name + '+'] += use.children / 1ms;
    }
    return times;
}

/// A machine of eight CPUs that is read every two seconds.
class ProcessBench {
public:
    FakeRoot root;
    ProcessOptions options;

    void set(const std::vector<FakeProcess>& processes, const std::vector<int>& ended = {}) const
    {
        for (const int id : ended)
            removeProcess(root, id);
        for (const FakeProcess& process : processes)
            writeProcess(root, process);
    }

    ProcessSlice slice(int busyTicks = 1600)
    {
        writeMachineTicks(root, m_busy += busyTicks, m_idle += 1600 - busyTicks);
        if (!m_source)
            m_source = linuxProcesses(root.path(), options)();
        return m_source->read(at(m_now += 2s)).value_or(ProcessSlice());
    }

    UsedTimes read(int busyTicks = 1600) { return usedTimesOf(slice(busyTicks).uses); }

private:
    std::unique_ptr<ProcessSource> m_source;
    int m_busy = 0;
    int m_idle = 0;
    Duration m_now{};
};

void setGpuClient(const FakeRoot& root, int pid, int client, qint64 milliseconds)
{
    const QString process = QString("proc/%1/").arg(pid);
    root.write(process + "fdinfo/3",
               QString("drm-driver:\txe\ndrm-pdev:\t0000:03:00.0\ndrm-client-id:\t%1\ndrm-engine-render:\t%2 ns\n")
                   .arg(client)
                   .arg(milliseconds * 1'000'000)
                   .toUtf8());
    QDir(root.folder()).mkpath(process + "fd");
    QFile::link("/dev/dri/card0", root.folder() + '/' + process + "fd/3");
}

/// Keeps the books as a kernel does, for processes that fork, run and end at random.
class ForkingKernel {
public:
    std::map<ProcessId, ProcessReading> processes{{ProcessId{1}, {.id = ProcessId{1}, .name = "init"}}};
    Duration burnt{};

    void step(int action, std::size_t choice)
    {
        ProcessReading& chosen = std::next(processes.begin(), static_cast<long>(choice % processes.size()))->second;
        const ProcessId id = chosen.id;
        if (action == 0) {
            // So few ids that they are soon used again.
            const auto child = static_cast<ProcessId>(2 + choice % 12);
            processes.try_emplace(child, ProcessReading{child, id, ++m_forks, "forked"});
        } else if (action == 1) {
            chosen.own += 50ms;
            burnt += 50ms;
        } else if (std::ranges::none_of(processes, [&](const auto& one) { return one.second.parent == id; }) &&
                   id != ProcessId{1}) {
            processes.at(chosen.parent).children += chosen.own + chosen.children;
            processes.erase(id);
        }
    }

private:
    std::uint64_t m_forks = 0;
};

} // namespace

class ProcessReadingTest : public QObject {
    Q_OBJECT

private slots:
    void anyNameIsParsed()
    {
        const ProcessReading odd =
            parseProcessStat("42 (a) S 7 (b\n) R 9 1 1 0 -1 4194304 0 0 0 0 150 50 7 3 20 0 1 0 2516293 3133440\n")
                .value_or(ProcessReading());
        QCOMPARE(odd.name, "a) S 7 (b\n");
        QCOMPARE(odd.parent, ProcessId{9});
        QCOMPARE(odd.own, 2s);
        QCOMPARE(odd.children, 100ms);
        QCOMPARE(odd.started, 2516293U);
        QVERIFY(!parseProcessStat("42 (cut) R 9 1 1 0 -1 4194304 0 0 0 0 15"));
        QVERIFY(!parseProcessStat(""));
        QVERIFY(!parseProcessStat("42 )("));
    }

    void aProcessHasItsIncreaseAndANewOneItsWholeLife()
    {
        ProcessBench bench;
        bench.set({{1, 0, "init", 900, 5000}, {10, 1, "old", 70'000}, {5, 2, "kworker/0:1-events", 9, 0, 1, 0x200000}});
        QVERIFY(bench.read().isEmpty());
        bench.set({{10, 1, "old", 70'120}, {11, 1, "new", 35}, {5, 2, "kworker/0:1-mm", 11, 0, 1, 0x200000}});
        const ProcessSlice slice = bench.slice(200);
        QCOMPARE(usedTimesOf(slice.uses), (UsedTimes{{"old", 1200}, {"new", 350}, {"[kworker]", 20}}));
        QCOMPARE(slice.span, between(2s, 4s));
        QCOMPARE(slice.busy, 2s);
        QCOMPARE(slice.idle, 14s);
    }

    void childrenThatWereNeverSeenCountOnceUnderTheirParent()
    {
        ProcessBench bench;
        bench.set({{1, 0, "init"}, {10, 1, "make"}});
        bench.read();
        bench.set({{10, 1, "make", 2, 600}, {20, 10, "gcc", 1}, {21, 20, "cc1", 150}});
        QCOMPARE(bench.read(), (UsedTimes{{"make", 20}, {"make+", 6000}, {"gcc", 10}, {"cc1", 1500}}));
        // cc1 ran for another 40 ticks, and others for 300.
        bench.set({{10, 1, "make", 2, 600 + 1 + 190 + 300}}, {20, 21});
        QCOMPARE(bench.read(), (UsedTimes{{"make+", 3400}}));
    }

    void anOrphansPastIsNotGivenToWhoeverWaitsForIt()
    {
        ProcessBench bench;
        bench.set({{1, 0, "init"}, {10, 1, "shell"}, {20, 10, "browser", 100}, {21, 20, "tab", 900}});
        bench.read();
        bench.set({{1, 0, "init", 0, 910}, {10, 1, "shell", 0, 105}}, {20, 21});
        QCOMPARE(bench.read(), (UsedTimes{{"init+", 100}, {"shell+", 50}}));
    }

    void aChildThatEndsAfterItsParentWasReadIsTakenOffInTheNextRound()
    {
        ProcessBench bench;
        bench.set({{1, 0, "init"}, {10, 1, "shell"}, {20, 10, "job", 500}});
        bench.read();
        bench.set({}, {20});
        QCOMPARE(bench.read(), UsedTimes());
        bench.set({{10, 1, "shell", 0, 530}});
        QCOMPARE(bench.read(), (UsedTimes{{"shell+", 300}}));
    }

    void childrensTimeThatTheMachineDidNotHaveIsNotBelieved()
    {
        ProcessBench bench;
        bench.set({{1, 0, "init"}, {10, 1, "make"}});
        bench.read();
        bench.set({{1, 0, "init", 0, 90'000}, {10, 1, "make", 0, 80}});
        QCOMPARE(bench.read(100), (UsedTimes{{"make+", 800}}));
    }

    void anIdThatIsUsedAgainIsAnotherProcess()
    {
        ProcessBench bench;
        bench.set({{1, 0, "init"}, {20, 1, "first", 30}});
        bench.read();
        bench.set({{1, 0, "init", 0, 30}, {20, 1, "second", 80, 0, 999}});
        QCOMPARE(bench.read(), (UsedTimes{{"second", 800}}));
    }

    void aFileThatCannotBeReadForOnceBringsNoPastBack()
    {
        ProcessBench bench;
        bench.set({{20, 1, "old", 1000}});
        bench.read();
        bench.root.write("proc/20/stat", "");
        QCOMPARE(bench.read(), UsedTimes());
        bench.set({{20, 1, "old", 1005}});
        QCOMPARE(bench.read(), (UsedTimes{{"old", 50}}));
    }

    void whateverForksAndEndsAllTimeIsCountedOnce()
    {
        QVERIFY(rc::check([] {
            ForkingKernel kernel;
            ProcessLedger ledger;
            for (int round = 0; round < 12; ++round) {
                for (int step = round == 0 ? 0 : *rc::gen::inRange(0, 60); step > 0; --step) {
                    kernel.step(*rc::gen::resize(100, rc::gen::inRange(0, 3)),
                                *rc::gen::resize(100, rc::gen::inRange<std::size_t>(0, 1000)));
                }
                for (const auto& [id, reading] : kernel.processes)
                    ledger.update(reading);
                Duration counted{};
                for (const ProcessUse& use : ledger.closeRound(1h))
                    counted += use.time();
                RC_ASSERT(counted.count() == std::exchange(kernel.burnt, {}).count());
            }
        }));
    }

    void commandLinesAreReadOnlyOnRequest()
    {
        for (const bool isAsked : {false, true}) {
            ProcessBench bench;
            if (isAsked)
                bench.options.keptOfCommandLine = std::identity();
            bench.set({{20, 1, "python", 0}});
            bench.root.write("proc/20/cmdline", QByteArray("python\0train.py\0", 16));
            bench.read();
            bench.set({{20, 1, "python", 10}});
            QCOMPARE(bench.slice().uses.at(0).commandLine, isAsked ? "python train.py" : "");
        }
    }

    void gpuTimeComesFromClientsOfAGpuThatIsAwake()
    {
        ProcessBench bench;
        const QString device = "sys/devices/pci0000:00/0000:03:00.0";
        bench.root.addGpu("card0", device, "DRIVER=xe\nPCI_SLOT_NAME=0000:03:00.0\n");
        bench.set({{20, 1, "game"}});
        setGpuClient(bench.root, 20, 1, 90'000);
        bench.read();
        bench.set({{30, 1, "player", 1}});
        setGpuClient(bench.root, 20, 1, 91'500);
        setGpuClient(bench.root, 30, 2, 250);
        QCOMPARE(bench.read(), (UsedTimes{{"game@0000:03:00.0", 1500}, {"player", 10}, {"player@0000:03:00.0", 250}}));

        bench.root.writeAll(device, "power/runtime_status=suspended");
        bench.set({{30, 1, "player", 2}});
        const FileDescriptor reads(::inotify_init1(IN_NONBLOCK));
        for (const char* file : {"proc/20/fdinfo/3", "proc/30/fdinfo/3"})
            QVERIFY(::inotify_add_watch(reads.number(), (bench.root.path() / file).c_str(), IN_ACCESS) >= 0);
        QCOMPARE(bench.read(), (UsedTimes{{"player", 10}}));
        std::array<char, 4096> events{};
        QCOMPARE(::read(reads.number(), events.data(), events.size()), -1);
    }

    void nvidiasLoadsBecomeTimes()
    {
        const FakeRoot root;
        root.addGpu("card0", "sys/devices/pci0000:00/0000:1a:00.0", "DRIVER=nvidia\nPCI_SLOT_NAME=0000:1a:00.0\n");
        nvmlStandIn()->startStatus = 0;
        nvmlStandIn()->firstIsLost = false;
        nvmlStandIn()->processSamples = {{10, 1, 99, 0, 0, 0}};
        {
            GpuUsers users(SysRoot(root.path(), true), nvmlStandInPath());
            QVERIFY(users.read(at(0s), {}, {}).empty());
            nvmlStandIn()->processSamples.push_back({10, 2, 40, 0, 0, 0});
            const std::vector<GpuUsers::Use> uses = users.read(at(2s), {}, {});
            QCOMPARE(uses.size(), 1U);
            QCOMPARE(uses[0].process, ProcessId{10});
            QCOMPARE(uses[0].time, 800ms);
        }
        QTRY_COMPARE(nvmlStandIn()->running.load(), 0);
    }

    void aSliceJoinsEqualNamesAndKeepsTheLargest()
    {
        ProcessSlice slice{between(0s, 2s), 1s, 31s};
        for (int id = 1; id <= 100; ++id) {
            slice.uses.push_back({"cc1", {}, {}, ProcessId{id}, 10ms});
            slice.uses.push_back({"p" + std::to_string(id), {}, {}, ProcessId{100 + id}, id * 1ms});
        }
        slice = condensed(slice);
        QCOMPARE(slice.uses.size(), 32U);
        QCOMPARE(slice.uses[0], (ProcessUse{"cc1", {}, {}, ProcessId{}, 1s}));
        QCOMPARE(slice.uses[1], (ProcessUse{"p100", {}, {}, ProcessId{200}, 100ms}));
        QCOMPARE(slice.busy, 6050ms);
        QCOMPARE(slice.busy + slice.idle, 32s);
    }

    void onThisMachineACommandsChildrenAgreeWithTheKernelsOwnSum()
    {
        const auto childrensTime = [] {
            rusage usage{};
            ::getrusage(RUSAGE_CHILDREN, &usage);
            return std::chrono::seconds(usage.ru_utime.tv_sec + usage.ru_stime.tv_sec) +
                   std::chrono::microseconds(usage.ru_utime.tv_usec + usage.ru_stime.tv_usec);
        };
        const std::unique_ptr<ProcessSource> source = linuxProcesses("/", {.command = "/bin/the-command"})();
        source->read(BootClock::now());
        const Duration before = childrensTime();
        QCOMPARE(QProcess::execute("sh", {"-c", "for i in $(seq 300); do /bin/true; done"}), 0);
        const UsedTimes times = usedTimesOf(source->read(BootClock::now()).value_or(ProcessSlice()).uses);
        COMPARE_NEAR(static_cast<double>(times.value("the-command+", -100)), 1e3 * toSeconds(childrensTime() - before),
                     21);
    }

    void onThisMachineANewProcessIsFoundAndOurOwnThreadIsNone()
    {
        const std::unique_ptr<ProcessSource> source = linuxProcesses("/", {})();
        source->read(BootClock::now());
        QProcess sleeper;
        // A process is listed only once the kernel has booked some time to it.
        sleeper.start("sh", {"-c", "for i in $(seq 200); do /bin/true; done; echo ready; read line"});
        QVERIFY(sleeper.waitForReadyRead());
        std::vector<ProcessUse> uses;
        pid_t thread = 0;
        std::thread([&] {
            thread = ::gettid();
            uses = source->read(BootClock::now()).value_or(ProcessSlice()).uses;
        }).join();
        QCOMPARE(std::ranges::count(uses, static_cast<ProcessId>(sleeper.processId()), &ProcessUse::id), 1);
        QCOMPARE(std::ranges::count(uses, ProcessId{::getpid()}, &ProcessUse::id), 1);
        QCOMPARE(std::ranges::count(uses, ProcessId{thread}, &ProcessUse::id), 0);
        sleeper.kill();
        sleeper.waitForFinished();
    }

    void aMonitorThatIsOffReadsNothing()
    {
        std::atomic<int> made = 0;
        std::atomic<int> slices = 0;
        ProcessMonitor monitor(
            [&made] {
                ++made;
                return simulatedProcesses()();
            },
            [&slices](const ProcessSlice&) { ++slices; }, false);
        monitor.readNow();
        QCOMPARE(made.load(), 0);
        monitor.setOn(true);
        monitor.readNow();
        monitor.readNow();
        QVERIFY(slices > 0);
        monitor.setOn(false);
        slices = 0;
        monitor.readNow();
        QCOMPARE(slices.load(), 0);
    }
};

const bool hasProcessReadingTest = registerTest<ProcessReadingTest>();

} // namespace countertop::test

#include "ProcessReadingTest.moc"
