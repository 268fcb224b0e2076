#include "acquisition/core/DefaultSelection.h"
#include "models/storage/DashboardFiles.h"
#include "tests/support/FakeRoot.h"
#include "tests/support/Paths.h"
#include "tests/support/TestMain.h"
#include "tests/ui/Desk.h"

#include <QDropEvent>
#include <QFileDialog>
#include <QLabel>
#include <QLineEdit>
#include <QMenu>
#include <QMimeData>
#include <QScreen>
#include <QSplitter>

namespace countertop::test {
namespace {

void answerNextFileDialog(const QString& path)
{
    QTimer::singleShot(0, [path] {
        auto* dialog = qobject_cast<QFileDialog*>(QApplication::activeModalWidget());
        dialog->findChild<QLineEdit*>("fileNameEdit")->setText(path);
        static_cast<QDialog*>(dialog)->accept();
    });
}

void dropFile(QWidget& window, const QString& path)
{
    QMimeData dropped;
    dropped.setUrls({QUrl::fromLocalFile(path)});
    QDragEnterEvent enter({50, 50}, Qt::CopyAction, &dropped, Qt::LeftButton, {});
    QApplication::sendEvent(&window, &enter);
    QDropEvent drop({50, 50}, Qt::CopyAction, &dropped, Qt::LeftButton, {});
    QApplication::sendEvent(&window, &drop);
}

} // namespace

class WindowTest : public QObject {
    Q_OBJECT

private slots:
    void whatIsRepaintedInPartLooksLikeAWholeFrame()
    {
        Desk desk;
        desk.window.resize(1280, 900);
        desk.view().zoom(0.01, desk.view().range().end);
        desk.view().setFollowing(true);
        for (const Duration history : {700ms, 1100ms, 1500ms}) {
            QVERIFY(desk.waitForHistory(history));
            // Without letting a timer bring a further sample.
            QCoreApplication::sendPostedEvents();
            QCoreApplication::sendPostedEvents();
            const QImage onScreen = desk.window.screen()->grabWindow(desk.window.winId()).toImage();
            const QImage whole = desk.window.grab().toImage();
            const QRect lanes(desk.canvas()->mapTo(&desk.window, QPoint()),
                              QSize(desk.stack().legendLeft() - 4, desk.canvas()->height()));
            QCOMPARE(onScreen.copy(lanes).convertToFormat(QImage::Format_RGB32),
                     whole.copy(lanes).convertToFormat(QImage::Format_RGB32));
        }
    }

    void init() { QSettings().clear(); }

    void watchesRecordsReopensAndZooms()
    {
        {
            const Desk desk;
            QCOMPARE(desk.plotTitles(),
                     (QStringList{"Power", "GPU load", "CPU load", "CPU events", "Throttling", "Temperatures"}));
            VERIFY_CONTAINS(desk.window.windowTitle(), "simulated");
            desk.tickGroup("Memory");
            QCOMPARE(desk.plotTitles().last(), "Memory");
            QVERIFY(desk.recordFor(1s));
            QTRY_VERIFY(
                desk.window.findChild<QLabel*>("recordingProgress")->text().contains(QRegularExpression("0:0[1-9]$")));
            desk.click("record");
            QTRY_VERIFY(desk.banners().contains("Recorded to"));
        }

        Desk desk;
        QCOMPARE(desk.banners(), QString());
        auto* recent = desk.window.findChild<QMenu*>("recentFiles");
        emit recent->aboutToShow();
        recent->actions().constFirst()->trigger();
        QCOMPARE(desk.tabs(), 2);
        QVERIFY(!desk.view().isLive());
        QCOMPARE(desk.plotTitles().last(), "Memory");

        const QPoint middle = desk.stack().laneAreas().front().center();
        const TimeRange whole = desk.view().range();
        const Timestamp anchor = desk.stack().state().time.timeAt(middle.x());
        desk.turnWheel(middle, 6);
        QVERIFY(desk.view().range().length() < whole.length() / 3);
        COMPARE_NEAR(desk.stack().state().time.xOf(anchor), middle.x(), 1);
        desk.drag(middle, middle + QPoint(80, 0), Qt::ControlModifier);
        COMPARE_NEAR(desk.stack().state().time.xOf(anchor), middle.x() + 80, 1);
        QTest::keyClick(&desk.window, Qt::Key_F);
        QCOMPARE(desk.view().range(), whole);

        const TimeScale before = desk.stack().state().time;
        desk.drag(middle, middle - QPoint(50, 0), Qt::ShiftModifier);
        QCOMPARE(desk.view().range(), (TimeRange{before.timeAt(middle.x() - 50), before.timeAt(middle.x())}));

        // The live session has run on behind the tab.
        QVERIFY(desk.waitForHistory(300ms));
        QTest::keyClick(&desk.window, Qt::Key_W, Qt::ControlModifier);
        QVERIFY(desk.view().isLive());
    }

