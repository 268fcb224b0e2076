#include "models/analysis/FunctionActivity.h"
#include "models/storage/SessionWriter.h"
#include "tests/support/FakeRoot.h"
#include "tests/support/Stacks.h"
#include "tests/support/TestMain.h"
#include "tests/ui/Desk.h"
#include "ui/charts/FlameView.h"
#include "ui/features/compare/PairView.h"
#include "ui/review/FunctionTable.h"
#include "ui/review/FunctionsTab.h"
#include "ui/review/ReviewPanel.h"

#include <QAbstractItemModelTester>
#include <QComboBox>
#include <QLabel>
#include <QLineEdit>

namespace countertop::test {
namespace {

/// Each row's boxes: "All | main | cool 25 hot 75", with their percent of the width where they are several.
QString spelledChart(const FlameView& view)
{
    if (view.chart() == nullptr)
        return {};
    QString text;
    int row = 0;
    for (const FlameChart::Box& box : view.chart()->boxes()) {
        const int percent = qRound(100 * box.width / view.viewport()->width());
        text += (std::exchange(row, box.row) != box.row ? " | " : " ") + view.graph()->titleOf(box.node) +
                (percent < 100 ? ' ' + QString::number(percent) : QString());
    }
    return text.trimmed();
}

} // namespace

struct FlameDesk : Desk {
    QTemporaryDir folder;
    FunctionsTab* tab = nullptr;
    FlameView* flames = nullptr;

    FlameDesk()
    {
        SessionWriter::save(sessionWithHotAndCool(), folder.filePath("s.ctop"), Overwrite::No);
        open(folder.filePath("s.ctop"));
        if (!QTest::qWaitFor([&] { return (tab = window.findChild<FunctionsTab*>()) != nullptr; }))
            qFatal("There is no tab of functions.");
        flames = tab->findChild<FlameView*>();
    }

    void chooseNext(const char* box, Qt::Key key = Qt::Key_Down) const
    {
        QTRY_VERIFY(tab->isEnabled());
        QTest::keyClick(tab->findChild<QComboBox*>(box), key);
    }

    QString firstRowOf(const QString& heading) const
    {
        for (const FunctionTable* table : tab->findChildren<FunctionTable*>()) {
            if (const QAbstractItemModel& model = *table->view().model(); table->view().accessibleName() == heading)
                return model.index(0, 0).data().toString() + ' ' + model.index(0, 1).data().toString();
        }
        return {};
    }
};

class FlameWindowTest : public QObject {
    Q_OBJECT

private slots:
    void foldedStacksGetNoTimeline()
    {
        const FakeRoot files;
        files.write("a.folded", "main;cool 1\nmain;hot 3\n");
        Desk desk;
        desk.open(files.folder() + "/a.folded");
        QTRY_VERIFY(desk.window.findChild<FlameView*>() != nullptr);
        QTRY_COMPARE(spelledChart(*desk.window.findChild<FlameView*>()), "All | main | cool 25 hot 75");
        SessionPage& page = desk.window.currentPage();
        QVERIFY(!page.plotArea().isVisible());
        QVERIFY(!page.panel().findChild<QLineEdit*>("rangeEdge")->isVisible());
    }

    void draggingOverASpikeShowsTheCodeThatRanInIt()
    {
        const FlameDesk desk;
        QTRY_COMPARE(spelledChart(*desk.flames), "All | main | cool 25 hot 75");
        QCOMPARE(desk.firstRowOf("Function"), "hot 30.0 J");
        VERIFY_CONTAINS(desk.tab->spreadsheet(), "\nhot\tprog\t1\t1\t30");

        const int y = desk.stack().laneAreas().front().center().y();
        const auto pointAt = [&](Duration time) { return QPoint(qRound(desk.stack().state().time.xOf(at(time))), y); };
        desk.drag(pointAt(1200ms), pointAt(1800ms));
        QTRY_COMPARE(spelledChart(*desk.flames), "All | main | hot");
        desk.view().select(between(0s, 500ms));
        QTRY_COMPARE(desk.tab->findChild<QLabel*>("hint")->text(), "No stack was sampled in this range.");
    }

