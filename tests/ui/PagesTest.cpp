#include "acquisition/core/DefaultSelection.h"
#include "models/base/TimeText.h"
#include "models/view/ProcessTableModel.h"
#include "tests/support/Program.h"
#include "tests/support/SensorDesktop.h"
#include "tests/support/TestMain.h"
#include "tests/ui/Desk.h"
#include "tests/ui/InLanguage.h"
#include "tests/ui/Ramp.h"
#include "ui/features/compare/ComparePage.h"
#include "ui/features/monitor/ListPage.h"
#include "ui/features/monitor/ProcessPage.h"
#include "ui/features/monitor/RecordingsPage.h"
#include "ui/features/monitor/SensorPage.h"
#include "ui/page/TileRow.h"
#include "ui/review/ReviewPanel.h"
#include "ui/timeline/PlotExport.h"
#include "ui/window/ConnectDialog.h"
#include "ui/window/SmallView.h"
#include "ui/window/TrayIcon.h"

#include <QAccessible>
#include <QClipboard>
#include <QComboBox>
#include <QDir>
#include <QLabel>
#include <QLineEdit>
#include <QMenu>
#include <QStandardPaths>
#include <QStatusBar>
#include <QTableView>

namespace countertop::test {

class PagesTest : public QObject {
    Q_OBJECT

private slots:
    void init() { QDir(Preferences().recordingsFolder()).removeRecursively(); }

