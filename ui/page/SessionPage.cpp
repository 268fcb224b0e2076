#include "ui/page/SessionPage.h"

#include "models/dashboard/Dashboard.h"
#include "models/session/SessionLength.h"
#include "models/view/Tile.h"
#include "ui/common/TabStops.h"
#include "ui/page/CounterPicker.h"
#include "ui/page/TileRow.h"
#include "ui/review/FunctionsTab.h"
#include "ui/review/HistogramTab.h"
#include "ui/review/MarkersTab.h"
#include "ui/review/NotesTab.h"
#include "ui/review/ProcessesTab.h"
#include "ui/review/ReviewPanel.h"
#include "ui/review/ScatterTab.h"
#include "ui/review/SpansTab.h"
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
constexpr int firstPickerWidth = 280;
constexpr int leastHeightForTilesAndPanel = 760;
constexpr int firstPanelHeight = 250;

} // namespace

SessionPage::SessionPage(std::unique_ptr<Document> document, const Selection& shown, SeriesColours& colours,
                         const QList<QAction*>& viewActions)
    : QSplitter(Qt::Vertical)
    , m_document(std::move(document))
    , m_view(m_document->queries(), m_document->isLive() ? Viewport::Mode::Live : Viewport::Mode::Saved)
    , m_model(m_view, shown)
    , m_columns(new QSplitter)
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
    timeline->setMinimumSize(500, 150);

    m_columns->addWidget(m_picker);
    m_columns->addWidget(timeline);
    m_columns->setHandleWidth(10);
    makeTabStop(*m_columns, tr("Width of the counter list"));
    m_columns->setCollapsible(1, false);
    m_columns->setStretchFactor(1, 1);
    m_columns->setSizes({firstPickerWidth, 1000});
    addWidget(m_columns);
    addPanel();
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
    connect(&m_view, &Viewport::selectionChanged, &m_model, &CounterTreeModel::refreshValues);
    connect(&m_document->fetcher(), &Fetcher::arrived, this, &SessionPage::showArrivals);
    m_figuresTimer.setTimerType(Qt::PreciseTimer);
    connect(&m_figuresTimer, &QTimer::timeout, this, &SessionPage::refreshFigures);
    planContents();
    const auto followThresholds = [this] {
        m_trigger.setThresholds(m_view.isLive() ? Dashboard::looksOf(m_view.session()).thresholds
                                                : std::vector<Threshold>());
    };
    connect(&editor(), &SessionEditor::changed, this, followThresholds);
    followThresholds();
    connect(&m_view, &Viewport::grew, this, [this] { m_trigger.advance(); });
    // Once the page has its size.
    QTimer::singleShot(0, this, &SessionPage::showFunctionsIfAny);
}

SessionPage::~SessionPage()
{
    // The children refer to members, which would otherwise go first.
    m_panel->disconnect(this);
    while (count() > 0)
        delete widget(0);
}

void SessionPage::addReviewTabs(SeriesColours& colours)
{
    m_panel->addTab(new StatisticsTab(colours), tr("Statistics"));
    auto* const histogram = new HistogramTab(colours);
    connect(histogram, &HistogramTab::axisChosen, this,
            [this](const CounterId& counter, const AxisChoice& axis) { emit axisChosen({counter}, axis); });
    m_panel->addTab(histogram, tr("Histogram"));
    m_panel->addTab(new ScatterTab(colours), tr("Scatter"));
    m_panel->addTab(new ProcessesTab, tr("Processes"));
    m_panel->addTab(new SpansTab(m_view), tr("Spans"));
    m_panel->addTab(new MarkersTab(editor(), m_view), tr("Markers"));
    m_panel->addTab(new NotesTab(editor()), tr("Notes"));
}

/// Whoever has sampled stacks has come for them, and all others are spared the tab.
void SessionPage::showFunctionsIfAny()
{
    if (!m_view.session().stacks() || m_panel->findChild<FunctionsTab*>() != nullptr)
        return;
    m_panel->show();
    auto* const tab = new FunctionsTab(m_view);
    m_panel->addTab(tab, tr("Functions"));
    m_panel->showTab(tab);
    givePanelItsFirstHeight();
}

void SessionPage::givePanelItsFirstHeight()
{
    const int panelHeight = m_view.session().stacks() ? height() * 11 / 20 : std::min(firstPanelHeight, height() / 3);
    setSizes({height() - panelHeight, panelHeight});
}

/// Under the counter list too, since it is its tables' width that runs out first.
void SessionPage::addPanel()
{
    addWidget(m_panel);
    setChildrenCollapsible(false);
    setHandleWidth(1);
    makeTabStop(*this, tr("Height of the review panel"));
    setStretchFactor(0, 1);
    m_panel->hide();
    connect(m_panel, &ReviewPanel::visibilityChanged, this, &SessionPage::shareRoom);
    connect(m_panel, &ReviewPanel::visibilityChanged, this, &SessionPage::givePanelItsFirstHeight,
            Qt::SingleShotConnection);
}

void SessionPage::shareRoom()
{
    const bool isAllPanel = !m_panel->isHidden() && !hasTimes(m_view.session());
    m_columns->setHidden(isAllPanel);
    setContentsMargins(0, isAllPanel ? 10 : 0, 0, 0);
    // On a low screen the plots need the room, and the panel has the tiles' figures too.
    m_tiles->parentWidget()->setHidden(!m_panel->isHidden() && height() < leastHeightForTilesAndPanel);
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
    emit reloaded();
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
    showFunctionsIfAny();
    shareRoom();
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
    emit reloaded();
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
    if (m_columns->sizes().constFirst() == 0)
        m_columns->setSizes({firstPickerWidth, width() - firstPickerWidth});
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

void SessionPage::resizeEvent(QResizeEvent* event)
{
    QSplitter::resizeEvent(event);
    shareRoom();
}

void SessionPage::planContents()
{
    const Selection ticked = shown();
    const Catalogue& catalogue = m_view.session().catalogue();
    const Selection tiles = planTiles(catalogue, m_view.readsLatest() ? catalogue.withoutDeparted(ticked) : ticked);
    const MissingPlots missing = m_view.isLive() ? MissingPlots::Explain : MissingPlots::ExplainPower;
    m_plots->setPlots(planPlots(m_view.queries(), ticked, missing, m_powerParts));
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
