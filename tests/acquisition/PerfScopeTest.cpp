#include "acquisition/Collectors.h"
#include "acquisition/core/CounterPatterns.h"
#include "acquisition/sampling/Sampler.h"
#include "tests/support/Paths.h"
#include "tests/support/PerfRig.h"
#include "tests/support/TestMain.h"

#include <QProcess>
#include <QScopeGuard>

#include <linux/perf_event.h>
#include <sys/prctl.h>

namespace countertop::test {
namespace {

/// Each order makes 1000 page faults. Starting, forking and ending add some of their own.
class FaultingProgram {
public:
    explicit FaultingProgram(const QString& path = helperProgram("faulting_program"))
    {
        m_process.start(path, QStringList());
    }
    FaultingProgram(const FaultingProgram&) = delete;
    FaultingProgram& operator=(const FaultingProgram&) = delete;
    ~FaultingProgram() { end(); }

    bool obeys(const QByteArray& orders)
    {
        return std::ranges::all_of(orders, [this](char order) {
            return m_process.putChar(order) && m_process.waitForReadyRead() && m_process.read(1).startsWith(order);
        });
    }

    void end()
    {
        m_process.closeWriteChannel();
        m_process.waitForFinished();
    }

    EventScope scope() const { return {EventScope::Type::Process, static_cast<ProcessId>(m_process.processId())}; }

private:
    QProcess m_process;
};

EventScope scopeOfNextCommand()
{
    return {EventScope::Type::NextCommand, static_cast<ProcessId>(::getpid())};
}

bool mayCountOwnEvents(bool inKernelToo)
{
    return openPerfEvent({.type = PERF_TYPE_SOFTWARE, .excludesKernel = !inKernelToo},
                         PerfTarget{.thread = ThreadId::Calling})
        .isOpen();
}

} // namespace

/// On the real kernel's software events.
class PerfScopeTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase()
    {
        if (!mayCountOwnEvents(false))
            QSKIP("This needs permission to count one's own processes' events.");
    }

    void aProcessIsCountedWithItsThreadsAndDescendants()
    {
        FaultingProgram program;
        FaultingProgram bystander;
        QVERIFY(program.obeys("ftc"));
        PerfRig rig(SysRoot("/"), {{}, program.scope()});
        rig.select({"page-faults"});
        for (const char* order : {"f", "t", "c", "n"}) {
            QVERIFY(program.obeys(order) && bystander.obeys("f"));
            COMPARE_NEAR(rig.read().value("page-faults"), 1050, 50);
        }
    }

    void aSleepingProcessIsZeroAndOneThatHasEndedAGap()
    {
        FaultingProgram program;
        QVERIFY(program.obeys("ftc"));
        const EventScope scope = program.scope();
        PerfRig rig(SysRoot("/"), {{}, scope});
        rig.select({"page-faults", "task-clock"});
        QTRY_COMPARE(rig.read(), Values({{"page-faults", 0}, {"task-clock", 0}}));

        QVERIFY(program.obeys("q"));
        program.end();
        COMPARE_NEAR(rig.read().value("page-faults"), 1100, 100);
        QCOMPARE(rig.read(), Values());
        VERIFY_CONTAINS(inEnglish(PerfRig(SysRoot("/"), {{}, scope}).problemOf("perf")), "There is no process");
    }

    void eachNextCommandIsCountedAndNothingOfOurs()
    {
        FaultingProgram earlier;
        QVERIFY(earlier.obeys("f"));
        PerfRig rig(SysRoot("/"), {{}, scopeOfNextCommand()});
        rig.select({"page-faults"});
        std::thread([] { QVERIFY(!QByteArray(20'000'000, 'x').isEmpty()); }).join();
        QVERIFY(earlier.obeys("f"));
        QCOMPARE(rig.read(), Values({{"page-faults", 0}}));

        for (int run = 0; run < 20; ++run) {
            QVERIFY(FaultingProgram().obeys("ftcn"));
            COMPARE_NEAR(rig.read().value("page-faults"), 4300, 300);
            QCOMPARE(rig.read(), Values());
        }
    }

