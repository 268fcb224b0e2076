#include "ui/features/compare/ComparePage.h"

#include "models/storage/SessionWriter.h"
#include "tests/support/FakeRoot.h"
#include "tests/support/Sessions.h"
#include "tests/support/TestMain.h"
#include "tests/ui/Desk.h"
#include "ui/features/compare/PairView.h"

#include <QComboBox>
#include <QLabel>
#include <QTreeWidget>

namespace countertop::test {
namespace {

QString saveMarkedSession(const QString& path, const std::string& id, double joules, Duration marked)
{
    Session session = makeSession({makeCounter(id, Kind::Amount, Unit::Joule)});
    session.append(std::array{record(0, 0s, 10s, joules)}, at(10s));
    session.addMarkers(std::array{Marker{at(marked), "<b>loaded</b>"}});
    SessionWriter::save(session, path, Overwrite::No);
    return path;
}

QComboBox& choiceNamed(const QWidget& page, const QString& name)
{
    const QList<QComboBox*> all = page.findChildren<QComboBox*>();
    return **std::ranges::find(all, name, &QComboBox::accessibleName);
}

} // namespace

class ComparePageTest : public QObject {
    Q_OBJECT

private slots:
    void twoOpenSessionsAreOverlaidBesideTheirTable()
    {
        const QTemporaryDir folder;
        Desk desk;
        desk.open(saveMarkedSession(folder.filePath("other.ctop"), "power/gpu", 1, 1s));
        desk.open(saveMarkedSession(folder.filePath("old.ctop"), "power/cpu", 100, 2s));
        desk.open(saveMarkedSession(folder.filePath("new.ctop"), "power/cpu", 80, 5s));
        desk.trigger("Comp&are Sessions…");
        const ComparePage* page = desk.window.currentComparison();
        QVERIFY(page != nullptr);
        QTRY_VERIFY(!page->isBusy());
        // Three are ranked at first.
        page->findChild<QTabBar*>()->setCurrentIndex(1);
        const auto* pair = page->findChild<PairView*>();
        const auto* table = pair->findChild<QTreeWidget*>();
        QCOMPARE(table->topLevelItem(1)->text(1), "100 J");
        QCOMPARE(table->topLevelItem(1)->text(3), "-20.0 %");
        QCOMPARE(page->view()->range().length(), 10s);

        choiceNamed(*page, "Where A is aligned").setCurrentText("<b>loaded</b>");
        QTRY_VERIFY(!page->isBusy());
        QCOMPARE(page->view()->range().length(), 13s);
        QTest::keyClick(&desk.window, Qt::Key_Plus);
        QVERIFY(page->view()->range().length() < 10s);

        page->report().save(folder.filePath("x.html"), Overwrite::No);
        const QString html = contentsOf(folder.filePath("x.html"));
        VERIFY_CONTAINS(html, "Mean power (power/cpu) goes from 10.0 W to 8.00 W: -20.0 %");
        QVERIFY(html.contains("&lt;b&gt;loaded") && !html.contains("<b>"));

        // The key that marks must not reach the live session behind it.
        QTest::keyClick(&desk.window, Qt::Key_M);
        QVERIFY(desk.live.session().markers().empty());

        // It outlives the tabs that it came from.
        for (int closed = 0; closed < 3; ++closed)
            emit desk.window.findChild<QTabBar*>()->tabCloseRequested(1);
        choiceNamed(*page, "Session A").setCurrentIndex(0);
        QTRY_VERIFY(!page->isBusy());
        VERIFY_CONTAINS(pair->findChild<QLabel*>("comparisonAnswer")->text(), "no counter in common");
        QCOMPARE(table->topLevelItemCount(), 0);

        choiceNamed(*page, "Session A").setCurrentIndex(1);
        desk.trigger("Close &Tab");
        QCOMPARE(desk.tabs(), 1);
    }

    void twoRangesOfOneSessionAreCompared()
    {
        const QTemporaryDir folder;
        Session session = makeSession({makeCounter("power/cpu", Kind::Amount, Unit::Joule)});
        session.append(std::array{record(0, 0s, 10s, 500), record(0, 10s, 20s, 200)}, at(20s));
        session.addMarkers(std::array{Marker{at(2s), "busy", 4s}, Marker{at(12s), "quiet", 5s}});
        SessionWriter::save(session, folder.filePath("one.ctop"), Overwrite::No);
        Desk desk;
        desk.open(folder.filePath("one.ctop"));
        desk.trigger("Comp&are Sessions…");
        const ComparePage* page = desk.window.currentComparison();
        QVERIFY(page != nullptr);
        QTRY_VERIFY(!page->isBusy());
        const QTreeWidgetItem* energy = page->findChild<PairView*>()->findChild<QTreeWidget*>()->topLevelItem(1);
        QCOMPARE(energy->text(1), "200 J");
        QCOMPARE(energy->text(2), "100 J");
        const QString picture = page->pictureFor("x.svg");
        VERIFY_CONTAINS(picture, "B takes 50.0 % less energy");
        VERIFY_CONTAINS(picture, "B · quiet");

        const auto reportsThat = [&](const QString& text) {
            page->report().save(folder.filePath("x.html"), Overwrite::Yes);
            return QString(contentsOf(folder.filePath("x.html"))).contains(text);
        };
        QVERIFY(reportsThat("Their lengths differ by 25.0 %"));
        choiceNamed(*page, "Session A").setCurrentText("one.ctop (quiet)");
        QTRY_VERIFY(!page->isBusy());
        QVERIFY(reportsThat("Both are the same"));
    }
};

const bool hasComparePageTest = registerTest<ComparePageTest>();

} // namespace countertop::test

#include "ComparePageTest.moc"
