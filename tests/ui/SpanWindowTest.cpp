#include "models/storage/SessionWriter.h"
#include "tests/support/FakeRoot.h"
#include "tests/support/Spans.h"
#include "tests/support/TestMain.h"
#include "tests/ui/Desk.h"
#include "ui/review/ReviewPanel.h"
#include "ui/review/SpansTab.h"

#include <QTableView>

namespace countertop::test {

class SpanWindowTest : public QObject {
    Q_OBJECT

private slots:
    void barsLieUnderThePowerAndAClickSelectsOne()
    {
        const QTemporaryDir folder;
        Session session = sessionWithWatts({10, 30, 10, 10});
        giveSpans(session, {{"decode", 1s, 2s, 60}, {"request", 500ms, 3s}});
        SessionWriter::save(session, folder.filePath("spans.ctop"), Overwrite::No);
        Desk desk;
        desk.open(folder.filePath("spans.ctop"));
        QCOMPARE(desk.plotTitles(), (QStringList{"Power", "Spans"}));

        const QRect lane = desk.stack().laneAreas().back();
        const int x = qRound(desk.stack().state().time.xOf(at(1500ms)));
        QTest::mouseClick(desk.canvas(), Qt::LeftButton, {}, {x, lane.bottom() - 4});
        QVERIFY(desk.view().selection() == between(1s, 2s));

        auto* tabs = desk.window.currentPage().panel().findChild<QTabBar*>();
        while (tabs->tabText(tabs->currentIndex()) != "Spans")
            desk.triggerByKeys(Qt::Key_T);
        const auto* tab = desk.window.currentPage().findChild<SpansTab*>();
        auto* table = tab->findChild<QTableView*>();
        QTRY_COMPARE(table->model()->index(0, 0).data(), "decode");
        QCOMPARE(table->model()->index(0, table->model()->columnCount() - 1).data(), "500 mJ");
        VERIFY_CONTAINS(tab->spreadsheet(), "decode\t1\t1\t1\t60\tpower/cpu\t");

        desk.view().select({});
        QTRY_COMPARE(table->model()->index(0, 0).data(), "request");
        table->setCurrentIndex(table->model()->index(0, 0));
        QTest::keyClick(table, Qt::Key_Return);
        QVERIFY(desk.view().selection() == between(500ms, 3s));
    }

    void aTraceOpensWithoutAnyCounter()
    {
        const QTemporaryDir folder;
        writeFile(folder.filePath("trace.json"), R"([{"ph":"X","name":"a","tid":1,"ts":0,"dur":5000}])");
        Desk desk;
        desk.open(folder.filePath("trace.json"));
        QTRY_COMPARE(desk.plotTitles(), QStringList{"Spans"});
    }
};

const bool hasSpanWindowTest = registerTest<SpanWindowTest>();

} // namespace countertop::test

#include "SpanWindowTest.moc"
