#include "models/storage/DashboardFiles.h"
#include "tests/support/TestMain.h"
#include "tests/ui/Desk.h"
#include "ui/features/dashboard/DashboardDialog.h"

#include <QCheckBox>
#include <QComboBox>
#include <QLabel>
#include <QLineEdit>
#include <QMenu>
#include <QTemporaryDir>
#include <QTreeWidget>

namespace countertop::test {
namespace {

DashboardDialog& openDashboardDialog(const Desk& desk, const QString& action)
{
    QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
    desk.trigger(action);
    return *desk.window.findChild<DashboardDialog*>();
}

void retypeField(const QDialog& dialog, const char* field, const QString& text)
{
    dialog.findChild<QLineEdit*>(field)->selectAll();
    QTest::keyClicks(dialog.findChild<QLineEdit*>(field), text);
}

void addIpcThroughDialog(const Desk& desk)
{
    DashboardDialog& dialog = openDashboardDialog(desk, "&Derived Counters…");
    retypeField(dialog, "id", "ipc");
    dialog.findChild<QLineEdit*>("expression")->setText("{perf/instructions}/{perf/cycles}");
    dialog.accept();
}

Tally shownTallyOf(const Desk& desk, const std::string& id, TimeRange range = allTime)
{
    const std::optional<CounterIndex> counter = desk.view().session().catalogue().find(CounterId(id));
    return counter ? desk.view().session().tally(*counter, range) : Tally();
}

} // namespace

class DashboardWindowTest : public QObject {
    Q_OBJECT

private slots:
    void init()
    {
        QSettings().clear();
        Preferences().setRecordingsFolder(m_folder.path());
    }

    void derivesLiveAndUndoes()
    {
        const Desk desk;
        addIpcThroughDialog(desk);
        QVERIFY(desk.plotTitles().contains("Derived"));
        QTRY_VERIFY(shownTallyOf(desk, "ipc").samples > 3);
        const TimeRange span = shownTallyOf(desk, "ipc").span;
        QCOMPARE(shownTallyOf(desk, "ipc").knownMean(), shownTallyOf(desk, "perf/instructions", span).integral /
                                                            shownTallyOf(desk, "perf/cycles", span).integral);
        QCOMPARE(Preferences().dashboard().derived.size(), 1U);

        desk.window.currentPage().editor().undo();
        QVERIFY(!desk.plotTitles().contains("Derived"));
        desk.window.currentPage().editor().redo();
        QVERIFY(desk.plotTitles().contains("Derived"));
    }

    void completesAndRefuses()
    {
        const Desk desk;
        const DashboardDialog& dialog = openDashboardDialog(desk, "&Derived Counters…");
        retypeField(dialog, "expression", "2*{INSTR");
        QTest::keyClick(QApplication::activePopupWidget(), Qt::Key_Return);
        QCOMPARE(dialog.findChild<QLineEdit*>("expression")->text(), "2*{perf/instructions}");
        QVERIFY(dialog.findChild<QPushButton*>("primary")->isEnabled());

        QTest::keyClicks(dialog.findChild<QLineEdit*>("expression"), "+");
        QVERIFY(dialog.findChild<QLabel*>("status")->text().contains("ends too early"));
        QVERIFY(!dialog.findChild<QPushButton*>("primary")->isEnabled());
    }

    void keepsChangesToASavedSession()
    {
        Desk desk;
        QVERIFY(desk.recordFor(200ms));
        QTRY_VERIFY(!desk.live.recorder()->path().isEmpty());
        const QString path = desk.live.recorder()->path();
        desk.click("record");
        QTRY_VERIFY(desk.live.recorder() == nullptr);
        desk.open(path);
        addIpcThroughDialog(desk);

        DashboardDialog& dialog = openDashboardDialog(desk, "&Arrange Plots…");
        auto* tree = dialog.findChild<QTreeWidget*>();
        tree->setCurrentItem(tree->findItems("ipc", Qt::MatchRecursive).at(0));
        retypeField(dialog, "name", "<b>Work</b>");
        dialog.findChild<QPushButton*>("newPlot")->click();
        for (int step = 0; step < tree->topLevelItemCount(); ++step)
            dialog.findChild<QPushButton*>("up")->click();
        dialog.accept();
        QCOMPARE(desk.plotTitles().first(), "<b>Work</b>");
        const QStringList arranged = desk.plotTitles();

        desk.open(path);
        QCOMPARE(desk.plotTitles(), arranged);
        QVERIFY(!shownTallyOf(desk, "ipc").isEmpty());
    }

    void switchesToAPresetAndBack()
    {
        const Desk desk;
        const QStringList standard = desk.plotTitles();
        emit desk.window.findChild<QMenu*>("dashboards")->aboutToShow();
        desk.trigger("CPU efficiency");
        QCOMPARE(desk.plotTitles(), (QStringList{"Power", "Efficiency", "Cache", "CPU load"}));
        QTRY_VERIFY(!shownTallyOf(desk, "cpu/cache-mpki").isEmpty());
        QTRY_VERIFY(desk.banners().contains("Clock"));
        desk.trigger("Standard");
        QCOMPARE(desk.plotTitles(), standard);
    }

    void everyPresetLoads()
    {
        const std::vector<DashboardFile> known = knownDashboards();
        QVERIFY(known.size() >= 3);
        for (const DashboardFile& file : known)
            QVERIFY2(!loadDashboard(file.key).plots.empty(), qPrintable(file.key));
    }

    void aThresholdMarksNotifiesAndRecords()
    {
        Desk desk;
        DashboardDialog& dialog = openDashboardDialog(desk, "&Thresholds…");
        auto* counter = dialog.findChild<QComboBox*>("counter");
        counter->setCurrentIndex(counter->findData("demo/temperature"));
        retypeField(dialog, "value", "1");
        retypeField(dialog, "hold", "300 ms");
        dialog.findChild<QCheckBox*>("records")->click();
        dialog.accept();

        QTRY_VERIFY(desk.live.recorder() != nullptr && !desk.live.recorder()->path().isEmpty());
        QVERIFY2(desk.banners().contains("above 1 °C for 300 ms"), qPrintable(desk.banners()));
        const QString path = desk.live.recorder()->path();
        desk.click("record");
        QTRY_VERIFY(desk.live.recorder() == nullptr);
        QTRY_COMPARE(desk.live.session().markers().size(), 1U);

        desk.open(path);
        QCOMPARE(desk.tabs(), 2);
        const Session& saved = desk.view().session();
        QCOMPARE(saved.markers().size(), 1U);
        const Tally heat = shownTallyOf(desk, "demo/temperature");
        QCOMPARE(saved.markers().front().time - heat.span.begin, 300ms);
        QCOMPARE(heat.covered, heat.span.length());
    }

private:
    QTemporaryDir m_folder;
};

const bool hasDashboardWindowTest = registerTest<DashboardWindowTest>();

} // namespace countertop::test

#include "DashboardWindowTest.moc"
