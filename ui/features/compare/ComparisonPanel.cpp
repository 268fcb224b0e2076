#include "ui/features/compare/ComparisonPanel.h"

#include "ui/common/Labels.h"
#include "ui/common/Theme.h"
#include "ui/common/ToolTip.h"

#include <QBoxLayout>
#include <QEvent>
#include <QHeaderView>
#include <QTreeWidget>

namespace countertop {
namespace {

constexpr qsizetype mostWarningsInPanel = 3;

} // namespace

ComparisonPanel::ComparisonPanel()
    : m_answer(plainLabel("comparisonAnswer"))
    , m_warnings(plainLabel("comparisonWarnings"))
    , m_table(new QTreeWidget)
    , m_method(plainLabel("hint"))
{
    setObjectName("comparisonPanel");
    m_table->setObjectName("comparisonTable");
    m_table->setAccessibleName(tr("Change of each counter"));
    m_table->setFrameShape(QFrame::NoFrame);
    m_table->setRootIsDecorated(false);
    m_table->setUniformRowHeights(true);
    m_table->setTextElideMode(Qt::ElideMiddle);
    m_table->header()->setStretchLastSection(false);
    m_table->header()->setSectionsMovable(false);
    m_method->setFont(smallFont());
    for (QLabel* label : {m_answer, m_warnings})
        label->setFocusPolicy(Qt::StrongFocus);
    connect(m_table, &QTreeWidget::currentItemChanged, this, [this](QTreeWidgetItem* item) {
        if (const int row = m_table->indexOfTopLevelItem(item); row > 0)
            emit counterChosen(row - 1);
    });

    auto* rows = new QVBoxLayout(this);
    rows->setContentsMargins(12, 12, 12, 12);
    rows->setSpacing(10);
    rows->addWidget(m_answer);
    rows->addWidget(m_warnings);
    rows->addWidget(m_table, 1);
    rows->addWidget(m_method);
}

void ComparisonPanel::setMessage(const QString& text)
{
    m_answer->setText(text);
    m_warnings->hide();
    m_method->clear();
    m_verdicts.clear();
    m_table->clear();
    m_table->setHeaderHidden(true);
}

void ComparisonPanel::setComparison(const Comparison& comparison)
{
    setMessage(comparison.answer());
    m_method->setText(comparison.method());
    const QStringList warnings = comparison.warnings();
    QStringList listed = warnings.mid(0, mostWarningsInPanel);
    if (listed.size() < warnings.size())
        listed << tr("Point here for all %1 warnings.").arg(warnings.size());
    m_warnings->setText(listed.join('\n'));
    m_warnings->setToolTip(listed.size() > mostWarningsInPanel ? plainToolTip(warnings) : QString());
    m_warnings->setVisible(!warnings.isEmpty());

    const std::vector<QStringList> table = comparison.table();
    const auto columns = static_cast<int>(table.front().size());
    const auto alignNumbers = [columns](QTreeWidgetItem& item) {
        for (int column = 1; column < columns; ++column)
            item.setTextAlignment(column, Qt::AlignRight | Qt::AlignVCenter);
    };
    m_table->setColumnCount(columns);
    m_table->setHeaderLabels(table.front());
    m_table->setHeaderHidden(false);
    alignNumbers(*m_table->headerItem());
    for (const Change& change : comparison.shownChanges()) {
        m_verdicts.push_back(change.verdict());
        auto* item = new QTreeWidgetItem(m_table, table[m_verdicts.size()]);
        item->setText(0, change.a.isEnergy() ? tr("%1, as energy").arg(change.a.name) : change.a.name);
        item->setToolTip(0, plainToolTip({change.a.name, change.a.id}));
        alignNumbers(*item);
    }
    m_table->header()->setSectionResizeMode(QHeaderView::ResizeToContents);
    m_table->header()->setSectionResizeMode(0, QHeaderView::Stretch);
    colourVerdicts();
}

void ComparisonPanel::changeEvent(QEvent* event)
{
    QFrame::changeEvent(event);
    if (event->type() == QEvent::PaletteChange || event->type() == QEvent::StyleChange)
        colourVerdicts();
}

void ComparisonPanel::colourVerdicts()
{
    const Theme& theme = Theme::current();
    const std::array colours{theme.text, theme.faintText, theme.accent, theme.warning};
    for (int row = 0; row < std::ssize(m_verdicts); ++row) {
        const QColor colour = colours.at(static_cast<std::size_t>(m_verdicts[row]));
        for (int column = Comparison::changeColumn; column < m_table->columnCount(); ++column)
            m_table->topLevelItem(row)->setForeground(column, colour);
    }
}

} // namespace countertop
