#include "acquisition/sources/system/processes/ProcessSources.h"
#include "tests/support/FakeRoot.h"
#include "tests/support/TestMain.h"
#include "tests/ui/Desk.h"
#include "ui/features/import/ImportControls.h"
#include "ui/features/import/LogBar.h"
#include "ui/features/import/LogDialog.h"
#include "ui/review/ProcessesTab.h"
#include "ui/review/ReviewPanel.h"

#include <QComboBox>
#include <QDoubleSpinBox>
#include <QLabel>
#include <QLineEdit>
#include <QTreeWidget>

namespace countertop::test {
namespace {

/// As nvidia-smi writes it: a row a second from 12:00:`first`, all of the same figure.
QByteArray smiLogOf(const QString& heading, int first, int figure)
{
    QString text = "timestamp, index, " + heading + '\n';
    for (int second = first; second < first + 10; ++second)
        text += QString("2026/01/20 12:00:%1.000, 0, %2\n").arg(second, 2, 10, QChar('0')).arg(figure);
    return text.toUtf8();
}

/// Frames of 10 ms, as MangoHud writes them.
QByteArray mangoFrames(int first, int end)
{
    QByteArray text = first == 0 ? "os,cpu,gpu,ram\nLinux,Some CPU,Some GPU,1\nfps,frametime,cpu_load,elapsed\n" : "";
    for (int frame = first; frame < end; ++frame)
        text += "100,10,25," + QByteArray::number((frame + 1) * 10'000'000LL) + '\n';
    return text;
}

Tally tallyNamed(const Session& session, const std::string& name)
{
    for (const CounterIndex counter : session.catalogue().all()) {
        if (session.catalogue()[counter].name.english().starts_with(name))
            return session.tally(counter, allTime);
    }
    return {};
}

LogDialog* openLogDialog(const Desk& desk)
{
    LogDialog* found = nullptr;
    std::ignore = QTest::qWaitFor([&] {
        for (LogDialog* dialog : desk.window.findChildren<LogDialog*>())
            found = dialog->isVisible() ? dialog : found;
        return found != nullptr;
    });
    return found;
}

void pickInLogDialog(const LogDialog& dialog, const char* name, const QString& text)
{
    auto* box = dialog.findChild<QComboBox*>(name);
    box->setCurrentIndex(box->findText(text));
    emit box->activated(box->currentIndex());
}

} // namespace

class LogWindowTest : public QObject {
    Q_OBJECT

private slots:
    void aToolsLogJustOpens()
    {
        const FakeRoot root;
        root.write("gpu.csv", smiLogOf("power.draw [W]", 0, 150));
        Desk desk;
        desk.window.openFile(root.folder() + "/gpu.csv");
        QTRY_COMPARE(desk.tabs(), 2);
        QCOMPARE(tallyNamed(desk.view().session(), "GPU power").integral, 1500.0);
        QVERIFY(desk.window.findChild<LogBar*>()->isVisible());
        desk.trigger("Close &Tab");
        QVERIFY(!desk.window.findChild<LogBar*>()->isVisible());
    }

    void whatIsNoLogGetsAMessage()
    {
        const FakeRoot root;
        root.write("letter.txt", "Dear reader,\nthis is no log.\n");
        Desk desk;
        desk.window.openFile(root.folder() + "/letter.txt");
        QTRY_VERIFY(desk.banners().contains("letter.txt"));
        QCOMPARE(desk.tabs(), 1);
    }

