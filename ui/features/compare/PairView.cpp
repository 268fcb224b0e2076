#include "ui/features/compare/PairView.h"

#include "models/base/Error.h"
#include "models/base/Language.h"
#include "models/compare/Rivals.h"
#include "models/compare/Verdicts.h"
#include "ui/charts/FlameChart.h"
#include "ui/common/TabStops.h"
#include "ui/features/compare/FlameDifference.h"
#include "ui/features/compare/SheetPanel.h"
#include "ui/features/report/ComparisonReport.h"
#include "ui/timeline/PlotArea.h"
#include "ui/timeline/PlotExport.h"

#include <QAction>
#include <QApplication>
#include <QBoxLayout>
#include <QClipboard>
#include <QComboBox>
#include <QLabel>
#include <QPushButton>
#include <QSplitter>
#include <QTabBar>
#include <QTabWidget>
#include <QToolButton>

namespace countertop {
namespace {

struct ComparisonOutcome {
    std::shared_ptr<const Comparison> comparison;
    ResultSheet sheet;
    std::shared_ptr<const Overlay> overlay;
};

std::shared_ptr<const Overlay> blankOverlay()
{
    return std::make_shared<Overlay>(Overlay{Session({}, {}, Timestamp(1s))});
}

QComboBox* addSideChoice(QBoxLayout& row, const QString& label, const QString& accessibleName, int letters)
{
    auto* box = new QComboBox;
    box->setAccessibleName(accessibleName);
    box->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    box->setMinimumContentsLength(letters);
    auto* title = new QLabel(label);
    title->setBuddy(box);
    row.addWidget(title);
    row.addWidget(box, 1);
    return box;
}

} // namespace

PairView::Timeline::Timeline(std::shared_ptr<const Overlay> shown)
    : overlay(std::move(shown))
    , view(overlay->session, Viewport::Mode::Saved)
    , colours(coloursOf(*overlay))
{
}

PairView::PairView(std::vector<Candidate> candidates, int a, int b, const QList<QAction*>& viewActions)
    : m_candidates(std::move(candidates))
    , m_controls(new QWidget)
    , m_panel(new SheetPanel)
    , m_plotColumn(new QVBoxLayout)
    , m_flames(new FlameDifference)
    , m_views(new QTabWidget)
{
    auto* timeline = new QWidget;
    timeline->setLayout(m_plotColumn);
    timeline->setMinimumSize(500, 280);
    m_plotColumn->setContentsMargins(0, 0, 0, 0);
    m_plotColumn->addLayout(makeAlignmentRow(viewActions));

    auto* flames = new QVBoxLayout(new QWidget);
    flames->setContentsMargins(0, 4, 10, 0);
    flames->addWidget(m_flames);
    m_views->addTab(timeline, tr("Timeline"));
    m_views->addTab(flames->parentWidget(), tr("Functions"));
    m_views->setDocumentMode(true);
    m_views->tabBar()->setObjectName("reviewTabs");
    m_views->tabBar()->setAccessibleName(tr("Kinds of picture"));
    m_views->tabBar()->setDrawBase(false);
    m_views->tabBar()->hide();
    m_views->setFocusPolicy(Qt::NoFocus);
    m_views->tabBar()->setFocusPolicy(Qt::TabFocus);

    auto* halves = new QSplitter;
    halves->addWidget(m_panel);
    halves->addWidget(m_views);
    halves->setHandleWidth(10);
    makeTabStop(*halves, tr("Width of the table"));
    halves->setChildrenCollapsible(false);
    halves->setStretchFactor(1, 1);
    halves->setSizes({47 * scaledFont(1).pixelSize() + 30, 600});

    auto* rows = new QVBoxLayout(this);
    rows->setContentsMargins(0, 0, 0, 0);
    rows->addWidget(halves);
    fillControls(a, b);

    connect(m_panel, &SheetPanel::rowChosen, this, [this](const QString& id) {
        if (const qsizetype place = overlay().ids.indexOf(id); place >= 0) {
            m_views->setCurrentIndex(0);
            m_plots->reveal(overlay().plots[place].lanes.front().counters.front());
        } else if (m_flames->mark(id)) {
            m_views->setCurrentIndex(1);
        }
    });
    offerAlignments();
}

PairView::~PairView()
{
    // It refers to a member, which would otherwise go first.
    delete m_plots;
}

void PairView::fillControls(int a, int b)
{
    auto* row = new QHBoxLayout(m_controls);
    row->setContentsMargins(4, 0, 10, 0);
    row->setSpacing(8);
    m_sides[0].candidate = addSideChoice(*row, tr("&A"), tr("Session A"), 12);
    row->addSpacing(8);
    m_sides[1].candidate = addSideChoice(*row, tr("&B"), tr("Session B"), 12);
    for (const Side& side : m_sides) {
        for (const Candidate& candidate : m_candidates)
            side.candidate->addItem(candidate.description().simplified());
        side.candidate->setCurrentIndex(&side == m_sides.data() ? a : b);
        connect(side.candidate, &QComboBox::currentIndexChanged, this, &PairView::offerAlignments);
    }

    auto* swap = new QPushButton(tr("S&wap"));
    connect(swap, &QPushButton::clicked, this,
            [this] { choose(m_sides[1].candidate->currentIndex(), m_sides[0].candidate->currentIndex()); });
    row->addWidget(swap);
    auto* copy = new QPushButton(tr("Cop&y as Markdown"));
    connect(copy, &QPushButton::clicked, this, [this] {
        if (m_comparison)
            QApplication::clipboard()->setText(Verdicts(*m_comparison).markdown());
    });
    connect(this, &PairView::viewReplaced, copy, [this, copy] { copy->setEnabled(m_comparison != nullptr); });
    row->addWidget(copy);
}

QBoxLayout* PairView::makeAlignmentRow(const QList<QAction*>& viewActions)
{
    auto* row = new QHBoxLayout;
    row->setContentsMargins(4, 0, 10, 0);
    row->setSpacing(8);
    m_sides[0].alignment = addSideChoice(*row, tr("A&lign A's"), tr("Where A is aligned"), 8);
    m_sides[1].alignment = addSideChoice(*row, tr("with B's"), tr("Where B is aligned"), 8);
    connect(m_sides[0].alignment, &QComboBox::currentIndexChanged, this, [this] {
        // One name in both is what is wanted nearly every time.
        QComboBox& other = *m_sides[1].alignment;
        const QSignalBlocker quiet(other);
        if (const int namesake = other.findText(m_sides[0].alignment->currentText()); namesake >= 0)
            other.setCurrentIndex(namesake);
        compare();
    });
    connect(m_sides[1].alignment, &QComboBox::currentIndexChanged, this, &PairView::compare);

    row->addStretch(1);
    for (QAction* action : viewActions) {
        auto* button = new QToolButton;
        button->setDefaultAction(action);
        button->setAutoRaise(true);
        row->addWidget(button);
    }
    return row;
}

void PairView::offerAlignments()
{
    for (Side& side : m_sides) {
        const QSignalBlocker quiet(side.alignment);
        const QString before = side.alignment->currentText();
        side.alignments = alignmentsOf(m_candidates.at(side.candidate->currentIndex()));
        side.alignment->clear();
        for (const Alignment& alignment : side.alignments)
            side.alignment->addItem(alignment.name);
        side.alignment->setCurrentIndex(std::max(side.alignment->findText(before), 0));
    }
    m_comparison.reset();
    m_panel->setMessage(tr("Comparing…"));
    showOverlay(blankOverlay());
    m_flames->setFigures(nullptr);
    compare();
}

void PairView::choose(int a, int b)
{
    {
        const QSignalBlocker quietA(m_sides[0].candidate);
        const QSignalBlocker quietB(m_sides[1].candidate);
        m_sides[0].candidate->setCurrentIndex(a);
        m_sides[1].candidate->setCurrentIndex(b);
    }
    offerAlignments();
}

void PairView::compare()
{
    // Reading a session fills its caches, so the other thread gets copies of its own.
    const auto snapshotOf = [this](const Side& side) {
        Candidate candidate = m_candidates.at(side.candidate->currentIndex());
        candidate.session = std::make_shared<Session>(*candidate.session);
        return std::pair(candidate, side.alignments.at(side.alignment->currentIndex()));
    };
    m_tasks.cancelAll();
    m_tasks.start(
        [a = snapshotOf(m_sides[0]), b = snapshotOf(m_sides[1])](Progress& progress) -> ComparisonOutcome {
            const auto comparison = std::make_shared<Comparison>(compareAmongRivals(a.first, b.first));
            return {comparison, comparison->sheet(),
                    std::make_shared<Overlay>(Overlay::of(*comparison, a.second, b.second, progress.stopToken()))};
        },
        [this](const Task<ComparisonOutcome>& task) {
            const QString error = task.error();
            m_comparison = error.isEmpty() ? task.result().comparison : nullptr;
            if (m_comparison)
                m_panel->setSheet(task.result().sheet);
            else
                m_panel->setMessage(error);
            showOverlay(m_comparison ? task.result().overlay : blankOverlay());
            showFunctions();
        });
}

void PairView::showOverlay(std::shared_ptr<const Overlay> overlay)
{
    const bool hadFocus = hasFocus() || (m_plots != nullptr && m_plots->hasFocus());
    delete m_plots;
    m_timeline = std::make_unique<Timeline>(std::move(overlay));
    m_plots = new PlotArea(m_timeline->view, m_timeline->colours);
    m_plots->setPlots(m_timeline->overlay->plots);
    m_plotColumn->insertWidget(0, m_plots, 1);
    // Empty, it would ask for counters to be ticked.
    QSizePolicy keepsRoom = m_plots->sizePolicy();
    keepsRoom.setRetainSizeWhenHidden(true);
    m_plots->setSizePolicy(keepsRoom);
    m_plots->setVisible(!m_timeline->overlay->plots.empty());
    if (hadFocus)
        (m_plots->isHidden() ? static_cast<QWidget*>(this) : m_plots)->setFocus();
    emit viewReplaced();
}

void PairView::showFunctions()
{
    const std::shared_ptr<const FunctionFigures> functions = m_comparison ? m_comparison->functions() : nullptr;
    m_flames->setFigures(functions);
    if (!functions || m_views->tabBar()->isHidden())
        m_views->setCurrentIndex(functions ? 1 : 0);
    m_views->tabBar()->setVisible(functions != nullptr);
}

std::pair<Comparison, Overlay> PairView::inWordsOfFiles() const
{
    if (!m_comparison)
        throw Error(tr("There is no comparison to report; choose two sessions that have a counter in common."));

    const Untranslated forFiles;
    const Comparison comparison = compareAmongRivals(m_comparison->a(), m_comparison->b());
    Overlay labelled = overlay();
    labelled.label(comparison, alignmentsOf(comparison.a()).at(m_sides[0].alignment->currentIndex()),
                   alignmentsOf(comparison.b()).at(m_sides[1].alignment->currentIndex()));
    return {comparison, labelled};
}

HtmlPage PairView::report() const
{
    const auto [comparison, labelled] = inWordsOfFiles();
    const Untranslated forFiles;
    return comparisonReport(comparison, labelled);
}

QByteArray PairView::pictureFor(const QString& path) const
{
    const auto [comparison, labelled] = inWordsOfFiles();
    const Untranslated forFiles;
    if (m_views->currentIndex() == 1 && comparison.functions()) {
        const auto graph = std::make_shared<const FlameGraph>(comparison.functions());
        const bool isSimulated = labelled.session.catalogue().isSimulated();
        return pictureOf(graph, Theme::current(), comparison.answer(), isSimulated ? "Simulated" : "",
                         {graph->caption()})
            .bytesFor(path);
    }
    SeriesColours colours = coloursOf(labelled);
    return drawPlotsFor(path, labelled.session,
                        {comparison.answer(), labelled.plots, m_timeline->view.range(), Theme::current()}, colours);
}

} // namespace countertop
