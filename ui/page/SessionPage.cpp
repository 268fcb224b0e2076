#include "ui/page/SessionPage.h"

#include "ui/common/TabStops.h"
#include "ui/page/CounterPicker.h"
#include "ui/page/TileRow.h"
#include "ui/review/HistogramTab.h"
#include "ui/review/MarkersTab.h"
#include "ui/review/NotesTab.h"
#include "ui/review/ProcessesTab.h"
#include "ui/review/ReviewPanel.h"
#include "ui/review/ScatterTab.h"
#include "ui/review/StatisticsTab.h"
#include "ui/timeline/OverviewStrip.h"
#include "ui/timeline/PlotArea.h"

#include <QAction>
#include <QBoxLayout>
#include <QToolButton>

namespace countertop {
namespace {

// Digits that changed with every sample could not be read, and text costs more to draw than curves.
constexpr auto figuresPeriod = 500ms;
// They wait this long for a frame of the curves, since one repaint is cheaper than two.
constexpr auto figuresSlack = 50ms;

constexpr int scrollBarWidth = 10;
constexpr int firstPickerWidth = 290;
constexpr int leastHeightForTilesAndPanel = 720;

} // namespace

SessionPage::SessionPage(std::unique_ptr<Document> document, const Selection& shown, SeriesColours& colours,
                         const QList<QAction*>& viewActions)
    : m_document(std::move(document))
    , m_view(m_document->queries(), m_document->isLive() ? Viewport::Mode::Live : Viewport::Mode::Saved)
    , m_model(m_view, shown)
    , m_picker(new CounterPicker(m_model, m_view.isLive()))
    , m_tiles(new TileRow(m_view, colours))
    , m_plots(new PlotArea(m_view, colours))
    , m_overview(new OverviewStrip(m_view, colours))
    , m_panel(new ReviewPanel(m_view, [this, &colours] { addReviewTabs(colours); }))
{
    auto* timeline = new QWidget;
    auto* tileRow = new QHBoxLayout(new QWidget);
    tileRow->setContentsMargins(0, 0, scrollBarWidth, 8);
    tileRow->addWidget(m_tiles);
    auto* rows = new QVBoxLayout(timeline);
    rows->setContentsMargins(0, 10, 0, 10);
    rows->setSpacing(0);
    rows->addWidget(tileRow->parentWidget());
    rows->addWidget(m_plots, 1);
    rows->addLayout(makeOverviewRow(viewActions));
    timeline->setMinimumSize(500, 280);

    addWidget(m_picker);
    addWidget(withPanel(timeline));
    setHandleWidth(10);
    makeTabStop(*this, tr("Width of the counter list"));
    setCollapsible(1, false);
    setStretchFactor(1, 1);
    setSizes({firstPickerWidth, 1000});
    setFocusProxy(m_plots);

    connect(m_picker, &CounterPicker::rescanRequested, this, &SessionPage::rescanRequested);
    connect(m_picker, &CounterPicker::unlockRequested, this, &SessionPage::unlockRequested);
    connect(m_picker, &CounterPicker::eventRequested, this, &SessionPage::eventRequested);
    connect(m_plots, &PlotArea::stackSwitched, this, &SessionPage::switchPowerParts);
    connect(m_plots, &PlotArea::explanationRequested, this, [this](const std::string& sourceId) {
        showPicker();
        m_picker->explain(sourceId);
    });
    connect(&m_model, &CounterTreeModel::tickedChanged, this, [this](CounterIndex counter, bool isTicked) {
        planContents();
        if (isTicked)
            m_plots->reveal(counter);
        emit shownChanged();
    });
    connect(m_plots, &PlotArea::rangePicked, m_panel, &QWidget::show);
    connect(m_plots, &PlotArea::markerMoved, &editor(), &SessionEditor::replaceMarker);
    connect(&editor(), &SessionEditor::changed, m_plots, &PlotArea::refresh);
    connect(&editor(), &SessionEditor::changed, m_panel, &ReviewPanel::refreshSoon);
    connect(&m_view, &Viewport::changed, this, [this] {
        if (!m_view.isFollowing()) {
            m_model.refreshValues();
        } else if (m_figuresTimer.isActive() && m_figuresTimer.remainingTimeAsDuration() < 2 * figuresSlack) {
            refreshFigures();
            m_figuresTimer.start();
        }
    });
    connect(&m_view, &Viewport::followingChanged, this, &SessionPage::refreshFigures);
    connect(&m_document->fetcher(), &Fetcher::arrived, this, &SessionPage::showArrivals);
    m_figuresTimer.setTimerType(Qt::PreciseTimer);
    connect(&m_figuresTimer, &QTimer::timeout, this, &SessionPage::refreshFigures);
    planContents();
}

SessionPage::~SessionPage()
{
    // The children refer to members, which would otherwise go first.
    while (count() > 0)
        delete widget(0);
}

void SessionPage::addReviewTabs(SeriesColours& colours)
{
    m_panel->addTab(new StatisticsTab(colours), tr("Statistics"));
    m_panel->addTab(new HistogramTab(colours), tr("Histogram"));
    m_panel->addTab(new ScatterTab(colours), tr("Scatter"));
    m_panel->addTab(new ProcessesTab, tr("Processes"));
    m_panel->addTab(new MarkersTab(editor(), m_view), tr("Markers"));
    m_panel->addTab(new NotesTab(editor()), tr("Notes"));
}

QWidget* SessionPage::withPanel(QWidget* timeline)
{
    auto* both = new QSplitter(Qt::Vertical);
    both->addWidget(timeline);
    both->addWidget(m_panel);
    both->setChildrenCollapsible(false);
    both->setHandleWidth(1);
    makeTabStop(*both, tr("Height of the review panel"));
    both->setStretchFactor(0, 2);
    both->setStretchFactor(1, 1);
    both->setSizes({1200, 700});
    m_panel->hide();
    // On a low screen the plots need the room, and the panel has the tiles' figures too.
    connect(m_panel, &ReviewPanel::visibilityChanged, m_tiles, [this] {
        m_tiles->parentWidget()->setHidden(!m_panel->isHidden() && height() < leastHeightForTilesAndPanel);
    });
    return both;
}

QBoxLayout* SessionPage::makeOverviewRow(const QList<QAction*>& viewActions)
{
    auto* row = new QHBoxLayout;
    row->setSpacing(4);
    row->addWidget(m_overview);
    row->addStretch();
    for (QAction* action : viewActions) {
        auto* button = new QToolButton;
        button->setDefaultAction(action);
        button->setAutoRaise(true);
        if (action->priority() == QAction::HighPriority)
            button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
        row->addWidget(button);
    }
    // The overview lies exactly under the plots' time axis.
    connect(m_plots, &PlotArea::laidOut, this, [this, row] {
        const TimeScale& time = m_plots->stack().state().time;
        row->setContentsMargins(qRound(time.left), 2, scrollBarWidth, 0);
        row->setStretch(0, 1);
        m_overview->setMaximumWidth(qRound(time.width));
    });
    return row;
}

void SessionPage::setShown(const Selection& shown)
{
    m_model.reload(shown);
    planContents();
}

void SessionPage::replaceLogs()
{
    const Session before = m_document->session();
    const Selection ticked = shown();
    const TimeRange inView = m_view.range();
    setShown({});
    m_view.select({});
    const bool keepsWallClock = m_document->replace();

    const Session& anew = m_document->session();
    const Selection usual = initiallyShown(anew);
    Selection counters = anew.catalogue().all();
    std::erase_if(counters, [&](CounterIndex one) {
        const std::optional<CounterIndex> earlier = before.catalogue().find(anew.catalogue()[one].id);
        return (earlier ? std::ranges::count(ticked, *earlier) : std::ranges::count(usual, one)) == 0;
    });
    setShown(counters);
    const Duration shift = anew.start().time - before.start().time + (before.start().wallTime - anew.start().wallTime);
    if (keepsWallClock && !inView.contains(before.range()))
        m_view.show({inView.begin + shift, inView.end + shift});
    else
        m_view.fitAll();
    redraw();
    editor().change([](Session&) {});
}

void SessionPage::switchPowerParts()
{
    m_powerParts = m_powerParts == PowerParts::Lines ? PowerParts::Stacked : PowerParts::Lines;
    planContents();
}

void SessionPage::reveal(CounterIndex counter)
{
    m_plots->reveal(counter);
}

void SessionPage::redraw()
{
    // Lanes keep their labels until they are made anew.
    m_plots->setPlots({});
    planContents();
    m_plots->redrawAll();
    update();
}

void SessionPage::showArrivals()
{
    refreshFigures();
    m_plots->redrawAll();
    for (QWidget* child : findChildren<QWidget*>())
        child->update();
}

void SessionPage::showPicker()
{
    if (sizes().constFirst() == 0)
        setSizes({firstPickerWidth, width() - firstPickerWidth});
}

void SessionPage::showEvent(QShowEvent* event)
{
    QSplitter::showEvent(event);
    if (m_view.isLive())
        m_figuresTimer.start(figuresPeriod + figuresSlack);
    emit visibilityChanged(true);
}

void SessionPage::hideEvent(QHideEvent* event)
{
    QSplitter::hideEvent(event);
    m_figuresTimer.stop();
    emit visibilityChanged(false);
}

void SessionPage::planContents()
{
    const Selection ticked = shown();
    const Selection tiles = planTiles(m_view.session().catalogue(), ticked);
    m_plots->setPlots(planPlots(m_view.queries(), ticked, MissingPlots::Explain, m_powerParts));
    m_tiles->setCounters(tiles);
    m_panel->setCounters(ticked);
    m_overview->setCounter(tiles.empty() ? std::nullopt : std::optional(tiles.front()));
}

void SessionPage::refreshFigures()
{
    // New peaks can move a counter into a lane of its own.
    planContents();
    m_plots->refreshReadouts();
    m_model.refreshValues();
    m_panel->noteGrowth();
    // A stream's range can reach back into a view that stands still.
    if (const std::size_t count = m_view.session().markers().size(); std::exchange(m_markerCount, count) != count) {
        m_plots->refresh();
        m_panel->refreshSoon();
    }
}

} // namespace countertop