    void spacePausesTheViewAndNotTheSampling()
    {
        Desk desk;
        QVERIFY(desk.waitForHistory(200ms));
        QTest::keyClick(&desk.window, Qt::Key_Space);
        const TimeRange paused = desk.view().range();
        QVERIFY(desk.waitForHistory(desk.live.session().range().length() + 300ms));
        QCOMPARE(desk.view().range(), paused);
        QTest::keyClick(&desk.window, Qt::Key_Space);
        QCOMPARE(desk.view().range().end, desk.live.session().range().end);
    }

    void theCrosshairCrossesEveryPlot()
    {
        const Desk desk;
        QVERIFY(desk.waitForHistory(200ms));
        desk.view().fitAll();
        const QImage plain = desk.canvas()->grab().toImage();
        const std::vector<QRect> lanes = desk.stack().laneAreas();
        const QPoint pointer = lanes.front().center() + QPoint(13, 0);
        QMouseEvent move(QEvent::MouseMove, pointer, desk.canvas()->mapToGlobal(pointer), Qt::NoButton, {}, {});
        QApplication::sendEvent(desk.canvas(), &move);
        const QImage crossed = desk.canvas()->grab().toImage();
        QVERIFY(lanes.size() >= 3);
        for (const QRect& lane : lanes) {
            if (lane.center().y() < plain.height() - TimeRuler::height())
                QVERIFY(plain.pixel(pointer.x(), lane.center().y()) != crossed.pixel(pointer.x(), lane.center().y()));
        }
    }

    void aClickOnTheLegendHidesItsCurve()
    {
        const Desk desk;
        const QPoint entry(desk.stack().legendLeft() + 30, desk.stack().laneAreas().front().top() + 6);
        QTest::mouseClick(desk.canvas(), Qt::LeftButton, {}, entry);
        QCOMPARE(desk.stack().state().hidden.size(), 1U);
        QCOMPARE(desk.stack().state().counter(*desk.stack().state().hidden.begin()).id.text(), "power/system");
    }

    void aLinkInItsTitleStacksThePowerPlot()
    {
        const Desk desk;
        const QPoint link(desk.stack().laneAreas().front().right() - 20, 14);
        QTest::mouseClick(desk.canvas(), Qt::LeftButton, {}, link);
        QStringList layers;
        for (const CounterIndex counter : desk.stack().plots().front().lanes.front().stacked)
            layers << QString::fromStdString(desk.stack().state().counter(counter).id.text());
        QCOMPARE(layers, (QStringList{"power/cpu", "power/dram", "power/gpu"}));
    }

    void searchesNamesAndIds()
    {
        const Desk desk;
        QTest::keyClicks(desk.window.findChild<QLineEdit*>("search"), "PERF/page-f");
        const QAbstractItemModel& shown = *desk.tree()->model();
        QCOMPARE(shown.rowCount(), 1);
        QCOMPARE(shown.rowCount(shown.index(0, 0)), 1);
        QCOMPARE(shown.index(0, 0, shown.index(0, 0)).data(), "Page faults");
        QVERIFY(desk.view().isFollowing());
    }

    void savesWhatJustHappenedAndOpensItByDropping()
    {
        Desk desk;
        QVERIFY(desk.waitForHistory(400ms));
        const QTemporaryDir folder;
        answerNextFileDialog(folder.filePath("a&b"));
        desk.click("saveHistory");
        QTRY_VERIFY(desk.banners().contains("Saved to"));

        dropFile(desk.window, folder.filePath("a&b.ctop"));
        QCOMPARE(desk.window.windowTitle(), "a&b.ctop (simulated)");
        QCOMPARE(desk.view().range().begin, desk.live.session().range().begin);
        QTRY_VERIFY(desk.view().readout(CounterIndex{0}).value_or(Tally()).covered > 300ms);
    }

    void exportsThePictureInView()
    {
        const Desk desk;
        QVERIFY(desk.waitForHistory(200ms));
        const QTemporaryDir folder;
        answerNextFileDialog(folder.filePath("view"));
        desk.trigger("&Export Picture…");
        QCOMPARE(QImage(folder.filePath("view.png")).width(), 2560);
    }

    void quittingFinishesTheRecordingAndTheNextStartOffersIt()
    {
        {
            Desk desk;
            QVERIFY(desk.recordFor(200ms));
            desk.window.close();
        }
        const Desk desk;
        VERIFY_CONTAINS(desk.banners(), "was saved when you quit");
        desk.clickBannerButton("Open");
        QVERIFY(!desk.view().isLive());
        QVERIFY(desk.view().range().length() >= 200ms);
    }

