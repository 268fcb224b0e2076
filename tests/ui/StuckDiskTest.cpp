#include "models/session/Annotations.h"
#include "models/storage/SessionWriter.h"
#include "models/view/MarkerTableModel.h"
#include "tests/support/Sessions.h"
#include "tests/support/StuckFile.h"
#include "tests/support/TestMain.h"
#include "tests/ui/Desk.h"
#include "ui/page/TileRow.h"
#include "ui/review/NotesTab.h"
#include "ui/review/ReviewPanel.h"

#include <QAccessible>
#include <QLabel>
#include <QPlainTextEdit>
#include <QProgressDialog>
#include <QSignalSpy>
#include <QStatusBar>

namespace countertop::test {
namespace {

/// The window, and a session of 10 W and 5 W for 5000 s whose disk can get stuck. A test that waits for it hangs.
struct StuckDesk : Desk {
    QTemporaryDir folder;
    QString path = folder.filePath("stuck.ctop");
    std::chrono::milliseconds usualTimeout = TaskQueue::timeout;

    StuckDesk()
    {
        Session session = makeSession({makeCounter("power/cpu", Kind::Amount, Unit::Joule, Role::Headline),
                                       makeCounter("power/gpu", Kind::Amount, Unit::Joule, Role::Headline)});
        for (int tick = 0; tick < 5000; ++tick) {
            session.append(
                std::vector{record(0, tick * 1s, (tick + 1) * 1s, 10), record(1, tick * 1s, (tick + 1) * 1s, 5)},
                at((tick + 1) * 1s));
        }
        // Only one is shown, so that the other is still unread later.
        Dashboard{.plots = {{"CPU", {"power/cpu"}}}}.applyTo(session);
        SessionWriter::save(session, path, Overwrite::No);
    }
    StuckDesk(const StuckDesk&) = delete;
    StuckDesk& operator=(const StuckDesk&) = delete;

    ~StuckDesk()
    {
        setStuckFile(nullptr);
        TaskQueue::timeout = usualTimeout;
    }

    void stick() const
    {
        TaskQueue::timeout = 5ms;
        setStuckFile(qPrintable(path));
    }

    bool liveViewGoesOn() const { return waitForHistory(live.session().range().length() + 150ms); }

    QString status() const
    {
        QString text;
        for (const QLabel* label : window.statusBar()->findChildren<QLabel*>())
            text += label->text();
        return text;
    }
};

} // namespace

class StuckDiskTest : public QObject {
    Q_OBJECT

private slots:
    void init() { QSettings().clear(); }

