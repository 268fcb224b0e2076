#include "tests/support/FakeRoot.h"
#include "tests/support/Paths.h"
#include "tests/support/TestMain.h"
#include "tests/ui/Desk.h"
#include "ui/charts/ChartsWidget.h"
#include "ui/features/compare/ComparePage.h"
#include "ui/features/compare/RankingView.h"
#include "ui/features/measure/MeasureBar.h"
#include "ui/features/measure/MeasureDialog.h"

#include <QLabel>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QSpinBox>
#include <QTreeWidget>

namespace countertop::test {
namespace {

/// Fills the dialog in. Each command is run twice.
MeasureDialog& askToMeasure(const Desk& desk, const QTemporaryDir& folder, const QString& commands,
                            const QString& sweep = {})
{
    Preferences().setRecordingsFolder(folder.filePath("recordings"));
    desk.click("measure");
    MeasureDialog& dialog = *desk.window.findChild<MeasureDialog*>();
    dialog.findChild<QPlainTextEdit*>()->setPlainText(commands);
    dialog.findChild<QLineEdit*>("sweep")->setText(sweep);
    dialog.findChild<QLineEdit*>("folder")->setText(folder.path());
    dialog.findChildren<QSpinBox*>().at(0)->setValue(2);
    dialog.findChildren<QSpinBox*>().at(1)->setValue(0);
    return dialog;
}

bool showsVerdict(const Desk& desk)
{
    return desk.window.currentComparison() != nullptr && !desk.window.currentComparison()->isBusy();
}

} // namespace

class MeasureTest : public QObject {
    Q_OBJECT

private slots:
    void theFirstFolderIsWhereCountertopWasStarted()
    {
        const QTemporaryDir project;
        const auto goBack = qScopeGuard([before = QDir::currentPath()] { QDir::setCurrent(before); });
        QVERIFY(QDir::setCurrent(project.path()));
        const Desk desk;
        desk.click("measure");
        QCOMPARE(QDir(desk.window.findChild<MeasureDialog*>()->plan().folder), QDir(project.path()));
    }

    void aSweepEndsOnItsVerdictAndOpeningItRunsNothing()
    {
        const QTemporaryDir folder;
        Desk desk;
        askToMeasure(desk, folder, "printf {n} >> trail", "n = 1..3").accept();
        QTRY_VERIFY_WITH_TIMEOUT(showsVerdict(desk), 30'000);

        QCOMPARE(contentsOf(folder.filePath("trail")), "123321");
        const ComparePage* page = desk.window.currentComparison();
        auto* table = page->findChild<RankingView*>()->findChild<QTreeWidget*>();
        QCOMPARE(table->topLevelItemCount(), 3);
        QCOMPARE(page->findChild<ChartsWidget*>()->charts().at(1).title, "Energy against n");
        VERIFY_CONTAINS(QString(page->pictureFor("x.svg")), "Simulated");
        emit table->activated(table->model()->index(2, 0));
        QVERIFY(page->view() != nullptr);

        // The verdict goes with its session's tab, and comes back with it.
        emit desk.window.findChild<QTabBar*>()->tabCloseRequested(1);
        QCOMPARE(desk.tabs(), 1);
        desk.window.openFile(QDir(folder.filePath("recordings")).entryInfoList({"*.ctop"}).first().filePath());
        QTRY_VERIFY_WITH_TIMEOUT(showsVerdict(desk), 30'000);
        QCOMPARE(contentsOf(folder.filePath("trail")), "123321");
    }

    void cancellingKeepsTheFinishedRuns()
    {
        const QTemporaryDir folder;
        const Desk desk;
        askToMeasure(desk, folder, "mkdir once || { touch hangs; sleep 600; }").accept();
        QTRY_VERIFY_WITH_TIMEOUT(QFile::exists(folder.filePath("hangs")), 30'000);
        desk.window.findChild<MeasureBar*>()->findChild<QPushButton*>()->click();

        QTRY_VERIFY_WITH_TIMEOUT(showsVerdict(desk), 30'000);
        VERIFY_CONTAINS(desk.window.currentComparison()->findChild<QLabel*>("comparisonWarnings")->text(),
                        "was stopped");
    }

    void faultsAreToldWithTheirCause()
    {
        const QTemporaryDir folder;
        const Desk desk;
        MeasureDialog& dialog = askToMeasure(desk, folder, "echo broken >&2; exit 3", "n = 1, 2");
        VERIFY_CONTAINS(dialog.findChild<QLabel*>("status")->text(), "No command has {n}");
        QVERIFY(!dialog.findChild<QPushButton*>("primary")->isEnabled());

        dialog.findChild<QLineEdit*>("sweep")->clear();
        dialog.accept();
        QTRY_VERIFY_WITH_TIMEOUT(desk.banners().contains("exit status 3"), 30'000);
        VERIFY_CONTAINS(desk.banners(), "| broken");
        QCOMPARE(desk.tabs(), 1);
    }
};

const bool hasMeasureTest = registerTest<MeasureTest>();

} // namespace countertop::test

#include "MeasureTest.moc"
