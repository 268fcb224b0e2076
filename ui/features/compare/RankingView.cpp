#include "ui/features/compare/RankingView.h"

#include "models/base/Language.h"
#include "models/base/Markdown.h"
#include "ui/charts/ChartGrid.h"
#include "ui/charts/ChartsWidget.h"
#include "ui/common/Choices.h"
#include "ui/common/TabStops.h"
#include "ui/common/Theme.h"
#include "ui/features/compare/SheetPanel.h"
#include "ui/features/report/ComparisonReport.h"

#include <QApplication>
#include <QBoxLayout>
#include <QClipboard>
#include <QComboBox>
#include <QLabel>
#include <QPushButton>
#include <QScrollArea>
#include <QSplitter>

namespace countertop {

struct RankingView::Outcome {
    ResultSheet sheet;
    std::vector<ResultChart> charts;
    std::vector<Figure> choices;
    QString figure;
    std::vector<Candidate> ranked;
};

RankingView::RankingView(std::vector<Candidate> candidates)
    : m_candidates(std::move(candidates))
    , m_controls(new QWidget)
    , m_by(new QComboBox)
    , m_panel(new SheetPanel)
    , m_charts(new ChartsWidget)
{
    auto* scroller = new QScrollArea;
    scroller->setAccessibleName(m_charts->accessibleName());
    scroller->setFrameShape(QFrame::NoFrame);
    scroller->setWidgetResizable(true);
    scroller->setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOn);
    scroller->setWidget(m_charts);
    scroller->setMinimumWidth(420);

    auto* halves = new QSplitter;
    halves->addWidget(m_panel);
    halves->addWidget(scroller);
    halves->setHandleWidth(10);
    makeTabStop(*halves, tr("Width of the table"));
    halves->setChildrenCollapsible(false);
    halves->setSizes({1080, 1000});
    auto* rows = new QVBoxLayout(this);
    rows->setContentsMargins(0, 0, 0, 0);
    rows->addWidget(halves);

    connect(m_panel, &SheetPanel::rowActivated, this, [this](int row) {
        if (m_ranked.size() > 1)
            emit pairRequested(m_ranked.front(), m_ranked.at(std::max(row, 1)));
    });
    fillControls();
    rank();
}

void RankingView::fillControls()
{
    styleChoices(*m_by);
    m_by->setAccessibleName(tr("The figure to judge by"));
    m_by->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    m_by->setMinimumContentsLength(36);
    connect(m_by, &QComboBox::currentIndexChanged, this, &RankingView::rank);
    auto* label = new QLabel(tr("&By"));
    label->setBuddy(m_by);
    auto* copy = new QPushButton(tr("Cop&y as Markdown"));
    connect(copy, &QPushButton::clicked, this, [this] { QApplication::clipboard()->setText(m_markdown); });

    auto* row = new QHBoxLayout(m_controls);
    row->setContentsMargins(4, 0, 10, 0);
    row->setSpacing(8);
    row->addWidget(label);
    row->addWidget(m_by);
    row->addStretch(1);
    row->addWidget(copy);
}

QString RankingView::chosenFigure() const
{
    return m_by->currentData().toString();
}

void RankingView::rank()
{
    // Reading a session fills its caches, so the other thread gets copies of its own.
    std::vector<Candidate> snapshots = m_candidates;
    std::map<const Session*, std::shared_ptr<const Session>> copies;
    for (Candidate& candidate : snapshots) {
        std::shared_ptr<const Session>& copy = copies[candidate.session.get()];
        candidate.session = copy = copy ? copy : std::make_shared<Session>(*candidate.session);
    }
    m_panel->setMessage(tr("Comparing…"));
    m_ranked.clear();
    m_markdown.clear();
    m_tasks.cancelAll();
    m_tasks.start(
        [snapshots, by = chosenFigure()](const Progress& /*progress*/) {
            const Ranking ranking(snapshots, by);
            Outcome outcome{ranking.sheet(), chartsOf(ranking), ranking.choices(), ranking.entries().front().figure.id};
            std::ranges::transform(ranking.entries(), std::back_inserter(outcome.ranked), &Ranking::Entry::candidate);
            return outcome;
        },
        [this](const Task<Outcome>& task) {
            present(task.error().isEmpty() ? task.result() : Outcome{{task.error()}});
        });
}

void RankingView::present(const Outcome& outcome)
{
    const ResultSheet& sheet = outcome.sheet;
    m_ranked = outcome.ranked;
    m_markdown = markdownText(sheet.answer) + "\n\n" + sheet.tableAsMarkdown() + markdownWarnings(sheet.warnings);
    m_charts->setCharts(outcome.charts);
    if (m_ranked.empty())
        m_panel->setMessage(sheet.answer);
    else
        m_panel->setSheet(sheet);

    if (m_by->count() > 0)
        return;
    const QSignalBlocker quiet(m_by);
    for (const Figure& figure : outcome.choices)
        m_by->addItem(figure.title(), figure.id);
    m_by->setCurrentIndex(m_by->findData(outcome.figure));
}

HtmlPage RankingView::report() const
{
    const Untranslated forFiles;
    return rankingReport(Ranking(m_candidates, chosenFigure()));
}

QByteArray RankingView::pictureFor(const QString& path) const
{
    const Untranslated forFiles;
    return pictureOf(Ranking(m_candidates, chosenFigure()), Theme::current()).bytesFor(path);
}

} // namespace countertop
