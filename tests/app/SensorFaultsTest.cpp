#include "acquisition/core/Time.h"
#include "tests/support/FakeRoot.h"
#include "tests/support/Paths.h"
#include "tests/support/Program.h"
#include "tests/support/TestMain.h"

#include <thread>

namespace countertop::test {

/// A recording of every counter of a tree, which the test changes meanwhile.
class TreeRecording {
public:
    explicit TreeRecording(const FakeRoot& root,
                           const QProcessEnvironment& environment = QProcessEnvironment::systemEnvironment())
        : m_session(root.folder() + "/x.ctop")
    {
        m_recorder.setProcessEnvironment(environment);
        m_recorder.start(countertopProgram(),
                         {"record", "--sysroot", root.folder(), "--counters", "*", "-o", m_session});
    }

    Outcome report(const QStringList& range = {}) const
    {
        return run(QStringList{"report", m_session, "--json"} + range);
    }
    double seconds() const { return report().json().value("duration_s").toDouble(); }
    double figure(const QString& id, const QString& key) const { return report().entry(id).value(key).toDouble(-1); }

    bool waitFor(const std::function<bool()>& condition) const
    {
        return QTest::qWaitFor(
            [&] {
                std::this_thread::sleep_for(150ms);
                return condition();
            },
            30'000);
    }

    int stop()
    {
        m_recorder.terminate();
        return finish(m_recorder).status;
    }

private:
    QString m_session;
    QProcess m_recorder;
};

class SensorFaultsTest : public QObject {
    Q_OBJECT

private slots:
    void aSensorThatBlocksForFiveSecondsCostsOnlyItself()
    {
        const FakeRoot root;
        root.writeAll("sys/class/hwmon/hwmon0", "name=chip in1_input=1200 temp2_input=50000");
        root.write("proc/meminfo", "MemTotal: 9 kB\nMemAvailable: 5 kB\n");
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        environment.insert("LD_PRELOAD", standInLibrary("slow_file"));
        environment.insert("ASAN_OPTIONS", "verify_asan_link_order=0");
        environment.insert("SLOW_FILE", root.folder() + "/sys/class/hwmon/hwmon0/temp2_input");

        TreeRecording recording(root, environment);
        QVERIFY(recording.waitFor([&] { return recording.figure("hwmon/chip/temp2", "samples") > 2; }));
        root.write("sys/class/hwmon/hwmon0/temp2_input.slow", "");
        const double blockedAt = recording.seconds();
        QVERIFY(recording.waitFor([&] { return recording.seconds() > blockedAt + 6.5; }));
        QCOMPARE(recording.stop(), 0);

        const double length = recording.seconds();
        COMPARE_NEAR(length - recording.figure("hwmon/chip/temp2", "covered_s"), 5.1, 0.5);
        for (const QString id : {"hwmon/chip/in1", "memory/used"}) {
            qInfo("%s: %.0f samples in %.2f s", qPrintable(id), recording.figure(id, "samples"), length);
            COMPARE_NEAR(recording.figure(id, "covered_s"), length, 0.2);
            COMPARE_NEAR(recording.figure(id, "samples"), length * 10, length);
        }
    }

    void hardwareComesAndGoesDuringARecording()
    {
        const FakeRoot root;
        const auto plugIn = [&](const QString& card, const QString& address, int microwatts) {
            const QString device = "sys/devices/pci0000:00/" + address;
            root.writeAll(
                device,
                QString("gpu_busy_percent=10 hwmon/hwmon%1/power1_average=%2").arg(card.back()).arg(microwatts));
            root.addGpu(card, device, "DRIVER=amdgpu\nPCI_SLOT_NAME=" + address.toUtf8() + '\n');
        };
        plugIn("card0", "0000:03:00.0", 30'000'000);
        TreeRecording recording(root);
        QVERIFY(recording.waitFor([&] { return recording.figure("power/gpu", "samples") > 2; }));

        const QString external = "gpu/0000:40:00.0/power1";
        plugIn("card1", "0000:40:00.0", 100'000'000);
        QVERIFY(recording.waitFor([&] { return recording.figure(external, "samples") > 2; }));
        QFile::remove(root.folder() + "/sys/class/drm/card1");
        QDir(root.folder() + "/sys/devices/pci0000:00/0000:40:00.0").removeRecursively();
        const double unpluggedAt = recording.seconds();
        QVERIFY(recording.waitFor([&] { return recording.seconds() > unpluggedAt + 4; }));
        QCOMPARE(recording.stop(), 0);

        COMPARE_NEAR(recording.figure("gpu/0000:03:00.0/power1", "covered_s"), recording.seconds(), 0.2);
        QCOMPARE(recording.figure(external, "min"), 100.0);
        COMPARE_NEAR(recording.figure("power/gpu", "max"), 130, 1e-3);
        const Outcome end = recording.report({"--from", QString::number(unpluggedAt + 3.5)});
        COMPARE_NEAR(end.entry("power/gpu").value("mean").toDouble(), 30, 1e-3);
        QVERIFY(end.entry(external).value("mean").isNull());
    }
};

const bool hasSensorFaultsTest = registerTest<SensorFaultsTest>();

} // namespace countertop::test

#include "SensorFaultsTest.moc"
