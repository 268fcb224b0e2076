#include "ui/review/SharesTab.h"

#include "ui/common/Tables.h"
#include "ui/common/Theme.h"
#include "ui/common/ToolTip.h"

#include <QBoxLayout>
#include <QHeaderView>
#include <QLabel>
#include <QPainter>
#include <QStandardItemModel>
#include <QStyledItemDelegate>
#include <QTableView>

namespace countertop {
namespace {

constexpr int barLengthRole = Qt::UserRole;
constexpr int isNobodysRole = Qt::UserRole + 1;

/// A pale bar behind a name, so that the eye finds the large ones.
class ShareBarDelegate final : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override
    {
        QStyledItemDelegate::paint(painter, option, index);
        QRectF bar = QRectF(option.rect).adjusted(2, 2, -8, -2);
        bar.setWidth(bar.width() * index.data(barLengthRole).toDouble());
        const Theme& theme = Theme::current();
        painter->save();
        painter->setRenderHint(QPainter::Antialiasing);
        painter->setPen(Qt::NoPen);
        painter->setBrush(withAlpha(index.data(isNobodysRole).toBool() ? theme.faintText : theme.accent, 0.16F));
        painter->drawRoundedRect(bar, 3, 3);
        painter->restore();
    }
};

} // namespace

SharesTab::SharesTab(const QString& accessibleName, int tenthsForNotes)
    : m_model(new QStandardItemModel(0, 1, this))
    , m_table(makeTable(m_model, accessibleName))
    , m_notes(new QLabel)
{
    m_table->setEditTriggers(QAbstractItemView::NoEditTriggers);
    m_table->setTextElideMode(Qt::ElideMiddle);
    m_table->setItemDelegateForColumn(0, new ShareBarDelegate(this));
    m_notes->setObjectName("hint");
    m_notes->setTextFormat(Qt::PlainText);
    m_notes->setWordWrap(true);
    m_notes->setFont(smallFont());
    m_notes->setContentsMargins(8, 5, 4, 0);
    m_notes->setMinimumSize(1, 1);
    m_notes->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    // The panel is wide and low, so the notes stand beside the table.
    auto* columns = new QHBoxLayout(this);
    columns->setContentsMargins(0, 0, 0, 0);
    columns->addWidget(m_table, 10 - tenthsForNotes);
    columns->addWidget(m_notes, tenthsForNotes);
    setFocusProxy(m_table);
}

void SharesTab::showShares(const Shares& shares)
{
    const auto& [cells, bars, namedRows, textColumns, notes, spreadsheet] = shares;
    m_spreadsheet = spreadsheet;
    m_table->setHidden(cells.empty());
    m_notes->setAlignment(cells.empty() ? Qt::AlignCenter : Qt::AlignLeft | Qt::AlignTop);
    m_notes->setToolTip(cells.empty() ? QString() : plainToolTip(notes));
    m_notes->setText(notes.join(' '));
    if (cells.empty())
        return;

    const int columns = static_cast<int>(cells.front().size());
    // Cells are reused, which keeps the user's place while a live range moves on.
    m_model->setRowCount(static_cast<int>(cells.size()) - 1);
    m_model->setColumnCount(columns);
    for (int column = 0; column < columns; ++column) {
        const int alignment = (Qt::AlignVCenter | (column < textColumns ? Qt::AlignLeft : Qt::AlignRight)).toInt();
        m_model->setHeaderData(column, Qt::Horizontal, cells.front()[column], Qt::DisplayRole);
        m_model->setHeaderData(column, Qt::Horizontal, alignment, Qt::TextAlignmentRole);
        QHeaderView& header = *m_table->horizontalHeader();
        header.setSectionResizeMode(column, column < textColumns ? QHeaderView::Stretch : QHeaderView::Fixed);
        if (column >= textColumns)
            header.resizeSection(column, std::max(header.defaultSectionSize(), header.sectionSizeHint(column)));
        for (int row = 0; row < m_model->rowCount(); ++row) {
            const bool isNobodys = std::cmp_greater_equal(row, namedRows);
            const QString& text = cells[row + 1][column];
            QFont font = scaledFont(1);
            font.setItalic(isNobodys && column == 0);
            m_model->setItemData(m_model->index(row, column),
                                 {{Qt::DisplayRole, text},
                                  {Qt::ToolTipRole, column < textColumns ? plainToolTip({text}) : QString()},
                                  {Qt::TextAlignmentRole, alignment},
                                  {Qt::FontRole, font},
                                  {barLengthRole, bars.at(row)},
                                  {isNobodysRole, isNobodys}});
        }
    }
}

} // namespace countertop
