#include "ui/page/CounterPicker.h"

#include "ui/common/Icons.h"
#include "ui/common/SearchField.h"
#include "ui/page/CounterDetails.h"

#include <QBoxLayout>
#include <QHeaderView>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QStyledItemDelegate>
#include <QTreeView>

namespace countertop {
namespace {

/// Groups stand out; values and unavailable sources recede.
class CounterRowDelegate final : public QStyledItemDelegate {
public:
    explicit CounterRowDelegate(QTreeView* tree)
        : QStyledItemDelegate(tree)
        , m_tree(tree)
    {
    }

    /// A name that does not fit gets a second line.
    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const override
    {
        constexpr int roomForBox = 30;
        const int line = option.fontMetrics.height();
        if (index.column() != CounterTreeModel::NameColumn)
            return {0, line + 10};
        const bool isGroup = !index.parent().isValid();
        const int room = m_tree->columnWidth(index.column()) - m_tree->indentation() * (isGroup ? 1 : 2) - roomForBox;
        const QString name = index.data().toString();
        const bool wraps =
            QFontMetrics(scaledFont(1, isGroup ? QFont::DemiBold : QFont::Normal)).horizontalAdvance(name) > room &&
            (name.contains(' ') || name.contains('-'));
        return {0, (wraps ? 2 : 1) * line + 10};
    }

protected:
    void initStyleOption(QStyleOptionViewItem* option, const QModelIndex& index) const override
    {
        QStyledItemDelegate::initStyleOption(option, index);
        const bool isName = index.column() == CounterTreeModel::NameColumn;
        const bool isGroup = !index.parent().isValid();
        const bool isUnavailable = isName && !index.flags().testFlag(Qt::ItemIsUserCheckable);
        if (isGroup && isName && !isUnavailable)
            option->font.setWeight(QFont::DemiBold);
        if (isGroup && !isName)
            option->font = smallFont();
        if (isUnavailable) {
            option->features |= QStyleOptionViewItem::HasDecoration;
            option->icon = themedIcon("info", &Theme::faintText);
            option->decorationSize = {16, 16};
        }
        const QColor colour = isName && !isUnavailable ? Theme::current().text : Theme::current().faintText;
        option->palette.setColor(QPalette::Text, colour);
        option->palette.setColor(QPalette::HighlightedText, colour);
        option->state &= ~QStyle::State_HasFocus;
    }

private:
    const QTreeView* m_tree;
};

} // namespace

CounterPicker::CounterPicker(CounterTreeModel& model, bool offersRescan, QWidget* parent)
    : QWidget(parent)
    , m_model(model)
    , m_offersRescan(offersRescan)