    void theWeightTheDirectionAndTheThreadCanBeChosen()
    {
        const FlameDesk desk;
        QTRY_VERIFY(desk.flames->graph() != nullptr);
        const QAbstractItemModelTester tester(desk.tab->findChild<FunctionTable*>()->view().model());
        desk.chooseNext("direction");
        QTRY_COMPARE(spelledChart(*desk.flames), "All | hot 75 cool 25 | main 75 main 25");
        QTRY_VERIFY(desk.tab->isEnabled());
        QTest::keyClicks(desk.tab->findChild<QLineEdit*>(), "coo");
        QCOMPARE(desk.tab->findChild<QLabel*>("matched")->text(), "25.0 % match");
        QCOMPARE(desk.firstRowOf("Function"), "cool 10.0 J");
        desk.chooseNext("weight", Qt::Key_Up);
        QTRY_COMPARE(desk.tab->findChild<QLabel*>("matched")->text(), "50.0 % match");
        desk.chooseNext("thread");
        QTRY_COMPARE(spelledChart(*desk.flames), "All | hot | main");
    }

    void theKeysChooseAndZoomAndTheTimelineShowsWhenItRan()
    {
        const FlameDesk desk;
        QTRY_VERIFY(desk.flames->graph() != nullptr);
        const TimeRange inView = desk.view().range();
        desk.flames->setFocus();
        for (const Qt::Key key : {Qt::Key_Down, Qt::Key_Down, Qt::Key_Left, Qt::Key_Return})
            QTest::keyClick(desk.window.windowHandle(), key);
        QCOMPARE(spelledChart(*desk.flames), "All | main | cool");
        QCOMPARE(desk.firstRowOf("Called by"), "main 10.0 J");
        QVERIFY(desk.view().range() == inView);
        QTRY_VERIFY(desk.view().activity() != nullptr && desk.view().activity()->title() == "cool");

        const QImage plots = desk.canvas()->grab().toImage();
        const auto colourAt = [&](Duration time) {
            return plots.pixelColor(qRound(desk.stack().state().time.xOf(at(time))),
                                    desk.stack().laneAreas().front().top() + 1);
        };
        QCOMPARE(colourAt(2400ms).name(), Theme::current().series[4].name());
        QVERIFY(colourAt(400ms) != Theme::current().series[4]);

        desk.view().select(between(1500ms, 3s));
        QTRY_COMPARE(desk.firstRowOf("Function"), "hot 15.0 J");
        QCOMPARE(spelledChart(*desk.flames), "All | main | cool");
        QTRY_VERIFY(desk.flames->hasFocus());
        QTest::keyClick(desk.window.windowHandle(), Qt::Key_Home);
        QCOMPARE(spelledChart(*desk.flames), "All | main | cool 40 hot 60");
    }

    void aComparisonOpensWithItsGraph()
    {
        Session faster = sessionWithWatts({5, 15, 5});
        giveStacks(faster, {{"main;cool", 1s, 2s}});
        giveBusyTimes(faster, {0, 1, 0});
        const auto sideOf = [](const Session& session) {
            return Candidate{"made", std::make_shared<Session>(session), {session.range()}};
        };
        PairView pair({sideOf(sessionWithHotAndCool()), sideOf(faster)}, 0, 1, {});
        const std::unique_ptr<QWidget> controls(pair.controls());
        pair.show();
        const FlameView& flames = *pair.findChild<FlameView*>();
        QTRY_COMPARE(spelledChart(flames), "All | main | cool 40 hot 60");
        QVERIFY(flames.isVisible());
        QCOMPARE(flames.graph()->figureOf(flames.chart()->boxes().back().node), "vanished");
    }
};

const bool hasFlameWindowTest = registerTest<FlameWindowTest>();

} // namespace countertop::test

#include "FlameWindowTest.moc"