    void anUnknownTableIsPreviewedAndCorrected()
    {
        const FakeRoot root;
        root.write("meter.csv", "<b>draw,meter\n500,7\n1500,9\n1000,14\n");
        Desk desk;
        desk.window.openFile(root.folder() + "/meter.csv");
        LogDialog* dialog = openLogDialog(desk);
        QVERIFY(dialog != nullptr);
        const auto* status = dialog->findChild<QLabel*>("status");
        VERIFY_CONTAINS(status->text(), "“Time between rows”");
        QVERIFY(!dialog->findChild<QPushButton*>("primary")->isEnabled());

        QTest::keyClicks(dialog->findChild<QLineEdit*>("interval"), "2s");
        auto* columns = dialog->findChild<QTreeWidget*>();
        QCOMPARE(columns->topLevelItem(0)->text(0), "<b>draw");
        columns->setCurrentItem(columns->topLevelItem(0));
        pickInLogDialog(*dialog, "unit", "mW");
        columns->setCurrentItem(columns->topLevelItem(1));
        pickInLogDialog(*dialog, "kind", "Running total");
        dialog->accept();
        QTRY_COMPARE(desk.tabs(), 2);
        QCOMPARE(tallyNamed(desk.view().session(), "<b>draw").integral, 6.0);
        QCOMPARE(tallyNamed(desk.view().session(), "meter").integral, 7.0);

        // Read anew, it keeps its tab and the user's marker.
        desk.window.currentPage().editor().addMarker({desk.view().session().range().begin + 1s, "mine"});
        emit desk.window.findChild<LogBar*>()->settingsRequested();
        dialog = openLogDialog(desk);
        columns = dialog->findChild<QTreeWidget*>();
        columns->setCurrentItem(columns->topLevelItem(0));
        pickInLogDialog(*dialog, "unit", "W");
        dialog->accept();
        QTRY_COMPARE(tallyNamed(desk.view().session(), "<b>draw").integral, 6000.0);
        QCOMPARE(desk.tabs(), 2);
        QCOMPARE(desk.view().session().markers().size(), 1U);
    }

    void anEncodingIsChosenInTheDialog()
    {
        const FakeRoot root;
        root.write("meter.csv", "time_s,\xd6\xcf [W]\n1,5\n2,7\n");
        Desk desk;
        desk.window.openFile(root.folder() + "/meter.csv");
        LogDialog* dialog = openLogDialog(desk);
        QVERIFY(dialog != nullptr);
        pickInLogDialog(*dialog, "encoding", "Windows-1251");
        QCOMPARE(dialog->findChild<QComboBox*>("timeColumn")->itemText(2), "ЦП [W]");
        dialog->accept();
        QTRY_COMPARE(desk.tabs(), 2);
        QCOMPARE(tallyNamed(desk.view().session(), "ЦП").integral, 12.0);
    }

    void ambiguousDatesAreAskedAbout()
    {
        const FakeRoot root;
        root.write("days.csv", "Date,Power [W]\n01/02/2026 10:00,1\n02/02/2026 10:00,1\n03/02/2026 10:00,1\n");
        Desk desk;
        desk.window.openFile(root.folder() + "/days.csv");
        LogDialog* dialog = openLogDialog(desk);
        QVERIFY(dialog != nullptr);
        pickInLogDialog(*dialog, "dateOrder", "Day first");
        dialog->accept();
        QTRY_COMPARE(desk.tabs(), 2);
        QCOMPARE(desk.view().session().range().length(), 72h);
    }

    void logsOfOneRunShareATimelineWithAnOffset()
    {
        const FakeRoot root;
        root.write("power.csv", smiLogOf("power.draw [W]", 0, 150));
        root.write("heat.csv", smiLogOf("temperature.gpu", 2, 60));
        Desk desk;
        desk.window.openFiles({root.folder() + "/power.csv", root.folder() + "/heat.csv"});
        QTRY_COMPARE(desk.tabs(), 2);
        const Session& session = desk.view().session();
        const auto lead = [&] {
            return tallyNamed(session, "temperature").span.begin - tallyNamed(session, "GPU power").span.begin;
        };
        QCOMPARE(lead(), 2s);
        desk.window.currentPage().editor().addMarker({tallyNamed(session, "GPU power").span.begin, "mine"});

        auto* offset = desk.window.findChild<QDoubleSpinBox*>("logOffset");
        offset->setValue(-1);
        offset->setValue(-3.5);
        QTRY_COMPARE(lead(), -1500ms);
        QCOMPARE(offset->value(), -3.5);
        QCOMPARE(tallyNamed(session, "GPU power").integral, 1500.0);
        QCOMPARE(session.markers().front().time, tallyNamed(session, "GPU power").span.begin);
    }

