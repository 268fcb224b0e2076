#pragma once

#include "models/view/Viewport.h"
#include "ui/review/ReviewTab.h"

#include <QFrame>
#include <QPointer>
#include <QTimer>

class QBoxLayout;
class QLabel;
class QLineEdit;
class QStackedWidget;
class QTabBar;

namespace countertop {

/// Answers about the selected range, or about what is in view, in tabs under the timeline. Only the tab in front
/// computes anything.
class ReviewPanel : public QFrame {
    Q_OBJECT

public:
    /// It calls `addTabs` when it is first opened, because they take longer to build than the rest of a page.
    ReviewPanel(Viewport& view, std::function<void()> addTabs);

    void setVisible(bool isVisible) override;

    void addTab(ReviewTab* tab, const QString& title);
    /// Once it has been opened.
    ReviewTab& currentTab() const;
    void finishEditing();
    /// Also opens the panel.
    void showTab(ReviewTab* tab);
    void showNextTab();
    void addButtons(const QList<QAction*>& actions);

    void setCounters(const Selection& counters);
    /// The session has changed.
    void refreshSoon();
    /// A live session has grown. Slow figures are refreshed the more rarely.
    void noteGrowth();
    /// Whether the figures on show are those of the present range.
    bool isUpToDate() const;
    /// Once they are.
    void copy();

signals:
    void visibilityChanged(bool isVisible);
    void copied();

protected:
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    QLineEdit* makeEdgeField(const QString& name, Timestamp TimeRange::* edge);
    void noteNewRange();
    void refresh();
    void showRange();
    void fitExtent();
    void setStale(bool isStale);
    void watchProgress();

    Viewport& m_view;
    std::function<void()> m_addTabs;
    Selection m_counters;
    TimeRange m_askedAbout;
    bool m_wasSettled = false; ///< No more samples could come for that range.
    Timestamp m_askedAt;
    Duration m_lastWait{};
    QTabBar* m_tabs;
    QStackedWidget* m_pages;
    QLabel* m_extent;
    QLineEdit* m_from;
    QLabel* m_dash;
    QLineEdit* m_to;
    QBoxLayout* m_header;
    QPointer<QWidget> m_lostFocus;
    QPointer<QWidget> m_tookFocus;
    QTimer m_refreshTimer;
    QTimer m_progressTimer;
    bool m_hasNewSubject = false; ///< Not just more of the same, as while following.
    bool m_owesCopy = false;
};

} // namespace countertop
