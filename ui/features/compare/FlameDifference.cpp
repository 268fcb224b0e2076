#include "ui/features/compare/FlameDifference.h"

#include "ui/charts/FlameView.h"
#include "ui/common/Labels.h"
#include "ui/common/SearchField.h"
#include "ui/common/Theme.h"

#include <QBoxLayout>
#include <QLineEdit>

namespace countertop {

FlameDifference::FlameDifference()
    : m_flames(new FlameView)
    , m_search(makeSearchField(tr("Search functions")))
    , m_matched(new QLabel)
    , m_caption(plainLabel("hint"))
{
    setObjectName("flameDifference");
    m_search->setMaximumWidth(widthOfLetters(36));
    m_caption->setFont(smallFont());
    auto* top = new QHBoxLayout;
    top->addWidget(m_search, 1);
    top->addWidget(m_matched);
    top->addStretch();
    auto* rows = new QVBoxLayout(this);
    rows->setContentsMargins(10, 10, 2, 10);
    rows->addLayout(top);
    rows->addWidget(m_flames, 1);
    rows->addWidget(m_caption);
    connect(m_search, &QLineEdit::textChanged, this, &FlameDifference::showMatches);
}

void FlameDifference::setFigures(const std::shared_ptr<const FunctionFigures>& figures)
{
    m_figures = figures;
    m_flames->setGraph(figures ? std::make_shared<const FlameGraph>(figures) : nullptr);
    m_caption->setText(figures ? m_flames->graph()->caption() : QString());
    showMatches();
}

bool FlameDifference::mark(const QString& firstCell)
{
    if (!m_figures)
        return false;
    const std::vector<FunctionFigures::Row> rows = m_figures->shownRows();
    const auto row =
        std::ranges::find(rows, firstCell, [this](const auto& one) { return m_figures->shortTitleOf(one); });
    if (row != rows.end())
        m_flames->markFunction(row->function);
    return row != rows.end();
}

void FlameDifference::showMatches()
{
    m_matched->setText(m_flames->search(m_search->text().trimmed()));
}

} // namespace countertop
