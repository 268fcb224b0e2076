#include "ui/features/compare/SheetPanel.h"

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

SheetPanel::SheetPanel()
    : m_answer(plainLabel("comparisonAnswer"))
    , m_warnings(plainLabel("comparisonWarnings"))
    , m_table(new QTreeWidget)
    , m_method(plainLabel("hint"))
{
    setObjectName("comparisonPanel");
    m_table->setObjectName("comparisonTable");
    m_table->setAccessibleName(tr("Results"));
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
        if (item != nullptr)
            emit rowChosen(item->data(0, Qt::UserRole).toString());
    });
    connect(m_table, &QTreeWidget::activated, this,
            [this](const QModelIndex& index) { emit rowActivated(index.row()); });

    auto* rows = new QVBoxLayout(this);
    rows->setContentsMargins(12, 12, 12, 12);
    rows->setSpacing(10);
    rows->addWidget(m_answer);
    rows->addWidget(m_warnings);
    rows->addWidget(m_table, 1);
    rows->addWidget(m_method);
}

void SheetPanel::setMessage(const QString& text)
{
    m_answer->setText(text);
    m_warnings->hide();
    m_method->clear();
    m_sheet = {};
    m_table->clear();
    m_table->setHeaderHidden(true);
}

void SheetPanel::setSheet(const ResultSheet& sheet)
{
    setMessage(sheet.answer);
    m_sheet = sheet;
    m_method->setText(sheet.method);
    const QStringList& warnings = sheet.warnings;
    QStringList listed = warnings.mid(0, mostWarningsInPanel);
    if (listed.size() < warnings.size())
        listed << tr("Point here for all %1 warnings.").arg(warnings.size());
    m_warnings->setText(listed.join('\n'));
    m_warnings->setToolTip(listed.size() > mostWarningsInPanel ? plainToolTip(warnings) : QString());
    m_warnings->setVisible(!warnings.isEmpty());

    const auto columns = static_cast<int>(sheet.heading.size());
    const auto alignNumbers = [columns](QTreeWidgetItem& item) {
        for (int column = 1; column < columns; ++column)
            item.setTextAlignment(column, Qt::AlignRight | Qt::AlignVCenter);
    };
    m_table->setColumnCount(columns);
    m_table->setHeaderLabels(sheet.heading);
    m_table->setHeaderHidden(false);
    alignNumbers(*m_table->headerItem());
    for (const ResultSheet::Row& row : sheet.rows) {
        auto* item = new QTreeWidgetItem(m_table, row.cells);
        item->setData(0, Qt::UserRole, row.cells.first());
        item->setText(0, row.name.isEmpty() ? row.cells.first() : row.name);
        item->setToolTip(
            0, plainToolTip(row.name.isEmpty() ? row.cells.first(1) : QStringList{row.name, row.cells.first()}));
        if (row.tone == ResultSheet::Tone::Section) {
            item->setFont(0, scaledFont(0.9, QFont::DemiBold));
            item->setFirstColumnSpanned(true);
        }
        alignNumbers(*item);
    }
    m_table->header()->setSectionResizeMode(QHeaderView::ResizeToContents);
    m_table->header()->setSectionResizeMode(0, QHeaderView::Stretch);
    colourVerdicts();
}

void SheetPanel::changeEvent(QEvent* event)
{
    QFrame::changeEvent(event);
    if (event->type() == QEvent::PaletteChange || event->type() == QEvent::StyleChange)
        colourVerdicts();
}

void SheetPanel::colourVerdicts()
{
    const Theme& theme = Theme::current();
    const std::array colours{theme.text, theme.faintText, theme.accent, theme.warning, theme.faintText};
    for (int row = 0; row < std::ssize(m_sheet.rows); ++row) {
        const ResultSheet::Tone tone = m_sheet.rows[row].tone;
        const QColor colour = colours.at(static_cast<std::size_t>(tone));
        const int marked = tone == ResultSheet::Tone::Section ? 0 : static_cast<int>(m_sheet.changeColumn);
        for (const int column : {marked, m_table->columnCount() - 1})
            m_table->topLevelItem(row)->setForeground(column, colour);
    }
}

} // namespace countertop
