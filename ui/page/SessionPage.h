#pragma once

#include "models/dashboard/AxisChoice.h"
#include "models/document/Document.h"
#include "models/view/CounterTreeModel.h"
#include "models/view/PlotPlan.h"
#include "models/view/ViewTrigger.h"
#include "ui/common/SeriesColours.h"

#include <QSplitter>
#include <QTimer>

class QBoxLayout;

namespace countertop {

class CounterPicker;
class OverviewStrip;
class PlotArea;
class ReviewPanel;
class TileRow;

/// One tab: a session, live or saved, with its counter tree, tiles, plots, overview and review panel.
class SessionPage : public QSplitter {
    Q_OBJECT

public:
    /// `viewActions` become the buttons beside the overview.
    SessionPage(std::unique_ptr<Document> document, const Selection& shown, SeriesColours& colours,
                const QList<QAction*>& viewActions);
    SessionPage(const SessionPage&) = delete;
    SessionPage& operator=(const SessionPage&) = delete;
    ~SessionPage() override;

    Document& document() const { return *m_document; }
    SessionEditor& editor() const { return m_document->editor(); }
    Viewport& view() { return m_view; }
    const PlotArea& plotArea() const { return *m_plots; }
    CounterTreeModel& ticks() { return m_model; }
    CounterPicker& picker() { return *m_picker; }
    ReviewPanel& panel() { return *m_panel; }
    Selection shown() const { return m_model.ticked(); }

    /// Also for when the session's catalogue has changed.
    void setShown(const Selection& shown);

    /// Has the document take those that it has read again. What was ticked stays so, and what is new is shown as in a
    /// new tab.
    void replaceLogs();
    PowerParts powerParts() const { return m_powerParts; }
    void switchPowerParts();

    /// After a change of names or colours.
    void redraw();
    void showPicker();
    /// The width of the counter list.
    QByteArray saveLayout() const { return m_columns->saveState(); }
    void restoreLayout(const QByteArray& layout) { m_columns->restoreState(layout); }
    void reveal(CounterIndex counter);

signals:
    void shownChanged();
    /// Its counters or their names are others.
    void reloaded();
    void rescanRequested();
    void axisChosen(const std::vector<countertop::CounterId>& counters, const countertop::AxisChoice& axis);
    void unlockRequested();
    void eventRequested();
    void visibilityChanged(bool isVisible);

protected:
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    void addReviewTabs(SeriesColours& colours);
    void addPanel();
    void showFunctionsIfAny();
    void givePanelItsFirstHeight();
    void shareRoom();
    QBoxLayout* makeOverviewRow(const QList<QAction*>& viewActions);
    void planContents();
    void refreshFigures();
    void showArrivals();

    std::unique_ptr<Document> m_document;
    Viewport m_view;
    ViewTrigger m_trigger{m_view};
    CounterTreeModel m_model;
    QSplitter* m_columns;
    CounterPicker* m_picker;
    TileRow* m_tiles;
    PlotArea* m_plots;
    OverviewStrip* m_overview;
    ReviewPanel* m_panel;
    QTimer m_figuresTimer;
    std::size_t m_markerCount = 0;
    PowerParts m_powerParts = PowerParts::Lines;
};

} // namespace countertop