    void aCommandKeepsItsCountsThroughRescansAndSelections()
    {
        const Hardware hardware = localHardware();
        hardware.eventRequests->set({{}, scopeOfNextCommand()});
        Sampler sampler(hardware);
        const auto select = [&](const std::vector<std::string>& ids) {
            sampler.select(matchPatterns(*sampler.catalogue(), ids).counters);
            sampler.readNow();
        };
        const auto queue = std::make_shared<SampleQueue>();
        sampler.attach(queue);
        select({"perf/page-faults"});

        FaultingProgram command;
        QVERIFY(command.obeys("ftc"));
        hardware.eventRequests->set({{"perf/faults"}, scopeOfNextCommand()});
        sampler.rescan();
        QTRY_VERIFY(sampler.catalogue()->find(CounterId("perf/faults")));
        select({"perf/page-faults", "perf/minor-faults", "perf/faults"});
        QVERIFY(command.obeys("ftc"));
        sampler.readNow();

        Batch batch;
        queue->take(batch);
        Values totals;
        std::optional<Timestamp> coveredUntil;
        for (const Record& record : batch.records) {
            const QString id = QString::fromStdString((*sampler.catalogue())[record.counter].id.text());
            totals[id] += record.sample.value;
            if (id == "perf/page-faults") {
                QCOMPARE(record.sample.span.begin, coveredUntil.value_or(record.sample.span.begin));
                coveredUntil = record.sample.span.end;
            }
        }
        COMPARE_NEAR(totals["perf/page-faults"], 6250, 250);
        COMPARE_NEAR(totals["perf/minor-faults"], 3025, 25);
        COMPARE_NEAR(totals["perf/faults"], 3025, 25);
    }

    void anOrdinaryUserGetsWhatTheKernelAllowsAndIsToldSo()
    {
        // The build's folder may be closed to that user.
        const QTemporaryDir folder;
        const QString copy = folder.filePath("program");
        QVERIFY(QFile::copy(helperProgram("faulting_program"), copy));
        for (const QString& path : {folder.path(), copy})
            QFile::setPermissions(path, QFile::permissions(path) | QFile::ExeGroup | QFile::ReadGroup |
                                            QFile::ExeOther | QFile::ReadOther);

        constexpr uid_t nobody = 65534;
        const bool wasRoot = ::geteuid() == 0;
        const auto restore = qScopeGuard([&] {
            if (wasRoot && ::setresuid(0, 0, 0) == 0)
                ::prctl(PR_SET_DUMPABLE, 1);
        });
        if (wasRoot && ::setresuid(nobody, nobody, 0) != 0)
            QSKIP("There is no ordinary user to become.");

        FaultingProgram program(copy);
        QVERIFY(program.obeys("ftc"));
        PerfRig rig(SysRoot("/"), {{"perf/context-switches", "perf/page-faults:uk"}, program.scope()});
        if (!mayCountOwnEvents(false)) {
            QVERIFY(rig.counters().isEmpty());
            QVERIFY(rig.problemOf("perf").value_or(Problem()).yieldsToRoot);
            return;
        }
        const bool seesKernel = mayCountOwnEvents(true);
        QCOMPARE(rig.counters().contains("context-switches"), seesKernel);
        QCOMPARE(rig.counters()["page-faults"].name.english(),
                 seesKernel ? "Page faults" : "Page faults (user mode only)");
        QCOMPARE(rig.counters()["task-clock"].name.english(), "Task clock");
        QCOMPARE(rig.refusals().size(), seesKernel ? 0U : 2U);
        for (const Refusal& refusal : rig.refusals())
            QVERIFY(refusal.problem.yieldsToRoot && inEnglish(refusal.problem).contains("perf_event_paranoid=1"));
        rig.select({"page-faults"});
        QVERIFY(program.obeys("f"));
        COMPARE_NEAR(rig.read().value("page-faults"), 1025, 25);

        const std::optional<Problem> ofMachine = PerfRig(SysRoot("/"), {}).problemOf("perf");
        QCOMPARE(ofMachine && ofMachine->yieldsToRoot, !openPerfEvent({PERF_TYPE_SOFTWARE}, 0).isOpen());
    }
};

const bool hasPerfScopeTest = registerTest<PerfScopeTest>();

} // namespace countertop::test

#include "PerfScopeTest.moc"
