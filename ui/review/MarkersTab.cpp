#include "ui/review/MarkersTab.h"

#include "ui/common/Tables.h"

#include <QAction>
#include <QBoxLayout>
#include <QHeaderView>
#include <QLabel>
#include <QTableView>

namespace countertop {

MarkersTab::MarkersTab(SessionEditor& editor, Viewport& view)
    : m_editor(editor)
    , m_view(view)
    , m_model(new MarkerTableModel(editor, view.queries(), this))
    , m_table(makeTable(m_model, tr("Markers and named ranges")))
    , m_hint(new QLabel)
{
    m_table->horizontalHeader()->setDefaultSectionSize(fontMetrics().horizontalAdvance("888 kJ in 88.8 ms") + 18);
    m_table->setEditTriggers(QAbstractItemView::DoubleClicked);
    m_table->setContextMenuPolicy(Qt::ActionsContextMenu);
    const auto offer = [this](const QString& text, const QKeySequence& key, const std::function<void()>& act) {
        m_table->addAction(text, key, this, act)->setShortcutContext(Qt::WidgetShortcut);
    };
    const auto editColumn = [this](int column) {
        return [this, column] { m_table->edit(m_table->currentIndex().siblingAtColumn(column)); };
    };
    offer(tr("&Rename"), Qt::Key_F2, editColumn(MarkerTableModel::Name));
    offer(tr("Change the &Time"), Qt::Key_F3, editColumn(MarkerTableModel::Time));
    offer(tr("Change the &Length"), Qt::Key_F4, editColumn(MarkerTableModel::Length));
    offer(tr("&Delete"), QKeySequence::Delete, [this] { deleteSelected(); });
    connect(m_table, &QTableView::clicked, this, &MarkersTab::goTo);
    connect(m_table, &QTableView::activated, this, &MarkersTab::goTo);

    m_hint->setObjectName("hint");
    m_hint->setIndent(8);
    m_hint->setMinimumWidth(1);
    auto* rows = new QVBoxLayout(this);
    rows->setContentsMargins(0, 0, 0, 0);
    rows->addWidget(m_table);
    rows->addWidget(m_hint);
    setFocusProxy(m_table);
}

void MarkersTab::review(const ReviewSubject& subject)
{
    m_model->reload(subject.counters, m_view.notation().isTimeOfDay);
    m_hint->setText(m_model->rowCount() == 0
                        ? tr("There are none yet. M adds a marker, and N names the selected range.")
                        : tr("Click goes there · double-click edits · Del deletes · Ctrl+Z undoes"));
}

QString MarkersTab::spreadsheet() const
{
    return m_model->spreadsheet(selectedRows(*m_table));
}

void MarkersTab::goTo(const QModelIndex& row)
{
    const Marker marker = m_model->markerAt(row.row());
    if (marker.isRange())
        m_view.select(marker.range());
    if (m_view.range().contains(marker.range()))
        return;
    const Duration margin = std::max<Duration>(m_view.range().length() - marker.length, marker.length / 5) / 2;
    m_view.show({marker.time - margin, marker.range().end + margin});
}

void MarkersTab::deleteSelected()
{
    std::vector<Marker> markers;
    std::ranges::transform(selectedRows(*m_table), std::back_inserter(markers),
                           [this](int row) { return m_model->markerAt(row); });
    m_editor.removeMarkers(markers);
}

} // namespace countertop