    void anInterruptedRecordingIsOfferedOnce()
    {
        const QTemporaryDir folder;
        writeFile(folder.filePath("cut.ctop"), contentsOf(fixturePath("format-4-interrupted.ctop")));
        Preferences().setRecordingOpen(folder.filePath("cut.ctop"), true);
        {
            const Desk desk;
            VERIFY_CONTAINS(desk.banners(), "interrupted. Its first 15 min");
            desk.clickBannerButton("Open");
            QCOMPARE(desk.view().range().length(), 15min);
        }
        QCOMPARE(Desk().banners(), QString());
    }

    void aBadFileOrFolderGetsAMessageAndTheLiveViewGoesOn()
    {
        const QTemporaryDir folder;
        writeFile(folder.filePath("<b>notes.ctop"), "Dear diary");
        Preferences().setRecordingsFolder(folder.filePath("<b>notes.ctop"));
        Desk desk;
        dropFile(desk.window, folder.filePath("<b>notes.ctop"));
        VERIFY_CONTAINS(desk.banners(), "<b>notes.ctop is not a Countertop session");
        desk.click("record");
        QTRY_VERIFY(desk.banners().contains("Cannot write"));
        QCOMPARE(desk.live.recorder(), nullptr);
        QCOMPARE(desk.tabs(), 1);
    }

    void aMissingPlotSaysWhyAndARescanFillsIt()
    {
        const FakeRoot root;
        root.write("proc/stat", "cpu0 1 0 0 1\nctxt 5\n");
        const Desk desk(linuxHardware(root.path()));
        QCOMPARE(desk.plotTitles(), (QStringList{"Power", "GPU load", "CPU load", "CPU events"}));
        QVERIFY(desk.stack().plots().front().lanes.empty());

        QTest::mouseClick(desk.canvas(), Qt::LeftButton, {}, {100, 15});
        const auto* remedy = desk.window.findChild<QLabel*>("detailsFootnote");
        QVERIFY(remedy->isVisible());
        VERIFY_CONTAINS(remedy->text(), "modprobe");

        root.addRaplZone("intel-rapl:0", "package-0", 0, 1'000'000);
        QTest::mouseClick(remedy->parent()->findChild<QPushButton*>(), Qt::LeftButton);
        QTRY_COMPARE(desk.stack().plots().front().lanes.size(), 1U);
    }

    void remembersThemeTicksAndLayout()
    {
        {
            Desk desk;
            desk.trigger("&Dark");
            desk.tickGroup("Memory");
            desk.tickGroup("Power");
            desk.tickGroup("Meters");
            desk.tickGroup("Meters");
            desk.window.currentPage().findChild<QSplitter*>()->setSizes({0, 1000});
            desk.window.close();
        }
        const Desk desk;
        QCOMPARE(desk.plotTitles(),
                 (QStringList{"GPU load", "CPU load", "CPU events", "Throttling", "Temperatures", "Memory"}));
        QCOMPARE(desk.window.currentPage().findChild<QSplitter*>()->sizes().constFirst(), 0);
        QCOMPARE(desk.canvas()->grab().toImage().pixelColor(4, 30), Theme::dark().card);
        desk.trigger("&Light");
        QCOMPARE(desk.canvas()->grab().toImage().pixelColor(4, 30), Theme::light().card);
        desk.trigger("&Default Counters");
        QCOMPARE(desk.live.selection(), defaultSelection(desk.live.session().catalogue()));
    }

    void settingsOfEveryReleaseStillApply()
    {
        writeFile(QSettings().fileName(), contentsOf(fixturePath("settings-1.conf")));
        const Desk desk;
        QCOMPARE(&Theme::current(), &Theme::dark());
        QCOMPARE(desk.plotTitles(),
                 (QStringList{"Power", "CPU load", "CPU events", "Throttling", "Temperatures", "Memory"}));
        QCOMPARE(Preferences().recentFiles(), (QStringList{"/data/a.ctop", "/data/b, c.ctop"}));
    }

    void settingsThatAReleaseSavedAreAllRead()
    {
        writeFile(QSettings().fileName(), contentsOf(fixturePath("settings-1-saved.conf")));
        const Preferences saved;
        QCOMPARE(saved.theme(), ThemeChoice::Light);
        QCOMPARE(saved.language(), "de");
        QVERIFY(saved.dashboard() == loadDashboard(fixturePath("dashboard-1.json")));
        QVERIFY(!saved.notesProcesses());
        QCOMPARE(saved.recentFiles(), QStringList{"/data/ü, b.ctop"});
        QCOMPARE(saved.recordingsFolder(), "/data/recordings");
        QCOMPARE(saved.lastTargets(saved.lastRoute()), QStringList("pi@board"));
        QCOMPARE(saved.openRecordings(), QStringList{"/data/open.ctop"});
        QVERIFY(saved.windowGeometry().startsWith("\x01\xd9\xd0\xcb")); // As QWidget::saveGeometry() begins.
        QVERIFY(QSplitter().restoreState(saved.pageLayout()));
    }
};

const bool hasWindowTest = registerTest<WindowTest>();

} // namespace countertop::test

#include "WindowTest.moc"
