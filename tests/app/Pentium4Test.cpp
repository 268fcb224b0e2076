#include "tests/support/Paths.h"
#include "tests/support/Pentium4Machine.h"
#include "tests/support/Program.h"
#include "tests/support/TestMain.h"

namespace countertop::test {
namespace {

void startOnPentium4(QProcess& program, const Pentium4Machine& machine, const QString& counters, const QString& file)
{
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    environment.insert("LD_PRELOAD", standInLibrary("pentium4_model"));
    environment.insert("ASAN_OPTIONS", "verify_asan_link_order=0");
    program.setProcessEnvironment(environment);
    program.start(countertopProgram(),
                  {"record", "--sysroot", machine.root.folder(), "--counters", counters, "-o", file});
}

} // namespace

/// The program as it was built, on a model of the registers.
class Pentium4Test : public QObject {
    Q_OBJECT

private slots:
    void recordsAndRestoresOnSigterm()
    {
        const Pentium4Machine machine({.threads = 2});
        const Pentium4Model& core = machine.core();
        const Pentium4Model::Registers before = core.registers();
        const QString id = "perf/uops_retired:NBOGUS:u:msr:preset=-200";
        const QString file = machine.root.folder() + "/run.ctop";
        QProcess recorder;
        startOnPentium4(recorder, machine, id, file);

        // Saving and the first samples read the count, so by the fifth read the recording is under way.
        QTRY_VERIFY_WITH_TIMEOUT(core.readsOfCounts() >= 5, 60'000);
        QCOMPARE(core.enabledCounters(), 1);
        core.run(1000, {{units::uop, 3, 0}, {units::uop, 2, 1}, {units::uop, 1, 0, true}});
        recorder.terminate();
        const Outcome recording = finish(recorder);
        QVERIFY2(recording.status == 0, qPrintable(recording.messages));

        QVERIFY(core.registers() == before);
        QCOMPARE(core.unsafeWrites(), 0U);
        QCOMPARE(run({"report", file, "--json"}).entry(id)["total"].toDouble(), 5000);
    }

    void writesNothingUnlessTheWholeRequestIsValid()
    {
        const Pentium4Machine machine;
        QProcess recorder;
        startOnPentium4(recorder, machine, "perf/TC_misc:msr,perf/uops_retired:NBOGUS:thr=16:msr",
                        machine.root.folder() + "/run.ctop");
        const Outcome outcome = finish(recorder);
        QVERIFY(outcome.status > 0);
        VERIFY_CONTAINS(outcome.messages, "thr=15");
        QCOMPARE(machine.core().writes(), 0U);
    }
};

const bool hasPentium4Test = registerTest<Pentium4Test>();

} // namespace countertop::test

#include "Pentium4Test.moc"
