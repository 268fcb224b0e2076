#include "models/live/MarkInbox.h"
#include "models/session/Annotations.h"
#include "models/storage/SessionWriter.h"
#include "tests/support/FakeRoot.h"
#include "tests/support/Sessions.h"
#include "tests/support/Spans.h"
#include "tests/support/TestMain.h"
#include "tests/ui/Desk.h"
#include "ui/review/ReviewPanel.h"

#include <QClipboard>
#include <QDialog>
#include <QLineEdit>
#include <QMessageBox>
#include <QPlainTextEdit>
#include <QTableView>

#include <future>

namespace countertop::test {
namespace {

class SlowTab : public ReviewTab {
public:
    std::atomic<bool> mayFinish = false;

    void review(const ReviewSubject& /*subject*/) override
    {
        const auto wait = [this](const std::stop_token& stop) {
            while (!mayFinish && !stop.stop_requested())
                std::this_thread::sleep_for(1ms);
            return true;
        };
        compute(wait, [](bool) {});
    }

    QString spreadsheet() const override { return {}; }
};

/// Types into the dialog that opens next, and accepts it.
void fillInNextDialog(const QString& text)
{
    auto* watch = new QTimer(qApp);
    QObject::connect(watch, &QTimer::timeout, [watch, text] {
        if (auto* dialog = qobject_cast<QDialog*>(QApplication::activeModalWidget())) {
            watch->stop();
            dialog->findChild<QLineEdit*>()->setText(text);
            dialog->accept();
        }
    });
    watch->start(10ms);
}

/// The window on a saved session of 10 W for 50 s and then 30 W for 50 s.
struct ReviewDesk : Desk {
    QTemporaryDir folder;
    QString path = folder.filePath("x.ctop");

    ReviewDesk()
    {
        Session session = makeSession({makeCounter("power/cpu", Kind::Amount, Unit::Joule, Role::Headline)});
        session.append(std::vector{record(0, 0s, 50s, 500), record(0, 50s, 100s, 1500)}, at(100s));
        SessionWriter::save(session, path, Overwrite::No);
        open(path);
        QCoreApplication::processEvents();
    }

    ReviewPanel& panel() const { return window.currentPage().panel(); }
    TimeRange selection() const { return view().selection().value_or(TimeRange()); }
    QPoint pointAt(Duration time) const
    {
        return {qRound(stack().state().time.xOf(at(time))), stack().laneAreas().front().center().y()};
    }
    QPoint firstLabel() const
    {
        return stack().markers().labels().front().box.center().toPoint() +
               QPoint(0, canvas()->height() - stack().footHeight());
    }
    void press(Qt::Key key, Qt::KeyboardModifiers modifiers = {})
    {
        window.activateWindow();
        QVERIFY(QTest::qWaitForWindowActive(&window));
        QTest::keyClick(&window, key, modifiers);
    }
    void typeEdge(int edge, const QString& text) const
    {
        QLineEdit* field = panel().findChildren<QLineEdit*>("rangeEdge").at(edge);
        field->selectAll();
        QTest::keyClicks(field, text);
        QTest::keyClick(field, Qt::Key_Return);
    }
    QString joules() const
    {
        return qobject_cast<QTableView*>(panel().currentTab().focusProxy())->model()->index(0, 1).data().toString();
    }
    std::vector<Marker> storedMarkers() const
    {
        const Session stored = openSession(path).session;
        return {stored.markers().begin(), stored.markers().end()};
    }
};

double secondsInto(Timestamp time)
{
    return toSeconds(time - at(0s));
}

} // namespace

class ReviewWindowTest : public QObject {
    Q_OBJECT

private slots:
    void slowFiguresAreGreyedOutUntilTheMomentThatTheyCome()
    {
        const Session session = sessionWithWatts({10, 30});
        Viewport view(session, Viewport::Mode::Live);
        ReviewPanel panel(view, nullptr);
        auto* tab = new SlowTab;
        panel.addTab(tab, "Slow");
        panel.show();
        QTRY_VERIFY(!tab->isEnabled());

        tab->mayFinish = true;
        QTRY_VERIFY(panel.isUpToDate());
        QVERIFY(tab->isEnabled());
    }

    void init() { QSettings().clear(); }

