#include "tests/support/FakeRoot.h"
#include "tests/support/OtherTools.h"
#include "tests/support/Paths.h"
#include "tests/support/Program.h"
#include "tests/support/TestMain.h"

#include <QElapsedTimer>
#include <QStandardPaths>

namespace countertop::test {

/// The static agents for Linux, as they are shipped, under QEMU's user mode.
class QemuTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() { NEED_EMULATORS(); }

    void readsATreeWithKnownValues_data()
    {
        QTest::addColumn<QString>("emulator");
        QTest::newRow("aarch64") << "qemu-aarch64";
        QTest::newRow("armv7") << "qemu-arm";
        QTest::newRow("i686") << "qemu-i386";
        QTest::newRow("x86_64") << "qemu-x86_64";
    }

    void readsATreeWithKnownValues()
    {
        QFETCH(const QString, emulator);
        const QString agent = sourcePath("build/release/agents/countertop-agent-") + QTest::currentDataTag();
        if (QStandardPaths::findExecutable(emulator).isEmpty() || !QFile::exists(agent))
            QSKIP("It needs QEMU and the agent, which scripts/test --all provides.");

        // The totals are too large for 32 bits.
        constexpr std::uint64_t firstMicrojoules = 200'000'000'000;
        const FakeRoot root;
        root.addRaplZone("intel-rapl:0", "package-0", firstMicrojoules, 262'143'328'850);
        root.write("proc/meminfo", "MemTotal: 16000000 kB\nMemAvailable: 6000000 kB\n");
        root.writeAll("sys/class/thermal/thermal_zone0", "type=soc temp=-12500");
        root.writeAll("sys/class/power_supply/BAT0",
                      "type=Battery status=Discharging voltage_now=4000000 current_now=-1500000");

        const QTemporaryDir folder;
        const QString file = folder.filePath("qemu.ctop");
        QProcess recorder;
        recorder.start(countertopProgram(),
                       {"record", "--connect", QString("%1 '%2' --sysroot '%3'").arg(emulator, agent, root.folder()),
                        "--counters", "power/*,memory/used,thermal/*", "--duration", "4s", "-o", file});
        QElapsedTimer clock;
        for (clock.start(); !recorder.waitForFinished(1) && !clock.hasExpired(60'000);)
            root.setRaplEnergy("intel-rapl:0", firstMicrojoules + 20 * clock.nsecsElapsed() / 1000);
        const Outcome recording = finish(recorder);
        QVERIFY2(recording.status == 0, qPrintable(recording.messages));

        const Outcome report = run({"report", file, "--json"});
        COMPARE_NEAR(report.entry("power/cpu")["mean"].toDouble(), 20, 0.4);
        COMPARE_NEAR(report.entry("power/cpu")["covered_s"].toDouble(), 4, 0.5);
        COMPARE_NEAR(report.entry("power/system")["mean"].toDouble(), 6, 1e-6);
        QCOMPARE(report.entry("memory/used")["mean"].toDouble(), 10'240'000'000.0);
        QCOMPARE(report.entry("thermal/soc")["mean"].toDouble(), -12.5);
        QVERIFY2(!contentsOf(agent).contains("/ld-linux"), "It names a dynamic loader, so it is not static.");
    }
};

const bool hasQemuTest = registerTest<QemuTest>();

} // namespace countertop::test

#include "QemuTest.moc"