    , m_noMatch(new QLabel(tr("No counter matches.")))
    , m_tree(new QTreeView)
    , m_search(makeSearchField(tr("Search counters"), *m_tree))
    , m_details(new CounterDetails)
{
    m_filter.setSourceModel(&model);
    m_filter.setDynamicSortFilter(false);

    m_noMatch->setObjectName("noMatch");
    m_noMatch->hide();
    setUpTree();

    auto* rows = new QVBoxLayout(this);
    rows->setContentsMargins(10, 10, 0, 10);
    rows->setSpacing(8);
    rows->addWidget(m_search);
    rows->addWidget(m_noMatch);
    rows->addWidget(m_tree, 1);
    rows->addWidget(m_details);
    if (offersRescan) {
        auto* addEvent = new QPushButton(tr("Add an Event…"));
        addEvent->setObjectName("addEvent");
        addEvent->setToolTip(
            tr("Any further event that the processor or the GPU can count, with its masks and modifiers"));
        connect(addEvent, &QPushButton::clicked, this, &CounterPicker::eventRequested);
        rows->addWidget(addEvent);
    }
    setMinimumSize(220, 1);

    connect(m_search, &QLineEdit::textChanged, this, &CounterPicker::search);

    connect(m_details, &CounterDetails::rescanRequested, this, &CounterPicker::rescanRequested);
    connect(m_details, &CounterDetails::unlockRequested, this, &CounterPicker::unlockRequested);
    connect(m_tree, &QTreeView::expanded, this, [this](const QModelIndex& group) { noteOpenness(group, true); });
    connect(m_tree, &QTreeView::collapsed, this, [this](const QModelIndex& group) { noteOpenness(group, false); });
    connect(&m_filter, &QAbstractItemModel::modelReset, this, [this] {
        search(m_search->text());
        m_details->hide();
    });
    expandTickedGroups();
}

void CounterPicker::setUpTree()
{
    m_tree->setObjectName("counterTree");
    m_tree->setAccessibleName(tr("Counters"));
    m_tree->setModel(&m_filter);
    m_tree->setItemDelegate(new CounterRowDelegate(m_tree));
    m_tree->setHeaderHidden(true);
    m_tree->setWordWrap(true);
    m_tree->setIndentation(16);
    m_tree->setFrameShape(QFrame::NoFrame);
    m_tree->setTextElideMode(Qt::ElideMiddle);
    m_tree->setVerticalScrollMode(QAbstractItemView::ScrollPerPixel);

    // A column that sized itself to its contents would measure every row at each update.
    QHeaderView& columns = *m_tree->header();
    columns.setStretchLastSection(false);
    columns.setSectionResizeMode(CounterTreeModel::NameColumn, QHeaderView::Stretch);
    const auto fitValues = [this, &columns] {
        const QFontMetrics small(smallFont());
        const QString count =
            m_model.hasSlots() ? CounterTreeModel::tr("%1 of %2 slots") : CounterTreeModel::tr("%1 of %2");
        columns.resizeSection(
            CounterTreeModel::ValueColumn,
            std::max({fontMetrics().horizontalAdvance("888 MB/s"), small.horizontalAdvance(count.arg(88).arg(88)),
                      small.horizontalAdvance(CounterTreeModel::tr("unavailable")) + 2}) +
                10);
    };
    fitValues();
    connect(&m_filter, &QAbstractItemModel::modelReset, this, fitValues);
    connect(&m_model, &CounterTreeModel::tickedChanged, this, fitValues);
    connect(&columns, &QHeaderView::sectionResized, m_tree, &QTreeView::doItemsLayout);
    connect(m_tree->selectionModel(), &QItemSelectionModel::currentRowChanged, this, &CounterPicker::showDetails);
}

void CounterPicker::focusSearch()
{
    m_search->setFocus();
    m_search->selectAll();
}

void CounterPicker::explain(const std::string& sourceId)
{
    m_search->clear();
    m_tree->setCurrentIndex(m_filter.mapFromSource(m_model.indexOfUnavailable(sourceId)));
}

void CounterPicker::search(const QString& text)
{
    m_filter.search(text);
    m_noMatch->setVisible(m_filter.rowCount() == 0);
    if (text.trimmed().isEmpty())
        expandTickedGroups();
    else
        m_tree->expandAll();
}

void CounterPicker::expandTickedGroups()
{
    constexpr int mostRowsToOpen = 12;
    for (int row = 0; row < m_filter.rowCount(); ++row) {
        const QModelIndex group = m_filter.index(row, CounterTreeModel::NameColumn);
        const bool isTicked = group.data(Qt::CheckStateRole).toInt() != Qt::Unchecked;
        m_tree->setExpanded(
            group, m_isOpen.value(group.data().toString(), isTicked && m_filter.rowCount(group) <= mostRowsToOpen));
    }
}

void CounterPicker::noteOpenness(const QModelIndex& group, bool isOpen)
{
    // A search opens everything, which is not the user's choice.
    if (m_search->text().trimmed().isEmpty())
        m_isOpen[group.data().toString()] = isOpen;
}

void CounterPicker::showDetails(const QModelIndex& shownIndex)
{
    const QModelIndex index = m_filter.mapToSource(shownIndex);
    if (const Counter* counter = m_model.counterAt(index))
        m_details->showCounter(*counter);
    else if (const Source* source = m_model.unavailableSourceAt(index))
        m_details->showProblem(*source, m_offersRescan);
    else
        m_details->hide();
}

} // namespace countertop