    void aFileOpensOnceTheDiskAnswers()
    {
        StuckDesk desk;
        desk.stick();
        desk.window.openFile(desk.path);
        VERIFY_CONTAINS(desk.banners(), "Reading stuck.ctop");
        QVERIFY(desk.liveViewGoesOn());
        QCOMPARE(desk.tabs(), 1);

        setStuckFile(nullptr);
        QTRY_COMPARE(desk.tabs(), 2);
        QCOMPARE(desk.banners(), QString());
        QTRY_COMPARE(desk.view().readout(CounterIndex{0}).value_or(Tally()).integral, 50'000.0);
    }

    void aLateFileTakesNoEditThatWasMeantForAnotherTab()
    {
        StuckDesk desk;
        QVERIFY(desk.waitForHistory(100ms));
        desk.stick();
        desk.window.openFile(desk.path);
        desk.view().select(desk.live.session().range());
        int tabsBehindDialog = 0;
        QTimer::singleShot(0, this, [&tabsBehindDialog, &plain = static_cast<Desk&>(desk)] {
            setStuckFile(nullptr);
            QTest::qWait(300);
            tabsBehindDialog = plain.tabs();
            qobject_cast<QDialog*>(QApplication::activeModalWidget())->accept();
        });
        desk.trigger("&Name the Range…");
        QCOMPARE(tabsBehindDialog, 1);
        QCOMPARE(desk.live.session().markers().size(), 1U);
        QTRY_COMPARE(desk.tabs(), 2);
        QVERIFY(desk.view().session().markers().empty());
    }

    void aFileThatIsOpenedAgainHasItsLatestNotes()
    {
        StuckDesk desk;
        desk.window.openFile(desk.path);
        ReviewPanel& panel = desk.window.currentPage().panel();
        panel.show();
        panel.showTab(panel.findChild<NotesTab*>());
        QTest::keyClicks(panel.findChild<QPlainTextEdit*>("notes"), "just typed");
        desk.window.openFile(desk.path);
        QTRY_COMPARE(desk.tabs(), 2);
        QCOMPARE(notesOf(desk.view().session()), "just typed");
    }

    void copiedRangesWaitForTheirEnergy()
    {
        const StuckDesk desk;
        SessionEditor editor(std::make_shared<Session>(openSession(desk.path).session), [](auto) {});
        editor.addMarker({at(100s), "range", 3900s});
        Fetcher fetcher(editor.session());
        MarkerTableModel table(editor, {editor.session(), &fetcher});
        table.reload({CounterIndex{0}});
        QCOMPARE(table.index(0, MarkerTableModel::Energy).data().toString(), "…");
        VERIFY_CONTAINS(table.spreadsheet({}), "range\t100\t3900\t39000\t10\t");
    }

    void whatIsUnreadIsPendingAndThenDrawnUnasked()
    {
        StuckDesk desk;
        // Hidden, it reads nothing ahead.
        desk.window.hide();
        desk.window.openFile(desk.path);
        desk.stick();
        const Dashboard both{.plots = {{"Both", {"sum"}}}, .derived = {{"sum", "{power/cpu}+{power/gpu}"}}};
        desk.window.currentPage().editor().change([&](Session& session) { both.applyTo(session); });
        const CounterIndex sum = desk.view().session().catalogue().all().back();
        desk.window.currentPage().setShown({sum});
        desk.window.show();
        desk.window.currentPage().panel().show();
        QTRY_VERIFY(desk.status().contains("Still reading"));
        QVERIFY(desk.liveViewGoesOn());
        QVERIFY(!desk.view().readout(sum));
        VERIFY_CONTAINS(QAccessible::queryAccessibleInterface(desk.window.currentPage().findChild<TileRow*>())
                            ->text(QAccessible::Description),
                        "… mean in view · reading");
        const QImage lacking = desk.canvas()->grab().toImage();

        setStuckFile(nullptr);
        QTRY_VERIFY(!desk.status().contains("Still reading"));
        QVERIFY(desk.canvas()->grab().toImage() != lacking);
        QTRY_COMPARE(desk.view().readout(sum).value_or(Tally()).integral, 75'000.0);
        QTRY_VERIFY(!desk.window.currentPage().editor().hasUnstored());
    }

    void aLateTotalIsPendingAndAGapIsNot()
    {
        const StuckDesk desk;
        const Session session = openSession(desk.path).session;
        Fetcher fetcher(session);
        const Queries queries(session, &fetcher);
        const QSignalSpy arrivals(&fetcher, &Fetcher::arrived);
        QVERIFY(session.series(CounterIndex{0}).end().has_value());
        desk.stick();
        QVERIFY(!queries.tally(CounterIndex{0}, between(100s, 4000s)));
        QVERIFY(!queries.outline(CounterIndex{0}, allTime, 10s));
        QCOMPARE(queries.format(CounterIndex{0}, queries.tally(CounterIndex{0}, between(6000s, 7000s))), "–");
        QVERIFY(fetcher.isWaiting());
        QCOMPARE(session.damagedBlocks(), 0);

        setStuckFile(nullptr);
        QTRY_VERIFY(!fetcher.isWaiting());
        QVERIFY(!arrivals.isEmpty());
        QCOMPARE(queries.tally(CounterIndex{0}, between(100s, 4000s)).value_or(Tally()).integral, 39'000.0);
    }

    void anUnreadCounterTakesNoOtherOutlineAway()
    {
        const StuckDesk desk;
        const Session session = openSession(desk.path).session;
        Fetcher fetcher(session);
        const Queries queries(session, &fetcher);
        const Selection both{CounterIndex{1}, CounterIndex{0}};
        const auto joules = [&] {
            QList<std::optional<double>> sums;
            for (const OrPending<Outline>& outline : queries.outlines(both, between(100s, 600s), 1s))
                sums << (outline ? std::optional(Tally::ofAll(*outline).integral) : std::nullopt);
            return sums;
        };
        QVERIFY(session.series(both[0]).end().has_value());
        QCOMPARE(session.outline(both[1], between(100s, 600s), 1s).size(), 500U);
        desk.stick();
        // The first blocks share a page, which is in memory by now, so the thread has to be held up by later ones.
        QVERIFY(!queries.tally(both[0], between(2000s, 4900s)));
        QVERIFY(joules() == (QList<std::optional<double>>{std::nullopt, 5000}));

        setStuckFile(nullptr);
        QTRY_VERIFY(joules() == (QList<std::optional<double>>{2500, 5000}));
    }

    void aCounterThatIsRedefinedWhileItIsComputedGetsItsNewValues()
    {
        const StuckDesk desk;
        Session session = openSession(desk.path).session;
        Fetcher fetcher(session);
        const Queries queries(session, &fetcher);
        Dashboard{.derived = {{"more", "{power/cpu}*2"}}}.applyTo(session);
        const CounterIndex more = session.catalogue().all().back();
        desk.stick();
        QVERIFY(!queries.tally(more, allTime));
        Dashboard{.derived = {{"more", "{power/cpu}*3"}}}.applyTo(session);

        setStuckFile(nullptr);
        QTRY_VERIFY(queries.tally(more, allTime));
        QCOMPARE(queries.tally(more, allTime).value_or(Tally()).integral, 150'000.0);
    }

    void aLaneKeepsItsCurveWhileMoreIsPending()
    {
        const StuckDesk desk;
        const Session session = openSession(desk.path).session;
        Fetcher fetcher(session);
        Viewport view({session, &fetcher}, Viewport::Mode::Saved);
        SeriesColours colours;
        PlotArea plots(view, colours);
        view.show(between(100s, 300s));
        plots.setPlots(planPlots(view.queries(), {CounterIndex{0}}, MissingPlots::Omit));
        connect(&fetcher, &Fetcher::arrived, &plots, &PlotArea::redrawAll);
        plots.resize(600, 200);
        plots.show();
        const LaneView& lane = *plots.stack().laneOf(CounterIndex{0});
        QTRY_VERIFY(!lane.isPending());
        const AxesSpec axes = lane.axes();
        QVERIFY(axes.valueTicks.values().contains("10 W"));

        desk.stick();
        view.show(between(200s, 4900s));
        QVERIFY(lane.isPending());
        QVERIFY(lane.axes() == axes);

        setStuckFile(nullptr);
        QTRY_VERIFY(!lane.isPending());
    }

    void editsWaitInOrderAndClosingWaitsForThem()
    {
        StuckDesk desk;
        desk.window.openFile(desk.path);
        desk.stick();
        SessionEditor& editor = desk.window.currentPage().editor();
        editor.addMarker({at(1s), "first"});
        editor.replaceMarker({at(1s), "first"}, {at(2s), "moved"});
        editor.addMarker({at(3s), "second"});
        QVERIFY(desk.liveViewGoesOn());
        QVERIFY(editor.hasUnstored());

        bool wasTold = false;
        QTimer::singleShot(0, this, [&] {
            wasTold = qobject_cast<QProgressDialog*>(QApplication::activeModalWidget()) != nullptr;
            setStuckFile(nullptr);
        });
        desk.trigger("Close &Tab");
        QVERIFY(wasTold);
        QCOMPARE(desk.tabs(), 1);
        const Session stored = openSession(desk.path).session;
        QVERIFY(std::ranges::equal(stored.markers(), std::vector<Marker>{{at(2s), "moved"}, {at(3s), "second"}}));
    }

    void aTabClosesWhileItsReadIsStuck()
    {
        StuckDesk desk;
        desk.window.hide();
        desk.window.openFile(desk.path);
        desk.stick();
        desk.window.show();
        desk.window.currentPage().panel().show();
        QVERIFY(!desk.view().readout(CounterIndex{1}));
        desk.trigger("Close &Tab");
        QCOMPARE(desk.tabs(), 1);
        QVERIFY(desk.liveViewGoesOn());
    }
};

const bool hasStuckDiskTest = registerTest<StuckDiskTest>();

} // namespace countertop::test

#include "StuckDiskTest.moc"