    void aSensorIsPlottedWithOneClickAndReadOnlyWhileShown()
    {
        const FakeRoot root;
        addDesktopSensors(root);
        const Desk desk(linuxHardware(root.path()));
        desk.click("sensors");
        auto* page = desk.window.findChild<SensorPage*>();
        auto* tree = page->findChild<QTreeView*>();
        desk.triggerByKeys(QKeySequence::Find);
        QTest::keyClicks(QApplication::focusWidget(), "fan main");
        const QModelIndex fan = tree->model()->index(0, 0, tree->model()->index(0, 0));
        QTRY_COMPARE(fan.siblingAtColumn(SensorTableModel::Now).data().toString(), "1200 RPM");

        QTest::mouseClick(tree->viewport(), Qt::LeftButton, {},
                          tree->visualRect(fan.siblingAtColumn(SensorTableModel::Trend)).center());
        QVERIFY(page->isHidden());
        QVERIFY(desk.canvas()->isVisible());
        QVERIFY(desk.plotTitles().contains("Fans"));

        root.writeCount("sys/class/hwmon/hwmon2/temp1_input", 99'000);
        QVERIFY(desk.waitForHistory(desk.live.session().range().length() + 1500ms));
        root.writeCount("sys/class/hwmon/hwmon2/temp1_input", 34'000);
        desk.click("sensors");
        page->findChild<QLineEdit*>()->setText("systin");
        const QModelIndex board = tree->model()->index(0, SensorTableModel::Max, tree->model()->index(0, 0));
        QTRY_COMPARE(board.data().toString(), "34.0 °C");
    }

    void aSessionsSensorsAreThoseOfItsSelection()
    {
        const QTemporaryDir folder;
        Desk desk;
        desk.open(saveRamp(folder.filePath("ramp.ctop")));
        desk.view().select(between(1s, 2s));
        desk.click("sensors");
        const QAbstractItemModel& model = *desk.window.findChild<SensorPage*>()->findChild<QTreeView*>()->model();
        QTRY_COMPARE(model.index(0, SensorTableModel::Mean, model.index(0, 0)).data().toString(), "3.50 W");
        desk.triggerByKeys(QKeySequence("Ctrl+W"));
        QCOMPARE(desk.tabs(), 1);
        QVERIFY(desk.window.findChild<SensorPage*>()->isVisible());
    }

    void aProcessBecomesCurvesAndIsRemembered()
    {
        const CounterId power("process/demo-browser/power");
        {
            const Desk desk;
            desk.click("processes");
            auto* page = desk.window.findChild<ProcessPage*>();
            auto* table = page->findChild<QTableView*>();
            QTRY_COMPARE(table->model()->rowCount(), 6);
            page->focusSearch();
            QTest::keyClicks(QApplication::focusWidget(), "browser");
            QTest::keyClick(QApplication::focusWidget(), Qt::Key_Down);
            QCOMPARE(table->currentIndex().siblingAtColumn(ProcessTableModel::Memory).data().toString(), "1.90 GB");
            QTest::keyClick(table, Qt::Key_Return);
            QTRY_VERIFY(desk.plotTitles().contains("Process “demo-browser”"));
            const Session& session = desk.live.session();
            QTRY_VERIFY(!session.tally(session.catalogue().find(power).value_or(CounterIndex()), allTime).isEmpty());
        }
        Desk desk;
        desk.live.setRule(Preferences().selectionRule());
        QTRY_VERIFY(desk.plotTitles().contains("Process “demo-browser”"));
        Preferences().setSelection(desk.live.session().catalogue(), defaultSelection(desk.live.session().catalogue()));
    }

    void recordingsAreOpenedComparedAndTrashed()
    {
        const QDir folder(Preferences().recordingsFolder());
        QVERIFY(folder.mkpath("."));
        Preferences().clearRecentFiles();
        for (const char* name : {"one.ctop", "two.ctop"})
            saveRamp(folder.filePath(name));
        const Desk desk;
        desk.click("recordings");
        auto* page = desk.window.findChild<RecordingsPage*>();
        auto* table = page->findChild<QTableView*>();
        QTRY_COMPARE(table->model()->index(1, RecordingListModel::Energy).data().toString(), "5.00 J");

        QTest::keyClick(table, Qt::Key_A, Qt::ControlModifier);
        QTest::keyClick(table, Qt::Key_C);
        QTRY_VERIFY(desk.window.currentComparison() != nullptr);
        QVERIFY(page->isHidden());

        desk.click("recordings");
        page->findChild<QLineEdit*>()->setText("two");
        table->selectRow(0);
        QTest::keyClick(table, Qt::Key_Return);
        QTRY_COMPARE(desk.window.windowTitle(), "two.ctop");

        desk.click("recordings");
        QVERIFY(QDir().mkpath(QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation)));
        QTest::keyClick(table, Qt::Key_Delete);
        QTRY_COMPARE(desk.banners(), "Moved two.ctop to the trash.");
        QCOMPARE(folder.entryList(QDir::Files), QStringList("one.ctop"));
        QVERIFY(QFileInfo::exists(QStandardPaths::locate(QStandardPaths::GenericDataLocation, "Trash/files/two.ctop")));
        QCOMPARE(desk.tabs(), 2);
        QVERIFY(page->isVisible());
    }

    void aPictureHasTheSelectionAndItsFigures()
    {
        const QTemporaryDir folder;
        Desk desk;
        desk.open(saveRamp(folder.filePath("ramp.ctop")));
        desk.view().select(between(500ms, 1500ms));
        QCOMPARE(desk.stack().meaningOfReadouts(), "mean of the selection");
        SeriesColours colours;
        const QString drawing = drawPlotsFor(
            "a.svg", desk.view().session(),
            {"ramp", desk.stack().plots(), desk.view().range(), Theme::light(), desk.view().selection()}, colours);
        for (const char* part : {"Selected: 0:00.500 to 0:01.500 (1 s)", "2.50 W", "1.50 → 3.50 W   Δ +2.00 W",
                                 "total 2.50 J · peak 3.50 W"})
            VERIFY_CONTAINS(QString(drawing).remove(QRegularExpression("<[^>]*>|\\n")), part);

        desk.trigger("Copy P&icture");
        QCOMPARE(QApplication::clipboard()->image().width(), 2560);
    }

    void theRulerAndTheRangeFieldsShareOneScale()
    {
        const Desk desk;
        QVERIFY(desk.waitForHistory(100ms));
        desk.window.currentPage().panel().show();
        const auto* start = desk.window.currentPage().panel().findChild<QLineEdit*>("rangeEdge");
        QTRY_COMPARE(desk.stack().timeTicks().size(), 1U);
        QCOMPARE(desk.stack().timeTicks().front().label, "0:00");
        QCOMPARE(start->text(), "0:00.000");

        desk.triggerByKeys(QKeySequence("Ctrl+Shift+D"));
        const QDateTime began = toDateTime(desk.live.session().start().wallTime);
        QTRY_COMPARE_LE(std::abs(QTime::fromString(start->text(), "hh:mm:ss.zzz").msecsTo(began.time())), 1);
        QCOMPARE(QTime::fromString(desk.stack().timeTicks().back().label, "hh:mm:ss").second() % 5, 0);
        desk.triggerByKeys(QKeySequence("Ctrl+Shift+D"));
    }

    void whileFollowingAMarkerGoesToTheKeyboardsCrosshair()
    {
        const Desk desk;
        QVERIFY(desk.waitForHistory(1200ms));
        desk.view().zoom(1.0 / 60);
        QTest::keyClick(desk.canvas()->parentWidget(), Qt::Key_Comma);
        const TimeRange inView = desk.view().range();
        desk.triggerByKeys(Qt::Key_M);
        QVERIFY(desk.view().isFollowing());
        COMPARE_NEAR(toSeconds(inView.end - desk.live.session().markers().front().time), 0.5, 0.02);
    }

    void bannersStayWithTheirTabAndGoodNewsGoes()
    {
        const QTemporaryDir folder;
        Desk desk;
        auto* banners = desk.window.findChild<BannerStack*>();
        banners->postOnLiveTab(BannerStack::Tone::Warning, "lost");
        desk.window.openFiles({folder.filePath("absent.ctop"), saveRamp(folder.filePath("ramp.ctop"))});
        QTRY_COMPARE(desk.tabs(), 2);
        VERIFY_CONTAINS(desk.banners(), "absent.ctop");
        QVERIFY(!desk.banners().contains("lost"));
        desk.window.openFile(saveRamp(folder.filePath("next.ctop")));
        QTRY_COMPARE(desk.tabs(), 3);
        QCOMPARE(desk.banners(), "");

        desk.window.findChild<QTabBar*>()->setCurrentIndex(0);
        const auto usual = std::exchange(BannerStack::goodNewsTime, 10ms);
        banners->post(BannerStack::Tone::Info, "saved");
        BannerStack::goodNewsTime = usual;
        QCOMPARE(desk.banners(), "lost\nsaved");
        QTRY_COMPARE(desk.banners(), "lost");
    }

    void aDisconnectedMachineLeavesTheTilesAndTheStatus()
    {
        Desk desk;
        const auto status = [&] { return desk.window.statusBar()->findChild<QLabel*>()->text(); };
        const auto tiles = [&] {
            return QAccessible::queryAccessibleInterface(desk.window.findChild<TileRow*>())
                ->text(QAccessible::Description);
        };
        const FakeRoot root;
        addDesktopSensors(root);
        root.write("proc/sys/kernel/hostname", "bench\n");
        Link& link =
            desk.live.links().add({.command = agentCommand() + " --sysroot " + root.folder(), .reconnects = true});
        QTRY_VERIFY(status().contains("2 machines") && tiles().contains("bench"));
        link.close();
        QTRY_VERIFY(status().startsWith("Simulated machine") && !tiles().contains("bench"));
    }

    void earlierConnectionsAreOffered()
    {
        const Desk desk;
        for (const char* command : {"first, with a comma", "second", "first, with a comma"})
            Preferences().setLastConnection("command", command);
        desk.click("connect");
        auto* field = desk.window.findChild<ConnectDialog*>()->findChild<QLineEdit*>("command");
        QCOMPARE(field->text(), "first, with a comma");
        field->actions().first()->trigger();
        const QList<QAction*> earlier = desk.window.findChild<ConnectDialog*>()->findChild<QMenu*>()->actions();
        QCOMPARE(earlier.size(), 2);
        earlier.last()->trigger();
        QCOMPARE(field->text(), "second");
    }

    void theSmallViewAndTheTrayShowLiveFigures()
    {
        Desk desk;
        QVERIFY(desk.waitForHistory(100ms));
        desk.triggerByKeys(QKeySequence("Ctrl+Shift+V"));
        const QWidgetList windows = QApplication::topLevelWidgets();
        const auto small =
            std::ranges::find_if(windows, [](QWidget* one) { return qobject_cast<SmallView*>(one) != nullptr; });
        QVERIFY(small != windows.end() && (*small)->isVisible());
        QVERIFY((*small)->windowFlags().testFlag(Qt::WindowStaysOnTopHint));
        VERIFY_CONTAINS(QAccessible::queryAccessibleInterface(*small)->text(QAccessible::Description), " W now");

        Preferences preferences;
        QAction quit;
        const TrayIcon tray(desk.live, preferences, {}, &quit);
        VERIFY_CONTAINS(tray.toolTip(), "System power · ");
        for (QAction* figure : tray.contextMenu()->findChild<QMenu*>()->actions()) {
            if (figure->text() == "CPU temperature")
                figure->trigger();
        }
        VERIFY_CONTAINS(tray.toolTip(), " °C · Simulated");
    }

    void theReviewPanelFitsASmallScreenInGerman()
    {
        const InLanguage german("de");
        Desk desk;
        desk.window.resize(960, 500);
        ReviewPanel& panel = desk.window.currentPage().panel();
        panel.show();
        QCoreApplication::processEvents();
        QCOMPARE(desk.window.size(), QSize(960, 500));
        const auto* tabs = panel.findChild<QTabBar*>();
        QVERIFY(tabs->rect().contains(tabs->tabRect(tabs->count() - 1)));
        QCOMPARE_GT(desk.canvas()->height(), panel.height());
    }
};

const bool hasPagesTest = registerTest<PagesTest>();

} // namespace countertop::test

#include "PagesTest.moc"