    void aDraggedRangeIsReviewedAdjustedAndSaved()
    {
        ReviewDesk desk;
        QVERIFY(desk.panel().isHidden());
        desk.drag(desk.pointAt(70s), desk.pointAt(20s));
        QVERIFY(desk.panel().isVisible());
        desk.drag(desk.pointAt(20s), desk.pointAt(40s));
        COMPARE_NEAR(secondsInto(desk.selection().begin), 40, 1);
        COMPARE_NEAR(secondsInto(desk.selection().end), 70, 1);

        desk.typeEdge(0, "40");
        desk.typeEdge(1, "0:58");
        desk.press(Qt::Key_Right, Qt::ShiftModifier);
        QCOMPARE(desk.selection(), between(40s, 60s));
        QTRY_COMPARE(desk.joules(), "400 J");
        desk.press(Qt::Key_C, Qt::ControlModifier);
        QTRY_VERIFY(QApplication::clipboard()->text().contains("power/cpu\t400\tJ\t20\t10\t"));

        desk.press(Qt::Key_T);
        desk.press(Qt::Key_C, Qt::ControlModifier);
        QTRY_VERIFY(QApplication::clipboard()->text().contains("\n10\t10.5\t10\t50\n"));

        desk.press(Qt::Key_Z);
        QCOMPARE(desk.view().range(), between(40s, 60s));
        fillInNextDialog(desk.folder.filePath("part"));
        desk.trigger("&Save the Range as a Session…");
        QTRY_VERIFY(desk.banners().contains("Saved the range"));
        QCOMPARE(openSession(desk.folder.filePath("part.ctop")).session.tally(CounterIndex{0}, allTime).integral,
                 400.0);
        desk.press(Qt::Key_Escape);
        QVERIFY(!desk.view().selection());
    }

    void aNamedRangeIsMovedRenamedAndUndoneInItsFile()
    {
        ReviewDesk desk;
        desk.view().select(between(10s, 30s));
        fillInNextDialog("<b>load");
        desk.press(Qt::Key_N);
        const std::vector<Marker> named{{at(10s), "<b>load", 20s}};
        QCOMPARE(desk.storedMarkers(), named);

        desk.drag(desk.firstLabel(), desk.firstLabel() + desk.pointAt(50s) - desk.pointAt(0s));
        COMPARE_NEAR(secondsInto(desk.storedMarkers().at(0).time), 60, 1);
        fillInNextDialog("work");
        QTest::mouseDClick(desk.canvas(), Qt::LeftButton, {}, desk.firstLabel());
        QTRY_COMPARE(desk.storedMarkers().at(0).text, "work");
        desk.press(Qt::Key_Z, Qt::ControlModifier);
        desk.press(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(desk.storedMarkers(), named);

        // Closing does not wait for the pause in typing.
        desk.panel().show();
        auto* notes = desk.panel().findChild<QPlainTextEdit*>();
        desk.panel().showTab(qobject_cast<ReviewTab*>(notes->parent()));
        QTest::keyClicks(notes, "from memory");
        desk.trigger("Close &Tab");
        QCOMPARE(notesOf(openSession(desk.path).session), "from memory");
    }

    void changesToAReadOnlyFileAreNotLost()
    {
        ReviewDesk desk;
        QFile::setPermissions(desk.path, QFile::ReadOwner);
        desk.press(Qt::Key_M);
        VERIFY_CONTAINS(desk.banners(), "read-only");

        QTimer::singleShot(0, [] { QApplication::activeModalWidget()->close(); });
        QVERIFY(!desk.window.close());
        desk.path = desk.folder.filePath("copy.ctop");
        fillInNextDialog(desk.path);
        desk.clickBannerButton("Save as a Session…");
        QTRY_COMPARE(desk.window.windowTitle(), "copy.ctop");
        QCOMPARE(desk.tabs(), 2);
        QCOMPARE(desk.storedMarkers().at(0).text, "Marker 1");
    }

    void liveEditsAndMarksReachTheRecording()
    {
        Desk desk;
        const auto send = [](MarkRequest::Action action) {
            auto outcome =
                std::async(std::launch::async, &MarkInbox::send, MarkRequest{action, "sent", BootClock::now()});
            const bool isAnswered =
                QTest::qWaitFor([&] { return outcome.wait_for(0s) == std::future_status::ready; }, 20'000);
            return isAnswered ? outcome.get() : MarkOutcome::NoAnswer;
        };
        SessionEditor& editor = desk.window.currentPage().editor();
        editor.attach(notesAttachment, "before");
        QVERIFY(desk.waitForHistory(50ms));
        QCOMPARE(send(MarkRequest::Action::Begin), MarkOutcome::InLiveViewOnly);
        QVERIFY(desk.recordFor(50ms));
        const QString path = desk.live.recorder()->path();
        QTest::keyClick(&desk.window, Qt::Key_M);
        const Marker byKey = editor.session().markers().back();
        editor.replaceMarker(byKey, {byKey.time, "renamed"});
        QCOMPARE(send(MarkRequest::Action::End), MarkOutcome::Recorded);
        desk.click("record");
        QTRY_VERIFY(desk.banners().contains("Recorded to"));

        const Session recorded = openSession(path).session;
        QCOMPARE(notesOf(recorded), "before");
        QCOMPARE(recorded.markers().size(), 2U);
        QCOMPARE(findNamedRange(recorded, "sent").begin, recorded.range().begin);
        QCOMPARE(recorded.markers().back(), (Marker{byKey.time, "renamed"}));
    }
};

const bool hasReviewWindowTest = registerTest<ReviewWindowTest>();

} // namespace countertop::test

#include "ReviewWindowTest.moc"