    void logsOfOtherRunsGetTabsOfTheirOwn()
    {
        const FakeRoot root;
        root.write("a.csv", smiLogOf("power.draw [W]", 0, 150));
        root.write("b.csv", smiLogOf("power.draw [W]", 30, 50));
        Desk desk;
        desk.window.openFiles({root.folder() + "/a.csv", root.folder() + "/b.csv"});
        QTRY_COMPARE(desk.tabs(), 3);
        QCoreApplication::processEvents();
        desk.clickBannerButton("Merge");
        QTRY_COMPARE(desk.tabs(), 4);
        QCOMPARE(tallyNamed(desk.view().session(), "GPU power").integral, 2000.0);
    }

    void aTabClosesWhileItsLogsAreReadAgain()
    {
        const FakeRoot root;
        const QStringList paths{root.folder() + "/power.csv", root.folder() + "/load.csv"};
        writeFile(paths[0], smiLogOf("power.draw [W]", 0, 100));
        writeFile(paths[1], smiLogOf("utilization.gpu [%]", 2, 50));
        Desk desk;
        desk.window.openFiles(paths);
        QTRY_COMPARE(desk.tabs(), 2);

        const auto holdUp = std::make_shared<std::promise<void>>();
        Document& document = desk.window.currentPage().document();
        document.tasks().start([holdUp] { holdUp->get_future().wait(); });
        emit desk.window.findChild<LogBar*>()->offsetChanged(3s);
        QCOMPARE(document.logs().at(desk.window.findChild<LogBar*>()->chosen()).offset, 3s);
        QTRY_VERIFY(desk.window.findChild<ProgressStrip*>()->isVisible());

        desk.trigger("Close &Tab");
        QCOMPARE(desk.tabs(), 1);
        QVERIFY(!desk.window.findChild<ProgressStrip*>()->isVisible());
        holdUp->set_value();
        QVERIFY(desk.waitForHistory(desk.live.session().range().length() + 100ms));
        QCOMPARE(desk.tabs(), 1);
    }

    void aGrowingLogsFramesJoinTheLiveTimelineEachOnce()
    {
        const FakeRoot root;
        const QString path = root.folder() + "/game.csv";
        Desk desk;
        QVERIFY(desk.waitForHistory(600ms));
        writeFile(path, mangoFrames(0, 50));
        const Timestamp written = BootClock::now();
        desk.window.findChild<ImportControls*>()->follow(path);
        const auto frames = [&] {
            const Session& session = desk.live.session();
            for (const CounterIndex counter : desk.live.selection()) {
                if (session.catalogue()[counter].role == Role::Frames)
                    return session.tally(counter, allTime);
            }
            return Tally();
        };
        QTRY_VERIFY(frames().integral >= 45);
        COMPARE_NEAR(toSeconds(frames().span.begin - written), -0.5, 0.3);

        QFile log(path);
        QVERIFY(log.open(QIODevice::Append | QIODevice::Unbuffered));
        const QByteArray more = mangoFrames(50, 100);
        log.write(more.left(333));
        QTRY_VERIFY(frames().integral > 55);
        log.write(more.mid(333));
        QTRY_VERIFY(frames().integral >= 95);
        QVERIFY(frames().samples <= 100);
        QCOMPARE(frames().covered, frames().span.length());
        COMPARE_NEAR(frames().knownMean(), 100, 1e-6);

        QVERIFY(log.resize(0));
        QTRY_VERIFY(desk.banners().contains("replaced or removed"));
    }

    void theLiveTabTellsWhoDidIt()
    {
        Desk desk;
        desk.live.sampler().readProcesses(simulatedProcesses());
        QVERIFY(desk.waitForHistory(300ms));
        desk.live.sampler().readProcessesNow();
        desk.live.fetch();
        desk.window.currentPage().panel().show();
        auto* tab = desk.window.findChild<ProcessesTab*>();
        desk.window.currentPage().panel().showTab(tab);
        QTRY_VERIFY(tab->spreadsheet().contains("demo-browser"));
        VERIFY_CONTAINS(tab->findChild<QLabel*>("hint")->text(), "simulated");
    }
};

const bool hasLogWindowTest = registerTest<LogWindowTest>();

} // namespace countertop::test

#include "LogWindowTest.moc"
