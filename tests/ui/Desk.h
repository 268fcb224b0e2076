#pragma once

#include "acquisition/Collectors.h"
#include "ui/common/BannerStack.h"
#include "ui/page/SessionPage.h"
#include "ui/timeline/PlotArea.h"
#include "ui/window/MainWindow.h"

#include <QApplication>
#include <QPushButton>
#include <QTabBar>
#include <QTest>
#include <QToolButton>
#include <QTreeView>

namespace countertop::test {

/// The real window on a running sampler, and the things that a user does to it.
struct Desk {
    LiveSession live;
    MainWindow window;

    explicit Desk(Hardware hardware = simulatedHardware())
        : live(std::move(hardware), 10ms)
        , window(selected(live), MainWindow::Subject::ThisMachine)
    {
        window.show();
        if (!QTest::qWaitForWindowActive(&window))
            qFatal("The window did not open.");
    }

    static LiveSession& selected(LiveSession& live)
    {
        live.select(Preferences().selectionRule().choose(live.session().catalogue()));
        return live;
    }

    Viewport& view() const { return window.currentPage().view(); }
    const PlotStack& stack() const { return window.currentPage().plotArea().stack(); }
    QWidget* canvas() const { return window.currentPage().plotArea().viewport(); }
    QTreeView* tree() const { return window.currentPage().findChild<QTreeView*>(); }
    int tabs() const { return window.findChild<QTabBar*>()->count(); }
    QString banners() const { return window.findChild<BannerStack*>()->messages().join('\n'); }

    QStringList plotTitles() const
    {
        QStringList titles;
        for (const Plot& plot : stack().plots())
            titles << plot.title;
        return titles;
    }

    void click(const char* name) const { QTest::mouseClick(window.findChild<QToolButton*>(name), Qt::LeftButton); }

    void clickBannerButton(const QString& label) const
    {
        for (QPushButton* button : window.findChild<BannerStack*>()->findChildren<QPushButton*>()) {
            if (button->text() == label && button->isVisible())
                QTest::mouseClick(button, Qt::LeftButton);
        }
    }

    void tickGroup(const QString& name) const
    {
        const QModelIndex group =
            tree()->model()->match(tree()->model()->index(0, 0), Qt::DisplayRole, name, 1, Qt::MatchExactly).value(0);
        tree()->scrollTo(group);
        const QRect row = tree()->visualRect(group);
        QTest::mouseClick(tree()->viewport(), Qt::LeftButton, {}, {row.left() + 8, row.center().y()});
    }

    void trigger(const QString& text) const
    {
        for (QAction* action : window.findChildren<QAction*>()) {
            if (action->text() == text)
                action->trigger();
        }
    }

    /// For what has another text in each language.
    void triggerByKeys(const QKeySequence& keys) const
    {
        QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
        for (QAction* action : window.findChildren<QAction*>()) {
            if (action->shortcut() == keys) {
                action->trigger();
                return;
            }
        }
    }

    void turnWheel(QPoint point, int notches) const
    {
        QWheelEvent wheel(point, canvas()->mapToGlobal(point), {}, {0, 120 * notches}, {}, {}, Qt::NoScrollPhase,
                          false);
        QApplication::sendEvent(canvas(), &wheel);
    }

    void drag(QPoint from, QPoint to, Qt::KeyboardModifiers modifiers = {}) const
    {
        QTest::mousePress(canvas(), Qt::LeftButton, modifiers, from);
        QMouseEvent move(QEvent::MouseMove, to, canvas()->mapToGlobal(to), Qt::NoButton, Qt::LeftButton, modifiers);
        QApplication::sendEvent(canvas(), &move);
        QTest::mouseRelease(canvas(), Qt::LeftButton, modifiers, to);
    }

    bool waitForHistory(Duration length) const
    {
        return QTest::qWaitFor([&] { return live.session().range().length() > length; }, 20'000);
    }

    /// Until the tab in front has been drawn with nothing pending.
    bool waitForAnswers()
    {
        return QTest::qWaitFor(
            [&] {
                window.grab();
                return !window.currentPage().document().fetcher().isWaiting();
            },
            20'000);
    }

    void open(const QString& path)
    {
        window.openFile(path);
        if (!waitForAnswers())
            qFatal("The session is still being read.");
    }

    bool recordFor(Duration length) const
    {
        click("record");
        const auto isLongEnough = [&] {
            const Recorder* recorder = live.recorder();
            return recorder != nullptr && recorder->elapsed() > length && !recorder->path().isEmpty();
        };
        const bool hasRecorded = QTest::qWaitFor(isLongEnough, 20'000);
        // The news of its file may still be on its way.
        QCoreApplication::processEvents();
        return hasRecorded;
    }
};

} // namespace countertop::test
