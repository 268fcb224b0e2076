#include "tests/support/Paths.h"
#include "tests/support/TestMain.h"
#include "tests/ui/Desk.h"
#include "tests/ui/Ramp.h"
#include "ui/page/TileRow.h"
#include "ui/review/Chart.h"
#include "ui/review/ReviewPanel.h"
#include "ui/window/ManualWindow.h"

#include <QAccessible>
#include <QLineEdit>
#include <QMenu>
#include <QTextBlock>
#include <QTextBrowser>
#include <QToolTip>

namespace countertop::test {
namespace {

void pressWhereFocused(Qt::Key key, Qt::KeyboardModifiers modifiers = {}, int times = 1)
{
    for (int press = 0; press < times; ++press)
        QTest::keyClick(QApplication::focusWidget(), key, modifiers);
}

QString spokenOfFocused()
{
    return QAccessible::queryAccessibleInterface(QApplication::focusWidget())->text(QAccessible::Description);
}

} // namespace

class KeyboardTest : public QObject {
    Q_OBJECT

private slots:
    void readsHidesAndMarksOnThePlots()
    {
        const QTemporaryDir folder;
        Desk desk;
        // Steps are rounded to whole pixels.
        desk.window.resize(1440, 920);
        desk.open(saveRamp(folder.filePath("ramp.ctop")));
        QCoreApplication::processEvents();
        desk.tree()->setFocus();
        pressWhereFocused(Qt::Key_F6);
        QVERIFY(desk.window.currentPage().plotArea().findChild<QWidget*>("focusRing") != nullptr);

        pressWhereFocused(Qt::Key_Down);
        VERIFY_CONTAINS(spokenOfFocused(), "CPU power · 2.50 W · mean in view");
        pressWhereFocused(Qt::Key_Left, Qt::AltModifier, 5);
        VERIFY_CONTAINS(spokenOfFocused(), "1.50 W · at 0:00.8");
        pressWhereFocused(Qt::Key_Right, Qt::AltModifier, 17);
        VERIFY_CONTAINS(spokenOfFocused(), "3.50 W · at 0:01.5");

        pressWhereFocused(Qt::Key_M);
        const Session& session = desk.view().session();
        QCOMPARE(session.markers().size(), 1U);
        COMPARE_NEAR(toSeconds(session.markers().front().time - session.start().time), 1.52, 0.03);

        pressWhereFocused(Qt::Key_Return);
        QCOMPARE(desk.stack().state().hidden.size(), 1U);
        pressWhereFocused(Qt::Key_Return);
        QVERIFY(desk.stack().state().hidden.empty());
        pressWhereFocused(Qt::Key_Escape);
        QVERIFY(!desk.stack().state().pointer);

        pressWhereFocused(Qt::Key_F10, Qt::ShiftModifier);
        QVERIFY(qobject_cast<QMenu*>(QApplication::activePopupWidget()) != nullptr);
        QApplication::activePopupWidget()->close();
    }

    void tilesAndChartsTellTheirFigures()
    {
        const QTemporaryDir folder;
        Desk desk;
        desk.window.resize(1280, 720);
        desk.open(saveRamp(folder.filePath("ramp.ctop")));
        desk.window.currentPage().findChild<TileRow*>()->setFocus();
        pressWhereFocused(Qt::Key_F1);
        VERIFY_CONTAINS(QToolTip::text(), "CPU power · 2.50 W mean in view · total 5.00 J · peak 3.50 W");
        QToolTip::hideText();

        ReviewPanel& panel = desk.window.currentPage().panel();
        panel.showNextTab();
        panel.showNextTab();
        QTRY_VERIFY(panel.isUpToDate() && panel.currentTab().isEnabled());
        desk.window.activateWindow();
        QVERIFY(QTest::qWaitForWindowActive(&desk.window));
        panel.currentTab().findChild<Chart*>()->setFocus();
        QString heard;
        for (int press = 0; press < 100 && !heard.contains("1 s, 50.0 % of the time"); ++press) {
            pressWhereFocused(Qt::Key_Left);
            heard = spokenOfFocused();
        }
        VERIFY_CONTAINS(heard, "1 s, 50.0 % of the time");
    }

    void theKindsOfReviewAreInSight()
    {
        const Desk desk;
        desk.window.currentPage().panel().show();
        QCoreApplication::processEvents();
        const auto* tabs = desk.window.findChild<QTabBar*>("reviewTabs");
        QCOMPARE(tabs->count(), 7);
        QVERIFY(tabs->height() >= tabs->fontMetrics().height());
    }

    void downLeadsFromTheSearchToItsFirstMatch()
    {
        const Desk desk;
        auto* search = desk.window.findChild<QLineEdit*>("search");
        search->setFocus();
        QTest::keyClicks(search, "cache-misses");
        pressWhereFocused(Qt::Key_Down);
        QVERIFY(desk.tree()->hasFocus());
        QCOMPARE(desk.tree()->currentIndex().data().toString(), "Cache misses");
    }

    void theManualOpensAtItsHeadingAndFollowsLinks()
    {
        Desk desk;
        const auto* manual = new ManualWindow(sourcePath(), "docs/window.md#mouse-and-keys", &desk.window);
        auto* pages = manual->findChild<QTextBrowser*>();
        QCoreApplication::processEvents();
        QCOMPARE(pages->cursorForPosition({40, 8}).block().text(), "Mouse and keys");
        pages->setSource(QUrl("review.md"));
        QVERIFY(pages->toPlainText().startsWith("Reviewing"));
    }

    void controlsKeepTheKeysThatWorkThem()
    {
        const Desk desk;
        bool hasActed = false;
        auto* banners = desk.window.findChild<BannerStack*>();
        banners->post(BannerStack::Tone::Info, "News", {{"Act", [&] { hasActed = true; }}});
        QCoreApplication::processEvents();
        desk.window.findChild<QToolButton*>("record")->setFocus();
        // Past the rail's four pages and the message itself.
        pressWhereFocused(Qt::Key_Tab, {}, 6);
        pressWhereFocused(Qt::Key_Space);
        QVERIFY(hasActed);
        QVERIFY(desk.view().isFollowing());

        const QSplitter& page = *desk.window.currentPage().findChild<QSplitter*>();
        page.handle(1)->setFocus();
        pressWhereFocused(Qt::Key_Left, {}, 6);
        QCOMPARE(page.sizes().first(), 0);
        pressWhereFocused(Qt::Key_Right);
        QVERIFY(page.sizes().first() >= 220);
        QVERIFY(desk.view().isFollowing());
    }
};

const bool hasKeyboardTest = registerTest<KeyboardTest>();

} // namespace countertop::test

#include "KeyboardTest.moc"
