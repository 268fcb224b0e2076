#include "models/storage/SessionFormat.h"
#include "tests/support/CountingSession.h"
#include "tests/support/FaultyFolder.h"
#include "tests/support/TestMain.h"
#include "tests/ui/Desk.h"

#include <QLabel>
#include <QStatusBar>

namespace countertop::test {

/// The recordings and the settings both lie on the faulty disk.
class DiskTroubleTest : public QObject {
    Q_OBJECT

    static bool liveViewGoesOn(const Desk& desk)
    {
        return desk.waitForHistory(desk.live.session().range().length() + 200ms);
    }

    static QString labelsOf(const QWidget& widget)
    {
        QString all;
        for (const QLabel* label : widget.findChildren<QLabel*>())
            all += label->text() + '\n';
        return all;
    }

    FaultyFolder m_disk;

private slots:
    void initTestCase()
    {
        QSettings::setPath(QSettings::NativeFormat, QSettings::UserScope, m_disk.path());
        m_disk.affectThisProcess();
    }

    void cleanupTestCase()
    {
        setFaultyDisk(nullptr);
        QSettings::setPath(QSettings::NativeFormat, QSettings::UserScope, qEnvironmentVariable("XDG_CONFIG_HOME"));
    }

    void init()
    {
        m_disk.setFull(false);
        QSettings().clear();
        Preferences().setRecordingsFolder(m_disk.file(QTest::currentTestFunction()));
    }

    void aFullDiskStopsTheRecordingAndNotTheLiveView()
    {
        const Desk desk;
        QVERIFY(desk.recordFor(0s));
        const QString path = desk.live.recorder()->path();
        QTRY_VERIFY_WITH_TIMEOUT(openSession(path).session.range().length() > 0s, 60'000);
        m_disk.setFull(true);
        QTRY_VERIFY_WITH_TIMEOUT(desk.banners().contains("the disk is full"), 60'000);
        VERIFY_CONTAINS(desk.banners(), "The recording has stopped, and its first");
        QCOMPARE(desk.live.recorder(), nullptr);
        QVERIFY(liveViewGoesOn(desk));

        desk.clickBannerButton("Open");
        QTRY_COMPARE_WITH_TIMEOUT(desk.tabs(), 2, 60'000);
        QVERIFY(!desk.view().session().tally(CounterIndex{0}, allTime).isEmpty());
    }

    void theWindowNeverWaitsForAStalledDisk()
    {
        {
            Desk desk;
            const auto release = qScopeGuard([this] { m_disk.setStalled(false); });
            m_disk.setStalled(true);
            desk.click("record");
            desk.tickGroup("Memory");
            QVERIFY(liveViewGoesOn(desk));
            QTest::keyClick(&desk.window, Qt::Key_M);
            QTRY_VERIFY_WITH_TIMEOUT(labelsOf(desk.window).contains("waiting for the disk"), 60'000);
            desk.click("record");
            QVERIFY(liveViewGoesOn(desk));
            QVERIFY(desk.window.close());
            QVERIFY(m_disk.isWaitedFor());
            QCOMPARE(diskWaitsOfMainThread(), 0);
        }
        const QFileInfoList files = QDir(Preferences().recordingsFolder()).entryInfoList(QDir::Files);
        QCOMPARE(files.size(), 1);
        const SavedSession saved = openSession(files.first().filePath());
        QCOMPARE(caveats(saved), QStringList());
        QCOMPARE(saved.session.markers().size(), 1U);
        QVERIFY(saved.session.tally(CounterIndex{0}, allTime).span.length() > 2s);
    }

    void damageIsToldOf()
    {
        const QString path = m_disk.file("cut.ctop");
        SessionWriter::save(countingSession(3, 4096), path, Overwrite::No);
        QVERIFY(QFile::resize(path, QFileInfo(path).size() - 2 * SessionFormat::pageBytes));
        Desk desk;
        desk.open(path);
        QTRY_VERIFY_WITH_TIMEOUT(desk.banners().contains("cut.ctop: This file is cut short"), 60'000);
        QVERIFY(rightSamplesIn(desk.view().session()) > 4096);
        QTRY_VERIFY_WITH_TIMEOUT(labelsOf(*desk.window.statusBar()).contains("is damaged"), 60'000);
    }
};

const bool hasDiskTroubleTest = registerTest<DiskTroubleTest>();

} // namespace countertop::test

#include "DiskTroubleTest.moc"
