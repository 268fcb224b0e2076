#include "tests/support/FakeRoot.h"
#include "tests/support/Program.h"
#include "tests/support/TestMain.h"

#include <QDirIterator>
#include <QElapsedTimer>

namespace countertop::test {
namespace {

QJsonObject firstCheckOf(const Outcome& outcome, const QString& counter)
{
    for (const auto& check : outcome.json().value("checks").toArray()) {
        if (check.toObject().value("counter") == counter)
            return check.toObject();
    }
    return {};
}

/// The threads of a process that have used a tenth of a second.
int busyThreadsOf(qint64 process)
{
    const QDir threads(QString("/proc/%1/task").arg(process));
    return static_cast<int>(
        std::ranges::count_if(threads.entryList(QDir::Dirs | QDir::NoDotAndDotDot), [&](const QString& thread) {
            const QByteArray stat = contentsOf(threads.filePath(thread + "/stat"));
            return thread.toLongLong() != process && stat.mid(stat.lastIndexOf(')')).split(' ').value(12).toInt() >= 10;
        }));
}

/// Without the GPUs' programs, whose names a capture leaves out.
QStringList idsListedIn(const QString& folder)
{
    QStringList ids;
    for (const auto& counter : run({"list", "--json", "--sysroot", folder}).json().value("counters").toArray())
        ids << counter.toObject().value("id").toString().replace(QRegularExpression("/program/[^/]+"), "/program/*");
    ids.sort();
    return ids;
}

/// Every name, link and text in it.
QString allOfTree(const QString& folder)
{
    QString all;
    for (QDirIterator entries(folder, QDir::AllEntries | QDir::System | QDir::NoDotAndDotDot,
                              QDirIterator::Subdirectories);
         entries.hasNext();) {
        const QFileInfo entry = entries.nextFileInfo();
        all += entry.fileName() + ' ' + QFileInfo(entry.symLinkTarget()).fileName() + ' ' +
               (entry.isFile() ? contentsOf(entry.filePath()) : "");
    }
    return all;
}

} // namespace

class CheckTest : public QObject {
    Q_OBJECT

private slots:
    void aMeterThatStandsStillFails()
    {
        const FakeRoot root;
        root.addRaplZone("intel-rapl:0", "package-0", 5, 1'000'000'000);
        const Outcome outcome = run({"check", "--sysroot", root.folder(), "--duration", "600ms", "--json"});
        QCOMPARE(outcome.status, 1);
        QCOMPARE(firstCheckOf(outcome, "power/cpu").value("passed"), QJsonValue(false));
        VERIFY_CONTAINS(firstCheckOf(outcome, "power/cpu").value("finding").toString(), "under load");
        QVERIFY(firstCheckOf(outcome, "power/system").value("passed").isNull());
    }

    void aMeterThatFollowsTheLoadPasses()
    {
        const FakeRoot root;
        root.addRaplZone("intel-rapl:0", "package-0", 0, 1'000'000'000'000);
        QProcess check;
        check.start(countertopProgram(), {"check", "--sysroot", root.folder(), "--duration", "4500ms", "--json"});
        // 5 W, and 20 W for each core that it has put to work.
        QElapsedTimer clock;
        clock.start();
        for (qint64 microjoules = 0, before = 0; check.state() != QProcess::NotRunning; check.waitForFinished(4)) {
            const qint64 now = clock.nsecsElapsed() / 1000;
            microjoules += (5 + 20 * busyThreadsOf(check.processId())) * (now - std::exchange(before, now));
            root.setRaplEnergy("intel-rapl:0", microjoules);
        }
        const Outcome outcome = finish(check);
        QVERIFY2(firstCheckOf(outcome, "power/cpu").value("passed").toBool(), qPrintable(outcome.output));
        QCOMPARE(outcome.status, 0);
    }

    void aCaptureReplaysToTheSameCounters_data()
    {
        QTest::addColumn<QString>("machine");
        for (const QFileInfo& archive : QDir(sharedDataPath("machines")).entryInfoList({"*.tar.gz"}))
            QTest::newRow(qPrintable(archive.baseName())) << archive.fileName().chopped(7);
        QTest::newRow("an empty one") << QString();
    }

    void aCaptureReplaysToTheSameCounters()
    {
        QFETCH(const QString, machine);
        const FakeRoot root;
        QVERIFY(machine.isEmpty() || root.unpackCapture(machine));
        const QTemporaryDir folder;
        VERIFY_CONTAINS(
            run({"check", "--sysroot", root.folder(), "--duration", "300ms", "--capture", folder.path()}).messages,
            "Saved a capture");
        QCOMPARE(idsListedIn(folder.path()), idsListedIn(root.folder()));
    }

    void aCaptureTellsNobodyWhoseItIs()
    {
        const FakeRoot root;
        root.writeAll("proc", "sys/kernel/hostname=secret-host 77/comm=secret-diary 77/cmdline=/home/secret-user");
        root.write("proc/cpuinfo", "model name\t: Fine CPU\nSerial\t\t: 0000secret00\n");
        root.write("proc/diskstats", "8 0 sda 1 0 8 0 1 0 8 0 0 0 0\n");
        root.writeAll("sys/block/sda", "device/model=Disk device/wwid=t10.ATA-secret-serial");
        root.write("proc/net/dev", "a\nb\nenx3c18a0beef01: 1 0 0 0 0 0 0 0 2 0 0 0 0 0 0 0\n");
        root.writeAll("sys/class/net/enx3c18a0beef01", "device/x= address=3c:18:a0:be:ef:01");
        root.writeAll("sys/class/power_supply",
                      "hid-3c:18:a0:be:ef:02-battery/type=Battery hid-3c:18:a0:be:ef:02-battery/scope=Device "
                      "hid-secret99-battery/type=Battery hid-secret99-battery/scope=Device "
                      "BAT0/type=Battery BAT0/status=Discharging BAT0/power_now=9500000 BAT0/serial_number=secret");
        root.addGpu("card0", "sys/devices/pci0000:00/0000:00:02.0", "DRIVER=i915\nPCI_SLOT_NAME=0000:00:02.0\n");
        root.addDrmClient(50, 4, "secret-game",
                          "drm-driver:\ti915\ndrm-pdev:\t0000:00:02.0\ndrm-client-id:\t4\n"
                          "drm-client-name:\tsecret-window\ndrm-engine-render:\t5 ns\n");
        const QTemporaryDir folder;
        const QString capture = folder.filePath("capture");
        run({"check", "--sysroot", root.folder(), "--duration", "300ms", "--capture", capture});

        const QString all = allOfTree(capture);
        QVERIFY2(!all.contains(QRegularExpression("secret|be:?ef")), qPrintable(all));
        VERIFY_CONTAINS(all, "Fine CPU");
        QCOMPARE(idsListedIn(capture), idsListedIn(root.folder()).replaceInStrings("3c18a0beef01", "000000000001"));
        VERIFY_CONTAINS(
            run({"watch", "--sysroot", capture, "--duration", "200ms", "--counters", "power/system"}).output, "9.5");

        const Outcome again = run({"check", "--sysroot", root.folder(), "--capture", capture});
        QCOMPARE(again.status, 1);
        VERIFY_CONTAINS(again.messages, "exists already");
        QCOMPARE(run({"check", "--demo", "--capture", folder.filePath("other")}).status, 2);
    }
};

const bool hasCheckTest = registerTest<CheckTest>();

} // namespace countertop::test

#include "CheckTest.moc"
