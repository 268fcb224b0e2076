#include "ui/window/ExportDialog.h"

#include "tests/support/FakeRoot.h"
#include "tests/support/TestMain.h"
#include "tests/ui/Desk.h"

#include <QCheckBox>
#include <QComboBox>
#include <QLabel>
#include <QPointer>

namespace countertop::test {
namespace {

/// On four seconds of 10, 20, 30 and 40 W, of which the last two are in view.
ExportDialog* openExportDialog(Desk& desk, const QTemporaryDir& folder)
{
    QByteArray stream =
        "{\"countertop\":1,\"host\":\"attic\"}\n{\"counters\":[{\"id\":\"plug\",\"kind\":\"level\",\"unit\":\"W\"}]}\n";
    for (int second = 0; second <= 4; ++second)
        stream +=
            QString("{\"t\":%1,\"values\":{\"plug\":%2}}\n").arg(second * 1'000'000'000LL).arg(second * 10).toUtf8();
    writeFile(folder.filePath("plug.jsonl"), stream);
    desk.open(folder.filePath("plug.jsonl"));
    if (!QTest::qWaitFor([&] { return desk.tabs() == 2; }, 20'000))
        return nullptr;
    const TimeRange all = desk.view().session().range();
    desk.view().show({all.end - 2s, all.end});
    desk.trigger("Export &Data…");
    return desk.window.findChild<ExportDialog*>();
}

} // namespace

class ExportDialogTest : public QObject {
    Q_OBJECT

private slots:
    void aBoxLeavesTheNamesOut()
    {
        Desk desk;
        const QTemporaryDir folder;
        const QPointer dialog = openExportDialog(desk, folder);
        QVERIFY(!dialog.isNull());
        auto* format = dialog->findChild<QComboBox*>("format");
        format->setCurrentIndex(format->findData("openmetrics"));
        dialog->findChild<QCheckBox*>()->click();
        dialog->exportTo(folder.filePath("out.om"));
        QTRY_VERIFY_WITH_TIMEOUT(dialog.isNull(), 20'000);
        VERIFY_CONTAINS(QString(contentsOf(folder.filePath("out.om"))), "machine-1");
        QVERIFY(!contentsOf(folder.filePath("out.om")).contains("attic"));
    }

    void exportsWhatIsInViewInWindows()
    {
        Desk desk;
        const QTemporaryDir folder;
        const QPointer dialog = openExportDialog(desk, folder);
        QVERIFY(!dialog.isNull());
        dialog->findChild<QComboBox*>("format")->setCurrentIndex(0);
        dialog->findChild<QComboBox*>("range")->setCurrentIndex(1);
        dialog->findChild<QComboBox*>("window")->setCurrentIndex(3);
        dialog->exportTo(folder.filePath("out.csv"));
        QTRY_VERIFY_WITH_TIMEOUT(dialog.isNull(), 20'000);
        QCOMPARE(contentsOf(folder.filePath("out.csv")), "time_s,duration_s,plug [W]\n2,1,30\n3,1,40\n");
        VERIFY_CONTAINS(desk.banners(), "out.csv");
    }

    void neverReplacesTheLogThatItCameFrom()
    {
        Desk desk;
        const QTemporaryDir folder;
        const QByteArray log = "timestamp, power.draw [W]\n2026/01/20 12:00:00.000, 5\n2026/01/20 12:00:01.000, 6\n";
        writeFile(folder.filePath("gpu.csv"), log);
        desk.open(folder.filePath("gpu.csv"));
        QTRY_COMPARE_WITH_TIMEOUT(desk.tabs(), 2, 20'000);
        desk.trigger("Export &Data…");
        auto* dialog = desk.window.findChild<ExportDialog*>();
        dialog->exportTo(folder.filePath("gpu.csv"));
        VERIFY_CONTAINS(dialog->findChild<QLabel*>("status")->text(), "gpu.csv is the log");
        QCOMPARE(contentsOf(folder.filePath("gpu.csv")), log);
    }

    void staysOpenAfterAFailure()
    {
        Desk desk;
        const QTemporaryDir folder;
        const QPointer dialog = openExportDialog(desk, folder);
        QVERIFY(!dialog.isNull());
        dialog->findChild<QComboBox*>("format")->setCurrentText("OpenMetrics");
        dialog->exportTo(folder.filePath("missing/out.om"));
        QTRY_VERIFY_WITH_TIMEOUT(dialog->findChild<QLabel*>("status")->text().contains("does not exist"), 20'000);
        dialog->exportTo(folder.filePath("out.om"));
        QTRY_VERIFY_WITH_TIMEOUT(dialog.isNull(), 20'000);
        VERIFY_CONTAINS(contentsOf(folder.filePath("out.om")), "} 100 ");
    }
};

const bool hasExportDialogTest = registerTest<ExportDialogTest>();

} // namespace countertop::test

#include "ExportDialogTest.moc"
